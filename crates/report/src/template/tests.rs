use std::fs;
use std::path::Path;

use puri_base::Lang;

use super::*;
use crate::topic::Topic::*;

fn content() -> Content {
    let part = |homes, lead: &str, markdown: &str| Part {
        homes,
        markdown: markdown.to_owned(),
        elsewhere: format!("{lead}{markdown}"),
    };
    Content {
        title: "TITLE".to_owned(),
        name: "LINK".to_owned(),
        summary: [(Verdict, "BRIEF"), (Time, "TIME")].map(|(topic, it)| (topic, it.to_owned())).into(),
        values: [(Number, "NUMBER"), (Link, "LINK"), (Time, "TIME")]
            .map(|(topic, it)| (topic, it.to_owned()))
            .into(),
        parts: vec![
            part(&[Number], "", "NUMBER"),
            part(&[Link, Number], "", "LINK"),
            part(&[Pseudocode, Description, Solution, Approach], "outline: ", "OUTLINE"),
            part(&[Code, Description, Solution, Pseudocode], "code: ", "CODE"),
            part(&[Verdict, Code, Solution, Pseudocode], "verdict: ", "VERDICT"),
            part(&[Time, Verdict], "time: ", "TIME"),
            part(&[Learned, Point, Approach, Solution], "", "<!-- QUESTIONS -->"),
        ],
        prompts: [(Solution, "<!-- PROMPT -->".to_owned())].into(),
        is_correct: true,
        correct_label: "Correct".to_owned(),
    }
}

fn only(topic: Topic) -> Content {
    let mut content = content();
    content.parts.retain(|part| part.homes[0] == topic);
    content.summary.clear();
    content.values.retain(|&it, _| topic == Link || it != Link);
    content
}

fn filled(template: &str, contents: &[Content]) -> String {
    Template::parse(template, &Headings::default()).fill(contents).text
}

#[test]
fn each_shape_of_template_is_filled() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/templates");
    for name in ["comments", "unclosed", "crlf", "pasted", "labels", "issue"] {
        let read = |extension| fs::read_to_string(folder.join(format!("{name}.{extension}"))).unwrap();
        assert_eq!(filled(&read("md"), &[content()]), read("filled.md"), "{name}");
    }
}

#[test]
fn the_box_follows_the_check_and_not_the_template() {
    let wrong = || [Content { is_correct: false, ..only(Verdict) }];
    assert_eq!(filled("# Verdict\n* [X] **AC**\n", &wrong()), "# Verdict\n* [ ] **AC**\n\nVERDICT\n");
    assert_eq!(filled("# Verdict\n- [ ]\n", &wrong()), "# Verdict\n\n- [ ] Correct\n\nVERDICT\n");
    assert_eq!(
        filled("# Verdict\n- [ ] 오답\n", &[only(Verdict)]),
        "# Verdict\n- [ ] 오답\n\n- [x] Correct\n\nVERDICT\n"
    );
}

#[test]
fn a_section_with_nothing_to_say_keeps_its_placeholder() {
    let template = "## 소요 시간\n<!-- 얼마나? -->\n{시간}\n\n\n**메모리:** {KB}\n";
    assert_eq!(filled(template, &[Content::default()]), template);
}

#[test]
fn an_unclosed_fence_ends_before_the_next_heading() {
    let template = Template::parse("# Mine\n\n````c\nint a;\n\n# Link", &Headings::default());
    assert_eq!(template.unclosed_line(), Some(3));
    assert_eq!(template.fill(&[only(Link)]).text, "# Mine\n\n````c\nint a;\n````\n\n# Link\n\nLINK\n");
}

#[test]
fn an_unknown_section_is_not_searched_for_plain_headings() {
    let unknown = "## Checklist\n코드\n{파일}\n링크:\n- 번호:\n";
    assert_eq!(
        filled(&format!("## Link\n{unknown}"), &[only(Link)]),
        format!("## Link\n\nLINK\n\n{unknown}")
    );
}

#[test]
fn a_table_of_labels_is_filled() {
    let table =
        |number, link| format!("| 항목 | 내용 |\n|--|--|\n| 번호 |{number} |\n| **링크** | {link} |\n");
    assert_eq!(filled(&table("", "{주소}"), &[only(Link)]), table(" NUMBER", "LINK"));
}

