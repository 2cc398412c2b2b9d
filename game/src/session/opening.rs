//! The exchange of `Hello`s that opens a match.

use std::sync::Arc;
use std::time::Duration;

use sealbound_net::link::{Link, LinkLost};
use sealbound_net::{Entrant, Handshake, Identity, MatchSecret, Peer, PublicKey};
use sealbound_rules::{CardSet, Deck, Format, Seat};
use tokio::time::timeout;

use super::envelope::{Envelope, Talk, out_of_place, receive_known};
use super::text::own_name;
use super::{Failure, Setup};

/// How long the other game has for an answer that needs no person.
const ANSWER_TIMEOUT: Duration = Duration::from_secs(20);

/// What this side brings to its next match.
#[derive(Clone)]
pub(super) struct Player {
    pub(super) identity: Identity,
    pub(super) name: String,
    pub(super) cards: Arc<CardSet>,
    pub(super) deck: Deck,
    pub(super) deck_name: String,
    pub(super) standard_cards: Arc<CardSet>,
    pub(super) drift: Option<u32>,
}

/// Our `Hello` is sent, and theirs is due.
pub(super) struct Opening {
    handshake: Handshake,
    their_key: PublicKey,
}

impl Player {
    pub(super) fn new(identity: Identity, setup: &Setup) -> Self {
        let standard_cards = setup.standard_cards.clone();
        let (cards, deck) = match setup.deck.carried(&setup.cards, &standard_cards) {
            Some(deck) => (standard_cards.clone(), deck),
            None => (setup.cards.clone(), setup.deck.clone()),
        };
        Self {
            name: own_name(&setup.name, &setup.stock_name, identity.public_key()),
            identity,
            cards,
            deck,
            deck_name: setup.deck_name.clone(),
            standard_cards,
            drift: setup.drift,
        }
    }

    pub(super) fn send_hello(&self, seat: Seat, link: &Link) -> Result<Opening, Failure> {
        let Self { identity, name, cards, deck, .. } = self.clone();
        let secret = MatchSecret::fresh().map_err(|error| Failure::System(error.to_string()))?;
        let format = Format::STANDARD;
        let handshake =
            Handshake::new(Entrant { seat, identity, name, cards, format, deck, secret })?;
        Envelope::Hello(&handshake.hello()).send(link);
        Ok(Opening { handshake, their_key: link.peer_key() })
    }

    pub(super) async fn exchange_hellos(
        &self,
        seat: Seat,
        link: &mut Link,
    ) -> Result<Box<Peer>, Failure> {
        let opening = self.send_hello(seat, link)?;
        opening.answered(seat, &receive_soon(link).await?)
    }
}

impl Opening {
    /// Finishes with the next message on a link that has had no match yet.
    pub(super) fn answered(self, seat: Seat, message: &[u8]) -> Result<Box<Peer>, Failure> {
        match Envelope::open(message)? {
            Envelope::Hello(hello) => self.finish(hello).map(Box::new),
            Envelope::Talk(Talk::Refused { reason }) if seat == Seat::Guest => Err(reason.into()),
            _ => Err(out_of_place()),
        }
    }

    pub(super) fn finish(self, their_hello: &[u8]) -> Result<Peer, Failure> {
        Ok(self.handshake.finish(their_hello, self.their_key)?)
    }
}

pub(super) async fn receive_soon(link: &mut Link) -> Result<Vec<u8>, LinkLost> {
    timeout(ANSWER_TIMEOUT, receive_known(link)).await.unwrap_or(Err(LinkLost::Silent))
}
