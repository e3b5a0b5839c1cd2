//! Hooks for what comparing cannot see: a store that leaves a value as it was, and the heap's blocks.

use puri_syntax::{Call, Grammar, parts};
use tree_sitter::Node;

use crate::rewrite::Rewriter;

impl Rewriter<'_> {
    pub(super) fn hook_stores(&mut self, node: Node) {
        match node.kind() {
            "new_expression" => _ = self.hook_new(node),
            _ if node.has_error() => {}
            "assignment_expression" => _ = self.hook_target(node.child_by_field_name("left")),
            "binary_expression" if self.is_extraction(node) => {
                _ = self.hook_target(node.child_by_field_name("right"))
            }
            "call_expression" => _ = self.hook_library_call(node),
            "delete_expression" => {
                if let Some(pointer) = parts(node).pop() {
                    self.wrap(pointer, "puri_deleted(", ")");
                }
            }
            _ => {}
        }
    }

    /// Whether this is `cin >> x`, as opposed to a shift.
    fn is_extraction(&self, node: Node) -> bool {
        let is_shift = |node: &Node| self.parsed.field_text(*node, "operator") == ">>";
        let links = std::iter::successors(Some(node), |link| {
            link.child_by_field_name("left").filter(|_| is_shift(link))
        });
        let is_from_input = links.last().is_some_and(|first| self.parsed.text(first).ends_with("cin"));
        let mut outer = std::iter::successors(Some(node), Node::parent);
        let is_statement =
            outer.find(|it| !is_shift(it)).is_some_and(|it| it.kind() == "expression_statement");
        self.parsed.grammar == Grammar::Cpp && is_shift(&node) && (is_from_input || is_statement)
    }

    fn hook_target(&mut self, target: Option<Node>) -> Option<()> {
        let target = target.filter(|target| self.has_address(*target))?;
        self.wrap(target, "PURI_TARGET((", "))");
        Some(())
    }

    /// An array is left out too, since no template takes one whose length is a variable.
    fn has_address(&self, target: Node) -> bool {
        let (mut base, mut indices) = (target, 0);
        while let Some(inner) =
            base.child_by_field_name("argument").filter(|_| base.kind() == "subscript_expression")
        {
            (base, indices) = (inner, indices + 1);
        }
        let name = self.parsed.text(base.child_by_field_name("field").unwrap_or(base));
        let is_plain = match base.kind() {
            "identifier" => !self.native.macros.contains_key(name),
            "pointer_expression" => self.parsed.field_text(base, "operator") == "*",
            // `int (*rows)[2] = …` reads as a store into what a call of `int` gives.
            "call_expression" => indices > 0 && Call::of(base).is_some_and(|call| call.receiver.is_some()),
            kind => kind == "field_expression" || indices > 0,
        };
        let is_array = self.parsed.grammar == Grammar::Cpp
            && self.native.ranks.get(name).is_some_and(|rank| *rank > indices);
        is_plain && !is_array && !self.native.bit_fields.contains(name)
    }

    fn hook_library_call(&mut self, node: Node) -> Option<()> {
        let call = Call::of(node).filter(|call| call.receiver.is_none())?;
        let spelling = self.parsed.text(call.name);
        let name = spelling.strip_prefix("std::").unwrap_or(spelling);
        if self.native.declared.contains(name) || self.native.macros.contains_key(name) {
            return None;
        }
        // An argument that changes nothing can be written out a second time.
        let repeat = |index: usize| {
            call.arguments.get(index).filter(|it| self.changes_nothing(**it)).map(|it| self.parsed.text(*it))
        };
        let is_cpp = self.parsed.grammar == Grammar::Cpp;
        let fill = match name {
            "memset" | "memcpy" | "memmove" => format!("puri_store({},{})", repeat(0)?, repeat(2)?),
            "fill" | "iota" if is_cpp => format!("puri_filled({},{})", repeat(0)?, repeat(1)?),
            "fill_n" if is_cpp => format!("puri_filled({0},({0})+({1}))", repeat(0)?, repeat(1)?),
            "malloc" | "calloc" | "realloc" | "free" if name == spelling => {
                self.wrap(call.name, "puri_", "");
                return None;
            }
            "scanf" | "scanf_s" | "sscanf" | "fscanf" => {
                let first = if name.starts_with("scanf") { 1 } else { 2 };
                call.arguments.iter().skip(first).for_each(|argument| self.hook_scanned(*argument));
                return None;
            }
            _ => return None,
        };
        self.wrap(node, format!("({fill},"), ")");
        Some(())
    }

    /// `&x` or `a + i`.
    fn hook_scanned(&mut self, pointer: Node) {
        match (pointer.kind(), self.parsed.field_text(pointer, "operator")) {
            ("pointer_expression", "&") => _ = self.hook_target(pointer.child_by_field_name("argument")),
            ("binary_expression", "+") => self.wrap(pointer, "&PURI_STORED((*(", ")))"),
            _ => {}
        }
    }

    fn hook_new(&mut self, node: Node) -> Option<()> {
        // The parser ends `new int*` before the `*`.
        let is_cut_short =
            self.parsed.source[node.end_byte()..].trim_start().starts_with(['*', '[', '(', '{']);
        if node.has_error() || is_cut_short || node.child_by_field_name("placement").is_some() {
            return None;
        }
        let is_initialised = node.child_by_field_name("arguments").is_some();
        let origin = if is_initialised { "PURI_INITIALISED" } else { "PURI_UNINITIALISED" };
        match node.child_by_field_name("declarator") {
            Some(lengths) => {
                self.wrap(lengths.child_by_field_name("length")?, "puri_length((", "))");
                self.wrap(node, format!("puri_new_array({origin},"), ")");
            }
            None => self.wrap(node, format!("puri_new({origin},"), ")"),
        }
        Some(())
    }
}
