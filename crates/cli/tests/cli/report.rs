//! Tests of `report`, from a source to a draft. Templates and escaping are tested in `puri-report`.

use std::fs;

use pulldown_cmark::{Event, Parser, Tag, TagEnd};

use crate::support::{Finished, Repository, assert_holds, root, run};

/// Its problem has few cases, so it is quick to check.
const SUM: [(&str, &str); 3] = [
    ("sum.py", "def total(n):\n    return n + total(n - 1) if n else 0\n\nprint(total(int(input())))\n"),
    ("tests/1.in", "2\n"),
    ("tests/1.out", "3\n"),
];

fn example(name: &str) -> String {
    fs::read_to_string(root().join(name)).unwrap()
}

fn report(folder: &Repository, args: &[&str]) -> Finished {
    let finished = folder.run(&[&["report"], args].concat());
    assert_eq!(finished.code, 0, "{finished:?}");
    finished
}

/// The headings that a Markdown parser finds, each with the text up to the next.
fn sections(markdown: &str) -> Vec<(&str, &str)> {
    let mut found: Vec<(&str, &str)> = Vec::new();
    let mut body = 0;
    for (event, span) in Parser::new(markdown).into_offset_iter() {
        match event {
            Event::Start(Tag::Heading { .. }) => {
                found.last_mut().into_iter().for_each(|last| last.1 = markdown[body..span.start].trim());
            }
            Event::End(TagEnd::Heading(_)) => {
                body = span.end;
                found.push((markdown[span].trim(), markdown[body..].trim()));
            }
            _ => {}
        }
    }
    found
}

/// Each section holds its words, and `<!--` means that it holds nothing but comments.
fn assert_sections(markdown: &str, expected: &[(&str, &[&str])]) {
    let found = sections(markdown);
    assert_eq!(
        found.iter().map(|it| it.0).collect::<Vec<_>>(),
        expected.iter().map(|it| it.0).collect::<Vec<_>>()
    );
    for ((heading, body), (_, words)) in found.iter().zip(expected) {
        assert_holds(body, words);
        if words.first() == Some(&"<!--") {
            let is_comment = |piece: &str| piece.trim_start().starts_with("<!--");
            assert!(
                body.ends_with("-->") && body.split_terminator("-->").all(is_comment),
                "{heading}:\n{body}"
            );
        }
    }
}

#[test]
fn a_right_tower_fills_the_pseudocode_layout() {
    let source = example("programs/boj-11729/right.cpp");
    let folder = Repository::with(&[("11729.cpp", &source)]);
    let finished = report(&folder, &["11729.cpp", "--time", "1h", "--lang", "ko", "--budget", "600"]);
    assert_sections(
        &finished.stdout,
        &[
            ("## 🔗 문제 링크", &["[백준 11729 하노이 탑 이동 순서](https://www.acmicpc.net/problem/11729)"]),
            ("## ✔️ 소요된 시간", &["1h"]),
            ("## ✨ 수도 코드", &[]),
            ("### 문제의 종류", &["재귀"]),
            ("### 이유", &["<!--"]),
            ("### 어떤 반복이 있는가", &["```mermaid", "이동 7"]),
            ("### 탈출 조건", &["`n == 1`"]),
            ("### Pseudo code", &["`hanoi(n - 1, from, to, via)` **재귀 호출**"]),
            ("### 코드", &[&format!("```cpp\n{source}```"), "맞았습니다 (로컬 검사", " ms"]),
            ("## 📚 새롭게 알게된 내용", &["<!--", "기둥의 역할"]),
        ],
    );
    assert!(finished.stderr.contains("gh pr create --body-file pr.md --title '11729 하노이 탑 이동 순서'"));
}

