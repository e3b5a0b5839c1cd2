//! `puri problems`: the learning path, or one problem's statement.

use std::fmt::Write;
use std::process::ExitCode;
use std::sync::Arc;

use anstyle::Style;
use puri_base::text::{pad, shell_word, visible, width, wrap};
use puri_base::{Error, Lang, Result, msg};
use puri_catalogue::name_key;
use puri_problems::{Problem, StatementPart, Topic};
use puri_study::collection::{Collections, Entry};
use serde_json::{Value, json};

use crate::console;

const BOLD: Style = Style::new().bold();
const MOST_FOUND: usize = 40;

#[derive(clap::Args)]
pub struct Args {
    problem: Option<String>,
    #[arg(long, value_name = "TOPIC")]
    topic: Option<String>,
    #[arg(long, value_name = "TEXT")]
    search: Option<String>,
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args) -> Result<ExitCode> {
    let (collections, lang) = (Collections::load(), Lang::current());
    if let Some(fault) = collections.fault.as_ref().filter(|_| args.problem.is_none()) {
        console::note(fault);
    }
    let topic = args.topic.as_deref().map(topic_named).transpose()?;
    let mut listed = match &args.problem {
        Some(name) => vec![collections.problem_named(name)?],
        None => puri_catalogue::all().cloned().collect(),
    };
    let is_found = |names: &[String]| args.search.as_deref().is_none_or(|text| mentions(names, text));
    listed.retain(|problem| (topic.is_none() || topic == topic_of(problem)) && is_found(&names_of(problem)));
    // A collection's problems have no topic, and the catalogue's come before them.
    let others = collections.entries().iter().filter(|entry| {
        args.problem.is_none()
            && topic.is_none()
            && puri_catalogue::by_id(&entry.id).is_none()
            && is_found(&[entry.id.clone(), entry.title.clone()])
    });
    let others: Vec<&Entry> = others.collect();
    if args.json {
        listed.extend(others.iter().filter_map(|entry| collections.problem(entry).ok()));
        let problems: Vec<Value> = listed.iter().map(|problem| as_json(problem, lang)).collect();
        console::print_json(&json!({ "version": 1, "problems": problems }))?;
        return Ok(ExitCode::SUCCESS);
    }
    let mut parts = match &listed[..] {
        [] if others.is_empty() => vec![format!("{}\n", msg!("problems-none"))],
        [] => Vec::new(),
        [problem] if args.problem.is_some() => vec![statement(problem, lang)],
        _ => vec![learning_path(&listed, lang)],
    };
    parts.extend((!others.is_empty()).then(|| match args.search {
        Some(_) => found_in_collections(&others),
        None => format!("{}\n", msg!("problems-more-in-collections", count = others.len())),
    }));
    console::print(&parts.join("\n"))?;
    Ok(ExitCode::SUCCESS)
}

/// For the commands that need `puri`'s own solution.
pub(super) fn built_in(name: &str) -> Result<&'static Arc<Problem>> {
    puri_catalogue::find(name).map_err(|unknown| match Collections::load().problem_named(name) {
        Ok(problem) => Error::input(msg!("problem-only-checked", problem = &problem.id))
            .help(msg!("problem-only-checked-help", problem = shell_word(&problem.id))),
        Err(_) => unknown,
    })
}

fn found_in_collections(entries: &[&Entry]) -> String {
    let mut text = format!("{BOLD}{}{BOLD:#}\n", msg!("problems-in-collections"));
    for entry in entries.iter().take(MOST_FOUND) {
        let _ = writeln!(text, "      {} {}", pad(&entry.id, 19), entry.title);
    }
    if let Some(count @ 1..) = entries.len().checked_sub(MOST_FOUND) {
        let _ = writeln!(text, "      {}", msg!("problems-more-found", count = count));
    }
    text
}

fn topic_of(problem: &Problem) -> Option<Topic> {
    problem.listing.as_ref().map(|listing| listing.topic)
}

/// By its id, or by its name in either language.
fn topic_named(name: &str) -> Result<Topic> {
    let is_named = |topic: &Topic| {
        let names = Lang::ALL.map(|lang| topic.name().text(lang));
        names.iter().map(String::as_str).chain([topic.id()]).any(|known| name_key(known) == name_key(name))
    };
    Topic::all().find(is_named).ok_or_else(|| {
        let mut topics: Vec<&str> =
            puri_catalogue::all().filter_map(|it| topic_of(it)).map(Topic::id).collect();
        topics.dedup();
        Error::input(msg!("unknown-topic", name = visible(name)))
            .help(msg!("unknown-topic-help", topics = topics.join(", ")))
    })
}

