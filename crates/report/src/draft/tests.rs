use std::path::Path;

use pulldown_cmark::{CodeBlockKind, Event, Options, Parser, Tag, TagEnd};
use puri_base::Lang;
use puri_base::event::Recording;
use puri_check::{Basis, CheckResult, Counterexample, Diagnosis, Verdict, Warning};
use puri_run::{Language, Source};
use serde_json::json;

use super::*;
use crate::example::Example;
use crate::facts::Identity;
use crate::topic::Headings;
use crate::{Layout, Origin};

const HOSTILE: [&str; 12] = [
    "```",
    "\n````\n# heading\n~~~\n",
    "</details>",
    "a | b\n--|--",
    "@name",
    "#12",
    "{{ x }} {번호}",
    "--> <img src=x> <!--",
    "[a](b) ![c](d)",
    "`@name` ` #12",
    "\" ] --> n9[\"",
    "\x1b[2J\r- [x] done",
];

fn layout(layout: Layout) -> Template {
    Template::parse(&Origin::BuiltIn(layout).read(Lang::current()).unwrap(), &Headings::default())
}

/// A failing program with `text` wherever its author, its output or its problem's author can put some.
fn facts_with(text: &str) -> Facts {
    let (own, literal) = (format!("x{text}"), json!(text).to_string());
    let program =
        format!("def f(n):\n    if n == {literal}:\n        return\n    f({literal})\n'''\n{text}\n'''\n");
    let source = Source::from_text(&own, Language::Python, &program);
    let url = Some(format!("https://example.com/{text}"));
    let mut facts = Facts::new(
        source,
        Identity { known: Default::default(), number: Some(own.clone()), title: Some(own.clone()), url },
    );
    let said = || own.clone();
    facts.result = Some(CheckResult {
        counterexample: Some(Counterexample {
            input: said(),
            expected: Some(said()),
            actual: said(),
            ..Default::default()
        }),
        diagnosis: Some(Diagnosis {
            evidence: Vec::new(),
            changes: Vec::new(),
            is_lead: false,
            other_lines: Vec::new(),
            id: said(),
            title: format!("{own}x"),
            hint: said(),
            message: said(),
            line: Some(1),
        }),
        warnings: vec![Warning::new("sanitizer", &own)],
        message: Some(said()),
        ending: Some(said()),
        ..CheckResult::new(Path::new("a.py"), Verdict::Wa)
    });
    let call = |id| json!({"event": "call", "id": id, "function": own, "args": [{"name": "n", "value": format!("{id}{own}")}]});
    let input = format!("{own}\n1\n");
    let lines = [
        json!({"version": 1, "problem": null, "input": input, "method": null, "source": null}),
        call(1),
        call(2),
        call(3),
        json!({"event": "output", "text": input}),
        json!({"event": "diverge", "reason": "any", "message": own}),
    ];
    let jsonl = lines.map(|line| format!("{line}\n")).concat();
    let lesson =
        puri_models::recorded_lesson(Recording::parse("run", &jsonl).unwrap().0, None, Lang::current());
    facts.example = Some(Example { lesson, is_counterexample: false });
    (facts.time, facts.pictures) = (Some(said()), vec![said()]);
    facts
}

#[derive(Debug, Default)]
struct Parsed {
    /// Every element but text and code spans.
    structure: Vec<String>,
    /// The text that GitHub searches for mentions and references.
    prose: String,
    code_blocks: Vec<(String, String)>,
}

fn parse(markdown: &str) -> Parsed {
    let extensions = Options::ENABLE_TABLES | Options::ENABLE_TASKLISTS | Options::ENABLE_STRIKETHROUGH;
    let (mut parsed, mut is_code, mut html) = (Parsed::default(), false, String::new());
    for event in Parser::new_ext(markdown, extensions) {
        match event {
            Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(language))) => {
                parsed.structure.push(format!("fence {language}"));
                parsed.code_blocks.push((language.to_string(), String::new()));
                is_code = true;
            }
            Event::End(TagEnd::CodeBlock) => is_code = false,
            Event::Text(text) if is_code => parsed.code_blocks.last_mut().unwrap().1 += &text,
            Event::Text(text) => parsed.prose += &text,
            Event::Code(_) => parsed.prose.push(' '),
            Event::Html(text) => html += &text,
            Event::End(TagEnd::HtmlBlock) => {
                let block = std::mem::take(&mut html);
                let is_one_comment =
                    block.starts_with("<!--") && block.find("-->") == Some(block.trim_end().len() - 3);
                parsed.structure.push(if is_one_comment {
                    "comment".to_owned()
                } else {
                    block.replace(char::is_numeric, "")
                });
            }
            Event::Start(Tag::Link { .. }) => parsed.structure.push("link".to_owned()),
            other => parsed.structure.push(format!("{other:?}")),
        }
    }
    parsed
}

