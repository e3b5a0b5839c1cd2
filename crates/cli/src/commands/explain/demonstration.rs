//! Traces the Python program that a written lesson steps through.

use std::path::Path;

use puri_base::progress::Progress;
use puri_base::text::visible;
use puri_base::{Error, Result, event, msg};
use puri_check::Options;
use puri_explain::lesson::Demonstration;
use puri_problems::Problem;
use puri_run::Source;
use puri_trace::{Detail, Request, Traced};

pub struct Script<'a> {
    pub name: &'a str,
    pub text: &'a str,
    pub problem: &'a Problem,
    pub input: &'a str,
    /// The variables to draw. None means all.
    pub show: &'a [String],
}

impl Script<'_> {
    /// Unless the run `is_needed`, a machine that cannot make it still gets the source.
    pub fn demonstrate(&self, is_needed: bool) -> Result<Demonstration> {
        match self.record() {
            Ok(recording) => Ok(Demonstration::Recorded(recording)),
            Err(error) if is_needed => Err(error),
            Err(error) => {
                let (name, text) = (self.name.to_owned(), self.text.to_owned());
                Ok(Demonstration::NotRun {
                    source: event::Source { name, language: "python".to_owned(), text },
                    reason: msg!("lesson-not-run", cause = error.message().clone()),
                })
            }
        }
    }

    fn record(&self) -> Result<Box<event::Recording>> {
        let options = Options::load()?;
        let python = options.toolchains.language_of(Path::new(self.name)).expect("Python is built in");
        let request = Request {
            source: &Source::from_text(self.name, python, self.text),
            problem: self.problem,
            detail: Detail::Lines,
            blame: None,
            overlay: None,
            input: self.input,
            expected: None,
            limits: &|allowance| options.limits(self.problem, allowance),
            fails_elsewhere: &|| false,
        };
        let _progress = Progress::start(msg!("trace-running", source = self.name), None);
        match puri_trace::trace(&options.toolchains, &request)? {
            Traced::Recording { mut recording, .. } => {
                if let Some(program) = &mut recording.header.program {
                    program.featured = self.show.to_vec();
                }
                Ok(recording)
            }
            Traced::CompileError(words) => {
                let cause = visible(words.lines().last().unwrap_or_default());
                Err(Error::machine(msg!("lesson-python-refuses", name = self.name, cause = cause)))
            }
        }
    }
}
