//! What the page's scripts are told. `page/model/types.mjs` describes it from their side.

use puri_problems::Method;
use serde_json::{Map, Value, json};

use super::{rows, wording};
use crate::Lesson;
use crate::lesson::pseudo::{SearchLines, line};
use crate::scene::{Foul, Grid, Moved, Pegs, Stage};

macro_rules! by_name {
    ($($name:ident)+) => { Map::from_iter([$((stringify!($name).to_owned(), Value::from(line::$name))),+]) };
}

/// JSON that can stand inside a `<script>` element, whatever text it holds.
pub(super) fn json(lesson: &Lesson, variants: &[Lesson], step: u128) -> String {
    let board = match &lesson.start {
        Stage::Grid(grid) => {
            json!({ "size": grid.size(), "cells": grid.board.cells(), "goalIsMinusOne": grid.goal_is_minus_one })
        }
        _ => Value::Null,
    };
    let methods: Vec<_> = variants.iter().filter_map(|variant| variant.method).map(Method::name).collect();
    let head = json!({
        "wording": wording::messages(lesson.lang),
        "lines": by_name!(
            MAIN EXIT_MOVE EXIT_RETURN FIRST_CALL MIDDLE_MOVE SECOND_CALL RETURN
            STACK_LOOP STACK_POP STACK_MOVE STACK_SINGLE ODD_TURN EVEN_TURN BINARY_MOVE
            SEARCH_GOAL SEARCH_CALL SEARCH_FAILED
        ),
        "searchLines": search_lines(),
        "method": lesson.method.map(Method::name),
        "methods": methods,
        "board": board,
        "start": stage(&lesson.start),
        "step": step.to_string(),
    });
    // A long run is written straight out, since a tree of its values would be many times its size.
    let mut text = head.to_string();
    text.pop();
    format!("{text},\"run\":{}}}", rows::json(lesson)).replace('<', "\\u003c")
}

fn search_lines() -> Map<String, Value> {
    let entry = |method: Method| (method.name().to_owned(), json!(SearchLines::of(method)));
    [Method::Dfs, Method::Recursive, Method::Bfs, Method::Dp].into_iter().map(entry).collect()
}

/// A stage with no jump in the air. A grid leaves out its board, which the page has once.
pub(super) fn stage(stage: &Stage) -> Value {
    match stage {
        Stage::Empty | Stage::Data(_) => json!({ "kind": "empty" }),
        Stage::Pegs(found) => pegs(found),
        Stage::Grid(found) => grid(found),
    }
}

fn pegs(Pegs { stacks, disks, moved, roles, active }: &Pegs) -> Value {
    let moved = moved.map(|Moved { disk, from, to, foul }| {
        let foul = foul.map(|foul| match foul {
            Foul::NoSuchPeg => "no-peg",
            Foul::EmptyPeg => "empty",
            Foul::SamePeg => "same",
            Foul::OnSmaller(_) => "on-smaller",
        });
        json!({ "disk": disk, "from": from, "to": to, "foul": foul })
    });
    let active = active.as_ref().map(|disks| [disks.start(), disks.end()]);
    json!({ "kind": "pegs", "stacks": stacks, "disks": disks, "moved": moved, "roles": roles, "active": active })
}

fn grid(grid: &Grid) -> Value {
    let digits = |flags: &[bool]| flags.iter().map(|&flag| if flag { '1' } else { '0' }).collect::<String>();
    json!({
        "kind": "grid",
        "marked": digits(&grid.marked),
        "hasMarks": grid.has_marks,
        "isTable": grid.is_table,
        "seen": digits(&grid.seen),
        "current": grid.current,
        "container": grid.container,
        "waiting": grid.waiting,
        "route": grid.route,
        "ways": grid.ways.as_ref().map(|ways| ways.iter().map(ToString::to_string).collect::<Vec<_>>()),
    })
}
