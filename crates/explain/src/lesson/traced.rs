//! A recording as a lesson: a learner's program, or a run that was saved.

use std::collections::VecDeque;

use puri_base::event::{Event, EventKind, Header, Recording, Status};
use puri_base::text::{clipped, visible};
use puri_base::{Lang, msg};
use puri_problems::Method;

use super::{Block, Figure, Lesson, Listing, Localizer, Section, SectionKind, Subject};
use crate::Prose;
use crate::prose::{count, grouped, typed};
use crate::scene::data::{Data, View};
use crate::scene::{Container, Stage};
use crate::timeline::{Part, Timeline};

const MAX_NOTES: usize = 20;
const MAX_REPEATS: usize = 8;
/// How many lines of each end of the input and the output are quoted.
const QUOTED_LINES: usize = 10;

impl Lesson {
    /// Any recording can be shown. One that holds just what its method does gets the whole lesson.
    pub fn from_recording(recording: Recording, subject: Option<&Subject>, lang: Lang) -> Self {
        if let Some(lesson) = subject.and_then(|subject| Self::retaught(&recording, subject)) {
            return lesson;
        }
        let Recording { header, events } = recording;
        let say = Localizer(lang);
        let has_lines = header.program.as_ref().is_some_and(|program| program.has_line_steps);
        let start = match subject {
            _ if has_lines => Stage::Data(Box::default()),
            Some(subject) => stage(subject, &header, &events),
            None => Stage::Empty,
        };
        let listing = header.source.as_ref().map(Listing::source).unwrap_or_default();
        let name = listing.name.as_deref().map_or_else(|| say.prose(msg!("saved-run")), Prose::literal);
        let subtitle = match subject.map(|subject| &subject.title).or(header.problem.as_ref()) {
            Some(problem) => msg!("traced-problem", problem = typed(&clipped(problem, 80))),
            None if has_lines => msg!("traced-lines"),
            None => msg!("traced-any"),
        };
        let run = Timeline::new(events.into_iter().map(Part::Event).collect());
        let mut lesson = Self {
            lang,
            title: name,
            subtitle: say.prose(subtitle),
            url: subject.map(|subject| subject.url.clone()),
            editable: None,
            method: None,
            sections: Vec::new(),
            listing,
            focus: None,
            data: Data::new(&header, &run),
            run,
            start,
            header,
            overview: Vec::new(),
        };
        lesson.focus = lesson.blamed_step().or(lesson.run.divergence());
        lesson.sections = lesson.traced_sections(say);
        let last = lesson.focus.unwrap_or(lesson.run.steps());
        let mut replay = lesson.replay();
        let scene = replay.seek(last);
        lesson.overview = vec![Figure { caption: scene.sentence, stage: scene.stage.clone() }];
        lesson
    }

    /// The first run of the line that `check` blames, after the input is read if it runs then.
    pub fn blamed_step(&self) -> Option<u128> {
        let (data, line) =
            (self.data.as_ref().filter(|data| data.has_lines)?, self.header.blame.as_ref()?.line);
        self.run.next_run_of(line, data.opening).or_else(|| self.run.next_run_of(line, 0))
    }

    fn retaught(recording: &Recording, subject: &Subject) -> Option<Self> {
        let (Some(method), None) = (&recording.header.method, &recording.header.source) else { return None };
        let lesson = Self::teach(subject, Some(Method::from_name(method)?)).ok()?;
        let is_same = lesson.run.steps() == recording.events.len() as u128
            && lesson.run.events().zip(&recording.events).all(|(event, saved)| event.kind == saved.kind);
        is_same.then_some(lesson)
    }

