//! Puts what is known about each problem into a template.
//!
//! Each part names the topics that can take it, best first, and no heading is ever added inside a template.
//! A part that no section takes is left out, so a short template gives a short draft: only a one-line
//! summary is added, with the facts that would otherwise go unsaid.

use std::collections::HashMap;
use std::ops::Range;

use super::block::{Block, Kind};
use super::roster::Form;
use super::writer::{Filled, Writer};
use super::{Section, Template, line};
use crate::markdown::bullets;
use crate::topic::Topic;

/// What there is to say about one source, as Markdown.
#[derive(Clone, Debug, Default)]
pub struct Content {
    /// Heads its sections where there are several sources.
    pub title: String,
    /// The problem's link, or else what is known of its name.
    pub name: String,
    /// Short answers, for labels and named placeholders.
    pub values: HashMap<Topic, String>,
    /// In the order that they take inside one section.
    pub parts: Vec<Part>,
    /// The facts in a few words each.
    pub summary: Vec<(Topic, String)>,
    /// Comments for sections that the template leaves without any guidance.
    pub prompts: HashMap<Topic, String>,
    pub is_correct: bool,
    /// The label of the box, where the template has none of its own.
    pub correct_label: String,
}

#[derive(Clone, Debug)]
pub struct Part {
    /// The topics that can take it, its own first.
    pub homes: &'static [Topic],
    pub markdown: String,
    /// What stands for it under any topic but its own.
    pub elsewhere: String,
}

impl Content {
    pub(super) fn mark(&self) -> &'static str {
        if self.is_correct { "x" } else { " " }
    }
}

/// Where one source's parts go.
#[derive(Default)]
struct Placement {
    paragraphs: HashMap<usize, Vec<String>>,
    /// The topics that a section or a label has taken.
    said: Vec<Topic>,
}

impl Template {
    pub fn fill(&self, contents: &[Content]) -> Filled {
        let mut out = Writer::new(self.newline);
        let are_several = contents.len() > 1;
        let repeated = self.per_problem(are_several);
        let is_list = self.roster.is_some() || repeated.is_empty();
        let only = contents.first().filter(|_| !are_several);
        let copy = |sections: &[Section], out: &mut Writer| sections.iter().for_each(|it| it.copy(only, out));
        let (tail, mut summaries) = (&self.sections[repeated.end..], Vec::new());

        copy(&self.sections[..repeated.start], &mut out);
        for (number, content) in (1..).zip(contents) {
            if are_several && !is_list {
                out.paragraph(&format!("# {}", content.title));
            }
            let summary = self.fill_one(content, number, &repeated, &mut out);
            match summary {
                Some(summary) if are_several && !is_list => out.paragraph(&summary),
                _ => summaries.extend(summary),
            }
        }
        if self.roster.is_some() && !summaries.is_empty() {
            out.paragraph(&bullets(std::mem::take(&mut summaries)));
        }
        if are_several && !is_list && !tail.is_empty() {
            out.paragraph("---");
        }
        copy(tail, &mut out);
        if !summaries.is_empty() {
            out.paragraph(&format!("---\n\n{}", bullets(summaries)));
        }
        out.filled
    }

