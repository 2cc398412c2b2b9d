//! Reading records, tournaments and hash logs, within their size limits.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use sealbound_net::tournament::{self, Tournament};
use sealbound_net::{Desync, HashLog, HashLogError, Record, RecordError};

use crate::text_encoding;

#[derive(Clone, Copy, Debug, clap::Args)]
pub(super) struct SlowFlag {
    /// Go on with cards that are very slow under the rules of release 0.1.0
    #[arg(long)]
    pub(super) allow_slow: bool,
}

/// What is wrong with one file.
#[derive(Debug, thiserror::Error)]
#[error("cannot use {}: {cause}", path.display())]
pub(super) struct FileError {
    path: PathBuf,
    cause: Cause,
}

#[derive(Debug, thiserror::Error)]
pub(super) enum Cause {
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error(transparent)]
    Record(#[from] RecordError),
    #[error(transparent)]
    HashLog(#[from] HashLogError),
    #[error(transparent)]
    Tournament(#[from] Box<tournament::FileError>),
    #[error("it is neither a record nor UTF-8 text")]
    NotText,
}

pub(super) fn in_file<E: Into<Cause>>(path: &Path) -> impl FnOnce(E) -> FileError {
    move |cause| FileError { path: path.to_owned(), cause: cause.into() }
}

/// Reads one byte past the largest limit, so that the parser can name it. A report folder stands
/// for its record.
fn read(path: &Path) -> Result<Vec<u8>, FileError> {
    let path = if path.is_dir() { path.join(Desync::RECORD_FILE) } else { path.to_owned() };
    let limit = Record::MAX_BYTES.max(HashLog::MAX_BYTES) as u64 + 1;
    let mut bytes = Vec::new();
    let mut file = File::open(&path).map_err(in_file(&path))?.take(limit);
    file.read_to_end(&mut bytes).map_err(in_file(&path))?;
    if Tournament::is_file(&bytes) {
        file.set_limit((Tournament::MAX_BYTES + 1 - bytes.len()) as u64);
        file.read_to_end(&mut bytes).map_err(in_file(&path))?;
    }
    Ok(bytes)
}

/// What `verify` takes.
pub(super) enum Evidence {
    Record(Box<Record>),
    /// The text, which is not checked yet.
    Tournament(String),
}

pub(super) fn read_evidence(path: &Path, slow: SlowFlag) -> Result<Evidence, FileError> {
    let bytes = read(path)?;
    if Tournament::is_file(&bytes) {
        // A byte that is no UTF-8 then shows as a change in its line.
        return Ok(Evidence::Tournament(String::from_utf8_lossy(&bytes).into_owned()));
    }
    Ok(Evidence::Record(Box::new(parse_record(&bytes, slow).map_err(in_file(path))?)))
}

pub(super) fn read_record(path: &Path, slow: SlowFlag) -> Result<Record, FileError> {
    parse_record(&read(path)?, slow).map_err(in_file(path))
}

fn parse_record(bytes: &[u8], slow: SlowFlag) -> Result<Record, RecordError> {
    let mut record = Record::from_bytes(bytes)?;
    if slow.allow_slow {
        record.allow_slow_cards();
    }
    Ok(record)
}

/// A hash log, with the record that it came from if the file was one.
pub(super) fn read_log(
    path: &Path,
    slow: SlowFlag,
) -> Result<(HashLog, Option<Record>), FileError> {
    let bytes = read(path)?;
    if Record::is_record(&bytes) {
        let record = parse_record(&bytes, slow).map_err(in_file(path))?;
        return Ok((record.hash_log().map_err(in_file(path))?, Some(record)));
    }
    let text = text_encoding::decode(&bytes).ok_or(Cause::NotText).map_err(in_file(path))?;
    Ok((text.parse().map_err(in_file(path))?, None))
}
