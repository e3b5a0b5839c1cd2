//! The first wrong step of a search.
//!
//! Right programs do odd things: they read past the edge of a padded array, jump on from the goal,
//! and stop early. So a step is blamed only if it can explain the way in which the run failed.

use std::collections::{HashMap, HashSet};

use puri_base::msg;
use puri_trace::Action;
use puri_trace::findings::{Cell, Divergence, Reason};
use puri_trace::log::{Step, Time};

use super::Search;
use super::frontier::Driver;
use super::rules::START;
use super::touches::MAX_TOUCHES;
use super::walk::Stand;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Failure {
    /// The answer means the right thing, however it is written.
    None,
    /// A win on a losing board, or too many routes.
    TooMuch,
    /// A loss on a winning board, or too few routes.
    TooLittle,
    Crash,
    Limit,
}

pub(super) fn find(search: &Search, failure: Failure) -> Option<Divergence> {
    if matches!(failure, Failure::TooMuch | Failure::TooLittle)
        && let Some(read) = search.mirrored_read()
    {
        return Some(read);
    }
    let found = match failure {
        Failure::None => vec![search.stray_landing()],
        Failure::TooMuch => vec![
            search.misread(),
            search.forbidden_jump(),
            search.goal_counted_twice(),
            search.outside_stand(),
            search.overshoot().or_else(|| search.false_win()),
        ],
        Failure::TooLittle => {
            vec![
                search.misread(),
                search.forbidden_jump(),
                search.shared_rows(),
                search.never_tried(),
                search.lost_win(),
            ]
        }
        Failure::Crash => vec![search.endless_loop(), search.forbidden_jump(), search.fatal_index()],
        Failure::Limit => vec![search.endless_loop()],
    };
    found.into_iter().flatten().min_by_key(|divergence| divergence.at)
}

pub(super) fn place((row, col): Cell) -> String {
    format!("({row}, {col})")
}

