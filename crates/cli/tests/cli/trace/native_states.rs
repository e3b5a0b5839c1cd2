//! The values that a trace of C or C++ shows, held against the program's own.
//!
//! Each program in `data/states/{c,cpp}` names its variables in comments: `// +n +a=ITEMS(a,n)` watches
//! `n` and `a` from that line to the end of its block. A copy of the program prints them after every
//! line that ends a statement, with the compiler's own types and none of the recorder's code.

use std::fmt::Write;
use std::fs;
use std::path::Path;
use std::process::Command;

use serde_json::{Value, json};

use super::Trace;
use super::states::{is_same, states_of};
use crate::support::{Saved, files_ending, root, run};

/// The source, with a printing of the watched variables after each statement's line.
fn watched_copy(source: &str) -> String {
    let mut blocks: Vec<Vec<&str>> = vec![Vec::new()];
    let mut copy = String::new();
    let mut is_in_function = false;
    for (number, line) in (1..).zip(source.lines()) {
        let (code, comment) = line.split_once(" // ").unwrap_or((line, ""));
        if code.trim_start().starts_with('}') {
            blocks.pop();
        }
        if code.ends_with('{') {
            is_in_function = (is_in_function && blocks.len() > 1) || code.contains('(');
            blocks.push(Vec::new());
        }
        blocks.last_mut().unwrap().extend(comment.split(' ').filter_map(|word| word.strip_prefix('+')));
        copy += code;
        if is_in_function && blocks.len() > 1 && code.ends_with(';') && !code.trim_start().starts_with('}') {
            write!(copy, " BEGIN({number});").unwrap();
            for watched in blocks.iter().flatten() {
                match watched.split_once('=') {
                    Some((name, printing)) => write!(copy, " NAME({name}); {printing};").unwrap(),
                    None => write!(copy, " NAME({watched}); SHOW({watched});").unwrap(),
                }
            }
            copy += " END();";
        }
        copy += "\n";
    }
    copy
}

fn own_states(program: &Path, extension: &str, input: &str) -> Vec<Value> {
    let copy = Saved::new(&format!("copy.{extension}"), watched_copy(&fs::read_to_string(program).unwrap()));
    let (compiler, standard, header) = match extension {
        "c" => ("gcc", "-std=gnu11", "watch.h"),
        _ => ("g++", "-std=gnu++17", "watch.hpp"),
    };
    let executable = copy.0.path().join("copy");
    let mut build = Command::new(compiler);
    build.args([standard, "-DWATCH", "-include"]).arg(program.with_file_name(header));
    let built = run(build.args([copy.path(), "-o"]).arg(&executable), "");
    assert_eq!(built.code, 0, "{program:?}: {}", built.stderr);
    let watched = run(&mut Command::new(executable), input);
    assert_eq!(watched.code, 0, "{program:?}");
    watched.stderr.lines().map(|line| serde_json::from_str(line).expect(line)).collect()
}

/// The first of the program's own states that its trace lacks.
fn first_difference(program: &Path, extension: &str) -> Option<String> {
    let source = fs::read_to_string(program).unwrap();
    let setting = |name| source.lines().find_map(|line| line.strip_prefix(name));
    let input = setting("// Input: ").unwrap_or("0");
    let mut args = vec![program.to_str().unwrap(), "--input", input];
    args.extend(setting("// Problem: ").into_iter().flat_map(|problem| ["--problem", problem]));
    let (own, shown) = (own_states(program, extension, input), states_of(&args));
    assert!(own.len() > 10 && shown.len() < 4 * own.len(), "{program:?}: {} and {}", own.len(), shown.len());
    // Conditions, calls and returns are further steps, at which the copy prints nothing.
    let mut later = &shown[..];
    for state in &own {
        let variables = state["variables"].as_object().unwrap();
        let is_it = |step: &Value| {
            step["line"] == state["line"]
                && variables
                    .iter()
                    .all(|(name, own)| step["variables"].get(name).is_some_and(|it| is_same(it, own)))
        };
        let Some(found) = later.iter().position(is_it) else {
            let on_line = later.iter().find(|step| step["line"] == state["line"]);
            return Some(format!("{program:?} never shows\n{state}\nbut on that line:\n{}", json!(on_line)));
        };
        later = &later[found + 1..];
    }
    None
}

