//! Merges a log and its findings into events, with a step for each statement that runs.
//!
//! A statement that prints is an `output` event and a `return` statement is a `return` event, so no
//! statement takes two steps unless a call comes in between. Then it has one before and one after.

use std::ops::Range;

use puri_base::event::{Effect, Event, EventKind, Status};

use crate::events::{MAX_EVENTS, MAX_RUNAWAY_EVENTS, call_event};
use crate::findings::{Divergence, Findings};
use crate::log::{Log, Moment, Step};
use crate::state::StateReader;

pub(crate) fn assemble(log: &Log, findings: &Findings, status: Status) -> Vec<Event> {
    let is_runaway = status == Status::Limit || findings.is_endless();
    let mut starts: Vec<_> = log.sites.statements.iter().map(|site| site.bytes.start).collect();
    starts.sort_unstable();
    let holds_a_statement = |body: &Range<usize>| {
        starts
            .get(starts.partition_point(|start| *start < body.start))
            .is_some_and(|start| body.contains(start))
    };
    let mut writer = Writer {
        log,
        has_hooked_body: log
            .sites
            .statements
            .iter()
            .map(|it| it.body.as_ref().is_some_and(holds_a_statement))
            .collect(),
        state: StateReader::new(&log.sites),
        events: Vec::new(),
        limit: if is_runaway { MAX_RUNAWAY_EVENTS } else { MAX_EVENTS },
        omitted: 0,
        omitted_output: String::new(),
        current: None,
        running: Vec::new(),
        open: Vec::new(),
        calls: 0,
        divergence: None,
    };
    let mut waiting = findings.divergence.as_ref();
    for moment in log.replay_with_state() {
        let (at, line) = (moment.at, moment.line);
        if matches!(moment.step, Step::End) {
            writer.interrupt_if(status != Status::Ok || log.is_cut);
        }
        writer.add(moment);
        if let Some(divergence) = waiting.take_if(|divergence| divergence.at <= at) {
            writer.divergence = Some((divergence, divergence.resumed_line.or(line)));
        }
    }
    writer.finish(status)
}

/// The step whose records are being read.
struct OpenStep {
    event: Event,
    statement: usize,
    /// It only goes on with a statement that an earlier step began.
    is_resumed: bool,
}

struct OpenCall {
    id: u64,
    is_shown: bool,
    /// The caller's [`Writer::running`].
    callers_statements: Vec<usize>,
}

struct Writer<'a> {
    log: &'a Log,
    state: StateReader<'a>,
    /// For each statement, whether entering its body shows in the log.
    has_hooked_body: Vec<bool>,
    events: Vec<Event>,
    limit: usize,
    omitted: u64,
    omitted_output: String,
    current: Option<OpenStep>,
    /// The statement that this call is at, then those in any constructors or callbacks that it runs.
    running: Vec<usize>,
    open: Vec<OpenCall>,
    calls: u64,
    /// It follows the step in which it falls.
    divergence: Option<(&'a Divergence, Option<u32>)>,
}

