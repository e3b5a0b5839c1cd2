import assert from "node:assert/strict";
import { test } from "node:test";

import { BROWSER, PHONE, assertText, assertUsable, open, picture, press } from "./harness.mjs";

const tower = (disks, ...more) => ["explain", "11729", "--input", String(disks), ...more];

test("keys step both ways, and the picture, code, tree and sentence keep together", async (t) => {
  const page = await open(t, tower(3));
  await press(page, "ArrowLeft", "ArrowRight", "ArrowRight", "ArrowRight", "ArrowRight");
  await assertText(page, "#sentence", /exit condition: disk 1 goes straight from peg 1 to peg 3/);
  assert.match(await picture(page), /peg 1: 3, 2; peg 2: \(empty\); peg 3: 1$/);
  await assertText(page, "#code [aria-current]", /move disk 1/);
  await assertText(page, "#tree [aria-current]", "disk 1: 1 → 3#1");
  await assertText(page, "#calls li", "hanoi(1, 1, 2, 3)|hanoi(2, 1, 3, 2)|hanoi(3, 1, 2, 3)");
  assert.equal(await page.evaluate(() => document.getAnimations().length), 0);
  await assertUsable(page);

  await press(page, "ArrowLeft");
  assert.match(await picture(page), /peg 1: 3, 2, 1;/);
  await press(page, "f", "f");
  await assertText(page, "#sentence", /^hanoi\(2, 1, 3, 2\) is done/);
  await page.click("#tree li:has-text('#7')");
  await assertText(page, "#at-move", "move 7 of 7");
  await page.locator("#scrubber").fill("11");
  await press(page, "ArrowRight");
  await assertText(page, "#at-step", "Step 12 of 22");
  await press(page, "End", "ArrowRight");
  await assertText(page, "#sentence", /^Finished/);
});

test("Space plays and pauses at the chosen speed, and a disk glides", async (t) => {
  const page = await open(t, tower(3, "--step", "3"), { reducedMotion: "no-preference" });
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(3_600_000);
  const glides = () =>
    document.getElementById("next").click() ??
    document.querySelector("#stage [data-disk='1']").getAnimations().length;
  assert.equal(await page.evaluate(glides), BROWSER === "chromium" ? 1 : 0);
  await press(page, "Home", "+", "+", "-", "Space");
  await assertText(page, "#speed, #play-label", "Pause|2×");
  await page.clock.runFor(1500);
  await press(page, "Space");
  await page.clock.runFor(5000);
  await assertText(page, "#at-step", "Step 3 of 22");
  await press(page, "Space");
  await page.clock.runFor(20_000);
  await assertText(page, "#play-label, #at-step", "Play|Step 22 of 22");
});

test("N and the method can be changed, and any move of 64 disks is reached and linked", async (t) => {
  const page = await open(t, tower(3));
  await page.fill("#disks", "65");
  await press(page, "Enter");
  await assertText(page, "#settings-reply", /from 1 to 64/);
  await page.fill("#disks", "64");
  await press(page, "Enter");
  await page.fill("#go-number", "9,223,372,036,854,775,808");
  await press(page, "Enter");
  await assertText(page, "#sentence", /disk 64 now, so it goes from peg 1 to peg 3/);
  assert.ok(await page.isVisible("#changed"));

  await page.selectOption("#method", "binary");
  await page.locator("#scrubber").fill("1000000");
  await press(page, "ArrowLeft");
  await assertText(page, "#at-move", "move 18,446,744,073,709,551,615 of 18,446,744,073,709,551,615");
  await assertText(
    page,
    "#code [aria-current], #code-text > :not([hidden]) > p:first-of-type",
    /one peg on from circle.*Count the moves in binary/,
  );
  await page.waitForURL(/#n=64&method=binary&step=18446744073709551615$/);
  await page.reload();
  await assertText(page, "#sentence", /disk 1 goes from peg 2 to peg 3/);

  await page.goto(page.url().replace(/#.*/, "#n=x&method=none&move=99"));
  await page.waitForSelector("#at-move:text-is('move 7 of 7')");
  await assertText(page, "#subtitle", "N = 3 · recursion");
});

test("a question gives a hint before its answer, and hides what is to come", async (t) => {
  const page = await open(t, tower(3), { ...PHONE, colorScheme: "dark" });
  await page.tap("#mode-predict");
  await assertText(page, "#quiz-prompt", "What does hanoi(3, 1, 2, 3) do next?");
  await assertText(page, "#tree li", "hanoi(3, 1, 2, 3)");
  await page.tap("#quiz-choices button:has-text('hanoi(2, 1, 2, 3)')");
  await assertText(page, "#quiz-reply", /^Not quite. Disk 3 is covered/);
  await assertUsable(page, "#player");
  await page.tap("#quiz-go");
  await assertText(page, "#quiz-reply", "The answer: Call hanoi(2, 1, 3, 2)");
  await page.tap("#quiz-go");
  await page.tap("#quiz-choices button:has-text('hanoi(1, 1, 2, 3)')");
  await assertText(page, "#quiz-reply, #quiz-score", /^Right!.*1 of 2$/);
});

test("the tower can be played by keys and by clicks, in Korean", async (t) => {
  const page = await open(t, tower(2, "--lang", "ko"));
  await page.focus("#mode-try");
  await press(page, "Enter", "1", "2", "1", "2");
  await assertText(page, "#sentence", /^2번 원판은 더 작은 1번 원판 위에 놓을 수 없습니다/);
  await page.click("#try-hint");
  await assertText(page, "#sentence", /^2번 원판은 3번 기둥으로 가야/);
  await page.click("#try-hint");
  await page.click("#stage [data-place='2']");
  await page.click("#stage [data-place='3']");
  await assertText(page, "#sentence", /^성공입니다! 3번/);
  await page.click("#try-undo");
  assert.match(await picture(page), /2번 기둥: 1; 3번 기둥: 2$/);
});

test("a relative links to the move that it asks about", async (t) => {
  const page = await open(t, ["explain", "23250", "--input", "60 576460752303423488"], PHONE);
  // Only Chromium lets a test read the clipboard.
  await page.evaluate(() => void (navigator.clipboard.writeText = async (text) => (window.copied = text)));
  await page.tap(".notice a");
  await assertText(page, "#sentence", /disk 60 now/);
  await page.tap("#copy-link");
  await page.waitForSelector("#go-reply:text-is('Copied.')");
  assert.match(await page.evaluate(() => window.copied), /\.html#step=1729382256910270463$/);
  await page.tap("#next");
  await assertText(page, "#go-reply", "");
  assert.ok(!(await page.isVisible("#settings")));
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
});
