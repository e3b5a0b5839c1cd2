// Opens a written lesson's folded section for a link that points into it, and remembers what is open.

/** @import { Data } from "#model/types.mjs" */
import { keep } from "#control/history.mjs";

/** @param {Data} data */
export function connectFolds(data) {
  const solution = document.querySelector(".holds-run");
  const openLinked = () => {
    // The address may name the step at which the run opens, which must not give the solution away.
    const step = new URLSearchParams(location.hash.slice(1)).get("step") ?? data.step ?? data.opening;
    const linked =
      document.getElementById(location.hash.slice(1)) ?? (step === data.opening ? null : solution);
    if (linked instanceof HTMLDetailsElement) linked.open = true;
  };
  openLinked();
  const folds = [...document.querySelectorAll("details")];
  keep(
    "folds",
    () => folds.map((fold) => fold.open),
    (wereOpen) => folds.forEach((fold, index) => (fold.open = wereOpen[index] ?? false)),
  );
  addEventListener("hashchange", openLinked);
  for (const link of document.querySelectorAll("nav a")) {
    link.addEventListener("click", () => {
      const linked = document.querySelector(link.getAttribute("href") ?? "");
      if (linked instanceof HTMLDetailsElement) linked.open = true;
    });
  }
}
