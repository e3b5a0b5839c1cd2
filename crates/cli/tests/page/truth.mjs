// What the page says stays true of the input and the step that it shows.

import assert from "node:assert/strict";

import { assertInView, assertText, open, picture, press, testAtBothSizes } from "./harness.mjs";

const ANSWER = "#answer-text > :not([hidden], h2)";

testAtBothSizes("a typed board is kept while it is wrong, and answered when it is right", async (t, size) => {
  const page = await open(t, ["explain", "16173", "--lang", "ko"], size);
  await assertText(page, "#marks .rest", /출발 칸은 false/);
  await assertText(page, ANSWER, /갈 수 있습니다.*HaruHaru/s);
  const original = await picture(page);
  await page.click("#edit-board");
  await page.fill("#board-text", "");
  const short = "2 2 2 2\n2 2 2 2\n2 2 2 2\n2 2 ";
  await page.keyboard.type(short);
  await assertInView(page, "#board-reply", "#board-text");
  await page.selectOption("#method", "bfs");
  await page.waitForURL(/method=bfs/);
  await page.reload();
  await assertText(page, "#board-reply", /3행에는 2개/);
  assert.deepEqual([await picture(page), await page.inputValue("#board-text")], [original, short]);

  await page.fill("#board-text", `${short}2 -1`);
  await assertText(page, "#board-reply", "");
  await assertText(page, ANSWER, /^바꾼 게임판에서는 도착 칸까지 갈 수 없습니다/);
  assert.doesNotMatch(await page.innerText(".lesson"), /HaruHaru/);
  assert.equal(await page.locator("#answer-text .tile.seen").count(), 4);
  await assertText(page, "#rules-text .about-original:visible", /3 × 3/);
  await page.click("#restore");
  await assertText(page, ANSWER, /갈 수 있습니다.*HaruHaru/s);
  await assertText(page, ".about-original:visible", "");
  await page.waitForSelector("#answer-text .tile.route");
});

testAtBothSizes("the answer follows N, and a refusal goes with its cause", async (t, size) => {
  const page = await open(t, ["explain", "11729"], size);
  await page.fill("#disks", "64");
  await press(page, "Enter", "ArrowRight");
  await assertText(page, "#at-step", /^Step 1 of/);
  await assertText(page, ANSWER, /2\^64 − 1 = 18,446,744,073,709,551,615\.$/);
  for (const [field, reply] of [
    ["#disks", "#settings-reply"],
    ["#go-number", "#go-reply"],
  ]) {
    for (const goOn of [() => press(page, "Backspace"), () => page.click("#next")]) {
      await page.fill(field, "-5");
      await press(page, "Enter");
      await assertText(page, reply, /from [01] to/);
      await goOn();
      await assertText(page, reply, "");
    }
  }
});

testAtBothSizes("routes are added, not skipped, and a long count can be read", async (t, size) => {
  const args = ["explain", "1890", "--input", `20 ${"1 ".repeat(399)} 0`];
  const page = await open(t, args, { ...size, fragment: "#step=62" });
  await page.click("#mode-predict");
  await page.click("#quiz-choices button:has-text('Skip (1, 1)')");
  await assertText(page, "#quiz-reply", /^Not quite/);
  await page.click("#quiz-choices button:has-text('Routes to (1, 1): 1 → 2')");
  await assertText(page, "#quiz-reply, #sentence", /which makes 2\.\|Right!/);

  await page.click("#mode-watch");
  await press(page, "End");
  // 38 choose 19.
  await assertText(page, "#stage [data-place='19,19'] title", "Routes to (19, 19): 35,345,263,800");
  await assertText(page, "#stage .writing.current .note", "≈35B");
});

testAtBothSizes(
  "on four pegs the line that is lit is the one that the sentence is about",
  async (t, size) => {
    const page = await open(t, ["explain", "9942"], size);
    const steps = await page.evaluate(() => {
      const text = (selector) => document.querySelector(selector)?.textContent;
      return Array.from({ length: 45 }, () => {
        document.getElementById("next").click();
        return [text("#sentence"), text("#code [aria-current]"), text("#tree .call.now code")];
      });
    });
    const calls = steps.filter(([sentence, , call]) => call && !sentence.includes("is done"));
    assert.ok(calls.some(([, , call]) => call.startsWith("spread")) && calls.length > 15);
    for (const [, line, call] of calls)
      assert.ok(line.includes(call.replace(/\(.*/, "(")), `${call}: ${line}`);
    assert.ok(!steps.some(([, line]) => line.includes("disk 1")));
  },
);
