// Starts the page.

/** @import { Data } from "#model/types.mjs" */
/** @import { Mode } from "#control/player.mjs" */
import { connectAddress } from "#control/address.mjs";
import { connectChooser } from "#control/chooser.mjs";
import { connectDock, revealStep } from "#control/dock.mjs";
import { connectFolds } from "#control/folds.mjs";
import { keep } from "#control/history.mjs";
import { connectInspector } from "#control/inspector.mjs";
import { connectLeaps } from "#control/leaps.mjs";
import { Player } from "#control/player.mjs";
import { Practice, newGame } from "#control/practice.mjs";
import { Quiz } from "#control/quiz.mjs";
import { connectSettings } from "#control/settings.mjs";
import { Transport } from "#control/transport.mjs";
import { openData } from "#model/packed.mjs";
import { useWording } from "#model/wording.mjs";
import { all, byId, onPress } from "#view/dom.mjs";
import { drawFigures } from "#view/figures.mjs";
import { hangLongLines } from "#view/listing.mjs";

/** @param {Player} player */
function connectModes(player) {
  // A learner's moves and jumps are only watched: they may be wrong, and are not ones to learn.
  if (!player.data.method && !player.data.program?.questions.length) return;
  byId("modes").hidden = false;
  byId("mode-try").hidden = !newGame(player);
  const buttons = all("#modes button");
  for (const button of buttons) {
    onPress(button, () => {
      if (button.dataset.mode !== player.mode) player.setMode(/** @type {Mode} */ (button.dataset.mode));
      // The question or the buttons must fit on the screen with the picture.
      revealStep();
    });
  }
  player.addEventListener("mode", () => {
    for (const button of buttons)
      button.setAttribute("aria-pressed", String(button.dataset.mode === player.mode));
  });
  keep(
    "mode",
    () => player.mode,
    (mode) => player.setMode(mode),
  );
  new Quiz(player);
  new Practice(player);
}

/** @param {Data} data */
function startPage(data) {
  useWording(data.wording);
  connectFolds(data);
  byId("player").hidden = false;
  const player = new Player(data);
  // Before a changed input can take the answer's picture off the page.
  drawFigures(data.board);
  connectDock(player);
  connectSettings(player);
  const transport = new Transport(player);
  if (player.sheet) {
    connectChooser(player.sheet);
    connectInspector(player, transport, player.sheet);
  }
  if (data.start.kind === "data") {
    hangLongLines();
    connectLeaps(player, transport);
  }
  connectModes(player);
  connectAddress(player, transport);
}

startPage(await openData(JSON.parse(byId("data").textContent ?? "")));
