//! Boards, their visited arrays and their jumps.

use std::ops::Range;

use puri_jump::Cell;

use super::canvas::*;
use crate::scene::{Grid, Spot, spot};

/// Smaller cells have no room for a number or an arrow.
const LEGIBLE_CELL: f32 = 12.0;
const ARROW_CELL: f32 = 22.0;
/// Room for the row and column numbers, and for a jump off the board.
const RULER: f32 = 18.0;
const OVERRUN: f32 = 24.0;

/// Where the cells of a window lie.
pub(super) struct Table {
    origin: Point,
    cell: f32,
    rows: Range<usize>,
    cols: Range<usize>,
}

impl Table {
    /// Centred in `area`, with cells of at most `largest`.
    pub fn new(area: Area, [rows, cols]: [Range<usize>; 2], largest: f32) -> Self {
        let cell = ((area.width.min(area.height) - RULER - OVERRUN) / rows.len() as f32).min(largest).floor();
        let (half, (x, y)) = ((cell * rows.len() as f32 + OVERRUN - RULER) / 2.0, area.centre());
        Self { origin: ((x - half).round(), (y - half).round()), cell, rows, cols }
    }

    /// The side of the area that holds this many cells of this size.
    pub fn side(cells: usize, cell: f32) -> f32 {
        cells as f32 * cell + RULER + OVERRUN
    }

    pub fn area(&self, (row, col): Cell) -> Area {
        let (x, y) = self.point((row as f32, col as f32));
        let gap = if self.cell > ARROW_CELL { 3.0 } else { 1.0 };
        Area::new(x, y, self.cell - gap, self.cell - gap)
    }

    fn point(&self, (row, col): (f32, f32)) -> Point {
        let offset = |at: f32, range: &Range<usize>| (at - range.start as f32) * self.cell;
        (self.origin.0 + offset(col, &self.cols), self.origin.1 + offset(row, &self.rows))
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> + '_ {
        self.rows.clone().flat_map(|row| self.cols.clone().map(move |col| (row, col)))
    }

    fn shows(&self, (row, col): Spot) -> bool {
        let within = |at: i64, range: &Range<usize>| usize::try_from(at).is_ok_and(|at| range.contains(&at));
        within(row, &self.rows) && within(col, &self.cols)
    }

    pub fn rulers(&self, canvas: &mut Canvas) {
        let (pen, every) = (Pen::new(11.0, MUTED), if self.cell < 17.0 { 8 } else { 1 });
        for (row, col) in self.rows.clone().zip(self.cols.clone()).step_by(every) {
            let (x, y) = self.area((row, col)).centre();
            canvas.centred((x, self.origin.1 - 9.0), pen, &col.to_string());
            canvas.text((self.origin.0 - 5.0 - pen.width(&row.to_string()), y), pen, &row.to_string());
        }
    }

    fn label(&self, canvas: &mut Canvas, cell: Cell, pen: Pen, text: &str) {
        let size = (self.cell * 0.4).max(9.5).min(self.cell * 1.45 / text.len().max(2) as f32);
        if self.cell >= LEGIBLE_CELL {
            canvas.centred(self.area(cell).centre(), Pen { size, ..pen }, text);
        }
    }

    /// Runs beside the numbers rather than over them. A jump out of view stops just past the edge.
    fn jump(&self, canvas: &mut Canvas, from: Spot, to: Spot, colour: Colour, is_refused: bool) {
        if from == to || !self.shows(from) {
            return;
        }
        let clamp = |at: i64, range: &Range<usize>| {
            (at as f32 + 0.5).clamp(range.start as f32 - 0.1, range.end as f32 + (OVERRUN - 14.0) / self.cell)
        };
        let [start, end] =
            [from, to].map(|(row, col)| self.point((clamp(row, &self.rows), clamp(col, &self.cols))));
        let length = (end.0 - start.0).hypot(end.1 - start.1).max(1.0);
        let ahead = ((end.0 - start.0) / length, (end.1 - start.1) / length);
        let shift = |(x, y): Point, forward: f32, aside: f32| {
            let (forward, aside) = (forward * self.cell, aside * self.cell);
            let x = x + ahead.0 * forward + ahead.1.abs() * aside - 1.5;
            (x, y + ahead.1 * forward + ahead.0.abs() * aside - 1.5)
        };
        let middle = ((start.0 + end.0) / 2.0, (start.1 + end.1) / 2.0);
        let (aside, bow) = if length > 1.2 * self.cell { (0.24, 0.48) } else { (0.24, 0.3) };
        let tip = shift(end, if self.shows(to) { -0.2 } else { 0.0 }, aside);
        let thickness = match self.cell {
            ..ARROW_CELL => 1.0,
            ..45.0 => 1.8,
            _ => 2.5,
        };
        canvas.arrow([shift(start, 0.3, aside), shift(middle, 0.0, bow), tip], thickness, colour);
        if is_refused {
            canvas.cross((tip.0 + ahead.0 * 8.0, tip.1 + ahead.1 * 8.0), 4.0, colour);
        }
    }
}

