//! The terminal player without the terminal: keys go in, and screens come out.

mod prompt;
mod screen;

use std::time::Duration;

use puri_base::event::{Change, EventKind};
use puri_base::{Message, msg};

use self::prompt::Prompt;
use crate::Lesson;
use crate::scene::Replay;
use crate::scene::data::Place;
use crate::timeline::Step;

/// Steps a second.
const SPEEDS: [f64; 9] = [0.5, 1.0, 2.0, 4.0, 8.0, 16.0, 60.0, 600.0, 6000.0];
const FASTEST_REDRAW: f64 = 30.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Character(char),
    Left,
    Right,
    Up,
    Down,
    PageUp,
    PageDown,
    Home,
    End,
    Enter,
    Backspace,
    Escape,
}

#[derive(Clone, Debug, PartialEq)]
enum Mode {
    Paused,
    Playing,
    Asking {
        prompt: Prompt,
        typed: String,
    },
    /// Reading the keys and the lesson, from this line down.
    Reading {
        top: usize,
    },
}

pub struct Player<'a> {
    lesson: &'a Lesson,
    replay: Replay<'a>,
    step: u128,
    speed: usize,
    mode: Mode,
    /// The variable or cell whose changes `[` and `]` go to.
    watched: Option<Place>,
    /// Why the last key led nowhere.
    notice: Option<Message>,
}

impl<'a> Player<'a> {
    pub fn new(lesson: &'a Lesson, step: Option<u128>) -> Self {
        let (replay, step) = (lesson.replay(), step.unwrap_or(lesson.opening()));
        Self { lesson, replay, step, speed: 1, mode: Mode::Paused, watched: None, notice: None }
    }

    /// How long to wait before the next [`tick`](Self::tick), while playing.
    pub fn delay(&self) -> Option<Duration> {
        (self.mode == Mode::Playing)
            .then(|| Duration::from_secs_f64(1.0 / SPEEDS[self.speed].min(FASTEST_REDRAW)))
    }

    /// Plays on, and pauses at the end or at the step that matters.
    pub fn tick(&mut self) {
        let stop = self.lesson.focus.filter(|&focus| focus > self.step).unwrap_or(self.lesson.run.steps());
        self.step = stop.min(self.step + (SPEEDS[self.speed] / FASTEST_REDRAW).ceil() as u128);
        if self.step == stop {
            self.mode = Mode::Paused;
        }
    }

    /// Returns `false` when the key ends the player.
    pub fn press(&mut self, key: Key) -> bool {
        self.notice = None;
        let takes_words = matches!(self.mode, Mode::Asking { prompt, .. } if prompt.takes_words());
        let key = match key {
            Key::Character(typed) if !takes_words => Key::Character(latin(typed)),
            _ => key,
        };
        match (&mut self.mode, key) {
            (Mode::Asking { .. } | Mode::Reading { .. }, Key::Escape) => self.mode = Mode::Paused,
            (Mode::Asking { prompt, typed }, Key::Character(next)) if prompt.accepts(typed, next) => {
                typed.push(next)
            }
            (_, Key::Escape | Key::Character('q')) if !takes_words => return false,
            (Mode::Asking { typed, .. }, Key::Backspace) => _ = typed.pop(),
            (Mode::Asking { prompt, typed }, Key::Enter) => {
                let (prompt, typed) = (*prompt, std::mem::take(typed));
                self.answer(prompt, &typed);
            }
            (Mode::Asking { .. }, _) => {}
            (Mode::Reading { .. }, Key::Character('?' | '\t')) => self.mode = Mode::Paused,
            (Mode::Reading { top }, _) => *top = scrolled(*top, key),
            _ => self.steer(key),
        }
        true
    }