    /// Writes the sections about one source. Returns its summary, if that is needed and found no place.
    fn fill_one(
        &self,
        content: &Content,
        number: usize,
        range: &Range<usize>,
        out: &mut Writer,
    ) -> Option<String> {
        let mut content = content.clone();
        let asked: Vec<Topic> = self.sections[range.clone()].iter().flat_map(Section::asked).collect();
        let has_no_link = !asked.contains(&Topic::Link) && self.section_on(Topic::Link, range).is_none();
        let is_title_linked = has_no_link && asked.contains(&Topic::Title);
        if is_title_linked {
            content.values.insert(Topic::Title, content.name.clone());
        }
        if is_title_linked || self.roster.is_some() {
            content.values.entry(Topic::Link).or_insert(content.name.clone());
        }
        let mut placement =
            self.place(&content, range, asked.into_iter().chain(is_title_linked.then_some(Topic::Link)));
        let said = &placement.said;
        let name = (!said.contains(&Topic::Link)).then_some(&content.name);
        let unsaid = || content.summary.iter().filter(|(topic, _)| !said.contains(topic));
        let facts: Vec<&str> = name.into_iter().chain(unsaid().map(|it| &it.1)).map(String::as_str).collect();
        let is_needed = name.is_some() && (range.is_empty() || content.values.contains_key(&Topic::Link))
            || unsaid().any(|(topic, _)| matches!(topic, Topic::Verdict | Topic::Time));
        let (summary, is_named) = (facts.join(" · "), name.is_some());

        let (notes, form) = (self.notes_placeholder(), self.roster.as_ref().map(|roster| roster.form));
        if form == Some(Form::Passage) && notes.is_none() && is_needed {
            placement.paragraphs.entry(range.end - 1).or_default().push(summary.clone());
        }
        for index in range.clone() {
            let section = &self.sections[index];
            let prompt = section.topic.and_then(|topic| content.prompts.get(&topic));
            let prompt = prompt.filter(|_| !self.has_marked_child(index));
            let (start, paragraphs) = (out.filled.text.len(), placement.paragraphs.remove(&index));
            match notes.filter(|notes| notes.0 == index) {
                Some((_, at)) => section.fill_notes(&content, at, &summary, out),
                None => section.fill(&content, paragraphs.unwrap_or_default(), prompt, out),
            }
            if index == range.start && self.roster.as_ref().is_some_and(|roster| roster.is_numbered) {
                renumber(section, number, start, &mut out.filled.text);
            }
        }
        if form.is_some() {
            out.end_line();
        }
        match form {
            Some(Form::Item) if notes.is_none() && !summary.is_empty() => {
                out.below(&format!("   - {summary}"))
            }
            // Below a table, only the name says which source a summary is about.
            Some(Form::Row) if is_needed && !is_named => {
                return Some(format!("{} · {summary}", content.name));
            }
            Some(Form::Row) | None if is_needed => return Some(summary),
            _ => {}
        }
        None
    }

    fn place(
        &self,
        content: &Content,
        range: &Range<usize>,
        asked: impl Iterator<Item = Topic>,
    ) -> Placement {
        let mut placement = Placement::default();
        placement.said.extend(asked.filter(|topic| content.values.contains_key(topic)));
        for part in &content.parts {
            let own = part.homes[0];
            // A label takes only the verdict's word, and not what it rests on.
            if placement.said.contains(&own) && own != Topic::Verdict {
                continue;
            }
            let home = part.homes.iter().find_map(|&topic| Some((topic, self.section_on(topic, range)?)));
            let Some((topic, index)) = home else { continue };
            let markdown = if topic == own { &part.markdown } else { &part.elsewhere };
            if !markdown.is_empty() {
                placement.paragraphs.entry(index).or_default().push(markdown.clone());
                placement.said.push(own);
            }
        }
        placement
    }

    /// The first section on a topic, or the one inside it that is on the same.
    fn section_on(&self, topic: Topic, range: &Range<usize>) -> Option<usize> {
        let is_on = |index: &usize| range.contains(index) && self.sections[*index].topic == Some(topic);
        let first = range.clone().find(is_on)?;
        (first + 1..=first + self.descendants(first)).find(is_on).or(Some(first))
    }

    fn has_marked_child(&self, index: usize) -> bool {
        self.descendants(index) > 0 && self.sections[index + 1].level < line::PLAIN
    }

    /// The section and block of a roster's `> {notes}`.
    fn notes_placeholder(&self) -> Option<(usize, usize)> {
        let is_notes = |block: &Block| block.kind == Kind::Filler && line::check_box(&block.text).is_none();
        let mut unknown =
            self.roster.as_ref()?.sections.clone().rev().filter(|&it| self.sections[it].topic.is_none());
        unknown.find_map(|index| Some((index, self.sections[index].body.iter().rposition(is_notes)?)))
    }
}

/// Changes the `1` of a roster's first line, which was written at `start`, unless it stood in a placeholder.
fn renumber(section: &Section, number: usize, start: usize, text: &mut String) {
    let Some(block) = section.heading.iter().chain(&section.body).next() else { return };
    let Some(at) = block.text.find('1').filter(|at| block.gaps.iter().all(|gap| *at < gap.1.start)) else {
        return;
    };
    if let Some(line) = text[start..].find(&block.text[..=at]) {
        text.replace_range(start + line + at..=start + line + at, &number.to_string());
    }
}
