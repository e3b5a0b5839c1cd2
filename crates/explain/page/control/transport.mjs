// Play, pause, step, speed, the scrubber and "finish this call", by button and by key.

/** @import { Player } from "#control/player.mjs" */
import { grouped, say } from "#model/wording.mjs";
import { byId, clamp, inputById, onPress, setUsable } from "#view/dom.mjs";
import { revealStep, uncoverStep } from "#control/dock.mjs";
import { MOVE_MILLISECONDS } from "#control/player.mjs";

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8, 16, 64];
const STEP_MILLISECONDS = 1400;
/** A longer run is scrubbed in this many even strides. */
const SCRUBBER_NOTCHES = 1_000_000n;

export class Transport {
  #speed = SPEEDS.indexOf(1);
  /** The pending step while playing, or 0. */
  #timer = 0;
  #scrubber = inputById("scrubber");
  #player;

  /** @param {Player} player */
  constructor(player) {
    this.#player = player;
    /** @type {[id: string, keys: string[], act: () => void][]} */
    const commands = [
      ["first", ["Home"], () => this.jump(0n)],
      ["back", ["ArrowLeft"], () => this.jump(player.step - 1n)],
      ["play", [" "], () => (this.#timer ? this.pause() : this.#play())],
      ["next", ["ArrowRight"], () => this.jump(player.step + 1n)],
      ["last", ["End"], () => this.jump(player.run.steps)],
      ["finish", ["KeyF"], () => this.jump(player.run.endOfCall(player.step) ?? player.step)],
      ["slower", ["-", "_", "−"], () => this.#changeSpeed(-1)],
      ["faster", ["+", "="], () => this.#changeSpeed(1)],
    ];
    for (const [id, , act] of commands) onPress(byId(id), act);
    addEventListener("keydown", (event) => {
      // Letters go by their place on the keyboard, so that they work while typing Hangul.
      const command = commands.find(([, keys]) => keys.includes(event.key) || keys.includes(event.code));
      if (!command || player.mode !== "watch" || !isForPlayer(event)) return;
      event.preventDefault();
      command[2]();
    });
    this.#scrubber.addEventListener("input", () => {
      this.jump((BigInt(this.#scrubber.value) * player.run.steps) / this.#notches);
    });
    byId("player").addEventListener("click", ({ target }) => {
      const step = target instanceof Element && target.closest("[data-step]")?.getAttribute("data-step");
      if (step && player.mode === "watch") this.jump(BigInt(step));
    });
    player.addEventListener("step", () => this.#update());
    player.addEventListener("mode", () => this.pause());
    this.#changeSpeed(0);
  }

  /** @param {bigint} step */
  jump(step) {
    this.pause();
    this.#player.go(step);
    if (this.#player.data.start.kind === "data") uncoverStep();
  }

  get #notches() {
    const { steps } = this.#player.run;
    return steps > SCRUBBER_NOTCHES ? SCRUBBER_NOTCHES : steps || 1n;
  }

  #play() {
    const player = this.#player;
    if (player.step === player.run.steps) player.go(player.opening);
    const advance = () => {
      const interval = STEP_MILLISECONDS / SPEEDS[this.#speed];
      this.#timer = setTimeout(advance, interval);
      player.go(player.step + 1n, interval < 80 ? 0 : Math.min(interval * 0.8, MOVE_MILLISECONDS * 1.25));
      const isWrong = player.scene.event?.kind === "diverge" || Number(player.step) === player.data.blamed;
      if (isWrong || player.step === player.run.steps) this.pause();
      if (!this.#timer && !byId("wrong-line").hidden) revealStep();
    };
    this.#showPlaying(true);
    if (player.data.start.kind === "data") uncoverStep();
    advance();
  }

  pause() {
    // Rewriting the button on every step would lay the page out twice.
    if (!this.#timer) return;
    clearTimeout(this.#timer);
    this.#timer = 0;
    this.#showPlaying(false);
  }

  /** @param {boolean} isPlaying */
  #showPlaying(isPlaying) {
    byId("play").classList.toggle("playing", isPlaying);
    byId("play-label").textContent = say(isPlaying ? "page-pause" : "page-play");
    // A screen reader cannot keep up with playback, and would go on talking long after it.
    byId("sentence").setAttribute("aria-live", isPlaying ? "off" : "polite");
  }

  /** @param {number} change */
  #changeSpeed(change) {
    this.#speed = clamp(this.#speed + change, 0, SPEEDS.length - 1);
    byId("speed").textContent = `${SPEEDS[this.#speed]}×`;
    setUsable(byId("slower"), this.#speed > 0);
    setUsable(byId("faster"), this.#speed < SPEEDS.length - 1);
  }

  #update() {
    const { step, run } = this.#player;
    const steps = say("label-step", { step: grouped(step), steps: grouped(run.steps) });
    const number = grouped(step > 0n ? run.at(step).moves : 0);
    byId("at-step").textContent = steps;
    byId("at-step").classList.toggle("long", run.moves > SCRUBBER_NOTCHES ** 2n);
    byId("at-move").textContent =
      run.moves > 0n ? say("label-move", { number, moves: grouped(run.moves) }) : "";
    const notch = (step * this.#notches) / (run.steps || 1n);
    this.#scrubber.max = String(this.#notches);
    this.#scrubber.value = String(notch);
    this.#scrubber.setAttribute("aria-valuetext", steps);
    this.#scrubber.style.setProperty("--done", `${(100 * Number(notch)) / Number(this.#notches)}%`);
    for (const id of ["first", "back"]) setUsable(byId(id), step > 0n);
    for (const id of ["next", "last"]) setUsable(byId(id), step < run.steps);
    byId("finish").hidden = !run.hasCalls;
    setUsable(byId("finish"), run.endOfCall(step) !== null);
  }
}

/** @type {EventTarget | null} The element that has the focus, if it got it from the keyboard. */
let tabbedInto = null;
addEventListener("focusin", ({ target }) => {
  tabbedInto = target instanceof Element && target.matches(":focus-visible") ? target : null;
});

/**
 * Keys keep their usual meaning in a field, in a box that was tabbed into to scroll it, and while
 * the learner reads above or below the player.
 * @param {KeyboardEvent} event
 */
export function isForPlayer({ target, key, ctrlKey, metaKey, altKey }) {
  if (ctrlKey || metaKey || altKey || !(target instanceof Element)) return false;
  if (target.matches("input:not([type=range], [type=checkbox]), textarea")) return false;
  // A list is worked with ↑ and ↓, which leaves ← and → and the games' digits free.
  if (target.matches("select") && !/^(ArrowLeft|ArrowRight|\d)$/.test(key)) return false;
  if (target === tabbedInto && target.matches(".body, .scrolls") && target.scrollWidth > target.clientWidth)
    return false;
  if (key === " " && target.matches("button, summary, [type=checkbox]")) return false;
  const { top, bottom } = byId("player").getBoundingClientRect();
  return bottom > innerHeight / 4 && top < (innerHeight * 3) / 4;
}
