// Makes a replay from the page's data, or from an input that the learner chose.

/** @import { Board, Data, Part, Replay } from "#model/types.mjs" */
import { FilmReplay, unpackStage } from "#model/film.mjs";
import { startingGrid } from "#model/grid.mjs";
import { startingPegs } from "#model/pegs.mjs";
import { Run } from "#model/run.mjs";
import { searchEvents } from "#model/search.mjs";
import { SolverReplay } from "#model/solver-replay.mjs";

/** @typedef {number | Board} Input A number of disks, or a board. */

/**
 * The run that `puri` recorded.
 * @param {Data} data
 * @returns {Replay}
 */
export function recordedReplay(data) {
  /** @type {Part[]} */
  const parts = [];
  for (const row of data.run.rows) {
    const last = parts.at(-1);
    if (row[0] === "l" && last?.kind === "lines") last.lines.push(row[1]);
    else parts.push(unpackPart(row, data.run.texts));
  }
  const run = new Run(parts, data.lines);
  if (data.film) return new FilmReplay(run, data.film.reels, data.board, data.method);
  return new SolverReplay(run, unpackStage(data.start, data.board), data.method ?? "");
}

/**
 * @param {Input} input
 * @param {string} method
 * @param {Data} data
 * @returns {Replay}
 */
export function solvedReplay(input, method, data) {
  if (typeof input !== "number") {
    return new SolverReplay(
      new Run(searchEvents(input, method, data), data.lines),
      startingGrid(input, method),
      method,
    );
  }
  /** @type {Part[]} */
  const parts = [
    { kind: "tower", method, disks: input, parked: 0, pegs: [1, 2, 3], line: data.lines.MAIN },
    { kind: "end", status: "ok", line: 0 },
  ];
  return new SolverReplay(new Run(parts, data.lines), startingPegs(input), method);
}

/**
 * A row of src/page/rows.rs: a letter, a line, then numbers and indexes into `texts`.
 * @param {any[]} row
 * @param {string[]} texts
 * @returns {Part}
 */
function unpackPart([letter, line, a, b, c, d, e], texts) {
  switch (letter) {
    case "t":
      return { kind: "tower", line, method: texts[a], disks: b, parked: c, pegs: d };
    case "c":
      return {
        kind: "call",
        line,
        name: texts[a],
        label: texts[b],
        repeats: c,
        whole: texts[d],
        sentence: texts[e],
      };
    case "r":
      return { kind: "return", line, depth: a, value: texts[b] };
    case "m":
      return { kind: "move", line, disk: a, from: b, to: c };
    case "s":
      return { kind: /** @type {"visit"} */ (texts[a]), line, at: [b, c] };
    case "o":
      return { kind: "output", line, brief: texts[a], text: texts[b] };
    case "d":
      return { kind: "diverge", line };
    case "g":
      return { kind: "omitted", line, count: a, moves: b };
    case "e":
      return { kind: "end", line, status: texts[a] };
    default:
      return { kind: "lines", line, lines: [line] };
  }
}
