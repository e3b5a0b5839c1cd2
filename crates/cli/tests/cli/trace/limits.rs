//! Runs that are long, endless or unsteady, and sources that resist instrumenting.

use puri_base::event::{EventKind, Status};

use super::{Saved, Trace};
use crate::support::answer;

#[test]
#[ignore = "slow: a long trace"]
fn a_long_run_keeps_its_start_and_its_end() {
    let trace = Trace::new(&["programs/cses-2165/right-printed.py", "--input", "16"]);
    let gaps: Vec<_> =
        trace.kinds().enumerate().filter(|(_, kind)| matches!(kind, EventKind::Omitted { .. })).collect();
    let [(at, EventKind::Omitted { count, moves: Some(moves), pegs: Some(pegs) })] = gaps[..] else {
        panic!("{gaps:?}")
    };
    assert_eq!(trace.moves().len() as u64 + moves, 65_535);
    // A call, a move, an output and a return for each move, and the count; then the gap and the end.
    assert_eq!(trace.0.events.len() as u64 + count, 4 * 65_535 + 1 + 2);
    assert!(trace.0.events.len() < puri_trace::MAX_EVENTS + 100);

    let before = trace.kinds().take(at).filter(|kind| matches!(kind, EventKind::Move { .. })).count() as u64;
    let state = answer(&["hanoi", "state", "16", "--after", &(before + moves).to_string()], "");
    let peg_of = |disk| (pegs.iter().position(|peg| peg.contains(&disk)).unwrap() + 1).to_string();
    assert_eq!((1..=16).rev().map(peg_of).collect::<String>(), state.trim());
    assert_eq!((trace.moves().last(), trace.status()), (Some(&(1, 2, 3)), Status::Ok));
}

#[test]
fn a_program_that_is_only_slow_has_no_wrong_step() {
    let mut cells = vec!["1"; 40 * 40];
    (cells[40 * 39 - 1], cells[40 * 40 - 2], cells[40 * 40 - 1]) = ("9", "9", "-1");
    let board = format!("40 {}", cells.join(" "));
    let trace = Trace::new(&["programs/boj-16174/no-visited.cpp", "--input", &board, "--time-limit", "0.2"]);
    assert_eq!((trace.status(), trace.divergence()), (Status::Limit, None));
    assert!(trace.notes().contains(&"run-stopped") && trace.visits().len() > 100);
}

#[test]
fn an_endless_loop_keeps_what_came_before_it() {
    let text = "#include <stdio.h>\nvoid spin(int n) { for (;;); }\nint main() { puts(\"a\"); fflush(stdout); spin(7); }";
    let trace = Saved::new("spin.c", text).trace(&["--time-limit", "0.2"]);
    assert_eq!(trace.calls(), ["main()", "spin(n=7)"]);
    assert_eq!((trace.status(), &*trace.output()), (Status::Limit, "a\n"));
}

#[test]
fn a_crash_keeps_its_call_stack_however_late_it_comes() {
    let text = "int *volatile nowhere;\nint down(int n) {\n  if (n == 0)\n    return *nowhere;\n  return n;\n}\n\
                int main() { volatile int sum = 0; for (int n = 3000; n >= 0; n--) sum += down(n); }";
    let trace = Saved::new("late.c", text).trace(&[]);
    assert_eq!((trace.status(), trace.divergence()), (Status::Crash, Some(("crash", "return *nowhere;"))));
    assert_eq!(trace.calls().last().unwrap(), "down(n=0)");
}

#[test]
fn recursion_that_is_only_deep_is_not_called_endless() {
    let deep = Saved::new("deep.py", "def f(n):\n    return n and f(n - 1)\nf(5000)\n").trace(&[]);
    assert_eq!(deep.divergence().unwrap().0, "crash");
    let endless = Saved::new("odd.py", "def f(n):\n    return n and f(n - 2)\nf(5)\n").trace(&[]);
    assert_eq!(endless.divergence().unwrap().0, "endless-recursion");
    let before = endless.kinds().take_while(|kind| !matches!(kind, EventKind::Diverge { .. }));
    assert_eq!(
        endless.calls()[before.filter(|kind| matches!(kind, EventKind::Call { .. })).count() - 1],
        "f(n=-1)"
    );
}

#[test]
fn an_exception_caught_at_the_top_level_ends_its_calls() {
    let sources = [
        (
            "a.py",
            "def f(n):\n    return f(n - 1) if n else 1 // 0\ntry: f(1)\nexcept Exception: print('a')\n",
        ),
        (
            "a.js",
            "function f(n) { if (!n) throw 1; f(n - 1) }\nsetTimeout(() => { try { f(1) } catch { console.log('a') } })",
        ),
    ];
    for (name, text) in sources {
        let trace = Saved::new(name, text).trace(&[]);
        let before = trace.kinds().take_while(|kind| !matches!(kind, EventKind::Output { .. }));
        assert_eq!(before.filter(|kind| matches!(kind, EventKind::Return { .. })).count(), 2, "{name}");
    }
}

#[test]
fn a_run_that_prints_something_else_says_so() {
    let source = Saved::new("chance.py", "import os\nprint(os.urandom(16).hex())\n");
    assert_eq!(source.trace(&[]).notes(), ["output-differs"]);
}

#[test]
fn a_copy_that_does_not_compile_gives_way_to_a_lighter_one() {
    // A literal 0 is a null pointer, but not once it has passed through a hook.
    let text = "struct Box { void push(int *) {} } box;\n\
                void fill(int i) { box.push(0); }\nint main() { fill(1); }";
    let trace = Saved::new("odd.cpp", text).trace(&["--detail", "calls"]);
    assert_eq!(trace.notes(), ["lighter-without-data"]);
    assert_eq!(trace.calls(), ["main()", "fill(i=1)", "push()"]);
}

#[test]
fn a_source_that_nests_too_deeply_still_shows_its_output() {
    let source = Saved::new("deep.js", format!("console.log({}1{})", "(".repeat(500), ")".repeat(500)));
    let trace = source.trace(&[]);
    assert_eq!((trace.notes(), &*trace.output()), (vec!["lighter-output-only"], "1\n"));
}
