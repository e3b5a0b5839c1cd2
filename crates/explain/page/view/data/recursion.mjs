// A recursion of classroom size as one tree, with each call's result under it once it has returned.

/** @import { Call, Program } from "#model/types.mjs" */
/** @import { Run } from "#model/run.mjs" */
/** @import { Scale } from "#view/data/cells.mjs" */
/** @import { Sketch } from "#view/sketch.mjs" */
import { layOutTree } from "#model/layouts.mjs";
import { spansOf } from "#model/wording.mjs";
import { CHARACTER, columnsOf } from "#view/data/cells.mjs";
import { clamp, classes } from "#view/dom.mjs";
import { sketch } from "#view/sketch.mjs";

const TEXT_SIZE = 12;
const NODE_HEIGHT = 20;
const LONGEST_RESULT = 5;
/** Smaller than this it cannot be read, and scrolls sideways instead. */
const SMALLEST_ZOOM = 0.48;

/**
 * @param {Program["recursion"]} recursion
 * @param {Run} run
 * @param {Scale} scale
 */
export function recursionFigure(recursion, run, { unit, room }) {
  const calls = recursion.map(([first]) => /** @type {Call} */ (run.at(BigInt(first)).call));
  const parents = calls.map((call) => {
    let caller = call.caller;
    while (caller && !calls.includes(caller)) caller = caller.caller;
    return caller ? calls.indexOf(caller) : -1;
  });
  /** @type {number[]} */
  const levels = [];
  for (const parent of parents) levels.push(parent < 0 ? 0 : levels[parent] + 1);
  const results = calls.map(({ value = "" }) => {
    if (["None", "undefined"].includes(value)) return "";
    return value.length > LONGEST_RESULT ? "" : spansOf(value).join("");
  });
  const widthOf = (/** @type {string} */ text) =>
    Math.max(columnsOf(text) * TEXT_SIZE * CHARACTER + 9, NODE_HEIGHT);
  const widths = recursion.map(([, label]) => widthOf(label));
  const rooms = widths.map((width, node) => Math.max(width, widthOf(results[node]) - 10) + 3);
  const middles = layOutTree(parents, rooms);
  const rise = NODE_HEIGHT + (results.some(Boolean) ? 12 : 0) + unit * 0.3;
  const width = Math.max(...middles.map((middle, node) => middle + rooms[node] / 2));
  const height = Math.max(...levels) * rise + NODE_HEIGHT + 16;
  const zoom = clamp(room / width, SMALLEST_ZOOM, clamp(unit / 30, 0.8, 1.25));

  /**
   * @param {bigint} step
   * @param {boolean} hidesFuture
   */
  function draw(step, hidesFuture) {
    const isOpen = (/** @type {Call} */ call) =>
      call.first <= step && (call.last === null || step <= call.last);
    const now = calls.findLastIndex(isOpen);
    /** @type {[Sketch[], Sketch[]]} */
    const [branches, nodes] = [[], []];
    calls.forEach((call, node) => {
      if (hidesFuture && call.first > step) return;
      const [x, y, parent] = [middles[node], levels[node] * rise + 1, parents[node]];
      const state = classes({
        now: node === now,
        open: isOpen(call),
        ahead: call.first > step,
        repeat: call.repeats,
      });
      if (parent >= 0)
        branches.push(
          sketch("path", {
            class: `branch ${state}`,
            d: `M${middles[parent]},${y - rise + NODE_HEIGHT}L${x},${y}`,
          }),
        );
      const hasReturned = call.last !== null && call.last <= step;
      const box = {
        x: x - widths[node] / 2,
        y,
        width: widths[node],
        height: NODE_HEIGHT,
        rx: call.repeats ? 2 : 10,
      };
      nodes.push(
        sketch("g", { class: `call ${state}`, "data-step": String(call.first) }, [
          sketch("title", {}, spansOf(call.label).join("")),
          sketch("rect", box),
          sketch("text", { x, y: y + NODE_HEIGHT / 2, "font-size": TEXT_SIZE }, recursion[node][1]),
          sketch("text", { class: "result", x, y: y + NODE_HEIGHT + 7 }, hasReturned ? results[node] : ""),
        ]),
      );
    });
    return [
      sketch("g", { transform: `scale(${zoom})` }, [sketch("g", {}, branches), sketch("g", {}, nodes)]),
    ];
  }

  return { width: width * zoom, height: height * zoom, hasRepeats: calls.some((call) => call.repeats), draw };
}
