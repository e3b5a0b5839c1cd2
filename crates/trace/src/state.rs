//! Reads the log's records of data as changes, and numbers the statements in source order.

use std::collections::HashMap;

use puri_base::event::{Change, ObjectKind, Position, Program, Value, Variable};

use crate::sites::Sites;

const LARGEST_EXACT_INTEGER: u64 = 1 << 53;
/// Values are read by recursion.
const MAX_NESTING: usize = 16;

/// Follows a run's calls, so that it can tell whose variable a record sets.
pub(crate) struct StateReader<'a> {
    sites: &'a Sites,
    /// For each of the rewriter's statements, its place in source order.
    places: Vec<u32>,
    /// For each function, the depths of its open calls.
    depths: HashMap<usize, Vec<u32>>,
}

impl<'a> StateReader<'a> {
    pub fn new(sites: &'a Sites) -> Self {
        let mut places = vec![0; sites.statements.len()];
        for (place, statement) in (0..).zip(source_order(sites)) {
            places[statement] = place;
        }
        Self { sites, places, depths: HashMap::new() }
    }

    /// The number that a recording gives to one of the rewriter's statements.
    pub fn place(&self, statement: usize) -> Option<u32> {
        self.places.get(statement).copied()
    }

    pub fn enter(&mut self, function: usize, depth: usize) {
        self.depths.entry(function).or_default().push(depth as u32);
    }

    pub fn leave(&mut self, function: usize) {
        self.depths.entry(function).or_default().pop();
    }

    pub fn program(&self, has_line_steps: bool) -> Program {
        let in_order: Vec<_> = source_order(self.sites).map(|index| &self.sites.statements[index]).collect();
        let first_from = |byte| in_order.partition_point(|statement| statement.bytes.start < byte) as u32;
        let variables = self.sites.variables.iter().map(|variable| Variable {
            name: variable.name.clone(),
            function: variable
                .function
                .and_then(|index| self.place(self.sites.functions.get(index)?.statement?)),
            scope: (first_from(variable.scope.start), first_from(variable.scope.end)),
        });
        let statements: Vec<(Position, Position)> = in_order.iter().map(|it| (it.start, it.end)).collect();
        Program { statements, variables: variables.collect(), has_line_steps, featured: Vec::new() }
    }

    /// `None` for a record that makes no sense.
    pub fn change(&self, kind: char, number: usize, rest: &str) -> Option<Change> {
        let (mut fields, object) = (rest.split('\t'), u32::try_from(number).ok()?);
        Some(match kind {
            'S' => {
                let (owner, value) = (self.sites.variables.get(number)?.function, value(fields.next()?)?);
                let innermost = owner.and_then(|function| self.depths.get(&function)?.last().copied());
                let depth = fields.next().and_then(|depth| depth.parse().ok()).or(innermost).unwrap_or(0);
                Change::Set { variable: object, depth, value }
            }
            'N' => {
                let kind = object_kind(fields.next()?)?;
                Change::New {
                    object,
                    kind,
                    name: fields.next().filter(|name| !name.is_empty()).map(str::to_owned),
                }
            }
            'P' => {
                let (at, removed) = (fields.next()?.parse().ok()?, fields.next()?.parse().ok()?);
                // An item that cannot be read keeps its place, so that the others keep theirs.
                let item = |text| value(text).unwrap_or_else(|| Value::Opaque { opaque: "?".into() });
                Change::Splice {
                    object,
                    at,
                    removed,
                    items: fields.filter(|text| !text.is_empty()).map(item).collect(),
                }
            }
            'W' => Change::Length { object, length: fields.next()?.parse().ok()? },
            _ => return None,
        })
    }
}

/// Of two statements that start together, the outer comes first.
fn source_order(sites: &Sites) -> impl Iterator<Item = usize> {
    let mut order: Vec<usize> = (0..sites.statements.len()).collect();
    order.sort_by_key(|&index| {
        let bytes = &sites.statements[index].bytes;
        (bytes.start, std::cmp::Reverse(bytes.end))
    });
    order.into_iter()
}

