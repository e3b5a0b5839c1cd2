// The page's scripts against the solvers' own answers, which cli/page/oracle.rs writes to a file.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { boardAnswer } from "../../../explain/page/model/answer.mjs";
import {
  jumpsFrom,
  readBoard,
  readTypedBoard,
  winningCells,
  writeBoard,
} from "../../../explain/page/model/board.mjs";
import { BoardGame, TowerGame } from "../../../explain/page/model/games.mjs";
import { routeTo } from "../../../explain/page/model/grid.mjs";
import { recordedReplay, solvedReplay } from "../../../explain/page/model/load.mjs";
import { outlineAround } from "../../../explain/page/model/outline.mjs";
import { openData } from "../../../explain/page/model/packed.mjs";
import { bestWay, startingPegs } from "../../../explain/page/model/pegs.mjs";
import { readCell } from "../../../explain/page/model/places.mjs";
import { nextQuestion } from "../../../explain/page/model/questions.mjs";
import { waitingJobs } from "../../../explain/page/model/tower.mjs";
import { say, shortNumber, spansOf, useWording } from "../../../explain/page/model/wording.mjs";

const cases = JSON.parse(readFileSync(process.env.PURI_PAGE_CASES, "utf8"));
for (const run of cases.runs) run.data = await openData(JSON.parse(run.data));

/** Checks each run that is wanted, in its own language, and that there are enough of them. */
function forRuns(isWanted, atLeast, check) {
  const runs = cases.runs.filter(({ data }) => isWanted(data));
  assert.ok(runs.length >= atLeast, `only ${runs.length} runs`);
  for (const run of runs) {
    useWording(run.data.wording);
    check(run);
  }
}

function describeView({ variables, panels, inView }) {
  const describeCell = ({ text, isFaint, isVisited }) => [text, isFaint, isVisited];
  const describePanel = ({ names, shape, rows, size, marks, waiting }) => ({
    title: names.join(" = "),
    shape,
    size,
    rows: rows.map(({ label, cells, sameAs }) => [label, sameAs, cells.map(readCell).map(describeCell)]),
    marks: [...marks, ...waiting.map((cell) => ["waiting", Math.floor(cell / 1000), cell % 1000, ""])]
      .map((mark) => JSON.stringify(mark))
      .sort(),
  });
  return {
    variables: variables.map(({ name, value, isSet }) => [name, value, isSet]),
    panels: inView.map((index) => describePanel(panels[index])),
  };
}

function describeStage(stage) {
  if (stage.kind === "data") return describeView(stage);
  if (stage.kind === "empty") return null;
  if (stage.kind === "pegs") {
    const { stacks, moved, roles, active } = stage;
    return {
      stacks: JSON.stringify(stacks),
      moved: moved && [moved.disk, moved.from, moved.to, !!moved.foul],
      roles,
      active,
    };
  }
  const { marked, seen, current, jump, waiting, route, ways } = stage;
  const flags = { marked: marked.join(""), seen: seen.join("") };
  return {
    ...flags,
    current,
    jump: jump && [jump.from, jump.to, jump.rejected],
    waiting,
    route,
    ways: ways && ways.map(String),
  };
}

function describeScene({ step, sentence, tone, line, turn, moves, call, stage }, method) {
  return {
    step: String(step),
    sentence: spansOf(sentence).join(""),
    tone,
    line,
    turn: turn ?? null,
    moves: String(moves),
    depth: call?.depth ?? 0,
    call: call && [String(call.first), call.last === null ? null : String(call.last)],
    jobs: method === "stack" && step > 0n ? waitingJobs(call, step).reverse() : null,
    stage: describeStage(stage),
  };
}

function assertSameRun(replay, { name, steps, scenes, moves }) {
  assert.equal(String(replay.run.steps), steps, name);
  const zigzag = scenes.map((_, index) => scenes.at(index % 2 ? -index : index));
  for (const expected of [...scenes, ...scenes.toReversed(), ...zigzag]) {
    const found = describeScene(replay.seek(BigInt(expected.step)), replay.method);
    assert.deepEqual({ name, ...found }, { name, ...expected });
  }
  for (const [move, step] of moves)
    assert.equal(String(replay.run.stepOfMove(BigInt(move))), step, `${name}: move ${move}`);
}

