//! One sentence for a statement that ran: what it did, with the values.

use puri_base::event::{Event, EventKind, Value};
use puri_base::text::clipped;
use puri_base::{Message, msg};
use puri_syntax::expression::{Expression, Form};
use puri_syntax::statement::StatementKind;

use super::arrange::Touched;
use super::code::Site;
use super::memory::Place;
use super::outcome::Outcome;
use super::quote::{Quoter, one_line};
use crate::prose::typed;

const MAX_STORES: usize = 5;
const QUOTED_TEST: usize = 36;

/// What must be read off the data before a statement changes it.
#[derive(Default)]
pub(super) struct Beforehand {
    /// The statement, with the values put in.
    quoted: String,
    /// Of a lone assignment: its target, where that is kept, and its right side with the values put in.
    assignment: Option<(String, Option<Place>, Option<String>)>,
    pub touched: Touched,
}

/// The variables that a statement changes before it has finished reading them.
pub(super) fn unstable_names(site: &Site) -> Vec<String> {
    let mut names = Vec::new();
    let uses = |name: &String| {
        site.statement.walk().filter(|it| matches!(&it.form, Form::Name(other) if other == name)).count()
    };
    for expression in site.statement.walk() {
        let is_whole = matches!(&site.statement.expressions[..], [only] if std::ptr::eq(only, expression));
        if let Form::Assign { target, .. } | Form::Update { target, .. } = &expression.form
            && let Form::Name(name) = &target.form
            && (!is_whole && uses(name) > 1 || site.statement.kind != StatementKind::Simple)
        {
            names.push(name.clone());
        }
    }
    names
}

pub(super) fn beforehand(site: &Site, quoter: Quoter) -> Beforehand {
    let mut found = Beforehand::default();
    if !matches!(site.statement.kind, StatementKind::Simple | StatementKind::Return) {
        return found;
    }
    let expressions = &site.statement.expressions;
    // What is being read has no value yet.
    let quote = |it: &Expression| {
        if site.reads_input { one_line(quoter.code.text(it)) } else { quoter.with_values(it) }
    };
    found.quoted = expressions.iter().map(quote).collect::<Vec<_>>().join(", ");
    for expression in expressions.iter().filter(|_| !site.reads_input) {
        quoter.add_reads(expression, &mut found.touched);
    }
    let (target, value) = match &expressions[..] {
        [Expression { form: Form::Assign { target, value, operator }, .. }] => {
            (target, Some(value).filter(|_| operator == "="))
        }
        [Expression { form: Form::Update { target, .. }, .. }] => (target, None),
        _ => return found,
    };
    if matches!(target.form, Form::Name(_) | Form::Index(..) | Form::Member(..))
        && !site.reads_input
        && !site.takes
    {
        let value = value.map(|value| quoter.with_values(value));
        found.assignment = Some((quoter.target(target), quoter.evaluator.place(target), value));
    }
    found
}

impl Beforehand {
    /// What an assignment stores into, even if that already holds the value.
    pub fn target(&self) -> Option<Place> {
        self.assignment.as_ref()?.1
    }
}

pub(super) struct Narrator<'a> {
    pub event: &'a Event,
    pub site: &'a Site,
    /// It reads the data as the step left it.
    pub quoter: Quoter<'a>,
    pub before: &'a Beforehand,
    pub outcomes: &'a [Outcome],
    /// The message for a statement that is not over, which says what interrupts it.
    pub interruption: &'static str,
    pub is_resumed: bool,
    /// Whether the data is still as the statement's test saw it.
    pub can_reread: bool,
    /// The call that a `return` statement ends.
    pub call: Option<String>,
}

