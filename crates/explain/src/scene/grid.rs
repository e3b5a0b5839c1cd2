//! A board in the middle of a search.

use std::collections::VecDeque;
use std::ops::Range;

use puri_base::event::{EventKind, Rejection, Status};
use puri_base::{Message, msg};
use puri_jump::{Board, Cell, UBig};
use puri_problems::Method;

use super::data::View;
use super::{Pending, cell_name};

/// A place as a program names it, which may be off the board on any side.
pub type Spot = (i64, i64);

/// How far from either end of the stack or queue a visited cell is looked for.
const SEARCH_WINDOW: usize = 512;

/// What holds the cells that wait for their turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Container {
    Stack,
    Queue,
    /// A learner's program takes its cells in an order that is neither.
    List,
    /// Recursion and tables keep none.
    None,
}

impl Container {
    pub fn of(method: Method) -> Self {
        match method {
            Method::Dfs => Self::Stack,
            Method::Bfs => Self::Queue,
            _ => Self::None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Jump {
    pub from: Spot,
    pub to: Spot,
    pub rejected: Option<Rejection>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Grid {
    pub board: Board,
    /// Whether the input writes the goal as −1.
    pub goal_is_minus_one: bool,
    /// The visited array, in reading order.
    pub marked: Vec<bool>,
    /// Whether the program keeps a visited array at all.
    pub has_marks: bool,
    /// Whether the marks say "reachable" rather than "visited".
    pub is_table: bool,
    /// The cells on which the search has stood.
    pub seen: Vec<bool>,
    pub current: Option<Spot>,
    /// The jump that was just tried.
    pub jump: Option<Jump>,
    pub container: Container,
    /// Oldest first.
    pub waiting: VecDeque<Spot>,
    /// A route to point out, from the start.
    pub route: Vec<Cell>,
    /// The routes to each cell so far, where they are counted.
    pub ways: Option<Vec<UBig>>,
    /// The program's own marks and stack or queue, where they were recorded. They are drawn in place of
    /// `marked` and `waiting`, which are only inferred from the steps.
    pub data: Option<View>,
    came_from: Vec<Option<Cell>>,
}

impl Grid {
    /// A board on which nothing has happened.
    pub fn new(board: Board, goal_is_minus_one: bool) -> Self {
        let cells = board.cells().len();
        Self {
            board,
            goal_is_minus_one,
            marked: vec![false; cells],
            has_marks: true,
            is_table: false,
            seen: vec![false; cells],
            current: None,
            jump: None,
            container: Container::None,
            waiting: VecDeque::new(),
            route: Vec::new(),
            ways: None,
            data: None,
            came_from: vec![None; cells],
        }
    }

    pub fn size(&self) -> usize {
        self.board.size()
    }

    /// The cell at a spot, if it is on the board.
    pub fn cell(&self, (row, col): Spot) -> Option<Cell> {
        Some((row.try_into().ok()?, col.try_into().ok()?)).filter(|&cell| self.board.contains(cell))
    }

    pub fn index(&self, (row, col): Cell) -> usize {
        row * self.size() + col
    }

    /// What the input has on a cell.
    pub fn label(&self, cell: Cell) -> String {
        let is_minus_one = self.goal_is_minus_one && cell == self.board.goal();
        if is_minus_one { "-1".to_owned() } else { self.board.number(cell).to_string() }
    }

    /// The routes to a cell in at most `room` characters, if there are any.
    pub fn ways_label(&self, cell: Cell, room: usize) -> Option<String> {
        let digits = Some(&self.ways.as_ref()?[self.index(cell)]).filter(|ways| !ways.is_zero())?.to_string();
        let fits = digits.len() <= room.max(3);
        Some(if fits { digits } else { format!("~{}e{}", &digits[..1], digits.len() - 1) })
    }

    /// The first `limit` waiting cells, unless the search keeps none or its own were recorded.
    pub(crate) fn pending(&self, limit: usize) -> Option<Pending> {
        let names = self.waiting.iter().copied().map(cell_name);
        let (title, items) = match self.container {
            _ if self.data.is_some() => return None,
            Container::Stack => ("label-stack", names.rev().take(limit).collect()),
            Container::Queue => ("label-queue", names.take(limit).collect()),
            Container::List => ("label-list", names.take(limit).collect()),
            Container::None => return None,
        };
        Some(Pending { title, container: self.container, items, total: self.waiting.len() })
    }

    pub(crate) fn marks_label(&self) -> &'static str {
        if self.is_table { "label-reachable" } else { "label-visited" }
    }

    pub(crate) fn window_label(&self, [rows, cols]: &[Range<usize>; 2]) -> Message {
        msg!("label-window", top = rows.start, bottom = rows.end - 1, left = cols.start, right = cols.end - 1)
    }

    pub fn is_current(&self, cell: Cell) -> bool {
        self.current == Some(spot(cell))
    }

    /// Whether both jumps from a cell leave the board or stay in place.
    pub fn is_dead_end(&self, cell: Cell) -> bool {
        let leads_nowhere = |next: Cell| next == cell || !self.board.contains(next);
        cell != self.board.goal() && self.board.jumps(cell).into_iter().all(leads_nowhere)
    }

    pub fn has_won(&self) -> bool {
        self.seen[self.index(self.board.goal())]
    }

    /// The jumps by which the search came to a cell, from the start.
    pub(crate) fn route_to(&self, cell: Cell) -> Vec<Cell> {
        let back = std::iter::successors(Some(cell), |&cell| self.came_from[self.index(cell)]);
        // A wrong program can jump in a circle.
        let mut route: Vec<Cell> = back.take(2 * self.size()).collect();
        route.reverse();
        route
    }

    /// At most `side` rows and columns, around what is happening.
    pub fn window(&self, side: usize) -> [Range<usize>; 2] {
        let (size, side) = (self.size(), side.min(self.size()));
        let (row, col) = self.current.unwrap_or_default();
        [row, col].map(|at| {
            // Jumps go down and right, so that is where the room is needed.
            let first = (at.clamp(0, size as i64) as usize).saturating_sub(side / 4).min(size - side);
            first..first + side
        })
    }

    /// Takes in one event of a method, or with `None` of a learner's program, which sets its own marks.
    pub fn follow(&mut self, event: &EventKind, method: Option<Method>) {
        let marks_on_visit = method == Some(Method::Recursive);
        self.jump = None;
        match *event {
            EventKind::Visit { row, col } => self.visit((row, col), marks_on_visit),
            EventKind::Push { row, col } => {
                self.try_jump((row, col), None, method.is_some() && !marks_on_visit)
            }
            EventKind::Reject { row, col, reason } => self.try_jump((row, col), Some(reason), false),
            EventKind::Mark { row, col } => self.mark((row, col)),
            EventKind::Omitted { .. } => self.waiting.clear(),
            EventKind::End { status: Status::Ok } => self.current = self.route.last().copied().map(spot),
            _ => {}
        }
    }

    fn mark(&mut self, at: Spot) {
        if let Some(index) = self.cell(at).map(|cell| self.index(cell)) {
            self.marked[index] = true;
        }
    }

    fn visit(&mut self, at: Spot, marks: bool) {
        self.current = Some(at);
        let newest = self.waiting.iter().enumerate().rev().take(SEARCH_WINDOW);
        let oldest = self.waiting.iter().enumerate().take(SEARCH_WINDOW);
        let found = match self.container {
            Container::Queue => oldest.chain(newest).find(|(_, waiting)| **waiting == at),
            _ => newest.chain(oldest).find(|(_, waiting)| **waiting == at),
        };
        if let Some((place, _)) = found {
            self.waiting.remove(place);
        }
        if let Some(cell) = self.cell(at) {
            let index = self.index(cell);
            self.seen[index] = true;
            self.marked[index] |= marks;
            if cell == self.board.goal() {
                self.route = self.route_to(cell);
            }
        }
    }

    fn try_jump(&mut self, to: Spot, rejected: Option<Rejection>, marks: bool) {
        let from = self.current.unwrap_or_default();
        self.jump = Some(Jump { from, to, rejected });
        if rejected.is_none() && self.container != Container::None && self.data.is_none() {
            self.waiting.push_back(to);
        }
        let Some(target) = self.cell(to) else { return };
        let index = self.index(target);
        self.marked[index] |= marks && rejected.is_none();
        let Some(origin) = self.cell(from).filter(|&origin| origin != target) else { return };
        if rejected.is_none() && index > 0 {
            self.came_from[index].get_or_insert(origin);
        }
        let origin = self.index(origin);
        if let Some(ways) = &mut self.ways {
            ways[index] = &ways[index] + &ways[origin];
        }
    }
}

pub fn spot((row, col): Cell) -> Spot {
    (row as i64, col as i64)
}