#[test]
fn a_board_s_mistake_is_shown_and_asked_about_once_it_is_fixed() {
    let folder = Repository::with(&[("16173.py", &example("examples/evening/16173.py"))]);
    let wrong = report(&folder, &["16173.py"]).stdout;
    assert_holds(
        &wrong,
        &["- [ ] Correct", "(WA)", "`no-backtracking`", "```text\n2\n1 1\n0 -1\n```", "> ❗"],
    );

    let source = example("examples/evening/16173-fixed.py");
    folder.write("16173.py", &source);
    let visits = "`(0, 0)` → `(0, 1)` → `(0, 2)` → `(1, 1)` → `(1, 0)` → `(2, 0)` → `(2, 2)`";
    let right = report(&folder, &["16173.py"]).stdout;
    assert_sections(
        &right,
        &[
            ("## #️⃣ Number", &["16173"]),
            ("## 🏆 Verdict", &["- [x] Correct", "not the judge's", " MB"]),
            ("## 🌐 Problem link", &["(https://www.acmicpc.net/problem/16173)"]),
            ("### References", &["<!--"]),
            ("## 🔐 Solution", &[]),
            ("### 🔥 Point", &["<!--", "An earlier check said", "2 / 1 1 / 0 -1"]),
            (
                "### 📌 Description",
                &[
                    "DFS with a stack (seen in its run)",
                    "the stack `stack` is empty",
                    visits,
                    "*1",
                    "visited",
                    "top last",
                    &source,
                ],
            ),
            ("## 🔔 Notice", &["<!--"]),
        ],
    );
    assert!(!right.contains("Time spent"));
}

#[test]
fn a_described_problem_gets_what_is_known() {
    let description = "version = 1\ntitle = 'Sum | up'\ninput = 'n in 1..9'\nreference = 'closed.py'\n";
    let reference = "n = int(input())\nprint(n * (n + 1) // 2)\n";
    let folder =
        Repository::with(&[&SUM[..], &[("problem.toml", description), ("closed.py", reference)]].concat());
    let draft = report(&folder, &["sum.py", "--template", "walkthrough"]).stdout;
    assert_holds(&draft, &["- [x] Correct", r"Sum \| up", "```mermaid", "total(2) = 3", "It prints `3`."]);
}

/// The draft's worked example, for a program with these tests.
fn worked_example(source: &str, tests: &[(&str, &str)]) -> String {
    let folder = Repository::with(&[("a.py", source), ("template.md", "## Example\n")]);
    for (number, (input, output)) in tests.iter().enumerate() {
        folder.write(&format!("tests/{number}.in"), input);
        folder.write(&format!("tests/{number}.out"), output);
    }
    report(&folder, &["a.py", "--template", "template.md"]).stdout
}

#[test]
fn a_search_is_shown_turn_by_turn_on_the_test_that_exercises_it() {
    let source = "from collections import deque\nn = int(input())\nwall = [input() for _ in range(n)]\n\
                  far = [[0] * n for _ in range(n)]\nfar[0][0] = 1\nqueue = deque([(0, 0)])\nwhile queue:\n    \
                  y, x = queue.popleft()\n    for dy, dx in (0, 1), (1, 0):\n        ny, nx = y + dy, x + dx\n        \
                  if ny < n and nx < n and wall[ny][nx] == '.' and not far[ny][nx]:\n            \
                  far[ny][nx] = far[y][x] + 1\n            queue.append((ny, nx))\nprint(far[-1][-1])\n";
    let draft = worked_example(source, &[("1\n.\n", "1\n"), ("3\n..#\n#..\n##.\n", "5\n")]);
    let rows = ["| Turn | `y` | `x` | `queue` |\n", r"| 2 | 0 | 1 | \[(1, 1)\] |", r"| 5 | 2 | 2 | \[\] |"];
    assert_holds(&draft, &rows);
    assert_holds(
        &draft,
        &["How `far` changes", "  1  2  0\n", "  0  3  4\n", "  0  0  5\n", "It prints `5`.", "BFS"],
    );
}

#[test]
fn a_table_is_shown_as_it_is_filled() {
    let row = "n = int(input())\nways = [1, 1] + [0] * (n - 1)\nfor i in range(2, n + 1):\n    \
               ways[i] = ways[i - 1] + ways[i - 2]\nprint(ways[n])\n";
    assert_holds(&worked_example(row, &[("4\n", "5\n")]), &["| 2 | 3 | 1, 1, 2, **3**, 0 |"]);
    let grid = "n = int(input())\nways = [[1] * n for _ in range(n)]\nfor i in range(1, n):\n    \
                for j in range(1, n):\n        ways[i][j] = ways[i - 1][j] + ways[i][j - 1]\nprint(ways[-1][-1])\n";
    assert_holds(&worked_example(grid, &[("4\n", "20\n")]), &["| **3** | 1 | 4 | 10 | 20 |"]);
}

