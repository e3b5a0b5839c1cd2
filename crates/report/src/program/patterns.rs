//! The shapes of code that tell searches, recursions and tables apart.

use super::statement::{Statement, StatementKind, Write, every};
use super::text::{base, elements, is_name, mentions, names, without_spaces};
use super::{Container, Drain, Technique};

/// A search puts back what it finds, and notes where it has been.
pub fn of_search(repeat: &Statement, drain: Drain) -> Option<Technique> {
    let puts = |it: &Statement| it.calls.iter().any(|call| call.put().is_some_and(|put| put.0 == drain.name));
    let inner = || every(&repeat.body);
    let branches_out =
        inner().filter(|it| puts(it)).count() > 1 || inner().any(|it| it.is_loop() && it.whole().any(puts));
    let marks = marks(&repeat.body);
    if !branches_out || marks.is_empty() {
        return None;
    }
    let writes = || inner().flat_map(|it| &it.writes);
    if drain.container == Container::Heap {
        let is_sum = |value: &str| value.contains('+');
        let relaxes =
            writes().filter(|write| write.array().is_some_and(|array| marks.contains(&array))).any(|write| {
                is_sum(&write.value) || writes().any(|it| it.target == write.value && is_sum(&it.value))
            });
        return relaxes.then_some(Technique::Dijkstra);
    }
    let waits_for_zero = |write: &Write| {
        let is_guard = |it: &Statement| {
            let tests_zero =
                it.text.ends_with("== 0") || it.text.ends_with("==0") || it.text.starts_with(['!', 'n']);
            it.is_branch() && tests_zero && mentions(&it.text, base(&write.target)) && it.whole().any(puts)
        };
        write.array().is_some() && write.operator == "-=" && write.value == "1" && inner().any(is_guard)
    };
    Some(match drain.container {
        _ if writes().any(waits_for_zero) => Technique::TopologicalSort,
        Container::Queue => Technique::Bfs,
        _ => Technique::StackDfs,
    })
}

/// The arrays and sets that these statements both change and test.
fn marks(statements: &[Statement]) -> Vec<&str> {
    let written = every(statements).flat_map(|it| &it.writes).filter_map(Write::array);
    let calls = every(statements).flat_map(|it| &it.calls);
    let added = calls.filter(|call| ["add", "append", "insert", "put"].contains(&call.name.as_str()));
    let is_tested = |name: &&str| every(statements).any(|it| it.is_branch() && mentions(&it.text, name));
    written.chain(added.map(|call| base(&call.receiver))).filter(is_tested).collect()
}

pub fn of_function(function: &Statement) -> Option<Technique> {
    if !function.is_recursive() {
        return None;
    }
    let (name, inner) = (function.name(), || every(&function.body));
    let own_calls: Vec<_> = inner().flat_map(|it| &it.calls).filter(|call| call.is_to(name)).collect();
    let is_in_loop = inner().any(|it| it.is_loop() && it.calls_anywhere(name));
    let marks = marks(&function.body);
    let climbs = |argument: &String| {
        let is_root_test = |it: &Statement| {
            it.text.contains("==") || it.text.contains("!=") || without_spaces(&it.text).contains("<0")
        };
        argument.ends_with(']') && inner().any(|it| is_root_test(it) && it.text.contains(argument.as_str()))
    };
    let stores =
        |write: &Write| write.array().is_some_and(|it| marks.contains(&it)) && mentions(&write.value, name);
    let counts_depth = |argument: &String| {
        let is_limit =
            |it: &Statement| it.is_branch() && it.text.contains("==") && mentions(&it.text, base(argument));
        without_spaces(argument).ends_with("+1") && function.body.iter().any(is_limit)
    };
    let is_find = ["find", "parent", "root"].iter().any(|it| name.to_lowercase().contains(it));
    Some(match own_calls[..] {
        [call] if is_find && !is_in_loop && call.arguments.iter().any(climbs) => Technique::UnionFind,
        _ if function.whole().any(|it| undoes(&it.body, name)) => Technique::Backtracking,
        _ if inner().flat_map(|it| &it.writes).any(stores) => Technique::Memoisation,
        // One that counts its depth tries out choices, and visits no graph.
        [call] if call.arguments.iter().any(counts_depth) => Technique::Recursion,
        _ if !marks.is_empty() && (is_in_loop || own_calls.len() > 1) => Technique::RecursiveDfs,
        _ => Technique::Recursion,
    })
}

