//! Why cards or a deck cannot be used.

use std::path::{Path, PathBuf};

use sealbound_rules::CardErrors;
use sealbound_rules::DeckProblem;
use sealbound_rules::decklist::LineProblem;

use crate::io_error::IoError;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum LibraryError {
    #[error("cannot use {0}: {1}")]
    File(PathBuf, IoError),
    #[error("{0} is not UTF-8 text; save it again with the encoding UTF-8")]
    NotUtf8(PathBuf),
    #[error("{0} is larger than the limit of {1} bytes")]
    TooLarge(PathBuf, usize),
    #[error("{folder} holds {found} .json files, and a folder of cards needs 1 to {most}")]
    CardFileCount { folder: PathBuf, found: usize, most: usize },
    #[error(
        "{0} is not read, as a card file lies directly in its folder of cards and ends in .json"
    )]
    MisplacedCardFile(PathBuf),
    #[error("{0} is not read, as a deck list ends in .txt, .csv, .tsv or .deck")]
    OtherDeckFile(PathBuf),
    #[error("the card files have mistakes:\n{0}")]
    Cards(#[from] CardErrors),
    #[error("\"{asked:.80}\" is no file, deck or deck code; the nearest deck is {nearest}")]
    NoSuchDeck { asked: String, nearest: String },
    #[error("the deck {name} cannot be played: {}", Vec::from_iter(problems.iter().map(ToString::to_string)).join("; "))]
    IllegalDeck { name: String, problems: Vec<SavedDeckProblem> },
    #[error("this is no deck list: {}", .0.as_ref().map_or("it names no card".into(), ToString::to_string))]
    NoDeckList(Option<LineProblem>),
    #[error("{0} does not hold this card as it was saved; mend or remove that file first")]
    CardFileInTheWay(PathBuf),
}

/// One thing that keeps a saved deck from being played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum SavedDeckProblem {
    #[error(transparent)]
    File(LibraryError),
    #[error("{0}")]
    Line(LineProblem),
    #[error(transparent)]
    Deck(DeckProblem),
}

impl LibraryError {
    pub(super) fn io(path: &Path, error: std::io::Error) -> Self {
        Self::File(path.to_owned(), error.into())
    }
}
