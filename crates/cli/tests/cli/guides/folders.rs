//! Every problem's lesson is whole, and what it says of programs is what they do.

use std::path::Path;

use puri_base::Lang;
use puri_base::event::{EventKind, Recording, Source as Listed, Status};
use puri_check::Options;
use puri_explain::lesson::{Block, Demonstration, ProblemGuide, SectionKind};
use puri_explain::{Lesson, text};
use puri_problems::{Bounds, LessonPart, Problem, Trap, TrapEnding};
use puri_run::{Built, Ending, Runner, Source, Toolchains};

use super::written_problems;
use crate::support::{Saved, answer, root};

fn lesson(problem: &Problem, lang: Lang) -> Lesson {
    let text = problem.model_solution().unwrap().to_owned();
    let source = Listed { name: "solution.py".into(), language: "python".into(), text };
    let solution = Demonstration::NotRun { source, reason: problem.limits_in_words().remove(0) };
    let example = problem.lesson_example().unwrap_or_else(|| panic!("{problem:?} needs a lesson.toml"));
    ProblemGuide { problem, lang }.whole(&example, solution, "topic").unwrap()
}

fn numbered_items(problem: &Problem, part: LessonPart, lang: Lang) -> usize {
    let is_item = |line: &&str| line.split_once(". ").is_some_and(|(number, _)| number.parse::<u8>().is_ok());
    problem.lesson_text(part, lang).lines().filter(is_item).count()
}

fn is_right(problem: &Problem, input: &str, output: &str) -> bool {
    let right = problem.answer(input).unwrap().unwrap();
    match problem.reference.and_then(|reference| reference.check) {
        Some(check) => check(input, &right, output),
        None => problem.description.comparison.matches(
            problem.signature().is_some(),
            right.as_bytes(),
            output.as_bytes(),
        ),
    }
}

#[test]
fn every_problem_has_the_same_number_of_hints_in_both_languages() {
    for problem in puri_catalogue::all() {
        let counts = Lang::ALL.map(|lang| {
            let lesson = ProblemGuide { problem, lang }.hints_only(usize::MAX);
            let Block::Hints(hints) = &lesson.sections[1].blocks[0] else {
                panic!("{problem:?} has no hints")
            };
            assert_eq!(hints.len(), numbered_items(problem, LessonPart::Hints, lang), "{problem:?}");
            hints.len()
        });
        assert!(counts[0] >= 2 && counts[0] == counts[1], "{problem:?} {counts:?}");
    }
}

#[test]
fn every_problem_has_a_whole_lesson_in_both_languages() {
    use SectionKind::{Cost, Hints, Idea, Proof, Run, Task, Traps};
    for problem in written_problems() {
        for lang in Lang::ALL {
            let lesson = lesson(problem, lang);
            let kinds: Vec<_> = lesson.sections.iter().map(|section| section.kind).collect();
            assert_eq!(kinds, [Task, Hints, Idea, Proof, Cost, Traps, Run], "{problem:?} {lang:?}");
            for part in LessonPart::ALL {
                let written = problem.lesson_text(part, lang);
                let is_korean = written.contains(|letter| ('가'..='힣').contains(&letter));
                assert!(
                    !written.is_empty() && (is_korean || lang == Lang::En),
                    "{problem:?} {part:?} {lang:?}"
                );
                assert!(
                    written.matches('`').count().is_multiple_of(2),
                    "{problem:?} {part:?} leaves code open"
                );
            }
            let traps = problem.lesson_plan().unwrap().traps.len();
            assert_eq!(numbered_items(problem, LessonPart::Traps, lang), traps, "{problem:?} {lang:?}");
            let shown = text::plain(&lesson, None);
            assert!(shown.lines().all(|line| puri_base::text::width(line) <= text::COLUMNS), "{shown}");
        }
    }
}

