// Where the nodes of a graph and of a call tree go.

/** @typedef {[x: number, y: number]} Point */

const ROUNDS = 150;

/**
 * Places nodes so that their distances on the page are like those along the edges (stress majorisation),
 * lying on their long side within the unit square.
 * @param {number} count
 * @param {number[][]} edges
 * @returns {Point[]}
 */
export function layOutGraph(count, edges) {
  const distances = hops(count, edges);
  const nodes = [...distances.keys()];
  /** @type {Point[]} A spiral, since nodes that start in symmetry can end on top of each other. */
  const points = nodes.map((node) => [
    Math.sqrt(node) * Math.cos(2.4 * node),
    Math.sqrt(node) * Math.sin(2.4 * node),
  ]);
  for (let round = 0; round < ROUNDS && count > 1; round++) {
    for (const node of nodes) {
      let [sumX, sumY, weights] = [0, 0, 0];
      for (const other of nodes.filter((other) => other !== node)) {
        const [dx, dy] = [points[node][0] - points[other][0], points[node][1] - points[other][1]];
        const [wanted, length] = [distances[node][other], Math.hypot(dx, dy) || 1];
        sumX += (points[other][0] + (wanted * dx) / length) / wanted ** 2;
        sumY += (points[other][1] + (wanted * dy) / length) / wanted ** 2;
        weights += 1 / wanted ** 2;
      }
      points[node] = [sumX / weights, sumY / weights];
    }
  }
  return normalised(points);
}

/**
 * The fewest edges between each two nodes. Separate parts count as a little further than any.
 * @param {number} count
 * @param {number[][]} edges
 */
function hops(count, edges) {
  const nodes = [...Array(count).keys()];
  const table = nodes.map((from) => nodes.map((to) => (from === to ? 0 : Infinity)));
  for (const [from, to] of edges) if (from !== to) table[from][to] = table[to][from] = 1;
  for (const via of nodes)
    for (const row of table) for (const to of nodes) row[to] = Math.min(row[to], row[via] + table[via][to]);
  const apart = Math.max(1, ...table.flat().filter(Number.isFinite)) * 0.6 + 1;
  return table.map((row) => row.map((distance) => (Number.isFinite(distance) ? distance : apart)));
}

/**
 * Turned onto their long side, with the first at the left, and stretched to fill the unit square.
 * @param {Point[]} points
 * @returns {Point[]}
 */
function normalised(points) {
  const mean = (/** @type {(point: Point) => number} */ of) =>
    points.reduce((sum, point) => sum + of(point), 0) / points.length;
  const [midX, midY] = [mean(([x]) => x), mean(([, y]) => y)];
  const angle =
    Math.atan2(
      2 * mean(([x, y]) => (x - midX) * (y - midY)),
      mean(([x, y]) => (x - midX) ** 2 - (y - midY) ** 2),
    ) / 2;
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const [xs, ys] = [points.map(([x, y]) => x * cos + y * sin), points.map(([x, y]) => y * cos - x * sin)].map(
    (values) => {
      const [low, high] = [Math.min(...values), Math.max(...values)];
      const shares = values.map((value) => 0.5 + (value - (low + high) / 2) / Math.max(high - low, 0.8));
      return shares[0] > 0.5 ? shares.map((share) => 1 - share) : shares;
    },
  );
  return xs.map((x, index) => [x, ys[index]]);
}

/**
 * The middle of each node of a forest, with subtrees as close as their outlines allow.
 * @param {number[]} parents Of each node, or −1. A parent comes before its children.
 * @param {number[]} widths
 * @returns {number[]} From 0 at the left edge.
 */
export function layOutTree(parents, widths) {
  const offsets = parents.map(() => 0);

  /**
   * Places the children of a node around 0, and gives the left and right edge of each level below it.
   * @param {number} parent
   * @returns {Point[]}
   */
  function below(parent) {
    const children = [...parents.keys()].filter((node) => parents[node] === parent);
    /** @type {Point[]} */
    const levels = [];
    for (const child of children) {
      const own = [[-widths[child] / 2, widths[child] / 2], ...below(child)];
      const shift = Math.max(0, ...own.map(([left], level) => (levels[level] ? levels[level][1] - left : 0)));
      own.forEach(
        ([left, right], level) => (levels[level] = [levels[level]?.[0] ?? left + shift, right + shift]),
      );
      offsets[child] = shift;
    }
    const middle = offsets[children.at(-1) ?? 0] / 2;
    for (const child of children) offsets[child] -= middle;
    return levels.map(([left, right]) => [left - middle, right - middle]);
  }

  const margin = -Math.min(...below(-1).map(([left]) => left));
  parents.forEach((parent, node) => (offsets[node] += parent < 0 ? margin : offsets[parent]));
  return offsets;
}
