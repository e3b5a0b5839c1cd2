//! Describes a C variable's type to the runtime, which C cannot do by itself.
//!
//! The parse tree gives the arrays, pointers and fields. Sizes, offsets and the kinds of numbers are
//! left to the compiler, so macros and `typedef`s in headers do no harm.

use tree_sitter::Node;

use super::declarator::{Declarator, Layer, stored_fields};
use crate::rewrite::Rewriter;

const OPAQUE: &str = "puri_scalar(PURI_FORM_OPAQUE,0)";
/// A `typedef` may seem to name itself where two scopes use one name.
const MOST_TYPEDEFS: usize = 8;

/// The description of one variable.
struct Description {
    /// The byte before which a struct must be defined to be complete.
    position: usize,
    /// The structs that are described already, by their bodies.
    described: Vec<usize>,
}

impl Rewriter<'_> {
    pub(super) fn c_type(&self, declaration: Node, declarator: &Declarator, name: &str) -> String {
        let mut description = Description { position: declaration.end_byte(), described: Vec::new() };
        self.describe(declaration, declarator, name, &mut description)
    }

    /// `value` is an expression of the type that is declared.
    fn describe(
        &self,
        declaration: Node,
        declarator: &Declarator,
        value: &str,
        whole: &mut Description,
    ) -> String {
        let (mut layers, mut base, mut alias) =
            (declarator.layers.clone(), declaration.child_by_field_name("type"), "");
        for _ in 0..MOST_TYPEDEFS {
            let name = base.map_or("", |base| self.parsed.text(base));
            let Some(&typedef) = self.native.typedefs.get(name) else { break };
            let is_named = |it: &Declarator| it.names.iter().any(|it| self.parsed.text(*it) == name);
            layers.extend(
                Declarator::all(typedef).into_iter().find(is_named).into_iter().flat_map(|it| it.layers),
            );
            (base, alias) = (typedef.child_by_field_name("type"), name);
        }
        let is_parameter = declaration.kind() == "parameter_declaration";
        if let (true, Some(first @ Layer::Array { .. })) = (is_parameter, layers.first_mut()) {
            *first = Layer::Pointer;
        }

        let (mut before, mut after, mut value) = (String::new(), String::new(), value.to_owned());
        for layer in &layers {
            match layer {
                Layer::Pointer => (before, after) = (before + "puri_pointer_to(", format!("){after}")),
                Layer::Array { .. } => {
                    (before, after) = (before + "puri_array_of(", format!(",sizeof {value}){after}"))
                }
                Layer::Function | Layer::Reference => return format!("{before}{OPAQUE}{after}"),
            }
            value += "[0]";
        }
        let is_pointed_to = layers.last() == Some(&Layer::Pointer);
        let innermost = match base {
            Some(base) if base.kind() == "struct_specifier" => {
                self.describe_struct(base, alias, &value, whole)
            }
            Some(base) if is_pointed_to && !self.is_number(base) => OPAQUE.to_owned(),
            _ => format!("PURI_NUMBER({value})"),
        };
        format!("{before}{innermost}{after}")
    }

    /// Any other type may be incomplete, and so have no size.
    fn is_number(&self, base: Node) -> bool {
        let name = self.parsed.text(base);
        match base.kind() {
            "type_identifier" => self.native.macros.get(name).is_some_and(|value| *value != "void"),
            kind => {
                matches!(kind, "primitive_type" | "sized_type_specifier" | "enum_specifier") && name != "void"
            }
        }
    }

    fn describe_struct(&self, specifier: Node, alias: &str, value: &str, whole: &mut Description) -> String {
        let tag = self.parsed.field_text(specifier, "name");
        let Some(body) = specifier.child_by_field_name("body").or(self.native.structs.get(tag).copied())
        else {
            return OPAQUE.to_owned();
        };
        let record = format!("puri_struct({})", body.start_byte());
        if body.end_byte() > whole.position || whole.described.contains(&body.id()) {
            return record;
        }
        whole.described.push(body.id());
        let mut fields = String::new();
        for (declaration, field) in stored_fields(self.parsed, body) {
            let name = self.parsed.text(field.names[0]);
            let kind = self.describe(declaration, &field, &format!("{value}.{name}"), whole);
            fields += &format!("PURI_FIELD({record},{value},{name},{kind});");
        }
        let name = if tag.is_empty() { alias } else { tag };
        format!("({{if(puri_begin_struct({record},\"{name}\",sizeof {value})){{{fields}}}{record};}})")
    }
}
