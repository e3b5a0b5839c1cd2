//! Lessons that are written in the catalogue and illustrated by a traced Python program: a problem's
//! with its model solution, and a topic's with a demonstration.

mod problem;
mod topic;
mod traps;
mod written;

use puri_base::event::{FORMAT_VERSION, Header, Recording, Source, Status};
use puri_base::{Lang, Message, msg};

pub use problem::ProblemGuide;
pub use topic::TopicGuide;

use super::{Block, Lesson, Localizer, SectionKind};

/// The program that a lesson steps through.
pub enum Demonstration {
    Recorded(Box<Recording>),
    /// Only its source can be shown, for this reason.
    NotRun {
        source: Source,
        reason: Message,
    },
}

impl Lesson {
    /// Whether it is read from the top, with its run in the middle or at the end.
    pub(crate) fn is_guide(&self) -> bool {
        self.is_topic() || self.opens_with(SectionKind::Task)
    }

    pub(crate) fn is_topic(&self) -> bool {
        self.opens_with(SectionKind::Topic)
    }

    fn opens_with(&self, kind: SectionKind) -> bool {
        self.sections.first().is_some_and(|first| first.kind == kind)
    }

    fn without_run(source: Option<Source>, lang: Lang) -> Self {
        let (input, notes) = (String::new(), Vec::new());
        let header = Header {
            version: FORMAT_VERSION,
            problem: None,
            input,
            method: None,
            source,
            notes,
            program: None,
            blame: None,
        };
        Self::from_recording(Recording { header, events: Vec::new() }, None, lang)
    }
}

impl Demonstration {
    /// A lesson with no sections yet, and the blocks that show its program and its run.
    fn into_lesson(self, lang: Lang) -> (Lesson, Vec<Block>) {
        let say = Localizer(lang);
        let (mut lesson, blocks) = match self {
            Self::NotRun { source, reason } => {
                (Lesson::without_run(Some(source), lang), vec![Block::Code, say.text(reason)])
            }
            Self::Recorded(recording) => {
                let lesson = Lesson::from_recording(*recording, None, lang);
                let notes =
                    lesson.blocks_of(SectionKind::Summary).filter(|it| matches!(it, Block::Bullets(_)));
                let mut blocks = vec![Block::Code];
                if lesson.run.status() != Some(Status::Ok) {
                    blocks.push(say.text(msg!("guide-run-cut")));
                }
                blocks.extend(notes.cloned());
                blocks.push(Block::Run);
                (lesson, blocks)
            }
        };
        lesson.sections.clear();
        (lesson, blocks)
    }
}
