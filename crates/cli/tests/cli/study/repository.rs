//! Many files at once.

use std::process::Command;

use pulldown_cmark::{Event, Options, Parser, Tag};
use serde_json::json;

use super::{ADDS, Checked, MULTIPLIES, Repository, SUM};
use crate::support::{root, run};

const TEST: [(&str, &str); 2] = [("sum/test/1.in", "1 2\n"), ("sum/test/1.out", "3\n")];

#[test]
fn a_disagreement_names_everyone_and_no_winner() {
    let caps = "a, b = map(int, input().split())\nprint(min(a + b, 50))\n";
    let repository = Repository::with(&[
        ("sum/problem.toml", "version = 1\ninput = 'a in 1..10^9, b in 2..2'"),
        ("sum/ann.py", ADDS),
        ("sum/bo/main.py", caps),
        ("sum/cy.py", caps),
        ("sum/dee.py", MULTIPLIES),
        TEST[0],
        TEST[1],
    ]);
    let checked = repository.check(&["."]);
    assert_eq!((checked.code, checked.verdict("sum/dee.py")), (1, "WA tests".to_owned()));
    for source in ["sum/ann.py", "sum/bo/main.py", "sum/cy.py"] {
        let result = checked.file(source);
        assert_eq!(checked.verdict(source), "DISAGREE peers");
        assert_eq!(result["counterexample"]["input"], "49 2\n");
        assert_eq!(result["counterexample"]["expected"], json!(null));
        let outputs: Vec<_> = result["answers"].as_array().unwrap().iter().map(|it| &it["output"]).collect();
        assert_eq!(outputs, ["51\n", "50\n", "50\n"]);
    }
    let shown = repository.run(&["check", ".", "--save"]).stdout;
    assert_eq!(shown.matches("the majority may be wrong").count(), 1, "{shown}");
    assert_eq!(repository.read("sum/test/puri-1.in"), "49 2\n");
    assert!(!repository.path("sum/test/puri-1.out").exists());
}

#[test]
fn solutions_that_agree_within_the_tolerance_pass_on_that_basis() {
    let divides = |digits| format!("a, b = map(int, input().split())\nprint(round(a / b, {digits}))");
    let description = format!("{SUM}tolerance = 1e-4");
    let repository =
        Repository::with(&[("problem.toml", &description), ("a.py", &divides(6)), ("b.py", &divides(9))]);
    let checked = repository.check(&["."]);
    assert_eq!(checked.code, 0);
    assert_eq!(checked.verdict("a.py"), "AC peers");
    assert_eq!(checked.file("b.py")["compared"], 9);
}

#[test]
fn no_one_file_stops_the_rest() {
    let repository = Repository::with(&[
        ("sum/right.py", ADDS),
        ("sum/hangs.py", "while True: pass"),
        ("sum/broken.py", "def"),
        ("sum/Other.cs", ""),
        ("sum/ignored.py", ""),
        ("node_modules/x/index.js", ""),
        (".gitignore", "ignored.py\n"),
        ("sum/gen.py", ""),
        (".puriignore", "gen.py\n"),
        ("bad/problem.toml", "version = 1\ninput = 'n in 1..'"),
        ("bad/a.py", ADDS),
        ("leetcode/1914.py", ""),
        TEST[0],
        TEST[1],
    ]);
    #[cfg(unix)]
    for (link, target) in [("sum/loop", ".."), ("sum/self.py", "self.py")] {
        std::os::unix::fs::symlink(target, repository.path(link)).unwrap();
    }
    let checked = repository.check(&[".", "--time-limit", "0.5"]);
    let verdicts: Vec<_> = checked.results.iter().map(|result| result["verdict"].as_str().unwrap()).collect();
    assert_eq!((checked.code, &verdicts[..]), (1, &["CE", "TLE", "AC", "SKIPPED", "SKIPPED", "SKIPPED"][..]));
    assert!(checked.file("bad/a.py")["reason"].as_str().unwrap().contains("problem.toml:2:"));
}

#[test]
fn a_run_that_compares_nothing_does_not_pass() {
    let repository = Repository::with(&[("notes/a.py", ""), ("sum/a.py", ADDS), TEST[0], TEST[1]]);
    assert_eq!(repository.check(&["notes"]).code, 2);
    let mut without_python = repository.command(&["check", "--json", "."]);
    repository
        .write(".config/puri/config.toml", "version = 1\n[languages.python]\ncommand = 'no-such-python'\n");
    without_python.env("XDG_CONFIG_HOME", repository.path(".config"));
    assert_eq!(Checked::of(without_python).code, 3);
}

