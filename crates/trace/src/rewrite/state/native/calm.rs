//! Finds the steps that can change only the variables that they name.
//!
//! Most steps of a search are such, as `if (x < 0) continue;` is. After them the runtime need not
//! compare its grids, which is where its time goes.

use puri_syntax::function::opens_function;
use puri_syntax::{Call, descendants, is_block, parts};
use tree_sitter::Node;

use crate::rewrite::Rewriter;

/// Library functions and methods that change no data, with spaces between them. The program's own
/// functions by these names have hooks of their own.
const HARMLESS: &str = "abs at back begin count empty end find front length make_pair max min pow printf \
    putchar puts size sqrt strlen top";

impl Rewriter<'_> {
    /// Follows the line hook of a statement that has one.
    pub(super) fn hook_calm(&mut self, node: Node) {
        if !self.statements.contains_key(&node.id()) {
            return;
        }
        let field = |name| node.child_by_field_name(name);
        let header = match node.kind() {
            "if_statement" | "while_statement" | "for_statement" => {
                [field("initializer"), field("condition")]
            }
            "expression_statement"
            | "declaration"
            | "return_statement"
            | "continue_statement"
            | "break_statement" => [Some(node), None],
            _ => return,
        };
        if let Some(hook) = self.calm_hook(node, &header) {
            self.wrap(node, format!("{hook};"), "");
        }
    }

    /// The hook for a step of this statement in which these parts run, if it is calm.
    pub(super) fn calm_hook(&mut self, statement: Node, running: &[Option<Node>]) -> Option<String> {
        let function =
            std::iter::successors(statement.parent(), Node::parent).find(|it| opens_function(*it))?;
        let is_fully_hooked =
            *self.native.fully_hooked.entry(function.id()).or_insert_with(|| is_fully_hooked(function));
        let mut has_index = false;
        for (_, node) in running.iter().flatten().flat_map(|part| descendants(*part)) {
            let is_direct = |target: Node| {
                let name = self.parsed.text(target);
                target.kind() == "identifier"
                    && !self.native.indirect.contains(name)
                    && !self.native.macros.contains_key(name)
            };
            let is_calm = match node.kind() {
                "assignment_expression" => node.child_by_field_name("left").is_some_and(is_direct),
                "update_expression" => parts(node).pop().is_some_and(is_direct),
                _ => !self.may_change_data(node),
            };
            if !is_calm {
                return None;
            }
            has_index |= node.kind() == "subscript_expression";
        }
        is_fully_hooked.then(|| format!("puri_calm({})", u8::from(has_index)))
    }

    pub(super) fn changes_nothing(&self, code: Node) -> bool {
        descendants(code).all(|(_, node)| !self.may_change_data(node))
    }

    /// By what this node does itself, whatever is below it.
    fn may_change_data(&self, node: Node) -> bool {
        match node.kind() {
            "assignment_expression" | "update_expression" | "new_expression" | "delete_expression" => true,
            "function_declarator" | "lambda_expression" => true,
            "binary_expression" => {
                let is_by_number =
                    node.child_by_field_name("right").is_some_and(|it| it.kind() == "number_literal");
                self.parsed.field_text(node, "operator") == ">>" && !is_by_number
            }
            "call_expression" => Call::of(node).is_none_or(|call| {
                !HARMLESS.split_ascii_whitespace().any(|known| known == self.parsed.text(call.name))
            }),
            "identifier" => {
                self.native.macros.get(self.parsed.text(node)).is_some_and(|value| !is_constant(value))
            }
            _ => false,
        }
    }
}

/// Whether a macro's text is a number or a sum of them, such as `(1e9 + 7)`.
fn is_constant(text: &str) -> bool {
    let mut words = text.split(|letter: char| !letter.is_alphanumeric() && letter != '_');
    words.all(|word| !word.starts_with(|first: char| !first.is_ascii_digit()))
}

/// Code with no line hook of its own would run as part of the step before it.
fn is_fully_hooked(function: Node) -> bool {
    let is_unhooked = |node: Node| {
        let is_macro_loop = node.kind() == "function_definition" && node.parent().is_some_and(is_block);
        is_macro_loop || node.kind().starts_with("preproc_if")
    };
    !function.has_error() && !descendants(function).any(|(_, node)| is_unhooked(node))
}
