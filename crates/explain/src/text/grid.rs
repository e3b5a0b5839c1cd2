//! Boards in plain characters: `*` on the current cell, the visited array and the stack.

use anstyle::Style;
use puri_base::{Lang, msg};
use puri_jump::Cell;
use std::ops::Range;

use super::line::{BAD, BOLD, CODE, DIM, GOOD, Line, NOW, PLAIN, flow};

use crate::scene::{Container, Grid, Pending, spot};

/// A wider board is shown through a window, or as a map.
const MAX_SIDE: usize = 12;

/// The panels of a step: the board, the visited array or the counts, and the stack or queue.
pub(crate) fn panels(grid: &Grid, lang: Lang, columns: usize, rows: usize) -> Vec<Vec<Line>> {
    let side = side_that_fits(grid, columns.saturating_sub(20) * 2 / 3).min(rows.saturating_sub(2).max(3));
    let window = grid.window(side);
    let titled = |id, lines| [vec![Line::new(BOLD, msg!(id).text(lang))], lines].concat();
    let mut panels = vec![titled("label-board", numbers(grid, &window, false))];
    if let Some(view) = &grid.data {
        panels.extend(super::data::panels(view, lang, columns, rows));
    } else if grid.ways.is_some() {
        panels.push(titled("label-ways", ways(grid, &window, columns)));
    } else if grid.has_marks {
        let is_marked = |cell| grid.marked[grid.index(cell)];
        let mark =
            |cell| if is_marked(cell) { (style(grid, cell, CODE), "T".into()) } else { (DIM, ".".into()) };
        panels.push(titled(grid.marks_label(), table(&window, 0, mark)));
    }
    panels.extend(grid.pending(side.max(4)).map(|pending| list(&pending, lang)));
    panels
}

/// A stack or queue under its title, with the entry that comes out next pointed at.
pub(crate) fn list(pending: &Pending, lang: Lang) -> Vec<Line> {
    let mut lines = vec![Line::new(BOLD, msg!(pending.title).text(lang))];
    lines.extend(pending.items.iter().map(|item| Line::new(PLAIN, item)));
    match (lines.get_mut(1), pending.container) {
        (Some(first), Container::Stack) => first.push(DIM, format!(" <- {}", msg!("label-top").text(lang))),
        (Some(first), Container::Queue) => first.push(DIM, format!(" <- {}", msg!("label-front").text(lang))),
        _ => {}
    }
    let rest = pending.rest(pending.items.len(), lang);
    if !rest.is_empty() {
        lines.push(Line::new(DIM, rest));
    }
    lines
}

/// The whole board, with its route or else every cell that was reached, and a legend.
pub(crate) fn figure(grid: &Grid, lang: Lang, columns: usize) -> Vec<Line> {
    let is_blank = !grid.seen.contains(&true);
    let side = side_that_fits(grid, columns);
    let (mut lines, legend) = if side < grid.size() && !is_blank {
        (map(grid, columns), vec!["legend-map"])
    } else if grid.ways.is_some() {
        let window = grid.window(side);
        (flow(vec![numbers(grid, &window, false), ways(grid, &window, columns)], 4, columns), vec![])
    } else {
        let legend = match grid.route.is_empty() {
            _ if is_blank => vec![],
            true => vec!["legend-reached", "legend-dead"],
            false => vec!["legend-route"],
        };
        (numbers(grid, &grid.window(side), grid.route.is_empty()), legend)
    };
    let mut legend: Vec<String> = legend.into_iter().map(|id| msg!(id).text(lang)).collect();
    if side < grid.size() && is_blank {
        legend.push(grid.window_label(&grid.window(side)).text(lang));
    }
    if !legend.is_empty() {
        lines.push(Line::new(DIM, legend.join("   ")));
    }
    lines
}

fn side_that_fits(grid: &Grid, columns: usize) -> usize {
    let digits = grid.board.cells().iter().max().map_or(1, |most| most.to_string().len());
    (columns.saturating_sub(4) / (digits.max(2) + 3)).clamp(3, MAX_SIDE)
}

fn style(grid: &Grid, cell: Cell, otherwise: Style) -> Style {
    match grid.jump.filter(|jump| jump.to == spot(cell)) {
        Some(jump) if jump.rejected.is_some() => BAD,
        Some(_) => GOOD.invert(),
        None => otherwise,
    }
}

