//! The topics' lessons: one folder each, in `topics/`.

use std::collections::HashMap;
use std::sync::{Arc, LazyLock};

use puri_base::Lang;
use puri_problems::{Problem, Topic, Wording};
use serde::Deserialize;
use unicode_normalization::UnicodeNormalization;

use crate::lookup::closest_problem;
use crate::{TOPIC_FOLDERS, all, name_key};

/// Each topic's results by name, as `topics/facts.py` prints them.
const FACTS: &str = include_str!("../topics/facts.json");
/// A name that is less like a topic's than this is not taken for a slip of the hand.
const LEAST_LIKENESS: f64 = 0.6;

#[derive(Clone, Copy, Default)]
pub(crate) struct TopicFolder {
    pub id: &'static str,
    pub toml: &'static str,
    pub pages: Wording<&'static str>,
    pub demo: &'static str,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TopicLesson {
    pub titles: Wording,
    /// The idea in one line.
    pub summary: Wording,
    /// The variables of the demonstration to draw, most important first.
    pub show: Vec<String>,
    aliases: Vec<String>,
    /// For a method that cuts across the catalogue's topics, the problems that practise it.
    #[serde(default)]
    pub(crate) problems: Vec<String>,
    #[serde(skip)]
    folder: TopicFolder,
}

pub fn topic_lessons() -> &'static [TopicLesson] {
    static LESSONS: LazyLock<Vec<TopicLesson>> = LazyLock::new(|| {
        let read = |&folder: &TopicFolder| {
            let lesson = toml::from_str(folder.toml).expect("the tests read every folder");
            TopicLesson { folder, ..lesson }
        };
        TOPIC_FOLDERS.iter().map(read).collect()
    });
    &LESSONS
}

/// The lesson with this id, title or alias.
pub fn topic_lesson(name: &str) -> Option<&'static TopicLesson> {
    let key = name_key(name);
    topic_lessons().iter().find(|lesson| lesson.names().any(|known| name_key(known) == key))
}

/// The name of a topic that `name` may be a slip for, unless a problem's name is closer.
pub fn misspelt_topic(name: &str) -> Option<&'static str> {
    // One wrong key changes a whole Hangul syllable, but only one of its letters.
    let letters = |name: &str| name_key(name).nfd().take(100).collect::<String>();
    let typed = letters(name);
    let likeness = |known| (strsim::normalized_damerau_levenshtein(&typed, &letters(known)), known);
    let names = topic_lessons().iter().flat_map(TopicLesson::names);
    let (likeness, nearest) = names.map(likeness).max_by(|one, other| one.0.total_cmp(&other.0))?;
    (likeness >= LEAST_LIKENESS && likeness >= closest_problem(name)).then_some(nearest)
}

impl TopicLesson {
    pub fn id(&self) -> &'static str {
        self.folder.id
    }

    /// The Python program that the lesson steps through. It reads no input.
    pub fn demo(&self) -> &'static str {
        self.folder.demo
    }

    /// The catalogue's topic that it teaches, if it is one.
    pub fn topic(&self) -> Option<Topic> {
        Topic::all().find(|topic| topic.id() == self.id())
    }

    /// Its Markdown, with each `{{name}}` of a fact filled in.
    pub fn page(&self, lang: Lang) -> String {
        let mut facts: HashMap<String, HashMap<String, String>> =
            serde_json::from_str(FACTS).expect("the tests read the facts");
        let mut page = self.folder.pages.text(lang).to_owned();
        for (name, value) in facts.remove(self.id()).unwrap_or_default() {
            page = page.replace(&["{{", &name, "}}"].concat(), &value);
        }
        page
    }

    /// Its problems, in the order of the learning path.
    pub fn path(&self) -> impl Iterator<Item = &'static Arc<Problem>> {
        all().filter(|problem| {
            let topic = problem.listing.as_ref().map(|listing| listing.topic);
            topic == self.topic() || self.problems.contains(&problem.id)
        })
    }

    pub(crate) fn names(&self) -> impl Iterator<Item = &str> {
        let titles = Lang::ALL.map(|lang| self.titles.text(lang));
        [self.id()].into_iter().chain(titles).chain(self.aliases.iter().map(String::as_str))
    }
}
