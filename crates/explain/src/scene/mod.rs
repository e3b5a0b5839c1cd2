//! What there is to see at each step. Every format draws from a [`Scene`].

pub mod data;
mod grid;
mod narrate;
mod pegs;

use std::collections::HashMap;

use puri_base::event::{Event, EventKind};
use puri_base::text::visible;
use puri_base::{Lang, msg};
use puri_problems::Method;

pub use grid::{Container, Grid, Jump, Spot, spot};
pub use narrate::{cell_name, disk_range};
pub use pegs::{Foul, Moved, Pegs, ROLES};

use self::data::{Place, Playback, View};
use crate::prose::count;
use crate::timeline::{Frame, MAX_FRAMES, Part, Step};
use crate::{Lesson, Prose};

/// How much of the end of a program's output a scene holds.
const OUTPUT_TAIL_BYTES: usize = 2048;

#[derive(Clone, Debug, PartialEq)]
pub enum Stage {
    /// The problem is not one that can be drawn.
    Empty,
    Pegs(Pegs),
    Grid(Box<Grid>),
    /// A program's own variables.
    Data(Box<View>),
}

impl Stage {
    /// The program's own data, alone or beside a board.
    pub fn view(&self) -> Option<&View> {
        match self {
            Self::Data(view) => Some(view),
            Self::Grid(grid) => grid.data.as_ref(),
            Self::Empty | Self::Pegs(_) => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Plain,
    Good,
    Bad,
}

/// The run just after one step.
#[derive(Clone, Debug)]
pub struct Scene<'a> {
    /// From 1; 0 is before the first step.
    pub step: u128,
    pub event: Option<Event>,
    /// The line of the listing, from 1.
    pub line: Option<u32>,
    pub sentence: Prose,
    pub tone: Tone,
    /// The moves made so far.
    pub moves: u128,
    /// The innermost `MAX_FRAMES` open calls, outermost first.
    pub calls: Vec<Frame>,
    /// How many calls are open in all.
    pub depth: usize,
    /// What waits on the stack of the Hanoi `stack` method, bottom first.
    pub jobs: Option<Vec<String>>,
    pub stage: &'a Stage,
    /// The end of what a learner's program has printed, not yet made safe to show.
    pub output: &'a str,
}

impl Scene<'_> {
    /// "Step 5 of 22 · move 2 of 7".
    pub fn heading(&self, lesson: &Lesson) -> String {
        let step = msg!("label-step", step = count(self.step), steps = count(lesson.run.steps()));
        let moves = (lesson.run.moves() > 0)
            .then(|| msg!("label-move", number = count(self.moves), moves = count(lesson.run.moves())));
        [step].into_iter().chain(moves).map(|part| part.text(lesson.lang)).collect::<Vec<_>>().join(" · ")
    }

    /// The innermost `limit` entries of the call stack, or of the stack of jobs.
    pub(crate) fn stack(&self, lesson: &Lesson, limit: usize) -> Option<Pending> {
        let (title, items, total) = match &self.jobs {
            Some(jobs) => ("label-stack", jobs.iter().rev().take(limit).cloned().collect(), jobs.len()),
            None if lesson.run.has_calls() => {
                let calls = self.calls.iter().rev().take(limit);
                ("label-calls", calls.map(|call| visible(&lesson.label_of(call))).collect(), self.depth)
            }
            None => return None,
        };
        Some(Pending { title, container: Container::Stack, items, total })
    }
}

/// The start of a stack or queue.
pub(crate) struct Pending {
    /// A message id.
    pub title: &'static str,
    pub container: Container,
    /// Safe to show, with the one that comes out next first.
    pub items: Vec<String>,
    pub total: usize,
}

impl Pending {
    /// What stands for the entries past the first `shown`.
    pub fn rest(&self, shown: usize, lang: Lang) -> String {
        match self.total.saturating_sub(shown) {
            0 if self.total == 0 => msg!("label-empty").text(lang),
            0 => String::new(),
            more => msg!("label-more", count = count(more)).text(lang),
        }
    }
}

