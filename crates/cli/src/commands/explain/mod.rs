//! `puri explain`.

mod demonstration;
mod view;

use std::path::Path;
use std::process::ExitCode;

use puri_base::event::Recording;
use puri_base::input::Reader;
use puri_base::text::shell_word;
use puri_base::{Error, Lang, Result, msg};
use puri_explain::lesson::ProblemGuide;
use puri_explain::{Lesson, Subject, Teacher};
use puri_problems::{Bounds, Problem};

pub use view::{StepArgs, ViewArgs};

use self::demonstration::Script;
use crate::console;
use crate::input::InputArgs;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    lesson: LessonArgs,
    #[arg(long, value_name = "N")]
    hint: Option<usize>,
    #[command(flatten)]
    view: ViewArgs,
}

// What `explain` and `play` are about.
#[derive(clap::Args)]
pub struct LessonArgs {
    problem: String,
    #[command(flatten)]
    input: InputArgs,
    #[arg(long)]
    method: Option<String>,
    #[arg(long, value_name = "K")]
    case: Option<usize>,
}

pub fn run(args: Args) -> Result<ExitCode> {
    args.view.check()?;
    let needs_run = args.view.needs_run()?;
    let lesson = match args.hint {
        Some(_) if needs_run => {
            return Err(Error::input(msg!("hints-have-no-run")).help(msg!("hints-have-no-run-help")));
        }
        Some(wanted) => args.lesson.hints(wanted)?,
        None => args.lesson.lesson(needs_run)?,
    };
    args.view.show(&lesson)?;
    Ok(ExitCode::SUCCESS)
}

/// A recording as a lesson on the problem that its header names.
pub fn recorded_lesson(recording: Recording) -> Lesson {
    let problem = recording.header.problem.as_deref().and_then(puri_catalogue::by_id).map(AsRef::as_ref);
    puri_models::recorded_lesson(recording, problem, Lang::current())
}

impl LessonArgs {
    /// Unless it `needs_run`, a lesson does without the run that this machine cannot make.
    pub fn lesson(&self, needs_run: bool) -> Result<Lesson> {
        let path = Path::new(&self.problem);
        if path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("jsonl")) {
            if self.method.is_some() || self.case.is_some() || self.input.is_named() {
                return Err(Error::input(msg!("saved-run-is-fixed")).help(msg!("saved-run-is-fixed-help")));
            }
            let (recording, skipped) = Recording::read(path)?;
            if skipped > 0 {
                console::note(msg!("skipped-events", count = skipped));
            }
            return Ok(recorded_lesson(recording));
        }
        let problem = self.problem()?;
        match puri_models::teacher(problem) {
            Some(teacher) => self.taught(problem, teacher),
            None => self.written(problem, needs_run),
        }
    }

    fn hints(&self, wanted: usize) -> Result<Lesson> {
        Ok(ProblemGuide { problem: self.problem()?, lang: Lang::current() }.hints_only(wanted))
    }

    fn problem(&self) -> Result<&'static Problem> {
        let found = super::problems::built_in(&self.problem).map(AsRef::as_ref);
        found.map_err(|unknown| match Path::new(&self.problem).is_file() {
            true => unknown.help(msg!("explain-source-help", source = shell_word(&self.problem))),
            false => unknown,
        })
    }

    /// The lesson in a problem's folder, around a run of its model solution.
    fn written(&self, problem: &Problem, needs_run: bool) -> Result<Lesson> {
        if self.method.is_some() || self.case.is_some() {
            let flag = if self.method.is_some() { "--method" } else { "--case" };
            return Err(Error::input(msg!("lesson-has-one-run", problem = &problem.id, flag = flag))
                .help(msg!("lesson-has-one-run-help", flag = flag)));
        }
        let example = || problem.lesson_example().unwrap_or_else(|| problem.examples()[0].input.clone());
        let typed = self.input.text_if_given()?.unwrap_or_else(example);
        let input = problem.tidy(&self.input.name(), &typed, Bounds::Puri)?;
        let text = problem.model_solution().expect("the tests read every folder");
        let solution = Script { name: "solution.py", text, problem, input: &input }.demonstrate(needs_run)?;
        let topic = problem.listing.as_ref().map_or("", |listing| listing.topic.id());
        ProblemGuide { problem, lang: Lang::current() }.whole(&input, solution, topic)
    }

    /// The lesson of a problem's model.
    fn taught(&self, problem: &Problem, teacher: &'static dyn Teacher) -> Result<Lesson> {
        let method = self.method.as_deref().map(|name| problem.teaching_method(name)).transpose()?;
        let cases = match self.input.read_if_given(|reader| teacher.cases(reader))? {
            Some(cases) => cases,
            None => {
                console::note(msg!("using-sample"));
                teacher.cases(&mut Reader::from_text("<sample>", &problem.examples()[0].input))?
            }
        };
        if cases.len() > 1 && self.case.is_none() {
            console::note(msg!("using-first-case", cases = cases.len()));
        }
        Lesson::teach(
            &Subject::new(problem, teacher, cases, self.case.unwrap_or(1), Lang::current())?,
            method,
        )
    }
}
