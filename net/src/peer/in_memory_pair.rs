//! Two peers joined in memory.

use std::sync::Arc;

use sealbound_rules::{
    CardSet, Command, Deck, DeckProblem, Format, Hash, PerSeat, Refusal, RulesVersion, Seat,
    SeededRng,
};

use super::{Entrant, Handshake, Output, Peer};
use crate::{Identity, MatchSecret, Terms};

/// A whole sealed match in one process, with real signatures and no sockets.
#[derive(Debug)]
pub struct Pair {
    peers: PerSeat<Peer>,
}

impl Pair {
    /// The same as [`with_rules`](Self::with_rules) under [`RulesVersion::V1`].
    ///
    /// # Errors
    /// If a deck is illegal.
    pub fn new(
        cards: &Arc<CardSet>,
        format: Format,
        decks: PerSeat<&Deck>,
        seed: Hash,
    ) -> Result<Self, DeckProblem> {
        Self::with_rules(RulesVersion::V1, cards, format, decks, seed)
    }

    /// Starts a match of protocol 1, and runs it to the first mulligan.
    ///
    /// Both keys and both secrets are derived from `seed`.
    ///
    /// # Errors
    /// If a deck is illegal.
    pub fn with_rules(
        rules: RulesVersion,
        cards: &Arc<CardSet>,
        format: Format,
        decks: PerSeat<&Deck>,
        seed: Hash,
    ) -> Result<Self, DeckProblem> {
        Self::start(cards, format, decks, seed, |entrant| Handshake::with_rules(rules, entrant))
    }

    /// The same under protocol 2, up to the first decision.
    ///
    /// # Errors
    /// If the format is constructed and a deck is illegal.
    ///
    /// # Panics
    /// If the cards fail [`DeckFormat::check`](sealbound_rules::pools::DeckFormat::check).
    pub fn with_terms(
        rules: RulesVersion,
        terms: Terms,
        cards: &Arc<CardSet>,
        format: Format,
        decks: PerSeat<&Deck>,
        seed: Hash,
    ) -> Result<Self, DeckProblem> {
        let handshake = |entrant| Handshake::with_terms(rules, terms, entrant);
        Self::start(cards, format, decks, seed, handshake)
    }

    fn start(
        cards: &Arc<CardSet>,
        format: Format,
        decks: PerSeat<&Deck>,
        seed: Hash,
        handshake: impl Fn(Entrant) -> Result<Handshake, DeckProblem>,
    ) -> Result<Self, DeckProblem> {
        let mut rng = SeededRng::new(seed);
        let mut start_handshake = |seat: Seat| {
            let (identity, secret) =
                (Identity::from_seed(&rng.seed().0), MatchSecret::from_bytes(rng.seed().0));
            let (key, name, cards, deck) =
                (identity.public_key(), seat.to_string(), cards.clone(), decks[seat].clone());
            let entrant = Entrant { seat, identity, name, cards, format, deck, secret };
            handshake(entrant).map(|side| (side, key))
        };
        let ((host, host_key), (guest, guest_key)) =
            (start_handshake(Seat::Host)?, start_handshake(Seat::Guest)?);
        let (host_hello, guest_hello) = (host.hello(), guest.hello());
        let peers = [host.finish(&guest_hello, guest_key), guest.finish(&host_hello, host_key)];
        let mut pair = Self {
            peers: PerSeat(
                peers.map(|peer| peer.expect("both sides have the same terms and legal decks")),
            ),
        };
        pair.deliver();
        Ok(pair)
    }

    /// One of the two sides.
    pub fn peer(&self, seat: Seat) -> &Peer {
        &self.peers[seat]
    }

    /// Who must give the next command, if a game is being played.
    pub fn to_move(&self) -> Option<Seat> {
        Seat::BOTH.into_iter().find(|&seat| {
            let peer = &self.peers[seat];
            peer.is_running() && peer.referee.series.is_in_game() && peer.view().prompt().is_some()
        })
    }

    /// Makes a decision for the seat [to move](Self::to_move), and runs to the next one.
    ///
    /// # Errors
    /// If the command is not legal.
    pub fn play(&mut self, command: Command) -> Result<(), Refusal> {
        let seat = self.to_move().ok_or(Refusal::MatchOver)?;
        self.act(seat, |peer| peer.command(command))
    }

    /// Lets one side do anything, such as pick or choose a deck, and runs to the next decision.
    pub fn act<T>(&mut self, seat: Seat, action: impl FnOnce(&mut Peer) -> T) -> T {
        let result = action(&mut self.peers[seat]);
        self.deliver();
        result
    }

    /// A message that is bad input is dropped, and the match then stays unfinished.
    fn deliver(&mut self) {
        while let Some((seat, output)) =
            Seat::BOTH.into_iter().find_map(|seat| Some((seat, self.peers[seat].poll()?)))
        {
            if let Output::Send(bytes) = output {
                let _ = self.peers[seat.other()].receive(&bytes);
            }
        }
    }
}
