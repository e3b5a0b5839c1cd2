// What every figure of a program's data is made of: cells, the marks on them, and arrows between them.

/** @import { Panel, Place } from "#model/types.mjs" */
/** @import { Sketch } from "#view/sketch.mjs" */
import { cellsOfPlace, readCell } from "#model/places.mjs";
import { sketch } from "#view/sketch.mjs";

/**
 * @typedef {object} Scale
 * @property {number} unit The height of a cell.
 * @property {number} side How many rows a grid may show.
 * @property {number} room The width that a figure may take.
 */

/**
 * @typedef {object} Figure The same size at every step.
 * @property {number} width
 * @property {number} height
 * @property {boolean} [isPartial] Whether it is a window on something larger.
 * @property {boolean} [isWrapped] Whether one row of cells takes several lines.
 * @property {(panel: Panel, marks: Marks) => Sketch[]} draw
 * @property {(row: number, column: number) => void} [lookAt] Moves the window there.
 */

/** @typedef {{ x: number, y: number, width: number, height: number }} Box */
/** @typedef {[x: number, y: number]} Point */

/** The width of a character of the fixed-width font, for each pixel of its size. */
export const CHARACTER = 0.61;
export const LABEL_SIZE = 10.5;
/** As in src/page/film/view.rs. */
const ROW_STRIDE = 1000;
const SMALLEST_TEXT = 0.72;
/** These are drawn lighter, so that the shape of a maze or of a table's filled part stands out. */
const BLANK = new Set(["0", "F", ".", "None", "null"]);

/** The marks of a panel by cell, with the learner's own: the picked place, and the one asked about. */
export class Marks {
  /** @type {Map<number, string>} */
  #kinds = new Map();
  /** @type {[row: number, column: number | null] | null} What a window should keep in sight. */
  focus = null;

  /**
   * @param {Panel} panel
   * @param {Record<string, Omit<Place, "name"> | null>} own
   * @param {boolean} follows Whether a window should move to the focus.
   */
  constructor(panel, own, follows) {
    for (const cell of panel.waiting) this.#add("waiting", Math.floor(cell / ROW_STRIDE), cell % ROW_STRIDE);
    for (const wanted of ["pointer", "current", "read", "written"]) {
      const found = panel.marks.find(([kind]) => kind === wanted);
      if (found) this.focus = [found[1], found[2]];
    }
    for (const [kind, row, column] of panel.marks) this.#add(kind, row, column);
    for (const [kind, place] of Object.entries(own)) {
      for (const [row, column] of place ? cellsOfPlace(panel, place) : []) {
        this.#add(kind, row, column);
        if (kind === "asked") this.focus = [row, column];
      }
    }
    if (!follows) this.focus = null;
  }

  /**
   * @param {string} kind
   * @param {number} row
   * @param {number | null} column
   */
  #add(kind, row, column) {
    this.#kinds.set(row * ROW_STRIDE + (column ?? -1), `${this.at(row, column)} ${kind}`);
  }

  /**
   * The kinds on a cell, or with `null` on a whole row, each after a space.
   * @param {number} row
   * @param {number | null} column
   */
  at(row, column) {
    return this.#kinds.get(row * ROW_STRIDE + (column ?? -1)) ?? "";
  }
}

/** @param {number} unit */
export function textSize(unit) {
  return Math.round(Math.max(11, unit * 0.43));
}

/**
 * The width of cells that hold up to `characters`.
 * @param {number} unit
 * @param {number} characters
 */
export function cellWidth(unit, characters) {
  return Math.ceil(Math.max(unit, characters * textSize(unit) * CHARACTER + unit / 3));
}

/**
 * Hangul and the like take two.
 * @param {string} text
 */
export function columnsOf(text) {
  return text.length + (text.match(/[\u2e80-\ud7af]/g)?.length ?? 0);
}

/**
 * Text that is made smaller, and then cut short, to fit a width.
 * @param {string} text
 * @param {Point} centre
 * @param {number} width
 * @param {number} size
 * @param {string} [kind]
 */
export function fitted(text, [x, y], width, size, kind) {
  const share = width / (columnsOf(text) * size * CHARACTER);
  const kept = Math.max(Math.floor((text.length * share) / SMALLEST_TEXT) - 1, 1);
  const shown = share < SMALLEST_TEXT ? `${[...text].slice(0, kept).join("")}…` : text;
  const fontSize = Math.round(10 * size * Math.max(Math.min(share, 1), SMALLEST_TEXT)) / 10;
  return sketch("text", { x, y, "font-size": fontSize, class: kind }, shown);
}

