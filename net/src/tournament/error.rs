//! Why a line cannot be in a tournament's file.

use super::Score;
use crate::{RecordError, Verdict};

/// A line that is unreadable, changed or untrue.
#[derive(Debug, thiserror::Error)]
#[error("line {line}{}: {problem}", subject.as_ref().map(|it| format!(", {it}")).unwrap_or_default())]
#[non_exhaustive]
pub struct FileError {
    /// Counted from 1, without blank lines.
    pub(super) line: usize,
    /// What the line is about, if it can be read.
    pub(super) subject: Option<String>,
    /// What is wrong with it.
    pub(super) problem: Problem,
    /// Whether the organiser signed the line as it is, and so is proved to have broken the rules.
    pub is_signed: bool,
}

/// What is wrong with one line.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the messages say it")]
pub enum Problem {
    #[error("it is damaged or cut short: {0}")]
    Unreadable(String),
    #[error("it needs release {0} or later")]
    Newer(String),
    #[error("the file is larger than {} MiB", super::Tournament::MAX_BYTES >> 20)]
    TooLarge,
    #[error(
        "the organiser did not sign it in this place: it was changed, or a line before it is missing"
    )]
    OrganiserSignature,
    #[error("the player did not sign it")]
    PlayerSignature,
    #[error("it has no place here")]
    OutOfPlace,
    #[error("the share of the seed is not the one that the player committed to")]
    FalseShare,
    #[error("table {table} has {stated}, but the seed and the results give {expected}")]
    #[non_exhaustive]
    WrongPairing { table: usize, stated: String, expected: String },
    #[error("it says {stated}, but the record proves {proved}")]
    #[non_exhaustive]
    WrongResult { stated: Score, proved: Score },
    #[error("place {place} has {stated}, but the results give {expected}")]
    #[non_exhaustive]
    WrongStanding { place: usize, stated: String, expected: String },
    #[error("they are wrongly marked as final, or as not final")]
    WrongEnd,
    #[error("its record cannot be judged: {0}")]
    BadRecord(#[from] RecordError),
    #[error("its record is of another table, or has other players or terms")]
    OtherMatch,
    #[error("its record is {0}, not verified")]
    NotVerified(Verdict),
}
