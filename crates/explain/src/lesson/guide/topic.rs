//! A topic's lesson. Its page chooses its own headings, and says where the run and the path go.

use puri_base::{Lang, msg};
use puri_problems::Problem;

use super::problem::command_word;
use super::{Demonstration, written};
use crate::Prose;
use crate::lesson::{Block, Lesson, Localizer, Section, SectionKind};

/// Ends the section that introduces the demonstration.
const RUN_MARK: &str = "{{run}}";
/// Ends the section that introduces the problems.
const PATH_MARK: &str = "{{path}}";

pub struct TopicGuide<'a> {
    pub title: &'a str,
    /// The idea in one line.
    pub summary: &'a str,
    /// Markdown, with its facts filled in.
    pub page: String,
    /// The problems to solve, in order.
    pub path: Vec<&'a Problem>,
    pub lang: Lang,
}

impl TopicGuide<'_> {
    pub fn lesson(&self, demonstration: Demonstration) -> Lesson {
        let (mut lesson, mut run) = demonstration.into_lesson(self.lang);
        (lesson.title, lesson.subtitle) = (Prose::literal(self.title), Prose::written(self.summary));
        for (heading, text) in written::sections(&self.page) {
            let text = text.trim_end();
            let (text, ending) = match (text.strip_suffix(RUN_MARK), text.strip_suffix(PATH_MARK)) {
                (Some(text), _) => (text, std::mem::take(&mut run)),
                (_, Some(text)) => (text, self.path_blocks()),
                _ => (text, Vec::new()),
            };
            let (title, blocks) = (Prose::written(heading), [written::blocks(text), ending].concat());
            lesson.sections.push(Section { kind: SectionKind::Topic, title, blocks, is_folded: false });
        }
        lesson
    }

    fn path_blocks(&self) -> Vec<Block> {
        let say = Localizer(self.lang);
        let row = |(place, problem): (usize, &&Problem)| {
            let title = problem.title(self.lang).unwrap_or_default();
            vec![Prose::literal(&place.to_string()), Prose::literal(title), Prose::code(&problem.id)]
        };
        let head = [msg!("guide-head-place"), msg!("guide-head-problem"), msg!("guide-head-id")];
        let mut blocks = vec![say.table(head, (1..).zip(&self.path).map(row).collect())];
        if let Some(first) = self.path.first() {
            let folder = first.judge_and_code().map_or("", |(_, code)| code);
            blocks.push(say.text(msg!("guide-path-start", id = command_word(first), folder = folder)));
        }
        blocks
    }
}