/// Its id, titles, aliases and topic.
fn names_of(problem: &Problem) -> Vec<String> {
    let mut names = vec![problem.id.clone()];
    names.extend(Lang::ALL.into_iter().filter_map(|lang| problem.title(lang)).map(str::to_owned));
    if let Some(listing) = &problem.listing {
        names.extend_from_slice(&listing.aliases);
        names.extend(Lang::ALL.map(|lang| listing.topic.name().text(lang)));
    }
    names
}

/// Whether each word of `text` is in one of the names.
fn mentions(names: &[String], text: &str) -> bool {
    text.split_whitespace().all(|word| names.iter().any(|name| name_key(name).contains(&name_key(word))))
}

fn as_json(problem: &Problem, lang: Lang) -> Value {
    let samples = problem.examples().iter().map(|it| json!({ "input": it.input, "output": it.output }));
    let [rules, task, input, output] = StatementPart::ALL.map(|section| problem.statement(section, lang));
    json!({
        "id": problem.id,
        "title": problem.title(lang),
        "url": problem.url(),
        "family": topic_of(problem).map(Topic::id),
        "topic": topic_of(problem).map(Topic::id),
        "origin": problem.origin,
        "collection": problem.collection(),
        "time_limit": problem.description.time_limit.as_secs_f64(),
        "memory_limit": problem.description.megabytes,
        "limits_assumed": problem.are_limits_assumed(),
        "efficiency_limit": problem.efficiency_limit(),
        "statement": { "rules": rules, "task": task, "input": input, "output": output },
        "samples": samples.collect::<Vec<_>>(),
    })
}

fn learning_path(problems: &[Arc<Problem>], lang: Lang) -> String {
    let mut text = String::new();
    for group in problems.chunk_by(|one, other| topic_of(one) == topic_of(other)) {
        if let Some(topic) = topic_of(&group[0]) {
            let _ = writeln!(text, "{BOLD}{}{BOLD:#}", msg!("problems-topic", topic = topic.name()));
        }
        for (step, problem) in (1..).zip(group) {
            let _ = writeln!(
                text,
                "{step:>4}. {}{}",
                pad(&problem.id, 20),
                problem.title(lang).unwrap_or_default()
            );
        }
        text.push('\n');
    }
    let first = &problems[0];
    let next = match first.judge_and_code() {
        Some((_, code)) if puri_models::teacher(first).is_none() => {
            let topic = topic_of(first).map_or("", Topic::id);
            msg!("problems-next-start", id = &first.id, folder = code, topic = topic)
        }
        _ => msg!("problems-next"),
    };
    text + &format!("{next}\n")
}

/// Breaks a long list after its commas, where JSON allows a line to end.
fn folded(line: &str) -> String {
    let (mut text, mut columns) = (String::new(), 0);
    for piece in line.split_inclusive(", ") {
        if columns > 0 && columns + width(piece) > 78 {
            text += "\n  ";
            columns = 2;
        }
        text += piece;
        columns += width(piece);
    }
    text + "\n"
}

fn statement(problem: &Problem, lang: Lang) -> String {
    let (id, title) = (&problem.id, problem.title(lang).unwrap_or_default());
    let mut text = if title.is_empty() {
        format!("{BOLD}{id}{BOLD:#}\n")
    } else {
        format!("{BOLD}{title}{BOLD:#} ({id})\n")
    };
    text.extend(problem.url().map(|url| format!("{url}\n")));
    let origin = problem.collection().map(|name| msg!("problem-from-collection", name = visible(name)));
    for limit in problem.limits_in_words().into_iter().chain(origin) {
        let _ = writeln!(text, "{}", wrap(&limit.to_string(), 80).join("\n"));
    }
    let mut section = |heading: &dyn std::fmt::Display, body: &str| {
        let _ = writeln!(text, "\n{BOLD}{heading}{BOLD:#}");
        for line in body.lines() {
            let _ = writeln!(text, "{}", format!("  {line}").trim_end());
        }
    };
    for part in StatementPart::ALL {
        let paragraph = problem.statement(part, lang);
        if !paragraph.is_empty() {
            section(&part.heading().text(lang), &wrap(&paragraph, 78).join("\n"));
        }
    }
    for (heading, body) in problem.examples_in_words() {
        section(&heading, &body.lines().map(|line| folded(&visible(line))).collect::<String>());
    }
    let first = match problem.judge_and_code() {
        Some((_, code)) if puri_models::teacher(problem).is_none() => {
            format!("init {} --problem", shell_word(code))
        }
        _ => "explain".to_owned(),
    };
    let mut commands = msg!("problem-try-commands", first = first, id = shell_word(id)).to_string();
    if problem.model_solution().is_some() {
        commands += &format!("\n{}", msg!("problem-try-hint", id = shell_word(id)));
    }
    section(&msg!("problem-try"), &commands);
    text
}
