//! What a step changed, told by the names that the program gives things.

use std::collections::HashSet;

use puri_base::event::{Change, Event, ObjectKind, Value};
use puri_base::text::visible;

use super::memory::{Edit, Memory, Object, Place};
use super::show::Speller;

const VALUE_CHARACTERS: usize = 48;
/// More stores than this into one container are told as its new contents.
const MAX_STORES: usize = 3;
const MAX_WRITTEN: usize = 256;
const MAX_PATH: usize = 3;

pub(super) enum Outcome {
    /// A variable or an element, and its new value.
    Stored {
        place: Place,
        name: String,
        value: String,
    },
    /// A variable now holds rows too long to spell out, of this size.
    Made {
        name: String,
        size: String,
    },
    Added {
        container: String,
        items: String,
    },
    Taken {
        container: String,
        items: String,
    },
    Became {
        container: String,
        contents: String,
    },
}

pub(super) struct Outcomes {
    pub told: Vec<Outcome>,
    pub written: Vec<Place>,
}

pub(super) fn outcomes(
    event: &Event,
    edits: &[Edit],
    speller: Speller,
    names: &[puri_base::event::Variable],
) -> Outcomes {
    let memory = speller.memory;
    let made: HashSet<_> = (event.effect.changes.iter())
        .filter_map(|change| if let Change::New { object, .. } = change { Some(*object) } else { None })
        .collect();
    let mut found = Outcomes { told: Vec::new(), written: Vec::new() };
    let mut edited: Vec<u32> = Vec::new();
    for edit in edits.iter().filter(|edit| !made.contains(&edit.object)) {
        let room = MAX_WRITTEN.saturating_sub(found.written.len());
        found.written.extend(
            (edit.at..edit.at + edit.added)
                .take(room)
                .map(|index| Place::Item { object: edit.object, index }),
        );
        if !edited.contains(&edit.object) && edited.len() <= MAX_STORES {
            edited.push(edit.object);
        }
    }
    for id in edited {
        let (Some(object), Some(name)) = (memory.object(id), name_of(speller, names, id)) else { continue };
        let own: Vec<_> = edits.iter().filter(|edit| edit.object == id).collect();
        found.told.extend(of_object(speller, (id, object), name, &own, event));
    }
    for change in &event.effect.changes {
        let &Change::Set { variable, depth, .. } = change else { continue };
        let place = Place::Variable { variable, depth };
        if let (Some(value), Some(declared), false) =
            (memory.get(place), names.get(variable as usize), found.written.contains(&place))
        {
            let (name, text) = (visible(&declared.name), speller.value(value, VALUE_CHARACTERS));
            found.told.push(match size_of(memory, value).filter(|_| text.contains('…')) {
                Some(size) => Outcome::Made { name, size },
                None => Outcome::Stored { place, name, value: text },
            });
            found.written.push(place);
        }
    }
    found
}

/// `4 × 7`, of rows that are all of one length.
fn size_of(memory: &Memory, value: &Value) -> Option<String> {
    let (mut lengths, mut level) = (Vec::new(), memory.object_of(value));
    while let Some((_, object)) =
        level.filter(|(_, it)| it.kind == ObjectKind::List && lengths.len() < MAX_PATH)
    {
        let length = |item| memory.object_of(item).map(|(_, row)| row.len());
        if object.items.iter().any(|item| length(item) != length(&object.items[0])) {
            return None;
        }
        lengths.push(object.len().to_string());
        level = object.items.first().and_then(|first| memory.object_of(first));
    }
    (lengths.len() > 1).then(|| lengths.join(" × "))
}

