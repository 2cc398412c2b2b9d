//! What the fuzz targets share.

use std::sync::{Arc, LazyLock};

use sealbound_net::{Entrant, Handshake, Identity, MatchSecret, Output, Peer, Terms};
use sealbound_rules::simulation::random_deck;
use sealbound_rules::{CardSet, Format, RulesVersion, Seat, SeededRng};

/// The shipped cards.
pub static CARDS: LazyLock<Arc<CardSet>> =
    LazyLock::new(|| Arc::new(CardSet::load(sealbound_assets::CARDS.files()).unwrap()));

/// The one key that both seats use.
pub fn identity() -> Identity {
    Identity::from_seed(&[1; 32])
}

/// One side of a fixed match, before the other's `Hello`.
pub fn handshake(seat: Seat) -> Handshake {
    let entrant = Entrant {
        seat,
        identity: identity(),
        name: String::new(),
        cards: CARDS.clone(),
        format: Format::STANDARD,
        deck: random_deck(&CARDS, Format::STANDARD, &mut SeededRng::from_number(0)),
        secret: MatchSecret::from_bytes([seat.into(); 32]),
    };
    Handshake::with_terms(RulesVersion::LATEST, Terms::default(), entrant).unwrap()
}

/// One side of that match, before its first step.
pub fn peer(seat: Seat) -> Peer {
    handshake(seat).finish(&handshake(seat.other()).hello(), identity().public_key()).unwrap()
}

/// The messages that a peer wants sent.
pub fn sent(peer: &mut Peer) -> Vec<Vec<u8>> {
    let message = |output| if let Output::Send(bytes) = output { Some(bytes) } else { None };
    std::iter::from_fn(|| peer.poll()).filter_map(message).collect()
}
