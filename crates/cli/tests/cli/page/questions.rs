//! Predict's questions about a run of lines, against the answers that the program itself prints.

use std::collections::HashSet;

use puri_base::Lang;
use puri_base::event::EventKind;

use super::traced;

#[test]
fn the_right_choice_is_what_the_program_does_next() {
    let lesson = traced("crates/cli/tests/data/page/answers.py", "");
    let questions = lesson.data.as_ref().unwrap().questions(&lesson.run);
    let (mut lines, mut places) = (HashSet::new(), HashSet::new());
    for question in questions {
        let EventKind::Output { text } = &lesson.run.recorded_event(question.step as u128).unwrap().kind
        else {
            panic!("{question:?} does not follow its answer");
        };
        let choices: Vec<_> = question.choices.iter().map(|it| it.text(Lang::En).replace('`', "")).collect();
        assert_eq!(choices[question.right], text.trim(), "{question:?}");
        assert!(
            choices.len() >= 2 && HashSet::<_>::from_iter(&choices).len() == choices.len(),
            "{question:?}"
        );
        lines.insert(question.line);
        places.insert(question.right);
    }
    assert_eq!((lines, places.len()), (HashSet::from([11, 13, 15, 17, 19]), 4));
}
