//! The messages between a room's organiser and its members.
//!
//! Each member states their [`Status`], and the organiser hands all of them round in a [`Roster`].
//! So an organiser that restarts has the whole room back as soon as its members are.

use sealbound_rules::{Hash, Seat};
use serde::{Deserialize, Serialize};

use crate::identity::hex_key;
use crate::link::InviteCode;
use crate::tournament::PlayerRequest;
use crate::{PublicKey, Terms};

/// One message in an [`Envelope::Room`](super::Envelope::Room).
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[non_exhaustive]
pub enum RoomMessage {
    /// From a member, at each change.
    Status(Box<Status>),
    /// From a member: a line of chat.
    Say {
        /// What was typed.
        text: String,
    },
    /// From a member: an entry, a drop or a share of the seed.
    Request {
        /// Signed by the member.
        request: PlayerRequest,
    },
    /// From a member: the [`Record`](super::Envelope::Record)s since the last such message are the
    /// record of their table, as [packed](crate::tournament::Tournament::pack).
    Report,
    /// From a member: how much of a tournament's file they have stored.
    Stored {
        /// The tournament's id.
        tournament: Hash,
        /// The length of their copy.
        bytes: usize,
    },
    /// From the organiser, at each change.
    Roster(Box<Roster>),
    /// From the organiser: a member's line of chat.
    Chat {
        /// Who typed it.
        name: String,
        /// What was typed.
        text: String,
    },
    /// From the organiser: the next part of the file of the roster's tournament.
    File {
        /// It may end within a line.
        text: String,
    },
    /// A message of a later release, to be ignored.
    #[serde(other)]
    Unknown,
}

impl RoomMessage {
    /// Reads the contents of an envelope.
    pub fn from_json(json: &[u8]) -> Option<Self> {
        let is_valid = |message: &Self| match message {
            Self::Roster(roster) => roster.terms.is_valid(),
            _ => true,
        };
        serde_json::from_slice(json).ok().filter(is_valid)
    }

    /// The contents of an envelope.
    pub fn to_json(&self) -> Vec<u8> {
        serde_json::to_vec(self).expect("a room message has only string keys")
    }
}

/// What a member says of themselves. None of it is proved.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Status {
    /// Whether they have said that they are away.
    pub is_away: bool,
    /// Where they play, or wait for their opponent.
    pub seat: Option<SeatStatus>,
    /// Whom they ask for a match.
    pub challenge: Option<Challenge>,
    /// The table of the last challenge to which they said no.
    pub declined: Option<Hash>,
}

/// A member at a table.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct SeatStatus {
    /// The id of the table.
    pub table: Hash,
    /// Where the opponent and spectators reach them, if they host.
    pub invite: Option<InviteCode>,
    /// Whether the match has begun and its link is up.
    pub is_linked: bool,
}

impl SeatStatus {
    /// A member who has just sat down.
    pub fn new(table: Hash) -> Self {
        Self { table, invite: None, is_linked: false }
    }
}

/// One member's request to another for a match outside the tournament. The challenger hosts it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Challenge {
    /// Who is asked.
    #[serde(with = "hex_key")]
    pub opponent: PublicKey,
    nonce: Hash,
}

impl Challenge {
    /// `nonce` must be new.
    pub fn new(opponent: PublicKey, nonce: Hash) -> Self {
        Self { opponent, nonce }
    }

    /// The id of its table, which no table of a tournament or of other players has.
    pub fn table(self, challenger: PublicKey) -> Hash {
        Hash::derive("sealbound 1 challenge", &[&challenger.0, &self.opponent.0, &self.nonce.0])
    }
}

/// The room as its organiser sees it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Roster {
    /// The organiser's name.
    pub organiser: String,
    /// Those of every match in the room.
    pub terms: Terms,
    /// Those who are connected, in the order in which they came.
    pub members: Vec<Member>,
    /// The id of the latest tournament.
    pub tournament: Option<Hash>,
    /// The length of its file.
    pub file_bytes: usize,
    /// The tables of its present round that wait for a ruling.
    pub disputes: Vec<(Hash, Dispute)>,
}

impl Roster {
    /// The member with this key, if they are connected.
    pub fn member(&self, key: PublicKey) -> Option<&Member> {
        self.members.iter().find(|member| member.key == key)
    }

    /// Why the table with this id waits for a ruling, if it does.
    pub fn dispute(&self, table: Hash) -> Option<Dispute> {
        self.disputes.iter().find(|(id, _)| *id == table).map(|&(_, dispute)| dispute)
    }
}

/// One who is in the room.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Member {
    /// Their identity.
    #[serde(with = "hex_key")]
    pub key: PublicKey,
    /// Their name.
    pub name: String,
    /// What they say that they are doing.
    pub status: Status,
}

impl Member {
    /// One who has just come in.
    pub fn new(key: PublicKey, name: String) -> Self {
        Self { key, name, status: Status::default() }
    }

    /// Their seat, if it is at the table with this id.
    pub fn seat_at(&self, table: Hash) -> Option<&SeatStatus> {
        self.status.seat.as_ref().filter(|seat| seat.table == table)
    }
}

/// What a record shows that gives its table no result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Dispute {
    /// This seat claims that the other stayed away.
    Claim(Seat),
    /// This seat broke a rule.
    Violation(Seat),
    /// The state of this seat differs from the organiser's replay.
    Desync(Seat),
    /// The match has stopped in another way that proves no outcome.
    Unverified,
    /// A win that the loser has not signed, which waits a moment for the loser's copy.
    Unsigned,
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_roster_with_impossible_terms_is_not_read() {
        let message = RoomMessage::Roster(Box::default());
        let json = String::from_utf8(message.to_json()).unwrap();
        assert_eq!(RoomMessage::from_json(json.as_bytes()), Some(message));
        let endless = json.replace(r#""best_of":1"#, r#""best_of":0"#);
        assert_eq!(RoomMessage::from_json(endless.as_bytes()), None);
    }
}
