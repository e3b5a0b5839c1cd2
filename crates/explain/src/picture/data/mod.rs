//! The picture of a step with a program's data: its sentence, then the data beside the code.

mod cells;
mod graph;
mod items;
mod layout;
mod marks;
mod telling;

pub(super) use layout::Layout;
pub(super) use telling::{animated_steps, telling_step};

use super::canvas::*;
use super::{MARGIN, code, header, step};
use crate::Lesson;
use crate::scene::Scene;

/// Wider than a puzzle's picture, since a program's lines are longer than pseudo code.
const WIDTH: f32 = 1000.0;
const INNER: f32 = WIDTH - 2.0 * MARGIN;
const GAP: f32 = 12.0;
const PADDING: f32 = 16.0;

/// Every step that `layout` was made for is as tall as the next.
pub(super) fn draw(lesson: &Lesson, scene: &Scene<'_>, layout: &Layout) -> Canvas {
    let mut canvas = Canvas::new(WIDTH, format!("{}. {}", scene.heading(lesson), scene.sentence));
    let mut y = header(&mut canvas, lesson);
    y = step::sentence(&mut canvas, y, scene, layout.sentence_lines) + GAP;

    let stage = Area::new(MARGIN, y, layout.width + 2.0 * PADDING, layout.height + 2.0 * PADDING);
    canvas.fill(stage, 10.0, PANEL);
    layout.draw(&mut canvas, (stage.x + PADDING, stage.y + PADDING), lesson, scene);
    if !lesson.listing.lines.is_empty() {
        let beside = Area::new(stage.right() + GAP, y, INNER - stage.width - GAP, stage.height);
        code::folded(&mut canvas, beside, lesson, scene);
    }
    y = stage.bottom() + GAP / 2.0;
    if !layout.keys.is_empty() {
        marks::legend(&mut canvas, (MARGIN + 4.0, y + step::STRIP / 2.0), &layout.keys, lesson);
        y += step::STRIP;
    }
    if layout.has_output {
        step::output(&mut canvas, Area::new(MARGIN + 4.0, y, INNER - 4.0, step::STRIP), lesson, scene.output);
        y += step::STRIP;
    }
    step::progress(&mut canvas, y + 10.0, lesson, scene);
    canvas.height = y + 10.0 + MARGIN;
    canvas
}
