//! What a statement calls and writes, and what a loop runs over, from its parse tree.

use puri_syntax::function::opens_function;
use puri_syntax::{Call, Parsed, is_loop, parts};
use tree_sitter::Node;

use super::statement::{CallSite, Turns, Write};
use super::text::{base, one_line};

/// A node with more below it than this is data, and copying the text of each call in it would take long.
const MOST_NODES: usize = 2000;

/// The node and those below it, outermost first, but not the inside of a callback.
fn own_nodes(node: Node) -> Vec<Node> {
    let (mut found, mut waiting) = (Vec::new(), vec![node]);
    while let Some(next) = waiting.pop().filter(|_| found.len() < MOST_NODES) {
        found.push(next);
        waiting.extend(parts(next).into_iter().rev().filter(|inner| !opens_function(*inner)));
    }
    found
}

pub fn calls_in(parsed: &Parsed, node: Node) -> Vec<CallSite> {
    let text = |node| one_line(parsed.text(node));
    let site = |call: Call| CallSite {
        receiver: call.receiver.map(|it| one_line(parsed.text(it))).unwrap_or_default(),
        name: one_line(parsed.text(call.name)),
        arguments: call.arguments.iter().map(|it| one_line(parsed.text(*it))).collect(),
    };
    let mut sites = Vec::new();
    for inner in own_nodes(node) {
        let Some(call) = Call::of(inner) else { continue };
        let mut found = site(call);
        // Python's `f(x for x in xs)` has a generator where its list of arguments would be.
        if let Some(generator) = inner.child_by_field_name("arguments")
            && generator.kind() == "generator_expression"
        {
            found.arguments.push(text(generator));
        }
        sites.push(found);
    }
    sites
}

pub fn writes_in(parsed: &Parsed, node: Node) -> Vec<Write> {
    own_nodes(node).into_iter().flat_map(|inner| writes_at(parsed, inner)).collect()
}

fn writes_at(parsed: &Parsed, node: Node) -> Vec<Write> {
    let field = |name| parsed.field_text(node, name);
    let write = |target: &str, operator: &str, value: &str| Write {
        target: one_line(target),
        operator: if operator.is_empty() { "=" } else { operator }.to_owned(),
        value: one_line(value),
    };
    match node.kind() {
        "assignment"
        | "augmented_assignment"
        | "assignment_expression"
        | "augmented_assignment_expression" => {
            vec![write(field("left"), field("operator"), field("right"))]
        }
        "variable_declarator" if !field("value").is_empty() => {
            vec![write(field("name"), "=", field("value"))]
        }
        "init_declarator" => {
            let declared = field("declarator").trim_start_matches(['*', '&', ' ']);
            vec![write(
                if declared.starts_with('[') { declared } else { base(declared) },
                "=",
                field("value"),
            )]
        }
        "update_expression" => {
            let operator = if parsed.text(node).contains("++") { "+=" } else { "-=" };
            parts(node).first().map(|it| write(parsed.text(*it), operator, "1")).into_iter().collect()
        }
        "binary_expression" if field("operator") == ">>" => {
            let is_read = field("left").trim_start_matches("std::").starts_with("cin");
            is_read.then(|| write(field("right"), "=", "")).into_iter().collect()
        }
        "call_expression" if field("function").starts_with("scanf") => {
            let targets = Call::of(node).into_iter().flat_map(|call| call.arguments).skip(1);
            targets.map(|it| write(parsed.text(it).trim_start_matches('&'), "=", "")).collect()
        }
        _ => Vec::new(),
    }
}

pub fn turns(parsed: &Parsed, node: Node) -> Option<Turns> {
    if !is_loop(node) {
        return None;
    }
    let field = |names: &[&str]| names.iter().find_map(|name| node.child_by_field_name(name));
    let Some(collection) = field(&["right", "value"]) else {
        let start = writes_in(parsed, field(&["initializer", "init"])?).into_iter().next()?;
        let step = writes_in(parsed, field(&["update", "increment"])?).into_iter().next()?;
        return counted(parsed, start, field(&["condition"])?, &step);
    };
    let variable =
        one_line(parsed.text(field(&["left", "name", "declarator"])?).trim_start_matches(['&', ' ']));
    let Some(range) = Call::of(collection).filter(|call| parsed.text(call.name) == "range") else {
        return Some(Turns::Each { variable, collection: one_line(parsed.text(collection)) });
    };
    let bounds: Vec<&str> = range.arguments.iter().map(|it| parsed.text(*it)).collect();
    let (from, to, goes_down) = match bounds[..] {
        [to] => ("0", to, false),
        [from, to] | [from, to, "1"] => (from, to, false),
        [from, to, "-1"] => (from, to, true),
        _ => return None,
    };
    Some(Turns::Counted { variable, from: one_line(from), to: one_line(to), includes_end: false, goes_down })
}

/// `for (i = from; i < to; i++)`, and the same downwards.
fn counted(parsed: &Parsed, start: Write, condition: Node, step: &Write) -> Option<Turns> {
    let condition =
        if condition.kind() == "expression_statement" { parts(condition).pop()? } else { condition };
    let field = |name| parsed.field_text(condition, name);
    if field("left") != start.target || step.target != start.target || step.value != "1" {
        return None;
    }
    let goes_down = match (field("operator"), step.operator.as_str()) {
        ("<" | "<=", "+=") => false,
        (">" | ">=", "-=") => true,
        _ => return None,
    };
    let (to, includes_end) = (one_line(field("right")), field("operator").ends_with('='));
    Some(Turns::Counted { variable: start.target, from: start.value, to, includes_end, goes_down })
}
