//! Fits the current scene to a terminal of any size.

use puri_base::msg;
use puri_base::text::{visible, width};

use super::{Mode, Player, SPEEDS};
use crate::scene::Scene;
use crate::text::line::{BOLD, CODE, DIM, Line, NOW, PLAIN, TITLE, flow, style_of, widest};
use crate::text::{self, panels};
use crate::{Lesson, Prose};

const MIN_COLUMNS: usize = 36;
const MIN_ROWS: usize = 12;
/// With this much room to spare beside the stage, the code goes there.
const CODE_COLUMNS: usize = 56;
/// A narrower stack or output says nothing, and is left out.
const MIN_PANEL: usize = 12;
/// With this many rows for the stage and the code, some go to arguments that the stack cuts.
const ARGUMENT_ROWS: usize = 16;
const GAP: usize = 4;

impl Player<'_> {
    /// Exactly `rows` lines with ANSI colour, each narrower than `columns`.
    pub fn screen(&mut self, columns: usize, rows: usize) -> Vec<String> {
        // Some terminals wrap as soon as the last column is written.
        let inner = columns.saturating_sub(2);
        let mut lines = match self.mode {
            _ if columns < MIN_COLUMNS || rows < MIN_ROWS => {
                Line::of_prose(&self.lesson.say(msg!("player-too-small")), PLAIN).wrapped(inner)
            }
            Mode::Reading { top } => self.reading(top, inner, rows),
            _ => self.stepping(inner, rows),
        };
        lines.resize(rows, Line::default());
        lines.into_iter().map(|line| line.clipped(inner).indented(1).ansi()).collect()
    }

    fn reading(&mut self, top: usize, columns: usize, rows: usize) -> Vec<Line> {
        let mut keys = Prose::lines(&msg!("player-all-keys"), self.lesson.lang);
        if self.lesson.data.as_ref().is_some_and(|data| data.has_lines) {
            keys.splice(2..2, Prose::lines(&msg!("player-line-keys"), self.lesson.lang));
        }
        let mut lines = vec![Line::new(TITLE, self.lesson.word("player-keys-title")), Line::default()];
        lines.extend(text::bullets(&keys, columns));
        lines.push(Line::default());
        lines.extend(text::lines(self.lesson, None, columns.min(100)));
        let top = top.min(lines.len().saturating_sub(rows - 1));
        self.mode = Mode::Reading { top };
        let mut lines = lines.split_off(top);
        lines.resize(rows - 1, Line::default());
        lines.push(Line::new(PLAIN.invert(), format!(" {} ", self.lesson.word("player-reading-keys"))));
        lines
    }

    fn stepping(&mut self, columns: usize, rows: usize) -> Vec<Line> {
        let (lesson, footer) = (self.lesson, self.footer(columns));
        let mode = if self.mode == Mode::Playing { "player-playing" } else { "player-paused" };
        let state = format!("{} · {}x", lesson.word(mode), SPEEDS[self.speed]);
        let scene = self.replay.seek(self.step);
        let mut below =
            Line::of_prose(&scene.sentence, style_of(scene.tone).bold()).wrapped(columns.min(110));
        below.resize(below.len().clamp(2, rows / 3), Line::default());
        below.push(progress(lesson, &scene, &state, columns));
        match scene.heading(lesson) {
            heading if width(&heading) <= columns => below.push(Line::new(DIM, heading)),
            heading => below.extend(heading.split(" · ").map(|part| Line::new(DIM, part))),
        }
        below.push(footer);
        let room = rows.saturating_sub(below.len() + 3);
        let mut lines = vec![
            Line::of_prose(&lesson.title, TITLE).and(PLAIN, "  ").join(Line::of_prose(&lesson.subtitle, DIM)),
            Line::default(),
        ];
        let mut arguments = panels::arguments(lesson, &scene, columns);
        arguments.truncate(if room >= ARGUMENT_ROWS { room / 4 } else { 0 });
        let room = room - arguments.len();
        below.splice(..0, arguments);
        lines.extend(body(lesson, &scene, columns, room));
        lines.truncate(room + 2);
        lines.resize(rows - below.len(), Line::default());
        lines.extend(below);
        lines
    }

    /// The prompt, or as many of the main keys as fit.
    fn footer(&self, columns: usize) -> Line {
        if let Mode::Asking { prompt, typed } = &self.mode {
            let label = self.lesson.word(prompt.label());
            return Line::new(BOLD, format!("{label} ")).and(NOW, format!("{}_", visible(typed)));
        }
        if let Some(notice) = &self.notice {
            return Line::of_prose(&self.lesson.say(notice.clone()), NOW);
        }
        let has_lines = self.lesson.data.as_ref().is_some_and(|data| data.has_lines);
        let (has_calls, has_focus) = (self.lesson.run.has_calls(), self.lesson.focus.is_some());
        let focus = if self.lesson.method.is_some() { "player-key-asked" } else { "player-key-wrong" };
        let keys = [
            Some(("q", "player-key-quit")),
            Some(("?", "player-key-lesson")),
            Some(("Space", "player-key-play")),
            Some(("← →", "player-key-step")),
            has_focus.then_some(("d", focus)),
            has_lines.then_some(("t", "player-key-turn")),
            (has_lines && has_calls).then_some(("o", "player-key-over")),
            has_lines.then_some(("w", "player-key-who")),
            has_lines.then_some(("v", "player-key-variables")),
            Some(("- +", "player-key-speed")),
            has_calls.then_some(("f", "player-key-finish")),
            Some(("g", "player-key-go")),
        ];
        let mut line = Line::default();
        for (key, id) in keys.into_iter().flatten() {
            let entry = Line::new(CODE.bold(), key).and(PLAIN, format!(" {}  ", self.lesson.word(id)));
            if line.width() + entry.width() <= columns + 2 {
                line = line.join(entry);
            }
        }
        line.trimmed()
    }
}

