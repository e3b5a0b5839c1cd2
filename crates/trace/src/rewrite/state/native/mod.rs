//! Hooks that record a C or C++ program's data.
//!
//! Each variable is declared to the runtime by its address and type, and the runtime compares it with
//! a copy before each step. The other hooks tell it what comparing cannot: a store of an equal value,
//! the size of a block on the heap, and which steps are not worth a comparison. Hook text uses only
//! names that start with `puri_`, since any other word may be one of the program's macros.

mod arguments;
mod c_types;
mod calm;
mod declarations;
mod declarator;
mod macro_loops;
mod members;
mod stores;
mod survey;

use puri_run::TextFile;
use puri_syntax::function::opens_function;
use puri_syntax::{Grammar, is_block, parts};
use tree_sitter::Node;

use crate::rewrite::{Rewriter, Scope};
pub(in crate::rewrite) use survey::Survey;

/// One file, because each file that is compiled costs time.
const RECORDER: [&str; 8] = [
    include_str!("../../../../runtime/native/puri_recorder.h"),
    include_str!("../../../../runtime/puri_log.c"),
    include_str!("../../../../runtime/native/types.c"),
    include_str!("../../../../runtime/native/objects.c"),
    include_str!("../../../../runtime/native/values.c"),
    include_str!("../../../../runtime/native/changes.c"),
    include_str!("../../../../runtime/native/variables.c"),
    include_str!("../../../../runtime/native/pointers.c"),
];

/// Adds the recorder to the files of the runtime that logs calls.
pub(in crate::rewrite) fn add_support(grammar: Grammar, files: &mut Vec<TextFile>) {
    let hooks = match grammar {
        Grammar::C => ("puri_hooks.h", include_str!("../../../../runtime/native/puri_hooks.h")),
        _ => ("puri_hooks.hpp", include_str!("../../../../runtime/native/puri_hooks.hpp")),
    };
    for (name, text) in [hooks, ("puri_state.h", include_str!("../../../../runtime/native/puri_state.h"))] {
        files.push(TextFile { name: name.to_owned(), text: text.to_owned() });
    }
    if let Some(log) = files.iter_mut().find(|file| file.name.starts_with("puri_log.c")) {
        log.text =
            RECORDER.concat().replace("#include \"puri_recorder.h\"", "").replace("\"../puri", "\"puri");
    }
}

impl Rewriter<'_> {
    pub(super) fn hook_native_state(&mut self, node: Node, scope: &Scope) {
        self.hook_calm(node);
        self.hook_declarations(node, scope);
        match node.kind() {
            _ if opens_function(node) => _ = self.hook_body(node, scope),
            "field_declaration_list" if self.parsed.grammar == Grammar::Cpp => _ = self.hook_members(node),
            "compound_statement" => _ = self.hook_macro_loop(node, scope),
            // The variables of its cases can have no guards, and their memory is reused once it ends.
            "switch_statement" if scope.in_code && !node.has_error() => {
                self.wrap(node, format!("{{PURI_SCOPE(puri_scope_{});", node.start_byte()), "}")
            }
            "for_statement" if scope.in_code => _ = self.hook_for(node, scope),
            "for_range_loop" if scope.in_code => _ = self.hook_range_for(node, scope),
            "while_statement" | "do_statement" if scope.in_code => _ = self.hook_while(node),
            _ if scope.in_code => self.hook_stores(node),
            _ => {}
        }
    }

    fn hook_body(&mut self, function: Node, scope: &Scope) -> Option<()> {
        let body = function.child_by_field_name("body").filter(|body| is_block(*body))?;
        let is_logged = self.logged_functions.contains_key(&function.id());
        if is_logged || !parts(body).is_empty() {
            let mut hooks = vec![format!("PURI_BODY({})", u8::from(is_logged))];
            hooks.extend(self.declare_this(function, scope));
            hooks.extend(self.declare_parameters(function, scope));
            // The outermost text after the brace comes last, and so follows the hook that logs the call.
            let around_brace = self.wrappers.entry(body.child(0)?.id()).or_default();
            around_brace.insert(0, (String::new(), hooks.join(";") + ";"));
        }
        Some(())
    }

    fn hook_for(&mut self, node: Node, scope: &Scope) -> Option<()> {
        let closing = header_end(node)?;
        let (update, condition) = (node.child_by_field_name("update"), node.child_by_field_name("condition"));
        let turn = self.turn_hook(node, &[update, condition]);
        match update {
            Some(update) => self.wrap(update, format!("{turn},"), ""),
            None => self.wrap(closing, turn, ""),
        }
        let declaration = node.child_by_field_name("initializer").filter(|it| it.kind() == "declaration")?;
        if has_clear_end(node) {
            // `for (int i = 0; ;) { hooks; for (; i < n; i++) body break; }` is still one statement.
            let hooks = self.declare_locals(declaration, node.byte_range(), scope, false)?;
            self.wrap(declaration, "", format!(";){{{hooks};for(;"));
            self.wrap(node, "", "break;}");
        }
        Some(())
    }

    fn hook_range_for(&mut self, node: Node, scope: &Scope) -> Option<()> {
        let closing = header_end(node).filter(|_| has_clear_end(node))?;
        let turn = self.turn_hook(node, &[]);
        let hooks = self.declare_locals(node, node.byte_range(), scope, false).unwrap_or_default();
        self.wrap(closing, "", format!("{{{turn};{hooks};"));
        self.wrap(node, "", "}");
        Some(())
    }

    fn hook_while(&mut self, node: Node) -> Option<()> {
        let condition = node.child_by_field_name("condition").filter(|it| !it.has_error())?;
        let opening = condition.child(0)?;
        if parts(condition).iter().all(|part| part.kind() != "declaration") {
            let statement = if node.kind() == "do_statement" { condition } else { node };
            let turn = self.turn_hook(statement, &[Some(condition)]);
            self.wrap(opening, "", format!("{turn},"));
        }
        Some(())
    }

    /// An expression that begins a loop's next turn, in which these parts of its header run.
    fn turn_hook(&mut self, statement: Node, header: &[Option<Node>]) -> String {
        let turn = format!("puri_turn({})", self.statement(statement));
        match self.calm_hook(statement, header) {
            Some(calm) => format!("{turn},{calm}"),
            None => turn,
        }
    }
}

/// The `)` of a `for` whose header the parser understood.
fn header_end(node: Node) -> Option<Node> {
    let children: Vec<_> = node.children(&mut node.walk()).collect();
    let closing = children.iter().position(|child| child.kind() == ")")?;
    children[..=closing].iter().all(|child| !child.has_error()).then_some(children[closing])
}

/// In `for (…) rep(j, m) x++;` the parser ends the loop too early.
fn has_clear_end(node: Node) -> bool {
    let mut last = node;
    while last.has_error() && !is_block(last) {
        match parts(last).pop() {
            Some(inner) if inner.end_byte() == last.end_byte() && !inner.is_error() => last = inner,
            _ => return false,
        }
    }
    !node.has_error() || is_block(last)
}
