// What stays in step beside the picture: the code, the stacks, the visited array and the output.

/** @import { Call, Grid, Replay, Scene } from "#model/types.mjs" */
/** @import { Run } from "#model/run.mjs" */
/** @import { Window } from "#view/board-picture.mjs" */
import { indexOf, isSameSpot } from "#model/board.mjs";
import { waitingJobs } from "#model/tower.mjs";
import { cellName, grouped, say } from "#model/wording.mjs";
import { cellsIn } from "#view/board-picture.mjs";
import { all, byId, classes, html, keepInView, prose } from "#view/dom.mjs";

const LISTED_ENTRIES = 40;
const EARLIER_OUTPUT_CHARACTERS = 2000;
/** Every line is laid out again on each step. */
const EARLIER_OUTPUT_LINES = 40;

/**
 * @param {Scene} scene
 * @param {Replay} replay
 * @param {Window} window The part of the board that is in view.
 */
export function showPanels(scene, replay, window) {
  const grid = scene.stage.kind === "grid" && !scene.stage.data ? scene.stage : null;
  showLine(scene, replay.method === null);
  showCalls(scene, replay);
  showWaiting(grid);
  showMarks(grid, window, replay.method);
  showOutput(scene, replay.run);
}

/**
 * Shows or hides a panel, and gives its body if it is shown.
 * @param {string} id
 * @param {string | false | null} title
 */
export function panelBody(id, title) {
  byId(id).hidden = !title;
  if (title) byId(`${id}-title`).textContent = title;
  return title ? byId(`${id}-body`) : null;
}

/**
 * @param {Scene} scene
 * @param {boolean} isTraced
 */
function showLine({ line: number, tone }, isTraced) {
  for (const line of all("#code [aria-current]")) line.removeAttribute("aria-current");
  const line = document.querySelector("#code ol:not([hidden])")?.children[number - 1];
  line?.setAttribute("aria-current", "step");
  byId("code").dataset.tone = tone;
  byId("code-line").textContent = line ? say("label-line", { line: number }) : "";
  // The code may be off the screen, so a line at which the program goes wrong is quoted by the sentence.
  const quote = byId("wrong-line");
  quote.hidden = !line || tone !== "bad" || !isTraced;
  if (!quote.hidden)
    quote.replaceChildren(
      html("b", {}, byId("code-line").textContent),
      html("code", {}, line?.textContent?.trim()),
    );
}

/**
 * A call whose arguments are cut short opens to show them in full.
 * @param {string | Call} entry
 */
function entryOf(entry) {
  const code = (/** @type {string} */ text) => prose(`\`${text}\``);
  if (typeof entry === "string") return code(entry);
  if (!entry.whole) return code(entry.label);
  return [html("details", {}, html("summary", {}, ...code(entry.label)), ...code(entry.whole))];
}

/**
 * @param {HTMLElement} body
 * @param {(string | Call)[]} entries The first few, starting at the end where they come out.
 * @param {number} total
 * @param {string} tag What that end is called.
 */
function showEntries(body, entries, total, tag) {
  const items = entries.map((entry, index) =>
    html("li", {}, ...entryOf(entry), index === 0 && tag && html("span", { class: "tag" }, tag)),
  );
  const rest =
    total === 0
      ? say("label-empty")
      : total > entries.length && say("label-more", { count: grouped(total - entries.length) });
  body.replaceChildren(
    html("ol", { class: "entries" }, ...items, rest && html("li", { class: "rest" }, rest)),
  );
}

/**
 * @param {Scene} scene
 * @param {Replay} replay
 */
