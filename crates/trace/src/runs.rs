//! Runs a program as it is and with hooks, and holds the two runs against each other.
//!
//! The plain run says how the program ends and what it prints; the traced run says how it got there.
//! A copy that does not compile, or that prints something else, gives way to one with fewer hooks.

use std::time::Duration;

use puri_base::event::Status;
use puri_base::text::{byte_size, visible};
use puri_base::{Message, Result, msg};
use puri_run::{Built, Ending, Limits, Options, Program, Run, Runner, Source, Toolchains};

use crate::analysis::Analysis;
use crate::log::{FILE_NAME, Log};
use crate::request::{Detail, Request};
use crate::rewrite::{Hooks, instrument};
use crate::sites::Sites;
use puri_syntax::{Grammar, Parsed};

/// The log of 20 disks fits.
const LOG_BYTES: u64 = 64 << 20;
/// With data, this holds well over the steps that a trace keeps.
const STATE_LOG_BYTES: u64 = 24 << 20;
/// The first state of a few large arrays must fit as well.
const SHORT_STATE_LOG_BYTES: u64 = 2 << 20;
/// Enough to show that a run is endless, or how a run that is too slow begins.
const SHORT_LOG_BYTES: u64 = 512 << 10;
/// How a log ends when the runtime stops because the data takes too long to compare.
const GAVE_UP: &str = "\nX0";
/// A wrong run that prints more than this takes many seconds to trace to its end.
const LONG_OUTPUT: usize = 1 << 20;
/// A run that takes longer is looked into before it is given its whole time.
const FIRST_LOOK: Duration = Duration::from_millis(500);
/// What hooks may add to a run that is within its limits without them.
const HOOK_TIME: Duration = Duration::from_secs(60);
const HOOK_BYTES: u64 = 256 << 20;

pub(crate) struct Observed {
    pub log: Log,
    pub plain: Run,
    /// Whether the traced run did as the plain one did.
    pub is_faithful: bool,
    /// A file that the program reads in place of standard input, and the line that names it.
    pub local_file: Option<(String, Option<u32>)>,
    pub notes: Vec<Message>,
}

impl Observed {
    pub fn status(&self) -> Status {
        status_of(self.plain.ending)
    }
}

fn status_of(ending: Ending) -> Status {
    match ending {
        Ending::Exited(0) => Status::Ok,
        Ending::Exited(_) | Ending::Signalled(_) | Ending::StackOverflow => Status::Crash,
        _ => Status::Limit,
    }
}

pub(crate) struct Tracer<'a> {
    toolchains: &'a Toolchains,
    source: Source,
    grammar: Grammar,
    options: Options,
    program: Program,
    input: Vec<u8>,
    limits: Limits,
    local_file: Option<(String, Option<u32>)>,
    /// The copies to try, the most telling first, each with whether it records data.
    copies: Vec<(Hooks, bool)>,
}

impl<'a> Tracer<'a> {
    pub fn new(
        toolchains: &'a Toolchains,
        request: &Request,
        grammar: Grammar,
        mut program: Program,
    ) -> Result<Self> {
        let (mut source, options) = (request.source.clone(), request.options());
        let (input, limits, mut local_file) = (request.input, (request.limits)(program.allowance()), None);
        // On one input alone, a program that reads nothing may be right by luck.
        let sample = request.problem.examples().first().map(|example| example.input.as_str());
        let inputs: Vec<_> = sample.into_iter().chain([input]).collect();
        if let Some(file) = toolchains.find_local_file(&source, &options, &program, &inputs, &limits)? {
            // The copy is pointed at the working folder, where it will find the input.
            let name = last_part(&file.name);
            if !["", "/", "./"].contains(&&file.name[..file.name.len() - name.len()]) {
                source.text = source.text.replace(&file.name, &format!("./{name}"));
            }
            (program, local_file) = (file.program, Some((file.name, file.line)));
        }
        let wants_state =
            request.detail == Detail::Lines || request.overlay.is_some_and(|it| it.shows_data());
        // Only a puzzle's analysis reads what is done to containers.
        let richest = if request.overlay.is_some() { Hooks::Data } else { Hooks::Flow };
        let with_state = wants_state.then_some((richest, true));
        let copies =
            with_state.into_iter().chain([Hooks::Data, Hooks::Flow, Hooks::Calls].map(|it| (it, false)));
        let (input, copies) = (input.into(), copies.collect());
        Ok(Self { toolchains, source, grammar, options, program, input, limits, local_file, copies })
    }

    /// A run that fails is first traced for a short way, which often shows all there is to see.
    pub fn observe(&self, analysis: &Analysis) -> Result<Observed> {
        let brief = self.limits.with_cpu_time(FIRST_LOOK.min(self.limits.cpu_time));
        let mut plain = self.program.run(&self.input, &brief)?;
        let mut start = None;
        if matches!(plain.ending, Ending::TimeLimit | Ending::WallLimit) && brief != self.limits {
            let hurried = self.traced(plain, SHORT_LOG_BYTES)?;
            if analysis.is_endless(&hurried) {
                return Ok(hurried);
            }
            plain = self.program.run(&self.input, &self.limits)?;
            start = Some(hurried);
        }
        let status = status_of(plain.ending);
        if let (Status::Limit, Some(start)) = (status, start) {
            return Ok(Observed { plain, ..start });
        }
        if status != Status::Ok || (plain.stdout.len() > LONG_OUTPUT && !analysis.accepts(&plain)) {
            let start = self.traced(plain, SHORT_LOG_BYTES)?;
            if status == Status::Limit || !start.log.is_cut || analysis.is_settled(&start) {
                return Ok(start);
            }
            plain = start.plain;
        }
        self.traced(plain, LOG_BYTES)
    }

