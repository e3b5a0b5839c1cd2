//! `puri explain`, in every format but the page.

use std::fs;

use pulldown_cmark::{Event, Options, Parser, Tag};
use serde_json::{Value, json};

use crate::support::{Saved, answer, puri, refusal, root, run};

const WINNING: &str = "3\n1 1 10\n1 5 1\n2 2 -1\n";
const LOSING: &str = "3\n2 2 1\n2 2 2\n1 2 -1\n";
/// Written by the first release. Never regenerate it: every later version must open it.
const VERSION_1: &str = "crates/cli/tests/data/explain/version-1.jsonl";

fn events(args: &[&str], stdin: &str) -> Vec<Value> {
    let lines = answer(&[&["explain"], args, &["--format", "jsonl"]].concat(), stdin);
    lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn the_text_of_each_lesson_in_each_language() {
    for lang in ["en", "ko"] {
        for (name, problem, input) in [("hanoi", "hanoi", "3"), ("winning", "jump", WINNING)] {
            insta::assert_snapshot!(
                format!("{name}-{lang}"),
                answer(&["explain", problem, "--lang", lang], input)
            );
        }
        let step = answer(&["explain", "hanoi", "--lang", lang, "--move", "1,000,000,000,000"], "64");
        insta::assert_snapshot!(format!("tall-{lang}"), step);
    }
}

#[test]
fn a_losing_board_lists_every_reachable_cell_and_its_dead_ends() {
    let text = answer(&["explain", "jump"], LOSING);
    let section = &text[text.find("The answer").unwrap()..text.find("Time and memory").unwrap()];
    insta::assert_snapshot!("losing-en", section);
}

#[test]
fn the_first_sample_is_searched_as_the_write_up_does() {
    let lines = events(&["16173"], WINNING);
    assert_eq!(
        lines[0],
        json!({"version": 1, "problem": "boj/16173", "input": WINNING, "method": "dfs", "source": null})
    );
    let cells = |kind: &str| -> Vec<Value> {
        lines
            .iter()
            .filter(|line| line["event"] == kind)
            .map(|line| json!([line["row"], line["col"]]))
            .collect()
    };
    assert_eq!(json!(cells("visit")), json!([[0, 0], [0, 1], [0, 2], [1, 1], [1, 0], [2, 0], [2, 2]]));
    assert_eq!(json!(cells("push")), json!([[1, 0], [0, 1], [1, 1], [0, 2], [2, 0], [2, 2]]));
    assert_eq!(lines.last().unwrap()["status"], "ok");
}

#[test]
fn the_moves_explained_are_the_moves_solved() {
    for method in ["recursive", "stack", "iterative", "binary"] {
        let lines = events(&["hanoi", "--method", method], "5");
        let moves = lines
            .iter()
            .filter(|line| line["event"] == "move")
            .map(|line| format!("{} {}\n", line["from"], line["to"]));
        assert_eq!(format!("31\n{}", moves.collect::<String>()), answer(&["solve", "hanoi"], "5"));
    }
    assert_eq!(events(&["hanoi"], "5").iter().filter(|line| line["event"] == "call").count(), 31);
}

#[test]
fn steps_pass_64_bits() {
    let last_move = &events(&["hanoi", "--move", "18446744073709551615"], "64")[1];
    assert_eq!((&last_move["disk"], &last_move["to"]), (&json!(1), &json!(3)));
    assert_eq!(events(&["hanoi", "--step", "55340232221128654846"], "64")[1]["event"], "end");
    let past = refusal(&["explain", "hanoi", "--step", "55340232221128654847"], "64");
    assert!(past.contains("the last step is 55,340,232,221,128,654,846"), "{past}");
}

#[test]
fn without_input_the_sample_is_used_and_said_to_be() {
    let finished = run(&mut puri(&["explain", "hanoi"]), "");
    assert_eq!(finished.stdout, answer(&["explain", "hanoi"], "3"));
    assert!(finished.stderr.contains("sample"), "{finished:?}");
}

#[test]
fn what_cannot_be_shown_is_refused_with_a_way_out() {
    let wide = format!("129 {} -1", "1 ".repeat(129 * 129 - 1));
    for (args, input, expected) in [
        (&["hanoi", "--format", "jsonl"][..], "21", "the limit is 4,000,000"),
        (&["hanoi", "--format", "gif"], "9", "the limit is 1,000"),
        (&["hanoi", "--move", "8"], "3", "from 1 to 7"),
        (&["hanoi", "--method", "fast"], "3", "recursive, stack, iterative, binary"),
        (&["hanoi", "-o", "lesson.pdf"], "3", "does not name a format"),
        (&["9942", "--method", "binary"], "5", "use --method recursive"),
        (&["9942", "--case", "3"], "5\n6", "the input holds 2"),
        (&["jump", "--move", "1"], WINNING, "give --step"),
        (&["16174"], &wide, "the limit is 128 × 128"),
        (&[VERSION_1, "--method", "dfs"], "", "already has its input"),
        (&["missing.jsonl"], "", "no such file"),
    ] {
        let error = refusal(&[&["explain"], args].concat(), input);
        assert!(error.contains(expected) && error.contains("help: "), "{args:?}: {error}");
    }
}

#[test]
fn the_extension_chooses_the_format_and_others_files_are_kept() {
    let folder = tempfile::tempdir().unwrap();
    let starts: [(&str, &[u8]); 5] =
        [("txt", b"Tower"), ("md", b"# Tower"), ("svg", b"<svg"), ("PNG", b"\x89PNG"), ("gif", b"GIF89a")];
    for (extension, start) in starts {
        let path = folder.path().join(format!("그림.{extension}"));
        assert_eq!(answer(&["explain", "hanoi", "--step", "2", "-o", path.to_str().unwrap()], "2"), "");
        assert!(fs::read(&path).unwrap().starts_with(start), "{extension}");
    }
    let mine = Saved::new("mine.md", "mine");
    assert!(refusal(&["explain", "hanoi", "-o", mine.path()], "1").contains("--force"));
    assert_eq!(fs::read_to_string(mine.path()).unwrap(), "mine");
}

#[test]
fn an_animation_has_a_frame_for_every_step_and_a_picture_needs_no_font() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.gif");
    answer(&["explain", "jump", "-o", path.to_str().unwrap()], "2 1 5 5 -1");
    let frames = fs::read(path).unwrap().windows(4).filter(|bytes| bytes == b"\x21\xf9\x04\x05").count();
    assert_eq!(frames, events(&["jump"], "2 1 5 5 -1").len());
    let svg = answer(&["explain", "jump", "--format", "svg", "--lang", "ko"], WINNING);
    assert!(svg.contains("<use") && !svg.contains("<text") && !svg.contains("font"));
}

