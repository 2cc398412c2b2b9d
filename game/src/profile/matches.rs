//! The list of a profile's matches.

use std::fmt;
use std::net::SocketAddr;
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use rusqlite::{Connection, Params, Row, params};
use sealbound_net::link::{Bind, RelayAddress, RelayUrl};
use sealbound_net::{PublicKey, Report, Terms, Verdict};
use sealbound_rules::{Class, PerSeat, Seat};
use serde::{Deserialize, Serialize};

use super::{Profile, ProfileError};

/// Each write gives its row the highest id, which unlike the time cannot be put back.
const LATEST: &str = "ORDER BY rowid DESC LIMIT ?1";

/// One seat of one match. Two windows on one profile can hold both seats of the same match.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct SeatId {
    /// The match id, in hexadecimal.
    pub(crate) id: String,
    pub(crate) seat: Seat,
}

impl SeatId {
    /// Enough of the id to tell a player's matches apart.
    pub(crate) fn short_id(&self) -> &str {
        &self.id[..self.id.floor_char_boundary(12)]
    }

    /// The two columns that name it in the database.
    pub(super) fn key(&self) -> (&str, u8) {
        (&self.id, self.seat.into())
    }
}

/// The form that file names take.
impl fmt::Display for SeatId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}", self.short_id(), self.seat)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct StoredMatch {
    pub(crate) seat: SeatId,
    /// When it was last played.
    pub(crate) updated: SystemTime,
    pub(crate) details: MatchDetails,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct MatchDetails {
    pub(crate) names: PerSeat<String>,
    /// Those of the first game. A class is neutral until it is shown.
    pub(crate) classes: PerSeat<Class>,
    /// The name of this side's first deck, or of the format if that has pools.
    pub(crate) deck: String,
    #[serde(default)]
    pub(crate) terms: Terms,
    pub(crate) opponent_key: PublicKey,
    #[serde(rename = "route")]
    pub(crate) connection: LastConnection,
    pub(crate) progress: Progress,
}

/// How the two sides last reached each other.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct LastConnection {
    pub(crate) bind: Bind,
    pub(crate) opponent: Vec<SocketAddr>,
    /// The STUN servers, if the player asked for internet play.
    pub(crate) internet: Option<Vec<String>>,
    #[serde(default)]
    pub(crate) relay_choice: RelayChoice,
    /// Where a guest reached its host through a relay.
    #[serde(default)]
    pub(crate) host_relay: Option<RelayAddress>,
    /// Whether a host lets in only those who have the invite.
    #[serde(default)]
    pub(crate) invite_only: bool,
}

/// Which relays a player has agreed to, with their own if they named one.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum RelayChoice {
    Any(Option<RelayUrl>),
    /// Their own, and that of an invite or a friend unless it is a public one.
    NotPublic(Option<RelayUrl>),
    #[default]
    None,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Progress {
    #[serde(with = "verdict_by_name")]
    pub(crate) verdict: Verdict,
    pub(crate) winner: Option<Seat>,
    pub(crate) turns: u32,
    /// The games that each seat has won. Release 0.1.0 did not count them.
    #[serde(default)]
    pub(crate) wins: PerSeat<u8>,
    #[serde(default)]
    pub(crate) claimed_by: Option<Seat>,
    /// Whether this side needs nothing more from the other.
    pub(crate) ended: bool,
    /// Whether the other side has said the same.
    pub(crate) settled: bool,
    /// Whether writing its record failed, so that any file there is of an earlier step.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) lacks_record: bool,
}

impl Default for Progress {
    fn default() -> Self {
        Self {
            verdict: Verdict::Unfinished,
            winner: None,
            turns: 0,
            wins: PerSeat::default(),
            claimed_by: None,
            ended: false,
            settled: false,
            lacks_record: false,
        }
    }
}

impl Progress {
    pub(crate) fn update(&mut self, report: &Report) {
        (self.verdict, self.winner, self.turns) =
            (report.verdict, report.winner(), report.turns.into());
        (self.wins, self.claimed_by) = (report.wins(), report.claimed_by);
    }
}

mod verdict_by_name {
    use serde::{Deserialize, Deserializer, Serializer, de::Error};

    use super::Verdict;

    pub(super) fn serialize<S: Serializer>(verdict: &Verdict, to: S) -> Result<S::Ok, S::Error> {
        to.serialize_str(verdict.name())
    }

    pub(super) fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Verdict, D::Error> {
        let name = String::deserialize(from)?;
        Verdict::ALL
            .into_iter()
            .find(|known| known.name() == name)
            .ok_or(Error::custom("no verdict"))
    }
}

impl StoredMatch {
    pub(crate) fn opponent(&self) -> &str {
        &self.details.names[self.seat.seat.other()]
    }