    fn steer(&mut self, key: Key) {
        let (run, step) = (&self.lesson.run, self.step);
        let data = self.lesson.data.as_ref().filter(|data| data.has_lines);
        let stride = (run.steps() / 20).max(1);
        match key {
            Key::Character(' ') if self.mode == Mode::Playing => self.mode = Mode::Paused,
            Key::Character(' ') => {
                (self.mode, self.step) =
                    (Mode::Playing, if step == run.steps() { self.lesson.opening() } else { step })
            }
            Key::Character('+' | '=') => self.speed = (self.speed + 1).min(SPEEDS.len() - 1),
            Key::Character('-' | '_') => self.speed = self.speed.saturating_sub(1),
            Key::Character('?' | '\t') => self.mode = Mode::Reading { top: 0 },
            Key::Character('g') => self.ask(Prompt::Step),
            Key::Character('m') if run.moves() > 0 => self.ask(Prompt::Move),
            Key::Character('r') if data.is_some() => self.ask(Prompt::Line),
            Key::Character('w') if data.is_some() => self.ask(Prompt::Place),
            Key::Character('v') if data.is_some() => self.ask(Prompt::Variables),
            Key::Character('[') if data.is_some() => self.go_to_change((1..step).rev()),
            Key::Character(']') if data.is_some() => self.go_to_change(step + 1..=run.steps()),
            Key::Character('t') if data.is_some() => {
                self.go_or_say(data.and_then(|data| data.next_turn(run, step)), msg!("player-no-loop"))
            }
            Key::Character('n') if data.is_some() => {
                if let Some(line) = run.recorded_event(step).and_then(|event| event.line) {
                    self.go_or_say(run.next_run_of(line, step), msg!("player-line-not-run", line = line));
                }
            }
            Key::Character('o') => self.pause_at(run.step_over(step)),
            Key::Character('f') => self.pause_at(self.end_of_call()),
            Key::Character('d') => self.pause_at(self.lesson.focus.unwrap_or(step)),
            Key::Character(digit @ '0'..='9') => {
                self.pause_at(run.steps() * u128::from(digit as u8 - b'0') / 10)
            }
            Key::Right | Key::Enter | Key::Character('l') => self.pause_at(step + 1),
            Key::Left | Key::Backspace | Key::Character('h') => self.pause_at(step.saturating_sub(1)),
            Key::Down | Key::Character('j') => {
                self.pause_at(self.landmark(step + 1..=run.steps()).unwrap_or(run.steps()))
            }
            Key::Up | Key::Character('k') => self.pause_at(self.landmark((1..step).rev()).unwrap_or(0)),
            Key::PageDown => self.pause_at(step + stride),
            Key::PageUp => self.pause_at(step.saturating_sub(stride)),
            Key::Home => self.pause_at(0),
            Key::End => self.pause_at(run.steps()),
            _ => {}
        }
    }

    fn ask(&mut self, prompt: Prompt) {
        self.mode = Mode::Asking { prompt, typed: String::new() };
    }

    fn pause_at(&mut self, step: u128) {
        (self.mode, self.step) = (Mode::Paused, step.min(self.lesson.run.steps()));
    }

    /// Where the innermost call that is not yet returning returns.
    fn end_of_call(&self) -> u128 {
        let calls = self.lesson.run.stack(self.step.max(1), 2);
        let open = calls.iter().rev().find(|call| call.last != Some(self.step));
        open.and_then(|call| call.last).unwrap_or(self.lesson.run.steps())
    }

    /// The first of these steps that moves a disk, visits a cell, changes a container, prints or goes wrong.
    fn landmark(&self, mut steps: impl Iterator<Item = u128>) -> Option<u128> {
        use EventKind::{Diverge, Move, Output, Visit};
        let stands_out = |kind| matches!(kind, Move { .. } | Visit { .. } | Output { .. } | Diverge { .. });
        let stores = |change: &Change| matches!(change, Change::Splice { .. });
        steps.find(|&number| {
            self.lesson.run.step(number).is_some_and(|Step { event, .. }| {
                event.kind == EventKind::Line && event.effect.changes.iter().any(stores)
                    || stands_out(event.kind)
            })
        })
    }
}

/// The screen keeps the line within the text.
fn scrolled(top: usize, key: Key) -> usize {
    const PAGE: usize = 16;
    match key {
        Key::Down | Key::Enter | Key::Character('j') => top.saturating_add(1),
        Key::Up | Key::Character('k') => top.saturating_sub(1),
        Key::PageDown | Key::Right | Key::Character(' ') => top.saturating_add(PAGE),
        Key::PageUp | Key::Left => top.saturating_sub(PAGE),
        Key::Home => 0,
        Key::End => usize::MAX,
        _ => top,
    }
}

/// The letter on the same key of a Korean keyboard, so that the input method may stay on.
fn latin(typed: char) -> char {
    let mut keys = "ㅂㅎㅡㄹㅇㅗㅓㅏㅣㄱㅈㅍㅅㅜㅐ−".chars().zip("qgmfdhjklrwvtno-".chars());
    keys.find(|(korean, _)| *korean == typed).map_or(typed.to_ascii_lowercase(), |(_, letter)| letter)
}
