//! The parts of a step on a terminal. The text format, Markdown and the player arrange them.

use anstyle::AnsiColor;
use puri_base::event::Argument;
use puri_base::text::{clipped, visible, width};

use super::line::{BAD, BOLD, CODE, DIM, Line, NOW, PLAIN, flow};
use super::{data, grid, pegs};
use crate::Lesson;
use crate::lesson::{Figure, Listing, TokenKind};
use crate::scene::{Scene, Stage, Tone};
use crate::timeline::Frame;

/// The tallest picture of pegs outside the player.
pub(crate) const MAX_PEG_ROWS: usize = 14;
/// No program comes near these, but a file may.
const MAX_ARGUMENTS: usize = 32;
const MAX_ARGUMENT_LENGTH: usize = 2000;

/// The pegs or the board, and the stacks.
pub(crate) fn state(lesson: &Lesson, scene: &Scene<'_>, columns: usize, rows: usize) -> Vec<Line> {
    let mut panels = stage(lesson, scene.stage, columns, rows);
    panels.push(stack(lesson, scene, columns, rows.saturating_sub(2).clamp(1, 10)));
    let mut lines = variables(scene.stage, columns);
    lines.extend(flow(panels, 4, columns));
    lines
}

/// A program's scalars, and a blank line under them.
pub(crate) fn variables(stage: &Stage, columns: usize) -> Vec<Line> {
    let Some(view) = stage.view() else { return Vec::new() };
    let mut lines = data::variables(view, columns);
    lines.extend((!lines.is_empty()).then(Line::default));
    lines
}

pub(crate) fn stage(lesson: &Lesson, stage: &Stage, columns: usize, rows: usize) -> Vec<Vec<Line>> {
    match stage {
        Stage::Empty => Vec::new(),
        Stage::Pegs(state) => vec![pegs::draw(state, lesson.lang, columns, rows)],
        Stage::Grid(state) => grid::panels(state, lesson.lang, columns, rows),
        Stage::Data(view) => data::panels(view, lesson.lang, columns, rows),
    }
}

/// The innermost `limit` calls or jobs.
pub(crate) fn stack(lesson: &Lesson, scene: &Scene<'_>, columns: usize, limit: usize) -> Vec<Line> {
    let Some(pending) = scene.stack(lesson, limit) else { return Vec::new() };
    grid::list(&pending, lesson.lang).into_iter().map(|line| line.clipped(columns)).collect()
}

/// The arguments of the innermost call, one under another, if its row on the stack cuts them.
pub(crate) fn arguments(lesson: &Lesson, scene: &Scene<'_>, columns: usize) -> Vec<Line> {
    let is_cut =
        |call: &&Frame| call.named_label() != call.whole_label() || width(&call.named_label()) > columns;
    let Some(call) = scene.calls.last().filter(is_cut) else { return Vec::new() };
    let mut lines = vec![Line::new(BOLD, lesson.word("label-arguments"))];
    for Argument { name, value } in call.args.iter().take(MAX_ARGUMENTS) {
        let lead = Line::new(CODE, visible(&clipped(name, 24))).and(DIM, " = ");
        lines.extend(lead.and(PLAIN, visible(&clipped(value, MAX_ARGUMENT_LENGTH))).folded(columns));
    }
    lines
}

/// The last lines that a learner's program has printed.
pub(crate) fn output(lesson: &Lesson, scene: &Scene<'_>, columns: usize, limit: usize) -> Vec<Line> {
    let last = scene.output.lines().rev().take(limit);
    let mut lines: Vec<_> = last.map(|line| Line::new(PLAIN, visible(line)).clipped(columns)).collect();
    if !lines.is_empty() {
        lines.push(Line::new(BOLD, lesson.word("label-output")));
    }
    lines.reverse();
    lines
}

/// Figures with their captions, side by side where they fit.
pub(crate) fn figures(lesson: &Lesson, figures: &[Figure], columns: usize) -> Vec<Line> {
    let panel = |figure: &Figure| {
        let art = match &figure.stage {
            Stage::Empty => Vec::new(),
            Stage::Pegs(state) => pegs::draw(state, lesson.lang, columns, MAX_PEG_ROWS - 3),
            Stage::Grid(state) => grid::figure(state, lesson.lang, columns),
            Stage::Data(view) => flow(data::panels(view, lesson.lang, columns, MAX_PEG_ROWS), 4, columns),
        };
        let half = (columns - 4) / 2;
        let room = if figures.len() > 1 && super::line::widest(&art) <= half { half } else { columns };
        let caption = Line::of_prose(&figure.caption, BOLD).wrapped(room);
        art.into_iter().chain(caption.into_iter().map(|line| line.padded(room))).collect()
    };
    flow(figures.iter().map(panel).collect(), 4, columns)
}

/// At most `rows` lines of the listing around the scene's, which is pointed at.
pub(crate) fn excerpt(listing: &Listing, scene: &Scene<'_>, columns: usize, rows: usize) -> Vec<Line> {
    let at = scene.line.map_or(0, |line| line as usize - 1);
    let first = at.saturating_sub(rows / 2).min(listing.lines.len().saturating_sub(rows));
    let pointer = if scene.tone == Tone::Bad && listing.name.is_some() { BAD } else { NOW };
    let line = |index: usize| {
        let number = gutter(listing, index);
        let lead = match scene.line.is_some() && index == at {
            true => Line::new(pointer.invert(), format!(">{number} ")).and(PLAIN, " "),
            false => Line::new(DIM, format!(" {number}  ")),
        };
        lead.join(coloured(listing, index)).clipped(columns)
    };
    (first..listing.lines.len()).take(rows).map(line).collect()
}

/// The whole listing. A long line goes on below, so that none of it is lost.
pub(crate) fn listing(listing: &Listing, columns: usize) -> Vec<Line> {
    let lines = |index| {
        let number = format!("{}  ", gutter(listing, index));
        let (indent, mut number) = (number.len(), Some(number));
        let pieces = coloured(listing, index).folded(columns - indent).into_iter();
        pieces.map(move |piece| Line::new(DIM, number.take().unwrap_or_default()).padded(indent).join(piece))
    };
    (0..listing.lines.len()).flat_map(lines).collect()
}

fn gutter(listing: &Listing, index: usize) -> String {
    format!("{:>1$}", index + 1, listing.lines.len().to_string().len())
}

fn coloured(listing: &Listing, index: usize) -> Line {
    let style = |kind| match kind {
        TokenKind::Plain => PLAIN,
        TokenKind::Keyword => AnsiColor::Magenta.on_default(),
        TokenKind::Function => CODE,
        TokenKind::Number => AnsiColor::Yellow.on_default(),
        TokenKind::Text => AnsiColor::Green.on_default(),
        TokenKind::Comment => DIM,
    };
    listing.lines[index].iter().fold(Line::default(), |line, token| line.and(style(token.kind), &*token.text))
}
