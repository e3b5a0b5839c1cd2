//! One pass over a run, to choose how each variable is drawn, which ones matter, and where the work begins.

use std::collections::HashSet;

use puri_base::event::{Change, Event, EventKind, ObjectKind, Program, Value};
use puri_syntax::Grammar;
use rustc_hash::FxHashMap;

use super::code::Code;
use super::memory::{Memory, Object};
use super::usage::{Usage, Usages};
use super::view::Shape;

/// A list this short that never changes is a pair or a triple, and needs no panel.
const TUPLE_ITEMS: usize = 4;
/// Of the objects that a variable held, this many decide its shape.
const OBJECTS_JUDGED: usize = 8;

#[derive(Clone, Debug, Default)]
pub(crate) struct Role {
    /// `None` for a variable that is shown as one value.
    pub shape: Option<Shape>,
    /// The higher, the sooner it is drawn. At 0 it is drawn only on request.
    pub weight: usize,
    /// What a cell holds until the search reaches it.
    pub unvisited: Option<Value>,
    /// Which parts of its items are a row and a column.
    pub axes: Option<(usize, usize)>,
    /// A stack whose top is its first item.
    pub is_upside_down: bool,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct ObjectHistory {
    /// How many of its first items ever differed from its last.
    pub used: usize,
    longest: usize,
    /// How many steps changed it, after the one that made it.
    edits: usize,
    made_at: usize,
    /// The first value that a search overwrote in it, and when.
    first_overwritten: Option<(usize, Value)>,
}

pub(crate) struct Survey {
    pub roles: Vec<Role>,
    pub objects: FxHashMap<u32, ObjectHistory>,
    /// The variables of which only a part was recorded.
    pub cut: Vec<String>,
}

/// The last step of reading the input, before the program's first real work. 0 if there is none.
pub(crate) fn opening(code: &Code, events: &[&Event]) -> usize {
    let is_reading: Vec<bool> = (0..code.sites.len())
        .map(|index| code.sites[index].statement.is_loop() && code.is_reading_loop(index))
        .collect();
    let mut last_read = 0;
    for (step, event) in (1..).zip(events) {
        let Some(index) = event.effect.statement.map(|index| index as usize) else { continue };
        let Some(site) = code.sites.get(index) else { continue };
        if site.reads_input && !site.prints || code.loops_around(index).any(|outer| is_reading[outer]) {
            last_read = step;
            continue;
        }
        // A loop over test cases holds the reading of each.
        let holds_reading = || is_reading[index + 1..site.end].contains(&true);
        let is_filling = || {
            code.within(index).len() <= 3 && !code.within(index).iter().any(|inner| inner.table().is_some())
        };
        if site.prints
            || site.statement.is_loop() && !holds_reading() && (last_read > 0 && !is_filling() || site.takes)
        {
            break;
        }
    }
    // Where the loop that reads is the whole program, it is the work too.
    if events.len().saturating_sub(last_read) < 6 { 0 } else { last_read }
}

pub(crate) fn survey(
    program: &Program,
    code: &Code,
    usages: &Usages,
    events: &[&Event],
    opening: usize,
) -> Survey {
    let mut memory = Memory::new(program);
    let mut objects: FxHashMap<u32, ObjectHistory> = FxHashMap::default();
    let (mut held, mut sets) = (vec![Vec::new(); program.variables.len()], vec![0; program.variables.len()]);
    let mut texts = vec![0; program.variables.len()];
    let is_in_search = searching_statements(code, events);
    for (step, event) in (1..).zip(events) {
        memory.begin(event);
        let edits = memory.change(event);
        for change in &event.effect.changes {
            match change {
                Change::New { object, .. } => {
                    _ = objects.insert(*object, ObjectHistory { made_at: step, ..Default::default() })
                }
                Change::Set { variable, value, .. } if (*variable as usize) < held.len() => {
                    let variable = *variable as usize;
                    sets[variable] += usize::from(step > opening);
                    match value {
                        Value::Object { object, .. } if held[variable].len() < OBJECTS_JUDGED => {
                            held[variable].push(*object)
                        }
                        Value::Text(text) => texts[variable] = texts[variable].max(text.len()),
                        _ => {}
                    }
                }
                _ => {}
            }
        }
        let is_searching = memory.statement.is_some_and(|at| is_in_search[at as usize]);
        for edit in edits {
            let (Some(history), Some(object)) = (objects.get_mut(&edit.object), memory.object(edit.object))
            else {
                continue;
            };
            let added = object.items.get(edit.at..edit.at + edit.added).unwrap_or_default();
            if let Some(last) = added.iter().rposition(|item| Some(item) != object.items.last()) {
                history.used = history.used.max(edit.at + last + 1);
            }
            if history.made_at < step {
                history.edits += usize::from(step > opening);
                // An item that was written on its own is in use, whatever it holds.
                if edit.added == 1 {
                    history.used = history.used.max(edit.at + 1);
                }
                if let ([old], 1, true) = (&edit.removed[..], edit.added, is_searching) {
                    history.first_overwritten.get_or_insert_with(|| (step, old.clone()));
                }
            }
            history.longest = history.longest.max(object.len());
        }
    }
    let (mut roles, mut cut) = (Vec::new(), Vec::new());
    for (index, variable) in program.variables.iter().enumerate() {
        let judge = Judge {
            memory: &memory,
            objects: &objects,
            usage: usages.of(&variable.name),
            grammar: code.grammar,
        };
        let mut role = judge.role(&held[index], sets[index]);
        if role.shape.is_none() && texts[index] > 1 && judge.usage.dimensions() == 1 {
            role = Role { shape: Some(Shape::Array), weight: 20, ..role };
        }
        if matches!(role.shape, Some(Shape::Queue | Shape::Stack | Shape::Heap)) {
            role.axes = usages.axes(code, &variable.name);
        }
        let family = held[index].iter().flat_map(|&object| judge.with_rows(object));
        if family.filter_map(|object| memory.object(object)).any(|object| object.left_out > 0)
            && !cut.contains(&variable.name)
        {
            cut.push(variable.name.clone());
        }
        roles.push(role);
    }
    Survey { roles, objects, cut }
}

/// For each statement, whether it is in a loop that takes from a queue or in a recursive function.
fn searching_statements(code: &Code, events: &[&Event]) -> Vec<bool> {
    let mut found: Vec<_> = (0..code.sites.len()).map(|index| code.is_in_search(index)).collect();
    let (mut open, mut recursive) = (Vec::new(), HashSet::new());
    for event in events {
        match event.kind {
            EventKind::Call { .. } => {
                if open.last() == Some(&event.effect.statement) {
                    recursive.extend(event.effect.statement);
                }
                open.push(event.effect.statement);
            }
            EventKind::Return { .. } => _ = open.pop(),
            _ => {}
        }
    }
    for function in recursive.into_iter().map(|function| function as usize) {
        if let Some(site) = code.sites.get(function) {
            found[function..site.end].fill(true);
        }
    }
    found
}

struct Judge<'a> {
    /// As the run left it.
    memory: &'a Memory<'a>,
    objects: &'a FxHashMap<u32, ObjectHistory>,
    usage: &'a Usage,
    grammar: Option<Grammar>,
}

