//! What the names of a C or C++ program stand for, as far as that can be told without scopes.

use std::collections::{HashMap, HashSet};

use puri_syntax::{Parsed, descendants, parts};
use tree_sitter::Node;

use super::declarator::{Declarator, has_bit_field, has_specifier};

#[derive(Default)]
pub(in crate::rewrite) struct Survey<'a> {
    /// The text that each macro stands for.
    pub(super) macros: HashMap<&'a str, &'a str>,
    /// The definitions of the macros that take arguments.
    pub(super) function_macros: HashMap<&'a str, Node<'a>>,
    /// The body of each struct and class, by its tag.
    pub(super) structs: HashMap<&'a str, Node<'a>>,
    pub(super) typedefs: HashMap<&'a str, Node<'a>>,
    /// Tags, aliases and the parameters of templates.
    pub(super) types: HashSet<&'a str>,
    /// Variables, fields and functions.
    pub(super) declared: HashSet<&'a str>,
    /// References and fields, a store to which changes something larger.
    pub(super) indirect: HashSet<&'a str>,
    pub(super) bit_fields: HashSet<&'a str>,
    pub(super) static_members: HashSet<&'a str>,
    /// Labels and `goto`s.
    pub(super) jumps: Vec<Node<'a>>,
    /// The highest rank of an array by each name.
    pub(super) ranks: HashMap<&'a str, usize>,
    /// For the functions asked about so far, by node: whether each statement has a line hook.
    pub(super) fully_hooked: HashMap<usize, bool>,
}

impl<'a> Survey<'a> {
    pub fn of(parsed: &'a Parsed<'a>) -> Self {
        let mut survey = Self::default();
        for (_, node) in descendants(parsed.root()) {
            let name = parsed.field_text(node, "name");
            match node.kind() {
                "preproc_def" | "preproc_function_def" => {
                    survey.macros.insert(name, parsed.field_text(node, "value").trim());
                    survey
                        .function_macros
                        .extend(node.child_by_field_name("parameters").map(|_| (name, node)));
                }
                "struct_specifier" | "class_specifier" => {
                    survey.types.insert(name);
                    survey.structs.extend(node.child_by_field_name("body").map(|body| (name, body)));
                }
                "enum_specifier" | "union_specifier" | "alias_declaration" => _ = survey.types.insert(name),
                "type_parameter_declaration" => {
                    survey.types.extend(parts(node).pop().map(|it| parsed.text(it)))
                }
                "labeled_statement" | "goto_statement" => survey.jumps.push(node),
                "type_definition" => {
                    for alias in Declarator::all(node).into_iter().flat_map(|declarator| declarator.names) {
                        survey.types.insert(parsed.text(alias));
                        survey.typedefs.entry(parsed.text(alias)).or_insert(node);
                    }
                }
                "declaration"
                | "field_declaration"
                | "parameter_declaration"
                | "optional_parameter_declaration"
                | "for_range_loop"
                | "function_definition" => survey.note_declaration(parsed, node),
                _ => {}
            }
        }
        survey
    }

    fn note_declaration(&mut self, parsed: &Parsed<'a>, declaration: Node) {
        let is_member = declaration.parent().is_some_and(|outer| outer.kind() == "field_declaration_list");
        for declarator in Declarator::all(declaration) {
            for name in declarator.names.iter().map(|name| parsed.text(*name)) {
                self.declared.insert(name);
                if is_member || declarator.is_reference() || declarator.is_binding {
                    self.indirect.insert(name);
                }
                if is_member && has_bit_field(declaration) {
                    self.bit_fields.insert(name);
                }
                if is_member && has_specifier(parsed, declaration, "static") {
                    self.static_members.insert(name);
                }
                let rank = self.ranks.entry(name).or_default();
                *rank = declarator.rank().max(*rank);
            }
        }
    }
}
