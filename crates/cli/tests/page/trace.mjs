import assert from "node:assert/strict";
import { test } from "node:test";

import { assertText, assertUsable, open, picture, press, scratchFile } from "./harness.mjs";

test("a wrong program is stepped through to its divergence", async (t) => {
  const page = await open(t, ["trace", "programs/boj-11729/swapped-pegs.js", "--input", "2"]);
  const step = Number((await page.getAttribute(".notice.bad a", "href")).replace("#step=", ""));
  await press(page, ...Array(step - 1).fill("ArrowRight"));
  await assertText(page, "#sentence", "The move 3 → 2 puts disk 2 on the smaller disk 1.");
  await press(page, "ArrowRight");
  await assertText(page, "#sentence", /^First wrong step: /);
  await assertText(page, "#code [aria-current]", /moves\.push/);
  await assertText(page, "#calls li", "hanoi(n=1, from=3, to=2, via=1)|hanoi(n=2, from=1, to=3, via=2)");
  assert.match(await picture(page), /peg 2: 1, 2;/);
  await assertUsable(page);
  await press(page, "End");
  await assertText(page, "#printed pre", "3\n1 2\n1 3\n3 2\n");
  await page.click(".notice.bad a");
  await assertText(page, "#tree [aria-current]", "The first wrong step");
});

test("markup, terminal escapes and Hangul are shown as typed, or visibly escaped", async (t) => {
  const markup = "</script><!--<script><img src=x>{{script}}&amp;`";
  const source = `# ${markup} \x1b[31m\u202e\ndef 인사(이름):\n    return 이름\nprint(인사("${markup.slice(0, 20)}") + "\x1b[2J\`")\n`;
  const page = await open(t, ["trace", scratchFile("가&amp;.py", source), "--input", "1", "--detail=calls"]);
  await assertText(page, "h1", "가&amp;.py");
  await assertText(page, "#code li:nth-child(-n+2)", `# ${markup} \\x1b[31m\\u{202e}|def 인사(이름):`);
  await press(page, "ArrowRight");
  await assertText(page, "#sentence", /^인사\(이름=.<\/script><!--<script.\) is called\.$/);
  await press(page, "End");
  await assertText(
    page,
    "#printed pre, #output-text pre",
    "</script><!--<script\\x1b[2J`\n|</script><!--<script\\x1b[2J`",
  );
  const scripts = page.locator("script:not([type=importmap])");
  assert.deepEqual([await page.locator("img").count(), await scripts.count()], [0, 2]);
});

test("32,767 calls are stepped through with only a few rows on the page", async (t) => {
  const page = await open(t, ["trace", "programs/boj-11729/right.js", "--input", "15"]);
  await page.fill("#go-number", "16384");
  await press(page, "Enter");
  await assertText(page, "#sentence", "Disk 15 goes from peg 1 to peg 3.");
  await page.locator("#scrubber").press("ArrowLeft");
  assert.match(await picture(page), /peg 1: 15; peg 2: 14, 13, .*, 1; peg 3: \(empty\)$/);
  await page.fill("#go-number", "32767");
  await press(page, "Enter");
  await assertText(page, "#at-move", "move 32,767 of 32,767");
  assert.ok((await page.locator("#player *").count()) < 1000);
});

test("steps that were left out are said, and the picture stays true after them", async (t) => {
  const lines = [
    {
      version: 1,
      problem: "boj/11729",
      input: "3\n",
      method: null,
      source: null,
      notes: [{ id: "output-differs", message: "It <b>differs</b>." }],
    },
    { event: "move", disk: 1, from: 1, to: 3 },
    { event: "omitted", count: 5, moves: 5, pegs: [[1], [], [3, 2]] },
    { event: "move", disk: 0, from: 2, to: 7 },
    { event: "end", status: "crash" },
  ];
  const page = await open(t, [
    "explain",
    scratchFile("gap.jsonl", lines.map((line) => JSON.stringify(line)).join("\n")),
    "--step",
    "2",
  ]);
  await assertText(page, "#run > .notice > span", /crashes here.*\|It <b>differs<\/b>\.\|.*left out: 5/);
  assert.match(await picture(page), /peg 1: 1; peg 2: \(empty\); peg 3: 3, 2$/);
  await press(page, "ArrowRight");
  await assertText(page, "#sentence, #at-move", /peg that does not exist\.\|move 7 of 7$/);
});
