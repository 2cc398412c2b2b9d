//! Keeps a match's frames until its record is written, and writes a record that is missing.

use super::{Profile, ProfileError, SeatId, Store, StoredMatch};
use crate::atomic_file;

/// The file is checked whole at every start, so it must not grow with every match played.
const SETTLED_JOURNALS_KEPT: usize = 20;

impl Profile {
    /// Writes the record of each ended match that lacks one. What fails is tried again next time.
    pub(crate) fn write_missing_records(&self) {
        let matches = self.matches_with_journal().unwrap_or_default();
        for stored in matches.iter().filter(|it| it.details.progress.ended && !self.has_record(it))
        {
            if let Err(error) = self.write_record(stored) {
                tracing::warn!(id = %stored.seat.short_id(), "a record is still missing: {error}");
            }
        }
    }

    fn has_record(&self, stored: &StoredMatch) -> bool {
        !stored.details.progress.lacks_record && self.record_path(&stored.seat).exists()
    }

    fn write_record(&self, StoredMatch { seat, .. }: &StoredMatch) -> Result<(), ProfileError> {
        let peer = self.stored_peer(seat)?.ok_or_else(|| ProfileError::damaged_match(seat))?;
        let path = self.record_path(seat);
        atomic_file::replace(&path, peer.record().to_bytes())
            .map_err(|error| ProfileError::io(&path, error))?;
        let statement =
            "UPDATE matches SET details = json_remove(details, '$.progress.lacks_record')
            WHERE id = ?1 AND seat = ?2";
        self.store()?.database.write(|sql| sql.execute(statement, seat.key()).map(drop))
    }
}

impl Store {
    /// Drops the frames and secrets of all but the latest settled matches, if they have a record.
    pub(crate) fn drop_old_journals(&mut self) -> Result<(), ProfileError> {
        let matches = self.profile.matches_with_journal()?;
        let settled = matches.iter().filter(|stored| stored.details.progress.settled);
        let old = settled.skip(SETTLED_JOURNALS_KEPT).filter(|it| self.profile.has_record(it));
        let seats: Vec<&SeatId> = old.map(|stored| &stored.seat).collect();
        self.database.write(|sql| {
            let statement = "DELETE FROM journal WHERE id = ?1 AND seat = ?2";
            seats.iter().try_for_each(|seat| sql.execute(statement, seat.key()).map(drop))
        })
    }
}
