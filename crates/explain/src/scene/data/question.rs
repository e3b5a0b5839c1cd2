//! "What will this line do?": which item it takes, what it stores, or how its test comes out.
//!
//! The right choice is what the run recorded. The wrong ones are what a beginner would slip into: the
//! other end of the queue, the other argument of `max`, the old value, one more or one less.

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};

use puri_base::event::{Event, EventKind, ObjectKind, Value};
use puri_base::{Message, msg};
use puri_syntax::Grammar;
use puri_syntax::expression::{Expression, Form};
use puri_syntax::statement::StatementKind;

use super::code::Site;
use super::evaluate::Evaluator;
use super::memory::{Edit, Memory, Place};
use super::quote::{Quoter, one_line};
use super::show::Speller;
use super::{Data, sentence};
use crate::prose::typed;
use crate::timeline::Timeline;

const MAX_CHOICES: usize = 4;
const MAX_QUESTIONS: usize = 2000;
const VALUE_CHARACTERS: usize = 28;

#[derive(Clone, Debug)]
pub struct Question {
    /// The step before the answer.
    pub step: usize,
    /// The line that runs next.
    pub line: u32,
    /// What that line stores into.
    pub target: Option<Place>,
    pub prompt: Message,
    pub hint: Message,
    pub choices: Vec<Message>,
    /// An index into `choices`.
    pub right: usize,
}

/// How a statement has been asked about so far.
#[derive(Default)]
struct Pace {
    asked: usize,
    /// How many of its next runs to pass over.
    rest: usize,
}

impl Data {
    /// In the order of their steps. A statement is asked about less and less often.
    pub fn questions(&self, run: &Timeline) -> Vec<Question> {
        let (mut memory, mut questions) = (Memory::new(&self.program), Vec::new());
        let mut paces: HashMap<u32, Pace> = HashMap::new();
        for step in (1..=self.last_step).filter(|_| self.has_lines) {
            let Some(event) = run.recorded_event(step) else { break };
            memory.begin(event);
            let Some((statement, site)) = self.askable(run, step, event) else {
                memory.change(event);
                continue;
            };
            let pace = paces.entry(statement).or_default();
            if pace.rest > 0 || questions.len() == MAX_QUESTIONS {
                pace.rest = pace.rest.saturating_sub(1);
                memory.change(event);
                continue;
            }
            let asker = Asker { data: self, site, step: step as usize - 1 };
            if let Some(question) = asker.question(&mut memory, event) {
                pace.asked += 1;
                // Containers are what a method is about, while tests and counters soon become a chore.
                pace.rest = match question.target {
                    _ if site.takes => pace.asked / 4,
                    Some(Place::Item { .. }) => pace.asked / 2,
                    _ => pace.asked,
                };
                questions.push(question);
            }
        }
        questions
    }

    /// A whole statement that comes after the input and waits for no call.
    fn askable(&self, run: &Timeline, step: u128, event: &Event) -> Option<(u32, &Site)> {
        let statement = event.effect.statement?;
        let site = self.code.sites.get(statement as usize)?;
        let follows_return =
            run.recorded_event(step - 1).is_some_and(|last| matches!(last.kind, EventKind::Return { .. }));
        let is_whole = event.kind == EventKind::Line && !event.effect.unfinished && !follows_return;
        (is_whole && step > self.opening && !site.reads_input).then_some((statement, site))
    }
}

struct Asker<'a> {
    data: &'a Data,
    site: &'a Site,
    step: usize,
}

/// An assignment, as it looks before it runs.
struct Store {
    place: Place,
    name: String,
    /// The statement with its values put in.
    quoted: String,
    /// The values that could be mistaken for its result.
    lures: Vec<i64>,
}

