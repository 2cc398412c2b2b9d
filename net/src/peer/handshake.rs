//! The exchange of `Hello`s that starts a match.

use std::fmt;
use std::sync::Arc;

use sealbound_rules::pools::DeckFormat;
use sealbound_rules::{CardSet, Deck, DeckProblem, Format, PerSeat, RulesVersion, Seat};

use super::Peer;
use crate::evidence::Referee;
use crate::logging::{Untrusted, rate_limited};
use crate::protocol::{ClassOrTerms, Hello, MAX_NAME_BYTES, RELEASE, SignedHello};
use crate::{BadInput, Identity, MatchSecret, PlayerInfo, PublicKey, Terms};

/// One player's seat, identity, deck and secret for a new match.
#[derive(Clone)]
pub struct Entrant {
    /// Host or guest.
    pub seat: Seat,
    /// The key that signs.
    pub identity: Identity,
    /// The name to show. Past 256 bytes it is cut.
    pub name: String,
    /// The cards of the match.
    pub cards: Arc<CardSet>,
    /// The deck size and life.
    pub format: Format,
    /// A deck of those cards, for the first game. A format with pools ignores it.
    pub deck: Deck,
    /// A secret that no other match has had.
    pub secret: MatchSecret,
}

/// Leaves out the deck and the secret.
impl fmt::Debug for Entrant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Entrant")
            .field("seat", &self.seat)
            .field("identity", &self.identity)
            .field("name", &self.name)
            .field("format", &self.format)
            .finish_non_exhaustive()
    }
}

/// One side of a match that waits for the other's `Hello`.
#[derive(Debug)]
pub struct Handshake {
    entrant: Entrant,
    hello: SignedHello,
}

impl Handshake {
    /// The same as [`with_rules`](Self::with_rules) under [`RulesVersion::V1`].
    ///
    /// # Errors
    /// If the deck is illegal.
    pub fn new(entrant: Entrant) -> Result<Self, DeckProblem> {
        Self::with_rules(RulesVersion::V1, entrant)
    }

    /// Signs this side's `Hello` for one game of protocol 1, as release 0.1.0 plays it.
    ///
    /// # Errors
    /// If the deck is illegal, which the audit would expose.
    pub fn with_rules(rules: RulesVersion, entrant: Entrant) -> Result<Self, DeckProblem> {
        Self::sign(rules, ClassOrTerms::Class(entrant.deck.class()), entrant)
    }

    /// Signs this side's `Hello` for protocol 2. The other must name the same `rules` and `terms`.
    ///
    /// # Errors
    /// If the format is constructed and the deck is illegal.
    pub fn with_terms(
        rules: RulesVersion,
        terms: Terms,
        entrant: Entrant,
    ) -> Result<Self, DeckProblem> {
        Self::sign(rules, ClassOrTerms::Terms(terms), entrant)
    }

    /// The host and its terms, for a guest to see before signing, if this is a valid `Hello` of
    /// protocol 2. If not, [`finish`](Self::finish) says why.
    pub fn proposal(host_hello: &[u8]) -> Option<(PlayerInfo, Terms)> {
        let hello = SignedHello::read(host_hello, Seat::Host).ok()?.hello;
        hello.class().is_none().then(|| (hello.player_info(None), hello.terms()))
    }

    fn sign(
        rules: RulesVersion,
        class_or_terms: ClassOrTerms,
        entrant: Entrant,
    ) -> Result<Self, DeckProblem> {
        let hello = Hello {
            protocol: class_or_terms.protocol().number(),
            rules: rules.into(),
            release: RELEASE.to_owned(),
            seat: entrant.seat,
            cards: entrant.cards.digest(),
            format: entrant.format,
            name: entrant.name[..entrant.name.floor_char_boundary(MAX_NAME_BYTES)].to_owned(),
            class_or_terms,
            key: entrant.identity.public_key(),
            nonce: entrant.secret.nonce(),
        };
        let mut problems = entrant.deck.problems(&entrant.cards, entrant.format).into_iter();
        if let Some(problem) = problems.next().filter(|_| brings_deck(&hello)) {
            return Err(problem);
        }
        Ok(Self { hello: hello.sign(&entrant.identity), entrant })
    }

    /// The message to send first.
    pub fn hello(&self) -> Vec<u8> {
        self.hello.to_bytes()
    }

    /// Takes the other side's `Hello`, which must be signed by the key that TLS showed.
    ///
    /// # Errors
    /// If it is not, or if the two sides differ in version, card set, format or terms.
    pub fn finish(self, their_hello: &[u8], their_key: PublicKey) -> Result<Peer, BadInput> {
        let result = self.check_and_start(their_hello, their_key);
        match &result {
            Ok(peer) => peer.log_start("match started"),
            Err(error) => {
                rate_limited!(WARN, key = %their_key, error = ?Untrusted(error), "handshake failed");
            }
        }
        result
    }

    fn check_and_start(self, their_hello: &[u8], their_key: PublicKey) -> Result<Peer, BadInput> {
        let Self { entrant, hello: ours } = self;
        let theirs = SignedHello::read(their_hello, entrant.seat.other())?;
        if theirs.hello.key != their_key {
            return Err(BadInput::BadSignature);
        }
        ours.hello.check_protocol_of(&theirs.hello)?;
        ours.hello.agrees_with(&theirs.hello)?;
        let (deck, bytes_sent) =
            (brings_deck(&ours.hello).then_some(entrant.deck), ours.to_bytes().len() as u64);
        let hellos =
            PerSeat(if entrant.seat == Seat::Host { [ours, theirs] } else { [theirs, ours] });
        let referee = Referee::new(entrant.cards, hellos)?;
        let mut peer = Peer::new(entrant.seat, entrant.identity, entrant.secret, referee);
        peer.bytes_sent = bytes_sent;
        peer.store_start(deck);
        Ok(peer)
    }
}

fn brings_deck(hello: &Hello) -> bool {
    hello.terms().format() == DeckFormat::Constructed
}
