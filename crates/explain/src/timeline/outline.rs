//! The call tree, folded to fit a number of rows.
//!
//! A tree that fits is shown whole. Otherwise a call that has the shape of one already shown is
//! folded, long lists of siblings lose their middle, and the tree is cut at the depth that fits.

use std::collections::HashSet;

use puri_base::event::EventKind;

use super::{Frame, Part, Step, Timeline};

/// Deeper rows would leave no room for their text.
const MAX_DEPTH: usize = 10;
/// A run this long shows its pattern in a few levels, and more would only add long numbers.
const HUGE_STEPS: u128 = 1 << 21;
const HUGE_DEPTH: usize = 3;

#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    pub depth: usize,
    pub kind: RowKind,
}

#[derive(Clone, Debug, PartialEq)]
pub enum RowKind {
    /// A call, with the rows inside it below.
    Call(Frame),
    /// A call whose inside is not shown, with the numbers of its moves.
    Folded { frame: Frame, moves: std::ops::RangeInclusive<u128>, steps: u128 },
    /// Any step but a call, a return or a plain line.
    Step(Step),
    /// Steps that are not shown.
    Gap { first: u128, last: u128 },
}

struct Fold<'a> {
    run: &'a Timeline,
    budget: usize,
    depth: usize,
    siblings: usize,
    /// The functions and lengths of the calls shown so far, if repeats are folded.
    shapes: Option<HashSet<(String, u128)>>,
    rows: Vec<Row>,
}

impl Timeline {
    /// At most `budget` rows, or a handful if the budget is smaller than that.
    pub fn outline(&self, budget: usize) -> Vec<Row> {
        let attempt = |depth, siblings, folds_repeats: bool, budget| {
            let shapes = folds_repeats.then(HashSet::new);
            let mut fold = Fold { run: self, budget, depth, siblings, shapes, rows: Vec::new() };
            fold.list(1, self.steps, 0).then_some(fold.rows)
        };
        let deepest = if self.steps > HUGE_STEPS { HUGE_DEPTH } else { MAX_DEPTH };
        let siblings = (budget / 3).max(4);
        attempt(MAX_DEPTH, budget, false, budget)
            .or_else(|| (1..=deepest).rev().find_map(|depth| attempt(depth, siblings, true, budget)))
            .or_else(|| attempt(0, budget.max(5) - 1, true, usize::MAX))
            .unwrap_or_default()
    }
}

impl Fold<'_> {
    /// Adds the rows of steps `first..=last`, and says whether they fit.
    fn list(&mut self, first: u128, last: u128, depth: usize) -> bool {
        let mut starts = Vec::new();
        // A tower without calls is one list of up to 2^64 moves, which cannot be walked.
        if depth == 0 && self.run.is_flat() && last - first >= self.siblings as u128 {
            let half = self.siblings as u128 / 2;
            let head_fits = (first..first + half).all(|step| self.item(step, depth));
            self.rows.push(Row { depth, kind: RowKind::Gap { first: first + half, last: last - half } });
            return head_fits && (last - half + 1..=last).all(|step| self.item(step, depth));
        }
        let mut number = first;
        while number <= last {
            if self.run.has_row(number) {
                starts.push(number);
            }
            number = self.run.end_of(number) + 1;
        }
        let hidden = match starts.len().checked_sub(self.siblings) {
            Some(excess @ 1..) => self.siblings / 2..self.siblings / 2 + excess,
            _ => 0..0,
        };
        for (index, &start) in starts.iter().enumerate() {
            if !hidden.contains(&index) {
                if !self.item(start, depth) {
                    return false;
                }
            } else if index == hidden.start {
                let last = starts.get(hidden.end).map_or(last, |next| next - 1);
                self.rows.push(Row { depth, kind: RowKind::Gap { first: start, last } });
            }
        }
        self.rows.len() <= self.budget
    }

    fn item(&mut self, number: u128, depth: usize) -> bool {
        let Some(step) = self.run.step(number) else { return true };
        match (&step.event.kind, self.run.call_at(number)) {
            (EventKind::End { .. }, _) => {}
            (EventKind::Call { .. }, Some(frame)) => {
                let last = self.run.end_of(number);
                let steps = last - number + 1;
                let is_new =
                    self.shapes.as_mut().is_none_or(|seen| seen.insert((frame.function.clone(), steps)));
                let is_leaf = !(number + 1..=last).any(|inner| self.run.has_row(inner));
                if is_leaf || depth < self.depth && (is_new || steps == 3) {
                    self.rows.push(Row { depth, kind: RowKind::Call(frame) });
                    return self.list(number + 1, last, depth + 1);
                }
                // Where a recording stops inside a call, later moves need not be that call's.
                let end = self.run.step(last).filter(|_| frame.last.is_some());
                let moves = step.moves + 1..=end.map_or(0, |end| end.moves);
                self.rows.push(Row { depth, kind: RowKind::Folded { frame, moves, steps } });
            }
            _ => self.rows.push(Row { depth, kind: RowKind::Step(step) }),
        }
        self.rows.len() <= self.budget
    }
}

impl Timeline {
    /// The last step of the call that a step enters, or else the step itself.
    fn end_of(&self, step: u128) -> u128 {
        let Some((index, _)) = self.locate(step) else { return step };
        match &self.parts[index] {
            Part::Tower(_) => match self.call_at(step) {
                Some(Frame { first, last: Some(last), .. }) if first == step => last,
                _ => step,
            },
            Part::Event(event) if matches!(event.kind, EventKind::Call { .. }) => {
                self.positions[index].end.map_or(self.steps, |end| self.positions[end as usize].first)
            }
            Part::Event(_) => step,
        }
    }

    fn is_flat(&self) -> bool {
        matches!(self.parts.first(), Some(Part::Tower(tower)) if !tower.has_calls())
    }

    /// Returns and plain lines have none.
    fn has_row(&self, step: u128) -> bool {
        !self.locate(step).is_some_and(|(index, offset)| match &self.parts[index] {
            Part::Event(event) => matches!(event.kind, EventKind::Return { .. } | EventKind::Line),
            Part::Tower(tower) => matches!(tower.snapshot(offset).event.kind, EventKind::Return { .. }),
        })
    }
}
