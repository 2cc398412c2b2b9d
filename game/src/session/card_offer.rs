//! A host's own cards, as the guest's player is asked about them.

use std::sync::Arc;

use sealbound_rules::{CardSet, Deck, Format};

use super::handshake::LocalPlayer;

/// The cards that the host plays with, where they are not the guest's.
#[derive(Clone, Debug)]
pub(crate) struct CardOffer {
    pub(crate) cards: Arc<CardSet>,
    /// The guest's deck among those cards, if it is legal there. With pools it is not needed, and
    /// is always given.
    pub(crate) deck: Option<Deck>,
}

impl CardOffer {
    pub(super) fn new(cards: Arc<CardSet>, guest: &LocalPlayer) -> Self {
        if !guest.brings_deck() {
            return Self { deck: Some(guest.deck.clone()), cards };
        }
        let deck = guest.deck.remapped(&guest.cards, &cards);
        Self { deck: deck.filter(|deck| deck.problems(&cards, Format::STANDARD).is_empty()), cards }
    }
}
