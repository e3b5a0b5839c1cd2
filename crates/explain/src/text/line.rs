//! Lines of coloured text that know their width in terminal columns.

use anstyle::{AnsiColor, Style};
use puri_base::text::{width, wrap};
use unicode_width::UnicodeWidthChar;

use crate::Prose;
use crate::prose::words;
use crate::scene::Tone;

pub(crate) const PLAIN: Style = Style::new();
pub(crate) const BOLD: Style = Style::new().bold();
pub(crate) const DIM: Style = Style::new().dimmed();
pub(crate) const CODE: Style = AnsiColor::Cyan.on_default();
pub(crate) const TITLE: Style = AnsiColor::Blue.on_default().bold();
pub(crate) const GOOD: Style = AnsiColor::Green.on_default().bold();
pub(crate) const BAD: Style = AnsiColor::Red.on_default().bold();
pub(crate) const NOW: Style = AnsiColor::Yellow.on_default().bold();

pub(crate) fn style_of(tone: Tone) -> Style {
    match tone {
        Tone::Plain => PLAIN,
        Tone::Good => GOOD,
        Tone::Bad => BAD,
    }
}

/// Its text must already be safe to show.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Line(Vec<(Style, String)>);

impl Line {
    pub fn new(style: Style, text: impl Into<String>) -> Self {
        Self::default().and(style, text)
    }

    pub fn and(mut self, style: Style, text: impl Into<String>) -> Self {
        self.push(style, text);
        self
    }

    pub fn push(&mut self, style: Style, text: impl Into<String>) {
        let text = text.into();
        match self.0.last_mut() {
            Some(last) if last.0 == style => last.1.push_str(&text),
            _ if text.is_empty() => {}
            _ => self.0.push((style, text)),
        }
    }

    pub fn join(mut self, other: Self) -> Self {
        other.0.into_iter().for_each(|(style, text)| self.push(style, text));
        self
    }

    pub fn of_prose(prose: &Prose, style: Style) -> Self {
        prose.spans().fold(Self::default(), |line, span| {
            let style = if span.is_strong { style.bold() } else { style };
            line.and(if span.is_code { CODE } else { style }, span.text)
        })
    }

    pub fn width(&self) -> usize {
        width(&self.plain())
    }

    pub fn padded(self, columns: usize) -> Self {
        let gap = columns.saturating_sub(self.width());
        self.and(PLAIN, " ".repeat(gap))
    }

    /// Without spaces at the end.
    pub fn trimmed(mut self) -> Self {
        while self.0.pop_if(|(_, text)| text.trim_end().is_empty()).is_some() {}
        if let Some((_, text)) = self.0.last_mut() {
            text.truncate(text.trim_end().len());
        }
        self
    }

    pub fn centred(self, columns: usize) -> Self {
        let gap = columns.saturating_sub(self.width()) / 2;
        self.indented(gap).padded(columns)
    }

    pub fn indented(self, columns: usize) -> Self {
        Self::new(PLAIN, " ".repeat(columns)).join(self)
    }

    /// At most `columns` wide, ending in `…` if it was cut.
    pub fn clipped(self, columns: usize) -> Self {
        if self.width() <= columns || columns == 0 {
            return if columns == 0 { Self::default() } else { self };
        }
        self.folded(columns - 1).swap_remove(0).and(DIM, "…")
    }

    /// Cut into lines of at most `columns`, wherever the edge falls.
    pub fn folded(&self, columns: usize) -> Vec<Self> {
        let (mut lines, mut line, mut used) = (Vec::new(), Self::default(), 0);
        for (style, character) in self.characters() {
            let needed = character.width().unwrap_or(0);
            if used + needed > columns {
                lines.push(std::mem::take(&mut line));
                used = 0;
            }
            line.push(style, character);
            used += needed;
        }
        lines.push(line);
        lines
    }

    /// Broken at spaces into lines of at most `columns`. Code is kept whole where it fits.
    pub fn wrapped(&self, columns: usize) -> Vec<Self> {
        const GLUE: char = '\u{a0}';
        let mut text = String::new();
        for (style, span) in &self.0 {
            let is_whole = *style == CODE && width(span) + 4 < columns;
            for word in if is_whole { vec![span.as_str()] } else { words(span).collect() } {
                let body = word.trim_end_matches(' ');
                text += &body.replace(' ', GLUE.encode_utf8(&mut [0; 4]));
                text += &word[body.len()..];
            }
        }
        let mut styled = self.characters().peekable();
        let restyle = |text: String| {
            let mut line = Self::default();
            for character in text.chars() {
                // Wrapping drops only spaces.
                while character != ' ' && character != GLUE && styled.next_if(|next| next.1 == ' ').is_some()
                {
                }
                if let Some((style, original)) = styled.next() {
                    line.push(style, original);
                }
            }
            line
        };
        wrap(&text, columns.max(2)).into_iter().map(restyle).collect()
    }

    /// Wrapped after `lead`, with later lines indented as far.
    pub fn hanging(&self, lead: Self, columns: usize) -> Vec<Self> {
        let (indent, mut lead) = (lead.width(), Some(lead));
        let lines = self.wrapped(columns.saturating_sub(indent)).into_iter();
        lines.map(|line| lead.take().unwrap_or_default().padded(indent).join(line)).collect()
    }

    pub fn plain(&self) -> String {
        self.0.iter().map(|(_, text)| text.as_str()).collect()
    }

    /// With ANSI colour, and without spaces at the end.
    pub fn ansi(&self) -> String {
        self.clone().trimmed().0.iter().map(|(style, text)| format!("{style}{text}{style:#}")).collect()
    }

    fn characters(&self) -> impl Iterator<Item = (Style, char)> + '_ {
        self.0.iter().flat_map(|(style, text)| text.chars().map(|character| (*style, character)))
    }
}

pub(crate) fn widest(lines: &[Line]) -> usize {
    lines.iter().map(Line::width).max().unwrap_or(0)
}

/// Panels side by side, going on to a new row when `columns` is full.
pub(crate) fn flow(panels: Vec<Vec<Line>>, gap: usize, columns: usize) -> Vec<Line> {
    let (mut out, mut row): (Vec<Line>, Vec<Line>) = Default::default();
    let mut used = 0;
    for panel in panels.into_iter().filter(|panel| !panel.is_empty()) {
        let needed = widest(&panel);
        if used > 0 && used + needed > columns {
            out.extend(row.drain(..).chain([Line::default()]));
            used = 0;
        }
        row.resize(row.len().max(panel.len()), Line::default());
        for (line, part) in row.iter_mut().zip(panel) {
            *line = std::mem::take(line).padded(used).join(part);
        }
        used += needed + gap;
    }
    out.extend(row);
    out
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wrapping_keeps_code_whole_and_coloured() {
        let line = Line::new(PLAIN, "먼저  call ").and(CODE, "f(1, 2)").and(PLAIN, " 끝");
        let expected = [Line::new(PLAIN, "먼저 call"), Line::new(CODE, "f(1, 2)").and(PLAIN, " 끝")];
        assert_eq!(line.wrapped(14), expected);
    }

    #[test]
    fn clipping_never_splits_a_wide_character() {
        assert_eq!(Line::new(PLAIN, "가나다").clipped(4).plain(), "가…");
    }
}