#[test]
fn users_text_stays_text() {
    for template in [Layout::Pseudocode, Layout::Walkthrough].map(layout) {
        let drafted = |text| draft(&template, &[facts_with(text), facts_with(text)]).unwrap().text;
        let harmless = parse(&drafted("harmless"));
        for text in HOSTILE {
            let markdown = drafted(text);
            let parsed = parse(&markdown);
            assert_eq!(parsed.structure, harmless.structure, "{text:?}");
            assert!(!parsed.prose.contains("@name") && !parsed.prose.contains("#12"), "{}", parsed.prose);
            assert!(!markdown.contains(['\x1b', '\r']), "{text:?}");
            let block = |language| &parsed.code_blocks.iter().find(|block| block.0 == language).unwrap().1;
            if !text.contains('\x1b') {
                assert_eq!(*block("python"), facts_with(text).source.text);
            }
            assert_eq!(block("mermaid").matches("-->").count(), 2, "{text:?}");
        }
    }
}

#[test]
fn only_a_pass_against_a_reference_ticks_the_box() {
    let template = layout(Layout::Walkthrough);
    for basis in [Basis::Exhaustive, Basis::Reference, Basis::Peers, Basis::Tests, Basis::None] {
        for verdict in [Verdict::Ac, Verdict::Wa, Verdict::Unverified] {
            let result = Some(CheckResult { basis, ..CheckResult::new(Path::new("a.py"), verdict) });
            let text = draft(&template, &[Facts { result, ..facts_with("") }]).unwrap().text;
            let is_due = verdict == Verdict::Ac && matches!(basis, Basis::Exhaustive | Basis::Reference);
            assert_eq!(text.contains("- [x] "), is_due, "{verdict:?} {basis:?}");
            assert_eq!(text.contains("- [ ] "), !is_due, "{verdict:?} {basis:?}");
        }
    }
}

fn with_code(lines: usize) -> Facts {
    let mut facts = facts_with("");
    facts.source.text = (0..lines).map(|line| format!("value_{line:05} = '🙂 가나다'\n")).collect();
    facts
}

#[test]
fn examples_give_way_before_code() {
    let has_example = |lines| {
        let facts = with_code(lines);
        let Draft { text, is_code_cut, .. } =
            draft(&layout(Layout::Pseudocode), std::slice::from_ref(&facts)).unwrap();
        assert!(text.contains(&facts.source.text) && !is_code_cut && length(&text) <= MAX_CHARACTERS);
        text.contains("```mermaid")
    };
    let room = MAX_CHARACTERS - length(&draft(&layout(Layout::Pseudocode), &[with_code(100)]).unwrap().text);
    assert!(has_example(10) && !has_example(100 + room / length("value_00000 = '🙂 가나다'\n") + 2));
}

#[test]
fn advice_on_running_puri_stays_out_of_the_draft() {
    let mut facts = facts_with("");
    facts.result.as_mut().unwrap().warnings = vec![
        Warning::new(Warning::NOT_COMPARED, "name a solution with --against"),
        Warning::new("near-time-limit", "close to the limit"),
    ];
    assert_eq!(facts.private_warnings(), 1);
    let text = draft(&layout(Layout::Walkthrough), &[facts]).unwrap().text;
    assert!(text.contains("close to the limit") && !text.contains("against"), "{text}");
}

#[test]
fn only_the_longest_code_is_cut_and_never_the_template() {
    let writing = "My own words.\n".repeat(500);
    let template = Template::parse(&format!("## Code\n\n## What I learned\n{writing}"), &Headings::default());
    let all = [with_code(20), with_code(9000)];
    let Draft { text, is_code_cut, .. } = draft(&template, &all).unwrap();
    assert!(is_code_cut && (MAX_CHARACTERS - 300..=MAX_CHARACTERS).contains(&length(&text)));
    assert_eq!(text.matches(&writing).count(), 2);
    let code: Vec<_> = parse(&text).code_blocks.into_iter().filter(|block| block.0 == "python").collect();
    assert_eq!(code[0].1, all[0].source.text);
    assert!(all[1].source.text.starts_with(&code[1].1));
    let rest = msg!("code-continues", lines = 9000 - code[1].1.lines().count(), file = "`x`");
    assert!(text.contains(&rest.to_string()));
}

#[test]
fn what_cannot_fit_is_refused() {
    let template = Template::parse(&format!("## Code\n{}", "word ".repeat(7000)), &Headings::default());
    let refusal = draft(&template, &[with_code(1), with_code(1)]).err().unwrap();
    assert_eq!(refusal.message().id(), "draft-too-long");
}
