//! Expressions of any of the five languages in one shape, so that they can be read against recorded data.

use std::ops::Range;

use tree_sitter::Node;

use crate::access::index_step;
use crate::function::opens_function;
use crate::{Call, Parsed, member, parts};

#[derive(Clone, Debug, PartialEq)]
pub struct Expression {
    /// Its text in the source.
    pub bytes: Range<usize>,
    pub form: Form,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Form {
    Name(String),
    Integer(i64),
    Text(String),
    /// A character that is a number too, as in C and Java.
    Character(String),
    Bool(bool),
    Null,
    /// A container and a key, as in `a[i]` or `a.get(i)`.
    Index(Box<Expression>, Box<Expression>),
    Member(Box<Expression>, String),
    Call {
        receiver: Option<Box<Expression>>,
        name: String,
        arguments: Vec<Expression>,
    },
    /// `not` is spelt `!`.
    Unary(String, Box<Expression>),
    /// Operands with an operator between each two. Only Python's comparisons have more than two.
    /// `and` and `or` are spelt `&&` and `||`.
    Binary(Vec<Expression>, Vec<String>),
    /// A condition, then the values if it is true and if it is false.
    Choice(Box<[Expression; 3]>),
    Assign {
        target: Box<Expression>,
        operator: String,
        value: Box<Expression>,
    },
    /// `i++`, or with `is_early`, `++i`.
    Update {
        target: Box<Expression>,
        by: i64,
        is_early: bool,
    },
    Tuple(Vec<Expression>),
    Group(Box<Expression>),
    /// Something else, with the expressions inside it.
    Other(Vec<Expression>),
    /// A function or a comprehension, whose names are not those around it.
    Closed,
}

impl Expression {
    pub fn of(parsed: &Parsed, node: Node) -> Self {
        let inner = || Form::Other(all(parsed, parts(node)));
        Self { bytes: node.byte_range(), form: form(parsed, node).unwrap_or_else(inner) }
    }

    /// The expressions directly inside, in source order.
    pub fn children(&self) -> Vec<&Self> {
        let mut children: Vec<&Self> = match &self.form {
            Form::Index(one, other) | Form::Assign { target: one, value: other, .. } => vec![one, other],
            Form::Member(inner, _) | Form::Unary(_, inner) | Form::Group(inner) => vec![inner],
            Form::Update { target, .. } => vec![target],
            Form::Call { receiver, arguments, .. } => {
                receiver.as_deref().into_iter().chain(arguments).collect()
            }
            Form::Binary(items, _) | Form::Tuple(items) | Form::Other(items) => items.iter().collect(),
            Form::Choice(items) => items.iter().collect(),
            _ => Vec::new(),
        };
        children.sort_by_key(|child| child.bytes.start);
        children
    }

    /// This and every expression inside it, each before its children.
    pub fn walk(&self) -> Vec<&Self> {
        let (mut found, mut waiting) = (Vec::new(), vec![self]);
        while let Some(expression) = waiting.pop() {
            found.push(expression);
            waiting.extend(expression.children().into_iter().rev());
        }
        found
    }

    pub fn without_parentheses(&self) -> &Self {
        if let Form::Group(inner) = &self.form { inner.without_parentheses() } else { self }
    }

