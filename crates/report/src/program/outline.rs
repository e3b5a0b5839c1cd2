//! A program's outline: its functions, conditions, loops, calls, returns, input and output.

use std::collections::HashSet;

use puri_run::Language;
use tree_sitter::Node;

use puri_syntax::function::{Definition, is_own, opens_function};
use puri_syntax::{Call, Grammar, Parsed, descendants, is_block, is_loop, line_of, parts};

use super::effects::{calls_in, turns, writes_in};
use super::statement::{Statement, StatementKind};
use super::text::one_line;

/// The outline of a source. Imports, classes and declarations without a value are left out.
///
/// `None` for a language that cannot be traced, or a source that nests too deeply.
pub fn outline(language: &Language, source: &str) -> Option<Vec<Statement>> {
    let parsed = Parsed::new(Grammar::of(language)?, source)?;
    let definitions = descendants(parsed.root()).filter_map(|(_, node)| Definition::of(&parsed, node));
    let outliner = Outliner { functions: definitions.map(|found| found.name).collect(), parsed: &parsed };
    Some(outliner.body(Some(parsed.root()), ""))
}

const READERS: [&str; 21] = [
    "input",
    "raw_input",
    "read",
    "readline",
    "readlines",
    "readLine",
    "readFileSync",
    "scanf",
    "scanf_s",
    "getchar",
    "getline",
    "gets",
    "fgets",
    "fread",
    "next",
    "nextInt",
    "nextLong",
    "nextLine",
    "nextToken",
    "nextDouble",
    "stdin",
];
pub const PRINTERS: [&str; 8] =
    ["print", "println", "printf", "puts", "putchar", "fputs", "fwrite", "writeSync"];

struct Outliner<'a> {
    parsed: &'a Parsed<'a>,
    functions: HashSet<&'a str>,
}

