//! What a problem's model adds to a trace. Inputs pass as text, so that its types stay its own.

use puri_base::Result;
use puri_base::event::Status;

use crate::findings::Findings;
use crate::log::Log;

pub trait Overlay {
    /// The right output. It refuses an input that is too large to trace.
    fn expected(&self, input: &str) -> Result<String>;

    /// Whether its pictures show the program's own containers, which must then be recorded.
    fn shows_data(&self) -> bool {
        false
    }

    /// What the program did in the puzzle's own terms, and its first wrong step.
    fn analyse(&self, run: &Observation) -> Findings;
}

/// A run on an input for which [`Overlay::expected`] gave `expected`.
pub struct Observation<'a> {
    pub input: &'a str,
    pub expected: &'a str,
    pub log: &'a Log,
    pub status: Status,
    /// The line that `check` blames, if it blames one.
    pub blamed_line: Option<u32>,
}
