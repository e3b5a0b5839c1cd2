// The one place that knows the current run, step and mode. Everything else listens to it.

/** @import { Data, Stage } from "#model/types.mjs" */
/** @import { Input } from "#model/load.mjs" */
import { recordedReplay, solvedReplay } from "#model/load.mjs";
import { say } from "#model/wording.mjs";
import { Sheet } from "#view/data/sheet.mjs";
import { byId, clamp, html, tell } from "#view/dom.mjs";
import { scrollPanels, showPanels } from "#view/panels.mjs";
import { StageView } from "#view/stage-view.mjs";
import { showTree } from "#view/tree-view.mjs";

/** @typedef {"watch" | "predict" | "try"} Mode */

/** How long a disk or a jump takes when the learner steps by hand. */
export const MOVE_MILLISECONDS = 600;

/** Sends `run` when the input or method changes, `mode` when the mode does, and `step` after each. */
export class Player extends EventTarget {
  /** @type {Mode} */
  mode = "watch";
  step = 0n;
  stageView = new StageView(byId("stage"), stageHeight);
  /** Whether the learner has yet to leave the step at which the run opens. */
  #isFresh = true;
  #recorded;

  /** @param {Data} data */
  constructor(data) {
    super();
    this.data = data;
    this.replay = this.#recorded = recordedReplay(data);
    /** @type {Input} */
    this.original = data.board ?? (data.start.kind === "pegs" ? data.start.disks : 0);
    this.input = this.original;
    byId("player").classList.toggle("traced", !data.method);
    this.scene = this.replay.seek(0n);
    this.opening = BigInt(data.opening);
    const { kind } = data.start;
    byId("player").classList.toggle("bare", kind === "empty");
    byId("player").classList.toggle("lines", kind === "data");
    byId("stage").hidden = kind === "empty" || kind === "data";
    this.sheet = this.#placeSheet();
  }

  /** A program's data is the whole picture of a run of lines, and a panel beside a board. */
  #placeSheet() {
    const { film, program, start } = this.data;
    if (!film || !viewOf(this.scene.stage)) return null;
    byId("sheet").hidden = false;
    if (start.kind === "data") byId("calls").after(byId("printed"));
    else byId("code").after(html("div", { id: "recorded", class: "card panel" }, byId("sheet")));
    return new Sheet(film.plan, start.kind === "data" ? (program?.recursion ?? []) : [], this.run);
  }

  get run() {
    return this.replay.run;
  }

  get hasOriginalInput() {
    return JSON.stringify(this.input) === JSON.stringify(this.original);
  }

  /**
   * @param {Input} input
   * @param {string | null} method
   */
  solve(input, method) {
    this.input = input;
    const isRecorded = !method || (this.hasOriginalInput && method === this.data.method);
    this.replay = isRecorded ? this.#recorded : solvedReplay(input, method, this.data);
    this.step = this.opening;
    this.dispatchEvent(new Event("run"));
    this.setMode(this.mode);
  }

  /** @param {Mode} mode */
  setMode(mode) {
    this.mode = mode;
    byId("player").dataset.mode = mode;
    this.go(this.step);
    this.dispatchEvent(new Event("mode"));
  }

  /**
   * @param {bigint} step One before the start or past the end gives the nearest.
   * @param {number} [duration] How long a movement takes, if it is a single step away.
   */
  go(step, duration = MOVE_MILLISECONDS) {
    const before = this.step;
    this.step = step < 0n ? 0n : step > this.run.steps ? this.run.steps : step;
    const scene = (this.scene = this.replay.seek(this.step));
    if (before === this.opening && this.step !== before) this.#isFresh = false;
    const isNeighbour = this.step - before === 1n || before - this.step === 1n;
    this.stageView.show(scene.stage, isNeighbour ? duration : 0);
    const hidesFuture = this.mode === "predict";
    const view = viewOf(scene.stage);
    if (view) this.sheet?.show(view, this.step, hidesFuture);
    const isBlamed = Number(this.step) === this.data.blamed;
    const tone = isBlamed ? "bad" : scene.tone;
    tell(byId("sentence"), this.#welcome() ?? scene.sentence, tone);
    showPanels({ ...scene, tone }, this.replay, this.stageView.board.window);
    // A sheet draws a small recursion itself, and a few calls that do not nest are no tree.
    const isPlain = !!this.sheet?.recursion.length || this.run.deepest < 4;
    showTree(scene, this.run, hidesFuture, scene.stage.kind === "data" && isPlain);
    this.dispatchEvent(new Event("step"));
    scrollPanels();
    this.sheet?.scroll();
  }

  /** The rule and the first thing to do, for someone who has read nothing yet. */
  #welcome() {
    if (this.mode !== "watch") return null;
    if (this.step > 0n)
      return this.#isFresh && this.step === this.opening
        ? `${say("page-input-read")} ${say("page-begin")}`
        : null;
    const { method, start } = this.replay;
    return method ? `${say(`page-begin-${start.kind}`)} ${say("page-begin")}` : say("page-begin");
  }
}

/** @param {Stage} stage */
function viewOf(stage) {
  return stage.kind === "grid" ? stage.data : stage.kind === "data" ? stage : null;
}

/**
 * @param {Stage} stage
 * @param {number} width
 */
function stageHeight(stage, width) {
  const isNarrow = width < 480;
  if (stage.kind !== "pegs") return isNarrow ? 240 : 310;
  return isNarrow ? clamp(120 + 22 * stage.disks, 190, 260) : clamp(150 + 30 * stage.disks, 240, 340);
}
