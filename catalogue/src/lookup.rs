//! Finds the problem that a person means.

use std::sync::Arc;

use puri_base::text::visible;
use puri_base::{Error, Lang, Result, msg};
use puri_problems::Problem;
use unicode_normalization::UnicodeNormalization;

use crate::{FOLDERS, all, by_id};

/// Baekjoon's numbers stay below this.
const BAEKJOON_NUMBERS: u32 = 40_000;

/// The problem with this id, number, URL, title or alias.
pub fn find(name: &str) -> Result<&'static Arc<Problem>> {
    let number = name.trim_end_matches('번');
    // Baekjoon's problem of that number is not here, and nobody could take a function for it.
    let by_any_number = |number| by_number(number).or_else(|| by_id(&format!("programmers/{number}")));
    if let Some(problem) = by_id(name).or_else(|| by_any_number(number.parse().ok()?)) {
        return Ok(problem);
    }
    let key = name_key(without_scheme(name));
    let found: Vec<_> = all().filter(|problem| keys(problem).any(|known| known == key)).collect();
    match found[..] {
        [] => Err(unknown(name, &key)),
        // Among towers and boards, the first in the learning path has a shared name.
        [problem, ..] if found.len() == 1 || problem.model.is_some() => Ok(problem),
        _ => Err(shared_title(name, found.iter().map(|it| id_and_title(it)))),
    }
}

/// For a name that several problems have, given as their ids and titles.
pub fn shared_title<'a>(name: &str, problems: impl Iterator<Item = (&'a str, &'a str)>) -> Error {
    Error::input(msg!("shared-title", name = visible(name)))
        .help(msg!("shared-title-help", problems = lines_for(problems)))
}

/// Baekjoon's problem of this number, or else the only one, if Baekjoon's numbers do not go that far.
pub fn by_number(number: u32) -> Option<&'static Arc<Problem>> {
    if number < BAEKJOON_NUMBERS {
        return by_id(&format!("boj/{number}"));
    }
    let mut found = with_number(number);
    found.next().filter(|_| found.next().is_none())
}

/// Every judge's problem of this number.
pub fn with_number(number: u32) -> impl Iterator<Item = &'static Arc<Problem>> {
    let ending = format!("/{number}");
    FOLDERS.iter().filter(move |folder| folder.id.ends_with(&ending)).map(|folder| folder.problem())
}

/// A name without what varies between spellings: case, spaces, punctuation, width, composition.
pub fn name_key(name: &str) -> String {
    name.nfkc().flat_map(char::to_lowercase).filter(|character| character.is_alphanumeric()).collect()
}

fn without_scheme(url: &str) -> &str {
    let Some((_, address)) = url.split_once("://") else { return url.trim_start_matches("www.") };
    // A link from the browser may carry a language or an anchor; only UVa's query names the problem.
    let noise: &[char] = if address.contains("problem=") { &['#'] } else { &['#', '?'] };
    address.split(noise).next().unwrap_or(address).trim_start_matches("www.")
}

fn keys(problem: &Problem) -> impl Iterator<Item = String> {
    let address = problem.url().map(without_scheme);
    let titles = Lang::ALL.into_iter().filter_map(|lang| problem.title(lang));
    let aliases = problem.listing.iter().flat_map(|listing| &listing.aliases).map(String::as_str);
    // The same pages are known by shorter addresses too.
    let short_address = address.map(|it| it.replace("acmicpc.net/problem", "boj.kr").replace("school.", ""));
    let names = [problem.id.as_str()].into_iter().chain(address).chain(titles).chain(aliases);
    names.map(name_key).chain(short_address.as_deref().map(name_key))
}

/// How like `name` the closest name of any problem is, from 0 to 1.
pub(crate) fn closest_problem(name: &str) -> f64 {
    let key = name_key(name);
    all().map(|problem| likeness(&key, problem)).fold(0.0, f64::max)
}

fn likeness(key: &str, problem: &Problem) -> f64 {
    let key: String = key.chars().take(100).collect();
    let number = problem.id.rsplit('/').next().map(name_key);
    let score = |known: String| {
        let part = !key.is_empty() && known.contains(&key) && key.len() * 4 >= known.len();
        strsim::normalized_damerau_levenshtein(&key, &known).max(if part { 0.7 } else { 0.0 })
    };
    keys(problem).chain(number).map(score).fold(0.0, f64::max)
}

fn unknown(name: &str, key: &str) -> Error {
    let mut ranked: Vec<_> = all().map(|problem| (likeness(key, problem), problem)).collect();
    ranked.sort_by(|one, other| other.0.total_cmp(&one.0));
    let near_enough = ranked[0].0 * 0.75;
    let nearest: Vec<_> = ranked.iter().take(3).filter(|it| it.0 >= near_enough).map(|it| it.1).collect();
    Error::input(msg!("unknown-problem", name = visible(name)))
        .help(msg!("unknown-problem-help", nearest = lines_for(nearest.iter().map(|it| id_and_title(it)))))
}

fn id_and_title(problem: &Problem) -> (&str, &str) {
    (&problem.id, problem.title(Lang::current()).unwrap_or_default())
}

fn lines_for<'a>(problems: impl Iterator<Item = (&'a str, &'a str)>) -> String {
    problems.map(|(id, title)| visible(&format!("  {id:<18} {title}"))).collect::<Vec<_>>().join("\n")
}
