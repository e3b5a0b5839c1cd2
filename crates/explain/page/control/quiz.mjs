// "Predict the next step". A hint always comes before the answer.

/** @import { Player } from "#control/player.mjs" */
/** @import { Question } from "#model/questions.mjs" */
import { nextQuestion, recordedQuestion } from "#model/questions.mjs";
import { say } from "#model/wording.mjs";
import { all, byId, html, onPress, prose, setUsable, tell } from "#view/dom.mjs";
import { holdStill, uncoverStep } from "#control/dock.mjs";
import { keep } from "#control/history.mjs";

export class Quiz {
  /** @type {Question | null} Null once it is answered. */
  #question = null;
  #hasHinted = false;
  #asked = 0;
  #unaided = 0;
  /** Where the question was asked from, the score until then, and each choice since; `null` is a hint. */
  #round = { from: "0", asked: 0, unaided: 0, presses: /** @type {(string | null)[]} */ ([]) };
  #player;

  /** @param {Player} player */
  constructor(player) {
    this.#player = player;
    onPress(byId("quiz-go"), () => this.#goOn());
    player.addEventListener("mode", () => {
      this.#asked = this.#unaided = 0;
      this.#pointAt(null);
      player.sheet?.draw();
      if (player.mode === "predict") this.#ask(this.#questionFrom(player.step) ? player.step : 0n);
    });
    keep(
      "quiz",
      () => this.#round,
      ({ from, asked, unaided, presses }) => {
        if (player.mode !== "predict") return;
        [this.#asked, this.#unaided] = [asked, unaided];
        this.#ask(BigInt(from));
        for (const choice of presses) this.#respond(choice);
      },
    );
  }

  /** The one button gives the hint, then the answer, then the next question. */
  #goOn() {
    if (this.#question) return this.#press(null);
    const startsOver = this.#player.step === this.#player.run.steps;
    if (startsOver) this.#asked = this.#unaided = 0;
    this.#ask(startsOver ? 0n : this.#player.step);
    uncoverStep();
    byId("quiz-prompt").focus({ preventScroll: true });
  }

  /** @param {bigint} from */
  #questionFrom(from) {
    const { replay, data } = this.#player;
    return data.program ? recordedQuestion(data.program, from) : nextQuestion(replay, from);
  }

  /** @param {bigint} from */
  #ask(from) {
    const question = (this.#question = this.#questionFrom(from));
    this.#pointAt(question);
    this.#round = { from: String(from), asked: this.#asked, unaided: this.#unaided, presses: [] };
    this.#hasHinted = false;
    this.#player.go(question?.step ?? this.#player.run.steps);
    tell(byId("quiz-prompt"), question?.prompt ?? say("page-quiz-over"));
    tell(byId("quiz-reply"), "");
    const buttons = (question?.choices ?? []).map((choice) => {
      const button = html("button", { type: "button" }, ...prose(choice));
      return onPress(button, () => this.#press(choice));
    });
    const longest = Math.max(0, ...buttons.map((button) => button.textContent?.length ?? 0));
    byId("quiz-choices").style.setProperty("--choice", `${longest + 4}ch`);
    byId("quiz-choices").replaceChildren(...buttons);
    this.#offer(question ? "page-hint" : "page-start-over");
  }

  /**
   * Marks the line that a question is about, and the cell that it stores into.
   * @param {Question | null} question
   */
  #pointAt(question) {
    const { sheet } = this.#player;
    if (!sheet) return;
    sheet.asked = question?.place ?? null;
    all("#code li").forEach((line, index) => line.classList.toggle("asked", index + 1 === question?.line));
  }

  /** @param {string | null} choice */
  #press(choice) {
    holdStill(byId("quiz-choices"), () => this.#respond(choice));
  }

  /** @param {string | null} choice `null` asks for the hint, and after that for the answer. */
  #respond(choice) {
    const question = this.#question;
    if (!question) return;
    this.#round.presses.push(choice);
    if (choice === null && !this.#hasHinted) return this.#hint(question, "");
    if (choice === null) return this.#reveal(question, say("page-quiz-revealed"), "plain");
    if (choice === question.right) {
      this.#unaided += Number(!this.#hasHinted);
      return this.#reveal(question, say("page-quiz-right"), "good");
    }
    const button = byId("quiz-choices").querySelectorAll("button")[question.choices.indexOf(choice)];
    button.classList.add("wrong");
    setUsable(button, false);
    this.#hint(question, `${say("page-quiz-wrong")} `);
  }

  /**
   * @param {Question} question
   * @param {string} opening
   */
  #hint({ hint }, opening) {
    this.#hasHinted = true;
    tell(byId("quiz-reply"), opening + hint, "hint");
    this.#offer("page-show-answer");
  }

  /**
   * @param {Question} question
   * @param {string} verdict
   * @param {string} tone
   */
  #reveal({ step, choices, right }, verdict, tone) {
    this.#question = null;
    this.#pointAt(null);
    this.#asked += 1;
    [...byId("quiz-choices").querySelectorAll("button")].forEach((button, index) => {
      button.classList.toggle("right", choices[index] === right);
      setUsable(button, false);
    });
    tell(byId("quiz-reply"), `${verdict} ${right}`, tone);
    this.#player.go(step + 1n);
    this.#offer("page-quiz-next");
    byId("quiz-go").focus({ preventScroll: true });
  }

  /** @param {string} label */
  #offer(label) {
    byId("quiz-go").textContent = say(label);
    byId("quiz-go").classList.toggle("primary", !this.#question);
    byId("quiz-score").textContent =
      this.#asked > 0 ? say("page-quiz-score", { right: this.#unaided, asked: this.#asked }) : "";
  }
}