#[test]
fn headings_may_be_in_brackets() {
    assert_eq!(
        filled("[문제 링크]\n{주소}\n\n[한마디]\n{말}\n", &[only(Link)]),
        "[문제 링크]\n\nLINK\n\n[한마디]\n{말}\n"
    );
}

#[test]
fn only_the_sections_about_a_problem_are_repeated() {
    let template = "Hello\n## About\n### Link\n## Mood\n## Code\n### Remarks\n## Checklist\n- [ ] done\n";
    let each = "# TITLE\n\n## About\n### Link\n\nLINK\n\n## Mood\n## Code\n### Remarks\n\n";
    let expected = format!("Hello\n\n{each}{each}---\n\n## Checklist\n- [ ] done\n");
    assert_eq!(filled(template, &[only(Link), only(Link)]), expected);
}

#[test]
fn any_template_keeps_its_writing_in_order() {
    let kept = [
        "## Mine",
        "## 코드",
        "정답여부",
        "**Link**",
        "my words",
        "- [ ] 다른 것",
        "> 인용",
        "===",
        "---",
        "</details>",
    ];
    let others = [
        "",
        "",
        "{gap}",
        "<!-- a -->",
        "<!-- open",
        "-->",
        "```",
        "~~~",
        "- 번호:",
        "[",
        "<",
        "_가_",
        "- [ ] 정답",
    ];
    let mut random = fastrand::Rng::with_seed(8);
    let (all, headings) = ([&kept[..], &others].concat(), Headings::default());
    for _ in 0..1500 {
        let lines: Vec<_> = (0..random.usize(..12)).map(|_| *random.choice(&all).unwrap()).collect();
        let template = lines.join(random.choice(["\n", "\r\n"]).unwrap());
        let parsed = Template::parse(&template, &headings);
        let draft = parsed.fill(&[content()]).text;
        let mut rest = draft.as_str();
        // What a comment holds is a placeholder, and a roster loses its spare blocks.
        let may_keep_all = !template.contains("<!-- open") && parsed.roster.is_none();
        for line in lines.iter().filter(|line| kept.contains(line) && may_keep_all) {
            rest = rest.split_once(line).expect(&template).1;
        }
        let count = |part| draft.matches(part).count();
        let once = [count("LINK"), count("TIME"), count("VERDICT") + count("BRIEF")];
        assert_eq!(once, [1; 3], "{draft:?} from {template:?}");
        assert_eq!(count("CODE"), usize::from(parsed.is_roomy()), "{draft:?} from {template:?}");
        if !parsed.is_recognised() && parsed.unclosed_line().is_none() {
            assert!(draft.starts_with(&template), "{template:?}");
        }
    }
}

/// A right solution of problem `A` and a wrong one of `B`.
fn two() -> [Content; 2] {
    ["A", "B"].map(|name| {
        let mut content = Content { name: format!("LINK-{name}"), is_correct: name == "A", ..content() };
        content.values.extend([(Link, content.name.clone()), (Title, name.to_owned())]);
        content.parts[1].markdown = content.name.clone();
        content.summary = vec![(Verdict, format!("BRIEF-{name}"))];
        content.values.remove(&Time);
        content.parts.retain(|part| part.homes[0] != Time);
        content
    })
}

fn doubts(template: &str) -> Vec<String> {
    let Filled { text, doubts } = Template::parse(template, &Headings::default()).fill(&[content()]);
    for doubt in &doubts {
        assert_eq!(text.lines().nth(doubt.line - 1).map(str::trim), Some(doubt.text.as_str()), "{text}");
    }
    doubts.into_iter().map(|doubt| doubt.text).collect()
}

