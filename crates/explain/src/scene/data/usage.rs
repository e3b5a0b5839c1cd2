//! How a program's text uses each name: its methods, its indexes, and what is put into it.

use std::collections::{HashMap, HashSet};

use puri_syntax::expression::{Expression, Form};
use puri_syntax::is_among;
use puri_syntax::statement::StatementKind;

use super::code::Code;

const PUTS: &str =
    "add addLast append appendleft emplace emplace_back heappush offer offerLast push push_back put";

#[derive(Clone, Debug, Default)]
pub(crate) struct Usage {
    /// The methods called on it, and the heap functions that it is given to. `pop(0)` counts as `popleft`.
    pub methods: HashSet<String>,
    /// Whether something is added to one of its rows.
    pub has_growing_rows: bool,
    /// Whether one of its elements is computed from others.
    pub is_table: bool,
    /// Whether its elements are counted down, as in-degrees are. They are then no visited marks.
    pub counts_down: bool,
    /// The keys of each indexing, with its statement.
    pub indexings: Vec<(usize, Vec<Expression>)>,
    /// The texts that make up each item that is put into it.
    puts: Vec<Vec<String>>,
}

impl Usage {
    pub fn has_any(&self, methods: &str) -> bool {
        methods.split(' ').any(|method| self.methods.contains(method))
    }

    /// The most keys that it is indexed by, counting only indexings that have a variable among them.
    pub fn dimensions(&self) -> usize {
        let varies = |keys: &&Vec<Expression>| keys.iter().any(|key| !is_fixed(key));
        self.indexings.iter().map(|(_, keys)| keys).filter(varies).map(Vec::len).max().unwrap_or(0)
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Usages {
    by_name: HashMap<String, Usage>,
    unused: Usage,
}

impl Usages {
    pub fn new(code: &Code) -> Self {
        let mut by_name: HashMap<String, Usage> = HashMap::new();
        for (index, site) in code.sites.iter().enumerate() {
            if let Some(table) = site.table() {
                by_name.entry(table.to_owned()).or_default().is_table = true;
            }
            let mut outer_indexings = HashSet::new();
            for expression in site.statement.walk() {
                if let Some((name, _)) = counted_down(expression).and_then(Expression::indexing) {
                    by_name.entry(name.to_owned()).or_default().counts_down = true;
                }
                match &expression.form {
                    Form::Index(container, _) => {
                        outer_indexings.insert(container.bytes.clone());
                        if let Some((name, keys)) =
                            expression.indexing().filter(|_| !outer_indexings.contains(&expression.bytes))
                        {
                            let keys = keys.into_iter().cloned().collect();
                            by_name.entry(name.to_owned()).or_default().indexings.push((index, keys));
                        }
                    }
                    Form::Call { receiver, name, arguments } => {
                        let (subject, items) = match (receiver, &arguments[..]) {
                            (_, [heap, items @ ..]) if name.starts_with("heap") => (heap, items),
                            (Some(receiver), items) => (&**receiver, items),
                            _ => continue,
                        };
                        let Some((subject, keys)) = subject.indexing() else { continue };
                        let usage = by_name.entry(subject.to_owned()).or_default();
                        if !keys.is_empty() {
                            usage.has_growing_rows |= is_among(PUTS, name);
                            continue;
                        }
                        let takes_first =
                            name == "pop" && matches!(items, [only] if only.form == Form::Integer(0));
                        if site.reads_input && name == "shift" {
                            continue;
                        }
                        usage.methods.insert(if takes_first { "popleft".to_owned() } else { name.clone() });
                        if is_among(PUTS, name) {
                            usage.puts.push(items.iter().flat_map(|item| parts_of(code, item)).collect());
                        }
                    }
                    _ => {}
                }
            }
        }
        Self { by_name, unused: Usage::default() }
    }

    pub fn of(&self, name: &str) -> &Usage {
        self.by_name.get(name).unwrap_or(&self.unused)
    }

    /// Which parts of the items of a queue are a grid's row and column.
    pub fn axes(&self, code: &Code, queue: &str) -> Option<(usize, usize)> {
        let mut pairs: Vec<_> = self.by_name.values().flat_map(|usage| &usage.indexings).collect();
        pairs.sort_by_key(|(statement, keys)| (*statement, keys.first().map(|key| key.bytes.start)));
        self.of(queue).puts.iter().rev().find_map(|parts| {
            let place = |key| parts.iter().position(|part| part == code.text(key));
            pairs.iter().find_map(|(_, keys)| match &keys[..] {
                [row, column, ..] => place(row).zip(place(column)).filter(|(row, column)| row != column),
                _ => None,
            })
        })
    }

    /// The variables that point into an array near a statement, such as `i`, or `low`, `mid` and `high`.
    pub fn pointers<'a>(&'a self, code: &'a Code, array: &str, statement: usize) -> Vec<&'a str> {
        let mut names: Vec<&str> = Vec::new();
        let region = region(code, statement);
        for (_, keys) in self.of(array).indexings.iter().filter(|(at, _)| region.contains(at)) {
            let key = keys.first().map(|key| match &key.form {
                Form::Update { target, .. } => &**target,
                _ => key,
            });
            if let Some(Expression { form: Form::Name(name), .. }) = key {
                names.push(name);
            }
        }
        // The two ends that a middle is computed from point into it as well.
        for expression in code.sites[region].iter().flat_map(|site| &site.statement.expressions) {
            let Form::Assign { target, value, .. } = &expression.form else { continue };
            let text = code.text(value).replace(' ', "");
            if matches!(&target.form, Form::Name(name) if names.contains(&name.as_str()))
                && (text.contains("/2") || text.contains(">>1"))
            {
                for inner in value.walk() {
                    if let Form::Name(name) = &inner.form {
                        names.push(name);
                    }
                }
            }
        }
        let mut seen = HashSet::new();
        names.retain(|name| seen.insert(*name));
        names
    }

    /// The keys by which a grid is indexed near a statement, with a function's parameters first.
    pub fn cursors<'a>(&'a self, code: &Code, grid: &str, statement: usize) -> Vec<&'a [Expression]> {
        let function = code.around(statement).last().map(|outermost| &code.sites[outermost].statement);
        let parameters = function.map_or(&[][..], |function| &function.parameters);
        let region = region(code, statement);
        let nearby = self.of(grid).indexings.iter().filter(|(at, _)| region.contains(at));
        let is_variable = |key: &Expression| matches!(key.form, Form::Name(_) | Form::Member(..));
        let mut found: Vec<_> =
            nearby.map(|(_, keys)| &keys[..]).filter(|keys| keys.iter().all(is_variable)).collect();
        found
            .sort_by_key(|keys| !keys.iter().all(|key| parameters.iter().any(|name| name == code.text(key))));
        found
    }
}