impl Asker<'_> {
    /// Carries out the event's changes, too.
    fn question(&self, memory: &mut Memory, event: &Event) -> Option<Question> {
        let unstable = sentence::unstable_names(self.site);
        let quoter = self.quoter(memory, &unstable);
        let (test, store) = (self.test(quoter, event), self.store(quoter));
        let edits = memory.change(event);
        let speller = self.quoter(memory, &[]).speller;
        if self.site.takes {
            self.taking(speller, &edits)
        } else {
            test.or_else(|| self.storing(memory, store?))
        }
    }

    fn quoter<'q>(&'q self, memory: &'q Memory, unstable: &'q [String]) -> Quoter<'q> {
        let grammar = self.data.code.grammar;
        let evaluator = Evaluator { memory, grammar, unstable, is_resumed: false };
        let speller = Speller { memory, is_python: grammar == Some(Grammar::Python) };
        Quoter { code: &self.data.code, evaluator, speller }
    }

    fn test(&self, quoter: Quoter, event: &Event) -> Option<Question> {
        let outcome = event.effect.entered.filter(|_| self.site.statement.kind == StatementKind::If)?;
        let test = self.site.statement.expressions.first()?.without_parentheses();
        // Only what can be worked out from the data in view is fair to ask.
        if quoter.evaluator.truth(test) != Some(outcome) {
            return None;
        }
        let facts = quoter.reason(test, outcome).facts;
        let facts: Vec<_> = facts.iter().map(|fact| format!("`{}`", typed(fact))).collect();
        (!facts.is_empty()).then(|| Question {
            step: self.step,
            line: self.site.line,
            target: None,
            prompt: msg!(
                "ask-test",
                line = self.site.line,
                test = typed(&one_line(self.data.code.text(test)))
            ),
            hint: msg!("ask-test-hint", facts = facts.join(", ")),
            choices: vec![msg!("ask-true"), msg!("ask-false")],
            right: usize::from(!outcome),
        })
    }

    fn store(&self, quoter: Quoter) -> Option<Store> {
        let [whole @ Expression { form: Form::Assign { target, value, operator }, .. }] =
            &self.site.statement.expressions[..]
        else {
            return None;
        };
        let (place, evaluator) = (quoter.evaluator.place(target)?, quoter.evaluator);
        let is_computed = match value.without_parentheses().form {
            Form::Integer(_) | Form::Bool(_) => false,
            Form::Name(_) => operator != "=" || matches!(place, Place::Item { .. }),
            _ => true,
        };
        if !is_computed
            || self.site.statement.kind != StatementKind::Simple
            || evaluator.value(value).is_none()
        {
            return None;
        }
        let integer = |part: &Expression| match evaluator.value(part) {
            Some(Value::Integer(number)) => Some(number),
            _ => None,
        };
        let mut operands = vec![&**value];
        let mut passed = 0;
        while let Some(&operand) = operands.get(passed) {
            passed += 1;
            if !matches!(operand.form, Form::Index(..) | Form::Member(..)) {
                operands.extend(operand.children());
            }
        }
        operands.retain(|operand| !matches!(operand.form, Form::Integer(_)));
        let lures = operands.into_iter().filter_map(integer).take(3).chain(integer(target)).collect();
        Some(Store { place, name: quoter.target(target), quoted: quoter.with_values(whole), lures })
    }

    fn storing(&self, memory: &Memory, Store { place, name, quoted, lures }: Store) -> Option<Question> {
        let &Value::Integer(right) = memory.get(place)? else { return None };
        let near = [1, -1, 2].map(|slip| right.saturating_add(slip));
        let wrong = lures.into_iter().chain(near.into_iter().filter(|&number| number >= 0 || right < 0));
        let prompt = msg!("ask-store", line = self.site.line, name = typed(&name));
        let hint = msg!("ask-store-hint", code = typed(&quoted));
        let question =
            self.choose(prompt, hint, right.to_string(), wrong.map(|number| number.to_string()))?;
        Some(Question { target: Some(place), ..question })
    }

    fn taking(&self, speller: Speller, edits: &[Edit]) -> Option<Question> {
        let first = edits.iter().find(|edit| edit.removed.len() > edit.added)?;
        let object = speller.memory.object(first.object).filter(|object| !object.has_keys())?;
        let own = || edits.iter().filter(|edit| edit.object == first.object);
        // A heap moves many items to give up one: the one that it held at the top.
        let is_heap = object.kind == ObjectKind::Heap || own().any(|edit| edit.added > 0);
        let (removed, added) =
            own().fold((0, 0), |sum, edit| (sum.0 + edit.removed.len(), sum.1 + edit.added));
        if removed != added + 1 || object.kind == ObjectKind::Set {
            return None;
        }
        let (taken, hint) = match (is_heap, first.at) {
            (true, _) => (own().find(|edit| edit.at == 0)?.removed.first()?, "ask-take-heap"),
            (_, 0) => (&first.removed[0], "ask-take-front"),
            (_, at) if at == object.items.len() => (&first.removed[0], "ask-take-back"),
            _ => return None,
        };
        let name = super::outcome::name_of(speller, &self.data.program.variables, first.object)?;
        let spell = |item: &Value| speller.value(item, VALUE_CHARACTERS);
        let ends = object.items.iter().rev().zip(&object.items).flat_map(|(back, front)| [back, front]);
        let prompt = msg!("ask-take", line = self.site.line, name = typed(&name));
        self.choose(prompt, msg!(hint), spell(taken), ends.take(2 * MAX_CHOICES).map(spell))
    }

    /// Puts the choices in an order that gives nothing away, and is the same every time.
    fn choose(
        &self,
        prompt: Message,
        hint: Message,
        right: String,
        wrong: impl Iterator<Item = String>,
    ) -> Option<Question> {
        let mut values = vec![right.clone()];
        for value in wrong {
            if values.len() < MAX_CHOICES && !values.contains(&value) {
                values.push(value);
            }
        }
        values.sort_by_key(|value| {
            let mut hasher = DefaultHasher::new();
            (self.step as u64, value).hash(&mut hasher);
            hasher.finish()
        });
        let right = values.iter().position(|value| *value == right).filter(|_| values.len() > 1)?;
        let choices = values.iter().map(|value| msg!("ask-value", value = typed(value))).collect();
        Some(Question { step: self.step, line: self.site.line, target: None, prompt, hint, choices, right })
    }
}
