//! A look at a stored seat, which takes no lock and writes nothing.

use sealbound_net::{Identity, Peer};

use super::journal::read_entries;
use super::{Profile, ProfileError, SeatId};

impl Profile {
    /// The seat as it was last stored, if its journal is still kept and this release can replay it.
    ///
    /// Nothing that this peer signs may leave the process: only the holder of the lock may play.
    pub(crate) fn kept_seat(&self, seat: &SeatId) -> Result<Option<Peer>, ProfileError> {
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
