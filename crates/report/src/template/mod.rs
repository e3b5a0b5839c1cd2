//! A pull-request template as sections of blocks, which hold every byte of it that is meant to be posted.

mod block;
mod fill;
mod find;
mod leftover;
mod line;
mod roster;
mod scan;
mod section;
#[cfg(test)]
mod tests;
mod writer;

use std::ops::Range;

pub use fill::{Content, Part};
pub use find::{Layout, Origin};
pub use leftover::problem_address;
pub use line::without_tags;
pub use writer::{Doubt, Filled};

use self::block::{Block, Context, Gap, Kind};
use self::roster::Roster;
use self::scan::Shape;
use crate::topic::{Author, Headings, Topic, key};

#[derive(Debug)]
pub struct Template {
    /// The first has no heading, and may be empty.
    sections: Vec<Section>,
    roster: Option<Roster>,
    newline: &'static str,
    /// The line of the first comment or fence that had to be closed, from 1.
    unclosed_line: Option<usize>,
}

#[derive(Debug, Default)]
struct Section {
    heading: Option<Block>,
    level: u8,
    /// `None` if it is to be left as it is.
    topic: Option<Topic>,
    /// Whether its labels are about the problem. "Link:" among the references is not.
    takes_labels: bool,
    body: Vec<Block>,
}

impl Template {
    pub fn parse(text: &str, headings: &Headings) -> Self {
        let lines = scan::lines(text);
        let count = |end: &&str| lines.iter().filter(|line| line.ends_with(*end)).count();
        let newline = if 2 * count(&"\r\n") > count(&"\n") { "\r\n" } else { "\n" };
        let top = Section { takes_labels: true, ..Section::default() };
        let mut template = Self { sections: vec![top], roster: None, newline, unclosed_line: None };
        let (front_matter, text) = text.split_at(leftover::front_matter(text));
        let mut chunks = scan::chunks(text, newline).into_iter().peekable();
        let (mut line, mut columns) = (scan::lines(front_matter).len() + 1, Vec::new());
        while let Some(mut chunk) = chunks.next() {
            template.unclosed_line = template.unclosed_line.or(chunk.was_open.then_some(line));
            let may_head = chunk.shape == Shape::Line && template.may_be_heading(&chunk.text);
            let is_bare = may_head && line::is_paragraph(&chunk.text) && line::hashes(&chunk.text).is_none();
            let underline = chunks.next_if(|next| is_bare && line::underline(&next.text).is_some());
            let level = underline.as_ref().and_then(|row| line::underline(&row.text));
            let section = may_head.then(|| Section::headed(&chunk.text, level, headings)).flatten();
            chunk.text.extend(underline.map(|row| row.text));
            line += scan::lines(&chunk.text).len();
            match section {
                Some((mut section, gaps)) => {
                    section.heading = Some(Block { kind: Kind::Text, text: chunk.text, gaps });
                    template.sections.push(section);
                }
                None => {
                    let is_row = !line::cells(&chunk.text).is_empty();
                    if !is_row {
                        columns.clear();
                    }
                    let is_head = is_row && chunks.peek().is_some_and(|next| line::is_table_rule(&next.text));
                    let found = is_head.then(|| block::columns(&chunk.text, headings));
                    let context = Context { headings, section: template.last().topic, columns: &columns };
                    template.last().body.push(Block::new(chunk, context));
                    columns = found.unwrap_or(columns);
                }
            }
        }
        template.sections.iter_mut().for_each(Section::drop_what_is_to_be_deleted);
        template.spare_unknown_sections();
        template.take_roster();
        template.sections.iter_mut().for_each(Section::open_named_placeholders);
        template
    }

    /// Where known headings are marked, a plain line under an unknown one is just its text.
    fn spare_unknown_sections(&mut self) {
        if !self.sections.iter().any(|section| section.topic.is_some() && section.level < line::BOLD) {
            return;
        }
        let (mut is_under_unknown, mut is_under_problem) = (false, false);
        for section in self.sections.iter_mut().skip(1) {
            if section.level < line::BOLD {
                is_under_unknown = section.topic.is_none() && section.level > 1;
                is_under_problem = section.takes_labels;
            } else if is_under_unknown && section.level == line::PLAIN {
                (section.topic, section.takes_labels) = (None, is_under_problem);
            }
        }
    }

    /// Whether any heading or label is one that can be filled.
    pub fn is_recognised(&self) -> bool {
        self.sections.iter().any(Section::is_recognised)
    }

    /// Whether it has a section for the solution at length. If not, its draft has no steps, example or code.
    pub fn is_roomy(&self) -> bool {
        self.sections.iter().any(|section| section.topic.is_some_and(Topic::is_roomy))
    }

    pub fn unclosed_line(&self) -> Option<usize> {
        self.unclosed_line
    }