#[test]
fn an_old_failure_does_not_fail_a_new_change() {
    let repository = Repository::with(&[("sum/old.py", MULTIPLIES), TEST[0], TEST[1]]);
    for line in ["init -q", "add .", "commit -qm start", "tag start"] {
        let mut git = Command::new("git");
        git.args(["-c", "user.name=test", "-c", "user.email=test@example.com", "-c", "commit.gpgsign=false"]);
        assert_eq!(run(git.args(line.split(' ')).current_dir(repository.path("")), "").code, 0, "{line}");
    }
    let changed = || repository.check(&[".", "--changed", "start"]);
    assert_eq!((changed().code, changed().results.len()), (0, 0));
    repository.write("sum/새 풀이.py", ADDS);
    let checked = changed();
    assert_eq!((checked.code, checked.results.len()), (0, 1));
    assert_eq!(checked.verdict("sum/새 풀이.py"), "AC tests");
    repository.write("sum/test/1.out", "3 \n");
    assert_eq!(changed().verdict("sum/old.py"), "WA tests");
    assert_eq!(repository.run(&["check", ".", "--changed=--output=x"]).code, 2);
}

#[test]
fn users_text_stays_text_in_the_reports() {
    let source = "sum/a&b `x` [l](y).py";
    let repository = Repository::with(&[
        (source, "print('```\\n</failure><script>\\x1b[2J\\x00')"),
        ("sum/right.py", ADDS),
        ("notes.py", ""),
        TEST[0],
        TEST[1],
    ]);
    let finished = repository.run(&["check", ".", "--junit", "out.xml", "--summary", "out.md"]);
    assert!(finished.code == 1 && !finished.stdout.contains('\x1b'), "{finished:?}");
    let reader = "import xml.etree.ElementTree as E\nall = E.parse('out.xml').getroot()\n\
                  print([all.get(it) for it in ('tests', 'failures', 'skipped')], all.find('.//failure/..').get('name'))";
    let read = run(Command::new("python3").args(["-c", reader]).current_dir(repository.path("")), "");
    assert_eq!(read.stdout.trim().replace('\\', "/"), format!("['3', '1', '1'] {source}"), "{read:?}");
    let summary = repository.read("out.md");
    let events: Vec<_> = Parser::new_ext(&summary, Options::ENABLE_TABLES).collect();
    assert!(
        !events
            .iter()
            .any(|it| matches!(it, Event::Html(_) | Event::InlineHtml(_) | Event::Start(Tag::Link { .. })))
    );
    assert_eq!(events.iter().filter(|it| matches!(it, Event::Start(Tag::TableRow))).count(), 2, "{summary}");
    assert_eq!(repository.run(&["check", ".", "--junit", "sum/right.py"]).code, 2);
    assert_eq!(repository.read("sum/right.py"), ADDS);
}

#[test]
#[ignore = "needs actionlint"]
fn the_documented_workflow_passes_actionlint() {
    let page = std::fs::read_to_string(root().join("docs/reference/repository.md")).unwrap();
    let workflow = page.split("```yaml\n").nth(1).unwrap().split("```").next().unwrap();
    let finished = run(Command::new("actionlint").arg("-"), workflow);
    assert_eq!(finished.code, 0, "{finished:?}");
}

#[test]
fn flags_for_one_source_are_refused_for_a_folder() {
    let repository = Repository::with(&[("problem.toml", SUM), ("a.py", ADDS)]);
    for [flag, value] in [["--language", "pypy"], ["--export", "cases"]] {
        let refused = repository.run(&["check", ".", flag, value]);
        assert!(refused.code == 2 && refused.stderr.contains(flag), "{refused:?}");
    }
}

#[test]
fn a_beginners_slip_is_told_the_command_that_was_meant() {
    let repository =
        Repository::with(&[("16173.py", ADDS), ("16173.py.txt", ADDS), ("input.txt", "2 1 1 1 -1")]);
    for (slip, advice) in [
        ("check 16173.py input.txt", "puri check 16173.py --input-file input.txt"),
        ("check 16173.py 16173", "puri check 16173.py --problem 16173"),
        ("check 16173.py.txt", "remove `.txt`"),
        ("check 16173.py --lang python", "--language"),
        ("check 16173.py -p 2750", "puri init"),
        ("init input.txt", "--samples input.txt"),
        ("explain 16173.py", "puri trace 16173.py"),
        ("explain hanoi --method dfs", "one of recursive"),
        ("explain hanoi --format md -o a.png", "leave out --format"),
    ] {
        let refused = repository.run(&slip.split(' ').collect::<Vec<_>>());
        assert!(refused.code == 2 && refused.stderr.contains(advice), "{slip}: {refused:?}");
    }
}
