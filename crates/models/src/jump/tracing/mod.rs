//! A search on a jump board, recognised from what the program does with its data.
//!
//! Names mislead, so none is consulted. The input gives away the board ([`grid`]), the board's reads
//! give away the recursion, stack or queue ([`frontier`]), and those give away the visited marks
//! ([`marks`]). Together they make a [`walk`], which is shown as [`sightings`] and searched for a
//! [`fault`].

mod fault;
mod frontier;
mod grid;
mod lost;
mod marks;
mod mirror;
mod rules;
mod sightings;
mod stuck;
mod touches;
mod turns;
mod walk;

use puri_base::event::Status;
use puri_base::text::visible;
use puri_base::{Message, Result, msg};
use puri_jump::{Board, UBig};
use puri_problems::{Bounds, Method, Model};
use puri_trace::findings::Findings;
use puri_trace::log::Log;
use puri_trace::{Observation, Overlay};

use self::fault::Failure;
use self::frontier::{Driver, Frontier, Traffic};
use self::grid::Grid;
use self::marks::Marks;
use self::rules::Rules;
use self::touches::{Holder, MAX_TOUCHES, Touch, touches};
use self::turns::Ran;
use self::walk::Walk;
use super::lesson::MAX_BOARD;
use super::{Judge, Question};

/// All that was recognised in a run.
struct Search<'a> {
    log: &'a Log,
    rules: Rules<'a>,
    touches: Vec<Touch>,
    grid: Grid,
    walk: Walk,
    marks: Option<Marks>,
    frontier: Option<Frontier>,
    /// For each stand, the statements that ran during it.
    turns: Vec<Vec<Ran>>,
    blamed_line: Option<u32>,
    /// Whether the routes are to be counted, and not just one found.
    counts: bool,
}

impl Overlay for Judge {
    fn expected(&self, input: &str) -> Result<String> {
        self.output_for(&self.parse(input, Bounds::Puri)?)
    }

    fn shows_data(&self) -> bool {
        true
    }

    fn analyse(&self, run: &Observation) -> Findings {
        match self.parse(run.input, Bounds::Puri).as_deref() {
            Ok([Question { board, counts, .. }]) if board.size() <= MAX_BOARD => {
                let failure = failure(self, run);
                Findings {
                    max_depth: Some(board.cells().len() + 2),
                    means_right_answer: failure == Failure::None,
                    ..follow(run, board, *counts, failure)
                }
            }
            _ => Findings { notes: vec![msg!("one-board-only", most = MAX_BOARD)], ..Findings::default() },
        }
    }
}

fn failure(judge: &Judge, run: &Observation) -> Failure {
    let (expected, printed) = (run.expected.trim(), String::from_utf8_lossy(&run.log.output));
    let says = |word: &str| printed.split_whitespace().any(|printed| printed.eq_ignore_ascii_case(word));
    let counts = printed.trim().parse::<UBig>().ok().zip(expected.parse::<UBig>().ok());
    match (run.status, &judge.words, counts) {
        (Status::Crash, ..) => Failure::Crash,
        (Status::Limit, ..) => Failure::Limit,
        _ if says(expected) => Failure::None,
        (_, Some(words), _) if says(words.yes) => Failure::TooMuch,
        (_, Some(words), _) if says(words.no) => Failure::TooLittle,
        (_, None, Some((printed, right))) if printed > right => Failure::TooMuch,
        (_, None, Some((printed, right))) if printed < right => Failure::TooLittle,
        _ => Failure::None,
    }
}

fn follow(run: &Observation, board: &Board, counts: bool, failure: Failure) -> Findings {
    let &Observation { log, blamed_line, .. } = run;
    let (rules, touches) = (Rules(board), touches(log));
    let Some((grid, frontier)) = recognise(log, &touches, rules, failure) else {
        return Findings { notes: vec![msg!("board-not-recognised")], ..Findings::default() };
    };
    let walk = Walk::new(&touches, &grid, frontier.as_ref());
    let holders = frontier.as_ref().map(|frontier| frontier.holders.clone()).unwrap_or_default();
    let marks = marks::find(&touches, &log.sites, &grid, &walk, &holders, rules);
    let turns = Vec::new();
    let mut search = Search { log, rules, touches, grid, walk, marks, frontier, turns, blamed_line, counts };
    search.turns = search.statements_by_stand();

    let divergence = fault::find(&search, failure);
    let method = match search.walk.driver {
        Some(Driver::Recursion) => Some(Method::Recursive),
        Some(Driver::Stack) => Some(Method::Dfs),
        Some(Driver::Queue) => Some(Method::Bfs),
        Some(Driver::List) => None,
        None => search.marks.as_ref().map(|_| Method::Dp),
    };
    let sightings = search.sightings(divergence.as_ref().map(|divergence| divergence.at));
    let (recognised, notes) = (Some(search.described(&holders)), search.notes());
    let before_output =
        (failure == Failure::TooLittle && search.has_lost_its_win()).then(|| msg!("win-lost"));
    let featured = search.featured(&holders);
    Findings {
        sightings,
        divergence,
        before_output,
        method,
        recognised,
        featured,
        notes,
        ..Findings::default()
    }
}

