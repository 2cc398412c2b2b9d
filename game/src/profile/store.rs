//! The player's key and the friends that it has met.

use std::collections::BTreeMap;

use rusqlite::params;
use sealbound_net::{Identity, PublicKey};

use super::database::Database;
use super::{Profile, ProfileError, random};

/// A profile's database.
pub(crate) struct Store {
    pub(super) database: Database,
    pub(super) profile: Profile,
}

/// What the profile remembers of another player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Acquaintance {
    Stranger,
    /// This key has played here before, last under this name.
    Friend(String),
    /// The name has played here before, but with another key.
    NewKey,
}

/// Everyone that this profile has played, by key.
pub(crate) struct Friends(BTreeMap<PublicKey, String>);

impl Friends {
    pub(crate) fn recognise(&self, key: PublicKey, name: &str) -> Acquaintance {
        let is_namesake = |known: &String| known.to_lowercase() == name.to_lowercase();
        match self.0.get(&key) {
            Some(last_name) => Acquaintance::Friend(last_name.clone()),
            None if self.0.values().any(is_namesake) => Acquaintance::NewKey,
            None => Acquaintance::Stranger,
        }
    }
}

impl Store {
    pub(crate) fn profile(&self) -> &Profile {
        &self.profile
    }

    /// The profile's key, which is made at its first use.
    ///
    /// This always writes, so a profile that could not keep a match fails before anyone is invited.
    pub(crate) fn identity(&mut self) -> Result<Identity, ProfileError> {
        let fresh = random();
        let (seed, public_key): ([u8; 32], [u8; 32]) = self.database.write(|sql| {
            let values = params![fresh, Identity::from_seed(&fresh).public_key().0];
            sql.execute("INSERT OR IGNORE INTO identity VALUES (0, ?1, ?2, 0)", values)?;
            let count_use = "UPDATE identity SET uses = uses + 1 RETURNING seed, public_key";
            sql.query_row(count_use, [], |row| row.try_into())
        })?;
        let identity = Identity::from_seed(&seed);
        if identity.public_key().0 == public_key {
            Ok(identity)
        } else {
            Err(self.database.damaged())
        }
    }

    pub(crate) fn friends(&self) -> Result<Friends, ProfileError> {
        let read_row = |row: &rusqlite::Row<'_>| Ok((PublicKey(row.get(0)?), row.get(1)?));
        let query = "SELECT key, name FROM friends";
        self.database
            .read(|sql| sql.prepare(query)?.query_map([], read_row)?.collect())
            .map(Friends)
    }

    pub(crate) fn remember_friend(
        &mut self,
        key: PublicKey,
        name: &str,
    ) -> Result<(), ProfileError> {
        let statement = "INSERT OR REPLACE INTO friends VALUES (?1, ?2)";
        self.database.write(|sql| sql.execute(statement, params![key.0, name]).map(drop))
    }
}
