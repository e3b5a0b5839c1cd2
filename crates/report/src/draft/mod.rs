//! Fits the parts into GitHub's limit.
//!
//! What `puri` wrote gives way first: examples and outlines shrink, then go. Code is cut only when
//! it cannot fit even so, and the draft then says where the rest is. The template is never cut.

use puri_base::{Error, Result, msg};

use crate::parts::{self, Room};
use crate::template::Filled;
use crate::{Doubt, Facts, Template};

/// GitHub takes 65,536, and the learner has yet to write.
pub const MAX_CHARACTERS: usize = 62_000;
pub const MAX_SOURCES: usize = 30;
/// The sizes to try for each example, outline and quotation.
const EXTRAS: [usize; 5] = [12_000, 6_000, 2_500, 1_000, 0];

pub struct Draft {
    pub text: String,
    /// Whether some code had to be left to its file.
    pub is_code_cut: bool,
    pub doubts: Vec<Doubt>,
}

impl Draft {
    fn new(Filled { text, doubts }: Filled, is_code_cut: bool) -> Self {
        Self { text, is_code_cut, doubts }
    }
}

pub fn draft(template: &Template, facts: &[Facts]) -> Result<Draft> {
    let attempt = |extras, code| {
        let contents: Vec<_> = facts.iter().map(|each| parts::content(each, Room { extras, code })).collect();
        Some(template.fill(&contents)).filter(|filled| length(&filled.text) <= MAX_CHARACTERS)
    };
    if let Some(filled) = EXTRAS.into_iter().find_map(|extras| attempt(extras, MAX_CHARACTERS)) {
        let is_code_cut =
            template.is_roomy() && facts.iter().any(|each| parts::is_code_cut(each, MAX_CHARACTERS));
        return Ok(Draft::new(filled, is_code_cut));
    }
    // Code that must be cut anyway is worth less than a small example.
    let smallest = EXTRAS[2..].iter().find_map(|&extras| Some((extras, attempt(extras, 0)?)));
    let (extras, mut filled) = smallest.ok_or_else(|| {
        Error::input(msg!("draft-too-long", limit = MAX_CHARACTERS)).help(msg!("draft-too-long-help"))
    })?;
    let (mut fits, mut too_much) = (0, MAX_CHARACTERS);
    while too_much - fits > 100 {
        let middle = fits.midpoint(too_much);
        match attempt(extras, middle) {
            Some(longer) => (fits, filled) = (middle, longer),
            None => too_much = middle,
        }
    }
    Ok(Draft::new(filled, true))
}

/// The most that GitHub may count: a browser sends each line end as two, and an emoji as two.
pub fn length(text: &str) -> usize {
    text.encode_utf16().count() + text.matches('\n').count() - text.matches("\r\n").count()
}

#[cfg(test)]
mod tests;
