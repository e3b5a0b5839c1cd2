//! What the page is told of a program with data, besides its scenes: writes, questions and its recursion.

use puri_base::text::{clipped, visible};
use serde_json::{Value, json};

use super::writes;
use crate::Lesson;
use crate::scene::data::{Place, Question};
use crate::timeline::Frame;

/// More calls than this cannot be read as one picture.
const MOST_DRAWN_CALLS: usize = 200;

pub(super) fn json(lesson: &Lesson) -> Value {
    let Some(data) = &lesson.data else { return Value::Null };
    let question = |found: Question| {
        let target = found.target.map(|place| match place {
            Place::Item { index, .. } => json!([writes::key_of(place), index]),
            Place::Variable { .. } => json!([writes::key_of(place), 0]),
        });
        json!({
            "step": found.step,
            "line": found.line,
            "target": target,
            "prompt": lesson.say(found.prompt).marked_up(),
            "hint": lesson.say(found.hint).marked_up(),
            "choices": found.choices.into_iter().map(|it| lesson.say(it).marked_up()).collect::<Vec<_>>(),
            "right": found.right,
        })
    };
    json!({
        "writes": writes::by_key(&lesson.run),
        "questions": data.questions(&lesson.run).into_iter().map(question).collect::<Vec<_>>(),
        "recursion": recursion(lesson),
    })
}

/// The first step of each recursive call, and what tells it from the others: the arguments that vary.
fn recursion(lesson: &Lesson) -> Vec<(u128, String)> {
    let calls = lesson.run.recursive_calls(MOST_DRAWN_CALLS).unwrap_or_default();
    let label = |call: &Frame| {
        let others = || calls.iter().filter(|other| other.function == call.function);
        let is_telling = |index: usize| {
            let values = || others().filter_map(|other| Some(other.args.get(index)?.value.as_str()));
            values().any(|value| value != call.args[index].value) && values().all(|value| value.len() <= 6)
        };
        let telling = (0..call.args.len()).filter(|&index| is_telling(index));
        let values: Vec<_> = telling.map(|index| call.args[index].value.as_str()).collect();
        if values.is_empty() { clipped(&call.function, 4) } else { clipped(&values.join(","), 11) }
    };
    calls.iter().map(|call| (call.first, visible(&label(call)))).collect()
}
