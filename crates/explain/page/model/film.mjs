// Plays the scenes that src/page/film/ wrote. Nothing is worked out here: a frame is patched and shown.

/** @import { Board, FilmFrame, PackedStage, Reel, Scene, Spot, Stage } from "#model/types.mjs" */
/** @import { Run } from "#model/run.mjs" */
import { spotOf } from "#model/board.mjs";
import { parseBytes } from "#model/packed.mjs";

/**
 * A value after a patch of src/page/film/node.rs. What the patch leaves alone is shared with `old`.
 * @param {any} old
 * @param {any} patch
 */
export function patched(old, patch) {
  if (patch === null || typeof patch !== "object") return patch;
  if (Array.isArray(patch)) {
    if (patch.length === 1) return patch[0];
    if (patch.length === 2) return old.slice(patch[0]).concat(patch[1]);
    return old.slice(0, patch[0]).concat(patch[2], old.slice(patch[0] + patch[1]));
  }
  const copy = Array.isArray(old) ? old.slice() : { ...old };
  for (const key in patch) copy[key] = patched(old[key], patch[key]);
  return copy;
}

export class FilmReplay {
  /** @type {Reel | null} */
  #reel = null;
  /** @type {any[]} The current reel: its frames as far as they were needed, and then its patches. */
  #frames = [];
  #developed = 0;
  #reels;
  #board;

  /**
   * @param {Run} run
   * @param {Reel[]} reels
   * @param {Board | null} board
   * @param {string | null} method
   */
  constructor(run, reels, board, method) {
    this.run = run;
    this.method = method;
    this.#reels = reels;
    this.#board = board;
    this.start = this.seek(0n).stage;
  }

  /**
   * @param {bigint} step From 0 to the run's last.
   * @returns {Scene}
   */
  seek(step) {
    const { stage, ...told } = this.#frameAt(Number(step));
    const found = step > 0n ? this.run.at(step) : { event: null, moves: 0n, call: null };
    return { step, ...found, ...told, stage: unpackStage(stage, this.#board) };
  }

  /**
   * @param {number} step
   * @returns {FilmFrame}
   */
  #frameAt(step) {
    const reel = this.#reels.findLast(({ first }) => first <= step) ?? this.#reels[0];
    if (reel !== this.#reel) [this.#reel, this.#frames, this.#developed] = [reel, parseBytes(reel.bytes), 0];
    const frames = this.#frames;
    for (; this.#developed < step - reel.first; this.#developed++)
      frames[this.#developed + 1] = patched(frames[this.#developed], frames[this.#developed + 1]);
    return frames[step - reel.first];
  }
}

/**
 * @param {PackedStage} packed
 * @param {Board | null} board
 * @returns {Stage}
 */
export function unpackStage(packed, board) {
  if (packed.kind !== "grid") return packed;
  if (!board) throw new Error("a grid needs its board");
  const { size, cells } = board;
  const [marked, seen] = [new Uint8Array(cells.length), new Uint8Array(cells.length)];
  const cameFrom = new Int32Array(cells.length);
  for (let row = 0; row < size; row++) {
    marked.set(packed.marked[row], row * size);
    seen.set(packed.seen[row], row * size);
    cameFrom.set(packed.cameFrom[row], row * size);
  }
  const { waiting } = packed;
  /** @type {Spot[]} */
  const spots = [];
  for (let place = 0; place < waiting.length; place += 2) spots.push([waiting[place], waiting[place + 1]]);
  return {
    ...packed,
    board,
    marked,
    seen,
    cameFrom,
    waiting: spots,
    route: packed.route.map((index) => spotOf(board, index)),
    ways: packed.ways && packed.ways.flat().map(BigInt),
  };
}
