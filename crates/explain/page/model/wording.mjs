// Fills in the messages that src/page/wording.rs takes from the Fluent files.

/** @import { Piece } from "#model/types.mjs" */
/** @typedef {Record<string, string | number | bigint>} Values */

/** @type {Record<string, Piece[]>} */
const messages = {};

/** @param {Record<string, Piece[]>} wording */
export function useWording(wording) {
  Object.assign(messages, wording);
}

/**
 * A message, in which `backticks` mark code.
 * @param {string} id
 * @param {Values} [values]
 */
export function say(id, values = {}) {
  if (!messages[id]) throw new Error(`no message ${id}`);
  return fill(messages[id], values);
}

/**
 * @param {Piece[]} pieces
 * @param {Values} values
 * @returns {string}
 */
function fill(pieces, values) {
  const filled = pieces.map((piece) => {
    if (typeof piece === "string") return piece;
    if (!(piece.name in values)) throw new Error(`no value for ${piece.name}`);
    const text = String(values[piece.name]);
    if (piece.particles) return piece.particles[digitEndingLike(text)];
    if (!piece.variants) return text;
    return fill(
      piece.variants[text] ?? (text === "1" ? piece.variants.one : null) ?? piece.variants["*"],
      values,
    );
  });
  return filled.join("");
}

/**
 * A digit whose Korean name ends in the same kind of sound as a number or a Korean word does.
 * @param {string} text
 */
function digitEndingLike(text) {
  const last = text.match(/[\d가-힣]/g)?.at(-1) ?? "0";
  if (/\d/.test(last)) return Number(last);
  const finalConsonant = (last.charCodeAt(0) - "가".charCodeAt(0)) % 28;
  // 이 ends in a vowel, 일 in ㄹ, and 영 in another consonant.
  return finalConsonant === 0 ? 2 : finalConsonant === 8 ? 1 : 0;
}

/**
 * A sentence cut at its backticks: the odd parts are code. U+0001 is a backtick that a user typed.
 * @param {string} sentence
 */
export function spansOf(sentence) {
  return sentence.split("`").map((span) => span.replaceAll("\u0001", "`"));
}

/**
 * `1,048,575`. A number too long to read keeps its two ends.
 * @param {number | bigint} number
 */
export function grouped(number) {
  const digits = String(number);
  return digits.length > 48
    ? `${digits.slice(0, 16)}…${digits.slice(-16)}`
    : digits.replace(/\B(?=(\d{3})+$)/g, ",");
}

/**
 * A number for a small space. One of more than `room` digits is rounded: `≈530M`, or `≈5×10²⁰` where
 * the language has no short word for it.
 * @param {number | bigint} number
 * @param {number} room
 * @param {string} lang
 */
export function shortNumber(number, room, lang) {
  const digits = String(number);
  if (digits.length <= room) return digits;
  if (digits.length < 15) {
    const rounding = new Intl.NumberFormat(lang, { notation: "compact", maximumSignificantDigits: 2 });
    return `≈${rounding.format(number).replace(",", "")}`;
  }
  const leading = String(Math.round(Number(digits.slice(0, 2)) / 10));
  const exponent = String(digits.length + leading.length - 2);
  return `≈${leading[0]}×10${[...exponent].map((digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹"[Number(digit)]).join("")}`;
}

/** @param {readonly number[]} spot */
export function cellName([row, col]) {
  return `(${row}, ${col})`;
}

/**
 * @param {number} top
 * @param {number} bottom
 */
export function diskRange(top, bottom) {
  return top >= bottom ? say("one-disk", { disk: bottom }) : say("many-disks", { top, bottom });
}
