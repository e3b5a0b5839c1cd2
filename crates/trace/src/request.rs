//! The way in: a source and an input, and out comes a recording.

use puri_base::event::{self, Blame, FORMAT_VERSION, Header, Note, Recording};
use puri_base::text::visible;
use puri_base::{Error, Message, Result, msg};
use puri_problems::Problem;
use puri_run::{Allowance, Built, Language, Limits, Options, Source, Toolchains};

use crate::analysis::Analysis;
use crate::overlay::Overlay;
use crate::runs::Tracer;
use crate::state::StateReader;
use crate::{events, lines};
use puri_syntax::Grammar;

/// What makes a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Detail {
    /// Calls and output, and a puzzle's moves and jumps.
    Calls,
    /// Each statement that runs, with the program's data.
    Lines,
}

pub struct Request<'a> {
    pub source: &'a Source,
    pub problem: &'a Problem,
    pub detail: Detail,
    /// What `check` found in this program.
    pub blame: Option<Blame>,
    /// A puzzle's own analysis of the run.
    pub overlay: Option<&'a dyn Overlay>,
    /// As the judge writes it.
    pub input: &'a str,
    /// The right output, where there is no overlay to give it.
    pub expected: Option<&'a str>,
    /// What the program may use, given its language's allowance.
    pub limits: &'a dyn Fn(Allowance) -> Limits,
    /// Whether the program fails on any input. Asked only when it answers this input rightly by way
    /// of a forbidden jump, which is then blamed only if this says yes.
    pub fails_elsewhere: &'a dyn Fn() -> bool,
}

impl Request<'_> {
    pub(crate) fn options(&self) -> Options {
        Options::calling(self.problem.description.function.as_deref())
    }
}

pub enum Traced {
    Recording {
        recording: Box<Recording>,
        /// A note that must not be missed, though pictures and single steps have no room for notes.
        warning: Option<Message>,
    },
    /// The compiler's message about the program as it was written, not yet escaped.
    CompileError(String),
}

pub fn can_trace(language: &Language) -> bool {
    Grammar::of(language).is_some()
}

/// Refuses a source in a language that cannot be traced.
pub fn ensure_traceable(source: &Source) -> Result<()> {
    grammar_of(source).map(drop)
}

fn grammar_of(source: &Source) -> Result<Grammar> {
    Grammar::of(&source.language).ok_or_else(|| {
        let message =
            msg!("language-not-traced", name = visible(&source.name), language = source.language.name());
        Error::input(message).help(msg!("language-not-traced-help"))
    })
}

/// Runs the program as it is and as an instrumented copy, under the limits and confinement of `check`.
pub fn trace(toolchains: &Toolchains, request: &Request) -> Result<Traced> {
    let Request { source, problem, input, .. } = *request;
    let grammar = grammar_of(source)?;
    let analysis = Analysis::new(request)?;

    let program = match toolchains.build(source, &request.options())? {
        Built::Program(program) => program,
        Built::CompileError(message) => return Ok(Traced::CompileError(message)),
    };
    let observed = Tracer::new(toolchains, request, grammar, program)?.observe(&analysis)?;
    let findings = analysis.findings(&observed);

    let note = |id: &str, message: &Message| Note { id: id.to_owned(), message: message.to_string() };
    let mut notes: Vec<_> = observed.notes.iter().map(|it| note(it.id(), it)).collect();
    notes.extend(findings.recognised.iter().map(|it| note(Note::RECOGNISED, it)));
    notes.extend(findings.notes.iter().map(|it| note(it.id(), it)));
    let has_lines = request.detail == Detail::Lines && observed.log.has_state();
    let header = Header {
        version: FORMAT_VERSION,
        // Any other id is a path on this machine.
        problem: problem.listing.as_ref().map(|_| problem.id.clone()),
        input: input.to_owned(),
        method: findings.method.map(|method| method.name().to_owned()),
        source: Some(event::Source {
            name: source.name.clone(),
            language: source.language.id().to_owned(),
            text: source.text.clone(),
        }),
        notes,
        program: observed.log.has_state().then(|| event::Program {
            featured: findings.featured.clone(),
            ..StateReader::new(&observed.log.sites).program(has_lines)
        }),
        blame: request.blame.clone(),
    };
    let assemble = if has_lines { lines::assemble } else { events::assemble };
    let events = assemble(&observed.log, &findings, observed.status());
    let warning = (!observed.is_faithful).then(|| msg!("output-differs"));
    Ok(Traced::Recording { recording: Box::new(Recording { header, events }), warning })
}