    /// Whether going back to it can still change something, for either side.
    pub(crate) fn is_resumable(&self) -> bool {
        !self.details.progress.settled
    }
}

impl Profile {
    /// Every match, past or unfinished, the latest first.
    pub(crate) fn matches(&self) -> Result<Vec<StoredMatch>, ProfileError> {
        self.latest_matches(u32::MAX)
    }

    /// The ids of all matches played in `seat`.
    pub(crate) fn match_ids(&self, seat: Seat) -> Result<Vec<String>, ProfileError> {
        let query = "SELECT id FROM matches WHERE seat = ?1";
        self.read(|sql| {
            sql.prepare(query)?.query_map([u8::from(seat)], |row| row.get(0))?.collect()
        })
    }

    /// At most `count` matches, the latest first.
    pub(crate) fn latest_matches(&self, count: u32) -> Result<Vec<StoredMatch>, ProfileError> {
        self.read(|sql| select(sql, LATEST, [count]))
    }

    /// At most `count` of the matches that are worth resuming, the latest first.
    pub(crate) fn unfinished_matches(&self, count: u32) -> Result<Vec<StoredMatch>, ProfileError> {
        self.read(|sql| select(sql, &format!("WHERE is_offered {LATEST}"), [count]))
    }

    /// The matches whose frames are still stored, the latest first.
    pub(super) fn matches_with_journal(&self) -> Result<Vec<StoredMatch>, ProfileError> {
        let has_journal = "WHERE (id, seat) IN (SELECT id, seat FROM journal WHERE position = 0)";
        self.read(|sql| select(sql, &format!("{has_journal} {LATEST}"), [u32::MAX]))
    }

    /// An error for each match that the other lists leave out, as its row cannot be read.
    pub(crate) fn damaged_matches(&self) -> Result<Vec<ProfileError>, ProfileError> {
        self.read(|sql| Ok(rows(sql, "", [])?.into_iter().filter_map(Result::err).collect()))
    }

    /// Takes a match off the list of unfinished ones, until it is played again.
    pub(crate) fn dismiss_match(&self, seat: &SeatId) -> Result<(), ProfileError> {
        let statement = "UPDATE matches SET is_offered = FALSE WHERE id = ?1 AND seat = ?2";
        self.store()?.database.write(|sql| sql.execute(statement, seat.key()).map(drop))
    }

    pub(crate) fn find_match(&self, seat: &SeatId) -> Result<Option<StoredMatch>, ProfileError> {
        self.read(|sql| Ok(select(sql, "WHERE id = ?1 AND seat = ?2", seat.key())?.pop()))
    }
}

fn select(
    sql: &Connection,
    clauses: &str,
    values: impl Params,
) -> rusqlite::Result<Vec<StoredMatch>> {
    Ok(rows(sql, clauses, values)?.into_iter().flatten().collect())
}

fn rows(
    sql: &Connection,
    clauses: &str,
    values: impl Params,
) -> rusqlite::Result<Vec<Result<StoredMatch, ProfileError>>> {
    let query = format!("SELECT id, seat, updated_ms, details FROM matches {clauses}");
    let read = |row: &Row<'_>| {
        let damaged = || {
            ProfileError::DamagedMatch(format!(
                "{:.12}",
                row.get::<_, String>(0).unwrap_or_default()
            ))
        };
        Ok(read_row(row).ok_or_else(damaged))
    };
    sql.prepare(&query)?.query_map(values, read)?.collect()
}

fn read_row(row: &Row<'_>) -> Option<StoredMatch> {
    let (id, seat, updated_ms, details): (String, u8, i64, String) = row.try_into().ok()?;
    let is_id = id.bytes().all(|digit| digit.is_ascii_hexdigit());
    Some(StoredMatch {
        seat: SeatId { id: is_id.then_some(id)?, seat: seat.try_into().ok()? },
        updated: UNIX_EPOCH.checked_add(Duration::from_millis(updated_ms.try_into().ok()?))?,
        details: serde_json::from_str(&details).ok()?,
    })
}

pub(super) fn write_row(
    sql: &Connection,
    seat: &SeatId,
    details: &MatchDetails,
) -> rusqlite::Result<()> {
    // A match against an opponent who broke the rules is not offered again.
    let is_offered = !details.progress.settled && details.progress.verdict != Verdict::Violation;
    let details = serde_json::to_string(details)
        .map_err(|error| rusqlite::Error::ToSqlConversionFailure(error.into()))?;
    let now_ms = UNIX_EPOCH.elapsed().unwrap_or_default().as_millis() as i64;
    let values = params![seat.id, u8::from(seat.seat), now_ms, details, is_offered];
    sql.execute("INSERT OR REPLACE INTO matches VALUES (?1, ?2, ?3, ?4, ?5)", values).map(drop)
}
