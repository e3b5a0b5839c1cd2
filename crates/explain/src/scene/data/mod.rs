//! A program's own data: its variables, arrays, grids and queues, step by step.
//!
//! ```text
//! source ─▶ code ─▶ usage ─┐
//! events ─▶ memory ────────┴─▶ survey: shapes, what matters, where the work begins         once
//!           memory ─▶ evaluate ─▶ quote · outcome ─▶ sentence                              each step
//!                  └▶ draw ─▶ arrange ─▶ view
//! ```
//!
//! A recording holds only changes. Which cells a line read and why its test failed are worked out
//! here from the source, so they are the same for every language.

mod arrange;
mod board;
mod chapters;
mod code;
mod draw;
mod evaluate;
mod memory;
mod navigate;
mod outcome;
mod playback;
mod question;
mod quote;
mod sentence;
mod show;
mod states;
mod survey;
mod usage;
mod view;

use puri_base::event::{Event, EventKind, Header, Program};
use puri_base::text::{clipped, visible};
use puri_base::{Error, Result, msg};
use rustc_hash::FxHashMap;

pub use memory::Place;
pub use playback::Playback;
pub use question::Question;
pub(crate) use view::window;
pub use view::{Cell, Mark, MarkKind, Panel, Row, Scalar, Shape, Tint, View};

use self::code::Code;
use self::survey::{ObjectHistory, Role};
use self::usage::Usages;
use crate::timeline::Timeline;

/// What is known of a run's data before any step is shown.
#[derive(Clone, Debug)]
pub struct Data {
    program: Program,
    code: Code,
    usages: Usages,
    roles: Vec<Role>,
    objects: FxHashMap<u32, ObjectHistory>,
    /// The variables that have a shape, the most telling first.
    ranking: Vec<u32>,
    /// Whether each statement is a step.
    pub has_lines: bool,
    /// The last step of reading the input, from which a reader starts. 0 if there is none to skip.
    pub opening: u128,
    /// The last step that runs a statement.
    pub last_step: u128,
    /// The variables of which only the first part was recorded.
    pub cut: Vec<String>,
    /// The variables that the reader asked for. With none, those that matter are drawn.
    pub shown: Vec<String>,
}

impl Data {
    /// `None` for a recording that has no data.
    pub(crate) fn new(header: &Header, run: &Timeline) -> Option<Self> {
        let program = header.program.clone()?;
        let events: Vec<_> = (1..=run.recorded_steps()).filter_map(|step| run.recorded_event(step)).collect();
        let code = Code::new(&program, header.source.as_ref());
        let usages = Usages::new(&code);
        let has_lines = program.has_line_steps;
        let opening = if has_lines { survey::opening(&code, &events) } else { 0 };
        let survey::Survey { roles, objects, cut } =
            survey::survey(&program, &code, &usages, &events, opening);
        let mut ranking: Vec<u32> =
            (0..roles.len() as u32).filter(|&it| roles[it as usize].shape.is_some()).collect();
        ranking.sort_by_key(|&variable| std::cmp::Reverse(roles[variable as usize].weight));
        let last_step =
            events.iter().rposition(|event| event.effect.statement.is_some()).map_or(0, |index| index + 1);
        let (opening, last_step, shown) = (opening as u128, last_step as u128, Vec::new());
        let mut data = Self {
            program,
            code,
            usages,
            roles,
            objects,
            ranking,
            has_lines,
            opening,
            last_step,
            cut,
            shown,
        };
        data.put_featured_first();
        Some(data)
    }

    /// The names of the program's variables, each once.
    pub fn names(&self) -> Vec<&str> {
        let mut names: Vec<&str> = Vec::new();
        for variable in &self.program.variables {
            if !names.contains(&variable.name.as_str()) {
                names.push(&variable.name);
            }
        }
        names
    }

    /// A lesson's own choice of containers takes the place of the survey's.
    fn put_featured_first(&mut self) {
        let names = &self.program.featured;
        let rank = |variable: &u32| {
            names.iter().position(|name| *name == self.program.variables[*variable as usize].name)
        };
        if self.ranking.iter().any(|variable| rank(variable).is_some()) {
            self.ranking.sort_by_key(|variable| rank(variable).unwrap_or(usize::MAX));
            for variable in &self.ranking {
                self.roles[*variable as usize].weight = usize::from(rank(variable).is_some());
            }
        }
    }

    /// Refuses a name that no variable has.
    pub fn check_names(&self, wanted: &[String]) -> Result<()> {
        let names = self.names();
        let Some(unknown) = wanted.iter().find(|name| !names.contains(&name.as_str())) else { return Ok(()) };
        let error = Error::input(msg!("no-such-variable", name = visible(&clipped(unknown, 60))));
        Err(error.help(msg!("no-such-variable-help", names = visible(&clipped(&names.join(", "), 400)))))
    }

    /// The line to point at. For a call it is the function's, as its variables are then in view.
    pub fn line_of(&self, event: &Event) -> Option<u32> {
        let is_entry = self.has_lines && matches!(event.kind, EventKind::Call { .. });
        let function =
            event.effect.statement.filter(|_| is_entry).and_then(|it| self.code.sites.get(it as usize));
        function.map(|site| site.line).or(event.line)
    }
}
