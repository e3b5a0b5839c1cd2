//! Small questions about the text of an expression.

pub fn one_line(text: &str) -> String {
    text.lines()
        .map(str::trim)
        .filter(|line| !line.is_empty())
        .collect::<Vec<_>>()
        .join(" ")
        .replace(") .", ").")
}

pub fn without_spaces(text: &str) -> String {
    text.split_whitespace().collect()
}

fn is_in_name(character: char) -> bool {
    character.is_alphanumeric() || character == '_'
}

pub fn names(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c| !is_in_name(c)).filter(|word| word.starts_with(|c: char| !c.is_ascii_digit()))
}

pub fn mentions(text: &str, name: &str) -> bool {
    names(text).any(|it| it == name)
}

pub fn is_name(text: &str) -> bool {
    names(text).next() == Some(text)
}

/// The variable that an expression starts from: `dp` for `self.dp[i][j]`.
pub fn base(text: &str) -> &str {
    names(text).find(|name| !matches!(*name, "self" | "this")).unwrap_or_default()
}

/// Whether it is one element of an array, and not a pattern such as `[x, y]` or `a[i], a[j]`.
pub fn is_element(text: &str) -> bool {
    text.ends_with(']') && !text.starts_with('[') && split_outside_brackets(text, ",").len() == 1
}

/// The variables that a target such as `(x, y)` or `a[i], b` changes.
pub fn assigned(target: &str) -> Vec<&str> {
    let inner = inside(target, '(', ')').or(inside(target, '[', ']')).unwrap_or(target);
    split_outside_brackets(inner, ",")
        .into_iter()
        .map(base)
        .filter(|name| !["", "_"].contains(name))
        .collect()
}

/// What one pair of brackets around the whole text holds.
pub fn inside(text: &str, open: char, close: char) -> Option<&str> {
    let inner = text.strip_prefix(open)?.strip_suffix(close)?;
    depths(inner).all(|(_, depth)| depth >= 0).then_some(inner)
}

pub fn split_outside_brackets<'a>(text: &'a str, separator: &str) -> Vec<&'a str> {
    let (mut pieces, mut start) = (Vec::new(), 0);
    for (at, depth) in depths(text) {
        if depth == 0 && at >= start && text[at..].starts_with(separator) {
            pieces.push(text[start..at].trim());
            start = at + separator.len();
        }
    }
    pieces.push(text[start..].trim());
    pieces
}

/// Each element of `array` that the text mentions, without spaces: `dp[i-1][j]`.
pub fn elements(text: &str, array: &str) -> Vec<String> {
    let mut found = Vec::new();
    for (start, _) in text.match_indices(&format!("{array}[")) {
        if text[..start].ends_with(is_in_name) {
            continue;
        }
        let indices = &text[start + array.len()..];
        let end = depths(indices).find(|&(at, depth)| depth == 0 && !indices[at..].starts_with(']'));
        found.push(format!("{array}{}", without_spaces(&indices[..end.map_or(indices.len(), |it| it.0)])));
    }
    found
}

/// Each character's place, and how many brackets are open after it.
fn depths(text: &str) -> impl Iterator<Item = (usize, i32)> {
    text.char_indices().scan(0, |depth, (at, character)| {
        *depth += i32::from("([{".contains(character)) - i32::from(")]}".contains(character));
        Some((at, *depth))
    })
}
