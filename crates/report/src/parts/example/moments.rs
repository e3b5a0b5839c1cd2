//! The moments at which a write-up looks at the data: after each turn of the main loop, or at each recursive call.

use puri_explain::Lesson;
use puri_explain::scene::data::{Panel, Playback, View};

use super::tree::recursive_calls;
use crate::program::text::{assigned, base, mentions, names};
use crate::program::{Program, Statement, every};

/// Of a longer run, these first ones and the last are looked at.
const MOST_MOMENTS: usize = 80;

pub struct Moments {
    /// Whether they are calls, and not turns.
    pub are_calls: bool,
    /// Whether the loop empties a queue or the like.
    pub is_search: bool,
    /// Whether the loop calls a function of the program, which may set any variable.
    pub calls_out: bool,
    /// The line of the loop, or the name of the function.
    pub subject: String,
    /// The data before the first turn. With calls, at the first call.
    pub before: View,
    /// Each with its number, from 1.
    pub views: Vec<(usize, View)>,
    /// The data once the last turn or call is over.
    pub after: View,
    /// The variables that the loop sets, those that it tests first.
    pub order: Vec<String>,
    /// Those that only count its turns.
    pub counters: Vec<String>,
    /// Those that mean something only inside an inner loop.
    pub hidden: Vec<String>,
}

impl Moments {
    pub fn of(lesson: &Lesson, program: &Program) -> Option<Self> {
        let (run, data) = (&lesson.run, lesson.data.as_ref().filter(|data| data.has_lines)?);
        let (calls, start) = (recursive_calls(lesson), super::first_step(lesson));
        let turns: Vec<_> = data.turns(run).into_iter().filter(|turn| *turn.start() >= start).collect();
        let line = turns.first().and_then(|turn| run.recorded_event(*turn.start())?.line);
        let repeat = every(&program.outline).find(|it| it.is_loop() && Some(it.line) == line);
        let is_search = repeat.is_some_and(|it| program.drain(it).is_some());
        let are_calls = !calls.is_empty() && !is_search;
        let (first, steps, last): (u128, Vec<u128>, u128) = if are_calls {
            // At its return, a call's own variables are already gone.
            let last =
                calls.iter().filter_map(|call| call.frame.last).max().map_or(data.last_step, |it| it - 1);
            (calls[0].frame.first, calls.iter().map(|call| call.frame.first).collect(), last)
        } else {
            (turns.first()?.start() - 1, turns.iter().map(|turn| *turn.end()).collect(), *turns.last()?.end())
        };
        let mut playback = Playback::new(data, run);
        let mut view_at = |step| {
            playback.seek(step);
            playback.view(&[], true)
        };
        let before = view_at(first);
        let kept = (1..).zip(&steps).filter(|(number, _)| *number <= MOST_MOMENTS || *number == steps.len());
        let views = kept.map(|(number, step)| (number, view_at(*step))).collect();
        let repeat = repeat.filter(|_| !are_calls);
        let owned = |names: Vec<&str>| names.into_iter().map(str::to_owned).collect::<Vec<_>>();
        let counters =
            repeat.and_then(|it| it.turns.as_ref()).map(|it| assigned(it.variable())).unwrap_or_default();
        let set = repeat.into_iter().flat_map(Statement::whole).flat_map(|it| &it.writes);
        let set: Vec<_> = set.flat_map(|it| assigned(&it.target)).collect();
        let tested = repeat.into_iter().flat_map(|it| names(&it.text)).filter(|name| set.contains(name));
        let order = counters.iter().copied().chain(tested).chain(set.iter().copied()).collect();
        Some(Self {
            are_calls,
            is_search,
            calls_out: repeat.is_none_or(|it| !program.reached_from(&it.body).is_empty()),
            subject: if are_calls { calls[0].frame.function.clone() } else { line?.to_string() },
            before,
            views,
            after: view_at(last),
            order: owned(order),
            counters: owned(counters),
            hidden: owned(repeat.map(inner_variables).unwrap_or_default()),
        })
    }
}

/// The counters of the inner loops, what is set anew in each of their turns, and what is only unpacked.
fn inner_variables(repeat: &Statement) -> Vec<&str> {
    let writes = || repeat.body.iter().flat_map(|it| &it.writes);
    let is_unpacked =
        |name: &&str| writes().filter(|it| base(&it.value) == *name && !it.value.contains(' ')).count() > 1;
    let mut names: Vec<&str> = writes().map(|it| it.target.as_str()).filter(is_unpacked).collect();
    for inner in every(&repeat.body).filter(|it| it.is_loop()) {
        names.extend(inner.turns.iter().flat_map(|turns| assigned(turns.variable())));
        let writes = inner
            .body
            .iter()
            .flat_map(|it| &it.writes)
            .filter(|it| it.operator == "=" && it.array().is_none());
        names
            .extend(writes.filter(|it| !mentions(&it.value, &it.target)).flat_map(|it| assigned(&it.target)));
    }
    names
}

pub fn panel<'a>(view: &'a View, name: &str) -> Option<&'a Panel> {
    view.panels.iter().find(|panel| panel.name == name || panel.aliases.iter().any(|alias| alias == name))
}
