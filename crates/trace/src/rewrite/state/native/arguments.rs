//! Lets a call's record show an array, which reaches the function as a pointer with no length.

use puri_syntax::{Call, Grammar};
use tree_sitter::Node;

use crate::rewrite::Rewriter;

impl Rewriter<'_> {
    /// Notes the size of each array that is passed by name. Unlike its neighbours, this needs no recorder.
    pub(in crate::rewrite) fn hook_array_arguments(&mut self, node: Node) {
        if self.parsed.grammar != Grammar::Cpp || node.has_error() {
            return;
        }
        let Some(call) = Call::of(node).filter(|it| self.native.declared.contains(self.parsed.text(it.name)))
        else {
            return;
        };
        for argument in call.arguments {
            let name = self.parsed.text(argument);
            if self.native.ranks.get(name).is_some_and(|rank| *rank > 0)
                && !self.native.macros.contains_key(name)
            {
                self.wrap(argument, format!("(puri_note_array(&{name},sizeof {name}),"), ")");
            }
        }
    }
}
