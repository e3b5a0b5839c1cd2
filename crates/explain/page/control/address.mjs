// Links to a step: `#step=12`, or `#move=5`, after any changed `n`, `board` and `method`.

/** @import { Player } from "#control/player.mjs" */
/** @import { Transport } from "#control/transport.mjs" */
import { readBoard, writeBoard } from "#model/board.mjs";
import { grouped, say } from "#model/wording.mjs";
import { byId, inputById, onPress, tell } from "#view/dom.mjs";
import { revealStep } from "#control/dock.mjs";
import { WorkHistory } from "#control/history.mjs";
import { readDisks } from "#control/settings.mjs";

/**
 * @param {Player} player
 * @param {Transport} transport
 */
export function connectAddress(player, transport) {
  const page = JSON.stringify([
    document.title,
    player.original,
    player.data.method,
    String(player.run.steps),
  ]);
  const work = new WorkHistory(page, () => fragmentOf(player));
  const follow = (/** @type {string} */ fragment) => followAddress(player, fragment);
  player.solve(player.original, player.data.method);
  player.go(BigInt(player.data.step ?? player.opening), 0);
  work.arrive(follow);
  addEventListener("popstate", () => work.arrive(follow) && revealStep());
  // One action can make several steps, of which only the last is worth writing down.
  player.addEventListener("step", () => queueMicrotask(() => work.update()));
  for (const action of ["click", "keydown", "input"]) addEventListener(action, () => work.update());
  addEventListener("toggle", () => work.update(), { capture: true });

  // The lesson's own links are about its own input, and work even when the address is theirs already.
  addEventListener("click", (event) => {
    const link = event.target instanceof Element && event.target.closest("a[href^='#step=']");
    if (!link || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    follow(link.getAttribute("href") ?? "");
    revealStep();
    byId("sentence").focus({ preventScroll: true });
  });
  onPress(byId("copy-link"), () => {
    transport.pause();
    work.showAddress();
    copyAddress();
  });
  connectGoTo(player, transport);
}

/**
 * @param {Player} player
 * @param {Transport} transport
 */
function connectGoTo(player, transport) {
  const [form, reply] = [byId("go-to"), byId("go-reply")];
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    transport.pause();
    const isMove = inputById("go-unit").value === "move";
    const last = isMove ? player.run.moves : player.run.steps;
    const number = readCount(inputById("go-number").value);
    if (number === null || number > last)
      return tell(reply, say("page-go-range", { last: grouped(last) }), "bad");
    player.go(isMove ? player.run.stepOfMove(number) : number);
    revealStep();
    // The arrow keys then step on from there.
    byId("sentence").focus({ preventScroll: true });
  });
  // A reply is about one step or one typed number, and goes when that does.
  const clearReply = () => reply.hasChildNodes() && tell(reply, "");
  form.addEventListener("input", clearReply);
  player.addEventListener("step", clearReply);
  if (player.run.moves === 0n) byId("go-move").remove();
}

/** @param {string | null} text */
function readCount(text) {
  const digits = text?.normalize("NFKC").replace(/[\s,_]/g, "") ?? "";
  return /^\d{1,60}$/.test(digits) ? BigInt(digits) : null;
}

/**
 * Goes where a fragment points, and says whether it points into the run. What cannot be read in it
 * is left as the page has it.
 * @param {Player} player
 * @param {string} fragment
 */
function followAddress(player, fragment) {
  const fields = new URLSearchParams(fragment.slice(1));
  if (!["step", "move", "n", "board", "method"].some((name) => fields.has(name))) return false;
  const { methods, board, method } = player.data;
  const typed = board
    ? readBoard(fields.get("board") ?? "", board.goalIsMinusOne)
    : readDisks(fields.get("n") ?? "");
  const input = methods.length > 0 && typeof typed !== "string" ? typed : player.original;
  player.mode = "watch";
  player.solve(input, methods.find((name) => name === fields.get("method")) ?? method);
  const move = readCount(fields.get("move"));
  const { run } = player;
  player.go(
    move === null
      ? (readCount(fields.get("step")) ?? player.opening)
      : run.stepOfMove(move < run.moves ? move : run.moves),
    0,
  );
  return true;
}

/** @param {Player} player */
function fragmentOf({ input, hasOriginalInput, replay, data, step }) {
  const changed = typeof input === "number" ? `n=${input}` : `board=${writeBoard(input).replace(/\s/g, ",")}`;
  const fields = [
    !hasOriginalInput && changed,
    replay.method !== data.method && `method=${replay.method}`,
    `step=${step}`,
  ];
  return `#${fields.filter(Boolean).join("&")}`;
}

async function copyAddress() {
  try {
    await navigator.clipboard.writeText(location.href);
    tell(byId("go-reply"), say("page-link-copied"), "good");
  } catch {
    tell(byId("go-reply"), say("page-link-in-address"));
  }
}
