//! What a trace of lines says and draws, and the ways to move about it.

use fastrand::Rng;
use puri_base::Lang;
use puri_base::event::{Change, EventKind, ObjectKind, Recording, Value};
use puri_explain::player::{Key, Player};
use puri_explain::scene::Stage;
use puri_explain::scene::data::{MarkKind, Panel, Shape, Tint, View};
use puri_explain::{Format, Lesson};

use super::Saved;
use crate::support::{answer, assert_holds, refusal, root};

fn recording(text: &str, input: &str) -> Recording {
    Saved::new("a.py", text).trace(&["--input", input]).0
}

fn lesson(text: &str, input: &str) -> Lesson {
    Lesson::from_recording(recording(text, input), None, Lang::En)
}

fn sample(name: &str) -> String {
    std::fs::read_to_string(root().join("crates/cli/tests/data/states/python").join(name)).unwrap()
}

fn sentences(lesson: &Lesson) -> Vec<String> {
    let mut replay = lesson.replay();
    (1..=lesson.run.steps()).map(|step| replay.seek(step).sentence.to_string()).collect()
}

/// The first step whose sentence holds `words`.
#[track_caller]
fn step_saying(lesson: &Lesson, words: &str) -> u128 {
    let all = sentences(lesson);
    let found = all.iter().position(|sentence| sentence.contains(words));
    found.unwrap_or_else(|| panic!("no {words:?} in {all:#?}")) as u128 + 1
}

#[track_caller]
fn view_at(lesson: &Lesson, words: &str) -> View {
    let mut replay = lesson.replay();
    let Stage::Data(view) = replay.seek(step_saying(lesson, words)).stage else { panic!("no data") };
    (**view).clone()
}

#[track_caller]
fn panel<'a>(view: &'a View, name: &str) -> &'a Panel {
    view.panels.iter().find(|panel| panel.name == name).unwrap_or_else(|| panic!("no {name} in {view:#?}"))
}

fn marked(panel: &Panel, kind: MarkKind) -> Vec<(usize, usize)> {
    let marks = panel.marks.iter().filter(|mark| mark.kind == kind);
    let mut cells: Vec<_> = marks.map(|mark| (mark.row, mark.column.unwrap_or(usize::MAX))).collect();
    cells.sort_unstable();
    cells
}

#[test]
fn a_table_shows_the_cell_written_and_those_it_came_from() {
    let lesson = lesson(&sample("knapsack.py"), "");
    let view = view_at(&lesson, "dp[2][3] = max(dp[1][3], dp[1][0] + 4) → 4");
    let table = panel(&view, "dp");
    assert_eq!(table.shape, Shape::Table);
    assert_eq!(marked(table, MarkKind::Written), [(2, 3)]);
    assert_eq!(marked(table, MarkKind::Read), [(1, 0), (1, 3)]);
    // A store of the value that is already there is still the cell being written.
    assert_eq!(
        marked(panel(&view_at(&lesson, "dp[1][1] = dp[0][1] → 0"), "dp"), MarkKind::Written),
        [(1, 1)]
    );
}

#[test]
fn a_search_is_laid_over_its_grid_whichever_way_the_queue_holds_a_cell() {
    let as_written = sample("maze.py");
    let swapped =
        as_written.replace("y, x = queue", "x, y = queue").replace("append((ny, nx))", "append((nx, ny))");
    for (text, push) in [(as_written, "(1, 2) goes into queue"), (swapped, "(2, 1) goes into queue")] {
        let view = view_at(&lesson(&text, ""), push);
        let maze = panel(&view, "maze");
        assert_eq!(
            (marked(maze, MarkKind::Current), marked(maze, MarkKind::Waiting)),
            (vec![(1, 1)], vec![(1, 2)])
        );
        let visited = |row: usize| {
            maze.rows[row].cells.iter().map(|cell| cell.tint == Tint::Visited).collect::<Vec<_>>()
        };
        assert_eq!([0, 1, 2].map(visited), [[true, true, false], [false, true, true], [false; 3]]);
        assert_eq!(panel(&view, "queue").shape, Shape::Queue);
    }
}

#[test]
fn a_test_says_which_part_settled_it() {
    let lesson = lesson(&sample("maze.py"), "");
    step_saying(&lesson, "The condition is false: 0 <= nx < 3 does not hold (nx = -1).");
    step_saying(&lesson, "maze[ny][nx] == \"1\" does not hold (maze[1][0] = '0')");
    step_saying(&lesson, "The loop ends: queue = [].");
    // Python would read `maze[0][-1]`, but the test never gets that far.
    let view = view_at(&lesson, "(nx = -1)");
    assert_eq!(marked(panel(&view, "maze"), MarkKind::Read), []);
}

