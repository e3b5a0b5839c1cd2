// The lesson's pictures, drawn as the player's is.

/** @import { Board, Stage } from "#model/types.mjs" */
import { unpackStage } from "#model/film.mjs";
import { all, clamp } from "#view/dom.mjs";
import { StageView } from "#view/stage-view.mjs";

/** @param {HTMLElement} host */
export function figureView(host) {
  const heightOf = (/** @type {Stage} */ stage) =>
    stage.kind === "pegs" ? clamp(125 + 16 * stage.disks, 175, 250) : 270;
  return new StageView(host, heightOf);
}

/** @param {Board | null} board */
export function drawFigures(board) {
  for (const host of all("[data-stage]")) {
    figureView(host).show(unpackStage(JSON.parse(host.dataset.stage ?? ""), board));
  }
}
