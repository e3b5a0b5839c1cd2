//! The Markdown that only a pull request needs. Escaping and fencing are `puri_explain`'s.

use puri_base::Message;
use puri_base::text::{clipped, visible};
use puri_explain::markdown::{code, escape, fence};

/// A longer line of a quoted input or output is cut.
const LINE_CHARACTERS: usize = 160;

/// A sentence from another part of `puri`: its backticks mark code, and nothing else marks anything.
pub fn sentence(text: &str) -> String {
    let text = clipped(&text.replace('\n', " "), 4 * LINE_CHARACTERS);
    if text.matches('`').count() % 2 == 1 || text.contains("``") {
        return escape(&text);
    }
    let piece = |(index, piece): (usize, &str)| match piece.strip_prefix(' ') {
        _ if index % 2 == 1 => code(piece),
        Some(rest) if index > 0 => format!(" {}", escape(rest)),
        _ => escape(piece),
    };
    text.split('`').enumerate().map(piece).collect()
}

/// Lines that only the author sees, while editing.
pub fn comment(lines: &[String]) -> String {
    let inert = |line: &String| visible(line).replace("-->", "-- >").replace("--!>", "--! >");
    match lines {
        [line] => format!("<!-- {} -->", inert(line)),
        _ => format!("<!--\n{}\n-->", lines.iter().map(inert).collect::<Vec<_>>().join("\n")),
    }
}

/// `body` behind a line that opens it. The summary is HTML, so it must hold no user's text.
pub fn folded(summary: &Message, body: &str) -> String {
    format!("<details>\n<summary>{summary}</summary>\n\n{body}\n\n</details>")
}

/// Folds `body` if it has more than `lines` lines.
pub fn folded_past(lines: usize, summary: &Message, body: String) -> String {
    if body.lines().count() > lines { folded(summary, &body) } else { body }
}

/// An input or an output as a block of about `budget` characters at most, without its middle if need be.
pub fn quoted(text: &str, budget: usize) -> String {
    const MOST_LINES: usize = 24;
    let lines: Vec<&str> = text.lines().collect();
    let attempt = |most: usize| {
        let cut = |line: &&str| clipped(line, LINE_CHARACTERS);
        let (head, tail) = if lines.len() > most { (most - most / 3, most / 3) } else { (lines.len(), 0) };
        let gap = (head < lines.len()).then(|| "…".to_owned());
        let kept =
            lines[..head].iter().map(cut).chain(gap).chain(lines[lines.len() - tail..].iter().map(cut));
        fence("text", &kept.collect::<Vec<_>>().join("\n"))
    };
    let mut attempts = [MOST_LINES, 12, 6, 3].into_iter().map(attempt);
    attempts.find(|block| block.len() <= budget).unwrap_or_else(|| attempt(1))
}

/// A link, or for anything but a web address, the label and the address as text.
pub fn link(label: &str, address: &str) -> String {
    if !["https://", "http://"].iter().any(|scheme| address.starts_with(scheme)) {
        return format!("{label} {}", code(&clipped(address, LINE_CHARACTERS)));
    }
    let is_plain = |byte: u8| byte.is_ascii_alphanumeric() || b"-._~:/?#@!&'*+,;=%".contains(&byte);
    let spelt = |byte: u8| if is_plain(byte) { char::from(byte).to_string() } else { format!("%{byte:02X}") };
    format!("[{label}]({})", address.bytes().map(spelt).collect::<String>())
}

pub fn paragraphs(each: impl IntoIterator<Item = String>) -> String {
    each.into_iter().collect::<Vec<_>>().join("\n\n")
}

pub fn bullets(items: impl IntoIterator<Item = String>) -> String {
    items.into_iter().map(|item| format!("- {item}")).collect::<Vec<_>>().join("\n")
}

/// The cells are Markdown already. A short row is padded by the renderer.
pub fn table(head: &[String], body: &[Vec<String>]) -> String {
    let row = |cells: &[String]| format!("| {} |", cells.join(" | "));
    let rule = format!("|{}", " --- |".repeat(head.len()));
    [row(head), rule].into_iter().chain(body.iter().map(|cells| row(cells))).collect::<Vec<_>>().join("\n")
}