    fn last(&mut self) -> &mut Section {
        self.sections.last_mut().expect("there is always a first section")
    }

    /// `[문제 링크]` is a placeholder, unless this template writes its headings that way.
    fn may_be_heading(&self, text: &str) -> bool {
        let is_bracketed = |text: &str| text.starts_with('[') && text.trim_end().ends_with(']');
        let heading = self.sections.last().and_then(|section| section.heading.as_ref());
        !line::is_filler(text) || is_bracketed(text) && heading.is_none_or(|it| is_bracketed(&it.text))
    }

    /// The sections after this one that lie inside it.
    fn descendants(&self, index: usize) -> usize {
        let level = self.sections[index].level;
        self.sections[index + 1..].iter().take_while(|inner| index > 0 && inner.level > level).count()
    }

    /// The sections about one problem. A title or greeting above and a checklist below are not.
    fn per_problem(&self, are_several: bool) -> Range<usize> {
        if let Some(roster) = &self.roster {
            return roster.sections.clone();
        }
        let (sections, end) = (&self.sections, self.sections.len());
        // A template that asks only for thoughts is about the week, and not about each problem.
        let asks_facts =
            |it: &Section| it.topic.into_iter().chain(it.asked()).any(|it| it.author() != Author::Learner);
        if are_several && !sections.iter().any(asks_facts) {
            return end..end;
        }
        let Some(first) = sections.iter().position(Section::is_recognised) else { return end..end };
        let last = sections.iter().rposition(Section::is_recognised).unwrap_or(first);
        let holds_only_first = |&outer: &usize| (first..last).contains(&(outer + self.descendants(outer)));
        (1..first).find(holds_only_first).unwrap_or(first)..last + 1 + self.descendants(last)
    }
}

impl Section {
    /// The section that `text` opens, if it is a heading, and the gap in that heading.
    fn headed(text: &str, underline: Option<u8>, headings: &Headings) -> Option<(Self, Vec<Gap>)> {
        let marked = underline.or_else(|| line::marked_level(text));
        if marked.is_none() && !line::is_paragraph(text) {
            return None;
        }
        let labelled = line::labelled_gap(text);
        let topic = headings.topic(&line::without_tags(labelled.as_ref().map_or(text, |(label, _)| label)));
        let is_heading =
            marked.is_some() || topic.is_some() || line::looks_like_heading(text) || line::is_filler(text);
        let is_bracketed_name = marked.is_none() && line::is_filler(text);
        let named =
            if labelled.is_none() && !is_bracketed_name { block::named(text, headings) } else { Vec::new() };
        if marked.is_none() && !named.is_empty() {
            return None;
        }
        let is_about_problem =
            ["문제", "풀이", "problem", "solution"].iter().any(|it| key(text).contains(it));
        let takes_labels = match topic {
            Some(topic) => !matches!(topic, Topic::References | Topic::Keep),
            None => is_about_problem || !named.is_empty(),
        };
        // `## {문제 이름}` is a place for the title, and not a section about it.
        let topic = topic.filter(|&topic| topic != Topic::Keep && named.is_empty());
        let gap = topic.filter(|topic| topic.fits_a_line()).zip(labelled.map(|(_, gap)| gap));
        let section = Self { level: marked.unwrap_or(line::PLAIN), topic, takes_labels, ..Self::default() };
        is_heading.then(|| (section, gap.into_iter().chain(named).collect()))
    }

    fn drop_what_is_to_be_deleted(&mut self) {
        let comments: Vec<_> =
            (0..self.body.len()).filter(|&at| self.body[at].kind == Kind::Comment).collect();
        let encloses =
            |pair: &&[usize]| leftover::enclose_removal(&self.body[pair[0]].text, &self.body[pair[1]].text);
        if let Some(&[first, last]) = comments.windows(2).find(encloses) {
            let blanks = self.body[last + 1..].iter().take_while(|block| block.kind == Kind::Blank).count();
            self.body.drain(first..=last + blanks);
        }
    }

    /// With no topic it gets no part, so a line that is only `{title}` is filled where it stands.
    fn open_named_placeholders(&mut self) {
        if self.topic.is_none() && self.takes_labels {
            let named = self.body.iter_mut().filter(|it| it.kind == Kind::Filler && !it.gaps.is_empty());
            named.for_each(|block| block.kind = Kind::Text);
        }
    }

    fn blocks(&self) -> impl Iterator<Item = &Block> {
        self.heading.iter().chain(&self.body)
    }

    /// The topics of the labels and placeholders that it can have filled.
    fn asked(&self) -> impl Iterator<Item = Topic> {
        self.blocks().filter(|_| self.takes_labels).flat_map(Block::open_gaps).map(|gap| gap.0)
    }

    fn is_recognised(&self) -> bool {
        self.topic.is_some() || self.asked().next().is_some()
    }
}