fn numbers(grid: &Grid, window: &[Range<usize>; 2], shows_reach: bool) -> Vec<Line> {
    let reached = |cell| shows_reach && grid.seen[grid.index(cell)];
    table(window, 1, |cell| {
        let label = grid.label(cell);
        match () {
            _ if grid.is_current(cell) => (NOW.invert(), format!("*{label} ")),
            _ if grid.route.contains(&cell) => (GOOD, format!("[{label}]")),
            _ if reached(cell) && grid.is_dead_end(cell) => (BAD, format!("<{label}>")),
            _ if reached(cell) => (CODE, format!("({label})")),
            _ if grid.seen[grid.index(cell)] => (style(grid, cell, CODE), format!(" {label} ")),
            _ => (style(grid, cell, PLAIN), format!(" {label} ")),
        }
    })
}

fn ways(grid: &Grid, window: &[Range<usize>; 2], columns: usize) -> Vec<Line> {
    let room = (columns.saturating_sub(4) / window[1].len().max(1)).saturating_sub(1).max(5);
    table(window, 0, |cell| match grid.ways_label(cell, room) {
        Some(label) => (style(grid, cell, CODE), label),
        None => (DIM, ".".into()),
    })
}

/// Cells under their column numbers. The last `margin` characters of a cell are decoration.
fn table(
    [rows, cols]: &[Range<usize>; 2],
    margin: usize,
    cell: impl Fn(Cell) -> (Style, String),
) -> Vec<Line> {
    let cells: Vec<Vec<_>> =
        rows.clone().map(|row| cols.clone().map(|col| cell((row, col))).collect()).collect();
    let digits = |range: &Range<usize>| range.end.saturating_sub(1).to_string().len();
    let widest = cells.iter().flatten().map(|(_, text)| text.len()).max().unwrap_or(0);
    let slot = (widest + 1).saturating_sub(margin).max(digits(cols) + margin + 1);
    let gutter = digits(rows);
    let heads: String =
        cols.clone().map(|col| format!("{col:>0$}{1}", slot - margin, " ".repeat(margin))).collect();
    let body = rows.clone().zip(cells).map(|(row, cells)| {
        let lead = Line::new(DIM, format!("{row:>gutter$} |"));
        cells
            .into_iter()
            .fold(lead, |line, (style, text)| line.and(PLAIN, " ".repeat(slot - text.len())).and(style, text))
    });
    let rule = Line::new(DIM, format!("{}+{}", " ".repeat(gutter + 1), "-".repeat(heads.len())));
    [Line::new(DIM, heads).indented(gutter + 2), rule].into_iter().chain(body).collect()
}

/// One character a cell, or for a very wide board, one for a square of cells.
fn map(grid: &Grid, columns: usize) -> Vec<Line> {
    let size = grid.size();
    let stride = size.div_ceil(columns.saturating_sub(4).max(8));
    let gap = if 2 * size + 4 <= columns { " " } else { "" };
    let symbols = [(NOW, '*'), (BOLD, 'G'), (GOOD, '#'), (BAD, 'x'), (CODE, 'o'), (CODE, '+'), (DIM, '.')];
    let rank = |cell: Cell| {
        let (seen, marked) = (grid.seen[grid.index(cell)], grid.marked[grid.index(cell)]);
        let (is_goal, is_dead_end) = (cell == grid.board.goal(), seen && grid.is_dead_end(cell));
        let is = [grid.is_current(cell), is_goal, grid.route.contains(&cell), is_dead_end, seen, marked];
        is.iter().position(|&is| is).unwrap_or(is.len())
    };
    let span = |first: usize| first..(first + stride).min(size);
    let line = |top: usize| {
        (0..size).step_by(stride).fold(Line::new(DIM, format!("{top:>3} ")), |line, left| {
            let ranks = span(top).flat_map(|row| span(left).map(move |col| (row, col))).map(rank);
            let (style, symbol) = symbols[ranks.min().unwrap_or(0)];
            line.and(style, format!("{symbol}{gap}"))
        })
    };
    (0..size).step_by(stride).map(line).collect()
}