#[test]
fn no_value_is_put_in_that_the_line_did_not_use() {
    let text = "def bump():\n    global n\n    n += 10\n    return 1\nn = 1\nm = n + bump()\nq = [3, 0]\n\
        while q.pop() == 0:\n    pass\nif m == '2':\n    pass\n";
    let lesson = lesson(text, "");
    step_saying(&lesson, "m = n + bump() → 2");
    step_saying(&lesson, "0 comes out of q. q.pop() == 0 is true, so the loop goes on.");
    step_saying(&lesson, "m == '2' is false: m = 2.");
}

#[test]
fn a_test_that_changes_what_it_read_is_given_no_reason() {
    let text = "def visit():\n    seen[0] = True\n    return False\nseen = [False]\nif not seen[0] and visit():\n    pass\n\
        big = 2 ** 53\nif big == big + 1 or seen[0]:\n    big = -3\nsquare = big ** 2\n";
    let lesson = lesson(text, "");
    step_saying(&lesson, "not seen[0] and visit() is false.");
    step_saying(&lesson, "square = (-3) ** 2 → 9");
    assert!(!sentences(&lesson).concat().contains("big + 1 holds"));
}

#[test]
fn constructors_exceptions_and_library_objects_are_told_as_they_ran() {
    let text = "from queue import Queue\nclass Node:\n    def __init__(self, n):\n        self.left = Node(n - 1) if n else None\n        self.n = n\n    \
        def __hash__(self):\n        return 1\n    def __lt__(self, other):\n        return self.n < other.n\n\
        nodes = [Node(1), Node(0)]\nnodes.sort()\nseen = set(nodes)\nq = Queue()\nq.put(7)\nfirst = q.get()\ndel first\n\
        def divide(n):\n    return 1 // n\ntry:\n    divide(0)\nexcept ZeroDivisionError:\n    pass\n";
    let lesson = lesson(text, "");
    step_saying(&lesson, "7 comes out of q. Now first = 7.");
    step_saying(&lesson, "1 // 0 fails");
    step_saying(&lesson, "An exception ends divide(0)");
    step_saying(&lesson, "Now self.n = 1.");
    assert!(!sentences(&lesson).concat().contains("comes out of nodes"));
    assert!(view_at(&lesson, "del first").variables.iter().all(|variable| variable.name != "first"));
}

#[test]
fn an_empty_branch_and_an_unsigned_size_are_not_misread() {
    let text = "#include <vector>\nint main() {\n  std::vector<int> v(1);\n  int k = -1;\n  if (k == -1) {}\n  if (k == 0);\n  \
        if (k < v.size() || k < 0) k = 5;\n}\n";
    let lesson = Lesson::from_recording(Saved::new("a.cpp", text).trace(&[]).0, None, Lang::En);
    step_saying(&lesson, "k == -1 is true");
    step_saying(&lesson, "k == 0 is false");
    step_saying(&lesson, "An empty statement");
    step_saying(&lesson, "k < v.size() || k < 0 is true.");
}

#[test]
fn shared_rows_and_other_names_show() {
    let lesson = lesson(
        "a = [[0] * 2] * 2\nfor i in range(2):\n    a[i][i] += 1\nb = a\nrow = a[1]\nrow.append(5)\n",
        "",
    );
    let view = view_at(&lesson, "a[0][0] += 1");
    assert_eq!(panel(&view, "a").rows[1].same_as, Some(0));
    assert_eq!(marked(panel(&view, "a"), MarkKind::Written), [(0, 0), (1, 0)]);
    let view = view_at(&lesson, "5 goes into row");
    assert_eq!(
        (panel(&view, "a").title(), panel(&view, "row").title()),
        ("a = b".into(), "row = a[0]".into())
    );
}

#[test]
fn a_name_is_drawn_with_the_container_that_it_means_here() {
    let text = "def clear(items):\n    items[0] = 0\nitems = [1, 1]\nitems.append(1)\nclear([2, 2])\n";
    let view = view_at(&lesson(text, ""), "items[0] = 0");
    let cells: Vec<_> =
        view.panels.iter().flat_map(|panel| &panel.rows[0].cells).map(|cell| &*cell.text).collect();
    assert_eq!(cells, ["0", "2"]);
}

