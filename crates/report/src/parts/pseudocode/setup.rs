//! The statements that come before the work: reading, plumbing and first values.

use super::action::Action;
use crate::program::text::{assigned, base, inside, is_name, mentions, names};
use crate::program::{Program, Statement, StatementKind as Kind, Write};

/// Statements with these words only set up input, output or the stack.
const PLUMBING: &str = "sync_with_stdio tie setrecursionlimit freopen close flush newLine open BufferedReader BufferedWriter \
    StringTokenizer Scanner StringBuilder StringBuffer createInterface";

/// A statement that reads, or a loop that does little else.
pub fn reading(program: &Program, statement: &Statement) -> Option<Action> {
    let does_more = |it: &Statement| {
        let calls_own = |call_name: &str| {
            program
                .function(call_name)
                .is_some_and(|own| !own.whole().any(is_input) && (own.is_recursive() || own.body.len() > 1))
        };
        let works = it.calls.iter().any(|call| call.take().is_some() || calls_own(&call.name));
        let accumulates = it.writes.iter().any(|write| {
            write.array().is_none()
                && it.kind != Kind::While
                && (write.operator != "=" || mentions(&write.value, &write.target))
        });
        works || accumulates || matches!(it.kind, Kind::Output | Kind::Return | Kind::Else | Kind::ElseIf)
    };
    let reads =
        statement.whole().any(is_input) && !(statement.body.is_empty() && is_only_tokenised(statement));
    if !reads || statement.is_branch() || statement.whole().any(does_more) {
        return None;
    }
    let (mut containers, mut plain) = (Vec::new(), Vec::new());
    for inner in statement.whole().filter(|it| !is_plumbing(it)) {
        containers.extend(inner.calls.iter().filter_map(|call| call.put()).map(|put| base(put.0)));
        containers.extend(inner.writes.iter().filter_map(Write::array));
        // `cin >> a >> b` is a tree with `b` at its root.
        let mut targets: Vec<_> = inner.writes.iter().flat_map(|write| assigned(&write.target)).collect();
        if inner.text.contains(">>") {
            targets.reverse();
        }
        plain.extend(targets);
    }
    let stored =
        if statement.is_loop() && !containers.is_empty() || plain.is_empty() { containers } else { plain };
    Some(Action::Read(stored.into_iter().filter(|name| *name != "input").map(str::to_owned).collect()))
}

fn is_input(statement: &Statement) -> bool {
    statement.kind == Kind::Input
        || statement.kind == Kind::For && statement.calls.iter().any(|it| it.name == "input")
}

fn is_only_tokenised(statement: &Statement) -> bool {
    statement.writes.iter().any(|write| write.value.starts_with("new StringTokenizer"))
}

pub fn is_plumbing(statement: &Statement) -> bool {
    let is_listed =
        |name: &str| PLUMBING.split_whitespace().any(|word| word == name.rsplit(':').next().unwrap_or(name));
    let is_made =
        |write: &Write| write.value.starts_with("new ") && names(&write.value).nth(1).is_some_and(is_listed);
    let has_word = statement.calls.first().is_some_and(|call| is_listed(&call.name))
        || statement.writes.iter().any(is_made);
    has_word || statement.writes.iter().any(|write| ["input", "print"].contains(&write.target.as_str()))
}

/// A loop that only sets each element of arrays to a first value.
pub fn filling(statement: &Statement) -> Option<Action> {
    let mut arrays = Vec::new();
    for inner in statement.whole().filter(|it| it.kind != Kind::For) {
        match (&inner.writes[..], &inner.calls[..]) {
            ([write], _)
                if write.operator == "=" && (is_first_value(&write.value) || is_name(&write.value)) =>
            {
                arrays.push(write.array()?)
            }
            ([], [call]) if call.name == "fill" => arrays.push(base(call.arguments.first()?)),
            ([], [call]) if call.put().is_some_and(|put| put.1.ends_with(">()") || put.1 == "[]") => {
                arrays.push(base(&call.receiver));
            }
            _ => return None,
        }
    }
    (statement.kind == Kind::For).then(|| Action::Prepare(arrays.into_iter().map(str::to_owned).collect()))
}

/// A constant, or a new container.
pub fn is_first_value(value: &str) -> bool {
    const WORDS: &str = "True False true false None null INF inf MAX Integer Long MAX_VALUE MIN_VALUE float int sys \
        maxsize Infinity deque list set dict defaultdict e";
    let is_constant = names(value).all(|name| WORDS.split_whitespace().any(|word| word == name));
    let is_table =
        value.starts_with('[') && (value.contains('*') || value.contains(" for ") && value.contains("range"));
    let is_made = ["new ", "Array(", "Array.from", "{"].iter().any(|start| value.starts_with(start));
    // C++ gives a container its size in brackets, as in `dp(n + 1, 0)`.
    is_constant
        || is_table
        || is_made
        || inside(value, '(', ')').is_some_and(|it| it.contains(',') || !it.contains(['(', '/']))
}
