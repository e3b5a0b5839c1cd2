//! Arrays, grids and tables: cells under their indexes, with the index variables pointing in.

use std::ops::Range;

use puri_base::msg;

use super::layout::{Drawn, Room};
use super::marks::{Key, Look};
use crate::picture::canvas::*;
use crate::scene::data::{MarkKind, Panel, window};

const RULER: f32 = 17.0;
const SPACING: f32 = 3.0;
const POINTER_LINE: f32 = 15.0;
/// The height that a grid may take before only a part of it is drawn.
const TALLEST: f32 = 400.0;
const WIDEST_CELL: f32 = 150.0;
/// More arrows than this into one cell say nothing.
const MAX_ARROWS: usize = 4;

/// Where the cells that are drawn lie.
struct Lattice {
    origin: Point,
    pitch: Point,
    rows: Range<usize>,
    columns: Range<usize>,
}

impl Lattice {
    fn area(&self, row: usize, column: usize) -> Area {
        let x = self.origin.0 + (column - self.columns.start) as f32 * self.pitch.0;
        let y = self.origin.1 + (row - self.rows.start) as f32 * self.pitch.1;
        Area::new(x, y, self.pitch.0 - SPACING, self.pitch.1 - SPACING)
    }

    fn marked(&self, panel: &Panel, kind: MarkKind) -> Vec<(usize, usize)> {
        let marks = panel.marks.iter().filter(|mark| mark.kind == kind);
        let cells = marks.filter_map(|mark| Some((mark.row, mark.column?)));
        cells.filter(|(row, column)| self.rows.contains(row) && self.columns.contains(column)).collect()
    }
}

pub(super) fn draw(canvas: &mut Canvas, (x, y): Point, panel: &Panel, room: Room) -> Drawn {
    let (pen, ruler, focus) = (room.pen(), Pen::new(11.0, MUTED), panel.focus());
    let rows = window(panel.rows.len(), (TALLEST / room.cell) as usize, focus.0);
    let shown = &panel.rows[rows.clone()];
    let count = shown.iter().map(|row| row.cells.len()).max().unwrap_or(0);
    let gutter = shown.iter().map(|row| ruler.width(&row.label)).fold(0.0, f32::max);
    let gutter = if gutter > 0.0 { gutter.ceil() + 6.0 } else { 0.0 };
    let twin = |first: usize| msg!("label-same-row", row = first).text(room.lang);
    let notes = shown.iter().filter_map(|row| row.same_as).map(|first| ruler.width(&twin(first)) + 4.0);
    let note_width = notes.fold(0.0, f32::max);
    let longest =
        shown.iter().flat_map(|row| &row.cells).map(|cell| &cell.text).max_by_key(|text| text.len());
    let last_index = ruler.width(&(panel.first_column + count).to_string()) + 3.0;
    let needed = longest.map_or(0.0, |text| pen.width(text) + 0.35 * room.cell + SPACING);
    let pitch = (needed.max(last_index).clamp(room.cell, WIDEST_CELL).ceil(), room.cell);
    let columns = window(count, ((room.width - gutter - note_width + SPACING) / pitch.0) as usize, focus.1);
    let lattice =
        Lattice { origin: (x + gutter, y + RULER), pitch, rows: rows.clone(), columns: columns.clone() };

    let current = lattice.marked(panel, MarkKind::Current).pop();
    let index_pen = |is_current: bool| if is_current { Pen::new(11.0, GREEN).bold() } else { ruler };
    for column in columns.clone() {
        let at = (lattice.area(rows.start, column).centre().0, y + 7.0);
        canvas.centred(
            at,
            index_pen(current.is_some_and(|it| it.1 == column)),
            &(panel.first_column + column).to_string(),
        );
    }
    let right = lattice.origin.0 + columns.len() as f32 * pitch.0;
    for (index, row) in rows.clone().zip(shown) {
        let middle = lattice.area(index, columns.start).centre().1;
        let pen = index_pen(current.is_some_and(|it| it.0 == index));
        canvas.text((x + gutter - 6.0 - ruler.width(&row.label), middle), pen, &row.label);
        let whole_row = Look::at(panel, index, None);
        for column in columns.clone().take_while(|column| *column < row.cells.len()) {
            let mut look = Look::at(panel, index, Some(column));
            look.keys.extend(whole_row.has(Key::Written).then_some(Key::Written));
            look.draw(
                canvas,
                lattice.area(index, column),
                room.cell / 8.0,
                &row.cells[column].text,
                room.pen().size,
            );
        }
        if let Some(first) = row.same_as {
            canvas.text((right + 2.0, middle), Pen::new(11.0, RED), &twin(first));
        }
    }
    sources(canvas, &lattice, panel);

    let mut drawn =
        Drawn::new(right - SPACING + note_width - x, RULER + rows.len() as f32 * pitch.1 - SPACING);
    pointers(canvas, &lattice, panel, (x, x + room.width), &mut drawn);
    drawn.is_whole = rows.len() == panel.rows.len() && columns.len() == count;
    if rows.len() < panel.size.0 || columns.len() < panel.size.1 {
        drawn.note(canvas, (x, y), &panel.whole_size(room.lang));
    }
    drawn
}

