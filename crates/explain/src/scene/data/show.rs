//! Values as short texts, spelt as the program's language would.

use puri_base::event::{ObjectKind, Value};
use puri_base::text::{clipped, visible};

use super::memory::Memory;

const MAX_NESTING: usize = 3;
const WHOLE_CHARACTERS: usize = 1000;

#[derive(Clone, Copy)]
pub(crate) struct Speller<'a> {
    pub memory: &'a Memory<'a>,
    pub is_python: bool,
}

impl Speller<'_> {
    /// About `room` characters at most, and safe to show.
    pub fn value(self, value: &Value, room: usize) -> String {
        let mut text = String::new();
        self.write(&mut text, value, room, 0);
        text
    }

    /// Much more of a value, if `short` cuts it off.
    pub fn whole(self, value: &Value, short: &str) -> Option<String> {
        short.contains('…').then(|| self.value(value, WHOLE_CHARACTERS))
    }

    /// As it stands in a cell, where a word needs no quotes.
    pub fn cell(self, value: &Value, room: usize) -> String {
        match value {
            Value::Bool(truth) => if *truth { "T" } else { "F" }.to_owned(),
            Value::Text(text) if &**text == "\0" => "\\0".to_owned(),
            Value::Text(text) if !text.is_empty() && !text.contains(char::is_whitespace) => {
                visible(&clipped(text, room))
            }
            _ => self.value(value, room),
        }
    }

    fn write(self, out: &mut String, value: &Value, room: usize, nesting: usize) {
        match value {
            Value::Null => *out += if self.is_python { "None" } else { "null" },
            Value::Bool(true) => *out += if self.is_python { "True" } else { "true" },
            Value::Bool(false) => *out += if self.is_python { "False" } else { "false" },
            Value::Integer(number) => *out += &number.to_string(),
            Value::Number { number } => *out += &visible(&clipped(number, room.max(24))),
            Value::Text(text) => self.write_text(out, text, room),
            Value::Opaque { opaque } if opaque.is_empty() => out.push('?'),
            Value::Opaque { opaque } => *out += &format!("<{}>", visible(&clipped(opaque, 20))),
            _ if nesting == MAX_NESTING => out.push('…'),
            Value::Tuple(items) if items.len() == 1 && self.is_python => {
                out.push('(');
                self.write(out, &items[0], room, nesting + 1);
                *out += ",)";
            }
            Value::Tuple(items) => {
                self.write_items(out, "()", items.iter().map(|item| (None, item)), room, nesting)
            }
            Value::Fields { fields } => {
                let fields = fields.iter().map(|(name, item)| (Some(format!("{}=", visible(name))), item));
                self.write_items(out, "{}", fields, room, nesting);
            }
            Value::Object { object, offset } => {
                self.write_object(out, *object, *offset as usize, room, nesting)
            }
        }
    }

    fn write_text(self, out: &mut String, text: &str, room: usize) {
        let quote = if self.is_python || text.chars().count() == 1 { '\'' } else { '"' };
        let text = visible(&clipped(text, room.max(8)).replace('\n', "\\n").replace('\0', "\\0"));
        *out += &format!("{quote}{text}{quote}");
    }

    fn write_object(self, out: &mut String, object: u32, offset: usize, room: usize, nesting: usize) {
        let Some(held) = self.memory.object(object) else { return out.push('?') };
        let items = held.items.get(offset..).unwrap_or_default();
        if let Some(text) = c_string(items) {
            return self.write_text(out, &text, room);
        }
        let plain = items.iter().map(|item| (None, item));
        match held.kind {
            ObjectKind::Text => {
                self.write(out, items.first().unwrap_or(&Value::Text("".into())), room, nesting + 1)
            }
            ObjectKind::Map => {
                let key = |key| {
                    let mut text = String::new();
                    self.write(&mut text, key, 16, nesting + 1);
                    text + ": "
                };
                self.write_items(
                    out,
                    "{}",
                    held.entries().map(|(name, item)| (Some(key(name)), item)),
                    room,
                    nesting,
                );
            }
            ObjectKind::Record => {
                let field = |(name, item)| (Some(self.field_name(name) + "="), item);
                self.write_items(out, "{}", held.entries().map(field), room, nesting);
            }
            ObjectKind::Set => self.write_items(out, "{}", plain, room, nesting),
            ObjectKind::Tuple => self.write_items(out, "()", plain, room, nesting),
            _ => self.write_items(out, "[]", plain, room, nesting),
        }
    }

    pub fn field_name(self, name: &Value) -> String {
        if let Value::Text(name) = name { visible(&clipped(name, 24)) } else { "?".to_owned() }
    }

    fn write_items<'v>(
        self,
        out: &mut String,
        brackets: &str,
        items: impl Iterator<Item = (Option<String>, &'v Value)>,
        room: usize,
        nesting: usize,
    ) {
        *out += &brackets[..1];
        for (index, (lead, item)) in items.enumerate() {
            if index > 0 {
                *out += ", ";
            }
            if out.len() >= room {
                out.push('…');
                break;
            }
            *out += &lead.unwrap_or_default();
            self.write(out, item, room, nesting + 1);
        }
        *out += &brackets[1..];
    }
}

/// The text of an array of characters that a zero ends.
fn c_string(items: &[Value]) -> Option<String> {
    let mut text = String::new();
    for item in items {
        match item {
            Value::Text(character) if &**character == "\0" => return Some(text),
            Value::Text(character) if character.chars().count() == 1 => text += character,
            _ => return None,
        }
    }
    None
}
