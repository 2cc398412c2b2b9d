//! Counts a task as several when the cards around it take long to evaluate.

use super::Engine;
use crate::cards::TestCount;
use crate::{Seat, limits};

/// What stands in for the limits on work under rules that count each task once.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum SlowCardLimit {
    #[default]
    Off,
    /// The extra tasks that the game may still count.
    Left(u32),
    Reached,
}

impl Engine<'_> {
    /// Counts the extra work of the next task. Returns whether a [`SlowCardLimit`] stops the game.
    #[cold]
    pub(super) fn count_extra_work(&mut self) -> bool {
        if !self.cards.has_costly_card() && self.state.flow.work <= limits::SHORT_COMMAND_WORK {
            return false;
        }
        let extra = self.tests_of_next_task() / limits::TESTS_PER_TASK;
        if self.rules.work_counts_tests() {
            self.count_tasks(extra.min(u64::from(limits::WORK) + 1) as u16);
            return false;
        }
        let Some(limit) = self.slow_card_limit.as_deref_mut() else { return false };
        if let SlowCardLimit::Left(left) = *limit {
            let left = u32::try_from(extra).ok().and_then(|extra| left.checked_sub(extra));
            *limit = left.map_or(SlowCardLimit::Reached, SlowCardLimit::Left);
        }
        *limit == SlowCardLimit::Reached
    }

    /// A task can evaluate its own card, and any that is in play or known in a hand.
    fn tests_of_next_task(&self) -> u64 {
        let state = &*self.state;
        let Some(task) = state.agenda.next() else { return 0 };
        let held = Seat::BOTH.into_iter().flat_map(|seat| state.held_by(seat));
        let cards = (state.units().map(|unit| unit.card))
            .chain(held.filter_map(|held| held.face.known()))
            .chain(task.card());
        let mut tests = TestCount::default();
        cards.for_each(|card| tests += self.cards[card].tests);
        tests.with_buried(state.graveyards.0.iter().map(Vec::len).sum())
    }
}
