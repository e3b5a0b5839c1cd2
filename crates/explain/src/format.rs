//! The formats, and the one way to write any of them.

use std::io::Write;

use puri_base::event::{EventKind, write_line};
use puri_base::{Error, Result, msg};

use crate::prose::count;
use crate::{Lesson, markdown, page, picture, text};

/// The most steps that `jsonl` lists: 20 disks take 3,145,726.
const MAX_JSONL_STEPS: u128 = puri_base::event::MAX_EVENTS as u128;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Text,
    Md,
    Html,
    Svg,
    Png,
    Gif,
    Jsonl,
    States,
}

impl Format {
    pub const ALL: [Self; 8] =
        [Self::Text, Self::Md, Self::Html, Self::Svg, Self::Png, Self::Gif, Self::Jsonl, Self::States];

    pub fn name(self) -> &'static str {
        ["text", "md", "html", "svg", "png", "gif", "jsonl", "states"][self as usize]
    }

    /// From a format's name or a file's extension.
    pub fn from_name(name: &str) -> Option<Self> {
        match name.to_ascii_lowercase().as_str() {
            "txt" => Some(Self::Text),
            "markdown" => Some(Self::Md),
            "htm" => Some(Self::Html),
            name => Self::ALL.into_iter().find(|format| format.name() == name),
        }
    }

    pub fn is_binary(self) -> bool {
        matches!(self, Self::Png | Self::Gif)
    }

    /// Writes the lesson, or one step of it. Text has ANSI colour.
    pub fn write(self, lesson: &Lesson, step: Option<u128>, out: &mut dyn Write) -> Result<()> {
        let bytes = match self {
            Self::Text => text::render(lesson, step).into_bytes(),
            Self::Md => markdown::render(lesson, step).into_bytes(),
            Self::Html => page::render(lesson, step)?.into_bytes(),
            Self::Svg => picture::svg(lesson, step).into_bytes(),
            Self::Png => picture::png(lesson, step)?,
            Self::Gif => picture::gif(lesson, step)?,
            Self::Jsonl => return jsonl(lesson, step, out),
            Self::States => {
                let data = lesson.data.as_ref().ok_or_else(crate::lesson::no_data)?;
                return data.write_states(&lesson.run, step, out);
            }
        };
        Ok(out.write_all(&bytes)?)
    }

    pub(crate) fn refuse_past(self, limit: u128, steps: u128) -> Result<()> {
        if steps <= limit {
            return Ok(());
        }
        let message =
            msg!("too-many-steps", format = self.name(), steps = count(steps), limit = count(limit));
        Err(Error::input(message).help(msg!("too-many-steps-help")))
    }
}

/// The header, then every event, or only the one asked for.
fn jsonl(lesson: &Lesson, step: Option<u128>, out: &mut dyn Write) -> Result<()> {
    if let Some(number) = step {
        write_line(out, &lesson.header)?;
        let Some(mut event) = lesson.run.step(number).map(|step| step.event) else { return Ok(()) };
        // Alone, an id refers to nothing, so it may be cut to what every JSON reader holds exactly.
        if let EventKind::Call { id, .. }
        | EventKind::Return { id, .. }
        | EventKind::Move { call: Some(id), .. } = &mut event.kind
        {
            *id %= 1 << 53;
        }
        return write_line(out, &event);
    }
    Format::Jsonl.refuse_past(MAX_JSONL_STEPS, lesson.run.steps())?;
    write_line(out, &lesson.header)?;
    if lesson.run.recorded_steps() > 0 && lesson.data.is_some() {
        let mut events = (1..=lesson.run.steps()).filter_map(|step| lesson.run.recorded_event(step));
        return events.try_for_each(|event| write_line(out, event));
    }
    lesson.run.events().try_for_each(|event| write_line(out, &event))
}
