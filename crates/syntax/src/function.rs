//! Function definitions: their names, parameters and bodies.

use tree_sitter::Node;

use super::{Call, Grammar, Parsed, descendants, is_block, member, parts};

/// A function that has a name. Callbacks written in place have none, and stay out of call trees.
pub struct Definition<'a, 't> {
    pub name: &'a str,
    pub parameters: Vec<&'a str>,
    /// A block, or an arrow function's expression.
    pub body: Node<'t>,
    /// As written, in the languages that write it.
    pub result_type: &'a str,
}

/// Whether a `return` below this node leaves the node, and not what is around it.
pub fn opens_function(node: Node) -> bool {
    let opens = matches!(
        node.kind(),
        "function_definition"
            | "function_declaration"
            | "function_expression"
            | "generator_function"
            | "generator_function_declaration"
            | "arrow_function"
            | "method_definition"
            | "method_declaration"
            | "constructor_declaration"
            | "compact_constructor_declaration"
            | "lambda_expression"
            | "lambda"
    );
    opens && node.is_named() && !is_macro_loop(node)
}

/// In C, `rep(i, n) { … }` inside a function parses as a definition of `rep`.
fn is_macro_loop(node: Node) -> bool {
    node.kind() == "function_definition" && node.parent().is_some_and(|up| up.kind() == "compound_statement")
}

impl<'a, 't> Definition<'a, 't> {
    /// Constructors and Python's special methods are left out.
    pub fn of(parsed: &Parsed<'a>, node: Node<'t>) -> Option<Self> {
        Self::even_if_special(parsed, node).filter(|found| !found.builds_an_object(parsed, node))
    }

    pub fn even_if_special(parsed: &Parsed<'a>, node: Node<'t>) -> Option<Self> {
        if !opens_function(node) || node.kind() == "lambda" {
            return None;
        }
        let body = node.child_by_field_name("body")?;
        let (name, signature) = match (parsed.grammar, node.kind()) {
            (Grammar::Java, "method_declaration") | (Grammar::Python, _) => {
                (node.child_by_field_name("name")?, node)
            }
            (Grammar::Java, _) => return None,
            (Grammar::JavaScript, _) => {
                (node.child_by_field_name("name").or_else(|| given_name(node))?, node)
            }
            (_, "lambda_expression") => {
                (given_name(node)?, node.child_by_field_name("declarator").unwrap_or(node))
            }
            _ => {
                let signature = declarators(node).find(|inner| inner.kind() == "function_declarator")?;
                (declared_name(signature).filter(|_| is_block(body))?, signature)
            }
        };
        let mut parameters: Vec<_> =
            parameter_names(signature).into_iter().map(|name| parsed.text(name)).collect();
        if parsed.grammar == Grammar::Python && is_method(node) && !parameters.is_empty() {
            parameters.remove(0);
        }
        let (name, result_type) = (parsed.text(name), parsed.field_text(node, "type"));
        Some(Self { name, parameters, body, result_type })
    }

    fn builds_an_object(&self, parsed: &Parsed, node: Node) -> bool {
        let Self { name, result_type, .. } = *self;
        match parsed.grammar {
            Grammar::Python => name.starts_with("__") && name.ends_with("__"),
            Grammar::JavaScript => name == "constructor",
            Grammar::Cpp => node.kind() == "function_definition" && result_type.is_empty() && name != "main",
            Grammar::Java | Grammar::C => false,
        }
    }

    pub fn calls_itself(&self, parsed: &Parsed) -> bool {
        let mut calls = descendants(self.body).filter_map(|(_, node)| Call::of(node));
        calls.any(|call| parsed.text(call.name) == self.name && is_own(parsed, call.receiver))
    }
}

/// Whether a call on this receiver goes to the program's own function, and not to a container's.
pub fn is_own(parsed: &Parsed, receiver: Option<Node>) -> bool {
    receiver.is_none_or(|receiver| matches!(parsed.text(receiver), "this" | "self"))
}

fn is_method(python_function: Node) -> bool {
    let outer = python_function.parent().and_then(|block| block.parent());
    outer.is_some_and(|up| up.kind() == "class_definition")
}

/// The variable or property that a nameless function is stored in.
fn given_name(function: Node) -> Option<Node> {
    let parent = function.parent()?;
    let target = match parent.kind() {
        "variable_declarator" => parent.child_by_field_name("name")?,
        "assignment_expression" => parent.child_by_field_name("left")?,
        "pair" => parent.child_by_field_name("key")?,
        "init_declarator" => declared_name(parent)?,
        _ => return None,
    };
    Some(member(target).map_or(target, |(_, name)| name))
}

/// The layers of a C declarator, outermost first: `*a[3]`, `a[3]`, `a`.
fn declarators(node: Node) -> impl Iterator<Item = Node> {
    std::iter::successors(Some(node), |outer| match outer.kind() {
        "reference_declarator" | "parenthesized_declarator" => parts(*outer).pop(),
        "qualified_identifier" => outer.child_by_field_name("name"),
        _ => outer.child_by_field_name("declarator"),
    })
}

fn declared_name(node: Node) -> Option<Node> {
    declarators(node).last().filter(|name| matches!(name.kind(), "identifier" | "field_identifier"))
}

/// The variables that a function's signature, or JavaScript's `catch`, introduces.
pub fn parameter_names(signature: Node) -> Vec<Node> {
    let mut names = Vec::new();
    if let Some(list) =
        signature.child_by_field_name("parameters").or(signature.child_by_field_name("parameter"))
    {
        bound_names(list, &mut names);
    }
    names
}

/// The variables that a parameter list or a pattern introduces.
pub fn bound_names<'t>(node: Node<'t>, names: &mut Vec<Node<'t>>) {
    let mut field =
        |name| node.child_by_field_name(name).into_iter().for_each(|inner| bound_names(inner, names));
    match node.kind() {
        "identifier" | "shorthand_property_identifier_pattern" => names.push(node),
        "default_parameter" | "typed_default_parameter" | "formal_parameter" => field("name"),
        "assignment_pattern" | "object_assignment_pattern" => field("left"),
        "pair_pattern" => field("value"),
        "parameter_declaration" | "optional_parameter_declaration" => names.extend(declared_name(node)),
        "parameters"
        | "formal_parameters"
        | "parameter_list"
        | "typed_parameter"
        | "list_splat_pattern"
        | "rest_pattern"
        | "array_pattern"
        | "object_pattern"
        | "pattern_list"
        | "tuple_pattern"
        | "list_pattern"
        | "reference_declarator"
        | "structured_binding_declarator" => {
            parts(node).into_iter().for_each(|inner| bound_names(inner, names))
        }
        _ => {}
    }
}
