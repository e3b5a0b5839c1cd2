// A program's data at one step: its plain variables, and a figure for each container. Each has its place
// for the whole run, from the film's plan, so nothing jumps from one step to the next.

/** @import { Panel, Place, Plan, Program, Slot, View } from "#model/types.mjs" */
/** @import { Run } from "#model/run.mjs" */
/** @import { Figure, Scale } from "#view/data/cells.mjs" */
import { placeOfCell, placeOfPanel } from "#model/places.mjs";
import { grouped, say } from "#model/wording.mjs";
import { arrange } from "#view/data/arrangement.mjs";
import { Marks } from "#view/data/cells.mjs";
import { drawLegend } from "#view/data/legend.mjs";
import { recursionFigure } from "#view/data/recursion.mjs";
import { byId, classes, scrollToShow } from "#view/dom.mjs";
import { redraw, sketch } from "#view/sketch.mjs";

/** Stands for the call tree among the names of variables, none of which has a space. */
export const TREE = "call tree";
const WIDEST_SCALAR = 16;

export class Sheet {
  /** @type {Set<string>} */
  #shown = new Set();
  /** @type {Place | null} */
  picked = null;
  /** @type {Omit<Place, "name"> | null} What a question is about. */
  asked = null;
  /** @type {(place: Place) => void} */
  onPick = () => {};
  /** @type {View} */
  view = { kind: "data", variables: [], panels: [], inView: [] };
  #step = 0n;
  #hidesFuture = false;
  /** @type {ReturnType<typeof arrange<ReturnType<typeof recursionFigure>>> | null} */
  #layout = null;
  /** @type {(Panel | undefined)[]} What each figure shows now. */
  #panels = [];
  #overflows = false;
  #host = byId("figures");
  #run;

