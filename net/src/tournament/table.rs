//! One table of one round, and how it was decided.

use std::fmt;

use sealbound_rules::{Class, Hash, Outcome, PerSeat, Seat};
use serde::{Deserialize, Serialize};

use super::{PlayerId, Points};

/// Two players of one round, or one who has a bye.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Table {
    /// What the [terms](crate::Terms::at_table) of its match must name.
    pub id: Hash,
    /// Its place in the round, from 1.
    pub number: usize,
    /// A seat is empty at a bye. In a knockout both can be, after matches that nobody won.
    pub players: PerSeat<Option<PlayerId>>,
    /// How often a draw has made it play again, as only a knockout does.
    pub(super) replays: u8,
    /// `None` while it is open.
    pub decision: Option<Decision>,
}

impl Table {
    /// Where `player` sits, if it is here.
    pub fn seat_of(&self, player: PlayerId) -> Option<Seat> {
        Seat::BOTH.into_iter().find(|&seat| self.players[seat] == Some(player))
    }

    /// Who has won.
    pub fn winner(&self) -> Option<PlayerId> {
        self.players[self.decision?.score.winner()?]
    }
}

/// The result of a table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Decision {
    /// Who gets the points.
    pub score: Score,
    /// Why.
    pub basis: Basis,
}

/// Who gets the points of a table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[expect(missing_docs, reason = "the names say it")]
pub enum Score {
    HostWins,
    GuestWins,
    Draw,
    BothLose,
}

impl Score {
    /// A win for `winner`, or for nobody.
    pub fn won_by(winner: Option<Seat>) -> Self {
        match winner {
            Some(Seat::Host) => Self::HostWins,
            Some(Seat::Guest) => Self::GuestWins,
            None => Self::BothLose,
        }
    }

    /// The seat that wins.
    pub fn winner(self) -> Option<Seat> {
        Seat::BOTH.into_iter().find(|&seat| self == Self::won_by(Some(seat)))
    }

    pub(super) fn points(self, seat: Seat) -> Points {
        match self {
            Self::Draw => Points::DRAW,
            _ if self.winner() == Some(seat) => Points::WIN,
            _ => Points::ZERO,
        }
    }
}

impl From<Outcome> for Score {
    fn from(outcome: Outcome) -> Self {
        outcome.winner().map_or(Self::Draw, |seat| Self::won_by(Some(seat)))
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::HostWins => "a win for the host",
            Self::GuestWins => "a win for the guest",
            Self::Draw => "a draw",
            Self::BothLose => "a loss for both",
        })
    }
}

/// What a [`Decision`] rests on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Basis {
    /// A verified record.
    #[non_exhaustive]
    Record {
        /// The games that each seat won.
        wins: PerSeat<u8>,
        /// Those of the first game.
        classes: PerSeat<Class>,
        /// Whether the loser signed the ending too.
        loser_signed: bool,
    },
    /// The organiser's word.
    Ruling(Reason),
    /// A player has dropped.
    Drop,
    /// There was no opponent.
    Bye,
}

/// The organiser's decision on a table that has no verified record.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Ruling {
    /// The id of the table.
    pub table: Hash,
    /// Who gets the points.
    pub score: Score,
    /// What the organiser gives as the cause.
    pub reason: Reason,
}

impl Ruling {
    /// A ruling on the table with this id.
    pub fn new(table: Hash, score: Score, reason: Reason) -> Self {
        Self { table, score, reason }
    }
}

/// The cause of a [`Ruling`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
#[expect(missing_docs, reason = "the names say it")]
pub enum Reason {
    Absence,
    Claim,
    Violation,
    Removal,
    Other,
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Absence => "absence",
            Self::Claim => "claim",
            Self::Violation => "violation",
            Self::Removal => "removal",
            Self::Other => "other",
        })
    }
}