/**
 * @param {string} cell As the film has it.
 * @param {Box} box
 * @param {string} kinds
 * @param {string} address Its row and column, for a click.
 * @param {number} [rounding]
 */
export function drawCell(cell, { x, y, width, height }, kinds, address, rounding = height / 7) {
  const { text, isFaint, isVisited } = readCell(cell);
  const tint = isVisited ? " visited" : isFaint || BLANK.has(text) ? " faint" : text === "#" ? " wall" : "";
  const frame = (/** @type {number} */ inset, /** @type {string} */ kind) =>
    sketch("rect", {
      class: kind,
      x: x + inset,
      y: y + inset,
      width: width - 2 * inset,
      height: height - 2 * inset,
      rx: kind === "ring" ? height / 2.4 : rounding,
    });
  return sketch("g", { class: `datum${tint}${kinds}`, "data-cell": address }, [
    frame(1.25, "ground"),
    fitted(text, [x + width / 2, y + height / 2], width - 5, textSize(height)),
    isVisited && sketch("circle", { cx: x + height / 5, cy: y + height / 5, r: height / 14 }),
    kinds.includes("current") && !kinds.includes("written") && frame(0.5, "ring"),
    kinds.includes("asked") && sketch("text", { class: "query", x: x + width - 4, y: y + 5 }, "?"),
  ]);
}

/**
 * A curve between two points that stops short of each, with a head unless it is `plain`.
 * @param {Point} from
 * @param {Point} to
 * @param {{ gap: number, bend: number, kind: string, isPlain?: boolean }} manner
 */
export function drawArrow(from, to, { gap, bend, kind, isPlain }) {
  const control = bent(from, to, bend);
  const [start, end] = [toward(from, control, gap), toward(to, control, gap)];
  const [backX, backY] = toward(end, toward(to, control, gap + 9), 7);
  const [acrossX, acrossY] = [(end[1] - backY) * 0.5, (backX - end[0]) * 0.5];
  const head = `M${end}L${backX + acrossX},${backY + acrossY}L${backX - acrossX},${backY - acrossY}z`;
  return sketch("g", { class: kind }, [
    sketch("path", { class: "shaft", d: `M${start}Q${control} ${isPlain ? end : [backX, backY]}` }),
    !isPlain && sketch("path", { class: "head", d: head }),
  ]);
}

/**
 * The point `bend` to the left of the middle between two.
 * @param {Point} from
 * @param {Point} to
 * @param {number} bend
 * @returns {Point}
 */
export function bent([x, y], [toX, toY], bend) {
  const length = Math.hypot(toX - x, toY - y) || 1;
  return [(x + toX) / 2 + ((toY - y) / length) * bend, (y + toY) / 2 - ((toX - x) / length) * bend];
}

/**
 * @param {Point} from
 * @param {Point} to
 * @param {number} distance
 * @returns {Point}
 */
function toward([x, y], [toX, toY], distance) {
  const share = distance / (Math.hypot(toX - x, toY - y) || 1);
  return [x + (toX - x) * share, y + (toY - y) * share];
}

/**
 * Arrows to the one cell that a step wrote, from the cells that it read.
 * @param {Panel} panel
 * @param {(row: number, column: number) => Point | null} centreOf Null for a cell that is out of sight.
 * @param {(from: Point, to: Point) => Sketch} draw
 */
export function drawSources(panel, centreOf, draw) {
  const centres = (/** @type {string} */ wanted) =>
    panel.marks.flatMap(([kind, row, column]) => {
      const centre = kind === wanted && column !== null && centreOf(row, column);
      return centre ? [centre] : [];
    });
  const [to, ...others] = centres("written");
  if (!to || others.length > 0) return [];
  const sources = centres("read").filter((from) => String(from) !== String(to));
  return sources.map((from) => draw(from, to));
}

/**
 * Where a window starts: where it did, unless that would leave `wanted` out of sight or on its rim.
 * @param {number} start
 * @param {number | null | undefined} wanted
 * @param {number} shown
 * @param {number} total
 */
export function windowStart(start, wanted, shown, total) {
  const rim = shown > 4 ? 1 : 0;
  const isInSight = wanted == null || (wanted >= start + rim && wanted < start + shown - rim);
  return Math.max(0, Math.min(isInSight ? start : wanted - Math.floor(shown / 2), total - shown));
}
