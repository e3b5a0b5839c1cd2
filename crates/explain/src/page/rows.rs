//! A run's calls, moves and output as short rows, for the call tree and for moving about.
//!
//! `page/model/load.mjs` reads each as a letter, a line, then numbers.
//!
//! Each text is stored once and named by its index, since a long trace repeats few labels. Users'
//! text is made safe to show here, so the scripts never have to.

use std::collections::HashMap;
use std::fmt::Write;

use puri_base::event::{EventKind, Rejection};
use puri_base::text::{clipped, unix_lines, visible};
use serde_json::json;

use crate::Lesson;
use crate::prose::typed;
use crate::scene::Stage;
use crate::timeline::{Part, Tower};

/// How much of each end of one piece of output is kept.
const OUTPUT_END_BYTES: usize = 4096;

struct Rows<'a> {
    lesson: &'a Lesson,
    texts: HashMap<String, usize>,
}

pub(super) fn json(lesson: &Lesson) -> String {
    let mut rows = Rows { lesson, texts: HashMap::new() };
    let (mut out, mut step) = (String::new(), 1);
    for part in lesson.run.parts() {
        let ((letter, fields), line, steps) = match part {
            Part::Tower(tower) => (rows.tower(tower), tower.line, tower.steps()),
            Part::Event(event) => (rows.event(&event.kind, step), event.line.unwrap_or(0), 1),
        };
        _ = write!(out, "[\"{letter}\",{line},{fields}],");
        step += steps;
    }
    let mut texts = vec![""; rows.texts.len()];
    rows.texts.iter().for_each(|(text, &index)| texts[index] = text);
    format!("{{\"texts\":{},\"rows\":[{}]}}", json!(texts), out.trim_end_matches(','))
}

impl Rows<'_> {
    fn text(&mut self, text: impl Into<String>) -> usize {
        let next = self.texts.len();
        *self.texts.entry(text.into()).or_insert(next)
    }

    fn tower(&mut self, Tower { method, disks, parked, pegs, .. }: &Tower) -> (char, String) {
        ('t', format!("{},{disks},{parked},{pegs:?}", self.text(method.name())))
    }

    fn event(&mut self, kind: &EventKind, step: u128) -> (char, String) {
        let mut at = |name, row, col| ('s', format!("{},{row},{col}", self.text(name)));
        match kind {
            EventKind::Visit { row, col } => at("visit", row, col),
            EventKind::Push { row, col } => at("push", row, col),
            EventKind::Mark { row, col } => at("mark", row, col),
            EventKind::Reject { row, col, reason: Rejection::Outside } => at("outside", row, col),
            EventKind::Reject { row, col, reason: Rejection::Visited } => at("visited", row, col),
            EventKind::Call { .. } => ('c', self.call(step)),
            EventKind::Return { value, .. } => ('r', self.ending(value.as_deref(), step)),
            EventKind::Move { disk, from, to, .. } => ('m', format!("{disk},{from},{to}")),
            EventKind::Output { text } => {
                let brief = text.strip_suffix('\n').filter(|rest| !rest.is_empty()).unwrap_or(text);
                ('o', format!("{},{}", self.text(typed(&clipped(brief, 60))), self.text(printed(text))))
            }
            EventKind::Diverge { .. } => ('d', "0".to_owned()),
            EventKind::Omitted { count, moves, .. } => ('g', format!("{count},{}", moves.unwrap_or(0))),
            EventKind::End { status } => {
                ('e', self.text(json!(status).as_str().unwrap_or_default()).to_string())
            }
            EventKind::Line | EventKind::Unknown => ('l', "0".to_owned()),
        }
    }

    /// Its function, its label, the step that it repeats, and then its whole label if that is longer or
    /// its sentence if it stands among towers.
    fn call(&mut self, step: u128) -> String {
        let lesson = self.lesson;
        let call = lesson.run.call_at(step).expect("a call is open at its own step");
        let label = lesson.label_of(&call);
        let (name, label_index) = (self.text(call.function.as_str()), self.text(typed(&label)));
        let repeats = call.repeats.filter(|_| lesson.shows_repeats()).unwrap_or(0);
        let fields = format!("{name},{label_index},{repeats}");
        match (&lesson.start, lesson.method) {
            (Stage::Pegs(_), Some(_)) => {
                format!("{fields},null,{}", self.text(lesson.replay().seek(step).sentence.marked_up()))
            }
            _ if label.contains('…') => format!("{fields},{}", self.text(typed(&call.whole_label()))),
            _ => fields,
        }
    }

    /// The depth of the call that a return ends, or 0, and its value.
    fn ending(&mut self, value: Option<&str>, step: u128) -> String {
        let run = &self.lesson.run;
        let is_matched = run.call_at(step).is_some_and(|call| call.last == Some(step));
        let depth = run.step(step).filter(|_| is_matched).map_or(0, |step| step.depth);
        let Some(value) = value else { return depth.to_string() };
        format!("{depth},{}", self.text(typed(&clipped(value, 60))))
    }
}

/// Output with its lines kept, and without its middle if it is long.
fn printed(text: &str) -> String {
    if text.len() > 3 * OUTPUT_END_BYTES {
        let head = &text[..text.floor_char_boundary(OUTPUT_END_BYTES)];
        let tail = &text[text.ceil_char_boundary(text.len() - OUTPUT_END_BYTES)..];
        let head = head.rsplit_once('\n').map_or(head, |(lines, _)| lines);
        let tail =
            tail.split_once('\n').map(|(_, lines)| lines).filter(|lines| !lines.is_empty()).unwrap_or(tail);
        return format!("{}\n…\n{}", printed(head), printed(tail));
    }
    unix_lines(text).split('\n').map(visible).collect::<Vec<_>>().join("\n")
}