#[test]
fn every_lessons_inputs_are_valid_and_no_trap_prints_a_right_answer() {
    for problem in written_problems() {
        let plan = problem.lesson_plan().unwrap();
        let tidy = |input: &str| problem.tidy(&problem.id, input, Bounds::Judge).unwrap();
        tidy(&plan.example);
        for trap in &plan.traps {
            let input = tidy(&trap.input());
            assert!(trap.edits.is_empty() == trap.program.is_some(), "{problem:?} needs edits or a program");
            assert!(trap.prints.is_some() != trap.ends.is_some(), "{problem:?} needs prints or ends");
            assert!(
                trap.prints.as_ref().is_none_or(|wrong| !is_right(problem, &input, wrong)),
                "{problem:?} {trap:?}"
            );
        }
    }
}

fn mistaken_source(problem: &Problem, trap: &Trap, toolchains: &Toolchains) -> Source {
    let folder = root().join("catalogue").join(&problem.id);
    let mut source = toolchains.read(&folder.join(trap.program.as_deref().unwrap_or("solution.py"))).unwrap();
    for (old, new) in &trap.edits {
        assert_eq!(source.text.matches(old).count(), 1, "{problem:?}: {old}");
        source.text = source.text.replace(old, new);
    }
    source
}

#[test]
#[ignore = "slow: runs every trap's program, some to their time limit"]
fn every_mistaken_program_does_what_its_trap_says() {
    let cache = Path::new(env!("CARGO_TARGET_TMPDIR")).join("cache");
    let toolchains = Toolchains::with_settings("none", "").unwrap().caching_in(&cache);
    let options = Options { toolchains: toolchains.into(), ..Options::load().unwrap() };
    let mut untrue = Vec::new();
    for problem in written_problems() {
        for (number, trap) in (1..).zip(problem.lesson_plan().unwrap().traps) {
            let source = mistaken_source(problem, &trap, &options.toolchains);
            let calling = puri_run::Options::calling(problem.description.function.as_deref());
            let Built::Program(program) = options.toolchains.build(&source, &calling).unwrap() else {
                panic!("{problem:?}: trap {number} does not compile");
            };
            let input = problem.tidy("trap", &trap.input(), Bounds::Judge).unwrap();
            let run = program.run(input.as_bytes(), &options.limits(problem, program.allowance())).unwrap();
            let is_late = matches!(run.ending, Ending::TimeLimit | Ending::WallLimit);
            let is_true = match (trap.ends, &trap.prints) {
                (Some(TrapEnding::TimeOut), _) => is_late,
                (Some(TrapEnding::Error), _) => !is_late && !run.ending.is_success(),
                (None, prints) => {
                    let (said, is_json) =
                        (prints.as_deref().unwrap().as_bytes(), problem.signature().is_some());
                    run.ending.is_success()
                        && puri_base::compare::Comparison::Lines.matches(is_json, said, &run.stdout)
                }
            };
            if !is_true {
                let printed = puri_base::text::clipped(&String::from_utf8_lossy(&run.stdout), 80);
                untrue.push(format!("{problem:?} trap {number}: {:?}, {printed:?}", run.ending));
            }
        }
    }
    assert!(untrue.is_empty(), "{untrue:#?}");
}

#[test]
#[ignore = "slow: traces every model solution"]
fn every_model_solution_steps_through_its_example_to_the_answer_of_solve() {
    for problem in written_problems() {
        let saved = Saved::new("run.jsonl", answer(&["explain", &problem.id, "--format", "jsonl"], ""));
        let (Recording { header, events }, _) = Recording::read(Path::new(saved.path())).unwrap();
        let mut printed = String::new();
        for event in &events {
            match &event.kind {
                EventKind::Output { text } => printed += text,
                EventKind::Omitted { .. } => panic!("{problem:?}: the example is too long to show whole"),
                _ => {}
            }
        }
        assert!(
            matches!(events.last().unwrap().kind, EventKind::End { status: Status::Ok, .. }),
            "{problem:?}"
        );
        assert!(is_right(problem, &header.input, &printed), "{problem:?} printed {printed}");
        for name in problem.lesson_plan().unwrap().show {
            let mut words =
                problem.model_solution().unwrap().split(|it: char| !it.is_alphanumeric() && it != '_');
            assert!(words.any(|word| word == name), "{problem:?} has no `{name}` to show");
        }
    }
}
