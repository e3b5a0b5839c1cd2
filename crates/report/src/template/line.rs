//! What one line of a template looks like: a heading, a check box, a label or a placeholder.

use std::ops::Range;

use super::leftover::{is_instruction, is_stand_in, problem_address};
use crate::topic::is_letter;

/// The levels of headings that Markdown does not rank.
pub const BOLD: u8 = 7;
pub const PLAIN: u8 = 8;

/// A line after an emoji that is longer than this is a sentence, not a heading.
const LONGEST_PLAIN_HEADING: usize = 30;

pub fn without_comments(text: &str) -> String {
    let (mut kept, mut rest) = (String::new(), text);
    while let Some(open) = rest.find("<!--")
        && let Some(close) = rest[open + 2..].find("-->")
    {
        kept += &rest[..open];
        rest = &rest[open + 2 + close + 3..];
    }
    kept + rest
}

/// What a reader sees of it, give or take Markdown's own marks.
pub fn without_tags(text: &str) -> String {
    let text = without_comments(text);
    let mut pieces = text.split('<');
    let first = pieces.next().unwrap_or_default().to_owned();
    pieces.fold(first, |kept, piece| match piece.split_once('>') {
        Some((tag, after)) if tag.starts_with(|c: char| c.is_ascii_alphabetic() || c == '/') => kept + after,
        _ => kept + "<" + piece,
    })
}

/// The level of a `## heading`.
pub fn hashes(line: &str) -> Option<u8> {
    let text = unindented(line)?;
    let rest = text.trim_start_matches('#');
    let level = u8::try_from(text.len() - rest.len()).ok().filter(|level| (1..=6).contains(level))?;
    rest.chars().next().is_none_or(char::is_whitespace).then_some(level)
}

/// The level that a row of `=` or `-` gives the line above it.
pub fn underline(line: &str) -> Option<u8> {
    let is_all = |symbol| line.trim().len() >= 2 && line.trim().chars().all(|c| c == symbol);
    [('=', 1), ('-', 2)].into_iter().find_map(|(symbol, level)| is_all(symbol).then_some(level))
}

/// The level of a line that is marked as a heading, whatever it says.
pub fn marked_level(line: &str) -> Option<u8> {
    let shown = without_comments(unindented(line)?);
    let text = shown.trim().trim_end_matches([':', '：']);
    let html = (1..=6).find(|level| text.starts_with(&format!("<h{level}")));
    let text = text.trim_start_matches(|c: char| is_emoji(c) || c == ' ');
    let wraps = |(open, close)| Some(!text.strip_prefix(open)?.strip_suffix(close)?.contains(close));
    let is_bold =
        [("**", "**"), ("__", "__"), ("<b>", "</b>")].into_iter().any(|pair| wraps(pair) == Some(true));
    hashes(line).or(html).or((is_bold && text.contains(is_letter)).then_some(BOLD))
}

/// Marked as a heading, or a few words after an emoji, as a heading is when it is pasted.
pub fn looks_like_heading(line: &str) -> bool {
    let is_pasted = |text: &str| {
        text.chars().take(2).any(is_emoji)
            && !text.starts_with(is_letter)
            && text.contains(is_letter)
            && text.chars().count() <= LONGEST_PLAIN_HEADING
    };
    marked_level(line).is_some() || is_paragraph(line) && is_pasted(line.trim()) && !is_filler(line)
}

/// Neither indented, nor an item, a quotation or a table row.
pub fn is_paragraph(line: &str) -> bool {
    unindented(line).is_some_and(|text| after_bullet(text).is_none() && !text.starts_with(['>', '|']))
}

/// A rule, a line break or a closing tag: what ends a section rather than belongs to it.
pub fn is_closing(line: &str) -> bool {
    let text = line.trim();
    let is_rule = text.len() >= 3 && ['-', '*', '_'].iter().any(|&symbol| text.chars().all(|c| c == symbol));
    is_rule || ["</", "<br", "<hr"].iter().any(|tag| text.starts_with(tag)) && without_tags(text).is_empty()
}

