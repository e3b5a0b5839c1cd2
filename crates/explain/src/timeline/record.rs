//! Keeps what a solver does as a run.

use puri_base::event::{Argument, Event, EventKind, Status};
use puri_problems::Method;

use super::{Part, Timeline, Tower};

/// Each `line` is one of the lesson's listing.
#[derive(Default)]
pub struct Recorder {
    parts: Vec<Part>,
    calls: u64,
    open: Vec<u64>,
}

impl Recorder {
    pub fn event(&mut self, line: u32, kind: EventKind) {
        self.parts.push(Part::Event(Event::new(kind, Some(line))));
    }

    pub fn enter(&mut self, line: u32, function: &str, args: Vec<Argument>) {
        self.calls = self.calls.wrapping_add(1);
        self.open.push(self.calls);
        self.event(line, EventKind::Call { id: self.calls, function: function.to_owned(), args });
    }

    pub fn leave(&mut self, line: u32, value: Option<String>) {
        if let Some(id) = self.open.pop() {
            self.event(line, EventKind::Return { id, value });
        }
    }

    /// The id of the innermost open call.
    pub fn current_call(&self) -> Option<u64> {
        self.open.last().copied()
    }

    pub fn tower(&mut self, line: u32, method: Method, parked: u32, disks: u32, pegs: [u32; 3]) {
        let tower = Tower { method, disks, pegs, parked, first_id: self.calls.wrapping_add(1), line };
        self.calls = self.calls.wrapping_add(tower.moves() as u64);
        if disks > 0 {
            self.parts.push(Part::Tower(tower));
        }
    }

    pub fn finish(mut self, line: Option<u32>) -> Timeline {
        self.parts.push(Part::Event(Event::new(EventKind::End { status: Status::Ok }, line)));
        Timeline::new(self.parts)
    }
}
