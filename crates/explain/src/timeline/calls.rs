//! The calls of a run: which are open at a step, and how they are written.

use std::collections::{HashMap, HashSet};

use puri_base::event::{Argument, EventKind};
use puri_base::text::clipped;

use super::{Part, Timeline};

/// The characters that a call's values share in a row of the call tree, and the least that each gets.
const LABEL_VALUES: usize = 60;
const SHORTEST_VALUE: usize = 24;
/// No runtime records a longer value, but a file may hold one.
const LONGEST_VALUE: usize = 2000;

/// A call.
#[derive(Clone, Debug, PartialEq)]
pub struct Frame {
    pub function: String,
    pub args: Vec<Argument>,
    /// The step that enters it.
    pub first: u128,
    /// The step at which it returns, if it does.
    pub last: Option<u128>,
    pub value: Option<String>,
    /// The step of an earlier call with the same arguments and the same data.
    pub repeats: Option<u128>,
}

impl Frame {
    /// `hanoi(3, 1, 2, 3)`. It is users' text, and not yet made safe to show.
    pub fn label(&self) -> String {
        self.with_arguments(|argument| clipped(&argument.value, 24))
    }

    /// `hanoi(n=3, start=1, center=2, end=3)`, with long values cut to fit a row.
    pub fn named_label(&self) -> String {
        let total =
            |room: usize| self.args.iter().map(|it| it.value.chars().take(room).count()).sum::<usize>();
        let room = (SHORTEST_VALUE..=LABEL_VALUES).rfind(|room| total(*room) <= LABEL_VALUES);
        self.named(room.unwrap_or(SHORTEST_VALUE))
    }

    /// The same, with every value as it was recorded.
    pub fn whole_label(&self) -> String {
        self.named(LONGEST_VALUE)
    }

    fn named(&self, room: usize) -> String {
        self.with_arguments(|Argument { name, value }| match name.as_str() {
            "" => clipped(value, room),
            _ => format!("{}={}", clipped(name, 24), clipped(value, room)),
        })
    }

    fn with_arguments(&self, show: impl Fn(&Argument) -> String) -> String {
        let arguments: Vec<_> = self.args.iter().take(12).map(show).collect();
        let more = if self.args.len() > arguments.len() { ", …" } else { "" };
        format!("{}({}{more})", clipped(&self.function, 40), arguments.join(", "))
    }
}

impl Timeline {
    /// The innermost `limit` calls that are open at a step, outermost first.
    pub fn stack(&self, step: u128, limit: usize) -> Vec<Frame> {
        let Some((index, offset)) = self.locate(step) else { return Vec::new() };
        let position = &self.positions[index];
        let own = match &self.parts[index] {
            Part::Event(_) => self.frame(index).into_iter().collect(),
            Part::Tower(tower) => tower.frames(offset, position.first, limit),
        };
        let outer = std::iter::successors(position.parent, |&call| self.positions[call as usize].parent);
        let outer = outer.filter_map(|call| self.frame(call as usize));
        let mut frames: Vec<_> = own.into_iter().rev().chain(outer).take(limit).collect();
        frames.reverse();
        frames
    }

    /// The innermost call that is open at a step.
    pub fn call_at(&self, step: u128) -> Option<Frame> {
        self.stack(step, 1).pop()
    }

    /// The calls of the recursive functions in order, unless there are more than `limit`.
    pub(crate) fn recursive_calls(&self, limit: usize) -> Option<Vec<Frame>> {
        let recursive = recursive_functions(&self.parts);
        let calls = (0..self.parts.len()).filter_map(|index| self.frame(index));
        let calls: Vec<_> = calls.filter(|call| recursive.contains(&call.function)).take(limit + 1).collect();
        (calls.len() <= limit).then_some(calls)
    }

    pub(super) fn frame(&self, index: usize) -> Option<Frame> {
        let EventKind::Call { id, function, args } = self.parts[index].kind()? else { return None };
        let position = &self.positions[index];
        let step_of = |part: u32| self.positions[part as usize].first;
        let value = match position.end.and_then(|end| self.parts[end as usize].kind()) {
            Some(EventKind::Return { id: ended, value }) if ended == id => value.clone(),
            _ => None,
        };
        Some(Frame {
            function: function.clone(),
            args: args.clone(),
            first: position.first,
            last: position.end.map(step_of),
            value,
            repeats: position.repeats.map(step_of),
        })
    }
}

/// The functions that are entered while they are running. Only their repeats multiply.
pub(super) fn recursive_functions(parts: &[Part]) -> HashSet<&String> {
    let (mut open, mut running, mut recursive) = (HashMap::new(), HashMap::new(), HashSet::new());
    for kind in parts.iter().filter_map(Part::kind) {
        match kind {
            EventKind::Call { id, function, .. } => {
                open.insert(id, function);
                let calls = running.entry(function).or_insert(0_usize);
                *calls += 1;
                if *calls == 2 {
                    recursive.insert(function);
                }
            }
            EventKind::Return { id, .. } => {
                if let Some(calls) = open.remove(id).and_then(|function| running.get_mut(function)) {
                    *calls -= 1;
                }
            }
            _ => {}
        }
    }
    recursive
}
