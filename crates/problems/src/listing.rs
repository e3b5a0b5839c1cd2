//! What a catalogue's folder says beyond a user's `problem.toml`: names, topic, examples and statement.

use std::path::Path;

use puri_base::{Lang, Message, Result, msg, settings};
use puri_describe::Description;
use puri_describe::show::argument_lines;
use serde::Deserialize;

use crate::{Origin, Problem, Signature};

const KEYS: [&str; 10] = [
    "titles",
    "has_unique_title",
    "aliases",
    "topic",
    "order",
    "limits_assumed",
    "efficiency_limit",
    "forgives_line_breaks",
    "signature",
    "examples",
];

#[derive(Debug, Deserialize)]
pub struct Listing {
    pub titles: Wording,
    /// No other problem, on any judge, is known by its Korean title, so a file of that name solves this one.
    #[serde(default)]
    pub has_unique_title: bool,
    /// Other names that select the problem.
    #[serde(default)]
    pub aliases: Vec<String>,
    pub topic: Topic,
    /// Its place in the topic: easier problems have lower numbers.
    pub order: u32,
    /// At least one limit could not be confirmed, and was chosen here.
    #[serde(default)]
    pub limits_assumed: bool,
    pub(crate) efficiency_limit: Option<f64>,
    #[serde(default)]
    pub(crate) forgives_line_breaks: bool,
    /// For a function-style problem.
    pub signature: Option<Signature>,
    pub examples: Vec<Example>,
    /// `en.md` and `ko.md`.
    #[serde(skip)]
    pages: Wording<&'static str>,
    #[serde(skip)]
    pub(crate) files: LessonFiles,
}

/// The texts of a folder's `lesson.toml` and `solution.py`. A problem that a model teaches has neither.
#[derive(Clone, Copy, Debug, Default)]
pub struct LessonFiles {
    pub lesson: Option<&'static str>,
    pub solution: Option<&'static str>,
}

/// The same words in both languages.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
pub struct Wording<T = String> {
    pub en: T,
    pub ko: T,
}

#[derive(Clone, Debug, Deserialize)]
pub struct Example {
    pub input: String,
    pub output: String,
}

/// A part of a statement.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StatementPart {
    Rules,
    Task,
    Input,
    Output,
}

/// A part of the pages that gives something away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LessonPart {
    Hints,
    Idea,
    Proof,
    Cost,
    Traps,
}

/// One of [`Topic::IDS`], which are in the order of a learning path.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(try_from = "String")]
pub struct Topic(usize);

impl Problem {
    /// The problem of a catalogue's folder, from its `problem.toml`, its two pages and its lesson.
    pub fn listed(id: &str, toml: &str, pages: Wording<&'static str>, files: LessonFiles) -> Result<Self> {
        Ok(Self {
            id: id.to_owned(),
            origin: Some(Origin::Catalogue),
            description: Description::parse_among(Path::new(id), toml, &KEYS)?,
            listing: Some(Listing { pages, files, ..settings::parse(id, toml)? }),
            ..Self::default()
        })
    }

    /// A part of its statement as one paragraph, which is empty if there is no such part.
    pub fn statement(&self, section: StatementPart, lang: Lang) -> String {
        let lines = self.under_heading(section.heading(), lang).lines().filter(|line| !line.is_empty());
        lines.collect::<Vec<_>>().join(" ")
    }

    /// A part of its lesson as Markdown, which is empty if there is no such part.
    pub fn lesson_text(&self, part: LessonPart, lang: Lang) -> &str {
        self.under_heading(part.heading(), lang)
    }

    fn under_heading(&self, heading: Wording<&str>, lang: Lang) -> &str {
        let page = self.listing.as_ref().map_or("", |listing| listing.pages.text(lang));
        let sections = page.strip_prefix("## ").unwrap_or(page).split("\n## ");
        let mut sections = sections.filter_map(|section| section.split_once('\n'));
        sections.find(|(found, _)| found.trim_end() == heading.text(lang)).map_or("", |(_, text)| text.trim())
    }

    pub fn are_limits_assumed(&self) -> bool {
        self.listing.as_ref().is_some_and(|listing| listing.limits_assumed)
    }

    /// A paragraph on time and memory, and another if the judge scores speed.
    pub fn limits_in_words(&self) -> Vec<Message> {
        let limits = msg!(
            if self.are_limits_assumed() { "problem-limits-assumed" } else { "problem-limits" },
            seconds = self.description.time_limit.as_secs_f64().to_string(),
            megabytes = self.description.megabytes,
        );
        let speed = self.efficiency_limit().map(|it| msg!("problem-efficiency", seconds = it.to_string()));
        [limits].into_iter().chain(speed).collect()
    }

    /// Each example's input and then its output, with their headings. A function's arguments have their names.
    pub fn examples_in_words(&self) -> Vec<(Message, String)> {
        let mut parts = Vec::new();
        for (number, example) in (1..).zip(self.examples()) {
            let input = self.input_in_words(&example.input);
            parts.push((msg!("problem-sample-input", number = number), input));
            parts.push((msg!("problem-sample-output", number = number), example.output.clone()));
        }
        parts
    }

    /// An input as it is, or a function's arguments with their names.
    pub fn input_in_words(&self, input: &str) -> String {
        let named =
            self.signature().and_then(|it| argument_lines(input, self.description.format.as_ref(), it));
        named.map_or_else(|| input.to_owned(), |lines| lines.join("\n") + "\n")
    }
}

impl<T: AsRef<str>> Wording<T> {
    pub fn text(&self, lang: Lang) -> &str {
        match lang {
            Lang::En => self.en.as_ref(),
            Lang::Ko => self.ko.as_ref(),
        }
    }
}

impl StatementPart {
    pub const ALL: [Self; 4] = [Self::Rules, Self::Task, Self::Input, Self::Output];

    /// As it stands in the pages, too.
    pub fn heading(self) -> Wording<&'static str> {
        let (en, ko) = match self {
            Self::Rules => ("Rules", "규칙"),
            Self::Task => ("Task", "문제"),
            Self::Input => ("Input", "입력"),
            Self::Output => ("Output", "출력"),
        };
        Wording { en, ko }
    }
}

impl LessonPart {
    pub const ALL: [Self; 5] = [Self::Hints, Self::Idea, Self::Proof, Self::Cost, Self::Traps];

    fn heading(self) -> Wording<&'static str> {
        let (en, ko) = match self {
            Self::Hints => ("Hints", "힌트"),
            Self::Idea => ("Idea", "아이디어"),
            Self::Proof => ("Why it works", "원리"),
            Self::Cost => ("Cost", "복잡도"),
            Self::Traps => ("Traps", "함정"),
        };
        Wording { en, ko }
    }
}

impl Topic {
    pub const IDS: [&str; 16] = [
        "hanoi",
        "jump",
        "strings",
        "hashing",
        "sorting",
        "stacks-and-queues",
        "recursion",
        "brute-force",
        "backtracking",
        "grid-search",
        "graph-search",
        "shortest-paths",
        "greedy",
        "binary-search",
        "dynamic-programming",
        "simulation",
    ];

    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::IDS.len()).map(Self)
    }

    pub fn id(self) -> &'static str {
        Self::IDS[self.0]
    }

    pub fn name(self) -> Message {
        msg!(format!("topic-{}", self.id()))
    }
}

impl TryFrom<String> for Topic {
    type Error = String;

    fn try_from(id: String) -> Result<Self, String> {
        Self::all().find(|topic| topic.id() == id).ok_or_else(|| format!("expected one of {:?}", Self::IDS))
    }
}
