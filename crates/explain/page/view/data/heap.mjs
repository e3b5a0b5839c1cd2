// A heap as the tree that its array stands for.

/** @import { Slot } from "#model/types.mjs" */
/** @import { Figure, Point, Scale } from "#view/data/cells.mjs" */
import { say } from "#model/wording.mjs";
import { cellWidth, drawCell } from "#view/data/cells.mjs";
import { clamp } from "#view/dom.mjs";
import { sketch } from "#view/sketch.mjs";

const MOST_LEVELS = 5;
const WIDEST_CELL = 12;

/**
 * The levels that do not fit are left out: what comes out next is at the top.
 * @param {Slot} slot
 * @param {Scale} scale
 * @returns {Figure}
 */
export function heapFigure(slot, scale) {
  const unit = Math.min(scale.unit, 34);
  const cell = cellWidth(unit, Math.min(slot.widest, WIDEST_CELL));
  const needed = Math.ceil(Math.log2(slot.columns + 1));
  const levels = clamp(Math.min(needed, 1 + Math.floor(Math.log2(scale.room / (cell + 4)))), 1, MOST_LEVELS);
  const [width, rise] = [Math.max(2 ** (levels - 1) * (cell + 4), 64), unit * 1.35];
  /** @returns {Point} */
  const centre = (/** @type {number} */ index) => {
    const level = Math.floor(Math.log2(index + 1));
    return [((index + 1.5 - 2 ** level) * width) / 2 ** level, level * rise + unit / 2];
  };
  return {
    width,
    height: (levels - 1) * rise + unit + (needed > levels ? 10 : 0),
    draw({ rows: [{ cells }], size }, marks) {
      if (cells.length === 0)
        return [sketch("text", { class: "nothing", x: 2, y: unit / 2 }, say("label-empty"))];
      const shown = cells.slice(0, 2 ** levels - 1);
      let edges = "";
      for (let child = 1; child < Math.min(size[1], 2 ** (levels + 1) - 1); child++) {
        const [[x, y], [toX, toY]] = [centre((child - 1) >> 1), centre(child)];
        // A stub says that there is more below.
        const share = child < shown.length ? 1 : (unit / 2 + 9) / rise;
        edges += `M${x},${y}l${(toX - x) * share},${(toY - y) * share}`;
      }
      const nodes = shown.map((text, index) => {
        const [x, y] = centre(index);
        const box = { x: x - cell / 2, y: y - unit / 2, width: cell, height: unit };
        return drawCell(text, box, marks.at(0, index), `0,${index}`, unit / 2);
      });
      return [sketch("path", { class: "branches", d: edges }), ...nodes];
    },
  };
}