    /// The most detailed trace that agrees with the plain run, or else the most detailed of all.
    fn traced(&self, plain: Run, log_bytes: u64) -> Result<Observed> {
        let parsed = Parsed::new(self.grammar, &self.source.text);
        let mut attempts = Vec::new();
        for &copy in &self.copies {
            let Some(parsed) = &parsed else { break };
            let Some((log, ending)) = self.attempt(parsed, copy, &plain, log_bytes)? else { continue };
            let is_faithful = agrees(&plain, &log, ending);
            if is_faithful || attempts.is_empty() {
                attempts.push((copy, log, is_faithful));
            }
            if is_faithful {
                break;
            }
        }
        let mut notes = Vec::new();
        let (mut log, is_faithful) = match attempts.pop() {
            Some((copy, log, is_faithful)) => {
                notes.extend(match copy {
                    (Hooks::Calls, _) => Some(msg!("lighter-calls-only")),
                    _ if copy == self.copies[0] => None,
                    _ => Some(msg!("lighter-without-data")),
                });
                (log, is_faithful)
            }
            None => {
                notes.push(msg!("lighter-output-only"));
                (self.log(Vec::new(), Sites::default(), plain.stdout.clone(), false), true)
            }
        };
        if !is_faithful {
            notes.push(msg!("output-differs"));
        } else if log.is_cut && (log_bytes == LOG_BYTES || plain.ending.is_success()) {
            notes.push(match log.records.ends_with(GAVE_UP) {
                true => msg!("data-too-large"),
                false => msg!("log-full", size = byte_size(log_limit(log_bytes, log.has_state()).into())),
            });
            log.output.clone_from(&plain.stdout);
        }
        let local_file = self.local_file.clone();
        notes.extend(local_file.iter().map(|(name, _)| msg!("local-file-given", name = visible(name))));
        Ok(Observed { log, plain, is_faithful, local_file, notes })
    }

    /// `None` if the copy does not compile.
    fn attempt(
        &self,
        parsed: &Parsed,
        (level, records_state): (Hooks, bool),
        plain: &Run,
        log_bytes: u64,
    ) -> Result<Option<(Log, Ending)>> {
        let (copy, log_bytes) =
            (instrument(parsed, level, records_state), log_limit(log_bytes, records_state));
        let source = Source { text: copy.text, ..self.source.clone() };
        let options = Options { support: copy.support, ..self.options.clone() };
        let Built::Program(mut program) = self.toolchains.build(&source, &options)? else { return Ok(None) };
        if let Some((name, _)) = &self.local_file {
            program = program.given_file(last_part(name));
        }
        let mut limits = self.limits;
        if status_of(plain.ending) != Status::Limit {
            limits = limits.with_cpu_time(limits.cpu_time.saturating_add(HOOK_TIME));
            limits.memory_bytes = limits.memory_bytes.saturating_add(HOOK_BYTES);
        }
        let (run, records) = program.run_collecting(&self.input, &limits, FILE_NAME, log_bytes)?;
        let is_cut =
            records.len() as u64 >= log_bytes || records.ends_with(format!("{GAVE_UP}\n").as_bytes());
        Ok(Some((self.log(records, copy.sites, run.stdout, is_cut), run.ending)))
    }

    fn log(&self, mut records: Vec<u8>, sites: Sites, output: Vec<u8>, is_cut: bool) -> Log {
        if is_cut {
            records.truncate(records.iter().rposition(|byte| *byte == b'\n').unwrap_or(0));
        }
        let records = String::from_utf8(records)
            .unwrap_or_else(|broken| String::from_utf8_lossy(broken.as_bytes()).into_owned());
        Log { records, sites, output, tracks_output: self.options.function.is_none(), is_cut }
    }
}

fn log_limit(without_state: u64, records_state: bool) -> u64 {
    match records_state {
        true => without_state.clamp(SHORT_STATE_LOG_BYTES, STATE_LOG_BYTES),
        false => without_state,
    }
}

fn last_part(path: &str) -> &str {
    path.rsplit(['/', '\\']).next().unwrap_or_default()
}

/// A run that was stopped can be held only to what both had printed by then.
fn agrees(plain: &Run, log: &Log, ending: Ending) -> bool {
    let is_start = plain.stdout.starts_with(&log.output) || log.output.starts_with(&plain.stdout);
    match (status_of(plain.ending), status_of(ending)) {
        _ if log.is_cut => is_start,
        (Status::Ok, Status::Ok) => plain.stdout == log.output,
        (Status::Ok, _) | (Status::Crash, Status::Ok) => false,
        _ => is_start,
    }
}