impl Outliner<'_> {
    fn body(&self, node: Option<Node>, function: &str) -> Vec<Statement> {
        let mut statements = Vec::new();
        node.into_iter().for_each(|node| self.add(node, function, &mut statements));
        statements
    }

    fn add(&self, node: Node, function: &str, out: &mut Vec<Statement>) {
        let field = |name| node.child_by_field_name(name);
        let mut push = |kind, text: &str, body| out.push(self.statement(kind, text, node, body));
        if let Some(found) = Definition::of(self.parsed, node) {
            let body = if is_block(found.body) {
                self.body(Some(found.body), found.name)
            } else {
                vec![self.statement(
                    StatementKind::Return,
                    self.parsed.text(found.body),
                    found.body,
                    Vec::new(),
                )]
            };
            let signature = format!("{}({})", found.name, found.parameters.join(", "));
            return push(StatementKind::Function, &signature, body);
        }
        match node.kind() {
            "if_statement" => self.branches(StatementKind::If, node, function, out),
            "while_statement" | "do_statement" => {
                push(StatementKind::While, self.condition(node), self.body(field("body"), function));
            }
            _ if is_loop(node) => {
                push(StatementKind::For, self.head(node), self.body(field("body"), function))
            }
            "return_statement" => {
                let value = parts(node).first().map_or("", |value| self.parsed.text(*value));
                match parts(node).first().map(|value| self.classify(*value, function)) {
                    Some(StatementKind::Output) => {
                        push(StatementKind::Output, value, Vec::new());
                        push(StatementKind::Return, "", Vec::new());
                    }
                    _ => push(StatementKind::Return, value, Vec::new()),
                }
            }
            "break_statement" => push(StatementKind::Break, "", Vec::new()),
            "continue_statement" => push(StatementKind::Continue, "", Vec::new()),
            "switch_statement"
            | "switch_expression"
            | "match_statement"
            | "case_statement"
            | "switch_case"
            | "switch_default"
            | "switch_block_statement_group"
            | "switch_rule"
            | "case_clause" => {
                let first_line = self.parsed.text(node).lines().next().unwrap_or_default();
                let head = first_line.split(['{', ':']).next().unwrap_or_default();
                let mut body = Vec::new();
                parts(node).into_iter().for_each(|inner| self.add(inner, function, &mut body));
                push(StatementKind::Other, head, body);
            }
            "expression_statement"
            | "declaration"
            | "local_variable_declaration"
            | "field_declaration"
            | "lexical_declaration"
            | "variable_declaration"
            | "throw_statement"
            | "raise_statement"
            | "goto_statement"
            | "delete_statement" => self.simple(node, function, out),
            "catch_clause" | "except_clause" => {
                let Some(block) = parts(node).pop() else { return };
                let head = self.parsed.source[node.start_byte()..block.start_byte()].trim_end();
                push(StatementKind::Other, head.trim_end_matches(':'), self.body(Some(block), function));
            }
            "parameter_list" | "formal_parameters" => {}
            _ if opens_function(node) => {}
            _ => parts(node).into_iter().for_each(|inner| self.add(inner, function, out)),
        }
        if let Some(clause) = field("alternative").filter(|_| is_loop(node)) {
            let body = self.body(clause.child_by_field_name("body"), function);
            out.push(self.statement(StatementKind::Other, "else", clause, body));
        }
    }

    fn branches(&self, kind: StatementKind, node: Node, function: &str, out: &mut Vec<Statement>) {
        let body = self.body(node.child_by_field_name("consequence"), function);
        out.push(self.statement(kind, self.condition(node), node, body));
        for clause in node.children_by_field_name("alternative", &mut node.walk()) {
            let inner =
                if clause.kind() == "else_clause" { parts(clause).pop().unwrap_or(clause) } else { clause };
            if matches!(inner.kind(), "if_statement" | "elif_clause") {
                self.branches(StatementKind::ElseIf, inner, function, out);
            } else {
                out.push(self.statement(StatementKind::Else, "", clause, self.body(Some(inner), function)));
            }
        }
    }

    /// A statement with no statements in it, unless it holds functions.
    fn simple(&self, node: Node, function: &str, out: &mut Vec<Statement>) {
        let (mut rest, mut text, mut body) = (node.start_byte(), String::new(), Vec::new());
        for (_, inner) in descendants(node).filter(|(_, inner)| opens_function(*inner)) {
            if inner.start_byte() < rest {
                continue;
            }
            if Definition::of(self.parsed, inner).is_some() {
                return self.add(inner, function, out);
            }
            if let Some(block) = inner.child_by_field_name("body").filter(|block| is_block(*block)) {
                text += &self.parsed.source[rest..block.start_byte()];
                text += "…";
                rest = block.end_byte();
                self.add(block, function, &mut body);
            }
        }
        text += &self.parsed.source[rest..node.end_byte()];
        let kind = if body.is_empty() { self.classify(node, function) } else { StatementKind::Other };
        let declares_only = node.kind().ends_with("declaration") && !text.contains('=');
        let is_docstring = parts(node).iter().all(|inner| inner.kind() == "string");
        if kind != StatementKind::Other || !(declares_only || is_docstring) {
            out.push(self.statement(kind, text.trim_end_matches(';'), node, body));
        }
    }

    fn classify(&self, node: Node, function: &str) -> StatementKind {
        let (mut reads, mut prints, mut own) = (false, false, None);
        for (_, inner) in descendants(node) {
            if let Some(call) = Call::of(inner) {
                let name = self.parsed.text(call.name);
                let receiver = call.receiver.map_or("", |receiver| self.parsed.text(receiver));
                reads |= READERS.contains(&name);
                prints |= PRINTERS.contains(&name) || (receiver, name) == ("console", "log");
                prints |= name == "write" && !receiver.is_empty();
                if self.functions.contains(name) {
                    own = Some(own == Some(true) || name == function && is_own(self.parsed, call.receiver));
                }
            } else if inner.kind() == "binary_expression" {
                let stream = self.parsed.field_text(inner, "left").trim_start_matches("std::");
                reads |= stream == "cin";
                prints |= stream == "cout";
            }
        }
        match own {
            _ if prints => StatementKind::Output,
            _ if reads => StatementKind::Input,
            Some(recursive) => StatementKind::Call { recursive },
            None => StatementKind::Other,
        }
    }

    fn statement(&self, kind: StatementKind, text: &str, node: Node, body: Vec<Statement>) -> Statement {
        let own = match kind {
            StatementKind::If | StatementKind::ElseIf | StatementKind::While => {
                node.child_by_field_name("condition")
            }
            StatementKind::For => node.child_by_field_name("right").or(node.child_by_field_name("value")),
            StatementKind::Function | StatementKind::Else => None,
            _ => body.is_empty().then_some(node),
        };
        Statement {
            kind,
            text: one_line(text),
            line: line_of(node),
            calls: own.map(|own| calls_in(self.parsed, own)).unwrap_or_default(),
            writes: own.map(|own| writes_in(self.parsed, own)).unwrap_or_default(),
            turns: turns(self.parsed, node),
            body,
        }
    }

    fn condition(&self, node: Node) -> &str {
        let Some(condition) = node.child_by_field_name("condition") else { return "" };
        let text = self.parsed.text(condition);
        let bracketed = matches!(condition.kind(), "parenthesized_expression" | "condition_clause");
        if bracketed { unbracketed(text) } else { text }
    }

    /// What stands between `for` and the body.
    fn head(&self, node: Node) -> &str {
        let children: Vec<_> = node.children(&mut node.walk()).filter(|child| !child.is_extra()).collect();
        let body = children.iter().position(|child| Some(*child) == node.child_by_field_name("body"));
        let Some([keyword, .., last]) = children.get(..body.unwrap_or(0)) else { return "" };
        let head = self.parsed.source[keyword.end_byte()..last.end_byte()].trim();
        head.strip_suffix(':').unwrap_or_else(|| unbracketed(head))
    }
}

fn unbracketed(text: &str) -> &str {
    text.strip_prefix('(').and_then(|inner| inner.strip_suffix(')')).unwrap_or(text)
}
