//! Drafts the study-group write-up.
//!
//! ```text
//!                      program ─┐
//! submission (check, trace) ─▶ facts ─▶ parts ──────┐
//!                    settings ─▶ topic ─▶ template ─┴─▶ draft, folded until it fits
//! ```
//!
//! A draft holds what was measured, and asks the rest of the learner in comments. Its sentences are
//! in the language of the run.
//!
//! Internal to the `puri` command: this API may change in any release.

mod draft;
mod example;
mod facts;
mod markdown;
mod parts;
mod program;
mod settings;
mod submission;
mod template;
mod topic;

pub use draft::{Draft, MAX_SOURCES, draft};
pub use facts::Facts;
pub use settings::Settings;
pub use submission::{Choice, Submission, TraceInput};
pub use template::{Doubt, Layout, Origin, Template};

puri_base::catalog!("draft", "pseudocode", "questions", "template");
