//! The room that each variable takes at its largest, so that the page lays them out once for the whole run.

use std::collections::BTreeSet;

use puri_base::text::width;
use serde::Serialize;

use crate::scene::data::{MarkKind, Panel, Row, Scalar, Shape, Tint};

/// A graph with more is drawn as its lists, so more need not be known.
const MOST_EDGES: usize = 200;
const MOST_CHOSEN_PANELS: usize = 4;
const MOST_CHOSEN_SCALARS: usize = 12;

#[derive(Default, Serialize)]
pub(super) struct Plan {
    scalars: Vec<Slot>,
    panels: Vec<Slot>,
}

#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Slot {
    name: String,
    shape: Option<Shape>,
    /// At how many steps after the input it is among the chosen, and its place in the view summed over them.
    #[serde(skip)]
    chosen: usize,
    #[serde(skip)]
    rank: usize,
    /// How often a plain variable is set while the input is read, and how often after that.
    #[serde(skip)]
    writes: [usize; 2],
    /// Whether it is drawn until the learner chooses otherwise.
    is_chosen: bool,
    rows: usize,
    columns: usize,
    /// The columns of text in its widest value and its widest row label.
    widest: usize,
    widest_label: usize,
    marks: BTreeSet<MarkKind>,
    has_visited: bool,
    has_shared_rows: bool,
    /// Of a graph: every node and edge that it ever has, by their labels.
    nodes: BTreeSet<String>,
    edges: BTreeSet<(String, String)>,
}

impl Plan {
    pub fn note_scalar(&mut self, scalar: &Scalar, is_working: bool) {
        let slot = find_or_add(&mut self.scalars, None, &scalar.name, &[]);
        slot.chosen += usize::from(is_working && scalar.is_chosen);
        slot.writes[usize::from(is_working)] += usize::from(scalar.is_written);
        slot.widest = slot.widest.max(width(&scalar.value));
    }

    /// An object that is passed around under other names stays in the slot of its first.
    pub fn note_panel(&mut self, panel: &Panel, rank: usize, is_working: bool) -> &mut Slot {
        let slot = find_or_add(&mut self.panels, Some(panel.shape), &panel.name, &panel.aliases);
        if is_working && panel.is_chosen {
            (slot.chosen, slot.rank) = (slot.chosen + 1, slot.rank + rank);
        }
        slot.rows = slot.rows.max(panel.rows.len());
        slot.marks.extend(panel.marks.chunk_by(|one, other| one.kind == other.kind).map(|run| run[0].kind));
        slot
    }

    /// A view chooses anew at each step. The page chooses once: what was chosen at the most steps, or
    /// with `keeps_all` at any. Containers then stand in the order that they usually had.
    pub fn choose(&mut self, keeps_all: bool) {
        for (slots, most) in
            [(&mut self.scalars, MOST_CHOSEN_SCALARS), (&mut self.panels, MOST_CHOSEN_PANELS)]
        {
            let mut chosen: Vec<_> = slots
                .iter_mut()
                .filter(|slot| slot.chosen > 0 && (keeps_all || !slot.is_leftover()))
                .collect();
            chosen.sort_by_key(|slot| std::cmp::Reverse(slot.chosen));
            chosen
                .into_iter()
                .take(if keeps_all { usize::MAX } else { most })
                .for_each(|slot| slot.is_chosen = true);
        }
        self.panels.sort_by_key(|slot| (100 * slot.rank).checked_div(slot.chosen).unwrap_or(usize::MAX));
    }

    pub fn merge(&mut self, later: Self) {
        for (slots, others) in [(&mut self.scalars, later.scalars), (&mut self.panels, later.panels)] {
            for other in others {
                let slot = find_or_add(slots, other.shape, &other.name, &[]);
                slot.chosen += other.chosen;
                slot.rank += other.rank;
                slot.writes = [0, 1].map(|phase| slot.writes[phase] + other.writes[phase]);
                slot.rows = slot.rows.max(other.rows);
                slot.columns = slot.columns.max(other.columns);
                slot.widest = slot.widest.max(other.widest);
                slot.widest_label = slot.widest_label.max(other.widest_label);
                slot.marks.extend(other.marks);
                slot.has_visited |= other.has_visited;
                slot.nodes.extend(other.nodes);
                slot.has_shared_rows |= other.has_shared_rows;
                slot.edges.extend(other.edges);
            }
        }
    }
}

impl Slot {
    /// A variable of the loop that read the input, or one that its name says is of no use.
    fn is_leftover(&self) -> bool {
        self.writes[0] > 1 && self.writes[1] == 0 || self.name == "_"
    }

    pub fn note_row(&mut self, panel: &Panel, row: &Row) {
        self.columns = self.columns.max(row.cells.len());
        self.widest = row.cells.iter().map(|cell| width(&cell.text)).fold(self.widest, usize::max);
        self.widest_label = self.widest_label.max(width(&row.label));
        self.has_shared_rows |= row.same_as.is_some();
        self.has_visited |= row.is_visited || row.cells.iter().any(|cell| cell.tint == Tint::Visited);
        if panel.shape == Shape::Graph && self.nodes.len() < MOST_EDGES {
            self.nodes.insert(row.label.clone());
        }
        for target in row.links.iter().filter_map(|&link| panel.rows.get(link?)) {
            if self.edges.len() < MOST_EDGES {
                self.edges.insert((row.label.clone(), target.label.clone()));
            }
        }
    }
}

fn find_or_add<'a>(
    slots: &'a mut Vec<Slot>,
    shape: Option<Shape>,
    name: &str,
    aliases: &[String],
) -> &'a mut Slot {
    let is_its = |slot: &Slot| slot.shape == shape && (slot.name == name || aliases.contains(&slot.name));
    let index = slots.iter().position(is_its).unwrap_or_else(|| {
        slots.push(Slot { name: name.to_owned(), shape, ..Slot::default() });
        slots.len() - 1
    });
    &mut slots[index]
}