#[test]
fn containers_are_drawn_by_their_use() {
    let text = "import heapq\ngraph = [[] for _ in range(3)]\nfor a, b in (0, 1), (0, 2):\n    graph[a].append(b)\n\
        heap = []\nheapq.heappush(heap, 2)\nstack = [0]\nstack.append(stack.pop())\nline = [1, 2]\nline.pop(0)\n\
        seen = {1}\nseen.add(2)\nages = {}\nages['a'] = 1\nnumbers = [1, 3, 5, 7, 9]\nlow, high = 0, 4\n\
        while low <= high:\n    mid = (low + high) // 2\n    if numbers[mid] < 7:\n        low = mid + 1\n    else:\n        break\n";
    let lesson = lesson(text, "");
    let mut replay = lesson.replay().with_all_variables();
    let Stage::Data(view) = replay.seek(step_saying(&lesson, "low = 2 + 1 → 3")).stage else {
        panic!("no data")
    };
    let shapes =
        ["graph", "heap", "stack", "line", "seen", "ages", "numbers"].map(|name| panel(view, name).shape);
    assert_eq!(
        shapes,
        [Shape::Graph, Shape::Heap, Shape::Stack, Shape::Queue, Shape::Set, Shape::Map, Shape::Array]
    );
    assert_eq!(panel(view, "graph").rows[0].links, [Some(1), Some(2)]);
    let pointers: Vec<_> =
        panel(view, "numbers").marks.iter().map(|it| (&*it.label, it.column.unwrap())).collect();
    assert_eq!(pointers, [("mid", 2), ("low", 3), ("high", 4)]);
    assert_eq!(view.panels.iter().filter(|panel| panel.is_chosen).count(), 4);
}

const SUMS: &str = "def add(a, b):\n    return a + b\nn = int(input())\nitems = []\nfor _ in range(n):\n    items.append(int(input()))\n\
    best = [0] * (n + 1)\nfor i in range(n):\n    best[i + 1] = add(best[i], items[i])\n    best[0] = i\nprint(best[n])\n";

#[test]
fn the_player_skips_the_input_and_moves_by_calls_turns_lines_and_writes() {
    let lesson = lesson(SUMS, "3\n4\n5\n6\n");
    let mut player = Player::new(&lesson, None);
    let mut after = |keys: &str| {
        for key in keys.chars() {
            assert!(player.press(if key == '\n' { Key::Enter } else { Key::Character(key) }));
        }
        anstream::adapter::strip_str(&player.screen(100, 30).join("\n")).to_string()
    };
    assert_holds(&after(""), &["There are no more items", "Step 9 of"]);
    assert_holds(&after("r9\n"), &["add(best[0], items[0]): the call comes first"]);
    assert_holds(&after("o"), &["add(0, 4) returns 0 + 4 → 4"]);
    assert_holds(&after("t"), &["Now i = 1."]);
    assert_holds(&after("r10\nn"), &["Now best[0] = 2."]);
    assert_holds(&after("["), &["Now best[0] = 1."]);
    assert_holds(&after("]]"), &["Now best[0] = 2.", "no other change"]);
    assert_holds(&after("wbest[2]\n"), &["best[2] = add(best[1], items[1]) → 9"]);
    assert_holds(&after("wq[1]\n"), &["There is no q[1]"]);
    assert!(after("").contains("4 (5) 6") && !after("vbest\n").contains("4 (5) 6"));
}

#[test]
fn text_has_a_table_of_variables_and_show_picks_them() {
    let source = Saved::new("a.py", SUMS);
    let traced =
        |args: &[&str]| answer(&[&["trace", source.path(), "--input", "3\n4\n5\n6"], args].concat(), "");
    assert_holds(&traced(&["--format", "md"]), &["| step | line |", "Once the input is read (step 9)"]);
    let only = traced(&["--show", "best,i", "--step", "15"]);
    assert!(only.contains("i = 0") && !only.contains("n = 3") && !only.contains("4  5  6"), "{only}");
    assert_holds(
        &refusal(&["trace", source.path(), "--input", "0", "--show", "bets"], ""),
        &["`bets`", "best"],
    );
    assert!(!traced(&["--detail", "calls", "--format", "jsonl"]).contains("\"changes\""));
}

#[test]
fn a_classroom_call_tree_is_whole() {
    let fib = Saved::new(
        "a.py",
        "def fib(n):\n    return n if n < 2 else fib(n - 1) + fib(n - 2)\nprint(fib(8))\n",
    );
    let queens = Saved::new("a.py", sample("queens.py"));
    for (source, call, count) in [(fib, "- fib(n=", 66), (queens, "- place(row=", 16)] {
        assert_eq!(answer(&["trace", source.path()], "").matches(call).count(), count);
    }
}

