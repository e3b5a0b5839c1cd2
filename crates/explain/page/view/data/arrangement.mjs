// Gives each variable its figure, at the largest scale at which they all fit the room.

/** @import { Slot } from "#model/types.mjs" */
/** @import { Figure, Scale } from "#view/data/cells.mjs" */
import { columnsOf } from "#view/data/cells.mjs";
import { graphFigure } from "#view/data/graph.mjs";
import { heapFigure } from "#view/data/heap.mjs";
import { TALLEST_STACK, stackFigure } from "#view/data/stack.mjs";
import { stripFigure } from "#view/data/strip.mjs";
import { tableFigure } from "#view/data/table.mjs";

const [GAP_ACROSS, GAP_DOWN, HEADING_HEIGHT] = [18, 6, 24];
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
 * Puts each box in turn as high, and then as far left, as it goes beside or below those before it.
 * @template {{ width: number, height: number }} Size
 * @param {Size[]} sizes
 * @param {Size[]} order The same, in the order in which they choose their places.
 * @param {number} room
 */
function pack(sizes, order, room) {
  /** @type {Map<Size, { left: number, top: number, right: number, bottom: number }>} */
  const boxes = new Map();
  for (const size of order) {
    const taken = [...boxes.values()];
    const lefts = [0, ...taken.map(({ right }) => right).filter((left) => left + size.width <= room)];
    const places = lefts.map((left) => {
      const right = left + size.width + GAP_ACROSS;
      const top = Math.max(
        0,
        ...taken.filter((box) => box.left < right && left < box.right).map((box) => box.bottom),
      );
      return { left, top, right, bottom: top + HEADING_HEIGHT + size.height + GAP_DOWN };
    });
    boxes.set(size, places.sort((one, other) => one.top - other.top || one.left - other.left)[0]);
  }
  const styles = sizes.map(
    (size) => `left:${boxes.get(size)?.left}px;top:${boxes.get(size)?.top}px;width:${size.width}px`,
  );
  return { styles, height: Math.max(0, ...[...boxes.values()].map(({ bottom }) => bottom - GAP_DOWN)) };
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
    const sizes = extra ? [...figures, { width: Math.max(extra.width, 150), height: extra.height }] : figures;
    const inOrder = pack(sizes, sizes, room);
    const tallestFirst = pack(
      sizes,
      sizes.toSorted((one, other) => other.height - one.height),
      room,
    );
    const packed = inOrder.height <= Math.max(height, tallestFirst.height) ? inOrder : tallestFirst;
    return { unit, figures, extra, isWhole, ...packed };
  });
  const fitting = attempts.filter((attempt) => attempt.height <= height);
  return (
    fitting.find(({ isWhole }) => isWhole) ??
    fitting.find(({ unit }) => unit <= LARGEST_WINDOW_UNIT) ??
    attempts.reduce((least, attempt) => (attempt.height < 0.9 * least.height ? attempt : least))
  );
}