function showCalls({ call, step, stage }, { run, method }) {
  // A search with its own stack or queue makes no use of the call stack.
  const isUsed =
    stage.kind === "data" ? run.deepest > 1 : stage.kind !== "grid" || stage.container === "none";
  const matters = run.hasCalls && isUsed;
  const body = panelBody("calls", matters && say(method === "stack" ? "label-stack" : "label-calls"));
  if (!body) return;
  if (method === "stack") {
    const jobs = step === 0n ? [run.at(1n).call?.label ?? ""] : waitingJobs(call, step);
    return showEntries(body, jobs.slice(0, LISTED_ENTRIES), jobs.length, say("label-top"));
  }
  const calls = [];
  for (
    let /** @type {Call | null} */ open = call;
    open && calls.length < LISTED_ENTRIES;
    open = open.caller
  ) {
    calls.push(open);
  }
  showEntries(body, calls, call?.depth ?? 0, "");
}

/** @param {Grid | null} grid */
function showWaiting(grid) {
  const body = panelBody("waiting", grid && grid.container !== "none" && say(`label-${grid.container}`));
  if (!body || !grid) return;
  const { waiting, container } = grid;
  const next =
    container === "stack" ? waiting.slice(-LISTED_ENTRIES).reverse() : waiting.slice(0, LISTED_ENTRIES);
  const tag = container === "list" ? "" : say(container === "stack" ? "label-top" : "label-front");
  showEntries(body, next.map(cellName), waiting.length, tag);
}

/**
 * @param {Grid | null} grid
 * @param {Window} window
 * @param {string | null} method
 */
function showMarks(grid, window, method) {
  const body = panelBody(
    "marks",
    grid && grid.hasMarks && !grid.ways && say(grid.isTable ? "label-reachable" : "label-visited"),
  );
  if (!body || !grid) return;
  const { top, left, side } = window;
  const words = side <= 4 ? ["false", "true"] : ["F", "T"];
  const cells = cellsIn(window).map((spot) => {
    const mark = grid.marked[indexOf(grid.board, spot)];
    return html("td", { class: classes({ set: mark, asked: isSameSpot(grid.jump?.to, spot) }) }, words[mark]);
  });
  const offsets = [...Array(side).keys()];
  const head = html(
    "tr",
    {},
    html("td", { class: "corner" }),
    ...offsets.map((col) => html("th", { scope: "col" }, String(left + col))),
  );
  const rows = offsets.map((row) =>
    html(
      "tr",
      {},
      html("th", { scope: "row" }, String(top + row)),
      ...cells.slice(row * side, (row + 1) * side),
    ),
  );
  body.replaceChildren(html("table", { class: classes({ marks: true, dense: side > 4 }) }, head, ...rows));
  if (method === "dfs" && !grid.marked[0] && top === 0 && left === 0)
    body.append(html("p", { class: "rest" }, say("page-start-unmarked")));
}

/**
 * @param {Scene} scene
 * @param {Run} run
 */
function showOutput({ step, event }, run) {
  const body = panelBody("printed", run.output !== "" && say("label-output"));
  if (!body) return;
  const index = run.locate(step);
  const end = run.entries[index]?.printed ?? 0;
  // A divergence is about the step before it.
  const fresh = run.entries[run.locate(step - (event?.kind === "diverge" ? 2n : 1n))]?.printed ?? 0;
  const recent = run.output.slice(Math.max(fresh - EARLIER_OUTPUT_CHARACTERS, 0), fresh);
  const earlier = recent.split("\n").slice(-EARLIER_OUTPUT_LINES).join("\n");
  const latest = html("mark", {}, run.output.slice(fresh, end));
  const text =
    end > 0
      ? html("pre", {}, earlier.length < fresh && "…\n", earlier, latest)
      : html("p", { class: "rest" }, say("label-empty"));
  body.replaceChildren(text);
}

/** Scrolls each panel to the step. Measuring lays the page out, so this comes after all the writing. */
export function scrollPanels() {
  const [code, tree, printed] = ["code-body", "tree-body", "printed-body"].map(byId);
  keepInView(code, code.querySelector(".asked") ?? code.querySelector("[aria-current]"));
  keepInView(
    tree,
    tree.querySelector(".now") ??
      [...tree.querySelectorAll("li:not(.ahead)")].at(-1) ??
      tree.querySelector("li"),
  );
  printed.scrollTop = (printed.querySelector("mark")?.offsetTop ?? 0) - printed.clientHeight / 2;
}
