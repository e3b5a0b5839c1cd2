//! Chooses the run that the draft shows: one that goes wrong, or else one that exercises the program.

use std::collections::HashSet;

use puri_base::{Lang, Result};
use puri_check::{CheckResult, Counterexample, Verdict};
use puri_explain::Lesson;
use puri_explain::scene::Stage;
use puri_problems::Mistake;
use puri_trace::Traced;

use crate::program::Program;
use crate::{Choice, Submission, TraceInput, parts};

/// A larger counterexample is quoted, but teaches nothing step by step.
const MAX_EXAMPLE_BYTES: usize = 1000;
const MAX_EXAMPLE_DISKS: u32 = 8;
const MAX_SAMPLE_BYTES: usize = 10_000;
/// Each costs a traced run.
const MOST_INPUTS_TRIED: usize = 3;

/// One traced run.
pub struct Example {
    pub lesson: Lesson,
    pub is_counterexample: bool,
}

impl Submission<'_> {
    pub(crate) fn example(&self, result: &CheckResult, program: &Program) -> Result<Option<Example>> {
        puri_trace::ensure_traceable(&self.source)?;
        let usual = self.choose_input(None, |found| self.teaches(result, found))?;
        if usual.choice == Choice::Counterexample {
            return self.run(&usual);
        }
        // A failing test may be the only sample, and one too long to quote is no example either.
        let is_described = |text: &String| {
            result.counterexample.as_ref().is_some_and(|it| it.input == *text && !it.description.is_empty())
        };
        let mut inputs = self.small_inputs();
        if usual.choice == Choice::Sample
            && usual.text.len() <= MAX_SAMPLE_BYTES
            && !inputs.contains(&usual.text)
        {
            inputs.push(usual.text);
        }
        inputs.retain(|text| !is_described(text));
        let (problem, mut best) = (&self.resolved.problem, None::<(Example, (bool, bool, usize))>);
        for text in inputs.into_iter().take(MOST_INPUTS_TRIED) {
            let Some(example) = self.run(&TraceInput::sample(text))? else { continue };
            let has_picture = !parts::pictures(&example.lesson, program, MAX_SAMPLE_BYTES).is_empty();
            let is_followable = parts::is_followable(&example.lesson);
            // The catalogue's inputs were chosen to be telling.
            if has_picture && (problem.model.is_some() || problem.listing.is_some() && is_followable) {
                return Ok(Some(example));
            }
            let merit = (has_picture, is_followable, statements_run(&example.lesson));
            if best.as_ref().is_none_or(|(_, most)| merit > *most) {
                best = Some((example, merit));
            }
        }
        Ok(best.map(|(example, _)| example))
    }

    /// The lesson's input, the problem's examples, then the given tests from the largest down.
    fn small_inputs(&self) -> Vec<String> {
        let problem = &self.resolved.problem;
        let mut tests = self.resolved.test_inputs(MAX_EXAMPLE_BYTES as u64);
        tests.sort_by_key(|text| std::cmp::Reverse(text.len()));
        let examples = problem.examples().iter().map(|it| it.input.clone());
        let mut inputs: Vec<String> = Vec::new();
        for text in problem.lesson_example().into_iter().chain(examples).chain(tests) {
            if text.len() <= MAX_EXAMPLE_BYTES && !inputs.contains(&text) {
                inputs.push(text);
            }
        }
        inputs
    }

    fn run(&self, input: &TraceInput) -> Result<Option<Example>> {
        let Traced::Recording { recording, .. } = self.trace(input, self.usual_detail())? else {
            return Ok(None);
        };
        let lesson = puri_models::recorded_lesson(*recording, Some(&self.resolved.problem), Lang::current());
        Ok(Some(Example { lesson, is_counterexample: input.choice == Choice::Counterexample }))
    }

    /// A run that is merely too slow or too large takes no wrong step to show.
    fn teaches(&self, result: &CheckResult, found: &Counterexample) -> bool {
        let mistake = result.diagnosis.as_ref().and_then(|diagnosis| Mistake::from_id(&diagnosis.id));
        let is_endless = matches!(mistake, Some(Mistake::ZeroLoop | Mistake::NoBaseCase));
        let is_costly = matches!(result.verdict, Verdict::Tle | Verdict::Mle | Verdict::Ole);
        let stage =
            puri_models::teacher(&self.resolved.problem).and_then(|teacher| teacher.stage(&found.input));
        let is_tall = matches!(stage, Some(Stage::Pegs(pegs)) if pegs.disks > MAX_EXAMPLE_DISKS);
        found.input.len() <= MAX_EXAMPLE_BYTES
            && found.description.is_empty()
            && !is_tall
            && (is_endless || !is_costly)
    }
}

/// How many different statements ran.
fn statements_run(lesson: &Lesson) -> usize {
    let events = (1..=lesson.run.recorded_steps()).filter_map(|step| lesson.run.recorded_event(step));
    events.filter_map(|event| event.effect.statement).collect::<HashSet<_>>().len()
}
