// Builds elements. Text only ever goes in as text nodes, so a learner's program cannot add markup.

import { spansOf } from "#model/wording.mjs";

/** @typedef {Record<string, string | number | boolean | null | undefined>} Attributes */
/** @typedef {Node | string | null | undefined | false} Child */

/**
 * @template {Element} E
 * @param {E} element
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
function furnish(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== false && value != null) element.setAttribute(name, value === true ? "" : String(value));
  }
  for (const child of children) if (child) element.append(child);
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function html(tag, attributes = {}, ...children) {
  return furnish(document.createElement(tag), attributes, children);
}

/**
 * @param {string} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  return furnish(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/** @param {string} id */
export function byId(id) {
  const element = document.getElementById(id);
  if (!element) throw new Error(`no element ${id}`);
  return element;
}

/** @param {string} id */
export function inputById(id) {
  return /** @type {HTMLInputElement} */ (byId(id));
}

/** @param {string} selector */
export function all(selector) {
  return /** @type {HTMLElement[]} */ ([...document.querySelectorAll(selector)]);
}

/**
 * The names whose condition holds, as a `class` attribute.
 * @param {Record<string, unknown>} conditions
 */
export function classes(conditions) {
  return Object.keys(conditions)
    .filter((name) => conditions[name])
    .join(" ");
}

/**
 * A sentence, with its code marked as such.
 * @param {string} sentence
 */
export function prose(sentence) {
  return spansOf(sentence).flatMap((span, index) =>
    index % 2 === 1 ? [html("code", {}, span)] : withWholeCells(span),
  );
}

/**
 * A line never breaks inside a cell's name, such as `(1, 0)`.
 * @param {string} text
 */
function withWholeCells(text) {
  const pieces = text.split(/(\(-?\d+, -?\d+\))/);
  return pieces.map((piece, index) => (index % 2 === 1 ? html("span", { class: "unbroken" }, piece) : piece));
}

/**
 * @param {HTMLElement} element
 * @param {string} sentence
 * @param {string} [tone]
 */
export function tell(element, sentence, tone = "plain") {
  element.replaceChildren(...prose(sentence).filter(Boolean));
  element.dataset.tone = tone;
}

/**
 * Unlike `disabled`, this leaves the keyboard's focus where it is.
 * @param {HTMLElement} button
 * @param {boolean} isUsable
 */
export function setUsable(button, isUsable) {
  button.setAttribute("aria-disabled", String(!isUsable));
}

/**
 * @param {HTMLElement} button
 * @param {() => void} act
 */
export function onPress(button, act) {
  button.addEventListener("click", (event) => {
    // After a click with the mouse, Space should play and pause, and not press this button again.
    if (event.detail > 0) button.blur();
    if (button.getAttribute("aria-disabled") !== "true") act();
  });
  return button;
}

/**
 * Scrolls a box, and never the page, until an element in it is in view.
 * @param {HTMLElement} box
 * @param {Element | null | undefined} element
 */
export function keepInView(box, element) {
  if (!element) return;
  const [outer, inner] = [box.getBoundingClientRect(), element.getBoundingClientRect()];
  const margin = Math.min(2 * inner.height, outer.height / 4);
  if (inner.top < outer.top + margin || inner.bottom > outer.bottom - margin) {
    box.scrollTop += inner.top - outer.top - outer.height / 2 + inner.height / 2;
  }
}

/**
 * Scrolls a box either way, no further than it takes to show an element with some room around it.
 * @param {HTMLElement} box
 * @param {Element | null | undefined} element
 */
export function scrollToShow(box, element) {
  if (!element) return;
  const [outer, inner] = [box.getBoundingClientRect(), element.getBoundingClientRect()];
  const room = 40;
  box.scrollTop += clamp(0, inner.bottom + room - outer.bottom, inner.top - room - outer.top);
  box.scrollLeft += clamp(0, inner.right + room - outer.right, inner.left - room - outer.left);
}

/**
 * @param {number} value
 * @param {number} low
 * @param {number} high
 */
export function clamp(value, low, high) {
  return Math.max(low, Math.min(high, value));
}