/// Finds scenes. Going forward costs only the parts passed; going back starts over.
pub struct Replay<'a> {
    lesson: &'a Lesson,
    /// How many parts the stage has taken in whole.
    applied: usize,
    stage: Stage,
    output: String,
    /// For each open call: its id, its function, and where the search stood when it began.
    open: Vec<(u64, &'a str, Option<Spot>)>,
    depth_of_id: HashMap<u64, usize>,
    playback: Option<Playback<'a>>,
    /// The variables to draw. With none, those that matter.
    shown: Vec<String>,
    includes_all: bool,
    /// How many of the open calls a scene lists.
    listed_calls: usize,
}

impl<'a> Replay<'a> {
    pub(crate) fn new(lesson: &'a Lesson) -> Self {
        let (stage, depth_of_id) = (lesson.start.clone(), HashMap::new());
        let playback = lesson.data.as_ref().map(|data| Playback::new(data, &lesson.run));
        let shown = lesson.data.as_ref().map(|data| data.shown.clone()).unwrap_or_default();
        let (output, open) = (String::new(), Vec::new());
        Self {
            lesson,
            applied: 0,
            stage,
            output,
            open,
            depth_of_id,
            playback,
            shown,
            includes_all: false,
            listed_calls: MAX_FRAMES,
        }
    }

    /// Lays out the variables that are not chosen as well, for a reader who may choose them.
    pub fn with_all_variables(self) -> Self {
        Self { includes_all: true, ..self }
    }

    /// Lists only the current call and its caller, which is all that a sentence speaks of.
    pub(crate) fn with_innermost_calls(self) -> Self {
        Self { listed_calls: 2, ..self }
    }

    pub fn show_only(&mut self, names: Vec<String>) {
        self.shown = names;
    }

    /// What the step that was last sought stored into.
    pub fn written(&self) -> &[Place] {
        self.playback.as_ref().map_or(&[], Playback::written)
    }

