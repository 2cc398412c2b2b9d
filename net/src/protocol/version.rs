//! The versions of the protocol.

/// A version of the protocol that this release can play and judge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Protocol {
    /// One constructed game, whose classes are in the `Hello`s.
    V1,
    /// A series under signed [`Terms`](super::Terms).
    V2,
}

/// The newest version of the messages. Both sides of a match must have the same.
pub const PROTOCOL_VERSION: u16 = Protocol::V2.number();

impl Protocol {
    pub(crate) const fn number(self) -> u16 {
        match self {
            Self::V1 => 1,
            Self::V2 => 2,
        }
    }

    pub(crate) fn from_number(number: u16) -> Option<Self> {
        [Self::V1, Self::V2].into_iter().find(|known| known.number() == number)
    }

    /// Whether the host, who could still refuse the match, reveals the first beacon value.
    pub(crate) fn host_reveals_first(self) -> bool {
        self != Self::V1
    }

    /// Whether a later commitment to a deck says what it holds, for verifiers without the engine.
    pub(crate) fn recommits_name_contents(self) -> bool {
        self != Self::V1
    }

    /// The commands in a turn after which only `EndTurn` may follow.
    pub(crate) fn turn_command_limit(self) -> Option<u16> {
        (self != Self::V1).then_some(100)
    }

    /// Whether a win that the winner's audit supports stands against the loser's violation.
    pub(crate) fn wins_outlast_violations(self) -> bool {
        self != Self::V1
    }
}