#[test]
fn a_block_for_each_problem_is_filled_once_for_each_source() {
    let block = |mark| format!("- [{mark}] <b>{{title}}</b>\n\n> {{notes}}\n\n");
    let template = format!("## Week {{nn}}\n\n{}{}{}Thanks!\n", block("X"), block("X"), block(" "));
    let each = |mark, name| format!("- [{mark}] <b>LINK-{name}</b>\n\n> BRIEF-{name} <!-- notes -->\n\n");
    let expected = format!("## Week {{nn}}\n\n{}{}Thanks!\n", each("x", "A"), each(" ", "B"));
    assert_eq!(filled(&template, &two()), expected);
    assert_eq!(filled(&template, &two()[1..]), format!("## Week {{nn}}\n\n{}Thanks!\n", each(" ", "B")));
    assert_eq!(doubts(&template), ["## Week {nn}"]);
}

#[test]
fn rosters_of_each_shape_lose_their_spare_copies() {
    let shapes = [
        (
            "## 푼 문제\n1. [문제 이름](링크)\n2. [문제 이름](링크)\n3. [문제 이름](링크)\n## 소감\n",
            "## 푼 문제\n1. LINK-A\n   - BRIEF-A\n2. LINK-B\n   - BRIEF-B\n## 소감\n",
        ),
        ("- [ ] 문제 1\n- [ ] 문제 2\n", "- [x] LINK-A\n   - BRIEF-A\n- [ ] LINK-B\n   - BRIEF-B\n"),
        (
            "### 문제 1\n- 링크:\n\n---\n### 문제 2\n- 링크:\n\n---\n### 문제 3\n- 링크:\n\n---\n끝\n",
            "### 문제 1\n- 링크: LINK-A\n\nBRIEF-A\n\n---\n### 문제 2\n- 링크: LINK-B\n\nBRIEF-B\n\n---\n끝\n",
        ),
        ("- [x] {문제명}", "- [x] LINK-A\n   - BRIEF-A\n- [ ] LINK-B\n   - BRIEF-B\n"),
        (
            "| 번호 | 문제 | 난이도 |\n|--|--|--|\n| | | |\n| | | |\n| | | |\n",
            "| 번호 | 문제 | 난이도 |\n|--|--|--|\n| NUMBER | LINK-A | |\n| NUMBER | LINK-B | |\n\n\
             - LINK-A · BRIEF-A\n- LINK-B · BRIEF-B\n",
        ),
        (
            "## 1. {제목}\n### 코드\n\n## 2. {제목}\n### 코드\n\n## 3. {제목}\n### 코드\n## 끝\n",
            "## 1. LINK-A\n### 코드\n\nCODE\n\nverdict: VERDICT\n\n\
             ## 2. LINK-B\n### 코드\n\nCODE\n\nverdict: VERDICT\n\n## 끝\n",
        ),
    ];
    for (template, expected) in shapes {
        assert_eq!(filled(template, &two()), expected);
    }
}

#[test]
fn a_template_that_asks_only_for_thoughts_gets_a_line_for_each_source() {
    let notice = "<!-- 읽고 나서 삭제 -->\n> 규칙을 확인하세요\n<!-- 읽고 나서 삭제 -->\n\n";
    let template = "## 어려웠던 점\n\n## 다음 주 목표\n";
    let expected = format!("{template}\n---\n\n- LINK-A · BRIEF-A\n- LINK-B · BRIEF-B\n");
    assert_eq!(filled(&format!("{notice}{template}"), &two()), expected);
}

#[test]
fn a_unit_is_written_once() {
    let lines = [
        "- 소요 시간: 분",
        "- 소요 시간: 00분",
        "- 소요 시간: {시간}분",
        "- 소요 시간: {h}시간 {m}분",
        "- 소요 시간: (예: 20분)",
    ];
    for (time, expected) in [("30분", "30분"), ("1시간", "1시간"), ("30", "30분")] {
        let content = || [Content { values: [(Time, time.to_owned())].into(), ..Content::default() }];
        for line in &lines[..if time == "30" { 4 } else { 5 }] {
            assert_eq!(filled(line, &content()), format!("- 소요 시간: {expected}"), "{line}");
        }
        assert_eq!(filled("## 소요 시간\n- __분\n", &content()), format!("## 소요 시간\n- {expected}\n"));
        assert_eq!(filled("{소요 시간}분 걸렸습니다", &content()), format!("{expected} 걸렸습니다"));
    }
}

