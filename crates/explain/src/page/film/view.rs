//! A program's data as nodes.

use std::sync::Arc;

use super::node::{Node, record};
use super::plan::Plan;
use crate::page::writes::key_of;
use crate::scene::data::{Cell, Mark, MarkKind, Panel, Row, Scalar, Shape, Tint, View};

/// A waiting cell is the one number `row * ROW_STRIDE + column`, so that a queue of them is a flat list.
const ROW_STRIDE: usize = 1000;

#[derive(Default)]
pub(super) struct ViewCamera {
    /// Whether the input has been read, so that what is in view now counts as mattering.
    pub is_working: bool,
    pub plan: Plan,
    /// Each panel that has been seen. One that goes out of view keeps its place, so its return costs little.
    panels: Vec<Known>,
}

struct Known {
    name: String,
    shape: Shape,
    rows: Vec<(Arc<Row>, Node)>,
    node: Node,
}

impl ViewCamera {
    pub fn view(&mut self, view: &View) -> Node {
        let mut in_view = Vec::new();
        for panel in &view.panels {
            let is_its = |(index, known): &(usize, &Known)| {
                known.name == panel.name && known.shape == panel.shape && !in_view.contains(index)
            };
            let found = self.panels.iter().enumerate().find(is_its).map(|(index, _)| index);
            let index = found.unwrap_or_else(|| {
                let (name, shape) = (panel.name.clone(), panel.shape);
                self.panels.push(Known { name, shape, rows: Vec::new(), node: Node::Null });
                self.panels.len() - 1
            });
            self.panel(panel, index, in_view.len());
            in_view.push(index);
        }
        view.variables.iter().for_each(|variable| self.plan.note_scalar(variable, self.is_working));
        record! {
            kind: "data",
            variables: Node::list(view.variables.iter().map(scalar)),
            panels: Node::list(self.panels.iter().map(|known| known.node.clone())),
            inView: Node::list(in_view),
        }
    }

    fn panel(&mut self, panel: &Panel, index: usize, rank: usize) {
        let (known, slot) = (&mut self.panels[index], self.plan.note_panel(panel, rank, self.is_working));
        known.rows.truncate(panel.rows.len());
        for (index, new) in panel.rows.iter().enumerate() {
            match known.rows.get_mut(index) {
                Some((old, _)) if Arc::ptr_eq(old, new) => continue,
                Some((old, _)) if old == new => *old = Arc::clone(new),
                Some(old) => *old = (Arc::clone(new), row(new)),
                None => known.rows.push((Arc::clone(new), row(new))),
            }
            slot.note_row(panel, new);
        }
        let waiting_at = |mark: &Mark| {
            mark.column
                .filter(|_| mark.kind == MarkKind::Waiting)
                .map(|column| mark.row * ROW_STRIDE + column)
        };
        known.node = record! {
            names: Node::list([&panel.name].into_iter().chain(&panel.aliases).map(String::as_str)),
            shape: panel.shape.name(),
            key: key_of(panel.variable),
            object: panel.object,
            rows: Node::list(known.rows.iter().map(|(_, node)| node.clone())),
            first: panel.first_column,
            size: Node::list([panel.size.0, panel.size.1]),
            marks: Node::list(panel.marks.iter().filter(|it| waiting_at(it).is_none()).map(mark)),
            waiting: Node::list(panel.marks.iter().filter_map(waiting_at)),
        };
    }
}

fn scalar(variable: &Scalar) -> Node {
    record! {
        name: variable.name.as_str(),
        value: variable.value.as_str(),
        whole: variable.whole.as_deref(),
        isSet: variable.is_written,
        key: key_of(variable.place),
    }
}

fn row(row: &Row) -> Node {
    record! {
        label: row.label.as_str(),
        object: row.object,
        cells: Node::list(row.cells.iter().map(cell)),
        sameAs: row.same_as,
        isVisited: row.is_visited,
        links: Node::list(row.links.iter().copied()),
    }
}

/// A letter for its tint, its text, and after a line break its whole text if that is longer.
fn cell(Cell { text, whole, tint }: &Cell) -> String {
    let mut out = String::from(match tint {
        Tint::Plain => "p",
        Tint::Faint => "f",
        Tint::Visited => "v",
    });
    out += text;
    if let Some(whole) = whole {
        out.push('\n');
        out += whole;
    }
    out
}

fn mark(mark: &Mark) -> Node {
    let kind = match mark.kind {
        MarkKind::Written => "written",
        MarkKind::Read => "read",
        MarkKind::Current => "current",
        MarkKind::Waiting => "waiting",
        MarkKind::Pointer => "pointer",
    };
    Node::list([Node::from(kind), mark.row.into(), mark.column.into(), mark.label.as_str().into()])
}
