//! The md format, as GitHub renders it, and pieces of it for a pull request.

use std::fmt::Write as _;

use puri_base::markup::escape_tags;
pub use puri_base::markup::{code, fence};
use puri_base::msg;
use puri_base::text::visible;

use crate::lesson::{Block, Sample};
use crate::text::line::Line;
use crate::text::transcript::{self, Piece};
use crate::text::{INNER, desk_check, panels};
use crate::timeline::{Row, RowKind};
use crate::{Lesson, Prose};

/// The whole lesson, or one step of it.
pub fn render(lesson: &Lesson, step: Option<u128>) -> String {
    let link = lesson.url.as_ref().map(|url| format!(" · <{url}>")).unwrap_or_default();
    let mut parts = vec![format!("# {}", prose(&lesson.title)), prose(&lesson.subtitle) + &link];
    match step {
        Some(step) => parts.push(block(lesson, &Block::Step(step))),
        None => {
            for section in &lesson.sections {
                let blocks: Vec<_> = section.blocks.iter().map(|each| block(lesson, each)).collect();
                if section.is_folded {
                    parts.push(folded(&section.title, &blocks.join("\n\n")));
                } else {
                    parts.push(format!("## {}", prose(&section.title)));
                    parts.extend(blocks);
                }
            }
        }
    }
    parts.join("\n\n") + "\n"
}

fn folded(summary: &Prose, body: &str) -> String {
    format!(
        "<details>\n<summary><b>{}</b></summary>\n\n{body}\n\n</details>",
        escape_tags(&summary.to_string())
    )
}

/// Each hint is folded inside the one before, unless they were asked for by number.
fn hints(lesson: &Lesson, hints: &[Prose]) -> String {
    let mut later = String::new();
    for (index, hint) in hints.iter().enumerate().rev() {
        let label = lesson.say(msg!("guide-hint", number = index + 1));
        let body = format!("{}\n\n{later}", prose(hint));
        later = if lesson.folds_spoilers() {
            folded(&label, body.trim_end())
        } else {
            format!("### {}\n\n{}", prose(&label), body.trim_end())
        };
    }
    later
}

/// One block of a section, without a last newline.
pub fn block(lesson: &Lesson, block: &Block) -> String {
    match block {
        Block::Text(text) => prose(text),
        Block::Bullets(items) => {
            items.iter().map(|item| format!("- {}", prose(item))).collect::<Vec<_>>().join("\n")
        }
        Block::Verbatim(lines) => fence("text", &lines.join("\n")),
        Block::Table { head, rows } => table(head, rows),
        Block::Hints(items) => hints(lesson, items),
        Block::Samples(samples) => {
            let sample =
                |it: &Sample| format!("{}\n\n{}", prose(&it.label), fence("text", &it.lines.join("\n")));
            samples.iter().map(sample).collect::<Vec<_>>().join("\n\n")
        }
        Block::Figures(figures) => art(&panels::figures(lesson, figures, INNER)),
        Block::Code if lesson.listing.name.is_none() => art(&panels::listing(&lesson.listing, INNER)),
        Block::Code => {
            let lines: Vec<_> = (1..).map_while(|number| lesson.listing.line(number)).collect();
            fence(&lesson.listing.language, &lines.join("\n"))
        }
        Block::Run => pieces(transcript::run(lesson, INNER), true),
        Block::Step(step) => pieces(transcript::step(lesson, *step, INNER), true),
    }
}

/// The board with `*`, the visited array and the stack at each visit, in at most `budget`
/// characters. A long search loses its middle. `None` if there is no search, or no room.
pub fn board_steps(lesson: &Lesson, budget: usize) -> Option<String> {
    let attempt = |cards| pieces(transcript::trail(lesson, cards, INNER), false);
    first_within(budget, &[transcript::CARDS, 12, 6, 3, 1], attempt).filter(|text| !text.is_empty())
}

fn table(head: &[Prose], rows: &[Vec<Prose>]) -> String {
    let row = |cells: &[Prose]| {
        let cells: Vec<_> = cells.iter().map(|cell| inline(cell, true)).collect();
        format!("| {} |", cells.join(" | "))
    };
    let lines = [row(head), format!("|{}", " --- |".repeat(head.len()))].into_iter();
    lines.chain(rows.iter().map(|cells| row(cells))).collect::<Vec<_>>().join("\n")
}

/// A card for each turn of a program's main loop, with its containers, in at most `cards` cards and
/// `budget` characters. `None` if the run has no lines, or there is no room.
pub fn data_steps(lesson: &Lesson, cards: usize, budget: usize) -> Option<String> {
    let data = lesson.data.as_ref().filter(|data| data.has_lines)?;
    let attempt = |cards| pieces(desk_check::cards(lesson, data, cards, INNER), false);
    first_within(budget, &[cards, cards.min(4), 1], attempt).filter(|text| !text.is_empty())
}

/// The table of variables by step. `None` if no variable is set twice.
pub fn variable_table(lesson: &Lesson, rows: usize) -> Option<String> {
    let data = lesson.data.as_ref().filter(|data| data.has_lines)?;
    Some(pieces(desk_check::table(lesson, data, rows, INNER), false)).filter(|text| !text.is_empty())
}

/// The pegs after each move, if there are few enough to draw.
pub fn peg_steps(lesson: &Lesson) -> Option<String> {
    Some(art(&transcript::every_move(lesson, INNER)?))
}

