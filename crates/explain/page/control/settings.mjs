// Changing N and the method.

/** @import { Player } from "#control/player.mjs" */
import { say } from "#model/wording.mjs";
import { byId, html, inputById, onPress, setUsable, tell } from "#view/dom.mjs";
import { connectBoardEditor } from "#control/board-editor.mjs";
import { connectLessonText } from "#control/lesson-text.mjs";

const MAX_EDITED_DISKS = 64;

/**
 * @param {string} text
 * @returns {number | string} The number of disks, or a sentence on what is wrong with it.
 */
export function readDisks(text) {
  const disks = Number(text.normalize("NFKC"));
  return Number.isInteger(disks) && disks >= 1 && disks <= MAX_EDITED_DISKS
    ? disks
    : say("page-disks-range", { limit: MAX_EDITED_DISKS });
}

/** @param {Player} player */
export function connectSettings(player) {
  const { methods, board } = player.data;
  if (methods.length === 0) return;
  byId("settings").hidden = false;
  byId(board ? "edit-board" : "disks-setting").hidden = false;
  const choice = inputById("method");
  choice.append(...methods.map((method) => html("option", { value: method }, say(`method-${method}`))));
  let isByKeys = false;
  choice.addEventListener("keydown", () => (isByKeys = true));
  choice.addEventListener("pointerdown", () => (isByKeys = false));
  choice.addEventListener("change", () => {
    // After a choice with the mouse, Space should play and not open the list again.
    if (!isByKeys) choice.blur();
    player.solve(player.input, choice.value);
  });
  player.addEventListener("run", () => (choice.value = player.replay.method ?? ""));
  onPress(byId("restore"), () => player.solve(player.original, player.replay.method));
  if (board) connectBoardEditor(player, board);
  else connectDisks(player);
  connectLessonText(player);
}

/** @param {Player} player */
function connectDisks(player) {
  const field = inputById("disks");
  const use = (/** @type {string | number} */ text) => {
    const disks = readDisks(String(text));
    if (typeof disks === "number") player.solve(disks, player.replay.method);
    else tell(byId("settings-reply"), disks, "bad");
  };
  field.addEventListener("change", () => use(field.value));
  field.addEventListener("input", () => tell(byId("settings-reply"), ""));
  field.addEventListener("keydown", ({ key }) => {
    if (key !== "Enter") return;
    const isValid = typeof readDisks(field.value) === "number";
    use(field.value);
    // The arrow keys then step through the new run.
    if (isValid) byId("sentence").focus({ preventScroll: true });
  });
  onPress(byId("fewer-disks"), () => use(Number(player.input) - 1));
  onPress(byId("more-disks"), () => use(Number(player.input) + 1));
  const showDisks = () => {
    field.value = String(player.input);
    if (byId("settings-reply").hasChildNodes()) tell(byId("settings-reply"), "");
  };
  // Going on with the run gives up a number that was refused.
  player.addEventListener("step", () => document.activeElement !== field && showDisks());
  player.addEventListener("run", () => {
    showDisks();
    setUsable(byId("fewer-disks"), player.input !== 1);
    setUsable(byId("more-disks"), player.input !== MAX_EDITED_DISKS);
  });
}
