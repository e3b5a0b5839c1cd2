//! Every problem with a model has a lesson, in every method and both languages.

use puri_base::Lang;
use puri_base::event::EventKind;
use puri_base::input::Reader;
use puri_explain::lesson::Block;
use puri_explain::{Format, Lesson, Subject};
use puri_problems::Method;

use super::{plain_text, teach, written};

#[test]
fn every_built_in_problem_has_a_question_of_its_own() {
    for problem in puri_catalogue::all().filter(|problem| puri_models::teacher(problem).is_some()) {
        assert_eq!(puri_models::questions(problem)[0].id(), format!("ask-{}", problem.id.replace('/', "-")));
    }
}

#[test]
fn every_sample_is_taught_in_every_method_that_fits_it() {
    for (problem, lang) in puri_catalogue::all().flat_map(|problem| Lang::ALL.map(|lang| (problem, lang))) {
        let Some(teacher) = puri_models::teacher(problem) else { continue };
        let cases = |input| teacher.cases(&mut Reader::from_text("sample", input)).unwrap();
        for case in problem.examples().iter().flat_map(|sample| cases(&sample.input)) {
            let subject = Subject::parse(problem, teacher, &case, lang).unwrap();
            let usual = Lesson::teach(&subject, None).unwrap();
            assert!(written(Format::Svg, &usual, None).contains("<use"));
            for &method in problem.methods().iter().filter(|&&method| method != Method::Fast) {
                match Lesson::teach(&subject, Some(method)) {
                    Ok(lesson) => check(&lesson),
                    Err(error) => assert_eq!(error.message().id(), "method-needs-classic"),
                }
            }
        }
    }
}

fn check(lesson: &Lesson) {
    let mut ids: Vec<_> = lesson.sections.iter().map(|section| section.kind.name()).collect();
    ids.retain(|id| id != "twist" && id != "methods");
    assert_eq!(ids, ["rules", "idea", "code", "run", "answer", "cost", "traps"]);
    plain_text(lesson, None);
    let mut replay = lesson.replay();
    for step in (1..=lesson.run.steps()).take(100) {
        let scene = replay.seek(step);
        let code = scene.line.and_then(|line| lesson.listing.line(line)).unwrap_or_default();
        // Each event points at a line that does what it says.
        let words: &[&str] = match scene.event.unwrap().kind {
            EventKind::Call { ref function, .. } => &[&format!("{function}("), "pop()"],
            EventKind::Move { disk, .. }
                if disk > 1 && (code.contains("move disk 1") || code.contains("1번 원판 옮기기")) =>
            {
                &[]
            }
            EventKind::Return { .. } => &["return", "while"],
            EventKind::Move { .. } => &["move", "옮기기", "이동"],
            EventKind::Visit { .. } => &["(row, col)", "[row][col]"],
            EventKind::Push { .. } | EventKind::Reject { .. } => &["next"],
            _ => continue,
        };
        assert!(words.iter().any(|word| code.contains(word)), "{:?} step {step}: {code}", lesson.header);
    }
}

#[test]
fn twists_answer_with_published_values() {
    for (problem, input, expected) in [
        ("1914", "100", "= 1,267,650,600,228,229,401,496,703,205,375."),
        ("23250", "3 4", "Move 4 takes disk 3 from peg 1 to peg 3."),
        ("23250", "3 5", "Move 5 takes disk 1 from peg 2 to peg 1."),
        ("uva/254", "8 45\n0 0", "hold 4, 2 and 2 of"),
        ("uva/254", "64 2\n0 0", "hold 62, 1 and 1 of"),
        ("kattis/thathanoi", "1 3\n2 2 1\n0", "Moves left: 4."),
        ("kattis/thathanoi", "1 3\n0\n2 2 1", "not on the way: disk 2 stands on peg 3"),
        ("2270", "7\n2 1 4\n2 1\n3\n7 6 5 4", "Gather on peg 3. The fewest moves are 4."),
        ("9942", "64", "the fewest moves are 18,433."),
        ("uva/10444", "10 5\n0 0", "presumed shortest, is 31."),
        ("1890", "4 2 3 3 1 1 2 1 3 1 2 3 1 3 1 1 0", "3 routes reach"),
    ] {
        let lesson = teach(problem, input, None, Lang::En);
        let answer = lesson.sections.iter().find(|section| section.kind.name() == "answer").unwrap();
        let Block::Text(sentence) = &answer.blocks[0] else { panic!("no sentence") };
        assert!(sentence.to_string().contains(expected), "{problem}: {sentence}");
    }
}

#[test]
fn the_smallest_and_the_largest_inputs_stay_short_and_fit() {
    let ones = |size: usize, goal| format!("{size} {} {goal}", "1 ".repeat(size * size - 1));
    let scattered = format!("200\n100 100 0\n{}\n{}\n\n", descending(101, 200), descending(1, 100));
    let inputs = [
        ("11729", "1".to_owned()),
        ("11729", "64".to_owned()),
        ("1607", "1000000".to_owned()),
        ("uva/10444", "0 4\n0 0".to_owned()),
        ("uva/10444", "60 20\n0 0".to_owned()),
        ("uva/254", "100 0\n0 0".to_owned()),
        ("23250", "100000 12345".to_owned()),
        ("uva/254", "10000 12345\n0 0".to_owned()),
        ("2270", scattered),
        ("16173", "2 0 0 0 -1".to_owned()),
        ("16174", ones(64, -1)),
        ("3372", ones(40, 0)),
    ];
    for ((problem, input), lang) in inputs.iter().flat_map(|input| Lang::ALL.map(|lang| (input, lang))) {
        let lesson = teach(problem, input, None, lang);
        assert!(plain_text(&lesson, None).lines().count() < 600, "{problem}");
        assert!(plain_text(&lesson, Some(lesson.run.steps() / 3)).lines().count() < 90, "{problem}");
    }
}

fn descending(last: u32, first: u32) -> String {
    (last..=first).rev().map(|disk| format!("{disk} ")).collect()
}
