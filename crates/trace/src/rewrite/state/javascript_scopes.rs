//! The variables of a JavaScript program. Each scope's are declared as it opens, as the language does it.

use puri_syntax::function::{bound_names, opens_function, parameter_names};
use puri_syntax::{Call, ancestors, descendants, is_among, is_block, parts};
use tree_sitter::Node;

use super::names::Meaning;
use crate::rewrite::Rewriter;

/// Functions that run their callback after the code that calls them has ended.
const DEFERRING: &str = "on once then setImmediate setTimeout";

impl Rewriter<'_> {
    /// Declares a function's `var`s, `this` and parameters. Gives the hooks that log the last two.
    pub(super) fn javascript_parameters(&mut self, function: Node, owner: Option<usize>) -> Vec<String> {
        let owner = self.owner_at(function, owner);
        self.declare_vars(function, owner);
        let mut hooks = Vec::new();
        let uses_this = descendants(function).any(|(_, inner)| inner.kind() == "this");
        if uses_this && function.kind() != "arrow_function" {
            let hook = self.declare("this", function.byte_range(), owner);
            // Until `super(…)` has run, there is no `this`.
            if !descendants(function).any(|(_, inner)| is_super_call(inner)) {
                hooks.push(hook);
            }
        }
        for name in parameter_names(function) {
            hooks.push(self.declare(self.parsed.text(name), function.byte_range(), owner));
        }
        hooks
    }

    pub(super) fn leave_unrecorded(&mut self, scope: Node) {
        for name in parameter_names(scope) {
            self.names.bind(self.parsed.text(name), scope.byte_range(), Meaning::Unrecorded);
        }
    }

    /// Declares the `var`s of a function or of the program.
    pub(super) fn declare_vars(&mut self, function: Node, owner: Option<usize>) {
        let mut waiting = parts(function);
        while let Some(node) = waiting.pop() {
            if node.kind() == "variable_declaration" || self.parsed.field_text(node, "kind") == "var" {
                for name in declared_names(node) {
                    self.declare(self.parsed.text(name), function.byte_range(), owner);
                }
            }
            if !opens_function(node) {
                waiting.extend(parts(node));
            }
        }
    }

    /// Declares the `let`s and `const`s of a block, a loop, a `switch` or the program.
    pub(super) fn declare_lexicals(&mut self, block: Node, owner: Option<usize>) {
        let owner = self.owner_at(block, owner);
        let mut statements = parts(block);
        match block.kind() {
            "switch_body" => statements = statements.into_iter().flat_map(parts).collect(),
            "for_in_statement" => statements = vec![block],
            _ => {}
        }
        for statement in statements {
            let declaration = statement.child_by_field_name("declaration").unwrap_or(statement);
            let is_lexical = matches!(self.parsed.field_text(declaration, "kind"), "let" | "const");
            if !is_lexical || declaration.kind() == "for_in_statement" && declaration != block {
                continue;
            }
            for name in declared_names(declaration).into_iter().map(|name| self.parsed.text(name)) {
                // A function above the declaration may use the variable later.
                let mut above =
                    descendants(block).take_while(|(_, it)| it.start_byte() < statement.start_byte());
                let is_used_above = above.any(|(_, it)| {
                    opens_function(it) && descendants(it).any(|(_, inner)| self.parsed.text(inner) == name)
                });
                let start = if is_block(block) && !is_used_above { statement } else { block }.start_byte();
                let variable = self.variable(name, start..block.end_byte(), owner);
                self.names.bind(name, block.byte_range(), Meaning::Variable(variable));
            }
        }
    }

    /// The variables of a function that leaves a callback behind outlive its call, so no call owns them.
    fn owner_at(&self, node: Node, owner: Option<usize>) -> Option<usize> {
        let is_owner =
            |outer: &Node| owner.is_some() && self.logged_functions.get(&outer.id()) == owner.as_ref();
        let function = std::iter::once(node).chain(ancestors(node)).find(is_owner).unwrap_or(node);
        let leaves_callback = owner.is_some()
            && descendants(function).any(|(_, inner)| {
                let returned = parts(inner).pop().filter(|_| inner.kind() == "return_statement");
                self.defers(inner) || returned.is_some_and(opens_function)
            });
        owner.filter(|_| !leaves_callback)
    }

    pub(super) fn defers(&self, node: Node) -> bool {
        Call::of(node).is_some_and(|call| is_among(DEFERRING, self.parsed.text(call.name)))
    }
}

pub(super) fn is_super_call(node: Node) -> bool {
    node.child_by_field_name("function").is_some_and(|callee| callee.kind() == "super")
}

/// Of a declaration, or of the head of a `for … of`.
fn declared_names(declaration: Node) -> Vec<Node> {
    let mut names = Vec::new();
    match declaration.child_by_field_name("left") {
        Some(pattern) => bound_names(pattern, &mut names),
        None => {
            for pattern in parts(declaration).into_iter().filter_map(|it| it.child_by_field_name("name")) {
                bound_names(pattern, &mut names);
            }
        }
    }
    names
}
