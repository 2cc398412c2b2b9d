//! Chooses the cards of a pool that make the best deck.

use std::cmp::Reverse;

use super::card_rating::rating;
use crate::bots::score::Score;
use crate::pools::{DECK_SIZE, Pool};
use crate::{Card, CardId, CardSet, CardType, Class, Deck};

/// The cards, other than seals, that a deck wants at a cost of up to 1, of 2, 3, 4 and 5, and of 6 or more.
const CURVE: [usize; 6] = [2, 5, 6, 5, 5, 4];
/// The cards that a deck wants besides its minions.
const OTHER_CARDS: usize = 10;
/// The seals that a deck wants. Without any, each of its face-down cards is safe to call.
const SEALS: usize = 3;
/// What a seal gains while the deck has too few, and loses after that.
const SEAL_NEED: Score = 12;
/// What a card loses for each card too many of its cost, or of those that are not minions.
const EXCESS: Score = 4;

/// A good deck of `class` from `pool`, or of the best class for `None`.
///
/// It is legal, and exists for every [buildable class](Pool::buildable_classes) and no other.
pub fn suggest_deck(cards: &CardSet, pool: &Pool, class: Option<Class>) -> Option<Deck> {
    let classes = pool.buildable_classes(cards).into_iter();
    let classes = classes.filter(|&buildable| class.is_none_or(|class| class == buildable));
    let builds = classes.map(|class| build(cards, pool, class));
    builds.max_by_key(|&(_, worth)| worth).map(|(deck, _)| deck)
}

/// Takes the card that adds most until the deck is full. Also gives the sum of what they added.
fn build(cards: &CardSet, pool: &Pool, class: Class) -> (Deck, Score) {
    let rated = |card: CardId| (card, rating(&cards[card], cards));
    let mut left: Vec<_> = pool.cards_for(class, cards).into_iter().map(rated).collect();
    let (mut shape, mut chosen, mut total) = (DeckShape::default(), Vec::new(), 0);
    for _ in 0..DECK_SIZE {
        let worths = left.iter().map(|&(card, rating)| rating + shape.fit(&cards[card]));
        let best = worths.enumerate().min_by_key(|&(_, worth)| Reverse(worth));
        let Some((index, worth)) = best else { break };
        let (card, _) = left.remove(index);
        shape.add(&cards[card]);
        chosen.push(card);
        total += worth;
    }
    (Deck::new(class, chosen), total)
}

/// The costs and types of the cards chosen so far.
#[derive(Default)]
pub(super) struct DeckShape {
    by_cost: [usize; CURVE.len()],
    seals: usize,
    other_cards: usize,
}

impl DeckShape {
    pub(super) fn add(&mut self, card: &Card) {
        match card.kind() {
            CardType::Seal => self.seals += 1,
            _ => self.by_cost[cost_group(card)] += 1,
        }
        self.other_cards += usize::from(card.kind() != CardType::Minion);
    }

    /// What `card` gains or loses by how many of its cost and type the deck has.
    pub(super) fn fit(&self, card: &Card) -> Score {
        let excess = |held: usize, wanted| EXCESS * (held + 1).saturating_sub(wanted) as Score;
        let group = cost_group(card);
        let of_cost = excess(self.by_cost[group], CURVE[group]);
        match card.kind() {
            CardType::Minion => -of_cost,
            CardType::Seal if self.seals < SEALS => SEAL_NEED,
            CardType::Seal => -SEAL_NEED,
            _ => -of_cost - excess(self.other_cards, OTHER_CARDS),
        }
    }
}

fn cost_group(card: &Card) -> usize {
    usize::from(card.cost()).clamp(1, CURVE.len()) - 1
}
