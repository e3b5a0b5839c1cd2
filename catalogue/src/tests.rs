//! What every folder must hold. The command's tests run its programs.

use puri_base::Lang;
use puri_base::signature::{Element, Type};
use puri_problems::{Bounds, Choices, StatementPart};
use serde_json::Value;

use super::*;

#[test]
fn every_problem_is_stated_in_both_languages_and_found_by_its_names() {
    for problem in all() {
        assert!(problem.model.is_some() != problem.reference.is_some(), "{problem:?} needs one of the two");
        assert!(problem.model.is_some() || problem.description.format.is_some(), "{problem:?} has no input");
        for lang in Lang::ALL {
            for section in [StatementPart::Task, StatementPart::Input, StatementPart::Output] {
                assert!(!problem.statement(section, lang).is_empty(), "{problem:?} {section:?} {lang:?}");
            }
            let title = problem.title(lang).unwrap();
            assert!(problem.model.is_none() || find(title).unwrap() == problem, "{title}");
        }
        assert_eq!(find(problem.url().unwrap()).unwrap(), problem);
    }
}

#[test]
fn every_function_has_a_signature_that_its_examples_fit() {
    fn fits(value: &Value, kind: Type) -> bool {
        match (value, kind.element) {
            (Value::Array(items), _) if kind.depth > 0 => {
                items.iter().all(|item| fits(item, Type { depth: kind.depth - 1, ..kind }))
            }
            _ if kind.depth > 0 => false,
            (_, Element::Int) => value.as_i64().is_some_and(|number| i32::try_from(number).is_ok()),
            (_, Element::Long) => value.as_i64().is_some_and(|number| number.abs() <= 1 << 53),
            (_, Element::Boolean) => value.is_boolean(),
            (_, Element::String) => value.is_string(),
        }
    }
    for problem in all() {
        assert_eq!(problem.signature().map(|it| &it.function), problem.description.function.as_ref());
        let Some(signature) = problem.signature().filter(|_| problem.model.is_none()) else { continue };
        let generate = problem.reference.unwrap().generate;
        let generated = (0..40).filter_map(|seed| Some(generate?(&mut Choices::random(seed, seed as u32))));
        for input in problem.examples().iter().map(|example| example.input.clone()).chain(generated) {
            let mut values: Vec<Value> = serde_json::from_str(&input).unwrap();
            values.push(serde_json::from_str(&problem.answer(&input).unwrap().unwrap()).unwrap());
            let types: Vec<_> =
                signature.parameters.iter().map(|it| it.0).chain([signature.result]).collect();
            assert_eq!(values.len(), types.len(), "{problem:?}");
            // The runner's tests pass every type of up to two dimensions.
            let all_fit = values.iter().zip(types).all(|(value, kind)| kind.depth <= 2 && fits(value, kind));
            assert!(all_fit, "{problem:?} {values:?}");
        }
    }
}

#[test]
fn every_example_is_spelt_as_the_judge_would_and_is_reproduced() {
    for problem in all() {
        assert!(!problem.examples().is_empty(), "{problem:?}");
        for example in problem.examples() {
            assert_eq!(problem.tidy("example", &example.input, Bounds::Judge).unwrap(), example.input);
            assert_eq!(problem.answer(&example.input).unwrap().unwrap(), example.output, "{problem:?}");
        }
    }
}

#[test]
#[ignore = "slow: the largest inputs"]
fn every_generator_keeps_to_the_notation_and_the_promises_even_while_it_shrinks() {
    for problem in all() {
        let Some(generate) = problem.reference.and_then(|reference| reference.generate) else { continue };
        let assert_valid = |input: &str| {
            assert_eq!(problem.tidy("generated", input, Bounds::Judge).unwrap(), input, "{problem:?}");
        };
        for seed in 0..60 {
            assert_valid(&generate(&mut Choices::random(seed, seed as u32)));
        }
        for seed in 0..problem.reference.unwrap().largest_inputs {
            assert_valid(&generate(&mut Choices::random(seed as u64 + 1, 100)));
        }
        for seed in 0..5 {
            let (later, mut calls) = (std::time::Instant::now() + std::time::Duration::from_secs(3600), 0);
            Choices::random(seed, 15).shrink(generate, later, &mut |input| {
                assert_valid(input);
                calls += 1;
                calls % 3 == 0
            });
        }
    }
}

#[test]
fn a_title_that_two_judges_share_selects_neither() {
    for title in ["정수 삼각형", "2xn 타일링"] {
        assert_eq!(find(title).unwrap_err().message().id(), "shared-title");
    }
    assert_eq!(find("기능개발").unwrap().id, "programmers/42586");
    assert_eq!(find("12909").unwrap().id, "programmers/12909");
}

#[test]
fn a_call_may_be_typed_by_its_values_or_pasted_as_it_is_shown() {
    for problem in all().filter(|problem| problem.model.is_none() && problem.signature().is_some()) {
        let call = &problem.examples()[0].input;
        let shown = &problem.examples_in_words()[0].1;
        let indented: String = shown.lines().map(|line| format!("  {line}\r\n")).collect();
        for typed in [shown, &indented, &call[1..call.len() - 2]] {
            assert_eq!(&problem.tidy("typed", typed, Bounds::Judge).unwrap(), call, "{problem:?} {typed}");
        }
    }
    let features = by_id("programmers/42586").unwrap();
    for typed in
        ["[1], [1], [1]", "[1]", "speeds = [1], progresses = [2]", "progresses = [1]\nspeeds = [1] 2"]
    {
        let refusal = features.tidy("typed", typed, Bounds::Judge).unwrap_err().render(Lang::En);
        assert!(refusal.contains("an input looks like") && !refusal.contains("problem.toml"), "{refusal}");
    }
}

#[test]
fn every_topic_has_a_lesson_that_each_of_its_names_finds() {
    for problem in all().filter(|problem| problem.model.is_none()) {
        let topic = problem.listing.as_ref().unwrap().topic;
        for name in Lang::ALL.map(|lang| topic.name().text(lang)).into_iter().chain([topic.id().into()]) {
            assert_eq!(topic_lesson(&name).map(TopicLesson::id), Some(topic.id()), "{name}");
        }
    }
    for lesson in topic_lessons() {
        assert!(lesson.problems.iter().all(|id| by_id(id).is_some()), "{}", lesson.id());
        assert!(lesson.topic().is_some() == lesson.problems.is_empty(), "{}", lesson.id());
        for name in lesson.names() {
            assert_eq!(topic_lesson(name).unwrap().id(), lesson.id(), "{name}");
        }
    }
}