    /// The scene after a step. A step past the end gives the last.
    pub fn seek(&mut self, step: u128) -> Scene<'_> {
        let run = &self.lesson.run;
        let number = step.min(run.steps());
        let place = run.locate(number);
        let whole_parts =
            place.map_or(0, |(index, _)| index + usize::from(matches!(run.parts()[index], Part::Event(_))));
        // Before step 1 the stage may stand inside a first tower, with no part applied.
        if whole_parts < self.applied || number == 0 || self.may_be_inside_later_tower(place) {
            let (shown, includes_all) = (std::mem::take(&mut self.shown), self.includes_all);
            *self = Self { shown, includes_all, listed_calls: self.listed_calls, ..Self::new(self.lesson) };
        }
        run.parts()[self.applied..whole_parts].iter().for_each(|part| self.apply(part));
        self.applied = whole_parts;
        let jobs = place.and_then(|(index, offset)| self.enter_tower(index, offset));
        let step = run.step(number);
        let calls = run.stack(number, self.listed_calls);
        let mut told = None;
        if let Some(playback) = &mut self.playback {
            playback.seek(number);
            match &mut self.stage {
                Stage::Data(view) => **view = playback.view(&self.shown, self.includes_all),
                Stage::Grid(grid) => grid.data = Some(playback.beside_board(&self.shown, self.includes_all)),
                Stage::Empty | Stage::Pegs(_) => {}
            }
            let is_divergence =
                step.as_ref().is_some_and(|step| matches!(step.event.kind, EventKind::Diverge { .. }));
            told = playback
                .sentence()
                .filter(|_| !is_divergence)
                .map(|it| (self.lesson.say(it.clone()), Tone::Plain));
        }
        let (sentence, tone) =
            told.unwrap_or_else(|| narrate::step(self.lesson, step.as_ref(), &calls, &self.stage));
        let (event, moves, depth) =
            step.map_or((None, 0, 0), |Step { event, moves, depth, .. }| (Some(event), moves, depth));
        let line = event
            .as_ref()
            .and_then(|event| self.lesson.data.as_ref().map_or(event.line, |data| data.line_of(event)));
        Scene {
            step: number,
            line: line.filter(|&line| (1..=self.lesson.listing.lines.len()).contains(&(line as usize))),
            event,
            sentence,
            tone,
            moves,
            calls,
            depth,
            jobs: jobs
                .or_else(|| (self.lesson.method == Some(Method::Stack)).then(|| self.idle_jobs(number))),
            stage: &self.stage,
            output: &self.output,
        }
    }

    /// Whether the target is the event just before a tower that the stage may have entered.
    fn may_be_inside_later_tower(&self, place: Option<(usize, u128)>) -> bool {
        let next_is_tower = matches!(self.lesson.run.parts().get(self.applied), Some(Part::Tower(_)));
        next_is_tower && place.is_some_and(|(index, _)| index < self.applied)
    }

    /// The stack holds the whole tower before the run, and nothing after it.
    fn idle_jobs(&self, step: u128) -> Vec<String> {
        if step == 0 { self.lesson.run.call_at(1).iter().map(Frame::label).collect() } else { Vec::new() }
    }

    fn enter_tower(&mut self, index: usize, offset: u128) -> Option<Vec<String>> {
        let (Part::Tower(tower), Stage::Pegs(pegs)) = (&self.lesson.run.parts()[index], &mut self.stage)
        else {
            return None;
        };
        let snapshot = tower.snapshot(offset);
        pegs.advance(tower, snapshot.moves);
        pegs.moved = match snapshot.event.kind {
            EventKind::Move { disk, from, to, .. } => Some(Moved { disk, from, to, foul: None }),
            _ => None,
        };
        let task = tower.task(&snapshot);
        pegs.roles = task.map(|(_, roles)| roles);
        pegs.active = task.map(|(disks, _)| tower.parked + 1..=tower.parked + disks);
        (tower.method == Method::Stack).then(|| tower.jobs(offset, &snapshot))
    }

    fn apply(&mut self, part: &'a Part) {
        let kind = match (part, &mut self.stage) {
            (Part::Event(event), _) => &event.kind,
            (Part::Tower(tower), Stage::Pegs(pegs)) => return pegs.advance(tower, tower.moves()),
            (Part::Tower(_), _) => return,
        };
        if let EventKind::Output { text } = kind {
            let tail = |text: &str| text.ceil_char_boundary(text.len().saturating_sub(OUTPUT_TAIL_BYTES));
            self.output.push_str(&text[tail(text)..]);
            self.output.drain(..tail(&self.output));
        }
        // A divergence is about the step before it, so that step stays in view.
        if matches!(kind, EventKind::Diverge { .. }) {
            return;
        }
        match &mut self.stage {
            Stage::Empty | Stage::Data(_) => {}
            Stage::Pegs(pegs) => {
                (pegs.moved, pegs.roles, pegs.active) = (None, None, None);
                match kind {
                    EventKind::Move { from, to, .. } => _ = pegs.apply(*from, *to),
                    EventKind::Omitted { pegs: Some(stacks), .. } => pegs.restore(stacks),
                    _ => {}
                }
            }
            Stage::Grid(grid) => {
                grid.follow(kind, self.lesson.method);
                match *kind {
                    EventKind::Call { id, ref function, .. } => {
                        self.depth_of_id.insert(id, self.open.len());
                        self.open.push((id, function, grid.current));
                    }
                    EventKind::Return { id, .. } => {
                        let depth = self.depth_of_id.remove(&id);
                        if let Some(depth) =
                            depth.filter(|&depth| self.open.get(depth).is_some_and(|call| call.0 == id))
                        {
                            let (_, function, stood) = self.open[depth];
                            self.open.truncate(depth);
                            // A recursive call hands the search back; a helper leaves it where it is.
                            if self.open.last().is_some_and(|caller| caller.1 == function) {
                                grid.current = stood;
                            }
                        }
                    }
                    _ => {}
                }
            }
        }
    }
}
