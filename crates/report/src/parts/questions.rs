//! What only the learner can write is asked for in comments, which a reviewer never sees.

use puri_base::{Lang, Message, msg};
use puri_problems::LessonPart;

use crate::Facts;
use crate::markdown::comment;
use crate::topic::Topic;

const MOST_MISTAKES: usize = 3;
const MOST_QUESTIONS: usize = 5;
const LONGEST_INPUT: usize = 40;

/// The learner's own mistakes come first, then the questions on the problem.
pub fn for_learner(facts: &Facts) -> String {
    let now = facts.result.as_ref().and_then(|result| result.diagnosis.as_ref());
    let fixed = facts.past_mistakes.iter().rev().filter(|past| now.is_none_or(|now| now.id != past.id));
    let mut questions: Vec<Message> =
        now.map(|now| msg!("ask-mistake-now", title = &now.title)).into_iter().collect();
    questions.extend(fixed.take(MOST_MISTAKES).map(|past| {
        let input = past.input.trim().replace('\n', " / ");
        let id = if (1..=LONGEST_INPUT).contains(&input.len()) { "ask-mistake-on" } else { "ask-mistake" };
        msg!(id, title = past.title.clone(), input = input)
    }));
    let on_problem = puri_models::questions(&facts.problem.known);
    if on_problem.is_empty() {
        let idea = if facts.program.has_recursion() { msg!("ask-recursion") } else { msg!("ask-key-idea") };
        questions.extend([idea, msg!("ask-hardest-input")]);
    }
    questions.extend(on_problem);
    let listed = questions.iter().take(MOST_QUESTIONS).map(|question| format!("- {question}"));
    comment(&[msg!("ask-intro").to_string()].into_iter().chain(listed).collect::<Vec<_>>())
}

/// The model solution's cost, for the author of a right program to compare with. It is not the author's own.
pub fn model_cost(facts: &Facts) -> Option<String> {
    let cost = facts.problem.known.lesson_text(LessonPart::Cost, Lang::current()).replace('\n', " ");
    let lines = [msg!("prompt-model-cost", cost = &cost).to_string()];
    (facts.is_correct() && !cost.is_empty()).then(|| comment(&lines))
}

pub fn prompts() -> impl Iterator<Item = (Topic, String)> {
    let prompts = [
        (Topic::Link, msg!("prompt-link")),
        (Topic::Number, msg!("prompt-number")),
        (Topic::Time, msg!("prompt-time")),
        (Topic::Algorithm, msg!("prompt-algorithm")),
        (Topic::Reason, msg!("prompt-reason")),
        (Topic::Approach, msg!("prompt-approach")),
        (Topic::Solution, msg!("prompt-approach")),
        (Topic::Description, msg!("prompt-description")),
        (Topic::Example, msg!("prompt-example")),
        (Topic::BaseCase, msg!("prompt-base-case")),
        (Topic::Pseudocode, msg!("prompt-pseudocode")),
        (Topic::Point, msg!("prompt-point")),
        (Topic::Complexity, msg!("prompt-complexity")),
        (Topic::References, msg!("prompt-references")),
        (Topic::Notice, msg!("prompt-notice")),
    ];
    prompts.into_iter().map(|(topic, prompt)| (topic, comment(&[prompt.to_string()])))
}
