// A picked variable, cell or call in full, with the way to the step that wrote it and to its next change.

/** @import { Place } from "#model/types.mjs" */
/** @import { Player } from "#control/player.mjs" */
/** @import { Transport } from "#control/transport.mjs" */
/** @import { Sheet } from "#view/data/sheet.mjs" */
import { stepsThatWrite, valueOfPlace } from "#model/places.mjs";
import { grouped, say } from "#model/wording.mjs";
import { byId, html, onPress, setUsable } from "#view/dom.mjs";
import { isForPlayer } from "#control/transport.mjs";

/**
 * @param {Player} player
 * @param {Transport} transport
 * @param {Sheet} sheet
 */
export function connectInspector(player, transport, sheet) {
  /** @type {number[]} */
  let writes = [];
  const earlier = () => writes.findLast((step) => step < player.step);
  const later = () => (player.mode === "watch" ? writes.find((step) => step > player.step) : undefined);

  function update() {
    const place = sheet.picked;
    byId("inspector").hidden = !place;
    if (!place) return;
    const value = valueOfPlace(sheet.view, place);
    const isFresh = writes.includes(Number(player.step));
    byId("inspected").replaceChildren(
      html("code", {}, html("b", {}, place.name), value !== null && ` = ${value}`),
      html("span", {}, value === null ? say("page-not-in-view") : isFresh && say("page-written-now")),
    );
    offer("last-change", earlier());
    offer("next-change", later());
  }

  /**
   * @param {string} id
   * @param {number | undefined} step
   */
  function offer(id, step) {
    const line = step && player.run.at(BigInt(step)).event.line;
    byId(`${id}-where`).textContent = step
      ? say("page-change-at", { step: grouped(step), line: line ?? 0 })
      : say("page-no-change");
    setUsable(byId(id), step !== undefined && player.mode === "watch");
  }

  /** @param {Place | null} place */
  function pick(place) {
    const isAgain = place?.key === sheet.picked?.key && place?.index === sheet.picked?.index;
    sheet.picked = isAgain ? null : place;
    writes = sheet.picked ? stepsThatWrite(player.data.program?.writes ?? {}, sheet.picked) : [];
    sheet.draw(false);
    update();
  }

  const goTo = (/** @type {number | undefined} */ step) => step && transport.jump(BigInt(step));
  sheet.onPick = pick;
  onPress(byId("last-change"), () => goTo(earlier()));
  onPress(byId("next-change"), () => goTo(later()));
  onPress(byId("close-inspector"), () => pick(null));
  addEventListener("keydown", (event) => {
    if (!sheet.picked || !isForPlayer(event)) return;
    if (event.key === "Escape") pick(null);
    if (event.code === "BracketLeft" && player.mode === "watch") goTo(earlier());
    if (event.code === "BracketRight") goTo(later());
  });
  player.addEventListener("step", update);
}
