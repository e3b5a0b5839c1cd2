//! Every command on the problems that have a compiled reference, and what a user's own files do to them.

use serde_json::{Value, json};

use super::Repository;
use crate::support::{answer, refusal, root};

pub(super) fn solution_of(id: &str) -> String {
    std::fs::read_to_string(root().join("catalogue").join(id).join("solution.py")).unwrap()
}

#[test]
fn problems_are_listed_by_topic_and_by_words() {
    let ids = |args: &[&str]| -> Vec<Value> {
        let listing: Value =
            serde_json::from_str(&answer(&[&["problems", "--json"], args].concat(), "")).unwrap();
        let entry = |it: &Value| json!([it["id"], it["topic"], it["origin"]]);
        listing["problems"].as_array().unwrap().iter().map(entry).collect()
    };
    let maze = json!(["boj/2178", "grid-search", "catalogue"]);
    for args in [&["2178"][..], &["--topic", "grid-search"], &["--topic", "격자 탐색"], &["--search", "미로"]]
    {
        assert!(ids(args).contains(&maze) && ids(args).iter().all(|it| it[1] != "hanoi"), "{args:?}");
    }
    assert_eq!(ids(&["42576"]), [json!(["programmers/42576", "hashing", "catalogue"])]);
    assert!(ids(&["--search", "no such words"]).is_empty());
    assert!(refusal(&["problems", "--topic", "cooking"], "").contains("grid-search"));
}

#[test]
fn solving_refuses_an_input_that_the_problem_cannot_have() {
    assert_eq!(answer(&["solve", "2178"], "\u{feff}2 3\r\n110\r\n011"), "4\n");
    assert_eq!(answer(&["solve", "42576", "--input", r#"[["a","b","a"],["b","a"]]"#], ""), "\"a\"\n");
    for (problem, input, said) in [
        ("2178", "2 2\n10\n01\n", "there is a walk"),
        ("2178", "2 2\n11\n1\n", "<stdin>:3:"),
        ("2178", "", "<stdin>:1:"),
        ("42576", r#"[["a"],["b"]]"#, "but one runner"),
    ] {
        assert!(refusal(&["solve", problem], input).contains(said), "{input}");
    }
}

#[test]
fn a_draft_needs_only_the_source() {
    for (id, name) in [("boj/2178", "미로 탐색.py"), ("programmers/42576", "42576.py")] {
        let repository = Repository::with(&[(name, &solution_of(id))]);
        let draft = repository.run(&["report", name, "--budget", "600"]);
        let url = puri_catalogue::by_id(id).unwrap().url().unwrap();
        assert!(draft.code == 0 && draft.stdout.contains(url) && draft.stdout.contains('✅'), "{draft:?}");
    }
}

#[test]
fn a_users_own_description_tests_and_reference_keep_their_effect() {
    let repository =
        Repository::with(&[("week/2178/a.py", &solution_of("boj/2178")), ("zero.py", "print(0)")]);
    let (source, hurry) = ("week/2178/a.py", ["--budget", "0.5"]);
    let checked = repository.check(&[source, "--against", "zero.py"]);
    assert_eq!(checked.file(source)["counterexample"]["expected"], "0\n");
    assert!(checked.warnings(source).contains(&"reference-differs"));

    repository.write("week/2178/test/1.in", "2 2\n11\n11\n");
    repository.write("week/2178/test/1.out", "4\n");
    let checked = repository.check(&[source]);
    assert!(checked.code == 1 && checked.warnings(source).contains(&"test-answer-differs"), "{checked:?}");

    repository.write("week/2178/test/1.out", "3\n");
    assert_eq!(repository.check(&[&[source][..], &hurry].concat()).file(source)["origin"], "catalogue");
    assert!(repository.run(&["init", "2178. 미로 탐색"]).stdout.contains("boj/2178 is built in, and"));
    repository.write("week/problem.toml", "version = 1\ntests = '2178/test'");
    assert_eq!(repository.check(&[source]).file(source)["origin"], "description");
}

#[test]
fn init_starts_a_folder_that_check_understands() {
    let repository =
        Repository::with(&[("kept/README.md", "mine"), ("kept/solution.js", "// 프로그래머스 42576")]);
    for (folder, problem, source) in [("a b", "2178", "a b/main.py"), ("2750", "42576", "2750/solution.py")] {
        let started = repository.run(&["init", folder, "--problem", problem]);
        let problem = puri_catalogue::find(problem).unwrap();
        let mut args = vec![source];
        // The folder's number is another problem's.
        assert_eq!(started.stdout.contains("--problem"), folder == "2750", "{started:?}");
        args.extend(["--problem", &problem.id].into_iter().filter(|_| folder == "2750"));
        let checked = repository.check(&args);
        assert_eq!(checked.file(source)["problem"], problem.id);
        assert_eq!(checked.file(source)["verdict"], "WA");
        assert_eq!(repository.read(&format!("{folder}/test/sample-1.out")), problem.examples()[0].output);
        let task = repository.read(&format!("{folder}/README.md"));
        assert!(task.contains("## Task") && !task.contains("## Idea"), "{task}");
    }
    assert!(repository.read("2750/solution.py").contains("def solution(participant, completion):"));

    for _ in 0..2 {
        assert_eq!(repository.run(&["init", "kept", "--problem", "42576", "--language", "js"]).code, 0);
    }
    assert_eq!(
        [repository.read("kept/README.md"), repository.read("kept/solution.js")],
        ["mine", "// 프로그래머스 42576"]
    );
    assert_eq!(crate::support::entries_of(&repository.path("kept/test")).len(), 4);

    repository.write("week/1463.py", "");
    for folder in ["2750", "kept", "week"] {
        let refused = repository.run(&["init", folder, "--problem", "11726"]);
        assert!(refused.code == 2 && refused.stderr.contains("another problem"), "{folder} {refused:?}");
    }
    let mistyped = repository.run(&["trace", "2750/solution.py", "-p", "42576", "--input", "['a'], []"]);
    assert!(mistyped.code == 2 && mistyped.stderr.contains("an input looks like"), "{mistyped:?}");

    for (language, said) in [("rust", "cannot call"), ("cobol", "kotlin")] {
        let refused = repository.run(&["init", "none", "--problem", "42576", "--language", language]);
        assert!(refused.code == 2 && refused.stderr.contains(said), "{refused:?}");
        assert!(!repository.path("none").exists());
    }
}
