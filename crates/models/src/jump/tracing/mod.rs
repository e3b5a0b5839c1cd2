//! A search on a jump board, recognised from what the program does with its data.
//!
//! Names mislead, so none is consulted. The input gives away the board ([`grid`]), the board's reads
//! give away the recursion, stack or queue ([`frontier`]), and those give away the visited marks
//! ([`marks`]). Together they make a [`walk`], which is shown as events and searched for a [`fault`].

mod fault;
mod frontier;
mod grid;
mod marks;
mod mirror;
mod rules;
mod touches;
mod walk;

use std::collections::{HashMap, HashSet};

use puri_base::event::{Rejection, Status};

use puri_base::text::visible;
use puri_base::{Message, Result, msg};
use puri_jump::{Board, UBig};
use puri_problems::{Bounds, Method, Model};
use puri_trace::findings::{Findings, Sight};
use puri_trace::log::{Log, Time};
use puri_trace::{Observation, Overlay};

use self::fault::Failure;
use self::frontier::{Driver, Frontier, Traffic};
use self::grid::Grid;
use self::marks::Marks;
use self::rules::Rules;
use self::touches::{Holder, MAX_TOUCHES, Touch, touches};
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
                    ..follow(run.log, board, *counts, failure)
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

fn follow(log: &Log, board: &Board, counts: bool, failure: Failure) -> Findings {
    let (rules, touches) = (Rules(board), touches(log));
    let Some((grid, frontier)) = recognise(log, &touches, rules, failure) else {
        return Findings { notes: vec![msg!("board-not-recognised")], ..Findings::default() };
    };
    let walk = Walk::new(&touches, &grid, frontier.as_ref());
    let holders = frontier.map(|frontier| frontier.holders).unwrap_or_default();
    let marks = marks::find(&touches, &grid, &walk, &holders, rules);
    let search = Search { log, rules, touches, grid, walk, marks, counts };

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
    fn sightings(&self, diverges_at: Option<Time>) -> Vec<(Time, Sight)> {
        let Self { rules, touches, walk, .. } = self;
        let mut found: Vec<(usize, Sight)> = Vec::new();
        let mut first_marked = HashMap::new();
        for &(index, cell) in self.marks.iter().flat_map(|marks| &marks.stores) {
            let touch = &touches[index];
            let is_blank = *touch.value == [0] && (touch.is_boolean || walk.driver.is_none());
            if !is_blank && rules.contains(cell) && *first_marked.entry(cell).or_insert(index) == index {
                found.push((index, Sight::Mark(cell)));
            }
        }
        let was_marked = |cell, index| first_marked.get(&cell).is_some_and(|marked| *marked < index);
        let blamed =
            diverges_at.and_then(|at| touches.partition_point(|touch| touch.at <= at).checked_sub(1));

        for (place, stand) in walk.stands.iter().enumerate() {
            let (cell, is_idle) = (stand.cell, stand.jumps.is_empty() && walk.driver.is_some());
            let is_blamed = blamed.is_some_and(|touch| walk.owners[touch] == Some(place));
            if is_idle && !rules.contains(cell) {
                if !is_blamed {
                    found.push((stand.arrival, Sight::Reject(cell, Rejection::Outside)));
                }
            } else if is_idle && stand.is_repeat && was_marked(cell, stand.arrival) {
                found.push((stand.arrival, Sight::Reject(cell, Rejection::Visited)));
            } else {
                // The read is the better line to show, unless something else has happened by then.
                let is_prompt = |read: &&usize| {
                    stand.jumps.first().is_none_or(|jump| **read < jump.0)
                        && first_marked.get(&cell).is_none_or(|mark| !(stand.arrival..**read).contains(mark))
                };
                let index = *stand.reads.first().filter(is_prompt).unwrap_or(&stand.arrival);
                found.push((index, Sight::Visit(cell)));
                // A bounds test touches no data, so it shows only in the jump that does not follow.
                let dropped =
                    rules.targets(cell).filter(|target| !rules.contains(*target) && !stand.jumps_to(*target));
                if let (Some(&read), Some(_), false) = (stand.reads.first(), walk.driver, is_blamed) {
                    found.extend(dropped.map(|target| (read, Sight::Reject(target, Rejection::Outside))));
                }
            }
            if walk.driver != Some(Driver::Recursion) {
                found.extend(stand.jumps.iter().map(|&(index, target)| (index, Sight::Push(target))));
            }
        }

        let mut refused = HashSet::new();
        for &(index, cell) in self.marks.iter().flat_map(|marks| &marks.tests) {
            let Some(stand) = walk.owner(index).filter(|_| walk.driver.is_some()) else { continue };
            let knows_target =
                stand.reads.first().is_some_and(|read| *read < index) && rules.allows(stand.cell, cell);
            if knows_target
                && was_marked(cell, index)
                && !stand.jumps_to(cell)
                && refused.insert((stand.arrival, cell))
            {
                found.push((index, Sight::Reject(cell, Rejection::Visited)));
            }
        }
        found.sort_by_key(|(index, _)| *index);
        found.into_iter().map(|(index, sight)| (touches[index].at, sight)).collect()
    }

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