test("every scene is the one that puri shows, in whatever order it is reached", () => {
  forRuns(
    () => true,
    95,
    (run) => assertSameRun(recordedReplay(run.data), run),
  );
});

test("an input that is solved in the page gives the solver's run", () => {
  forRuns(
    (data) => data.methods.length > 0,
    72,
    (run) => {
      assertSameRun(solvedReplay(run.data.board ?? run.data.start.disks, run.data.method, run.data), run);
    },
  );
});

test("a film has the route by which the solver came to each cell", () => {
  forRuns(
    (data) => data.board && data.methods.length > 0,
    48,
    ({ name, data, scenes }) => {
      const replays = [recordedReplay(data), solvedReplay(data.board, data.method, data)];
      for (const { step } of scenes) {
        const grids = replays.map((replay) => replay.seek(BigInt(step)).stage);
        const [filmed, solved] = grids.map((grid) => grid.current && routeTo(grid, grid.current));
        assert.deepEqual(filmed, solved, `${name}: step ${step}`);
      }
    },
  );
});

test("the tree stays short, keeps its order and holds the current step", () => {
  forRuns(
    () => true,
    95,
    ({ name, data, scenes }) => {
      const { run } = recordedReplay(data);
      for (const step of scenes.filter((_, index) => index % 3 === 1).map((scene) => BigInt(scene.step))) {
        const rows = outlineAround(run, step);
        assert.ok(rows.length <= 160, `${name}: ${rows.length} rows`);
        assert.ok(
          rows.every((row, index) => index === 0 || rows[index - 1].first < row.first),
          `${name}: step ${step}`,
        );
        const { kind, depth } = run.at(step).event;
        const hasRow = kind !== "end" && kind !== "line" && depth !== 0;
        assert.ok(
          !hasRow || rows.some((row) => row.kind !== "gap" && [row.first, row.last].includes(step)),
          `${name}: step ${step}`,
        );
      }
    },
  );
});

test("each question has a hint and one right choice, which is what the run does next", () => {
  const places = [0, 0, 0, 0];
  forRuns(
    (data) => data.method !== null,
    85,
    ({ name, data }) => {
      const replay = recordedReplay(data);
      let question = nextQuestion(replay, 0n);
      for (
        let asked = 0;
        question && asked < 25;
        asked++, question = nextQuestion(replay, question.step + 1n)
      ) {
        const { choices, right, hint, step } = question;
        const { event } = replay.run.at(step + 1n);
        const named = {
          call: event.label,
          move: `${event.from} → ${event.to}`,
          return: say("page-choice-return"),
        }[event.kind];
        assert.ok(right.includes(named ?? `(${event.at.join(", ")})`), `${name}: ${right}`);
        assert.ok(
          choices.length >= 2 && new Set(choices).size === choices.length && !hint.includes(right),
          `${name}: ${choices}`,
        );
        places[choices.indexOf(right)] += 1;
      }
    },
  );
  assert.ok(
    places.length === 4 && places.every((count) => count > 100),
    `the right choice stands at ${places}`,
  );
});

test("the best move from any position is the solver's", () => {
  assert.equal(cases.positions.length, 81);
  for (const { pegs, left, first } of cases.positions) {
    const stacks = [1, 2, 3].map((peg) => [4, 3, 2, 1].filter((disk) => pegs[4 - disk] === peg));
    const way = bestWay({ stacks, disks: 4 }, 3);
    assert.deepEqual([String(way.left), way.needs.at(-1) ?? null], [left, first], String(pegs));
  }
});

test("following the answers ends each game as the solver does", () => {
  const finish = (game) => {
    for (let turns = 1; turns < 100; turns++) {
      assert.ok(game.hint()[0].length > 0);
      game.answer();
      if (game.isOver()) return turns;
    }
    assert.fail("the game does not end");
  };
  const outcomes = new Set();
  forRuns(
    (data) => data.method === "bfs",
    12,
    ({ name, data, scenes }) => {
      const isWon = scenes.at(-1).tone === "good";
      const game = new BoardGame(data.board);
      game.actions()[1].act();
      if (!game.isOver()) finish(game);
      assert.deepEqual(
        [winningCells(data.board)[0] === 1, game.stage().route.length > 0],
        [isWon, isWon],
        name,
      );
      outcomes.add(isWon);
    },
  );
  assert.equal(outcomes.size, 2);
  assert.equal(finish(new TowerGame(startingPegs(5), 3)), 31);
});

