// Keeps the text below the player true to the chosen method and input.

/** @import { Input } from "#model/load.mjs" */
/** @import { Player } from "#control/player.mjs" */
import { boardAnswer, towerAnswer } from "#model/answer.mjs";
import { say } from "#model/wording.mjs";
import { all, byId, html, tell } from "#view/dom.mjs";
import { figureView } from "#view/figures.mjs";

/**
 * The answer follows a changed input. Every other section that speaks of the input says, under its
 * heading, that it is about the original one.
 * @param {Player} player
 */
export function connectLessonText(player) {
  const showAnswer = ownAnswer(player);
  player.addEventListener("run", () => {
    const { input, original, hasOriginalInput } = player;
    const method = player.replay.method ?? "";
    showAnswer();
    for (const variant of all("[data-methods]"))
      variant.hidden = !variant.dataset.methods?.split(" ").includes(method);
    tell(byId("subtitle"), say("subtitle", { input: inputName(input), method: say(`method-${method}`) }));
    byId("changed").hidden = hasOriginalInput;
    tell(byId("changed-text"), say("page-changed", { input: inputName(input) }));
    for (const mark of all(".about-original")) {
      mark.hidden = hasOriginalInput;
      tell(mark, say("page-about-original", { input: inputName(original) }));
    }
  });
}

/** @param {Input} input */
function inputName(input) {
  return typeof input === "number"
    ? say("input-disks", { n: input })
    : say("input-board", { size: input.size });
}

/**
 * Gives a function that puts the answer to the player's input in the place of the lesson's.
 * @param {Player} player
 */
function ownAnswer(player) {
  const section = byId("answer-text");
  const written = [...section.querySelectorAll("[data-methods]")];
  const [sentence, stage] = [html("p"), html("div", { class: "stage" })];
  const figure = html("figure", { class: "card" }, stage);
  const own = html("div", {}, sentence, player.data.board && figure);
  const view = figureView(stage);
  return () => {
    const { input, hasOriginalInput, data } = player;
    for (const variant of [...written, own]) variant.remove();
    if (hasOriginalInput) return section.append(...written);
    section.append(own);
    if (typeof input === "number") return sentence.replaceChildren(...withPowers(towerAnswer(input)));
    const answer = boardAnswer(input, data);
    tell(sentence, answer.sentence);
    view.show(answer.stage);
  };
}

/**
 * Raises each exponent, as src/page/markup.rs does in the written text.
 * @param {string} sentence
 */
function withPowers(sentence) {
  const raised = (/** @type {string} */ digits) => html("sup", {}, html("span", {}, "^"), digits);
  return sentence.split(/\^(\d+)/).map((piece, index) => (index % 2 === 1 ? raised(piece) : piece));
}
