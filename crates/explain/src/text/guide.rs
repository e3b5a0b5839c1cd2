//! A written lesson's hints and samples as text.

use puri_base::msg;

use super::line::{BOLD, DIM, Line, PLAIN, flow};
use crate::lesson::Sample;
use crate::{Lesson, Prose};

/// A group of lines for each hint.
pub(super) fn hints(lesson: &Lesson, hints: &[Prose], columns: usize) -> Vec<Vec<Line>> {
    let hint = |(number, hint): (usize, &Prose)| {
        let label = Line::of_prose(&lesson.say(msg!("guide-hint", number = number)), BOLD);
        Line::of_prose(hint, PLAIN).hanging(label.and(PLAIN, "  "), columns)
    };
    (1..).zip(hints).map(hint).collect()
}

pub(super) fn samples(samples: &[Sample], columns: usize) -> Vec<Line> {
    let panel = |Sample { label, lines }: &Sample| {
        let mut panel = vec![Line::of_prose(label, DIM)];
        panel.extend(lines.iter().flat_map(|line| Line::new(PLAIN, line).folded(columns)));
        panel
    };
    flow(samples.iter().map(panel).collect(), 5, columns)
}
