// Which variables are drawn: at first those that matter, and then those that the learner ticks.

/** @import { Slot } from "#model/types.mjs" */
/** @import { Sheet } from "#view/data/sheet.mjs" */
import { say } from "#model/wording.mjs";
import { TREE } from "#view/data/sheet.mjs";
import { byId, html } from "#view/dom.mjs";
import { keep } from "#control/history.mjs";

/** @param {Sheet} sheet */
export function connectChooser(sheet) {
  const { scalars, panels } = sheet.plan;
  const hasTree = sheet.recursion.length > 0;
  const slots = [...panels, ...scalars];
  const names = new Set([...(hasTree ? [TREE] : []), ...slots.map(({ name }) => name)]);
  const boxes = [...names].map((name) => html("input", { type: "checkbox", value: name }));
  const labelled = (/** @type {HTMLInputElement} */ box) =>
    html("label", {}, box, box.value === TREE ? say("label-tree") : html("code", {}, box.value));
  const [chooser, list] = [byId("chooser"), byId("chooser-list")];
  list.append(...boxes.map(labelled));
  chooser.hidden = boxes.length === 0;

  const choose = (/** @type {string[]} */ chosen) => {
    for (const box of boxes) box.checked = chosen.includes(box.value);
    sheet.choose(new Set(chosen));
  };
  const atFirst = slots.filter((/** @type {Slot} */ slot) => slot.isChosen).map(({ name }) => name);
  choose(hasTree ? [TREE, ...atFirst] : atFirst);
  list.addEventListener("input", () => choose(boxes.filter((box) => box.checked).map((box) => box.value)));
  keep("variables", () => [...sheet.shown], choose);

  addEventListener("click", ({ target }) => {
    if (target instanceof Node && !chooser.contains(target)) chooser.removeAttribute("open");
  });
  chooser.addEventListener("keydown", ({ key }) => key === "Escape" && chooser.removeAttribute("open"));
}
