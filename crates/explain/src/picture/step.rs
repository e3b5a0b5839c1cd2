//! The picture of one step: the stage beside the code, the stacks below, then the sentence.

use puri_base::text::visible;

use super::canvas::*;
use super::grid::{self, Table};
use super::{MARGIN, WIDTH, code, header, pegs};
use crate::Lesson;
use crate::scene::{Container, Grid, Pending, Scene, Stage, Tone};

const GAP: f32 = 12.0;
const STAGE_WIDTH: f32 = 430.0;
pub(super) const STRIP: f32 = 34.0;
const STRIP_LABEL: f32 = 72.0;
/// The rows and columns of a large board that are shown.
const WINDOW: usize = 7;

/// Every step of a run is as tall as the next, so long as `sentence_lines` is enough for it.
pub(super) fn draw(lesson: &Lesson, scene: &Scene<'_>, flight: Option<f32>, sentence_lines: usize) -> Canvas {
    let mut canvas = Canvas::new(WIDTH, format!("{}. {}", scene.heading(lesson), scene.sentence));
    let mut y = header(&mut canvas, lesson);
    let inner = WIDTH - 2.0 * MARGIN;
    let height = match scene.stage {
        Stage::Pegs(pegs) if pegs.disks > 16 => 380.0,
        _ if lesson.listing.lines.len() > 12 => 300.0,
        _ => 264.0,
    };
    let stage =
        Area::new(MARGIN, y, if lesson.listing.lines.is_empty() { inner } else { STAGE_WIDTH }, height);
    canvas.fill(stage, 10.0, PANEL);
    let mut calls = scene.stack(lesson, 12);
    let mut strips = Vec::new();
    match scene.stage {
        Stage::Pegs(state) => pegs::draw(&mut canvas, stage.inset(14.0), state, flight),
        Stage::Grid(state) => {
            search(&mut canvas, stage, lesson, state);
            strips.extend(state.pending(12));
        }
        Stage::Empty | Stage::Data(_) => call_stack(&mut canvas, stage.inset(14.0), lesson, calls.take()),
    }
    if !lesson.listing.lines.is_empty() {
        let beside = Area::new(stage.right() + GAP, y, inner - stage.width - GAP, height);
        code::fitted(&mut canvas, beside, lesson, scene);
    }
    y += height + GAP / 2.0;
    strips.extend(calls);
    for pending in &strips {
        strip(&mut canvas, Area::new(MARGIN, y, inner, STRIP), lesson, pending);
        y += STRIP;
    }
    if lesson.method.is_none() {
        output(&mut canvas, Area::new(MARGIN, y, inner, STRIP), lesson, scene.output);
        y += STRIP;
    }
    y = sentence(&mut canvas, y + GAP / 2.0, scene, sentence_lines);
    progress(&mut canvas, y + 16.0, lesson, scene);
    canvas.height = y + 16.0 + MARGIN;
    canvas
}

fn sentence_of(scene: &Scene<'_>, width: f32) -> Vec<Words> {
    wrap(&scene.sentence, Pen::new(16.0, INK), width - 2.0 * MARGIN - 28.0)
}

/// In a picture of this width.
pub(super) fn sentence_lines(scene: &Scene<'_>, width: f32) -> usize {
    sentence_of(scene, width).len()
}

/// Returns where it ends.
pub(super) fn sentence(canvas: &mut Canvas, y: f32, scene: &Scene<'_>, lines: usize) -> f32 {
    let area = Area::new(MARGIN, y, canvas.width - 2.0 * MARGIN, lines as f32 * LINE_HEIGHT + 20.0);
    let inside = match scene.tone {
        Tone::Plain => PANEL,
        Tone::Good => PALE_GREEN,
        Tone::Bad => PALE_RED,
    };
    canvas.fill(area, 10.0, inside);
    canvas.paragraph(Area { x: area.x + 14.0, ..area.inset(10.0) }, &sentence_of(scene, canvas.width));
    area.bottom()
}

/// A bar and the step's number, centred on the height `y`.
pub(super) fn progress(canvas: &mut Canvas, y: f32, lesson: &Lesson, scene: &Scene<'_>) {
    let (pen, width) = (Pen::new(12.0, MUTED), canvas.width - 2.0 * MARGIN);
    let heading = pen.fitted(&scene.heading(lesson), width - 60.0);
    // The bar keeps its length while the numbers beside it grow.
    let room = (pen.width(&heading) + 12.0).max(190.0);
    canvas.text((MARGIN + width - pen.width(&heading), y), pen, &heading);
    let bar = Area::new(MARGIN, y - 2.0, width - room, 4.0);
    canvas.fill(bar, 2.0, RULE);
    let accent = match scene.tone {
        Tone::Plain => BLUE,
        Tone::Good => GREEN,
        Tone::Bad => RED,
    };
    let done = (scene.step as f64 / lesson.run.steps().max(1) as f64) as f32;
    canvas.fill(Area { width: bar.width * done, ..bar }, 2.0, accent);
}

