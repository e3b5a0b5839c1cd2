//! One run of the learner's own program: its call tree, or its way across the board.

use puri_base::event::EventKind;
use puri_base::msg;
use puri_explain::Lesson;
use puri_explain::markdown::{board_steps, call_tree, code, peg_steps, prose};
use puri_problems::Method;

use crate::Facts;
use crate::facts::Example;
use crate::markdown::{comment, folded, folded_past, paragraphs, quoted};

/// A walk of more lines than this is folded.
const OPEN_LINES: usize = 50;
const MOST_CELLS: usize = 24;
const LONGEST_INLINE: usize = 40;

/// In about `budget` characters at most.
pub fn worked(facts: &Facts, budget: usize) -> Option<String> {
    let (Some(Example { lesson, is_counterexample }), 1..) = (&facts.example, budget) else { return None };
    let mut blocks = match is_counterexample {
        true => vec![msg!("example-counterexample").to_string()],
        false => vec![introduced("example-input", &lesson.header.input, budget / 8)],
    };
    let cells = visits(lesson);
    let tree = || call_tree(lesson, budget / 2);
    if cells.is_empty() {
        if has_more_than_main(lesson) {
            blocks.extend(tree());
        }
        let pegs = peg_steps(lesson).filter(|pegs| pegs.chars().count() <= budget / 3);
        blocks.extend(pegs.map(|pegs| folded(&msg!("fold-pegs"), &pegs)));
    } else {
        blocks.push(msg!("example-visits", cells = route(&cells)).to_string());
        let summary = msg!("fold-board", visits = cells.len());
        blocks.extend(board_steps(lesson, budget / 2).map(|steps| folded_past(OPEN_LINES, &summary, steps)));
        if lesson.header.method.as_deref() == Some(Method::Recursive.name()) {
            blocks.extend(tree().map(|tree| folded(&msg!("fold-tree"), &tree)));
        }
    }
    blocks.extend(lesson.focus.map(|step| {
        let mut replay = lesson.replay();
        let scene = replay.seek(step);
        let place = scene.line.map(|line| format!(" {}", msg!("example-wrong-line", line = line)));
        format!("> ❗ {}{}", prose(&scene.sentence), place.unwrap_or_default())
    }));
    let output = lesson.run.output();
    if !is_counterexample && lesson.run.moves() == 0 && !output.trim().is_empty() {
        blocks.push(introduced("example-output", &output, budget / 8));
    }
    let attach = |name: &String| comment(&[msg!("attach-picture", name = name).to_string()]);
    blocks.extend(facts.pictures.iter().map(attach));
    Some(paragraphs(blocks))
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

fn visits(lesson: &Lesson) -> Vec<(i64, i64)> {
    let cell = |kind| if let EventKind::Visit { row, col } = kind { Some((row, col)) } else { None };
    lesson.run.events().filter_map(|event| cell(event.kind)).collect()
}

/// A tree of `main` alone shows nothing.
fn has_more_than_main(lesson: &Lesson) -> bool {
    lesson.run.events().any(|event| match event.kind {
        EventKind::Call { function, .. } => function != "main",
        kind => matches!(kind, EventKind::Move { .. }),
    })
}

fn route(cells: &[(i64, i64)]) -> String {
    let named = cells.iter().take(MOST_CELLS).map(|(row, col)| format!("`({row}, {col})`"));
    named.chain((cells.len() > MOST_CELLS).then(|| "…".to_owned())).collect::<Vec<_>>().join(" → ")
}
