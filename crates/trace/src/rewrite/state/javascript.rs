//! Hooks that record a JavaScript program's data. runtime/puri_state.cjs answers them.
//!
//! A variable is only ever read straight after it is assigned, so none is read before it exists.

use puri_syntax::function::opens_function;
use puri_syntax::{Call, ancestors, descendants, is_among, is_block, is_field, parts};
use tree_sitter::Node;

use super::expressions::{as_statements, without_parentheses};
use super::javascript_scopes::is_super_call;
use super::names::Meaning;
use crate::rewrite::{Rewriter, Scope};

/// The library's methods that change their receiver.
const CHANGING: &str = "add clear copyWithin delete fill pop push reverse set shift sort splice unshift";

impl Rewriter<'_> {
    pub(super) fn hook_javascript_state(&mut self, node: Node, scope: &Scope) -> Option<()> {
        let field = |name| node.child_by_field_name(name);
        match node.kind() {
            "program" => {
                self.declare_vars(node, None);
                self.declare_lexicals(node, None);
            }
            "statement_block" | "switch_body" => self.declare_lexicals(node, scope.function),
            _ if node.has_error() => {}
            _ if opens_function(node) && scope.logged_function.is_none() => {
                self.record_callback(node, scope)?
            }
            "catch_clause" => self.leave_unrecorded(node),
            "variable_declarator" => self.record_declarator(node)?,
            "for_in_statement" => {
                self.declare_lexicals(node, scope.function);
                let hooks: Vec<_> =
                    targets(field("left")?).into_iter().filter_map(|it| self.log_name(it)).collect();
                self.start_each_turn(node, &hooks);
            }
            "for_statement" => {
                self.declare_lexicals(node, scope.function);
                self.record_turns(node);
            }
            "while_statement" | "do_statement" => self.record_turns(node)?,
            "assignment_expression" if self.is_module(field("right")?) => {}
            "assignment_expression" | "augmented_assignment_expression" => {
                self.record_store(node, field("left")?)
            }
            "update_expression" => self.record_store(node, field("argument")?),
            "unary_expression" if self.parsed.field_text(node, "operator") == "delete" => {
                self.record_store(node, field("argument").filter(|it| object_of(*it).is_some())?);
            }
            "call_expression" if is_super_call(node) => {
                let hook = self.assignment_hook("this", node.start_byte())?;
                self.after_expression(node, &hook);
            }
            "call_expression" => self.record_call(node)?,
            _ => {}
        }
        Some(())
    }

    /// For a function whose calls are not logged: a callback, a constructor or a generator.
    fn record_callback(&mut self, function: Node, scope: &Scope) -> Option<()> {
        let body = function.child_by_field_name("body")?;
        if !is_block(body) || parts(body).is_empty() {
            self.leave_unrecorded(function);
            return None;
        }
        let hooks = as_statements(&self.javascript_parameters(function, scope.function));
        if ancestors(function).nth(1).is_some_and(|call| self.defers(call)) {
            // It interrupts nothing, so its arguments arrive at the statement that set it up.
            let holds_statements = |node: Node| is_block(node) || node.kind() == "program";
            let setup = ancestors(function).find(|outer| outer.parent().is_some_and(holds_statements))?;
            let statement = self.statement(setup);
            self.wrap_outside(body.child(0)?, "", format!("_puri.returnTo({statement});{hooks}"));
        } else if function.children(&mut function.walk()).any(|mark| matches!(mark.kind(), "*" | "async")) {
            // By the time it ends, the statement that started it is long over.
            self.wrap_outside(body.child(0)?, "", hooks);
        } else {
            let start = format!("{{const _puri_interrupted = _puri.interrupt();{hooks}try ");
            self.wrap(body, start, "\nfinally {_puri.returnTo(_puri_interrupted)}}");
        }
        Some(())
    }

    /// The hooks go in a declarator that declares nothing, so they fit into the head of a `for` too.
    fn record_declarator(&mut self, declarator: Node) -> Option<()> {
        let pattern = declarator.child_by_field_name("name")?;
        let hooks: Vec<_> = match declarator.child_by_field_name("value") {
            Some(value) if opens_function(value) || self.is_module(value) => return None,
            Some(_) => targets(pattern).into_iter().filter_map(|name| self.log_name(name)).collect(),
            // `var x;` leaves `x` as it was.
            None if declarator.parent()?.kind() == "variable_declaration" => return None,
            None => match self.names.resolve(self.parsed.text(pattern), pattern.start_byte())? {
                Meaning::Variable(variable) => vec![self.state_hook("declare", variable)],
                _ => return None,
            },
        };
        if !hooks.is_empty() {
            self.wrap(declarator, "", format!("\n, {{}} = ({})", hooks.join(", ")));
        }
        Some(())
    }

    fn is_module(&self, value: Node) -> bool {
        self.parsed.field_text(value, "function") == "require"
    }

    fn record_store(&mut self, store: Node, target: Node) {
        let (mut hooks, mut release) = (Vec::new(), None);
        for target in targets(target) {
            match object_of(target) {
                // Releasing the first object releases those that were held after it.
                Some(object) if can_wrap(object) => release = release.or(Some(self.hold(object))),
                Some(_) => {}
                None => hooks.extend(self.log_name(target)),
            }
        }
        hooks.extend(release);
        if !hooks.is_empty() {
            self.after_expression(store, &hooks.join(", "));
        }
    }

    /// The hook for a name that has just been assigned. One that was never declared is a global.
    fn log_name(&mut self, name: Node) -> Option<String> {
        if !matches!(name.kind(), "identifier" | "shorthand_property_identifier_pattern") {
            return None;
        }
        let (text, byte) = (self.parsed.text(name), name.start_byte());
        match self.names.resolve(text, byte) {
            Some(_) => self.assignment_hook(text, byte),
            None => Some(self.declare(text, 0..self.parsed.source.len(), None)),
        }
    }

    fn record_call(&mut self, node: Node) -> Option<()> {
        let (call, callee) = (Call::of(node)?, node.child_by_field_name("function")?);
        let name = self.parsed.text(call.name);
        let object = match (object_of(callee)?, name) {
            (_, "assign" | "apply" | "call") => *call.arguments.first()?,
            (receiver, _) if is_among(CHANGING, name) || callee.kind() == "subscript_expression" => receiver,
            _ => return None,
        };
        let outer = node.parent()?;
        let goes_on = is_field(outer, "object", node) || is_field(outer, "function", node);
        if can_wrap(object) && (!goes_on || can_wrap(node)) {
            let release = self.hold(object);
            self.after_expression(node, &release);
        }
        Some(())
    }
}

/// The `a` of `a.b` or `a[i]`.
fn object_of(node: Node) -> Option<Node> {
    without_parentheses(node).child_by_field_name("object")
}

/// Parentheses around a part of `a?.b.c` would stop it from skipping the rest.
fn can_wrap(node: Node) -> bool {
    let mut links = std::iter::successors(Some(node), |link| {
        link.child_by_field_name("object").or(link.child_by_field_name("function"))
    });
    let skips = |link: Node| descendants(link).any(|(depth, it)| depth == 1 && it.kind() == "optional_chain");
    !matches!(node.kind(), "super" | "spread_element") && !links.any(skips)
}

/// The names and elements that a pattern assigns to, in order.
fn targets(pattern: Node) -> Vec<Node> {
    let inner = |field| pattern.child_by_field_name(field).map(targets).unwrap_or_default();
    match pattern.kind() {
        "array_pattern" | "object_pattern" | "rest_pattern" | "parenthesized_expression" => {
            parts(pattern).into_iter().flat_map(targets).collect()
        }
        "assignment_pattern" | "object_assignment_pattern" => inner("left"),
        "pair_pattern" => inner("value"),
        _ => vec![pattern],
    }
}