#[test]
fn a_picture_that_says_nothing_is_left_out() {
    let two_calls =
        "def read():\n    return int(input())\ndef twice(n):\n    return 2 * n\nprint(twice(read()))\n";
    let draft = worked_example(two_calls, &[("4\n", "8\n")]);
    assert!(!draft.contains("```") && !draft.contains("It prints"), "{draft}");
}

#[test]
fn a_weekly_template_gets_a_short_block_for_each_source() {
    let block = "- [X] **{problem title}**\n> {how it went}\n\n";
    let template = format!("# Week {{n}}\n\n{}", block.repeat(3));
    let folder = Repository::with(&[&SUM[..], &[(".github/pull_request_template.md", &template)]].concat());
    let finished = report(&folder, &["sum.py"]);
    let lines: Vec<_> = finished.stdout.lines().filter(|line| !line.is_empty()).collect();
    assert_eq!(lines[..2], ["# Week {n}", "- [ ] **sum.py**"]);
    assert!(lines.len() == 3 && lines[2].ends_with("Recursion <!-- how it went -->"), "{finished:?}");
    assert_holds(&finished.stderr, &["1 | # Week {n}"]);
}

#[test]
fn passing_a_few_tests_does_not_tick_the_box() {
    let finished = report(&Repository::with(&SUM), &["sum.py", "--template", "walkthrough"]);
    assert!(finished.stdout.contains("- [ ] Correct") && finished.stdout.contains("(AC)"), "{finished:?}");
    assert!(finished.stderr.contains("not against a reference"), "{finished:?}");
}

#[test]
fn a_source_that_cannot_be_traced_or_checked_is_still_drafted() {
    let rust = "fn main() {\n    println!(\"3\");\n}\n";
    let untraced = report(&Repository::with(&[("sum.rs", rust), SUM[1], SUM[2]]), &["sum.rs"]);
    assert!(untraced.stdout.contains(&format!("```rust\n{rust}```")) && untraced.stdout.contains("(AC)"));
    assert!(untraced.stderr.contains("no worked example"), "{untraced:?}");

    let unknown = report(
        &Repository::with(&[("boj/1000.py", "print(3)\n")]),
        &["boj/1000.py", "--template", "walkthrough"],
    )
    .stdout;
    assert_holds(&unknown, &["acmicpc.net/problem/1000", "has not been checked"]);
}

#[test]
fn a_missing_toolchain_costs_only_the_verdict() {
    let folder = Repository::with(&SUM);
    let mut command = folder.command(&["report", "sum.py", "--template", "walkthrough"]);
    command.env("PATH", "").env("PURI_CACHE_DIR", folder.path("cache"));
    let Finished { code, stdout, stderr } = run(&mut command, "");
    assert!(code == 3 && stdout.contains("has not been checked") && stdout.contains(SUM[0].1), "{stderr}");
}

