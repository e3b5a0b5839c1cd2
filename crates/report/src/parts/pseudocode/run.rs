//! How a run of plain statements becomes steps, and a whole block one clause.

use puri_base::msg;

use super::action::{Action, changes};
use super::setup::is_plumbing;
use super::{Place, Step, quote};
use crate::program::text::{assigned, base};
use crate::program::{Program, Statement, StatementKind as Kind, Write, every};

const MOST_NAMES: usize = 5;
const CLAUSES_A_LINE: usize = 3;

fn listed(names: &[String]) -> String {
    let mut distinct: Vec<String> = Vec::new();
    for name in names.iter().map(|name| quote(name)) {
        if !distinct.contains(&name) {
            distinct.push(name);
        }
    }
    let list = distinct[..distinct.len().min(MOST_NAMES)].join(", ");
    if distinct.len() > MOST_NAMES { msg!("names-and-more", names = list).to_string() } else { list }
}

/// `x = q.front(); q.pop();` is one action, and so is `at = q.poll(); x = at[0]; y = at[1];`.
fn with_takes_joined(mut actions: Vec<Action>) -> Vec<Action> {
    let Some(take) = actions.iter().position(|it| matches!(it, Action::Take { .. })) else { return actions };
    let Action::Take { container, into } = actions[take].clone() else { return actions };
    let part = |action: &Action| match action {
        Action::Part { of, name, .. } if *of == container || into.contains(of) => Some(name.clone()),
        _ => None,
    };
    let parts: Vec<String> = actions.iter().filter_map(part).collect();
    let first = actions.iter().position(|it| part(it).is_some()).map_or(take, |at| at.min(take));
    actions.remove(take);
    actions.retain(|it| part(it).is_none());
    let into = if parts.is_empty() { into } else { parts };
    actions.insert(first, Action::Take { container, into });
    actions
}

/// A run of plain statements. `search` is the container that the loop after them empties.
pub fn steps(actions: Vec<Action>, place: Place, search: Option<&str>) -> Vec<Step> {
    let (mut read, mut prepared, mut clauses, mut starts_search) =
        (None::<Vec<String>>, Vec::new(), Vec::new(), false);
    let mut lines = Vec::new();
    for action in with_takes_joined(actions) {
        match action {
            Action::Read(names) => read.get_or_insert_default().extend(names),
            Action::Prepare(names) => prepared.extend(names),
            Action::Compute(names) => clauses.push(msg!("do-compute", names = listed(&names)).to_string()),
            Action::Put { container, words } => {
                starts_search |= search == Some(&container);
                clauses.push(words);
            }
            Action::Take { container, into } => {
                let words = match into.is_empty() {
                    true => msg!("do-take", name = quote(&container)),
                    false => msg!("do-take-into", name = quote(&container), into = listed(&into)),
                };
                clauses.push(words.to_string());
            }
            Action::Part { words, .. } | Action::Other(words) => clauses.push(words),
        }
    }
    if let Some(names) = &read {
        prepared.retain(|name| !names.contains(name));
        let words =
            if names.is_empty() { msg!("do-read-any") } else { msg!("do-read", names = listed(names)) };
        lines.push(words.to_string());
    }
    if !prepared.is_empty() {
        lines.push(msg!("do-prepare", names = listed(&prepared)).to_string());
    }
    if starts_search {
        lines.push(msg!("step-start", actions = clauses.join(", ")).to_string());
    } else if place.is_nested {
        lines.append(&mut clauses);
        lines = lines.chunks(CLAUSES_A_LINE).map(|chunk| chunk.join(", ")).collect();
    } else {
        let together = if clauses.len() > CLAUSES_A_LINE + 1 { CLAUSES_A_LINE } else { 1 };
        lines.extend(clauses.chunks(together).map(|chunk| chunk.join(", ")));
    }
    lines.into_iter().map(|text| Step { text, inner: Vec::new() }).collect()
}

/// All that a block does, in one clause: what it calls, what it changes, and whether it prints.
pub fn gist(program: &Program, body: &[Statement], place: Place) -> Option<String> {
    let (mut called, mut changed) = (Vec::new(), Vec::new());
    for statement in every(body).filter(|it| !is_plumbing(it)) {
        let own = statement
            .calls
            .iter()
            .filter(|call| call.is_to(&call.name) && program.function(&call.name).is_some());
        called.extend(own.map(|call| call.name.clone()));
        let containers =
            statement.calls.iter().filter_map(|call| call.put().map(|put| put.0).or(call.take()));
        changed.extend(containers.map(|it| base(it).to_owned()));
        let lasts = |write: &&Write| write.array().is_some() || changes(program, base(&write.target)) > 1;
        let targets = statement.writes.iter().filter(lasts).flat_map(|write| assigned(&write.target));
        changed.extend(targets.filter(|name| !place.neighbours.contains(name)).map(str::to_owned));
    }
    let has = |kind| every(body).any(|it| it.kind == kind);
    let clauses = [
        has(Kind::Input).then(|| msg!("do-read-any")),
        (!called.is_empty()).then(|| msg!("do-call", code = listed(&called))),
        (!changed.is_empty()).then(|| msg!("do-update", names = listed(&changed))),
        has(Kind::Output).then(|| msg!("do-print-any")),
        has(Kind::Return).then(|| msg!("do-may-return")),
    ];
    let words: Vec<_> = clauses.into_iter().flatten().map(|it| it.to_string()).collect();
    (!words.is_empty()).then(|| words.join(", "))
}