fn progress(lesson: &Lesson, scene: &Scene<'_>, state: &str, columns: usize) -> Line {
    let length = columns.saturating_sub(18);
    let done = (scene.step * length as u128 / lesson.run.steps().max(1)) as usize;
    Line::new(TITLE, "=".repeat(done)).and(DIM, "-".repeat(length - done)).and(PLAIN, format!(" {state}"))
}

/// The stage and the stacks, with the code beside them or else below.
fn body(lesson: &Lesson, scene: &Scene<'_>, columns: usize, rows: usize) -> Vec<Line> {
    let has_code = !lesson.listing.lines.is_empty();
    let code = |columns, rows| panels::excerpt(&lesson.listing, scene, columns, rows);
    if scene.stage.view().is_some() {
        return data_body(lesson, scene, columns, rows);
    }
    if has_code && columns >= 2 * CODE_COLUMNS {
        let left = columns - GAP - (columns * 2 / 5).max(CODE_COLUMNS);
        let mut lines =
            flow(panels::stage(lesson, scene.stage, left, rows.saturating_sub(6).max(5)), GAP, left);
        if !lines.is_empty() {
            lines.push(Line::default());
        }
        let room = rows.saturating_sub(lines.len() + 2).max(1);
        lines.extend(flow(
            vec![panels::stack(lesson, scene, left, room), panels::output(lesson, scene, left / 3, room)],
            GAP,
            left,
        ));
        let lines = lines
            .into_iter()
            .map(|line| line.clipped(left).padded(left))
            .chain([Line::default().padded(left)]);
        return flow(vec![lines.collect(), code(columns - left - GAP, rows)], GAP, usize::MAX);
    }
    // The stage gets what it needs, less a few lines of code, and keeps that height at every step.
    let most = if has_code && rows >= 11 { rows - 4 } else { rows };
    let mut parts = panels::stage(lesson, scene.stage, columns, most);
    let height = parts.iter().map(Vec::len).max().unwrap_or(rows / 2).clamp(most.min(6), most);
    let mut used: usize = parts.iter().map(|part| widest(part) + GAP).sum();
    let left = |used: usize| Some(columns.saturating_sub(used)).filter(|&left| left >= MIN_PANEL);
    let stack = left(used)
        .map(|left| panels::stack(lesson, scene, left, height.saturating_sub(2).max(1)))
        .unwrap_or_default();
    used += widest(&stack) + GAP;
    parts.push(stack);
    parts.extend(left(used).map(|left| panels::output(lesson, scene, left, height.saturating_sub(1))));
    let mut lines = flow(parts, GAP, usize::MAX);
    lines.resize(height + 1, Line::default());
    lines.extend(code(columns, rows.saturating_sub(height + 1)));
    lines
}

/// A program's data, with the code in a place of its own that does not move as the data grows.
fn data_body(lesson: &Lesson, scene: &Scene<'_>, columns: usize, rows: usize) -> Vec<Line> {
    let code = |columns, rows| panels::excerpt(&lesson.listing, scene, columns, rows);
    let is_wide = columns >= 2 * CODE_COLUMNS;
    let code_rows = (rows / 3).clamp(1, 12);
    let (left, room) = match is_wide {
        true => (columns - GAP - (columns * 2 / 5).max(CODE_COLUMNS), rows),
        false => (columns, rows.saturating_sub(code_rows + 1)),
    };
    let variables = panels::variables(scene.stage, left);
    let laid_out = |height: usize| {
        let mut parts = panels::stage(lesson, scene.stage, left, height);
        if scene.depth > 0 {
            parts.push(panels::stack(lesson, scene, left, height.saturating_sub(2).clamp(1, 8)));
        }
        parts.push(panels::output(lesson, scene, left / 3, height.saturating_sub(1).min(4)));
        [variables.clone(), flow(parts, GAP, left)].concat()
    };
    // Each panel gives up rows until all of them fit.
    let mut lines =
        (4..=room).rev().map(laid_out).find(|lines| lines.len() <= room).unwrap_or_else(|| laid_out(4));
    lines.resize(room, Line::default());
    if is_wide {
        let lines = lines.into_iter().map(|line| line.clipped(left).padded(left)).collect();
        return flow(vec![lines, code(columns - left - GAP, rows)], GAP, usize::MAX);
    }
    [code(columns, code_rows), vec![Line::default()], lines].concat()
}
