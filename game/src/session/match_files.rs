//! The files that a match leaves: the hash log, the record and a desync's report.

use std::fmt::Display;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::SessionError;

pub(super) fn failed(path: &Path) -> impl FnOnce(io::Error) -> SessionError {
    |error| SessionError::File(path.to_owned(), error.into())
}

/// Finds out before the match, and without changing it, whether a file can be written.
pub(super) fn check_writable(path: &Path) -> Result<(), SessionError> {
    let is_new = fs::symlink_metadata(path).is_err();
    create_parent(path)
        .and_then(|()| File::options().append(true).create(true).open(path))
        .map_err(failed(path))?;
    if is_new { fs::remove_file(path).map_err(failed(path)) } else { Ok(()) }
}

/// Writes a file of the profile, which may hold the only copy of an earlier record.
pub(super) fn write_atomically(path: &Path, contents: &[u8]) -> Result<(), SessionError> {
    crate::atomic_file::replace(path, contents).map_err(failed(path))
}

/// Writes where the player asked, which may be a link or a pipe.
pub(super) fn write(path: &Path, contents: &[u8]) -> Result<(), SessionError> {
    create_parent(path).and_then(|()| fs::write(path, contents)).map_err(failed(path))
}

fn create_parent(path: &Path) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)
}

/// A hash log that is written as the match goes, so that a crash leaves it usable.
pub(super) struct HashLogFile {
    file: File,
    path: PathBuf,
}

impl HashLogFile {
    pub(super) fn create(path: &Path) -> Result<Self, SessionError> {
        Ok(Self { file: File::create(path).map_err(failed(path))?, path: path.to_owned() })
    }

    pub(super) fn append(&mut self, line: impl Display) -> Result<(), SessionError> {
        self.file.write_all(format!("{line}\n").as_bytes()).map_err(failed(&self.path))
    }
}
