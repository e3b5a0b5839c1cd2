//! Cuts a run into the stretches that a reader would take one at a time.

use std::collections::HashMap;
use std::ops::RangeInclusive;

use puri_base::event::EventKind;

use super::Data;
use crate::timeline::Timeline;

/// A run this short is read in one go.
const SHORT_RUN: u128 = 14;
const SHORTEST_CHAPTER: u128 = 6;

impl Data {
    /// The steps after the input, cut at each call of a recursion or else at each turn of the main loop.
    pub fn chapters(&self, run: &Timeline) -> Vec<RangeInclusive<u128>> {
        let (first, last) = (self.opening + 1, self.last_step);
        let main_loop = self.main_loop(run).filter(|_| !run.has_recursion());
        let opens_chapter = |step: u128| {
            run.recorded_event(step).is_some_and(|event| match main_loop {
                Some(_) => event.effect.statement.and_then(|it| self.loop_tested_by(it)) == main_loop,
                None => matches!(event.kind, EventKind::Call { .. }),
            })
        };
        let (mut chapters, mut start) = (Vec::new(), first);
        for step in (first + 1..=last).filter(|_| last - first >= SHORT_RUN) {
            if step - start >= SHORTEST_CHAPTER && opens_chapter(step) {
                chapters.push(start..=step - 1);
                start = step;
            }
        }
        chapters.extend((start <= last).then_some(start..=last));
        chapters
    }

    /// The steps of each turn of the main loop, from the test that enters it.
    pub fn turns(&self, run: &Timeline) -> Vec<RangeInclusive<u128>> {
        let Some(main_loop) = self.main_loop(run) else { return Vec::new() };
        let body = main_loop as usize..self.code.sites[main_loop as usize].end;
        let (mut turns, mut open_at_depth) = (Vec::<RangeInclusive<u128>>::new(), None);
        for step in self.opening + 1..=self.last_step {
            let Some(event) = run.recorded_event(step).filter(|it| it.effect.statement.is_some()) else {
                continue;
            };
            let (statement, depth) = (event.effect.statement.unwrap_or_default(), run.depth_at(step));
            let is_inside =
                body.contains(&(statement as usize)) && !matches!(event.kind, EventKind::Return { .. });
            if self.loop_tested_by(statement) == Some(main_loop) && event.effect.entered.is_some() {
                open_at_depth = (event.effect.entered == Some(true)).then_some(depth);
                turns.extend(open_at_depth.map(|_| step..=step));
            } else if open_at_depth.is_some_and(|own| depth > own || depth == own && is_inside) {
                if let Some(turn) = turns.last_mut() {
                    *turn = *turn.start()..=step;
                }
            } else if !matches!(event.kind, EventKind::Return { .. }) {
                open_at_depth = None;
            }
        }
        turns
    }

    /// Of the loops that turn more than once, the one in which the most steps are spent.
    fn main_loop(&self, run: &Timeline) -> Option<u32> {
        let (mut turns, mut runs) = (HashMap::new(), vec![0_usize; self.code.sites.len()]);
        for event in (self.opening + 1..=self.last_step).filter_map(|step| run.recorded_event(step)) {
            let Some(statement) = event.effect.statement.filter(|it| (*it as usize) < runs.len()) else {
                continue;
            };
            runs[statement as usize] += 1;
            if let (Some(tested), Some(true)) = (self.loop_tested_by(statement), event.effect.entered) {
                *turns.entry(tested).or_insert(0) += 1;
            }
        }
        let spent = |index: usize| runs[index..self.code.sites[index].end].iter().sum::<usize>();
        // A search reads best a cell at a time, though a loop around it starts several.
        let is_search = |index: usize| {
            self.code.within(index).iter().any(|site| site.takes && site.parent == Some(index))
        };
        let most = turns.keys().map(|index| spent(*index as usize)).max()?;
        let weight = |index: &u32| {
            (is_search(*index as usize) && 2 * spent(*index as usize) > most, spent(*index as usize), *index)
        };
        turns.into_iter().filter(|(_, turns)| *turns > 1).map(|(index, _)| index).max_by_key(weight)
    }
}
