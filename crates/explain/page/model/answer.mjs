// The answer to an input that the learner chose.

/** @import { Board, Data, Grid } from "#model/types.mjs" */
import { solvedReplay } from "#model/load.mjs";
import { towerMoves } from "#model/tower.mjs";
import { cellName, grouped, say } from "#model/wording.mjs";

/** How many cells at each end of a long route are named. */
const ROUTE_ENDS = 6;

/** @param {number} disks */
export function towerAnswer(disks) {
  return say("page-answer-tower", { n: disks, moves: grouped(towerMoves(disks)) });
}

/**
 * A breadth-first search ends on a shortest route, or else has seen every cell that can be reached.
 * @param {Board} board
 * @param {Data} data
 */
export function boardAnswer(board, data) {
  const replay = solvedReplay(board, "bfs", data);
  const end = /** @type {Grid} */ (replay.seek(replay.run.steps).stage);
  /** @type {Grid} */
  const stage = { ...end, current: null, container: "none", waiting: [] };
  if (end.route.length === 0) return { stage, sentence: say("page-answer-no") };
  const route = end.route.map(cellName);
  const jumps = route.length - 1;
  if (jumps > 2 * ROUTE_ENDS) route.splice(ROUTE_ENDS, route.length - 2 * ROUTE_ENDS, "…");
  return { stage, sentence: say("page-answer-yes", { jumps, route: route.join(" → ") }) };
}
