//! Pegs and boards as nodes. A board's numbers are left out, since the page has them once.

use puri_base::event::Rejection;
use puri_jump::{Cell, UBig};

use super::node::{Node, record};
use crate::scene::{Container, Foul, Grid, Jump, Moved, Pegs, Spot};

pub(super) fn pegs(Pegs { stacks, disks, moved, roles, active }: &Pegs) -> Node {
    let moved = moved.map(|Moved { disk, from, to, foul }| {
        let foul = foul.map(|foul| match foul {
            Foul::NoSuchPeg => "no-peg",
            Foul::EmptyPeg => "empty",
            Foul::SamePeg => "same",
            Foul::OnSmaller(_) => "on-smaller",
        });
        record! { disk: disk, from: from, to: to, foul: foul }
    });
    record! {
        kind: "pegs",
        stacks: Node::list(stacks.iter().map(|stack| Node::list(stack.iter().copied()))),
        disks: *disks,
        moved: moved,
        roles: roles.map(Node::list),
        active: active.as_ref().map(|disks| Node::list([*disks.start(), *disks.end()])),
    }
}

#[derive(Default)]
pub(super) struct BoardCamera {
    marked: Rows<bool>,
    seen: Rows<bool>,
    ways: Rows<UBig>,
    /// The index of the cell whose jump first led to each, or −1, as far as the search's routes have shown it.
    origins: Vec<i64>,
    origin_rows: Rows<i64>,
}

impl BoardCamera {
    pub fn grid(&mut self, grid: &Grid, data: Option<Node>) -> Node {
        let size = grid.size();
        let flags = |row: &[bool]| Node::list(row.iter().map(|&flag| u32::from(flag)));
        let counts = |row: &[UBig]| Node::list(row.iter().map(ToString::to_string));
        let indexes = |cells: &[Cell]| Node::list(cells.iter().map(|&cell| grid.index(cell)));
        let jump = grid.jump.map(|Jump { from, to, rejected }| {
            let rejected = rejected.map(|reason| match reason {
                Rejection::Outside => "outside",
                Rejection::Visited => "visited",
            });
            record! { from: spot(from), to: spot(to), rejected: rejected }
        });
        let container = match grid.container {
            Container::Stack => "stack",
            Container::Queue => "queue",
            Container::List => "list",
            Container::None => "none",
        };
        let trail = grid.current.and_then(|at| grid.cell(at)).map(|cell| grid.route_to(cell));
        self.origins.resize(size * size, -1);
        for jump in trail.unwrap_or_default().windows(2) {
            self.origins[grid.index(jump[1])] = grid.index(jump[0]) as i64;
        }
        record! {
            kind: "grid",
            marked: self.marked.node(&grid.marked, size, flags),
            hasMarks: grid.has_marks,
            isTable: grid.is_table,
            seen: self.seen.node(&grid.seen, size, flags),
            current: grid.current.map(spot),
            jump: jump,
            container: container,
            waiting: Node::list(grid.waiting.iter().flat_map(|&(row, col)| [row, col])),
            route: indexes(&grid.route),
            cameFrom: self.origin_rows.node(&self.origins, size, |row| Node::list(row.iter().copied())),
            ways: grid.ways.as_ref().map(|ways| self.ways.node(ways, size, counts)),
            data: data,
        }
    }
}

fn spot((row, col): Spot) -> Node {
    Node::list([row, col])
}

/// The rows of a board as they last were, each with its node.
#[derive(Default)]
struct Rows<T>(Vec<(Vec<T>, Node)>);

impl<T: Clone + PartialEq> Rows<T> {
    fn node(&mut self, cells: &[T], size: usize, convert: impl Fn(&[T]) -> Node) -> Node {
        self.0.resize(size, (Vec::new(), Node::Null));
        for (known, row) in self.0.iter_mut().zip(cells.chunks(size)) {
            if known.0 != row {
                *known = (row.to_vec(), convert(row));
            }
        }
        Node::list(self.0.iter().map(|(_, node)| node.clone()))
    }
}
