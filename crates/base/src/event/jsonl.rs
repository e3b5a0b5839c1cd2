//! Recordings as files: a header line, then one event a line.

use std::io::{self, Write};
use std::path::Path;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{Event, EventKind, FORMAT_VERSION, Header, Recording};
use crate::{Error, Place, Result, msg, text};

/// The most events that a file holds, written or read.
pub const MAX_EVENTS: usize = 4_000_000;
/// The largest file that is read.
pub const MAX_FILE_BYTES: u64 = 512 << 20;

/// Writes a [`Header`] or an [`Event`] as one line.
pub fn write_line(out: &mut dyn Write, value: &impl Serialize) -> Result<()> {
    let mut line = serde_json::to_string(value).map_err(io::Error::from)?;
    if line.contains(steers_a_terminal) {
        // JSON allows these raw, but the file is often printed.
        let escape = |c| if steers_a_terminal(c) { format!("\\u{:04x}", c as u32) } else { c.into() };
        line = line.chars().map(escape).collect();
    }
    line.push('\n');
    Ok(out.write_all(line.as_bytes())?)
}

fn steers_a_terminal(character: char) -> bool {
    matches!(character, '\u{7f}'..='\u{9f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

impl Recording {
    /// As [`parse`](Self::parse), from a file.
    pub fn read(path: &Path) -> Result<(Self, usize)> {
        Self::parse(&path.to_string_lossy(), &text::read(path, MAX_FILE_BYTES)?)
    }

    /// The recording, and how many events of a later version were skipped. `name` is for errors.
    pub fn parse(name: &str, text: &str) -> Result<(Self, usize)> {
        #[derive(Deserialize)]
        struct Versioned {
            version: u64,
        }
        let file = File { name, text };
        let mut lines = text.split(['\n', '\r']).map(str::trim).filter(|line| !line.is_empty());
        let first = lines.next().ok_or_else(|| {
            Error::input(msg!("trace-empty", path = Path::new(name))).help(msg!("trace-make-again"))
        })?;
        let Versioned { version } = file.parse(first, "trace-bad-header")?;
        if version != u64::from(FORMAT_VERSION) {
            let message = msg!("trace-version-unknown", version = version, known = FORMAT_VERSION);
            return Err(Error::input(message).at(file.place(first, 0)).help(msg!("trace-upgrade")));
        }
        let header: Header = file.parse(first, "trace-bad-header")?;
        let (mut events, mut skipped) = (Vec::new(), 0);
        for (count, line) in lines.enumerate() {
            if count == MAX_EVENTS {
                let error = Error::input(msg!("trace-too-long", limit = MAX_EVENTS));
                return Err(error.at(file.place(line, 0)).help(msg!("trace-smaller-input")));
            }
            let event: Event = file.parse(line, "trace-bad-event")?;
            if event.kind == EventKind::Unknown {
                skipped += 1;
            } else {
                events.push(event);
            }
        }
        Ok((Self { header, events }, skipped))
    }
}

struct File<'a> {
    name: &'a str,
    text: &'a str,
}

impl File<'_> {
    fn parse<T: DeserializeOwned>(&self, line: &str, complaint: &str) -> Result<T> {
        serde_json::from_str(line).map_err(|cause| {
            let detail = cause.to_string();
            let detail = detail.rsplit_once(" at line ").map_or(&*detail, |(detail, _)| detail);
            let detail: String = text::visible(detail).chars().take(120).collect();
            let cause_text =
                if cause.is_eof() { msg!("trace-cut-short") } else { msg!("cause-other", text = detail) };
            Error::input(msg!(complaint, cause = cause_text))
                .at(self.place(line, cause.column().saturating_sub(1)))
                .help(msg!("trace-make-again"))
        })
    }

    /// The place `offset` bytes into `line`, which is a slice of the text.
    fn place(&self, line: &str, offset: usize) -> Place {
        let start = line.as_ptr().addr() - self.text.as_ptr().addr();
        let upto = text::unix_lines(&self.text[..start]);
        let spot = upto.len() + line.floor_char_boundary(offset);
        Place::in_text(self.name, &(upto + line), spot..spot + 1)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const HEADER: &str = r#"{"version":1,"problem":null,"input":"3","method":null,"source":null}"#;

    fn refusal(text: &str) -> (String, Option<u64>) {
        let error = Recording::parse("t.jsonl", text).unwrap_err();
        (error.message().id().to_owned(), error.place().map(|place| place.line))
    }

    #[test]
    fn what_is_written_reads_back_and_cannot_steer_a_terminal() {
        let mut recording = Recording::parse("", HEADER).unwrap().0;
        let text = "가\x1b\u{9b}\u{202e}\n".to_owned();
        recording.events.push(Event::new(EventKind::Output { text }, Some(2)));
        let mut bytes = Vec::new();
        write_line(&mut bytes, &recording.header).unwrap();
        write_line(&mut bytes, &recording.events[0]).unwrap();
        let written = String::from_utf8(bytes).unwrap();
        let event = r#"{"event":"output","text":"가\u001b\u009b\u202e\n","line":2}"#;
        assert_eq!(written, format!("{HEADER}\n{event}\n"));
        assert_eq!(Recording::parse("", &written).unwrap(), (recording, 0));
    }

    #[test]
    fn unknown_events_and_fields_and_any_line_end_are_passed_over() {
        let events = [r#"{"event":"later","x":[1]}"#, "", r#" {"event":"visit","row":0,"col":1,"y":2}"#];
        for end in ["\n", "\r\n", "\r"] {
            let (recording, skipped) = Recording::parse("", &[HEADER, &events.join(end)].join(end)).unwrap();
            assert_eq!(recording.events, [Event::new(EventKind::Visit { row: 0, col: 1 }, None)]);
            assert_eq!(skipped, 1);
        }
    }

    #[test]
    fn errors_give_their_line() {
        assert_eq!(refusal(" \n"), ("trace-empty".into(), None));
        assert_eq!(refusal("3\n1 1"), ("trace-bad-header".into(), Some(1)));
        assert_eq!(refusal("\n{\"version\":2}"), ("trace-version-unknown".into(), Some(2)));
        assert_eq!(refusal(&format!("{HEADER}\r\r{{\"event\":\"가")), ("trace-bad-event".into(), Some(3)));
        assert_eq!(
            refusal(&format!("{HEADER}\n{{\"event\":\"push\"}}")),
            ("trace-bad-event".into(), Some(2))
        );
        assert_eq!(refusal(&format!("{HEADER}\n{}", "[".repeat(9999))), ("trace-bad-event".into(), Some(2)));
    }
}
