//! One run of the learner's own program, as a write-up shows it: a table of turns, a grid, or a call tree.
//!
//! A picture that would say nothing is left out, and a run with no picture is no example.

mod grids;
mod moments;
mod puzzle;
mod table;
mod tree;

use std::ops::RangeInclusive;

use puri_base::event::EventKind;
use puri_base::msg;
use puri_explain::Lesson;
use puri_explain::markdown::{code, prose};
use puri_explain::scene::Stage;
use puri_explain::scene::data::{Panel, Shape};

use self::moments::Moments;
use crate::Facts;
use crate::example::Example;
use crate::markdown::{comment, paragraphs, quoted};
use crate::program::Program;

const LONGEST_INLINE: usize = 40;
const FOLLOWABLE_ROUNDS: RangeInclusive<usize> = 3..=60;
const TINY_BOARD_CELLS: usize = 4;

/// In about `budget` characters at most.
pub fn worked(facts: &Facts, budget: usize) -> Option<String> {
    let (Some(Example { lesson, is_counterexample }), 1..) = (&facts.example, budget) else { return None };
    let attach = |name: &String| comment(&[msg!("attach-picture", name = name).to_string()]);
    let pictures = pictures(lesson, &facts.program, budget);
    if pictures.is_empty() && facts.pictures.is_empty() {
        return None;
    }
    let input = facts.problem.known.input_in_words(&lesson.header.input);
    let lead = if *is_counterexample { "example-counterexample" } else { "example-input" };
    let mut blocks = vec![introduced(lead, &input, budget / 8)];
    blocks.extend(pictures);
    blocks.extend(lesson.run.divergence().map(|step| {
        let mut replay = lesson.replay();
        let scene = replay.seek(step);
        let place = scene.line.map(|line| format!(" {}", msg!("example-wrong-line", line = line)));
        format!("> ❗ {}{}", prose(&scene.sentence), place.unwrap_or_default())
    }));
    let output = lesson.run.output();
    if !is_counterexample && lesson.run.moves() == 0 && !output.trim().is_empty() {
        let id = if facts.problem.known.signature().is_some() { "example-result" } else { "example-output" };
        blocks.push(introduced(id, &output, budget / 8));
    }
    blocks.extend(facts.pictures.iter().map(attach));
    Some(paragraphs(blocks))
}

/// The pictures that say something about this run, each with the sentence that says how to read it.
pub fn pictures(lesson: &Lesson, program: &Program, budget: usize) -> Vec<String> {
    match lesson.start {
        Stage::Pegs(_) if lesson.run.moves() > 0 => return puzzle::tower(lesson, budget),
        Stage::Grid(_) if puzzle::has_visits(lesson) => return puzzle::board(lesson, budget),
        _ => {}
    }
    let tree = tree::recursion(lesson);
    let moments = Moments::of(lesson, program);
    // Where the arguments tell the story, a table of the same calls would repeat it.
    let table = moments.as_ref().filter(|it| tree.is_none() || !it.are_calls).and_then(table::by_turn);
    let grids = moments.as_ref().and_then(grids::as_it_changes);
    let (mut room, mut kept) = (budget * 3 / 4, Vec::new());
    for picture in [tree, table, grids].into_iter().flatten() {
        if let Some(left) = room.checked_sub(picture.chars().count()) {
            room = left;
            kept.push(picture);
        }
    }
    kept
}

/// Whether the run has enough turns or calls to show a pattern, few enough to follow, and no toy of a board.
pub fn is_followable(lesson: &Lesson) -> bool {
    let rounds = match tree::recursive_calls(lesson).len() {
        0 => lesson.data.as_ref().map_or(0, |data| data.turns(&lesson.run).len()),
        calls => calls,
    };
    let mut replay = lesson.replay();
    let is_tiny = |it: &Panel| it.shape == Shape::Grid && it.size.0 * it.size.1 <= TINY_BOARD_CELLS;
    let has_tiny_board = match replay.seek(lesson.run.steps() / 2).stage {
        Stage::Data(view) => view.panels.iter().any(is_tiny),
        _ => false,
    };
    FOLLOWABLE_ROUNDS.contains(&rounds) && !has_tiny_board
}

/// A sentence that holds a short text, or that leads to a longer one.
fn introduced(id: &str, text: &str, budget: usize) -> String {
    match text.trim() {
        line if !line.contains('\n') && line.chars().count() <= LONGEST_INLINE => {
            msg!(format!("{id}-inline"), text = code(line)).to_string()
        }
        _ => format!("{}\n\n{}", msg!(id), quoted(text, budget)),
    }
}

/// The step from which the run is about its input. A file may first try `solution` on cases of its own.
fn first_step(lesson: &Lesson) -> u128 {
    let run = &lesson.run;
    let enters_solution = |step: &u128| {
        let kind = run.recorded_event(*step).map(|event| &event.kind);
        matches!(kind, Some(EventKind::Call { function, .. }) if function == "solution")
            && run.stack(*step, 2).len() == 1
    };
    let is_json = lesson.header.input.trim_start().starts_with('[');
    (1..=run.recorded_steps()).rev().filter(|_| is_json).find(enters_solution).unwrap_or(1)
}
