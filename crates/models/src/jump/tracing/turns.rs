//! The statements that ran while the search stood on each cell.
//!
//! A test of bounds or for the goal may touch no container, so it is found among these.

use std::ops::Range;

use puri_trace::log::{Step, Time};

use super::Search;
use super::frontier::Driver;

/// One run of a statement, or of a line where statements are not told apart.
pub(super) struct Ran {
    pub at: Time,
    pub line: u32,
    pub statement: Option<usize>,
}

impl Search<'_> {
    /// Empty for a sweep, whose turns are not told apart.
    pub(super) fn statements_by_stand(&self) -> Vec<Vec<Ran>> {
        let stands = &self.walk.stands;
        let mut turns: Vec<Vec<Ran>> = stands.iter().map(|_| Vec::new()).collect();
        let Some(driver) = self.walk.driver.filter(|_| !stands.is_empty()) else { return turns };
        let recurses = driver == Driver::Recursion;
        let end = if recurses { Time::MAX } else { self.end_of(stands.len() - 1) };
        let mut arrivals = stands.iter().map(|stand| &self.touches[stand.arrival]).enumerate().peekable();
        let mut open: Vec<(usize, usize)> = Vec::new();
        for moment in self.log.replay().take_while(|moment| moment.at <= end) {
            if let Some((place, arrival)) = arrivals.next_if(|(_, arrival)| arrival.at <= moment.at) {
                open.push((place, arrival.depth));
            }
            match (moment.step, moment.line, open.last()) {
                (Step::Line, Some(line), Some(&(place, _))) => {
                    turns[place].push(Ran { at: moment.at, line, statement: moment.statement });
                }
                (Step::Return { .. }, _, Some(&(_, depth))) if recurses && depth == moment.depth => {
                    _ = open.pop()
                }
                _ => {}
            }
        }
        turns
    }

    /// Whether the mark of a cell on the board is looked at in this time, the board's own numbers aside.
    pub(super) fn tests_a_mark(&self, during: Range<Time>) -> bool {
        let Some(marks) = self.marks.as_ref().filter(|marks| marks.holder != self.grid.holder) else {
            return false;
        };
        let later = &marks.tests[marks.tests.partition_point(|(touch, _)| self.at(*touch) < during.start)..];
        let mut within = later.iter().take_while(|(touch, _)| self.at(*touch) < during.end);
        within.any(|(_, cell)| self.rules.contains(*cell))
    }

    /// The tests of bounds after which a stand, having read its number, neither jumped nor looked at a mark.
    pub(super) fn failed_bounds_tests(&self, place: usize) -> Vec<Time> {
        let (stand, turn) = (&self.walk.stands[place], &self.turns[place]);
        let Some(read) = stand.reads.first().map(|read| self.at(*read)) else { return Vec::new() };
        let from_the_read = &turn[turn.partition_point(|ran| ran.at < read).saturating_sub(1)..];
        let tests = from_the_read.iter().filter(|ran| self.log.sites.orderings.contains(&ran.line));
        let starts: Vec<Time> = tests.map(|ran| ran.at.max(read)).collect();
        let mut failed = Vec::new();
        for (index, &start) in starts.iter().enumerate() {
            let end = starts.get(index + 1).copied().unwrap_or_else(|| self.left_at(place, start));
            let jumps = stand.jumps.iter().any(|(touch, _)| (start..=end).contains(&self.at(*touch)));
            if !jumps && !self.tests_a_mark(start..end) {
                failed.push(start);
            }
        }
        failed
    }

    /// The first touch after `start` that is not this stand's.
    fn left_at(&self, place: usize, start: Time) -> Time {
        let later = self.touches.partition_point(|touch| touch.at <= start)..self.touches.len();
        let mut others = later.filter(|touch| self.walk.owners[*touch] != Some(place));
        others.next().map_or(Time::MAX, |touch| self.at(touch))
    }
}
