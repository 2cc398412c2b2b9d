//! The exchange of `Hello`s that opens a match.

use std::sync::Arc;

use sealbound_net::control::{Control, Envelope, EnvelopeError};
use sealbound_net::link::Link;
use sealbound_net::{Entrant, Handshake, Identity, MatchSecret, Peer, PublicKey, Terms};
use sealbound_rules::pools::DeckFormat;
use sealbound_rules::{CardSet, Deck, Format, RulesVersion, Seat};

use super::link_io::send;
use super::player_name::own_name;
use super::{SessionError, Setup};

/// What this side brings to its next match.
#[derive(Clone)]
pub(super) struct LocalPlayer {
    pub(super) identity: Identity,
    pub(super) name: String,
    pub(super) terms: Terms,
    pub(super) cards: Arc<CardSet>,
    pub(super) deck: Deck,
    pub(super) deck_name: String,
    pub(super) standard_cards: Arc<CardSet>,
    pub(super) drift: Option<u32>,
}

/// A match whose `Hello`s are exchanged.
pub(super) struct NewMatch {
    pub(super) peer: Peer,
    /// What the history calls this side's deck.
    pub(super) deck_name: String,
}

/// Our `Hello` is sent, and theirs is due.
pub(super) struct PendingHandshake {
    handshake: Handshake,
    their_key: PublicKey,
    deck_name: String,
}

impl LocalPlayer {
    pub(super) fn new(identity: Identity, setup: &Setup) -> Self {
        let mut player = Self {
            name: own_name(&setup.name, &setup.default_name, identity.public_key()),
            identity,
            terms: setup.terms,
            cards: setup.cards.clone(),
            deck: setup.deck.clone(),
            deck_name: setup.deck_name.clone(),
            standard_cards: setup.standard_cards.clone(),
            drift: setup.drift,
        };
        player.prefer_standard_cards();
        player
    }

    /// Leaves the player's own cards out of the match, unless it needs them for the deck.
    pub(super) fn prefer_standard_cards(&mut self) {
        match self.deck.remapped(&self.cards, &self.standard_cards) {
            Some(deck) => self.deck = deck,
            None if self.brings_deck() => return,
            None => self.deck = Deck::new(self.deck.class(), []),
        }
        self.cards = self.standard_cards.clone();
    }

    pub(super) fn brings_deck(&self) -> bool {
        self.terms.format() == DeckFormat::Constructed
    }

    pub(super) fn send_hello(
        &self,
        seat: Seat,
        link: &Link,
    ) -> Result<PendingHandshake, SessionError> {
        let Self { identity, name, terms, cards, deck, deck_name, .. } = self.clone();
        let secret = MatchSecret::fresh().map_err(|error| SessionError::Io(error.into()))?;
        let format = Format::STANDARD;
        let handshake = Handshake::with_terms(
            RulesVersion::LATEST,
            terms,
            Entrant { seat, identity, name, cards, format, deck, secret },
        )?;
        send(link, Envelope::Hello(&handshake.hello()));
        let deck_name = if self.brings_deck() { deck_name } else { terms.format().to_string() };
        Ok(PendingHandshake { handshake, their_key: link.peer_key(), deck_name })
    }
}

impl PendingHandshake {
    pub(super) fn finish(self, their_hello: &[u8]) -> Result<Box<NewMatch>, SessionError> {
        let peer = self.handshake.finish(their_hello, self.their_key)?;
        Ok(Box::new(NewMatch { peer, deck_name: self.deck_name }))
    }
}

/// The `Hello` in the message that follows admission, which `seat` has received.
pub(super) fn expect_hello(seat: Seat, message: &[u8]) -> Result<&[u8], SessionError> {
    match Envelope::from_bytes(message)? {
        Envelope::Hello(hello) => Ok(hello),
        Envelope::Control(Control::Refused { reason }) if seat == Seat::Guest => Err(reason.into()),
        _ => Err(EnvelopeError::OutOfPlace.into()),
    }
}
