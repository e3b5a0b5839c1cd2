//! Writes one section: its own lines, less the placeholders that its parts replace.

use super::block::{Block, Kind};
use super::writer::Writer;
use super::{Content, Section, line};
use crate::markdown::comment;
use crate::topic::{Author, Topic, is_letter};

impl Section {
    /// Outside the sections about a problem, labels are answered only for the `only` source.
    pub(super) fn copy(&self, only: Option<&Content>, out: &mut Writer) {
        self.blocks().for_each(|block| out.block(block, only.filter(|_| self.takes_labels), false));
    }

    /// The summary takes the placeholder's line, and the placeholder's words stay as a comment.
    pub(super) fn fill_notes(&self, content: &Content, notes: usize, summary: &str, out: &mut Writer) {
        self.heading.iter().chain(&self.body[..notes]).for_each(|it| out.block(it, Some(content), false));
        let text = &self.body[notes].text;
        let item = line::item_text(text);
        let words = line::without_comments(&text[item.clone()]);
        let words = words.trim_matches(['{', '}', '[', ']', '_', '*', ' ']);
        let request = words.contains(is_letter).then(|| comment(&[words.to_owned()]));
        let pieces = [text[..item.start].trim_end(), summary, request.as_deref().unwrap_or_default()];
        let pieces: Vec<_> = pieces.into_iter().filter(|piece| !piece.is_empty()).collect();
        out.keep(&(pieces.join(" ") + out.newline));
        self.body[notes + 1..].iter().for_each(|block| out.block(block, Some(content), false));
    }

    pub(super) fn fill(
        &self,
        content: &Content,
        mut paragraphs: Vec<String>,
        prompt: Option<&String>,
        out: &mut Writer,
    ) {
        if self.topic.is_none() {
            self.copy(Some(content), out);
            return paragraphs.iter().for_each(|paragraph| out.paragraph(paragraph));
        }
        let (own, rest) = self.body.split_at(self.own_length());
        let is_verdict = self.topic == Some(Topic::Verdict);
        let has_gap = self.heading.iter().any(|heading| !heading.gaps.is_empty());
        let is_answered =
            self.asked().any(|topic| self.topic == Some(topic) && content.values.contains_key(&topic));
        let is_filled =
            is_answered || paragraphs.iter().any(|it| !line::without_comments(it).trim().is_empty());
        let has_box = own.iter().any(|block| matches!(block.kind, Kind::CorrectBox(_)));
        if is_verdict && is_filled && !is_answered && !has_box {
            paragraphs.insert(0, format!("- [{}] {}", content.mark(), content.correct_label));
        }
        let author = self.topic.filter(|_| is_filled).map_or(Author::Learner, Topic::author);
        let is_replaced = |block: &Block| match block.kind {
            Kind::Comment | Kind::Instruction => author == Author::Puri,
            Kind::Filler | Kind::EmptyFence | Kind::Example => author != Author::Learner,
            _ => false,
        };
        let is_bare =
            own.iter().all(|block| is_replaced(block) || matches!(block.kind, Kind::Blank | Kind::Closing));
        if is_bare && author != Author::Puri && !has_gap {
            paragraphs.splice(0..0, prompt.cloned());
        }
        let first = |kind| own.iter().position(|block| block.kind == kind && is_replaced(block));
        let end = own.iter().rposition(|block| !matches!(block.kind, Kind::Blank | Kind::Closing));
        let placeholder = first(Kind::EmptyFence).or(first(Kind::Filler)).filter(|_| !is_verdict);
        let (before, after) = own.split_at(placeholder.or(end.map(|last| last + 1)).unwrap_or(0));

        let labels = Some(content).filter(|_| self.takes_labels);
        let write = |blocks: &[Block], out: &mut Writer| {
            for block in blocks.iter().filter(|block| !is_replaced(block)) {
                match block.kind {
                    Kind::Blank if is_filled && out.ends_in_blank() => {}
                    // It still guides the writer, but reviewers need not read it.
                    Kind::Instruction if self.level < line::PLAIN => {
                        let words = line::without_tags(&block.text[line::item_text(&block.text)]);
                        out.keep(&(comment(&[words]) + out.newline));
                    }
                    _ => out.block(block, labels, is_verdict),
                }
            }
        };
        write(self.heading.as_slice(), out);
        write(before, out);
        paragraphs.iter().for_each(|paragraph| out.paragraph(paragraph));
        write(after, out);
        rest.iter().for_each(|block| out.block(block, labels, false));
    }

    /// Under a plain heading, any line of text may be the next heading, so the section ends there.
    fn own_length(&self) -> usize {
        let may_be_heading =
            |block: &Block| matches!(block.kind, Kind::Text | Kind::Fence) && block.gaps.is_empty();
        let end = self.body.iter().position(may_be_heading).filter(|_| self.level == line::PLAIN);
        end.unwrap_or(self.body.len())
    }
}
