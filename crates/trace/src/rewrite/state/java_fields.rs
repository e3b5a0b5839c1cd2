//! The fields of a Java program. Static ones, and those of the class that runs it, are shown as variables.

use puri_syntax::{descendants, parts};
use tree_sitter::Node;

use super::expressions::as_statements;
use super::names::Meaning;
use crate::rewrite::Rewriter;

impl Rewriter<'_> {
    /// A field can be used above its declaration, so all are found before any code is hooked.
    pub(super) fn declare_fields(&mut self, root: Node) {
        let is_field = |node: &Node| node.kind() == "field_declaration";
        let fields: Vec<_> = descendants(root).map(|(_, node)| node).filter(is_field).collect();
        let names: Vec<_> = fields
            .iter()
            .flat_map(|field| declarators(*field))
            .map(|declarator| self.parsed.field_text(declarator, "name"))
            .collect();
        for field in fields {
            self.declare_field(field, &names);
        }
    }

    fn declare_field(&mut self, field: Node, all_names: &[&str]) -> Option<()> {
        let (body, everywhere) = (field.parent()?, 0..self.parsed.source.len());
        let class = body.parent()?;
        let is_static = has_modifier(field, "static");
        let is_variable = is_static || self.runs_the_program(class);
        let mut hooks = Vec::new();
        for declarator in declarators(field) {
            let name = self.parsed.field_text(declarator, "name");
            let mut meaning = Meaning::Member;
            if is_variable {
                let is_unique = all_names.iter().filter(|other| **other == name).count() == 1;
                let is_global = is_static && (is_unique || self.has_entry_point(class));
                let view = if is_global { everywhere.clone() } else { class.byte_range() };
                let variable = self.variable(name, view, None);
                meaning = if is_static { Meaning::Static(variable) } else { Meaning::Field(variable) };
            }
            self.names.bind(name, body.byte_range(), meaning);
            self.names.bind(&format!("this.{name}"), body.byte_range(), meaning);
            if is_static {
                let qualified = format!("{}.{name}", self.parsed.field_text(class, "name"));
                self.names.bind(&qualified, everywhere.clone(), meaning);
            }
            let is_readable =
                declarator.child_by_field_name("value").is_some() || !has_modifier(field, "final");
            if is_variable && is_readable {
                hooks.extend(self.assignment_hook(name, field.start_byte()));
            }
        }
        // Before Java 16, an inner class may have constants, but no static initialiser.
        let is_outer = class.parent()?.kind() == "program" || has_modifier(class, "static");
        if !hooks.is_empty() && (is_outer || !is_static) {
            let modifier = if is_static { "static " } else { "" };
            self.wrap(field, "", format!("{modifier}{{{}}}", as_statements(&hooks)));
        }
        Some(())
    }

    /// Whether the class has the entry point and one instance at most, whose fields then serve as globals.
    pub(super) fn runs_the_program(&self, class: Node) -> bool {
        let is_constructor = |member: &Node| {
            member.kind() == "constructor_declaration"
                && self.parsed.field_text(*member, "parameters") != "()"
        };
        if !self.has_entry_point(class) || members(class).iter().any(is_constructor) {
            return false;
        }
        let all = || descendants(self.parsed.root()).map(|(_, node)| node);
        let makes_one = |node: &Node| {
            matches!(node.kind(), "object_creation_expression" | "array_creation_expression")
                && self.parsed.field_text(*node, "type") == self.parsed.field_text(class, "name")
        };
        match all().filter(makes_one).collect::<Vec<_>>()[..] {
            [] => true,
            // A store to `main.count` would go past the variable `count`.
            [creation] => creation.parent().is_some_and(|outer| {
                let holder = outer.child_by_field_name("left").or(outer.child_by_field_name("name"));
                let holder = holder.map_or("", |holder| self.parsed.text(holder));
                !all().any(|it| it.kind() == "field_access" && self.parsed.field_text(it, "object") == holder)
            }),
            _ => false,
        }
    }

    fn has_entry_point(&self, class: Node) -> bool {
        members(class).into_iter().any(|member| {
            member.kind() == "method_declaration"
                && matches!(self.parsed.field_text(member, "name"), "main" | "solution")
        })
    }
}

fn members(class: Node) -> Vec<Node> {
    class.child_by_field_name("body").map(parts).unwrap_or_default()
}

pub(super) fn declarators(declaration: Node) -> Vec<Node> {
    declaration.children_by_field_name("declarator", &mut declaration.walk()).collect()
}

pub(super) fn has_modifier(declaration: Node, word: &str) -> bool {
    let modifiers = declaration.child(0).filter(|first| first.kind() == "modifiers");
    modifiers.is_some_and(|list| list.children(&mut list.walk()).any(|modifier| modifier.kind() == word))
}
