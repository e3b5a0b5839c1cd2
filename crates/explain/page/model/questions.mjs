// "Predict the next step". The right choice is the run's own next event; the wrong ones are the
// mistakes that beginners make: swapped pegs, no exit, "up to" jumps, column before row.

/** @import { Call, Grid, Happening, Pegs, Place, Program, Replay, Scene, Spot } from "#model/types.mjs" */
import { indexOf, numberOn, spotOf } from "#model/board.mjs";
import { judgeMove } from "#model/pegs.mjs";
import { callLabel } from "#model/tower.mjs";
import { cellName, grouped, say } from "#model/wording.mjs";

const MAX_CHOICES = 4;

/** @typedef {{ prompt: string, right: string, wrong: string[], hint: string }} Draft */
/**
 * @typedef {{ step: bigint, prompt: string, right: string, choices: string[], hint: string,
 *   line?: number, place?: Omit<Place, "name"> }} Question
 */

/**
 * The first that `puri` made of a program's steps after `from`.
 * @param {Program} program
 * @param {bigint} from
 * @returns {Question | null}
 */
export function recordedQuestion({ questions }, from) {
  const found = questions.find(({ step }) => step >= from);
  if (!found) return null;
  const { step, choices, right, target } = found;
  const place = target ? { key: target[0], index: target[1] } : undefined;
  return { ...found, step: BigInt(step), right: choices[right], place };
}

/**
 * The first question about a step after `from`. Its `step` is the one before the answer.
 * @param {Replay} replay
 * @param {bigint} from
 * @returns {Question | null}
 */
export function nextQuestion(replay, from) {
  for (let step = from; step < replay.run.steps; step++) {
    const draft = draftQuestion(replay.seek(step), replay.run.at(step + 1n).event, replay.method ?? "");
    const wrong = [...new Set(draft?.wrong)]
      .filter((choice) => choice !== draft?.right)
      .slice(0, MAX_CHOICES - 1);
    if (draft && wrong.length > 0) {
      const choices = [draft.right, ...wrong].sort(
        (one, other) => scramble(one, step) - scramble(other, step),
      );
      return { step, prompt: draft.prompt, right: draft.right, choices, hint: draft.hint };
    }
  }
  return null;
}

/**
 * An order that gives nothing away, and is the same on every visit.
 * @param {string} text
 * @param {bigint} step
 */
function scramble(text, step) {
  return [...`${step}${text}.`].reduce(
    (hash, letter) => Math.imul(hash ^ letter.charCodeAt(0), 0x9e3779b1) >>> 3,
    1,
  );
}

/**
 * @param {Scene} scene
 * @param {Happening} next
 * @param {string} method
 * @returns {Draft | null}
 */
function draftQuestion({ stage, call, step, moves }, next, method) {
  if (stage.kind === "grid") {
    if (next.kind === "visit")
      return method === "recursive" || !stage.current ? null : askCell(stage, next.at, method);
    return "at" in next ? askJump(stage, next.kind, next.at) : null;
  }
  if (stage.kind !== "pegs") return null;
  const running = call?.last === step ? call.caller : call;
  if (method === "recursive" && running?.task) return askInCall(running, running.task, next, step);
  return next.kind === "move" ? askMove(stage, next, method, moves + 1n) : null;
}

/**
 * @param {Call} call
 * @param {NonNullable<Call["task"]>} task
 * @param {Happening} next
 * @param {bigint} step
 * @returns {Draft}
 */
function askInCall(call, { disks, parked, roles: [start, center, end] }, next, step) {
  const calls = (/** @type {number[]} */ ...pegs) =>
    say("page-choice-call", { call: callLabel(call.name, disks - 1, ...pegs) });
  const moveTo = (/** @type {number} */ to) =>
    say("page-choice-move", { disk: parked + disks, from: start, to });
  const [first, middle, third] = [calls(start, end, center), moveTo(end), calls(center, start, end)];
  const returns = say("page-choice-return", { call: call.label });
  const draft = (
    /** @type {string} */ hint,
    /** @type {string} */ right,
    /** @type {string[]} */ ...wrong
  ) => ({
    prompt: say("page-ask-call", { call: call.label }),
    hint: say(`page-hint-${hint}`, { disk: parked + disks }),
    right,
    wrong,
  });
  if (next.kind === "return") return draft("return", returns, third, first);
  if (next.kind === "move")
    return draft(
      disks === 1 ? "exit" : "middle",
      middle,
      moveTo(center),
      disks === 1 ? first : third,
      returns,
    );
  if (step === call.first) return draft("first", first, calls(start, center, end), third, middle);
  return draft("third", third, calls(center, end, start), first, returns);
}

