//! The steps that store into each variable and object, in which the page looks up "who wrote this?".

use std::collections::BTreeMap;

use puri_base::event::Change;

use crate::scene::data::Place;
use crate::timeline::Timeline;

/// What the page calls a variable of one call, or the object that holds an item.
pub(super) fn key_of(place: Place) -> String {
    match place {
        Place::Variable { variable, depth } => format!("v{variable}@{depth}"),
        Place::Item { object, .. } => format!("o{object}"),
    }
}

/// For each key, three numbers a write: the steps since its last, the first item, and how many items.
pub(super) fn by_key(run: &Timeline) -> BTreeMap<String, Vec<usize>> {
    let mut writes: BTreeMap<String, (usize, Vec<usize>)> = BTreeMap::new();
    for (step, event) in (1..).map_while(|step: usize| Some((step, run.recorded_event(step as u128)?))) {
        for change in &event.effect.changes {
            let (place, at, count) = match *change {
                Change::Set { variable, depth, .. } => (Place::Variable { variable, depth }, 0, 1),
                Change::Splice { object, at, ref items, .. } => {
                    (Place::Item { object, index: 0 }, at as usize, items.len())
                }
                Change::New { .. } | Change::Length { .. } => continue,
            };
            let (last, numbers) = writes.entry(key_of(place)).or_default();
            numbers.extend([step - *last, at, count]);
            *last = step;
        }
    }
    writes.into_iter().map(|(key, (_, numbers))| (key, numbers)).collect()
}
