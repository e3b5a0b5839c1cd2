// Works out the scenes that no film holds: those of a tower, and of a board that the learner has edited.
// Going forward costs the parts passed, and going back starts from the nearest saved stage.

/** @import { Call, Scene, Spot, Stage, Step } from "#model/types.mjs" */
/** @import { Entry, Run } from "#model/run.mjs" */
import { followOnGrid } from "#model/grid.mjs";
import { narrate } from "#model/narrate.mjs";
import { advanceTower, followOnPegs } from "#model/pegs.mjs";
import { towerMoves } from "#model/tower.mjs";
import { say } from "#model/wording.mjs";

const PARTS_BETWEEN_SAVES = 4096;

/**
 * @template {Stage} S
 * @param {S} stage
 * @returns {S}
 */
function copyStage(stage) {
  if (stage.kind !== "grid") return structuredClone(stage);
  const { marked, seen, cameFrom, waiting, ways } = stage;
  const lists = {
    marked: marked.slice(),
    seen: seen.slice(),
    cameFrom: cameFrom.slice(),
    waiting: waiting.slice(),
  };
  return { ...stage, ...lists, ways: ways && ways.slice() };
}

export class SolverReplay {
  #step = 0n;
  /** How many parts the stage has taken in whole. */
  #applied = 0;
  #stage;
  #saved;
  /** @type {Map<Call, Spot | null>} Where the search stood when each call began. */
  #stood = new Map();

  /**
   * @param {Run} run
   * @param {Stage} start
   * @param {string} method
   */
  constructor(run, start, method) {
    this.run = run;
    this.start = start;
    this.method = method;
    this.#saved = [start];
    this.#stage = copyStage(start);
  }

  /**
   * The scene's stage is good until the next seek.
   * @param {bigint} step From 0 to the run's last.
   * @returns {Scene}
   */
  seek(step) {
    if (step === 0n) {
      return {
        step,
        event: null,
        moves: 0n,
        call: null,
        stage: this.start,
        sentence: say("step-ready"),
        tone: "plain",
        line: 0,
      };
    }
    const index = this.run.locate(step);
    const entry = this.run.entries[index];
    this.#applyUpTo(entry.part.kind === "tower" ? index : index + 1, step < this.#step);
    this.#step = step;
    const found = this.run.at(step);
    this.#enterTower(entry, found);
    const [sentence, tone = "plain"] = narrate(found, this.#stage, this.method, this.run.lines);
    return { step, ...found, stage: this.#stage, sentence, tone, line: found.event.line };
  }

  /**
   * @param {number} parts
   * @param {boolean} goesBack
   */
  #applyUpTo(parts, goesBack) {
    const nearest = Math.min(Math.floor(parts / PARTS_BETWEEN_SAVES), this.#saved.length - 1);
    if (goesBack || nearest * PARTS_BETWEEN_SAVES > this.#applied) {
      this.#stage = copyStage(this.#saved[nearest]);
      this.#applied = nearest * PARTS_BETWEEN_SAVES;
    }
    while (this.#applied < parts) {
      this.#apply(this.run.entries[this.#applied++]);
      if (this.#applied === this.#saved.length * PARTS_BETWEEN_SAVES)
        this.#saved.push(copyStage(this.#stage));
    }
  }

  /** @param {Entry} entry */
  #apply({ part, call }) {
    const stage = this.#stage;
    if (part.kind === "lines") return;
    if (stage.kind === "pegs") {
      if (part.kind === "tower") advanceTower(stage, part, towerMoves(part.disks));
      else followOnPegs(stage, part);
    } else if (stage.kind === "grid" && part.kind !== "tower") {
      followOnGrid(stage, part, this.method);
      // A recursive call hands the search back; a helper leaves it where it is.
      if (!call || call.caller?.name !== call.name) return;
      if (part.kind === "call") this.#stood.set(call, stage.current);
      if (part.kind === "return" && part.depth > 0) stage.current = this.#stood.get(call) ?? null;
    }
  }

  /**
   * @param {Entry} entry
   * @param {Step} step
   */
  #enterTower({ part, movesBefore }, { event, moves, call }) {
    const pegs = this.#stage;
    if (part.kind !== "tower" || pegs.kind !== "pegs") return;
    advanceTower(pegs, part, moves - movesBefore);
    pegs.moved =
      event.kind === "move" ? { disk: event.disk, from: event.from, to: event.to, foul: null } : null;
    pegs.roles = call?.task?.roles ?? null;
    pegs.active = call?.task ? [part.parked + 1, part.parked + call.task.disks] : null;
  }
}
