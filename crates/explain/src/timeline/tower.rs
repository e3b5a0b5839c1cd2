//! Any one step of a three-peg tower, from the solver itself.
//!
//! A call with n disks always takes 3(2^n − 1) steps: each of its 2^n − 1 calls is entered, moves
//! a disk and returns. So an observer that wants step k can skip every call that ends before it.

use std::ops::ControlFlow;

use puri_base::event::{Event, EventKind};
use puri_hanoi::Move;
use puri_hanoi::methods::{self, Observer, Task};
use puri_problems::Method;

use super::{Frame, arguments};
use crate::lesson::pseudo::line;

/// The whole run of one method on one tower.
#[derive(Clone, Debug, PartialEq)]
pub struct Tower {
    pub method: Method,
    pub disks: u32,
    /// The pegs that play start, center and end.
    pub pegs: [u32; 3],
    /// How many smaller disks are parked elsewhere: the tower's top disk is `parked + 1`.
    pub parked: u32,
    /// The id of its first call. The others follow in the order they are made.
    pub first_id: u64,
    /// The pseudo-code line that makes its first call.
    pub line: u32,
}

/// A call that is open.
#[derive(Clone, Copy)]
pub(crate) struct OpenCall {
    task: Task,
    /// The tower's steps before it.
    offset: u128,
    id: u64,
}

/// The tower at one step.
pub(crate) struct Snapshot {
    pub event: Event,
    pub moves: u128,
    pub calls: Vec<OpenCall>,
}

fn moves_of(disks: u32) -> u128 {
    (1 << disks) - 1
}

impl Tower {
    pub fn moves(&self) -> u128 {
        moves_of(self.disks)
    }

    pub fn steps(&self) -> u128 {
        self.moves() * if self.has_calls() { 3 } else { 1 }
    }

    pub(super) fn has_calls(&self) -> bool {
        !matches!(self.method, Method::Iterative | Method::Binary)
    }

    /// The step that follows the first `offset` steps.
    pub(crate) fn snapshot(&self, offset: u128) -> Snapshot {
        let mut seek =
            Seek { tower: self, offset, passed: 0, entered: 0, moves: 0, calls: Vec::new(), found: None };
        if !self.has_calls() {
            (seek.passed, seek.moves) = (offset, offset);
        }
        let _ = match self.method {
            Method::Stack => methods::stack(self.disks, &mut seek),
            Method::Iterative => methods::iterative_after(self.disks, offset as u64, &mut seek),
            Method::Binary => methods::binary_after(self.disks, offset as u64, &mut seek),
            _ => methods::recursive(self.disks, &mut seek),
        };
        let event = seek.found.expect("the offset is inside the tower");
        Snapshot { event, moves: seek.moves, calls: seek.calls }
    }

    /// The steps before move `number`, from 1.
    pub(super) fn offset_of_move(&self, mut number: u128) -> u128 {
        if !self.has_calls() {
            return number - 1;
        }
        let mut offset = 0;
        for disks in (1..=self.disks).rev() {
            let before = moves_of(disks - 1);
            offset += 1;
            if number == before + 1 {
                return offset + 3 * before;
            } else if number > before {
                (offset, number) = (offset + 3 * before + 1, number - before - 1);
            }
        }
        offset
    }

