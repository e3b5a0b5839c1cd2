//! What a problem's model adds to lessons. Inputs pass as text, so that its types stay its own.

use puri_base::input::Reader;
use puri_base::{Message, Result};
use puri_problems::Method;

use super::{Figure, Listing, Section, Subject};
use crate::scene::Stage;
use crate::timeline::Timeline;

pub trait Teacher: Send + Sync {
    /// Each test case of an input, as an input of its own.
    fn cases(&self, reader: &mut Reader) -> Result<Vec<String>>;

    /// The index of the problem's example that is taught when no input is given.
    fn taught_example(&self) -> usize {
        0
    }

    /// `method` is one that is taught, and defaults to the usual one.
    fn teach(&self, subject: &Subject, method: Option<Method>) -> Result<Content>;

    /// The stage on which a learner's program starts an input's first test case, if it can be drawn.
    fn stage(&self, input: &str) -> Option<Stage>;

    /// A counterexample as a picture, if it is small enough for a terminal.
    fn sketch(&self, case: &FailedCase) -> Option<Sketch>;

    /// What a write-up asks its author.
    fn questions(&self) -> Vec<Message>;
}

/// The teacher's part of a [`Lesson`](super::Lesson), where most fields are described.
pub struct Content {
    /// The input in a few words.
    pub input: Message,
    pub method: Method,
    /// Whether the page's scripts can solve a changed input anew.
    pub is_editable: bool,
    pub sections: Vec<Section>,
    pub listing: Listing,
    pub run: Timeline,
    pub start: Stage,
    pub focus: Option<u128>,
    pub overview: Vec<Figure>,
}

/// An input, and what a program wrongly printed for it.
pub struct FailedCase<'a> {
    pub input: &'a str,
    pub actual: &'a str,
    /// How many right lines were left out before `actual`.
    pub skipped_lines: usize,
    /// Whether `actual` is only a part of the output.
    pub is_cut: bool,
}

pub struct Sketch {
    pub title: Message,
    pub remark: Option<Message>,
    /// With ANSI colour.
    pub drawing: String,
}
