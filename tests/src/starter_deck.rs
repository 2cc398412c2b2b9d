//! The shipped cards with a starter deck, for tests that take a player's place.

use std::sync::Arc;

use sealbound_net::{Entrant, Handshake, Identity, MatchSecret, Terms};
use sealbound_rules::decklist::DeckList;
use sealbound_rules::{CardSet, Deck, Format, RulesVersion, Seat};

/// The shipped cards and the first starter deck.
pub fn cards_and_deck() -> (Arc<CardSet>, Deck) {
    let cards = CardSet::load(sealbound_assets::CARDS.files()).expect("the shipped cards load");
    let (_, list) = sealbound_assets::DECKS.files().next().expect("there is a starter deck");
    let deck = DeckList::read(list, &cards).into_deck();
    (Arc::new(cards), deck)
}

/// The handshake of a player with that deck, under the default terms.
pub fn handshake(seat: Seat, identity: &Identity, name: &str) -> Handshake {
    Handshake::with_terms(RulesVersion::LATEST, Terms::default(), entrant(seat, identity, name))
        .expect("a starter deck is legal")
}

/// A player with that deck.
pub fn entrant(seat: Seat, identity: &Identity, name: &str) -> Entrant {
    let (cards, deck) = cards_and_deck();
    Entrant {
        seat,
        identity: identity.clone(),
        name: name.to_owned(),
        deck,
        cards,
        format: Format::STANDARD,
        secret: MatchSecret::from_bytes([9; 32]),
    }
}
