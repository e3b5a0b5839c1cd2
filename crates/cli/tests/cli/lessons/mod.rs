//! Lessons as a library: runs against plain solvers, and every format on every kind of input.

mod recordings;
mod runs;
mod teaching;
mod worked;

use puri_base::Lang;
use puri_base::event::Recording;
use puri_explain::text::{self, COLUMNS};
use puri_explain::{Format, Lesson, Subject};
use puri_problems::Method;

pub const TOWER_METHODS: [Method; 4] = [Method::Recursive, Method::Stack, Method::Iterative, Method::Binary];
pub const BOARD_METHODS: [Method; 4] = [Method::Dfs, Method::Recursive, Method::Bfs, Method::Dp];

pub fn teach(problem: &str, input: &str, method: Option<Method>, lang: Lang) -> Lesson {
    let problem = puri_catalogue::find(problem).unwrap();
    let subject = Subject::parse(problem, puri_models::teacher(problem).unwrap(), input, lang).unwrap();
    Lesson::teach(&subject, method).unwrap()
}

pub fn recorded(recording: Recording, lang: Lang) -> Lesson {
    let problem = recording.header.problem.as_deref().and_then(puri_catalogue::by_id).map(AsRef::as_ref);
    puri_models::recorded_lesson(recording, problem, lang)
}

/// The text format without colour, after checking that it fits and cannot steer a terminal.
fn plain_text(lesson: &Lesson, step: Option<u128>) -> String {
    let text = text::plain(lesson, step);
    for line in text.split('\n') {
        assert!(puri_base::text::width(line) <= COLUMNS, "too wide: {line}");
        assert_eq!(line, puri_base::text::visible(line));
    }
    text
}

fn written(format: Format, lesson: &Lesson, step: Option<u128>) -> String {
    let mut bytes = Vec::new();
    format.write(lesson, step, &mut bytes).unwrap();
    String::from_utf8_lossy(&bytes).into_owned()
}
