//! How many turns a program's loops make, in the names of its own variables.
//!
//! Only counted loops are multiplied out. Recursion, a `while`, or a call that may hide a loop ends the attempt.

use std::fmt;

use super::statement::{CallSite, Statement, StatementKind, Turns};
use super::text::{base, is_name, names, without_spaces};
use super::{Finding, Program, Technique};

/// A sum of products, such as `n × m + k²`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Cost(Vec<Vec<String>>);

/// A loop of more turns than this is worth naming, though it is constant.
const FEW_TURNS: u64 = 30;
const DEEPEST_CALL: usize = 3;
/// A function is read again at each of its calls.
const MOST_STATEMENTS_READ: usize = 1000;
const CONSTANT_CALLS: &str = "abs add append appendleft ceil charAt chr floor get getOrDefault has hasMoreTokens \
    containsKey empty int isEmpty len length make_pair offer ord peek poll popleft pop_back pow print printf println \
    push push_back put range round size sqrt str toString write back front top";

impl Program {
    /// `None` if it has no loop, or one that cannot be counted.
    pub fn loop_cost(&self, is_called: bool) -> Option<Cost> {
        // These do their work outside any loop that can be counted.
        let is_uncounted = |it: &Finding| {
            matches!(it.technique, Technique::Heap | Technique::Combinations | Technique::BinarySearch)
        };
        if self.has_recursion() || self.all_findings().iter().any(is_uncounted) {
            return None;
        }
        let mut terms = Vec::new();
        self.add_terms(self.entry(is_called), &mut Nest::default(), &mut terms)?;
        terms.iter_mut().for_each(|term| term.sort());
        let mut kept: Vec<Vec<String>> = Vec::new();
        for term in &terms {
            let is_outgrown = terms.iter().any(|other| other.len() > term.len() && divides(term, other));
            if !term.is_empty() && !is_outgrown && !kept.contains(term) {
                kept.push(term.clone());
            }
        }
        (1..=3).contains(&kept.len()).then_some(Cost(kept))
    }

    fn add_terms<'a>(
        &'a self,
        block: &'a [Statement],
        nest: &mut Nest<'a>,
        terms: &mut Vec<Vec<String>>,
    ) -> Option<()> {
        for statement in block.iter().filter(|it| it.kind != StatementKind::Function) {
            nest.statements_read += 1;
            if nest.statements_read > MOST_STATEMENTS_READ {
                return None;
            }
            for call in &statement.calls {
                let Some(function) = self.function(&call.name) else { continue };
                if nest.calls == DEEPEST_CALL {
                    return None;
                }
                nest.calls += 1;
                self.add_terms(&function.body, nest, terms)?;
                nest.calls -= 1;
            }
            let may_hide_loop = self.may_hide_loop(statement);
            if statement.kind == StatementKind::While || may_hide_loop && !nest.loops.is_empty() {
                return None;
            }
            // Outside any loop, this much work could still be the most that the program does.
            if names(&statement.text).filter(|name| *name == "for").count() > 1 && !is_table(statement) {
                return None;
            }
            if statement.kind != StatementKind::For {
                self.add_terms(&statement.body, nest, terms)?;
                continue;
            }
            let turns = statement.turns.as_ref()?;
            let count = nest.count(turns)?;
            if let Some(count) = count.as_ref().filter(|_| nest.loops.is_empty()) {
                let puts = statement.body.iter().flat_map(|it| &it.calls).filter_map(CallSite::put);
                nest.lengths.extend(puts.map(|(list, _)| (list, count.clone())));
            }
            nest.loops.push((turns.variable(), count));
            terms.push(nest.loops.iter().filter_map(|(_, count)| count.clone()).collect());
            self.add_terms(&statement.body, nest, terms)?;
            nest.loops.pop();
        }
        Some(())
    }

    fn may_hide_loop(&self, statement: &Statement) -> bool {
        let is_constant = |call: &CallSite| match call.name.trim_start_matches("std::") {
            "max" | "min" => call.arguments.len() > 1,
            "pop" => call.arguments.is_empty(),
            name => CONSTANT_CALLS.split_whitespace().any(|it| it == name) || self.function(name).is_some(),
        };
        if statement.kind == StatementKind::Input || statement.text.contains("StringTokenizer") {
            return statement.calls.iter().any(|call| call.sorted().is_some());
        }
        let text = &statement.text;
        let copies = text.contains(':') && text.contains('[') && !text.contains('?')
            || without_spaces(text).contains("]*");
        let scans = statement.kind != StatementKind::For && (text.contains(" in ") || copies);
        scans || text.contains("new ") && text.contains('[') || !statement.calls.iter().all(is_constant)
    }
}

/// An empty table, such as `[[0 for …] for …]`.
fn is_table(statement: &Statement) -> bool {
    statement.writes.iter().any(|write| write.value.starts_with("[["))
}

/// The loops around a statement: each one's variable, and its turns unless they are few.
#[derive(Default)]
struct Nest<'a> {
    loops: Vec<(&'a str, Option<String>)>,
    /// The lists that a loop has filled, each with that loop's turns.
    lengths: Vec<(&'a str, String)>,
    calls: usize,
    statements_read: usize,
}

impl Nest<'_> {
    fn length(&self, list: &str) -> String {
        match &self.lengths.iter().filter(|(name, _)| *name == list).collect::<Vec<_>>()[..] {
            [(_, turns)] => turns.clone(),
            _ => format!("len({list})"),
        }
    }

    fn count(&self, turns: &Turns) -> Option<Option<String>> {
        let (low, high) = match turns {
            Turns::Each { collection, .. } => {
                let is_outer = self.loops.iter().any(|(variable, _)| *variable == collection);
                return (is_name(collection) && !is_outer).then(|| Some(self.length(collection)));
            }
            Turns::Counted { from, to, goes_down: true, .. } => (to, from),
            Turns::Counted { from, to, .. } => (from, to),
        };
        let high = without_spaces(high);
        let bound = match high.rsplit_once(['+', '-']) {
            Some((rest, constant)) if constant.parse::<u64>().is_ok() => rest,
            _ => &high,
        };
        if let Ok(constant) = bound.parse::<u64>() {
            return Some((constant > FEW_TURNS).then(|| bound.to_owned()));
        }
        if let Some((_, count)) = self.loops.iter().find(|(variable, _)| *variable == bound) {
            // From `i` to `i + 8` is not a loop that grows with `i`.
            return names(low).all(|name| name != bound).then(|| count.clone());
        }
        let array = base(bound.trim_start_matches("len("));
        let is_length =
            ["len(_)", "_.length", "_.length()", "_.size()"].iter().any(|it| it.replace('_', array) == bound);
        if is_length {
            return Some(Some(self.length(array)));
        }
        is_name(bound).then(|| Some(bound.to_owned()))
    }
}

/// Whether every factor of `term` is in `other` as often.
fn divides(term: &[String], other: &[String]) -> bool {
    let count = |factors: &[String], factor| factors.iter().filter(|it| *it == factor).count();
    term.iter().all(|factor| count(term, factor) <= count(other, factor))
}

impl fmt::Display for Cost {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let power = |same: &[String]| match same.len() {
            1 => same[0].clone(),
            2 => format!("{}²", same[0]),
            3 => format!("{}³", same[0]),
            exponent => format!("{}^{exponent}", same[0]),
        };
        let product =
            |term: &Vec<String>| term.chunk_by(|a, b| a == b).map(power).collect::<Vec<_>>().join(" × ");
        write!(formatter, "O({})", self.0.iter().map(product).collect::<Vec<_>>().join(" + "))
    }
}
