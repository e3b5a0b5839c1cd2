//! What a plain statement does.

use puri_base::msg;

use super::setup::{is_first_value, is_plumbing};
use super::{LONGEST_QUOTE, Place, quote};
use crate::program::text::{assigned, base, inside, is_name, mentions, split_outside_brackets};
use crate::program::{PRINTERS, Program, Statement, StatementKind as Kind, Write, every};

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Read(Vec<String>),
    /// Gives variables their first values.
    Prepare(Vec<String>),
    /// Names values for use just below.
    Compute(Vec<String>),
    Put {
        container: String,
        words: String,
    },
    Take {
        container: String,
        into: Vec<String>,
    },
    /// Names the next item of a container, or a piece `of` a variable.
    Part {
        of: String,
        name: String,
        words: String,
    },
    /// Anything else, in words.
    Other(String),
}

pub fn is_mark(array: &str) -> bool {
    let name = array.to_lowercase();
    name.contains("visit") || name == "vis" || name == "seen"
}

pub fn of(program: &Program, statement: &Statement, place: Place) -> Vec<Action> {
    let say = |id, text: &str| vec![Action::Other(msg!(id, code = quote(text)).to_string())];
    let word = |id| vec![Action::Other(msg!(id).to_string())];
    let recurses = !place.function.is_empty() && statement.calls_anywhere(place.function);
    match statement.kind {
        Kind::Return if place.function.is_empty() && !place.is_nested && statement.text == "0" => {
            return Vec::new();
        }
        Kind::Return if statement.text.is_empty() => {
            return if place.is_nested { word("do-leave") } else { Vec::new() };
        }
        Kind::Return => return say("do-return", &statement.text),
        Kind::Break => return word("do-break"),
        Kind::Continue => return word("do-continue"),
        Kind::Output => {
            return printed(statement).map_or_else(|| word("do-print-line"), |it| say("do-print", &it));
        }
        _ if is_plumbing(statement) => return Vec::new(),
        _ => {}
    }
    let text = statement.writes.first().map_or(statement.text.clone(), Write::text);
    for call in &statement.calls {
        if let Some((container, value)) = call.put() {
            return vec![put(container, &value)];
        } else if let Some(container) = call.take() {
            let is_whole = |write: &Write| {
                write.operator == "=" && write.value.ends_with(')') && statement.calls.len() == 1
            };
            if !statement.writes.iter().all(is_whole) {
                return vec![Action::Other(quote(&text))];
            }
            let into = statement.writes.iter().map(|write| write.target.clone()).collect();
            return vec![Action::Take { container: container.to_owned(), into }];
        } else if let Some(sorted) = call.sorted() {
            return say("do-sort", statement.writes.first().map_or(base(sorted), |write| &write.target));
        } else if program.function(&call.name).is_some() {
            return say(if recurses { "do-recurse" } else { "do-call" }, &text);
        } else if ["memset", "fill"].contains(&call.name.as_str()) && statement.writes.is_empty() {
            let is_method = !["", "Arrays"].contains(&call.receiver.as_str());
            let array = if is_method { Some(&call.receiver) } else { call.arguments.first() };
            return vec![Action::Prepare(Vec::from_iter(array.map(|it| base(it).to_owned())))];
        } else if ["exit", "quit"].contains(&call.name.as_str()) {
            return word("do-exit");
        }
    }
    if statement.writes.is_empty() {
        return vec![Action::Other(quote(&text))];
    }
    // The `i++` of `a[i++] = x` is quoted with it.
    let is_apart =
        |write: &&Write| statement.writes.len() == 1 || write.operator == "=" || write.value != "1";
    statement.writes.iter().filter(is_apart).filter_map(|write| written(program, write, place)).collect()
}

fn put(container: &str, value: &str) -> Action {
    let words = match is_mark(base(container)) {
        true => msg!("do-mark", name = quote(base(container))),
        false => msg!("do-put", name = quote(container), code = quote(value)),
    };
    Action::Put { container: container.to_owned(), words: words.to_string() }
}

