//! The cards from which one player builds a deck.

use super::DECK_SIZE;
use super::supply::{Supply, shuffled_classes};
use crate::{CardId, CardSet, Class, Deck, Hash, SeededRng};

const SEALED_CLASS_CARDS: usize = 20;
const SEALED_NEUTRAL_CARDS: usize = 25;

/// The cards that one player may put in a deck. The usual rules of a deck apply too.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pool {
    classes: Vec<Class>,
    cards: Vec<CardId>,
}

impl Pool {
    pub(super) fn new(classes: &[Class], mut cards: Vec<CardId>) -> Self {
        cards.sort_unstable();
        Self { classes: classes.to_vec(), cards }
    }

    /// A sealed pool: 20 cards of each of two classes, and 25 neutral ones.
    pub fn sealed(cards: &CardSet, seed: Hash) -> Self {
        let mut rng = SeededRng::new(seed);
        let [first, second, ..] = shuffled_classes(&mut rng);
        let dealt = [
            (first, SEALED_CLASS_CARDS),
            (second, SEALED_CLASS_CARDS),
            (Class::Neutral, SEALED_NEUTRAL_CARDS),
        ]
        .map(|(class, count)| Supply::of(cards, class).deal(count, &mut rng));
        Self::new(&[first, second], dealt.concat())
    }

    /// The classes whose cards were dealt.
    pub fn classes(&self) -> &[Class] {
        &self.classes
    }

    /// Its cards in order of id, one entry for each copy.
    pub fn cards(&self) -> &[CardId] {
        &self.cards
    }

    /// Those of its cards that a deck of `class` may hold.
    pub fn cards_for(&self, class: Class, cards: &CardSet) -> Vec<CardId> {
        self.cards.iter().copied().filter(|&card| cards[card].copies_allowed(class) > 0).collect()
    }

    /// Those of its classes for which it has enough cards. A finished pool has at least one.
    pub fn buildable_classes(&self, cards: &CardSet) -> Vec<Class> {
        let has_enough = |&class: &Class| self.cards_for(class, cards).len() >= DECK_SIZE;
        self.classes.iter().copied().filter(has_enough).collect()
    }

    /// The first card of which `deck` has more copies than the pool.
    pub fn missing_card(&self, deck: &Deck) -> Option<CardId> {
        let held = |card| self.cards.iter().filter(|&&own| own == card).count();
        deck.counts().find(|&(card, copies)| copies > held(card)).map(|(card, _)| card)
    }
}
