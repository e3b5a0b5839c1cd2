//! Every scene of a run, for the page to draw as it is. `page/model/film.mjs` reads it.
//!
//! ```text
//! film     stretch · stretch · …          each made on a thread of its own, and deflated
//! stretch  reel · reel · …                each a JSON list, which the page parses when it gets there
//! reel     frame · patch · patch · …      a whole scene, then what each next step changes in it
//! ```
//!
//! A reel ends once its patches outweigh its frame a few times over. So the film grows with the changes
//! and not with steps × data, and no seek has more to do than one reel.

mod node;
mod plan;
mod puzzle;
mod view;

use std::ops::RangeInclusive;

use serde::Serialize;

use self::node::{Node, record};
use self::plan::Plan;
use self::puzzle::BoardCamera;
use self::view::ViewCamera;
use super::packed;
use crate::Lesson;
use crate::scene::{Stage, Tone};

const SHORTEST_STRETCH: usize = 16_384;
const MOST_STRETCHES: usize = 16;
const SMALLEST_REEL_BYTES: usize = 48_000;
const PATCH_BYTES_PER_FRAME_BYTE: usize = 3;

#[derive(Serialize)]
pub(super) struct Film {
    stretches: Vec<Stretch>,
    plan: Plan,
}

#[derive(Serialize)]
struct Stretch {
    packed: String,
    /// The first step of each reel, and its length in bytes.
    reels: Vec<(usize, usize)>,
}

/// `None` for a run with a tower, whose 2^64 steps the page has to work out as they are asked for.
pub(super) fn shoot(lesson: &Lesson) -> Option<Film> {
    if lesson.run.has_towers() {
        return None;
    }
    let last = lesson.run.steps() as usize;
    let turns = &lesson.data.as_ref().map(|data| data.next_turns(&lesson.run)).unwrap_or_default();
    let length = SHORTEST_STRETCH.max((last + 1).div_ceil(MOST_STRETCHES));
    let mut film = Film { stretches: Vec::new(), plan: Plan::default() };
    std::thread::scope(|scope| {
        let spawn =
            |first: usize| scope.spawn(move || stretch(lesson, first..=last.min(first + length - 1), turns));
        let threads: Vec<_> = (0..=last).step_by(length).map(spawn).collect();
        for thread in threads {
            let (stretch, plan) = thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic));
            film.stretches.push(stretch);
            film.plan.merge(plan);
        }
    });
    film.plan.choose(lesson.data.as_ref().is_some_and(|data| !data.shown.is_empty()));
    Some(film)
}

fn stretch(lesson: &Lesson, steps: RangeInclusive<usize>, turns: &[Option<usize>]) -> (Stretch, Plan) {
    let mut replay = lesson.replay().with_all_variables().with_innermost_calls();
    let (mut camera, mut reels) = (Camera::default(), Reels::default());
    let opening = lesson.opening() as usize;
    for step in steps {
        let scene = replay.seek(step as u128);
        camera.view.is_working = step > opening;
        let tone = match scene.tone {
            Tone::Plain => "plain",
            Tone::Good => "good",
            Tone::Bad => "bad",
        };
        let frame = record! {
            line: scene.line.unwrap_or(0),
            sentence: scene.sentence.marked_up(),
            tone: tone,
            turn: turns.get(step).copied().flatten(),
            stage: camera.stage(scene.stage),
        };
        reels.add(step, frame);
    }
    (reels.finish(), camera.view.plan)
}

/// One stage by itself, as JSON.
pub(super) fn still(stage: &Stage) -> String {
    Camera::default().stage(stage).to_json()
}

/// Turns stages into nodes, and keeps the parts that stay the same from one to the next.
#[derive(Default)]
struct Camera {
    board: BoardCamera,
    view: ViewCamera,
}

impl Camera {
    fn stage(&mut self, stage: &Stage) -> Node {
        match stage {
            Stage::Empty => record! { kind: "empty" },
            Stage::Pegs(pegs) => puzzle::pegs(pegs),
            Stage::Grid(grid) => self.board.grid(grid, grid.data.as_ref().map(|view| self.view.view(view))),
            Stage::Data(view) => self.view.view(view),
        }
    }
}

#[derive(Default)]
struct Reels {
    bytes: Vec<u8>,
    /// The first step and the first byte of each.
    starts: Vec<(usize, usize)>,
    /// The length of `bytes` at which the last reel is full.
    full_at: usize,
    previous: Option<Node>,
}

impl Reels {
    fn add(&mut self, step: usize, frame: Node) {
        match &self.previous {
            Some(previous) if self.bytes.len() < self.full_at => {
                // In the place of the bracket that closed the reel.
                self.bytes.pop();
                self.bytes.push(b',');
                frame.write_patch(previous, &mut self.bytes);
            }
            _ => {
                let start = self.bytes.len();
                self.starts.push((step, start));
                self.bytes.push(b'[');
                frame.write(&mut self.bytes);
                let room = PATCH_BYTES_PER_FRAME_BYTE * (self.bytes.len() - start);
                self.full_at = self.bytes.len() + room.max(SMALLEST_REEL_BYTES);
            }
        }
        self.bytes.push(b']');
        self.previous = Some(frame);
    }

    fn finish(self) -> Stretch {
        let ends = self.starts.iter().skip(1).map(|(_, start)| *start).chain([self.bytes.len()]);
        let reels = self.starts.iter().zip(ends).map(|(&(step, start), end)| (step, end - start)).collect();
        Stretch { packed: packed(&self.bytes), reels }
    }
}
