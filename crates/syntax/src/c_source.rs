//! Hides from the C and C++ grammars what they would misread. Spaces take its place, so that the
//! tree's positions are those of the source.

pub(crate) fn parsable(source: &str) -> Vec<u8> {
    let mut text = source.as_bytes().to_vec();
    hide_stars_in_new(source, &mut text);
    hide_statement_macros(source, &mut text);
    text
}

/// The C++ grammar does not know `new int*[n]`.
fn hide_stars_in_new(source: &str, text: &mut [u8]) {
    let is_in_type = |byte: &&u8| byte.is_ascii_alphanumeric() || b"_:<>* ".contains(byte);
    let mut end = 0;
    for (start, _) in source.match_indices("new ") {
        if start < end {
            continue;
        }
        end = start + text[start..].iter().take_while(is_in_type).count();
        if text.get(end) == Some(&b'[') {
            let stars = text[start..end].iter().rev().take_while(|byte| b"* ".contains(byte)).count();
            text[end - stars..end].fill(b' ');
        }
    }
}

/// A macro such as `FAST_IO` brings its own semicolon, and would read as the next line's type.
fn hide_statement_macros(source: &str, text: &mut [u8]) {
    let (mut macros, mut start) = (std::collections::HashSet::new(), 0);
    for line in source.split_inclusive('\n') {
        let code = line.trim();
        if macros.contains(code) {
            text[start..start + line.trim_end().len()].fill(b' ');
        } else if let Some(definition) = code.strip_prefix("#define").filter(|_| code.ends_with(';')) {
            macros.extend(definition.split_whitespace().next());
        }
        start += line.len();
    }
}

#[cfg(test)]
mod tests {
    use crate::{Grammar, Parsed, descendants};

    #[test]
    fn declarations_are_found_among_what_the_grammar_misreads() {
        let source =
            "#define FAST cin.tie(0);\nint main() {\n  FAST\r\n  int n;\n  int **a = new int *[n];\n}";
        let parsed = Parsed::new(Grammar::Cpp, source).unwrap();
        let declarations = descendants(parsed.root()).filter(|(_, node)| node.kind() == "declaration");
        let found: Vec<_> = declarations.map(|(_, node)| parsed.text(node)).collect();
        assert_eq!(found, ["int n;", "int **a = new int *[n];"]);
        assert!(!parsed.root().has_error());
    }
}