fn object_kind(name: &str) -> Option<ObjectKind> {
    Some(match name {
        "list" => ObjectKind::List,
        "tuple" => ObjectKind::Tuple,
        "queue" => ObjectKind::Queue,
        "stack" => ObjectKind::Stack,
        "heap" => ObjectKind::Heap,
        "set" => ObjectKind::Set,
        "map" => ObjectKind::Map,
        "record" => ObjectKind::Record,
        "text" => ObjectKind::Text,
        _ => return None,
    })
}

fn value(mut text: &str) -> Option<Value> {
    next_value(&mut text, 0).filter(|_| text.is_empty())
}

/// Takes one value from the start of `text`.
fn next_value(text: &mut &str, nesting: usize) -> Option<Value> {
    if nesting > MAX_NESTING {
        return None;
    }
    if text.starts_with('"') {
        return next_string(text).map(Value::Text);
    }
    if skip(text, '?') {
        return Some(Value::Opaque { opaque: next_string(text)? });
    }
    if skip(text, '(') {
        let mut items = Vec::new();
        while !skip(text, ')') {
            items.push(next_value(text, nesting + 1)?);
            skip(text, ',');
        }
        return Some(Value::Tuple(items.into()));
    }
    if skip(text, '{') {
        let mut fields = Vec::new();
        while !skip(text, '}') {
            let name = next_string(text).filter(|_| skip(text, ':'))?;
            fields.push((name, next_value(text, nesting + 1)?));
            skip(text, ',');
        }
        return Some(Value::Fields { fields: fields.into() });
    }
    let end = text.bytes().position(|byte| matches!(byte, b',' | b')' | b'}')).unwrap_or(text.len());
    let (word, rest) = text.split_at(end);
    *text = rest;
    if let Some(pointer) = word.strip_prefix('@') {
        let (object, offset) = pointer.split_once('+').unwrap_or((pointer, "0"));
        return Some(Value::Object { object: object.parse().ok()?, offset: offset.parse().ok()? });
    }
    Some(match (word, word.parse::<i64>()) {
        (_, Ok(integer)) if integer.unsigned_abs() <= LARGEST_EXACT_INTEGER => Value::Integer(integer),
        ("true", _) => Value::Bool(true),
        ("false", _) => Value::Bool(false),
        ("null", _) => Value::Null,
        _ => word.parse::<f64>().ok().map(|_| Value::Number { number: word.into() })?,
    })
}

fn skip(text: &mut &str, mark: char) -> bool {
    let rest = text.strip_prefix(mark);
    *text = rest.unwrap_or(text);
    rest.is_some()
}

fn next_string(text: &mut &str) -> Option<Box<str>> {
    let mut strings = serde_json::Deserializer::from_str(text).into_iter::<Box<str>>();
    let string = strings.next()?.ok()?;
    *text = &text[strings.byte_offset()..];
    Some(string)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_kind_of_value_is_read() {
        let read = |text| serde_json::to_string(&value(text)).unwrap();
        assert_eq!(read(r#"(-1,"a,\")",@7+2,(),null)"#), r#"[-1,"a,\")",{"object":7,"offset":2},[],null]"#);
        assert_eq!(read(r#"{"x":true,"f":?"fn"}"#), r#"{"fields":[["x",true],["f",{"opaque":"fn"}]]}"#);
        assert_eq!(read("9007199254740992"), "9007199254740992");
        assert_eq!(read("9007199254740993"), r#"{"number":"9007199254740993"}"#);
        assert_eq!(read("-Infinity"), r#"{"number":"-Infinity"}"#);
    }

    #[test]
    fn nonsense_is_no_value() {
        for text in ["", "(", "(1", "(,)", "{1}", "\"a", "@x", "1)", "word", &"(".repeat(99_999)] {
            assert_eq!(value(text), None, "{text:.20}");
        }
    }
}
