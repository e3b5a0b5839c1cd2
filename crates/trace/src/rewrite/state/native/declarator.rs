//! C's declarators, taken apart.

use puri_syntax::{Parsed, parts};
use tree_sitter::Node;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Layer {
    Array { has_length: bool },
    Pointer,
    Reference,
    Function,
}

pub(super) struct Declarator<'t> {
    /// Several for a structured binding.
    pub names: Vec<Node<'t>>,
    /// From the name outwards: `*a[3]` is an array of pointers.
    pub layers: Vec<Layer>,
    pub has_initialiser: bool,
    /// Of the function nearest to the name.
    pub parameters: Option<Node<'t>>,
    pub is_binding: bool,
}

impl<'t> Declarator<'t> {
    /// Each declarator of a declaration, a parameter, a field, a `typedef` or a function.
    pub fn all(declaration: Node<'t>) -> Vec<Self> {
        declaration.children_by_field_name("declarator", &mut declaration.walk()).map(Self::of).collect()
    }

    fn of(outermost: Node<'t>) -> Self {
        let has_initialiser = outermost.kind() == "init_declarator";
        let mut found = Self {
            names: Vec::new(),
            layers: Vec::new(),
            has_initialiser,
            parameters: None,
            is_binding: false,
        };
        let mut next = Some(outermost);
        while let Some(node) = next {
            next = node.child_by_field_name("declarator");
            match node.kind() {
                // The C grammar knows some names, such as `bool`, that a program may define.
                "identifier" | "field_identifier" | "type_identifier" | "primitive_type" => {
                    found.names.push(node)
                }
                "structured_binding_declarator" => (found.names, found.is_binding) = (parts(node), true),
                "parenthesized_declarator" => next = parts(node).pop(),
                "pointer_declarator" => found.layers.push(Layer::Pointer),
                "array_declarator" => {
                    found.layers.push(Layer::Array { has_length: node.child_by_field_name("size").is_some() })
                }
                "reference_declarator" => {
                    found.layers.push(Layer::Reference);
                    next = parts(node).pop();
                }
                "function_declarator" | "abstract_function_declarator" => {
                    found.layers.push(Layer::Function);
                    found.parameters = node.child_by_field_name("parameters");
                }
                _ => {}
            }
        }
        found.layers.reverse();
        found
    }

    /// How many array layers are next to the name.
    pub fn rank(&self) -> usize {
        self.layers.iter().take_while(|layer| matches!(layer, Layer::Array { .. })).count()
    }

    pub fn is_reference(&self) -> bool {
        self.layers.first() == Some(&Layer::Reference)
    }

    pub fn is_function(&self) -> bool {
        self.layers.first() == Some(&Layer::Function)
    }
}

/// Whether a declaration has a word such as `static` ahead of its declarators.
pub(super) fn has_specifier(parsed: &Parsed, declaration: Node, word: &str) -> bool {
    parts(declaration)
        .into_iter()
        .any(|part| part.kind() == "storage_class_specifier" && parsed.text(part) == word)
}

/// The fields of a struct that lie in it and have an address, each with its declaration.
pub(super) fn stored_fields<'t>(parsed: &Parsed, body: Node<'t>) -> Vec<(Node<'t>, Declarator<'t>)> {
    let mut fields = Vec::new();
    for declaration in parts(body) {
        let is_field = declaration.kind() == "field_declaration" && !declaration.has_error();
        if !is_field || has_specifier(parsed, declaration, "static") || has_bit_field(declaration) {
            continue;
        }
        for field in Declarator::all(declaration) {
            let is_flexible = field.layers.first() == Some(&Layer::Array { has_length: false });
            if field.names.len() == 1 && !field.is_function() && !field.is_reference() && !is_flexible {
                fields.push((declaration, field));
            }
        }
    }
    fields
}

pub(super) fn has_bit_field(declaration: Node) -> bool {
    parts(declaration).iter().any(|part| part.kind() == "bitfield_clause")
}
