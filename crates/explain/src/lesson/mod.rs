//! A lesson: what to say, the code, and the run. Formats only lay it out.

mod guide;
mod listing;
mod localizer;
pub mod pseudo;
mod subject;
mod teacher;
mod traced;

use puri_base::event::Header;
use puri_base::{Error, Lang, Message, Result, msg};
use puri_problems::Method;

pub use guide::{Demonstration, ProblemGuide, TopicGuide};
pub use listing::{Listing, Token, TokenKind};
pub use localizer::Localizer;
pub use subject::Subject;
pub use teacher::{Content, FailedCase, Sketch, Teacher};

use crate::Prose;
use crate::prose::count;
use crate::scene::data::Data;
use crate::scene::{Replay, Stage};
use crate::timeline::Timeline;

pub struct Lesson {
    pub lang: Lang,
    pub title: Prose,
    /// The input and the method in a few words.
    pub subtitle: Prose,
    pub url: Option<String>,
    pub header: Header,
    /// What it is about, if the page can solve a changed input anew.
    pub(crate) editable: Option<Subject>,
    /// `None` for a learner's program.
    pub method: Option<Method>,
    pub sections: Vec<Section>,
    pub listing: Listing,
    pub run: Timeline,
    /// A traced program's variables, where they were recorded.
    pub data: Option<Data>,
    /// The stage before the first step.
    pub start: Stage,
    /// The step that the question is about, or at which the program goes wrong.
    pub focus: Option<u128>,
    /// The pictures that sum the lesson up.
    pub overview: Vec<Figure>,
}

#[derive(Clone, Debug)]
pub struct Section {
    pub kind: SectionKind,
    pub title: Prose,
    pub blocks: Vec<Block>,
    /// It gives the solution away, so a format that can hides it until it is asked for.
    pub is_folded: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SectionKind {
    Rules,
    Idea,
    /// What sets a problem apart from its relatives.
    Twist,
    Code,
    Run,
    Answer,
    Cost,
    Traps,
    Methods,
    // Only for a lesson that is written in the catalogue:
    Task,
    Hints,
    Proof,
    /// Any section of a topic's lesson.
    Topic,
    // Only for a learner's program:
    Summary,
    Blamed,
    Wrong,
    Repeats,
    Output,
}

impl SectionKind {
    /// As it stands in the page's anchors and in the id of its usual title.
    pub fn name(self) -> String {
        format!("{self:?}").to_lowercase()
    }
}

#[derive(Clone, Debug)]
pub enum Block {
    Text(Prose),
    Bullets(Vec<Prose>),
    /// Lines shown as they are, in a fixed-width font. They are safe to show.
    Verbatim(Vec<String>),
    Table {
        head: Vec<Prose>,
        rows: Vec<Vec<Prose>>,
    },
    Figures(Vec<Figure>),
    /// They open one at a time, where the format can.
    Hints(Vec<Prose>),
    /// An input and its outputs, side by side where they fit.
    Samples(Vec<Sample>),
    /// The lesson's listing.
    Code,
    /// The lesson's run, as well as the format can show it.
    Run,
    /// One step of the run in full.
    Step(u128),
}

#[derive(Clone, Debug)]
pub struct Figure {
    pub caption: Prose,
    pub stage: Stage,
}

#[derive(Clone, Debug)]
pub struct Sample {
    pub label: Prose,
    /// They are safe to show.
    pub lines: Vec<String>,
}

impl Lesson {
    pub(crate) fn folds_spoilers(&self) -> bool {
        self.sections.iter().any(|section| section.is_folded)
    }

    /// The pseudo code names a method's arguments, so only a learner's calls spell them out.
    pub(crate) fn label_of(&self, call: &crate::timeline::Frame) -> String {
        if self.method.is_some() { call.label() } else { call.named_label() }
    }

    /// Every right Hanoi program repeats its calls, so there a repeat is not worth pointing out.
    pub(crate) fn shows_repeats(&self) -> bool {
        !matches!(self.start, Stage::Pegs(_))
    }

    /// `method` defaults to the usual one.
    pub fn teach(subject: &Subject, method: Option<Method>) -> Result<Self> {
        let content = subject.teach(method)?;
        let method = msg!(format!("method-{}", content.method.name()));
        Ok(Self {
            lang: subject.lang,
            title: Prose::literal(&subject.title),
            subtitle: Prose::new(&msg!("subtitle", input = content.input, method = method), subject.lang),
            url: Some(subject.url.clone()),
            header: subject.header(content.method),
            editable: content.is_editable.then(|| subject.clone()),
            method: Some(content.method),
            sections: content.sections,
            listing: content.listing,
            run: content.run,
            data: None,
            start: content.start,
            focus: content.focus,
            overview: content.overview,
        })
    }

    pub(crate) fn blocks_of(&self, kind: SectionKind) -> impl Iterator<Item = &Block> {
        self.sections.iter().filter(move |section| section.kind == kind).flat_map(|section| &section.blocks)
    }

    /// The step at which a reader starts: the last of reading the input, unless the run goes wrong before it.
    pub fn opening(&self) -> u128 {
        let opening = self.data.as_ref().map_or(0, |data| data.opening);
        if self.focus.is_some_and(|focus| focus <= opening) { 0 } else { opening }
    }

    /// Draws only these variables.
    pub fn show_only(&mut self, names: Vec<String>) -> Result<()> {
        let data = self.data.as_mut().ok_or_else(no_data)?;
        data.check_names(&names)?;
        data.shown = names;
        Ok(())
    }

    pub fn replay(&self) -> Replay<'_> {
        Replay::new(self)
    }

    /// Checks a `--step`, or turns a `--move` into one.
    pub fn find_step(&self, step: Option<u128>, nth_move: Option<u128>) -> Result<Option<u128>> {
        let (steps, moves) = (self.run.steps(), self.run.moves());
        match (step, nth_move) {
            (Some(step), _) if step > steps => {
                Err(Error::input(msg!("no-such-step", step = count(step), steps = count(steps)))
                    .help(msg!("pick-a-step", last = steps)))
            }
            (None, Some(_)) if moves == 0 => {
                Err(Error::input(msg!("no-moves")).help(msg!("pick-a-step", last = steps)))
            }
            (None, Some(number)) => self.run.step_of_move(number).map(Some).ok_or_else(|| {
                Error::input(msg!("no-such-move", number = count(number), moves = count(moves)))
                    .help(msg!("pick-a-move", last = moves))
            }),
            (step, _) => Ok(step),
        }
    }

    pub(crate) fn say(&self, message: Message) -> Prose {
        Prose::new(&message, self.lang)
    }

    /// A label without markup.
    pub(crate) fn word(&self, id: &str) -> String {
        msg!(id).text(self.lang)
    }
}

pub(crate) fn no_data() -> Error {
    Error::input(msg!("no-data")).help(msg!("no-data-help"))
}
