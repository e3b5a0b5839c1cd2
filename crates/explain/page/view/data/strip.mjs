// A row of cells that wraps: an array with its index variables, a queue, a stack, a set or a map.

/** @import { Panel, Slot } from "#model/types.mjs" */
/** @import { Figure, Marks, Point, Scale } from "#view/data/cells.mjs" */
import { say } from "#model/wording.mjs";
import {
  CHARACTER,
  LABEL_SIZE,
  cellWidth,
  columnsOf,
  drawArrow,
  drawCell,
  drawSources,
  fitted,
  windowStart,
} from "#view/data/cells.mjs";
import { clamp } from "#view/dom.mjs";
import { sketch } from "#view/sketch.mjs";

const WIDEST_CELL = 14;
const LABEL_HEIGHT = 14;
const POINTER_HEIGHT = 30;
/** Stands among the indexes for items that are left out. */
const GAP = -1;

/**
 * @param {Slot} slot
 * @param {Scale} scale
 * @returns {Figure}
 */
export function stripFigure(slot, { unit, side, room }) {
  const [isMap, hasPointers] = [slot.shape === "map", slot.marks.includes("pointer")];
  const isIndexed = isMap || slot.shape === "array";
  const most = Math.max(isMap ? slot.rows : slot.columns, 1);
  const characters = Math.min(
    Math.max(slot.widest, slot.widestLabel),
    most < 4 ? 3 * WIDEST_CELL : WIDEST_CELL,
  );
  const width = Math.min(cellWidth(unit, characters), room);
  // A pointer may stand just past the end.
  const spare = hasPointers ? Math.ceil(width * 0.7) : 0;
  const perLine = clamp(Math.floor((room - spare) / width), 1, most);
  const mostLines = (side > 12 ? 3 : side > 8 ? 2 : 1) - Number(!isIndexed && side > 8 && perLine > 5);
  const lines = Math.min(Math.ceil(most / perLine), mostLines);
  const above = slot.shape === "set" ? 0 : LABEL_HEIGHT;
  const lineHeight = above + unit + (hasPointers ? POINTER_HEIGHT : 2);
  const capacity = lines * perLine;
  let start = 0;

  /**
   * @param {number} place
   * @returns {Point}
   */
  const corner = (place) => {
    const line = Math.min(Math.floor(place / perLine), lines - 1);
    return [(place - line * perLine) * width, line * lineHeight + above];
  };

  /**
   * The indexes of the items to draw.
   * @param {Panel} panel
   * @param {number} count
   * @param {Marks} marks
   */
  function choose(panel, count, marks) {
    const from = (/** @type {number} */ first, /** @type {number} */ length) =>
      Array.from({ length }, (_, offset) => first + offset);
    const isCut = !isIndexed && count < panel.size[1];
    if (count <= capacity && !isCut) return from((start = 0), count);
    if (isIndexed || capacity < 3) {
      const wanted = slot.shape === "stack" ? count - 1 : marks.focus?.[isMap ? 0 : 1];
      return from((start = windowStart(start, wanted, capacity, count)), Math.min(capacity, count));
    }
    const kept = Math.min(capacity - 1, count);
    if (slot.shape === "stack") return [GAP, ...from(count - kept, kept)];
    return isCut ? [...from(0, kept), GAP] : [...from(0, kept - 1), GAP, count - 1];
  }

  /**
   * @param {Panel} panel
   * @param {Marks} marks
   */
  function draw(panel, marks) {
    const cells = isMap ? panel.rows.map((row) => row.cells[0]) : panel.rows[0].cells;
    const indexes = choose(panel, cells.length, marks);
    const items = indexes.map((index, place) => {
      const [x, y] = corner(place);
      if (index === GAP)
        return sketch("g", {}, [fitted("…", [x + width / 2, y + unit / 2], width, 14, "label")]);
      const [row, column] = isMap ? [index, 0] : [0, index];
      const kinds = marks.at(row, column);
      const label = isMap ? panel.rows[row].label : labelOf(panel, index);
      const rounding = slot.shape === "set" ? unit / 2 : undefined;
      const labelKind = `label${isMap ? " key" : ""}${kinds ? " here" : ""}`;
      return sketch("g", {}, [
        drawCell(cells[index], { x, y, width, height: unit }, kinds, `${row},${column}`, rounding),
        fitted(
          label,
          [x + width / 2, y - 6],
          isIndexed ? width : 2 * width,
          LABEL_SIZE + Number(isMap),
          labelKind,
        ),
      ]);
    });
    if (cells.length === 0)
      items.push(sketch("text", { class: "nothing", x: 2, y: above + unit / 2 }, say("label-empty")));
    /** @returns {Point | null} */
    const topOf = (/** @type {number} */ row, /** @type {number} */ column) => {
      const isPastEnd = column === cells.length && column === start + indexes.length;
      const place = isPastEnd ? indexes.length : indexes.indexOf(isMap ? row : column);
      return place < 0 ? null : [corner(place)[0] + width / 2, corner(place)[1]];
    };
    const arch = (/** @type {Point} */ from, /** @type {Point} */ to) =>
      drawArrow([from[0], from[1] + 7], [to[0], to[1] + 7], {
        gap: 5,
        bend: from[0] < to[0] ? 18 : -18,
        kind: "source",
      });
    return [
      sketch("g", {}, items),
      sketch("g", {}, isIndexed ? drawSources(panel, topOf, arch) : []),
      sketch("g", { class: "pointers" }, drawPointers(panel, topOf, unit)),
    ];
  }

  /** @type {Figure["lookAt"]} */
  const lookAt = (_, pages) => (start = Math.max(start + pages * capacity, 0));
  const isPartial = isIndexed && most > capacity;
  return {
    width: perLine * width + spare,
    height: lines * lineHeight,
    isPartial,
    isWrapped: lines > 1,
    draw,
    lookAt,
  };
}

