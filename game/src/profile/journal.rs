//! One seat's secrets and frames, which only the holder of its lock may extend.

use rusqlite::params;
use sealbound_net::{Identity, Peer};

use super::database::Database;
use super::matches::write_row;
use super::seat_lock::SeatLock;
use super::{MatchDetails, Profile, ProfileError, SeatId, Store};

/// The exclusive right to play one seat.
#[derive(Debug)]
pub(crate) struct Journal {
    seat: SeatId,
    length: u32,
    _lock: SeatLock,
}

impl Journal {
    pub(crate) fn seat(&self) -> &SeatId {
        &self.seat
    }
}

impl Store {
    /// Locks a seat and reads what it has stored, which is nothing for a new match.
    pub(crate) fn open_journal(
        &self,
        seat: SeatId,
    ) -> Result<(Journal, Vec<Vec<u8>>), ProfileError> {
        let lock = SeatLock::take(&self.profile, &seat)?;
        let entries = read_entries(&self.database, &seat)?;
        Ok((Journal { seat, length: entries.len() as u32, _lock: lock }, entries))
    }

    /// Whether no window or terminal is playing this seat now.
    pub(crate) fn is_free(&self, seat: &SeatId) -> bool {
        SeatLock::take(&self.profile, seat).is_ok()
    }

    /// Appends `entries` and replaces the match's details, all or nothing, on the disk on return.
    pub(crate) fn append(
        &mut self,
        journal: &mut Journal,
        entries: &[Vec<u8>],
        details: &MatchDetails,
    ) -> Result<(), ProfileError> {
        let SeatId { id, seat } = &journal.seat;
        self.database.write(|sql| {
            for (entry, position) in entries.iter().zip(journal.length..) {
                let checksum = checksum(&journal.seat, position, entry);
                let values = params![id, u8::from(*seat), position, entry, checksum];
                sql.execute("INSERT INTO journal VALUES (?1, ?2, ?3, ?4, ?5)", values)?;
            }
            write_row(sql, &journal.seat, details)
        })?;
        journal.length += entries.len() as u32;
        Ok(())
    }

    /// Forgets a match that never came to exist.
    pub(crate) fn discard(&mut self, journal: Journal) -> Result<(), ProfileError> {
        let key = journal.seat.key();
        self.database.write(|sql| {
            sql.execute("DELETE FROM journal WHERE id = ?1 AND seat = ?2", key)?;
            sql.execute("DELETE FROM matches WHERE id = ?1 AND seat = ?2", key).map(drop)
        })
    }
}

impl Profile {
    /// The seat as it was last stored, if its journal is still kept and this release can replay it.
    /// This takes no lock and writes nothing.
    ///
    /// Nothing that this peer signs may leave the process: only the holder of the lock may play.
    pub(crate) fn stored_peer(&self, seat: &SeatId) -> Result<Option<Peer>, ProfileError> {
        let Some(database) = self.database()? else { return Ok(None) };
        let entries = read_entries(&database, seat)?;
        if entries.is_empty() {
            return Ok(None);
        }
        let query = "SELECT seed FROM identity";
        let seed = database.read(|sql| sql.query_row(query, [], |row| row.get(0)))?;
        Ok(Peer::restore(Identity::from_seed(&seed), &entries).ok())
    }
}

/// All that a seat has stored, in order.
fn read_entries(database: &Database, seat: &SeatId) -> Result<Vec<Vec<u8>>, ProfileError> {
    let query = "SELECT entry, checksum FROM journal WHERE id = ?1 AND seat = ?2 ORDER BY position";
    let rows: Vec<(Vec<u8>, Vec<u8>)> = database
        .read(|sql| sql.prepare(query)?.query_map(seat.key(), |row| row.try_into())?.collect())?;
    if rows.iter().zip(0..).any(|((entry, sum), at)| *sum != checksum(seat, at, entry)) {
        return Err(ProfileError::damaged_match(seat));
    }
    Ok(rows.into_iter().map(|(entry, _)| entry).collect())
}

/// SQLite checks its structure and not its contents, and a changed secret would look like cheating.
fn checksum(seat: &SeatId, position: u32, entry: &[u8]) -> [u8; 16] {
    let mut checksum = [0; 16];
    blake3::Hasher::new()
        .update(seat.to_string().as_bytes())
        .update(&position.to_le_bytes())
        .update(entry)
        .finalize_xof()
        .fill(&mut checksum);
    checksum
}
