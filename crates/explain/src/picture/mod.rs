//! The svg, png and gif formats: a lesson's overview, any one step, or every step in turn.

mod canvas;
mod code;
mod data;
mod encode;
mod font;
mod grid;
mod overview;
mod pegs;
mod raster;
mod step;
mod svg;

use puri_base::Result;
use puri_base::event::EventKind;

use self::canvas::{Canvas, INK, MUTED, Pen};
use self::data::Layout;
use self::raster::Painter;
use crate::scene::{Foul, Scene, Stage, Tone};
use crate::{Format, Lesson};

/// The most steps in an animation: 8 disks take 766.
const MAX_GIF_STEPS: u128 = 1000;
/// Up to this many moves, the disks are shown in the air.
const FLOWN_MOVES: u128 = 31;
const FLIGHT_FRAMES: u16 = 7;

const WIDTH: f32 = 900.0;
const MARGIN: f32 = 20.0;

/// The overview, or one step.
pub fn svg(lesson: &Lesson, step: Option<u128>) -> String {
    svg::encode(&still(lesson, step))
}

/// The overview, or one step, at twice the size for sharp screens.
pub fn png(lesson: &Lesson, step: Option<u128>) -> Result<Vec<u8>> {
    Ok(encode::png(&Painter::new(2.0, 32).paint(&still(lesson, step)))?)
}

/// Every step in turn, or only one. Of a run of lines, a stretch of them.
pub fn gif(lesson: &Lesson, step: Option<u128>) -> Result<Vec<u8>> {
    let has_lines = matches!(lesson.start, Stage::Data(_));
    let steps = match step {
        Some(step) => step..=step,
        None if has_lines => data::animated_steps(lesson),
        None => 0..=lesson.run.steps(),
    };
    Format::Gif.refuse_past(MAX_GIF_STEPS, steps.end() - steps.start())?;
    let (mut replay, last) = (lesson.replay(), *steps.end());
    let layout = lesson.start.view().map(|_| Layout::new(lesson, steps.clone()));
    let lines = match layout {
        Some(_) => 0,
        None => {
            steps.clone().map(|number| step::sentence_lines(&replay.seek(number), WIDTH)).max().unwrap_or(1)
        }
    };
    // A line's sentence takes longer to read than a move takes to see.
    let usual = (4000 / (last - steps.start()).max(1)).clamp(if has_lines { 60 } else { 15 }, 170) as u16;
    let mut painter = Painter::new(1.0, 6);
    let frames = steps.flat_map(|number| {
        let scene = replay.seek(number);
        let flies = step.is_none() && lesson.run.moves() <= FLOWN_MOVES && has_flown(&scene);
        let mut paint = |flight| match &layout {
            Some(layout) => painter.paint(&data::draw(lesson, &scene, layout)),
            None => painter.paint(&step::draw(lesson, &scene, flight, lines)),
        };
        let in_air = 1..=if flies { FLIGHT_FRAMES } else { 0 };
        let share = |frame| f32::from(frame) / f32::from(FLIGHT_FRAMES + 1);
        let mut frames: Vec<_> = in_air.map(|frame| (paint(Some(share(frame))), 6)).collect();
        frames.push((paint(None), pause(&scene, usual, last)));
        frames
    });
    Ok(encode::gif(frames)?)
}

fn has_flown(scene: &Scene<'_>) -> bool {
    let is_move = scene.event.as_ref().is_some_and(|event| matches!(event.kind, EventKind::Move { .. }));
    let Stage::Pegs(pegs) = scene.stage else { return false };
    is_move && pegs.moved.is_some_and(|moved| matches!(moved.foul, None | Some(Foul::OnSmaller(_))))
}

/// Hundredths of a second. A short run leaves time to read, and a long one keeps moving.
fn pause(scene: &Scene<'_>, usual: u16, last: u128) -> u16 {
    match scene.event.as_ref().map(|event| &event.kind) {
        _ if scene.step == last || scene.tone == Tone::Bad => 300,
        None => 100,
        Some(EventKind::Return { .. }) => usual / 2,
        Some(_) => usual,
    }
}

fn still(lesson: &Lesson, step: Option<u128>) -> Canvas {
    if lesson.start.view().is_some() {
        let (number, mut replay) = (step.unwrap_or_else(|| data::telling_step(lesson)), lesson.replay());
        let scene = replay.seek(number);
        // A learner's recursion on plain numbers is summed up better by its tree.
        let is_bare = matches!(scene.stage, Stage::Data(view) if view.panels.is_empty());
        if is_bare && lesson.run.has_recursion() && step.or(lesson.focus).is_none() && !lesson.is_guide() {
            return overview::call_tree(lesson);
        }
        return data::draw(lesson, &scene, &Layout::new(lesson, number..=number));
    }
    let has_stage = lesson.start != Stage::Empty;
    let summary = match lesson.method {
        // A program is summed up by where it went wrong, or else by how it ended.
        None => lesson.focus.or(has_stage.then(|| lesson.run.steps())),
        // One move has no three parts.
        Some(_) => lesson.focus.or(lesson.run.step_of_move(1).filter(|_| lesson.run.moves() == 1)),
    };
    match (step.or(summary), has_stage) {
        (Some(number), _) => {
            let mut replay = lesson.replay();
            let scene = replay.seek(number);
            step::draw(lesson, &scene, None, step::sentence_lines(&scene, WIDTH))
        }
        (None, true) => overview::figures(lesson),
        (None, false) => overview::call_tree(lesson),
    }
}

/// Writes the title and the subtitle, and returns where the rest begins.
fn header(canvas: &mut Canvas, lesson: &Lesson) -> f32 {
    let (title, subtitle) = (Pen::new(18.0, INK).bold(), Pen::new(14.0, MUTED));
    let x = canvas.text((MARGIN, 30.0), title, &title.fitted(&lesson.title.to_string(), 480.0)) + 20.0;
    // Of a lesson that goes from hints to the solution, a picture holds only the run.
    let is_run_alone = lesson.is_guide() && lesson.data.is_some();
    let text = if is_run_alone { lesson.word("traced-lines") } else { lesson.subtitle.to_string() };
    let text = subtitle.fitted(&text, canvas.width - MARGIN - x);
    canvas.text((canvas.width - MARGIN - subtitle.width(&text), 31.0), subtitle, &text);
    54.0
}
