//! Where and how a lesson is shown. `trace` takes the same flags.

use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use puri_base::output::{ensure_replaceable, write_file};
use puri_base::progress::Progress;
use puri_base::{Error, Result, folders, msg};
use puri_explain::{Format, Lesson};

use crate::commands::play;
use crate::console;

#[derive(clap::Args)]
pub struct ViewArgs {
    #[arg(long, value_parser = Format::ALL.map(Format::name))]
    format: Option<String>,
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    at: StepArgs,
    #[arg(long, value_name = "NAME", value_delimiter = ',')]
    show: Vec<String>,
    #[arg(long)]
    open: bool,
    #[arg(long, conflicts_with_all = ["format", "output", "open"])]
    play: bool,
}

#[derive(clap::Args)]
pub struct StepArgs {
    #[arg(long, value_name = "K", value_parser = number, allow_negative_numbers = true)]
    step: Option<u128>,
    #[arg(long, value_name = "K", value_parser = number, allow_negative_numbers = true, conflicts_with = "step")]
    r#move: Option<u128>,
}

/// Lessons print their numbers with commas, so they can be pasted back.
fn number(text: &str) -> std::result::Result<u128, std::num::ParseIntError> {
    text.replace([',', '_'], "").parse()
}

impl StepArgs {
    pub fn step(&self, lesson: &Lesson) -> Result<Option<u128>> {
        lesson.find_step(self.step, self.r#move)
    }
}

impl ViewArgs {
    /// Refuses, before slow work, flags that cannot be obeyed.
    pub fn check(&self) -> Result<()> {
        if self.play {
            return play::ensure_terminal();
        }
        let format = self.format()?;
        let implied = self.output.as_deref().and_then(|path| Format::from_name(path.extension()?.to_str()?));
        if let Some(other) =
            implied.filter(|&other| other != format && (other.is_binary() || format.is_binary()))
        {
            let message = msg!("format-conflict", format = format.name(), extension = other.name());
            return Err(Error::input(message).help(msg!("format-conflict-help", format = format.name())));
        }
        match &self.output {
            Some(path) => ensure_replaceable(path, self.force),
            None if format.is_binary() && !self.open && io::stdout().is_terminal() => {
                Err(Error::input(msg!("binary-to-terminal", format = format.name()))
                    .help(msg!("binary-to-terminal-help", format = format.name())))
            }
            None => Ok(()),
        }
    }

    /// Whether the lesson's text would be of no use without its run.
    pub fn needs_run(&self) -> Result<bool> {
        let is_text = matches!(self.format()?, Format::Text | Format::Md | Format::Html);
        Ok(!is_text || self.needs_data() || self.play || self.at.step.is_some() || self.at.r#move.is_some())
    }

    /// Whether what is asked for needs each line's variables.
    pub fn needs_data(&self) -> bool {
        !self.show.is_empty() || self.wants_states()
    }

    pub fn wants_states(&self) -> bool {
        self.format().is_ok_and(|format| format == Format::States)
    }

    pub fn show(&self, mut lesson: Lesson) -> Result<()> {
        if !self.show.is_empty() {
            lesson.show_only(self.show.iter().map(|name| name.trim().to_owned()).collect())?;
        }
        let lesson = &lesson;
        let step = self.at.step(lesson)?;
        if self.play {
            return play::play(lesson, step);
        }
        let format = self.format()?;
        let write = |out: &mut dyn Write| match format {
            Format::Text => Ok(out.write_all(puri_explain::text::plain(lesson, step).as_bytes())?),
            Format::Gif => {
                let _progress = Progress::start(msg!("progress-drawing"), None);
                format.write(lesson, step, out)
            }
            _ => format.write(lesson, step, out),
        };
        let path = match &self.output {
            Some(path) => path.clone(),
            None if self.open => scratch_file(format)?,
            None if format == Format::Text => {
                return console::print(&puri_explain::text::render(lesson, step));
            }
            None => {
                let mut out = io::BufWriter::new(io::stdout().lock());
                write(&mut out)?;
                return Ok(out.flush()?);
            }
        };
        write_file(&path, self.force || self.output.is_none(), write)?;
        console::note(msg!("view-written", path = path.as_path()));
        if self.open { open(&path) } else { Ok(()) }
    }

    fn format(&self) -> Result<Format> {
        let extension =
            self.output.as_deref().and_then(Path::extension).map(|extension| extension.to_string_lossy());
        match self.format.as_deref().or(extension.as_deref()) {
            None if self.open => Ok(Format::Html),
            None => Ok(Format::Text),
            Some(name) => Format::from_name(name).ok_or_else(|| {
                let formats = Format::ALL.map(Format::name).join(", ");
                Error::input(msg!("unknown-extension", extension = puri_base::text::visible(name)))
                    .help(msg!("unknown-extension-help", formats = formats))
            }),
        }
    }
}

/// A file for the browser to read after this process has gone. Each replaces the one before.
fn scratch_file(format: Format) -> Result<PathBuf> {
    let folder = folders::cache("pages")
        .ok_or_else(|| Error::machine(msg!("no-scratch")).help(msg!("no-scratch-help")))?;
    Ok(folder.join(format!("lesson.{}", if format == Format::Text { "txt" } else { format.name() })))
}

/// Hands a file to `BROWSER`, or else to the desktop.
fn open(path: &Path) -> Result<()> {
    /// An opener that fails does so at once; a browser may run for hours.
    const PATIENCE: std::time::Duration = std::time::Duration::from_millis(20);
    let desktop = match std::env::consts::OS {
        "windows" => "explorer",
        "macos" => "open",
        _ => "xdg-open",
    };
    let opener = std::env::var_os("BROWSER").filter(|name| !name.is_empty()).unwrap_or(desktop.into());
    let failed = || {
        Error::machine(msg!("cannot-open", opener = Path::new(&opener)))
            .help(msg!("cannot-open-help", path = path))
    };
    let mut command = Command::new(&opener);
    command.arg(std::path::absolute(path)?).stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null());
    let mut child = command.spawn().map_err(|_| failed())?;
    for _ in 0..50 {
        match child.try_wait() {
            // Explorer's exit code says nothing.
            Ok(Some(status)) => {
                return if status.success() || cfg!(windows) { Ok(()) } else { Err(failed()) };
            }
            _ => std::thread::sleep(PATIENCE),
        }
    }
    Ok(())
}