    fn traced_sections(&self, say: Localizer) -> Vec<Section> {
        let status = self.run.status();
        let outcome = match status {
            Some(Status::Ok) => "traced-ok",
            Some(Status::Crash) => "traced-crash",
            Some(Status::Limit) => "traced-limit",
            None => "traced-unfinished",
        };
        let mut summary = vec![say.text(msg!(outcome, steps = count(self.run.steps())))];
        let notes = self.header.notes.iter().take(MAX_NOTES);
        let mut notes: Vec<_> = notes.map(|note| Prose::literal(&clipped(&note.message, 600))).collect();
        let omitted = self.run.omitted();
        if omitted > 0 {
            notes.push(say.prose(match self.data.as_ref().filter(|data| data.has_lines) {
                Some(data) => {
                    msg!("traced-lines-omitted", kept = count(data.last_step), count = count(omitted))
                }
                None => msg!("traced-omitted", count = count(omitted)),
            }));
        }
        if let Some(data) = self.data.as_ref().filter(|data| data.has_lines && !data.cut.is_empty()) {
            notes
                .push(say.prose(msg!("traced-data-cut", names = typed(&clipped(&data.cut.join(", "), 200)))));
        }
        if !notes.is_empty() {
            summary.push(Block::Bullets(notes));
        }
        if !self.header.input.trim().is_empty() {
            summary.extend([say.text(msg!("traced-input")), quoted(&self.header.input)]);
        }
        let mut sections = vec![say.section(SectionKind::Summary, summary)];
        let stopped = matches!(status, Some(Status::Crash | Status::Limit));
        if let Some(blame) = &self.header.blame {
            let hint = say.text(msg!(
                "blamed-line",
                line = blame.line,
                message = typed(&clipped(&blame.message, 600))
            ));
            let blocks = [hint].into_iter().chain(self.blamed_step().map(Block::Step));
            sections.push(say.section(SectionKind::Blamed, blocks.collect()));
        }
        if let Some(step) = self.run.divergence() {
            sections.push(say.section(SectionKind::Wrong, vec![Block::Step(step)]));
        } else if stopped {
            let last = Block::Step(self.run.steps());
            sections.push(say.titled(SectionKind::Wrong, msg!("title-stopped"), vec![last]));
        }
        if !self.listing.lines.is_empty() {
            sections.push(say.titled(SectionKind::Code, msg!("title-source"), vec![Block::Code]));
        }
        sections.push(say.section(SectionKind::Run, vec![Block::Run]));
        sections.extend(self.repeats(say));
        let output = self.run.output();
        let printed = if output.is_empty() { say.text(msg!("traced-no-output")) } else { quoted(&output) };
        sections.push(say.section(SectionKind::Output, vec![printed]));
        sections
    }

    fn repeats(&self, say: Localizer) -> Option<Section> {
        let repeats = self.run.repeated_calls();
        if repeats.is_empty() || !self.shows_repeats() {
            return None;
        }
        let wasted: usize = repeats.iter().map(|(_, times)| times - 1).sum();
        let row = |(call, times): &(crate::timeline::Frame, usize)| {
            let value = call.value.as_ref().map(|value| Prose::code(&clipped(value, 20))).unwrap_or_default();
            vec![Prose::code(&clipped(&call.named_label(), 36)), Prose::literal(&grouped(times)), value]
        };
        let head = [msg!("head-call"), msg!("head-times"), msg!("head-returns")];
        let table = say.table(head, repeats.iter().take(MAX_REPEATS).map(row).collect());
        let advice = say.text(msg!("traced-repeats", count = count(wasted)));
        Some(say.section(SectionKind::Repeats, vec![advice, table]))
    }
}

fn stage(subject: &Subject, header: &Header, events: &[Event]) -> Stage {
    let mut stage = subject.teacher.stage(&subject.input).unwrap_or(Stage::Empty);
    if let Stage::Grid(grid) = &mut stage {
        grid.has_marks = events.iter().any(|event| matches!(event.kind, EventKind::Mark { .. }));
        grid.data = header.program.as_ref().map(|_| View::default());
        grid.container = header
            .method
            .as_deref()
            .and_then(Method::from_name)
            .map_or_else(|| container(events), Container::of);
    }
    stage
}

/// Where the cells wait, going by the order of pushes and visits, if no method was recognised.
fn container(events: &[Event]) -> Container {
    let mut waiting = VecDeque::new();
    let (mut stack, mut queue, mut ever_waited) = (true, true, false);
    for event in events {
        match event.kind {
            EventKind::Push { row, col } => waiting.push_back((row, col)),
            EventKind::Visit { row, col } if !waiting.is_empty() => {
                ever_waited |= waiting.len() > 1;
                let (newest, oldest) =
                    (waiting.back() == Some(&(row, col)), waiting.front() == Some(&(row, col)));
                (stack, queue) = (stack && newest, queue && oldest);
                let _ = if stack { waiting.pop_back() } else { waiting.pop_front() };
            }
            EventKind::Omitted { .. } => break,
            _ => {}
        }
    }
    match (ever_waited, stack, queue) {
        (false, ..) => Container::None,
        (_, true, false) => Container::Stack,
        (_, false, true) => Container::Queue,
        _ => Container::List,
    }
}

/// The two ends of a user's text.
fn quoted(text: &str) -> Block {
    Block::Verbatim(ends_of(text, QUOTED_LINES))
}

pub(super) fn ends_of(text: &str, each_end: usize) -> Vec<String> {
    let mut lines: Vec<&str> = text.lines().collect();
    if lines.len() > 2 * each_end + 1 {
        lines.splice(each_end..lines.len() - each_end, ["…"]);
    }
    lines.into_iter().map(|line| visible(&clipped(line, 200).replace('\t', " "))).collect()
}
