// Reading the text below the player, going back and reloading lose none of the learner's work.

import assert from "node:assert/strict";
import { test } from "node:test";

import { PHONE, assertText, open, picture, press, testAtBothSizes } from "./harness.mjs";

async function shown(page) {
  return [await picture(page), await page.innerText("#player")];
}

async function assertKept(page) {
  const before = await shown(page);
  const assertSame = async (address) => {
    await page.waitForFunction(
      (isAtText) => location.hash.endsWith("-text") === isAtText,
      address === "text",
    );
    assert.deepEqual(await shown(page), before);
  };
  await page.click("nav a");
  await page.evaluate(() => history.back());
  await assertSame("player");
  await page.evaluate(() => history.forward());
  await assertSame("text");
  await page.reload();
  await assertSame("text");
  await page.evaluate(() => history.back());
  await assertSame("player");
}

testAtBothSizes("the board, the step, the score and the game outlast Back and a reload", async (t, size) => {
  const page = await open(t, ["explain", "16173"], size);
  await page.click("#edit-board");
  await page.click("#larger-board");
  await page.selectOption("#method", "bfs");
  await page.click("#next");
  await assertKept(page);

  await page.click("#mode-predict");
  await page.click("#quiz-choices button:has-text('Take (1, 0)')");
  await page.click("#quiz-go");
  await page.click("#quiz-choices button:has-text('Skip (0, 1)')");
  await assertText(page, "#quiz-score", /1 of 1$/);
  await assertKept(page);

  await page.click("#mode-try");
  await press(page, "1", "1");
  await assertKept(page);
  await page.click("#try-undo");
  await assertText(page, "#sentence", /^You are on \(1, 0\)/);

  // A link to another step is a place of its own, from which Back returns to the game.
  const game = await shown(page);
  await page.evaluate(() => void (location.hash = "#step=5"));
  await page.waitForSelector("#at-step:text-is('Step 5 of 20')");
  await page.evaluate(() => history.back());
  await page.waitForSelector("#practice");
  assert.deepEqual(await shown(page), game);
});

test("the hints that were opened stay open, and the solution stays shut", async (t) => {
  const page = await open(t, ["explain", "7576"], PHONE);
  await page.click(".hints summary");
  await page.waitForFunction(() => history.state.parts.folds.includes(true));
  await page.reload();
  assert.deepEqual(
    [await page.locator(".hints p:visible").count(), await page.isVisible("#player")],
    [1, false],
  );
});
