//! A catalogue problem's lesson. It goes from what spoils nothing to what spoils everything: the task,
//! the hints, and then, each folded, the idea, its proof and cost, the traps and the model solution.

use puri_base::text::{shell_word, visible};
use puri_base::{Lang, Message, Result, msg};
use puri_problems::{LessonPart, Problem, StatementPart};

use super::{Demonstration, traps, written};
use crate::Prose;
use crate::lesson::traced::ends_of;
use crate::lesson::{Block, Lesson, Localizer, Sample, Section, SectionKind};

/// How many lines of each end of a long input or output are quoted.
const QUOTED_LINES: usize = 10;

#[derive(Clone, Copy)]
pub struct ProblemGuide<'a> {
    pub problem: &'a Problem,
    pub lang: Lang,
}

impl ProblemGuide<'_> {
    /// The task and the first `wanted` hints. Nothing more is in it, so no format can give more away.
    pub fn hints_only(self, wanted: usize) -> Lesson {
        let (say, mut hints) = (Localizer(self.lang), self.hints());
        let (total, shown) = (hints.len(), wanted.min(hints.len()));
        hints.truncate(shown);
        let id = self.command_word();
        let next = if shown < total {
            msg!("guide-next-hint", id = id, next = shown + 1)
        } else {
            msg!("guide-last-hint", id = id)
        };
        let mut blocks = if hints.is_empty() { Vec::new() } else { vec![Block::Hints(hints)] };
        blocks.push(say.text(next));
        let mut lesson = Lesson::without_run(None, self.lang);
        lesson.sections = vec![self.task(), say.section(SectionKind::Hints, blocks)];
        self.headed(lesson, msg!("guide-hints-shown", shown = shown, total = total))
    }

    /// The whole lesson. `solution` ran on `input`, which is valid, and `topic` names the topic's lesson.
    pub fn whole(self, input: &str, solution: Demonstration, topic: &str) -> Result<Lesson> {
        let say = Localizer(self.lang);
        let (mut lesson, run) = solution.into_lesson(self.lang);
        let advice = say.text(msg!("guide-hints-advice", id = self.command_word()));
        lesson.sections =
            vec![self.task(), say.section(SectionKind::Hints, vec![advice, Block::Hints(self.hints())])];

        let mut idea = self.written(LessonPart::Idea);
        idea.push(say.text(msg!("guide-see-topic", topic = topic)));
        let answer = self.problem.answer(input)?.unwrap_or_default();
        let samples = vec![self.input_sample(msg!("guide-run-input"), input), self.output_sample(&answer)];
        let spoilers = [
            (SectionKind::Idea, msg!("title-idea"), idea),
            (SectionKind::Proof, msg!("title-proof"), self.written(LessonPart::Proof)),
            (SectionKind::Cost, msg!("title-complexity"), self.written(LessonPart::Cost)),
            (SectionKind::Traps, msg!("title-traps"), traps::blocks(self)?),
            (SectionKind::Run, msg!("title-model-solution"), [vec![Block::Samples(samples)], run].concat()),
        ];
        for (kind, title, blocks) in spoilers {
            if !blocks.is_empty() {
                lesson.sections.push(Section { is_folded: true, ..say.titled(kind, title, blocks) });
            }
        }
        Ok(self.headed(lesson, msg!("guide-subtitle")))
    }

    fn headed(self, mut lesson: Lesson, subtitle: Message) -> Lesson {
        let title = self.problem.title(self.lang).unwrap_or_default();
        lesson.title = Prose::literal(&format!("{title} · {}", self.problem.id));
        lesson.subtitle = lesson.say(subtitle);
        lesson.url = self.problem.url().map(str::to_owned);
        lesson
    }

    fn task(self) -> Section {
        let (say, problem) = (Localizer(self.lang), self.problem);
        let mut blocks = Vec::new();
        for part in StatementPart::ALL {
            let (label, text) =
                (part.heading().text(self.lang).to_owned(), problem.statement(part, self.lang));
            match part {
                _ if text.is_empty() => {}
                StatementPart::Rules | StatementPart::Task => blocks.push(Block::Text(Prose::written(&text))),
                _ => blocks.push(Block::Text(Prose::written(&format!("**{label}:** {text}")))),
            }
        }
        blocks.extend(problem.limits_in_words().into_iter().map(|limit| say.text(limit)));
        for (number, example) in (1..).zip(problem.examples()) {
            let input = self.input_sample(msg!("guide-sample-input", number = number), &example.input);
            blocks.push(Block::Samples(vec![input, self.output_sample(&example.output)]));
        }
        say.section(SectionKind::Task, blocks)
    }

    fn hints(self) -> Vec<Prose> {
        written::items(self.problem.lesson_text(LessonPart::Hints, self.lang))
    }

    fn written(self, part: LessonPart) -> Vec<Block> {
        written::blocks(self.problem.lesson_text(part, self.lang))
    }

    fn command_word(self) -> String {
        command_word(self.problem)
    }

    /// A function's arguments have their names.
    pub(super) fn input_sample(self, label: Message, input: &str) -> Sample {
        self.sample(label, &self.problem.input_in_words(input))
    }

    pub(super) fn output_sample(self, output: &str) -> Sample {
        let is_function = self.problem.signature().is_some();
        self.sample(if is_function { msg!("guide-right-result") } else { msg!("guide-right-output") }, output)
    }

    pub(super) fn sample(self, label: Message, text: &str) -> Sample {
        let say = Localizer(self.lang);
        let mut lines = ends_of(text, QUOTED_LINES);
        if text.trim().is_empty() {
            lines = vec![visible(&msg!("guide-nothing").text(self.lang))];
        }
        Sample { label: say.prose(label), lines }
    }
}

/// The shortest name by which a command finds the problem.
pub(super) fn command_word(problem: &Problem) -> String {
    shell_word(problem.id.strip_prefix("boj/").unwrap_or(&problem.id))
}