/// The board. In a summary, dead ends are red and the jumps between reached cells are drawn.
pub(super) fn board(canvas: &mut Canvas, table: &Table, grid: &Grid, is_summary: bool) {
    table.rulers(canvas);
    let shows_reach = is_summary && grid.route.is_empty();
    for cell in table.cells() {
        let (seen, is_goal) = (grid.seen[grid.index(cell)], cell == grid.board.goal());
        let (inside, border) = match () {
            _ if grid.is_current(cell) => (PALE_AMBER, (AMBER, 2.0)),
            _ if grid.route.contains(&cell) => (PALE_GREEN, (GREEN, 1.0)),
            _ if is_goal => (if seen { PALE_GREEN } else { PAPER }, (PURPLE, 2.0)),
            _ if seen && shows_reach && grid.is_dead_end(cell) => (PALE_RED, (RED, 1.0)),
            _ if seen && (shows_reach || !is_summary) => (PALE_BLUE, (PALE_BLUE, 1.0)),
            _ if grid.waiting.contains(&spot(cell)) => (PAPER, (BLUE, 1.0)),
            _ => (PAPER, (RULE, 1.0)),
        };
        canvas.framed(table.area(cell), table.cell / 7.0, inside, border);
    }
    jumps_and_numbers(canvas, table, grid, is_summary);
}

/// What goes over the cells of a board.
pub(super) fn jumps_and_numbers(canvas: &mut Canvas, table: &Table, grid: &Grid, is_summary: bool) {
    let shows_reach = is_summary && grid.route.is_empty();
    let both_jumps = |canvas: &mut Canvas, cell: Cell, with_refusals: bool| {
        for next in grid.board.jumps(cell) {
            let is_outside = !grid.board.contains(next);
            if with_refusals || !is_outside {
                table.jump(canvas, spot(cell), spot(next), if is_outside { RED } else { BLUE }, is_outside);
            }
        }
    };
    grid.route.windows(2).for_each(|pair| table.jump(canvas, spot(pair[0]), spot(pair[1]), GREEN, false));
    if let Some(jump) = grid.jump {
        let is_refused = jump.rejected.is_some();
        let colour = if is_refused { RED } else { BLUE };
        table.jump(canvas, jump.from, jump.to, colour, is_refused && grid.cell(jump.to).is_none());
    } else if is_summary && !grid.seen[0] {
        both_jumps(canvas, (0, 0), true);
    } else if shows_reach && grid.ways.is_none() && grid.size() <= 8 {
        for cell in table.cells().filter(|&cell| grid.seen[grid.index(cell)]) {
            both_jumps(canvas, cell, false);
        }
    }
    if let Some(at) = grid.current.filter(|&at| grid.cell(at).is_none()) {
        let edge = |at: i64, range: &Range<usize>| {
            (at as f32 + 0.5).clamp(range.start as f32 - 0.3, range.end as f32 + 12.0 / table.cell)
        };
        canvas.cross(table.point((edge(at.0, &table.rows), edge(at.1, &table.cols))), 6.0, AMBER);
    }
    for cell in table.cells() {
        let pen = Pen::new(0.0, if cell == grid.board.goal() { PURPLE } else { INK });
        table.label(canvas, cell, Pen { bold: grid.is_current(cell), ..pen }, &grid.label(cell));
    }
}

/// The counts of routes, or else the visited array.
pub(super) fn marks(canvas: &mut Canvas, table: &Table, grid: &Grid) {
    table.rulers(canvas);
    for cell in table.cells() {
        let text = match grid.ways {
            Some(_) => grid.ways_label(cell, (table.cell / 6.0) as usize),
            None => grid.marked[grid.index(cell)].then(|| "T".to_owned()),
        };
        let inside = if text.is_some() { PALE_BLUE } else { PAPER };
        let is_target = grid.jump.is_some_and(|jump| jump.to == spot(cell));
        let border = match is_target {
            true => (BLUE, 2.0),
            false if grid.ways.is_some() && cell == grid.board.goal() => (PURPLE, 2.0),
            false => (if text.is_some() { PALE_BLUE } else { RULE }, 1.0),
        };
        canvas.framed(table.area(cell), table.cell / 7.0, inside, border);
        match text {
            Some(text) => table.label(canvas, cell, Pen::new(0.0, BLUE).bold(), &text),
            None => {
                table.label(canvas, cell, Pen::new(0.0, MUTED), if grid.ways.is_some() { "0" } else { "F" })
            }
        }
    }
}
