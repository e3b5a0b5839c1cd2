//! The html format. Its scripts are tested by node, from the files in `tests/page/`.

mod oracle;
mod questions;

use std::process::Command;

use puri_base::Lang;
use puri_base::event::Recording;
use puri_explain::Lesson;
use puri_explain::scene::data::Shape;

use crate::support::{answer, puri, root};

/// The run of a program, line by line.
fn traced(path: &str, input: &str) -> Lesson {
    let path = root().join(path);
    let text =
        answer(&["trace", path.to_str().unwrap(), "--input", &format!("{input} "), "--format", "jsonl"], "");
    Lesson::from_recording(Recording::parse("run.jsonl", &text).unwrap().0, None, Lang::En)
}

/// Runs one file of node tests, which finds `puri` and its settings in the environment.
fn node_test(file: &str, variables: &[(&str, &std::ffi::OsStr)]) {
    let model = puri(&[]);
    let mut node = Command::new("node");
    node.args(["--test-reporter=spec", &format!("crates/cli/tests/page/{file}")]).current_dir(root());
    node.envs(model.get_envs().filter_map(|(name, value)| Some((name, value?))));
    let output = node.env("PURI", model.get_program()).envs(variables.iter().copied()).output();
    let output = output.expect("the page's tests need node, and `npm ci` in the project's root");
    let report = String::from_utf8_lossy(&output.stdout) + String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success() && report.contains('✔'), "{report}");
}

#[test]
fn the_scripts_agree_with_the_solvers() {
    let cases = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&cases, oracle::cases().to_string()).unwrap();
    node_test("model.mjs", &[("PURI_PAGE_CASES", cases.path().as_os_str())]);
}

#[test]
#[ignore = "needs Chromium and node_modules"]
fn the_page_works_in_chromium() {
    node_test("browser.mjs", &[("PURI_BROWSER", "chromium".as_ref())]);
}

#[test]
#[ignore = "needs Firefox and node_modules"]
fn the_page_works_in_firefox() {
    node_test("browser.mjs", &[("PURI_BROWSER", "firefox".as_ref())]);
}

#[test]
fn the_page_does_not_grow_with_the_run() {
    for lang in ["en", "ko"] {
        let size = |disks| answer(&["explain", "11729", "--format", "html", "--lang", lang], disks).len();
        let (small, tall) = (size("3"), size("64"));
        assert!(tall < 300_000 && tall < small + 10_000, "{small} and {tall} bytes");
    }
}

#[test]
fn the_page_grows_with_the_changes_and_not_with_the_data() {
    let size = |side| {
        let lesson = traced("crates/cli/tests/data/page/flood.py", side);
        (puri_explain::page::render(&lesson, None).unwrap().len(), lesson.run.steps() as usize)
    };
    let ((small, few), (large, many)) = (size("2"), size("14"));
    // One copy of its two grids alone would be 392 cells.
    assert!(
        many > 3000 && (large - small) / (many - few) < 40,
        "{small} bytes for {few} steps, {large} for {many}"
    );
}

#[test]
fn a_graph_is_marked_by_a_set_of_its_nodes_and_not_by_its_in_degrees() {
    let marked_nodes = |problem: &str, input| {
        let lesson = traced(&format!("catalogue/boj/{problem}/solution.py"), input);
        let mut replay = lesson.replay().with_all_variables();
        let marked_at = |step| {
            let panels = &replay.seek(step).stage.view()?.panels;
            let graph = panels.iter().find(|panel| panel.shape == Shape::Graph)?;
            Some(graph.rows.iter().filter(|row| row.is_visited).count())
        };
        (1..=lesson.run.steps()).filter_map(marked_at).max()
    };
    assert_eq!(marked_nodes("1260", "4 2 1\n1 2\n1 3\n"), Some(3));
    assert_eq!(marked_nodes("2252", "3 2\n1 2\n2 3\n"), Some(0));
}
