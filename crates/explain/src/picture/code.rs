//! The listing, around the line of a step.

use super::canvas::*;
use crate::Lesson;
use crate::lesson::TokenKind;
use crate::scene::{Scene, Tone};

const CODE_LINE: f32 = 20.0;
const FOLDED_SIZE: f32 = 13.0;
/// Beside the text of a line: its number, and the margins.
const GUTTER: f32 = 28.0;
/// A line goes on for this many rows at most.
const MAX_FOLDS: usize = 4;
/// More than those rows hold.
const MAX_CHARACTERS: usize = 400;
/// Twice a block's, so that the rest of a line is not taken for one.
const FOLD_INDENT: usize = 8;
const SCROLL: usize = 8;
const LONG_PROGRAM: usize = 40;
const DEEPEST_INDENT: usize = 16;

/// A row of the picture: the index of its line, whether it starts that line, and its pieces.
struct Row {
    index: usize,
    is_first: bool,
    pieces: Vec<(Colour, String)>,
}

fn colour_of(kind: TokenKind) -> Colour {
    match kind {
        TokenKind::Plain => INK,
        TokenKind::Keyword => PURPLE,
        TokenKind::Function => BLUE,
        TokenKind::Number => AMBER,
        TokenKind::Text => GREEN,
        TokenKind::Comment => MUTED,
    }
}

fn digits(lesson: &Lesson) -> usize {
    lesson.listing.lines.len().to_string().len()
}

/// In ems, of the widest of the first lines with its number.
fn widest(lesson: &Lesson, lines: usize) -> f32 {
    let texts =
        (1..=lesson.listing.lines.len().min(lines)).filter_map(|number| lesson.listing.line(number as u32));
    texts.map(|line| Pen::new(1.0, INK).mono().width(&line)).fold(0.0, f32::max) + digits(lesson) as f32 / 2.0
}

/// A row for each line. Pseudo code shrinks a little to fit; a learner's long line is cut.
pub(super) fn fitted(canvas: &mut Canvas, area: Area, lesson: &Lesson, scene: &Scene<'_>) {
    let size = ((area.width - GUTTER) / widest(lesson, 40)).clamp(12.0, 15.0).floor();
    let row = |index: usize| {
        let pieces =
            lesson.listing.lines[index].iter().map(|token| (colour_of(token.kind), token.text.clone()));
        vec![Row { index, is_first: true, pieces: pieces.collect() }]
    };
    draw(canvas, area, lesson, scene, (size, scene.line.map_or(0, |line| line as usize - 1)), row);
}

/// The width that [`folded`] asks for.
pub(super) fn folded_width(lesson: &Lesson) -> f32 {
    (widest(lesson, 200) * FOLDED_SIZE + GUTTER + 8.0).clamp(340.0, 470.0).ceil()
}

/// The height at which [`folded`] shows every line, unless there are far too many for a picture.
pub(super) fn folded_height(lesson: &Lesson) -> Option<f32> {
    let lines = Some(lesson.listing.lines.len()).filter(|lines| *lines <= LONG_PROGRAM)?;
    let rows: usize = (0..lines).map(|index| folds(lesson, index, folded_width(lesson)).len()).sum();
    Some(rows as f32 * CODE_LINE + 17.0)
}

/// A long line goes on below, further in.
pub(super) fn folded(canvas: &mut Canvas, area: Area, lesson: &Lesson, scene: &Scene<'_>) {
    // It scrolls by several lines at a time, so that an animation's code mostly stands still.
    let at = scene.line.map_or(0, |line| line as usize - 1);
    let middle = (at / SCROLL * SCROLL + SCROLL / 2).min(lesson.listing.lines.len() - 1);
    draw(canvas, area, lesson, scene, (FOLDED_SIZE, middle), |index| folds(lesson, index, area.width));
}