#[test]
fn a_saved_lesson_replays_as_the_lesson_however_it_was_saved() {
    let saved = answer(&["explain", "jump", "--method", "bfs", "--format", "jsonl"], WINNING);
    let utf16 = format!("\u{feff}{}", saved.replace('\n', "\r\n"))
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    for bytes in [saved.into_bytes(), utf16] {
        let replayed = answer(&["explain", Saved::new("saved.jsonl", bytes).path()], "");
        assert_eq!(replayed, answer(&["explain", "jump", "--method", "bfs"], WINNING));
    }
}

#[test]
fn an_unknown_event_is_skipped_with_a_note() {
    let events = answer(&["explain", "hanoi", "--format", "jsonl"], "1") + r#"{"event":"later"}"#;
    let finished = run(&mut puri(&["explain", Saved::new("later.jsonl", events).path()]), "");
    assert_eq!(finished.stdout, answer(&["explain", "hanoi"], "1"));
    assert!(finished.stderr.contains("skipped: 1"), "{finished:?}");
}

#[test]
fn a_version_1_trace_still_opens() {
    insta::assert_snapshot!("version-1-en", answer(&["explain", VERSION_1], ""));
    let after_gap = answer(&["explain", &VERSION_1.replace(".jsonl", "-gap.jsonl"), "--move", "6"], "");
    assert!(after_gap.contains("Step 4 of 5") && after_gap.contains("[1]      |    [==3==]"), "{after_gap}");
    let saved = fs::read_to_string(root().join(VERSION_1)).unwrap();
    assert_eq!(
        events(&[VERSION_1], ""),
        saved.lines().map(|line| serde_json::from_str(line).unwrap()).collect::<Vec<Value>>()
    );
}

