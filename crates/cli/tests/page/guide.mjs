import assert from "node:assert/strict";
import { test } from "node:test";

import { assertText, assertUsable, open, press, testAtBothSizes } from "./harness.mjs";

testAtBothSizes("a lesson gives one hint at a time, and its solution only when asked", async (t, size) => {
  const page = await open(t, ["explain", "2178"], size);
  const shownText = () => page.innerText("main");
  await assertText(page, ".hints summary:visible", "Hint 1");
  assert.doesNotMatch(await shownText(), /queue/);
  await page.click(".hints summary");
  await assertText(page, ".hints summary:visible", "Hint 1|Hint 2");
  assert.equal(await page.locator(".hints p:visible").count(), 1);

  // The player's keys leave a reader alone.
  const before = await page.textContent("#at-step");
  await press(page, "ArrowRight");
  await assertText(page, "#at-step", before);
  await page.waitForTimeout(500);
  await page.reload();
  assert.doesNotMatch(await shownText(), /popleft/);

  await page.click(".holds-run summary");
  await page.click("#next");
  assert.match(await shownText(), /popleft/);
  assert.notEqual(await page.textContent("#at-step"), before);
  await assertUsable(page);
  await page.click("#mode-predict");
  assert.ok((await page.locator("#quiz-choices button:visible").count()) >= 2);
});

test("a link to a step opens the solution, and hints alone have no player", async (t) => {
  const linked = await open(t, ["explain", "2178"], { fragment: "#step=30" });
  assert.ok(await linked.isVisible("#player"));
  const hinted = await open(t, ["explain", "2178", "--hint", "2"]);
  assert.deepEqual([await hinted.locator(".hints p:visible").count(), await hinted.isVisible("#run")], [2, false]);
});

test("a topic's run is open, and asks what goes into its table", async (t) => {
  const page = await open(t, ["explain", "dp"]);
  await page.click("#mode-predict");
  await assertText(page, "#quiz-prompt", /best\[1\]/);
});
