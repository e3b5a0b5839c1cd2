//! What a search is seen to do: its visits, jumps, marks and refusals, each at its time.

use std::collections::{HashMap, HashSet};

use puri_base::event::Rejection;
use puri_trace::Action;
use puri_trace::findings::{Cell, Sight};
use puri_trace::log::{Step, Time};

use super::Search;
use super::frontier::Driver;
use super::rules::START;

/// For each cell, the touches that set its mark or took it back, by turns.
#[derive(Default)]
struct Marking(HashMap<Cell, Vec<usize>>);

impl Marking {
    fn first(&self, cell: Cell) -> Option<usize> {
        self.0.get(&cell)?.first().copied()
    }

    fn is_set_before(&self, cell: Cell, touch: usize) -> bool {
        self.0.get(&cell).is_some_and(|changes| changes.partition_point(|change| *change < touch) % 2 == 1)
    }
}

impl Search<'_> {
    pub(super) fn sightings(&self, diverges_at: Option<Time>) -> Vec<(Time, Sight)> {
        let Self { rules, touches, walk, .. } = self;
        let marking = self.marking();
        let mut found = Vec::from_iter(self.start_put().map(|at| (at, Sight::Push(START))));
        found.extend(
            marking.0.keys().filter_map(|&cell| Some((self.at(marking.first(cell)?), Sight::Mark(cell)))),
        );
        let blamed =
            diverges_at.and_then(|at| touches.partition_point(|touch| touch.at <= at).checked_sub(1));
        let goes_right_first = self.goes_right_first();

        for (place, stand) in walk.stands.iter().enumerate() {
            let (cell, is_idle) = (stand.cell, stand.jumps.is_empty() && walk.driver.is_some());
            let is_blamed = blamed.is_some_and(|touch| walk.owners[touch] == Some(place));
            if is_idle && !rules.contains(cell) {
                if !is_blamed {
                    found.push((self.at(stand.arrival), Sight::Reject(cell, Rejection::Outside)));
                }
            } else if is_idle && stand.is_repeat && marking.is_set_before(cell, stand.arrival) {
                found.push((self.at(stand.arrival), Sight::Reject(cell, Rejection::Visited)));
            } else {
                // The read is the better line to show, unless something else has happened by then.
                let is_prompt = |read: &&usize| {
                    stand.jumps.first().is_none_or(|jump| **read < jump.0)
                        && marking.first(cell).is_none_or(|mark| !(stand.arrival..**read).contains(&mark))
                };
                let index = *stand.reads.first().filter(is_prompt).unwrap_or(&stand.arrival);
                found.push((self.at(index), Sight::Visit(cell)));
                if walk.driver.is_some() && !is_blamed {
                    found.extend(self.refused_as_outside(place, goes_right_first));
                }
            }
            if walk.driver != Some(Driver::Recursion) {
                found
                    .extend(stand.jumps.iter().map(|&(index, target)| (self.at(index), Sight::Push(target))));
            }
        }

        let mut refused = HashSet::new();
        for &(index, cell) in self.marks.iter().flat_map(|marks| &marks.tests) {
            let Some(stand) = walk.owner(index).filter(|_| walk.driver.is_some()) else { continue };
            let knows_target =
                stand.reads.first().is_some_and(|read| *read < index) && rules.allows(stand.cell, cell);
            if knows_target
                && marking.is_set_before(cell, index)
                && !stand.jumps_to(cell)
                && refused.insert((stand.arrival, cell))
            {
                found.push((self.at(index), Sight::Reject(cell, Rejection::Visited)));
            }
        }
        found.sort_by_key(|(at, _)| *at);
        found
    }

    fn marking(&self) -> Marking {
        let mut marking = Marking::default();
        let stores = self.marks.iter().flat_map(|marks| &marks.stores);
        for &(index, cell) in stores.filter(|(_, cell)| self.rules.contains(*cell)) {
            let (touch, changes) = (&self.touches[index], marking.0.entry(cell).or_default());
            let set_by = changes.last().filter(|_| changes.len() % 2 == 1).map(|mark| &self.touches[*mark]);
            // Otherwise a 0 may be a distance or a count.
            let is_flag = touch.is_boolean
                || set_by.map_or(self.walk.driver.is_none(), |mark| {
                    *mark.value == [1] && touch.action == Action::Write
                });
            let clears = *touch.value == [0] && is_flag;
            if clears == set_by.is_some() {
                changes.push(index);
            }
        }
        marking
    }

    /// When the start went into the stack or queue.
    fn start_put(&self) -> Option<Time> {
        let frontier = self.frontier.as_ref().filter(|frontier| frontier.driver != Driver::Recursion)?;
        let taken = self.walk.stands.first()?.arrival;
        if let Some(&(put, _)) = frontier.puts.iter().rfind(|&&(put, cell)| put < taken && cell == START) {
            return Some(self.at(put));
        }
        // In `deque([(0, 0)])` it is there from the first, which only the recorded data shows.
        let name = self.name_of(frontier.holders[0]);
        let is_named =
            |variable: usize| self.log.sites.variables.get(variable).is_some_and(|it| it.name == name);
        let earlier = self.log.replay_with_state().take_while(|moment| moment.at < self.at(taken));
        let made = earlier.filter(
            |moment| matches!(moment.step, Step::State { kind: 'S', number, .. } if is_named(number)),
        );
        made.last().map(|moment| moment.at)
    }

    /// The jumps off the board that a stand did not make, down before right.
    fn dropped_jumps(&self, place: usize) -> Vec<Cell> {
        let stand = &self.walk.stands[place];
        let targets = self.rules.targets(stand.cell);
        let mut dropped: Vec<_> =
            targets.filter(|to| !self.rules.contains(*to) && !stand.jumps_to(*to)).collect();
        dropped.sort_by_key(|to| to.0 == stand.cell.0);
        dropped
    }

    /// Each goes on the test that refused it, or else on the last read of the number.
    fn refused_as_outside(&self, place: usize, goes_right_first: bool) -> Vec<(Time, Sight)> {
        let mut dropped = self.dropped_jumps(place);
        let Some(&read) = self.walk.stands[place].reads.last().filter(|_| !dropped.is_empty()) else {
            return Vec::new();
        };
        if goes_right_first {
            dropped.reverse();
        }
        let failed = self.failed_bounds_tests(place);
        let tests = &failed[failed.len().saturating_sub(dropped.len())..];
        let time = |index: usize| tests.get(index).or(tests.last()).copied().unwrap_or(self.at(read));
        let refusals = dropped.into_iter().map(|to| Sight::Reject(to, Rejection::Outside));
        refusals.enumerate().map(|(index, refusal)| (time(index), refusal)).collect()
    }

    /// The order in which the program tries its two jumps, by the first stand that shows it.
    fn goes_right_first(&self) -> bool {
        let order = self.walk.stands.iter().enumerate().find_map(|(place, stand)| {
            let &(touch, to) = stand.jumps.first().filter(|(_, to)| *to != stand.cell)?;
            let is_first = match stand.jumps.len() {
                1 if self.dropped_jumps(place).is_empty() => return None,
                1 => *self.failed_bounds_tests(place).last()? > self.at(touch),
                _ => true,
            };
            Some(is_first == (to.0 == stand.cell.0))
        });
        order.unwrap_or(false)
    }
}
