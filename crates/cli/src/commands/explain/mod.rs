//! `puri explain`.

mod demonstration;
mod named;
mod view;

use std::path::Path;
use std::process::ExitCode;

use puri_base::event::Recording;
use puri_base::input::Reader;
use puri_base::text::visible;
use puri_base::{Error, Lang, Result, msg};
use puri_catalogue::TopicLesson;
use puri_explain::lesson::{ProblemGuide, TopicGuide};
use puri_explain::{Lesson, Subject, Teacher};
use puri_problems::{Bounds, Problem};

pub use view::{StepArgs, ViewArgs};

use self::demonstration::Script;
use self::named::Named;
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
    #[arg(value_name = "PROBLEM|TOPIC")]
    problem: String,
    #[command(flatten)]
    input: InputArgs,
    // The rest of a name of three words or more.
    #[arg(hide = true)]
    words: Vec<String>,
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
    args.view.show(lesson)?;
    Ok(ExitCode::SUCCESS)
}

/// A recording as a lesson on the problem that its header names.
pub fn recorded_lesson(recording: Recording) -> Lesson {
    let problem = recording.header.problem.as_deref().and_then(puri_catalogue::by_id).map(AsRef::as_ref);
    puri_models::recorded_lesson(recording, problem, Lang::current())
}

impl LessonArgs {
    /// Unless it `needs_run`, a lesson does without the run that this machine cannot make.
    pub fn lesson(mut self, needs_run: bool) -> Result<Lesson> {
        self.join_name()?;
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
        match Named::find(&self.problem)? {
            Named::Topic(topic) => self.topic(topic, needs_run),
            Named::Problem(problem) => match puri_models::teacher(problem) {
                Some(teacher) => self.taught(problem, teacher),
                None => self.written(problem, needs_run),
            },
        }
    }

    fn hints(mut self, wanted: usize) -> Result<Lesson> {
        self.join_name()?;
        match Named::find(&self.problem)? {
            Named::Problem(problem) => Ok(ProblemGuide { problem, lang: Lang::current() }.hints_only(wanted)),
            Named::Topic(topic) => Err(only_for_problems("--hint", topic)),
        }
    }

    /// Takes `이분 탐색` for one name, where it is not a problem and its input file.
    fn join_name(&mut self) -> Result<()> {
        if let Some(second) = self.input.stray_word() {
            let name = format!("{} {second} {}", self.problem, self.words.join(" ")).trim_end().to_owned();
            let is_known = |name: &str| {
                puri_catalogue::find(name).is_ok() || puri_catalogue::topic_lesson(name).is_some()
            };
            let is_file_name = second.contains(['.', '/', '\\']);
            if is_known(&name) || !(is_known(&self.problem) || is_file_name) {
                (self.problem, self.input, self.words) = (name, InputArgs::of(None, None), Vec::new());
            }
        }
        match self.words.first() {
            Some(extra) => Err(Error::input(msg!("usage-unexpected", found = visible(extra)))
                .help(msg!("usage-see-help", command = "puri explain"))),
            None => Ok(()),
        }
    }

    fn topic(&self, topic: &TopicLesson, needs_run: bool) -> Result<Lesson> {
        if let Some(flag) = self.model_flag().or(self.input.is_named().then_some("--input, FILE")) {
            return Err(only_for_problems(flag, topic));
        }
        let (lang, problem) = (Lang::current(), &Problem::default());
        let demo = Script { name: "demo.py", text: topic.demo(), problem, input: "", show: &topic.show };
        let guide = TopicGuide {
            title: topic.titles.text(lang),
            summary: topic.summary.text(lang),
            page: topic.page(lang),
            path: topic.path().map(AsRef::as_ref).collect(),
            lang,
        };
        Ok(guide.lesson(demo.demonstrate(needs_run)?))
    }

    /// A flag that was given, and that only a model's lesson obeys.
    fn model_flag(&self) -> Option<&'static str> {
        self.method.as_ref().map(|_| "--method").or(self.case.map(|_| "--case"))
    }

    /// The lesson in a problem's folder, around a run of its model solution.
    fn written(&self, problem: &Problem, needs_run: bool) -> Result<Lesson> {
        if let Some(flag) = self.model_flag() {
            return Err(Error::input(msg!("lesson-has-one-run", problem = &problem.id, flag = flag))
                .help(msg!("lesson-has-one-run-help", flag = flag)));
        }
        let example = || problem.lesson_example().unwrap_or_else(|| problem.examples()[0].input.clone());
        let typed = self.input.text_if_given()?.unwrap_or_else(example);
        let input = problem.tidy(&self.input.name(), &typed, Bounds::Puri)?;
        let text = problem.model_solution().expect("the tests read every folder");
        let show = &problem.lesson_plan().map(|plan| plan.show).unwrap_or_default();
        let solution =
            Script { name: "solution.py", text, problem, input: &input, show }.demonstrate(needs_run)?;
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
                let sample = &problem.examples()[teacher.taught_example()].input;
                teacher.cases(&mut Reader::from_text("<sample>", sample))?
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

fn only_for_problems(flag: &str, topic: &TopicLesson) -> Error {
    let first = topic.path().next().map_or("", |problem| &problem.id);
    Error::input(msg!("only-for-problems", flag = flag, topic = topic.id()))
        .help(msg!("only-for-problems-help", problem = first))
}
