// Opens pages that `puri` writes, in one headless browser: Chromium, or Firefox if PURI_BROWSER says
// so. A test fails if its page logs anything, throws, or asks for anything but its own file.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";

import axe from "axe-core";
import { chromium, firefox } from "playwright-core";

/** Long enough for a machine that is busy with other tests. */
const PATIENCE_MILLISECONDS = 120_000;
const PROGRAMS = {
  chromium: ["chromium", "chromium-browser", "google-chrome", "chrome.exe"],
  firefox: ["firefox-esr", "firefox", "firefox.exe"],
};

export const BROWSER = process.env.PURI_BROWSER ?? "chromium";
export const DESKTOP = { viewport: { width: 1280, height: 720 } };
export const PHONE = { viewport: { width: 375, height: 667 }, hasTouch: true };

function findBrowser() {
  const variable = `PURI_${BROWSER.toUpperCase()}`;
  const folders = process.env.PATH.split(path.delimiter);
  const found =
    process.env[variable] ??
    PROGRAMS[BROWSER].flatMap((name) => folders.map((folder) => path.join(folder, name))).find(existsSync);
  assert.ok(found, `put ${BROWSER} on PATH, or name it in ${variable}`);
  return found;
}

function launch() {
  const common = { executablePath: findBrowser(), timeout: PATIENCE_MILLISECONDS };
  if (BROWSER === "chromium") {
    const args = [
      "--disable-background-networking",
      "--host-resolver-rules=MAP * ~NOTFOUND",
      "--disable-gpu",
    ];
    return chromium.launch({ ...common, args });
  }
  // This channel drives a stock Firefox over WebDriver BiDi. From 1.65 Playwright sends a command that
  // Firefox 153 lacks, hence the exact version in package.json. The channel cannot emulate a page's
  // media, so here motion is always reduced and the scheme is always light.
  const firefoxUserPrefs = {
    "ui.prefersReducedMotion": 1,
    "network.dns.disabled": true,
    // Starting a process for each page would take most of the time.
    "dom.ipc.keepProcessesAlive.file": 1,
    "dom.ipc.processPrelaunch.enabled": false,
  };
  return firefox.launch({ ...common, channel: "moz-firefox", firefoxUserPrefs });
}

const folder = mkdtempSync(path.join(tmpdir(), "puri-page-"));
const browser = await launch();
/** One for each set of options, since a new context costs a new process. */
const contexts = new Map();
let pages = 0;

after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

/** Writes a file for a test, and gives its path. */
export function scratchFile(name, text) {
  writeFileSync(path.join(folder, name), text);
  return path.join(folder, name);
}

/** The page of `puri ARGS`, for the length of test `t`. `options` are Playwright's, and a `fragment`. */
export async function open(t, args, { fragment = "", ...options } = {}) {
  const file = path.join(folder, `${++pages}.html`);
  execFileSync(process.env.PURI, [...args, "-o", file], { stdio: ["ignore", "pipe", "pipe"] });
  const settings = { ...DESKTOP, reducedMotion: "reduce", ...options };
  const key = JSON.stringify(settings);
  if (!contexts.has(key)) contexts.set(key, await browser.newContext(settings));
  const page = await contexts.get(key).newPage();
  // Firefox makes no click of an emulated touch.
  if (BROWSER === "firefox") page.tap = page.click;
  page.setDefaultTimeout(PATIENCE_MILLISECONDS);
  const complaints = [];
  const url = pathToFileURL(file).href;
  const isOwn = (address) => address.startsWith(url) || address.startsWith("data:");
  page.on("console", (message) => complaints.push(message.text()));
  page.on("pageerror", (error) => complaints.push(error.stack));
  page.on("request", (request) => isOwn(request.url()) || complaints.push(`request for ${request.url()}`));
  t.after(async () => {
    await page.close();
    assert.deepEqual(complaints, []);
  });
  // The page inflates its data before it shows the player, which may be after it has loaded.
  for (const name of ["goto", "reload"]) {
    const load = page[name].bind(page);
    page[name] = async (...args) => {
      await load(...args);
      await page.waitForSelector("#player:not([hidden])", { state: "attached" });
    };
  }
  await page.goto(url + fragment);
  assert.deepEqual(complaints, []);
  return page;
}

/** One test on a desktop and one on a phone. `body` takes the test and the options for `open`. */
export function testAtBothSizes(name, body) {
  test(`${name}, on a desktop`, (t) => body(t, DESKTOP));
  test(`${name}, on a phone`, (t) => body(t, PHONE));
}

/** Clicks without the scrolling that Playwright does first, which would hide or fake the page's own. */
export async function clickInPlace(page, selector) {
  const { x, y, width, height } = await page.locator(selector).boundingBox();
  await page.mouse.click(x + width / 2, y + height / 2);
}

/** The first element of each selector is wholly on the screen, with nothing lying over it. */
export async function assertInView(page, ...selectors) {
  const fault = (selector) => {
    const element = document.querySelector(selector);
    if (!element?.checkVisibility()) return `${selector} is not shown`;
    const { top, bottom, left, width } = element.getBoundingClientRect();
    if (top < -1 || bottom > innerHeight + 1) return `${selector} is off the screen: ${top} to ${bottom}`;
    const over = [top + 2, bottom - 2]
      .map((y) => document.elementFromPoint(left + Math.min(width / 2, 100), y))
      .find((found) => !element.contains(found));
    return over === undefined ? null : `${selector} is under ${over?.outerHTML.slice(0, 80)}`;
  };
  for (const selector of selectors) assert.equal(await page.evaluate(fault, selector), null);
}

export async function assertText(page, selector, expected) {
  const text = (await page.locator(selector).allTextContents()).join("|");
  if (expected instanceof RegExp) assert.match(text, expected);
  else assert.equal(text, expected);
}

export async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

/** What a screen reader is told of the picture. */
export function picture(page) {
  return page.getAttribute("#stage [role=img]", "aria-label");
}

/** No serious or critical finding of axe-core, and nothing that makes the page scroll sideways. */
export async function assertUsable(page, part = "html") {
  await page.evaluate(`window.axe || (() => { ${axe.source} })()`.concat(", 0"));
  const found = await page.evaluate(async (selector) => {
    const { violations } = await window.axe.run(selector, { resultTypes: ["violations"], preload: false });
    const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
    const overflow = document.documentElement.scrollWidth > innerWidth ? ["the page scrolls sideways"] : [];
    return [
      ...overflow,
      ...serious.flatMap(({ id, nodes }) =>
        nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
      ),
    ];
  }, part);
  assert.deepEqual(found, []);
}
