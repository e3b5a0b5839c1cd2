import assert from "node:assert/strict";
import { test } from "node:test";

import { PHONE, assertText, assertUsable, open, picture, press } from "./harness.mjs";

const SAMPLE = ["explain", "16173", "--input", "3 1 1 10 1 5 1 2 2 -1"];

test("the stack and the visited array follow the search, and the board can be edited", async (t) => {
  const page = await open(t, SAMPLE, { ...PHONE, colorScheme: "dark", fragment: "#step=2" });
  await assertText(page, "#marks td:not(.corner)", "false|false|false|true|false|false|false|false|false");
  await press(page, "ArrowRight");
  await assertText(page, "#waiting code", "(0, 1)|(1, 0)");
  await page.selectOption("#method", "bfs");
  await page.locator("#scrubber").fill("3");
  await assertText(page, "#waiting-title, #waiting code", "queue|(1, 0)|(0, 1)");

  await page.tap("#edit-board");
  await page.fill("[aria-label='Number on (0, 0)']", "x");
  await assertText(page, "#board-reply", /^Cell \(0, 0\) needs a whole number/);
  await assertUsable(page);
  await page.fill("#board-text", "[[2,2,1],[2,2,2],[1,2,-1]]");
  await page.locator("#scrubber").press("End");
  await assertText(page, "#sentence", /cannot be reached/);
  assert.equal(await page.locator("#stage .tile.dead").count(), 2);
  await page.waitForURL(/#board=2,2,1,2,2,2,1,2,-1&method=bfs&step=16$/);
  await page.reload();
  await assertText(page, "#sentence", /cannot be reached/);
  await page.tap("#restore");
  assert.match(await picture(page), /1, 1, 10;/);
});

test("a board can be played and predicted", async (t) => {
  const page = await open(t, SAMPLE);
  await page.click("#mode-try");
  await page.click("#stage [data-place='0,2']");
  await assertText(page, "#sentence", /^\(0, 2\) is not one jump away/);
  await press(page, "2", "2", "1");
  await assertText(page, "#sentence", /flies over the goal/);
  await page.click("#try-hint");
  await assertText(page, "#sentence", /^Neither jump/);
  await page.click("#try-hint");
  await press(page, "3");
  await assertText(page, "#sentence", /^There is a route/);
  await press(page, "1", "1", "2");
  await assertText(page, "#sentence", "You are on the goal! Jumps taken: 3.");

  await page.click("#mode-predict");
  await page.click("#quiz-choices button:has-text('Take (1, 0)')");
  await assertText(page, "#sentence", /^Down 1 lands on \(1, 0\)/);
});

test("a 64 × 64 board is a readable window that follows the search", async (t) => {
  const input = `64 ${"1 ".repeat(64 * 64 - 1)} -1`;
  const page = await open(t, ["explain", "16174", "--input", input, "--method", "bfs"], PHONE);
  await press(page, "End");
  const goal = await page.locator("#stage [data-place='63,63']").boundingBox();
  assert.ok(goal.width >= 24 && goal.x + goal.width <= PHONE.viewport.width);
  await page.tap("#stage .map", { position: { x: 3, y: 3 } });
  assert.ok(await page.isVisible("#stage [data-place='0,0']"));
});
