//! A program's data in plain characters. Marks are punctuation, so that they survive without colour.

use std::ops::Range;

use anstyle::Style;
use puri_base::text::{pad, width};
use puri_base::{Lang, msg};

use super::line::{BOLD, CODE, DIM, GOOD, Line, NOW, PLAIN};
use crate::prose::count;
use crate::scene::data::{MarkKind, Panel, Shape, Tint, View, window};

/// The scalars on a line or a few, as `n = 3   i = 0`.
pub(crate) fn variables(view: &View, columns: usize) -> Vec<Line> {
    let mut lines: Vec<Line> = Vec::new();
    for scalar in &view.variables {
        let style = if scalar.is_written { NOW } else { PLAIN };
        let entry = Line::new(CODE, &scalar.name).and(DIM, " = ").and(style, &scalar.value).clipped(columns);
        match lines.last_mut().filter(|line| line.width() + 3 + entry.width() <= columns) {
            Some(line) => *line = std::mem::take(line).and(PLAIN, "   ").join(entry),
            None => lines.push(entry),
        }
    }
    lines
}

/// Each panel in at most `columns` and about `rows`.
pub(crate) fn panels(view: &View, lang: Lang, columns: usize, rows: usize) -> Vec<Vec<Line>> {
    let draw = |panel: &Panel| {
        let body = match panel.shape {
            _ if panel.rows.iter().all(|row| row.cells.is_empty()) && panel.shape != Shape::Graph => {
                vec![Line::new(DIM, msg!("label-empty").text(lang))]
            }
            Shape::Array | Shape::Grid | Shape::Table => {
                cells(panel, lang, columns, rows.saturating_sub(2).max(2))
            }
            Shape::Queue | Shape::Stack | Shape::Heap | Shape::Set => items(panel, lang, columns),
            Shape::Map | Shape::Graph => entries(panel, lang, rows.saturating_sub(1).max(2)),
        };
        let mut title = Line::new(BOLD, panel.title());
        if let Some(caption) = panel.caption(lang) {
            title.push(DIM, format!(" ({caption})"));
        }
        [title].into_iter().chain(body).map(|line| line.clipped(columns)).collect()
    };
    view.panels.iter().map(draw).collect()
}

/// What explains the marks in these views.
pub(crate) fn legend<'a>(views: impl Iterator<Item = &'a View> + Clone, lang: Lang) -> String {
    let panels = views.flat_map(|view| &view.panels);
    let mut keys = Vec::new();
    for (kind, id) in [
        (MarkKind::Written, "legend-written"),
        (MarkKind::Read, "legend-read"),
        (MarkKind::Current, "legend-current"),
        (MarkKind::Waiting, "legend-waiting"),
    ] {
        if panels.clone().flat_map(|panel| &panel.marks).any(|mark| mark.kind == kind) {
            keys.push(msg!(id).text(lang));
        }
    }
    let mut rows = panels.flat_map(|panel| &panel.rows);
    if rows.any(|row| row.is_visited || row.cells.iter().any(|cell| cell.tint == Tint::Visited)) {
        keys.push(msg!("legend-visited").text(lang));
    }
    keys.join("   ")
}

/// What goes before and after a cell's text, and its style.
fn dress(panel: &Panel, row: usize, column: Option<usize>, tint: Tint) -> (char, char, Style) {
    let kind = panel.marks_at(row, column).map(|mark| mark.kind).min();
    match (kind, tint) {
        (Some(MarkKind::Written), _) => ('[', ']', NOW),
        (Some(MarkKind::Read), _) => ('(', ')', CODE.bold()),
        (Some(MarkKind::Current), _) => ('*', ' ', GOOD),
        (Some(MarkKind::Waiting), _) => ('+', ' ', CODE),
        (_, Tint::Visited) => ('.', ' ', PLAIN),
        (_, Tint::Faint) => (' ', ' ', DIM),
        _ => (' ', ' ', PLAIN),
    }
}

fn dressed(panel: &Panel, row: usize, column: usize) -> Line {
    let cell = &panel.rows[row].cells[column];
    let (before, after, style) = dress(panel, row, Some(column), cell.tint);
    Line::new(style, format!("{before}{}{after}", cell.text))
}

