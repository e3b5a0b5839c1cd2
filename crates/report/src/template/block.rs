//! One line, comment or fence of a template: what it is, and where it asks for values.

use std::ops::Range;

use super::scan::{self, Chunk, Shape};
use super::{Content, leftover, line};
use crate::topic::{Headings, Topic, is_letter, key};

/// What the box that says "correct" may be called.
const CORRECT: &str =
    "정답 정답입니다 맞았습니다 맞음 성공 통과 해결 예 correct accepted solved passed ac yes";

#[derive(Debug)]
pub struct Block {
    pub kind: Kind,
    pub text: String,
    pub gaps: Vec<Gap>,
}

/// A place in a block's text that asks for a value.
pub type Gap = (Topic, Range<usize>);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Blank,
    Comment,
    Filler,
    EmptyFence,
    /// A sentence that says what to write.
    Instruction,
    /// A sample of what to write.
    Example,
    /// A known label with a value, which may be a sample too.
    Stated,
    /// The box that says "correct", with the place of its mark.
    CorrectBox(usize),
    /// A box that the problem's name follows. It too says "correct".
    ProblemBox(usize),
    OtherBox,
    Closing,
    Fence,
    Text,
}

/// What stands above a block.
#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub headings: &'a Headings,
    pub section: Option<Topic>,
    /// The topic of each column, in a table that has a row for each problem.
    pub columns: &'a [Option<Topic>],
}

impl Block {
    pub fn new(Chunk { shape, text, .. }: Chunk, context: Context) -> Self {
        let kind = match shape {
            Shape::Blank => Kind::Blank,
            Shape::Comment => Kind::Comment,
            Shape::Fence if line::is_empty_fence(&scan::lines(&text)) => Kind::EmptyFence,
            Shape::Fence => Kind::Fence,
            Shape::Line if line::is_closing(&text) => Kind::Closing,
            Shape::Line => return Self::of_line(text, context),
        };
        Self { kind, text, gaps: Vec::new() }
    }

    fn of_line(text: String, context: Context) -> Self {
        let mut gaps = gaps(&text, context);
        let names_problem = gaps.iter().any(|gap| gap.0.names_problem());
        let is_correct = |label| CORRECT.split(' ').any(|word| word == key(&line::without_tags(label)));
        let label = text.split_once([':', '：']).and_then(|(label, _)| context.headings.fact(label));
        let is_about_problem = context.section.is_some_and(Topic::names_problem);
        let kind = match line::check_box(&text) {
            Some((mark, _)) if names_problem => Kind::ProblemBox(mark),
            _ if line::is_filler(&text) => Kind::Filler,
            Some((mark, label)) if is_correct(label) => Kind::CorrectBox(mark),
            Some(_) => Kind::OtherBox,
            None if label.is_some() && gaps.is_empty() => Kind::Stated,
            None if leftover::is_example(&text) => Kind::Example,
            None if !gaps.is_empty() => Kind::Text,
            None if is_about_problem && leftover::problem_address(&text).is_some() => Kind::Example,
            None if leftover::is_instruction(&text) => Kind::Instruction,
            None => Kind::Text,
        };
        // A line such as `00분` under its heading.
        let value = line::item_text(&text);
        if let Some(topic) = context.section.filter(|topic| topic.fits_a_line() && kind == Kind::Text)
            && leftover::is_blank_with_unit(&text[value.clone()])
        {
            gaps = vec![(topic, value)];
        }
        if kind == Kind::Example {
            gaps.clear();
        }
        Self { kind, text, gaps }
    }

    /// The gaps that are filled in place. A placeholder on a line of its own gives way to its section's part.
    pub fn open_gaps(&self) -> &[Gap] {
        if self.kind == Kind::Filler { &[] } else { &self.gaps }
    }

    /// Its text, with the gaps filled that can be.
    pub fn answered(&self, content: &Content, sets_box: bool) -> String {
        let mut text = self.text.clone();
        match self.kind {
            Kind::CorrectBox(at) if sets_box => text.replace_range(at..=at, content.mark()),
            Kind::ProblemBox(at) => text.replace_range(at..=at, content.mark()),
            _ => {}
        }
        for (topic, gap) in self.open_gaps().iter().rev() {
            let Some(value) = content.values.get(topic) else { continue };
            let is_after_label = text[..gap.start].ends_with([':', '：', '|'])
                || text[gap.clone()].starts_with(' ')
                || gap.is_empty();
            // `30` takes the template's unit, and `30분` brings its own.
            let needs_unit = value.ends_with(|c: char| c.is_ascii_digit());
            let unit = if needs_unit { leftover::unit_at_end(&self.text[gap.clone()]) } else { "" };
            text.replace_range(
                gap.clone(),
                &format!("{}{value}{unit}", if is_after_label { " " } else { "" }),
            );
        }
        text
    }