impl Search<'_> {
    pub(super) fn at(&self, touch: usize) -> Time {
        self.touches[touch].at
    }

    fn misread(&self) -> Option<Divergence> {
        let (touch, cell) = self.grid.misread?;
        let (held, number) = (self.touches[touch].value[0], self.rules.number(cell)?);
        let message = msg!("cell-misread", cell = place(cell), held = held, number = number);
        Some(Reason::new("misread-cell").at(self.at(touch), message))
    }

    /// Every jump, with its touch. In a sweep, to jump is to add to another cell of the table.
    fn jumps(&self) -> Vec<(usize, &Stand, Cell)> {
        let stands = self.walk.stands.iter();
        let mut jumps: Vec<_> =
            stands.flat_map(|stand| stand.jumps.iter().map(move |&(index, to)| (index, stand, to))).collect();
        if let (None, Some(marks)) = (self.walk.driver, &self.marks) {
            let stores = marks.stores.iter().filter(|(index, _)| *self.touches[*index].value != [0]);
            let owned = stores.filter_map(|&(index, to)| Some((index, self.walk.owner(index)?, to)));
            jumps.extend(owned.filter(|(_, stand, to)| stand.cell != *to));
        }
        jumps.sort_by_key(|jump| jump.0);
        jumps
    }

    fn forbidden_jumps(&self) -> impl Iterator<Item = (Cell, Divergence)> {
        let rules = self.rules;
        self.jumps().into_iter().filter_map(move |(index, stand, to)| {
            let from = stand.cell;
            // On a second stand the number may have been overwritten.
            let is_judged = !stand.is_repeat && from != rules.goal() && rules.contains(to) && from != to;
            let number = rules.number(from).filter(|_| is_judged && !rules.allows(from, to))?;
            let message = match (to.0 - from.0, to.1 - from.1) {
                (0, distance @ 1..) | (distance @ 1.., 0) => msg!("jump-wrong-distance", distance = distance),
                _ => msg!("jump-wrong-direction"),
            };
            let message = message.with("from", place(from)).with("to", place(to)).with("number", number);
            Some((to, Reason::new("forbidden-jump").at(self.at(index), message)))
        })
    }

    fn forbidden_jump(&self) -> Option<Divergence> {
        self.forbidden_jumps().next().map(|(_, divergence)| divergence)
    }

    /// A forbidden jump that the search really followed, though the answer came out right.
    fn stray_landing(&self) -> Option<Divergence> {
        self.walk.driver?;
        let read: HashSet<_> =
            self.walk.stands.iter().filter(|stand| !stand.reads.is_empty()).map(|stand| stand.cell).collect();
        self.forbidden_jump().filter(|_| self.forbidden_jumps().any(|(to, _)| read.contains(&to)))
    }

    /// A cell off the board from which the search went on, or on which it ended after a look.
    fn outside_stand(&self) -> Option<Divergence> {
        let mut outside = self.walk.stands.iter().filter(|stand| !self.rules.contains(stand.cell));
        let stand = outside.find(|stand| stand.jumps.iter().any(|(_, to)| self.rules.contains(*to)))?;
        Some(self.outside(stand.arrival, stand.cell))
    }

    fn outside(&self, touch: usize, cell: Cell) -> Divergence {
        let message = msg!("cell-outside", cell = place(cell), last = self.rules.size() - 1);
        Reason::new("outside-board").at(self.at(touch), message)
    }

    /// The run died on an index past the edge.
    fn fatal_index(&self) -> Option<Divergence> {
        let (last, touch) = self.touches.iter().enumerate().next_back()?;
        let is_ours = touch.holder == self.grid.holder
            || self.marks.as_ref().is_some_and(|marks| marks.holder == touch.holder);
        let is_last_step =
            !self.log.replay().any(|moment| moment.at > touch.at && matches!(moment.step, Step::Line));
        // The crash may have come before the second index was worked out.
        let stand = self.walk.owner(last).filter(|_| is_last_step && (is_ours || touch.value.is_empty()))?;
        let mut near = [stand.cell].into_iter().chain(self.rules.targets(stand.cell));
        let origin = self.grid.coding.origin.0;
        let cell = near.find(|&(row, col)| {
            let keys: Vec<_> = touch.keys.iter().map(|key| key - origin).collect();
            !self.rules.contains((row, col))
                && !keys.is_empty()
                && ([row, col].starts_with(&keys) || [col, row].starts_with(&keys))
        })?;
        let whole = self.grid.coding.cell(&touch.keys).filter(|cell| !self.rules.contains(*cell));
        Some(self.outside(last, whole.unwrap_or(cell)))
    }

    /// The search ended, as if it had won, on a jump that passes over the goal.
    fn overshoot(&self) -> Option<Divergence> {
        let (goal, last) = (self.rules.goal(), self.walk.stands.last()?);
        let passes = |cell: &Cell| cell.0 >= goal.0 && cell.1 >= goal.1 && *cell != goal;
        self.walk.driver?;
        if self.walk.stands.iter().any(|stand| stand.cell == goal) {
            return None;
        }
        let (at, to) = match self.rules.targets(last.cell).find(passes) {
            Some(to) => (self.end_of(self.walk.stands.len() - 1), to),
            None => (self.at(last.arrival), Some(last.cell).filter(passes)?),
        };
        Some(Reason::new("overshoot").at(at, msg!("jump-overshoots", to = place(to), goal = place(goal))))
    }

    /// The search stopped short of the goal, with cells still to try, and counted that as reaching it.
    fn false_win(&self) -> Option<Divergence> {
        let (goal, stands) = (self.rules.goal(), &self.walk.stands);
        let stood: HashSet<_> = stands.iter().map(|stand| stand.cell).collect();
        let last = stands
            .last()
            .filter(|last| self.walk.driver.is_some() && last.jumps.is_empty() && !last.is_repeat)?;
        let mut targets = stands.iter().flat_map(|stand| self.rules.targets(stand.cell));
        let has_more = targets.any(|to| self.rules.contains(to) && !stood.contains(&to));
        let message = msg!("false-win", cell = place(last.cell), goal = place(goal));
        (has_more && !stood.contains(&goal))
            .then(|| Reason::new("false-win").at(self.end_of(stands.len() - 1), message))
    }

    fn goal_counted_twice(&self) -> Option<Divergence> {
        let goal = self.rules.goal();
        let &(touch, _) = self.marks.as_ref()?.stores.iter().find(|&&(index, cell)| {
            let adds = self.touches[index].action == Action::Update && *self.touches[index].value != [0];
            adds && cell == goal && self.walk.owner(index).is_some_and(|stand| stand.cell == goal)
        })?;
        let message = msg!("goal-counted-twice", goal = place(goal));
        Some(Reason::new("goal-counted-twice").at(self.at(touch), message))
    }

    /// A mark that was set in one row is read back in another, as `[[False] * n] * n` makes happen.
    fn shared_rows(&self) -> Option<Divergence> {
        let marks = self.marks.as_ref().filter(|marks| marks.holder != self.grid.holder)?;
        let (mut marked, mut latest_by_key) = (HashSet::new(), HashMap::new());
        let mut stores = marks.stores.iter().peekable();
        marks.tests.iter().find_map(|&(index, cell)| {
            while let Some(&(store, other)) = stores.next_if(|(store, _)| *store <= index) {
                marked.insert(other);
                latest_by_key.insert(self.touches[store].keys.get(1), (store, other));
            }
            let test = &self.touches[index];
            let &(store, other) = latest_by_key.get(&Some(test.keys.get(1)?))?;
            let is_echo =
                *test.value == [1] && test.value == self.touches[store].value && !marked.contains(&cell);
            let message = || msg!("shared-rows", cell = place(cell), other = place(other));
            is_echo.then(|| Reason::new("shared-rows").at(test.at, message()))
        })
    }

    /// Whether a search that need only get to the goal did so. It may then leave out any other cell.
    pub(super) fn has_lost_its_win(&self) -> bool {
        let stood_on_goal = self.walk.stands.iter().any(|stand| stand.cell == self.rules.goal());
        !self.counts && self.walk.driver.is_some() && stood_on_goal
    }

    /// A cell on a route to the goal that the search left out.
    fn never_tried(&self) -> Option<Divergence> {
        if self.log.is_cut || self.touches.len() == MAX_TOUCHES || self.has_lost_its_win() {
            return None;
        }
        let (stands, goal, useful) = (&self.walk.stands, self.rules.goal(), self.rules.on_routes());
        let mut stood: HashSet<_> = stands.iter().map(|stand| stand.cell).collect();
        let mut aimed_at: HashSet<_> = self.jumps().into_iter().map(|(_, _, to)| to).chain([START]).collect();
        if let (None, Some(marks)) = (self.walk.driver, &self.marks) {
            aimed_at.extend(marks.stores.iter().map(|(_, cell)| *cell));
            stood.insert(goal);
            stood.retain(|cell| aimed_at.contains(cell));
        }
        let mut missed = Vec::new();
        for (index, stand) in stands.iter().enumerate().filter(|(_, stand)| useful.contains(&stand.cell)) {
            let targets =
                self.rules.targets(stand.cell).filter(|to| useful.contains(to) && !stood.contains(to));
            missed.extend(targets.map(|to| (index, stand.cell, to)));
        }
        // A test for the goal may come before the jump and touch no data, and a search rightly ends there.
        let may_have_won = |to: &Cell| *to == goal && !self.counts && self.walk.driver.is_some();
        let (index, from, to) =
            missed.into_iter().min_by_key(|(_, _, to)| (aimed_at.contains(to), !may_have_won(to)))?;
        let (blamed, message) = if !aimed_at.contains(&to) && may_have_won(&to) {
            (index, msg!("goal-never-entered"))
        } else if !aimed_at.contains(&to) {
            (index, msg!("cell-never-tried"))
        } else {
            // A sweep gives up on a row, and a search on everything that is still waiting.
            let before = stands
                .iter()
                .rposition(|stand| self.walk.driver.is_none() && stand.cell.0 == to.0 && stand.cell < to);
            (before.unwrap_or(stands.len() - 1), msg!("cell-left-waiting"))
        };
        let message = message.with("from", place(from)).with("to", place(to));
        Some(Reason::new("cell-never-tried").at(self.end_of(blamed), message))
    }

    /// The last step of a stand: its call's return, or the last line of its turn of the loop.
    pub(super) fn end_of(&self, stand: usize) -> Time {
        let arrival = &self.touches[self.walk.stands[stand].arrival];
        let later = self.log.replay().skip_while(|moment| moment.at <= arrival.at);
        if self.walk.driver == Some(Driver::Recursion) {
            let (mut end, mut has_printed) = (arrival.at, false);
            for moment in later {
                match moment.step {
                    Step::Return { .. } if moment.depth == arrival.depth => return moment.at,
                    // A call that never returns was ended by `exit`, just after the answer was printed.
                    Step::Line | Step::Access { .. } if !has_printed => end = moment.at,
                    Step::Output(_) => has_printed = true,
                    _ => {}
                }
            }
            return end;
        }
        let next = self.walk.stands.get(stand + 1).map_or(Time::MAX, |next| self.at(next.arrival));
        let site = arrival.site.map(|site| &self.log.sites.accesses[site]);
        let in_loop = site.and_then(|site| site.in_loop.as_ref());
        let (mut end, mut furthest) = (arrival.at, 0);
        for moment in later.take_while(|moment| moment.at < next) {
            let line = moment.line.unwrap_or(0);
            let has_left = in_loop.is_some_and(|lines| {
                moment.depth < arrival.depth || moment.depth == arrival.depth && !lines.contains(&line)
            });
            if has_left || matches!(moment.step, Step::Output(_) | Step::End) {
                break;
            }
            // A line at or above the one that took the cell already belongs to the next turn.
            let is_next_turn = furthest > line && site.is_some_and(|site| line <= site.line);
            if matches!(moment.step, Step::Line) && moment.depth <= arrival.depth && is_next_turn {
                break;
            }
            furthest = furthest.max(line);
            end = moment.at;
        }
        end
    }
}