fn written(program: &Program, write: &Write, place: Place) -> Option<Action> {
    let targets: Vec<String> = assigned(&write.target).into_iter().map(str::to_owned).collect();
    let name = targets.first()?;
    let say = |id| {
        Some(Action::Other(
            msg!(id, name = quote(if is_name(&write.target) { &write.target } else { name })).to_string(),
        ))
    };
    let is_drained =
        every(&program.outline).filter_map(|it| program.drain(it)).any(|drain| drain.name == write.target);
    let seed = write
        .value
        .trim_start_matches("collections.")
        .strip_prefix("deque")
        .and_then(|it| inside(it, '(', ')'));
    let seed =
        inside(seed.unwrap_or(&write.value), '[', ']').filter(|it| !it.is_empty() && !it.contains(" for "));
    let is_set = write.operator == "=" && !mentions(&write.value, name);
    match (write.operator.as_str(), write.value.as_str()) {
        ("=", "True" | "true" | "1") if write.array().is_some() && is_mark(name) => return say("do-mark"),
        ("=", "False" | "false" | "0") if write.array().is_some() && is_mark(name) => {
            return say("do-unmark");
        }
        ("+=", "1") => {
            return Some(Action::Other(msg!("do-increase", name = quote(&write.target)).to_string()));
        }
        ("-=", "1") => {
            return Some(Action::Other(msg!("do-decrease", name = quote(&write.target)).to_string()));
        }
        _ => {}
    }
    if let Some(seed) = seed.filter(|_| is_drained) {
        return Some(put(name, seed));
    }
    let changes = changes(program, name);
    if is_set
        && write.array().is_none()
        && (is_first_value(&write.value) && !place.is_nested || is_new_table(write) && changes > 1)
    {
        // What never changes is a constant, and an empty queue is met again where it is used.
        return (changes > 1 && !is_drained).then_some(Action::Prepare(targets));
    }
    if write.array().is_some() && write.operator == "=" && !place.is_nested && place.function.is_empty() {
        return Some(Action::Prepare(targets));
    }
    let is_passing = is_set && write.array().is_none();
    if is_passing && place.neighbours.contains(&name.as_str()) {
        return None;
    }
    let is_peek = [".front(", ".top(", ".peek("].iter().any(|it| write.value.contains(it));
    if is_passing
        && !write.value.contains(['+', '-', '*', '/', '%'])
        && (is_peek || !write.value.contains('('))
    {
        let (of, name) = (base(&write.value).to_owned(), write.target.clone());
        return Some(Action::Part { of, name, words: quote(&write.text()) });
    }
    if write.text().chars().count() <= LONGEST_QUOTE {
        return Some(Action::Other(quote(&write.text())));
    }
    if is_passing {
        Some(Action::Compute(targets))
    } else {
        Some(Action::Other(msg!("do-update", names = quote(&write.target)).to_string()))
    }
}

fn is_new_table(write: &Write) -> bool {
    is_first_value(&write.value) && (write.value.starts_with('[') || write.value.starts_with("new "))
}

/// In how many places the variable is set or added to. Places that say the very same count once.
pub fn changes(program: &Program, name: &str) -> usize {
    let changes_it = |it: &&Statement| {
        it.writes.iter().any(|write| assigned(&write.target).contains(&name))
            || it.calls.iter().any(|call| call.put().is_some_and(|put| base(put.0) == name))
    };
    let mut places: Vec<_> = every(&program.outline).filter(changes_it).map(|it| &it.text).collect();
    places.sort();
    places.dedup();
    places.len()
}

/// What is printed, without the spaces and line breaks between its pieces.
fn printed(statement: &Statement) -> Option<String> {
    let is_printer = |name: &str| PRINTERS.contains(&name) || name == "log" || name == "write";
    let mut pieces: Vec<&str> = match statement.calls.iter().find(|call| is_printer(&call.name)) {
        Some(call) => {
            let skipped = usize::from(call.name == "printf" && call.arguments.len() > 1);
            call.arguments.iter().skip(skipped).map(String::as_str).collect()
        }
        None => split_outside_brackets(&statement.text, "<<").split_off(1),
    };
    pieces.retain(|piece| {
        let is_option = ["end=", "sep=", "end =", "sep ="].iter().any(|start| piece.starts_with(start));
        !is_option && !["", "\\n", "endl", "std::endl"].contains(&piece.trim_matches(['"', '\'', ' ']))
    });
    (!pieces.is_empty()).then(|| pieces.join(", "))
}
