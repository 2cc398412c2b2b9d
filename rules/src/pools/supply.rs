//! The cards that are left to deal.

use crate::{CardId, CardSet, Class, SeededRng};

/// The undealt cards of one class, or the neutral ones.
///
/// It starts with as many copies of each as a deck may hold, so no pool has a useless copy.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Supply(Vec<CardId>);

impl Supply {
    pub(super) fn of(cards: &CardSet, class: Class) -> Self {
        let own = cards.iter().filter(|(_, card)| card.class() == class);
        Self(own.flat_map(|(id, card)| vec![id; card.copies_allowed(class)]).collect())
    }

    pub(super) fn len(&self) -> usize {
        self.0.len()
    }

    /// Shuffles what is left, and takes from the front.
    pub(super) fn deal(&mut self, count: usize, rng: &mut SeededRng) -> Vec<CardId> {
        rng.shuffle(&mut self.0);
        self.take(count)
    }

    pub(super) fn take(&mut self, count: usize) -> Vec<CardId> {
        self.0.drain(..count.min(self.0.len())).collect()
    }
}

pub(super) fn shuffled_classes(rng: &mut SeededRng) -> [Class; 4] {
    let mut classes = Class::PLAYABLE;
    rng.shuffle(&mut classes);
    classes
}