    /// The variable that `a`, `a[i][j]` or `this.a[i]` starts from, and its keys.
    pub fn indexing(&self) -> Option<(&str, Vec<&Self>)> {
        match &self.form {
            Form::Name(name) => Some((name, Vec::new())),
            Form::Member(object, name) if matches!(&object.form, Form::Name(own) if own == "this") => {
                Some((name, Vec::new()))
            }
            Form::Index(container, key) => {
                let (name, mut keys) = container.indexing()?;
                keys.push(key);
                Some((name, keys))
            }
            _ => None,
        }
    }
}

fn all(parsed: &Parsed, nodes: Vec<Node>) -> Vec<Expression> {
    nodes.into_iter().map(|node| Expression::of(parsed, node)).collect()
}

fn form(parsed: &Parsed, node: Node) -> Option<Form> {
    let one = |node| Box::new(Expression::of(parsed, node));
    let field = |name| node.child_by_field_name(name).map(one);
    let text = parsed.text(node);
    if opens_function(node) || node.kind().ends_with("comprehension") {
        return Some(Form::Closed);
    }
    if let Some((container, keys)) = index_step(parsed, node) {
        let key = match keys[..] {
            [key] => one(key),
            _ => {
                let bytes = keys.first()?.start_byte()..keys.last()?.end_byte();
                Box::new(Expression { bytes, form: Form::Tuple(all(parsed, keys)) })
            }
        };
        return Some(Form::Index(one(container), key));
    }
    if let Some(call) = Call::of(node) {
        // `std::max` is `max`.
        let name = parsed.text(call.name).rsplit("::").next().unwrap_or_default().to_owned();
        let arguments = all(parsed, call.arguments);
        return Some(Form::Call { receiver: call.receiver.map(one), name, arguments });
    }
    if let Some((object, name)) = member(node) {
        return Some(Form::Member(one(object), parsed.text(name).to_owned()));
    }
    Some(match node.kind() {
        "identifier" | "this" => Form::Name(text.to_owned()),
        "integer" | "number" | "number_literal" | "decimal_integer_literal" => {
            let digits = text.trim_end_matches(['L', 'l', 'n']).replace(['_', '\''], "");
            // A leading zero may mean octal.
            Form::Integer(digits.parse().ok().filter(|_| digits == "0" || !digits.starts_with('0'))?)
        }
        "string" | "string_literal" | "char_literal" | "character_literal" => {
            let inside = text.strip_prefix(['"', '\'']).and_then(|rest| rest.strip_suffix(['"', '\'']));
            match inside.filter(|inside| !inside.contains('\\') && !inside.starts_with(['"', '\''])) {
                Some(inside) if node.kind().starts_with("char") => Form::Character(inside.to_owned()),
                Some(inside) => Form::Text(inside.to_owned()),
                None => Form::Closed,
            }
        }
        "true" => Form::Bool(true),
        "false" => Form::Bool(false),
        "none" | "null" | "null_literal" | "nullptr" | "undefined" => Form::Null,
        "generator_expression" | "template_string" | "class_body" | "object" | "sizeof_expression" => {
            Form::Closed
        }
        "keyword_argument" => Form::Other(vec![*field("value")?]),
        "not_operator" => Form::Unary("!".to_owned(), field("argument")?),
        "unary_operator" | "unary_expression" | "pointer_expression" => {
            Form::Unary(parsed.field_text(node, "operator").to_owned(), one(parts(node).pop()?))
        }
        "binary_operator" | "boolean_operator" | "binary_expression" | "comparison_operator" => {
            let operands = parts(node);
            let between = |pair: &[Node]| {
                let words: Vec<_> =
                    parsed.source[pair[0].end_byte()..pair[1].start_byte()].split_whitespace().collect();
                match words.join(" ").trim_matches(['\\', ' ']) {
                    "and" => "&&".to_owned(),
                    "or" => "||".to_owned(),
                    other => other.to_owned(),
                }
            };
            let operators = operands.windows(2).map(between).collect();
            Form::Binary(all(parsed, operands), operators)
        }
        "conditional_expression" | "ternary_expression" => {
            let mut items = all(parsed, parts(node));
            if node.child_by_field_name("condition").is_none() && items.len() == 3 {
                items.swap(0, 1);
            }
            Form::Choice(Box::new(items.try_into().ok()?))
        }
        "assignment"
        | "augmented_assignment"
        | "assignment_expression"
        | "augmented_assignment_expression" => {
            let operator =
                Some(parsed.field_text(node, "operator")).filter(|it| !it.is_empty()).unwrap_or("=");
            Form::Assign { target: field("left")?, operator: operator.to_owned(), value: field("right")? }
        }
        "named_expression" | "variable_declarator" | "init_declarator" => {
            let target = field("name").or_else(|| field("declarator"))?;
            Form::Assign { target, operator: "=".to_owned(), value: field("value")? }
        }
        "update_expression" => {
            let is_early = text.starts_with(['+', '-']);
            let is_increase = if is_early { text.starts_with('+') } else { text.ends_with('+') };
            Form::Update { target: one(parts(node).pop()?), by: if is_increase { 1 } else { -1 }, is_early }
        }
        "tuple" | "expression_list" | "pattern_list" | "tuple_pattern" | "list_pattern" | "array_pattern" => {
            Form::Tuple(all(parsed, parts(node)))
        }
        "parenthesized_expression" | "condition_clause" => Form::Group(one(parts(node).pop()?)),
        _ => return None,
    })
}
