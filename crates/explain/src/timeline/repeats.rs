//! Which calls of a recursion are the same as an earlier one, and where a memo would spare them.
//!
//! Equal arguments are not enough: they may be recorded only in part, and backtracking makes the same
//! call on other data. So nothing that outlives a call may have changed between the two.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use puri_base::event::{Argument, Change, Event, EventKind};

use super::{Frame, Part, Position, Timeline};

/// Follows a run to tell when data changes that the recursion does not own.
#[derive(Default)]
struct Watch {
    /// The part at which each object was made.
    made_at: HashMap<u32, u32>,
    /// How many such changes there have been.
    changes: usize,
}

impl Watch {
    /// `owner` is the innermost open call of a recursive function: its part and its depth.
    fn follow(&mut self, index: u32, event: &Event, owner: Option<(u32, u32)>) {
        let (began, depth) = owner.unwrap_or((u32::MAX, u32::MAX));
        // After a gap, or in a recording without data, these are all that is known to change.
        let mut is_shared = matches!(
            event.kind,
            EventKind::Mark { .. } | EventKind::Omitted { .. } | EventKind::Output { .. }
        );
        for change in &event.effect.changes {
            match change {
                Change::New { object, .. } => _ = self.made_at.insert(*object, index),
                Change::Set { depth: held_at, .. } => is_shared |= *held_at < depth,
                Change::Splice { object, .. } | Change::Length { object, .. } => {
                    is_shared |= self.made_at.get(object).is_none_or(|made| *made < began);
                }
            }
        }
        self.changes += usize::from(is_shared);
    }
}

fn is_whole(args: &[Argument]) -> bool {
    !args.is_empty() && args.iter().all(|argument| !argument.value.contains('…'))
}

fn result<'a>(parts: &'a [Part], call: &Position) -> Option<&'a str> {
    let EventKind::Return { value, .. } = parts[call.end? as usize].kind()? else { return None };
    value.as_deref()
}

/// Sets [`Position::repeats`].
pub(super) fn find(parts: &[Part], recursive: &HashSet<&String>, positions: &mut [Position]) {
    let (mut watch, mut first_call) = (Watch::default(), HashMap::new());
    let mut open: Vec<(u32, u32)> = Vec::new();
    for (index, part) in (0..).zip(parts).filter(|_| !recursive.is_empty()) {
        let Part::Event(event) = part else { continue };
        while open.pop_if(|(call, _)| positions[*call as usize].end.is_some_and(|end| end < index)).is_some()
        {
        }
        let position = positions[index as usize];
        let call = match &event.kind {
            EventKind::Call { function, args, .. } if recursive.contains(function) => Some((function, args)),
            _ => None,
        };
        // A call's event may carry what its caller did just before, so it is still the caller's.
        watch.follow(index, event, open.last().copied());
        let Some((function, args)) = call else { continue };
        open.push((index, position.depth + 1));
        if !is_whole(args) {
            continue;
        }
        // Where no data was recorded, a call that ends otherwise shows that it had other data.
        let outcome = (position.end.map(|end| end - index), result(parts, &position));
        let first = *first_call.entry((function, args, watch.changes, outcome)).or_insert(index);
        positions[index as usize].repeats = (first != index).then_some(first);
    }
}

impl Timeline {
    /// The calls that were made more than once, each with its count, most often first: of the functions
    /// that a memo would speed up and leave right.
    pub fn repeated_calls(&self) -> Vec<(Frame, usize)> {
        let mut counts = HashMap::new();
        for first in self.positions.iter().filter_map(|position| position.repeats) {
            *counts.entry(first).or_insert(1) += 1;
        }
        let mut counts: Vec<(u32, usize)> = counts.into_iter().collect();
        counts.sort_unstable_by_key(|&(first, count)| (Reverse(count), first));
        let frames =
            counts.into_iter().filter_map(|(first, count)| Some((self.frame(first as usize)?, count)));
        // One that never returned has no result to remember.
        let mut frames: Vec<_> = frames.filter(|(frame, _)| frame.value.is_some()).collect();
        let worth_a_memo = self.functions_worth_a_memo();
        frames.retain(|(frame, _)| worth_a_memo.contains(&frame.function));
        frames
    }

    /// Those that repeat a call which makes further calls, and whose result follows from their arguments.
    fn functions_worth_a_memo(&self) -> HashSet<&String> {
        let is_call = |index: usize| matches!(self.parts[index].kind(), Some(EventKind::Call { .. }));
        let (mut wasteful, mut varying, mut results) = (HashSet::new(), HashSet::new(), HashMap::new());
        for (index, position) in self.positions.iter().enumerate().filter(|(_, it)| it.end.is_some()) {
            let Some(EventKind::Call { function, args, .. }) = self.parts[index].kind() else { continue };
            let (result, end) = (result(&self.parts, position), position.end.unwrap_or(0) as usize);
            // Each run of the recursion from the top may have an input of its own.
            if position.parent.is_none_or(|parent| !self.calls(parent as usize, function)) {
                results.remove(function);
            }
            let known = results.entry(function).or_insert_with(HashMap::new);
            if is_whole(args) && *known.entry(args).or_insert(result) != result {
                varying.insert(function);
            }
            let has_result = !matches!(result, None | Some("None" | "undefined"));
            if position.repeats.is_some() && has_result && (index + 1..end).any(is_call) {
                wasteful.insert(function);
            }
        }
        &wasteful - &varying
    }

    fn calls(&self, part: usize, name: &str) -> bool {
        matches!(self.parts[part].kind(), Some(EventKind::Call { function, .. }) if function == name)
    }
}
