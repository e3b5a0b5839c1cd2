//! Each trap of a problem in words, then its input, the right output and what the mistake gives.

use puri_base::{Result, msg};
use puri_problems::{Bounds, LessonPart, Trap, TrapEnding};

use super::{ProblemGuide, written};
use crate::lesson::{Block, Sample};
use crate::prose::count;

/// A text that is repeated at most this often is spelt out.
const SPELT_REPEATS: usize = 3;

pub(super) fn blocks(guide: ProblemGuide<'_>) -> Result<Vec<Block>> {
    let ProblemGuide { problem, lang } = guide;
    let traps = problem.lesson_plan().map(|plan| plan.traps).unwrap_or_default();
    let texts = written::items(problem.lesson_text(LessonPart::Traps, lang));
    let mut blocks = Vec::new();
    for (number, (text, trap)) in (1..).zip(texts.into_iter().zip(&traps)) {
        let input = problem.tidy("lesson.toml", &trap.input(), Bounds::Judge)?;
        let right = guide.output_sample(&problem.answer(&input)?.unwrap_or_default());
        blocks.push(Block::Text(text.labelled(&msg!("guide-trap", number = number).text(lang))));
        blocks.push(Block::Samples(vec![input_sample(guide, trap), right, outcome(guide, trap)]));
    }
    Ok(blocks)
}

/// A long repeat is given by its count, so that the reader can make the same input.
fn input_sample(guide: ProblemGuide<'_>, trap: &Trap) -> Sample {
    let shown = trap.input_with(|text, times| {
        if times <= SPELT_REPEATS {
            return text.repeat(times);
        }
        let (message, end) = match text.strip_suffix('\n') {
            Some(lines) => (msg!("guide-repeated-lines", lines = lines.split('\n').count()), "\n"),
            None => (msg!("guide-repeated", text = text), ""),
        };
        let remark = message.with("times", count(times)).text(guide.lang);
        if end.is_empty() { remark } else { format!("{text}{remark}{end}") }
    });
    guide.input_sample(msg!("guide-trap-input"), &shown)
}

fn outcome(guide: ProblemGuide<'_>, trap: &Trap) -> Sample {
    let text = match trap.ends {
        Some(TrapEnding::Error) => msg!("guide-ends-error").text(guide.lang),
        Some(TrapEnding::TimeOut) => msg!("guide-ends-time-out").text(guide.lang),
        None => trap.prints.clone().unwrap_or_default(),
    };
    guide.sample(msg!("guide-mistaken"), &text)
}
