//! What a player keeps between runs.

mod database;
mod error;
mod journal;
mod kept;
mod lessons;
mod matches;
mod results;
mod store;
#[cfg(test)]
mod tests;

use std::fs::{DirBuilder, File};
use std::io;
use std::path::{Path, PathBuf};

use directories::ProjectDirs;

use database::Database;
pub(crate) use error::ProfileError;
pub(crate) use journal::Journal;
pub(crate) use matches::{MatchDetails, Progress, Route, SeatId, StoredMatch};
pub(crate) use results::{Group, Standing, Tally};
pub(crate) use store::{Acquaintance, Friends, Store};

const DATABASE_FILE: &str = "profile.sqlite";

/// The folder that holds one player's key, settings, decks and matches.
#[derive(Clone, Debug)]
pub(crate) struct Profile {
    dir: PathBuf,
}

impl Profile {
    /// The profile in `dir`, or in the system's usual place for a program's data.
    pub(crate) fn open(dir: Option<&Path>) -> Result<Self, ProfileError> {
        let usual = || Some(ProjectDirs::from("", "", "Sealbound")?.data_dir().to_owned());
        let dir = dir.map(Path::to_owned).or_else(usual).ok_or(ProfileError::NoHome)?;
        // Commands that only read must work on a read-only disk; whatever writes reports the cause.
        let _ = create_private_dir(&dir);
        Ok(Self { dir })
    }

    pub(crate) fn dir(&self) -> &Path {
        &self.dir
    }

    /// Opens the database for writing. It is made at its first use.
    pub(crate) fn store(&self) -> Result<Store, ProfileError> {
        create_private_dir(&self.dir).map_err(|error| ProfileError::of_file(&self.dir, &error))?;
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

fn create_private_dir(dir: &Path) -> io::Result<()> {
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(dir)
}

/// Opens a file, which only its owner may read if it is new, and leaves its contents alone.
fn create_private_file(path: &Path) -> Result<File, ProfileError> {
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options
        .append(true)
        .read(true)
        .create(true)
        .open(path)
        .map_err(|error| ProfileError::of_file(path, &error))
}

/// Secret bytes from the operating system.
pub(crate) fn random<const N: usize>() -> [u8; N] {
    let mut bytes = [0; N];
    getrandom::fill(&mut bytes).expect("the operating system has a random generator");
    bytes
}
