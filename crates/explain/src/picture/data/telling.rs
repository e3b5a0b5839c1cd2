//! Which steps of a run with data a picture shows, where none was asked for.

use std::ops::RangeInclusive;

use crate::Lesson;
use crate::scene::Scene;
use crate::scene::data::{MarkKind, Panel, Shape};

/// How many steps are looked at for a still picture, and how many an animation of lines holds.
const STEPS_COMPARED: u128 = 400;
const STEPS_ANIMATED: u128 = 200;

/// The step at which the run goes wrong, or else the one in the thick of the work that shows the most.
pub(in crate::picture) fn telling_step(lesson: &Lesson) -> u128 {
    if let Some(focus) = lesson.focus {
        return focus;
    }
    let (opening, last) = (lesson.opening(), lesson.data.as_ref().map_or(0, |data| data.last_step));
    let at = |percent: u128| opening + (last.saturating_sub(opening) * percent).div_ceil(100);
    let (thick, reach) = (at(65), STEPS_COMPARED / 2);
    let steps = at(25).max(thick.saturating_sub(reach))..=at(95).min(thick + reach);
    let mut replay = lesson.replay();
    steps
        .max_by_key(|&step| (interest(&replay.seek(step)), std::cmp::Reverse(step.abs_diff(thick))))
        .unwrap_or(last)
}

fn interest(scene: &Scene<'_>) -> usize {
    let Some(view) = scene.stage.view() else { return 0 };
    let is_set = view.variables.iter().any(|scalar| scalar.is_written);
    view.panels.iter().map(panel_interest).sum::<usize>() + scene.depth.min(4) + usize::from(is_set)
}

fn panel_interest(panel: &Panel) -> usize {
    let count = |kind, most: usize| {
        panel.marks.iter().filter(|mark| mark.kind == kind && mark.column.is_some()).take(most).count()
    };
    let waiting = match panel.shape {
        Shape::Queue | Shape::Stack | Shape::Heap => panel.size.1.min(3),
        _ => 0,
    };
    // One cell that is worked out says more than many that are filled.
    let is_worked_out = count(MarkKind::Written, 2) == 1;
    let works_out = if is_worked_out { 3 + 2 * count(MarkKind::Read, 3) } else { 0 };
    let has_place = panel.marks.iter().any(|mark| mark.kind == MarkKind::Current);
    let has_items = panel.rows.iter().any(|row| !row.cells.is_empty());
    works_out
        + waiting
        + 2 * count(MarkKind::Read, 2)
        + count(MarkKind::Pointer, 3)
        + usize::from(has_place)
        + 2 * usize::from(has_items)
}

/// From the end of the input on, or if the run goes wrong too late for that, the steps that lead there.
pub(in crate::picture) fn animated_steps(lesson: &Lesson) -> RangeInclusive<u128> {
    let first =
        lesson.opening().max(lesson.focus.map_or(0, |focus| focus.saturating_sub(STEPS_ANIMATED - 1)));
    first..=lesson.run.steps().min(first + STEPS_ANIMATED - 1)
}
