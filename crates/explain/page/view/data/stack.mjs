// A short stack, upright in its box as it is drawn on a blackboard.

/** @import { Slot } from "#model/types.mjs" */
/** @import { Figure, Scale } from "#view/data/cells.mjs" */
import { say } from "#model/wording.mjs";
import { cellWidth, drawCell } from "#view/data/cells.mjs";
import { sketch } from "#view/sketch.mjs";

export const TALLEST_STACK = 8;
const WIDEST_CELL = 14;
const TAG_WIDTH = 52;

/**
 * @param {Slot} slot
 * @param {Scale} scale
 * @returns {Figure}
 */
export function stackFigure(slot, scale) {
  const unit = Math.min(scale.unit, 30);
  const width = cellWidth(unit, Math.max(Math.min(slot.widest, WIDEST_CELL), 5));
  const floor = Math.max(slot.columns, 3) * unit + 3;
  return {
    width: width + 8 + TAG_WIDTH,
    height: floor + 4,
    draw({ rows: [{ cells }] }, marks) {
      const top = floor - Math.max(cells.length, 1) * unit;
      const tag = cells.length > 0 ? `← ${say("page-end-top")}` : say("label-empty");
      const box = (/** @type {number} */ index) => ({
        x: 4,
        y: floor - (index + 1) * unit,
        width,
        height: unit,
      });
      return [
        sketch("path", { class: "vessel", d: `M1,2V${floor + 2}H${width + 7}V2` }),
        sketch("text", { class: "nothing", x: width + 12, y: top + unit / 2 }, tag),
        ...cells.map((cell, index) => drawCell(cell, box(index), marks.at(0, index), `0,${index}`)),
      ];
    },
  };
}
