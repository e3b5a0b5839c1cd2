//! The learner's program as its few real steps: read, start, repeat, answer.
//!
//! Statements that belong together make one step, and loops lose their inner levels until a routine is short.
//! It says what the code does. Why is for the learner to say.

mod action;
mod heads;
mod run;
mod setup;
#[cfg(test)]
mod tests;

use puri_base::msg;
use puri_base::text::clipped;
use puri_explain::markdown::code;

use crate::markdown::paragraphs;
use crate::program::{Program, Statement, StatementKind as Kind, every};

const MOST_ROUTINES: usize = 3;
const MOST_LINES: usize = 18;
const MOST_INNER_STEPS: usize = 8;
const DEEPEST: usize = 3;
const LONGEST_LINE: usize = 90;
const LONGEST_QUOTE: usize = 100;

struct Step {
    text: String,
    inner: Vec<Step>,
}

/// Where a block stands.
#[derive(Clone, Copy)]
struct Place<'a> {
    /// The function that holds it.
    function: &'a str,
    is_in_loop: bool,
    is_nested: bool,
    /// The coordinates that a loop over the directions computes.
    neighbours: &'a [&'a str],
    /// How many more levels of steps may be shown.
    depth: usize,
}

/// The main steps, then those of each function that loops or recurses. `is_called` is as for `Program::entry`.
pub fn steps(program: &Program, is_called: bool) -> Option<String> {
    let entry = program.entry(is_called);
    let mut blocks = Vec::from_iter(routine(program, "", entry));
    let is_telling = |function: &&Statement| {
        let does_work = function.is_recursive() || function.whole().any(Statement::is_loop);
        let is_plumbing = function.whole().any(|it| it.kind == Kind::Input) && !function.is_recursive();
        does_work && !is_plumbing && function.body != entry && !is_phase(program, function)
    };
    let mut functions: Vec<_> = program.reached_from(entry).into_iter().filter(is_telling).collect();
    functions.sort_by_key(|function| !function.is_recursive());
    for function in functions.into_iter().take(MOST_ROUTINES) {
        let Some(list) = routine(program, function.name(), &function.body) else { continue };
        blocks.extend([msg!("step-function", code = quote(&function.text)).to_string(), list]);
    }
    (!blocks.is_empty()).then(|| paragraphs(blocks))
}

fn routine(program: &Program, function: &str, body: &[Statement]) -> Option<String> {
    let mut lines = Vec::new();
    for depth in (0..=DEEPEST).rev() {
        let place = Place { function, is_in_loop: false, is_nested: false, neighbours: &[], depth };
        let steps = block(program, body, place);
        lines.clear();
        add_lines(&steps, "", &mut lines);
        if lines.len() - steps.len() <= MOST_INNER_STEPS && lines.len() <= MOST_LINES {
            break;
        }
    }
    if lines.len() > MOST_LINES {
        lines.splice(MOST_LINES - 3..lines.len() - 2, [format!("{}. …", MOST_LINES - 2)]);
    }
    (!lines.is_empty()).then(|| lines.join("\n"))
}

fn add_lines(steps: &[Step], indent: &str, lines: &mut Vec<String>) {
    for (number, step) in (1..).zip(steps) {
        let marker = if indent.is_empty() { format!("{number}. ") } else { "- ".to_owned() };
        lines.push(format!("{indent}{marker}{}", capitalised(&step.text)));
        add_lines(&step.inner, &format!("{indent}{}", " ".repeat(marker.len())), lines);
    }
}

fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

fn block(program: &Program, body: &[Statement], place: Place) -> Vec<Step> {
    let (mut steps, mut actions) = (Vec::new(), Vec::new());
    for statement in flattened(program, body, place.is_nested) {
        if let Some(read) = setup::reading(program, statement) {
            actions.push(read);
        } else if statement.body.is_empty() && !statement.is_branch() && !statement.is_loop() {
            actions.extend(action::of(program, statement, place));
        } else if let Some(filled) = setup::filling(statement).filter(|_| !place.is_in_loop) {
            actions.push(filled);
        } else if let Some(step) = compound(program, statement, place) {
            let search = program.drain(statement).map(|drain| drain.name);
            steps.extend(run::steps(std::mem::take(&mut actions), place, search));
            steps.push(step);
        }
    }
    steps.extend(run::steps(actions, place, None));
    steps
}

/// The statements as they run, without what only wraps them: a callback, Python's `__main__` test, or a phase.
fn flattened<'a>(program: &'a Program, body: &'a [Statement], is_nested: bool) -> Vec<&'a Statement> {
    let (mut flat, mut entered) = (Vec::new(), Vec::new());
    let mut waiting: Vec<_> = body.iter().rev().collect();
    while let Some(statement) = waiting.pop() {
        let called =
            statement.text.strip_suffix("()").and_then(|name| program.function(name.rsplit('.').next()?));
        let phase = called.filter(|it| is_phase(program, it) && !entered.contains(&it.line));
        let is_handler = ["except", "catch"].iter().any(|word| statement.text.starts_with(word));
        let is_clause = ["case", "default", "else"].iter().any(|word| statement.text.starts_with(word));
        let is_wrapper = statement.kind == Kind::Other && !statement.body.is_empty() && !is_clause
            || !is_nested && statement.text.starts_with("__name__");
        if let Some(phase) = phase {
            entered.push(phase.line);
            waiting.extend(phase.body.iter().rev());
        } else if is_wrapper {
            waiting.extend(statement.body.iter().rev().filter(|_| !is_handler));
        } else if statement.kind != Kind::Function {
            flat.push(statement);
        }
    }
    flat
}

/// A function such as `solve()`: it takes nothing, returns nothing, and is called in one place.
fn is_phase(program: &Program, function: &Statement) -> bool {
    let calls = |it: &&Statement| it.calls.iter().any(|call| call.name == function.name());
    let callers: Vec<_> = every(&program.outline).filter(calls).collect();
    let is_bare = |it: &Statement| it.text.ends_with("()") && it.writes.is_empty() && it.kind != Kind::Return;
    function.text.ends_with("()") && matches!(callers[..], [only] if is_bare(only) && only.body.is_empty())
}

/// A loop or a branch. `None` if nothing in it is worth a word.
fn compound(program: &Program, statement: &Statement, place: Place) -> Option<Step> {
    let neighbours = statement.neighbours();
    let inner_place = Place {
        is_in_loop: place.is_in_loop || statement.is_loop(),
        is_nested: true,
        neighbours: if neighbours.is_empty() { place.neighbours } else { &neighbours },
        ..place
    };
    let (head, body) = heads::head(program, statement, inner_place);
    let mut inner = block(program, body, Place { depth: place.depth.saturating_sub(1), ..inner_place });
    let fits_beside = |step: &Step| {
        !statement.is_loop() || head.chars().count() + step.text.chars().count() <= LONGEST_LINE
    };
    let text = match &inner[..] {
        [] if statement.is_loop() => return Some(Step { text: head, inner }),
        [] => return None,
        [only] if only.inner.is_empty() && (place.depth == 0 || fits_beside(only)) => only.text.clone(),
        _ if place.depth == 0 => run::gist(program, body, inner_place)?,
        _ => return Some(Step { text: head, inner }),
    };
    inner.clear();
    let id = if statement.is_loop() { "step-loop-of" } else { "step-branch-of" };
    Some(Step { text: msg!(id, head = head, body = text).to_string(), inner })
}

fn quote(text: &str) -> String {
    code(&clipped(text, LONGEST_QUOTE))
}