impl Narrator<'_> {
    /// `None` for a step that has a sentence without the data.
    pub fn sentence(&self) -> Option<Message> {
        let quoted = typed(&self.before.quoted);
        let own = match (&self.event.kind, self.site.statement.kind) {
            (EventKind::Output { text }, _) if self.event.effect.entered.is_none() => {
                let text = text.strip_suffix('\n').filter(|rest| !rest.is_empty()).unwrap_or(text);
                let printed = msg!("seen-output", text = typed(&clipped(text, 60)));
                return joined(self.changes(None).into_iter().chain([printed]));
            }
            (EventKind::Return { .. }, _) if self.event.effect.unfinished => {
                msg!("line-throws", call = typed(self.call.as_ref()?))
            }
            (EventKind::Return { value: Some(value), .. }, StatementKind::Return) if !quoted.is_empty() => {
                let (call, value) = (typed(self.call.as_ref()?), typed(&clipped(value, 60)));
                let id = if quoted == value { "line-returns" } else { "line-returns-computed" };
                return joined(self.changes(None).into_iter().chain([msg!(
                    id,
                    call = call,
                    code = quoted,
                    value = value
                )]));
            }
            (EventKind::Line | EventKind::Output { .. }, _) if self.event.effect.unfinished => {
                msg!(self.interruption, code = if quoted.is_empty() { self.written() } else { quoted })
            }
            (EventKind::Line | EventKind::Output { .. }, kind) => match (kind, self.event.effect.entered) {
                (StatementKind::ForEach, Some(true)) => {
                    return joined([msg!("line-next-item")].into_iter().chain(self.changes(None)));
                }
                (StatementKind::ForEach, Some(false)) => msg!("line-no-more-items"),
                (_, Some(outcome)) => return joined(self.test(outcome)),
                (StatementKind::Empty, _) => msg!("line-empty"),
                (StatementKind::Break, _) => msg!("line-break"),
                (StatementKind::Continue, _) => msg!("line-continue"),
                _ => {
                    let id = match self.is_resumed {
                        true => "line-resumes",
                        false if kind == StatementKind::Simple && quoted.is_empty() => "line-declares",
                        false => "line-runs",
                    };
                    let code = if quoted.is_empty() || self.is_resumed { self.written() } else { quoted };
                    joined(self.action()).unwrap_or_else(|| msg!(id, code = code))
                }
            },
            _ => return None,
        };
        Some(own)
    }

    /// The first line of the statement as it stands in the source.
    fn written(&self) -> String {
        let text = self.quoter.code.source.get(self.site.bytes.clone()).unwrap_or_default();
        typed(&one_line(text.lines().next().unwrap_or_default().trim_end_matches([';', '{', ' '])))
    }

    fn test(&self, outcome: bool) -> Vec<Message> {
        let is_loop = self.site.statement.kind != StatementKind::If;
        let Some(test) = self
            .site
            .statement
            .expressions
            .first()
            .filter(|it| !matches!(it.without_parentheses().form, Form::Bool(_) | Form::Integer(_)))
        else {
            return [msg!(if outcome { "line-loop-again" } else { "line-loop-over" })]
                .into_iter()
                .chain(self.changes(None))
                .collect();
        };
        let id = match (is_loop, outcome) {
            (false, true) => "line-if-true",
            (false, false) => "line-if-false",
            (true, true) => "line-loop-true",
            (true, false) => "line-loop-false",
        };
        let written = one_line(self.quoter.code.text(test.without_parentheses()));
        // A lone variable says no more than its value will.
        let is_quoted = written.chars().count() <= QUOTED_TEST
            && !matches!(test.without_parentheses().form, Form::Name(_));
        let verdict = if is_quoted { msg!(format!("{id}-quoted"), test = typed(&written)) } else { msg!(id) };
        let reason = if self.can_reread { self.quoter.reason(test, outcome) } else { Default::default() };
        let facts =
            reason.facts.iter().map(|fact| format!("`{}`", typed(fact))).collect::<Vec<_>>().join(", ");
        let why = match (reason.part, facts.is_empty()) {
            (Some((part, truth)), _) => {
                let part =
                    msg!(if truth { "line-part-true" } else { "line-part-false" }, part = typed(&part));
                Some(if facts.is_empty() {
                    part
                } else {
                    msg!("line-part-with-facts", part = part, facts = facts)
                })
            }
            (None, false) => Some(msg!("line-facts", facts = facts)),
            (None, true) => None,
        };
        let verdict = match why {
            Some(why) => msg!("line-because", verdict = verdict, why = why),
            None => msg!("line-verdict", verdict = verdict),
        };
        let is_told = |outcome: &Outcome| matches!(outcome, Outcome::Stored { name, value, .. } if reason.facts.contains(&format!("{name} = {value}")));
        let untold: Vec<_> = self.outcomes.iter().filter(|outcome| !is_told(outcome)).collect();
        told(&untold).into_iter().chain([verdict]).collect()
    }

    fn action(&self) -> Vec<Message> {
        let Some((target, place, right)) = &self.before.assignment else {
            let changes = self.changes(None);
            let lead = (self.site.reads_input && !changes.is_empty()).then(|| msg!("line-reads"));
            return lead.into_iter().chain(changes).collect();
        };
        // A new key of a map has no place until it is stored.
        let stored = self.outcomes.iter().find_map(|outcome| match outcome {
            Outcome::Stored { place, name, .. } if name == target => Some(*place),
            _ => None,
        });
        let place = place.or(stored);
        let Some(value) = place.and_then(|place| self.quoter.evaluator.memory.get(place)) else {
            return self.changes(None);
        };
        let result = self.quoter.speller.value(value, 48);
        let is_plain =
            right.as_ref().is_some_and(|right| right.replace('"', "'") == result.replace('"', "'"));
        let own = match value {
            Value::Object { .. }
                if right.is_none() || self.outcomes.iter().any(|it| matches!(it, Outcome::Made { .. })) =>
            {
                return self.changes(None);
            }
            _ if is_plain || matches!(value, Value::Object { .. }) => {
                msg!("line-stores", stores = format!("`{}`", typed(&format!("{target} = {result}"))))
            }
            _ => msg!("line-computes", code = typed(&self.before.quoted), value = typed(&result)),
        };
        let others = self.changes(place);
        // A formula has no full stop to part it from another sentence.
        if others.is_empty() { vec![own] } else { self.changes(None) }
    }

    fn changes(&self, except: Option<Place>) -> Vec<Message> {
        let is_wanted =
            |outcome: &&Outcome| !matches!(outcome, Outcome::Stored { place, .. } if Some(*place) == except);
        told(&self.outcomes.iter().filter(is_wanted).collect::<Vec<_>>())
    }
}

fn told(outcomes: &[&Outcome]) -> Vec<Message> {
    let (mut messages, mut stores) = (Vec::new(), Vec::new());
    for outcome in outcomes {
        let (id, container, items) = match outcome {
            Outcome::Stored { name, value, .. } => {
                stores.push(format!("`{}`", typed(&format!("{name} = {value}"))));
                continue;
            }
            Outcome::Made { name, size } => ("line-makes", name, size),
            Outcome::Added { container, items } => ("line-adds", container, items),
            Outcome::Taken { container, items } => ("line-takes", container, items),
            Outcome::Became { container, contents } => ("line-became", container, contents),
        };
        messages.push(msg!(id, container = typed(container), items = typed(items)));
    }
    if stores.len() > MAX_STORES {
        stores.splice(MAX_STORES.., ["…".to_owned()]);
    }
    messages.extend((!stores.is_empty()).then(|| msg!("line-stores", stores = stores.join(", "))));
    messages
}

fn joined(sentences: impl IntoIterator<Item = Message>) -> Option<Message> {
    sentences.into_iter().reduce(|first, second| msg!("line-then", first = first, second = second))
}
