//! A statement's own words with the values put in, and the reason why its test came out as it did.

use puri_base::event::Value;
use puri_base::text::{clipped, visible};
use puri_syntax::Grammar;
use puri_syntax::expression::{Expression, Form};

use super::arrange::Touched;
use super::code::Code;
use super::evaluate::Evaluator;
use super::memory::{Object, Place};
use super::show::Speller;

const QUOTE_CHARACTERS: usize = 90;
const VALUE_CHARACTERS: usize = 28;
const MAX_FACTS: usize = 4;

#[derive(Clone, Copy)]
pub(super) struct Quoter<'a> {
    pub code: &'a Code,
    pub evaluator: Evaluator<'a>,
    pub speller: Speller<'a>,
}

/// Why a test came out as it did.
#[derive(Default)]
pub(super) struct Reason {
    /// The one part of a longer test that settled it, and whether that part was true.
    pub part: Option<(String, bool)>,
    /// The values in it, as `name = value`.
    pub facts: Vec<String>,
}

impl Quoter<'_> {
    /// `dp[i][w - weight] + value` as `dp[1][3] + 8`.
    pub fn with_values(self, expression: &Expression) -> String {
        one_line(&self.filled(expression, false))
    }

    /// What is stored into, with its keys put in.
    pub fn target(self, expression: &Expression) -> String {
        one_line(&self.filled(expression, true))
    }

    /// `is_kept` is for what is stored into or indexed, which keeps its name.
    fn filled(self, expression: &Expression, is_kept: bool) -> String {
        let is_leaf = matches!(expression.form, Form::Name(_) | Form::Member(..));
        if is_leaf
            && !is_kept
            && let Some(text) = self.short_value(expression)
        {
            return text;
        }
        let (mut text, mut copied) = (String::new(), expression.bytes.start);
        for child in expression.children() {
            text += self.code.source.get(copied..child.bytes.start).unwrap_or_default();
            copied = child.bytes.end;
            let is = |part: &Expression| std::ptr::eq(part, child);
            text += &match &expression.form {
                Form::Index(_, key) if is(key) => {
                    self.short_value(key).unwrap_or_else(|| self.filled(key, false))
                }
                Form::Index(..) | Form::Member(..) | Form::Update { .. } => self.filled(child, true),
                Form::Assign { target, .. } if is(target) => self.filled(child, true),
                Form::Unary(operator, _) if operator == "&" => self.filled(child, true),
                Form::Call { receiver: Some(receiver), .. } if is(receiver) => self.filled(child, true),
                Form::Call { name, .. } if name == "swap" => self.filled(child, true),
                Form::Call { .. } if matches!(child.form, Form::Binary(..)) && !has_index(child) => {
                    self.short_value(child).unwrap_or_else(|| self.filled(child, false))
                }
                Form::Binary(..) | Form::Unary(..) => {
                    let inner = self.filled(child, false);
                    // `x - -1` is hard to read, and `-1 ** 2` would be wrong.
                    let is_ambiguous = inner.starts_with('-')
                        && !self.code.text(child).starts_with('-')
                        && (!text.is_empty() || self.code.text(expression).contains("**"));
                    if is_ambiguous { format!("({inner})") } else { inner }
                }
                _ => self.filled(child, is_kept),
            };
        }
        text + self.code.source.get(copied..expression.bytes.end).unwrap_or_default()
    }

    /// The value, unless it is a container or too long to stand in a formula.
    fn short_value(self, expression: &Expression) -> Option<String> {
        let value =
            self.evaluator.value(expression).filter(|value| !matches!(value, Value::Object { .. }))?;
        Some(self.speller.value(&value, VALUE_CHARACTERS))
            .filter(|text| text.chars().count() <= 20 && !text.contains('…'))
    }

    /// The parts of a test that were looked at and settled it. None if the data does not bear the outcome out.
    pub fn deciding(self, test: &Expression, outcome: bool) -> Vec<(&Expression, bool)> {
        let test = test.without_parentheses();
        if self.evaluator.truth(test) == Some(!outcome) {
            return Vec::new();
        }
        match &test.form {
            Form::Unary(operator, inner) if operator == "!" && is_compound(inner) => {
                self.deciding(inner, !outcome)
            }
            Form::Binary(operands, operators) if is_compound(test) => {
                // Every part of a true `and`, or of a false `or`, had its say.
                if (operators[0] == "&&") == outcome {
                    return operands.iter().flat_map(|operand| self.deciding(operand, outcome)).collect();
                }
                let mut open =
                    operands.iter().filter(|operand| self.evaluator.truth(operand) != Some(!outcome));
                match (open.next(), open.next()) {
                    (Some(first), second) if second.is_none() || self.evaluator.truth(first).is_some() => {
                        self.deciding(first, outcome)
                    }
                    _ => Vec::new(),
                }
            }
            _ => vec![(test, outcome)],
        }
    }

    pub fn reason(self, test: &Expression, outcome: bool) -> Reason {
        let deciding = self.deciding(test, outcome);
        let mut reason = Reason::default();
        if let [(part, truth)] = deciding[..]
            && !std::ptr::eq(part, test.without_parentheses())
        {
            reason.part = Some((one_line(self.code.text(part)), truth));
        }
        for (part, _) in deciding {
            self.add_facts(part, &mut reason.facts);
        }
        reason.facts.truncate(MAX_FACTS);
        reason
    }

    fn add_facts(self, expression: &Expression, facts: &mut Vec<String>) {
        let is_named = match &expression.form {
            Form::Name(_) | Form::Index(..) | Form::Member(..) => true,
            Form::Call { name, .. } => {
                matches!(name.as_str(), "len" | "size" | "length" | "top" | "front" | "back" | "peek")
            }
            _ => false,
        };
        match is_named.then(|| self.evaluator.value(expression)).flatten() {
            Some(value) => {
                let name = one_line(&self.filled(expression, true));
                let fact = format!("{name} = {}", self.speller.value(&value, VALUE_CHARACTERS));
                if !facts.contains(&fact) {
                    facts.push(fact);
                }
            }
            // Of an element that does not exist, the key is what there is to say.
            None => match &expression.form {
                Form::Index(container, key) if self.is_undefined(container, key) => {
                    facts.push(format!("{} = undefined", self.target(expression)))
                }
                Form::Index(_, key) => self.add_facts(key, facts),
                _ => expression.children().into_iter().for_each(|inner| self.add_facts(inner, facts)),
            },
        }
    }

    /// JavaScript reads an element that does not exist without complaint.
    fn is_undefined(self, container: &Expression, key: &Expression) -> bool {
        let (Some(container), Some(key)) = (self.evaluator.value(container), self.evaluator.value(key))
        else {
            return false;
        };
        let is_plain_key = matches!(key, Value::Integer(_) | Value::Text(_));
        let is_whole = |it: &Object| it.left_out == 0 && (it.has_keys() || matches!(key, Value::Integer(_)));
        self.code.grammar == Some(Grammar::JavaScript)
            && is_plain_key
            && self.evaluator.memory.object_of(&container).is_some_and(|(_, it)| is_whole(it))
            && self.evaluator.place_in(&container, &key).is_none()
    }

    /// Notes the elements that an expression reads, leaving out the parts that it skips.
    pub fn add_reads(self, expression: &Expression, touched: &mut Touched) {
        match &expression.form {
            Form::Index(container, key) => {
                match (
                    self.evaluator.place(expression),
                    self.evaluator.place(container),
                    self.evaluator.value(key),
                ) {
                    (Some(place), ..) => touched.read.push(place),
                    (None, Some(place), Some(Value::Integer(index @ 0..))) if self.holds_text(place) => {
                        touched.read_characters.push((place, index as usize));
                    }
                    _ => {}
                }
                self.add_key_reads(expression, touched);
            }
            Form::Assign { target, value, .. } => {
                self.add_key_reads(target, touched);
                self.add_reads(value, touched);
            }
            Form::Choice(items) => {
                self.add_reads(&items[0], touched);
                if let Some(truth) = self.evaluator.truth(&items[0]) {
                    self.add_reads(&items[if truth { 1 } else { 2 }], touched);
                }
            }
            Form::Binary(operands, operators) if is_compound(expression) => {
                for operand in operands {
                    self.add_reads(operand, touched);
                    if self.evaluator.truth(operand) != Some(operators[0] == "&&") {
                        break;
                    }
                }
            }
            _ => expression.children().into_iter().for_each(|inner| self.add_reads(inner, touched)),
        }
    }

    fn add_key_reads(self, element: &Expression, touched: &mut Touched) {
        if let Form::Index(container, key) = &element.form {
            self.add_key_reads(container, touched);
            self.add_reads(key, touched);
        }
    }

    fn holds_text(self, place: Place) -> bool {
        matches!(self.evaluator.memory.get(place), Some(Value::Text(_)))
    }
}

/// An `and` or an `or`.
fn is_compound(expression: &Expression) -> bool {
    let form = &expression.without_parentheses().form;
    matches!(form, Form::Binary(_, operators) if operators.first().is_some_and(|it| it == "&&" || it == "||"))
}

fn has_index(expression: &Expression) -> bool {
    expression.walk().iter().any(|inner| matches!(inner.form, Form::Index(..)))
}

pub(super) fn one_line(text: &str) -> String {
    let lines: Vec<_> = text.lines().map(str::trim).collect();
    visible(&clipped(&lines.join(" "), QUOTE_CHARACTERS))
}
