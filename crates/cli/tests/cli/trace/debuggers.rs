//! The values that a Java or JavaScript trace shows, held against a debugger's at every line.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::{Value, json};

use super::states::{is_same, states_of};
use crate::support::{Saved, files_ending, root, run};

const FUNCTION_STYLE: [&str; 4] = ["--problem", "programmers-43165", "--input", "[[1, 2, 1], 2]"];

fn folder() -> PathBuf {
    root().join("crates/cli/tests/data/states")
}

fn stem(program: &Path) -> &str {
    program.file_stem().unwrap().to_str().unwrap()
}

fn watched(debugger: &mut Command) -> Vec<Value> {
    let finished = run(debugger, "");
    assert_eq!(finished.code, 0, "{}", finished.stderr);
    finished.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// A debugger stops more often than a trace steps, and sees fewer of a closure's variables.
fn assert_shown(program: &Path, text: &str, own: &[Value]) {
    assert!(own.len() > 10, "{program:?}: {own:?}");
    let variables = |state: &Value| state["variables"].as_object().unwrap().clone();
    let names: BTreeSet<_> = own.iter().flat_map(variables).map(|(name, _)| name).collect();
    let names = Vec::from_iter(names).join(",");
    let copy = Saved::new(program.file_name().unwrap().to_str().unwrap(), text);
    let style = if stem(program).eq_ignore_ascii_case("solution") { &FUNCTION_STYLE[..] } else { &[] };
    let shown = states_of(&[&[copy.path(), "--show", &names], style].concat());
    let mut later = &shown[..];
    for state in own {
        let is_it = |step: &Value| {
            let is_shown = |(name, own): (String, Value)| {
                step["variables"].get(name).is_some_and(|shown| is_same(shown, &own))
            };
            step["line"] == state["line"] && variables(state).into_iter().all(is_shown)
        };
        let Some(found) = later.iter().position(is_it) else {
            panic!("{program:?} never shows\n{state}\nfrom here on:\n{}", json!(later[..later.len().min(4)]));
        };
        later = &later[found..];
    }
}

// Small data is compared whole at every step. With ballast, only the hooks say what has changed.

#[test]
#[ignore = "slow: ten programs, twice"]
fn javascript_values_are_those_that_a_debugger_sees_after_every_line() {
    let programs = files_ending(&folder().join("javascript"), "js");
    assert!(programs.len() >= 10);
    for program in programs {
        let call = if stem(&program) == "solution" { "solution([1, 2, 1], 2)" } else { "" };
        let own = watched(Command::new("node").arg(folder().join("watch.cjs")).arg(&program).arg(call));
        let text = fs::read_to_string(&program).unwrap();
        assert_shown(&program, &text, &own);
        assert_shown(&program, &format!("const ballast = Array(10000).fill(0); {text}"), &own);
    }
}

#[test]
#[ignore = "slow: ten programs"]
fn java_values_are_those_that_a_debugger_sees_after_every_line() {
    let (sources, classes) = (folder().join("java"), tempfile::tempdir().unwrap());
    let programs = files_ending(&sources, "java");
    assert!(programs.len() >= 10);
    let mut javac = Command::new("javac");
    watched(javac.args(["-g", "-d"]).arg(classes.path()).arg(folder().join("Watch.java")).args(&programs));
    let mut java = Command::new("java");
    java.arg("-cp").arg(classes.path()).arg("Watch").arg(&sources);
    let states = watched(java.args(programs.iter().map(|program| stem(program))));
    for program in &programs {
        let own: Vec<_> = states.iter().filter(|state| state["program"] == stem(program)).cloned().collect();
        let text = fs::read_to_string(program).unwrap();
        assert_shown(program, &text.replacen('{', "{ static String[] ballast = new String[10000];", 1), &own);
    }
}
