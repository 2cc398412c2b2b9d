//! The kinds of frame that can be due.

use sealbound_rules::Slot;

/// The frame that must come next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ExpectedFrame {
    // While pools are dealt.
    PoolCommit,
    PoolBeacon {
        round: u32,
    },
    DraftPick,

    // Before each game.
    Deck,
    Class,

    // In a game.
    Commit,
    Recommit,
    Beacon {
        round: u32,
    },
    Command,
    /// The turn has had as many commands as it may.
    EndTurn,
    Reveal(Slot),
}