#[test]
fn what_may_be_a_sample_is_kept_and_pointed_out() {
    let lines = [
        "- 언어: Python / Java",
        "- [x] 라벨을 달았습니다",
        "- 난이도: {티어}",
        "- 성능: ms / KB",
        "지난 문제는 https://boj.kr/1000 입니다",
    ];
    assert_eq!(
        doubts(&format!("## 문제 정보\n## 확인\n{}\n- [ ] 리뷰 요청\n본문\n", lines.join("\n"))),
        lines
    );
}

#[test]
fn placeholders_in_a_title_and_an_address_are_filled() {
    let template = "# [BOJ {번호}] {제목}\n\n🔗 https://www.acmicpc.net/problem/{번호}\n";
    assert_eq!(filled(template, &two()[..1]), "# [BOJ NUMBER] A\n\n🔗 LINK-A\n\n---\n\n- BRIEF-A\n");
}

#[test]
fn any_mix_of_roster_lines_names_each_source() {
    let all = [
        "",
        "---",
        "## 1. {제목}",
        "## 2. {제목}",
        "- [x] {문제}",
        "> {후기}",
        "| 번호 | 문제 |",
        "|--|--|",
        "| | |",
        "### 풀이",
        "- 링크: ex) 주소",
        "소요 시간: 00분",
        "<!-- 삭제 -->",
        "1. [제목](링크)",
        "[{번호}번]",
        "적어 주세요",
    ];
    let mut random = fastrand::Rng::with_seed(19);
    for _ in 0..1000 {
        let block: Vec<_> = (0..random.usize(..6)).map(|_| *random.choice(&all).unwrap()).collect();
        let ends = [0, 1].map(|_| *random.choice(&all).unwrap());
        let template = [&ends[..1], &block.repeat(random.usize(1..4)), &ends[1..]].concat().join("\n");
        let draft = filled(&template, &two());
        for said in [["LINK-A", "LINK-B"], ["BRIEF-A", "BRIEF-B"]] {
            let is_said = said.iter().all(|it| draft.contains(it));
            assert!(
                is_said || said[0] == "BRIEF-A" && draft.matches("VERDICT").count() == 2,
                "{template:?}: {draft:?}"
            );
        }
    }
}

#[test]
fn a_link_among_the_references_is_not_the_problem_s() {
    let template = "## 문제 링크\n\nLINK\n\n## 참고 자료\n- 링크:\n";
    assert_eq!(filled("## 문제 링크\n## 참고 자료\n- 링크:\n", &[only(Link)]), template);
}

#[test]
fn every_heading_of_the_layouts_is_known() {
    for (layout, headings) in [(Layout::Pseudocode, 10), (Layout::Walkthrough, 8)] {
        let topics = Lang::ALL.map(|lang| {
            let template =
                Template::parse(&Origin::BuiltIn(layout).read(lang).unwrap(), &Headings::default());
            template.sections.iter().filter_map(|section| section.topic).collect::<Vec<_>>()
        });
        assert_eq!((topics[0].len(), &topics[0]), (headings, &topics[1]));
    }
}

#[test]
fn the_repository_s_template_is_found_where_github_looks() {
    let places = [
        ".github/pull_request_template.md",
        ".github/PULL_REQUEST_TEMPLATE.md",
        ".github/PULL_REQUEST_TEMPLATE/week.md",
        "docs/Pull_Request_Template.md",
        "pull_request_template.txt",
    ];
    for place in places {
        let outer = tempfile::tempdir().unwrap();
        let write = |name: &str, text: &str| {
            let path = outer.path().join(name);
            fs::create_dir_all(path.parent().unwrap())
                .and_then(|()| fs::write(&path, text))
                .map(|()| path)
                .unwrap()
        };
        write(".github/pull_request_template.md", "another repository's");
        write("study/.git/HEAD", "");
        let source = write("study/week1/a.py", "");
        assert_eq!(Origin::of_repository(&source), None);
        write(&format!("study/{place}"), "ours\r\n\x1b[2J\r");
        assert_eq!(Origin::of_repository(&source).unwrap().read(Lang::En).unwrap(), "ours\r\n\\x1b[2J\n");
    }
}
