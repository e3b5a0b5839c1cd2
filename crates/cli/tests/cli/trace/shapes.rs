//! Right programs in many styles, under `tests/data/trace`: each must be recognised for what it is.

use std::collections::BTreeSet;

use puri_base::event::EventKind;

use super::Trace;
use crate::support::assert_holds;

const FOLDER: &str = "crates/cli/tests/data/trace";
const SAMPLE: &str = "3 1 1 10 1 5 1 2 2 -1";

/// Each search with its method, then its board, its recursion, stack or queue, and its visited marks.
const SEARCHES: [(&str, &str, &[&str]); 20] = [
    ("array-of-pairs.c", "bfs", &["map", "que", "vis"]),
    ("carried-number.js", "bfs", &["map", "queue", "visited"]),
    ("class-queue.java", "bfs", &["판", "stack", "방문"]),
    ("exception-ends-search.py", "recursive", &["rows", "bfs", "seen"]),
    ("extended-stack.py", "", &["m", "s"]),
    ("flat-recursion.c", "recursive", &["cells", "go", "mark"]),
    ("jumps-on-from-goal.py", "recursive", &["g", "dfs", "visit"]),
    ("levels-and-dictionary.py", "bfs", &["board", "level", "seen"]),
    ("linked-queue.js", "bfs", &["input", "dequeue", "seen"]),
    ("list-as-queue.py", "bfs", &["a", "stack", "v"]),
    ("macros-and-struct.cpp", "bfs", &["g", "dfs", "been"]),
    ("module-with-head-index.mjs", "bfs", &["board", "q"]),
    ("packed-stack.py", "dfs", &["cells", "todo", "done"]),
    ("parallel-arrays-from-one.c", "bfs", &["a", "qx, qy", "v"]),
    ("struct-stack.c", "dfs", &["map", "items", "done"]),
    ("tuples-transposed.cpp", "bfs", &["map", "q"]),
    ("two-at-a-push.js", "dfs", &["t", "s"]),
    ("two-numbers-a-cell.java", "bfs", &["arr", "q", "check"]),
    ("write-up.cpp", "dfs", &["numbers", "waiting", "seen"]),
    ("write-up.js", "dfs", &["numbers", "waiting", "seen"]),
];

