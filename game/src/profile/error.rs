//! Why a profile cannot be read or written.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use rusqlite::{ErrorCode, ffi};

use super::SeatId;
use super::examine::check_writable;
use crate::io_error::IoError;

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub(crate) enum ProfileError {
    #[error("this account has no home folder; name a folder for the profile with --data-dir")]
    NoHome,
    #[error("the disk that holds {0} is full; free some space, then resume the match")]
    DiskFull(PathBuf),
    #[error("{0} is read-only; make it writable, or choose another profile with --data-dir")]
    ReadOnly(PathBuf),
    #[error("{0} is damaged and was left as it is; move it away to start with a new one")]
    Damaged(PathBuf),
    #[error(
        "what is stored of the match {0} is damaged, so it cannot go on; your key, friends and other \
         matches are unharmed"
    )]
    DamagedMatch(String),
    #[error("{0} was deleted or moved while it was in use; put it back, then resume the match")]
    Deleted(PathBuf),
    #[error("{0} was emptied while it was in use")]
    Emptied(PathBuf),
    #[error("{0} was written by a newer release of Sealbound; update to use this profile")]
    Newer(PathBuf),
    #[error("this match is already open in another window or terminal")]
    AlreadyOpen,
    #[error("cannot use {0}: {1}")]
    Io(PathBuf, IoError),
    #[error("cannot use {0}: {1}")]
    Database(PathBuf, Arc<rusqlite::Error>),
}

impl ProfileError {
    pub(crate) fn io(path: &Path, error: io::Error) -> Self {
        let path = path.to_owned();
        match error.kind() {
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => Self::DiskFull(path),
            ErrorKind::ReadOnlyFilesystem | ErrorKind::PermissionDenied => Self::ReadOnly(path),
            _ => Self::Io(path, error.into()),
        }
    }

    /// For a file that was only to be read, where a denial does not mean that it is read-only.
    pub(crate) fn of_reading(path: &Path, error: io::Error) -> Self {
        Self::Io(path.to_owned(), error.into())
    }

    pub(super) fn damaged_match(seat: &SeatId) -> Self {
        Self::DamagedMatch(seat.short_id().to_owned())
    }

    /// For a database that was sound when it was opened. SQLite names only the symptom of what has
    /// happened to its file since.
    pub(super) fn of_open_database(path: &Path, error: rusqlite::Error) -> Self {
        let code = error.sqlite_error().map(|error| error.extended_code.get());
        match fs::metadata(path) {
            Err(missing) if missing.kind() == ErrorKind::NotFound => Self::Deleted(path.into()),
            _ if code == Some(ffi::SQLITE_READONLY_DBMOVED) => Self::Deleted(path.into()),
            Ok(file) if file.len() == 0 => Self::Emptied(path.into()),
            file => match Self::database(path, error) {
                Self::Database(..) if file.is_ok_and(|file| file.permissions().readonly()) => {
                    Self::ReadOnly(path.into())
                }
                unclear @ Self::Database(..) => {
                    let write = check_writable(path.parent().unwrap_or(path));
                    write.err().map_or(unclear, |error| Self::io(path, error))
                }
                clear => clear,
            },
        }
    }

    pub(super) fn database(path: &Path, error: rusqlite::Error) -> Self {
        let path = path.to_owned();
        match error.sqlite_error_code() {
            Some(ErrorCode::DiskFull) => Self::DiskFull(path),
            Some(ErrorCode::ReadOnly | ErrorCode::PermissionDenied) => Self::ReadOnly(path),
            // With no code, SQLite read a row and it is not what this program writes.
            Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase) | None => {
                Self::Damaged(path)
            }
            Some(_) => Self::Database(path, Arc::new(error)),
        }
    }
}
