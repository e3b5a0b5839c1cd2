// "Try it yourself": the learner makes the moves, by pointer or by the keys 1, 2 and 3.

/** @import { Game, Reply } from "#model/games.mjs" */
/** @import { Player } from "#control/player.mjs" */
import { BoardGame, TowerGame } from "#model/games.mjs";
import { pegOf } from "#model/pegs.mjs";
import { say } from "#model/wording.mjs";
import { byId, html, onPress, setUsable, tell } from "#view/dom.mjs";
import { keep } from "#control/history.mjs";
import { MOVE_MILLISECONDS } from "#control/player.mjs";
import { isForPlayer } from "#control/transport.mjs";

/** @typedef {number[] | number | "answer" | "undo"} Turn A place picked, or a button by its index or name. */

/**
 * @param {Game} game
 * @param {Turn} turn
 */
function take(game, turn) {
  if (typeof turn === "string") return game[turn]();
  return typeof turn === "number" ? game.actions()[turn].act() : game.pick(turn);
}

/**
 * The game on the player's input. On more than three pegs no best move is known, so there is none.
 * @param {Player} player
 * @returns {Game | null}
 */
export function newGame({ replay, run }) {
  const { start } = replay;
  if (start.kind === "grid") return new BoardGame(start.board);
  if (start.kind !== "pegs" || start.stacks.length !== 3 || run.moves === 0n) return null;
  const end = replay.seek(run.steps).stage;
  return end.kind === "pegs" ? new TowerGame(start, pegOf(end, 1)) : null;
}

export class Practice {
  /** @type {Game | null} */
  #game = null;
  /** @type {Turn[]} */
  #turns = [];
  #hasHinted = false;
  #player;

  /** @param {Player} player */
  constructor(player) {
    this.#player = player;
    player.addEventListener("mode", () => this.#start());
    player.stageView.onPick = (place) => this.#play(place);
    onPress(byId("try-restart"), () => this.#start());
    onPress(byId("try-undo"), () => this.#play("undo"));
    onPress(byId("try-hint"), () => {
      if (this.#hasHinted) return this.#play("answer");
      this.#hasHinted = true;
      tell(byId("sentence"), this.#game?.hint()[0] ?? "", "hint");
      byId("try-hint").textContent = say("page-show-answer");
    });
    addEventListener("keydown", (event) => {
      const index = Number(event.key) - 1;
      if (this.#game?.actions()[index] && isForPlayer(event)) this.#play(index);
    });
    keep(
      "game",
      () => this.#turns,
      (turns) => this.#start(turns),
    );
  }

  /** @param {Turn[]} turns Those that were taken before the page was left. */
  #start(turns = []) {
    const game = (this.#game = this.#player.mode === "try" ? newGame(this.#player) : null);
    this.#turns = [...turns];
    if (!game) return;
    const buttons = game.actions().map(({ label }, index) => {
      const key = html("kbd", { "aria-hidden": "true" }, String(index + 1));
      const button = html("button", { type: "button", "aria-keyshortcuts": index + 1 }, label, key);
      return onPress(button, () => this.#play(index));
    });
    byId("try-actions").replaceChildren(...buttons);
    let reply = game.task();
    for (const turn of turns) reply = take(game, turn);
    this.#show(game, reply);
  }

  /** @param {Turn} turn */
  #play(turn) {
    const game = this.#game;
    if (!game || (game.isOver() && turn !== "undo")) return;
    this.#turns.push(turn);
    this.#show(game, take(game, turn));
  }

  /**
   * @param {Game} game
   * @param {Reply} reply
   */
  #show(game, [sentence, tone]) {
    this.#hasHinted = false;
    this.#player.stageView.show(game.stage(), MOVE_MILLISECONDS);
    tell(byId("sentence"), sentence, tone);
    byId("try-hint").textContent = say("page-hint");
    for (const button of [byId("try-hint"), ...byId("try-actions").querySelectorAll("button")])
      setUsable(button, !game.isOver());
    setUsable(byId("try-undo"), game.canUndo());
  }
}