fn of_object(
    speller: Speller,
    (id, object): (u32, &Object),
    container: String,
    edits: &[&Edit],
    event: &Event,
) -> Vec<Outcome> {
    let became = |container| {
        let contents = speller.value(&Value::Object { object: id, offset: 0 }, VALUE_CHARACTERS);
        vec![Outcome::Became { container, contents }]
    };
    let (added, removed): (usize, usize) =
        edits.iter().fold((0, 0), |sum, edit| (sum.0 + edit.added, sum.1 + edit.removed.len()));
    let width = if object.has_keys() { 2 } else { 1 };
    let is_store = if object.has_keys() { added >= removed } else { added == removed };
    if object.kind == ObjectKind::Text || added.max(removed) > 64 {
        return became(container);
    }
    if is_store && added <= width * MAX_STORES && !matches!(object.kind, ObjectKind::Set | ObjectKind::Heap) {
        let indexes = edits
            .iter()
            .flat_map(|edit| edit.at..edit.at + edit.added)
            .filter(|index| index % width == width - 1);
        let store = |index: usize| {
            let (name, value) = (step_into(speller, &container, object, index), object.items.get(index)?);
            Some(Outcome::Stored {
                place: Place::Item { object: id, index },
                name,
                value: speller.value(value, VALUE_CHARACTERS),
            })
        };
        return indexes.filter_map(store).collect();
    }
    // Items that only moved, as in a heap, are neither added nor taken.
    let mut taken: Vec<&Value> = edits.iter().flat_map(|edit| &edit.removed).collect();
    let mut put = Vec::new();
    for change in &event.effect.changes {
        let Change::Splice { object: changed, items, .. } = change else { continue };
        for item in items.iter().filter(|_| *changed == id) {
            match taken.iter().position(|old| *old == item) {
                Some(moved) => _ = taken.remove(moved),
                None => put.push(item),
            }
        }
    }
    let listed = |items: &[&Value]| {
        let texts: Vec<_> =
            items.iter().step_by(width).map(|item| speller.value(item, VALUE_CHARACTERS)).collect();
        texts.join(", ")
    };
    match (put.len() / width, taken.len() / width) {
        (1..=MAX_STORES, 0) if !object.has_keys() => vec![Outcome::Added { container, items: listed(&put) }],
        (0, 1..=MAX_STORES) => vec![Outcome::Taken { container, items: listed(&taken) }],
        _ => became(container),
    }
}

fn step_into(speller: Speller, name: &str, object: &Object, index: usize) -> String {
    match (object.kind, index.checked_sub(1).and_then(|key| object.items.get(key))) {
        (ObjectKind::Record, Some(field)) => format!("{name}.{}", speller.field_name(field)),
        (ObjectKind::Map, Some(key)) => format!("{name}[{}]", speller.value(key, 20)),
        _ => format!("{name}[{index}]"),
    }
}

/// The shortest way to an object from a variable, such as `graph[2]`.
pub(super) fn name_of(speller: Speller, names: &[puri_base::event::Variable], wanted: u32) -> Option<String> {
    let memory: &Memory = speller.memory;
    let in_view = memory.in_view().into_iter().map(|(_, name, value)| (name, value));
    let of_callers =
        (0..).zip(names).filter_map(|(variable, it)| Some((it.name.as_str(), memory.value(variable)?)));
    let roots: Vec<_> = in_view.chain(of_callers).collect();
    (0..=MAX_PATH).find_map(|steps| {
        roots.iter().find_map(|(name, value)| {
            Some(visible(name) + &path(speller, value, wanted, steps, &mut 30_000)?)
        })
    })
}

fn path(speller: Speller, from: &Value, wanted: u32, steps: usize, patience: &mut usize) -> Option<String> {
    let (id, object) = speller.memory.object_of(from)?;
    if steps == 0 {
        return (id == wanted).then(String::new);
    }
    for (index, item) in object.items.iter().enumerate() {
        *patience = patience.checked_sub(1)?;
        let is_wanted = matches!(item, Value::Object { object, .. } if steps > 1 || *object == wanted);
        if let Some(rest) = is_wanted.then(|| path(speller, item, wanted, steps - 1, patience)).flatten() {
            return Some(step_into(speller, "", object, index) + &rest);
        }
    }
    None
}
