//! A learner's source with its problem: its check, and the choice and trace of one input.

use std::cell::OnceCell;
use std::path::Path;

use puri_base::event::Blame;
use puri_base::{Error, Result};
use puri_check::{CheckResult, Counterexample, Depth, Options, Verdict};
use puri_run::Source;
use puri_study::Resolved;
use puri_trace::{Detail, Request, Traced};

pub struct Submission<'a> {
    pub source: Source,
    pub resolved: Resolved,
    options: &'a Options,
    checked: OnceCell<Result<CheckResult>>,
}

pub struct TraceInput {
    pub choice: Choice,
    pub text: String,
    /// The right output, if the check showed all of it.
    expected: Option<String>,
    /// Whether the program is known to fail on it.
    fails: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Choice {
    Given,
    Counterexample,
    Sample,
    Nothing,
}

impl TraceInput {
    /// For a format that has no place for the line that `check` blames.
    pub fn without_blame(self) -> Self {
        Self { fails: false, ..self }
    }

    pub(crate) fn sample(text: String) -> Self {
        Self { choice: Choice::Sample, text, expected: None, fails: false }
    }
}

impl<'a> Submission<'a> {
    /// Reads the source and looks for its problem. It runs only if its name fits several.
    pub fn find(path: &Path, request: &puri_study::Request, options: &'a Options) -> Result<Self> {
        let (source, resolved) = (options.read(path)?, puri_study::identify(path, request)?.settled(options));
        Ok(Self { source, resolved, options, checked: OnceCell::new() })
    }

    /// The check, which is run once.
    pub fn checked(&self) -> Result<&CheckResult> {
        self.checked.get_or_init(|| self.check(self.options)).as_ref().map_err(Error::clone)
    }

    fn check(&self, options: &Options) -> Result<CheckResult> {
        if !self.resolved.is_judged() {
            return Ok(CheckResult::new(&self.source.path, Verdict::Unverified));
        }
        self.resolved.check(options)
    }

    /// The `given` input, else the check's counterexample if it `is_usable`, else a sample.
    pub fn choose_input(
        &self,
        given: Option<String>,
        is_usable: impl Fn(&Counterexample) -> bool,
    ) -> Result<TraceInput> {
        let whole = |found: &Counterexample| if found.cut { None } else { found.expected.clone() };
        if let Some(text) = given {
            let mut failure = None;
            // An overlay knows the right output by itself.
            if puri_models::overlay(&self.resolved.problem).is_none() {
                let only_this = Options {
                    first: Some(text.clone()),
                    only_first: true,
                    diagnosis: Depth::Quick,
                    ..self.options.clone()
                };
                failure = self.check(&only_this).ok().and_then(|result| result.counterexample);
            }
            let (expected, fails) = (failure.as_ref().and_then(whole), failure.is_some());
            return Ok(TraceInput { choice: Choice::Given, text, expected, fails });
        }
        if let Some(found) = self.checked()?.counterexample.as_ref().filter(|found| is_usable(found)) {
            return Ok(TraceInput {
                choice: Choice::Counterexample,
                text: found.input.clone(),
                expected: whole(found),
                fails: true,
            });
        }
        let sample = self.resolved.sample(self.options)?;
        let choice = if sample.is_some() { Choice::Sample } else { Choice::Nothing };
        Ok(TraceInput { choice, text: sample.unwrap_or_default(), expected: None, fails: false })
    }

    /// Each line is a step, unless the problem has a model with steps of its own.
    pub fn usual_detail(&self) -> Detail {
        if self.resolved.problem.model.is_some() { Detail::Calls } else { Detail::Lines }
    }

    /// A run of lines stops at the blamed line, which is worth the search for an edit.
    fn blame(&self, detail: Detail) -> Option<Blame> {
        let diagnosis = match (detail, self.options.diagnosis) {
            (Detail::Lines, Depth::Quick) => {
                self.check(&Options { diagnosis: Depth::Full, ..self.options.clone() }).ok()?.diagnosis?
            }
            _ => self.checked().ok()?.diagnosis.clone()?,
        };
        let line = u32::try_from(diagnosis.line?).ok()?;
        Some(Blame { line, message: format!("{}: {}", diagnosis.title, diagnosis.hint) })
    }

    pub fn trace(&self, input: &TraceInput, detail: Detail) -> Result<Traced> {
        let problem = &*self.resolved.problem;
        let request = Request {
            source: &self.source,
            problem,
            detail,
            blame: if input.fails { self.blame(detail) } else { None },
            overlay: puri_models::overlay(problem),
            input: &input.text,
            expected: if self.resolved.compares_lines() { input.expected.as_deref() } else { None },
            limits: &|allowance| self.options.limits(problem, allowance),
            fails_elsewhere: &|| {
                self.checked().is_ok_and(|it| matches!(it.verdict, Verdict::Wa | Verdict::Re))
            },
        };
        puri_trace::trace(&self.options.toolchains, &request)
    }
}
