//! Hooks that record what variables and objects hold. Each language places its own.

mod expressions;
mod java;
mod java_fields;
mod javascript;
mod javascript_scopes;
mod names;
pub(super) mod native;
mod python;

use std::ops::Range;

use puri_syntax::{Call, Grammar, ancestors, descendants, is_loop};
use tree_sitter::{Node, Point};

use super::{Rewriter, Scope};
use crate::sites::{StatementSite, VariableSite};
use puri_syntax::function::opens_function;

pub(super) use names::Names;

impl Rewriter<'_> {
    /// Called for every node, after its other hooks are placed. `scope` is that of its children.
    pub(super) fn hook_state(&mut self, node: Node, scope: &Scope) {
        if self.parsed.grammar == Grammar::Python {
            self.hook_python_state(node, scope);
        } else if self.parsed.grammar == Grammar::Java {
            self.hook_java_state(node, scope);
        } else if self.parsed.grammar == Grammar::JavaScript {
            self.hook_javascript_state(node, scope);
        } else {
            self.hook_native_state(node, scope);
        }
    }

    /// What follows the hook that logs a call, in the languages that log each parameter there.
    pub(super) fn parameter_hooks(&mut self, function: Node) -> String {
        let owner = Some(self.sites.functions.len());
        let hooks = match self.parsed.grammar {
            Grammar::Java if self.records_state => self.java_parameters(function, owner),
            Grammar::JavaScript if self.records_state => self.javascript_parameters(function, owner),
            _ => Vec::new(),
        };
        hooks.iter().flat_map(|hook| [";", hook]).collect()
    }

    /// The number by which the log names a statement, a function, or the test of a `do … while`.
    pub(super) fn statement(&mut self, node: Node) -> usize {
        *self.statements.entry(node.id()).or_insert_with(|| {
            let position = |point: Point| (point.row as u32 + 1, point.column as u32);
            let owner = ancestors(node).find(|outer| opens_function(*outer));
            self.sites.statements.push(StatementSite {
                bytes: node.byte_range(),
                start: position(node.start_position()),
                end: position(node.end_position()),
                body: guarded_body(node).map(|body| body.byte_range()),
                returns: node.kind() == "return_statement",
                has_call: has_call(node),
                owner: owner.map(|function| function.id()),
            });
            self.sites.statements.len() - 1
        })
    }

    /// The number of a variable that is in view at the statements that start within `scope`.
    pub(super) fn variable(&mut self, name: &str, scope: Range<usize>, function: Option<usize>) -> usize {
        *self.variables.entry((name.to_owned(), scope.clone())).or_insert_with(|| {
            self.sites.variables.push(VariableSite { name: name.to_owned(), scope, function });
            self.sites.variables.len() - 1
        })
    }
}

fn has_call(node: Node) -> bool {
    descendants(node).any(|(_, inner)| Call::of(inner).is_some())
}

/// What runs only if this node's test passes.
fn guarded_body(node: Node) -> Option<Node> {
    match node.kind() {
        "if_statement" | "elif_clause" => node.child_by_field_name("consequence"),
        "do_statement" => None,
        _ if is_loop(node) => node.child_by_field_name("body"),
        _ => {
            let outer = node.parent().filter(|outer| outer.kind() == "do_statement")?;
            outer.child_by_field_name("body").filter(|body| *body != node)
        }
    }
}
