//! What a template's author left for the writer to replace or delete, beyond bracketed placeholders.

use super::line::{self, is_filler};
use crate::topic::{is_letter, key};

const UNITS: [&str; 13] =
    ["minutes", "hours", "mins", "min", "ms", "KB", "MB", "kb", "mb", "시간", "분", "초", "번"];
const PROBLEM_ADDRESSES: [&str; 7] = [
    "acmicpc.net/problem/",
    "boj.kr/",
    "/courses/30/lessons/",
    "leetcode.com/problems/",
    "swexpertacademy.com/main/code/",
    "algospot.com/judge/problem/",
    "codeforces.com/problemset/problem/",
];

/// The length of the `---` block in which an issue template names itself. GitHub does not hide it elsewhere.
pub fn front_matter(text: &str) -> usize {
    let mut lines = text.split_inclusive('\n').peekable();
    let Some(opening) = lines.next_if(|line| line.trim_end() == "---") else { return 0 };
    let is_key = |key: &str| !key.is_empty() && key.bytes().all(|it| it.is_ascii_lowercase() || it == b'_');
    if !lines.peek().and_then(|line| line.split_once(':')).is_some_and(|(key, _)| is_key(key)) {
        return 0;
    }
    let mut length = opening.len();
    for line in lines {
        length += line.len();
        if line.trim_end() == "---" {
            return text.len() - text[length..].trim_start_matches(['\r', '\n']).len();
        }
    }
    0
}

/// Whether two comments enclose something that they ask to have deleted.
pub fn enclose_removal(opening: &str, closing: &str) -> bool {
    let words = key(opening);
    ["지워", "지우", "삭제", "delete", "remove"].iter().any(|it| words.contains(it)) && words == key(closing)
}

/// A sentence such as "paste your code here".
pub fn is_instruction(text: &str) -> bool {
    const KOREAN: [&str; 13] = [
        "적어",
        "적으",
        "작성",
        "붙여",
        "입력",
        "설명해",
        "설명하",
        "넣어",
        "넣으",
        "올려",
        "기재",
        "첨부",
        "써",
    ];
    const ENGLISH: [&str; 9] =
        ["paste", "write", "describe", "explain", "put", "insert", "enter", "add", "fill"];
    let shown = line::without_tags(text).to_lowercase();
    let sentence = shown.trim_matches(|c: char| !is_letter(c));
    let is_request = ["세요", "주십시오", "바랍니다", "넣기"].iter().any(|end| sentence.ends_with(end));
    let words: Vec<_> = sentence.trim_start_matches("please ").split(' ').collect();
    is_request && KOREAN.iter().any(|verb| sentence.contains(verb))
        || ENGLISH.contains(&words[0]) && words.iter().any(|word| ["your", "here", "below"].contains(word))
}

/// A line such as `ex) 30분`.
pub fn is_example(text: &str) -> bool {
    const MARKS: [&str; 12] =
        ["ex)", "ex:", "ex.", "ex :", "e.g.", "eg)", "예)", "예:", "예 :", "예시)", "예시:", "예시 :"];
    let start = text.trim_start_matches(|c| !is_letter(c)).to_lowercase();
    MARKS.iter().any(|mark| start.starts_with(mark))
}

/// The address of some judge's problem, if the text holds one.
pub fn problem_address(text: &str) -> Option<&str> {
    let mut words = text.split(|c: char| c.is_whitespace() || "()<>[]\"".contains(c));
    words.find(|word| PROBLEM_ADDRESSES.iter().any(|address| word.contains(address)))
}

/// Whether the value after a label is there to be replaced.
pub fn is_stand_in(value: &str) -> bool {
    is_filler(value)
        || is_blank_with_unit(value)
        || is_example(value)
        || is_instruction(value)
        || problem_address(value).is_some()
}

/// `분`, `00분`, `{h}시간 {m}분`, `#`, `O( )` and their like.
pub fn is_blank_with_unit(value: &str) -> bool {
    let mut rest = line::without_comments(value);
    for (_, gap) in line::named_gaps(&rest.clone()).into_iter().rev() {
        rest.replace_range(gap, "");
    }
    for unit in UNITS {
        rest = rest.replace(unit, "");
    }
    rest.chars().all(|c| c.is_whitespace() || "0OoXxNn○_?#()`".contains(c))
        && !rest.to_lowercase().replace(' ', "").contains("o(n")
}

/// A line such as `시간 / 메모리: ms / KB`.
pub fn has_bare_units(text: &str) -> bool {
    let Some((_, value)) = text.split_once([':', '：']) else { return false };
    value.split(['/', ',']).any(|piece| !unit_at_end(piece).is_empty() && is_blank_with_unit(piece))
}

/// The length of the unit that the text starts with, with any space before it.
pub fn unit_at_start(text: &str) -> usize {
    let after_unit = UNITS.iter().find_map(|unit| text.trim_start_matches(' ').strip_prefix(unit));
    after_unit.filter(|rest| !rest.starts_with(is_letter)).map_or(0, |rest| text.len() - rest.len())
}

/// The unit that the text ends with, with any space before it.
pub fn unit_at_end(text: &str) -> &str {
    let text = text.trim_end();
    match UNITS.iter().find_map(|unit| text.strip_suffix(unit)) {
        Some(rest) if text.ends_with(|c: char| c.is_ascii()) => &text[rest.trim_end().len()..],
        Some(rest) => &text[rest.len()..],
        None => "",
    }
}