impl Judge<'_> {
    fn role(&self, held: &[u32], sets: usize) -> Role {
        let history = |object: u32| self.objects.get(&object);
        let largest = held.iter().copied().max_by_key(|&object| history(object).map(|it| it.longest));
        let Some((id, object)) = largest.and_then(|id| Some((id, self.memory.object(id)?))) else {
            return Role { weight: 1 + sets.min(2), ..Role::default() };
        };
        let family: Vec<_> =
            held.iter().flat_map(|&object| self.with_rows(object)).filter_map(history).collect();
        let edits: usize = family.iter().map(|it| it.edits).sum();
        let is_small = history(id).is_none_or(|it| it.longest <= TUPLE_ITEMS) && self.rows(object).is_empty();
        let is_plain_value = match object.kind {
            ObjectKind::Text => true,
            ObjectKind::Record => self.rows(object).is_empty() && object.len() <= 2 * TUPLE_ITEMS,
            _ => is_small && edits == 0 && self.usage.dimensions() == 0 && self.usage.methods.is_empty(),
        };
        if is_plain_value {
            return Role { weight: 1 + sets.min(2), ..Role::default() };
        }
        let shape = self.shape(object);
        let weight = match shape {
            Shape::Grid | Shape::Table | Shape::Graph => 60 + 5 * usize::from(edits == 0),
            _ if edits > 0 && self.usage.is_table => 55,
            Shape::Queue | Shape::Stack | Shape::Heap if edits > 0 => 50,
            _ if edits > 0 => 40,
            // Such as the four directions.
            Shape::Array if self.is_constant(object) => 0,
            _ if self.usage.dimensions() > 0 => 30,
            _ => 10,
        };
        let first_overwritten =
            family.iter().filter_map(|it| it.first_overwritten.as_ref()).min_by_key(|it| it.0);
        let is_upside_down =
            shape == Shape::Stack && object.kind == ObjectKind::Queue && self.pushes_at_the_front();
        Role {
            shape: Some(shape),
            weight,
            unvisited: first_overwritten.filter(|_| !self.usage.counts_down).map(|it| it.1.clone()),
            axes: None,
            is_upside_down,
        }
    }

    fn shape(&self, object: &Object) -> Shape {
        let usage = self.usage;
        let takes_first = usage.has_any("popleft shift poll pollFirst removeFirst remove pop_front");
        match object.kind {
            ObjectKind::Heap => Shape::Heap,
            ObjectKind::Stack => Shape::Stack,
            ObjectKind::Set => Shape::Set,
            ObjectKind::Map if usage.has_growing_rows && self.is_graph(object) => Shape::Graph,
            ObjectKind::Map | ObjectKind::Record => Shape::Map,
            ObjectKind::Queue if self.pushes_at_the_front() => Shape::Stack,
            ObjectKind::Queue
                if self.grammar == Some(Grammar::Python) && usage.has_any("pop") && !takes_first =>
            {
                Shape::Stack
            }
            ObjectKind::Queue => Shape::Queue,
            _ if usage.has_any("heappush heappop heapify") => Shape::Heap,
            _ if usage.has_any("popleft shift") => Shape::Queue,
            _ if usage.has_any("pop pop_back") && usage.dimensions() == 0 => Shape::Stack,
            _ if self.is_graph(object)
                && (usage.has_growing_rows || usage.dimensions() == 1 && !self.is_rectangle(object)) =>
            {
                Shape::Graph
            }
            _ if !self.has_rows(object) || self.is_constant(object) => Shape::Array,
            _ if usage.is_table => Shape::Table,
            _ if usage.dimensions() >= 2 || self.rows(object).iter().any(|row| row.1.len() > 3) => {
                Shape::Grid
            }
            _ => Shape::Array,
        }
    }

    /// Java's deques push at the front.
    fn pushes_at_the_front(&self) -> bool {
        self.grammar == Some(Grammar::Java)
            && self.usage.has_any("push")
            && !self.usage.has_any("add offer addLast offerLast")
    }

    fn rows<'m>(&'m self, object: &'m Object) -> Vec<(u32, &'m Object)> {
        let rows = object.items.iter().filter_map(|item| self.memory.object_of(item));
        rows.filter(|(_, row)| !matches!(row.kind, ObjectKind::Record | ObjectKind::Text)).collect()
    }

    fn with_rows(&self, object: u32) -> Vec<u32> {
        let mut family = vec![object];
        let rows_of = |object| self.memory.object(object).map(|it| self.rows(it)).unwrap_or_default();
        for (row, _) in rows_of(object) {
            family.push(row);
            family.extend(rows_of(row).into_iter().map(|(inner, _)| inner));
        }
        family
    }

    /// Rows may be strings, where they are indexed as rows.
    fn has_rows(&self, object: &Object) -> bool {
        let has_strings = object.items.iter().any(|item| matches!(item, Value::Text(text) if text.len() > 1));
        !self.rows(object).is_empty() || has_strings && self.usage.dimensions() >= 2
    }

    fn is_rectangle(&self, object: &Object) -> bool {
        self.rows(object).windows(2).all(|pair| pair[0].1.len() == pair[1].1.len())
    }

    fn is_graph(&self, object: &Object) -> bool {
        let rows = self.rows(object);
        let links: Vec<_> = rows.iter().flat_map(|(_, row)| &row.items).collect();
        let names_a_node = |link: &&Value| {
            super::draw::link_parts(self.memory, link).iter().any(|part| match part {
                Value::Integer(node) if !object.has_keys() => {
                    usize::try_from(*node).is_ok_and(|node| node < object.len())
                }
                part => object.has_keys() && object.entries().any(|(key, _)| key == *part),
            })
        };
        // Nodes that only receive edges may have no entry of their own.
        !links.is_empty()
            && if object.has_keys() {
                links.iter().take(200).any(names_a_node)
            } else {
                links.iter().all(names_a_node)
            }
    }

    /// A short list of steps such as -1, 0 and 1, or of pairs of them.
    fn is_constant(&self, object: &Object) -> bool {
        let parts: Vec<_> =
            object.items.iter().take(9).flat_map(|item| super::draw::link_parts(self.memory, item)).collect();
        matches!(object.len(), 4 | 6 | 8)
            && parts.len() <= 3 * object.len()
            && parts.iter().all(|part| matches!(part, Value::Integer(-2..=2)))
            && parts.contains(&&Value::Integer(-1))
            && self.usage.indexings.iter().all(|(_, keys)| {
                keys.get(1).is_none_or(|key| matches!(key.form, puri_syntax::expression::Form::Integer(_)))
            })
    }
}
