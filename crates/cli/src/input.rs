//! Where a command's input comes from: FILE, `--input TEXT` or standard input.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use puri_base::input::Reader;
use puri_base::progress::Progress;
use puri_base::text::{self, shell_word};
use puri_base::{Error, Message, Result, msg};

use crate::console;

/// The most input that is explained or traced, since it is held whole.
const SHOWN_BYTES: u64 = 16 << 20;
const STDIN: &str = "<stdin>";

#[derive(clap::Args)]
pub struct InputArgs {
    #[arg(value_name = "FILE", allow_negative_numbers = true)]
    file: Option<PathBuf>,
    #[arg(long, value_name = "TEXT", conflicts_with = "file", allow_hyphen_values = true)]
    input: Option<String>,
}

impl InputArgs {
    /// For a command whose positions are taken, and which names the file with a flag.
    pub fn of(file: Option<PathBuf>, input: Option<String>) -> Self {
        Self { file, input }
    }

    /// Hands the input to `read`. On a terminal it first says what it is `waiting` for.
    pub fn read<T>(
        &self,
        waiting: impl FnOnce() -> Message,
        read: impl FnOnce(&mut Reader) -> Result<T>,
    ) -> Result<T> {
        let mut reader = self.named()?.unwrap_or_else(Reader::stdin);
        if reader.is_interactive() {
            console::note(waiting());
        }
        with_note(&mut reader, read)
    }

    /// Hands the input to `read`, unless none is named and standard input is a terminal or empty.
    pub fn read_if_given<T>(&self, read: impl FnOnce(&mut Reader) -> Result<T>) -> Result<Option<T>> {
        let reader = self.text_if_given()?.map(|text| Reader::from_text(&self.name(), &text));
        reader.map(|mut reader| with_note(&mut reader, read)).transpose()
    }

    /// The input as plain text, for a problem whose format is not known.
    pub fn text_if_given(&self) -> Result<Option<String>> {
        if !self.is_named() && io::stdin().is_terminal() {
            return Ok(None);
        }
        Ok(Some(self.text(SHOWN_BYTES)?).filter(|text| self.is_named() || !text.trim().is_empty()))
    }

    /// What errors call the input, and all of it. On a terminal it first says what it is `waiting` for.
    pub fn whole_text(&self, waiting: impl FnOnce() -> Message) -> Result<(String, String)> {
        if self.input.is_none() && self.path().is_none() && io::stdin().is_terminal() {
            console::note(waiting());
            console::note(msg!("solve-end-input", keys = console::END_KEYS));
        }
        Ok((self.name(), self.text(puri_describe::MAX_INPUT_BYTES)?))
    }

    /// What errors call the input.
    pub fn name(&self) -> String {
        let file = self.path().unwrap_or(Path::new(STDIN));
        if self.input.is_some() { "--input".to_owned() } else { file.to_string_lossy().into_owned() }
    }

    fn text(&self, most_bytes: u64) -> Result<String> {
        Ok(text::as_input(&match (&self.input, self.path()) {
            (Some(typed), _) => typed.replace("\\n", "\n"),
            (_, Some(file)) => {
                text::read(file, most_bytes).map_err(|error| suggest_input_flag(file, error))?
            }
            _ => text::decode(&text::read_up_to(io::stdin(), Path::new(STDIN), most_bytes)?),
        }))
    }

    /// FILE, if there is no such file: it may be the next word of a name typed without quotes.
    pub fn stray_word(&self) -> Option<&str> {
        self.path().filter(|file| !file.exists())?.to_str()
    }

    pub fn is_named(&self) -> bool {
        self.file.is_some() || self.input.is_some()
    }

    fn path(&self) -> Option<&Path> {
        self.file.as_deref().filter(|file| *file != Path::new("-"))
    }

    fn named(&self) -> Result<Option<Reader>> {
        if let Some(text) = &self.input {
            // No shell makes it easy to type a line break, so `\n` stands for one.
            return Ok(Some(Reader::from_text("--input", &text.replace("\\n", "\n"))));
        }
        self.path()
            .map(|file| Reader::open(file).map_err(|error| suggest_input_flag(file, error)))
            .transpose()
    }
}

/// Shows that long work is going on, unless the terminal is in use for typing.
pub fn progress_while(reader: &Reader, label: Message) -> Progress {
    /// Less than this is solved well within a second, and is spared the thread.
    const QUICK_BYTES: u64 = 1 << 20;
    if reader.is_interactive() || reader.length().is_some_and(|bytes| bytes < QUICK_BYTES) {
        return Progress::hidden();
    }
    Progress::start(label, None)
}

fn with_note<T>(reader: &mut Reader, read: impl FnOnce(&mut Reader) -> Result<T>) -> Result<T> {
    let result = read(reader);
    reader.note().into_iter().for_each(console::note);
    result
}

fn suggest_input_flag(file: &Path, error: Error) -> Error {
    let name = file.to_string_lossy();
    let is_data =
        name.contains(|c: char| c.is_ascii_digit()) && !name.replace("\\n", "").contains(char::is_alphabetic);
    if is_data && !file.exists() {
        error.help(msg!("use-input-flag", text = shell_word(&name)))
    } else {
        error
    }
}
