//! A recursion as a Mermaid tree: only the functions that recurse, and only the arguments that vary.

use std::collections::{HashSet, VecDeque};
use std::fmt::Write as _;

use puri_base::event::EventKind;
use puri_base::msg;
use puri_base::text::{clipped, visible};
use puri_explain::Lesson;
use puri_explain::markdown::{code, fence, mermaid_text};
use puri_explain::timeline::Frame;

const FEWEST_BOXES: usize = 3;
const MOST_BOXES: usize = 22;
/// A deeper tree is a long, thin chain.
const DEEPEST: usize = 7;
/// With more leaves than this, the tree grows to the right so that it fits a page's width.
const LEAVES_ACROSS: usize = 6;
const LONGEST_VALUE: usize = 20;
const MOST_CALLS_READ: usize = 5000;

pub struct Call {
    pub frame: Frame,
    children: Vec<usize>,
    depth: usize,
}

/// The calls of the functions that are entered while they run, in order.
pub fn recursive_calls(lesson: &Lesson) -> Vec<Call> {
    let run = &lesson.run;
    let is_call =
        |step: &u128| run.recorded_event(*step).is_some_and(|it| matches!(it.kind, EventKind::Call { .. }));
    let steps = (super::first_step(lesson)..=run.recorded_steps()).filter(is_call).take(MOST_CALLS_READ);
    let frames: Vec<Frame> = steps.filter_map(|step| run.call_at(step)).collect();
    let has_ended = |frame: &Frame, step| frame.last.is_some_and(|last| last < step);

    let (mut open, mut recursive) = (Vec::<&Frame>::new(), HashSet::new());
    for frame in &frames {
        open.retain(|it| !has_ended(it, frame.first));
        if open.iter().any(|it| it.function == frame.function) {
            recursive.insert(frame.function.clone());
        } else {
            open.push(frame);
        }
    }
    let (mut calls, mut open) = (Vec::<Call>::new(), Vec::<usize>::new());
    for frame in frames.into_iter().filter(|it| recursive.contains(&it.function)) {
        while open.last().is_some_and(|&it| has_ended(&calls[it].frame, frame.first)) {
            open.pop();
        }
        let index = calls.len();
        if let Some(&parent) = open.last() {
            calls[parent].children.push(index);
        }
        calls.push(Call { frame, children: Vec::new(), depth: open.len() });
        open.push(index);
    }
    calls
}

/// `None` if the boxes would be too few, or would all read the same.
pub fn recursion(lesson: &Lesson) -> Option<String> {
    let calls = recursive_calls(lesson);
    let roots: Vec<usize> = (0..calls.len()).filter(|&index| calls[index].depth == 0).collect();
    let shown = admitted(&calls, &roots);
    let frames: Vec<&Frame> = shown.iter().map(|&index| &calls[index].frame).collect();
    let labels: Vec<String> = frames.iter().map(|frame| spelt(frame, &frames, |_, value| value)).collect();
    let is_nested = shown.iter().any(|&index| calls[index].depth > 0);
    if labels.iter().collect::<HashSet<_>>().len() < FEWEST_BOXES || !is_nested {
        return None;
    }
    let is_leaf = |index: &&usize| !calls[**index].children.iter().any(|child| shown.contains(child));
    let direction = if shown.iter().filter(is_leaf).count() > LEAVES_ACROSS || is_chain(&calls, &shown) {
        "LR"
    } else {
        "TD"
    };
    let mut graph = format!("flowchart {direction}");
    if roots.len() > 1 {
        let _ = write!(graph, "\n  start([\"{}\"])", msg!("tree-start"));
    }
    for (&index, label) in shown.iter().zip(&labels) {
        let Call { frame, children, .. } = &calls[index];
        let value = frame.value.as_ref().filter(|value| !["None", "undefined"].contains(&value.as_str()));
        let mut lines =
            vec![label.clone() + &value.map(|it| format!(" = {}", short(it))).unwrap_or_default()];
        lines.extend(children.iter().any(|child| !shown.contains(child)).then(|| "…".to_owned()));
        let edge = match shown.iter().find(|&&parent| calls[parent].children.contains(&index)) {
            Some(parent) => format!("n{parent} --> "),
            None if roots.len() > 1 => "start --> ".to_owned(),
            None => String::new(),
        };
        let text: Vec<_> = lines.iter().map(|line| mermaid_text(line)).collect();
        let _ = write!(graph, "\n  {edge}n{index}[\"{}\"]", text.join("<br>"));
    }
    let call = code(&spelt(frames[0], &frames, |name, _| name));
    let lead = match shown.len() < calls.len() {
        true => msg!("tree-lead-part", call = call, shown = shown.len()),
        false => msg!("tree-lead", call = call),
    };
    Some(format!("{lead}\n\n{}", fence("mermaid", &graph)))
}

fn is_chain(calls: &[Call], shown: &[usize]) -> bool {
    shown.len() <= LEAVES_ACROSS
        && shown.iter().enumerate().all(|(depth, &index)| calls[index].depth == depth)
}

/// The calls nearest the top, in their order. A call's children come all or none, unless they are the first.
fn admitted(calls: &[Call], roots: &[usize]) -> Vec<usize> {
    let mut shown: Vec<usize> = roots.iter().copied().take(MOST_BOXES / 3).collect();
    let mut waiting: VecDeque<usize> = shown.iter().copied().collect();
    while let Some(index) = waiting.pop_front() {
        let Call { children, depth, .. } = &calls[index];
        let room = MOST_BOXES - shown.len();
        if *depth < DEEPEST && (children.len() <= room || shown.len() == 1) {
            shown.extend(children.iter().take(room));
            waiting.extend(children.iter().take(room));
        }
    }
    shown.sort_unstable();
    shown
}

/// `f(a, b)`, with the name or the value of each argument that is not the same in `all`.
fn spelt(frame: &Frame, all: &[&Frame], pick: impl Fn(String, String) -> String) -> String {
    let varies = |at: &usize| {
        all.iter().any(|other| other.function == frame.function && other.args.get(*at) != frame.args.get(*at))
    };
    let argument = |at: usize| pick(short(&frame.args[at].name), short(&frame.args[at].value));
    let arguments: Vec<_> = (0..frame.args.len()).filter(varies).take(6).map(argument).collect();
    format!("{}({})", short(&frame.function), arguments.join(", "))
}

fn short(text: &str) -> String {
    visible(&clipped(text, LONGEST_VALUE))
}
