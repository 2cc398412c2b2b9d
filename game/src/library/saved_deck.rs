//! One deck list, read from a starter or a file.

use std::path::{Path, PathBuf};

use sealbound_rules::decklist::{self, DeckList};
use sealbound_rules::{CardSet, Class, Deck, DeckProblem, Format, Language};

use super::{LibraryError, SavedDeckProblem, text_files};

/// A deck list, and where it came from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct SavedDeck {
    /// Its file's name without the extension.
    pub(crate) id: String,
    /// `None` for a starter or a deck code.
    pub(crate) file: Option<PathBuf>,
    pub(crate) list: DeckList,
    /// Why its file could not be read.
    pub(crate) unreadable: Option<LibraryError>,
}

impl SavedDeck {
    /// A deck that has no file of its own, such as a starter.
    pub(crate) fn of_text(file_name: &str, text: &str, cards: &CardSet) -> Self {
        let list = DeckList::read(text, cards);
        Self { id: stem(Path::new(file_name)), file: None, list, unreadable: None }
    }

    /// A deck of the set `from`, in a set that has all of its cards.
    pub(super) fn remapped(&self, from: &CardSet, to: &CardSet) -> Self {
        Self { list: self.list.remapped(from, to).unwrap_or(self.list.clone()), ..self.clone() }
    }

    pub(super) fn of_file(path: PathBuf, cards: &CardSet) -> Self {
        let text = text_files::read(&path, decklist::MAX_BYTES);
        let list = DeckList::read(text.as_deref().unwrap_or_default(), cards);
        Self { id: stem(&path), file: Some(path), list, unreadable: text.err() }
    }

    pub(crate) fn name(&self, language: Language) -> &str {
        self.list.title(language).unwrap_or(&self.id)
    }

    pub(crate) fn plan(&self, language: Language) -> Option<&str> {
        self.list.plan(language)
    }

    pub(crate) fn deck(&self) -> &Deck {
        self.list.deck()
    }

    /// The text of its file. A starter has none.
    pub(crate) fn text(&self) -> Result<String, LibraryError> {
        self.unreadable.clone().map_or(Ok(()), Err)?;
        self.file
            .as_ref()
            .map_or(Ok(String::new()), |path| text_files::read(path, decklist::MAX_BYTES))
    }

    /// All that keeps it from being played.
    pub(crate) fn problems(&self, cards: &CardSet, format: Format) -> Vec<SavedDeckProblem> {
        if let Some(error) = &self.unreadable {
            return vec![SavedDeckProblem::File(error.clone())];
        }
        let mut problems = self.deck().problems(cards, format);
        // A list without a class has another problem, which says more.
        if problems.len() + self.list.mistakes().len() > 1 {
            problems.retain(|problem| *problem != DeckProblem::NoHero(Class::Neutral));
        }
        let mistakes = self.list.mistakes().iter().cloned().map(SavedDeckProblem::Line);
        mistakes.chain(problems.into_iter().map(SavedDeckProblem::Deck)).collect()
    }
}

fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}
