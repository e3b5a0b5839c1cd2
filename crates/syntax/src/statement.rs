//! What a statement does, in one shape for the five languages.

use tree_sitter::Node;

use crate::expression::{Expression, Form};
use crate::function::{bound_names, opens_function};
use crate::{Parsed, is_block, is_loop, parts};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Statement {
    pub kind: StatementKind,
    /// What it evaluates itself, without the statements inside it. A test is the only one.
    pub expressions: Vec<Expression>,
    /// A function's parameters.
    pub parameters: Vec<String>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum StatementKind {
    /// An assignment, a declaration or a call.
    Simple,
    If,
    /// A loop with a test, or with none.
    Loop,
    /// A loop over the items of its expression.
    ForEach,
    /// The test of a `do … while`.
    LoopTest,
    Return,
    Break,
    Continue,
    Function,
    /// A lone `;`, or a block with nothing in it.
    Empty,
    #[default]
    Other,
}

impl Statement {
    /// The statement that spans just these bytes.
    pub fn at(parsed: &Parsed, start: usize, end: usize) -> Self {
        let Some(mut node) = parsed.root().named_descendant_for_byte_range(start, end) else {
            return Self::default();
        };
        // A statement may span no more than its one expression, and a block no more than its one statement.
        let is_wrapper =
            |outer: &Node| outer.byte_range() == (start..end) && outer.kind().ends_with("_statement");
        while let Some(outer) = node.parent().filter(is_wrapper) {
            node = outer;
        }
        let field = |name| Vec::from_iter(node.child_by_field_name(name));
        let (kind, nodes) = match node.kind() {
            "if_statement" | "elif_clause" => (StatementKind::If, field("condition")),
            "do_statement" => (StatementKind::Loop, Vec::new()),
            _ if is_loop(node) => {
                match node.child_by_field_name("right").or(node.child_by_field_name("value")) {
                    Some(items) => (StatementKind::ForEach, vec![items]),
                    None => (StatementKind::Loop, field("condition")),
                }
            }
            "return_statement" => (StatementKind::Return, parts(node)),
            "break_statement" => (StatementKind::Break, Vec::new()),
            "continue_statement" => (StatementKind::Continue, Vec::new()),
            _ if opens_function(node) => return Self::function(parsed, node),
            "expression_statement" | "empty_statement" | ";" if parts(node).is_empty() => {
                (StatementKind::Empty, Vec::new())
            }
            _ if is_block(node) && parts(node).is_empty() => (StatementKind::Empty, Vec::new()),
            "expression_statement" => (StatementKind::Simple, parts(node)),
            kind if kind.ends_with("declaration") => {
                let has_value = |part: &Node| part.child_by_field_name("value").is_some();
                (StatementKind::Simple, parts(node).into_iter().filter(has_value).collect())
            }
            kind if kind.ends_with("_statement") || kind == "switch_expression" => {
                (StatementKind::Other, Vec::new())
            }
            _ if node.parent().is_some_and(|outer| outer.kind() == "do_statement") => {
                (StatementKind::LoopTest, vec![node])
            }
            // The body of an arrow function.
            _ => (StatementKind::Return, vec![node]),
        };
        let mut expressions = Vec::new();
        for node in nodes {
            // Older JavaScript grammars hold a `for`'s test as a statement.
            let node =
                if node.kind() == "expression_statement" { parts(node).pop().unwrap_or(node) } else { node };
            let expression = Expression::of(parsed, node);
            match expression.form {
                Form::Other(items)
                    if matches!(node.kind(), "comma_expression" | "sequence_expression")
                        && kind == StatementKind::Simple =>
                {
                    expressions.extend(items)
                }
                _ if node.kind() == "empty_statement" => {}
                _ => expressions.push(expression),
            }
        }
        Self { kind, expressions, parameters: Vec::new() }
    }

    fn function(parsed: &Parsed, node: Node) -> Self {
        let parameters = match crate::function::Definition::even_if_special(parsed, node) {
            Some(definition) => definition.parameters.into_iter().map(str::to_owned).collect(),
            None => {
                let mut names = Vec::new();
                node.child_by_field_name("parameters")
                    .into_iter()
                    .for_each(|list| bound_names(list, &mut names));
                names.into_iter().map(|name| parsed.text(name).to_owned()).collect()
            }
        };
        Self { kind: StatementKind::Function, expressions: Vec::new(), parameters }
    }

    pub fn is_loop(&self) -> bool {
        matches!(self.kind, StatementKind::Loop | StatementKind::ForEach)
    }

    /// Its expressions and all inside them.
    pub fn walk(&self) -> impl Iterator<Item = &Expression> {
        self.expressions.iter().flat_map(Expression::walk)
    }
}
