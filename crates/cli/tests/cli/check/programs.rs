//! Holds `puri check` to what each program under `/programs` and `/catalogue` declares; see the former's README.

use std::collections::HashSet;
use std::fs;
use std::path::PathBuf;

use puri_problems::Mistake;
use serde_json::Value;

use super::result_of;
use crate::support::{entries_of, files_under, root};

/// Only for programs that no machine finishes.
const SHORT_TIME_LIMIT: &str = "0.7";

struct Sample {
    path: PathBuf,
    problem: String,
    verdicts: Vec<String>,
    diagnosis: Option<String>,
    warning: Option<String>,
    /// The line to be pointed at, which asks for the full diagnosis.
    line: Option<String>,
}

fn samples() -> Vec<Sample> {
    // Each program with its problem's id.
    let mut programs = Vec::new();
    for folder in entries_of(&root().join("programs")).iter().filter(|path| path.is_dir()) {
        let problem = folder.file_name().unwrap().to_str().unwrap().replacen('-', "/", 1);
        programs.extend(entries_of(folder).into_iter().map(|path| (path, problem.clone())));
    }
    for problem in puri_catalogue::all() {
        let files = files_under(&root().join("catalogue").join(&problem.id));
        programs.extend(files.into_iter().map(|path| (path, problem.id.clone())));
    }
    let declared = |(path, problem): (PathBuf, String)| {
        let text = fs::read_to_string(&path).ok()?;
        // A model solution is read by learners, so it declares nothing.
        let first_line = if path.ends_with("solution.py") { "expect: AC" } else { text.lines().next()? };
        let mut words = first_line.split_once("expect: ")?.1.split(' ');
        let verdicts = words.next()?.split('|').map(str::to_owned).collect();
        let words: Vec<&str> = words.collect();
        let marked = |mark: &str| words.iter().find_map(|word| word.strip_prefix(mark));
        Some(Sample {
            problem,
            path,
            verdicts,
            diagnosis: words.iter().find(|word| !word.contains(':')).map(|&id| id.to_owned()),
            warning: marked("warn:").map(str::to_owned),
            line: marked("line:").map(str::to_owned),
        })
    };
    programs.into_iter().filter_map(declared).collect()
}

fn complaint(sample: &Sample) -> Option<String> {
    // A right program here mostly shows a habit or a language, which a few cases settle.
    // Each problem's `right.py` meets every case, and so does the one of 1914, which is in C++.
    let name = sample.path.file_name().unwrap().to_str().unwrap();
    let passes = name.starts_with("right") || name.starts_with("reads-local-file");
    let is_model = name == "right.py" || sample.path.ends_with("boj-1914/right.cpp");
    // Shrinking gets half the budget, and would use it all on some of the catalogue's long inputs.
    let is_long = sample.path.parent().is_some_and(|folder| folder.ends_with("wrong"));
    let budget = match (passes && !is_model, is_long) {
        (true, _) => "0.5",
        (_, true) if sample.line.is_none() => "30",
        // Its name is known before the search for an edit, which would take long over endless variants.
        _ if sample.line.is_some() && sample.verdicts[0] == "TLE" => "45",
        _ => "600",
    };
    let mut args = vec![sample.path.to_str().unwrap(), "--problem", &sample.problem, "--budget", budget];
    args.extend(["--diagnosis", if sample.line.is_some() { "full" } else { "quick" }]);
    if sample.verdicts.iter().any(|verdict| verdict == "TLE") {
        args.extend(["--time-limit", SHORT_TIME_LIMIT]);
    }
    let result = result_of(&args);
    let has_warning =
        |id: &String| result["warnings"].as_array().unwrap().iter().any(|found| found["id"] == **id);
    // Only Linux counts writes and reads, and not every compiler elsewhere has sanitizers.
    let is_measurable = cfg!(target_os = "linux");
    let diagnosis = match sample.diagnosis.as_deref() {
        Some("ignores-input") if !is_measurable => Some("constant-answer"),
        declared => declared,
    };
    let is_as_declared = sample.verdicts.iter().any(|verdict| result["verdict"] == **verdict)
        && result["diagnosis"]["id"] == diagnosis.map_or(Value::Null, Value::from)
        && sample.line.as_ref().is_none_or(|line| is_line(&result["diagnosis"]["line"], line))
        && (name != "solution.py" || result["gaps"] == serde_json::json!([]))
        && (sample.warning.iter().all(has_warning) || !is_measurable);
    (!is_as_declared).then(|| format!("{}: {result}", sample.path.display()))
}

fn is_line(found: &Value, declared: &str) -> bool {
    found.as_u64().is_some_and(|line| declared == "any" || declared.parse() == Ok(line))
}

