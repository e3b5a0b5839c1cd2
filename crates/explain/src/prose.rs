//! Sentences in which `backticks` mark code, and in which users' text marks nothing.

use std::fmt;

use puri_base::messages::Arg;
use puri_base::text::visible;
use puri_base::{Lang, Message};

/// Stands for a backtick that a user typed. [`visible`] leaves no control character to clash with it.
const TYPED_BACKTICK: &str = "\u{1}";
/// Starts and ends bold text.
const STRONG: &str = "\u{2}";

/// One paragraph in the lesson's language. `Display` gives it without markup.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Prose(String);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Span {
    pub text: String,
    pub is_code: bool,
    pub is_strong: bool,
}

impl Prose {
    pub(crate) fn new(message: &Message, lang: Lang) -> Self {
        Self(message.text(lang).replace('\n', " "))
    }

    /// A paragraph for each line of the message.
    pub(crate) fn lines(message: &Message, lang: Lang) -> Vec<Self> {
        message.text(lang).lines().map(|line| Self(line.to_owned())).collect()
    }

    /// A paragraph of the catalogue's, which may have **bold** text outside its code.
    pub(crate) fn written(text: &str) -> Self {
        let part = |(index, part): (usize, &str)| match index % 2 {
            0 => part.replace("**", STRONG),
            _ => part.to_owned(),
        };
        Self(visible(text).split('`').enumerate().map(part).collect::<Vec<_>>().join("`"))
    }

    /// The same after a bold label.
    pub(crate) fn labelled(&self, label: &str) -> Self {
        Self(format!("{STRONG}{}{STRONG} {}", typed(label), self.0))
    }

    /// Users' text, or a value, with no markup.
    pub fn literal(text: &str) -> Self {
        Self(typed(text))
    }

    pub fn code(text: &str) -> Self {
        Self(format!("`{}`", typed(text)))
    }

    /// With its backticks, as the page's scripts take it.
    pub(crate) fn marked_up(self) -> String {
        self.0
    }

    pub fn spans(&self) -> impl Iterator<Item = Span> + '_ {
        self.0.split(STRONG).enumerate().flat_map(|(stretch, text)| {
            let parts = text.split('`').enumerate().filter(|(_, part)| !part.is_empty());
            parts.map(move |(index, part)| Span {
                text: part.replace(TYPED_BACKTICK, "`"),
                is_code: index % 2 == 1,
                is_strong: stretch % 2 == 1,
            })
        })
    }
}

impl fmt::Display for Prose {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.spans().try_for_each(|span| formatter.write_str(&span.text))
    }
}

/// Users' text as a value inside a message that becomes [`Prose`].
pub(crate) fn typed(text: &str) -> String {
    visible(text).replace('`', TYPED_BACKTICK)
}

/// The words of a text, each with the space after it. A pair such as `(2, 3)` is one word.
pub(crate) fn words(text: &str) -> impl Iterator<Item = &str> {
    let mut start = 0;
    let ends = text.match_indices(' ').map(|(at, _)| at + 1).filter(move |&end| !splits_pair(&text[..end]));
    ends.chain([text.len()])
        .map(move |end| &text[std::mem::replace(&mut start, end)..end])
        .filter(|word| !word.is_empty())
}

fn splits_pair(before: &str) -> bool {
    let first = before
        .strip_suffix(", ")
        .map(|rest| rest.trim_end_matches(|c: char| c.is_ascii_alphanumeric() || c == '-'));
    first.is_some_and(|rest| rest.ends_with('('))
}

/// `1,048,575`. A number too long to read keeps its two ends.
pub fn grouped(number: impl fmt::Display) -> String {
    let digits = number.to_string();
    if digits.len() > 48 {
        return format!("{}…{}", &digits[..16], &digits[digits.len() - 16..]);
    }
    let mut out = String::new();
    for (index, digit) in digits.chars().enumerate() {
        if index > 0 && (digits.len() - index).is_multiple_of(3) {
            out.push(',');
        }
        out.push(digit);
    }
    out
}

/// A count inside a message: grouped, yet able to choose a plural.
pub fn count(number: impl fmt::Display) -> Arg {
    let text = grouped(number);
    text.parse::<i32>().map_or(Arg::Text(text), Arg::Number)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn typed_backticks_are_not_markup() {
        let spans: Vec<_> =
            [Prose::literal("a`b"), Prose::code("`\x01")].iter().flat_map(Prose::spans).collect();
        let expected = [("a`b", false), ("`\\x01", true)];
        assert_eq!(
            spans,
            expected.map(|(text, is_code)| Span { text: text.into(), is_code, is_strong: false })
        );
    }

    #[test]
    fn stars_make_bold_text_only_outside_code() {
        let prose = Prose::written("**a `b`**`2**3`");
        let spans: Vec<_> = prose.spans().map(|span| (span.text, span.is_code, span.is_strong)).collect();
        assert_eq!(
            spans,
            [("a ".into(), false, true), ("b".into(), true, true), ("2**3".into(), true, false)]
        );
    }

    #[test]
    fn digits_group_in_threes() {
        assert_eq!([7, 999, 1000, 1_048_575].map(grouped), ["7", "999", "1,000", "1,048,575"]);
    }
}
