// Pictures as plain descriptions. Drawing one over the last touches only the elements that differ, which
// keeps a step of a large table within a frame, and leaves the focus and the scrolling where they are.

/** @import { Attributes } from "#view/dom.mjs" */

/** @typedef {{ tag: string, attributes: Attributes, content: string | Sketch[] }} Sketch */

const SVG = "http://www.w3.org/2000/svg";

/** @type {WeakMap<Element, Sketch>} What each element was last drawn from. */
const drawnFrom = new WeakMap();

/**
 * @param {string} tag
 * @param {Attributes} attributes
 * @param {string | (Sketch | false | null | undefined)[]} [content] Text only ever goes in as text.
 * @returns {Sketch}
 */
export function sketch(tag, attributes, content = []) {
  return { tag, attributes, content: typeof content === "string" ? content : content.filter((it) => !!it) };
}

/**
 * Makes the children of an element what the sketches describe.
 * @param {Element} host
 * @param {Sketch[]} sketches
 */
export function redraw(host, sketches) {
  let element = host.firstElementChild;
  for (const next of sketches) {
    if (element?.localName !== next.tag) {
      const isSvg = next.tag === "svg" || host.namespaceURI === SVG;
      const made = isSvg ? document.createElementNS(SVG, next.tag) : document.createElement(next.tag);
      if (element) element.replaceWith(made);
      else host.append(made);
      element = made;
    }
    update(element, next);
    element = element.nextElementSibling;
  }
  while (host.childElementCount > sketches.length) host.lastElementChild?.remove();
}

/**
 * @param {Element} element
 * @param {Sketch} next
 */
function update(element, next) {
  const { attributes, content } = drawnFrom.get(element) ?? sketch(next.tag, {});
  drawnFrom.set(element, next);
  for (const name in attributes) if (!(name in next.attributes)) element.removeAttribute(name);
  for (const name in next.attributes) {
    const value = next.attributes[name];
    if (value === attributes[name]) continue;
    if (value === false || value == null) element.removeAttribute(name);
    else element.setAttribute(name, value === true ? "" : String(value));
  }
  if (next.content === content) return;
  if (typeof next.content === "string") return void (element.textContent = next.content);
  if (typeof content === "string") element.textContent = "";
  redraw(element, next.content);
}
