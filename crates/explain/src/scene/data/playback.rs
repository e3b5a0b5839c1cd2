//! Plays a run's data up to a step, and gives that step's view and sentence.

use puri_base::Message;
use puri_base::event::{Event, EventKind, Status};
use puri_syntax::Grammar;

use super::arrange::{Arranger, Touched};
use super::draw::{Drawer, RowCache};
use super::evaluate::Evaluator;
use super::memory::{Memory, Place};
use super::quote::Quoter;
use super::sentence::{self, Narrator};
use super::show::Speller;
use super::{Data, View, outcome};
use crate::timeline::Timeline;

/// Going forward costs only the steps passed; going back starts over.
pub struct Playback<'a> {
    pub(super) data: &'a Data,
    run: &'a Timeline,
    pub(super) memory: Memory<'a>,
    step: usize,
    /// Of the current step, once it has been told.
    told: Option<(Option<Message>, Touched)>,
    cache: RowCache,
}

impl<'a> Playback<'a> {
    pub fn new(data: &'a Data, run: &'a Timeline) -> Self {
        Self {
            data,
            run,
            memory: Memory::new(&data.program),
            step: 0,
            told: None,
            cache: RowCache::default(),
        }
    }

    fn event(&self, step: usize) -> Option<&'a Event> {
        self.run.recorded_event(step as u128)
    }

    /// Moves to a step, without working out what it did.
    pub(super) fn skip_to(&mut self, step: usize) {
        if step < self.step {
            *self = Self::new(self.data, self.run);
        }
        while self.step < step {
            (self.step, self.told) = (self.step + 1, None);
            if let Some(event) = self.event(self.step) {
                self.memory.begin(event);
                self.memory.change(event);
            }
        }
    }

    pub fn seek(&mut self, step: u128) {
        let mut step = step.min(self.run.steps()) as usize;
        // A divergence is about the step before it, so that step stays in view.
        if self.event(step).is_some_and(|event| matches!(event.kind, EventKind::Diverge { .. })) {
            step -= 1;
        }
        if step == self.step && self.told.is_some() {
            return;
        }
        self.skip_to(step.saturating_sub(1));
        self.told = Some(self.event(step).map(|event| self.tell(event, step)).unwrap_or_default());
        self.step = step;
    }

    fn tell(&mut self, event: &Event, step: usize) -> (Option<Message>, Touched) {
        let data = self.data;
        self.memory.begin(event);
        let site = event.effect.statement.and_then(|statement| data.code.sites.get(statement as usize));
        let Some(site) = site.filter(|_| data.has_lines) else {
            let edits = self.memory.change(event);
            let written = outcome::outcomes(event, &edits, self.speller(), &data.program.variables).written;
            return (None, Touched { written, ..Touched::default() });
        };
        let is_resumed = self
            .event(step - 1)
            .is_some_and(|last| matches!(last.kind, EventKind::Return { .. }) && self.resumes(step));
        let unstable = sentence::unstable_names(site);
        // A function that ends without `return` does not run its last statement again.
        let is_run = !matches!(event.kind, EventKind::Return { .. })
            || site.statement.kind == puri_syntax::statement::StatementKind::Return;
        let before = if is_run {
            sentence::beforehand(site, self.quoter(&unstable, is_resumed))
        } else {
            Default::default()
        };
        let edits = self.memory.change(event);
        let found = outcome::outcomes(event, &edits, self.speller(), &data.program.variables);
        let quoter = self.quoter(&unstable, false);
        let mut touched = Touched { written: found.written, ..before.touched.clone() };
        if let Some(target) =
            before.target().filter(|target| !event.effect.unfinished && !touched.written.contains(target))
        {
            touched.written.push(target);
        }
        let can_reread = !is_resumed && !site.takes && edits.is_empty();
        if event.effect.entered.is_some() && can_reread {
            site.statement.expressions.iter().for_each(|test| quoter.add_reads(test, &mut touched));
        }
        let interruption = self.interruption(step);
        let ended =
            matches!(event.kind, EventKind::Return { .. }).then(|| self.run.call_at(step as u128)).flatten();
        // Long arguments are in the panels, where they are also up to date.
        let call = ended.map(|call| {
            Some(call.label()).filter(|label| label.len() <= 32).unwrap_or(call.function + "(…)")
        });
        let (before, outcomes) = (&before, &found.told[..]);
        let narrator =
            Narrator { event, site, quoter, before, outcomes, interruption, is_resumed, can_reread, call };
        (narrator.sentence(), touched)
    }

    fn interruption(&self, step: usize) -> &'static str {
        let throws = |step| {
            self.event(step)
                .is_some_and(|it| matches!(it.kind, EventKind::Return { .. }) && it.effect.unfinished)
        };
        let mut later = (step + 1..).map_while(|step| self.event(step)).map(|event| &event.kind);
        match later.find(|kind| !matches!(kind, EventKind::Diverge { .. })) {
            Some(EventKind::Call { .. }) => "line-calls",
            Some(EventKind::End { status: Status::Crash }) => "line-fails",
            _ if throws(step - 1) || throws(step + 1) => "line-fails",
            _ => "line-begins",
        }
    }

    /// Whether a step that follows a return goes on with the statement that made the call.
    fn resumes(&self, step: usize) -> bool {
        let call = self.run.call_at(step as u128 - 1).and_then(|call| self.event(call.first as usize));
        call.is_some_and(|call| call.line == self.event(step).and_then(|event| event.line))
    }

    pub(super) fn speller(&self) -> Speller<'_> {
        Speller { memory: &self.memory, is_python: self.data.code.grammar == Some(Grammar::Python) }
    }

    pub(super) fn quoter<'q>(&'q self, unstable: &'q [String], is_resumed: bool) -> Quoter<'q> {
        let evaluator =
            Evaluator { memory: &self.memory, grammar: self.data.code.grammar, unstable, is_resumed };
        Quoter { code: &self.data.code, evaluator, speller: self.speller() }
    }

    /// What the step did, if it is a statement.
    pub fn sentence(&self) -> Option<&Message> {
        self.told.as_ref()?.0.as_ref()
    }

    /// The variables and elements that the step stored into.
    pub fn written(&self) -> &[Place] {
        self.told.as_ref().map_or(&[], |(_, touched)| &touched.written)
    }

    /// The variables named in `shown`, or with none named, those that matter. `includes_all` adds the rest.
    pub fn view(&mut self, shown: &[String], includes_all: bool) -> View {
        // What happened across a gap is not known.
        if self.step as u128 > self.data.last_step && self.run.omitted() > 0 {
            return View::default();
        }
        let mut cache = std::mem::take(&mut self.cache);
        let untouched = Touched::default();
        let drawer = Drawer { data: self.data, memory: &self.memory, speller: self.speller() };
        let touched = self.told.as_ref().map_or(&untouched, |(_, touched)| touched);
        let view = Arranger { drawer, touched, shown, includes_all }.view(&mut cache);
        self.cache = cache;
        view
    }
}
