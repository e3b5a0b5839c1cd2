//! The html format: one self-contained page.
//!
//! The lesson's text is written here as HTML, and its run goes in as a film of scenes that the scripts in
//! `page/` only draw. They work out steps themselves just for a tower, which is a single row however tall
//! it is, and for an input that the learner has changed.

mod assets;
mod data;
mod film;
mod guide;
mod markup;
mod program;
mod rows;
mod wording;
mod writes;

use base64::prelude::{BASE64_STANDARD, Engine};
use puri_base::Result;

use crate::Lesson;

/// The page, opening at `step` if one is given.
pub fn render(lesson: &Lesson, step: Option<u128>) -> Result<String> {
    let variants = variants(lesson);
    let lessons: Vec<&Lesson> = if variants.is_empty() { vec![lesson] } else { variants.iter().collect() };
    let mut page = String::new();
    // One pass, so that braces in a learner's text are never taken for a slot.
    for piece in assets::SHELL.split("{{") {
        let (slot, rest) = piece.split_once("}}").unwrap_or(("", piece));
        page += &match slot {
            "" => String::new(),
            "style" => assets::style(),
            "script" => assets::import_map(),
            "data" => data::json(lesson, &variants, step),
            _ => markup::slot(slot, lesson, &lessons),
        };
        page += rest;
    }
    Ok(page)
}

/// The same lesson by each teaching method, if it is one whose input the page can solve anew.
fn variants(lesson: &Lesson) -> Vec<Lesson> {
    let Some(subject) = &lesson.editable else { return Vec::new() };
    let taught: Result<_> = subject.methods().map(|method| Lesson::teach(subject, Some(method))).collect();
    // A tower that is too tall for one method is shown by the chosen one alone.
    taught.unwrap_or_default()
}

/// Deflated, and in Base64, as `page/model/packed.mjs` opens it.
fn packed(bytes: &[u8]) -> String {
    const EFFORT: u8 = 5;
    BASE64_STANDARD.encode(miniz_oxide::deflate::compress_to_vec_zlib(bytes, EFFORT))
}
