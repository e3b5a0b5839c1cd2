//! `puri explain TOPIC`.

use std::fs;
use std::process::Command;

use puri_base::Lang;
use puri_catalogue::topic_lessons;

use super::without_python;
use crate::support::{answer, assert_holds, puri, refusal, root, run};

#[test]
fn the_results_that_the_pages_quote_come_from_running_their_programs() {
    let folder = root().join("catalogue/topics");
    let computed = run(Command::new("python3").arg("-B").arg(folder.join("facts.py")), "");
    assert_eq!(
        computed.stdout,
        fs::read_to_string(folder.join("facts.json")).unwrap(),
        "{}",
        computed.stderr
    );
    let facts: serde_json::Value = serde_json::from_str(&computed.stdout).unwrap();
    for topic in topic_lessons() {
        for lang in Lang::ALL {
            let page =
                fs::read_to_string(folder.join(topic.id()).join(format!("{}.md", lang.code()))).unwrap();
            let mut quoted: Vec<_> =
                page.split("{{").skip(1).map(|rest| rest.split("}}").next().unwrap()).collect();
            quoted.sort_unstable();
            quoted.dedup();
            let names = facts[topic.id()].as_object().unwrap().keys().map(String::as_str);
            let mut known: Vec<_> = names.chain(["run", "path"]).collect();
            known.sort_unstable();
            assert_eq!(quoted, known, "{} {lang:?}", topic.id());
        }
    }
}

#[test]
#[cfg(unix)]
fn every_topic_shows_its_program_and_its_path_even_without_python() {
    let empty = tempfile::tempdir().unwrap();
    for topic in topic_lessons() {
        for lang in Lang::ALL {
            let args = ["explain", topic.id(), "--lang", lang.code(), "--format", "md"];
            let page = run(&mut without_python(&args, &empty), "").stdout;
            assert_holds(&page, &[topic.demo(), "Python 3"]);
            assert!(!page.contains("{{"), "{page}");
            let places: Vec<_> =
                topic.path().map(|it| page.find(&format!("| `{}` |", it.id)).unwrap()).collect();
            assert!(places.len() >= 5 && places.is_sorted(), "{page}");
            for command in page.split("`puri explain ").skip(1).filter_map(|rest| rest.split('`').next()) {
                let name = command.trim_end_matches(" --hint 1");
                assert!(
                    puri_catalogue::topic_lesson(name).is_some() || puri_catalogue::find(name).is_ok(),
                    "{name}"
                );
            }
        }
    }
}

#[test]
#[ignore = "slow: traces every demonstration"]
fn every_topics_run_prints_what_its_program_does() {
    for topic in topic_lessons() {
        let plain = run(Command::new("python3").args(["-c", topic.demo()]), "").stdout;
        let events = answer(&["explain", topic.id(), "--format", "jsonl"], "");
        let events =
            events.lines().skip(1).map(|line| serde_json::from_str::<serde_json::Value>(line).unwrap());
        let printed: String = events.filter_map(|event| Some(event["text"].as_str()?.to_owned())).collect();
        assert!(!plain.is_empty() && printed == plain, "{}: {printed}", topic.id());
    }
}

#[test]
#[cfg(unix)]
fn a_topic_is_found_however_its_name_is_typed() {
    let empty = tempfile::tempdir().unwrap();
    let title = |words: &[&str]| {
        let shown = run(without_python(&["explain"], &empty).args(words), "");
        shown.stdout.lines().next().unwrap_or_else(|| panic!("{words:?}: {shown:?}")).to_owned()
    };
    for (words, meant) in [
        (&["BFS"][..], "Breadth-first"),
        (&["깊이", "우선", "탐색"], "Depth-first"),
        (&["dp"], "Dynamic programming"),
        (&["dynamic", "programming"], "Dynamic programming"),
        (&["재귀"], "Recursion"),
        (&["재귀", "함수"], "Recursion"),
        (&["이분 탐색"], "Binary search"),
        (&["이분", "탐색"], "Binary search"),
        (&["이진탐색"], "Binary search"),
        (&["미로", "탐색"], "boj/2178"),
        (&["최단", "경로"], "order and unions"),
        (&["최단경로"], "boj/1753"),
        (&["hanoi"], "boj/11729"),
        (&["jump"], "boj/16173"),
        (&["점프 게임판"], "boj/16173"),
    ] {
        assert_holds(&title(words), &[meant]);
    }
    let shared = run(&mut puri(&["explain", "스택", "--hint", "0"]), "");
    assert!(shared.stdout.contains("boj/10828") && shared.stderr.contains("stacks-and-queues"), "{shared:?}");
}

#[test]
fn a_slip_in_a_topics_name_gets_a_suggestion() {
    for (typed, meant) in
        [("이분탐섹", "이분 탐색"), ("재기", "재귀"), ("gredy", "greedy"), ("dijsktra", "dijkstra")]
    {
        assert_holds(&refusal(&["explain", typed], ""), &[&format!("`puri explain {meant}`")]);
    }
    assert_holds(&refusal(&["explain", "미로 탐섹"], ""), &["boj/2178"]);
    assert_holds(&refusal(&["explain", "cooking"], ""), &["`bfs` and `dfs`"]);
}
