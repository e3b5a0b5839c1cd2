//! What the player can ask for, and what it does with the answer.

use puri_base::text::visible;
use puri_base::{Message, msg};

use super::Player;

/// As many as the last step of the tallest tower has, and a few over.
const MAX_DIGITS: usize = 36;
const MAX_CHARACTERS: usize = 120;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Prompt {
    Step,
    Move,
    Line,
    /// A variable or a cell, to find who wrote it.
    Place,
    /// The names of the variables to draw.
    Variables,
}

impl Prompt {
    pub fn label(self) -> &'static str {
        match self {
            Self::Step => "player-ask-step",
            Self::Move => "player-ask-move",
            Self::Line => "player-ask-line",
            Self::Place => "player-ask-place",
            Self::Variables => "player-ask-variables",
        }
    }

    pub fn takes_words(self) -> bool {
        matches!(self, Self::Place | Self::Variables)
    }

    pub fn accepts(self, typed: &str, next: char) -> bool {
        match self.takes_words() {
            true => !next.is_control() && typed.chars().count() < MAX_CHARACTERS,
            false => next.is_ascii_digit() && typed.len() < MAX_DIGITS,
        }
    }
}

impl Player<'_> {
    pub(super) fn answer(&mut self, prompt: Prompt, typed: &str) {
        let (run, number) = (&self.lesson.run, typed.parse::<u128>().ok());
        self.pause_at(self.step);
        match (prompt, &self.lesson.data) {
            (Prompt::Step, _) => self.pause_at(number.unwrap_or(self.step)),
            (Prompt::Move, _) => self.pause_at(
                number.and_then(|number| run.step_of_move(number.min(run.moves()))).unwrap_or(self.step),
            ),
            (Prompt::Line, _) => {
                if let Ok(line) = typed.parse() {
                    self.go_or_say(
                        run.next_run_of(line, self.step),
                        msg!("player-line-not-run", line = line),
                    );
                }
            }
            (Prompt::Place, Some(data)) if !typed.trim().is_empty() => {
                match data.find_place(run, self.step, typed) {
                    Some(place) => {
                        self.watched = Some(place);
                        self.go_or_say(run.change_of(place, (1..=self.step).rev()), msg!("player-no-change"));
                    }
                    None => self.notice = Some(msg!("player-no-place", name = visible(typed))),
                }
            }
            (Prompt::Variables, Some(data)) => {
                let names: Vec<_> =
                    typed.split([',', ' ']).filter(|name| !name.is_empty()).map(str::to_owned).collect();
                match data.check_names(&names) {
                    Ok(()) => self.replay.show_only(names),
                    Err(error) => self.notice = Some(error.message().clone()),
                }
            }
            _ => {}
        }
    }

    /// Goes to the first of these steps that changes what was asked about, or else what this step wrote.
    pub(super) fn go_to_change(&mut self, steps: impl Iterator<Item = u128>) {
        self.replay.seek(self.step);
        let written = self.replay.written();
        let watched = self.watched.filter(|watched| written.is_empty() || written.contains(watched));
        self.watched = watched.or(written.first().copied());
        match self.watched {
            Some(place) => self.go_or_say(self.lesson.run.change_of(place, steps), msg!("player-no-change")),
            None => self.notice = Some(msg!("player-nothing-watched")),
        }
    }

    pub(super) fn go_or_say(&mut self, step: Option<u128>, otherwise: Message) {
        self.pause_at(step.unwrap_or(self.step));
        self.notice = step.is_none().then_some(otherwise);
    }
}
