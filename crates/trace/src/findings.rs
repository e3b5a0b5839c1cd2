//! What the analyses find in a log, each thing tied to the step at which it happened.

use puri_base::event::Rejection;
use puri_base::{Message, msg};
use puri_problems::Method;

use crate::log::Time;

/// Row and column from 0, on the input's board or off it.
pub type Cell = (i32, i32);

#[derive(Default)]
pub struct Findings {
    /// In the order of time.
    pub sightings: Vec<(Time, Sight)>,
    pub divergence: Option<Divergence>,
    /// What is known of the way to a wrong output that no earlier step explains.
    pub before_output: Option<Message>,
    pub method: Option<Method>,
    /// What the program's containers were taken for.
    pub recognised: Option<Message>,
    /// Their names, for a recording's `featured`.
    pub featured: Vec<String>,
    /// A note's id is that of its message.
    pub notes: Vec<Message>,
    /// The size of the tower on which moves are played.
    pub disks: Option<u32>,
    /// How deep a right program's recursion can go on this input.
    pub max_depth: Option<usize>,
    /// Whether the output means the right answer, however it is written.
    pub means_right_answer: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sight {
    Move { from: u8, to: u8 },
    Visit(Cell),
    Push(Cell),
    Mark(Cell),
    Reject(Cell, Rejection),
}

pub struct Divergence {
    pub at: Time,
    /// Which move is at fault, since one `print` can make many.
    pub wrong_move: Option<usize>,
    /// The line at fault, where it is the one that the run goes on with just after `at`.
    pub resumed_line: Option<u32>,
    pub reason: Reason,
    pub message: Message,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reason {
    /// As a recording spells it.
    pub id: &'static str,
    /// Whether the run goes round for ever from here.
    pub is_endless: bool,
}

impl Reason {
    pub const fn new(id: &'static str) -> Self {
        Self { id, is_endless: false }
    }

    pub const fn endless(id: &'static str) -> Self {
        Self { id, is_endless: true }
    }

    pub fn at(self, at: Time, message: Message) -> Divergence {
        Divergence { at, wrong_move: None, resumed_line: None, reason: self, message }
    }
}

impl Divergence {
    pub(crate) fn followed_by(self, sentence: Message) -> Self {
        Self { message: msg!("two-sentences", first = self.message, second = sentence), ..self }
    }
}

impl Findings {
    /// Keeps the earlier divergence. Of two at one step, the one found first says more.
    pub fn suspect(&mut self, found: Option<Divergence>) {
        self.divergence = self.divergence.take().into_iter().chain(found).min_by_key(|one| one.at);
    }

    /// Whether the run was shown to go round for ever.
    pub fn is_endless(&self) -> bool {
        self.divergence.as_ref().is_some_and(|one| one.reason.is_endless)
    }
}
