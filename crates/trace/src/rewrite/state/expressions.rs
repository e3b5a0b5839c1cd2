//! What the Java and JavaScript recorders share: hooks that stand in expressions and loop headers.

use puri_syntax::{Grammar, descendants, parts};
use tree_sitter::Node;

use super::names::Meaning;
use crate::rewrite::Rewriter;

pub(super) fn without_parentheses(mut node: Node) -> Node {
    while let ("parenthesized_expression", Some(inner)) = (node.kind(), node.named_child(0)) {
        node = parts(node).pop().unwrap_or(inner);
    }
    node
}

impl Rewriter<'_> {
    pub(super) fn state_hook(&self, hook: &str, arguments: impl std::fmt::Display) -> String {
        let runtime = if self.parsed.grammar == Grammar::Java { "PuriState" } else { "_puri" };
        format!("{runtime}.{hook}({arguments})")
    }

    /// Like `wrap`, but around the hooks that the node already has.
    pub(super) fn wrap_outside(&mut self, node: Node, before: impl Into<String>, after: impl Into<String>) {
        self.wrappers.entry(node.id()).or_default().insert(0, (before.into(), after.into()));
    }

    /// Runs `hooks` after an expression, whose value is handed on.
    pub(super) fn after_expression(&mut self, expression: Node, hooks: &str) {
        let call = self.state_hook("keep", "");
        self.wrap(expression, call.trim_end_matches(')'), format!(", {hooks})"));
    }

    /// Hands the runtime an object that is about to change. Gives the hook that says it has.
    pub(super) fn hold(&mut self, object: Node) -> String {
        let site = object.end_byte();
        let call = self.state_hook("hold", format!("{site}, ("));
        self.wrap(object, &call[..call.len() - 1], "))");
        self.state_hook("release", site)
    }

    /// The hook that logs what a name holds, if it is recorded.
    pub(super) fn assignment_hook(&self, name: &str, byte: usize) -> Option<String> {
        Some(match self.names.resolve(name, byte)? {
            Meaning::Variable(variable) => self.state_hook("set", format!("{variable}, {name}")),
            Meaning::Static(variable) => self.state_hook("setField", format!("{variable}, {name}")),
            // A variable may also hold the instance.
            Meaning::Field(variable) => self.state_hook("setField", format!("{variable}, {name}, this")),
            Meaning::Member => self.state_hook("changed", "this"),
            Meaning::Unrecorded => return None,
        })
    }

    /// Makes a variable that is in view wherever its name means it. Gives the hook that logs it.
    pub(super) fn declare(
        &mut self,
        name: &str,
        scope: std::ops::Range<usize>,
        owner: Option<usize>,
    ) -> String {
        let variable = self.variable(name, scope.clone(), owner);
        self.names.bind(name, scope, Meaning::Variable(variable));
        self.state_hook("set", format!("{variable}, {name}"))
    }

    /// Starts a step at each turn of a `for (;;)`, `while` or `do` loop.
    pub(super) fn record_turns(&mut self, node: Node) -> Option<()> {
        if node.kind() == "for_statement" {
            let statement = self.statement(node);
            let turn = self.state_hook("turn", statement);
            match node.child_by_field_name("update").or(node.child_by_field_name("increment")) {
                Some(update) => self.wrap_outside(update, format!("{turn}, "), ""),
                None => self.wrap(node.children(&mut node.walk()).find(|it| it.kind() == ")")?, turn, ""),
            }
            return Some(());
        }
        let condition = node.child_by_field_name("condition")?;
        let statement = self.statement(if node.kind() == "do_statement" { condition } else { node });
        let turn = self.state_hook("turn", statement);
        if self.parsed.grammar == Grammar::JavaScript {
            self.wrap(condition, format!("({turn}, "), ")");
        } else if descendants(condition).any(|(_, inner)| inner.kind() == "identifier") {
            // With `|| true`, the compiler still knows which variables a failed test has assigned.
            self.wrap(condition, format!("(({turn} || true) && "), ")");
        } else if node.kind() == "while_statement" {
            // The compiler must go on seeing that `while (true)` does not end.
            self.start_each_turn(node, &[]);
        }
        Some(())
    }

    /// Starts a step before a loop's body, and logs the loop's variables in it.
    pub(super) fn start_each_turn(&mut self, node: Node, hooks: &[String]) {
        let statement = self.statement(node);
        let turn = self.state_hook("turn", statement);
        if let Some(body) = node.child_by_field_name("body") {
            // The parser may count a comment that follows as a part of the body.
            self.wrap_outside(body, format!("{{{turn};{}", as_statements(hooks)), "\n}");
        }
    }
}

pub(super) fn as_statements(hooks: &[String]) -> String {
    hooks.iter().flat_map(|hook| [hook, ";"]).collect()
}
