//! What is worth looking for among the units in play. Most looks would find nothing.

use crate::cards::Traits;
use crate::{Action, Card, Event, Unit};

/// Follows from the state and its history, and so is not hashed. Too much in it only costs time.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Lookout {
    /// At least the traits of every unit in play.
    pub(crate) in_play: Traits,
    /// The readers of whatever has changed since the last refresh.
    outdated: Traits,
    pub(super) may_have_dying: bool,
}

impl Lookout {
    /// Right for any state. The next refresh narrows it.
    pub(crate) const EVERYTHING: Self =
        Self { in_play: Traits::ALL, outdated: Traits::ALL, may_have_dying: true };

    pub(super) fn has_outdated_aura(self) -> bool {
        self.in_play.has(self.outdated)
    }

    /// Whether a look for deaths would change nothing.
    pub(super) fn is_calm(self) -> bool {
        !self.may_have_dying && !self.has_outdated_aura()
    }

    pub(super) fn note_refresh(&mut self, in_play: Traits) {
        // Nearly every command moves a card, so those moves are not followed.
        (self.in_play, self.outdated) = (in_play, Traits::READS_CARDS);
    }

    pub(super) fn note_arrival(&mut self, card: &Card, unit: &Unit) {
        self.in_play |= card.traits;
        self.note_change(unit);
    }

    pub(super) fn note_change(&mut self, unit: &Unit) {
        self.outdated |= Traits::READS_UNITS;
        self.may_have_dying |= unit.is_dying();
    }

    #[inline(always)]
    pub(super) fn note_event(&mut self, event: &Event) {
        self.outdated |= match event {
            Event::Resources(..) | Event::TurnStarted { .. } | Event::FirstPlayer(_) => {
                Traits::READS_PLAYERS
            }
            Event::Set(..)
            | Event::TookBack(..)
            | Event::Lost { .. }
            | Event::Declared(Action::Break { .. }) => Traits::READS_SEALS,
            _ => Traits::NONE,
        };
    }
}
