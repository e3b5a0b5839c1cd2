//! The algorithm and its complexity. Each says whether the run, the code or only the problem shows it.

use puri_base::{Message, msg};
use puri_check::Verdict;
use puri_explain::markdown::code;
use puri_explain::scene::Stage;
use puri_problems::Method;

use super::{questions, verdict};
use crate::Facts;
use crate::markdown::paragraphs;
use crate::program::{Finding, Statement, Technique, every};

/// With its grounds if it `is_sourced`. The problem's topic is named as such, since it is not the learner's.
pub fn algorithm(facts: &Facts, is_sourced: bool) -> Option<String> {
    let findings = facts.program.techniques();
    let mut said = Vec::new();
    if let Some(seen) = seen_in_run(facts) {
        said.push(if is_sourced { msg!("method-from-run", method = name(seen)) } else { name(seen) });
    } else {
        said.extend(findings.iter().map(|&Finding { technique, line }| match is_sourced {
            true => msg!("method-from-code", method = name(technique), line = line),
            false => name(technique),
        }));
    }
    let own = said.iter().map(Message::to_string).collect::<Vec<_>>().join(", ");
    let problem = &facts.problem.known;
    let is_telling = findings.first().is_some_and(|it| it.technique < Technique::Heap || !is_sourced);
    // A model's topic is the puzzle itself, and no algorithm.
    let listing = problem.listing.as_ref().filter(|_| problem.model.is_none() && !is_telling);
    let repeats_tool = |id| !own.is_empty() && matches!(id, "stacks-and-queues" | "hashing" | "sorting");
    let topic = listing.map(|it| it.topic).filter(|topic| !repeats_tool(topic.id()));
    let topic = topic.map(|topic| msg!("method-from-problem", topic = topic.name()).to_string());
    let all: Vec<_> = [own].into_iter().filter(|own| !own.is_empty()).chain(topic).collect();
    (!all.is_empty()).then(|| all.join(" · "))
}

fn seen_in_run(facts: &Facts) -> Option<Technique> {
    let lesson = facts.lesson().filter(|lesson| matches!(lesson.start, Stage::Grid(_)))?;
    match Method::from_name(lesson.header.method.as_ref()?)? {
        Method::Recursive => Some(Technique::RecursiveDfs),
        Method::Dfs => Some(Technique::StackDfs),
        Method::Bfs => Some(Technique::Bfs),
        Method::Dp => Some(Technique::Dp),
        _ => None,
    }
}

fn name(technique: Technique) -> Message {
    match technique {
        Technique::Dijkstra => msg!("method-dijkstra"),
        Technique::TopologicalSort => msg!("method-topological-sort"),
        Technique::Bfs => msg!("method-bfs"),
        Technique::StackDfs => msg!("method-stack-dfs"),
        Technique::Floyd => msg!("method-floyd"),
        Technique::UnionFind => msg!("method-union-find"),
        Technique::Backtracking => msg!("method-backtracking"),
        Technique::Memoisation => msg!("method-memoisation"),
        Technique::RecursiveDfs => msg!("method-recursive-dfs"),
        Technique::Dp => msg!("method-dp"),
        Technique::BinarySearch => msg!("method-binary-search"),
        Technique::TwoPointers => msg!("method-two-pointers"),
        Technique::Combinations => msg!("method-combinations"),
        Technique::Recursion => msg!("method-recursion"),
        Technique::PrefixSums => msg!("method-prefix-sums"),
        Technique::Heap => msg!("method-heap"),
        Technique::Queue => msg!("method-queue"),
        Technique::Stack => msg!("method-stack"),
        Technique::Sorting => msg!("method-sorting"),
        Technique::Hashing => msg!("method-hashing"),
    }
}

/// What the code's loops add up to, or else what its technique usually costs.
pub fn complexity(facts: &Facts) -> Option<String> {
    // A program that is too slow has a cost that its shape does not show.
    if matches!(facts.verdict(), Some(Verdict::Tle | Verdict::Mle)) {
        return None;
    }
    let program = &facts.program;
    let sorts = every(&program.outline).flat_map(|it| &it.calls).any(|call| call.sorted().is_some());
    if let Some(cost) = program.loop_cost(facts.is_function()) {
        let id = if sorts { "complexity-loops-and-sort" } else { "complexity-loops" };
        return Some(msg!(id, cost = code(&cost.to_string())).to_string());
    }
    let only_sorts = !program.has_recursion() && !every(&program.outline).any(Statement::is_loop);
    let words = match program.techniques().first()?.technique {
        Technique::Bfs | Technique::StackDfs | Technique::RecursiveDfs | Technique::TopologicalSort => {
            msg!("complexity-search")
        }
        Technique::Dijkstra => msg!("complexity-dijkstra"),
        Technique::BinarySearch => msg!("complexity-binary-search"),
        Technique::Heap => msg!("complexity-heap"),
        Technique::Sorting if only_sorts => msg!("complexity-sort"),
        _ => return None,
    };
    Some(words.to_string())
}

/// For a section of its own: the analysis or else a hint towards it, and what was measured.
pub fn complexity_section(facts: &Facts) -> Option<String> {
    Some(paragraphs(
        complexity(facts)
            .or_else(|| questions::model_cost(facts))
            .into_iter()
            .chain(verdict::measured(facts)),
    ))
    .filter(|it| !it.is_empty())
}
