// Editing the board, cell by cell or as pasted text. Each valid edit starts the search afresh.
// Any other stays as it was typed, while the player keeps the last good board.

/** @import { Board } from "#model/types.mjs" */
/** @import { Player } from "#control/player.mjs" */
import {
  MAX_EDITED_SIZE,
  isGoal,
  numberOn,
  readBoard,
  readTypedBoard,
  spotOf,
  writeBoard,
} from "#model/board.mjs";
import { cellName, say } from "#model/wording.mjs";
import { byId, html, inputById, onPress, setUsable, tell } from "#view/dom.mjs";
import { reveal } from "#control/dock.mjs";
import { keep } from "#control/history.mjs";

/** A wider board is edited as text only. */
const MAX_FIELDS_A_ROW = 8;

/**
 * @param {Player} player
 * @param {Board} original
 */
export function connectBoardEditor(player, original) {
  const [fields, text, toggle] = [byId("board-fields"), inputById("board-text"), byId("edit-board")];
  const current = () => (typeof player.input === "number" ? original : player.input);
  const reply = byId("board-reply");
  /** The board that the editor was last filled from, as text. */
  let shown = "";
  const show = () => {
    const board = current();
    shown = writeBoard(board);
    tell(reply, "");
    byId("board-size").textContent = `${board.size} × ${board.size}`;
    setUsable(byId("smaller-board"), board.size > 2);
    setUsable(byId("larger-board"), board.size < MAX_EDITED_SIZE);
    if (document.activeElement !== text) text.value = shown;
    if (!fields.contains(document.activeElement)) showFields(fields, board);
  };
  const use = (/** @type {Board | string} */ board) => {
    if (typeof board === "string") {
      tell(reply, `${board} ${say("page-board-kept")}`, "bad");
      return reveal(reply);
    }
    if (writeBoard(board) === shown) show();
    else player.solve(board, player.replay.method);
  };
  const setOpen = (/** @type {boolean} */ isOpen) => {
    byId("editor").hidden = !isOpen;
    toggle.setAttribute("aria-expanded", String(isOpen));
  };
  /** @param {number} size @param {(row: number, col: number) => number} numberAt */
  const fill = (size, numberAt) => {
    const cells = Array.from({ length: size * size }, (_, index) =>
      numberAt(Math.floor(index / size), index % size),
    );
    use({ ...original, size, cells: [...cells.slice(0, -1), 0] });
  };
  const resize = (/** @type {number} */ change) => {
    const { size, cells } = current();
    const isKept = (/** @type {number} */ row, /** @type {number} */ col) =>
      row < size && col < size && !isGoal(current(), [row, col]);
    fill(size + change, (row, col) => (isKept(row, col) ? cells[row * size + col] : 1));
  };

  onPress(toggle, () => {
    setOpen(Boolean(byId("editor").hidden));
    if (!byId("editor").hidden) reveal(byId("editor"));
  });
  onPress(byId("smaller-board"), () => resize(-1));
  onPress(byId("larger-board"), () => resize(1));
  onPress(byId("random-board"), () => {
    const longest = Math.min(Math.ceil(current().size / 2) + 1, 6);
    fill(current().size, () => 1 + Math.floor(Math.random() * longest));
  });
  text.addEventListener("input", (event) => {
    const { inputType = "", data } = /** @type {InputEvent} */ (event);
    const isPasted = inputType.startsWith("insertFrom") || (data?.length ?? 0) > 1;
    use(readTypedBoard(text.value, original.goalIsMinusOne, isPasted));
  });
  fields.addEventListener("input", () => {
    // An empty field, or one with two numbers, must be refused as itself and not shift the rest.
    const words = [...fields.querySelectorAll("input")].map(({ value }) =>
      value.trim().replace(/^$|[\s,;[\]]/g, "?"),
    );
    use(readBoard(words.join(" "), original.goalIsMinusOne));
  });
  player.addEventListener("run", () => writeBoard(current()) !== shown && show());
  keep(
    "editor",
    () => ({ isOpen: !byId("editor").hidden, text: text.value }),
    (saved) => {
      setOpen(saved.isOpen);
      text.value = saved.text;
      const board = readTypedBoard(saved.text, original.goalIsMinusOne, true);
      if (typeof board === "string") use(board);
    },
  );
}

/**
 * @param {HTMLElement} host
 * @param {Board} board
 */
function showFields(host, board) {
  host.hidden = board.size > MAX_FIELDS_A_ROW;
  host.style.setProperty("--size", String(board.size));
  const field = (/** @type {number} */ index) => {
    const cell = spotOf(board, index);
    const label = say("page-cell-field", { cell: cellName(cell) });
    return html("input", {
      value: numberOn(board, cell),
      inputmode: "numeric",
      readonly: isGoal(board, cell),
      "aria-label": label,
    });
  };
  host.replaceChildren(...(host.hidden ? [] : [...board.cells.keys()].map(field)));
}