#[test]
#[ignore = "slow: a full diagnosis"]
fn playback_stops_at_the_line_that_check_blames() {
    let right = std::fs::read_to_string(root().join("catalogue/boj/2178/solution.py")).unwrap();
    let line = right.lines().position(|line| line.contains("next_col < m")).unwrap() as u32 + 1;
    let source = Saved::new("2178.py", right.replace("0 <= next_col < m", "0 < next_col < m"));
    let lesson = Lesson::from_recording(source.trace(&["--budget", "600"]).0, None, Lang::En);
    assert_eq!(lesson.replay().seek(lesson.focus.unwrap()).line, Some(line));
    assert!(lesson.run.divergence() > lesson.focus);
}

#[test]
fn what_is_too_large_is_left_out_and_said() {
    let lesson = lesson(
        "a = [[0] * 1001 for _ in range(1001)]\nb = [0] * 50000\na[2][3] = b[49999] = 1\nprint(a[2][3])\n",
        "",
    );
    assert_eq!(lesson.data.as_ref().unwrap().cut, ["a", "b"]);
    assert_holds(
        &puri_explain::text::plain(&lesson, None),
        &["only the first part is shown: a, b", "part of 1,001 × 1,001"],
    );
    let view = view_at(&lesson, "prints");
    assert_eq!((panel(&view, "a").rows.len(), panel(&view, "a").rows[0].cells.len()), (3, 4));
}

#[test]
#[ignore = "records 200,000 steps"]
fn a_long_run_keeps_its_start_and_its_output_and_grows_only_with_its_changes() {
    let text = "a = [[0] * 100 for _ in range(100)]\nfor i in range(110000):\n    a[i % 100][i % 97] = i\nprint(i)\n";
    let recording = recording(text, "");
    let items = |change: &Change| if let Change::Splice { items, .. } = change { items.len() } else { 1 };
    assert!(
        recording.events.iter().flat_map(|event| &event.effect.changes).map(items).sum::<usize>() < 220_000
    );
    let lesson = Lesson::from_recording(recording, None, Lang::En);
    assert_eq!((lesson.run.omitted(), lesson.run.output().as_str()), (20_003, "109999\n"));
    assert_holds(&puri_explain::text::plain(&lesson, None), &["only its first 200,000 steps"]);
}

fn any_value(random: &mut Rng) -> Value {
    match random.u8(..7) {
        0 => Value::Integer([-1, 0, 2, i64::MAX, i64::MIN][random.usize(..5)]),
        1 => Value::Text("`\x1b[2J</script>가".into()),
        2 => Value::Tuple([Value::Integer(random.i64(-1..9)), any_value(random)].into()),
        3 => Value::Number { number: "\x1b".into() },
        _ => Value::Object { object: random.u32(..9), offset: [0, 0, 2, u32::MAX][random.usize(..4)] },
    }
}

#[test]
fn a_saved_trace_with_any_data_renders_and_stays_text() {
    let recordings =
        ["maze.py", "classes.py", "maps.py", "union_find.py"].map(|name| recording(&sample(name), ""));
    let mut random = Rng::with_seed(17);
    for round in 0..48 {
        let mut recording = recordings[round % recordings.len()].clone();
        recording.events.truncate(40);
        let program = recording.header.program.as_mut().unwrap();
        if round % 5 == 0 {
            random.shuffle(&mut program.statements);
            program.statements[0].1 = (u32::MAX, u32::MAX);
            program.variables[0].scope = (9, 1);
        }
        for event in recording.events.iter_mut().filter(|event| !matches!(event.kind, EventKind::End { .. }))
        {
            let (object, number) = (random.u32(..9), [0, 1, 3, u32::MAX][random.usize(..4)]);
            let kind =
                [ObjectKind::List, ObjectKind::Map, ObjectKind::Text, ObjectKind::Record][random.usize(..4)];
            event.effect.changes.extend(match random.u8(..12) {
                0 => Some(Change::New { object, kind, name: None }),
                1 => Some(Change::Length { object, length: u64::MAX }),
                2 => Some(Change::Set { variable: object, depth: number, value: any_value(&mut random) }),
                3 | 4 => Some(Change::Splice {
                    object,
                    at: number,
                    removed: number,
                    items: vec![any_value(&mut random)],
                }),
                _ => None,
            });
            if random.u8(..20) == 0 {
                event.effect.statement = Some(number);
            }
        }
        let lesson = Lesson::from_recording(recording, None, Lang::Ko);
        assert!(!puri_explain::text::plain(&lesson, None).contains('\x1b'));
        for format in [Format::Md, Format::Html, Format::Svg, Format::States] {
            let mut written = Vec::new();
            format.write(&lesson, None, &mut written).unwrap();
            assert!(!written.contains(&0x1b), "{format:?}");
        }
        let mut player = Player::new(&lesson, None);
        for key in "ltl[l]onjkflll".chars() {
            player.press(Key::Character(key));
            assert_eq!(player.screen(60, 20).len(), 20);
        }
    }
}