fn hold_to_declarations(is_chosen: impl Fn(&str) -> bool) {
    let mut samples = samples();
    samples.retain(|sample| sample.path.starts_with(root().join("programs")));
    samples.retain(|sample| is_chosen(sample.path.extension().unwrap().to_str().unwrap()));
    assert_as_declared(&samples);
}

fn assert_as_declared(samples: &[Sample]) {
    let complaints: Vec<String> = samples.iter().filter_map(complaint).collect();
    assert!(!samples.is_empty() && complaints.is_empty(), "{}", complaints.join("\n\n"));
}

#[test]
fn one_program_of_each_mistake() {
    let (mut samples, mut seen) = (samples(), HashSet::new());
    // Python comes first, since it needs no compiling.
    samples.sort_by_key(|sample| sample.path.extension() != Some("py".as_ref()));
    samples.retain(|sample| {
        let mistake = sample.diagnosis.as_ref().or(sample.warning.as_ref());
        // Those that must reach a limit are slow, and are left to the tests of every program.
        let ends_soon =
            !sample.verdicts.iter().any(|verdict| ["TLE", "MLE", "OLE", "AC"].contains(&&**verdict));
        // So are those that need experiments, each of which takes a whole check.
        ends_soon && sample.line.is_none() && mistake.is_some_and(|id| seen.insert(id.clone()))
    });
    assert_as_declared(&samples);
}

#[test]
fn a_right_and_a_wrong_program_of_each_language() {
    let mut samples = samples();
    samples.retain(|sample| {
        let name = sample.path.with_extension("");
        name.ends_with("boj-16173/right") || name.ends_with("boj-16173/no-backtracking")
    });
    assert_as_declared(&samples);
}

#[test]
#[ignore = "slow: every program"]
fn python() {
    hold_to_declarations(|extension| extension == "py");
}

#[test]
#[ignore = "slow: every program"]
fn javascript() {
    hold_to_declarations(|extension| extension == "js");
}

#[test]
#[ignore = "slow: every program"]
fn java() {
    hold_to_declarations(|extension| extension == "java");
}

#[test]
#[ignore = "slow: every program"]
fn compiled() {
    hold_to_declarations(|extension| !["py", "js", "java"].contains(&extension));
}

fn catalogue_programs(are_right: bool) -> Vec<Sample> {
    let is_chosen = |sample: &Sample| (sample.verdicts == ["AC"]) == are_right;
    samples()
        .into_iter()
        .filter(|it| it.path.starts_with(root().join("catalogue")) && is_chosen(it))
        .collect()
}

#[test]
#[ignore = "slow: every program"]
fn catalogue_solutions() {
    assert_as_declared(&catalogue_programs(true));
}

#[test]
#[ignore = "slow: every program"]
fn catalogue_wrong_programs() {
    assert_as_declared(&catalogue_programs(false));
}

#[test]
#[ignore = "slow: every program"]
fn catalogue_solutions_agree_with_brute_force() {
    let mut tried = 0;
    for Sample { path, problem, .. } in catalogue_programs(true) {
        let brute = path.with_file_name("brute.py");
        if brute.exists() {
            let [path, brute] = [&path, &brute].map(|it| it.to_str().unwrap());
            // It refuses all but small inputs, which come first. Its answers are held against the reference's too.
            let result = result_of(&[path, "--problem", &problem, "--against", brute, "--budget", "3"]);
            let differs =
                result["warnings"].as_array().unwrap().iter().any(|it| it["id"] == "reference-differs");
            assert!(
                result["verdict"] == "AC" && result["compared"].as_u64() >= Some(3) && !differs,
                "{result}"
            );
            tried += 1;
        }
    }
    assert!(tried > 0);
}

#[test]
fn every_mistake_has_a_program_and_a_row_in_the_manual() {
    let (samples, manual) =
        (samples(), fs::read_to_string(root().join("docs/reference/mistakes.md")).unwrap());
    for id in Mistake::ALL.iter().map(|mistake| mistake.id()) {
        let shows = |sample: &Sample| [&sample.diagnosis, &sample.warning].contains(&&Some(id.to_owned()));
        assert!(samples.iter().any(shows), "no program for {id}");
        assert!(manual.contains(&format!("| `{id}` |")), "no row for {id}");
    }
}

#[test]
fn every_problem_has_a_right_program() {
    let samples = samples();
    for problem in puri_catalogue::all() {
        assert!(
            samples.iter().any(|sample| sample.problem == problem.id && sample.verdicts == ["AC"]),
            "{problem:?}"
        );
        let is_wrong = |sample: &Sample| sample.problem == problem.id && sample.verdicts != ["AC"];
        assert!(problem.model.is_some() || samples.iter().any(is_wrong), "{problem:?} has no wrong program");
    }
}