fn assert_all_show_own_values(extension: &str) {
    let programs = files_ending(&root().join("crates/cli/tests/data/states").join(extension), extension);
    assert!(programs.len() >= 10);
    let differences: Vec<_> = programs.iter().filter_map(|it| first_difference(it, extension)).collect();
    assert!(differences.is_empty(), "{}", differences.join("\n\n"));
}

#[test]
#[ignore = "slow: builds each program three times"]
fn c_values_are_those_that_the_program_prints_after_every_line() {
    assert_all_show_own_values("c");
}

#[test]
#[ignore = "slow: builds each program three times"]
fn cpp_values_are_those_that_the_program_prints_after_every_line() {
    assert_all_show_own_values("cpp");
}

/// The variables after the last step on a line.
fn after(states: &[Value], line: u32) -> &Value {
    &states.iter().rfind(|step| step["line"] == line).unwrap()["variables"]
}

#[test]
fn c_memory_holds_nothing_until_it_is_written_and_after_it_is_freed() {
    let text = "#include <stdio.h>\n#include <stdlib.h>\nstruct point { int x, y; };\nint main(void) {\n\
                int n, a[3], *p = malloc(2 * sizeof *p), *wild = (int *)8; struct point s[2];\n\
                scanf(\"%d\", &n); a[1] = 0; p[0] = 0; s[1].y = 0;\n\
                free(p);\n\
                a[2] = 9, *(volatile int *)wild = n;\n}";
    let states = states_of(&[Saved::new("a.c", text).path(), "--input", "0"]);
    let (unset, [declared, written, freed, crashed]) =
        (json!({"x": null, "y": null}), [5, 6, 7, 8].map(|line| after(&states, line)));
    assert_eq!(*declared, json!({"a": [null, null, null], "p": [null, null], "s": [unset, unset]}));
    assert_eq!(
        *written,
        json!({"n": 0, "a": [null, 0, null], "p": [0, null], "s": [unset, {"x": null, "y": 0}]})
    );
    assert_eq!((&freed["p"], &crashed["a"]), (&Value::Null, &json!([null, 0, 9])));
}

#[test]
#[ignore = "slow: builds C++"]
fn cpp_data_that_is_large_or_gone_does_not_stop_the_trace() {
    let text = "#include <string>\n#include <vector>\nint flat[50000], grid[300][300], cube[40][40][40];\n\
                int main() {\n\
                auto *words = new std::vector<std::string>(1000000, \"w\"); std::string &gone = words->back();\n\
                delete words;\n\
                grid[127][127] = 1;\n}";
    let source = Saved::new("a.cpp", text);
    assert_eq!(Trace::new(&[source.path()]).notes(), [] as [&str; 0]);
    let states = states_of(&[source.path()]);
    let (last, length) = (after(&states, 7), |items: &Value| items.as_array().unwrap().len());
    assert_eq!((&after(&states, 5)["gone"], &last["words"]), (&json!("w"), &Value::Null));
    assert_eq!(
        [&last["flat"], &last["grid"], &last["grid"][0], &last["cube"][31][31]].map(length),
        [10_000, 128, 128, 32]
    );
    assert_eq!(last["grid"][127][127], 1);
}

#[test]
#[ignore = "slow: builds C++"]
fn cpp_arrays_and_containers_are_shown_as_arguments() {
    let text = "#include <bitset>\n#include <queue>\n#include <stack>\n\
                void inner(int *a) {}\n\
                void f(int a[], int m[][2], char *s, std::queue<int> &q, std::stack<int> t, std::bitset<3> b) { inner(a); }\n\
                int main() { int a[10] = {4, 5}, m[2][2] = {{1, 2}, {3, 4}}; char s[9] = \"hi\";\n\
                std::queue<int> q({6, 7}); f(a, m, s, q, {}, 6); inner(a + 1); }";
    let (source, array) = (Saved::new("a.cpp", text), "a=[4, 5, 0, 0, 0, 0, 0, 0, …]");
    let outer = format!("f({array}, m=[[1, 2], [3, 4]], s=\"hi\", q=[6, 7], t=[], b=0b110)");
    for detail in ["calls", "lines"] {
        let calls = Trace::new(&[source.path(), "--detail", detail]).calls();
        assert_eq!(calls, ["main()", &outer, &format!("inner({array})"), "inner(a=…)"]);
    }
}
