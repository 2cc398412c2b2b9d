//! What the fuzz targets share.

mod desync;

use std::sync::{Arc, LazyLock};

use sealbound_net::{Entrant, Handshake, Identity, MatchSecret, Peer, Terms};
use sealbound_rules::simulation::random_deck;
use sealbound_rules::{CardSet, Format, RulesVersion, Seat, SeededRng};

pub use desync::report_with_state_changed;

/// The shipped cards.
pub static CARDS: LazyLock<Arc<CardSet>> =
    LazyLock::new(|| Arc::new(CardSet::load(sealbound_assets::CARDS.files()).unwrap()));

/// The one key that both seats use.
pub fn identity() -> Identity {
    Identity::from_seed(&[1; 32])
}

fn entrant(seat: Seat) -> Entrant {
    Entrant {
        seat,
        identity: identity(),
        name: String::new(),
        cards: CARDS.clone(),
        format: Format::STANDARD,
        deck: random_deck(&CARDS, Format::STANDARD, &mut SeededRng::from_number(0)),
        secret: MatchSecret::from_bytes([seat.into(); 32]),
    }
}

/// One side of a fixed match, before the other's `Hello`.
pub fn handshake(seat: Seat) -> Handshake {
    Handshake::with_terms(RulesVersion::LATEST, Terms::default(), entrant(seat)).unwrap()
}

/// One side of that match, before its first step.
pub fn peer(seat: Seat) -> Peer {
    handshake(seat).finish(&handshake(seat.other()).hello(), identity().public_key()).unwrap()
}
