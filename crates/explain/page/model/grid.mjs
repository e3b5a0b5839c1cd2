// An edited board in the middle of a search, by the rules of src/scene/grid.rs.

/** @import { Board, Grid, Happening, Jump, Spot } from "#model/types.mjs" */
import { indexOf, isGoal, spotOf } from "#model/board.mjs";

/**
 * The board as a method sets it up before its first step.
 * @param {Board} board
 * @param {string | null} method
 * @returns {Grid}
 */
export function startingGrid(board, method) {
  const cells = board.cells.length;
  const container = method === "dfs" ? "stack" : method === "bfs" ? "queue" : "none";
  const marked = new Uint8Array(cells);
  marked[0] = Number(method === "bfs" || method === "dp");
  return {
    kind: "grid",
    board,
    marked,
    hasMarks: true,
    isTable: method === "dp",
    seen: new Uint8Array(cells),
    cameFrom: new Int32Array(cells).fill(-1),
    current: null,
    jump: null,
    container,
    waiting: container === "none" ? [] : [[0, 0]],
    route: [],
    ways: null,
  };
}

/**
 * Takes in one event of a method.
 * @param {Grid} grid
 * @param {Happening} event
 * @param {string} method
 */
export function followOnGrid(grid, event, method) {
  const marksOnVisit = method === "recursive";
  grid.jump = null;
  switch (event.kind) {
    case "visit":
      return visitCell(grid, event.at, marksOnVisit);
    case "push":
      return tryJump(grid, event.at, null, !marksOnVisit);
    case "outside":
    case "visited":
      return tryJump(grid, event.at, event.kind, false);
    case "end":
      grid.current = grid.route.at(-1) ?? null;
  }
}

/**
 * The jumps by which the search came to a cell, from the start.
 * @param {Grid} grid
 * @param {Spot} cell
 */
export function routeTo({ board, cameFrom }, cell) {
  const route = [];
  // A wrong program can jump in a circle.
  for (let at = indexOf(board, cell); at >= 0 && route.length < 2 * board.size; at = cameFrom[at]) {
    route.push(spotOf(board, at));
  }
  return route.reverse();
}

/**
 * @param {Grid} grid
 * @param {Spot} at
 */
function markCell(grid, at) {
  const index = indexOf(grid.board, at);
  if (index >= 0) grid.marked[index] = 1;
}

/**
 * @param {Grid} grid
 * @param {Spot} at
 * @param {boolean} marks
 */
function visitCell(grid, at, marks) {
  grid.current = at;
  if (grid.container === "queue") grid.waiting.shift();
  else grid.waiting.pop();
  const index = indexOf(grid.board, at);
  if (index < 0) return;
  grid.seen[index] = 1;
  if (marks) markCell(grid, at);
  if (isGoal(grid.board, at)) grid.route = routeTo(grid, at);
}

/**
 * @param {Grid} grid
 * @param {Spot} to
 * @param {Jump["rejected"]} rejected
 * @param {boolean} marks
 */
function tryJump(grid, to, rejected, marks) {
  const from = grid.current ?? [0, 0];
  grid.jump = { from, to, rejected };
  if (!rejected && grid.container !== "none") grid.waiting.push(to);
  if (marks) markCell(grid, to);
  const [origin, target] = [indexOf(grid.board, from), indexOf(grid.board, to)];
  if (origin < 0 || target < 0 || origin === target) return;
  if (!rejected && target > 0 && grid.cameFrom[target] < 0) grid.cameFrom[target] = origin;
}
