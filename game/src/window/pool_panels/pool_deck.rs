//! A deck that is being built from a pool.

use std::sync::Arc;

use sealbound_rules::bots::suggest_deck;
use sealbound_rules::pools::Pool;
use sealbound_rules::{CardId, CardSet, Class, Deck};

use super::deck_size;

/// It never holds a card that the pool lacks, or more cards than a deck may.
pub(super) struct PoolDeck {
    cards: Arc<CardSet>,
    pool: Pool,
    deck: Deck,
    /// What was built for the other classes, so that a look at one undoes nothing.
    set_aside: Vec<Deck>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum AddError {
    DeckIsFull,
    NoCopyLeft,
}

impl PoolDeck {
    /// Starts from `deck`, or else from the suggestion.
    pub(super) fn new(cards: Arc<CardSet>, pool: Pool, deck: Option<Deck>) -> Self {
        let deck = deck.or_else(|| suggest_deck(&cards, &pool, None));
        let deck = deck.unwrap_or_else(|| Deck::new(Class::Neutral, []));
        Self { cards, pool, deck, set_aside: Vec::new() }
    }

    pub(super) fn cards(&self) -> &Arc<CardSet> {
        &self.cards
    }

    pub(super) fn pool(&self) -> &Pool {
        &self.pool
    }

    pub(super) fn deck(&self) -> &Deck {
        &self.deck
    }

    pub(super) fn is_complete(&self) -> bool {
        self.deck.cards().len() == deck_size()
    }

    /// Every card of the pool that the deck's class may use.
    pub(super) fn usable(&self) -> Deck {
        Deck::new(self.deck.class(), self.pool.cards_for(self.deck.class(), &self.cards))
    }

    pub(super) fn copies(&self, card: CardId) -> usize {
        self.deck.cards().iter().filter(|&&held| held == card).count()
    }

    pub(super) fn add(&mut self, card: CardId) -> Result<(), AddError> {
        let larger = Deck::new(self.deck.class(), self.deck.cards().iter().copied().chain([card]));
        if self.pool.missing_card(&larger).is_some() {
            return Err(AddError::NoCopyLeft);
        }
        if self.is_complete() {
            return Err(AddError::DeckIsFull);
        }
        self.deck = larger;
        Ok(())
    }

    /// Takes out one copy, and says whether there was one.
    pub(super) fn remove(&mut self, card: CardId) -> bool {
        let mut cards = self.deck.cards().to_vec();
        let removed = cards.iter().position(|&held| held == card).map(|index| cards.remove(index));
        self.deck = Deck::new(self.deck.class(), cards);
        removed.is_some()
    }

    pub(super) fn clear(&mut self) {
        self.deck = Deck::new(self.deck.class(), []);
    }

    pub(super) fn use_suggestion(&mut self) {
        if let Some(deck) = suggest_deck(&self.cards, &self.pool, Some(self.deck.class())) {
            self.deck = deck;
        }
    }

    /// Changes to what was last built for `class`, or else to the suggestion for it.
    pub(super) fn change_class(&mut self, class: Class) {
        self.set_aside.retain(|deck| deck.class() != self.deck.class());
        self.set_aside.push(self.deck.clone());
        let earlier = self.set_aside.iter().find(|deck| deck.class() == class).cloned();
        if let Some(deck) = earlier.or_else(|| suggest_deck(&self.cards, &self.pool, Some(class))) {
            self.deck = deck;
        }
    }
}

#[cfg(test)]
mod tests {
    use sealbound_rules::Hash;

    use super::*;

    fn sealed() -> PoolDeck {
        let cards = Arc::new(CardSet::load(sealbound_assets::CARDS.files()).unwrap());
        let pool = Pool::sealed(&cards, Hash::default());
        PoolDeck::new(cards, pool, None)
    }

    #[test]
    fn a_card_needs_a_free_place_and_a_copy_in_the_pool() {
        let mut built = sealed();
        let usable = built.usable();
        let (spare, copies) = usable.counts().find(|&(card, _)| built.copies(card) == 0).unwrap();
        assert_eq!(built.add(spare), Err(AddError::DeckIsFull));
        assert!(!built.remove(spare));
        built.clear();
        (0..copies).for_each(|_| built.add(spare).unwrap());
        assert_eq!(built.add(spare), Err(AddError::NoCopyLeft));
        assert!(built.remove(spare));
        assert_eq!(built.deck().cards().len(), copies - 1);
    }

    #[test]
    fn a_look_at_the_other_class_keeps_the_changes() {
        let mut built = sealed();
        built.remove(built.deck().cards()[0]);
        let changed = built.deck().clone();
        let other = *built.pool().classes().iter().find(|&&it| it != changed.class()).unwrap();
        built.change_class(other);
        assert_eq!((built.deck().class(), built.is_complete()), (other, true));
        built.change_class(changed.class());
        assert_eq!(built.deck(), &changed);
    }
}
