// Rows under each other: a grid, a table or a graph's lists. A large one is a window beside a map of it.

/** @import { Panel, PanelRow, Slot } from "#model/types.mjs" */
/** @import { Figure, Marks, Point, Scale } from "#view/data/cells.mjs" */
import { say } from "#model/wording.mjs";
import {
  CHARACTER,
  LABEL_SIZE,
  cellWidth,
  drawArrow,
  drawCell,
  drawSources,
  fitted,
  windowStart,
} from "#view/data/cells.mjs";
import { clamp } from "#view/dom.mjs";
import { sketch } from "#view/sketch.mjs";

const MOST_CELLS = 400;
const HEAD_HEIGHT = 15;
const SHARED_WIDTH = 62;

/**
 * @param {Slot} slot
 * @param {Scale} scale
 * @returns {Figure}
 */
export function tableFigure(slot, { unit, side, room }) {
  const isLists = slot.shape === "graph";
  const [allRows, allColumns] = [Math.max(slot.rows, 1), Math.max(slot.columns, 1)];
  const width = cellWidth(unit, Math.min(slot.widest, allColumns < 6 ? 12 : 5));
  const left = Math.ceil(Math.min(slot.widestLabel, 8) * LABEL_SIZE * CHARACTER) + (isLists ? 18 : 7);
  const [head, right] = [isLists ? 0 : HEAD_HEIGHT, slot.hasSharedRows ? SHARED_WIDTH : 0];
  const rows = Math.min(allRows, side);
  const fitting = (/** @type {number} */ free) =>
    clamp(
      Math.floor((free - left - right) / width),
      1,
      Math.min(allColumns, rows < allRows ? side : Math.floor(MOST_CELLS / rows)),
    );
  const isPartial = rows < allRows || fitting(room) < allColumns;
  const mapSide = isPartial ? clamp(rows * unit * 0.5, 56, 100) : 0;
  const columns = fitting(room - mapSide - (isPartial ? 8 : 0));
  const end = left + columns * width + right;
  let [top, first] = [0, 0];

  /**
   * @param {Panel} panel
   * @param {Marks} marks
   */
  function draw(panel, marks) {
    top = windowStart(top, marks.focus?.[0], rows, panel.rows.length);
    first = windowStart(first, marks.focus?.[1], columns, allColumns);
    const [, currentRow, currentColumn] = panel.marks.find(([kind]) => kind === "current") ?? [];
    const drawRow = (/** @type {PanelRow} */ row, /** @type {number} */ offset) => {
      const [index, y] = [top + offset, head + offset * unit];
      const ofRow = marks.at(index, null).replace(/ (current|waiting)/g, "");
      const cells = row.cells.slice(first, first + columns).map((cell, place) => {
        const box = { x: left + place * width, y, width, height: unit };
        return drawCell(cell, box, marks.at(index, first + place) + ofRow, `${index},${first + place}`);
      });
      const label = isLists ? `${row.label} →` : row.label;
      const shared = row.sameAs === null ? "" : say("page-same-row", { row: row.sameAs });
      return sketch("g", {}, [
        fitted(
          label,
          [left / 2 - 1, y + unit / 2],
          left - 2,
          LABEL_SIZE,
          index === currentRow ? "label here" : "label",
        ),
        right > 0 && sketch("text", { class: "nothing shared", x: end - right + 4, y: y + unit / 2 }, shared),
        ...cells,
      ]);
    };
    const widest = Math.max(0, ...panel.rows.map((row) => row.cells.length));
    const heads = Array.from({ length: isLists ? 0 : Math.min(columns, widest - first) }, (_, place) => {
      const kind = first + place === currentColumn ? "label here" : "label";
      return fitted(String(first + place), [left + (place + 0.5) * width, 7], width - 3, LABEL_SIZE, kind);
    });
    /** @returns {Point | null} */
    const centreOf = (/** @type {number} */ row, /** @type {number} */ column) =>
      row < top || row >= top + rows || column < first || column >= first + columns
        ? null
        : [left + (column - first + 0.5) * width, head + (row - top + 0.5) * unit];
    const arrow = (/** @type {Point} */ from, /** @type {Point} */ to) => {
      const [across, down] = [Math.abs(to[0] - from[0]), Math.abs(to[1] - from[1])];
      // It ends just inside the cells' edges, clear of their text, and arches over any cells in its row.
      const inset = unit < 27 ? 3.5 : unit / 5;
      const gap =
        Math.hypot(across, down) * Math.min((width / 2 - inset) / across, (unit / 2 - inset) / down);
      const bend = down === 0 && across > 1.5 * width ? Math.sign(to[0] - from[0]) * unit : 0;
      return drawArrow(from, to, { gap, bend, kind: "source" });
    };
    return [
      sketch("g", {}, heads),
      sketch("g", {}, panel.rows.slice(top, top + rows).map(drawRow)),
      sketch("g", {}, drawSources(panel, centreOf, arrow)),
      ...(isPartial ? [drawMap(panel)] : []),
    ];
  }

  /** @param {Panel} panel */
  function drawMap(panel) {
    const height = clamp((mapSide * allRows) / allColumns, 24, Math.max(rows * unit, 24));
    const box = { x: end + 8, y: head, width: mapSide, height };
    const strokes = panel.rows.map(mapRow);
    const view = { viewBox: `0 0 ${allColumns} ${allRows}`, preserveAspectRatio: "none" };
    return sketch("svg", { class: "overview", ...box, ...view }, [
      sketch("rect", {
        class: "ground",
        width: allColumns,
        height: allRows,
        "data-map": `${allRows},${allColumns}`,
      }),
      sketch("path", { class: "filled", d: strokes.map(({ filled }) => filled).join("") }),
      sketch("path", { class: "reached", d: strokes.map(({ reached }) => reached).join("") }),
      sketch("rect", { class: "window", x: first, y: top, width: columns, height: rows }),
    ]);
  }

  /** @type {Figure["lookAt"]} */
  const lookAt = (row, column) => {
    [top, first] = [Math.max(row - (rows >> 1), 0), Math.max(column - (columns >> 1), 0)];
  };
  return {
    width: end + (isPartial ? mapSide + 9 : 0),
    height: head + rows * unit + 1,
    isPartial,
    draw,
    lookAt,
  };
}

/** @type {WeakMap<PanelRow, Record<string, string>>} A row that has not changed is the same object. */
const mapRows = new WeakMap();

/**
 * The strokes of a row of the map: over its visited cells, and over its others that hold something.
 * @param {PanelRow} row
 * @param {number} index
 */
function mapRow(row, index) {
  const known = mapRows.get(row);
  if (known) return known;
  /** @type {Record<string, string>} */
  const strokes = { filled: "", reached: "", blank: "" };
  let [start, kind] = [0, "blank"];
  for (let column = 0; column <= row.cells.length; column++) {
    const next = shadeOf(row.cells[column] ?? "f");
    if (next === kind) continue;
    strokes[kind] += `M${start},${index + 0.5}H${column}`;
    [start, kind] = [column, next];
  }
  mapRows.set(row, strokes);
  return strokes;
}

/** @param {string} cell */
function shadeOf(cell) {
  if (cell[0] === "v") return "reached";
  return cell[0] === "f" || cell === "p0" || cell === "pF" || cell === "p." ? "blank" : "filled";
}