/// Each tower, with the line on which its largest disk moves.
const TOWERS: [(&str, &str); 8] = [
    ("appended-text.js", "text += `\\n${from + 1} ${to + 1}`"),
    ("buffered-writer.java", "out.append((char) ('0' + from)).append(' ').append(String.valueOf(to));"),
    ("generator.py", "yield a, c"),
    ("mixed-streams.cpp", r#"if (k == 1) { std::cout << a << " " << b << "\n"; return; }"#),
    ("parallel-arrays.c", "from[count] = a, to[count++] = c;"),
    ("returned-text.py", r#"return hanoi(a, 6 - a - b, n - 1) + f"{a} {b}\n" + hanoi(6 - a - b, b, n - 1)"#),
    ("write-up.cpp", "moves.push_back(pair<int, int>(source, target));"),
    ("write-up.js", "moves.push([source, target]);"),
];

fn trace(name: &str, input: &str) -> Trace {
    let trace = Trace::new(&[&format!("{FOLDER}/{name}"), "--input", input]);
    assert_eq!(trace.divergence(), None, "{name} on {input}");
    assert!(
        trace.notes().iter().all(|id| ["recognised", "cells-renumbered"].contains(id)),
        "{name}: {:?}",
        trace.notes()
    );
    trace
}

fn recognised(trace: &Trace) -> (&str, Vec<&str>) {
    let header = &trace.0.header;
    (
        header.method.as_deref().unwrap_or_default(),
        header.notes[0].message.split('`').skip(1).step_by(2).collect(),
    )
}

/// A board that cannot be won, so that any right search visits exactly the cells that can be reached.
fn losing_board(random: &mut fastrand::Rng) -> (String, BTreeSet<(i64, i64)>) {
    const SIZE: i64 = 6;
    loop {
        let cells: Vec<i64> = (1..SIZE * SIZE).map(|_| random.i64(0..5)).chain([-1]).collect();
        let mut reached = BTreeSet::from([(0, 0)]);
        for (row, col) in (0..SIZE * SIZE - 1).map(|index| (index / SIZE, index % SIZE)) {
            let far = cells[(row * SIZE + col) as usize];
            if reached.contains(&(row, col)) {
                reached.extend(
                    [(row + far, col), (row, col + far)].into_iter().filter(|to| to.0.max(to.1) < SIZE),
                );
            }
        }
        // One program skips a 0 without standing on it.
        let has_zero = reached.iter().any(|(row, col)| cells[(row * SIZE + col) as usize] == 0);
        if reached.len() > 8 && !has_zero && !reached.contains(&(SIZE - 1, SIZE - 1)) {
            return (cells.iter().fold(SIZE.to_string(), |text, cell| format!("{text} {cell}")), reached);
        }
    }
}

#[test]
fn searches_are_recognised_by_their_data() {
    let mut random = fastrand::Rng::with_seed(16173);
    for (name, method, names) in SEARCHES {
        let (board, reachable) = losing_board(&mut random);
        let trace = trace(&format!("boj-16174/{name}"), &board);
        assert_eq!(recognised(&trace), (method, names.to_vec()), "{name} on {board}");
        assert_eq!(BTreeSet::from_iter(trace.visits()), reachable, "{name} on {board}");
    }
}

#[test]
fn tables_and_memos_are_recognised() {
    let board = "4 2 3 3 1 1 2 1 3 1 2 3 1 3 1 1 0";
    assert_eq!(recognised(&trace("boj-1890/backwards.py", board)), ("dp", vec!["a", "ways"]));
    assert_eq!(recognised(&trace("boj-1890/memo.cpp", board)), ("recursive", vec!["a", "routes", "memo"]));
    let flat =
        Trace::new(&["programs/boj-1890/float-count.js", "--input", "4 1 1 0 0 1 0 0 0 0 0 0 0 0 0 0 0"]);
    assert_eq!(recognised(&flat), ("dp", vec!["cells", "dp"]));
}

#[test]
fn a_search_of_another_kind_says_what_was_not_recognised() {
    let trace = trace("boj-16174/from-the-goal.py", SAMPLE);
    let note = &trace.0.header.notes[0].message;
    assert_holds(note, &["no stack, queue or recursion from the start was recognised"]);
    assert_eq!(trace.calls()[0], "reach(i=2, j=2)");
}

#[test]
fn each_move_is_tied_to_the_call_that_made_it() {
    let lesson = Trace::of("explain", &["hanoi", "--input", "4"]);
    for (name, line) in TOWERS {
        let trace = trace(&format!("boj-11729/{name}"), "4");
        assert_eq!(trace.moves(), lesson.moves(), "{name}");
        let mut callers = BTreeSet::new();
        for event in &trace.0.events {
            let is_lost = matches!(event.kind, EventKind::Output { .. }) && event.line.is_none();
            assert!(!is_lost, "{name}: output that no line printed");
            if let EventKind::Move { disk, call, .. } = event.kind {
                assert!(callers.insert(call.unwrap()), "{name}: a call makes two moves");
                assert!(disk != 4 || trace.line_of(event) == line, "{name}: {}", trace.line_of(event));
            }
        }
    }
}

#[test]
fn moves_from_a_memo_are_said_not_to_be_tied() {
    let trace = Trace::new(&[&format!("{FOLDER}/boj-11729/memo.py"), "--input", "3"]);
    assert_eq!((trace.notes(), trace.moves().len(), trace.divergence()), (vec!["moves-not-tied"], 7, None));
}

#[test]
fn the_board_write_up_searches_as_the_lesson_does() {
    let cells = |trace: &Trace| -> Vec<_> {
        trace
            .kinds()
            .filter(|kind| matches!(kind, EventKind::Visit { .. } | EventKind::Push { .. }))
            // A lesson begins with the start on its stack.
            .skip_while(|kind| matches!(kind, EventKind::Push { .. }))
            .cloned()
            .collect()
    };
    for board in [SAMPLE, "3 2 2 1 2 2 2 1 2 -1", "3 1 0 1 1 1 1 0 1 -1"] {
        let lesson = Trace::of("explain", &["boj/16174", "--method", "dfs", "--input", board]);
        for name in ["boj-16174/write-up.cpp", "boj-16174/write-up.js"] {
            assert_eq!(cells(&trace(name, board)), cells(&lesson), "{name} on {board}");
        }
    }
}
