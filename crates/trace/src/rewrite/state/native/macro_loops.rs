//! The counter of a loop that a macro hides, as in `rep(i, n) { … }`.

use puri_syntax::{Grammar, parts};
use tree_sitter::Node;

use crate::rewrite::{Rewriter, Scope};

impl<'a> Rewriter<'a> {
    /// The parser sees no loop here, so each turn is a step at the block's opening brace.
    pub(super) fn hook_macro_loop(&mut self, block: Node, scope: &Scope) -> Option<()> {
        let counter = self.macro_counter(&self.parsed.source[..block.start_byte()])?;
        let number = self.variable(counter, block.byte_range(), scope.function);
        let kind = match self.parsed.grammar {
            Grammar::C => format!("PURI_NUMBER({counter})"),
            _ => format!("puri_type_at(&{counter})"),
        };
        let hooks = format!(
            "{};PURI_SCOPE(puri_scope_{});puri_local({number},&{counter},{kind},PURI_INITIALISED)",
            self.line_hook(block),
            block.start_byte()
        );
        self.at_block_start(block, &hooks);
        Some(())
    }

    /// The variable that is declared by the macro with which this text ends.
    fn macro_counter(&self, before: &'a str) -> Option<&'a str> {
        let (mut depth, mut commas) = (0, Vec::new());
        let call = before.trim_end().strip_suffix(')')?;
        let (opening, _) = call.char_indices().rev().find(|&(at, mark)| {
            if mark == ',' && depth == 0 {
                commas.push(at);
            }
            depth += i32::from(mark == ')') - i32::from(mark == '(');
            depth < 0
        })?;
        let name = call[..opening].trim_end().rsplit(|letter| !is_in_word(letter)).next()?;
        let definition = *self.native.function_macros.get(name)?;

        let header = self.parsed.field_text(definition, "value").trim_start().strip_prefix("for")?;
        let (declaration, _) = header.trim_start().strip_prefix('(')?.split_once('=')?;
        let words: Vec<_> = declaration.split_whitespace().collect();
        let [_, .., counter] = words[..] else { return None };
        let parameters = parts(definition.child_by_field_name("parameters")?);
        let counter = match parameters.iter().position(|it| self.parsed.text(*it) == counter) {
            Some(place) => {
                let bounds: Vec<_> =
                    [opening].into_iter().chain(commas.into_iter().rev()).chain([call.len()]).collect();
                call[bounds.get(place)? + 1..*bounds.get(place + 1)?].trim()
            }
            None => counter,
        };
        (!counter.is_empty() && counter.chars().all(is_in_word)).then_some(counter)
    }
}

fn is_in_word(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_'
}
