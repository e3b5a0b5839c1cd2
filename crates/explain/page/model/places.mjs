// The places in a program's data that can be picked, and the steps that stored into them.

/** @import { Panel, Place, Program, View } from "#model/types.mjs" */

/** Their items move along, so it is the container that has a history, and not a position in it. */
const SHIFTING = ["queue", "stack", "heap", "set"];

/**
 * The parts of a cell as the film has it.
 * @param {string} cell
 */
export function readCell(cell) {
  const [text, whole = text] = cell.slice(1).split("\n");
  return { text, whole, isFaint: cell[0] === "f", isVisited: cell[0] === "v" };
}

/**
 * @param {Panel} panel
 * @returns {Place}
 */
export function placeOfPanel({ names, object, key }) {
  return { name: names[0], key: object === null ? key : `o${object}`, index: null };
}

/**
 * @param {Panel} panel
 * @param {number} row
 * @param {number | null} column
 * @returns {Place}
 */
export function placeOfCell(panel, row, column) {
  const whole = placeOfPanel(panel);
  if (SHIFTING.includes(panel.shape) || panel.object === null) return whole;
  if (panel.shape === "array") {
    const index = panel.first + (column ?? 0);
    return { name: `${whole.name}[${index}]`, key: whole.key, index };
  }
  const { label, object } = panel.rows[row];
  const name = `${whole.name}[${label}]`;
  if (panel.shape === "map") return { name, key: whole.key, index: 2 * row + 1 };
  if (object === null) return { name, key: whole.key, index: row };
  return { name: column === null ? name : `${name}[${column}]`, key: `o${object}`, index: column };
}

/**
 * The rows and columns at which a panel draws an item. A shared row has it more than once.
 * @param {Panel} panel
 * @param {Omit<Place, "name">} place
 * @returns {[row: number, column: number | null][]}
 */
export function cellsOfPlace(panel, { key, index }) {
  if (key === placeOfPanel(panel).key) {
    if (index === null) return [];
    if (panel.shape === "map") return [[index >> 1, 0]];
    return panel.rows[0]?.label === "" ? [[0, index - panel.first]] : [[index, null]];
  }
  return panel.rows.flatMap((row, place) => (`o${row.object}` === key ? [[place, index]] : []));
}

/**
 * What a place holds in full, or null if it is not in view.
 * @param {View} view
 * @param {Place} place
 */
export function valueOfPlace(view, place) {
  const variable = view.variables.find(({ key }) => key === place.key);
  if (variable) return variable.whole ?? variable.value;
  const listed = (/** @type {string[]} */ cells) => cells.map((cell) => readCell(cell).whole).join(", ");
  for (const panel of view.inView.map((index) => view.panels[index])) {
    if (place.index === null && placeOfPanel(panel).key === place.key) {
      const rows = panel.rows.map(({ label, cells }) => (label && `${label}: `) + listed(cells));
      const isCut = panel.rows.length < panel.size[0] || panel.rows[0]?.cells.length < panel.size[1];
      const ends = [panel.first > 0 ? "… " : "", isCut && panel.shape !== "graph" ? " …" : ""];
      return `[${ends[0]}${rows.join("; ")}${ends[1]}]`;
    }
    for (const [row, column] of cellsOfPlace(panel, place)) {
      const cells = panel.rows[row]?.cells;
      if (cells && column === null) return `[${listed(cells)}]`;
      if (column !== null && cells?.[column]) return readCell(cells[column]).whole;
    }
  }
  return null;
}

/**
 * The steps that store into a place, in order.
 * @param {Program["writes"]} writes
 * @param {Place} place
 */
export function stepsThatWrite(writes, { key, index }) {
  const numbers = writes[key] ?? [];
  const steps = [];
  for (let at = 0, step = 0; at < numbers.length; at += 3) {
    const [gap, first, count] = [numbers[at], numbers[at + 1], numbers[at + 2]];
    step += gap;
    if (index === null || (first <= index && index < first + count)) steps.push(step);
  }
  return steps;
}