    /// The peg of each disk after `moves` moves, largest first.
    pub(crate) fn places(&self, moves: u128) -> impl Iterator<Item = (u32, u32)> + '_ {
        let [mut start, mut center, mut end] = self.pegs;
        (1..=self.disks).rev().map(move |disk| {
            // Its bit says whether the disk has made the move that splits the call in two.
            let has_moved = moves >> (disk - 1) & 1 == 1;
            let peg = if has_moved { end } else { start };
            (start, center, end) = if has_moved { (center, start, end) } else { (start, end, center) };
            (self.parked + disk, peg)
        })
    }

    /// The innermost `limit` open calls, where the tower's first step is number `first`.
    pub(super) fn frames(&self, offset: u128, first: u128, limit: usize) -> Vec<Frame> {
        let calls = self.snapshot(offset).calls;
        let frame = |call: &OpenCall| Frame {
            function: self.function().to_owned(),
            args: self.arguments(call.task),
            first: first + call.offset,
            last: Some(first + call.offset + 3 * moves_of(call.task.disks) - 1),
            value: None,
            repeats: None,
        };
        calls[calls.len().saturating_sub(limit)..].iter().map(frame).collect()
    }

    /// The disks of the innermost call, and its start, center and end.
    pub(crate) fn task(&self, snapshot: &Snapshot) -> Option<(u32, [u32; 3])> {
        let Task { disks, start, center, end } = snapshot.calls.last()?.task;
        Some((disks, [start, center, end].map(|peg| self.peg(peg))))
    }

    /// What waits on the `stack` method's stack, bottom first.
    pub(crate) fn jobs(&self, offset: u128, snapshot: &Snapshot) -> Vec<String> {
        let mut jobs = Vec::new();
        for call in snapshot.calls.iter().filter(|call| call.task.disks > 1) {
            let Task { disks, start, center, end } = call.task;
            let [start, center, end] = [start, center, end].map(|peg| self.peg(peg));
            let middle = call.offset + 1 + 3 * moves_of(disks - 1);
            let waiting = [
                (offset <= middle, format!("tower({}, {center}, {start}, {end})", disks - 1)),
                (offset < middle, format!("move({disks}, {start}, {end})")),
                (offset == call.offset, format!("tower({}, {start}, {end}, {center})", disks - 1)),
            ];
            jobs.extend(waiting.into_iter().filter_map(|(waits, job)| waits.then_some(job)));
        }
        jobs
    }

    fn function(&self) -> &'static str {
        if self.method == Method::Stack { "tower" } else { "hanoi" }
    }

    fn peg(&self, peg: u8) -> u32 {
        self.pegs[usize::from(peg) - 1]
    }

    fn arguments(&self, Task { disks, start, center, end }: Task) -> Vec<puri_base::event::Argument> {
        let [start, center, end] = [start, center, end].map(|peg| self.peg(peg));
        arguments([("n", &disks), ("start", &start), ("center", &center), ("end", &end)])
    }
}

struct Seek<'a> {
    tower: &'a Tower,
    offset: u128,
    passed: u128,
    entered: u128,
    moves: u128,
    calls: Vec<OpenCall>,
    found: Option<Event>,
}

impl Seek<'_> {
    fn step(&mut self, line: u32, kind: impl FnOnce(&Tower) -> EventKind) -> ControlFlow<()> {
        if self.passed < self.offset {
            self.passed += 1;
            return ControlFlow::Continue(());
        }
        self.found = Some(Event::new(kind(self.tower), Some(line)));
        ControlFlow::Break(())
    }
}

impl Observer for Seek<'_> {
    fn skips(&mut self, task: Task) -> bool {
        let calls = moves_of(task.disks);
        let ends_before = self.passed + 3 * calls <= self.offset;
        if ends_before {
            self.passed += 3 * calls;
            self.entered += calls;
            self.moves += calls;
        }
        ends_before
    }

    fn entered(&mut self, task: Task) -> ControlFlow<()> {
        let line = match self.calls.last() {
            _ if self.tower.method == Method::Stack => line::STACK_POP,
            None => self.tower.line,
            Some(parent) if parent.offset + 1 == self.passed => line::FIRST_CALL,
            Some(_) => line::SECOND_CALL,
        };
        // Ids pass 64 bits only in runs that are far too long to list.
        let id = self.tower.first_id.wrapping_add(self.entered as u64);
        self.entered += 1;
        self.calls.push(OpenCall { task, offset: self.passed, id });
        self.step(line, |tower| EventKind::Call {
            id,
            function: tower.function().into(),
            args: tower.arguments(task),
        })
    }

    fn moved(&mut self, Move { disk, from, to }: Move) -> ControlFlow<()> {
        let line = match (self.tower.method, disk) {
            (Method::Stack, 1) => line::STACK_SINGLE,
            (Method::Stack, _) => line::STACK_MOVE,
            (Method::Iterative, 1) => line::ODD_TURN,
            (Method::Iterative, _) => line::EVEN_TURN,
            (Method::Binary, _) => line::BINARY_MOVE,
            (_, 1) => line::EXIT_MOVE,
            _ => line::MIDDLE_MOVE,
        };
        self.moves += 1;
        let call = self.calls.last().map(|call| call.id);
        let (disk, from, to) = (self.tower.parked + disk, self.tower.peg(from), self.tower.peg(to));
        self.step(line, |_| EventKind::Move { disk, from, to, call })
    }

    fn left(&mut self) -> ControlFlow<()> {
        let Some(&OpenCall { task, id, .. }) = self.calls.last() else { return ControlFlow::Continue(()) };
        let line = match (self.tower.method, task.disks) {
            (Method::Stack, _) => line::STACK_LOOP,
            (_, 1) => line::EXIT_RETURN,
            _ => line::RETURN,
        };
        self.step(line, |_| EventKind::Return { id, value: None })?;
        self.calls.pop();
        ControlFlow::Continue(())
    }
}