/// Whether the block changes something, recurses, and then changes it back.
fn undoes(block: &[Statement], function: &str) -> bool {
    let Some(call) = block.iter().position(|it| it.calls_anywhere(function)) else { return false };
    let (before, after) = (&block[..call], &block[call + 1..]);
    let is_restored = |write: &Write| {
        let is_inverse = |it: &Write| it.target == write.target && it != write;
        write.array().is_some() && after.iter().flat_map(|it| &it.writes).any(is_inverse)
    };
    let is_removed = |container: &str| {
        let mut calls = after.iter().flat_map(|it| &it.calls);
        calls.any(|it| it.take() == Some(container) || it.name == "remove" && it.receiver == container)
    };
    before.iter().flat_map(|it| &it.writes).any(is_restored)
        || before.iter().flat_map(|it| &it.calls).filter_map(|it| it.put()).any(|put| is_removed(put.0))
}

/// A table whose entries are made from its other entries.
pub fn of_for(repeat: &Statement) -> Option<Technique> {
    let variable = repeat.turns.as_ref()?.variable();
    let of_write = |write: &Write| {
        let (array, target) = (write.array()?, without_spaces(&write.target));
        let named =
            every(&repeat.body).flat_map(|it| &it.writes).filter(|it| mentions(&write.value, &it.target));
        let mut others: Vec<_> = named.chain([write]).flat_map(|it| elements(&it.value, array)).collect();
        others.retain(|it| *it != target);
        let chooses = names(&write.value).any(|name| matches!(name, "max" | "min"));
        let adds = write.operator == "+=" || elements_are_added(&write.value);
        if others.is_empty() || !(chooses || adds) || !names(&write.text()).any(|it| mentions(variable, it)) {
            return None;
        }
        let via = |end: String| others.iter().any(|it| it.contains(&end));
        let is_previous =
            others.len() == 1 && target.matches('[').count() == 1 && via(format!("[{variable}-1]"));
        let is_inclusion_exclusion =
            others.len() == 3 && without_spaces(&write.value).contains(&format!("]-{array}["));
        let has_other_term = write.operator == "+=" || write.value.matches('[').count() > 1;
        Some(
            if via(format!("][{variable}]")) && via(format!("[{variable}][")) && !mentions(&target, variable)
            {
                Technique::Floyd
            } else if !chooses && (is_previous && has_other_term || is_inclusion_exclusion) {
                Technique::PrefixSums
            } else {
                Technique::Dp
            },
        )
    };
    // A step to a neighbour belongs to a search or a simulation.
    if repeat
        .whole()
        .any(|it| !it.neighbours().is_empty() || it.calls.iter().any(|call| call.take().is_some()))
    {
        return None;
    }
    every(&repeat.body).flat_map(|it| &it.writes).filter_map(of_write).min()
}

/// Whether a `+` stands outside the indices.
fn elements_are_added(value: &str) -> bool {
    let mut depth = 0;
    value.chars().any(|character| {
        depth += i32::from(character == '[') - i32::from(character == ']');
        depth == 0 && character == '+'
    })
}

/// Two indices into one array, each of which moves by one.
pub fn has_two_pointers(repeat: &Statement, writes: &[&Write]) -> bool {
    let steps = writes.iter().filter(|it| is_name(&it.target) && it.operator != "=" && it.value == "1");
    let mut pointers: Vec<_> = steps.map(|it| it.target.as_str()).collect();
    pointers.sort_unstable();
    pointers.dedup();
    let text: String = repeat.whole().map(|it| format!("{} ", it.text)).collect();
    let has_two = |array: &str| {
        let indexed = elements(&text, array);
        pointers.iter().filter(|pointer| indexed.contains(&format!("{array}[{pointer}]"))).count() == 2
    };
    pointers.len() >= 2
        && !every(&repeat.body).any(|it| it.kind == StatementKind::For)
        && names(&text).any(has_two)
}
