//! The verdict and what it rests on. It always says that it is not the judge's.

use puri_base::text::byte_size;
use puri_base::{Message, msg};
use puri_check::{Basis, CheckResult, Counterexample, Covered, Diagnosis, Difference, Verdict, Warning};
use puri_explain::grouped;
use puri_explain::markdown::{code, fence};

use crate::Facts;
use crate::markdown::{bullets, folded, paragraphs, quoted, sentence};

const MOST_WARNINGS: usize = 5;
const BLOCK_COLUMNS: usize = 80;
/// The warnings that are about the program. Any other is about the check, or about how to run `puri`.
const FOR_REVIEWERS: [&str; 7] = [
    "slow-output",
    "slow-steps",
    "near-time-limit",
    "near-memory-limit",
    "sanitizer",
    "unsteady",
    "line-breaks",
];

fn symbol(facts: &Facts) -> &'static str {
    match facts.verdict() {
        Some(verdict) if verdict.is_failure() => "❌",
        _ if facts.is_correct() => "✅",
        _ => "⚠️",
    }
}

/// In a few words: the verdict, and its cause or its time.
pub fn brief(facts: &Facts) -> Option<String> {
    let result = facts.result.as_ref()?;
    let verdict = format!("{} {}", symbol(facts), result.headline());
    let words = match (&result.diagnosis, time_and_memory(facts)) {
        (Some(found), _) => msg!("brief-mistaken", verdict = verdict, title = sentence(&found.title)),
        _ if result.basis == Basis::Peers => msg!("brief-among-peers", verdict = verdict),
        (None, Some([time, memory])) => {
            msg!("brief-measured", verdict = verdict, time = time, memory = memory)
        }
        (None, None) => msg!("locally", value = verdict),
    };
    Some(words.to_string())
}

/// Under another section's heading a whole pass takes one line. Any other verdict still says what it rests on.
pub fn aside(facts: &Facts, budget: usize) -> Option<String> {
    if facts.is_correct() { brief(facts) } else { facts.verdict().map(|_| account(facts, budget)) }
}

pub fn account(facts: &Facts, budget: usize) -> String {
    let Some(result) = &facts.result else { return msg!("not-checked").to_string() };
    let headline = msg!("verdict-headline", label = result.headline(), code = result.verdict.code());
    // The check's own sentence on cases that were left out gives advice, which is not for a reviewer.
    let covered = CheckResult { coverage: Vec::new(), ..result.clone() }.coverage_sentence();
    let said = result.gap_sentences().into_iter().chain([covered]);
    let mut items: Vec<String> = said.map(|words| sentence(&words.to_string())).collect();
    let left = Some(result.cases_left()).filter(|&left| left > 0 && !result.verdict.is_failure());
    items.extend(left.map(|left| msg!("verdict-left", left = left).to_string()));
    items.extend(figures(result).map(|[time, memory]| {
        let (seconds, megabytes) = (result.time_limit_ms as f64 / 1000.0, result.memory_limit_kb >> 10);
        let language = sentence(facts.source.language.name());
        let limits = msg!("verdict-limits", seconds = seconds.to_string(), megabytes = megabytes);
        msg!("verdict-measured", language = language, time = time, memory = memory, limits = limits)
            .to_string()
    }));
    items.extend(result.ending.as_deref().map(sentence));
    items.extend(result.diagnosis.as_ref().map(mistake));

    let mut blocks = vec![format!("{} {headline}", symbol(facts)), bullets(items)];
    blocks.extend(stages(result).filter(|_| budget > 0));
    blocks.extend(result.counterexample.iter().flat_map(|found| counterexample(result, found, budget / 4)));
    let summary = if result.verdict == Verdict::Ce { msg!("fold-compiler") } else { msg!("fold-stderr") };
    let message = result.message.as_ref().filter(|_| budget > 0);
    blocks.extend(message.map(|message| folded(&summary, &quoted(message, budget / 4))));
    paragraphs(blocks)
}

/// The figures of a check that stopped early say too little to stand alone.
pub fn time_and_memory(facts: &Facts) -> Option<[String; 2]> {
    facts
        .result
        .as_ref()
        .filter(|result| !result.verdict.is_failure() && result.cases_left() == 0)
        .and_then(figures)
}

fn figures(result: &CheckResult) -> Option<[String; 2]> {
    let megabytes = result.memory_kb as f64 / 1024.0;
    (result.memory_kb > 0).then(|| [format!("{} ms", grouped(result.time_ms)), format!("{megabytes:.1} MB")])
}

/// For the section on complexity.
pub fn measured(facts: &Facts) -> Option<String> {
    time_and_memory(facts)
        .map(|[time, memory]| msg!("complexity-measured", time = time, memory = memory).to_string())
}

pub fn is_for_reviewers(warning: &Warning) -> bool {
    FOR_REVIEWERS.contains(&warning.id.as_str())
}

pub fn warnings(facts: &Facts) -> Option<String> {
    let all = facts.result.iter().flat_map(|result| &result.warnings);
    let public = all.filter(|warning| is_for_reviewers(warning)).take(MOST_WARNINGS);
    Some(bullets(public.map(|warning| sentence(&warning.message)))).filter(|list| !list.is_empty())
}

fn stages(result: &CheckResult) -> Option<String> {
    let ran = result.coverage.iter().filter(|stage| stage.run > 0 && !result.verdict.is_failure());
    let each =
        |stage: &Covered| msg!("verdict-stage", cases = grouped(stage.run), kind = sentence(&stage.message));
    let list = bullets(ran.map(|stage| each(stage).to_string()));
    (!list.is_empty()).then(|| folded(&msg!("fold-stages"), &list))
}

fn mistake(diagnosis: &Diagnosis) -> String {
    let (title, message) = (sentence(&diagnosis.title), sentence(&diagnosis.message));
    let named = msg!("verdict-mistake", title = title, id = code(&diagnosis.id), message = message);
    match diagnosis.line {
        Some(line) => format!("{named} {}", msg!("verdict-line", line = line)),
        None => named.to_string(),
    }
}

fn counterexample(result: &CheckResult, found: &Counterexample, budget: usize) -> Vec<String> {
    let shown = |title: Message, text: &str| match text.trim() {
        "" => format!("{title}: {}", msg!("nothing")),
        _ => format!("{title}\n\n{}", quoted(text, budget)),
    };
    let title = match found.description.is_empty() {
        true => msg!("counterexample-input"),
        false => msg!("counterexample-described", size = byte_size(found.input.len() as u128)),
    };
    let mut blocks = vec![match found.input_lines(BLOCK_COLUMNS).map(|lines| lines.join("\n")) {
        // A value that is cut could not be copied.
        Some(text) if text.len() <= budget => format!("{title}\n\n{}", fence("text", &text)),
        Some(text) => shown(title, &text),
        None => shown(title, &found.input),
    }];
    if result.has_idle_outputs() {
        return blocks;
    }
    match &found.difference {
        Some(Difference { message, near: Some(_) }) => blocks.push(sentence(message)),
        _ if found.cut => blocks.push(msg!("counterexample-cut", line = found.first_line).to_string()),
        _ => {}
    }
    let (expected, actual) = found.outputs_shown();
    blocks.extend(expected.map(|expected| shown(msg!("counterexample-expected"), &expected)));
    blocks.push(shown(msg!("counterexample-actual"), &actual));
    blocks
}
