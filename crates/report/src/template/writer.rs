//! Collects the draft, and the lines of the template that still want their writer's attention.

use super::Content;
use super::block::Block;

/// A template with its parts in place.
#[derive(Debug, Default)]
pub struct Filled {
    pub text: String,
    pub doubts: Vec<Doubt>,
}

/// A line that was kept, though it may be a placeholder, a sample or a box that was not earned.
#[derive(Debug, PartialEq, Eq)]
pub struct Doubt {
    /// In the draft, from 1.
    pub line: usize,
    pub text: String,
}

/// Sets what is added apart from the template's own lines, and gives it their line ends.
pub struct Writer {
    pub filled: Filled,
    pub newline: &'static str,
    needs_blank: bool,
    lines: usize,
}

impl Writer {
    pub fn new(newline: &'static str) -> Self {
        Self { filled: Filled::default(), newline, needs_blank: false, lines: 0 }
    }

    /// Answers it if there is `content`.
    pub fn block(&mut self, block: &Block, content: Option<&Content>, sets_box: bool) {
        let text = content.map_or_else(|| block.text.clone(), |it| block.answered(it, sets_box));
        self.end_gap_before(&text);
        if block.is_in_doubt(content, sets_box) {
            let first = text.lines().next().unwrap_or_default().trim();
            self.filled.doubts.push(Doubt { line: self.lines + 1, text: first.to_owned() });
        }
        self.push(&text);
    }

    pub fn keep(&mut self, text: &str) {
        self.end_gap_before(text);
        self.push(text);
    }

    pub fn paragraph(&mut self, markdown: &str) {
        while !self.ends_in_blank() {
            self.push(self.newline);
        }
        self.push(&format!("{markdown}\n").replace('\n', self.newline));
        self.needs_blank = true;
    }

    /// Adds a line right below the last that was written, above any blank ones.
    pub fn below(&mut self, line: &str) {
        let text = &mut self.filled.text;
        let last = text.trim_end().len();
        let end = text[last..].find(['\r', '\n']).map_or(text.len(), |at| last + at);
        text.insert_str(end, &format!("{}{line}", self.newline));
        self.lines += 1;
    }

    /// A template's last line may have no line end.
    pub fn end_line(&mut self) {
        if !self.filled.text.is_empty() && !self.filled.text.ends_with('\n') {
            self.push(self.newline);
        }
    }

    pub fn ends_in_blank(&self) -> bool {
        let text = &self.filled.text;
        text.is_empty() || text[text.trim_end().len()..].matches('\n').count() >= 2
    }

    fn end_gap_before(&mut self, text: &str) {
        if std::mem::take(&mut self.needs_blank) && !text.trim().is_empty() {
            self.push(self.newline);
        }
    }

    fn push(&mut self, text: &str) {
        self.lines += text.matches('\n').count();
        self.filled.text += text;
    }
}