/// The folded call tree as a fenced Mermaid graph of at most `budget` characters and well under
/// GitHub's 500 edges. `None` if nothing is called, or there is no room.
pub fn call_tree(lesson: &Lesson, budget: usize) -> Option<String> {
    if !lesson.run.has_calls() {
        return None;
    }
    first_within(budget, &[48, 32, 16, 8], |rows| mermaid(lesson, &lesson.run.outline(rows)))
}

/// The text for the first of these sizes at which it has at most `budget` characters.
fn first_within(budget: usize, sizes: &[usize], attempt: impl Fn(usize) -> String) -> Option<String> {
    sizes.iter().map(|&size| attempt(size)).find(|text| text.chars().count() <= budget)
}

fn mermaid(lesson: &Lesson, rows: &[Row]) -> String {
    use puri_base::event::EventKind::{Diverge, Move};
    let mut graph = String::from("flowchart LR");
    let mut parents = Vec::new();
    for (id, row) in rows.iter().enumerate() {
        let (mut text, mut note) = transcript::row_text(lesson, &row.kind);
        let (open, close) = match &row.kind {
            RowKind::Call(_) => ("[", "]"),
            RowKind::Folded { .. } | RowKind::Gap { .. } => ("[[", "]]"),
            RowKind::Step(step) if matches!(step.event.kind, Move { .. } | Diverge { .. }) => {
                // Left to itself, Mermaid would break a move's line between its pegs.
                if let Some((what, pegs)) = text.rsplit_once(", ") {
                    (text, note) = (what.into(), pegs.into());
                }
                ("([", "])")
            }
            RowKind::Step(_) => continue,
        };

        let label: Vec<_> =
            [text, note].iter().filter(|part| !part.is_empty()).map(|part| mermaid_text(part)).collect();
        parents.truncate(row.depth);
        let edge = parents.last().map(|parent| format!("n{parent} --> ")).unwrap_or_default();
        let _ = write!(graph, "\n  {edge}n{id}{open}\"{}\"{close}", label.join("<br>"));
        parents.push(id);
    }
    fence("mermaid", &graph)
}

/// Mermaid reads quotes, HTML, Markdown and more inside a label, but not in a numeric entity.
pub fn mermaid_text(text: &str) -> String {
    let is_plain = |c: char| !c.is_ascii_punctuation() || "(),=:".contains(c);
    text.chars().map(|c| if is_plain(c) { c.to_string() } else { format!("#{};", u32::from(c)) }).collect()
}

/// Outside a lesson, headings belong to the template and the reader has no `puri` at hand.
fn pieces(pieces: Vec<Piece>, is_lesson: bool) -> String {
    let piece = |piece| match piece {
        Piece::Heading(text) if is_lesson => format!("### {}", escape(&text)),
        Piece::Heading(text) => format!("**{}**", escape(&text)),
        Piece::Note(text) | Piece::Advice(text) => prose(&text),
        Piece::Art(lines) => art(&lines),
        Piece::Table { head, rows } => table(&head, &rows),
        Piece::Steps(steps) => {
            // Markdown renumbers a list, so steps with gaps between them cannot be its numbers.
            let has_gaps = steps.windows(2).any(|pair| pair[1].0 != pair[0].0 + 1);
            let lead = |number| if has_gaps { format!("- **{number}** ") } else { format!("{number}. ") };
            let lines: Vec<_> =
                steps.iter().map(|(number, text, _)| format!("{}{}", lead(*number), prose(text))).collect();
            lines.join("\n")
        }
    };
    let wanted = |piece: &Piece| is_lesson || !matches!(piece, Piece::Advice(_));
    pieces.into_iter().filter(wanted).map(piece).collect::<Vec<_>>().join("\n\n")
}

fn art(lines: &[Line]) -> String {
    fence("text", &lines.iter().map(|line| line.plain().trim_end().to_owned()).collect::<Vec<_>>().join("\n"))
}

pub fn prose(text: &Prose) -> String {
    inline(text, false)
}

fn inline(text: &Prose, in_table: bool) -> String {
    let span = |(index, span): (usize, crate::Span)| match span.is_code {
        true if in_table => code(&span.text).replace('|', "\\|"),
        true => code(&span.text),
        false if span.is_strong => strong(&span.text),
        false => escaped(&span.text, index == 0),
    };
    text.spans().enumerate().map(span).collect()
}

/// Stars do not close after punctuation when a Korean particle follows, so that takes a tag.
fn strong(text: &str) -> String {
    let is_bare = text.starts_with(char::is_alphanumeric) && text.ends_with(char::is_alphanumeric);
    let text = escaped(text, false);
    if is_bare { format!("**{text}**") } else { format!("<b>{text}</b>") }
}

/// Any text as one line that Markdown shows as typed: no markup, HTML, maths or mention.
pub fn escape(text: &str) -> String {
    escaped(text, true)
}

fn escaped(text: &str, starts_line: bool) -> String {
    let text = visible(text);
    // `-`, `+`, `=` and `1.` start a block only at the start of a line.
    let opening = text.find(|c: char| !c.is_ascii_digit() && c != ' ').filter(|_| starts_line);
    let mut out = String::new();
    for (at, character) in text.char_indices() {
        match character {
            ' ' if at == 0 && starts_line => out.push_str("&#32;"),
            // GitHub links a mention or an issue number even after a backslash.
            '@' | '#' => _ = write!(out, "\\{character}&#8203;"),
            '\\' | '`' | '*' | '_' | '[' | ']' | '<' | '>' | '&' | '|' | '~' | '$' => {
                _ = write!(out, "\\{character}")
            }
            '-' | '+' | '=' | '.' | ')' if Some(at) == opening => _ = write!(out, "\\{character}"),
            _ => out.push(character),
        }
    }
    out
}
