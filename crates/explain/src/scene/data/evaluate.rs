//! Reads expressions against recorded data, to say which cells they meant and what those held.
//!
//! Nothing here stands in for the run: results and the outcomes of tests are recorded. What cannot be
//! worked out for certain is `None`, and is then shown as it was written.

use std::cmp::Ordering;

use puri_base::event::{ObjectKind, Value};
use puri_syntax::Grammar;
use puri_syntax::expression::{Expression, Form};

use super::memory::{Memory, Place};

#[derive(Clone, Copy)]
pub(crate) struct Evaluator<'a> {
    pub memory: &'a Memory<'a>,
    pub grammar: Option<Grammar>,
    /// Variables that change while the statement runs, so that no one value is theirs.
    pub unstable: &'a [String],
    /// Whether the statement goes on after a call.
    pub is_resumed: bool,
}

impl Evaluator<'_> {
    pub fn value(self, expression: &Expression) -> Option<Value> {
        match &expression.form {
            Form::Integer(number) => Some(Value::Integer(*number)),
            Form::Text(text) | Form::Character(text) => Some(Value::Text(text.as_str().into())),
            Form::Bool(truth) => Some(Value::Bool(*truth)),
            Form::Null => Some(Value::Null),
            Form::Group(inner) => self.value(inner),
            Form::Name(name) => {
                let variable = self.memory.lookup(name).filter(|_| !self.unstable.contains(name))?;
                let is_stale = self.is_resumed && self.memory.was_set_by_callee(variable);
                self.memory.value(variable).filter(|_| !is_stale).cloned()
            }
            Form::Index(container, key) => self.item(&self.value(container)?, &self.value(key)?),
            Form::Member(object, name) => match self.place(expression) {
                Some(place) => self.memory.get(place).cloned(),
                None => self.member(&self.value(object)?, name),
            },
            Form::Tuple(items) => {
                items.iter().map(|item| self.value(item)).collect::<Option<_>>().map(Value::Tuple)
            }
            Form::Call { receiver, name, arguments } => self.call(receiver.as_deref(), name, arguments),
            Form::Unary(operator, inner) => match operator.as_str() {
                "!" => self.truth(inner).map(|truth| Value::Bool(!truth)),
                "-" => self.integer(&self.value(inner)?)?.checked_neg().map(Value::Integer),
                _ => None,
            },
            Form::Binary(operands, operators) => self.binary(operands, operators),
            Form::Choice(items) => self.value(&items[if self.truth(&items[0])? { 1 } else { 2 }]),
            Form::Update { target, by, is_early } => {
                let before = self.integer(&self.value(target)?)?;
                Some(Value::Integer(if *is_early { before.checked_add(*by)? } else { before }))
            }
            Form::Assign { .. } | Form::Other(_) | Form::Closed => None,
        }
    }

    /// Where a variable, an element or a field is kept.
    pub fn place(self, expression: &Expression) -> Option<Place> {
        let variable = |name| {
            self.memory
                .lookup(name)
                .map(|variable| Place::Variable { variable, depth: self.memory.depth_of(variable) })
        };
        match &expression.form {
            Form::Group(inner) => self.place(inner),
            Form::Name(name) => variable(name),
            Form::Index(container, key) => self.place_in(&self.value(container)?, &self.value(key)?),
            Form::Member(object, name) => match self.value(object) {
                Some(value) => self.place_in(&value, &Value::Text(name.as_str().into())),
                None => expression.indexing().and_then(|(name, _)| variable(name)),
            },
            _ => None,
        }
    }

    pub fn place_in(self, container: &Value, key: &Value) -> Option<Place> {
        let &Value::Object { object, offset } = container else { return None };
        let held = self.memory.object(object)?;
        let index = match held.kind {
            ObjectKind::Map | ObjectKind::Record => {
                // A plain object's keys are all strings.
                let spelt = match (key, self.grammar, held.kind) {
                    (Value::Integer(number), Some(Grammar::JavaScript), _) => {
                        Some(Value::Text(number.to_string().into()))
                    }
                    _ => None,
                };
                let position = |key| held.entries().position(|(name, _)| name == key);
                2 * position(key).or_else(|| position(spelt.as_ref()?))? + 1
            }
            ObjectKind::Set | ObjectKind::Text => return None,
            _ => self
                .index(key, held.len())?
                .checked_add(offset as usize)
                .filter(|index| *index < held.items.len())?,
        };
        Some(Place::Item { object, index })
    }

    fn index(self, key: &Value, length: usize) -> Option<usize> {
        let index = self.integer(key)?;
        let wraps = index < 0 && self.grammar == Some(Grammar::Python);
        usize::try_from(if wraps { index.checked_add(i64::try_from(length).ok()?)? } else { index }).ok()
    }

    fn item(self, container: &Value, key: &Value) -> Option<Value> {
        match container {
            Value::Tuple(items) => items.get(self.index(key, items.len())?).cloned(),
            Value::Text(text) if self.is_counted_by_character(text) => {
                let character = text.chars().nth(self.index(key, text.chars().count())?)?;
                Some(Value::Text(character.to_string().into()))
            }
            _ => self.memory.get(self.place_in(container, key)?).cloned(),
        }
    }

    /// A long string is cut, and other languages count bytes or UTF-16 units.
    fn is_counted_by_character(self, text: &str) -> bool {
        text.is_ascii() || self.grammar == Some(Grammar::Python) && !text.ends_with('…')
    }

    fn member(self, object: &Value, name: &str) -> Option<Value> {
        match (object, name) {
            (Value::Fields { fields }, _) => {
                fields.iter().find(|field| &*field.0 == name).map(|field| field.1.clone())
            }
            (Value::Tuple(items), "first") => items.first().cloned(),
            (Value::Tuple(items), "second") => items.get(1).cloned(),
            (_, "length" | "size") => self.length(object).map(Value::Integer),
            _ => None,
        }
    }

    fn length(self, value: &Value) -> Option<i64> {
        let length = match value {
            Value::Text(text) if self.is_counted_by_character(text) => text.chars().count(),
            Value::Tuple(items) => items.len(),
            _ => {
                let (_, held) = self.memory.object_of(value)?;
                (!matches!(held.kind, ObjectKind::Record | ObjectKind::Text)).then(|| held.len())?
            }
        };
        length.try_into().ok()
    }

    fn call(self, receiver: Option<&Expression>, name: &str, arguments: &[Expression]) -> Option<Value> {
        let argument = |index: usize| self.value(arguments.get(index)?);
        let subject = || self.value(receiver?);
        let number = |index| self.integer(&argument(index)?);
        match (name, arguments.len()) {
            ("len", 1) => self.length(&argument(0)?).map(Value::Integer),
            ("size" | "length", 0) => self.length(&subject()?).map(Value::Integer),
            ("empty" | "isEmpty", 0) => self.length(&subject()?).map(|length| Value::Bool(length == 0)),
            ("contains" | "containsKey" | "has", 1) => {
                self.contains(&subject()?, &argument(0)?).map(Value::Bool)
            }
            ("equals", 1) => match (subject()?, argument(0)?) {
                (Value::Text(one), Value::Text(other)) => Some(Value::Bool(one == other)),
                _ => None,
            },
            ("top" | "front" | "back" | "peek", 0) => {
                let subject = subject()?;
                let (_, held) = self
                    .memory
                    .object_of(&subject)
                    .filter(|(_, held)| !held.has_keys() && held.left_out == 0)?;
                if name == "back" || held.kind == ObjectKind::Stack {
                    held.items.last()
                } else {
                    held.items.first()
                }
                .cloned()
            }
            ("abs", 1) => number(0)?.checked_abs().map(Value::Integer),
            ("max", 2) => Some(Value::Integer(number(0)?.max(number(1)?))),
            ("min", 2) => Some(Value::Integer(number(0)?.min(number(1)?))),
            _ => None,
        }
    }

    fn contains(self, container: &Value, item: &Value) -> Option<bool> {
        let (_, held) = self.memory.object_of(container).filter(|(_, held)| held.left_out == 0)?;
        // 1, 1.0 and True are one member.
        let is_mixed = |it: &Value| matches!(it, Value::Number { .. } | Value::Bool(_));
        if is_mixed(item) || held.items.iter().step_by(if held.has_keys() { 2 } else { 1 }).any(is_mixed) {
            return None;
        }
        let is_comparable =
            !matches!(item, Value::Object { .. } | Value::Number { .. }) && held.kind != ObjectKind::Record;
        is_comparable
            .then(|| held.items.iter().step_by(if held.has_keys() { 2 } else { 1 }).any(|held| held == item))
    }

    pub fn truth(self, expression: &Expression) -> Option<bool> {
        if let Form::Binary(operands, operators) = &expression.without_parentheses().form
            && let ([one, other], Some(operator @ ("&&" | "||"))) =
                (&operands[..], operators.first().map(String::as_str))
        {
            let deciding = operator == "||";
            return match (self.truth(one), self.truth(other)) {
                (one, other) if one == Some(deciding) || other == Some(deciding) => Some(deciding),
                (one, other) => one.and(other),
            };
        }
        match self.value(expression)? {
            Value::Bool(truth) => Some(truth),
            Value::Null => Some(false),
            Value::Integer(number) => Some(number != 0),
            Value::Text(text) if self.has_characters() => {
                self.integer(&Value::Text(text)).map(|code| code != 0)
            }
            Value::Text(text) => Some(!text.is_empty()),
            other if self.grammar == Some(Grammar::Python) => self.length(&other).map(|length| length > 0),
            other => self.memory.object_of(&other).map(|_| true),
        }
    }

    /// Whether a character is a number.
    fn has_characters(self) -> bool {
        matches!(self.grammar, Some(Grammar::C | Grammar::Cpp | Grammar::Java))
    }

    pub fn integer(self, value: &Value) -> Option<i64> {
        match value {
            Value::Integer(number) => Some(*number),
            Value::Bool(truth) => Some(i64::from(*truth)),
            Value::Text(text) if self.has_characters() && text.len() == 1 => Some(text.as_bytes()[0].into()),
            _ => None,
        }
    }

    fn binary(self, operands: &[Expression], operators: &[String]) -> Option<Value> {
        let values: Vec<_> = operands.iter().map(|operand| self.value(operand)).collect::<Option<_>>()?;
        if self.depends_on_types(operands, operators, &values) {
            return None;
        }
        if let ([one, other], [operator]) = (&values[..], operators)
            && let Some(result) = self.arithmetic(one, operator, other)
        {
            return Some(Value::Integer(result));
        }
        for (pair, operator) in values.windows(2).zip(operators) {
            if !self.compare(&pair[0], operator, &pair[1])? {
                return Some(Value::Bool(false));
            }
        }
        Some(Value::Bool(true))
    }

    /// Where the types, which are not recorded, decide: Java's `==` on objects, and C++'s unsigned sizes.
    fn depends_on_types(self, operands: &[Expression], operators: &[String], values: &[Value]) -> bool {
        let ([one, other], [operator]) = (values, operators) else { return false };
        match self.grammar {
            Some(Grammar::Java) => {
                let has_literal =
                    operands.iter().any(|it| matches!(it.form, Form::Integer(_) | Form::Character(_)));
                let may_be_two_objects =
                    !matches!(one, Value::Integer(-128..=127) | Value::Bool(_) | Value::Null);
                matches!(operator.as_str(), "==" | "!=") && one == other && may_be_two_objects && !has_literal
            }
            Some(Grammar::Cpp) => {
                let is_size = |it: &Expression| matches!(&it.form, Form::Call { name, .. } if name == "size" || name == "length");
                let (one, other) = (self.integer(one), self.integer(other));
                let wraps = one.min(other).is_some_and(|least| least < 0) || operator == "-" && one < other;
                wraps && operands.iter().flat_map(Expression::walk).any(is_size)
            }
            _ => false,
        }
    }

    fn arithmetic(self, one: &Value, operator: &str, other: &Value) -> Option<i64> {
        // In Java and C++, adding to a string of one character joins them.
        if operator == "+" && (matches!(one, Value::Text(_)) || matches!(other, Value::Text(_))) {
            return None;
        }
        let (one, other, is_python) =
            (self.integer(one)?, self.integer(other)?, self.grammar == Some(Grammar::Python));
        let result = match operator {
            "+" => one.checked_add(other),
            "-" => one.checked_sub(other),
            "*" => one.checked_mul(other),
            "//" | "%" if is_python && other <= 0 => None,
            "//" => one.checked_div_euclid(other),
            "%" if is_python => one.checked_rem_euclid(other),
            "%" => one.checked_rem(other),
            "/" if self.has_characters() || one.checked_rem(other) == Some(0) => one.checked_div(other),
            "&" => Some(one & other),
            "|" => Some(one | other),
            "^" => Some(one ^ other),
            "<<" if (0..31).contains(&other) => one.checked_mul(1 << other),
            ">>" if (0..31).contains(&other) => Some(one >> other),
            _ => None,
        }?;
        // Past 32 bits, the program may have overflowed.
        (is_python || i32::try_from(result).is_ok()).then_some(result)
    }

    fn compare(self, one: &Value, operator: &str, other: &Value) -> Option<bool> {
        if self.grammar == Some(Grammar::Python) && matches!(operator, "in" | "not in") {
            return self.contains(other, one).map(|is_in| is_in == (operator == "in"));
        }
        let number = |value: &Value| match value {
            Value::Number { number } => number.parse::<f64>().ok(),
            _ => self.integer(value).map(|number| number as f64),
        };
        let order = match (one, other) {
            (Value::Text(one), Value::Text(other)) if !self.has_characters() => Some(one.cmp(other)),
            (Value::Integer(one), Value::Integer(other)) => Some(one.cmp(other)),
            (Value::Null, Value::Null) => Some(Ordering::Equal),
            (Value::Null, Value::Object { .. }) | (Value::Object { .. }, Value::Null) => None,
            // Neither Python nor `===` takes a number for its digits.
            (Value::Text(_), Value::Integer(_)) | (Value::Integer(_), Value::Text(_))
                if self.grammar == Some(Grammar::Python) || operator.len() == 3 =>
            {
                None
            }
            _ => {
                let (one, other) = (number(one)?, number(other)?);
                // Floats cannot tell large integers apart.
                Some(
                    one.partial_cmp(&other)
                        .filter(|order| order.is_ne() || one.abs() < 9e15 || one.is_infinite())?,
                )
            }
        };
        match operator {
            "==" | "===" | "is" => Some(order == Some(Ordering::Equal)),
            "!=" | "!==" | "is not" => Some(order != Some(Ordering::Equal)),
            "<" => Some(order?.is_lt()),
            "<=" => Some(order?.is_le()),
            ">" => Some(order?.is_gt()),
            ">=" => Some(order?.is_ge()),
            _ => None,
        }
    }
}
