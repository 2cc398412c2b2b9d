//! Chooses a card from a pack.

use std::cmp::Reverse;

use super::build::DeckShape;
use super::card_rating::rating;
use crate::bots::score::Score;
use crate::pools::Draft;
use crate::{CardId, CardSet, Class, Seat};

/// What a card loses for each pick by which its class trails the other.
const TRAILING_CLASS: Score = 3;

/// A good card for `seat` among those left in the pack, unless there is none.
///
/// The more cards of one class it has taken, the more it keeps to that class.
pub fn suggest_pick(cards: &CardSet, draft: &Draft, seat: Seat) -> Option<CardId> {
    let picks = || draft.picks(seat).iter().map(|&card| &cards[card]);
    let taken = |class: Class| picks().filter(|card| card.class() == class).count();
    let leading = draft.classes().iter().copied().max_by_key(|&class| taken(class))?;
    let mut shape = DeckShape::default();
    picks().filter(|card| card.copies_allowed(leading) > 0).for_each(|card| shape.add(card));
    draft.cards_left().into_iter().min_by_key(|&id| {
        let card = &cards[id];
        let behind = match card.class() {
            Class::Neutral => 0,
            class => (taken(leading) - taken(class)) as Score,
        };
        // The later it is, the less there is to gain from a change of class.
        let lateness = if behind > 0 { picks().count() as Score } else { 0 };
        Reverse(rating(card, cards) + shape.fit(card) - TRAILING_CLASS * behind - lateness)
    })
}
