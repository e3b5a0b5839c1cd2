//! Queues, stacks, heaps, sets, maps and the open calls.

use puri_base::msg;

use super::layout::{Drawn, Room};
use super::marks::Look;
use crate::picture::canvas::*;
use crate::prose::count;
use crate::scene::Pending;
use crate::scene::data::{Panel, Shape, window};

const SPACING: f32 = 4.0;
/// Left for saying how many items do not fit.
const MORE_WIDTH: f32 = 84.0;
const SET_ROWS: usize = 3;
const ENTRY_ROWS: usize = 8;
const HEAP_LEVELS: u32 = 4;

fn item_height(room: Room) -> f32 {
    room.cell.min(33.0) - 3.0
}

fn item_pen(room: Room) -> Pen {
    Pen { size: room.pen().size.min(15.0), ..room.pen() }
}

fn item_width(text: &str, room: Room) -> f32 {
    (item_pen(room).width(text) + 14.0).clamp(item_height(room), room.width / 2.0).ceil()
}

fn more(hidden: usize, room: Room) -> String {
    msg!("label-more", count = count(hidden)).text(room.lang)
}

/// A queue between two rails, or a stack that lies open to the right. The item that leaves next is named.
pub(super) fn line(canvas: &mut Canvas, (x, y): Point, panel: &Panel, room: Room) -> Drawn {
    let (cells, is_stack, height) = (&panel.rows[0].cells, panel.shape == Shape::Stack, item_height(room));
    let mut order: Vec<usize> = (0..cells.len()).collect();
    if is_stack {
        order.reverse();
    }
    // Of a long queue, the item that came last is seen as well as the first ones.
    let keeps_last = !is_stack && cells.len() > 2 && cells.len() == panel.size.1;
    if keeps_last {
        order[1..].rotate_right(1);
    }
    let pitch = |column: &usize| item_width(&cells[*column].text, room) + SPACING;
    let all_fit = cells.len() == panel.size.1 && order.iter().map(pitch).sum::<f32>() + 20.0 <= room.width;
    let mut free = room.width - 20.0 - if all_fit { 0.0 } else { MORE_WIDTH };
    let fits = |column: &&usize| {
        free -= pitch(column);
        free >= 0.0
    };
    order.truncate(order.iter().take_while(fits).count().max(1));
    let (next, hidden) = (order.first().copied(), panel.size.1.saturating_sub(order.len()));
    order.sort_unstable();

    let (note, middle, mut right) = (Pen::new(12.0, MUTED), y + 5.0 + height / 2.0, x + 6.0);
    if is_stack && hidden > 0 {
        right = canvas.text((right, middle), note, &more(hidden, room)) + 6.0;
    }
    let after_gap = order.last().copied().filter(|_| keeps_last && hidden > 0 && order.len() > 1);
    for column in order {
        if Some(column) == after_gap {
            right = canvas.text((right + 2.0, middle), note, &more(hidden, room)) + 6.0;
        }
        let area = Area::new(right, y + 5.0, pitch(&column) - SPACING, height);
        Look::at(panel, 0, Some(column)).draw(canvas, area, 5.0, &cells[column].text, item_pen(room).size);
        if Some(column) == next {
            let end = msg!(if is_stack { "label-top" } else { "label-front" }).text(room.lang);
            canvas.centred((area.centre().0, area.bottom() + 15.0), note, &end);
        }
        right += pitch(&column);
    }
    if cells.is_empty() {
        right = canvas.text((right + 2.0, middle), note, &msg!("label-empty").text(room.lang));
    } else if !is_stack && hidden > 0 && after_gap.is_none() {
        right = canvas.text((right + 2.0, middle), note, &more(hidden, room));
    }
    let (right, bottom) = (right + 12.0, y + height + 10.0);
    if is_stack {
        canvas.line(&[(right, y), (x, y), (x, bottom), (right, bottom)], 1.5, MUTED);
    } else {
        canvas.line(&[(x, y), (right, y)], 1.5, MUTED);
        canvas.line(&[(x, bottom), (right, bottom)], 1.5, MUTED);
    }
    Drawn::new(right - x, height + 27.0)
}

/// Round items on a few rows, as they have no order.
pub(super) fn set(canvas: &mut Canvas, (x, y): Point, panel: &Panel, room: Room) -> Drawn {
    let (height, mut drawn) = (item_height(room), Drawn::new(0.0, 0.0));
    let (mut across, mut row, mut shown) = (0.0, 0, 0);
    for (column, cell) in panel.rows[0].cells.iter().enumerate() {
        let width = item_width(&cell.text, room);
        if across + width > room.width {
            (across, row) = (0.0, row + 1);
        }
        if row == SET_ROWS {
            break;
        }
        let area = Area::new(x + across, y + row as f32 * (height + SPACING), width, height);
        Look::at(panel, 0, Some(column)).draw(canvas, area, height / 2.0, &cell.text, item_pen(room).size);
        (drawn.width, drawn.height) = (drawn.width.max(across + width), area.bottom() - y);
        (across, shown) = (across + width + SPACING, shown + 1);
    }
    if shown < panel.size.1 {
        drawn.note(canvas, (x, y), &more(panel.size.1 - shown, room));
    }
    drawn
}

