//! The runs that have a stage of their own: a tower's moves, and the way across a jump board.

use puri_base::event::EventKind;
use puri_base::msg;
use puri_explain::Lesson;
use puri_explain::markdown::{board_steps, call_tree, peg_steps};

use super::tree;
use crate::markdown::{folded, folded_past};

type Cell = (i64, i64);

/// A walk of more lines than this is folded.
const OPEN_LINES: usize = 50;
const MOST_CELLS: usize = 24;
/// A way that ends by going round this often is said to go round.
const ROUNDS: usize = 3;

pub fn tower(lesson: &Lesson, budget: usize) -> Vec<String> {
    let tree = call_tree(lesson, budget / 2).filter(|_| !tree::recursive_calls(lesson).is_empty());
    let pegs = peg_steps(lesson).filter(|pegs| pegs.chars().count() <= budget / 3 && lesson.run.moves() > 1);
    let pegs = pegs.map(|pegs| if tree.is_some() { folded(&msg!("fold-pegs"), &pegs) } else { pegs });
    tree.into_iter().chain(pegs).collect()
}

pub fn has_visits(lesson: &Lesson) -> bool {
    visits(lesson).next().is_some()
}

pub fn board(lesson: &Lesson, budget: usize) -> Vec<String> {
    let cells: Vec<Cell> = visits(lesson).collect();
    if let Some((start, period)) = cycle(&cells) {
        let (way, round) = (route(&cells[..start + period]), route(&cells[start..start + period]));
        return vec![msg!("example-goes-round", cells = way, round = round).to_string()];
    }
    let mut blocks = vec![msg!("example-visits", cells = route(&cells)).to_string()];
    let summary = msg!("fold-board", visits = cells.len());
    blocks.extend(board_steps(lesson, budget / 2).map(|steps| folded_past(OPEN_LINES, &summary, steps)));
    let tree = tree::recursion(lesson).filter(|tree| tree.chars().count() <= budget / 3);
    blocks.extend(tree.map(|tree| folded(&msg!("fold-tree"), &tree)));
    blocks
}

fn visits(lesson: &Lesson) -> impl Iterator<Item = Cell> {
    let cell = |kind| if let EventKind::Visit { row, col } = kind { Some((row, col)) } else { None };
    lesson.run.events().filter_map(move |event| cell(event.kind))
}

/// Where the cells start to repeat for good, and how many make one round.
fn cycle(cells: &[Cell]) -> Option<(usize, usize)> {
    (1..=MOST_CELLS).find_map(|period| {
        let repeated =
            cells.iter().rev().zip(cells.iter().rev().skip(period)).take_while(|(a, b)| a == b).count();
        (repeated >= ROUNDS * period).then(|| (cells.len() - repeated - period, period))
    })
}

fn route(cells: &[Cell]) -> String {
    let named = cells.iter().take(MOST_CELLS).map(|(row, col)| format!("`({row}, {col})`"));
    named.chain((cells.len() > MOST_CELLS).then(|| "…".to_owned())).collect::<Vec<_>>().join(" → ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_way_that_ends_by_going_round_has_a_cycle() {
        let of = |rows: &[i64]| cycle(&rows.iter().map(|&row| (row, 0)).collect::<Vec<_>>());
        assert_eq!(of(&[0; 24]), Some((0, 1)));
        assert_eq!(of(&[0, 1, 2, 3, 2, 3, 2, 3, 2, 3, 2]), Some((2, 2)));
        assert_eq!(of(&[0, 1, 1, 2, 2]), None);
    }
}
