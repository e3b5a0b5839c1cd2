// A board, its rules, and how a learner types one.

/** @import { Board, Spot } from "#model/types.mjs" */
import { say } from "#model/wording.mjs";

export const MAX_EDITED_SIZE = 128;
const MAX_NUMBER = 2 ** 32 - 1;

/**
 * A cell's place in reading order, or −1 for a spot off the board.
 * @param {Board} board
 * @param {Spot} spot
 */
export function indexOf({ size }, [row, col]) {
  return row >= 0 && col >= 0 && row < size && col < size ? row * size + col : -1;
}

/**
 * @param {Board} board
 * @param {number} index
 * @returns {Spot}
 */
export function spotOf({ size }, index) {
  return [Math.floor(index / size), index % size];
}

/**
 * @param {Spot | null | undefined} one
 * @param {Spot} other
 */
export function isSameSpot(one, other) {
  return one?.[0] === other[0] && one[1] === other[1];
}

/**
 * @param {Board} board
 * @param {Spot} spot
 */
export function isGoal({ size }, [row, col]) {
  return row === size - 1 && col === size - 1;
}

/**
 * Where the jump down and the jump right land.
 * @param {Board} board
 * @param {Spot} cell
 * @returns {[Spot, Spot]}
 */
export function jumpsFrom(board, [row, col]) {
  const distance = board.cells[row * board.size + col];
  return [
    [row + distance, col],
    [row, col + distance],
  ];
}

/**
 * What the input has on a cell.
 * @param {Board} board
 * @param {Spot} cell
 */
export function numberOn(board, cell) {
  return board.goalIsMinusOne && isGoal(board, cell) ? -1 : board.cells[indexOf(board, cell)];
}

/**
 * @param {Board} board
 * @param {Spot} cell
 */
export function isDeadEnd(board, cell) {
  const leadsNowhere = (/** @type {Spot} */ next) => isSameSpot(next, cell) || indexOf(board, next) < 0;
  return !isGoal(board, cell) && jumpsFrom(board, cell).every(leadsNowhere);
}

/**
 * For each cell, whether the goal can be reached from it. Jumps only go down or right, so one pass
 * in reverse reading order settles it.
 * @param {Board} board
 */
export function winningCells(board) {
  const wins = new Uint8Array(board.cells.length);
  wins[wins.length - 1] = 1;
  for (let index = wins.length - 2; index >= 0; index--) {
    wins[index] = Number(jumpsFrom(board, spotOf(board, index)).some((next) => wins[indexOf(board, next)]));
  }
  return wins;
}

/**
 * A row a line.
 * @param {Board} board
 */
export function writeBoard(board) {
  const row = (/** @type {number} */ at) =>
    Array.from({ length: board.size }, (_, col) => numberOn(board, [at, col]));
  return Array.from({ length: board.size }, (_, at) => row(at).join(" ")).join("\n");
}

/** @param {string} text */
function rowsOf(text) {
  const lines = text
    .normalize("NFKC")
    .replaceAll("−", "-")
    .split(/[\n\r\]]/);
  return lines.map((line) => line.split(/[\s,;[]+/).filter(Boolean)).filter((row) => row.length > 0);
}

/**
 * As `readBoard`, for text that may be unfinished. One line is taken for the first row of a board,
 * unless it ends on the goal's -1 or was pasted whole with its size.
 * @param {string} text
 * @param {boolean} goalIsMinusOne
 * @param {boolean} isPasted
 */
export function readTypedBoard(text, goalIsMinusOne, isPasted) {
  const [first, ...others] = rowsOf(text);
  if (!first || others.length > 0) return readBoard(text, goalIsMinusOne);
  const isWhole = first.at(-1) === "-1" || (isPasted && Number(first[0]) ** 2 === first.length - 1);
  return isWhole && first.length > 2 ? readBoard(text, goalIsMinusOne) : say("page-board-one-row");
}

/**
 * Reads rows of numbers, with or without a size line, or a nested array.
 * @param {string} text
 * @param {boolean} goalIsMinusOne
 * @returns {Board | string} The board, or a sentence on what is wrong with it.
 */
export function readBoard(text, goalIsMinusOne) {
  const rows = rowsOf(text);
  const words = rows.flat();
  const hasSize = Number(words[0]) ** 2 === words.length - 1 && words.length > 1;
  if (hasSize) words.shift();
  const size = Math.sqrt(words.length);
  const ownRows = rows.length > 1 && rows[0].length === 1 ? rows.slice(1) : rows;
  const width = ownRows[0]?.length;
  const isShort = ownRows.length < width && ownRows.slice(0, -1).every((row) => row.length === width);
  const isOneLine = rows.length === 1 || (hasSize && ownRows.length === 1);
  if (isShort && !isOneLine) return say("page-board-few-rows", { size: width, rows: ownRows.length });
  const uneven = ownRows.length > 1 ? ownRows.findIndex((row) => row.length !== ownRows.length) : -1;
  if (uneven >= 0)
    return say("page-board-uneven", { row: uneven, found: ownRows[uneven].length, size: ownRows.length });
  if (size < 1 || !Number.isInteger(size)) return say("page-board-not-square", { count: words.length });
  if (size > MAX_EDITED_SIZE) return say("page-board-too-large", { limit: MAX_EDITED_SIZE });
  if (words.at(-1) === "-1") words[words.length - 1] = "0";
  const bad = words.findIndex((word) => !/^\d+$/.test(word) || Number(word) > MAX_NUMBER);
  if (bad >= 0) return say("page-board-bad-number", { row: Math.floor(bad / size), col: bad % size });
  return { size, cells: words.map(Number), goalIsMinusOne };
}
