//! The lessons that are written in the catalogue: what their folders hold, and how `explain` shows them.

mod folders;
mod problems;
mod topics;

use std::process::Command;

use puri_problems::Problem;

use crate::support::puri;

/// The problems that no model teaches.
fn written_problems() -> impl Iterator<Item = &'static Problem> {
    puri_catalogue::all().map(AsRef::as_ref).filter(|problem| problem.model.is_none())
}

/// `puri ARGS` on a machine whose `PATH` is the `empty` folder.
fn without_python(args: &[&str], empty: &tempfile::TempDir) -> Command {
    let mut command = puri(args);
    command.env("PATH", empty.path()).env("PURI_CACHE_DIR", empty.path().join("cache"));
    command
}

/// A text without its line breaks and Markdown, to look for a paragraph however it is wrapped.
fn letters(text: &str) -> String {
    text.chars().filter(|character| character.is_alphanumeric()).collect()
}