/// Where the mark of `- [ ] label` is, and the label.
pub fn check_box(line: &str) -> Option<(usize, &str)> {
    let item = after_bullet(line.trim_start())?;
    let label = ["[ ]", "[x]", "[X]"].iter().find_map(|mark| item.strip_prefix(mark))?;
    (!label.starts_with('(')).then(|| (line.len() - item.len() + 1, label))
}

/// The label of `label: placeholder` or `label:`, and the place for its value.
pub fn labelled_gap(line: &str) -> Option<(&str, Range<usize>)> {
    let (label, rest) = line.trim_end_matches(['\n', '\r']).split_once([':', '：'])?;
    let value = ["**", "__", "</b>"].iter().find_map(|close| rest.strip_prefix(close)).unwrap_or(rest);
    let end = line.trim_end_matches(['\n', '\r']).len();
    (is_stand_in(value) && !value.starts_with("//")).then(|| (label, end - value.len()..end))
}

/// The label of the row `| label | placeholder |`, and the place for its value.
pub fn table_gap(line: &str) -> Option<(&str, Range<usize>)> {
    let (label, value) = line.trim_end().strip_prefix('|')?.strip_suffix('|')?.split_once('|')?;
    let start = label.len() + 2;
    (is_stand_in(value) && !value.contains('|')).then(|| (label, start..start + value.trim_end().len()))
}

/// Where each cell of a table's row is, without the space that ends it.
pub fn cells(line: &str) -> Vec<Range<usize>> {
    let bars: Vec<_> = line.match_indices('|').map(|(at, _)| at).collect();
    let cell = |pair: &[usize]| pair[0] + 1..pair[0] + 1 + line[pair[0] + 1..pair[1]].trim_end().len();
    if line.trim_start().starts_with('|') { bars.windows(2).map(cell).collect() } else { Vec::new() }
}

pub fn is_table_rule(line: &str) -> bool {
    line.contains('|') && line.contains('-') && line.trim().chars().all(|c| "|-: ".contains(c))
}

/// Where a line's text is, after its indent, `>` or bullet.
pub fn item_text(line: &str) -> Range<usize> {
    let line = line.trim_end();
    let text = line.trim_start_matches(['>', ' ', '\t']);
    line.len() - after_bullet(text).unwrap_or(text).len()..line.len()
}

/// Each `{name}`, `{{name}}`, `[name]` or `[name](unfinished address)` in a line, and where it is.
pub fn named_gaps(line: &str) -> Vec<(&str, Range<usize>)> {
    let (mut gaps, mut from) = (Vec::new(), 0);
    while let Some(start) = line[from..].find(['{', '[']).map(|at| from + at)
        && let Some((name, rest)) = group(&line[start..], '{', '}').or(group(&line[start..], '[', ']'))
    {
        let link = group(rest, '(', ')').filter(|_| line[start..].starts_with('['));
        // In `[BOJ {번호}]` the brackets are only decoration.
        if link.is_none() && line[start..].starts_with('[') && name.contains('{') {
            from = start + 1;
            continue;
        }
        from = line.len() - link.map_or(rest, |(_, after)| after).len();
        let is_real_link = link.is_some_and(|(address, _)| {
            !is_unfinished_address(address) && problem_address(address).is_none()
        });
        // Inside a link's address or a code span, a value's own markup would not work.
        if !is_real_link && !line[..start].ends_with(['(', '/', '`']) {
            gaps.push((name, start..from));
        }
    }
    gaps
}

/// Whether the line only stands in for what is to be written. In doubt it does not, and so it stays.
pub fn is_filler(line: &str) -> bool {
    let shown = without_comments(line);
    let text = shown.trim().trim_start_matches(['>', ' ']);
    let text = check_box(text).map(|(_, label)| label).or(after_bullet(text)).unwrap_or(text);
    let text = text.trim_start_matches(|c: char| is_emoji(c) || c.is_whitespace());
    let is_italic = |mark| {
        let inner = text.strip_prefix(mark).and_then(|text| text.strip_suffix(mark));
        inner.is_some_and(|inner: &str| inner.contains(is_letter) && !inner.contains(mark))
    };
    ["...", "…", "``", "1.", "2.", "3.", "4.", "5.", "TODO", "O()", "O( )", "O(?)"].contains(&text)
        || is_italic('_')
        || is_italic('*')
        || text.starts_with("http") && is_unfinished_address(text)
        || is_only_brackets(text)
}

