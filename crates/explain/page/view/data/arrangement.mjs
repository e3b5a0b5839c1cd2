// Gives each variable its figure, at the largest scale at which they all fit the room.

/** @import { Slot } from "#model/types.mjs" */
/** @import { Figure, Scale } from "#view/data/cells.mjs" */
import { columnsOf } from "#view/data/cells.mjs";
import { graphFigure } from "#view/data/graph.mjs";
import { heapFigure } from "#view/data/heap.mjs";
import { TALLEST_STACK, stackFigure } from "#view/data/stack.mjs";
import { stripFigure } from "#view/data/strip.mjs";
import { tableFigure } from "#view/data/table.mjs";

/** As in style/data.css. */
const [GAP_ACROSS, GAP_DOWN, HEADING_HEIGHT] = [20, 8, 24];
/** A cell's height and a grid's rows, from the most generous. */
const SCALES = [
  [50, 22],
  [42, 22],
  [36, 22],
  [31, 22],
  [27, 22],
  [24, 22],
  [21, 22],
  [19, 22],
  [24, 12],
  [21, 10],
  [20, 8],
  [20, 6],
];
/** Cells are not made large at the price of wrapping, or of showing only some of them. */
const LARGEST_WINDOW_UNIT = 27;

/**
 * @param {Slot} slot
 * @param {Scale} scale
 * @returns {Figure}
 */
function figureOf(slot, scale) {
  if (slot.shape === "grid" || slot.shape === "table") return tableFigure(slot, scale);
  if (slot.shape === "graph") return graphFigure(slot, scale);
  if (slot.shape === "heap") return heapFigure(slot, scale);
  const isUpright = slot.shape === "stack" && slot.columns <= TALLEST_STACK && scale.unit >= 27;
  return isUpright ? stackFigure(slot, scale) : stripFigure(slot, scale);
}

/**
 * The height of boxes that wrap as words do.
 * @param {{ width: number, height: number }[]} boxes
 * @param {number} room
 */
function heightOf(boxes, room) {
  let [above, line, right] = [0, 0, 0];
  for (const { width, height } of boxes) {
    if (right > 0 && right + width > room) [above, line, right] = [above + line + GAP_DOWN, 0, 0];
    [line, right] = [Math.max(line, height + HEADING_HEIGHT), right + width + GAP_ACROSS];
  }
  return above + line;
}

/**
 * @template {{ width: number, height: number }} Extra
 * @param {Slot[]} slots
 * @param {(scale: Scale) => Extra | null} extraAt A figure that comes after those of the variables.
 * @param {number} room
 * @param {number} height
 */
export function arrange(slots, extraAt, room, height) {
  const attempts = SCALES.map(([unit, side]) => {
    const scale = { unit, side, room };
    const figures = slots.map((slot) => {
      const figure = figureOf(slot, scale);
      const heading = 8 * columnsOf(slot.name) + (figure.isPartial ? 150 : 90);
      return {
        slot,
        figure,
        width: Math.ceil(Math.min(Math.max(figure.width, heading), room)),
        height: figure.height,
      };
    });
    const extra = extraAt(scale);
    const isWhole = !figures.some(
      ({ figure }) => figure.isPartial || (figure.isWrapped && unit > LARGEST_WINDOW_UNIT),
    );
    // Figures of like height go side by side, where that saves a line.
    const [inOrder, byHeight] = [figures, figures.toSorted((one, other) => other.height - one.height)].map(
      (order) => ({
        unit,
        figures: order,
        extra,
        isWhole,
        height: heightOf(extra ? [...order, extra] : order, room),
      }),
    );
    return inOrder.height <= height || inOrder.height <= byHeight.height ? inOrder : byHeight;
  });
  const fitting = attempts.filter((attempt) => attempt.height <= height);
  return (
    fitting.find(({ isWhole }) => isWhole) ??
    fitting.find(({ unit }) => unit <= LARGEST_WINDOW_UNIT) ??
    attempts.reduce((least, attempt) => (attempt.height < 0.9 * least.height ? attempt : least))
  );
}
