//! What a player is deciding, and the time that the clock allows for it.

use std::time::Duration;

use sealbound_net::{Peer, Stage};
use sealbound_rules::Seat;

/// What the choice of a deck gets beyond the time for a turn.
const DECK_TIME: Duration = Duration::from_secs(180);

/// The span of play to which one allowance of time applies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Decision {
    /// The pick that is this frame.
    Pick(u32),
    /// The deck for this game.
    Deck(u8),
    /// All that the player is asked during one turn, whoever's it is.
    Turn { game: u8, turn: u8 },
}

impl Decision {
    /// What `seat` has to decide now, as far as this peer can tell.
    pub(super) fn of(peer: &Peer, seat: Seat) -> Option<Self> {
        let next = peer.next_frame()?;
        let is_due = next.seat == seat && next.needs_thought;
        match peer.stage() {
            // Both choose at once, though they sign in turn.
            Stage::ChooseDeck(prompt) if seat == peer.seat() => Some(Self::Deck(prompt.game)),
            _ if !is_due => None,
            Stage::Draft(_) => Some(Self::Pick(next.number)),
            Stage::Game(game) => Some(Self::Turn { game, turn: peer.view().state().flow.turn }),
            _ => Some(Self::Deck(peer.report().games.len() as u8 + 1)),
        }
    }

    /// The time for it under a `clock` for each turn.
    pub(super) fn allowance(self, clock: Duration) -> Duration {
        match self {
            Self::Deck(_) => clock + DECK_TIME,
            Self::Pick(_) | Self::Turn { .. } => clock,
        }
    }
}