/// Whether a code fence holds nothing, one line that stands for code, or a stub that asks for it.
pub fn is_empty_fence(lines: &[&str]) -> bool {
    let inside = lines.get(1..lines.len() - 1).unwrap_or_default();
    let mut written = inside.iter().map(|line| line.trim()).filter(|line| !line.is_empty());
    let asks = |line: &str| {
        let is_remark = ["//", "# ", "/*"].iter().any(|mark| line.starts_with(mark));
        is_remark
            || is_filler(line)
            || ["여기에", "코드를", "code here"].iter().any(|words| line.contains(words))
    };
    written.next().is_none_or(asks) && written.next().is_none()
        || inside.iter().any(|line| is_instruction(line))
}

fn is_only_brackets(mut text: &str) -> bool {
    while !text.is_empty() {
        let found = [('{', '}'), ('[', ']'), ('<', '>')]
            .into_iter()
            .find_map(|(open, close)| group(text, open, close));
        let Some((name, mut rest)) = found else { return false };
        let is_tag = text.starts_with('<') && (name.is_ascii() || name.contains('='));
        if is_tag || !(name.contains(is_letter) || name.trim().is_empty()) {
            return false;
        }
        if let Some((address, after)) = group(rest, '(', ')') {
            if !is_unfinished_address(address) {
                return false;
            }
            rest = after;
        }
        text = rest.trim_start_matches([' ', '-', '.', ':', '/', '·']);
    }
    true
}

fn is_unfinished_address(address: &str) -> bool {
    let is_stub = ["://", "/problem/", "/lessons/", "..."].iter().any(|end| address.ends_with(end));
    let has_gap = address.contains('{') && !address.contains(". ") && address.ends_with('}');
    is_stub || has_gap || !address.contains(['/', '.', '#'])
}

/// What is inside the brackets that `text` starts with, and what follows them.
fn group(text: &str, open: char, close: char) -> Option<(&str, &str)> {
    let inner = text.strip_prefix(open)?;
    let mut depth = 1;
    let (end, _) = inner.char_indices().find(|&(_, character)| {
        depth += i32::from(character == open) - i32::from(character == close);
        depth == 0
    })?;
    Some((&inner[..end], &inner[end + 1..]))
}

fn after_bullet(text: &str) -> Option<&str> {
    let rest = text.strip_prefix(['-', '*', '+', '•'])?;
    rest.chars().next().is_none_or(char::is_whitespace).then(|| rest.trim_start_matches([' ', '\t']))
}

fn unindented(line: &str) -> Option<&str> {
    let text = line.trim_start_matches(' ');
    (line.len() - text.len() < 4 && !text.starts_with('\t')).then_some(text)
}

fn is_emoji(character: char) -> bool {
    matches!(character, '\u{200d}' | '\u{203c}' | '\u{20e3}' | '\u{2139}' | '\u{2300}'..='\u{2bff}')
        || matches!(character, '\u{fe0f}' | '\u{1f000}'..='\u{1faff}')
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn placeholders_are_told_from_writing() {
        let fillers = "{링크}|{{ link }}|- [문제 이름](링크)|[]()|🔗 [제목](https://)|[번호] - [제목]|_여기에 적어 주세요_|\
                       > *write here*|-|- [ ]|- <!-- 설명 -->|<문제 이름>|https://www.acmicpc.net/problem/|\
                       https://boj.kr/{번호}";
        fillers.split('|').for_each(|line| assert!(is_filler(line), "{line}"));
        let writing = "[블로그](https://example.com/a)|[풀이](a.py)|[[1, 1], [0, -1]]|**중요**|_a_ and _b_|- [ ] 정답|\
                       {n}을 줄입니다|<details>|<img alt=\"탑\">|![탑](a.png)|https://boj.kr/1914|1h";
        writing.split('|').for_each(|line| assert!(!is_filler(line), "{line}"));
    }

    #[test]
    fn headings_have_levels() {
        let lines = ["## a", "<h3>a</h3>", "🔥 **a**:", "#️⃣ a", "**a** or **b**", "    # a", "#12"];
        assert_eq!(lines.map(marked_level), [Some(2), Some(3), Some(BOLD), None, None, None, None]);
    }
}
