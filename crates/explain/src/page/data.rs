//! What the page's scripts are told. `page/model/types.mjs` describes it from their side.

use puri_problems::Method;
use serde_json::{Map, Value, json};

use super::{film, packed, program, rows, wording};
use crate::Lesson;
use crate::lesson::pseudo::{SearchLines, line};
use crate::scene::Stage;

macro_rules! by_name {
    ($($name:ident)+) => { Map::from_iter([$((stringify!($name).to_owned(), Value::from(line::$name))),+]) };
}

/// JSON that can stand inside a `<script>` element, whatever text it holds.
pub(super) fn json(lesson: &Lesson, variants: &[Lesson], step: Option<u128>) -> String {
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
        "step": step.map(|step| step.to_string()),
        "opening": lesson.opening().to_string(),
        "blamed": lesson.blamed_step(),
        "run": packed(rows::json(lesson).as_bytes()),
        "program": packed(program::json(lesson).to_string().as_bytes()),
        "film": film::shoot(lesson),
    });
    let mut text = head.to_string();
    text.pop();
    format!("{text},\"start\":{}}}", film::still(&lesson.start)).replace('<', "\\u003c")
}

fn search_lines() -> Map<String, Value> {
    let entry = |method: Method| (method.name().to_owned(), json!(SearchLines::of(method)));
    [Method::Dfs, Method::Recursive, Method::Bfs, Method::Dp].into_iter().map(entry).collect()
}
