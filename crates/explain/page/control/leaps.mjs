// Moving about a run of lines by more than a step: over a call, round a loop, to a line, into the input.

/** @import { Player } from "#control/player.mjs" */
/** @import { Transport } from "#control/transport.mjs" */
import { say } from "#model/wording.mjs";
import { byId, onPress, setUsable } from "#view/dom.mjs";
import { isForPlayer } from "#control/transport.mjs";

/**
 * @param {Player} player
 * @param {Transport} transport
 */
export function connectLeaps(player, transport) {
  const { run } = player;
  /** @type {[id: string, key: string, target: () => bigint | null][]} */
  const leaps = [
    ["over-call", "KeyO", () => (player.step < run.steps ? run.stepOver(player.step) : null)],
    [
      "next-turn",
      "KeyT",
      () => (player.scene.turn && player.scene.turn > player.step ? BigInt(player.scene.turn) : null),
    ],
    ["show-input", "", () => 0n],
  ];
  const leap = (/** @type {bigint | null} */ step) =>
    step !== null && player.mode === "watch" && transport.jump(step);
  for (const [id, , target] of leaps) onPress(byId(id), () => leap(target()));
  addEventListener("keydown", (event) => {
    const target = leaps.find(([, key]) => key && key === event.code)?.[2];
    if (target && isForPlayer(event)) leap(target());
    if (event.code === "KeyN" && isForPlayer(event)) leap(run.nextRunOf(player.scene.line, player.step));
  });
  byId("leaps").hidden = byId("line-tips").hidden = false;
  byId("over-call").hidden = !run.hasCalls;
  byId("show-input").hidden = player.opening === 0n;
  player.addEventListener("step", () => {
    for (const [id, , target] of leaps) setUsable(byId(id), target() !== null);
  });

  const lines = [...(document.querySelector("#code ol")?.children ?? [])];
  for (const line of run.linesRun()) {
    lines[line - 1]?.classList.add("runs");
    lines[line - 1]?.setAttribute("title", say("page-next-run"));
    lines[line - 1]?.addEventListener("click", () => {
      // After its last run, a line starts over from its first. Selecting text is not a click.
      if (getSelection()?.isCollapsed) leap(run.nextRunOf(line, player.step) ?? run.nextRunOf(line, 0n));
    });
  }
  if (player.data.blamed) lines[run.at(BigInt(player.data.blamed)).event.line - 1]?.classList.add("blamed");
}
