//! Why cards or a deck cannot be used.

use std::path::{Path, PathBuf};

use sealbound_rules::CardErrors;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum LibraryError {
    #[error("cannot use {0}: {1}")]
    File(PathBuf, String),
    #[error("{0} is not UTF-8 text; save it again with the encoding UTF-8")]
    NotUtf8(PathBuf),
    #[error("{0} is larger than the limit of {1} bytes")]
    TooLarge(PathBuf, usize),
    #[error("{folder} holds {found} .json files, and a folder of cards needs 1 to {most}")]
    CardFileCount { folder: PathBuf, found: usize, most: usize },
    #[error("the card files have mistakes:\n{0}")]
    Cards(#[from] CardErrors),
    #[error("\"{asked:.80}\" is no file, deck or deck code; the nearest deck is {nearest}")]
    NoSuchDeck { asked: String, nearest: String },
    #[error("the deck {name} cannot be played: {}", problems.join("; "))]
    IllegalDeck { name: String, problems: Vec<String> },
    #[error("this is no deck list: {0}")]
    NoDeckList(String),
    #[error("{0} does not hold this card as it was saved; mend or remove that file first")]
    CardFileInTheWay(PathBuf),
}

impl LibraryError {
    pub(super) fn of_file(path: &Path, error: &std::io::Error) -> Self {
        Self::File(path.to_owned(), error.to_string())
    }
}
