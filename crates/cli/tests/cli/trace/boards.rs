//! Searches on a board, each one change away from a right program: what is drawn, said and blamed.

use puri_base::Lang;
use puri_base::event::{EventKind, Rejection};
use puri_explain::Lesson;
use puri_explain::scene::data::Panel;

use super::Trace;
use crate::lessons::recorded;
use crate::support::{Saved, assert_holds};

const QUEUE: &str = "\
from collections import deque
n = int(input())
board = [list(map(int, input().split())) for _ in range(n)]
seen = [[False] * n for _ in range(n)]
q = deque([(0, 0)])
answer = 'Hing'
while q:
    x, y = q.popleft()
    if x >= n or y >= n or seen[x][y]:
        continue
    seen[x][y] = True
    if board[x][y] == -1:
        answer = 'HaruHaru'
        break
    q.append((x + board[x][y], y))
    q.append((x, y + board[x][y]))
print(answer)
";

const RECURSION: &str = "\
n = int(input())
board = [list(map(int, input().split())) for _ in range(n)]
seen = [[False] * n for _ in range(n)]
def go(x, y):
    if board[x][y] == -1:
        return True
    seen[x][y] = True
    k = board[x][y]
    won = False
    if y + k < n and not seen[x][y + k]:
        won = go(x, y + k)
    if x + k < n and not seen[x + k][y]:
        won = won or go(x + k, y)
    return won
print('HaruHaru' if go(0, 0) else 'Hing')
";

/// The only way is right, then down; the way down is a dead end.
const WINNING: &str = "2\n1 1\n5 -1";
const LOSING: &str = "4\n1 1 1 9\n1 1 1 9\n1 1 9 9\n9 9 9 -1";

fn traced(program: &str, edits: &[(&str, &str)], board: &str) -> Trace {
    let mut text = program.to_owned();
    for (old, new) in edits {
        assert!(text.contains(old), "{old}");
        text = text.replace(old, new);
    }
    Saved::new("search.py", text).trace(&[
        "--problem",
        "boj/16174",
        "--input",
        board,
        "--budget",
        "1",
        "--time-limit",
        "0.3",
    ])
}

fn lesson(trace: &Trace) -> Lesson {
    recorded(trace.0.clone(), Lang::En)
}

/// For each step: its event, its sentence, and the cells of the panel with this name, row by row.
fn steps(trace: &Trace, name: &str) -> Vec<(EventKind, String, Vec<String>)> {
    let lesson = lesson(trace);
    let mut replay = lesson.replay();
    let cells =
        |panel: &Panel| panel.rows.iter().flat_map(|row| &row.cells).map(|it| it.text.clone()).collect();
    let step = |number| {
        let scene = replay.seek(number);
        let panel = scene.stage.view().unwrap().panels.iter().find(|panel| panel.name == name);
        (scene.event.unwrap().kind, scene.sentence.to_string(), panel.map(cells).unwrap_or_default())
    };
    (1..=lesson.run.steps()).map(step).collect()
}

#[test]
fn the_queue_is_the_programs_own_from_its_first_push() {
    let edits = [
        ("answer = 'Hing'", "answer = 'Hing'\nprint(*q, sep=';')"),
        ("], y))", "], y))\n    print(*q, sep=';')"),
        ("[y]))", "[y]))\n    print(*q, sep=';')"),
    ];
    let printed = traced(QUEUE, &edits, LOSING).output();
    let all = steps(&traced(QUEUE, &[], LOSING), "q");
    let after_pushes = all.iter().filter(|(kind, ..)| matches!(kind, EventKind::Push { .. }));
    let drawn: Vec<_> = after_pushes.map(|(.., cells)| cells.join(";")).collect();
    assert_eq!((&*all[0].1, &*drawn[0]), ("(0, 0) joins the queue.", "(0, 0)"));
    assert_eq!(drawn.join("\n") + "\nHing\n", printed);
}

#[test]
fn a_mark_that_is_taken_back_is_shown_and_told() {
    let trace = traced(RECURSION, &[("    return won", "    seen[x][y] = False\n    return won")], LOSING);
    let all = steps(&trace, "seen");
    assert!(all.iter().any(|(_, sentence, cells)| sentence.contains("seen[0][3] = F") && cells[3] == "F"));
    assert_eq!(all.last().unwrap().2, ["F"; 16]);
    assert!(!all.iter().any(|(_, sentence, _)| sentence.contains("visited already")));
}

