// A program's data: its figures, the ways to move about its run, and Predict.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";

import {
  assertInView,
  assertText,
  assertUsable,
  clickInPlace,
  open,
  press,
  scratchFile,
  testAtBothSizes,
} from "./harness.mjs";

const FLOOD = "crates/cli/tests/data/page/flood.py";
const figure = (name) => `#figures [data-name="${name}"]`;
const line = (number) => `#code li:nth-child(${number})`;
const trace = (t, source, options) =>
  open(t, ["trace", scratchFile("program.py", source), "--input", "8"], options);

testAtBothSizes("a search is drawn on its grid, in view with its code, and stays put", async (t, size) => {
  const page = await open(t, ["trace", FLOOD, "--input", "4"], size);
  await assertText(page, "#sentence", /^The input has been read/);
  await page.click(line(14));
  await assertText(page, `${figure("queue")} .datum`, "(1, 0)");
  const marked = (kind) => page.getAttribute(`${figure("dist")} .${kind}`, "data-cell");
  assert.deepEqual([await marked("current"), await marked("waiting")], ["0,0", "1,0"]);
  await assertInView(page, "#code [aria-current]", "#sentence", `${figure("dist")} svg`);

  const places = () =>
    page.$$eval("#scalars button, #figures section, #next", (all) =>
      all.map((element) => JSON.stringify(element.getBoundingClientRect())),
    );
  const before = await places();
  await press(page, "t", "t", "t", "t", "t");
  assert.deepEqual(await places(), before);
  await assertUsable(page, "#run");

  await page.click("#chooser summary");
  await page.uncheck("#chooser [value=queue]");
  await page.reload();
  assert.deepEqual(
    [await page.locator(figure("queue")).count(), await page.isVisible(figure("dist"))],
    [0, true],
  );
  await page.click("#show-input");
  await assertText(page, "#at-step", /^Step 0 of/);
});

test("a cell tells which step wrote it, through any row that shares it", async (t) => {
  const source = `rows = [[0] * 3] * 2
text = "abc" * 30
for i in range(3):
    rows[0][i] = rows[1][i - 1] + 5
    rows[1][1] += 1
print(rows, len(text))
`;
  const page = await trace(t, source);
  await press(page, "End");
  await assertText(page, `${figure("rows")} .shared`, "|= row 0");
  await page.click(`${figure("rows")} [data-cell="1,2"]`);
  await assertText(page, "#inspected code", "rows[1][2] = 16");
  await page.click("#last-change");
  await assertText(page, "#code-line, #sentence", /rows\[0\]\[2\] = rows\[1\]\[1\] \+ 5 → 16/);
  await assertText(page, `${figure("rows")} .written`, "16|16");
  await assertText(page, "#next-change-where", "none");
  await press(page, "[");
  await assertText(page, "#code-line", "line 1");

  await press(page, "End");
  await page.click("#scalars [data-name=text]");
  await assertText(page, "#inspected code", `text = '${"abc".repeat(30)}'`);
});

testAtBothSizes("fib(8) is seen whole, and a call can be stepped over", async (t, size) => {
  const source = `def fib(n):
    if n < 2:
        return n
    return fib(n - 1) + fib(n - 2)
print(fib(int(input())))
`;
  const page = await trace(t, source, size);
  await page.click(".recursion .call >> nth=1");
  await assertText(page, "#sentence", "fib(n=7) is called.");
  await press(page, "ArrowLeft", "o");
  await assertText(page, ".recursion .now text", "7|13");
  assert.equal(await page.locator(".recursion .call").count(), 67);
  assert.ok(await page.$eval("#figures", (box) => box.scrollWidth <= box.clientWidth));
});

