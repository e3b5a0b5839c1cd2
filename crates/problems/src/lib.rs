//! What a problem is, wherever it comes from, and what a model or a compiled reference adds to one.
//!
//! Internal to the `puri` command: this API may change in any release.

pub mod arguments;
mod choices;
mod collected;
mod inquiry;
mod listing;
mod method;
mod mistake;
mod model;
mod plan;
mod problem;
mod reference;
pub mod scan;
pub mod shrink;
mod stage;

pub use choices::{Choices, Generate};
pub use collected::{Collected, CollectedTest, Layout, Root, TestKind};
pub use inquiry::{Behaviour, End, Inquiry, ProbeRunner, Seen, Symptom};
pub use listing::{Example, LessonFiles, LessonPart, Listing, StatementPart, Topic, Wording};
pub use method::Method;
pub use mistake::Mistake;
pub use model::{AnyModel, Bounds, Model};
pub use plan::{LessonPlan, Trap, TrapEnding};
pub use problem::{Origin, Problem};
pub use puri_base::signature::Signature;
pub use reference::Reference;
pub use stage::{Case, Stage, Weight};

puri_base::catalog!(
    "problems",
    "mistakes",
    "mistakes-remedies",
    "mistakes-crashes",
    "mistakes-speed",
    "collected"
);
