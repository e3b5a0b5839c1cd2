//! What a lesson is about: one test case of one problem, in one language.

use puri_base::event::{FORMAT_VERSION, Header};
use puri_base::input::Reader;
use puri_base::{Error, Lang, Result, msg};
use puri_problems::{Method, Problem, StatementPart};

use super::traced::ends_of;
use super::{Block, Content, Localizer, Section, SectionKind, Teacher};

#[derive(Clone)]
pub struct Subject {
    /// The test case as the judge would write it alone.
    pub input: String,
    pub lang: Lang,
    pub(super) teacher: &'static dyn Teacher,
    pub(super) title: String,
    pub(super) url: String,
    id: String,
    methods: &'static [Method],
    output_format: String,
}

impl Subject {
    /// Test case number `case`, from 1, of those that [`Teacher::cases`] gave.
    pub fn new(
        problem: &Problem,
        teacher: &'static dyn Teacher,
        mut cases: Vec<String>,
        case: usize,
        lang: Lang,
    ) -> Result<Self> {
        if cases.is_empty() {
            return Err(Error::input(msg!("no-cases")).help(msg!("no-cases-help")));
        }
        if case == 0 || case > cases.len() {
            let message = msg!("no-such-case", case = case, cases = cases.len());
            return Err(Error::input(message).help(msg!("pick-a-case")));
        }
        Ok(Self {
            input: cases.swap_remove(case - 1),
            lang,
            teacher,
            methods: problem.methods(),
            title: format!("{} · {}", problem.title(lang).unwrap_or_default(), problem.id),
            url: problem.url().unwrap_or_default().to_owned(),
            id: problem.id.to_owned(),
            output_format: problem.statement(StatementPart::Output, lang),
        })
    }

    /// The first test case of an input's text.
    pub fn parse(problem: &Problem, teacher: &'static dyn Teacher, input: &str, lang: Lang) -> Result<Self> {
        let cases = teacher.cases(&mut Reader::from_text("<input>", input))?;
        Self::new(problem, teacher, cases, 1, lang)
    }

    /// The answer in words, and the two ends of the judge's output if that is given.
    pub fn answer_section(&self, mut blocks: Vec<Block>, output: Option<String>) -> Section {
        let say = Localizer(self.lang);
        if let Some(output) = output {
            blocks.push(say.text(msg!("judge-format", format = &self.output_format)));
            blocks.extend([say.text(msg!("judge-expects")), Block::Verbatim(ends_of(&output, 4))]);
        }
        say.section(SectionKind::Answer, blocks)
    }

    /// The methods that have steps to show.
    pub(crate) fn methods(&self) -> impl Iterator<Item = Method> {
        self.methods.iter().copied().filter(|&method| method != Method::Fast)
    }

    pub(super) fn teach(&self, method: Option<Method>) -> Result<Content> {
        if let Some(asked) = method
            && !self.methods().any(|taught| taught == asked)
        {
            let names: Vec<_> = self.methods().map(Method::name).collect();
            return Err(Error::input(msg!("method-not-taught", method = asked.name()))
                .help(msg!("method-choices", methods = names.join(", "))));
        }
        self.teacher.teach(self, method)
    }

    pub(super) fn header(&self, method: Method) -> Header {
        let (problem, method) = (Some(self.id.clone()), Some(method.name().to_owned()));
        let input = self.input.clone();
        Header { version: FORMAT_VERSION, problem, input, method, ..Header::default() }
    }
}