/// The top levels of its tree, as many as fit.
pub(super) fn heap(canvas: &mut Canvas, (x, y): Point, panel: &Panel, room: Room) -> Drawn {
    let (cells, height) = (&panel.rows[0].cells, item_height(room));
    let top = cells.iter().take((1 << HEAP_LEVELS) - 1);
    let width = top.map(|cell| item_width(&cell.text, room)).fold(0.0, f32::max);
    let breadth = |levels: u32| (width + 2.0 * SPACING) * (1 << (levels - 1)) as f32;
    let most = (cells.len().ilog2() + 1).min(HEAP_LEVELS);
    let levels = (1..=most).rfind(|levels| breadth(*levels) <= room.width).unwrap_or(1);
    let area = |index: usize| {
        let level = (index + 1).ilog2();
        let middle = ((index + 1 - (1 << level)) as f32 + 0.5) * breadth(levels) / (1 << level) as f32;
        Area::new(x + middle - width / 2.0, y + level as f32 * (height + 14.0), width, height)
    };
    let shown = cells.len().min((1 << levels) - 1);
    for child in 1..shown {
        canvas.line(&[area((child - 1) / 2).centre(), area(child).centre()], 1.5, MUTED);
    }
    for (index, cell) in cells.iter().enumerate().take(shown) {
        Look::at(panel, 0, Some(index)).draw(
            canvas,
            area(index),
            height / 2.0,
            &cell.text,
            item_pen(room).size,
        );
    }
    let mut drawn = Drawn::new(breadth(levels), area(shown - 1).bottom() - y);
    if shown < panel.size.1 {
        drawn.note(canvas, (x, y), &more(panel.size.1 - shown, room));
    }
    drawn
}

/// A map's entries, or the edges of a graph that is too large to draw: each key, an arrow, and its values.
pub(super) fn entries(canvas: &mut Canvas, (x, y): Point, panel: &Panel, room: Room) -> Drawn {
    let (height, size) = (item_height(room), item_pen(room).size);
    let rows = window(panel.rows.len(), ENTRY_ROWS, panel.focus().0);
    let keys = panel.rows[rows.clone()].iter().map(|row| item_width(&row.label, room));
    let key_width = keys.fold(0.0, f32::max).min(room.width / 3.0);
    let mut drawn = Drawn::new(key_width, 0.0);
    for (place, index) in rows.clone().enumerate() {
        let (row, key) =
            (&panel.rows[index], Area::new(x, y + place as f32 * (height + SPACING), key_width, height));
        Look::at(panel, index, None).draw(canvas, key, height / 2.0, &row.label, size);
        let (mut right, middle) = (key.right() + 24.0, key.centre().1);
        canvas.arrow(
            [(key.right() + 4.0, middle), (key.right() + 8.0, middle), (right - 4.0, middle)],
            1.2,
            MUTED,
        );
        for (column, cell) in row.cells.iter().enumerate() {
            let width = item_width(&cell.text, room);
            if right + width + 16.0 > x + room.width {
                right = canvas.text((right, middle), Pen::new(12.0, MUTED), "…") + SPACING;
                break;
            }
            Look::at(panel, index, Some(column)).draw(
                canvas,
                Area { x: right, width, ..key },
                5.0,
                &cell.text,
                size,
            );
            right += width + SPACING;
        }
        (drawn.width, drawn.height) = (drawn.width.max(right - SPACING - x), key.bottom() - y);
    }
    if rows.len() < panel.size.0 {
        drawn.note(canvas, (x, y), &more(panel.size.0 - rows.len(), room));
    }
    drawn
}

/// The open calls, each under and inside its caller.
pub(super) fn calls(canvas: &mut Canvas, (x, y): Point, calls: &Pending, room: Room) -> Drawn {
    const INDENT: f32 = 10.0;
    let (pen, mut drawn) = (Pen::new(13.0, INK).mono(), Drawn::new(0.0, 0.0));
    let rest = calls.rest(calls.items.len(), room.lang);
    if !rest.is_empty() {
        drawn.note(canvas, (x, y - 4.0), &rest);
    }
    for (level, call) in calls.items.iter().rev().enumerate() {
        let (indent, is_running) = (level as f32 * INDENT, level + 1 == calls.items.len());
        let text = pen.fitted(call, room.width - indent - 16.0);
        let area = Area::new(x + indent, y + drawn.height, pen.width(&text) + 16.0, 23.0);
        canvas.framed(area, 5.0, PAPER, if is_running { (INK, 1.0) } else { (RULE, 1.0) });
        canvas.text(
            (area.x + 8.0, area.centre().1),
            Pen { colour: if is_running { INK } else { MUTED }, ..pen },
            &text,
        );
        (drawn.width, drawn.height) = (drawn.width.max(area.right() - x), drawn.height + 26.0);
    }
    drawn
}
