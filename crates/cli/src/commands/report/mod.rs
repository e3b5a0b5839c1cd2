//! `puri report`: a draft of the pull request. Nothing is posted.

mod clipboard;
mod pictures;

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use puri_base::output::{ensure_replaceable, write_file};
use puri_base::progress::Progress;
use puri_base::text::{clipped, shell_word, visible};
use puri_base::{Error, Lang, Result, msg};
use puri_check::{Options, Verdict};
use puri_report::{Doubt, Facts, MAX_SOURCES, Origin, Settings, Submission, Template};

use super::check::seconds;
use crate::console;

const SUGGESTED_FILE: &str = "pr.md";
const LONGEST_TIME: usize = 200;
/// GitHub's limit.
const LONGEST_TITLE: usize = 256;
const MOST_DOUBTS: usize = 8;
const LONGEST_DOUBT: usize = 70;

#[derive(clap::Args)]
pub struct Args {
    #[arg(required = true, value_name = "SOURCE")]
    sources: Vec<PathBuf>,
    #[arg(long, short)]
    problem: Option<String>,
    #[arg(long)]
    template: Option<PathBuf>,
    #[arg(long, value_name = "TEXT")]
    time: Vec<String>,
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    #[arg(long)]
    force: bool,
    #[arg(long)]
    copy: bool,
    #[arg(long)]
    pictures: bool,
    #[arg(long)]
    thorough: bool,
    #[arg(long, value_name = "SECONDS")]
    budget: Option<String>,
}

pub fn run(args: Args) -> Result<ExitCode> {
    // Whatever can be refused is refused before the slow checks.
    args.validate()?;
    let options = args.options()?;
    let request = puri_study::Request { problem: args.problem.clone(), ..Default::default() };
    let find = |source: &PathBuf| Submission::find(source, &request, &options);
    let submissions = args.sources.iter().map(find).collect::<Result<Vec<_>>>()?;
    let template = template(&args, &submissions[0])?;

    let mut all = Vec::new();
    for (index, submission) in submissions.iter().enumerate() {
        let mut facts = measure(submission, &args.sources[index])?;
        facts.time = args.time_of(index);
        all.push(facts);
    }
    if args.pictures {
        pictures::write(&mut all, args.file(), args.force)?;
    }
    let draft = puri_report::draft(&template, &all)?;
    match &args.output {
        Some(path) => write_file(path, args.force, |out| Ok(out.write_all(draft.text.as_bytes())?))?,
        None => console::print(&draft.text)?,
    }
    if draft.is_code_cut {
        console::note(msg!("report-code-cut"));
    }
    point_out(&draft.doubts);
    close(&args, &all, &draft.text);
    all.into_iter().find_map(|facts| facts.failure).map_or(Ok(ExitCode::SUCCESS), Err)
}

impl Args {
    fn validate(&self) -> Result<()> {
        let (sources, times) = (self.sources.len(), self.time.len());
        if sources > MAX_SOURCES {
            let message = msg!("report-too-many", count = sources, limit = MAX_SOURCES);
            return Err(Error::input(message).help(msg!("report-too-many-help")));
        }
        if let Some(folder) = self.sources.iter().find(|source| source.is_dir()) {
            return Err(
                Error::input(msg!("report-folder", path = folder.as_path())).help(msg!("report-folder-help"))
            );
        }
        if times > 1 && times != sources {
            let message = msg!("report-times", times = times, sources = sources);
            return Err(Error::input(message).help(msg!("report-time-help")));
        }
        if self.time.iter().any(|time| time.chars().count() > LONGEST_TIME) {
            return Err(
                Error::input(msg!("report-time-long", limit = LONGEST_TIME)).help(msg!("report-time-help"))
            );
        }
        if self.pictures {
            pictures::ensure_writable(self.file(), sources, self.force)?;
        }
        let Some(output) = &self.output else { return Ok(()) };
        let real = |path: &PathBuf| path.canonicalize().ok();
        if real(output).is_some_and(|it| self.sources.iter().any(|source| real(source).as_ref() == Some(&it)))
        {
            return Err(Error::input(msg!("report-over-source", path = output.as_path()))
                .help(msg!("report-over-source-help")));
        }
        ensure_replaceable(output, self.force)
    }

