// "Try it yourself": the rules, and a hint that leads up to the best move.

/** @import { Board, Grid, Pegs, Spot, Stage, Tone } from "#model/types.mjs" */
import { indexOf, isDeadEnd, isGoal, isSameSpot, jumpsFrom, numberOn, winningCells } from "#model/board.mjs";
import { startingGrid } from "#model/grid.mjs";
import { jumpName, narrateJump, narrateMove } from "#model/narrate.mjs";
import { bestWay, judgeMove, moveDisk } from "#model/pegs.mjs";
import { cellName, diskRange, grouped, say } from "#model/wording.mjs";

/** @typedef {[sentence: string, tone?: Tone]} Reply */
/** @typedef {{ label: string, act: () => Reply }} Action */

/**
 * @typedef {object} Game
 * @property {() => Stage} stage
 * @property {() => Reply} task
 * @property {() => Action[]} actions
 * @property {(place: number[]) => Reply} pick Takes a peg, or a row and a column.
 * @property {() => Reply} hint
 * @property {() => Reply} answer Makes the best move.
 * @property {() => Reply} undo
 * @property {() => boolean} canUndo
 * @property {() => boolean} isOver
 */

/** @implements {Game} */
export class TowerGame {
  /** @type {Pegs[]} */
  #history = [];
  /** The peg whose top disk is in hand, or 0. */
  #held = 0;
  #pegs;
  #goal;
  #fewest;

  /**
   * @param {Pegs} start On three pegs.
   * @param {number} goal
   */
  constructor(start, goal) {
    this.#pegs = structuredClone(start);
    this.#goal = goal;
    this.#fewest = grouped(bestWay(start, goal).left);
  }

