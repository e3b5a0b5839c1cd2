//! Recursion that never meets its exit condition, told from the stack that a failed run left.

use std::collections::HashSet;

use puri_base::msg;
use puri_base::text::visible;

use crate::findings::{Divergence, Reason};
use crate::log::{Log, Step, Time};

/// Fewer open calls than this prove nothing. Python gives up near 1,000.
const SUSPICIOUS_DEPTH: usize = 300;

struct Frame<'a> {
    at: Time,
    function: usize,
    arguments: &'a str,
}

/// `deepest` is how far a right program's recursion can go on this input, where that is known.
pub(crate) fn endless(log: &Log, deepest: Option<usize>) -> Option<Divergence> {
    let mut stack = Vec::new();
    for moment in log.replay() {
        match moment.step {
            Step::Call { function, arguments } => stack.push(Frame { at: moment.at, function, arguments }),
            Step::Return { .. } => drop(stack.pop()),
            _ => {}
        }
    }
    // The top few may be helpers that the recursion called.
    let function = stack.get(stack.len().checked_sub(10)?)?.function;
    stack.retain(|frame| frame.function == function);
    if stack.len() < SUSPICIOUS_DEPTH {
        return None;
    }
    let found = [
        first_repeat(&stack).map(|index| (index, msg!("recursion-repeats"))),
        first_below_zero(&stack).map(|index| (index, msg!("recursion-below-zero"))),
        deepest.filter(|depth| *depth < stack.len()).map(|index| (index, msg!("recursion-too-deep"))),
    ];
    let (index, message) = found.into_iter().flatten().min_by_key(|(index, _)| *index)?;
    let call =
        format!("{}({})", log.sites.functions[function].name, stack[index].arguments.replace('\t', ", "));
    Some(Reason::endless("endless-recursion").at(stack[index].at, message.with("call", visible(&call))))
}

/// The first call with the arguments of one that is still open, if the last calls still repeat.
/// Arguments that were recorded only in part may differ in the rest.
fn first_repeat(stack: &[Frame]) -> Option<usize> {
    let mut seen = HashSet::new();
    let repeats: Vec<_> =
        stack.iter().map(|frame| !seen.insert(frame.arguments) && !frame.arguments.contains('…')).collect();
    let says_enough = stack[0].arguments.split('\t').any(|value| value.parse::<i64>().is_ok());
    let still_repeats = repeats.iter().rev().take(100).all(|repeats| *repeats);
    repeats.iter().position(|repeats| *repeats).filter(|_| says_enough && still_repeats)
}

/// The call at which an argument that falls with every call went from 0 or more to below 0.
fn first_below_zero(stack: &[Frame]) -> Option<usize> {
    (0..stack[0].arguments.split('\t').count()).find_map(|place| {
        let number = |frame: &Frame| frame.arguments.split('\t').nth(place)?.parse::<i64>().ok();
        // The last record of a full log may be cut short.
        let values = stack[..stack.len() - 1].iter().map(number).collect::<Option<Vec<_>>>()?;
        let below = values.iter().position(|value| *value < 0)?;
        let falls = values.is_sorted_by(|one, next| one > next);
        (falls && below > 0 && values.len() - below >= SUSPICIOUS_DEPTH / 2).then_some(below)
    })
}
