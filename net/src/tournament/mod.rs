//! A tournament as one file that anyone can check, with no I/O.
//!
//! The file is a chain of JSON lines that the organiser signs. Every pairing and standing in it
//! follows from the lines before, and every result from its record. So a [`Tournament`] that has
//! [read](Tournament::read) a file has checked it, and the organiser decides only what is marked as
//! a ruling.

mod checks;
mod entry;
mod error;
mod file;
mod organiser;
mod pairing;
mod points;
mod request;
mod rounds;
mod standings;
mod table;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::sync::Arc;

use sealbound_rules::{CardSet, Hash, Seat};
use serde::{Deserialize, Serialize};

use crate::{PublicKey, Terms};
pub use error::{FileError, Problem};
pub use pairing::System;
pub use points::Points;
pub use request::PlayerRequest;
pub use standings::Standing;
pub use table::{Basis, Decision, Reason, Ruling, Score, Table};

/// The most players in a tournament, counting those who have dropped.
pub const MAX_PLAYERS: usize = 32;
const MAX_NAME_CHARS: usize = 32;

/// A player's place in the list of those who have entered, from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct PlayerId(u8);

impl PlayerId {
    fn index(self) -> usize {
        self.0.into()
    }
}

/// One who has entered.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Player {
    /// Their name, which is safe to show.
    pub name: String,
    /// Their identity.
    pub key: PublicKey,
    /// False once they have dropped.
    pub is_active: bool,
    commitment: Hash,
    /// Their share of the seed, once they have shown it.
    share: Option<Hash>,
}

impl Player {
    /// Whether the seed cannot be known without them.
    pub fn owes_share(&self) -> bool {
        self.is_active && self.share.is_none()
    }
}

/// How far a tournament has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Phase {
    /// Players may enter.
    Entering,
    /// The list is closed, and its players show their shares of the seed.
    Seeding,
    /// The rounds are played.
    Playing,
    /// The standings are final.
    Finished,
}

/// All that the lines of a tournament's file have established.
#[derive(Clone, Debug)]
pub struct Tournament {
    id: Hash,
    /// The hash of the last line, which covers all before it.
    head: Hash,
    lines: usize,
    organiser: PublicKey,
    organiser_name: String,
    system: System,
    terms: Terms,
    rules: u16,
    cards: Arc<CardSet>,
    phase: Phase,
    players: Vec<Player>,
    /// How many requests each key has had accepted. The next is signed with that number.
    requests: BTreeMap<PublicKey, u8>,
    /// The head when the list was closed.
    closed_at: Hash,
    /// The order that the seed gave, and after it those who came late.
    draw: Vec<PlayerId>,
    round_count: usize,
    rounds: Vec<Vec<Table>>,
    removals: Vec<(PlayerId, usize)>,
    /// The round of the latest standings in the file.
    ranked_round: usize,
}

impl Tournament {
    /// The hash of its first line.
    pub fn id(&self) -> Hash {
        self.id
    }

    /// The name and the key of whoever signs the file.
    pub fn organiser(&self) -> (&str, PublicKey) {
        (&self.organiser_name, self.organiser)
    }

    /// How it pairs.
    pub fn system(&self) -> System {
        self.system
    }

    /// Those of every match, before they name a [table](Terms::at_table).
    pub fn terms(&self) -> Terms {
        self.terms
    }

    /// Those of every match.
    pub fn cards(&self) -> &Arc<CardSet> {
        &self.cards
    }

    /// How far it has come.
    pub fn phase(&self) -> Phase {
        self.phase
    }

    /// Whether it has started and not finished.
    pub fn is_under_way(&self) -> bool {
        matches!(self.phase, Phase::Seeding | Phase::Playing)
    }

    /// Each player whom the organiser has dropped since the start, with the rounds paired by then.
    pub fn removals(&self) -> &[(PlayerId, usize)] {
        &self.removals
    }

    /// All who have entered, in that order.
    pub fn players(&self) -> &[Player] {
        &self.players
    }

    /// The player with this id.
    ///
    /// # Panics
    /// If `id` is of another tournament.
    pub fn player(&self, id: PlayerId) -> &Player {
        &self.players[id.index()]
    }

    /// The player with this key, if they have entered.
    pub fn find_player(&self, key: PublicKey) -> Option<PlayerId> {
        self.player_ids().find(|&id| self.player(id).key == key)
    }

    /// Whether the player with this key has entered and not dropped.
    pub fn is_active(&self, key: PublicKey) -> bool {
        self.find_player(key).is_some_and(|id| self.player(id).is_active)
    }

    /// The rounds that are planned, once the seed is known.
    pub fn round_count(&self) -> usize {
        self.round_count
    }

    /// The tables of each round that has been paired.
    pub fn rounds(&self) -> &[Vec<Table>] {
        &self.rounds
    }

    /// The last round after which the file holds standings, or 0.
    pub fn ranked_round(&self) -> usize {
        self.ranked_round
    }

    /// The tables that have no result yet.
    pub fn open_tables(&self) -> impl Iterator<Item = &Table> {
        self.rounds.last().into_iter().flatten().filter(|table| table.decision.is_none())
    }

    /// Where the player with this key is to play now.
    pub fn seat_of(&self, key: PublicKey) -> Option<(&Table, Seat)> {
        let id = self.find_player(key)?;
        self.open_tables().find_map(|table| Some((table, table.seat_of(id)?)))
    }

    /// Who sits in `seat` of `table`.
    pub fn player_at(&self, table: &Table, seat: Seat) -> Option<&Player> {
        self.players.get(table.players[seat]?.index())
    }

    fn player_ids(&self) -> impl Iterator<Item = PlayerId> + use<> {
        (0..self.players.len() as u8).map(PlayerId)
    }
}
