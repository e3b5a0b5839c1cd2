// The calls, moves and output of a run, by step. Step numbers are BigInts.

/** @import { Call, Data, Part, Step } from "#model/types.mjs" */
import { stepsBeforeMove, towerHasCalls, towerMoves, towerStep } from "#model/tower.mjs";

/**
 * @typedef {object} Entry
 * @property {Part} part
 * @property {bigint} first The number of its first step.
 * @property {bigint} movesBefore
 * @property {Call | null} call
 * @property {number} printed The length of the output after it.
 */

export class Run {
  /** @type {Entry[]} */
  entries = [];
  steps = 0n;
  /** How many of them are only a line, with no call, move or output. */
  plainSteps = 0n;
  moves = 0n;
  hasCalls = false;
  /** The most calls that are ever open, outside towers. */
  deepest = 0;
  output = "";

  /**
   * @param {Part[]} parts
   * @param {Data["lines"]} lines
   */
  constructor(parts, lines) {
    this.lines = lines;
    /** @type {Call[]} */
    const open = [];
    for (const part of parts) {
      const first = this.steps + 1n;
      if (part.kind === "call") {
        const { name, label, whole, repeats } = part;
        open.push({
          name,
          label,
          whole,
          repeats,
          first,
          last: null,
          caller: open.at(-1) ?? null,
          depth: open.length + 1,
        });
        this.hasCalls = true;
        this.deepest = Math.max(this.deepest, open.length);
      } else if (part.kind === "output") {
        this.output += part.text;
      }
      let call = open.at(-1) ?? null;
      if (part.kind === "return" && part.depth > 0) {
        call = open[part.depth - 1];
        call.value = part.value;
        for (const ended of open.splice(part.depth - 1)) ended.last = first;
      }
      this.entries.push({ part, first, movesBefore: this.moves, call, printed: this.output.length });
      this.steps = first;
      if (part.kind === "lines") {
        this.steps += BigInt(part.lines.length - 1);
        this.plainSteps += BigInt(part.lines.length);
      }
      if (part.kind === "move") this.moves += 1n;
      if (part.kind === "omitted") this.moves += BigInt(part.moves);
      if (part.kind === "tower") {
        this.moves += towerMoves(part.disks);
        this.steps += towerMoves(part.disks) * (towerHasCalls(part) ? 3n : 1n) - 1n;
        this.hasCalls ||= towerHasCalls(part);
      }
    }
  }

  /**
   * The index of the entry that holds a step, or −1 for step 0.
   * @param {bigint} step
   */
  locate(step) {
    return this.#lastWhere((entry) => entry.first <= step);
  }

  /**
   * @param {bigint} step From 1 to `steps`.
   * @returns {Step}
   */
  at(step) {
    const index = this.locate(step);
    const entry = this.entries[index];
    if (entry.part.kind === "tower") return towerStep(entry.part, step - entry.first, entry, this.lines);
    const { part, first } = entry;
    /** @type {Step["event"]} */
    const event = part.kind === "lines" ? { kind: "line", line: part.lines[Number(step - first)] } : part;
    return { event, moves: this.entries[index + 1]?.movesBefore ?? this.moves, call: entry.call };
  }

  /**
   * The step that makes a move, or the gap that hides it.
   * @param {bigint} number From 0 to `moves`.
   */
  stepOfMove(number) {
    if (number === 0n) return 0n;
    const { part, first, movesBefore } = this.entries[this.#lastWhere((entry) => entry.movesBefore < number)];
    if (part.kind !== "tower") return first;
    const inside = number - movesBefore;
    return first + (towerHasCalls(part) ? stepsBeforeMove(part.disks, inside) : inside - 1n);
  }

  /**
   * The step at which the innermost call that is still running ends, if there is such a call.
   * @param {bigint} step
   */
  endOfCall(step) {
    let call = step > 0n && step < this.steps ? this.at(step).call : null;
    if (call?.last === step) call = call.caller;
    return call ? (call.last ?? this.steps) : null;
  }

  /**
   * The next step, or if that makes a call, the step at which the call returns.
   * @param {bigint} step Before the last.
   */
  stepOver(step) {
    const { event, call } = this.at(step + 1n);
    return event.kind === "call" ? (call?.last ?? this.steps) : step + 1n;
  }

  /**
   * @param {number} line
   * @param {bigint} step
   */
  nextRunOf(line, step) {
    for (const { part, first } of this.entries.slice(Math.max(this.locate(step), 0))) {
      const offset = linesOf(part).indexOf(line, Math.max(Number(step - first) + 1, 0));
      if (offset >= 0) return first + BigInt(offset);
    }
    return null;
  }

  /**
   * The first and last of the plain steps around one.
   * @param {bigint} step
   */
  stretchAround(step) {
    const index = this.locate(step);
    return [this.entries[index].first, (this.entries[index + 1]?.first ?? this.steps + 1n) - 1n];
  }

  /** The lines that run at all. */
  linesRun() {
    return new Set(this.entries.flatMap(({ part }) => linesOf(part)));
  }

  /** @param {(entry: Entry) => boolean} holds True for the first entries, and false after them. */
  #lastWhere(holds) {
    let [low, high] = [0, this.entries.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (holds(this.entries[middle])) low = middle + 1;
      else high = middle;
    }
    return low - 1;
  }
}

/**
 * The line that each step of a part runs. Entering a call, or going wrong, runs none.
 * @param {Part} part
 */
function linesOf(part) {
  return part.kind === "lines"
    ? part.lines
    : part.kind === "call" || part.kind === "diverge"
      ? []
      : [part.line];
}