  /** @returns {Pegs} */
  stage() {
    const disk = this.#pegs.stacks[this.#held - 1]?.at(-1);
    return disk ? { ...this.#pegs, moved: null, held: disk } : this.#pegs;
  }

  /** @returns {Reply} */
  task() {
    return [say("page-try-tower", { goal: this.#goal, fewest: this.#fewest })];
  }

  actions() {
    return [1, 2, 3].map((peg) => ({ label: say("label-peg", { peg }), act: () => this.pick([peg]) }));
  }

  /**
   * @param {number[]} place
   * @returns {Reply}
   */
  pick([peg]) {
    const from = this.#held;
    const disk = this.#pegs.stacks[peg - 1].at(-1);
    this.#held = !from && disk ? peg : 0;
    if (!from) return disk ? [say("page-try-holding", { disk })] : [say("page-try-empty", { peg }), "bad"];
    if (from === peg) return this.task();
    const move = judgeMove(this.#pegs, from, peg);
    if (move.below) return [say("page-try-too-large", { disk: move.disk, below: move.below }), "bad"];
    return this.#move(from, peg);
  }

  /** @returns {Reply} */
  hint() {
    const { needs } = bestWay(this.#pegs, this.#goal);
    const { disk, to } = needs.at(-2) ?? needs[0];
    if (needs.length === 1) return [say("page-try-hint-free", { disk, to })];
    return [say("page-try-hint-blocked", { disk, to, smaller: diskRange(1, disk - 1) })];
  }

  answer() {
    const [{ from, to }] = bestWay(this.#pegs, this.#goal).needs.slice(-1);
    return this.#move(from, to);
  }

  undo() {
    this.#pegs = this.#history.pop() ?? this.#pegs;
    this.#held = 0;
    return this.task();
  }

  canUndo() {
    return this.#history.length > 0;
  }

  isOver() {
    return this.#pegs.stacks[this.#goal - 1].length === this.#pegs.disks;
  }

  /**
   * @param {number} from
   * @param {number} to
   * @returns {Reply}
   */
  #move(from, to) {
    const [sentence] = narrateMove(judgeMove(this.#pegs, from, to));
    this.#history.push(structuredClone(this.#pegs));
    this.#held = 0;
    moveDisk(this.#pegs, from, to);
    const counts = { moves: grouped(this.#history.length), fewest: this.#fewest };
    if (!this.isOver()) return [`${sentence} ${say("page-try-count", counts)}`];
    return [say(counts.moves === counts.fewest ? "page-try-best" : "page-try-longer", counts), "good"];
  }
}

/** @implements {Game} */
export class BoardGame {
  /** @type {Spot[]} */
  #route = [[0, 0]];
  /** @type {Grid["jump"]} */
  #failed = null;
  #hasSeenNoRoute = false;
  #board;
  #wins;

  /** @param {Board} board */
  constructor(board) {
    this.#board = board;
    this.#wins = winningCells(board);
  }

  get #here() {
    return this.#route[this.#route.length - 1];
  }

  /** @returns {Grid} */
  stage() {
    const grid = startingGrid(this.#board, null);
    const indexes = this.#route.map((cell) => indexOf(this.#board, cell));
    indexes.forEach((index, place) => {
      grid.seen[index] = 1;
      grid.cameFrom[index] = indexes[place - 1] ?? -1;
    });
    return {
      ...grid,
      current: this.#here,
      jump: this.#failed,
      route: isGoal(this.#board, this.#here) ? this.#route : [],
    };
  }

  /** @returns {Reply} */
  task() {
    const values = { cell: cellName(this.#here), number: numberOn(this.#board, this.#here) };
    if (isGoal(this.#board, this.#here))
      return [say("page-try-arrived", { jumps: this.#route.length - 1 }), "good"];
    return isDeadEnd(this.#board, this.#here)
      ? [say("page-try-dead-end", values), "bad"]
      : [say("page-try-board", values)];
  }

  actions() {
    const jumps = ["page-try-down", "page-try-right"].map((id, way) => ({
      label: say(id),
      act: () => this.pick(jumpsFrom(this.#board, this.#here)[way]),
    }));
    return [...jumps, { label: say("page-try-give-up"), act: () => this.#claimNoRoute() }];
  }

  /**
   * @param {number[]} place
   * @returns {Reply}
   */
  pick([row, col]) {
    const from = this.#here;
    const to = jumpsFrom(this.#board, from).find((next) => isSameSpot(next, [row, col]));
    this.#failed = null;
    if (!to)
      return [
        say("page-try-inexact", { cell: cellName([row, col]), number: numberOn(this.#board, from) }),
        "bad",
      ];
    if (indexOf(this.#board, to) < 0) {
      this.#failed = { from, to, rejected: "outside" };
      return [narrateJump({ board: this.#board, ways: null }, this.#failed, "dfs"), "bad"];
    }
    if (!isSameSpot(from, to)) this.#route.push(to);
    return this.task();
  }

  /** @returns {Reply} */
  hint() {
    if (!this.#winsFrom(this.#here))
      return [say(this.#wins[0] ? "page-try-hint-back" : "page-try-hint-backwards")];
    const jumps = jumpsFrom(this.#board, this.#here);
    if (jumps.some((next) => isGoal(this.#board, next))) return [say("page-try-hint-goal")];
    const [down, right] = jumps.map(cellName);
    const leaving = jumps.findIndex((next) => indexOf(this.#board, next) < 0);
    const id = ["page-try-hint-only-right", "page-try-hint-only-down"][leaving] ?? "page-try-hint-onward";
    return [say(id, { down, right })];
  }

  /** @returns {Reply} */
  answer() {
    if (!this.#wins[0]) return this.#claimNoRoute();
    const from = this.#here;
    const to = jumpsFrom(this.#board, from).find((next) => this.#winsFrom(next));
    if (!to) {
      while (!this.#winsFrom(this.#here)) this.undo();
      return [say("page-try-went-back", { cell: cellName(this.#here) })];
    }
    const [sentence, tone] = this.pick(to);
    return [`${jumpName(from, to)}: ${sentence}`, tone];
  }

  undo() {
    if (this.canUndo()) this.#route.pop();
    this.#failed = null;
    this.#hasSeenNoRoute = false;
    return this.task();
  }

  canUndo() {
    return this.#route.length > 1;
  }

  isOver() {
    return this.#hasSeenNoRoute || isGoal(this.#board, this.#here);
  }

  /** @param {Spot} spot */
  #winsFrom(spot) {
    return this.#wins[indexOf(this.#board, spot)] === 1;
  }

  /** @returns {Reply} */
  #claimNoRoute() {
    this.#hasSeenNoRoute = !this.#wins[0];
    return this.#hasSeenNoRoute ? [say("page-try-no-route"), "good"] : [say("page-try-has-route"), "bad"];
  }
}
