//! A search that stays on one cell for ever: it never takes the cell out, or jumps from a 0 to itself.

use std::ops::Range;

use puri_base::msg;
use puri_base::text::visible;
use puri_trace::Action;
use puri_trace::findings::{Divergence, Reason};
use puri_trace::log::{Step, Time};

use super::Search;
use super::fault::place;
use super::touches::Touch;
use super::walk::Stand;

/// What is done this often to one cell is done for ever.
const ENDLESS_TURNS: usize = 100;

impl Search<'_> {
    pub(super) fn endless_loop(&self) -> Option<Divergence> {
        self.never_removed().or_else(|| self.zero_loop())
    }

    /// `q[0]` or `q.front()` gives the same cell at every turn, because nothing takes it out.
    fn never_removed(&self) -> Option<Divergence> {
        let last = self.walk.stands.last().filter(|_| self.walk.driver.is_some())?;
        let take = Some(&self.touches[last.arrival]).filter(|take| take.site.is_some())?;
        // The end of the log may fall in the middle of a take.
        let takes = self.touches.iter().filter(|touch| touch.site == take.site && !touch.value.is_empty());
        let is_same = |touch: &&Touch| (touch.keys, touch.value) == (take.keys, take.value);
        let mut looks: Vec<Time> = takes.rev().take_while(is_same).map(|touch| touch.at).collect();
        looks.reverse();
        let during = *looks.first()?..*looks.get(ENDLESS_TURNS)?;
        // An array that serves as a stack is emptied and filled in place.
        let is_refilled = self.touches.iter().any(|touch| {
            let is_in_place = touch.holder == take.holder && touch.keys.first() == take.keys.first();
            touch.action == Action::Write && is_in_place && during.contains(&touch.at)
        });
        let name = self.name_of(take.holder);
        let is_kept = if self.log.has_state() {
            !self.shrinks(name, during)
        } else {
            take.action == Action::Read
                && last.jumps.iter().filter(|jump| jump.1 == last.cell).count() < ENDLESS_TURNS
        };
        let message = msg!("cell-never-removed", cell = place(last.cell), name = visible(name));
        (is_kept && !is_refilled).then(|| Reason::endless("cell-never-removed").at(looks[1], message))
    }

    /// Whether any container loses an item in this time, or the one of this name is replaced.
    fn shrinks(&self, name: &str, during: Range<Time>) -> bool {
        let moments = self.log.replay_with_state().take_while(|moment| moment.at < during.end);
        moments.filter(|moment| moment.at >= during.start).any(|moment| match moment.step {
            Step::State { kind: 'P', rest, .. } => {
                let mut fields = rest.split('\t').skip(1);
                let removed = fields.next().and_then(|count| count.parse().ok()).unwrap_or(0);
                fields.filter(|item| !item.is_empty()).count() < removed
            }
            Step::State { kind: 'S', number, .. } => {
                self.log.sites.variables.get(number).is_some_and(|variable| variable.name == name)
            }
            _ => false,
        })
    }

    fn zero_loop(&self) -> Option<Divergence> {
        let is_zero = |stand: &&Stand| self.rules.number(stand.cell) == Some(0);
        let stands = &self.walk.stands;
        let loops = |stand: &&Stand| stand.jumps_to(stand.cell) || stand.reads.len() > 10 * ENDLESS_TURNS;
        let cell = stands.iter().rev().take(ENDLESS_TURNS).filter(is_zero).find(loops)?.cell;
        let turns: Vec<_> = stands.iter().filter(|stand| stand.cell == cell).collect();
        let touch = match turns[..] {
            [only] if only.reads.len() > 10 * ENDLESS_TURNS => only.reads[1],
            _ if turns.iter().filter(|stand| stand.jumps_to(cell)).count() < ENDLESS_TURNS => return None,
            _ => {
                let jumps = turns.iter().flat_map(|stand| &stand.jumps);
                jumps.filter(|(_, to)| *to == cell).min()?.0
            }
        };
        Some(Reason::endless("zero-loop").at(self.at(touch), msg!("zero-loop", cell = place(cell))))
    }
}