test("a board is read as people paste it, and a bad one is refused with its place", () => {
  useWording(cases.runs[0].data.wording);
  const board = { size: 2, cells: [1, 10, 0, 0], goalIsMinusOne: true };
  for (const text of [
    "1 10\n0 -1",
    "2\r\n1\t10\r\n0 −1\r\n",
    "[[1,10],[0,-1]]",
    "2 1 10 0 -1",
    "\ufeff１ １０\u3000\n\n0;-1",
    writeBoard(board),
  ]) {
    assert.deepEqual(readBoard(text, true), board, text);
  }
  assert.match(readBoard("1 1 1\n1 1\n1 1 1 -1", true), /Row 1 has 2/);
  assert.match(readBoard("3\n1 1\n1 -1", true), /has 5/);
  assert.match(readBoard("", true), /has 0/);
  for (const bad of ["x", "-1", "1.5", "4294967296"])
    assert.match(readBoard(`1 1\n${bad} -1`, true), /Cell \(1, 0\)/);
  assert.match(readBoard("1 ".repeat(129 * 129), true), /at most 128/);
});

test("no beginning of a typed board is taken for a board", () => {
  useWording(cases.runs[0].data.wording);
  for (let size = 2; size <= 10; size++) {
    // A first row of 2 and four more numbers, or of 3 and nine, looks like a board after its size.
    for (const number of [1, 2, 3]) {
      const board = { size, cells: [...Array(size * size - 1).fill(number), 0], goalIsMinusOne: true };
      for (const text of [writeBoard(board), `${size}\n${writeBoard(board)}`]) {
        for (let length = 0; length < text.length; length++)
          assert.equal(
            typeof readTypedBoard(text.slice(0, length), true, false),
            "string",
            text.slice(0, length),
          );
        assert.deepEqual(readTypedBoard(text, true, false), board);
      }
    }
  }
  assert.equal(readTypedBoard("2 1 1 1 0", false, true).size, 2);
  assert.match(readTypedBoard("1 1 1 1\n1 1", true, false), /needs 4 rows. It has 2/);
});

test("where routes are counted, the right choice is the count that the cell then has", () => {
  let additions = 0;
  forRuns(
    (data) => data.start.ways,
    4,
    ({ data }) => {
      const replay = recordedReplay(data);
      for (let asked = nextQuestion(replay, 0n); asked; asked = nextQuestion(replay, asked.step + 1n)) {
        const { jump, ways, board } = replay.seek(asked.step + 1n).stage;
        if (!jump || jump.rejected === "outside") continue;
        assert.ok(asked.right.endsWith(`→ ${ways[jump.to[0] * board.size + jump.to[1]]}`), asked.right);
        additions += Number(jump.rejected === "visited");
      }
    },
  );
  assert.ok(additions >= 9);
});

test("the answer to a changed board is the solver's, and no hint names a cell off the board", () => {
  let edges = 0;
  forRuns(
    (data) => data.method === "bfs",
    12,
    ({ name, data, scenes }) => {
      const { sentence, stage } = boardAnswer(data.board, data);
      assert.deepEqual(stage.route, scenes.at(-1).stage.route, name);
      assert.equal(sentence === say("page-answer-no"), scenes.at(-1).tone === "bad", name);
      for (const game = new BoardGame(data.board); !game.isOver(); game.answer()) {
        const jumps = jumpsFrom(data.board, game.stage().current);
        for (const outside of jumps.filter((cell) => Math.max(...cell) >= data.board.size)) {
          assert.ok(!game.hint()[0].includes(`(${outside.join(", ")})`), game.hint()[0]);
          edges += 1;
        }
      }
    },
  );
  assert.ok(edges >= 5);
});

test("a count too long for its cell is rounded as people write it", () => {
  for (const [number, lang, expected] of [
    [999_999n, "en", "999999"],
    [587_654_321n, "en", "≈590M"],
    [587_654_321n, "ko", "≈5.9억"],
    [2n ** 63n, "en", "≈9×10¹⁸"],
    [96n * 10n ** 20n, "ko", "≈1×10²²"],
  ])
    assert.equal(shortNumber(number, 6, lang), expected);
});