/// Whether a key is a number, from either end: `0`, `-1`, or `s.length - 1`, as for the top of a stack.
fn is_fixed(key: &Expression) -> bool {
    match &key.form {
        Form::Integer(_) => true,
        Form::Unary(_, inner) => is_fixed(inner),
        Form::Binary(operands, _) => operands.iter().all(is_fixed),
        Form::Member(_, name) | Form::Call { name, .. } => is_among("len length size", name),
        _ => false,
    }
}

/// What `x -= 1` or `x--` lowers.
fn counted_down(expression: &Expression) -> Option<&Expression> {
    match &expression.form {
        Form::Assign { target, operator, .. } if operator == "-=" => Some(target),
        Form::Update { target, by: -1, .. } => Some(target),
        _ => None,
    }
}

/// The statements that belong with one: its function, or in a long `main` or at the top level, its outermost loop.
fn region(code: &Code, statement: usize) -> std::ops::Range<usize> {
    let outermost = code.around(statement).last();
    let has_parameters = outermost.is_some_and(|index| {
        let function = &code.sites[index].statement;
        function.kind == StatementKind::Function
            && !function.parameters.is_empty()
            && code
                .within(index)
                .iter()
                .filter(|site| site.statement.is_loop() && site.parent == Some(index))
                .count()
                <= 1
    });
    let chosen = if has_parameters { outermost } else { code.loops_around(statement).last() };
    let index = chosen.unwrap_or(statement);
    code.sites.get(index).map_or(0..0, |site| index..site.end)
}

/// The texts of `x` and `y` in `(x, y)`, `{x, y}`, `new Point(x, y)` or `make_pair(x, y)`.
fn parts_of(code: &Code, item: &Expression) -> Vec<String> {
    match &item.form {
        Form::Tuple(items) | Form::Other(items) | Form::Call { receiver: None, arguments: items, .. } => {
            items.iter().flat_map(|inner| parts_of(code, inner)).collect()
        }
        Form::Group(inner) => parts_of(code, inner),
        _ => vec![code.text(item).to_owned()],
    }
}
