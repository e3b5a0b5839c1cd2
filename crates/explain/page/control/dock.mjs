// The panel that stays at the foot of the screen, and what keeps it from hiding anything.

/** @import { Player } from "#control/player.mjs" */
import { byId } from "#view/dom.mjs";

/** Where the panels lie below the picture. The style sheets have the same width. */
const ONE_COLUMN = "not (min-width: 58rem)";
const CLEARANCE = 14;

/**
 * In one column the sentence rides in the dock, so it is in view beside whichever panel is.
 * @param {Player} player
 */
export function connectDock(player) {
  const isOneColumn = matchMedia(ONE_COLUMN);
  const placeSentence = () => {
    const narration = byId("narration");
    const next = byId(isOneColumn.matches && player.mode !== "try" ? "transport" : "practice");
    if (narration.nextElementSibling !== next) next.before(narration);
  };
  isOneColumn.addEventListener("change", placeSentence);
  player.addEventListener("mode", placeSentence);
  // With this the style sheets keep a field or a panel that takes the focus clear of the dock.
  const measure = () => byId("player").style.setProperty("--dock-room", `${dockRoom()}px`);
  new ResizeObserver(measure).observe(byId("dock"));
}

/** How much of the screen's foot the dock can cover. */
function dockRoom() {
  const dock = byId("dock");
  return CLEARANCE + (getComputedStyle(dock).position === "sticky" ? dock.offsetHeight : 0);
}

/**
 * Scrolls the page no further than it takes to show an element above the dock. Of one that does
 * not fit there, it shows the top.
 * @param {Element | null} element
 */
export function reveal(element) {
  if (!element) return;
  const { top, bottom } = element.getBoundingClientRect();
  const floor = innerHeight - dockRoom();
  scrollBy(0, Math.min(Math.max(bottom - floor, 0), top - CLEARANCE / 2));
}

/** Shows the step: its picture and sentence, and if the program goes wrong there, its line. */
export function revealStep() {
  if (byId("player").matches(".lines")) {
    reveal(byId("sheet"));
    return reveal(byId("code"));
  }
  reveal(document.querySelector(".theatre:has(#stage:not([hidden]), #narration)"));
  if (!byId("wrong-line").hidden) reveal(document.querySelector("#code [aria-current]"));
}

/** After the dock has grown, uncovers the picture, unless the learner has scrolled on to the panels. */
export function uncoverStep() {
  const picture = byId(byId("stage").hidden ? "code" : "stage");
  if (picture.getBoundingClientRect().top >= 0) revealStep();
}

/**
 * Makes a change, and keeps an element at the same place on the screen, under the learner's finger.
 * @param {HTMLElement} element
 * @param {() => void} change
 */
export function holdStill(element, change) {
  const before = element.getBoundingClientRect().top;
  change();
  uncoverStep();
  scrollBy(0, element.getBoundingClientRect().top - before);
}
