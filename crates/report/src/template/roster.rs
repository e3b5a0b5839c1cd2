//! A roster: a template's block for one problem, written out several times, or as one item or table row.
//!
//! The first copy is kept, to be filled once for each source. The others are spare, and go.

use std::ops::Range;

use super::block::{Block, Kind};
use super::{Section, Template, line};

/// The most lines that one block may have, blank ones and comments aside.
const LONGEST_BLOCK: usize = 60;

#[derive(Debug)]
pub struct Roster {
    pub sections: Range<usize>,
    /// Whether the first line counts the copies, as `## 문제 1` does.
    pub is_numbered: bool,
    pub form: Form,
}

/// What one block is, which decides where its summary can stand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    Row,
    Item,
    Passage,
}

/// A line that tells one block from another.
struct Line<'a> {
    /// Its place among all the blocks of the template.
    at: usize,
    block: &'a Block,
    shape: String,
    names_problem: bool,
    /// Whether it heads a section for the long parts.
    is_roomy: bool,
}

impl Template {
    pub(super) fn take_roster(&mut self) {
        let lines = self.telling_lines();
        let Some((first, end)) = (0..lines.len()).find_map(|start| copies(&lines, start)) else { return };
        // Beside one section for the solution, a repeated line is only a long placeholder.
        if lines[..first.start].iter().chain(&lines[end..]).any(|line| line.is_roomy) {
            return;
        }
        let number = |index: usize| lines[index].block.text.chars().find(char::is_ascii_digit);
        let is_numbered =
            first.end < end && (number(first.start), number(first.end)) == (Some('1'), Some('2'));
        let form = match lines[first.start].block.text.trim_start().chars().next() {
            Some('|') => Form::Row,
            Some('-' | '*' | '+' | '1') if first.len() == 1 => Form::Item,
            _ => Form::Passage,
        };
        let mut after = lines[end - 1].at + 1;
        if first.end < end {
            // A rule that ends each copy goes with the last one too.
            let blocks: Vec<_> = self.sections.iter().flat_map(Section::blocks).collect();
            let is_rule = |block: &&Block| block.kind == Kind::Closing;
            let next = lines.get(end).map_or(blocks.len(), |line| line.at);
            let between = &blocks[lines[first.end - 1].at + 1..lines[first.end].at];
            let blanks = blocks[after..next].iter().take_while(|block| block.kind == Kind::Blank).count();
            after = if between.iter().any(is_rule) { next } else { after + blanks.min(between.len()) };
        }
        let spare = if first.end < end { lines[first.end].at..after } else { after..after };
        let sections = self.regroup(lines[first.start].at, spare);
        self.roster = Some(Roster { sections, is_numbered, form });
    }

    fn telling_lines(&self) -> Vec<Line<'_>> {
        let all = self.sections.iter().flat_map(|section| {
            let heading = section.heading.iter().map(|block| (block, section.topic));
            heading.chain(section.body.iter().map(|block| (block, None)))
        });
        let mut lines = Vec::new();
        for (at, (block, topic)) in all.enumerate() {
            let is_rule = block.kind == Kind::Closing && !block.text.trim().starts_with("</");
            if is_rule || matches!(block.kind, Kind::Blank | Kind::Comment) {
                continue;
            }
            let text = line::without_comments(&block.text).to_lowercase().replace("[x]", "[]");
            lines.push(Line {
                at,
                block,
                shape: text.chars().filter(|c| !c.is_whitespace() && !c.is_ascii_digit()).collect(),
                names_problem: block.gaps.iter().map(|gap| gap.0).chain(topic).any(|it| it.names_problem()),
                is_roomy: topic.is_some_and(|it| it.is_roomy()),
            });
        }
        lines
    }

    /// Drops the `spare` blocks, and starts a section at `start` and after them. Returns the sections between.
    fn regroup(&mut self, start: usize, spare: Range<usize>) -> Range<usize> {
        let (mut at, mut edges) = (0, Vec::new());
        for mut section in std::mem::take(&mut self.sections) {
            let body = std::mem::take(&mut section.body);
            let has_heading = section.heading.is_some();
            if has_heading && [start, spare.end].contains(&at) {
                edges.push(self.sections.len());
            }
            if !has_heading || !spare.contains(&at) {
                self.sections.push(section);
            }
            at += usize::from(has_heading);
            for block in body {
                if [start, spare.end].contains(&at) {
                    edges.push(self.sections.len());
                    self.sections.push(Section::default());
                }
                if !spare.contains(&at) {
                    self.last().body.push(block);
                }
                at += 1;
            }
        }
        let roster = edges[0]..edges.get(1).copied().unwrap_or(self.sections.len());
        for section in self.sections[roster.clone()].iter_mut().filter(|it| it.topic.is_none()) {
            section.takes_labels = true;
        }
        roster
    }
}

/// The first copy of a block that starts at this line, and the end of the last.
fn copies(lines: &[Line], start: usize) -> Option<(Range<usize>, usize)> {
    let rest = &lines[start..];
    let are_alike = |a: &[Line], b: &[Line]| a.iter().map(|it| &it.shape).eq(b.iter().map(|it| &it.shape));
    let period =
        rest.iter().skip(1).take(LONGEST_BLOCK).position(|it| it.shape == rest[0].shape).map(|it| it + 1);
    if let Some(period) = period.filter(|&period| rest[..period].iter().any(|it| it.names_problem)) {
        let count = rest.chunks(period).take_while(|copy| are_alike(copy, &rest[..period])).count();
        if count > 1 {
            return Some((start..start + period, start + count * period));
        }
    }
    let block = rest[0].block;
    let is_row = line::cells(&block.text).len() > 1
        && block.gaps.iter().any(|gap| {
            gap.0.names_problem() && (block.gaps.len() > 1 || block.text[..gap.1.start].trim() == "|")
        });
    let is_inner = |it: &&Line| it.block.text.starts_with(['>', ' ', '\t']);
    let end = start + 1 + rest[1..].iter().take_while(is_inner).count();
    (is_row || matches!(block.kind, Kind::ProblemBox(_))).then_some((start..end, end))
}
