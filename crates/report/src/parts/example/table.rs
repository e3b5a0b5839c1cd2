//! A row for each turn or call, and a column for each of the few variables that change.

use puri_base::msg;
use puri_base::text::clipped;
use puri_explain::markdown::{code, escape};
use puri_explain::scene::data::{Panel, Shape, View};

use super::moments::{Moments, panel};
use crate::markdown::table;
use crate::program::text::{inside, is_name, split_outside_brackets};

const FEWEST_ROWS: usize = 2;
const MOST_ROWS: usize = 10;
const MOST_SCALARS: usize = 5;
const MOST_CONTAINERS: usize = 2;
const MOST_ITEMS: usize = 8;
const MOST_CELLS: usize = 14;
const LONGEST_VALUE: usize = 24;
const LONGEST_LIST: usize = 70;

struct Column {
    name: String,
    /// Before the first moment, then at each. Only an array has more than one item in a cell.
    cells: Vec<Vec<String>>,
    is_array: bool,
}

/// `None` if nothing changes but the loop's own counter.
pub fn by_turn(moments: &Moments) -> Option<String> {
    let views: Vec<&View> =
        [&moments.before].into_iter().chain(moments.views.iter().map(|it| &it.1)).collect();
    let mut columns = scalars(moments, &views);
    columns.extend(containers(moments, &views));
    let is_news = |row: &usize| {
        let mut telling = columns.iter().filter(|it| !moments.counters.contains(&it.name));
        moments.are_calls && *row == 1 || telling.any(|column| column.cells[*row] != column.cells[row - 1])
    };
    let mut rows: Vec<usize> = (1..views.len()).filter(is_news).collect();
    if rows.len() < FEWEST_ROWS + usize::from(moments.are_calls) {
        return None;
    }
    if views.len() <= MOST_ROWS + 1 {
        rows = (1..views.len()).collect();
    }
    let has_gaps = rows.iter().take(MOST_ROWS - 2).zip(1..).any(|(row, place)| *row != place);
    let (is_cut, last_row) = (rows.len() > MOST_ROWS, rows.last().copied());
    if is_cut {
        rows.drain(MOST_ROWS - 2..rows.len() - 1);
    }
    let (first, id) = if moments.are_calls { (None, "table-call") } else { (Some(0), "table-turn") };
    let head =
        [msg!(id).to_string()].into_iter().chain(columns.iter().map(|it| code(&it.name).replace('|', "\\|")));
    let mut body = Vec::new();
    for row in first.into_iter().chain(rows) {
        let number = row.checked_sub(1).map_or(0, |index| moments.views[index].0);
        if is_cut && Some(row) == last_row {
            body.push(vec!["…".to_owned()]);
        }
        let label = if row == 0 { msg!("table-before").to_string() } else { number.to_string() };
        body.push([label].into_iter().chain(columns.iter().map(|it| it.cell(row))).collect());
    }
    let lead = match moments.are_calls {
        true => msg!("table-lead-calls", function = code(&clipped(&moments.subject, LONGEST_VALUE))),
        false => msg!("table-lead-turns", line = &moments.subject),
    };
    let remark = if has_gaps { format!(" {}", msg!("table-only-changes")) } else { String::new() };
    Some(format!("{lead}{remark}\n\n{}", table(&head.collect::<Vec<_>>(), &body)))
}

impl Column {
    /// `None` if it is the same at each moment.
    fn new(name: String, cells: Vec<Vec<String>>, is_array: bool) -> Option<Self> {
        let mut values = cells.iter().filter(|cell| !cell.is_empty());
        let first = values.next()?;
        values.any(|cell| cell != first).then_some(Self { name, cells, is_array })
    }

    /// An array's items are bold where they differ from the moment before.
    fn cell(&self, row: usize) -> String {
        let earlier = &self.cells[row.saturating_sub(1)];
        let item = |(index, text): (usize, &String)| match earlier.get(index) != Some(text) && self.is_array {
            true => format!("**{}**", escape(text)),
            false => escape(text),
        };
        self.cells[row].iter().enumerate().map(item).collect::<Vec<_>>().join(", ")
    }
}

