//! A program's data at one step, laid out for drawing. All its texts are safe to show.

use std::ops::Range;
use std::sync::Arc;

use puri_base::{Lang, msg};
use serde::Serialize;

use super::Place;
use crate::prose::count;

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct View {
    /// The variables in view that are shown as one value each.
    pub variables: Vec<Scalar>,
    /// The containers of all open calls, the most telling first.
    pub panels: Vec<Panel>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Scalar {
    pub name: String,
    pub value: String,
    /// Much more of it, where `value` is cut short.
    pub whole: Option<String>,
    #[serde(skip)]
    pub place: Place,
    /// Whether this step set it.
    pub is_written: bool,
    /// False only in a view of all variables, for those that are not drawn unless asked for.
    pub is_chosen: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Shape {
    /// One row, with its indexes.
    Array,
    Grid,
    /// A grid whose cells are computed from one another.
    Table,
    /// One row, front first.
    Queue,
    /// One row, bottom first.
    Stack,
    /// One row in the order of its array: the children of item `i` are `2i + 1` and `2i + 2`.
    Heap,
    Set,
    /// A row for each key or field, with one cell.
    Map,
    /// A row for each node, with a cell for each edge.
    Graph,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Panel {
    pub name: String,
    /// Other names of the same object, such as a parameter or `grid[2]`.
    pub aliases: Vec<String>,
    pub shape: Shape,
    /// The variable that `name` is, and the object that it holds, unless that is a string.
    #[serde(skip)]
    pub variable: Place,
    pub object: Option<u32>,
    pub is_chosen: bool,
    /// A row that has not changed since the last step is the same allocation.
    pub rows: Vec<Arc<Row>>,
    /// The index of the first cell of each row, where a long one is shown in part.
    pub first_column: usize,
    /// How many rows and columns there are in all, drawn or not.
    pub size: (usize, usize),
    pub marks: Vec<Mark>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Row {
    /// Its index, key or node. Empty where there is only one row.
    pub label: String,
    pub cells: Vec<Cell>,
    /// The object that a row of a grid or a graph is, unless it is a string or a tuple.
    pub object: Option<u32>,
    /// An earlier row that is the very same object.
    pub same_as: Option<usize>,
    /// Of a node: whether the search has reached it, and the row that each edge leads to.
    pub is_visited: bool,
    pub links: Vec<Option<usize>>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Cell {
    pub text: String,
    /// Much more of it, where `text` is cut short.
    pub whole: Option<String>,
    pub tint: Tint,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Tint {
    Plain,
    /// It still holds what it did before the search.
    Faint,
    /// Another grid says that the search has reached it.
    Visited,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Mark {
    pub kind: MarkKind,
    /// An index into the panel's rows.
    pub row: usize,
    /// An index into the row's cells, or `None` for the whole row. A pointer may stand just past the end.
    pub column: Option<usize>,
    /// The variables of a pointer or of the current cell.
    pub label: String,
}

/// Where several fall on one cell, the earliest here says the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum MarkKind {
    /// This step stored into it.
    Written,
    /// This step's expression read it.
    Read,
    /// The cell or node on which the search or the loop stands.
    Current,
    /// It is in the queue or on the stack.
    Waiting,
    /// An index variable points at it.
    Pointer,
}

impl Shape {
    pub fn name(self) -> &'static str {
        match self {
            Self::Array => "array",
            Self::Grid => "grid",
            Self::Table => "table",
            Self::Queue => "queue",
            Self::Stack => "stack",
            Self::Heap => "heap",
            Self::Set => "set",
            Self::Map => "map",
            Self::Graph => "graph",
        }
    }
}

impl Panel {
    pub fn marks_at(&self, row: usize, column: Option<usize>) -> impl Iterator<Item = &Mark> {
        self.marks.iter().filter(move |mark| mark.row == row && mark.column == column)
    }

    /// The row and column to keep in sight where only a part fits.
    pub fn focus(&self) -> (usize, usize) {
        let mark =
            self.marks.iter().filter(|mark| mark.kind != MarkKind::Waiting).min_by_key(|mark| mark.kind);
        mark.map_or((0, 0), |mark| (mark.row, mark.column.unwrap_or(0)))
    }

    /// What it is and which end is which, where its picture may not say.
    pub fn caption(&self, lang: Lang) -> Option<String> {
        let id = match self.shape {
            Shape::Queue => "shape-queue",
            Shape::Stack => "shape-stack",
            Shape::Heap => "shape-heap",
            Shape::Set => "shape-set",
            _ => return None,
        };
        Some(msg!(id).text(lang))
    }

    /// What to say of an array or a grid that is drawn in part.
    pub fn whole_size(&self, lang: Lang) -> String {
        let id = if self.shape == Shape::Array { "label-whole-length" } else { "label-whole-size" };
        msg!(id, rows = count(self.size.0), columns = count(self.size.1)).text(lang)
    }

    /// `dist`, or `dist = seen` with its other names.
    pub fn title(&self) -> String {
        [&self.name].into_iter().chain(&self.aliases).cloned().collect::<Vec<_>>().join(" = ")
    }
}

/// At most `room` of `count` places, with `focus` among them. It moves by halves, so that it seldom moves.
pub(crate) fn window(count: usize, room: usize, focus: usize) -> Range<usize> {
    let (room, half) = (room.max(1), (room / 2).max(1));
    let start = if focus < room { 0 } else { (focus + 1 - room).div_ceil(half) * half }
        .min(count.saturating_sub(room));
    start..count.min(start + room)
}
