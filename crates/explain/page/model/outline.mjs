// The rows of the call tree around one step. A short run is shown whole. In a longer one only the
// open calls are unfolded, with a few neighbours each, so the rows never grow with the run.

/** @import { Call, Happening } from "#model/types.mjs" */
/** @import { Run } from "#model/run.mjs" */
import { cellName, grouped, say } from "#model/wording.mjs";

const WHOLE_RUN_STEPS = 100n;
const UNFOLDED_LEVELS = 7;
const NEIGHBOURS = 8;

/**
 * @typedef {object} Row
 * @property {Happening["kind"] | "gap"} kind
 * @property {number} depth
 * @property {bigint} first
 * @property {bigint} last
 * @property {string} text
 * @property {string} [note]
 * @property {boolean} [isFolded]
 */

/**
 * @param {Run} run
 * @param {bigint} step
 * @returns {Row[]}
 */
export function outlineAround(run, step) {
  if (run.steps === 0n) return [];
  const isWhole = run.steps - run.plainSteps <= WHOLE_RUN_STEPS;
  const here = step > 0n ? step : 1n;
  /** @type {Call[]} Outermost first. */
  const path = [];
  for (let call = run.at(here).call; call && (isWhole || path.length < UNFOLDED_LEVELS); call = call.caller) {
    path.unshift(call);
  }
  /** @type {Row[]} */
  const rows = [];

  /**
   * The first and last step of what is at one step: a whole call, or the step alone.
   * @param {bigint} at
   */
  function extent(at) {
    const { event, call } = run.at(at);
    if (event.kind === "line") return run.stretchAround(at);
    const isCall = call && (event.kind === "call" || (event.kind === "return" && event.depth > 0));
    return isCall ? [call.first, call.last ?? run.steps] : [at, at];
  }

  /**
   * @param {bigint} first
   * @param {bigint} last
   * @param {number} depth
   */
  function addList(first, last, depth) {
    if (first > last) return;
    const inner = path[depth];
    let from =
      isWhole || here < first
        ? first
        : here > last
          ? extent(last)[0]
          : (inner?.first ?? (run.at(here).event.kind === "line" ? extent(here)[0] : here));
    for (let count = 0; count < NEIGHBOURS && from > first; count++) from = extent(from - 1n)[0];
    if (from > first) addGap(first, from - 1n, depth);
    for (let count = 0; from <= last && (isWhole || count <= 2 * NEIGHBOURS); count++)
      from = addItem(from, depth) + 1n;
    if (from <= last) addGap(from, last, depth);
  }

  /**
   * @param {bigint} first
   * @param {bigint} last
   * @param {number} depth
   */
  function addGap(first, last, depth) {
    rows.push({
      kind: "gap",
      depth,
      first,
      last,
      text: `… ${say("row-gap", { first: grouped(first), last: grouped(last) })}`,
    });
  }

  /**
   * Returns the item's last step.
   * @param {bigint} first
   * @param {number} depth
   */
  function addItem(first, depth) {
    const { event, call, moves } = run.at(first);
    if (event.kind === "line") return extent(first)[1];
    if (event.kind !== "call" || !call) {
      const text = rowText(event);
      const note = event.kind === "move" ? `#${grouped(moves)}` : "";
      if (text) rows.push({ kind: event.kind, depth, first, last: first, text, note });
      return first;
    }
    const last = call.last ?? run.steps;
    const isFolded = !isWhole && last > first + 1n && path[depth]?.first !== first;
    const notes = [
      call.value !== undefined && last <= step && `→ \`${call.value}\``,
      call.repeats && say("row-repeat", { first: grouped(call.repeats) }),
      isFolded && foldedNote(run.at(last).moves - moves, last - first + 1n),
    ];
    rows.push({
      kind: "call",
      depth,
      first,
      last,
      text: `\`${call.label}\``,
      note: notes.filter(Boolean).join(" · "),
      isFolded,
    });
    if (!isFolded) addList(first + 1n, call.last === null ? last : last - 1n, depth + 1);
    return last;
  }

  const outer = path[0]?.caller;
  if (outer) {
    rows.push({
      kind: "gap",
      depth: 0,
      first: outer.first,
      last: outer.first,
      text: say("page-outer-calls", { count: grouped(outer.depth) }),
    });
    addItem(path[0].first, 0);
  } else {
    addList(1n, run.steps, 0);
  }
  return rows;
}

/**
 * @param {bigint} moves
 * @param {bigint} steps
 */
function foldedNote(moves, steps) {
  return moves > 0n
    ? say("page-folded-moves", { count: grouped(moves) })
    : say("row-steps", { steps: grouped(steps) });
}

/** @param {Happening} event */
function rowText(event) {
  if ("at" in event) return say(`row-${event.kind}`, { cell: cellName(event.at) });
  switch (event.kind) {
    case "move":
      return say(event.disk ? "page-row-move" : "page-row-no-disk", event);
    case "output":
      return say("page-row-output", { text: event.brief });
    case "diverge":
      return say("title-wrong");
    case "omitted":
      return say("seen-omitted", { count: grouped(event.count) });
    case "end":
      return event.status === "ok" ? "" : say(`seen-end-${event.status}`);
    default:
      return "";
  }
}