fn scalars(moments: &Moments, views: &[&View]) -> Vec<Column> {
    let mut names: Vec<&String> = Vec::new();
    for scalar in views.iter().flat_map(|view| &view.variables) {
        let is_set_here = moments.are_calls || moments.calls_out || moments.order.contains(&scalar.name);
        let is_wanted = is_set_here && !moments.hidden.contains(&scalar.name) && scalar.name != "_";
        if is_wanted && !names.contains(&&scalar.name) {
            names.push(&scalar.name);
        }
    }
    names.sort_by_key(|name| moments.order.iter().position(|it| it == *name).unwrap_or(usize::MAX));
    let column = |name: &String| {
        let value = |view: &&View| {
            let found = view.variables.iter().find(|it| it.name == *name);
            Vec::from_iter(found.map(|it| clipped(&without_field_names(&it.value), LONGEST_VALUE)))
        };
        let mut cells: Vec<_> = views.iter().map(value).collect();
        // Before the loop, its counter holds only what an earlier loop left there.
        if moments.counters.contains(name) {
            cells[0].clear();
        }
        Column::new(name.clone(), cells, false)
    };
    names.into_iter().filter_map(column).take(MOST_SCALARS).collect()
}

fn containers(moments: &Moments, views: &[&View]) -> Vec<Column> {
    let mut seen: Vec<&Panel> = Vec::new();
    for found in views.iter().rev().flat_map(|view| &view.panels) {
        if !moments.hidden.contains(&found.name) && !seen.iter().any(|it| it.name == found.name) {
            seen.push(found);
        }
    }
    let column = |like: &Panel| {
        let panels: Vec<_> = views.iter().map(|view| panel(view, &like.name)).collect();
        let has_fixed_length = panels.iter().flatten().all(|it| it.size == like.size);
        match like.shape {
            Shape::Grid | Shape::Table | Shape::Graph => None,
            Shape::Array if has_fixed_length => array(&like.name, &panels),
            _ => Column::new(
                like.name.clone(),
                panels.iter().map(|it| Vec::from_iter(it.map(listed))).collect(),
                false,
            ),
        }
    };
    seen.into_iter().filter_map(column).take(MOST_CONTAINERS).collect()
}

/// A long array is shown only as far as it changes, and not at all if that is far.
fn array(name: &str, panels: &[Option<&Panel>]) -> Option<Column> {
    if panels.iter().flatten().any(|it| it.first_column > 0) {
        return None;
    }
    let items = |panel: &Option<&Panel>| -> Vec<String> {
        let cells = panel.iter().flat_map(|it| &it.rows).flat_map(|row| &row.cells);
        cells.map(|cell| cell.text.clone()).collect()
    };
    let mut cells: Vec<Vec<String>> = panels.iter().map(items).collect();
    let length = panels.iter().flatten().next()?.size.1;
    if length <= MOST_CELLS {
        return Column::new(name.to_owned(), cells, true);
    }
    let changed = cells.windows(2).filter_map(|pair| {
        (0..pair[1].len()).rev().find(|&index| pair[0].get(index).is_some_and(|it| *it != pair[1][index]))
    });
    let last = changed.max().filter(|last| *last < MOST_CELLS)?;
    cells.iter_mut().for_each(|cell| cell.truncate(last + 1));
    Column::new(format!("{name}[0..{last}]"), cells, true)
}

fn listed(panel: &Panel) -> String {
    let mut items: Vec<String> = Vec::new();
    for row in &panel.rows {
        let key = if panel.shape == Shape::Map { format!("{}: ", row.label) } else { String::new() };
        items.extend(row.cells.iter().map(|cell| format!("{key}{}", without_field_names(&cell.text))));
    }
    // A string that the program indexes comes as an array of its characters.
    let is_character = |item: &String| item.chars().count() == 1 || item == "' '";
    if panel.shape == Shape::Array
        && items.iter().all(is_character)
        && items.iter().any(|it| it.starts_with(char::is_lowercase))
    {
        return clipped(&items.concat().replace("' '", " "), LONGEST_VALUE);
    }
    if items.len() > MOST_ITEMS {
        items.splice(MOST_ITEMS - 3..items.len() - 2, ["…".to_owned()]);
    }
    let items = clipped(&items.join(", "), LONGEST_LIST);
    match panel.shape {
        Shape::Map | Shape::Set => format!("{{{items}}}"),
        _ => format!("[{items}]"),
    }
}

/// `{x=1, y=2}` as `(1, 2)`, so that a few of them fit in a cell.
fn without_field_names(value: &str) -> String {
    let values = inside(value, '{', '}').and_then(|fields| {
        let fields = split_outside_brackets(fields, ",").into_iter();
        fields
            .map(|field| field.split_once('=').filter(|it| is_name(it.0)).map(|it| it.1))
            .collect::<Option<Vec<_>>>()
    });
    values.map_or_else(|| value.to_owned(), |values| format!("({})", values.join(", ")))
}
