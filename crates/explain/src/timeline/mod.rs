//! The steps of a run, any of which can be had at once however long the run is.
//!
//! A timeline is a list of parts. Most are single events. A [`Tower`] stands for all the events of one
//! three-peg tower, and works out any of them when asked, so 64 disks take a single part.

mod calls;
mod outline;
mod record;
mod repeats;
mod tower;

use std::collections::HashMap;

use puri_base::event::{Argument, Event, EventKind, Status};

pub use calls::Frame;
pub use outline::{Row, RowKind};
pub use record::Recorder;
pub use tower::Tower;

/// The most calls of a stack that [`Timeline::stack`] lists.
pub const MAX_FRAMES: usize = 200;

#[derive(Clone, Debug, PartialEq)]
pub enum Part {
    Event(Event),
    Tower(Tower),
}

impl Part {
    pub(crate) fn kind(&self) -> Option<&EventKind> {
        if let Self::Event(event) = self { Some(&event.kind) } else { None }
    }
}

/// Where a part stands in its run.
#[derive(Clone, Copy, Debug, Default)]
struct Position {
    /// The number of its first step.
    first: u128,
    moves_before: u128,
    /// The innermost call that is open before it.
    parent: Option<u32>,
    /// For a call, the part that ends it.
    end: Option<u32>,
    /// For a call, the first call of the same recursive function with the same arguments and data.
    repeats: Option<u32>,
    /// The calls that are open before it.
    depth: u32,
}

#[derive(Clone, Debug)]
pub struct Timeline {
    parts: Vec<Part>,
    positions: Vec<Position>,
    steps: u128,
    moves: u128,
    has_calls: bool,
    has_recursion: bool,
}

/// One event in its place.
#[derive(Clone, Debug, PartialEq)]
pub struct Step {
    /// From 1.
    pub number: u128,
    pub event: Event,
    /// The moves made so far, this one included.
    pub moves: u128,
    /// The calls that are open, counting one that this step enters or leaves.
    pub depth: usize,
}

impl Timeline {
    /// Calls need not balance: a return closes its call and any inside it, or else does nothing.
    pub(crate) fn new(parts: Vec<Part>) -> Self {
        let mut positions: Vec<Position> = Vec::with_capacity(parts.len());
        let (mut steps, mut moves) = (0, 0);
        let mut open: Vec<u32> = Vec::new();
        let mut depth_of_id = HashMap::new();
        let recursive = calls::recursive_functions(&parts);
        for (index, part) in (0..).zip(&parts) {
            let (first, parent, depth) = (steps + 1, open.last().copied(), open.len() as u32);
            let mut position = Position { first, moves_before: moves, parent, depth, ..Position::default() };
            match part {
                Part::Tower(tower) => (steps, moves) = (steps + tower.steps(), moves + tower.moves()),
                Part::Event(event) => {
                    steps += 1;
                    match &event.kind {
                        EventKind::Move { .. } => moves += 1,
                        EventKind::Omitted { moves: left_out, .. } => {
                            moves += u128::from(left_out.unwrap_or(0))
                        }
                        EventKind::Call { id, .. } => {
                            depth_of_id.insert(*id, (open.len(), index));
                            open.push(index);
                        }
                        EventKind::Return { id, .. } => {
                            let call =
                                depth_of_id.remove(id).filter(|(depth, call)| open.get(*depth) == Some(call));
                            if let Some((depth, call)) = call {
                                (position.parent, position.depth) = (Some(call), depth as u32 + 1);
                                for ended in open.drain(depth..) {
                                    positions[ended as usize].end = Some(index);
                                }
                            }
                        }
                        _ => {}
                    }
                }
            }
            positions.push(position);
        }
        repeats::find(&parts, &recursive, &mut positions);
        let has_calls = parts.iter().any(|part| match part {
            Part::Event(event) => matches!(event.kind, EventKind::Call { .. }),
            Part::Tower(tower) => tower.has_calls(),
        });
        let has_recursion = !recursive.is_empty();
        Self { parts, positions, steps, moves, has_calls, has_recursion }
    }

    pub fn parts(&self) -> &[Part] {
        &self.parts
    }

    /// The number of the last step.
    pub fn steps(&self) -> u128 {
        self.steps
    }

    pub fn moves(&self) -> u128 {
        self.moves
    }

    pub fn has_calls(&self) -> bool {
        self.has_calls
    }

    pub(crate) fn has_towers(&self) -> bool {
        self.parts.iter().any(|part| matches!(part, Part::Tower(_)))
    }

