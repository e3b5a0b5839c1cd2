//! Hooks for calls, returns and lines.
//!
//! In C and C++ a guard variable logs the return. Elsewhere each `return` logs itself, and a
//! `catch` says how deep it stands. Either way a crash logs no returns, and leaves its call stack.

use tree_sitter::Node;

use super::hooks::{self, DEPTH};
use super::{Hooks, Rewriter, Scope};
use crate::sites::Function;
use puri_syntax::access::is_plain;
use puri_syntax::function::Definition;
use puri_syntax::{Call, Grammar, Parsed, descendants, is_block, is_loop, line_of, parts};

impl<'a> Rewriter<'a> {
    /// Logs the calls of a named function, and gives its result type.
    pub(super) fn hook_function(&mut self, node: Node) -> Option<&'a str> {
        let grammar = self.parsed.grammar;
        let definition = self.definition(node)?;
        let Definition { name, body, result_type, .. } = definition;
        let calls_itself = definition.calls_itself(self.parsed);
        if !is_logged(self.parsed, &definition) {
            return None;
        }
        let is_entry = name == "main" && !matches!(grammar, Grammar::Python | Grammar::JavaScript);
        let parameters =
            if is_entry || self.level == Hooks::Calls { Vec::new() } else { definition.parameters };
        let enter =
            hooks::enter(grammar, self.sites.functions.len(), &parameters) + &self.parameter_hooks(node);
        let leave = hooks::call(grammar, "leave", DEPTH);
        match grammar {
            Grammar::Python => {
                let last = *parts(body).last()?;
                self.wrap(last, "", format!("{}{leave}", self.python_break(parts(body)[0])));
                self.at_block_start(body, &enter);
            }
            Grammar::JavaScript if !is_block(body) => {
                let (line, (before, after)) = (self.line_hook(body), hooks::result(grammar, ""));
                self.wrap(body, format!("{{{enter};{line};return {before}"), format!("{after}}}"));
            }
            Grammar::JavaScript => {
                self.at_block_start(body, &enter);
                self.wrap(closing_brace(body)?, format!(";{leave};"), "");
            }
            // The compiler lets a statement follow `if (true) { return; }`.
            Grammar::Java if result_type == "void" => {
                self.wrap(body, format!("{{{enter};if (true)"), format!("{leave};}}"));
            }
            _ => self.at_block_start(body, &enter),
        }
        let parameters = parameters.into_iter().map(str::to_owned).collect();
        let statement = self.records_state.then(|| self.statement(node));
        self.logged_functions.insert(node.id(), self.sites.functions.len());
        self.sites.functions.push(Function {
            name: name.to_owned(),
            parameters,
            line: line_of(node),
            calls_itself,
            statement,
        });
        Some(result_type)
    }

    /// Where lines are steps, Python's special methods are calls too, so that each has its own variables.
    pub(super) fn definition<'t>(&self, node: Node<'t>) -> Option<Definition<'a, 't>> {
        if self.records_state && self.level == Hooks::Flow && self.parsed.grammar == Grammar::Python {
            return Definition::even_if_special(self.parsed, node);
        }
        Definition::of(self.parsed, node)
    }

    /// A Java class may take hold of `System.out` as it loads, so the runtime must load first.
    pub(super) fn hook_class(&mut self, body: Node) {
        let is_outermost = body.parent().and_then(|class| class.parent()) == Some(self.parsed.root());
        if let (Grammar::Java, true, Some(brace)) = (self.parsed.grammar, is_outermost, body.child(0)) {
            self.wrap(brace, "", "static { PuriTrace.load(); }");
        }
    }

    pub(super) fn hook_control(&mut self, node: Node, scope: &Scope) {
        let grammar = self.parsed.grammar;
        match node.kind() {
            "return_statement" => {
                scope.logged_function.into_iter().for_each(|result| self.hook_return(node, result))
            }
            "except_clause" | "catch_clause" if scope.knows_depth && !grammar.is_c_family() => {
                if let Some(block) = parts(node).pop() {
                    self.at_block_start(block, &hooks::call(grammar, "resume", DEPTH));
                }
            }
            _ => {}
        }
        if self.level != Hooks::Calls {
            self.hook_lines(node);
            self.hook_array_arguments(node);
        }
    }

    fn hook_return(&mut self, node: Node, result_type: &str) {
        let grammar = self.parsed.grammar;
        let leave = hooks::call(grammar, "leave", DEPTH);
        let Some(value) = parts(node).pop() else {
            match (grammar, node.child(0)) {
                (Grammar::Python, Some(keyword)) => self.wrap(keyword, "", format!(" {leave}")),
                (Grammar::Java | Grammar::JavaScript, _) => self.wrap(node, format!("{{{leave};"), "}"),
                _ => {}
            }
            return;
        };
        if grammar.is_c_family() {
            // A lambda may hand on the result of a call that has none.
            let may_be_void =
                result_type == "void" || matches!(result_type, "" | "auto") && Call::of(value).is_some();
            if may_be_void || !is_plain(value) || self.level == Hooks::Calls {
                return;
            }
        }
        let (before, after) = hooks::result(grammar, result_type);
        self.wrap(value, before, after);
    }

    /// Puts a line hook before each statement that stands directly in this node.
    fn hook_lines(&mut self, node: Node) {
        let is_python = self.parsed.grammar == Grammar::Python;
        // A `goto` would jump past a hook that stood before the label.
        let is_c_family = self.parsed.grammar.is_c_family();
        let is_label = |node: Node| is_c_family && node.kind() == "labeled_statement";
        if holds_statements(node) || is_label(node) {
            let statements = parts(node);
            // A loop with nothing in it must still fill the log, or nothing would stop it.
            // An empty branch shows that it was taken.
            let needs_hook =
                |outer: Node| is_loop(outer) || self.records_state && outer.kind() == "if_statement";
            if statements.is_empty() && node.parent().is_some_and(needs_hook) {
                let hook = self.line_hook(node);
                self.at_block_start(node, &hook);
            }
            let mut after_error = false;
            for statement in statements {
                // `rep(i, n) x++;` parses as two statements, and a hook between them would part them.
                if !after_error && is_step(statement) && !is_label(statement) {
                    let hook = self.line_hook(statement);
                    self.before_statement(statement, &hook);
                }
                after_error =
                    statement.has_error() && !(is_c_family && self.parsed.text(statement).ends_with('}'));
            }
        } else if let ("elif_clause", Some(condition)) = (node.kind(), node.child_by_field_name("condition"))
        {
            let hook = self.line_hook(node);
            self.wrap(condition, format!("{hook} or ("), ")");
        } else if !is_python {
            let bodies = match node.kind() {
                "else_clause" => parts(node),
                "if_statement" => parts(node).split_off(1),
                _ if is_loop(node) => node.child_by_field_name("body").into_iter().collect(),
                _ => Vec::new(),
            };
            for body in bodies.into_iter().filter(|body| is_step(*body) && !body.has_error()) {
                let hook = self.line_hook(body);
                self.wrap(body, format!("{{{hook};"), "}");
            }
        }
    }

    pub(super) fn line_hook(&mut self, node: Node) -> String {
        let number = if self.records_state { self.statement(node) } else { line_of(node) as usize };
        hooks::call(self.parsed.grammar, "line", &number.to_string())
    }

    fn before_statement(&mut self, statement: Node, hook: &str) {
        let separator =
            if self.parsed.grammar == Grammar::Python { self.python_break(statement) } else { ";".into() };
        self.wrap(statement, format!("{hook}{separator}"), "");
    }

    /// Makes `hook` the first statement of a block.
    pub(super) fn at_block_start(&mut self, block: Node, hook: &str) {
        match (self.parsed.grammar, parts(block).first(), block.child(0)) {
            (Grammar::Python, Some(first), _) => self.before_statement(*first, hook),
            (_, _, Some(brace)) if brace.kind() == "{" => self.wrap(brace, "", format!("{hook};")),
            _ => {}
        }
    }

    /// What parts another statement from this one: its indentation, or `;` in `if x: y`.
    pub(super) fn python_break(&self, statement: Node) -> String {
        let before = self.parsed.source[..statement.start_byte()].rsplit('\n').next().unwrap_or_default();
        if before.trim().is_empty() { format!("\n{before}") } else { ";".to_owned() }
    }
}