  /**
   * @param {Plan} plan
   * @param {Program["recursion"]} recursion
   * @param {Run} run
   */
  constructor(plan, recursion, run) {
    this.plan = plan;
    this.recursion = recursion;
    this.#run = run;
    const relay = () => requestAnimationFrame(() => this.choose(this.#shown));
    new ResizeObserver(relay).observe(this.#host, { box: "border-box" });
    byId("sheet").addEventListener("click", (event) => this.#click(event));
  }

  get shown() {
    return this.#shown;
  }

  /** @param {Set<string>} names */
  choose(names) {
    [this.#shown, this.#layout] = [names, null];
    this.draw();
  }

  /**
   * @param {View} view
   * @param {bigint} step
   * @param {boolean} hidesFuture
   */
  show(view, step, hidesFuture) {
    [this.view, this.#step, this.#hidesFuture] = [view, step, hidesFuture];
    this.draw();
  }

  /** @param {boolean} follows Whether the windows move to what the step touches. */
  draw(follows = true) {
    const scalars = this.plan.scalars.filter(({ name }) => this.#shown.has(name));
    redraw(
      byId("scalars"),
      scalars.map((slot) => this.#scalar(slot)),
    );
    this.#layout ??= this.#arrange();
    if (!this.#layout) return;
    const { figures, extra, styles } = this.#layout;
    const inView = this.view.inView.map((index) => this.view.panels[index]);
    this.#panels = figures.map(({ slot }) => inView.find((panel) => fills(panel, slot)));
    const sections = figures.map(({ slot, figure }, index) =>
      this.#section(slot, figure, styles[index], index, follows),
    );
    if (extra) {
      const title = say("label-tree");
      const size = { width: extra.width, height: extra.height, role: "img", "aria-label": title };
      sections.push(
        sketch("section", { class: "recursion", style: styles.at(-1) }, [
          sketch("div", { class: "caption" }, [
            sketch("b", {}, title),
            sketch("span", {}, this.#functions()),
          ]),
          sketch("svg", size, extra.draw(this.#step, this.#hidesFuture)),
        ]),
      );
    }
    redraw(this.#host, sections);
  }

  /** Scrolls to what the step touches, where not all fits. This measures, so it comes after all the writing. */
  scroll() {
    if (!this.#overflows) return;
    // Some call is always running, so beside other figures the tree would pull the view back at every step.
    const kinds = [".asked", ".written", ".read", this.#panels.length > 0 ? ".current" : ".call.now"];
    const marked = kinds.map((kind) => this.#host.querySelector(kind));
    scrollToShow(this.#host, marked.find(Boolean));
  }

  #arrange() {
    if (this.#host.offsetWidth === 0) return null;
    const slots = this.plan.panels.filter(({ name }) => this.#shown.has(name));
    const tree = (/** @type {Scale} */ scale) =>
      this.#shown.has(TREE) ? recursionFigure(this.recursion, this.#run, scale) : null;
    redraw(byId("sheet-legend"), drawLegend(slots, !!tree({ unit: 30, side: 1, room: 1 })?.hasRepeats));
    const [room, height] = [this.#host.clientWidth - 8, this.#host.offsetHeight - 4];
    const layout = arrange(slots, tree, room, height);
    this.#overflows = layout.height > height || (layout.extra?.width ?? 0) > room + 1;
    return layout;
  }

  #functions() {
    return [...new Set(this.recursion.map(([first]) => this.#run.at(BigInt(first)).call?.name))].join(", ");
  }

  /** @param {Slot} slot */
  #scalar({ name, widest }) {
    const found = this.view.variables.find((variable) => variable.name === name);
    const state = classes({
      written: found?.isSet,
      absent: !found,
      picked: found && found.key === this.picked?.key,
      asked: found && found.key === this.asked?.key,
    });
    return sketch(
      "button",
      { type: "button", class: state, "data-name": name, "aria-disabled": !found && "true" },
      [
        sketch("span", {}, name),
        sketch("b", { style: `width:${Math.min(widest, WIDEST_SCALAR) + 0.1}ch` }, found?.value ?? "–"),
      ],
    );
  }

  /**
   * @param {Slot} slot
   * @param {Figure} figure
   * @param {string} style Where it stands.
   * @param {number} index
   * @param {boolean} follows
   */
  #section(slot, figure, style, index, follows) {
    const panel = this.#panels[index];
    const title = [slot.name, ...(panel?.names ?? []).filter((name) => name !== slot.name)].join(" = ");
    const note = panel ? noteOn(panel) : say("page-not-in-view");
    // One that has gone out of view, as with the call that made it, is left faintly as it last was.
    const last = this.view.panels.find((known) => fills(known, slot));
    const drawn = panel ?? (last && { ...last, marks: [], waiting: [] });
    const marks = drawn && new Marks(drawn, panel ? { picked: this.picked, asked: this.asked } : {}, follows);
    const hasPages = figure.isPartial && (slot.shape === "array" || slot.shape === "map");
    const pager = (/** @type {number} */ pages, /** @type {string} */ sign, /** @type {string} */ label) =>
      hasPages && sketch("button", { type: "button", "data-pages": pages, "aria-label": say(label) }, sign);
    const size = {
      width: figure.width,
      height: figure.height,
      role: "img",
      "aria-label": `${title} ${note}`,
    };
    const attributes = { class: classes({ [slot.shape]: true, absent: !panel }), style };
    return sketch("section", { ...attributes, "data-figure": index, "data-name": slot.name }, [
      sketch("div", { class: "caption" }, [
        sketch("button", { type: "button", class: "name", title }, title),
        sketch("span", {}, note),
        pager(-1, "‹", "page-earlier-items"),
        pager(1, "›", "page-later-items"),
      ]),
      sketch("svg", size, drawn && marks ? figure.draw(drawn, marks) : []),
    ]);
  }

  /** @param {MouseEvent} event */
  #click({ target, clientX, clientY }) {
    if (!(target instanceof Element)) return;
    const read = (/** @type {string} */ name) =>
      target.closest(`[data-${name}]`)?.getAttribute(`data-${name}`);
    const variable =
      target.closest("#scalars") && this.view.variables.find(({ name }) => name === read("name"));
    if (variable) return this.onPick({ name: variable.name, key: variable.key, index: null });
    const index = Number(read("figure") ?? -1);
    const [panel, figure] = [this.#panels[index], this.#layout?.figures[index]?.figure];
    if (!panel || !figure) return;
    const [row, column = null] = read("cell")?.split(",").map(Number) ?? [];
    if (row !== undefined) return this.onPick(placeOfCell(panel, row, column));
    if (target.matches(".name")) return this.onPick(placeOfPanel(panel));
    const [rows, columns] = read("map")?.split(",").map(Number) ?? [];
    const { top, left, width, height } = target.getBoundingClientRect();
    if (rows)
      figure.lookAt?.(
        Math.floor(((clientY - top) / height) * rows),
        Math.floor(((clientX - left) / width) * columns),
      );
    else if (read("pages")) figure.lookAt?.(0, Number(read("pages")));
    else return;
    this.draw(false);
  }
}

/**
 * @param {Panel} panel
 * @param {Slot} slot
 */
function fills({ names, shape }, slot) {
  return shape === slot.shape && names.includes(slot.name);
}

/**
 * What a container is and how large, or which of its cells the index variables name.
 * @param {Panel} panel
 */
function noteOn({ shape, size: [rows, columns], marks }) {
  const current = marks.find(([kind, , column, label]) => kind === "current" && label && column !== null);
  if (current) return `(${current[3]}) = (${current[1]}, ${current[2]})`;
  if (shape === "grid" || shape === "table") return `${grouped(rows)} × ${grouped(columns)}`;
  return say(`page-shape-${shape}`, { count: grouped(shape === "map" ? rows : columns) });
}
