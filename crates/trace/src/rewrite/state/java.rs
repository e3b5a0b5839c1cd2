//! Hooks that record a Java program's data. runtime/puritrace/PuriState.java answers them.
//!
//! A variable is only ever read straight after it is assigned, and no hook assigns to one, so the
//! compiler's rules of definite assignment and of effectively final variables hold as before.

use puri_syntax::{Call, ancestors, descendants, is_among, is_block, member, parts};
use tree_sitter::Node;

use super::expressions::{as_statements, without_parentheses};
use super::java_fields::{declarators, has_modifier};
use super::names::Meaning;
use crate::rewrite::flow::closing_brace;
use crate::rewrite::{Rewriter, Scope};

/// How the names of the library's methods begin that change their receiver.
const CHANGING: &str = "add and append clear compute decrement delete flip getAnd increment insert merge move \
    offer or poll pop push put remove replace retain reverse set sort translate xor";
/// Methods of `Arrays` and `Collections` that change their first argument.
const CHANGING_FIRST: &str =
    "addAll copy fill parallelPrefix parallelSort replaceAll reverse rotate setAll shuffle sort swap";

impl Rewriter<'_> {
    pub(super) fn hook_java_state(&mut self, node: Node, scope: &Scope) -> Option<()> {
        match node.kind() {
            "program" => self.declare_fields(node),
            _ if node.has_error() => {}
            "class_body" if node.parent()?.parent()?.kind() == "program" => {
                self.wrap(node.child(0)?, "", "static { PuriState.load(); }");
            }
            "constructor_declaration" | "compact_constructor_declaration" | "lambda_expression" => {
                let body = node.child_by_field_name("body")?;
                if is_block(body) && !parts(body).is_empty() {
                    let hooks = self.java_parameters(node, scope.function);
                    self.record_interruption(body, &hooks);
                } else {
                    for name in parameter_names(node) {
                        self.names.bind(self.parsed.text(name), node.byte_range(), Meaning::Unrecorded);
                    }
                }
            }
            "block" if matches!(node.parent()?.kind(), "class_body" | "static_initializer") => {
                self.record_interruption(node, &[]);
            }
            "local_variable_declaration" if scope.in_code => self.record_locals(node, scope)?,
            "enhanced_for_statement" => {
                let name = Some(self.parsed.field_text(node, "name")).filter(|name| *name != "_");
                let hook = name.map(|name| self.declare(name, node.byte_range(), scope.function));
                self.start_each_turn(node, hook.as_slice());
            }
            "for_statement" | "while_statement" | "do_statement" => self.record_turns(node)?,
            "switch_rule" => self.record_rule(node)?,
            "assignment_expression" => self.record_java_store(node, node.child_by_field_name("left")?)?,
            "update_expression" => self.record_java_store(node, parts(node).pop()?)?,
            "ternary_expression" => self.hold_before_choice(node)?,
            "method_invocation" => {
                let object = self.changed_by(&Call::of(node)?)?;
                self.record_change(node, object);
            }
            _ => {}
        }
        Some(())
    }

    /// The hooks that log a function's `this` and parameters.
    pub(super) fn java_parameters(&mut self, function: Node, owner: Option<usize>) -> Vec<String> {
        let mut hooks = Vec::new();
        let has_this = matches!(function.kind(), "method_declaration" | "constructor_declaration")
            && !has_modifier(function, "static")
            && ancestors(function).nth(1).is_some_and(|class| !self.runs_the_program(class));
        if has_this {
            hooks.push(self.declare("this", function.byte_range(), owner));
        }
        let is_main = self.parsed.field_text(function, "name") == "main";
        for name in parameter_names(function).into_iter().map(|name| self.parsed.text(name)) {
            if is_main || name == "_" {
                self.names.bind(name, function.byte_range(), Meaning::Unrecorded);
            } else {
                hooks.push(self.declare(name, function.byte_range(), owner));
            }
        }
        hooks
    }

    /// For a block that runs in the middle of another statement, with no call logged.
    fn record_interruption(&mut self, block: Node, hooks: &[String]) -> Option<()> {
        let statement = format!("_puri_interrupted{}", block.start_byte());
        // Nothing may come before `this(…)` or `super(…)`.
        let first = parts(block).into_iter().find(|first| first.kind() == "explicit_constructor_invocation");
        let start = format!("int {statement} = PuriState.interrupt();{}try {{", as_statements(hooks));
        self.wrap(first.or(block.child(0))?, "", start);
        self.wrap(closing_brace(block)?, format!("}} finally {{PuriState.returnTo({statement});}}"), "");
        Some(())
    }

    fn record_locals(&mut self, declaration: Node, scope: &Scope) -> Option<()> {
        let outer = declaration.parent()?;
        let view = match outer.kind() {
            "for_statement" => outer.byte_range(),
            "switch_block_statement_group" => declaration.start_byte()..outer.parent()?.end_byte(),
            _ => declaration.start_byte()..outer.end_byte(),
        };
        for declarator in declarators(declaration) {
            let name = self.parsed.field_text(declarator, "name");
            if name == "_" {
                continue;
            }
            let mut hook = self.declare(name, view.clone(), scope.function);
            if declarator.child_by_field_name("value").is_none() {
                let variable = self.variable(name, view.clone(), scope.function);
                hook = self.state_hook("declare", variable);
            }
            // A hook around the value would change its type, or stop it from being a constant.
            if self.parsed.field_text(declaration, "type") != "var" {
                let spare = declarator.start_byte();
                self.wrap(declarator, "", format!(", _puri_spare{spare}[] = PuriState.nothing({hook})"));
            } else if outer.kind() != "for_statement" {
                self.wrap(declaration, "", format!("{hook};"));
            } else if let Some(condition) = outer.child_by_field_name("condition") {
                self.wrap(condition, format!("({hook} == 0 || true) && ("), ")");
            }
        }
        Some(())
    }

    /// `case 1 -> x++;` is a step of its own, unless it gives the switch a value.
    fn record_rule(&mut self, rule: Node) -> Option<()> {
        let statement = parts(rule).pop().filter(|last| last.kind() == "expression_statement")?;
        if is_block(ancestors(rule).nth(2)?) {
            let hook = self.line_hook(statement);
            self.wrap(statement, format!("{{{hook};"), "}");
        }
        Some(())
    }

    fn record_java_store(&mut self, store: Node, target: Node) -> Option<()> {
        let target = without_parentheses(target);
        if let Some(hook) = self.assignment_hook(self.parsed.text(target), target.start_byte()) {
            self.after_expression(store, &hook);
        } else if let Some(array) = target.child_by_field_name("array") {
            self.record_change(store, array);
        } else if let Some((object, _)) = member(target) {
            if matches!(object.kind(), "this" | "super") {
                self.after_expression(store, "PuriState.changed(this)");
            } else if self.is_value(object) {
                self.record_change(store, object);
            }
        }
        Some(())
    }

    /// The object that a call of the library may change.
    fn changed_by<'t>(&self, call: &Call<'t>) -> Option<Node<'t>> {
        let (receiver, name) = (call.receiver?, self.parsed.text(call.name));
        let argument = |place: usize| call.arguments.get(place).copied();
        let object = match (self.parsed.text(receiver).rsplit('.').next()?, name) {
            ("Arrays" | "Collections", _) if is_among(CHANGING_FIRST, name) => argument(0)?,
            ("System", "arraycopy") | (_, "getChars") => argument(2)?,
            (_, "toArray" | "read") => argument(0)?,
            (_, "forEach") => argument(0).filter(|it| it.kind() == "method_reference")?.named_child(0)?,
            _ if CHANGING.split_ascii_whitespace().any(|start| name.starts_with(start)) => receiver,
            _ => return None,
        };
        self.is_value(object).then_some(object)
    }

    /// As opposed to the name of a class or a package, or to what has no type of its own.
    fn is_value(&self, node: Node) -> bool {
        let is_declared = self.names.resolve(self.parsed.text(node), node.start_byte()).is_some();
        match node.kind() {
            "identifier" => is_declared,
            "field_access" => {
                is_declared
                    || member(node)
                        .is_some_and(|(object, _)| object.kind() == "this" || self.is_value(object))
            }
            "array_access" | "method_invocation" | "parenthesized_expression" => true,
            _ => false,
        }
    }

    /// To Java 8, a hook on `q` makes `out.append(q.isEmpty() ? -1 : q.poll())` ambiguous, so it goes in the test.
    fn hold_before_choice(&mut self, choice: Node) -> Option<()> {
        for call in calls_in_branches(choice) {
            let object = self.changed_by(&Call::of(call)?).filter(|object| object.kind() == "identifier");
            if let Some(object) = object {
                let hold =
                    self.state_hook("hold", format!("{}, {}", object.end_byte(), self.parsed.text(object)));
                self.wrap(
                    choice.child_by_field_name("condition")?,
                    format!("({hold} == null || true) && ("),
                    ")",
                );
            }
        }
        Some(())
    }

    /// The runtime compares the object when its statement ends, or when it is released before that.
    fn record_change(&mut self, change: Node, object: Node) {
        let context = ancestors(change).find(|outer| outer.kind() != "parenthesized_expression");
        let branches = context.map(calls_in_branches).unwrap_or_default();
        if object.kind() == "identifier" && branches.contains(&change) {
            return;
        }
        let release = self.hold(object);
        // In these, the change may have no value to hand on, or a generic hook would alter the type of `?:`.
        let must_stay_bare = context.is_none_or(|outer| {
            is_among("expression_statement for_statement lambda_expression ternary_expression", outer.kind())
        });
        if !must_stay_bare {
            self.after_expression(change, &release);
        }
    }
}

/// The calls that are whole branches of a `?:`.
fn calls_in_branches(choice: Node) -> Vec<Node> {
    let branches = ["consequence", "alternative"].into_iter().filter_map(|it| choice.child_by_field_name(it));
    branches.map(without_parentheses).filter(|branch| branch.kind() == "method_invocation").collect()
}

fn parameter_names(function: Node) -> Vec<Node> {
    let Some(list) = function.child_by_field_name("parameters") else { return Vec::new() };
    let parameters = if list.kind() == "identifier" { vec![list] } else { parts(list) };
    let name = |parameter| match descendants(parameter).find(|(_, it)| it.kind() == "variable_declarator") {
        Some((_, spread)) => spread.child_by_field_name("name"),
        None if parameter.kind() == "identifier" => Some(parameter),
        None => parameter.child_by_field_name("name"),
    };
    parameters.into_iter().filter_map(name).collect()
}
