// The sentences of a tower and of an edited board, in the words of src/scene/narrate.rs.

/** @import { Data, Grid, Jump, Moved, Pegs, Spot, Stage, Step, Tone } from "#model/types.mjs" */
import { indexOf, isGoal, isSameSpot, numberOn } from "#model/board.mjs";
import { pegOf } from "#model/pegs.mjs";
import { cellName, diskRange, grouped, say } from "#model/wording.mjs";

/** @typedef {[sentence: string, tone?: Tone]} Said */

/** The ending of the messages that differ between the searches. */
const KEEPER = /** @type {Record<string, string>} */ ({
  dfs: "stack",
  bfs: "queue",
  dp: "table",
  recursive: "call",
});

/**
 * @param {Step} step
 * @param {Stage} stage
 * @param {string} method
 * @param {Data["lines"]} lines
 * @returns {Said}
 */
export function narrate(step, stage, method, lines) {
  if (stage.kind === "pegs") return narrateTower(step, stage, method, lines);
  return stage.kind === "grid" ? narrateSearch(step, stage, method) : [""];
}

/**
 * @param {Step} step
 * @param {Pegs} pegs
 * @param {string} method
 * @param {Data["lines"]} lines
 * @returns {Said}
 */
function narrateTower({ event, moves, call: open }, pegs, method, lines) {
  const call = open?.label ?? "";
  const isStack = method === "stack";
  if (event.kind === "call") {
    if (!pegs.roles || !pegs.active) return [event.sentence ?? ""];
    const [[start, center, end], [top, bottom]] = [pegs.roles, pegs.active];
    const part =
      event.line === lines.FIRST_CALL ? "first" : event.line === lines.SECOND_CALL ? "second" : "root";
    const id = isStack ? `step-pop-${bottom === 1 ? "single" : "tower"}` : `step-call-${part}`;
    return [say(id, { call, disks: diskRange(top, bottom), big: bottom + 1, start, center, end })];
  }
  if (event.kind === "move") {
    const binary = moves.toString(2);
    const bits = binary.length > 24 ? `…${binary.slice(-24)}` : binary;
    const { disk, from, to, line } = event;
    return [say(moveMessage(method, line, lines), { disk, from, to, number: grouped(moves), bits })];
  }
  if (event.kind === "return") {
    if (isStack) return [say("step-job-done", { call })];
    return [
      open?.caller
        ? say("step-return", { call, caller: open.caller.label })
        : say("step-return-root", { call }),
    ];
  }
  return [say("step-tower-done", { moves: grouped(moves), peg: Math.max(pegOf(pegs, 1), 1) }), "good"];
}

/**
 * @param {string} method
 * @param {number} line
 * @param {Data["lines"]} lines
 */
function moveMessage(method, line, lines) {
  if (method === "binary") return "step-binary";
  if (method === "iterative") return line === lines.ODD_TURN ? "step-odd-turn" : "step-even-turn";
  if (method === "stack") return line === lines.STACK_MOVE ? "step-pop-move" : "step-move-exit";
  if (line === lines.EXIT_MOVE) return "step-move-exit";
  return line === lines.MIDDLE_MOVE ? "step-move-middle" : "step-move-freed";
}

/**
 * @param {Step} step
 * @param {Grid} grid
 * @param {string} method
 * @returns {Said}
 */
function narrateSearch({ event, call }, grid, method) {
  if (grid.jump) return [narrateJump(grid, grid.jump, method)];
  if (event.kind === "visit") {
    const values = { cell: cellName(event.at), number: numberOn(grid.board, event.at) };
    if (isGoal(grid.board, event.at)) return [say("step-visit-goal", values), "good"];
    return [say(`step-visit-${KEEPER[method]}`, values)];
  }
  if (event.kind === "call") return [say("step-search-call", { call: event.label })];
  if (event.kind === "return") return [say(`step-search-${event.value}`, { call: call?.label ?? "" })];
  if (grid.ways) return [say("step-counted", { routes: grouped(grid.ways.at(-1) ?? 0n) }), "good"];
  return grid.seen.at(-1) ? [say("step-won"), "good"] : [say("step-lost"), "bad"];
}

/**
 * @param {Pick<Grid, "board" | "ways">} grid
 * @param {Jump} jump
 * @param {string} method
 */
export function narrateJump({ board, ways }, { from, to, rejected }, method) {
  const values = { cell: cellName(to), jump: jumpName(from, to) };
  const last = board.size - 1;
  if (rejected === "outside") {
    const passesGoal = (from[0] === last && to[0] === last) || (from[1] === last && to[1] === last);
    return say(passesGoal ? "step-over-goal" : "step-outside", values);
  }
  if (isSameSpot(from, to)) return say(rejected ? "step-zero" : "step-zero-start", values);
  if (ways) {
    const [added, total] = [from, to].map((cell) => grouped(ways[indexOf(board, cell)]));
    return say("step-add-routes", { ...values, added, total });
  }
  if (rejected) return say(method === "dp" ? "step-marked" : "step-visited", values);
  return say(`step-push-${KEEPER[method]}`, values);
}

/**
 * "Down 2" or "Right 2".
 * @param {Spot} from
 * @param {Spot} to
 */
export function jumpName(from, to) {
  const down = to[0] - from[0];
  return down > 0 ? say("jump-down", { distance: down }) : say("jump-right", { distance: to[1] - from[1] });
}

/**
 * @param {Moved} moved
 * @returns {Said}
 */
export function narrateMove({ disk, from, to, foul, below = 0 }) {
  return [say(foul ? `seen-move-${foul}` : "seen-move", { disk, from, to, below }), foul ? "bad" : "plain"];
}
