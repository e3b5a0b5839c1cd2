// Prints, for each page, the milliseconds that it takes to open, to make one step and to seek far away.
// Usage: node page_steps.mjs FIRST_STEP PAGE...

import { existsSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";

import { chromium } from "playwright-core";

const STEPS = 101;

const folders = (process.env.PATH ?? "").split(path.delimiter);
const names = ["chromium", "chromium-browser", "google-chrome"];
const found = names.flatMap((name) => folders.map((folder) => path.join(folder, name))).find(existsSync);
const browser = await chromium.launch({
  executablePath: process.env.PURI_CHROMIUM ?? found,
  args: ["--disable-background-networking", "--host-resolver-rules=MAP * ~NOTFOUND", "--disable-gpu"],
});

/**
 * Code that runs in the page and times an action: its handler, what that leaves for the next frame, and
 * the layout after both.
 * @param {string} action
 */
const timed = (action) => `(async () => {
  const [player, scrubber, where] = ["#player", "#scrubber", "#at-step"].map((id) => document.querySelector(id));
  player.scrollIntoView();
  const before = where.textContent;
  let frameStart = 0;
  requestAnimationFrame(() => (frameStart = performance.now()));
  const start = performance.now();
  ${action};
  await null;
  const handling = performance.now() - start;
  await new Promise(requestAnimationFrame);
  player.getBoundingClientRect();
  const taken = handling + performance.now() - frameStart;
  if (where.textContent === before) throw new Error("the page did not move");
  return taken;
})()`;

const STEP = `document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowRight", bubbles: true }))`;
// Each leap is the golden section of the run, so they land all over it and never near the last.
const SEEK = `scrubber.value = (Number(scrubber.value) + 0.618 * scrubber.max) % scrubber.max;
  scrubber.dispatchEvent(new Event("input"))`;

const [firstStep, ...files] = process.argv.slice(2);
const results = [];
for (const file of files) {
  const page = await browser.newPage();
  const start = performance.now();
  await page.goto(`${pathToFileURL(file).href}#step=${firstStep}`);
  await page.waitForSelector("#player:not([hidden])");
  const result = [performance.now() - start];
  for (const action of [STEP, SEEK]) {
    const times = [];
    while (times.length < STEPS) times.push(Number(await page.evaluate(timed(action))));
    result.push(times.sort((one, other) => one - other)[(STEPS - 1) / 2]);
  }
  results.push(result);
  await page.close();
}
await browser.close();
console.log(JSON.stringify(results));
