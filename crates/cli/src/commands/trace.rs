//! `puri trace`.

use std::path::PathBuf;
use std::process::ExitCode;

use puri_base::progress::Progress;
use puri_base::text::visible;
use puri_base::{Error, Result, msg};
use puri_check::{Options, Verdict};
use puri_problems::Bounds;
use puri_report::{Choice, Submission};
use puri_run::Confinement;
use puri_trace::{Detail, Traced};

use super::check::seconds;
use super::explain::{ViewArgs, recorded_lesson};
use crate::console;
use crate::input::InputArgs;

#[derive(clap::Args)]
pub struct Args {
    source: PathBuf,
    #[command(flatten)]
    input: InputArgs,
    #[arg(long, short)]
    problem: Option<String>,
    #[arg(long, value_name = "FOLDER")]
    tests: Option<PathBuf>,
    #[arg(long, value_name = "SOURCE")]
    against: Option<PathBuf>,
    #[command(flatten)]
    view: ViewArgs,
    #[arg(long, value_parser = ["calls", "lines"])]
    detail: Option<String>,
    #[arg(long, value_name = "SECONDS")]
    time_limit: Option<String>,
    #[arg(long, value_name = "SECONDS")]
    budget: Option<String>,
    #[arg(long)]
    language: Option<String>,
}

pub fn run(args: Args) -> Result<ExitCode> {
    args.view.check()?;
    let options = Options {
        budget: seconds("--budget", args.budget.as_deref())?.unwrap_or(Options::BUDGET),
        time_limit: seconds("--time-limit", args.time_limit.as_deref())?,
        language: args.language.clone(),
        ..Options::load()?
    };
    let (problem, tests, against) = (args.problem, args.tests, args.against);
    let request = puri_study::Request { problem, tests, against, ..Default::default() };
    let submission = Submission::find(&args.source, &request, &options)?;
    puri_trace::ensure_traceable(&submission.source)?;
    let resolved = &submission.resolved;
    if let Some(note) =
        if resolved.is_judged() { resolved.note() } else { Some(msg!("trace-unknown-problem")) }
    {
        console::note(note);
    }
    let given = match resolved.problem.model {
        Some(model) => args.input.read_if_given(|reader| model.tidy(reader, Bounds::Puri))?,
        // A call that cannot be read would look like the program's own crash.
        None if resolved.problem.signature().is_some() => {
            let typed = args.input.text_if_given()?;
            typed.map(|text| resolved.problem.tidy("--input", &text, Bounds::Puri)).transpose()?
        }
        None => args.input.text_if_given()?,
    };
    let progress = Progress::start(msg!("check-running", source = args.source.as_path()), None);
    let input = submission.choose_input(given, |_| true)?;
    drop(progress);
    match input.choice {
        Choice::Given => {}
        Choice::Counterexample => console::note(msg!("trace-using-counterexample")),
        _ if submission.checked()?.verdict == Verdict::Ce => {}
        Choice::Sample => console::note(msg!("trace-using-sample")),
        Choice::Nothing => console::note(msg!("trace-using-nothing")),
    }
    if let Some(warning) = Confinement::here().warning() {
        console::note(warning.message);
    }
    let progress = Progress::start(msg!("trace-running", source = args.source.as_path()), None);
    let detail = match args.detail.as_deref() {
        Some("calls") if !args.view.wants_states() => Detail::Calls,
        Some(_) => Detail::Lines,
        None if args.view.needs_data() => Detail::Lines,
        None => submission.usual_detail(),
    };
    let input = if args.view.wants_states() { input.without_blame() } else { input };
    let traced = submission.trace(&input, detail)?;
    drop(progress);
    match traced {
        Traced::Recording { recording, warning } => {
            if let Some(warning) = warning {
                console::note(warning);
            }
            args.view.show(recorded_lesson(*recording))?;
            Ok(ExitCode::SUCCESS)
        }
        Traced::CompileError(words) => {
            let error = Error::input(msg!("trace-does-not-compile", source = args.source.as_path()));
            console::say(&error.help(msg!("trace-does-not-compile-help")).render(puri_base::Lang::current()));
            console::say(&words.lines().map(|line| visible(line) + "\n").collect::<String>());
            Ok(ExitCode::FAILURE)
        }
    }
}
