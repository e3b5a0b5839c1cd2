//! How a cell or a node shows what a step did to it. Each mark has a shape as well as a colour.

use puri_jump::Cell;

use crate::Lesson;
use crate::picture::canvas::*;
use crate::scene::data::{MarkKind, Panel, Shape, Tint};
use crate::scene::{Grid, Stage};

const PALE_PURPLE: Colour = 0xece2fb;
const SHADE: Colour = 0xe1e7ef;
/// Of a value that the program has yet to overwrite.
const FAINT: Colour = 0x8b95a3;

/// What the legend explains, in its order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Key {
    Written,
    Read,
    Current,
    Waiting,
    Visited,
}

/// All that is said of one place.
#[derive(Clone, Debug, Default)]
pub(super) struct Look {
    pub keys: Vec<Key>,
    pub is_faint: bool,
}

impl Key {
    fn of(kind: MarkKind) -> Option<Self> {
        match kind {
            MarkKind::Written => Some(Self::Written),
            MarkKind::Read => Some(Self::Read),
            MarkKind::Current => Some(Self::Current),
            MarkKind::Waiting => Some(Self::Waiting),
            MarkKind::Pointer => None,
        }
    }

    /// Those that a panel uses, some more than once.
    pub fn all_in(panel: &Panel) -> impl Iterator<Item = Self> {
        let mut rows = panel.rows.iter();
        let has_visits =
            rows.any(|row| row.is_visited || row.cells.iter().any(|cell| cell.tint == Tint::Visited));
        panel.marks.iter().filter_map(|mark| Self::of(mark.kind)).chain(has_visits.then_some(Self::Visited))
    }
}

impl Look {
    /// Of a cell, or with no column, of a node or a whole row.
    pub fn at(panel: &Panel, row: usize, column: Option<usize>) -> Self {
        let tint = column.map(|column| panel.rows[row].cells[column].tint);
        let is_visited = tint.map_or(panel.rows[row].is_visited, |tint| tint == Tint::Visited);
        let keys = panel.marks_at(row, column).filter_map(|mark| Key::of(mark.kind));
        Self {
            keys: keys.chain(is_visited.then_some(Key::Visited)).collect(),
            is_faint: tint == Some(Tint::Faint)
                && matches!(panel.shape, Shape::Array | Shape::Grid | Shape::Table),
        }
    }

    pub fn on_board(grid: &Grid, cell: Cell) -> Self {
        let keys = [(grid.is_current(cell), Key::Current), (grid.seen[grid.index(cell)], Key::Visited)];
        Self {
            keys: keys.into_iter().filter_map(|(holds, key)| holds.then_some(key)).collect(),
            is_faint: false,
        }
    }

    pub fn has(&self, key: Key) -> bool {
        self.keys.contains(&key)
    }

    /// A box with the text at its centre, cut to fit.
    pub fn draw(&self, canvas: &mut Canvas, area: Area, radius: f32, text: &str, size: f32) {
        let strongest = self.keys.iter().min();
        let (inside, border) = match strongest {
            Some(Key::Written) => (PALE_AMBER, (AMBER, 3.0)),
            Some(Key::Read) => (PALE_BLUE, (PALE_BLUE, 1.0)),
            Some(Key::Current) => (PALE_GREEN, (GREEN, 1.0)),
            Some(Key::Waiting) => (PALE_PURPLE, (PURPLE, 1.0)),
            Some(Key::Visited) => (SHADE, (RULE, 1.0)),
            None => (PAPER, (RULE, 1.0)),
        };
        canvas.framed(area, radius, inside, border);
        if strongest == Some(&Key::Read) {
            canvas.dashed(area.inset(1.0), radius, BLUE);
        }
        self.badges(canvas, area, radius);
        let pen = Pen::new(size, if self.is_faint && strongest.is_none() { FAINT } else { INK }).mono();
        let pen = Pen { bold: strongest.is_some_and(|key| *key <= Key::Current), ..pen };
        canvas.centred(area.centre(), pen, &pen.fitted(text, area.width - 2.0));
    }

    /// A triangle for the current place, and a dot or a tick, each in a corner of its own.
    fn badges(&self, canvas: &mut Canvas, area: Area, radius: f32) {
        let unit = (area.height / 8.0).clamp(2.6, 4.5);
        let corner = area.inset(0.12 * radius.min(area.height / 2.0));
        if self.has(Key::Current) {
            let (x, y, side) = (corner.x, corner.y, 2.8 * unit);
            canvas.polygon(&[(x, y), (x + side, y), (x, y + side)], GREEN);
        }
        let (x, y) = (corner.right() - 1.5 * unit, corner.y + 1.5 * unit);
        if self.has(Key::Waiting) {
            canvas.fill(
                Area::new(x - unit, y - unit, 2.0 * unit, 2.0 * unit).inset(0.1 * unit),
                unit,
                PURPLE,
            );
        } else if self.has(Key::Visited) {
            let arm = 0.7 * unit;
            canvas.line(
                &[(x - arm, y), (x - 0.3 * arm, y + 0.7 * arm), (x + arm, y - 0.7 * arm)],
                1.3,
                MUTED,
            );
        }
    }
}

/// Goes right from `x`, centred on the height `y`.
pub(super) fn legend(canvas: &mut Canvas, (mut x, y): Point, keys: &[Key], lesson: &Lesson) {
    for &key in keys {
        let id = match key {
            Key::Written => "picture-written",
            Key::Read => "picture-read",
            Key::Current => "picture-current",
            Key::Waiting => "picture-waiting",
            // Where the search has stood need not be where the program has set its marks.
            Key::Visited if matches!(lesson.start, Stage::Grid(_)) => "picture-stood",
            Key::Visited => "picture-visited",
        };
        Look { keys: vec![key], is_faint: false }.draw(
            canvas,
            Area::new(x, y - 10.0, 20.0, 20.0),
            4.0,
            "",
            10.0,
        );
        x = canvas.text((x + 27.0, y), Pen::new(13.0, MUTED), &lesson.word(id)) + 22.0;
    }
}
