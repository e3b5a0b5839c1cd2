//! The grid that a run changes: a table as it ends up, or a board at a few moments side by side.

use std::cmp::Reverse;

use puri_base::msg;
use puri_base::text::width;
use puri_explain::markdown::{code, escape, fence};
use puri_explain::scene::data::{MarkKind, Panel, Row, Shape};

use super::moments::{Moments, panel};
use crate::markdown::table;

const MOST_ROWS: usize = 10;
const MOST_COLUMNS: usize = 14;
const MOST_SNAPSHOTS: usize = 4;
/// What a pull request's code block shows without scrolling.
const PAGE_COLUMNS: usize = 96;
const ARROW: &str = "  ->  ";

/// Of the grids that change, the one that does so most often.
pub fn as_it_changes(moments: &Moments) -> Option<String> {
    let is_grid = |it: &&Panel| matches!(it.shape, Shape::Grid | Shape::Table);
    let pictures = moments.after.panels.iter().filter(is_grid).filter_map(|last| {
        let mut states: Vec<(usize, &Panel)> =
            Vec::from_iter(panel(&moments.before, &last.name).map(|it| (0, it)));
        let during =
            moments.views.iter().filter_map(|(number, view)| Some((*number, panel(view, &last.name)?)));
        states.extend(during.chain([(usize::MAX, last)]));
        let size = extent(&states)?;
        states.dedup_by(|later, earlier| texts(later.1, size) == texts(earlier.1, size));
        let picture = match states.len() {
            0 | 1 => None,
            _ if last.shape == Shape::Table && !moments.is_search => Some(finished(last, size)),
            _ => snapshots(moments, &states, size),
        };
        Some((states.len(), picture?))
    });
    pictures.min_by_key(|(changes, _)| Reverse(*changes)).map(|(_, picture)| picture)
}

/// How many rows and columns to draw: all of a small grid, and of a large one the corner that changes.
fn extent(states: &[(usize, &Panel)]) -> Option<(usize, usize)> {
    let starts_at_corner =
        |it: &Panel| it.first_column == 0 && it.rows.first().is_some_and(|row| row.label == "0");
    let last = states.last()?.1;
    if !states.iter().all(|(_, it)| starts_at_corner(it)) {
        return None;
    }
    // A row that was read with `readline` still ends in its line break.
    let length = |row: &Row| row.cells.iter().take_while(|cell| cell.text != r"'\n'").count();
    let drawn = (last.rows.len(), last.rows.iter().map(|row| length(row)).max()?);
    let fits = |(rows, columns)| (2..=MOST_ROWS).contains(&rows) && (2..=MOST_COLUMNS).contains(&columns);
    if fits(drawn) {
        return Some(drawn);
    }
    let mut changed = (0, 0);
    for (row, (old, new)) in states[0].1.rows.iter().zip(&last.rows).enumerate() {
        if let Some(column) = old.cells.iter().zip(&new.cells).rposition(|(old, new)| old.text != new.text) {
            changed = (row + 1, changed.1.max(column + 1));
        }
    }
    fits(changed).then_some(changed)
}

fn texts(panel: &Panel, (rows, columns): (usize, usize)) -> Vec<Vec<&str>> {
    let cell = |row: usize, column: usize| panel.rows.get(row).and_then(|it| it.cells.get(column));
    let text = |row, column| cell(row, column).map_or("", |cell| cell.text.as_str());
    (0..rows).map(|row| (0..columns).map(|column| text(row, column)).collect()).collect()
}

fn finished(panel: &Panel, size: (usize, usize)) -> String {
    let head: Vec<_> = [String::new()].into_iter().chain((0..size.1).map(|it| it.to_string())).collect();
    let row = |(index, cells): (usize, Vec<&str>)| -> Vec<String> {
        [format!("**{index}**")].into_iter().chain(cells.into_iter().map(escape)).collect()
    };
    let body: Vec<_> = texts(panel, size).into_iter().enumerate().map(row).collect();
    format!("{}\n\n{}", msg!("grid-finished", name = code(&panel.name)), table(&head, &body))
}

fn snapshots(moments: &Moments, states: &[(usize, &Panel)], size: (usize, usize)) -> Option<String> {
    let widest = states.iter().flat_map(|it| texts(it.1, size)).flatten().map(width).max()?;
    let fitting = (PAGE_COLUMNS + ARROW.len()) / ((widest + 2) * size.1 + ARROW.len());
    let count = fitting.min(MOST_SNAPSHOTS).min(states.len());
    let last = states[states.len() - 1].1;
    if count < 2 {
        return Some(finished(last, size));
    }
    let chosen: Vec<_> = (0..count).map(|index| states[index * (states.len() - 1) / (count - 1)]).collect();
    let is_midway = |index: usize| (1..count - 1).contains(&index);
    let pictures: Vec<_> =
        (0..count).map(|index| drawn(chosen[index].1, size, widest, is_midway(index))).collect();
    let line = |row: usize| {
        let gap = if row == (size.0 - 1) / 2 { ARROW.to_owned() } else { " ".repeat(ARROW.len()) };
        pictures.iter().map(|it| it[row].as_str()).collect::<Vec<_>>().join(&gap).trim_end().to_owned()
    };
    let art = (0..size.0).map(line).collect::<Vec<_>>().join("\n");
    let when = |(index, (number, _)): (usize, &(usize, &Panel))| match index {
        0 => msg!("grid-first").to_string(),
        _ if !is_midway(index) => msg!("grid-last").to_string(),
        _ => msg!(if moments.are_calls { "grid-at-call" } else { "grid-after-turn" }, number = *number)
            .to_string(),
    };
    let times = chosen.iter().enumerate().map(when).collect::<Vec<_>>().join(", ");
    let mut lead = msg!("grid-lead", name = code(&last.name), times = times).to_string();
    if art.contains('*') {
        lead += &format!(" {}", msg!("grid-star"));
    }
    Some(format!("{lead}\n\n{}", fence("text", &art)))
}

/// A false cell is a dot, so that the visited ones stand out.
fn drawn(panel: &Panel, size: (usize, usize), widest: usize, shows_place: bool) -> Vec<String> {
    let rows = texts(panel, size);
    let is_flags = rows.iter().flatten().all(|text| ["T", "F", "1"].contains(text));
    let line = |(row, cells): (usize, &Vec<&str>)| {
        let cell = |(column, text): (usize, &&str)| {
            let is_here =
                shows_place && panel.marks_at(row, Some(column)).any(|it| it.kind == MarkKind::Current);
            let text = format!(
                "{}{}",
                if is_here { "*" } else { "" },
                if is_flags && *text == "F" { "." } else { text }
            );
            format!("{}{text}", " ".repeat((widest + 2).saturating_sub(width(&text))))
        };
        cells.iter().enumerate().map(cell).collect::<String>()
    };
    rows.iter().enumerate().map(line).collect()
}