#[test]
fn several_sources_repeat_the_repository_s_template_however_it_was_saved() {
    let template = "## 오늘의 코드\r\n{코드}\r\n\r\n## 소요 시간\r\n\r\n## 확인\r\n- [ ] 정답\r\n";
    let settings = "version = 1\n[report.headings]\n'오늘의 코드' = 'code'\n";
    let folder = Repository::with(&[("a.py", "a = 1\n"), ("b.py", "b = 2\n"), (".puri.toml", settings)]);
    let utf16: Vec<u8> = format!("\u{feff}{template}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let cp949 = b"## \xbf\xc0\xb4\xc3\xc0\xc7 \xc4\xda\xb5\xe5\r\n{\xc4\xda\xb5\xe5}\r\n\r\n\
                  ## \xbc\xd2\xbf\xe4 \xbd\xc3\xb0\xa3\r\n\r\n## \xc8\xae\xc0\xce\r\n- [ ] \xc1\xa4\xb4\xe4\r\n";
    let drafts =
        [template.as_bytes(), format!("\u{feff}{template}").as_bytes(), &utf16, cp949].map(|bytes| {
            folder.write(".github/PULL_REQUEST_TEMPLATE.md", bytes);
            report(&folder, &["a.py", "b.py", "--time", "5m", "--time", "7m"]).stdout
        });
    assert!(drafts.iter().all(|draft| *draft == drafts[0]));
    let each = |title, code, time| [(title, [""]), ("## 오늘의 코드", [code]), ("## 소요 시간", [time])];
    let both =
        [each("# `a.py`", "```python\r\na = 1\r\n```", "5m"), each("# `b.py`", "b = 2", "7m")].concat();
    let expected: Vec<_> =
        both.iter().map(|(heading, words)| (*heading, &words[..])).chain([("## 확인", &[][..])]).collect();
    assert_sections(&drafts[0], &expected);
    assert!(drafts[0].ends_with("\r\n## 확인\r\n- [ ] 정답\r\n"));
}

#[test]
fn an_edited_draft_and_the_source_are_never_replaced() {
    let folder = Repository::with(&[("a.py", "a = 1\n")]);
    for _ in 0..2 {
        assert_eq!(report(&folder, &["a.py", "-o", "pr.md"]).stdout, "");
    }
    let edited = folder.read("pr.md") + "My own words.\n";
    folder.write("pr.md", &edited);
    assert_eq!(folder.run(&["report", "a.py", "-o", "pr.md"]).code, 2);
    assert_eq!(folder.run(&["report", "a.py", "-o", "./a.py", "--force"]).code, 2);
    assert_eq!((folder.read("pr.md"), folder.read("a.py")), (edited, "a = 1\n".to_owned()));
}

#[test]
fn bad_requests_are_refused_with_their_cause() {
    let long = "x".repeat(70_000);
    let folder = Repository::with(&[("a.py", ""), ("long.md", &long), ("binary.md", "ab\0c")]);
    let refusals: [(&[&str], &str); 7] = [
        (&["a.py", "--template", "psuedocode"], "`pseudocode` or `walkthrough`"),
        (&["a.py", "--template", "long.md"], "more than 62000 characters"),
        (&["a.py", "--template", "binary.md"], "not a text file"),
        (&["a.py", "--time", "1h", "--time", "2h"], "--time is given 2 times"),
        (&["missing.py"], "missing.py"),
        (&["."], "is a folder"),
        (&["a.py"; 31], "the most is 30"),
    ];
    for (args, cause) in refusals {
        let finished = folder.run(&[&["report"], args].concat());
        assert_eq!((finished.code, finished.stdout.as_str()), (2, ""), "{finished:?}");
        assert_holds(&finished.stderr, &[cause]);
    }
}

#[test]
fn pictures_lie_beside_the_draft() {
    let folder = Repository::with(&[&SUM[..], &[("out/.keep", "")]].concat());
    report(&folder, &["sum.py", "-o", "out/week.md", "--pictures"]);
    let read = |name| fs::read(folder.path("out").join(name)).unwrap();
    assert!(read("week.png").starts_with(b"\x89PNG") && read("week.gif").starts_with(b"GIF89a"));
    assert!(String::from_utf8(read("week.md")).unwrap().contains("drag week.png"));
}

#[cfg(target_os = "linux")]
#[test]
fn copying_tries_each_clipboard_and_says_when_none_works() {
    let folder = Repository::with(&[("a.py", "a = '가'\n")]);
    let bin = folder.path("bin");
    let copy = || run(folder.command(&["report", "a.py", "--copy"]).env("PATH", &bin), "");
    let missing = copy();
    assert_eq!(missing.code, 0);
    assert!(missing.stdout.contains("'가'") && missing.stderr.contains("nothing was copied"));

    // A script written here could still be open in another test's child, and so refuse to run.
    std::os::unix::fs::symlink(root().join("crates/cli/tests/data/report"), &bin).unwrap();
    let copied = copy();
    assert!(copied.stderr.contains("on the clipboard"), "{copied:?}");
    assert_eq!(folder.read("clipboard"), copied.stdout);
}
