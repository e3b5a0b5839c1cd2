//! Turns a run of a learner's program into events.
//!
//! ```text
//! source ─▶ syntax ─▶ rewrite ─▶ runs ─▶ log ─┬─▶ overlay · recursion · output ───────▶ findings
//!                                             └──▶ state ─────▶ events or lines ◀──────────┘
//! ```
//!
//! Only `puri-syntax`, `rewrite` and the files in `runtime/` know languages, and only an [`Overlay`] knows
//! a problem.
//!
//! Internal to the `puri` command: this API may change in any release.

mod analysis;
mod events;
pub mod findings;
mod lines;
pub mod log;
mod output;
mod overlay;
mod recursion;
mod request;
mod rewrite;
mod runs;
pub mod sites;
mod state;
mod tower;

pub use events::MAX_EVENTS;
pub use overlay::{Observation, Overlay};
pub use puri_syntax::access::Action;
pub use request::{Detail, Request, Traced, can_trace, ensure_traceable, trace};
pub use tower::Tower;

puri_base::catalog!("trace");
