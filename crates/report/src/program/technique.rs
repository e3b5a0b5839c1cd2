//! The well-known techniques that a program plainly uses, each with the line that shows it.

use super::patterns::{has_two_pointers, of_for, of_function, of_search};
use super::statement::{Statement, StatementKind, Write, every};
use super::text::{mentions, names, without_spaces};
use super::{Container, Program};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Technique {
    Dijkstra,
    TopologicalSort,
    Bfs,
    StackDfs,
    Floyd,
    UnionFind,
    Backtracking,
    Memoisation,
    RecursiveDfs,
    Dp,
    BinarySearch,
    TwoPointers,
    Combinations,
    Recursion,
    PrefixSums,
    // These are tools, and say less than the above.
    Heap,
    Queue,
    Stack,
    Sorting,
    Hashing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Finding {
    pub technique: Technique,
    pub line: u32,
}

const MOST_FINDINGS: usize = 2;

impl Program {
    pub(super) fn all_findings(&self) -> Vec<Finding> {
        let mut found = Vec::new();
        for statement in every(&self.outline) {
            let technique = match statement.kind {
                StatementKind::Function => of_function(statement),
                StatementKind::While => self.of_while(statement),
                StatementKind::For => of_for(statement).or_else(|| self.of_calls(statement)),
                _ => self.of_calls(statement),
            };
            found.extend(technique.map(|technique| Finding { technique, line: statement.line }));
        }
        found
    }

    /// The most telling first.
    pub fn techniques(&self) -> Vec<Finding> {
        let mut found = self.all_findings();
        found.sort_by_key(|it| it.technique);
        found.dedup_by_key(|it| it.technique);
        // A search has its queue, and its distances look like a table that is filled.
        match found.first().map(|it| it.technique) {
            Some(first) if first <= Technique::Floyd => found.retain(|it| {
                it.technique <= Technique::RecursiveDfs
                    && (it.technique == first || it.technique != Technique::Floyd)
            }),
            Some(first) if first < Technique::Heap => found.retain(|it| {
                it.technique < Technique::PrefixSums || [first, Technique::Sorting].contains(&it.technique)
            }),
            _ => {}
        }
        found.truncate(MOST_FINDINGS);
        found
    }

    fn of_while(&self, repeat: &Statement) -> Option<Technique> {
        if let Some(drain) = self.drain(repeat) {
            return of_search(repeat, drain);
        }
        let writes: Vec<_> = repeat.whole().flat_map(|it| &it.writes).collect();
        let is_halved = |write: &&&Write| {
            let value = without_spaces(&write.value);
            let ends = names(&repeat.text).filter(|end| mentions(&value, end)).count();
            ends >= 2 && ["/2", ">>1"].iter().any(|half| value.contains(half))
        };
        if let Some(middle) = writes.iter().find(is_halved)
            && writes
                .iter()
                .any(|it| mentions(&repeat.text, &it.target) && mentions(&it.value, &middle.target))
        {
            return Some(Technique::BinarySearch);
        }
        has_two_pointers(repeat, &writes).then_some(Technique::TwoPointers)
    }

    fn of_calls(&self, statement: &Statement) -> Option<Technique> {
        let by_call = statement.calls.iter().filter_map(|call| match call.name.trim_start_matches("std::") {
            name if self.function(name).is_some() && call.take().is_none() => None,
            "bisect" | "bisect_left" | "bisect_right" | "lower_bound" | "upper_bound" | "binarySearch"
            | "binary_search" => Some(Technique::BinarySearch),
            "permutations"
            | "combinations"
            | "product"
            | "combinations_with_replacement"
            | "next_permutation"
            | "prev_permutation" => Some(Technique::Combinations),
            "Counter" | "defaultdict" | "dict" | "getOrDefault" | "containsKey" => Some(Technique::Hashing),
            _ if call.sorted().is_some() => Some(Technique::Sorting),
            _ => self.container(call).map(|container| match container {
                Container::Queue => Technique::Queue,
                Container::Stack => Technique::Stack,
                Container::Heap => Technique::Heap,
            }),
        });
        let is_map = |write: &Write| {
            write.value == "{}"
                || ["new HashMap", "new HashSet", "new Map("].iter().any(|it| write.value.starts_with(it))
        };
        by_call.chain(statement.writes.iter().any(is_map).then_some(Technique::Hashing)).min()
    }
}