testAtBothSizes("Predict asks what leaves the queue, with the data in view", async (t, size) => {
  const page = await open(t, ["trace", FLOOD, "--input", "4"], size);
  await page.click(line(9));
  await page.click(line(9));
  await press(page, "ArrowLeft");
  await page.click("#mode-predict");
  await assertText(page, "#quiz-prompt", "Line 9 comes next. Which item leaves queue?");
  await assertText(page, `${figure("queue")} .datum`, "(1, 0)|(0, 1)");
  await clickInPlace(page, "#quiz-choices button:has-text('(0, 1)')");
  await assertText(page, "#quiz-reply", /waited longest/);
  await assertInView(page, "#quiz-prompt", "#quiz-reply", "#code .asked");
  await clickInPlace(page, "#quiz-choices button:has-text('(1, 0)')");
  await assertText(page, "#sentence", /\(1, 0\)/);
  await assertText(page, `${figure("queue")} .datum`, "(0, 1)");
});

test("a graph has its nodes and weights, a heap its tree, and an array its pointers", async (t) => {
  const source = `import heapq
graph = [[], [(2, 7), (3, 4)], [], [(2, 1)]]
best, heap = [99] * 4, [(0, 1)]
while heap:
    cost, node = heapq.heappop(heap)
    for other, weight in graph[node]:
        if cost + weight < best[other]:
            best[other] = cost + weight
            heapq.heappush(heap, (best[other], other))
print(best)
`;
  const page = await trace(t, source);
  await page.click(line(9));
  await press(page, "n");
  await assertText(page, `${figure("graph")} .node`, "1|2|3");
  await assertText(page, `${figure("graph")} .weight`, "7|4|1");
  await assertText(page, `${figure("graph")} .node.current`, "1");
  await assertText(page, `${figure("heap")} .datum`, "(4, 3)|(7, 2)");
  const middle = async (selector) => {
    const { x, width } = await page.locator(selector).boundingBox();
    return Math.round(x + width / 2);
  };
  const pointer = await middle(`${figure("best")} .pointers text:text-is("other")`);
  assert.ok(Math.abs(pointer - (await middle(`${figure("best")} [data-cell="0,3"]`))) <= 2);
});

test("a large table is a window that follows the step, and its map moves the window", async (t) => {
  const source = `table = [[r + c for c in range(100)] for r in range(100)]
for i in range(1, 100, 45):
    table[i][i] = table[i - 1][i] + table[i][i - 1]
`;
  const page = await trace(t, source);
  for (let turn = 0; turn < 3; turn++) await page.click(line(3));
  await assertText(page, `${figure("table")} :is(.read, .written)`, "181|181|362");
  assert.equal(await page.locator(".source").count(), 2);
  assert.ok((await page.locator("#figures .datum").count()) < 500);
  await page.click("[data-map]");
  await assertText(page, '[data-cell="50,50"]', "100");
});

test("playback stops at the first run of the line that check blames", async (t) => {
  const saved = execFileSync(process.env.PURI, ["trace", FLOOD, "--input", "2", "--format", "jsonl"], {
    stdio: ["ignore", "pipe", "pipe"],
  });
  const [header, ...events] = String(saved).split("\n");
  const blamed = JSON.stringify({ ...JSON.parse(header), blame: { line: 13, message: "Look here." } });
  const page = await open(t, ["explain", scratchFile("blamed.jsonl", [blamed, ...events].join("\n"))]);
  await assertText(page, ".notice.bad span", "Line 13: Look here.");
  await press(page, ..."+++++", "Space");
  await page.waitForSelector("#sentence[data-tone=bad]");
  await assertText(page, "#play-label, #sentence", "dist[1][0] = dist[0][0] + 1 → 1|Play");
  await assertInView(page, "#code .blamed[aria-current]");
});

test("a traced board has the program's own marks and queue", async (t) => {
  const program = "programs/boj-16173/answer-spelling.py";
  const page = await open(t, ["trace", program, "--input", "2\n1 1\n0 -1"]);
  for (let step = 0; step < 20 && (await page.textContent("#sentence")) !== "(0, 1) joins the queue."; step++)
    await press(page, "ArrowRight");
  await assertText(page, `#recorded ${figure("queue")} .datum`, "(1, 0)|(0, 1)");
  assert.deepEqual([await page.isVisible("#waiting"), await page.isVisible("#marks")], [false, false]);
});