fn cells(panel: &Panel, lang: Lang, columns: usize, room: usize) -> Vec<Line> {
    let (focus, count) = (panel.focus(), panel.rows.iter().map(|row| row.cells.len()).max().unwrap_or(0));
    let rows = window(panel.rows.len(), room, focus.0);
    let shown = &panel.rows[rows.clone()];
    let label_width = shown.iter().map(|row| width(&row.label)).max().unwrap_or(0);
    let texts = shown.iter().flat_map(|row| &row.cells).map(|cell| width(&cell.text));
    let cell_width =
        texts.chain([(panel.first_column + count.max(1) - 1).to_string().len()]).max().unwrap_or(1) + 2;
    let visible = window(count, columns.saturating_sub(label_width + 3) / cell_width, focus.1);
    let lead = |label: &str| if label_width == 0 { String::new() } else { format!("{label:>label_width$} ") };

    let mut header = Line::new(DIM, lead(""));
    for column in visible.clone() {
        header.push(DIM, format!("{:>1$} ", panel.first_column + column, cell_width - 1));
    }
    let mut lines = vec![header];
    for (index, row) in rows.clone().zip(shown) {
        let is_replaced = panel.marks_at(index, None).next().is_some();
        let mut line = Line::new(if is_replaced { NOW } else { DIM }, lead(&row.label));
        for column in visible.clone().take_while(|column| *column < row.cells.len()) {
            let cell = dressed(panel, index, column);
            let gap = cell_width - cell.width();
            line = line.join(cell.indented(gap));
        }
        if let Some(first) = row.same_as {
            line.push(DIM, format!(" {}", msg!("label-same-row", row = first).text(lang)));
        }
        lines.push(line);
    }
    lines.extend(pointers(panel, &visible, cell_width));
    if rows.len() < panel.size.0 || visible.len() < panel.size.1 {
        lines.push(Line::new(DIM, panel.whole_size(lang)));
    }
    lines
}

/// The names of the index variables under their cells, on as many lines as keep them apart.
fn pointers(panel: &Panel, visible: &Range<usize>, cell_width: usize) -> Vec<Line> {
    let mut lines: Vec<Line> = Vec::new();
    for column in visible.start..=visible.end {
        for mark in panel.marks_at(0, Some(column)).filter(|mark| mark.kind == MarkKind::Pointer) {
            let at = (column - visible.start + 1) * cell_width - 2;
            let free = lines.iter().position(|line| line.width() < at).unwrap_or(lines.len());
            lines.resize(lines.len().max(free + 1), Line::default());
            lines[free] = std::mem::take(&mut lines[free]).padded(at).and(GOOD, format!("^{}", mark.label));
        }
    }
    lines
}

/// A queue, stack, heap or set on one line. A stack keeps its top in sight.
fn items(panel: &Panel, lang: Lang, columns: usize) -> Vec<Line> {
    let mut order: Vec<usize> = (0..panel.rows[0].cells.len()).collect();
    let is_stack = panel.shape == Shape::Stack;
    if is_stack {
        order.reverse();
    }
    let (mut kept, mut used) = (Vec::new(), 0);
    for column in order {
        let item = dressed(panel, 0, column);
        used += item.width();
        if used + 14 > columns && !kept.is_empty() {
            break;
        }
        kept.push(item);
    }
    let hidden = panel.size.1.saturating_sub(kept.len());
    kept.extend(
        (hidden > 0)
            .then(|| Line::new(DIM, format!(" {} ", msg!("label-more", count = count(hidden)).text(lang)))),
    );
    if is_stack {
        kept.reverse();
    }
    vec![kept.into_iter().fold(Line::default(), Line::join)]
}

/// A map's entries or a graph's nodes, a line each.
fn entries(panel: &Panel, lang: Lang, room: usize) -> Vec<Line> {
    let rows = window(panel.rows.len(), room, panel.focus().0);
    let label_width = panel.rows[rows.clone()].iter().map(|row| width(&row.label)).max().unwrap_or(0);
    let mut lines = Vec::new();
    for index in rows.clone() {
        let row = &panel.rows[index];
        let (before, _, style) =
            dress(panel, index, None, if row.is_visited { Tint::Visited } else { Tint::Plain });
        let label = Line::new(style, format!("{before}{}", pad(&row.label, label_width)));
        let line = label.and(DIM, if panel.shape == Shape::Graph { " ->" } else { ":" });
        lines.push((0..row.cells.len()).fold(line, |line, column| line.join(dressed(panel, index, column))));
    }
    let hidden = panel.size.0.saturating_sub(rows.len());
    lines.extend((hidden > 0).then(|| Line::new(DIM, msg!("label-more", count = count(hidden)).text(lang))));
    lines
}
