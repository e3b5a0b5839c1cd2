// What the marks mean, for those that this run has.

/** @import { Slot } from "#model/types.mjs" */
import { say } from "#model/wording.mjs";
import { drawCell } from "#view/data/cells.mjs";
import { sketch } from "#view/sketch.mjs";

const SIDE = 17;

/**
 * @param {Slot[]} slots
 * @param {boolean} hasRepeats Whether a call tree is drawn that repeats a call.
 */
export function drawLegend(slots, hasRepeats) {
  const used = new Set(["written", ...slots.flatMap((slot) => slot.marks)]);
  if (slots.some((slot) => slot.hasVisited)) used.add("visited");
  if (hasRepeats) used.add("repeat");
  const kinds = ["written", "read", "current", "waiting", "visited", "repeat"].filter((kind) =>
    used.has(kind),
  );
  return kinds.map((kind) => {
    const box = { x: 0, y: 0, width: SIDE, height: SIDE };
    const sample = drawCell(kind === "visited" ? "v" : "p", box, ` ${kind}`, "");
    const picture = sketch("svg", { width: SIDE, height: SIDE, "aria-hidden": "true" }, [sample]);
    return sketch("li", {}, [picture, sketch("span", {}, say(`page-mark-${kind}`))]);
  });
}
