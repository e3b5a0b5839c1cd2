// An adjacency list as nodes and edges, with the lists themselves beside it where there is room.

/** @import { Panel, PanelRow, Slot } from "#model/types.mjs" */
/** @import { Figure, Marks, Point, Scale } from "#view/data/cells.mjs" */
import { layOutGraph } from "#model/layouts.mjs";
import { readCell } from "#model/places.mjs";
import { bent, cellWidth, drawArrow, drawCell } from "#view/data/cells.mjs";
import { tableFigure } from "#view/data/table.mjs";
import { clamp } from "#view/dom.mjs";
import { sketch } from "#view/sketch.mjs";

const MOST_NODES = 24;
const MOST_EDGES = 90;

/**
 * A graph too large to read is left as its lists.
 * @param {Slot} slot
 * @param {Scale} scale
 * @returns {Figure}
 */
export function graphFigure(slot, scale) {
  // Where nodes are numbered from 1, list 0 is no node.
  const labels = slot.nodes.filter((label) => label !== "0" || slot.edges.flat().includes(label));
  if (
    slot.rows > MOST_NODES + 1 ||
    labels.length > MOST_NODES ||
    slot.edges.length > MOST_EDGES ||
    slot.edges.length === 0
  )
    return tableFigure(slot, scale);
  const unit = clamp(scale.unit, 24, 34);
  const node = cellWidth(unit, Math.min(slot.widestLabel, 6));
  const spread = Math.sqrt(labels.length) * scale.unit;
  const [width, height] = [Math.min(scale.room, node + spread * 3.6), unit + spread * 1.9];
  const lists = tableFigure(slot, {
    ...scale,
    unit: clamp(scale.unit * 0.7, 19, 26),
    room: scale.room - width - 20,
  });
  const hasLists = !lists.isPartial && lists.height < height * 1.4 && width + 20 + lists.width <= scale.room;
  const points = layOutGraph(
    labels.length,
    slot.edges.map((ends) => ends.map((label) => labels.indexOf(label))),
  );
  /** @type {Map<string, Point>} */
  const centres = new Map(
    points.map(([x, y], index) => [
      labels[index],
      [node / 2 + x * (width - node), unit / 2 + y * (height - unit)],
    ]),
  );

  /**
   * An edge that is listed from both ends alike is one line. Any other is an arrow.
   * @param {Panel} panel
   * @param {Marks} marks
   */
  function drawEdges({ rows }, marks) {
    const edgesOf = (/** @type {PanelRow} */ row, /** @type {number} */ from) =>
      row.links.flatMap((to, column) =>
        to === null
          ? []
          : [
              {
                from,
                to,
                weight: weightOf(row.cells[column], rows[to].label),
                kinds: marks.at(from, column),
              },
            ],
      );
    const edges = rows.flatMap(edgesOf);
    return edges.flatMap(({ from, to, weight, kinds }, index) => {
      const [start, end] = [centres.get(rows[from].label), centres.get(rows[to].label)];
      const between = edges.filter(
        (other) =>
          Math.min(other.from, other.to) === Math.min(from, to) &&
          Math.max(other.from, other.to) === Math.max(from, to),
      );
      const twin = between.find((other) => other.from === to && other.weight === weight);
      if (!start || !end || (twin && from > to)) return [];
      const isOut = [from, twin?.from ?? from].some((row) => marks.at(row, null).includes("current"));
      const kind = `link${kinds}${twin?.kinds ?? ""}${isOut ? " out" : ""}`;
      if (from === to)
        return [
          sketch("g", { class: kind }, [
            sketch("circle", {
              class: "shaft",
              cx: start[0] + node / 2,
              cy: start[1] - unit / 3,
              r: unit / 4,
            }),
          ]),
        ];
      const earlier = between.filter((other) => other.from === from && edges.indexOf(other) < index).length;
      const bend = (earlier + Number(!twin && between.some((other) => other.from === to)) / 2) * unit;
      const [x, y] = bent(start, end, bend / 2);
      return [
        drawArrow(start, end, { gap: (node + unit) / 4, bend, kind, isPlain: !!twin }),
        sketch("text", { class: "weight", x, y }, weight),
      ];
    });
  }

  return {
    width: hasLists ? width + 20 + lists.width : width,
    height: hasLists ? Math.max(height, lists.height) : height,
    draw(panel, marks) {
      const nodes = panel.rows.map(({ label, isVisited }, row) => {
        const [x, y] = centres.get(label) ?? [];
        if (x === undefined || y === undefined) return null;
        const box = { x: x - node / 2, y: y - unit / 2, width: node, height: unit };
        return drawCell(
          (isVisited ? "v" : "p") + label,
          box,
          ` node${marks.at(row, null)}`,
          `${row}`,
          unit / 2,
        );
      });
      return [
        sketch("g", {}, drawEdges(panel, marks)),
        sketch("g", {}, nodes),
        sketch("g", { transform: `translate(${width + 20})` }, hasLists ? lists.draw(panel, marks) : []),
      ];
    },
  };
}

/**
 * What an edge such as `(3, 10)` holds besides the node that it leads to.
 * @param {string} cell
 * @param {string} target
 */
function weightOf(cell, target) {
  const parts = readCell(cell)
    .text.split(",")
    .map((part) => part.replace(/^.*=|[\s()[\]{}'"]/g, ""));
  const place = parts.indexOf(target);
  return parts.length < 2 ? "" : parts.filter((_, index) => index !== place).join(",");
}
