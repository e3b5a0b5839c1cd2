// The call tree, or for a method with no calls the list of its steps.

/** @import { Scene } from "#model/types.mjs" */
/** @import { Run } from "#model/run.mjs" */
import { outlineAround } from "#model/outline.mjs";
import { say } from "#model/wording.mjs";
import { classes, html, prose } from "#view/dom.mjs";
import { panelBody } from "#view/panels.mjs";

/**
 * @param {Scene} scene
 * @param {Run} run
 * @param {boolean} hidesFuture
 * @param {boolean} isDrawn Whether the data's sheet draws the recursion, or there is none to show.
 */
export function showTree({ step, stage }, run, hidesFuture, isDrawn) {
  const withoutCalls = stage.kind === "pegs" ? "label-turns" : "title-run";
  const body = panelBody(
    "tree",
    !isDrawn && (run.hasCalls ? say("label-tree") : stage.kind !== "grid" && say(withoutCalls)),
  );
  if (!body) return;
  const rows = outlineAround(run, step).filter((row) => !hidesFuture || row.first <= step);
  const items = rows.map(({ kind, depth, first, last, text, note, isFolded }) => {
    const isNow = kind !== "gap" && (step === first || step === last);
    const state = classes({
      folded: isFolded,
      now: isNow,
      open: first < step && step < last,
      done: last <= step,
      ahead: first > step,
    });
    const attributes = {
      class: `${kind} ${state}`,
      style: `--depth:${depth}`,
      "data-step": String(first),
      "aria-current": isNow && "step",
    };
    return html("li", attributes, ...prose(text), note && html("span", { class: "note" }, ...prose(note)));
  });
  body.replaceChildren(html("ol", { class: "tree" }, ...items));
}
