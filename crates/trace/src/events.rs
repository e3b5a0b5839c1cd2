//! Merges a log and its findings into events.
//!
//! Of a run with too many events, the start, the end and the steps around the divergence are kept.
//! Across each gap, calls and returns stay paired and the pegs are given afresh.
//!
//! Where data was recorded, each event up to the first gap carries the changes up to the end of its line.

use std::ops::Range;

use puri_base::event::{Argument, Change, Event, EventKind, Status};

use crate::findings::{Divergence, Findings, Sight};
use crate::log::{Log, Moment, Step};
use crate::sites::Function;
use crate::state::StateReader;
use crate::tower::Tower;

/// A run with more events than this loses its middle.
pub const MAX_EVENTS: usize = 200_000;
const LAST_EVENTS: usize = 20_000;
const AROUND_DIVERGENCE: usize = 1_000;
/// Of a run that hit a limit or went round for ever, more would only say the same.
pub(crate) const MAX_RUNAWAY_EVENTS: usize = 5_000;
const LAST_RUNAWAY_EVENTS: usize = 200;
/// After a gap, this many of the open calls are shown, the innermost ones.
const CALLS_RESTORED: usize = 200;

pub(crate) fn assemble(log: &Log, findings: &Findings, status: Status) -> Vec<Event> {
    let (mut total, mut diverges_at) = (0_usize, None);
    each_entry(log, findings, |entry, _| {
        diverges_at = diverges_at.or(matches!(entry, Entry::Diverge(_)).then_some(total));
        total += usize::from(entry.is_event());
    });
    let (most, last) = if status == Status::Limit || findings.is_endless() {
        (MAX_RUNAWAY_EVENTS, LAST_RUNAWAY_EVENTS)
    } else {
        (MAX_EVENTS, LAST_EVENTS)
    };
    let around = |index: usize| index.saturating_sub(AROUND_DIVERGENCE)..index + AROUND_DIVERGENCE;
    let kept: [Range<usize>; 3] =
        [0..most - last, total.saturating_sub(last)..total, diverges_at.map_or(0..0, around)];

    let tower = findings.disks.map(Tower::new);
    let mut writer = Writer {
        log,
        tower,
        events: Vec::new(),
        open: Vec::new(),
        calls: 0,
        gap: None,
        state: StateReader::new(&log.sites),
        changes: Vec::new(),
        statement: None,
        events_before_line: 0,
        has_had_gap: false,
    };
    let mut index = 0;
    each_entry(log, findings, |entry, line| {
        if !entry.is_event() {
            return writer.add_state(&entry);
        }
        writer.add(entry, line, kept.iter().any(|range| range.contains(&index)));
        index += 1;
    });
    writer.close_gap();
    writer.push(Event::new(EventKind::End { status }, None));
    writer.events
}

enum Entry<'a> {
    Step(Step<'a>),
    Sight(Sight),
    Diverge(&'a Divergence),
    /// A statement of a copy that records data is about to run.
    Statement(usize),
}

impl Entry<'_> {
    fn is_event(&self) -> bool {
        !matches!(self, Self::Statement(_) | Self::Step(Step::State { .. }))
    }
}

/// Gives everything that becomes an event, in order, with its line.
fn each_entry<'a>(log: &'a Log, findings: &'a Findings, mut give: impl FnMut(Entry<'a>, Option<u32>)) {
    let mut sightings = findings.sightings.iter().enumerate().peekable();
    let mut last_line = None;
    for Moment { at, line, step, statement, .. } in log.replay_with_state() {
        if matches!(step, Step::State { .. }) {
            give(Entry::Step(step), line);
            continue;
        }
        if let Some(statement) = statement {
            give(Entry::Statement(statement), line);
        }
        last_line = line.or(last_line.filter(|_| !log.is_cut));
        let here = findings.divergence.as_ref().filter(|divergence| divergence.at == at);
        // A move comes before the output that reports it, and belongs to the call open until now.
        while let Some((index, &(_, sight))) =
            sightings.next_if(|(_, (time, sight))| *time <= at && matches!(sight, Sight::Move { .. }))
        {
            give(Entry::Sight(sight), line);
            if let Some(divergence) = here.filter(|divergence| divergence.wrong_move == Some(index)) {
                give(Entry::Diverge(divergence), last_line);
            }
        }
        let mut step = Some(step)
            .filter(|step| matches!(step, Step::Call { .. } | Step::Return { .. } | Step::Output(_)));
        // What happens as a call ends happens inside it.
        if let Some(step) = step.take_if(|step| !matches!(step, Step::Return { .. })) {
            give(Entry::Step(step), line);
        }
        while let Some((_, &(_, sight))) = sightings.next_if(|(_, (time, _))| *time <= at) {
            give(Entry::Sight(sight), line);
        }
        if let Some(divergence) =
            here.filter(|divergence| divergence.wrong_move.is_none() && divergence.resumed_line.is_none())
        {
            give(Entry::Diverge(divergence), last_line);
        }
        if let Some(step) = step {
            give(Entry::Step(step), line);
        }
        if let Some(divergence) = here.filter(|divergence| divergence.resumed_line.is_some()) {
            give(Entry::Diverge(divergence), divergence.resumed_line);
        }
    }
}

struct OpenCall<'a> {
    id: u64,
    function: usize,
    arguments: &'a str,
    line: Option<u32>,
    is_shown: bool,
    callers_statement: Option<usize>,
}

#[derive(Default)]
struct Gap {
    events: u64,
    moves: u64,
    /// Of calls that were shown before the gap.
    returns: Vec<Event>,
}

