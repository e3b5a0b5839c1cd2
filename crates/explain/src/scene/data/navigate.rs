//! Ways to move about a run by more than a step.

use puri_base::event::{Change, Event, EventKind, Value};
use puri_syntax::statement::StatementKind;

use super::{Data, Place, Playback};
use crate::timeline::Timeline;

impl Data {
    /// The innermost loop around a statement, or the loop that it is.
    pub fn loop_of(&self, statement: u32) -> Option<u32> {
        self.code.loops_around(statement as usize).next().map(|found| found as u32)
    }

    /// The loop whose test a statement is.
    pub fn loop_tested_by(&self, statement: u32) -> Option<u32> {
        let site = self.code.sites.get(statement as usize)?;
        (site.statement.is_loop() || site.statement.kind == StatementKind::LoopTest)
            .then(|| self.loop_of(statement))?
    }

    /// Where the loop around a step next turns, or else the first step after it.
    pub fn next_turn(&self, run: &Timeline, step: u128) -> Option<u128> {
        // In a function with no loop, it is the caller's loop that turns.
        let callers =
            run.stack(step, crate::timeline::MAX_FRAMES).into_iter().rev().map(|call| call.first - 1);
        let (step_in_loop, around) = [step].into_iter().chain(callers).find_map(|at| {
            let event =
                run.recorded_event(at).filter(|event| !matches!(event.kind, EventKind::Call { .. }))?;
            Some((at, self.loop_of(event.effect.statement?)?))
        })?;
        let (depth, inside) =
            (run.depth_at(step_in_loop), around as usize..self.code.sites[around as usize].end);
        let found = (step + 1..=run.steps()).find(|&at| {
            let statement = run.recorded_event(at).and_then(|event| event.effect.statement);
            let leaves_or_turns =
                |it: u32| !inside.contains(&(it as usize)) || self.loop_tested_by(it) == Some(around);
            run.depth_at(at) < depth || run.depth_at(at) == depth && statement.is_some_and(leaves_or_turns)
        });
        found.or(Some(run.steps()))
    }

    /// [`Self::next_turn`] of every step from 0, in one pass.
    pub fn next_turns(&self, run: &Timeline) -> Vec<Option<usize>> {
        let last = if self.has_lines { run.recorded_steps() as usize } else { 0 };
        let mut turns = vec![None; last + 1];
        // The turns that have not ended, outermost first: the depth, the loop, and the steps within.
        let mut open: Vec<(usize, u32, Vec<usize>)> = Vec::new();
        for (step, event) in (1..=last).filter_map(|step| Some((step, run.recorded_event(step as u128)?))) {
            let (depth, statement) = (run.depth_at(step as u128), event.effect.statement);
            let ends = |&mut (own_depth, around, _): &mut (usize, u32, _)| {
                let inside = around as usize..self.code.sites[around as usize].end;
                let leaves_or_turns =
                    |it: u32| !inside.contains(&(it as usize)) || self.loop_tested_by(it) == Some(around);
                depth < own_depth || depth == own_depth && statement.is_some_and(leaves_or_turns)
            };
            while let Some((.., steps)) = open.pop_if(ends) {
                steps.into_iter().for_each(|inner| turns[inner] = Some(step));
            }
            let is_call = matches!(event.kind, EventKind::Call { .. });
            if let Some(around) = statement.filter(|_| !is_call).and_then(|it| self.loop_of(it))
                && open.last().is_none_or(|turn| (turn.0, turn.1) != (depth, around))
            {
                open.push((depth, around, Vec::new()));
            }
            if let Some((.., steps)) = open.last_mut() {
                steps.push(step);
            }
        }
        for step in open.into_iter().flat_map(|(.., steps)| steps) {
            turns[step] = Some(last);
        }
        turns
    }

    /// The place that a text such as `count` or `dp[2][7]` names at a step.
    pub fn find_place(&self, run: &Timeline, step: u128, text: &str) -> Option<Place> {
        let mut playback = Playback::new(self, run);
        playback.skip_to(step as usize);
        let evaluator = playback.quoter(&[], false).evaluator;
        let memory = evaluator.memory;
        let mut parts = text.split(['[', ']', '.']).map(str::trim).filter(|part| !part.is_empty());
        let name = parts.next()?;
        let of_a_caller = || {
            (0..).zip(&self.program.variables).find(|(at, it)| it.name == name && memory.value(*at).is_some())
        };
        let variable = memory.lookup(name).or_else(|| Some(of_a_caller()?.0))?;
        let mut place = Place::Variable { variable, depth: memory.depth_of(variable) };
        for part in parts {
            let of_variable = || memory.value(memory.lookup(part)?).cloned();
            let key = part.parse().map(Value::Integer).ok().or_else(of_variable);
            let key = key.unwrap_or_else(|| Value::Text(part.trim_matches(['"', '\'']).into()));
            place = evaluator.place_in(memory.get(place)?, &key)?;
        }
        Some(place)
    }
}

impl Timeline {
    /// The next step in the same call, or in its caller once it has returned.
    pub fn step_over(&self, step: u128) -> u128 {
        let entered = self.step(step + 1).filter(|next| matches!(next.event.kind, EventKind::Call { .. }));
        match entered.and_then(|next| self.call_at(next.number)) {
            Some(call) => call.last.unwrap_or(self.steps()),
            None => self.steps().min(step + 1),
        }
    }

    /// The next step, after this one and any that go on with it, that runs a line.
    pub fn next_run_of(&self, line: u32, step: u128) -> Option<u128> {
        let runs = |event: &Event| {
            event.line == Some(line)
                && !matches!(event.kind, EventKind::Call { .. } | EventKind::Diverge { .. })
        };
        (step + 1..=self.recorded_steps()).find(|&at| self.recorded_event(at).is_some_and(runs))
    }

    /// The first of these steps that stores into a place.
    pub fn change_of(&self, place: Place, mut steps: impl Iterator<Item = u128>) -> Option<u128> {
        let stores = |change: &Change| match (change, place) {
            (&Change::Set { variable, depth, .. }, _) => place == Place::Variable { variable, depth },
            (Change::Splice { object, at, items, .. }, Place::Item { object: wanted, index }) => {
                *object == wanted && (*at as usize..*at as usize + items.len()).contains(&index)
            }
            _ => false,
        };
        steps.find(|&at| self.recorded_event(at).is_some_and(|event| event.effect.changes.iter().any(stores)))
    }
}