    /// Whether, once answered, it still holds something that its writer should replace or confirm.
    pub fn is_in_doubt(&self, content: Option<&Content>, sets_box: bool) -> bool {
        let has_value = |topic| content.is_some_and(|it| it.values.contains_key(topic));
        let is_answered =
            |at| self.open_gaps().iter().any(|(topic, gap)| gap.contains(&at) && has_value(topic));
        let is_ticked = line::check_box(&self.text).is_some_and(|(at, _)| &self.text[at..=at] != " ");
        let shown = line::without_comments(&self.text);
        let mut braces = line::named_gaps(&self.text).into_iter().filter(|(name, gap)| {
            self.text[gap.clone()].starts_with('{') && name.contains(is_letter) && shown.contains(name)
        });
        let own_link = content.and_then(|it| it.values.get(&Topic::Link));
        let is_foreign = |address| own_link.is_none_or(|link| !link.contains(&format!("({address})")));
        match self.kind {
            Kind::Blank | Kind::Comment | Kind::Closing | Kind::Fence => false,
            Kind::Filler => shown.contains(is_letter),
            Kind::EmptyFence | Kind::Example | Kind::Stated => true,
            Kind::CorrectBox(_) => is_ticked && !sets_box,
            Kind::OtherBox if is_ticked => true,
            _ if self.gaps.is_empty() && leftover::has_bare_units(&shown) => true,
            _ => {
                braces.any(|(_, gap)| !is_answered(gap.start))
                    || self.gaps.iter().any(|(topic, _)| !has_value(topic))
                    || self.gaps.is_empty() && leftover::problem_address(&shown).is_some_and(is_foreign)
            }
        }
    }
}

fn gaps(text: &str, context: Context) -> Vec<Gap> {
    let headings = context.headings;
    if !context.columns.is_empty() {
        let cells = line::cells(text).into_iter().zip(context.columns);
        let open = cells.filter(|(cell, _)| leftover::is_stand_in(&text[cell.clone()]));
        return open.filter_map(|(cell, topic)| Some(((*topic)?, cell))).collect();
    }
    let labelled = line::table_gap(text).or_else(|| line::labelled_gap(text));
    match labelled.and_then(|(label, gap)| Some((headings.fact(label)?, gap))) {
        Some(gap) => vec![gap],
        None => numbered_problem(text, headings)
            .or_else(|| unfinished_address(text))
            .map_or_else(|| named(text, headings), |gap| vec![gap]),
    }
}

/// The `문제 1` of `- [ ] 문제 1`. Without its number, it would be a thing to check.
fn numbered_problem(text: &str, headings: &Headings) -> Option<Gap> {
    let label = line::check_box(text)?.1.trim();
    let is_numbered = label.ends_with(|c: char| c.is_ascii_digit());
    let end = text.trim_end().len();
    (is_numbered && headings.fact(label)? == Topic::Link).then(|| (Topic::Link, end - label.len()..end))
}

/// A judge's address that still lacks its problem, on a line of its own.
fn unfinished_address(text: &str) -> Option<Gap> {
    let address =
        leftover::problem_address(text).filter(|_| line::is_filler(text) && !text.contains("]("))?;
    text.find(address).map(|start| (Topic::Link, start..text.trim_end().len()))
}

/// Each `{name}` and `[name]` whose name is known, with any unit after it.
pub fn named(text: &str, headings: &Headings) -> Vec<Gap> {
    let known = |(name, gap): (&str, Range<usize>)| {
        let is_link = text[gap.clone()].ends_with(')');
        let topic = headings
            .fact(name)
            .filter(|topic| text[gap.clone()].starts_with('{') || topic.names_problem())?;
        let end = gap.end + leftover::unit_at_start(&text[gap.end..]);
        Some((if is_link { Topic::Link } else { topic }, gap.start..end))
    };
    line::named_gaps(text).into_iter().filter_map(known).collect()
}

/// The topics of a table's columns, if this row heads a table that has a row for each problem.
pub fn columns(row: &str, headings: &Headings) -> Vec<Option<Topic>> {
    let topics: Vec<_> = line::cells(row).into_iter().map(|cell| headings.fact(&row[cell])).collect();
    let is_pair = topics.len() == 2 && topics[1].is_none() && line::table_gap(row).is_some();
    if !is_pair && topics.iter().flatten().any(|topic| topic.names_problem()) { topics } else { Vec::new() }
}