    /// Where the draft goes, or where the learner is advised to put it.
    fn file(&self) -> &Path {
        self.output.as_deref().unwrap_or(Path::new(SUGGESTED_FILE))
    }

    fn options(&self) -> Result<Options> {
        let usual = if self.thorough { Options::THOROUGH_BUDGET } else { Options::BUDGET };
        let budget = seconds("--budget", self.budget.as_deref())?.unwrap_or(usual);
        Ok(Options {
            thorough: self.thorough,
            budget,
            diagnosis: puri_check::Depth::Full,
            ..Options::load()?
        })
    }

    fn time_of(&self, source: usize) -> Option<String> {
        let time = self.time.get(source).or(self.time.first()).filter(|time| !time.trim().is_empty())?;
        let is_shared = self.time.len() < self.sources.len();
        Some(if is_shared { msg!("report-time-in-all", time = time).to_string() } else { time.clone() })
    }
}

/// The one asked for, else the repository's, else the settings' layout, else the problem's.
fn template(args: &Args, first: &Submission) -> Result<Template> {
    let settings = Settings::for_source(&args.sources[0])?;
    let origin = match &args.template {
        Some(name) => Origin::named(name)?,
        None => Origin::of_repository(&args.sources[0])
            .unwrap_or_else(|| Origin::BuiltIn(settings.layout.unwrap_or_else(|| first.layout()))),
    };
    let template = Template::parse(&origin.read(Lang::current())?, &settings.headings);
    if let Origin::File(path) = &origin {
        let path = path.as_path();
        let notes = [
            args.template.is_none().then(|| msg!("report-template-found", path = path)),
            template.unclosed_line().map(|line| msg!("report-template-unclosed", path = path, line = line)),
            (!template.is_recognised()).then(|| msg!("report-template-unknown", path = path)),
            (!template.is_roomy()).then(|| msg!("report-template-short")),
        ];
        notes.into_iter().flatten().for_each(console::note);
    }
    Ok(template)
}

fn measure(submission: &Submission, source: &Path) -> Result<Facts> {
    if let Some(note) = submission.resolved.note() {
        console::note(note);
    }
    let progress = Progress::start(msg!("report-running", source = source), None);
    let facts = submission.measure()?;
    drop(progress);
    facts.notes.iter().for_each(console::note);
    if let Some(gap) = facts.gap() {
        console::note(msg!("report-gap", source = source, gap = gap));
    } else if let Some(verdict) = facts.verdict().filter(|_| !facts.is_correct()) {
        let id = if verdict == Verdict::Ac { "report-unproved" } else { "report-failing" };
        console::note(msg!(id, source = source, verdict = verdict.code()));
    }
    if facts.private_warnings() > 0 {
        console::note(msg!("report-more-warnings", source = shell_word(&source.to_string_lossy())));
    }
    Ok(facts)
}

/// Lists the lines of the template that may still be placeholders or samples.
fn point_out(doubts: &[Doubt]) {
    if doubts.is_empty() {
        return;
    }
    console::note(msg!("report-doubts"));
    for Doubt { line, text } in doubts.iter().take(MOST_DOUBTS) {
        console::say(&format!("  {line:>4} | {}\n", visible(&clipped(text, LONGEST_DOUBT))));
    }
    if doubts.len() > MOST_DOUBTS {
        console::say("       …\n");
    }
}

/// Copies if asked to, and says what to do next.
fn close(args: &Args, all: &[Facts], text: &str) {
    if args.copy {
        console::note(match (clipboard::copy(text), &args.output) {
            (true, _) => msg!("report-copied"),
            (false, Some(path)) => {
                msg!("report-not-copied-file", advice = clipboard::advice(), path = path.as_path())
            }
            (false, None) => msg!("report-not-copied", advice = clipboard::advice()),
        });
    }
    let file = args.file();
    let mut titles: Vec<String> = all.iter().map(Facts::title).collect();
    titles.dedup();
    let title: String = titles.join(", ").chars().take(LONGEST_TITLE).collect();
    let id = if args.output.is_some() { "report-next-written" } else { "report-next-printed" };
    console::note(msg!(id, path = file));
    let (file, title) = (shell_word(&file.to_string_lossy()), shell_word(&title));
    console::say(&format!("  gh pr create --body-file {file} --title {title}\n"));
}
