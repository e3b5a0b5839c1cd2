// A program's listing, whose long lines wrap so that the running line can be read whole.

import { all } from "#view/dom.mjs";

/** Tells the style sheet each line's indentation, under which its continuation hangs. */
export function hangLongLines() {
  for (const line of all("#code li"))
    line.style.setProperty("--indent", String(line.textContent?.search(/\S|$/)));
}
