//! The journal that a peer stores, and restoring a peer from it.
//!
//! A journal is the card set, then a [`Start`], then each recorded message in its wire encoding.
//! In version 2, which protocol 2 writes, each [`StoredChoice`] lies among the messages.

use std::sync::Arc;

use sealbound_rules::{CardId, CardSet, Class, Deck, Hash, PerSeat, Seat};
use serde::{Deserialize, Serialize};
use tracing::debug;

use super::{ConnectionState, DeckChoice, Output, Peer};
use crate::evidence::{Handled, Referee};
use crate::logging::{Untrusted, rate_limited};
use crate::protocol::{Message, SignedHello, decode, encode};
use crate::{BadInput, Identity, MatchSecret, PROTOCOL_VERSION};

/// The first byte of a [`StoredChoice`], with which no message starts.
const CHOICE: u8 = u8::MAX;

/// With the card set, everything that a match depends on, so that later edits cannot change it.
#[derive(Serialize, Deserialize)]
struct Start {
    version: u8,
    seat: Seat,
    secret: Hash,
    /// Empty in version 2.
    deck: Vec<CardId>,
    hellos: PerSeat<Vec<u8>>,
}

/// The deck for the next game, stored before the commitment to it is signed.
#[derive(Serialize, Deserialize)]
struct StoredChoice {
    kind: u8,
    class: Class,
    cards: Vec<CardId>,
    first: Option<Seat>,
}

/// Why a stored match cannot be restored.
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
    /// Stores the start of a new match. `deck` is that of its first game, if it is constructed.
    pub(super) fn store_start(&mut self, deck: Option<Deck>) {
        let own = &self.referee.hellos[self.seat].hello;
        let (start_deck, chosen) = if own.class().is_some() { (deck, None) } else { (None, deck) };
        let start = Start {
            version: own.protocol as u8,
            seat: self.seat,
            secret: self.secret.0,
            deck: start_deck.as_ref().map(|deck| deck.cards().to_vec()).unwrap_or_default(),
            hellos: PerSeat(self.referee.hellos.0.each_ref().map(SignedHello::to_bytes)),
        };
        self.outputs.push_back(Output::Store(self.cards().canonical().as_bytes().to_vec()));
        self.outputs.push_back(Output::Store(encode(&start)));
        if let Some(deck) = start_deck {
            self.begin_only_game(deck);
        }
        if let Some(deck) = chosen {
            self.store_choice(DeckChoice { deck, first: None });
        }
    }

    /// The game of protocol 1 begins with the `Hello`s.
    fn begin_only_game(&mut self, deck: Deck) {
        self.choices.push(DeckChoice { deck, first: None });
        self.begin_private_cards();
    }

    pub(super) fn store_choice(&mut self, choice: DeckChoice) {
        let (class, cards) = (choice.deck.class(), choice.deck.cards().to_vec());
        let stored = StoredChoice { kind: CHOICE, class, cards, first: choice.first };
        self.outputs.push_back(Output::Store(encode(&stored)));
        self.choices.push(choice);
    }

    /// Restores a peer from the entries that it [stored](Output::Store), in order.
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
        let mut peer = Self::replay_journal(identity, journal).inspect_err(|error| {
            let entries = journal.len();
            rate_limited!(WARN, entries, error = ?Untrusted(error), "cannot restore a match");
        })?;
        peer.log_start("match restored");
        peer.advance();
        Ok(peer)
    }

    fn replay_journal<E: AsRef<[u8]>>(
        identity: Identity,
        journal: &[E],
    ) -> Result<Self, RestoreError> {
        let [cards, start, entries @ ..] = journal else {
            return Err(BadInput::Unreadable.into());
        };
        if start.as_ref().first().is_some_and(|&version| u16::from(version) > PROTOCOL_VERSION) {
            return Err(RestoreError::Newer);
        }
        let Start { seat, secret, deck, hellos, .. } = decode(start.as_ref())?;
        let cards = str::from_utf8(cards.as_ref()).ok().and_then(|text| {
            CardSet::load([("journal", text)])
                .inspect_err(
                    |error| debug!(error = ?Untrusted(error), "the stored cards do not load"),
                )
                .ok()
        });
        let read = |seat| SignedHello::read(&hellos[seat], seat);
        let hellos = PerSeat([read(Seat::Host)?, read(Seat::Guest)?]);
        let (own, secret) = (&hellos[seat].hello, MatchSecret(secret));
        if own.key != identity.public_key() {
            return Err(RestoreError::OtherIdentity);
        }
        let (class, has_nonce) = (own.class(), own.nonce == secret.nonce());
        let referee = Referee::new(Arc::new(cards.ok_or(BadInput::Unreadable)?), hellos)?;
        let mut peer = Self::new(seat, identity, secret, referee);
        peer.connection = ConnectionState::Disconnected;
        if let Some(class) = class {
            peer.begin_only_game(peer.stored_deck(class, deck)?);
        }
        entries.iter().try_for_each(|entry| peer.replay_entry(entry.as_ref()))?;
        // Playing on from a damaged secret or deck would sign a violation.
        if !has_nonce || peer.referee.audit(seat, &peer.secret, &peer.played_decks()).is_err() {
            debug!("the stored secret and decks do not give the signed commitments");
            return Err(BadInput::Unreadable.into());
        }
        Ok(peer)
    }

    fn replay_entry(&mut self, entry: &[u8]) -> Result<(), BadInput> {
        if entry.first() == Some(&CHOICE) {
            let StoredChoice { class, cards, first, .. } = decode(entry)?;
            self.choices.push(DeckChoice { deck: self.stored_deck(class, cards)?, first });
            return Ok(());
        }
        let pile = self.pile();
        if let Handled::Applied(applied) = self.referee.handle_message(Message::read(entry)?)? {
            self.update_private_cards(&pile);
            self.emit(applied);
        }
        Ok(())
    }

    fn stored_deck(&self, class: Class, cards: Vec<CardId>) -> Result<Deck, BadInput> {
        let deck = Deck::new(class, cards);
        if deck.problems(self.cards(), self.referee.series.format).is_empty() {
            return Ok(deck);
        }
        debug!("a stored deck is not legal");
        Err(BadInput::Unreadable)
    }
}
