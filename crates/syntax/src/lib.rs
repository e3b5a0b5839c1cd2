//! Parse trees, and the few things that the five grammars have in common.
//!
//! Internal to the `puri` command: this API may change in any release.

pub mod access;
mod c_source;
pub mod expression;
pub mod function;
pub mod statement;

use puri_run::Language;
use tree_sitter::{Node, Parser, Tree};

/// Trees are walked by recursion, so a deeper one is not walked at all.
pub const MAX_NESTING: u32 = 400;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grammar {
    Python,
    JavaScript,
    Java,
    C,
    Cpp,
}

impl Grammar {
    pub fn of(language: &Language) -> Option<Self> {
        match language {
            Language::Python | Language::PyPy => Some(Self::Python),
            Language::JavaScript => Some(Self::JavaScript),
            Language::Java => Some(Self::Java),
            Language::C => Some(Self::C),
            Language::Cpp => Some(Self::Cpp),
            _ => None,
        }
    }

    /// From the id of a language, as a recording gives it.
    pub fn named(id: &str) -> Option<Self> {
        Self::of(Language::BUILT_IN.iter().find(|language| language.id() == id)?)
    }

    pub fn is_c_family(self) -> bool {
        matches!(self, Self::C | Self::Cpp)
    }
}

/// A source and its tree, which may hold error nodes where a macro hides the syntax.
pub struct Parsed<'a> {
    pub grammar: Grammar,
    pub source: &'a str,
    tree: Tree,
}

impl<'a> Parsed<'a> {
    /// `None` if the source nests deeper than [`MAX_NESTING`].
    pub fn new(grammar: Grammar, source: &'a str) -> Option<Self> {
        let language = match grammar {
            Grammar::Python => tree_sitter_python::LANGUAGE,
            Grammar::JavaScript => tree_sitter_javascript::LANGUAGE,
            Grammar::Java => tree_sitter_java::LANGUAGE,
            Grammar::C => tree_sitter_c::LANGUAGE,
            Grammar::Cpp => tree_sitter_cpp::LANGUAGE,
        };
        let mut parser = Parser::new();
        parser.set_language(&language.into()).ok()?;
        let tree = match grammar {
            Grammar::C | Grammar::Cpp => parser.parse(c_source::parsable(source), None)?,
            _ => parser.parse(source, None)?,
        };
        let shallow = descendants(tree.root_node()).all(|(depth, _)| depth <= MAX_NESTING);
        shallow.then_some(Self { grammar, source, tree })
    }

    /// `None` also for a tree on which experiments would take long to prepare. They look at each node's
    /// ancestors and siblings, and a node finds its parent from the root down.
    pub fn if_modest(grammar: Grammar, source: &'a str) -> Option<Self> {
        const MOST_NODES: u64 = 8000;
        const MOST_SQUARED_DEPTHS: u64 = 2_000_000;
        let parsed = Self::new(grammar, source)?;
        let (mut nodes, mut squared_depths) = (0, 0);
        for (depth, _) in descendants(parsed.root()) {
            (nodes, squared_depths) = (nodes + 1, squared_depths + u64::from(depth * depth));
        }
        (nodes <= MOST_NODES && squared_depths <= MOST_SQUARED_DEPTHS).then_some(parsed)
    }

    pub fn root(&self) -> Node<'_> {
        self.tree.root_node()
    }

    pub fn text(&self, node: Node) -> &'a str {
        self.source.get(node.byte_range()).unwrap_or_default()
    }

    /// The text of a field, or nothing where the node lacks it.
    pub fn field_text(&self, node: Node, field: &str) -> &'a str {
        node.child_by_field_name(field).map_or("", |child| self.text(child))
    }
}

/// The node's first line, from 1.
pub fn line_of(node: Node) -> u32 {
    node.start_position().row as u32 + 1
}

/// The named children, without comments.
pub fn parts(node: Node) -> Vec<Node> {
    node.named_children(&mut node.walk()).filter(|child| !child.is_extra() || child.is_error()).collect()
}

/// The node and all below it in source order, each with its depth.
pub fn descendants(node: Node) -> impl Iterator<Item = (u32, Node)> {
    let mut cursor = node.walk();
    let mut depth = Some(0);
    std::iter::from_fn(move || {
        let found = (depth?, cursor.node());
        if cursor.goto_first_child() {
            depth = Some(found.0 + 1);
        } else {
            while depth.is_some() && !cursor.goto_next_sibling() {
                depth = depth.filter(|_| cursor.goto_parent()).map(|depth| depth - 1);
            }
        }
        Some(found)
    })
}

/// The nodes around this one, innermost first.
pub fn ancestors(node: Node) -> impl Iterator<Item = Node> {
    std::iter::successors(node.parent(), Node::parent)
}

/// Whether `name` is among the `names`, which have spaces between them.
pub fn is_among(names: &str, name: &str) -> bool {
    names.split_ascii_whitespace().any(|known| known == name)
}

/// Whether `node` is the given field of `parent`.
pub fn is_field(parent: Node, field: &str, node: Node) -> bool {
    parent.child_by_field_name(field) == Some(node)
}

pub fn is_block(node: Node) -> bool {
    matches!(node.kind(), "block" | "statement_block" | "compound_statement" | "constructor_body")
}

pub fn is_loop(node: Node) -> bool {
    matches!(
        node.kind(),
        "while_statement"
            | "do_statement"
            | "for_statement"
            | "for_in_statement"
            | "enhanced_for_statement"
            | "for_range_loop"
    )
}

/// A call, taken apart: `receiver.name(arguments)`.
pub struct Call<'t> {
    pub receiver: Option<Node<'t>>,
    pub name: Node<'t>,
    pub arguments: Vec<Node<'t>>,
}

impl<'t> Call<'t> {
    pub fn of(node: Node<'t>) -> Option<Self> {
        let (receiver, name) = match node.kind() {
            "method_invocation" => (node.child_by_field_name("object"), node.child_by_field_name("name")?),
            "call" | "call_expression" => {
                let callee = node.child_by_field_name("function")?;
                member(callee).map_or((None, callee), |(object, name)| (Some(object), name))
            }
            _ => return None,
        };
        let list = node.child_by_field_name("arguments")?;
        let listed = matches!(list.kind(), "argument_list" | "arguments");
        Some(Self { receiver, name, arguments: if listed { parts(list) } else { Vec::new() } })
    }
}

/// The two sides of `object.name`.
pub fn member(node: Node) -> Option<(Node, Node)> {
    let (object, name) = match node.kind() {
        "attribute" => ("object", "attribute"),
        "member_expression" => ("object", "property"),
        "field_access" => ("object", "field"),
        "field_expression" => ("argument", "field"),
        _ => return None,
    };
    Some((node.child_by_field_name(object)?, node.child_by_field_name(name)?))
}