fn folds(lesson: &Lesson, index: usize, width: f32) -> Vec<Row> {
    let room = width - GUTTER - digits(lesson) as f32 * FOLDED_SIZE / 2.0;
    let tokens = lesson.listing.lines[index].iter();
    let coloured = tokens.flat_map(|token| token.text.chars().map(|it| (colour_of(token.kind), it)));
    let mut rest: Vec<_> = coloured.take(MAX_CHARACTERS).collect();
    let indent = rest.iter().take_while(|(_, it)| *it == ' ').count().min(DEEPEST_INDENT) + FOLD_INDENT;
    let mut rows = Vec::new();
    loop {
        let end = if rows.len() + 1 < MAX_FOLDS { fold_at(&rest, indent, room) } else { rest.len() };
        let runs = rest[..end].chunk_by(|one, next| one.0 == next.0);
        let pieces = runs.map(|run| (run[0].0, run.iter().map(|(_, it)| it).collect())).collect();
        rows.push(Row { index, is_first: rows.is_empty(), pieces });
        if rest[end..].iter().all(|(_, it)| *it == ' ') {
            return rows;
        }
        rest.splice(..end, vec![(INK, ' '); indent]);
    }
}

/// How many characters go on a row: all, or up to the last space that fits and lies past the indent.
fn fold_at(line: &[(Colour, char)], indent: usize, room: f32) -> usize {
    let (pen, mut used) = (Pen::new(FOLDED_SIZE, INK).mono(), 0.0);
    let overflows = |(_, character): &(Colour, char)| {
        used += pen.width(character.encode_utf8(&mut [0; 4]));
        used > room && *character != ' '
    };
    let Some(full) = line.iter().position(overflows) else { return line.len() };
    (indent + FOLD_INDENT..full).rfind(|at| line[*at].1 == ' ').map_or(full, |space| space + 1)
}

/// The line at index `middle` is centred, so far as the step's own line stays in sight.
fn draw(
    canvas: &mut Canvas,
    area: Area,
    lesson: &Lesson,
    scene: &Scene<'_>,
    (size, middle): (f32, usize),
    rows_of: impl Fn(usize) -> Vec<Row>,
) {
    canvas.fill(area, 10.0, PANEL);
    let (at, room) = (scene.line.map(|line| line as usize - 1), ((area.height - 16.0) / CODE_LINE) as usize);
    let near = middle.saturating_sub(room)..lesson.listing.lines.len().min(middle + room + 1);
    let rows: Vec<Row> = near.flat_map(rows_of).collect();
    let place_of = |index: usize| rows.partition_point(|row| row.index < index);
    let (place, end) = (place_of(at.unwrap_or(0)), place_of(at.unwrap_or(0) + 1));
    let centred = place_of(middle).saturating_sub(room / 2).min(rows.len().saturating_sub(room));
    let first = centred.max(end.saturating_sub(room)).min(place);
    let top = area.centre().1 - CODE_LINE * rows.len().min(room) as f32 / 2.0;
    let (pen, digits) = (Pen::new(size, MUTED).mono(), digits(lesson));
    let strip =
        |place: usize| Area::new(area.x + 4.0, top + CODE_LINE * place as f32, area.width - 8.0, CODE_LINE);
    let shown = &rows[first..rows.len().min(first + room)];
    if at.is_some() {
        let height = CODE_LINE * shown.iter().filter(|row| Some(row.index) == at).count() as f32;
        let is_wrong = scene.tone == Tone::Bad && lesson.method.is_none();
        let (inside, bar) = if is_wrong { (PALE_RED, RED) } else { (PALE_AMBER, AMBER) };
        canvas.fill(Area { height, ..strip(place - first) }, 5.0, inside);
        canvas.fill(Area { height, width: 3.0, ..strip(place - first) }, 1.5, bar);
    }
    for (place, row) in shown.iter().enumerate() {
        let (strip, number) =
            (strip(place), if row.is_first { (row.index + 1).to_string() } else { String::new() });
        let mut x = canvas.text((strip.x + 6.0, strip.centre().1), pen, &format!("{number:>digits$}")) + 10.0;
        for (colour, whole) in &row.pieces {
            let is_cut = x + pen.width(whole.trim_end()) > strip.right();
            let text = if is_cut { pen.fitted(whole, strip.right() - x) } else { whole.clone() };
            x = canvas.text((x, strip.centre().1), Pen { colour: *colour, ..pen }, &text);
            if is_cut {
                break;
            }
        }
    }
}
