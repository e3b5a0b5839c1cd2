// A board and its jumps. A large one is a window of readable cells beside a map of the whole.

/** @import { Grid, Jump, Spot } from "#model/types.mjs" */
/** @import { Point } from "#view/arrow.mjs" */
/** @import { Frame } from "#view/stage-view.mjs" */
import { indexOf, isDeadEnd, isGoal, isSameSpot, numberOn, spotOf } from "#model/board.mjs";
import { routeTo } from "#model/grid.mjs";
import { cellName, grouped, say, shortNumber } from "#model/wording.mjs";
import { arrow, travel } from "#view/arrow.mjs";
import { describeGrid, legend } from "#view/board-legend.mjs";
import { boardMap } from "#view/board-map.mjs";
import { clamp, classes, html, svg } from "#view/dom.mjs";

/** Room for the row and column numbers, and opposite them for jumps that leave the board. */
const GUTTER = 24;
const VERGE = 30;
const SMALLEST_CELL = 29;
const SMALLEST_COUNTING_CELL = 46;
const LARGEST_CELL = 78;
const MAP_WIDTH = 190;
/** What a digit of a count takes at its smallest, with its share of the margin. */
const DIGIT_WIDTH = 7;

/** @typedef {{ top: number, left: number, side: number }} Window */

export class BoardPicture {
  /** @type {Window} */
  window = { top: 0, left: 0, side: 1 };
  /** @type {Spot | null} */
  #stood = null;
  #cell = SMALLEST_CELL;

  /**
   * @param {Grid} grid
   * @param {Frame} frame
   */
  draw(grid, { width, height, duration, lookAt, isStill }) {
    const { size } = grid.board;
    const smallest = grid.ways ? SMALLEST_COUNTING_CELL : SMALLEST_CELL;
    const fits = (/** @type {number} */ room) => Math.floor((room - GUTTER - VERGE) / smallest);
    const isWhole = size <= Math.min(fits(width), grid.ways ? 9 : 12);
    const hasMapBeside = !isWhole && width >= 520;
    const room = hasMapBeside ? width - MAP_WIDTH - 12 : width;
    const side = isWhole ? size : Math.min(fits(room), grid.ways ? 7 : 10);
    const cell = Math.floor(clamp((Math.min(room, height) - GUTTER - VERGE) / side, smallest, LARGEST_CELL));
    this.#cell = cell;
    this.#placeWindow(grid, side, lookAt);

    const extent = GUTTER + side * cell + VERGE;
    const picture = svg("svg", {
      class: "board",
      width: extent,
      height: extent,
      role: "img",
      "aria-label": describeGrid(grid),
    });
    const cells = cellsIn(this.window);
    const waiting = new Set(grid.waiting.map((spot) => indexOf(grid.board, spot)));
    const route = new Set(grid.route.map((spot) => indexOf(grid.board, spot)));
    picture.append(
      ...this.#rulers(grid.current),
      ...cells.map((spot) => this.#tile(grid, spot, waiting, route)),
      ...this.#trail(grid),
      ...this.#jelly(grid, duration),
      ...(grid.jump ? this.#jump(grid, grid.jump, duration) : []),
      ...cells.map((spot) => this.#writing(grid, spot)),
    );
    this.#stood = grid.current;
    const map = !isWhole && boardMap(grid, this.window, hasMapBeside ? MAP_WIDTH : Math.min(width, 220));
    return [html("div", { class: "boards" }, picture, map), legend(grid, isStill)];
  }

  /**
   * The window stays still for as long as it holds the action.
   * @param {Grid} grid
   * @param {number} side
   * @param {Spot | null} lookAt
   */
  #placeWindow({ board, current, jump, seen }, side, lookAt) {
    // Before a search there is the start to see, and after it the furthest that it got.
    if (!current) lookAt ??= spotOf(board, Math.max(seen.lastIndexOf(1), 0));
    const [top, left] = [this.window.top, this.window.left].map((first, axis) => {
      const here = current?.[axis];
      const there = Math.min(jump?.to[axis] ?? here ?? 0, board.size - 1);
      const hasLeft = here !== undefined && (here < first || Math.max(here + 1, there) >= first + side);
      const lead = clamp(side - 1 - (there - (here ?? 0)), 0, 1);
      return clamp(lookAt ? lookAt[axis] - (side >> 1) : hasLeft ? here - lead : first, 0, board.size - side);
    });
    this.window = { top, left, side };
  }

  /**
   * The centre of a cell. One outside the window is drawn at its edge.
   * @param {Spot} spot
   * @returns {Point}
   */
  #centre([row, col]) {
    const { top, left, side } = this.window;
    const along = (/** @type {number} */ cells) =>
      clamp(GUTTER + (cells + 0.5) * this.#cell, 10, GUTTER + side * this.#cell + VERGE - 12);
    return [along(col - left), along(row - top)];
  }

  /** @param {Spot} spot */
  #shows([row, col]) {
    const { top, left, side } = this.window;
    return row >= top && col >= left && row < top + side && col < left + side;
  }

  /** @param {Spot | null} current */
  #rulers(current) {
    const { top, left, side } = this.window;
    return Array.from({ length: side }, (_, offset) => {
      const [row, col] = [top + offset, left + offset];
      const [x, y] = this.#centre([row, col]);
      return svg(
        "g",
        {},
        svg("text", { class: classes({ caption: true, here: current?.[1] === col }), x, y: 11 }, String(col)),
        svg("text", { class: classes({ caption: true, here: current?.[0] === row }), x: 11, y }, String(row)),
      );
    });
  }