/// Arrows to the one cell that was written, from those that it was computed from.
fn sources(canvas: &mut Canvas, lattice: &Lattice, panel: &Panel) {
    let read = lattice.marked(panel, MarkKind::Read);
    let (&[target], 1..=MAX_ARROWS) = (&lattice.marked(panel, MarkKind::Written)[..], read.len()) else {
        return;
    };
    let to = lattice.area(target.0, target.1);
    for source in read.into_iter().filter(|source| *source != target) {
        let from = lattice.area(source.0, source.1);
        let is_neighbour = source.0.abs_diff(target.0) + source.1.abs_diff(target.1) == 1;
        // They keep to the edges of cells, clear of the values.
        let (start, end) = match (source.0 == target.0, is_neighbour) {
            (true, false) => ((from.centre().0, from.bottom() - 3.0), (to.centre().0, to.bottom() - 3.0)),
            _ => (edge(from, to.centre(), is_neighbour), edge(to, from.centre(), is_neighbour)),
        };
        let sag = if source.0 == target.0 && !is_neighbour { 14.0 } else { 0.0 };
        canvas.arrow([start, ((start.0 + end.0) / 2.0, (start.1 + end.1) / 2.0 + sag), end], 1.6, BLUE);
    }
}

/// A point just inside the side or the corner of a cell that faces another.
fn edge(cell: Area, (x, y): Point, is_neighbour: bool) -> Point {
    let inner = cell.inset(cell.height * if is_neighbour { 0.18 } else { 0.1 });
    (x.clamp(inner.x, inner.right()), y.clamp(inner.y, inner.bottom()))
}

/// The names of the index variables under their cells, on as many lines as keep them apart.
fn pointers(
    canvas: &mut Canvas,
    lattice: &Lattice,
    panel: &Panel,
    (left, right): (f32, f32),
    drawn: &mut Drawn,
) {
    let (pen, mut line_ends) = (Pen::new(13.0, GREEN).mono().bold(), Vec::<f32>::new());
    for column in lattice.columns.start..=lattice.columns.end {
        let cell = lattice.area(lattice.rows.start, column);
        let (middle, tip) = (cell.centre().0.min(right), cell.bottom() + 4.0);
        for mark in panel.marks_at(0, Some(column)).filter(|mark| mark.kind == MarkKind::Pointer) {
            let name = pen.fitted(&mark.label, WIDEST_CELL);
            let start = (middle - pen.width(&name) / 2.0).min(right - pen.width(&name)).max(left);
            let line = line_ends.iter().position(|end| end + 6.0 < start).unwrap_or(line_ends.len());
            line_ends.resize(line_ends.len().max(line + 1), 0.0);
            canvas.polygon(&[(middle, tip), (middle + 5.0, tip + 8.0), (middle - 5.0, tip + 8.0)], GREEN);
            line_ends[line] = canvas.text((start, tip + 17.0 + line as f32 * POINTER_LINE), pen, &name);
            drawn.width = drawn.width.max(line_ends[line] - left);
        }
    }
    if !line_ends.is_empty() {
        drawn.height += 14.0 + line_ends.len() as f32 * POINTER_LINE;
    }
}
