//! Which calls are said to be the same, when a memo is advised, and how long arguments are shown.

use crate::support::{Saved, answer};

const FIBONACCI: &str = "def f(n):\n    return n if n < 2 else f(n - 1) + f(n - 2)\nprint(f(5))\n";

/// With its words one space apart.
fn text(program: &str, args: &[&str]) -> String {
    let source = Saved::new("calls.py", program);
    let shown = answer(&[&["trace", source.path(), "--input", "0"], args].concat(), "");
    shown.split_whitespace().collect::<Vec<_>>().join(" ")
}

#[test]
fn a_memo_is_advised_where_it_would_spare_calls_and_change_nothing() {
    let builds_lists = "def f(n):\n    if n < 2:\n        return [n]\n    both = []\n    both += f(n - 1)\n    \
        both += f(n - 2)\n    return both\nprint(f(5))\n";
    for program in [FIBONACCI, builds_lists] {
        let shown = text(program, &[]);
        assert!(shown.contains("memoisation") && shown.contains("same as step"), "{shown}");
    }
}

#[test]
fn a_memo_is_not_advised_where_there_is_one_or_it_would_break_the_program() {
    let has_one = "memo = {}\ndef f(n):\n    if n < 2:\n        return n\n    if n not in memo:\n        \
        memo[n] = f(n - 1) + f(n - 2)\n    return memo[n]\nprint(f(6))\n";
    let backtracks = "used = [False] * 3\ndef f(depth):\n    if depth == 3:\n        return 1\n    ways = 0\n    \
        for i in range(3):\n        if not used[i]:\n            used[i] = True\n            \
        ways += f(depth + 1)\n            used[i] = False\n    return ways\nprint(f(0))\n";
    let counts = format!("calls = 0\n{}", FIBONACCI.replace(":\n", ":\n    global calls\n    calls += 1\n"));
    let prints = FIBONACCI.replace(":\n", ":\n    print(n)\n");
    for program in [backtracks, &counts, &prints] {
        let shown = text(program, &[]);
        assert!(!shown.contains("memoisation") && !shown.contains("same as step"), "{shown}");
    }
    for detail in ["lines", "calls"] {
        assert!(!text(has_one, &["--detail", detail]).contains("memoisation"), "{detail}");
    }
}

#[test]
fn calls_that_differ_in_what_was_not_recorded_are_not_the_same() {
    let program = "def f(n, path):\n    if n == 0:\n        return 1\n    \
        return f(n - 1, path + [1]) + f(n - 1, path + [2])\nprint(f(2, [0] * 20))\n";
    for detail in ["lines", "calls"] {
        let shown = text(program, &["--detail", detail]);
        assert!(shown.contains("f(n=0") && !shown.contains("same as step"), "{shown}");
    }
}

#[test]
fn a_step_shows_long_arguments_whole() {
    let (first, second) =
        ("[100001, 100002, 100003, 100004, 100005]", "[200001, 200002, 200003, 200004, 200005]");
    let program = format!("def f(a, b):\n    print(1)\nf({first}, {second})\n");
    let shown = text(&program, &["--detail", "calls", "--step", "2"]);
    assert!(shown.contains(&format!("a = {first} b = {second}")), "{shown}");
}

#[test]
fn a_plain_loops_output_is_not_headed_as_moves() {
    let shown = text("for coin in 500, 100:\n    print(coin)\n", &["--detail", "calls"]);
    assert!(shown.contains("output: 500") && !shown.contains("The moves"), "{shown}");
}

#[test]
fn a_list_whose_top_is_looked_at_is_still_a_stack() {
    let shown = text("s = []\nfor i in range(5):\n    s.append(i)\nwhile s[-1]:\n    s.pop()\n", &[]);
    assert!(shown.contains("s (stack, top last)"), "{shown}");
}
