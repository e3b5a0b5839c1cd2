//! What the words after `puri explain` name: a problem or a topic.

use std::path::Path;

use puri_base::text::{shell_word, visible};
use puri_base::{Error, Lang, Result, msg};
use puri_catalogue::{TopicLesson, misspelt_topic, name_key, topic_lesson};
use puri_problems::Problem;

use crate::commands::problems::built_in;
use crate::console;

pub enum Named {
    Problem(&'static Problem),
    Topic(&'static TopicLesson),
}

impl Named {
    /// A name that fits both is the problem's if it is its very title: `최단경로`, but not `최단 경로`.
    pub fn find(name: &str) -> Result<Self> {
        match (built_in(name), topic_lesson(name)) {
            (Ok(problem), None) => Ok(Self::Problem(problem)),
            (Ok(problem), Some(topic)) if Lang::ALL.iter().any(|&lang| problem.title(lang) == Some(name)) => {
                console::note(msg!("also-a-topic", problem = &problem.id, topic = topic.id()));
                Ok(Self::Problem(problem))
            }
            (Ok(problem), Some(topic)) => {
                console::note(msg!("also-a-problem", problem = &problem.id));
                Ok(Self::Topic(topic))
            }
            (Err(_), Some(topic)) => Ok(Self::Topic(topic)),
            (Err(unknown), None) => {
                first_of_model(name).map(Self::Problem).ok_or_else(|| advised(unknown, name))
            }
        }
    }
}

/// The topics of towers and boards are taught by their first problems.
fn first_of_model(name: &str) -> Option<&'static Problem> {
    let is_named = |problem: &&Problem| {
        let topic = problem.listing.as_ref().map(|listing| listing.topic.name());
        topic.is_some_and(|topic| Lang::ALL.iter().any(|&lang| name_key(&topic.text(lang)) == name_key(name)))
    };
    puri_catalogue::all().map(AsRef::as_ref).find(is_named)
}

fn advised(unknown: Error, name: &str) -> Error {
    if Path::new(name).is_file() {
        return unknown.help(msg!("explain-source-help", source = shell_word(name)));
    }
    // A collection's problem or a shared title is no slip, and a number is no topic.
    if unknown.message().id() != "unknown-problem" || name.contains(|it: char| it.is_ascii_digit()) {
        return unknown;
    }
    match (misspelt_topic(name), unknown.advice()) {
        (Some(topic), _) => Error::input(msg!("unknown-lesson", name = visible(name)))
            .help(msg!("unknown-lesson-help", topic = topic.to_lowercase())),
        (None, Some(advice)) => unknown.help(msg!("or-a-topic", advice = advice)),
        (None, None) => unknown,
    }
}
