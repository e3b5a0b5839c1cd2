//! What the solvers and the scene model say of many runs, for `tests/page/model.mjs` to hold the
//! page's scripts against.

use fastrand::Rng;
use puri_base::Lang;
use puri_base::event::Recording;
use puri_explain::scene::data::{Panel, Row, Tint, View};
use puri_explain::scene::{Scene, Stage};
use puri_explain::{Lesson, page};
use puri_hanoi::{Puzzle, Rule, State};
use serde_json::{Value, json};

use super::traced;
use crate::lessons::{self, BOARD_METHODS, TOWER_METHODS};

/// A run of at most this many steps is compared whole, and a longer one at this many.
const COMPARED_STEPS: usize = 70;

pub fn cases() -> Value {
    let mut rng = Rng::with_seed(4);
    let mut lessons = Vec::new();
    let mut teach = |id: &str, input: &str, lang, method| {
        lessons.push(lessons::teach(id, input, method, lang));
    };
    let either = |number: usize| [Lang::En, Lang::Ko][number % 2];
    for (index, problem) in puri_catalogue::all().filter(|it| puri_models::teacher(it).is_some()).enumerate()
    {
        teach(&problem.id, &problem.examples()[0].input, either(index), None);
    }
    teach("uva/10444", "12 5\n0 0\n", Lang::Ko, None);
    teach("uva/10444", "0 4\n0 0\n", Lang::En, None);
    teach("boj/1890", "4 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 0", Lang::En, None);
    teach("boj/2270", "6\n2 2 2\n6 3\n5 1\n4 2\n", Lang::En, None);
    for (index, disks) in ["1", "2", "4", "20", "63", "64"].into_iter().enumerate() {
        for method in TOWER_METHODS {
            teach("boj/11729", disks, either(index), Some(method));
        }
    }
    for index in 0..12 {
        let input = board(&mut rng, 2 + index * 2 / 3, index);
        for method in BOARD_METHODS {
            teach("boj/16174", &input, either(index), Some(method));
        }
    }
    for (index, events) in [40, 60, 60, 60, 60, 60, 9000, 9000].into_iter().enumerate() {
        let text = wild_recording(&mut rng, index % 3, events);
        lessons.push(lessons::recorded(Recording::parse("wild.jsonl", &text).unwrap().0, either(index)));
    }
    for name in ["aliases", "deques", "knapsack", "maps", "maze", "queens", "union_find"] {
        lessons.push(traced(&format!("crates/cli/tests/data/states/python/{name}.py"), ""));
    }
    lessons.push(traced("crates/cli/tests/data/page/flood.py", "10"));
    let runs: Vec<_> = lessons.iter().map(|lesson| run(lesson, &mut rng)).collect();
    json!({ "runs": runs, "positions": positions() })
}

/// The first has a 0 at the start, which `dfs` alone pushes again.
fn board(rng: &mut Rng, size: usize, index: usize) -> String {
    let mut number = |cell| match cell {
        0 => usize::from(index > 0),
        _ if rng.usize(..12) == 0 => 0,
        _ => rng.usize(1..=2 + index % 2),
    };
    let cells: Vec<_> = (0..size * size - 1).map(|cell| number(cell).to_string()).collect();
    format!("{size} {} -1", cells.join(" "))
}

/// Events in no sensible order: illegal moves, cells off the board, returns that match nothing.
fn wild_recording(rng: &mut Rng, kind: usize, events: u64) -> String {
    let (problem, input) =
        [(Some("boj/11729"), "3"), (Some("boj/16173"), "3 1 1 2 1 0 1 2 1 -1"), (None, "")][kind];
    let source = json!({ "name": "a.py", "language": "python", "text": "a\nb\nc\n" });
    let header =
        json!({ "version": 1, "problem": problem, "input": input, "method": null, "source": source });
    let event = |id: u64| {
        let (row, col) = (rng.i64(-1..4), rng.i64(0..3));
        let mut event = match rng.usize(..20) {
            0..=3 => {
                let args = [json!({ "name": "수`", "value": rng.u8(..3).to_string() })];
                json!({ "event": "call", "id": id, "function": (["f", "f", "<g>"][rng.usize(..3)]), "args": args })
            }
            4..=8 => {
                let value = rng.bool().then_some("\u{1b}`");
                json!({ "event": "return", "id": id.saturating_sub(rng.u64(1..8)), "value": value })
            }
            9..=11 => {
                json!({ "event": "move", "disk": rng.u8(..3), "from": rng.u8(1..4), "to": rng.u8(1..5) })
            }
            12..=16 => {
                let name = ["visit", "visit", "push", "push", "mark", "reject"][rng.usize(..6)];
                json!({ "event": name, "row": row, "col": col, "reason": (["outside", "visited"][rng.usize(..2)]) })
            }
            17 => json!({ "event": "output", "text": "1 </script>\n" }),
            18 => json!({ "event": "diverge", "reason": "why" }),
            _ => {
                json!({ "event": "omitted", "count": 1234, "moves": 2, "pegs": [[3], [], [2, rng.u8(1..3)]] })
            }
        };
        event["line"] = rng.u8(1..4).into();
        event
    };
    let end = json!({ "event": "end", "status": (["ok", "crash", "limit"][kind]) });
    [header].into_iter().chain((0..events).map(event)).chain([end]).map(|line| format!("{line}\n")).collect()
}

