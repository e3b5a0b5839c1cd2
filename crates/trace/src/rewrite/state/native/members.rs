//! C++ cannot list the fields of a class, so each class is taught to list its own.

use puri_syntax::{Grammar, descendants, parts};
use tree_sitter::Node;

use super::declarator::{has_specifier, stored_fields};
use crate::rewrite::data::is_anonymous;
use crate::rewrite::flow::closing_brace;
use crate::rewrite::{Rewriter, Scope};

impl Rewriter<'_> {
    pub(super) fn hook_members(&mut self, body: Node) -> Option<()> {
        let class = body.parent().filter(|class| class.kind() != "union_specifier" && !is_anonymous(body))?;
        let name = class.child_by_field_name("name").filter(|name| name.kind() == "type_identifier");
        let fields = stored_fields(self.parsed, body);
        let brace = closing_brace(body).filter(|brace| !fields.is_empty() && !brace.is_missing())?;
        let mut list = String::new();
        for base in self.listed_bases(class) {
            list += &format!("{base}::puri_members(puri_list);");
        }
        list += &format!("puri_list.puri_name(\"{}\");", name.map_or("", |name| self.parsed.text(name)));
        for (_, field) in fields {
            list += &format!("puri_list.puri_member(\"{0}\",{0});", self.parsed.text(field.names[0]));
        }
        self.wrap(
            brace,
            format!("public: void puri_members(puri_member_list puri_list) const {{{list}}}"),
            "",
        );
        Some(())
    }

    /// The bases that list their fields. Those of a virtual one have no fixed place.
    fn listed_bases(&self, class: Node) -> Vec<&str> {
        let clause = parts(class).into_iter().find(|part| part.kind() == "base_class_clause");
        let clause = clause.filter(|clause| !self.parsed.text(*clause).contains("virtual"));
        let names = clause.map(parts).unwrap_or_default().into_iter().map(|base| self.parsed.text(base));
        let has_fields = |body: &Node| !stored_fields(self.parsed, *body).is_empty();
        names.filter(|name| self.native.structs.get(name).is_some_and(has_fields)).collect()
    }

    pub(super) fn declare_this(&mut self, function: Node, scope: &Scope) -> Option<String> {
        if self.parsed.grammar != Grammar::Cpp || function.kind() != "function_definition" {
            return None;
        }
        let signature: Vec<_> = descendants(function.child_by_field_name("declarator")?)
            .map(|(_, node)| node)
            .take_while(|node| node.kind() != "parameter_list")
            .collect();
        let mut outer = std::iter::successors(function.parent(), Node::parent);
        let is_method = match signature.iter().find(|node| node.kind() == "qualified_identifier") {
            Some(&name) => {
                let class = self.parsed.field_text(name, "scope").split('<').next()?;
                let is_static = self.native.static_members.contains(self.parsed.field_text(name, "name"));
                self.native.structs.contains_key(class) && !is_static
            }
            None => {
                outer.find(|outer| outer.kind() != "template_declaration")?.kind() == "field_declaration_list"
            }
        };
        let allocates = |node: &Node| matches!(node.kind(), "new" | "delete");
        if !is_method || has_specifier(self.parsed, function, "static") || signature.iter().any(allocates) {
            return None;
        }
        let number = self.variable("this", function.byte_range(), scope.function);
        Some(format!("puri_local({number},this,puri_type_at(this),PURI_BORROWED)"))
    }
}
