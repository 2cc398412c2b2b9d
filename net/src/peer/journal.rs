//! What a peer stores, and how it comes back from that.
//!
//! A journal is the card set, then a [`Start`], then each message that was kept, as on the wire.

use std::sync::Arc;

use sealbound_rules::{CardId, CardSet, Deck, Hash, PerSeat, Seat};
use serde::{Deserialize, Serialize};

use super::{Link, Output, Peer};
use crate::evidence::{Admitted, Referee};
use crate::protocol::{Message, SignedHello, decode, encode};
use crate::{BadInput, Identity, MatchSecret};

const VERSION: u8 = 1;

/// With the card set, all that a match depends on, so that no later edit can change it.
#[derive(Serialize, Deserialize)]
struct Start {
    version: u8,
    seat: Seat,
    secret: Hash,
    deck: Vec<CardId>,
    hellos: PerSeat<Vec<u8>>,
}

/// Why a stored match cannot go on.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the messages say it")]
pub enum RestoreError {
    #[error("the match was stored by a newer release")]
    Newer,
    #[error("the match was played under another identity key")]
    OtherIdentity,
    #[error("the stored match is damaged: {0}")]
    Damaged(#[from] BadInput),
}

impl Peer {
    pub(super) fn store_start(&mut self) {
        let start = Start {
            version: VERSION,
            seat: self.seat,
            secret: self.secret.0,
            deck: self.deck.cards().to_vec(),
            hellos: PerSeat::from_fn(|seat| {
                encode(&Message::Hello(self.referee.hellos[seat].clone()))
            }),
        };
        self.outputs.push_back(Output::Store(self.cards().canonical().as_bytes().to_vec()));
        self.outputs.push_back(Output::Store(encode(&start)));
    }

    /// Brings a peer back from what it had [stored](Output::Store), in order.
    ///
    /// It gives every [`Step`](Output::Step) again, and sends nothing until it
    /// [reconnects](Self::reconnect).
    ///
    /// # Errors
    /// If the entries are damaged, from a newer release, or not this identity's.
    pub fn restore<E: AsRef<[u8]>>(
        identity: Identity,
        journal: &[E],
    ) -> Result<Self, RestoreError> {
        let [cards, start, messages @ ..] = journal else {
            return Err(BadInput::Unreadable.into());
        };
        if start.as_ref().first().is_some_and(|&version| version > VERSION) {
            return Err(RestoreError::Newer);
        }
        let Start { seat, secret, deck, hellos, .. } = decode(start.as_ref())?;
        let cards = str::from_utf8(cards.as_ref())
            .ok()
            .and_then(|text| CardSet::load([("journal", text)]).ok());
        let read = |seat| SignedHello::read(&hellos[seat], seat);
        let hellos = PerSeat([read(Seat::Host)?, read(Seat::Guest)?]);
        let (own, secret) = (&hellos[seat].hello, MatchSecret(secret));
        if own.key != identity.public_key() {
            return Err(RestoreError::OtherIdentity);
        }
        let (cards, deck) = (cards.ok_or(BadInput::Unreadable)?, Deck::new(own.class, deck));
        // Playing on from a damaged secret or deck would sign a violation.
        if own.nonce != secret.nonce() || !deck.problems(&cards, own.format).is_empty() {
            return Err(BadInput::Unreadable.into());
        }
        let mut peer =
            Self::new(seat, identity, secret, deck, Referee::new(Arc::new(cards), hellos)?);
        peer.link = Link::Down;
        for message in messages {
            let pile = peer.pile();
            if let Admitted::Stepped(stepped) =
                peer.referee.admit(Message::read(message.as_ref())?)?
            {
                peer.catch_up(&pile);
                peer.announce(stepped);
            }
        }
        if !peer.referee.is_sealed_by(seat, &peer.secret, &peer.deck) {
            return Err(BadInput::Unreadable.into());
        }
        peer.act();
        Ok(peer)
    }
}