fn recognise(
    log: &Log,
    touches: &[Touch],
    rules: Rules,
    failure: Failure,
) -> Option<(Grid, Option<Frontier>)> {
    let (traffic, grids) = (Traffic::new(touches, &log.sites), grid::candidates(touches, rules));
    // The input's tokens match too, but they are only read to fill the real board.
    let begins = |grid: &Grid| {
        grid.reads.first().filter(|_| grid.misread.is_none() && grid.has_start).map(|read| read.0)
    };
    let last_to_begin = grids.iter().filter(|grid| !grid.is_flat()).filter_map(begins).max();
    let paired = grids.into_iter().rev().map(|grid| {
        let frontier = traffic.frontier(&grid, rules);
        (grid, frontier)
    });
    let believable = paired.filter(|(grid, frontier)| {
        frontier.is_some()
            || (grid.misread.is_none() && grid.has_start && (!grid.is_flat() || grid.matches > 2))
    });
    believable.max_by_key(|(grid, frontier)| {
        let is_in_use = grid.reads.last().map(|read| read.0) >= last_to_begin;
        let score = frontier.as_ref().map_or(0, |frontier| frontier.score);
        // A table of directions can pass for a misread board, and a misread board can match by chance.
        let is_answer_wrong = matches!(failure, Failure::TooMuch | Failure::TooLittle);
        let is_sure = score > 0 && grid.misread.is_none() && (grid.matches > 2 || !is_answer_wrong);
        let is_read_right = grid.misread.is_none();
        (is_sure, score, is_read_right, is_in_use, !grid.is_overwritten, !grid.is_flat(), grid.matches)
    })
}

impl Search<'_> {
    fn name_of(&self, holder: Holder) -> &str {
        match holder {
            Holder::Container(index) => &self.log.sites.containers[index],
            Holder::Function(index) => &self.log.sites.functions[index].name,
        }
    }

    /// The board, then its marks, which may be the board again, then what holds the cells that wait.
    fn featured(&self, frontier: &[Holder]) -> Vec<String> {
        let marks = self.marks.as_ref().map(|marks| marks.holder);
        let waiting = frontier.iter().copied().filter(|_| self.walk.driver != Some(Driver::Recursion));
        let holders = [self.grid.holder].into_iter().chain(marks).chain(waiting);
        holders.map(|holder| self.name_of(holder).to_owned()).collect()
    }

    fn described(&self, frontier: &[Holder]) -> Message {
        let name = |holder: &Holder| visible(self.name_of(*holder));
        let driver = match self.walk.driver {
            Some(Driver::Recursion) => "recursion",
            Some(Driver::Stack) => "stack",
            Some(Driver::Queue) => "queue",
            Some(Driver::List) => "list",
            None => "none",
        };
        let marks = match (&self.marks, self.walk.driver) {
            (None, _) => "none",
            (Some(marks), _) if marks.holder == self.grid.holder => "board",
            (Some(_), None) => "table",
            (Some(_), Some(_)) => "own",
        };
        let (board, frontier) =
            (name(&self.grid.holder), Vec::from_iter(frontier.iter().map(name)).join(", "));
        let visited = self.marks.as_ref().map(|marks| name(&marks.holder)).unwrap_or_default();
        msg!(
            "recognised",
            board = board,
            driver = driver,
            frontier = frontier,
            marks = marks,
            visited = visited
        )
    }

    fn notes(&self) -> Vec<Message> {
        let (coding, mut notes) = (self.grid.coding, Vec::new());
        if coding.is_transposed || coding.origin == (1, 1) {
            notes.push(msg!("cells-renumbered"));
        }
        if self.touches.len() == MAX_TOUCHES {
            notes.push(msg!("board-cut", count = MAX_TOUCHES));
        }
        notes
    }
}
