//! Where the win is lost, in a search that gets to the goal and still answers that it cannot.

use std::collections::HashSet;

use puri_base::text::visible;
use puri_base::{Message, msg};
use puri_trace::findings::{Divergence, Reason};
use puri_trace::log::{Moment, Step, Time};

use super::Search;
use super::fault::place;
use super::frontier::Driver;
use super::turns::Ran;

const LOST: Reason = Reason::new("win-lost");

/// Whether a logged value says "no", or there is none.
fn is_nothing(value: Option<&str>) -> bool {
    value.is_none_or(|text| matches!(text, "0" | "false" | "False" | "None" | "null" | "undefined"))
}

/// The variable and the value of a record that sets one.
fn assignment<'a>(moment: &Moment<'a>) -> Option<(usize, &'a str)> {
    let Step::State { kind: 'S', number, rest } = moment.step else { return None };
    Some((number, rest.split('\t').next()?))
}

fn lost_after(at: Time, line: Option<u32>, message: Message) -> Divergence {
    Divergence { resumed_line: line, ..LOST.at(at, message) }
}

impl Search<'_> {
    pub(super) fn lost_win(&self) -> Option<Divergence> {
        let stands = &self.walk.stands;
        let goal = stands
            .iter()
            .position(|stand| stand.cell == self.rules.goal())
            .filter(|_| self.has_lost_its_win())?;
        let others = stands.iter().zip(&self.turns).filter(|(stand, _)| stand.cell != self.rules.goal());
        let usual: HashSet<_> =
            others.flat_map(|(_, turn)| turn).map(|ran| (ran.line, ran.statement)).collect();
        let only_there = self.turns[goal].iter().filter(|ran| !usual.contains(&(ran.line, ran.statement)));
        let only_there: HashSet<Time> = only_there.map(|ran| ran.at).collect();
        self.lost_flag(&only_there)
            .or_else(|| self.lost_result(goal))
            .or_else(|| self.goal_not_noticed(goal, &only_there))
            .or_else(|| self.blamed_by_check(goal))
    }

    /// Everything up to the answer, which a prompt printed before `from` is not.
    fn until_the_answer(&self, from: Time) -> impl Iterator<Item = Moment<'_>> {
        let moments = self.log.replay_with_state();
        moments.take_while(move |moment| moment.at < from || !matches!(moment.step, Step::Output(_)))
    }

    fn overwritten(&self, moment: &Moment, variable: usize) -> Option<Divergence> {
        let name = visible(&self.log.sites.variables.get(variable)?.name);
        Some(lost_after(moment.at, moment.line, msg!("win-overwritten", name = name)))
    }

    /// A variable that only the goal sets is set back, or ends with its call.
    fn lost_flag(&self, only_at_goal: &HashSet<Time>) -> Option<Divergence> {
        let (mut flags, mut is_at_goal) = (Vec::<Moment>::new(), false);
        for moment in self.until_the_answer(*only_at_goal.iter().min()?) {
            if matches!(moment.step, Step::Line | Step::Call { .. }) {
                is_at_goal = only_at_goal.contains(&moment.at);
            }
            if is_at_goal && assignment(&moment).is_some_and(|(_, value)| !is_nothing(Some(value))) {
                flags.push(moment);
                continue;
            }
            // Of several, any may carry the win.
            let [set] = &flags[..] else { continue };
            let (flag, win) = assignment(set)?;
            let declared = self.log.sites.variables.get(flag)?;
            let is_same_call = declared.function.is_none() || moment.depth <= set.depth;
            match moment.step {
                Step::Return { function, value } if declared.function == Some(function) && is_same_call => {
                    let function = visible(&self.log.sites.functions[function].name);
                    let message =
                        msg!("win-stays-local", name = visible(&declared.name), function = function);
                    return is_nothing(value).then(|| lost_after(set.at, set.line, message));
                }
                _ if is_same_call
                    && assignment(&moment).is_some_and(|(it, value)| it == flag && value != win) =>
                {
                    return self.overwritten(&moment, flag);
                }
                _ => {}
            }
        }
        None
    }

    /// The goal's call returns a win, which some call on the way back does not pass on.
    fn lost_result(&self, goal: usize) -> Option<Divergence> {
        let arrival = &self.touches[self.walk.stands[goal].arrival];
        self.walk.driver.filter(|driver| *driver == Driver::Recursion)?;
        let (mut depth, mut calling_lines, mut losses) = (arrival.depth, Vec::new(), HashSet::new());
        // The latest return of the win: when, what, and to which line.
        let mut handed: Option<(Time, &str, Option<u32>)> = None;
        let (mut holder, mut overwriting) = (None, None);
        for moment in self.until_the_answer(arrival.at) {
            match moment.step {
                Step::Call { .. } => calling_lines.push(moment.line),
                Step::Return { function, value } => {
                    let line = calling_lines.pop().flatten();
                    let name = &self.log.sites.functions[function].name;
                    let is_search = name == self.name_of(arrival.holder);
                    if moment.at < arrival.at || moment.depth > depth {
                        losses.extend(value.filter(|_| is_search));
                        continue;
                    }
                    if !is_search {
                        return None;
                    }
                    if let Some(win) = value.filter(|it| !is_nothing(value) && !losses.contains(it)) {
                        (handed, holder, overwriting) = (Some((moment.at, win, line)), None, None);
                        depth -= 1;
                        continue;
                    }
                    let (at, win, line) = handed?;
                    let message = msg!("win-dropped", function = visible(name), value = visible(win));
                    return overwriting.or(Some(lost_after(at, line, message)));
                }
                _ if handed.is_some() && moment.depth == depth => match assignment(&moment) {
                    Some((variable, value)) if holder == Some(variable) && is_nothing(Some(value)) => {
                        overwriting = overwriting.or_else(|| self.overwritten(&moment, variable));
                    }
                    Some((variable, value)) if !is_nothing(Some(value)) && handed?.0 == moment.at => {
                        holder = Some(variable);
                    }
                    _ => {}
                },
                _ => {}
            }
        }
        None
    }

    /// On the goal, a test for equality leads only where it does on any other cell.
    fn goal_not_noticed(&self, goal: usize, only_there: &HashSet<Time>) -> Option<Divergence> {
        let is_goal_test = |ran: &Ran, next: &Ran| {
            self.log.sites.equalities.contains(&ran.line) && !self.tests_a_mark(ran.at..next.at)
        };
        let tests: Vec<_> =
            self.turns[goal].windows(2).filter(|pair| is_goal_test(&pair[0], &pair[1])).collect();
        if tests.iter().any(|pair| only_there.contains(&pair[1].at)) {
            return None;
        }
        let test = tests.iter().find(|pair| Some(pair[0].line) == self.blamed_line).or(tests.last())?;
        // The visit may be shown at a read within the test, and must come first.
        let reads = self.walk.stands[goal].reads.iter().map(|read| self.at(*read));
        let at = reads.filter(|read| *read < test[1].at).fold(test[0].at, Time::max);
        let message = msg!("goal-not-noticed", goal = place(self.rules.goal()));
        Some(Reason::new("goal-not-noticed").at(at, message))
    }

    /// The next run of the line that `check` blames, unless that is the one that prints.
    fn blamed_by_check(&self, goal: usize) -> Option<Divergence> {
        let (line, arrival) = (Some(self.blamed_line?), self.at(self.walk.stands[goal].arrival));
        let mut runs =
            self.log.replay().filter(|moment| moment.at > arrival && moment.line == line).peekable();
        let at = runs.peek()?.at;
        let prints = runs.any(|moment| matches!(moment.step, Step::Output(_)));
        (!prints).then(|| LOST.at(at, msg!("win-lost-here")))
    }
}
