// Shows a stage in an element, and draws it again when the element's width changes.

/** @import { Spot, Stage } from "#model/types.mjs" */
import { BoardPicture } from "#view/board-picture.mjs";
import { PegsPicture } from "#view/pegs-picture.mjs";

/**
 * @typedef {object} Frame
 * @property {number} width
 * @property {number} height
 * @property {number} duration How long a movement takes; 0 for none.
 * @property {boolean} isStill Whether it is a picture in the text.
 * @property {Spot | null} lookAt The cell that was picked on the map.
 */

export class StageView {
  board = new BoardPicture();
  /** @type {(place: number[]) => void} Told of a click on a peg or a cell. */
  onPick = () => {};
  #pegs = new PegsPicture();
  /** @type {Stage} */
  #stage = { kind: "empty" };
  #width = 0;
  #host;
  #heightOf;

  /**
   * @param {HTMLElement} host
   * @param {(stage: Stage, width: number) => number} heightOf
   */
  constructor(host, heightOf) {
    this.#host = host;
    this.#heightOf = heightOf;
    const redraw = () => host.clientWidth !== this.#width && this.#draw(0, null);
    new ResizeObserver(() => requestAnimationFrame(redraw)).observe(host);
    host.addEventListener("click", (event) => this.#click(event));
  }

  /**
   * @param {Stage} stage
   * @param {number} [duration]
   */
  show(stage, duration = 0) {
    this.#stage = stage;
    this.#draw(matchMedia("(prefers-reduced-motion: reduce)").matches ? 0 : duration, null);
  }

  /**
   * @param {number} duration
   * @param {Spot | null} lookAt
   */
  #draw(duration, lookAt) {
    const stage = this.#stage;
    const width = (this.#width = this.#host.clientWidth);
    if (width === 0 || (stage.kind !== "pegs" && stage.kind !== "grid")) return;
    const frame = {
      width,
      height: this.#heightOf(stage, width),
      duration,
      lookAt,
      isStill: this.#host.closest("figure") !== null,
    };
    this.#host.replaceChildren(
      ...(stage.kind === "pegs" ? this.#pegs.draw(stage, frame) : this.board.draw(stage, frame)),
    );
  }

  /** @param {MouseEvent} event */
  #click({ target, clientX, clientY }) {
    if (!(target instanceof SVGElement)) return;
    if (target.dataset.place) return this.onPick(target.dataset.place.split(",").map(Number));
    const map = target.closest(".map");
    if (!map) return;
    const { top, left, width } = map.getBoundingClientRect();
    const cells = Number(map.getAttribute("data-size")) / width;
    this.#draw(0, [Math.floor((clientY - top) * cells), Math.floor((clientX - left) * cells)]);
  }
}
