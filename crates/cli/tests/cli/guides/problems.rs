//! `puri explain PROBLEM` for a problem that no model teaches.

use puri_base::Lang;
use puri_problems::LessonPart;

use super::{letters, without_python};
use crate::support::{Saved, answer, assert_holds, puri, refusal, run};

const MAZE: &str = "2 5\n11011\n01111\n";

fn maze_text(part: LessonPart, lang: Lang) -> String {
    letters(puri_catalogue::by_id("boj/2178").unwrap().lesson_text(part, lang))
}

#[test]
fn a_hint_gives_nothing_later_away_in_any_format() {
    for (id, lang) in [("boj/2178", Lang::Ko), ("boj/2178", Lang::En), ("boj/11729", Lang::Ko)] {
        let problem = puri_catalogue::by_id(id).unwrap();
        let hints = problem.lesson_text(LessonPart::Hints, lang);
        let (first, later) = hints.strip_prefix("1. ").unwrap().split_once("\n2. ").unwrap();
        let second = later.split("\n3. ").next().unwrap();
        for format in ["text", "md", "html"] {
            let shown = |hint| {
                letters(&answer(
                    &["explain", id, "--hint", hint, "--format", format, "--lang", lang.code()],
                    "",
                ))
            };
            let (none, one, two) = (shown("0"), shown("1"), shown("2"));
            assert!(!none.contains(&letters(first)) && one.contains(&letters(first)), "{id} {format}");
            assert!(!one.contains(&letters(second)) && two.contains(&letters(second)), "{id} {format}");
            assert!(one.contains("hint2") && !two.contains("popleft"), "{id} {format}");
            assert!(!two.contains(&maze_text(LessonPart::Idea, lang)), "{id} {format}");
        }
    }
    assert_holds(&answer(&["explain", "2178", "--hint", "99"], ""), &["the last hint"]);
}

#[test]
fn markdown_folds_all_that_spoils_the_problem() {
    let page = answer(&["explain", "2178", "--format", "md"], "");
    let (mut open, mut depth, mut deepest) = (String::new(), 0, 0);
    for line in page.lines() {
        match line {
            "<details>" => depth += 1,
            "</details>" => depth -= 1,
            _ if depth == 0 => open += line,
            _ => {}
        }
        deepest = deepest.max(depth);
    }
    assert!(depth == 0 && deepest >= 3, "each hint lies inside the one before: {page}");
    assert!(open.contains("A maze has N rows") && !open.contains("queue"), "{open}");
    assert!(page.rfind("<details>") < page.find("from collections import deque"), "{page}");
}

#[test]
fn each_trap_shows_its_input_the_answer_of_solve_and_the_mistakes() {
    let page = answer(&["explain", "2178", "--format", "md"], "");
    for trap in puri_catalogue::by_id("boj/2178").unwrap().lesson_plan().unwrap().traps {
        let (input, wrong) = (trap.input(), trap.prints.unwrap());
        let right = answer(&["solve", "2178"], &input);
        let shown = format!(
            "{input}```\n\nRight output\n\n```text\n{right}```\n\nWith the mistake\n\n```text\n{wrong}\n"
        );
        assert_holds(&page, &[&shown]);
    }
}

#[test]
fn the_solution_runs_on_the_learners_input_which_is_held_to_the_rules_of_solve() {
    let events = answer(&["explain", "2178", "--format", "jsonl"], MAZE);
    let right = serde_json::json!(answer(&["solve", "2178"], MAZE));
    assert_holds(&events, &[&serde_json::json!(MAZE).to_string(), &format!("\"text\":{right}")]);
    let call = answer(&["explain", "42586", "--input", "[99, 1], [1, 1]"], "");
    assert_holds(&call, &["progresses = [99, 1]"]);
    for bad in ["2 2\n10\n01\n", "2 2\n11\n1\n", "101 2\n"] {
        assert_eq!(refusal(&["explain", "2178"], bad), refusal(&["solve", "2178"], bad));
    }
}

#[test]
fn every_format_shows_the_run() {
    let maze = Saved::new("maze.txt", "2 2\n11\n01\n");
    for (name, signature) in
        [("a.html", "<!doctype"), ("a.svg", "<svg"), ("a.png", "PNG"), ("a.gif", "GIF89a")]
    {
        let file = maze.0.path().join(name);
        answer(&["explain", "2178", maze.path(), "--step", "3", "-o", file.to_str().unwrap()], "");
        assert_holds(&String::from_utf8_lossy(&std::fs::read(file).unwrap()), &[signature]);
    }
    assert_holds(&answer(&["explain", "2178", "--step", "3"], ""), &["solution.py:"]);
}

#[test]
fn the_run_draws_the_variables_that_the_lesson_names_unless_others_are_asked_for() {
    let header = answer(&["explain", "2178", "--format", "jsonl"], MAZE);
    let header: serde_json::Value = serde_json::from_str(header.lines().next().unwrap()).unwrap();
    let named = puri_catalogue::by_id("boj/2178").unwrap().lesson_plan().unwrap().show;
    assert_eq!(header["program"]["featured"], serde_json::json!(named));
    let step = |flags: &[&str]| answer(&[&["explain", "2178", "--step", "20"], flags].concat(), MAZE);
    assert!(step(&[]).contains("queue (") && !step(&["--show", "distance"]).contains("queue ("));
}

#[test]
#[cfg(unix)]
fn without_python_all_but_the_stepping_shows() {
    let empty = tempfile::tempdir().unwrap();
    for format in ["text", "md", "html"] {
        let shown = run(&mut without_python(&["explain", "2178", "--format", format], &empty), "");
        assert_eq!(shown.code, 0, "{shown:?}");
        assert_holds(&letters(&shown.stdout), &["takesPython3", "popleft", "Withthemistake", "Whyitworks"]);
    }
    let picture = run(&mut without_python(&["explain", "2178", "--format", "svg"], &empty), "");
    assert!(
        picture.code != 0 && picture.stdout.is_empty() && picture.stderr.contains("Python"),
        "{picture:?}"
    );
}

#[test]
fn flags_that_do_not_apply_are_refused() {
    for (args, said) in [
        ("2178 --method bfs", "--method does not apply"),
        ("2178 --case 2", "--case does not apply"),
        ("2178 --hint 1 --format svg", "text only"),
        ("2178 --hint 1 --step 2", "text only"),
        ("2178 missing.txt", "missing.txt"),
        ("2178 README.md extra", "extra"),
        ("bfs --hint 1", "boj/2178"),
        ("bfs --input 3", "--input"),
    ] {
        let finished = run(puri(&["explain"]).args(args.split(' ')), "");
        assert!(finished.code == 2 && finished.stderr.contains(said), "{args}: {finished:?}");
    }
}