  /**
   * @param {Grid} grid
   * @param {Spot} spot
   * @param {Set<number>} waiting
   * @param {Set<number>} route
   */
  #tile({ board, seen, ways }, spot, waiting, route) {
    const [x, y] = this.#centre(spot);
    const index = indexOf(board, spot);
    const side = this.#cell - (this.#cell > 40 ? 6 : 3);
    const kind = classes({
      tile: true,
      goal: isGoal(board, spot),
      seen: seen[index],
      dead: seen[index] && isDeadEnd(board, spot),
      route: route.has(index),
      waiting: waiting.has(index),
    });
    const tile = svg("rect", {
      class: kind,
      "data-place": spot.join(),
      x: x - side / 2,
      y: y - side / 2,
      width: side,
      height: side,
      rx: side / 6,
    });
    // The cell itself may have room only for a rounded count.
    if (ways?.[index]) {
      const count = say("page-routes-to", { cell: cellName(spot), routes: grouped(ways[index]) });
      tile.append(svg("title", {}, count));
    }
    return tile;
  }

  /**
   * A cell's number, and beneath it its routes or its name.
   * @param {Grid} grid
   * @param {Spot} spot
   */
  #writing({ board, current, ways, seen }, spot) {
    const [x, y] = this.#centre(spot);
    const cell = this.#cell;
    const { lang } = document.documentElement;
    const number = shortNumber(numberOn(board, spot), 5, lang);
    const index = indexOf(board, spot);
    const routes = ways?.[index] ? shortNumber(ways[index], Math.floor(cell / DIGIT_WIDTH), lang) : "";
    const note = routes || (isGoal(board, spot) && cell >= 44 ? say("label-goal") : "");
    const size = Math.min(cell * (ways ? 0.3 : 0.42), 24, (cell * 1.4) / columnsOf(number));
    const fitting = routes ? Math.min(cell * 0.26, (cell * 1.2) / columnsOf(routes)) : cell * 0.2;
    const noteSize = clamp(fitting, routes ? 8.5 : 10, 16);
    const corner = cell * 0.33;
    return svg(
      "g",
      { class: classes({ writing: true, current: isSameSpot(current, spot) }) },
      svg("text", { x, y: y - (ways ? cell * 0.17 : note ? cell * 0.12 : 0), "font-size": size }, number),
      note && svg("text", { class: "note", x, y: y + cell * 0.2, "font-size": noteSize }, note),
      seen[index] === 1 && isDeadEnd(board, spot) && cross([x + corner, y - corner], Math.max(2, cell / 20)),
    );
  }

  /**
   * The jumps that led to the current cell, or to the goal.
   * @param {Grid} grid
   */
  #trail(grid) {
    if (grid.ways) return [];
    const isWon = grid.route.length > 0 && (!grid.current || isGoal(grid.board, grid.current));
    const cells = isWon ? grid.route : grid.current ? routeTo(grid, grid.current) : [];
    const jumps = cells.slice(1).map((to, index) => [cells[index], to]);
    return jumps
      .filter((ends) => ends.some((end) => this.#shows(end)))
      .map(([from, to]) => this.#hop(from, to, isWon ? "won" : "past", 0));
  }

  /**
   * The marker on the current cell. It hops in from the cell whose jump led here.
   * @param {Grid} grid
   * @param {number} duration
   */
  #jelly(grid, duration) {
    const { current } = grid;
    if (!current || (indexOf(grid.board, current) >= 0 && !this.#shows(current))) return [];
    const [x, y] = this.#centre(current);
    if (!this.#shows(current)) return [cross([x, y], 6)];
    const side = this.#cell * (this.#cell > 40 && !grid.ways ? 0.66 : 0.8);
    const jelly = svg("rect", {
      class: "jelly",
      x: x - side / 2,
      y: y - side / 2,
      width: side,
      height: side,
      rx: side / 2.8,
    });
    if (duration > 0 && this.#stood && !isSameSpot(this.#stood, current)) {
      const goesBack = isSameSpot(routeTo(grid, this.#stood).at(-2), current);
      const [fromX, fromY] = this.#centre((!goesBack && routeTo(grid, current).at(-2)) || this.#stood);
      const [dx, dy, rise] = [fromX - x, fromY - y, this.#cell * 0.4];
      travel(
        jelly,
        [
          [dx, dy],
          [dx / 2 - (dx ? 0 : rise), dy / 2 - (dx ? rise : 0)],
        ],
        duration * 0.7,
      );
    }
    return [jelly];
  }

  /**
   * @param {Grid} grid
   * @param {Jump} jump
   * @param {number} duration
   */
  #jump({ board, ways }, { from, to, rejected }, duration) {
    if (isSameSpot(from, to) || !this.#shows(from)) return [];
    const isOutside = indexOf(board, to) < 0;
    const hop = this.#hop(from, to, isOutside ? "bad" : rejected && !ways ? "skipped" : "taken", duration);
    return isOutside ? [hop, cross(this.#centre(to), 5)] : [hop];
  }

  /**
   * An arrow that bows aside, so that it does not strike out the numbers it flies over.
   * @param {Spot} from
   * @param {Spot} to
   * @param {string} kind
   * @param {number} duration
   */
  #hop(from, to, kind, duration) {
    const [[x1, y1], [x2, y2]] = [this.#centre(from), this.#centre(to)];
    const length = Math.hypot(x2 - x1, y2 - y1) || 1;
    const [ux, uy] = [(x2 - x1) / length, (y2 - y1) / length];
    const cell = this.#cell;
    const bow = length > 1.5 * cell ? cell * 0.62 : cell * 0.14;
    const [lead, tail] = [cell * 0.3, this.#shows(to) ? cell * 0.3 : 10];
    const aside = (/** @type {number} */ along, /** @type {number} */ out) =>
      /** @type {Point} */ ([x1 + ux * along - Math.abs(uy) * out, y1 + uy * along - Math.abs(ux) * out]);
    return arrow(
      aside(lead, bow / 4),
      aside((lead + length - tail) / 2, bow),
      aside(length - tail, bow / 4),
      kind,
      duration,
    );
  }
}

/**
 * @param {Window} window
 * @returns {Spot[]}
 */
export function cellsIn({ top, left, side }) {
  return Array.from({ length: side * side }, (_, index) => [
    top + Math.floor(index / side),
    left + (index % side),
  ]);
}

/**
 * @param {Point} centre
 * @param {number} arm
 */
function cross([x, y], arm) {
  return svg("path", {
    class: "cross",
    d: `M${x - arm} ${y - arm}L${x + arm} ${y + arm}M${x + arm} ${y - arm}L${x - arm} ${y + arm}`,
  });
}

/**
 * A Hangul letter is nearly two digits wide.
 * @param {string} text
 */
function columnsOf(text) {
  return text.length + 0.7 * (text.match(/[가-힣]/g)?.length ?? 0);
}
