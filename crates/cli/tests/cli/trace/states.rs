//! The values that a trace shows, held against the program's own at every line.

use std::process::Command;

use serde_json::{Value, json};

use crate::support::{Saved, answer, files_ending, root, run};

/// One object a step, with its `line` and `variables`.
pub(super) fn states_of(args: &[&str]) -> Vec<Value> {
    parsed(&answer(&[&["trace", "--format", "states"], args].concat(), ""))
}

fn parsed(lines: &str) -> Vec<Value> {
    lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// An oracle writes a set as `{"in any order": […]}`.
pub(super) fn is_same(shown: &Value, own: &Value) -> bool {
    match (shown, own) {
        (Value::Array(shown), Value::Array(own)) => {
            shown.len() == own.len() && shown.iter().zip(own).all(|(one, other)| is_same(one, other))
        }
        (Value::Array(shown), _) => own["in any order"]
            .as_array()
            .is_some_and(|own| shown.len() == own.len() && own.iter().all(|member| shown.contains(member))),
        (Value::Object(shown), Value::Object(own)) => {
            shown.len() == own.len()
                && own.iter().all(|(key, own)| shown.get(key).is_some_and(|it| is_same(it, own)))
        }
        _ => shown == own,
    }
}

#[test]
fn python_values_are_those_that_the_interpreter_holds_after_every_line() {
    let folder = root().join("crates/cli/tests/data/states");
    let programs = files_ending(&folder.join("python"), "py");
    assert!(programs.len() >= 10);
    for program in programs {
        let watched = run(Command::new("python3").arg(folder.join("watch.py")).arg(&program), "");
        assert_eq!(watched.stderr, "");
        let (own, shown) = (parsed(&watched.stdout), states_of(&[program.to_str().unwrap()]));
        assert!(
            own.len() > 10 && shown.len() < 2 * own.len(),
            "{program:?}: {} and {}",
            own.len(),
            shown.len()
        );
        // A line that makes a call has further steps, which the interpreter does not report.
        let mut later = &shown[..];
        for state in &own {
            let is_it = |step: &Value| {
                step["line"] == state["line"] && is_same(&step["variables"], &state["variables"])
            };
            let Some(found) = later.iter().position(is_it) else {
                panic!(
                    "{program:?} never shows\n{state}\nfrom here on:\n{}",
                    json!(later[..later.len().min(3)])
                );
            };
            later = &later[found + 1..];
        }
    }
}

#[test]
fn states_are_numbered_steps_with_the_variables_in_view() {
    let source = Saved::new(
        "a.py",
        "def f(n):\n    m = [n, {'a': (n,)}]\n    return m\nbig = 2 ** 60\nx = f(1)\nx.append(x)\n",
    );
    let (big, list) = ("1152921504606846976", json!([1, {"a": [1]}]));
    let expected = [
        (4, json!({"big": big})),
        (5, json!({"big": big})),
        (1, json!({"big": big, "n": 1})),
        (2, json!({"big": big, "n": 1, "m": list})),
        (3, json!({"big": big, "n": 1, "m": list})),
        (5, json!({"big": big, "x": list})),
        (6, json!({"big": big, "x": [1, {"a": [1]}, "…"]})),
    ];
    let step = |(step, (line, variables))| json!({"step": step, "line": line, "variables": variables});
    assert_eq!(states_of(&[source.path()]), (1..).zip(expected).map(step).collect::<Vec<_>>());
    let only = states_of(&[source.path(), "--show", "n,big", "--step", "4"]);
    assert_eq!(only, [json!({"step": 4, "line": 2, "variables": {"big": big, "n": 1}})]);
}
