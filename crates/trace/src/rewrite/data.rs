//! Hooks for what a program does to its containers.

use tree_sitter::Node;

use super::flow::closing_brace;
use super::{Hooks, Rewriter, Scope, hooks};
use crate::sites::AccessSite;
use puri_syntax::access::{Access, Action, takes_newest};
use puri_syntax::function::bound_names;
use puri_syntax::{Grammar, is_block, line_of, member, parts};

impl Rewriter<'_> {
    pub(super) fn hook_data(&mut self, node: Node, scope: &Scope) {
        // What `del` names must stay a target.
        let is_deleted =
            || std::iter::successors(node.parent(), Node::parent).any(|it| it.kind() == "delete_statement");
        if node.has_error() || self.records_state && is_deleted() {
            return;
        }
        self.note_comparison(node);
        let Some(access) = Access::of(self.parsed, node) else {
            self.hook_for_each(node, scope);
            return;
        };
        let first = self.add_site(&access, node, scope);
        for (place, operand) in access.keys.iter().chain(&access.values).enumerate() {
            let is_element = access.action == Action::Read && *operand == node;
            let (before, after) = hooks::value(self.parsed.grammar, first + place, is_element);
            self.wrap(*operand, before, after);
        }
    }

    /// A comparison touches no container, so only its line can show that it was made.
    fn note_comparison(&mut self, node: Node) -> Option<()> {
        let operator = match node.kind() {
            "comparison_operator" => self.parsed.field_text(node, "operators"),
            "binary_expression" => self.parsed.field_text(node, "operator"),
            _ => return None,
        };
        let is_statement = |it: &Node| {
            ["statement", "declaration", "elif_clause"].iter().any(|end| it.kind().ends_with(end))
        };
        let statement = std::iter::successors(node.parent(), Node::parent).find(is_statement)?;
        let other = self.parsed.text(parts(node).pop()?);
        let lines = match operator {
            _ if matches!(statement.kind(), "for_statement" | "while_statement") => return None,
            "<" | "<=" | ">" | ">=" => &mut self.sites.orderings,
            "in" | "not in" if other.starts_with("range(") => &mut self.sites.orderings,
            _ if matches!(other, "0" | "true" | "True" | "false" | "False") => return None,
            "==" | "===" => &mut self.sites.equalities,
            _ => return None,
        };
        lines.insert(line_of(statement));
        Some(())
    }

    /// `for x, y in queue` takes an item from `queue` on each turn.
    fn hook_for_each(&mut self, node: Node, scope: &Scope) -> Option<()> {
        let (pattern, source) = match node.kind() {
            "for_statement" | "for_in_statement" => ("left", "right"),
            "enhanced_for_statement" => ("name", "value"),
            "for_range_loop" => ("declarator", "right"),
            _ => return None,
        };
        let container = node.child_by_field_name(source).filter(|source| source.kind() == "identifier")?;
        let (body, mut values) = (node.child_by_field_name("body")?, Vec::new());
        bound_names(node.child_by_field_name(pattern)?, &mut values);
        let access = Access { action: Action::Take, container, keys: Vec::new(), values };
        let first = self.add_site(&access, node, scope);
        for (place, variable) in access.values.iter().enumerate() {
            let (before, after) = hooks::value(self.parsed.grammar, first + place, false);
            let hook = format!("{before}{}{after}", self.parsed.text(*variable));
            if is_block(body) {
                self.at_block_start(body, &hook);
            } else {
                self.wrap(body, format!("{{{hook};"), "}");
            }
        }
        Some(())
    }

    /// Registers an access, and gives the number of its first operand.
    fn add_site(&mut self, access: &Access, node: Node, scope: &Scope) -> usize {
        // `this.board` and `board` are one container.
        let name = self.parsed.text(member(access.container).map_or(access.container, |(_, name)| name));
        let container = *self.containers.entry(name).or_insert_with(|| {
            self.sites.containers.push(name.to_owned());
            self.sites.containers.len() - 1
        });
        let (site, first) = (self.sites.accesses.len(), self.sites.operands.len());
        let (keys, values) = (access.keys.len(), access.values.len());
        self.sites.operands.extend((0..keys + values).map(|place| (site, place)));
        let (action, line, in_loop) = (access.action, line_of(node), scope.in_loop.clone());
        let takes_newest = (action == Action::Take).then(|| takes_newest(self.parsed, node));
        self.sites.accesses.push(AccessSite { action, container, keys, values, line, in_loop, takes_newest });
        first
    }

    /// C++ cannot list the fields of a struct, so each struct is taught to list its own.
    pub(super) fn hook_fields(&mut self, body: Node) {
        let is_wanted = self.level == Hooks::Data || self.records_state;
        if self.parsed.grammar != Grammar::Cpp || !is_wanted || body.has_error() || is_anonymous(body) {
            return;
        }
        let mut shown = String::new();
        for declaration in parts(body).into_iter().filter(|inner| inner.kind() == "field_declaration") {
            let names = parts(declaration).into_iter().filter(|name| name.kind() == "field_identifier");
            for name in names.filter(|_| !self.parsed.text(declaration).starts_with("static")) {
                shown += &format!("::puri_trace::field(\"{0}\", {0});", self.parsed.text(name));
            }
        }
        if let Some(brace) = closing_brace(body).filter(|_| !shown.is_empty()) {
            self.wrap(brace, format!("public: void puri_fields() const {{{shown}}}"), "");
        }
    }
}

/// An anonymous struct or union, whose fields are those of what is around it, can have no methods.
pub(super) fn is_anonymous(body: Node) -> bool {
    body.parent().is_some_and(|class| {
        class.child_by_field_name("name").is_none()
            && class.parent().is_none_or(|outer| outer.child_by_field_name("declarator").is_none())
    })
}
