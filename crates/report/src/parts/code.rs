//! The source and its local headers, as written.

use puri_base::msg;
use puri_explain::markdown::{code, fence};

use crate::Facts;
use crate::markdown::{folded_past, paragraphs};

/// At most `budget` characters of code in all, in whole lines. A file of more than `open_lines` is folded.
pub fn listing(facts: &Facts, mut budget: usize, open_lines: usize) -> String {
    let language = facts.source.language.fence_name();
    let mut blocks = Vec::new();
    for (name, text) in files(facts) {
        let (shown, rest) = split(text, budget);
        budget -= shown.chars().count();
        if !facts.source.headers.is_empty() {
            blocks.push(code(name));
        }
        if !shown.is_empty() || rest.is_empty() {
            let summary = msg!("fold-code", lines = shown.lines().count());
            blocks.push(folded_past(open_lines, &summary, fence(language, shown)));
        }
        if !rest.is_empty() {
            blocks.push(msg!("code-continues", lines = rest.lines().count(), file = code(name)).to_string());
        }
    }
    paragraphs(blocks)
}

pub fn is_code_cut(facts: &Facts, budget: usize) -> bool {
    files(facts).map(|(_, text)| text.chars().count()).sum::<usize>() > budget
}

fn files(facts: &Facts) -> impl Iterator<Item = (&str, &str)> {
    let headers = facts.source.headers.iter().map(|header| (&header.name, &header.text));
    let all = [(&facts.source.name, &facts.source.text)].into_iter().chain(headers);
    all.map(|(name, text)| (name.as_str(), text.trim_end()))
}

fn split(text: &str, characters: usize) -> (&str, &str) {
    match text.char_indices().nth(characters) {
        Some((end, _)) => text.split_at(text[..end].rfind('\n').map_or(0, |last| last + 1)),
        None => (text, ""),
    }
}