fn run(lesson: &Lesson, rng: &mut Rng) -> Value {
    let (last, moves) = (lesson.run.steps(), lesson.run.moves());
    let mut steps: Vec<u128> = match last <= COMPARED_STEPS as u128 {
        true => (0..=last).collect(),
        false => (0..COMPARED_STEPS).map(|_| rng.u128(1..last)).chain([0, 1, last - 1, last]).collect(),
    };
    steps.sort_unstable();
    let mut replay = lesson.replay().with_all_variables();
    let scenes: Vec<_> = steps.into_iter().map(|step| scene(&replay.seek(step), lesson)).collect();
    let numbers = [0, moves.min(1), moves.div_ceil(2), rng.u128(..=moves), moves];
    let moves =
        numbers.map(|number| [number, lesson.run.step_of_move(number).unwrap()].map(|big| big.to_string()));
    let html = page::render(lesson, None).unwrap();
    let data = html.split_once("id=\"data\">").unwrap().1.split_once("</script>").unwrap().0;
    let name = format!("{} {} {:?}", lesson.title, lesson.subtitle, lesson.header.input);
    json!({ "name": name, "data": data, "steps": last.to_string(), "scenes": scenes, "moves": moves })
}

fn view(view: &View) -> Value {
    let row = |row: &Row| {
        let cells =
            row.cells.iter().map(|it| json!([it.text, it.tint == Tint::Faint, it.tint == Tint::Visited]));
        json!([row.label, row.same_as, cells.collect::<Vec<_>>()])
    };
    let panel = |panel: &Panel| {
        let mut marks: Vec<_> =
            panel.marks.iter().map(|it| json!([it.kind, it.row, it.column, it.label]).to_string()).collect();
        marks.sort();
        let rows: Vec<_> = panel.rows.iter().map(|it| row(it)).collect();
        json!({ "title": panel.title(), "shape": panel.shape, "size": panel.size, "rows": rows, "marks": marks })
    };
    let variables: Vec<_> =
        view.variables.iter().map(|it| json!([it.name, it.value, it.is_written])).collect();
    json!({ "variables": variables, "panels": view.panels.iter().map(panel).collect::<Vec<_>>() })
}

fn scene(scene: &Scene, lesson: &Lesson) -> Value {
    let digits = |flags: &[bool]| flags.iter().map(|&flag| u8::from(flag).to_string()).collect::<String>();
    let stage = match scene.stage {
        Stage::Empty => Value::Null,
        Stage::Data(found) => view(found),
        Stage::Pegs(pegs) => json!({
            "stacks": json!(pegs.stacks).to_string(),
            "moved": pegs.moved.map(|moved| json!([moved.disk, moved.from, moved.to, moved.foul.is_some()])),
            "roles": pegs.roles,
            "active": pegs.active.as_ref().map(|disks| [disks.start(), disks.end()]),
        }),
        Stage::Grid(grid) => json!({
            "marked": digits(&grid.marked),
            "seen": digits(&grid.seen),
            "current": grid.current,
            "jump": grid.jump.map(|jump| json!([jump.from, jump.to, jump.rejected])),
            "waiting": grid.waiting,
            "route": grid.route,
            "ways": grid.ways.as_ref().map(|ways| ways.iter().map(ToString::to_string).collect::<Vec<_>>()),
        }),
    };
    let call = scene
        .calls
        .last()
        .map(|call| json!([call.first.to_string(), call.last.map(|last| last.to_string())]));
    json!({
        "step": scene.step.to_string(),
        "sentence": scene.sentence.to_string(),
        "tone": format!("{:?}", scene.tone).to_lowercase(),
        "line": scene.line.unwrap_or(0),
        "turn": lesson.data.as_ref().and_then(|data| data.next_turn(&lesson.run, scene.step)),
        "moves": scene.moves.to_string(),
        "depth": scene.depth,
        "call": call,
        "jobs": scene.jobs.as_ref().filter(|_| scene.step > 0),
        "stage": stage,
    })
}

/// Every position of four disks, with the solver's count and first move from there to peg 3.
fn positions() -> Vec<Value> {
    let position = |number: u8| {
        let pegs = [27, 9, 3, 1].map(|place| number / place % 3 + 1);
        let puzzle =
            Puzzle::new(State::new(pegs.to_vec(), 3).unwrap(), State::tower(4, 3, 3).unwrap(), Rule::Classic);
        let solution = puzzle.unwrap().solve().unwrap();
        let first = solution
            .moves()
            .next()
            .map(|first| json!({ "disk": first.disk, "from": first.from, "to": first.to }));
        json!({ "pegs": pegs, "left": solution.count().to_string(), "first": first })
    };
    (0..81).map(position).collect()
}