    /// Whether a function outside a [`Tower`] calls itself.
    pub(crate) fn has_recursion(&self) -> bool {
        self.has_recursion
    }

    /// The part that holds a step, and how many of the part's steps come before it.
    pub(crate) fn locate(&self, step: u128) -> Option<(usize, u128)> {
        let index = self.positions.partition_point(|position| position.first <= step).checked_sub(1)?;
        (step <= self.steps).then(|| (index, step - self.positions[index].first))
    }

    /// Step `number`, from 1.
    pub fn step(&self, number: u128) -> Option<Step> {
        let (index, offset) = self.locate(number)?;
        let position = &self.positions[index];
        let (event, moves, depth) = match &self.parts[index] {
            Part::Event(event) => {
                let moves = self.positions.get(index + 1).map_or(self.moves, |next| next.moves_before);
                (event.clone(), moves, usize::from(matches!(event.kind, EventKind::Call { .. })))
            }
            Part::Tower(tower) => {
                let snapshot = tower.snapshot(offset);
                (snapshot.event, position.moves_before + snapshot.moves, snapshot.calls.len())
            }
        };
        Some(Step { number, event, moves, depth: position.depth as usize + depth })
    }

    /// The event of a step, in a run that has no towers.
    pub fn recorded_event(&self, step: u128) -> Option<&Event> {
        let index = usize::try_from(step.checked_sub(1)?).ok().filter(|_| self.recorded_steps() > 0)?;
        if let Part::Event(event) = self.parts.get(index)? { Some(event) } else { None }
    }

    /// The number of the last step, or 0 in a run that has towers.
    pub fn recorded_steps(&self) -> u128 {
        if self.steps == self.parts.len() as u128 { self.steps } else { 0 }
    }

    /// [`Step::depth`], without a copy of the event.
    pub fn depth_at(&self, step: u128) -> usize {
        match self.recorded_event(step) {
            Some(event) => {
                self.positions[step as usize - 1].depth as usize
                    + usize::from(matches!(event.kind, EventKind::Call { .. }))
            }
            None => self.step(step).map_or(0, |step| step.depth),
        }
    }

    /// Every event in order.
    pub fn events(&self) -> impl Iterator<Item = Event> + '_ {
        (1..=self.steps).filter_map(|number| Some(self.step(number)?.event))
    }

    /// The step that makes move `number`, or the gap that hides it. Move 0 is step 0.
    pub fn step_of_move(&self, number: u128) -> Option<u128> {
        let Some(index) = self.positions.partition_point(|at| at.moves_before < number).checked_sub(1) else {
            return (number == 0).then_some(0);
        };
        let position = &self.positions[index];
        (number <= self.moves).then(|| match &self.parts[index] {
            Part::Event(_) => position.first,
            Part::Tower(tower) => position.first + tower.offset_of_move(number - position.moves_before),
        })
    }

    /// The step of the first `diverge` event.
    pub fn divergence(&self) -> Option<u128> {
        let diverges = |part: &Part| matches!(part.kind(), Some(EventKind::Diverge { .. }));
        Some(self.positions[self.parts.iter().position(diverges)?].first)
    }

    /// How many events the recording left out.
    pub fn omitted(&self) -> u128 {
        let left_out =
            |kind: &EventKind| if let EventKind::Omitted { count, .. } = kind { *count } else { 0 };
        self.recorded().map(left_out).map(u128::from).sum()
    }

    /// What was printed, with `…` where steps were left out.
    pub fn output(&self) -> String {
        let mut output = String::new();
        for kind in self.recorded() {
            match kind {
                EventKind::Output { text } => output.push_str(text),
                EventKind::Omitted { .. } if !output.is_empty() => output.push_str("…\n"),
                _ => {}
            }
        }
        output
    }

    /// How the run ended, unless its recording stops before that.
    pub fn status(&self) -> Option<Status> {
        let status = |kind: &_| if let EventKind::End { status } = *kind { Some(status) } else { None };
        self.recorded().filter_map(status).last()
    }

    /// The events outside towers.
    fn recorded(&self) -> impl Iterator<Item = &EventKind> {
        self.parts.iter().filter_map(Part::kind)
    }
}

pub fn arguments<const N: usize>(pairs: [(&str, &dyn ToString); N]) -> Vec<Argument> {
    pairs.map(|(name, value)| Argument { name: name.to_owned(), value: value.to_string() }).into()
}
