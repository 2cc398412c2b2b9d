//! What a player keeps between runs.

mod database;
mod error;
mod examine;
mod friends;
mod identity;
mod journal;
mod lessons;
mod matches;
mod records;
mod results;
mod rooms;
mod seat_lock;

#[cfg(test)]
mod tests;
mod versioned_json;

use std::fs::{DirBuilder, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};

use directories::ProjectDirs;

use database::Database;
pub(crate) use error::ProfileError;
pub(crate) use friends::{Acquaintance, FindFriendError, Friend, Friends};
pub(crate) use journal::Journal;
pub(crate) use matches::{
    LastConnection, MatchDetails, Progress, RelayChoice, SeatId, StoredMatch,
};
pub(crate) use results::{Group, MatchResult, Score, Tally};
pub(crate) use rooms::{HostedRoom, JoinedRoom, StoredRoom, TournamentPlan};
pub(crate) use versioned_json::parse_versioned;

const DATABASE_FILE: &str = "profile.sqlite";

/// The folder that holds one player's key, settings, decks and matches.
#[derive(Clone, Debug)]
pub(crate) struct Profile {
    dir: PathBuf,
}

/// A profile's database, open for writing.
pub(crate) struct Store {
    database: Database,
    profile: Profile,
}

impl Store {
    pub(crate) fn profile(&self) -> &Profile {
        &self.profile
    }
}

impl Profile {
    /// The profile in `dir`, or in the system's usual place for a program's data. Nothing is made.
    pub(crate) fn locate(dir: Option<&Path>) -> Result<Self, ProfileError> {
        let usual = || {
            let dirs = ProjectDirs::from("", "", "Sealbound")?;
            Some(usual_dir(dirs.data_local_dir(), dirs.data_dir()).to_owned())
        };
        Ok(Self { dir: dir.map(Path::to_owned).or_else(usual).ok_or(ProfileError::NoHome)? })
    }

    /// As [`Self::locate`], and makes the folder.
    pub(crate) fn open(dir: Option<&Path>) -> Result<Self, ProfileError> {
        let profile = Self::locate(dir)?;
        // Commands that only read must work on a read-only disk; whatever writes reports the cause.
        let _ = create_private_dir(&profile.dir);
        Ok(profile)
    }

    pub(crate) fn dir(&self) -> &Path {
        &self.dir
    }

    /// Opens the database for writing. It is made at its first use.
    pub(crate) fn store(&self) -> Result<Store, ProfileError> {
        create_private_dir(&self.dir).map_err(|error| ProfileError::io(&self.dir, error))?;
        let database = Database::open(&self.dir.join(DATABASE_FILE))?.checked()?;
        Ok(Store { database, profile: self.clone() })
    }

    /// Runs a query without making the database: a profile that has none is empty.
    fn read<T: Default>(
        &self,
        query: impl FnOnce(&rusqlite::Connection) -> rusqlite::Result<T>,
    ) -> Result<T, ProfileError> {
        self.database()?.map_or_else(|| Ok(T::default()), |database| database.read(query))
    }

    /// The database for reading, if there is one. Only the pages that a query needs are read.
    fn database(&self) -> Result<Option<Database>, ProfileError> {
        let path = self.dir.join(DATABASE_FILE);
        path.exists().then(|| Database::open(&path)).transpose()
    }

    /// Where the record of a match is kept once it has ended or been left.
    pub(crate) fn record_path(&self, seat: &SeatId) -> PathBuf {
        self.dir.join("records").join(format!("{seat}.record"))
    }

    /// The folder for the report of a match that ended in a desync.
    pub(crate) fn report_path(&self, seat: &SeatId) -> PathBuf {
        self.dir.join("reports").join(seat.to_string())
    }
}

/// The two differ on Windows, where a roaming folder can be put back to an old copy, from which a
/// match would sign a frame twice. A profile that release 0.1.0 made there stays in use.
fn usual_dir<'a>(local: &'a Path, roaming: &'a Path) -> &'a Path {
    if roaming.exists() && !local.exists() { roaming } else { local }
}

fn create_private_dir(dir: &Path) -> io::Result<()> {
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(dir)
}

/// Opens a file to append to. If it is new, only its owner may read it.
pub(crate) fn open_private_file(path: &Path) -> io::Result<File> {
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.append(true).read(true).create(true).open(path)
}

/// Opens a private file and locks it until it is dropped. `None` if it is locked already.
fn try_lock_file(path: &Path) -> io::Result<Option<File>> {
    let file = open_private_file(path)?;
    match file.try_lock() {
        Ok(()) => Ok(Some(file)),
        Err(TryLockError::WouldBlock) => Ok(None),
        Err(TryLockError::Error(error)) => Err(error),
    }
}

/// Secret bytes from the operating system.
pub(crate) fn random<const N: usize>() -> [u8; N] {
    let mut bytes = [0; N];
    getrandom::fill(&mut bytes).expect("the operating system has a random generator");
    bytes
}
