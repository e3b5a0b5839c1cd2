//! A run of lines on paper, as one would follow it by hand: a table of the variables by step, and
//! a card for each turn of the main loop with its sentences and the data after it.

use std::ops::RangeInclusive;

use puri_base::event::{Change, EventKind};
use puri_base::msg;
use puri_base::text::{clipped, width};

use super::line::{DIM, Line, flow};
use super::transcript::Piece;
use super::{data, panels};
use crate::prose::count;
use crate::scene::Stage;
use crate::scene::data::{Data, MarkKind, Shape, View};
use crate::{Lesson, Prose};

pub(crate) const TABLE_ROWS: usize = 24;
pub(crate) const CARDS: usize = 8;
const SENTENCES_A_CARD: usize = 14;
/// The first turn of a lesson is told in full, tests and all, if it is no longer than this.
const SENTENCES_OF_FIRST_CARD: usize = 32;
const CELL_CHARACTERS: usize = 24;
/// A table looks no further than this for its rows.
const STEPS_SEARCHED: u128 = 2000;

/// A row for each step that sets a variable. A value stands only where it is set, as on paper.
pub(crate) fn table(lesson: &Lesson, data: &Data, most_rows: usize, columns: usize) -> Vec<Piece> {
    let mut replay = lesson.replay();
    let (mut names, mut latest): (Vec<String>, Vec<String>) = Default::default();
    let mut rows: Vec<(u128, u32, Vec<Option<String>>)> = Vec::new();
    let (first, mut last) = (data.opening + 1, data.opening);
    while last < data.last_step.min(first + STEPS_SEARCHED) && rows.len() < most_rows {
        last += 1;
        let scene = replay.seek(last);
        let Stage::Data(view) = scene.stage else { return Vec::new() };
        let mut cells = Vec::new();
        for (name, value, is_written) in values(view) {
            let column = names.iter().position(|known| known == name);
            // A container has changed if it reads otherwise than it did.
            if is_written.unwrap_or_else(|| column.is_none_or(|column| latest[column] != value)) {
                let column = column.unwrap_or(names.len());
                if column == names.len() {
                    names.push(name.to_owned());
                    latest.push(String::new());
                }
                cells.resize(cells.len().max(column + 1), None);
                (latest[column], cells[column]) = (value.clone(), Some(value));
            }
        }
        if !cells.is_empty() {
            rows.push((last, scene.line.unwrap_or(0), cells));
        }
    }
    let cell = |row: &[Option<String>], column: usize| row.get(column).cloned().flatten();
    let times_set = |column: usize| rows.iter().filter(|row| cell(&row.2, column).is_some()).count();
    let mut order: Vec<usize> =
        (0..names.len()).filter(|&column| times_set(column) > 1 || !data.shown.is_empty()).collect();
    let is_container = |column: usize| latest[column].starts_with('[');
    order.sort_by_key(|&column| std::cmp::Reverse((is_container(column), times_set(column))));
    let mut room = columns.saturating_sub(14);
    order.retain(|&column| {
        let cells = rows.iter().filter_map(|row| cell(&row.2, column)).map(|text| width(&text));
        let needed = cells.chain([width(&names[column])]).max().unwrap_or(0) + 3;
        room.checked_sub(needed).map(|left| room = left).is_some()
    });
    order.sort_unstable();
    if order.is_empty() {
        return Vec::new();
    }
    let mut head = vec![lesson.say(msg!("head-step")), lesson.say(msg!("head-line"))];
    head.extend(order.iter().map(|&column| Prose::code(&names[column])));
    let mut body = Vec::new();
    for (step, line, cells) in
        rows.iter().filter(|row| order.iter().any(|&column| cell(&row.2, column).is_some()))
    {
        let mut row = vec![Prose::literal(&step.to_string()), Prose::literal(&line.to_string())];
        row.extend(order.iter().map(|&column| Prose::literal(&cell(cells, column).unwrap_or_default())));
        body.push(row);
    }
    let mut pieces = vec![Piece::Heading(lesson.word("label-variables")), Piece::Table { head, rows: body }];
    if last < data.last_step {
        pieces.push(Piece::Note(lesson.say(msg!(
            "table-stops",
            step = count(last),
            steps = count(data.last_step)
        ))));
    }
    pieces
}

/// The scalars and the cell of each grid that was written, with whether the step set them, and the
/// containers that fit in a cell.
fn values(view: &View) -> Vec<(&str, String, Option<bool>)> {
    let scalars = view
        .variables
        .iter()
        .map(|it| (it.name.as_str(), clipped(&it.value, CELL_CHARACTERS), Some(it.is_written)));
    let is_flat =
        |shape| matches!(shape, Shape::Array | Shape::Queue | Shape::Stack | Shape::Heap | Shape::Set);
    let containers = view.panels.iter().filter(|panel| is_flat(panel.shape)).map(|panel| {
        let items: Vec<_> =
            panel.rows.iter().flat_map(|row| &row.cells).map(|cell| cell.text.as_str()).collect();
        (panel.name.as_str(), clipped(&format!("[{}]", items.join(", ")), CELL_CHARACTERS + 8), None)
    });
    let stores =
        view.panels.iter().filter(|panel| matches!(panel.shape, Shape::Grid | Shape::Table)).filter_map(
            |panel| {
                let mark = panel.marks.iter().find(|mark| mark.kind == MarkKind::Written)?;
                let (row, column) = (mark.row, mark.column?);
                Some((
                    panel.name.as_str(),
                    format!("[{row}][{column}] = {}", panel.rows[row].cells[column].text),
                    Some(true),
                ))
            },
        );
    scalars.chain(stores).chain(containers).collect()
}