impl Writer<'_> {
    fn add(&mut self, moment: Moment) {
        match moment.step {
            Step::Line => self.reach(moment.statement),
            Step::State { kind: 'T', number, .. } => {
                if self.current.as_ref().is_none_or(|step| step.statement != number) {
                    self.reach(Some(number));
                }
            }
            Step::State { kind: 'U', .. } => self.interrupt_if(true),
            Step::State { kind, number, rest } => {
                let Some(change) = self.state.change(kind, number, rest) else { return };
                // Globals may be recorded before the first statement, and wait for it.
                self.current.get_or_insert_with(Self::nothing).event.effect.changes.push(change);
            }
            Step::Call { function, arguments } => self.call(function, arguments, &moment),
            Step::Return { function, value } => self.leave(function, value, &moment),
            Step::Output(bytes) => self.print(&String::from_utf8_lossy(&self.log.output[bytes]), moment.line),
            Step::Access { .. } | Step::End => {}
        }
    }

    /// A step that belongs to no statement, and only carries changes to the next.
    fn nothing() -> OpenStep {
        OpenStep { event: Event::new(EventKind::Line, None), statement: usize::MAX, is_resumed: true }
    }

    fn reach(&mut self, statement: Option<usize>) {
        let statements = &self.log.sites.statements;
        let Some((number, site)) = statement.and_then(|number| Some((number, statements.get(number)?)))
        else {
            return;
        };
        let level = self.running.iter().position(|&other| statements[other].owner == site.owner);
        let is_resumed =
            level.is_some_and(|level| level + 1 < self.running.len() && self.running[level] == number);
        // A statement that has stored its result is over, though a generator runs next.
        let has_result = self.current.as_ref().is_some_and(|step| !step.event.effect.changes.is_empty());
        let is_test = self.running.last().is_some_and(|&last| statements[last].body.is_some());
        self.interrupt_if(level.is_none() && !self.running.is_empty() && (is_test || !has_result));
        self.running.truncate(level.unwrap_or(self.running.len()));
        self.running.push(number);
        self.decide(Some(site.bytes.start));
        self.begin(EventKind::Line, Some(site.start.0), number, is_resumed);
    }

    fn call(&mut self, function: usize, arguments: &str, moment: &Moment) {
        // In `f(new Node())`, the constructor's last statement is over, and did not make the call.
        while let [_, .., last] = self.running[..]
            && !self.log.sites.statements[last].has_call
        {
            self.running.pop();
            self.decide(None);
            self.close();
        }
        // Between two calls of one statement there is nothing to see.
        self.current.take_if(|step| {
            step.is_resumed && step.event.kind == EventKind::Line && step.event.effect.changes.is_empty()
        });
        self.interrupt_if(true);
        self.calls += 1;
        let definition = &self.log.sites.functions[function];
        let line =
            self.running.last().map(|&caller| self.log.sites.statements[caller].start.0).or(moment.line);
        let kind = call_event(self.calls, definition, arguments);
        self.begin(kind, line, definition.statement.unwrap_or(usize::MAX), false);
        let callers_statements = std::mem::take(&mut self.running);
        self.open.push(OpenCall {
            id: self.calls,
            is_shown: self.events.len() < self.limit,
            callers_statements,
        });
        self.state.enter(function, moment.depth);
    }

    fn leave(&mut self, function: usize, value: Option<&str>, moment: &Moment) {
        self.interrupt_if(moment.is_unwinding);
        let Some(id) = self.open.last().map(|call| call.id) else { return };
        let kind = EventKind::Return { id, value: value.map(str::to_owned) };
        let statements = &self.log.sites.statements;
        self.decide(None);
        match &mut self.current {
            Some(OpenStep { event, statement, .. })
                if event.kind == EventKind::Line
                    && !moment.is_unwinding
                    && statements.get(*statement).is_some_and(|it| it.returns) =>
            {
                event.kind = kind;
            }
            _ => {
                let last = self.running.last().copied().or(self.log.sites.functions[function].statement);
                let line = last.map(|last| statements[last].start.0).or(moment.line);
                self.begin(kind, line, last.unwrap_or(usize::MAX), false);
            }
        }
        self.running = self.open.pop().map(|call| call.callers_statements).unwrap_or_default();
        self.state.leave(function);
        if let Some(step) = &mut self.current {
            step.event.effect.unfinished = moment.is_unwinding;
        }
        self.close();
        if let Some(&caller) = self.running.last() {
            self.begin(EventKind::Line, Some(statements[caller].start.0), caller, true);
        }
    }

    fn print(&mut self, text: &str, line: Option<u32>) {
        let kind = self.current.as_mut().filter(|step| line.is_some() && step.statement != usize::MAX);
        match kind.map(|step| &mut step.event.kind) {
            Some(kind @ EventKind::Line) => *kind = EventKind::Output { text: text.to_owned() },
            Some(EventKind::Output { text: earlier }) => earlier.push_str(text),
            _ => self.begin(EventKind::Output { text: text.to_owned() }, line, usize::MAX, false),
        }
    }

    fn interrupt_if(&mut self, is_interrupted: bool) {
        if let Some(step) = &mut self.current {
            step.event.effect.unfinished |= is_interrupted && step.event.kind == EventKind::Line;
        }
    }

    /// Says how the current step's condition came out, given the byte at which the run goes on.
    fn decide(&mut self, next: Option<usize>) {
        let Some(OpenStep { event, statement, .. }) = &mut self.current else { return };
        let body = self.log.sites.statements.get(*statement).and_then(|site| site.body.as_ref());
        if let Some(body) = body.filter(|_| !event.effect.unfinished && self.has_hooked_body[*statement]) {
            event.effect.entered = Some(next.is_some_and(|next| body.contains(&next)));
        }
    }

    fn begin(&mut self, kind: EventKind, line: Option<u32>, statement: usize, is_resumed: bool) {
        let carried =
            self.current.take_if(|step| step.statement == usize::MAX && step.event.kind == EventKind::Line);
        let changes = carried.map(|step| step.event.effect.changes).unwrap_or_default();
        self.close();
        let effect = Effect { statement: self.state.place(statement), changes, ..Effect::default() };
        self.current = Some(OpenStep { event: Event { kind, line, effect }, statement, is_resumed });
    }

    fn close(&mut self) {
        let Some(OpenStep { event, statement, .. }) = self.current.take() else { return };
        if event.kind != EventKind::Line || statement != usize::MAX {
            if self.events.len() < self.limit {
                self.events.push(event);
            } else {
                self.omitted += 1;
                if let EventKind::Output { text } = event.kind {
                    self.omitted_output += &text;
                }
            }
        }
        if self.omitted == 0 {
            self.diverge();
        }
    }

    fn diverge(&mut self) {
        let Some((divergence, line)) = self.divergence.take() else { return };
        let shown = self.open.iter().filter(|call| call.is_shown && self.omitted == 0);
        let kind = EventKind::Diverge {
            reason: divergence.reason.id.to_owned(),
            message: Some(divergence.message.to_string()),
            stack: shown.map(|call| call.id).collect(),
        };
        let line = line
            .or_else(|| self.events.iter().rev().find_map(|event| event.line).filter(|_| self.omitted == 0));
        self.events.push(Event::new(kind, line));
    }

    fn finish(mut self, status: Status) -> Vec<Event> {
        self.decide(None);
        self.close();
        if self.omitted > 0 {
            let gap = EventKind::Omitted { count: self.omitted, moves: None, pegs: None };
            self.events.push(Event::new(gap, None));
        }
        if !self.omitted_output.is_empty() {
            let text = std::mem::take(&mut self.omitted_output);
            self.events.push(Event::new(EventKind::Output { text }, None));
        }
        self.diverge();
        self.events.push(Event::new(EventKind::End { status }, None));
        self.events
    }
}