fn search(canvas: &mut Canvas, area: Area, lesson: &Lesson, state: &Grid) {
    let has_marks = state.has_marks || state.ways.is_some();
    let share = match state.size() {
        _ if !has_marks => 1.0,
        ..=4 => 0.58,
        _ => 0.5,
    };
    let board = Area::new(area.x + 6.0, area.y + 28.0, area.width * share - 6.0, area.height - 30.0);
    let marks = Area { x: board.right(), width: area.width - board.width - 6.0, ..board };
    let title = |canvas: &mut Canvas, over: Area, id| {
        canvas.centred((over.centre().0, area.y + 18.0), Pen::new(13.0, MUTED), &lesson.word(id))
    };
    title(canvas, board, "label-board");
    grid::board(canvas, &Table::new(board, state.window(WINDOW), 64.0), state, false);
    if has_marks {
        title(canvas, marks, if state.ways.is_some() { "label-ways" } else { state.marks_label() });
        grid::marks(canvas, &Table::new(marks, state.window(WINDOW), 44.0), state);
    }
}

fn chip(canvas: &mut Canvas, area: Area, text: &str, is_first: bool) {
    let (inside, border) = if is_first { (PALE_BLUE, BLUE) } else { (PAPER, RULE) };
    canvas.framed(area, 6.0, inside, (border, 1.0));
    let pen = Pen::new(14.0, INK).mono();
    canvas.text((area.x + 8.0, area.centre().1), pen, &pen.fitted(text, area.width - 15.0));
}

/// A stack grows to the right, and a queue is served from the left.
fn strip(canvas: &mut Canvas, area: Area, lesson: &Lesson, pending: &Pending) {
    let (note, y) = (Pen::new(13.0, MUTED), area.centre().1);
    let mut x = canvas.text((area.x, y), note, &lesson.word(pending.title)).max(area.x + STRIP_LABEL) + 8.0;
    let width = |item: &String| Pen::new(14.0, INK).mono().width(item).min(400.0) + 16.0;
    let mut room = area.right() - x - 90.0;
    let fits = |item: &&String| {
        room -= width(item) + 5.0;
        room > 0.0
    };
    let mut shown: Vec<_> = pending.items.iter().take_while(fits).enumerate().collect();
    let (more, is_stack) = (pending.rest(shown.len(), lesson.lang), pending.container == Container::Stack);
    if is_stack {
        shown.reverse();
        x = if more.is_empty() { x } else { canvas.text((x, y), note, &more) + 8.0 };
    }
    for (index, item) in shown {
        let is_next = index == 0 && pending.container != Container::List;
        chip(canvas, Area::new(x, y - 13.0, width(item), 26.0), item, is_next);
        x += width(item) + 5.0;
    }
    if !is_stack {
        canvas.text((x, y), note, &more);
    }
}

/// The end of what a learner's program has printed.
pub(super) fn output(canvas: &mut Canvas, area: Area, lesson: &Lesson, printed: &str) {
    let (note, pen, y) = (Pen::new(13.0, MUTED), Pen::new(14.0, INK).mono(), area.centre().1);
    let x = canvas.text((area.x, y), note, &lesson.word("label-output")).max(area.x + STRIP_LABEL) + 8.0;
    let (cut, tail) = printed.split_at(printed.ceil_char_boundary(printed.len().saturating_sub(64)));
    let lines: Vec<_> = tail.lines().map(visible).collect();
    let text = format!("{}{}", if cut.is_empty() { "" } else { "…" }, lines.join(" | "));
    match printed {
        "" => canvas.text((x, y), note, &lesson.word("label-empty")),
        _ => canvas.text((x, y), pen, &pen.fitted(&text, area.right() - x)),
    };
}

/// With nothing else to draw, the calls take the stage.
fn call_stack(canvas: &mut Canvas, area: Area, lesson: &Lesson, calls: Option<Pending>) {
    let (note, rows) = (Pen::new(13.0, MUTED), ((area.height - 24.0) / 29.0) as usize);
    let x = canvas.text((area.x, area.y + 6.0), note, &lesson.word("label-calls"));
    let Some(calls) = calls else { return };
    if calls.total > rows {
        canvas.text((x + 8.0, area.y + 6.0), note, &calls.rest(rows, lesson.lang));
    }
    for (level, (index, call)) in calls.items.iter().take(rows).enumerate().rev().enumerate() {
        let top = area.bottom() - 26.0 - 29.0 * level as f32;
        chip(canvas, Area::new(area.x, top, area.width, 26.0), call, index == 0);
    }
}