/**
 * @param {Pegs} pegs
 * @param {{ disk: number, from: number, to: number }} move
 * @param {string} method
 * @param {bigint} number
 * @returns {Draft}
 */
function askMove(pegs, { disk, from, to }, method, number) {
  const all = [1, 2, 3].flatMap((source) => [1, 2, 3].map((target) => judgeMove(pegs, source, target)));
  const others = [...all.filter(({ foul }) => !foul), ...all.filter(({ foul }) => foul === "on-smaller")];
  const hint =
    method === "iterative" ? (disk === 1 ? "odd" : "even") : method === "recursive" ? "gather" : method;
  const circle = pegs.disks % 2 === 0 ? "1 → 2 → 3 → 1" : "1 → 3 → 2 → 1";
  return {
    prompt: say("page-ask-move", { number: grouped(number) }),
    right: say("page-choice-move", { disk, from, to }),
    wrong: others.map((other) =>
      say("page-choice-move", { disk: other.disk, from: other.from, to: other.to }),
    ),
    hint: say(`page-hint-${hint}`, { circle, bits: number.toString(2) }),
  };
}

/**
 * @param {Grid} grid
 * @param {Spot} next
 * @param {string} method
 * @returns {Draft}
 */
function askCell({ board, waiting, marked, current }, next, method) {
  const later = [
    marked.indexOf(1, indexOf(board, next) + 1),
    marked.lastIndexOf(1),
    indexOf(board, current ?? next) + 1,
  ];
  const ends = [...waiting.slice(0, 2), ...waiting.slice(-2)];
  const others =
    method === "dp" ? later.filter((index) => index >= 0).map((index) => spotOf(board, index)) : ends;
  return {
    prompt: say("page-ask-cell"),
    right: cellName(next),
    wrong: others.map(cellName),
    hint: say(`page-hint-${method}`),
  };
}

/**
 * @param {Grid} grid
 * @param {string} outcome
 * @param {Spot} to
 * @returns {Draft | null}
 */
function askJump({ board, current, ways, isTable }, outcome, to) {
  const distance = current ? numberOn(board, current) : 0;
  if (!current || distance === 0) return null;
  const [row, col] = current;
  const isDown = to[0] > row;
  /** @type {Spot} */
  const across = isDown ? [row, col + distance] : [row + distance, col];
  const slip = distance > 1 ? distance - 1 : 2;
  /** @type {Spot} */
  const inexact = isDown ? [row + slip, col] : [row, col + slip];
  const direction = isDown ? "down" : "right";
  const prompt = say(`page-ask-${direction}`, { cell: cellName(current) });
  if (ways) {
    const routesTo = (/** @type {Spot} */ at) => ways[indexOf(board, at)] ?? null;
    const [right, ...mistakes] = countingChoices(to, routesTo(to), routesTo(current));
    const elsewhere = [across, inexact].map((at) => countingChoices(at, routesTo(at), routesTo(current))[0]);
    const hint = say(`page-hint-count-${direction}`, { distance });
    return { prompt, right, wrong: [...mistakes.slice(0, 2), ...elsewhere], hint };
  }
  // A table marks a cell again where a search skips it.
  const choice = (/** @type {string} */ kind, /** @type {Spot} */ at) =>
    say(`page-choice-${isTable && kind === "visited" ? "marked" : kind}`, { cell: cellName(at) });
  const likely = (/** @type {Spot} */ at) => choice(indexOf(board, at) < 0 ? "outside" : "push", at);
  return {
    prompt,
    right: choice(outcome, to),
    wrong: [choice(outcome === "push" ? "visited" : "push", to), likely(across), likely(inexact)],
    hint: say(`page-hint-${direction}`, { distance }),
  };
}

/**
 * What a jump does where routes are counted, and then what it is mistaken to do: skip a cell that
 * was reached before, add only one route, or overwrite the count.
 * @param {Spot} to
 * @param {bigint | null} before The routes to that cell so far, or null if it is off the board.
 * @param {bigint} added The routes to the cell that the jump leaves.
 */
function countingChoices(to, before, added) {
  const cell = cellName(to);
  const becomes = (/** @type {bigint} */ total) =>
    say("page-choice-routes", { cell, before: grouped(before ?? 0n), total: grouped(total) });
  if (before === null) return [say("page-choice-outside", { cell }), becomes(added)];
  const totals = new Set([before + added, before + 1n, added]);
  totals.delete(before);
  const [right, ...wrong] = [...totals].map(becomes);
  return before > 0n ? [right, say("page-choice-counted", { cell }), ...wrong] : [right, ...wrong];
}
