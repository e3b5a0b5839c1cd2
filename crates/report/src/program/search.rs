//! Loops that empty a queue, stack or heap, and loops over a cell's neighbours.

use super::Program;
use super::statement::{CallSite, Statement, StatementKind, Turns, every};
use super::text::{assigned, base, mentions, names, without_spaces};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Container {
    Queue,
    Stack,
    Heap,
}

/// A loop that takes from a container until it is empty.
#[derive(Clone, Copy, Debug)]
pub struct Drain<'a> {
    pub name: &'a str,
    pub container: Container,
}

impl Program {
    /// Which end a call takes from.
    pub fn container(&self, take: &CallSite) -> Option<Container> {
        let name = base(take.take()?);
        let is_heap = ["priority_queue", "PriorityQueue", "MinHeap", "MaxHeap", "Heap"];
        Some(match (take.name.as_str(), take.arguments.first().map(String::as_str)) {
            ("heappop", _) => Container::Heap,
            _ if self.is_declared_as(name, &is_heap) => Container::Heap,
            ("pop", Some("0")) => Container::Queue,
            ("pop", _) if self.is_declared_as(name, &["queue", "Queue"]) => Container::Queue,
            ("pop" | "pop_back" | "pollLast" | "removeLast", _) => Container::Stack,
            _ => Container::Queue,
        })
    }

    pub fn drain<'a>(&self, repeat: &'a Statement) -> Option<Drain<'a>> {
        let name = tested_for_items(repeat)?;
        let mut calls = every(&repeat.body).flat_map(|it| &it.calls);
        let take = calls.find(|call| call.take() == Some(name))?;
        Some(Drain { name, container: self.container(take)? })
    }
}

/// The `q` of `while q`, `while (!q.empty())` and their like.
fn tested_for_items(repeat: &Statement) -> Option<&str> {
    const FORMS: [&str; 7] =
        ["_", "len(_)", "!_.empty()", "!_.isEmpty()", "not_.empty()", "_.size()", "_.length"];
    let name = names(&repeat.text).find(|name| !matches!(*name, "len" | "not"))?;
    let condition = without_spaces(&repeat.text);
    let size = [">0", "!=0", "!==0", "!=[]"].iter().find_map(|end| condition.strip_suffix(end));
    let fits = |form: &&str| form.replace('_', name) == size.unwrap_or(&condition);
    (repeat.kind == StatementKind::While && FORMS.iter().any(fits)).then_some(name)
}

impl Statement {
    /// The `nx` and `ny` of a loop over the directions, which computes each as `x + dx[i]` or `x + dx`.
    pub fn neighbours(&self) -> Vec<&str> {
        let names_directions = |text: &str| {
            let name =
                names(text).find(|name| *name != "len" && *name != "zip").unwrap_or("d").to_lowercase();
            name.starts_with('d') && name.len() <= 3
                || ["dir", "delta", "move"].iter().any(|it| name.contains(it))
        };
        // `for nx, ny in (x + 1, y), (x - 1, y), …` spells them out.
        if let Some(Turns::Each { variable, collection }) = &self.turns
            && assigned(variable).len() == 2
            && ["+1,", "+1)"].iter().all(|step| without_spaces(collection).contains(step))
        {
            return assigned(variable);
        }
        let offsets = match &self.turns {
            Some(Turns::Counted { variable, from, to, .. }) if from == "0" => {
                let is_few =
                    matches!(to.as_str(), "4" | "6" | "8") || to.contains("len") && names_directions(to);
                if is_few { vec![variable.as_str()] } else { Vec::new() }
            }
            Some(Turns::Each { variable, collection }) if names_directions(collection) => assigned(variable),
            _ => Vec::new(),
        };
        let is_moved = |value: &str| value.contains('+') && offsets.iter().any(|it| mentions(value, it));
        let writes = self.body.iter().flat_map(|it| &it.writes);
        let moved = writes.filter(|it| it.operator == "=" && it.array().is_none() && is_moved(&it.value));
        let found: Vec<_> = moved.flat_map(|write| assigned(&write.target)).collect();
        if found.len() >= 2 { found } else { Vec::new() }
    }
}
