//! Puts the analyses together, and decides whether a run is to be blamed at all.
//!
//! A run that ends well with the right output has no wrong step, however odd its way there.

use puri_base::event::Status;
use puri_base::text::visible;
use puri_base::{Message, Result, compare, msg};
use puri_run::{Ending, Run};

use crate::findings::{Divergence, Findings, Reason};
use crate::log::{Log, Step};
use crate::overlay::Observation;
use crate::request::Request;
use crate::runs::Observed;
use crate::{output, recursion};

pub(crate) struct Analysis<'a> {
    request: &'a Request<'a>,
    expected: Option<String>,
}

impl<'a> Analysis<'a> {
    pub fn new(request: &'a Request) -> Result<Self> {
        let expected = request.overlay.map(|overlay| overlay.expected(request.input)).transpose()?;
        Ok(Self { request, expected: expected.or(request.expected.map(str::to_owned)) })
    }

    /// Whether the run ended well, with the right output if that is known.
    pub fn accepts(&self, run: &Run) -> bool {
        run.ending.is_success()
            && self
                .expected
                .as_ref()
                .is_none_or(|expected| compare::same_lines(expected.as_bytes(), &run.stdout))
    }

    /// Without an overlay, only its limits can show that a program does not end.
    pub fn is_endless(&self, start: &Observed) -> bool {
        self.request.overlay.is_some() && self.findings(start).is_endless()
    }

    /// Whether the start of a failed run already holds its first wrong step, or needs none to explain it.
    pub fn is_settled(&self, start: &Observed) -> bool {
        let last_logged =
            start.log.replay().filter(|moment| moment.line.is_some()).last().map_or(0, |moment| moment.at);
        self.findings(start)
            .divergence
            .is_some_and(|found| found.at <= last_logged || found.reason == output::WRONG)
    }

    pub fn findings(&self, observed: &Observed) -> Findings {
        let (log, status, expected) = (&observed.log, observed.status(), self.expected.as_deref());
        let has_finished = status == Status::Ok;
        let is_right = self.accepts(&observed.plain);
        let blamed_line = self.request.blame.as_ref().map(|blame| blame.line);
        let run = Observation {
            input: self.request.input,
            expected: expected.unwrap_or_default(),
            log,
            status,
            blamed_line,
        };
        let mut findings = self.request.overlay.map(|overlay| overlay.analyse(&run)).unwrap_or_default();
        if is_right || findings.means_right_answer {
            // A forbidden step on the way to a right answer counts only if the program fails elsewhere.
            let is_confirmed = || is_right && observed.is_faithful && (self.request.fails_elsewhere)();
            findings.divergence.take_if(|_| !is_confirmed());
        }
        if !has_finished {
            findings.suspect(recursion::endless(log, findings.max_depth));
        }
        if !is_right {
            let cause = findings.before_output.take().unwrap_or_else(|| msg!("only-the-effect"));
            let wrong = expected.and_then(|expected| output::first_wrong(log, expected, has_finished));
            findings.suspect(wrong.map(|found| found.followed_by(cause)));
        }
        if status == Status::Crash && !log.is_cut {
            findings.suspect(crash(log, &observed.plain));
        }
        if findings.divergence.is_none() {
            findings.divergence =
                observed.local_file.as_ref().and_then(|(name, line)| local_file(log, name, *line));
        }
        if !has_finished && !findings.is_endless() {
            findings.notes.push(msg!("run-stopped", cause = cause(&observed.plain)));
        }
        findings
    }
}

/// The last thing that the program began to do.
fn crash(log: &Log, plain: &Run) -> Option<Divergence> {
    let last =
        log.replay().filter(|moment| moment.line.is_some() && !matches!(moment.step, Step::End)).last();
    let at = last.or_else(|| log.replay().last())?.at;
    Some(
        Reason::new("crash").at(at, msg!("crash", cause = cause(plain))).followed_by(msg!("only-the-effect")),
    )
}

fn local_file(log: &Log, name: &str, line: Option<u32>) -> Option<Divergence> {
    let moment = log.replay().find(|moment| moment.line == line).or_else(|| log.replay().next())?;
    Some(Reason::new("reads-local-file").at(moment.at, msg!("reads-local-file", name = visible(name))))
}

/// Why a run did not end well, in the runtime's own words where it has any.
fn cause(run: &Run) -> Message {
    let names_an_error = |line: &&str| {
        let first = line
            .trim_start_matches("Exception in thread \"main\" ")
            .split([':', ' '])
            .next()
            .unwrap_or_default();
        first.ends_with("Error") || first.ends_with("Exception") || line.starts_with("  what():")
    };
    let words = run.stderr.lines().rfind(names_an_error).map(str::trim).or(run.ending.signal_name());
    match (run.ending, words) {
        (Ending::StackOverflow, _) => msg!("cause-stack"),
        (Ending::TimeLimit | Ending::WallLimit, _) => msg!("cause-time"),
        (Ending::MemoryLimit, _) => msg!("cause-memory"),
        (Ending::OutputLimit, _) => msg!("cause-output"),
        (Ending::ProcessLimit, _) => msg!("cause-processes"),
        (_, Some(words)) => {
            msg!("cause-words", words = visible(&words.chars().take(200).collect::<String>()))
        }
        (Ending::Exited(code) | Ending::Signalled(code), None) => msg!("cause-code", code = code),
    }
}