/**
 * An array's index, or the name of an end.
 * @param {Panel} panel
 * @param {number} index
 */
function labelOf({ shape, first, size }, index) {
  const isLast = first + index === size[1] - 1;
  if (shape === "array") return String(first + index);
  if (shape === "stack") return isLast ? say("page-end-top") : "";
  if (shape !== "queue") return "";
  return index === 0 ? say("page-end-front") : isLast ? say("page-end-back") : "";
}

/**
 * Each index variable under its cell. A name that would run into the one before it goes a line lower.
 * @param {Panel} panel
 * @param {(row: number, column: number) => Point | null} topOf
 * @param {number} unit
 */
function drawPointers(panel, topOf, unit) {
  /** @type {Map<number, string[]>} */
  const names = new Map();
  for (const [kind, , column, label] of panel.marks)
    if (kind === "pointer" && column !== null) names.set(column, [...(names.get(column) ?? []), label]);
  const drawn = [];
  let taken = { y: 0, right: -Infinity };
  for (const [column, [name, ...others]] of [...names].sort(([one], [other]) => one - other)) {
    const top = topOf(0, column);
    if (!top) continue;
    const [x, y] = [top[0], top[1] + unit];
    const half = (/** @type {string} */ text) => (columnsOf(text) * 11 * CHARACTER) / 2;
    const isCrowded = taken.y === y && x - half(name) < taken.right + 2;
    const lines = isCrowded ? ["", [name, ...others].join(",")] : [name, others.join(",")];
    if (!isCrowded) taken = { y, right: x + half(name) };
    drawn.push(sketch("path", { d: `M${x},${y}l4.5,6h-9z` }));
    lines.forEach((text, line) =>
      drawn.push(sketch("text", { x: Math.max(x, half(text)), y: y + 12 + 11.5 * line }, text)),
    );
  }
  return drawn;
}