#[test]
fn distances_are_numbers_and_shared_rows_are_marked_together() {
    let edits = [("[False] * n", "[0] * n"), ("seen[x][y] = True", "seen[x][y] = x + y + 7")];
    let all = steps(&traced(QUEUE, &edits, WINNING), "seen");
    assert_eq!(all.last().unwrap().2, ["7", "8", "8", "9"]);
    assert!(all.iter().any(|(_, sentence, _)| sentence.contains("seen[1][1] = 9")));

    let trace = traced(QUEUE, &[("[[False] * n for _ in range(n)]", "[[False] * n] * n")], WINNING);
    assert_eq!(trace.divergence().unwrap().0, "shared-rows");
    let all = steps(&trace, "seen");
    let (_, sentence, cells) =
        all.iter().find(|(kind, ..)| matches!(kind, EventKind::Diverge { .. })).unwrap();
    assert!(sentence.contains("(1, 0) reads as visited") && cells[2] == "T", "{sentence} {cells:?}");
}

#[test]
fn a_trace_without_data_keeps_its_inferred_panels() {
    let mut trace = traced(QUEUE, &[], WINNING);
    trace.0.header.program = None;
    let lesson = lesson(&trace);
    assert_eq!(lesson.replay().seek(3).stage.view(), None);
    assert_holds(&puri_explain::text::plain(&lesson, Some(4)), &["visited", "(1, 0) <- next"]);
}

#[test]
fn a_lost_result_is_blamed_where_it_is_lost() {
    for (edit, line, words) in [
        (("won = go(x, y + k)", "go(x, y + k)"), "go(x, y + k)", "does not return it"),
        (("won = won or go", "won = go"), "won = go(x + k, y)", "`won` held the win"),
    ] {
        let trace = traced(RECURSION, &[edit], WINNING);
        assert_eq!(trace.divergence(), Some(("win-lost", line)));
        assert!(steps(&trace, "seen").iter().any(|(_, sentence, _)| sentence.contains(words)), "{words}");
    }
}

#[test]
fn a_lost_flag_is_blamed_where_it_is_lost() {
    let local = [
        ("def go", "found = False\ndef go"),
        ("return True", "found = True\n        return"),
        ("if go(0, 0)", "if go(0, 0) or found"),
    ];
    assert_eq!(traced(RECURSION, &local, WINNING).divergence(), Some(("win-lost", "found = True")));
    let reset = [("        break\n", "        continue\n    answer = 'Hing'\n")];
    let trace = traced(QUEUE, &reset, "3\n2 0 1\n0 0 0\n2 0 -1");
    assert_eq!(trace.divergence(), Some(("win-lost", "answer = 'Hing'")));
}

#[test]
fn a_goal_test_that_never_holds_is_blamed() {
    for (program, test) in [(QUEUE, "if board[x][y] == '-1':"), (RECURSION, "if x == n and y == n:")] {
        let trace = traced(program, &[("if board[x][y] == -1:", test)], WINNING);
        assert_eq!(trace.divergence(), Some(("goal-not-noticed", test)));
    }
}

#[test]
fn an_answer_that_is_printed_wrongly_is_still_blamed_on_the_print() {
    let trace = traced(RECURSION, &[("if go(0, 0)", "if not go(0, 0)")], WINNING);
    assert_eq!(trace.divergence(), Some(("wrong-output", "print('HaruHaru' if not go(0, 0) else 'Hing')")));
}

#[test]
#[ignore = "slow: three endless runs"]
fn a_cell_that_is_never_taken_out_is_no_zero_loop() {
    for board in ["2\n0 0\n0 -1", WINNING] {
        let trace = traced(QUEUE, &[("q.popleft()", "q[0]")], board);
        assert_eq!(trace.divergence(), Some(("cell-never-removed", "x, y = q[0]")));
    }
    let unmarked = [("x, y = q.popleft()", "x, y = q[0]\n    q.popleft()"), (" or seen[x][y]", "")];
    assert_eq!(traced(QUEUE, &unmarked, "2\n0 0\n0 -1").divergence().unwrap().0, "zero-loop");
}

#[test]
fn a_jump_off_the_board_is_refused_by_its_own_test() {
    let trace = traced(RECURSION, &[], LOSING);
    let mut refusals = 0;
    for event in &trace.0.events {
        if let EventKind::Reject { row, reason: Rejection::Outside, .. } = event.kind {
            let test = if row >= 4 { "if x + k < n" } else { "if y + k < n" };
            assert!(trace.line_of(event).starts_with(test), "{event:?}");
            refusals += 1;
        }
    }
    // Two from each 9 that is reached.
    assert_eq!(refusals, 10);
}

#[test]
fn a_mark_is_seen_though_the_run_never_looks_at_one() {
    let trace = traced(RECURSION, &[], "2\n9 1\n1 -1");
    assert_holds(&trace.0.header.notes[0].message, &["`seen` holds the visited marks"]);
    assert_eq!(steps(&trace, "seen").last().unwrap().2, ["T", "F", "F", "F"]);
}