/// The data once the input is read, then `limit` cards: the first ones and the last.
pub(crate) fn cards(lesson: &Lesson, data: &Data, limit: usize, columns: usize) -> Vec<Piece> {
    let spans = data.chapters(&lesson.run);
    let hidden = if spans.len() > limit { limit - limit / 4..spans.len() - limit / 4 } else { 0..0 };
    let (mut pieces, mut views) = (Vec::new(), Vec::new());
    // Each only goes forward, which keeps a long run quick.
    let (mut sentences, mut pictures) = (lesson.replay(), lesson.replay());
    let mut draw = |step: u128, last_step: u128, pieces: &mut Vec<Piece>| {
        let Stage::Data(view) = pictures.seek(step).stage else { return };
        let mut art = flow(data::panels(view, lesson.lang, columns, panels::MAX_PEG_ROWS), 4, columns);
        if art.is_empty() {
            art = data::variables(view, columns);
        }
        // A card that changed nothing needs no picture.
        if !art.is_empty() && views.last().is_none_or(|(_, last)| *last != art) {
            let when = (step < last_step)
                .then(|| Line::new(DIM, msg!("label-as-of", step = count(step)).text(lesson.lang)));
            pieces.push(Piece::Art(when.into_iter().chain(art.clone()).collect()));
            views.push(((**view).clone(), art));
        }
    };
    if data.opening > 0 {
        pieces.push(Piece::Heading(
            lesson.say(msg!("label-after-input", step = count(data.opening))).to_string(),
        ));
        draw(data.opening, data.opening, &mut pieces);
    }
    for (index, span) in spans.iter().enumerate() {
        if index == hidden.start && !hidden.is_empty() {
            let (first, last) = (count(span.start()), count(spans[hidden.end - 1].end()));
            pieces.push(Piece::Note(lesson.say(msg!("cards-gap", first = first, last = last))));
            pieces.push(Piece::Advice(lesson.say(msg!("cards-gap-advice"))));
        }
        if hidden.contains(&index) {
            continue;
        }
        let heading = msg!("label-steps", first = count(span.start()), last = count(span.end()));
        pieces.push(Piece::Heading(lesson.say(heading).to_string()));
        let told = telling_steps(
            lesson,
            span,
            if index == 0 && limit == CARDS { SENTENCES_OF_FIRST_CARD } else { SENTENCES_A_CARD },
        )
        .into_iter()
        .map(|step| {
            let scene = sentences.seek(step);
            let line = scene.line.map(|line| {
                lesson.say(msg!("step-at-line", line = line, sentence = scene.sentence.clone().marked_up()))
            });
            (step, line.unwrap_or(scene.sentence), scene.tone)
        });
        pieces.push(Piece::Steps(told.collect()));
        draw(
            span.clone().rev().find(|&step| changes_a_container(lesson, step)).unwrap_or(*span.end()),
            *span.end(),
            &mut pieces,
        );
    }
    let legend = data::legend(views.iter().map(|(view, _)| view), lesson.lang);
    if !legend.is_empty() {
        pieces.insert(0, Piece::Note(Prose::new(&msg!("legend-data", keys = legend), lesson.lang)));
    }
    pieces
}

fn changes_a_container(lesson: &Lesson, step: u128) -> bool {
    let changes = lesson.run.recorded_event(step).map_or(&[][..], |event| &event.effect.changes);
    changes.iter().any(|change| matches!(change, Change::Splice { .. }))
}

/// All of a card's steps, or of many, the first and those that do the most.
fn telling_steps(lesson: &Lesson, span: &RangeInclusive<u128>, most: usize) -> Vec<u128> {
    let rank = |step: u128| match lesson.run.recorded_event(step) {
        _ if step == *span.start() => 0,
        Some(event) if matches!(event.kind, EventKind::Output { .. } | EventKind::Diverge { .. }) => 0,
        _ if changes_a_container(lesson, step) => 1,
        Some(event)
            if event.kind != EventKind::Line
                || event.effect.entered.is_none() && !event.effect.changes.is_empty() =>
        {
            2
        }
        _ => 3,
    };
    let mut steps: Vec<_> = span.clone().collect();
    if steps.len() > most {
        // Some of the tests alone would read as if they were all.
        // Where there is little else, the first few show how a turn goes.
        let is_mostly_tests = steps.iter().filter(|&&step| rank(step) < 3).count() < 3;
        steps.retain(|&step| rank(step) < 3 || is_mostly_tests && step < span.start() + 5);
        steps.sort_by_key(|&step| rank(step));
        steps.truncate(SENTENCES_A_CARD);
        steps.sort_unstable();
    }
    steps
}