pub(super) fn closing_brace(block: Node) -> Option<Node> {
    block.children(&mut block.walk()).filter(|child| child.kind() == "}").last()
}

/// A generator that feeds tokens never ends, and would seem to hold the rest of the run.
pub(super) fn is_logged(parsed: &Parsed, function: &Definition) -> bool {
    // Java's `yield` only gives a `switch` its value.
    parsed.grammar == Grammar::Java || function.calls_itself(parsed) || !yields(function.body)
}

fn yields(body: Node) -> bool {
    descendants(body).any(|(_, node)| matches!(node.kind(), "yield" | "yield_expression"))
}

fn holds_statements(node: Node) -> bool {
    let is_class_body = node.parent().is_some_and(|parent| parent.kind() == "class_definition");
    let is_list = matches!(
        node.kind(),
        "module"
            | "program"
            | "case_statement"
            | "switch_case"
            | "switch_default"
            | "switch_block_statement_group"
    );
    is_list || is_block(node) && !is_class_body
}

/// Whether the node is a statement that does something when it is reached.
fn is_step(node: Node) -> bool {
    match node.kind() {
        "case_statement"
        | "compound_statement"
        | "import_statement"
        | "import_from_statement"
        | "future_import_statement"
        | "global_statement"
        | "nonlocal_statement" => false,
        // "use strict" and docstrings count only where they come first.
        "expression_statement" => node.named_child(0).is_none_or(|inner| inner.kind() != "string"),
        "declaration"
        | "local_variable_declaration"
        | "lexical_declaration"
        | "variable_declaration"
        | "switch_expression"
        | "for_range_loop"
        | ";" => true,
        kind => kind.ends_with("_statement"),
    }
}