struct Writer<'a> {
    log: &'a Log,
    tower: Option<Tower>,
    events: Vec<Event>,
    open: Vec<OpenCall<'a>>,
    calls: u64,
    gap: Option<Gap>,
    has_had_gap: bool,
    state: StateReader<'a>,
    /// The changes that no event carries yet.
    changes: Vec<Change>,
    statement: Option<usize>,
    /// How many events there were when the current line began.
    events_before_line: usize,
}

impl<'a> Writer<'a> {
    fn add(&mut self, entry: Entry<'a>, line: Option<u32>, is_kept: bool) {
        if is_kept {
            self.close_gap();
        } else {
            self.gap.get_or_insert_default().events += 1;
            self.has_had_gap = true;
        }
        let kind = match entry {
            Entry::Step(Step::Call { function, arguments }) => {
                self.calls += 1;
                self.open.push(OpenCall {
                    id: self.calls,
                    function,
                    arguments,
                    line,
                    is_shown: false,
                    callers_statement: self.statement,
                });
                self.state.enter(function, self.open.len());
                (self.statement, self.events_before_line) =
                    (self.log.sites.functions[function].statement, self.events.len());
                return self.show_calls(usize::from(is_kept));
            }
            Entry::Step(Step::Return { value, function }) => {
                let Some(call) = self.open.pop() else { return };
                let event =
                    Event::new(EventKind::Return { id: call.id, value: value.map(str::to_owned) }, line);
                match &mut self.gap {
                    _ if !call.is_shown => {}
                    Some(gap) => gap.returns.push(event),
                    None => self.push(event),
                }
                self.state.leave(function);
                (self.statement, self.events_before_line) = (call.callers_statement, self.events.len());
                return;
            }
            Entry::Sight(Sight::Move { from, to }) => {
                if let Some(gap) = &mut self.gap {
                    gap.moves += 1;
                }
                let disk = self.tower.as_mut().map_or(0, |tower| tower.play(from, to));
                let call = self.open.last().filter(|call| call.is_shown).map(|call| call.id);
                EventKind::Move { disk, from: from.into(), to: to.into(), call }
            }
            _ if !is_kept => return,
            Entry::Step(Step::Output(bytes)) => {
                EventKind::Output { text: String::from_utf8_lossy(&self.log.output[bytes]).into_owned() }
            }
            Entry::Step(_) | Entry::Statement(_) => return,
            Entry::Sight(Sight::Visit((row, col))) => EventKind::Visit { row: row.into(), col: col.into() },
            Entry::Sight(Sight::Push((row, col))) => EventKind::Push { row: row.into(), col: col.into() },
            Entry::Sight(Sight::Mark((row, col))) => EventKind::Mark { row: row.into(), col: col.into() },
            Entry::Sight(Sight::Reject((row, col), reason)) => {
                EventKind::Reject { row: row.into(), col: col.into(), reason }
            }
            Entry::Diverge(divergence) => EventKind::Diverge {
                reason: divergence.reason.id.to_owned(),
                message: Some(divergence.message.to_string()),
                stack: self.open.iter().filter(|call| call.is_shown).map(|call| call.id).collect(),
            },
        };
        if is_kept {
            self.push(Event::new(kind, line));
        }
    }

    fn add_state(&mut self, entry: &Entry) {
        match *entry {
            _ if self.has_had_gap => {}
            Entry::Statement(statement) | Entry::Step(Step::State { kind: 'T', number: statement, .. }) => {
                (self.statement, self.events_before_line) = (Some(statement), self.events.len());
            }
            Entry::Step(Step::State { kind, number, rest }) => {
                // The first event of a line shows what the line did.
                let first = self.events.get_mut(self.events_before_line);
                let changes = first.map_or(&mut self.changes, |event| &mut event.effect.changes);
                changes.extend(self.state.change(kind, number, rest));
            }
            _ => {}
        }
    }

    fn push(&mut self, mut event: Event) {
        if !self.has_had_gap {
            event.effect.statement = self.statement.and_then(|statement| self.state.place(statement));
            event.effect.changes = std::mem::take(&mut self.changes);
        }
        self.events.push(event);
    }

    fn close_gap(&mut self) {
        let Some(Gap { events, moves, returns }) = self.gap.take() else { return };
        let restored = self.open.iter().rev().take(CALLS_RESTORED).take_while(|call| !call.is_shown).count();
        let kind = EventKind::Omitted {
            count: events.saturating_sub((returns.len() + restored) as u64),
            moves: self.tower.as_ref().map(|_| moves),
            pegs: self.tower.as_ref().map(Tower::pegs),
        };
        self.events.push(Event::new(kind, None));
        self.events.extend(returns);
        self.show_calls(restored);
    }

    /// Writes the events of the innermost open calls.
    fn show_calls(&mut self, count: usize) {
        let first = self.open.len() - count;
        for index in first..self.open.len() {
            let call = &mut self.open[index];
            call.is_shown = true;
            let kind = call_event(call.id, &self.log.sites.functions[call.function], call.arguments);
            let event = Event::new(kind, call.line);
            self.push(event);
        }
    }
}

pub(crate) fn call_event(id: u64, function: &Function, arguments: &str) -> EventKind {
    let pairs = function.parameters.iter().zip(arguments.split('\t'));
    let args = pairs.map(|(name, value)| Argument { name: name.clone(), value: value.to_owned() }).collect();
    EventKind::Call { id, function: function.name.clone(), args }
}
