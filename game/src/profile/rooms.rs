//! The room that a profile hosts or has joined, kept so that either side can go back after a crash.

use std::fs::{self, File};
use std::io::ErrorKind;
use std::path::PathBuf;
use std::time::SystemTime;

use sealbound_net::link::EntryToken;
use sealbound_net::tournament::System;
use sealbound_net::{PublicKey, Terms};
use sealbound_rules::Hash;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::{
    LastConnection, Profile, ProfileError, create_private_dir, parse_versioned, try_lock_file,
};
use crate::atomic_file;

const VERSION: u64 = 1;

/// A room that is open until its organiser closes it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct HostedRoom {
    /// Its `host_relay` is the room's own address on a relay.
    pub(crate) connection: LastConnection,
    pub(crate) token: EntryToken,
    pub(crate) relay_salt: Hash,
    pub(crate) terms: Terms,
    pub(crate) plan: Option<TournamentPlan>,
    pub(crate) tournament: Option<Hash>,
    /// Those whom the organiser has put out.
    pub(crate) expelled: Vec<PublicKey>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct TournamentPlan {
    pub(crate) system: System,
    /// It starts by itself once this many have entered.
    pub(crate) players: Option<usize>,
}

/// A room that the player has not left.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct JoinedRoom {
    /// The invite or the address.
    pub(crate) destination: String,
    pub(crate) connection: LastConnection,
    pub(crate) tournament: Option<Hash>,
}

#[derive(Deserialize)]
struct RoomFile<T> {
    room: T,
}

/// One of the two files, each of which one process at a time may use.
pub(crate) trait StoredRoom: Serialize + DeserializeOwned {
    const NAME: &str;

    fn read(profile: &Profile) -> Result<Option<Self>, ProfileError> {
        let path = profile.room_path(Self::NAME, "json");
        let bytes = match fs::read(&path) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
            bytes => bytes.map_err(|error| ProfileError::of_reading(&path, error))?,
        };
        let file: RoomFile<Self> = parse_versioned(&bytes, VERSION, &path)?;
        Ok(Some(file.room))
    }

    fn written_at(profile: &Profile) -> Option<SystemTime> {
        fs::metadata(profile.room_path(Self::NAME, "json")).and_then(|file| file.modified()).ok()
    }

    fn write(&self, profile: &Profile) -> Result<(), ProfileError> {
        let path = profile.room_path(Self::NAME, "json");
        let text = json!({ "version": VERSION, "room": self }).to_string();
        atomic_file::replace(&path, text).map_err(|error| ProfileError::io(&path, error))
    }

    /// The file of its tournament stays.
    fn forget(profile: &Profile) {
        // One that cannot be removed is only offered again.
        let _ = fs::remove_file(profile.room_path(Self::NAME, "json"));
    }

    /// The right to use the file, until the result is dropped. `None` if another process has it.
    fn lock(profile: &Profile) -> Result<Option<File>, ProfileError> {
        let path = profile.room_path(Self::NAME, "lock");
        create_private_dir(&profile.rooms_dir())
            .and_then(|()| try_lock_file(&path))
            .map_err(|error| ProfileError::io(&path, error))
    }

    /// Where this side keeps the file of a tournament.
    fn tournament_path(profile: &Profile, id: Hash) -> PathBuf {
        profile.room_path(&format!("{id:.24}-{}", Self::NAME), "tournament")
    }
}

impl StoredRoom for HostedRoom {
    const NAME: &str = "hosted";
}

impl StoredRoom for JoinedRoom {
    const NAME: &str = "joined";
}

impl Profile {
    fn rooms_dir(&self) -> PathBuf {
        self.dir.join("rooms")
    }

    fn room_path(&self, name: &str, extension: &str) -> PathBuf {
        self.rooms_dir().join(format!("{name}.{extension}"))
    }
}
