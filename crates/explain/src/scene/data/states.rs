//! The `states` format: the variables in view after each step, as JSON.

use std::io::Write;

use puri_base::Result;
use puri_base::event::{ObjectKind, Value, write_line};
use serde_json::{Map, Value as Json, json};

use super::memory::Memory;
use super::{Data, Playback};
use crate::timeline::Timeline;

/// Deeper than this, as along a linked list, a value is `"…"`. So is an object inside itself.
const MAX_NESTING: usize = 24;
/// Objects that share their parts could otherwise be written out without end.
const MAX_VALUES: usize = 200_000;

impl Data {
    /// Writes every step that runs a statement, or only one step.
    pub(crate) fn write_states(&self, run: &Timeline, only: Option<u128>, out: &mut dyn Write) -> Result<()> {
        let mut playback = Playback::new(self, run);
        for step in only.map_or(1..=self.last_step, |step| step..=step.min(run.steps())) {
            playback.skip_to(step as usize);
            let Some(event) = run.recorded_event(step) else { continue };
            let mut variables = Map::new();
            for (_, name, value) in playback.memory.in_view() {
                if self.shown.is_empty() || self.shown.iter().any(|shown| shown == name) {
                    let mut writer = Writer { memory: &playback.memory, open: Vec::new(), room: MAX_VALUES };
                    variables.insert(name.to_owned(), writer.json(value));
                }
            }
            write_line(
                out,
                &json!({ "step": step as u64, "line": self.line_of(event), "variables": variables }),
            )?;
        }
        Ok(())
    }
}

struct Writer<'a> {
    memory: &'a Memory<'a>,
    /// The objects around the value being written.
    open: Vec<u32>,
    room: usize,
}

impl Writer<'_> {
    fn json(&mut self, value: &Value) -> Json {
        self.room = self.room.saturating_sub(1);
        match value {
            Value::Null | Value::Opaque { .. } => Json::Null,
            Value::Bool(truth) => json!(truth),
            Value::Integer(number) => json!(number),
            Value::Text(text) => json!(text),
            Value::Number { number } => {
                let is_integer = number.trim_start_matches('-').bytes().all(|byte| byte.is_ascii_digit());
                let float = number.parse::<f64>().ok().filter(|float| float.is_finite() && !is_integer);
                float.map_or_else(|| json!(number), |float| json!(float))
            }
            Value::Tuple(items) => items.iter().map(|item| self.json(item)).collect(),
            Value::Fields { fields } => {
                fields.iter().map(|(name, item)| (name.to_string(), self.json(item))).collect()
            }
            Value::Object { object, .. }
                if self.open.contains(object) || self.open.len() == MAX_NESTING || self.room == 0 =>
            {
                json!("…")
            }
            Value::Object { object, offset } => {
                self.open.push(*object);
                let json = self.object(*object, *offset as usize);
                self.open.pop();
                json
            }
        }
    }

    fn object(&mut self, object: u32, offset: usize) -> Json {
        let Some(held) = self.memory.object(object) else { return Json::Null };
        if held.kind == ObjectKind::Text {
            return held.items.first().map_or(json!(""), |text| self.json(text));
        }
        if !held.has_keys() {
            return held.items.iter().skip(offset).map(|item| self.json(item)).collect();
        }
        let mut entries = Map::new();
        for (key, item) in held.entries() {
            let key = match self.json(key) {
                Json::String(text) => text,
                other => other.to_string(),
            };
            entries.insert(key, self.json(item));
        }
        Json::Object(entries)
    }
}
