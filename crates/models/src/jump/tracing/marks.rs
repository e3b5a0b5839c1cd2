//! Finds the visited marks, or the table of a sweep: a container that is written at the cell where
//! the search stands or to which it jumps, and is looked into. It may be the board itself.

use std::collections::BTreeMap;

use puri_trace::Action;
use puri_trace::findings::Cell;
use puri_trace::sites::Sites;

use super::grid::Grid;
use super::rules::{Rules, START};
use super::touches::{Coding, Holder, Numbers, Touch};
use super::walk::Walk;

/// This many stores are enough to tell marks by.
const SAMPLE: usize = 300;

pub(super) struct Marks {
    pub holder: Holder,
    /// Each with its touch.
    pub stores: Vec<(usize, Cell)>,
    pub tests: Vec<(usize, Cell)>,
}

/// An array is addressed by its keys, and a set by its values.
fn address(touch: &Touch) -> &Numbers {
    if touch.keys.is_empty() { &touch.value } else { &touch.keys }
}

/// A short run may end before it looks at a mark, and a wrong program may never look.
fn are_meant_as_marks(store: &Touch, sites: &Sites) -> bool {
    let look = if store.keys.is_empty() { Action::Test } else { Action::Read };
    let mut looks = sites.accesses.iter().filter(|site| site.action == look && site.keys == store.keys.len());
    store.is_boolean || looks.any(|site| Holder::Container(site.container) == store.holder)
}

pub(super) fn find(
    touches: &[Touch],
    sites: &Sites,
    grid: &Grid,
    walk: &Walk,
    queue: &[Holder],
    rules: Rules,
) -> Option<Marks> {
    let begins = walk.stands.first()?.arrival;
    let mut by_holder: BTreeMap<Holder, (Vec<usize>, Vec<usize>)> = BTreeMap::new();
    for (index, touch) in touches.iter().enumerate().filter(|(_, touch)| touch.site.is_some()) {
        let (stores, tests) = by_holder.entry(touch.holder).or_default();
        // `seen[r][c]++` may be the test as well as the mark.
        if touch.action == Action::Update && index > begins {
            tests.push(index);
        }
        if touch.is_store() {
            // Of what is stored before the search, only the last can be the start's mark.
            if index < begins {
                stores.clear();
            }
            let is_blank = !touch.keys.is_empty() && (touch.holder == grid.holder || *touch.value == [0]);
            if index > begins || !is_blank {
                stores.push(index);
            }
        } else if index >= begins && (touch.action == Action::Test || !queue.contains(&touch.holder)) {
            tests.push(index);
        }
    }

    let mut best = ((false, 0), None);
    for (holder, (stores, tests)) in &by_holder {
        let Some(last) = stores.last() else { continue };
        if tests.is_empty() && (queue.contains(holder) || !are_meant_as_marks(&touches[*last], sites)) {
            continue;
        }
        let others = Coding::all(address(&touches[*last]).len().min(2), rules.size());
        let others = others.into_iter().filter(|coding| coding.is_square() && *holder != grid.holder);
        for coding in [grid.coding].into_iter().chain(others) {
            let fit = |index: &usize| match (coding.cell(address(&touches[*index])), walk.owner(*index)) {
                (Some(cell), Some(stand)) if stand.cell == cell || stand.jumps_to(cell) => 3,
                (Some(cell), Some(stand)) if rules.allows(stand.cell, cell) => 2,
                (Some(START), None) => 1,
                _ => 0,
            };
            let sample = &stores[..stores.len().min(SAMPLE)];
            let score: usize = sample.iter().map(fit).sum();
            let rank = (!tests.is_empty(), score);
            if rank > best.0 && 2 * sample.iter().filter(|index| fit(index) > 0).count() >= sample.len() {
                best = (rank, Some((*holder, coding)));
            }
        }
    }
    let (holder, coding) = best.1?;
    let cells = |indices: &[usize]| -> Vec<_> {
        indices.iter().filter_map(|&index| Some((index, coding.cell(address(&touches[index]))?))).collect()
    };
    let (stores, tests) = &by_holder[&holder];
    let mut stores = cells(stores);
    stores.retain(|&(index, cell)| index > begins || cell == START);
    Some(Marks { holder, stores, tests: cells(tests) })
}
