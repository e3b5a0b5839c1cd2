//! Words the facts, and says under which headings each part may stand.

mod code;
mod example;
mod exits;
mod method;
mod pseudocode;
mod questions;
mod verdict;

use std::collections::HashMap;

use puri_base::msg;
use puri_base::text::clipped;
use puri_explain::markdown::{code, escape};

pub use self::code::is_code_cut;
pub use self::example::{is_followable, pictures};
pub use self::verdict::is_for_reviewers;
use crate::Facts;
use crate::markdown::link;
use crate::template::{Content, Part};
use crate::topic::Topic::{self, *};

const LONGEST_NAME: usize = 120;
/// Under its own heading, code of more lines than this is folded. Elsewhere it always is.
const OPEN_CODE_LINES: usize = 60;
/// Each judge's name, by a part of its address.
const JUDGES: [(&str, &str); 3] =
    [("acmicpc.net/", "boj"), ("programmers.co.kr/", "programmers"), ("algospot.com/", "algospot")];

/// How many characters there is room for.
#[derive(Clone, Copy, Debug)]
pub struct Room {
    /// In each example, outline and quotation.
    pub extras: usize,
    /// In all of one source's code.
    pub code: usize,
}

pub fn content(facts: &Facts, room: Room) -> Content {
    let values = values(facts);
    let value = |topic| values.get(&topic).cloned();
    let own =
        |homes, markdown: Option<String>| Some(Part { homes, markdown: markdown?, elsewhere: String::new() });
    let led = |homes, lead: String, markdown: Option<String>| {
        Some(Part { elsewhere: format!("{lead}{}", markdown.as_ref()?), ..own(homes, markdown)? })
    };
    let (label, heading) = (|id| format!("**{}**: ", msg!(id)), |id| format!("**{}**\n\n", msg!(id)));
    let steps = pseudocode::steps(&facts.program, facts.is_function());
    let steps = steps.filter(|steps| steps.chars().count() <= room.extras);
    let complexity = method::complexity_section(facts).map(|markdown| Part {
        homes: &[Complexity, Algorithm, Description, Solution, Pseudocode, Approach],
        markdown,
        elsewhere: value(Complexity).map(|it| label("lead-complexity") + &it).unwrap_or_default(),
    });
    let listing = Part {
        homes: &[Code, Description, Solution, Pseudocode, Approach],
        markdown: code::listing(facts, room.code, OPEN_CODE_LINES),
        elsewhere: code::listing(facts, room.code, 0),
    };
    let account = Part {
        homes: &[Verdict, Code, Solution, Description, Pseudocode, Approach],
        markdown: verdict::account(facts, room.extras),
        elsewhere: verdict::aside(facts, room.extras)
            .map(|it| label("lead-verdict") + &it)
            .unwrap_or_default(),
    };
    let parts = [
        own(&[Number], value(Number)),
        own(&[Title], value(Title)),
        led(&[Link, Number, Title], label("lead-link"), value(Link)),
        own(&[Language], value(Language)),
        led(
            &[Algorithm, Description, Solution, Pseudocode, Approach],
            label("lead-algorithm"),
            value(Algorithm),
        ),
        own(&[RunTime], value(RunTime)),
        own(&[Memory], value(Memory)),
        complexity,
        own(&[BaseCase], exits::exits(&facts.program)),
        led(&[Pseudocode, Description, Solution, Approach], heading("lead-outline"), steps),
        led(
            &[Example, Description, Solution, Approach, Pseudocode],
            heading("lead-example"),
            example::worked(facts, room.extras),
        ),
        Some(listing),
        Some(account),
        led(&[Time, Verdict, Link], label("lead-time"), value(Time)),
        led(&[Notice, Verdict, Code, Solution], heading("lead-warnings"), verdict::warnings(facts)),
        led(
            &[Learned, Point, Notice, Approach, Solution],
            String::new(),
            Some(questions::for_learner(facts)),
        ),
    ];
    let summary = [
        (Verdict, verdict::brief(facts)),
        (Algorithm, method::algorithm(facts, false)),
        (Time, value(Time).map(|time| msg!("brief-time", time = time).to_string())),
    ];
    let file = code(&clipped(&facts.source.name, LONGEST_NAME));
    Content {
        title: if values.contains_key(&Link) { format!("{} ({file})", name(&facts.title())) } else { file },
        name: value(Link).unwrap_or_else(|| name(&facts.title())),
        parts: parts.into_iter().flatten().collect(),
        summary: summary.into_iter().filter_map(|(topic, words)| Some((topic, words?))).collect(),
        prompts: questions::prompts()
            .filter(|(topic, _)| *topic == Complexity || value(*topic).is_none())
            .collect(),
        values,
        is_correct: facts.is_correct(),
        correct_label: msg!("box-correct").to_string(),
    }
}

fn values(facts: &Facts) -> HashMap<Topic, String> {
    let problem = &facts.problem;
    let judge = JUDGES.iter().find(|(host, _)| problem.url.as_ref().is_some_and(|url| url.contains(host)));
    let titled = match judge {
        Some((_, id)) => format!("{} {}", msg!(format!("judge-{id}")), name(&facts.title())),
        None => name(&facts.title()),
    };
    let is_named = problem.number.is_some() || problem.title.is_some();
    let measured = verdict::time_and_memory(facts);
    let values = [
        (Number, problem.number.as_deref().map(name)),
        (Title, problem.title.as_deref().map(name)),
        (Link, problem.url.as_ref().map(|url| link(&titled, url)).or(is_named.then_some(titled))),
        (Language, Some(escape(facts.source.language.name()))),
        (Time, facts.time.as_deref().map(|time| escape(time.trim()))),
        (Verdict, facts.result.as_ref().map(|result| msg!("locally", value = result.headline()).to_string())),
        (RunTime, measured.as_ref().map(|[time, _]| msg!("locally", value = time).to_string())),
        (Memory, measured.as_ref().map(|[_, memory]| msg!("locally", value = memory).to_string())),
        (Algorithm, method::algorithm(facts, true)),
        (Complexity, method::complexity(facts)),
    ];
    values.into_iter().filter_map(|(topic, value)| Some((topic, value?))).collect()
}

fn name(text: &str) -> String {
    escape(&clipped(text, LONGEST_NAME))
}
