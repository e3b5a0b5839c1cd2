//! The runs that the lessons show.

use puri_base::event::EventKind;
use puri_explain::lesson::pseudo::line;
use puri_explain::timeline::{Recorder, Timeline, arguments};
use puri_hanoi::{Puzzle, Rule, UBig};
use puri_problems::Method;

/// A tower going from `pegs[0]` to `pegs[2]`.
pub(super) fn whole_tower(method: Method, disks: u32, pegs: [u32; 3]) -> Timeline {
    let mut recorder = Recorder::default();
    recorder.tower(line::MAIN, method, 0, disks, pegs);
    recorder.finish(None)
}

/// Scattered disks going to `end`. `state` is each disk's peg, largest first.
pub(super) fn gather(state: &[u8], end: u32) -> Timeline {
    fn go(recorder: &mut Recorder, line: u32, state: &[u8], end: u32) {
        let Some((&start, smaller)) = state.split_first() else { return };
        let (n, start) = (state.len() as u32, u32::from(start));
        recorder.enter(line, "gather", arguments([("n", &n), ("end", &end)]));
        if start == end {
            go(recorder, line::GATHER_KEEP, smaller, end);
        } else {
            let center = 6 - start - end;
            go(recorder, line::GATHER_CLEAR, smaller, center);
            let call = recorder.current_call();
            recorder.event(line::GATHER_MOVE, EventKind::Move { disk: n, from: start, to: end, call });
            recorder.tower(line::GATHER_TOWER, Method::Recursive, 0, n - 1, [center, start, end]);
        }
        recorder.leave(line::GATHER_RETURN, None);
    }
    let mut recorder = Recorder::default();
    go(&mut recorder, line::GATHER_MAIN, state, end);
    recorder.finish(None)
}

/// Frame and Stewart's method, from peg 1 to peg `pegs`.
pub(super) fn many_pegs(disks: u32, pegs: u32) -> Timeline {
    struct Job<'a> {
        parked: u32,
        n: u32,
        start: u32,
        end: u32,
        spares: &'a [u32],
    }
    fn go(recorder: &mut Recorder, line: u32, Job { parked, n, start, end, spares }: Job<'_>) {
        let (&park, others) = spares.split_first().expect("three pegs end the recursion");
        let pegs = spares.len() as u32 + 2;
        let args = arguments([("n", &n), ("start", &start), ("end", &end), ("pegs", &pegs)]);
        recorder.enter(line, "spread", args);
        if others.is_empty() || n == 1 {
            recorder.tower(line::SPREAD_PLAIN, Method::Recursive, parked, n, [start, park, end]);
            return recorder.leave(line::SPREAD_PLAIN, None);
        }
        let k = best_split(n, pegs);
        let with = |peg| {
            let mut spares = [others, &[peg]].concat();
            spares.sort_unstable();
            spares
        };
        go(recorder, line::SPREAD_PARK, Job { parked, n: k, start, end: park, spares: &with(end) });
        go(recorder, line::SPREAD_REST, Job { parked: parked + k, n: n - k, start, end, spares: others });
        go(recorder, line::SPREAD_FETCH, Job { parked, n: k, start: park, end, spares: &with(start) });
        recorder.leave(line::SPREAD_RETURN, None);
    }
    let mut recorder = Recorder::default();
    let spares: Vec<u32> = (2..pegs).collect();
    if disks > 0 {
        go(
            &mut recorder,
            line::SPREAD_MAIN,
            Job { parked: 0, n: disks, start: 1, end: pegs, spares: &spares },
        );
    }
    recorder.finish(None)
}

/// The Frame–Stewart count. A puzzle that the solver refuses is refused before this is asked.
pub(super) fn fewest_moves(disks: u32, pegs: u32) -> UBig {
    let solution =
        Puzzle::tower(disks, pegs.min(puri_hanoi::MAX_PEGS), Rule::Classic).and_then(|puzzle| puzzle.solve());
    solution.map(|solution| solution.count().clone()).unwrap_or_default()
}

/// The smallest number of disks that it is best to park, for at least 2 disks and 4 pegs.
pub(super) fn best_split(disks: u32, pegs: u32) -> u32 {
    let cost = |k: u32| fewest_moves(k, pegs) * 2u8 + fewest_moves(disks - k, pegs - 1);
    // Each disk adds at least as many moves as the one before, so the cost falls and then rises.
    let (mut low, mut high) = (1, disks - 1);
    while low < high {
        let middle = low.midpoint(high);
        if cost(middle) <= cost(middle + 1) {
            high = middle;
        } else {
            low = middle + 1;
        }
    }
    low
}
