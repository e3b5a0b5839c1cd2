//! A check and the trace that it suggests must tell one story.

use serde_json::Value;

use super::Trace;
use crate::support::{assert_holds, files_ending, puri, root, run};

struct Story {
    result: Value,
    /// The check as a person reads it, and the trace's reason, line and sentence.
    shown: String,
    reason: String,
    line: Option<u64>,
    message: String,
}

fn story(program: &str, depth: &str) -> Story {
    let path = format!("programs/{program}");
    let problem = program.split('/').next().unwrap().replacen('-', "/", 1);
    let check = |more: &[&str]| run(puri(&["check", &path, "--problem", &problem]).args(more), "").stdout;
    let result = serde_json::from_str::<Value>(&check(&["--json", "--budget", "600", "--diagnosis", depth]))
        .unwrap()["results"][0]
        .take();
    let input = result["counterexample"]["input"].as_str().unwrap();
    let shown = check(&["--input", input, "--diagnosis", "quick"]);
    let trace = Trace::new(&[&path, "--problem", &problem, "--input", input]);
    let mut events = trace.0.events.iter().map(|event| serde_json::to_value(event).unwrap());
    let step = events.find(|event| event["event"] == "diverge").unwrap();
    let text = |field: &str| step[field].as_str().unwrap().to_owned();
    Story { reason: text("reason"), line: step["line"].as_u64(), message: text("message"), result, shown }
}

/// Both point at the same move, and at the same line of a crash.
fn assert_agree(Story { result, shown, reason, line, message }: &Story) {
    let pictured =
        shown.lines().find(|line| line.starts_with("Move ")).and_then(|line| line.split(' ').nth(1));
    let blamed = message.split(' ').nth(1).filter(|_| ["illegal-move", "needless-move"].contains(&&**reason));
    assert_eq!(pictured, blamed, "{shown}\n{message}");
    if ["crash", "outside-board"].contains(&&**reason) && result["verdict"] == "RE" {
        assert_eq!(result["crash"]["line"].as_u64(), *line, "{shown}\n{message}");
    }
}

#[test]
fn a_move_out_of_order_is_the_one_that_both_blame() {
    let told = story("boj-11729/move-out-of-order.py", "quick");
    assert_agree(&told);
    assert_holds(&told.shown, &["Move 1 (1 → 3)", "(move-out-of-order)"]);
    assert_holds(&told.message, &["Move 1 (1 → 3)", "in another order"]);
}

#[test]
#[ignore = "slow: full diagnoses"]
fn the_line_and_the_step_tell_one_story() {
    let told = story("boj-1890/rows-columns-mixed.py", "full");
    assert_eq!((told.result["diagnosis"]["line"].as_u64(), told.line), (Some(10), Some(10)));
    assert_holds(&told.message, &["row and column"]);
    for (mistake, words) in [
        ("shared-rows", "all one list"),
        ("result-dropped", "the win is lost here"),
        ("missing-global", "is a local variable"),
    ] {
        let told = story(&format!("boj-16173/{mistake}.py"), "full");
        assert_eq!(told.result["diagnosis"]["id"], mistake);
        assert_holds(&told.message, &[words]);
    }
}

#[test]
#[ignore = "slow: many programs"]
fn wrong_moves_and_crashes_are_placed_alike() {
    let mut told = 0;
    for path in ["py", "cpp"].iter().flat_map(|it| files_ending(&root().join("programs"), it)) {
        let [name, folder] =
            [&*path, path.parent().unwrap()].map(|it| it.file_name().unwrap().to_str().unwrap());
        let mistakes =
            ["swapped-pegs", "wrong-target", "wrong-count", "no-return", "no-bound-check", "unnamed-crash"];
        if mistakes.iter().any(|mistake| name.starts_with(mistake)) {
            assert_agree(&story(&format!("{folder}/{name}"), "quick"));
            told += 1;
        }
    }
    assert!(told >= 10);
}