#[test]
fn markdown_shows_a_programs_text_as_typed() {
    const TYPED: &str = "1. <b>*a*</b> `b` [c](d) | $e$ \\ &amp; ~~f~~ ```";
    let call = |id, value| json!({"event": "call", "id": id, "function": "`|*_", "args": [{"name": "", "value": value}]});
    let end = |id| json!({"event": "return", "id": id, "value": "1"});
    let repeated = [call(1, "<i>"), call(2, "0"), end(2), end(1)];
    let source = json!({"name": "# __a__.py", "language": "python\n<hr>", "text": "```\n<hr>\n````"});
    let header =
        json!({"version": 1, "input": "```", "source": source, "notes": [{"id": "n", "message": TYPED}]});
    let diverge = json!({"event": "diverge", "reason": TYPED});
    let lines = [&[header, call(0, "2")][..], &repeated, &repeated, &[diverge, end(0)]].concat();
    let saved = Saved::new("a.jsonl", Vec::from_iter(lines.iter().map(ToString::to_string)).join("\n"));

    let markdown = answer(&["explain", saved.path(), "--format", "md"], "");
    let mut shown = String::new();
    for event in Parser::new_ext(
        &markdown,
        Options::ENABLE_TABLES | Options::ENABLE_STRIKETHROUGH | Options::ENABLE_MATH,
    ) {
        match event {
            Event::Text(text) | Event::Code(text) => shown.push_str(&text.replace('\u{200b}', "")),
            Event::Start(
                Tag::Heading { .. } | Tag::Paragraph | Tag::CodeBlock(_) | Tag::List(None) | Tag::Item,
            ) => shown.push('\n'),
            Event::Start(Tag::Table(_) | Tag::TableHead | Tag::TableRow | Tag::TableCell) => shown.push('\t'),
            Event::End(_) => {}
            markup => panic!("{markup:?} in\n{markdown}"),
        }
    }
    for text in [
        "\n# __a__.py\n",
        &format!("\n{TYPED}\n"),
        &format!("step: {TYPED}\n"),
        "\n```\n<hr>\n````\n",
        "\t`|*_(<i>)\t",
    ] {
        assert!(shown.contains(text), "{text} in\n{shown}");
    }
}

#[cfg(unix)]
#[test]
fn open_hands_the_file_to_the_browser() {
    use std::os::unix::fs::PermissionsExt;
    let folder = tempfile::tempdir().unwrap();
    let (browser, page) = (folder.path().join("browser"), folder.path().join("a.svg"));
    // Written by another process: a file that a thread of this one has open cannot be run.
    assert_eq!(
        run(std::process::Command::new("tee").arg(&browser), "#!/bin/sh\ncp \"$1\" \"$1.seen\"\n").code,
        0
    );
    fs::set_permissions(&browser, fs::Permissions::from_mode(0o755)).unwrap();
    let open =
        |browser| run(puri(&["explain", "hanoi", "--open", "-o"]).arg(&page).env("BROWSER", browser), "1");
    assert_eq!(open(browser).code, 0);
    let seen = || fs::read(folder.path().join("a.svg.seen")).ok() == fs::read(&page).ok();
    assert!((0..600).any(|_| seen() || {
        std::thread::sleep(std::time::Duration::from_millis(100));
        false
    }));
    let failed = open(folder.path().join("none"));
    assert!(failed.code == 3 && failed.stderr.contains("a.svg yourself"), "{failed:?}");
}
