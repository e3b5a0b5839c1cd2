//! The text format. Its colour is ANSI, which the caller strips off a terminal.

pub(crate) mod data;
pub(crate) mod desk_check;
mod grid;
mod guide;
pub(crate) mod line;
pub(crate) mod panels;
mod pegs;
pub(crate) mod transcript;

use puri_base::Lang;

use self::line::{BOLD, DIM, Line, PLAIN, TITLE, style_of};
use self::transcript::Piece;
use crate::lesson::Block;
use crate::scene::{Grid, Pegs};
use crate::{Lesson, Prose};

pub const COLUMNS: usize = 80;
const INDENT: usize = 2;
/// The width of everything that is indented.
pub(crate) const INNER: usize = COLUMNS - INDENT;

/// The whole lesson, or one step of it.
pub fn render(lesson: &Lesson, step: Option<u128>) -> String {
    joined(&lines(lesson, step, COLUMNS))
}

/// The same without colour.
pub fn plain(lesson: &Lesson, step: Option<u128>) -> String {
    lines(lesson, step, COLUMNS).into_iter().map(|line| line.trimmed().plain() + "\n").collect()
}

/// A board with its route marked. A lost board shows what can be reached.
pub fn board(state: &Grid) -> String {
    joined(&grid::figure(state, Lang::current(), INNER - INDENT))
}

/// Pegs, with the disk of their last move lit up, in red if that move broke a rule.
pub fn pegs(state: &Pegs) -> String {
    joined(&pegs::draw(state, Lang::current(), INNER - INDENT, panels::MAX_PEG_ROWS))
}

fn joined(lines: &[Line]) -> String {
    lines.iter().map(|line| line.ansi() + "\n").collect()
}

pub(crate) fn lines(lesson: &Lesson, step: Option<u128>, columns: usize) -> Vec<Line> {
    let mut groups = vec![Line::of_prose(&lesson.title, TITLE).wrapped(columns)];
    groups[0].extend(Line::of_prose(&lesson.subtitle, PLAIN).wrapped(columns));
    if let Some(step) = step {
        groups.extend(block(lesson, &Block::Step(step), columns));
        return groups.join(&Line::default());
    }
    groups[0].extend(lesson.url.iter().flat_map(|url| Line::new(DIM, url).folded(columns)));
    for section in &lesson.sections {
        let mut title = Line::of_prose(&section.title, TITLE).wrapped(columns);
        title.push(Line::new(DIM, "=".repeat(line::widest(&title))));
        groups.push(title);
        groups.extend(section.blocks.iter().flat_map(|each| block(lesson, each, columns)));
    }
    groups.join(&Line::default())
}

/// Groups of lines, which a blank line will part.
fn block(lesson: &Lesson, block: &Block, columns: usize) -> Vec<Vec<Line>> {
    let inner = columns - INDENT;
    let pieces = |pieces: Vec<Piece>| pieces.into_iter().map(|each| piece(each, columns)).collect();
    vec![match block {
        Block::Text(prose) => Line::of_prose(prose, PLAIN).wrapped(columns),
        Block::Bullets(items) => bullets(items, columns),
        Block::Verbatim(lines) => {
            indented(lines.iter().flat_map(|line| Line::new(PLAIN, line).folded(inner)).collect())
        }
        Block::Table { head, rows } => indented(table(head, rows, inner)),
        Block::Hints(hints) => return guide::hints(lesson, hints, columns),
        Block::Samples(samples) => indented(guide::samples(samples, inner)),
        Block::Figures(figures) => indented(panels::figures(lesson, figures, inner)),
        Block::Code => indented(panels::listing(&lesson.listing, inner)),
        Block::Run => return pieces(transcript::run(lesson, inner)),
        Block::Step(step) => return pieces(transcript::step(lesson, *step, inner)),
    }]
}

fn piece(piece: Piece, columns: usize) -> Vec<Line> {
    match piece {
        Piece::Heading(text) => Line::new(BOLD, text).wrapped(columns),
        Piece::Note(prose) | Piece::Advice(prose) => Line::of_prose(&prose, PLAIN).wrapped(columns),
        Piece::Art(lines) => indented(lines.into_iter().map(|line| line.clipped(columns - INDENT)).collect()),
        Piece::Table { head, rows } => indented(table(&head, &rows, columns - INDENT)),
        Piece::Steps(steps) => {
            let digits = steps.last().map_or(0, |last| last.0.to_string().len());
            let sentence = |(number, prose, tone)| {
                Line::of_prose(&prose, style_of(tone))
                    .hanging(Line::new(DIM, format!("  {number:>digits$}. ")), columns)
            };
            steps.into_iter().flat_map(sentence).collect()
        }
    }
}

pub(crate) fn bullets(items: &[Prose], columns: usize) -> Vec<Line> {
    items.iter().flat_map(|item| Line::of_prose(item, PLAIN).hanging(Line::new(DIM, "- "), columns)).collect()
}

fn indented(lines: Vec<Line>) -> Vec<Line> {
    lines.into_iter().map(|line| line.indented(INDENT)).collect()
}

fn table(head: &[Prose], rows: &[Vec<Prose>], columns: usize) -> Vec<Line> {
    const GAP: usize = 3;
    let styled =
        |row: &[Prose], style| row.iter().map(|cell| Line::of_prose(cell, style)).collect::<Vec<_>>();
    let cells: Vec<_> =
        [styled(head, BOLD)].into_iter().chain(rows.iter().map(|row| styled(row, PLAIN))).collect();
    let width_of =
        |column| cells.iter().filter_map(|row| row.get(column)).map(Line::width).max().unwrap_or(0);
    let mut widths: Vec<usize> = (0..head.len()).map(width_of).collect();
    while widths.iter().map(|width| width + GAP).sum::<usize>() > columns + GAP
        && let Some(widest) = widths.iter_mut().max().filter(|widest| **widest > 2)
    {
        *widest -= 1;
    }
    let across = |row: &[Line]| {
        let panel = |(cell, &width): (&Line, &usize)| {
            cell.wrapped(width).into_iter().map(|line| line.padded(width)).collect()
        };
        line::flow(row.iter().zip(&widths).map(panel).collect(), GAP, usize::MAX)
    };
    let rule: Vec<_> = widths.iter().map(|&width| Line::new(DIM, "-".repeat(width))).collect();
    [&cells[0], &rule].into_iter().chain(&cells[1..]).flat_map(|row| across(row)).collect()
}
