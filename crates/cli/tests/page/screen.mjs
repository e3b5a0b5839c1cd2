// What the learner must see is on the screen, and the keys do what the page says they do.

import assert from "node:assert/strict";

import { assertInView, assertText, clickInPlace, open, press, testAtBothSizes } from "./harness.mjs";

testAtBothSizes("the controls are named, and the keys step whatever was used last", async (t, size) => {
  const page = await open(t, ["explain", "11729"], size);
  assert.equal(await page.getByRole("button", { name: "Play", exact: true }).innerText(), "Play");
  await page.focus("#method");
  await press(page, "ArrowDown", "ArrowRight", "ArrowRight", "ArrowLeft");
  await assertText(page, "#subtitle, #at-step", "N = 3 · explicit stack|Step 1 of 22");
  await page.fill("#go-number", "2");
  await press(page, "Enter", "ArrowRight", "ArrowRight");
  await assertText(page, "#at-step", "Step 8 of 22");
  await assertInView(page, "#stage", "#sentence");

  await page.click("#mode-try");
  await assertInView(page, "#stage", "#sentence", "#practice");
  if (!size.hasTouch) await assertText(page, "#try-actions kbd:visible", "1|2|3");
});

testAtBothSizes("Predict's feedback is in view, and the choices stay where they are", async (t, size) => {
  const page = await open(t, ["explain", "11729", "--lang", "ko"], size);
  await assertInView(page, "#stage", "#sentence");
  await clickInPlace(page, "#mode-predict");
  const places = () =>
    page.$$eval("#quiz-choices button", (all) => all.map((it) => it.getBoundingClientRect().y));
  const choose = async (call) => {
    const before = await places();
    await clickInPlace(page, `#quiz-choices button:has-text('${call}')`);
    const after = await places();
    assert.ok(
      before.every((y, index) => Math.abs(y - after[index]) <= 1),
      `${before} became ${after}`,
    );
    await assertInView(page, "#quiz-prompt", "#quiz-reply", "#sentence");
  };
  await choose("hanoi(2, 1, 2, 3)");
  await assertInView(page, "#stage");
  await choose("hanoi(2, 1, 3, 2)");
  await assertInView(page, "#stage");

  // At the player's end the dock lies in the page, and would grow downwards.
  await clickInPlace(page, "#quiz-go");
  if (size.hasTouch)
    await page.$eval("#dock", () => scrollTo(0, document.querySelector(".lesson").offsetTop - 550));
  await choose("hanoi(1, 1, 3, 2)");
});

testAtBothSizes("playback stops with the wrong line in view, and gives its number", async (t, size) => {
  const page = await open(t, ["trace", "programs/boj-11729/swapped-pegs.js", "--input", "2"], size);
  await assertText(page, ".notice.bad span", /\(line 7\)$/);
  await press(page, ..."+++++", "Space");
  await page.waitForSelector("#sentence:has-text('First wrong step')");
  await assertText(page, "#wrong-line > *", /^line 7\|moves\.push/);
  await assertInView(page, "#sentence", "#wrong-line", "#code [aria-current]");
});
