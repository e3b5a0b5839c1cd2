//! Lessons, from events to scenes to text, pages and pictures.
//!
//! A [`Lesson`] holds what to say and a run of events. Its [`scene::Replay`] gives the
//! [`scene::Scene`] after any step, and each [`Format`] only lays these out. What to say of a
//! problem comes from its [`Teacher`].
//!
//! Internal to the `puri` command: this API may change in any release.

mod format;
pub mod lesson;
pub mod markdown;
pub mod page;
mod picture;
pub mod player;
mod prose;
pub mod scene;
pub mod text;
pub mod timeline;

pub use format::Format;
pub use lesson::{Lesson, Subject, Teacher};
pub use prose::{Prose, Span, count, grouped};

puri_base::catalog!("lesson", "guide", "steps", "data", "player", "page");
