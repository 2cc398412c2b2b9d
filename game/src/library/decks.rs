//! The starter decks and the player's own: finding, saving and deleting them.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use sealbound_rules::decklist::{self, DeckList};
use sealbound_rules::{CardSet, Class, Deck, DeckProblem, Format, Language};

use super::{Library, LibraryError, files};

/// The starter of a player who has chosen none.
const DEFAULT_DECK: &str = "wolf-pack";
const DECK_EXTENSIONS: &[&str] = &["txt", "csv", "tsv", "deck"];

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
    pub(super) fn starter(file_name: &str, text: &str, cards: &CardSet) -> Self {
        let list = DeckList::read(text, cards);
        Self { id: stem(Path::new(file_name)), file: None, list, unreadable: None }
    }

    /// A deck of the set `from`, in a set that has all of its cards.
    pub(super) fn carried(&self, from: &CardSet, to: &CardSet) -> Self {
        Self { list: self.list.carried(from, to).unwrap_or(self.list.clone()), ..self.clone() }
    }

    pub(super) fn of_file(path: PathBuf, cards: &CardSet) -> Self {
        let text = files::read(&path, decklist::MAX_BYTES);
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

    /// All that keeps it from being played, a sentence each.
    pub(crate) fn problems(&self, cards: &CardSet, format: Format) -> Vec<String> {
        if let Some(error) = &self.unreadable {
            return vec![error.to_string()];
        }
        let mut problems = self.deck().problems(cards, format);
        // A list without a class has another problem, which says more.
        if problems.len() + self.list.mistakes().len() > 1 {
            problems.retain(|problem| *problem != DeckProblem::NoHero(Class::Neutral));
        }
        let mistakes = self.list.mistakes().iter().map(ToString::to_string);
        mistakes.chain(problems.iter().map(ToString::to_string)).collect()
    }
}

impl Library {
    pub(crate) fn starters(&self) -> &[SavedDeck] {
        &self.starters
    }

    pub(crate) fn default_deck(&self) -> &SavedDeck {
        self.starters.iter().find(|deck| deck.id == DEFAULT_DECK).unwrap_or(&self.starters[0])
    }

    /// The starters, then the lists in the profile, drafts too.
    pub(crate) fn decks(&self) -> Vec<SavedDeck> {
        let paths = files::list(&self.deck_folder, DECK_EXTENSIONS).unwrap_or_default();
        let own = paths.into_iter().map(|path| SavedDeck::of_file(path, &self.cards));
        self.starters.iter().cloned().chain(own).collect()
    }

    /// The deck that `asked` is the file, id, name or code of.
    pub(crate) fn find_deck(&self, asked: &str) -> Result<SavedDeck, LibraryError> {
        let path = Path::new(asked);
        if path.exists() && !path.is_dir() {
            let deck = SavedDeck::of_file(path.to_owned(), &self.cards);
            return deck.unreadable.clone().map_or(Ok(deck), Err);
        }
        if decklist::is_code(asked.trim()) {
            let list = DeckList::read(asked, &self.cards);
            let id = format!("{}-code", list.deck().class());
            return Ok(SavedDeck { id, file: None, list, unreadable: None });
        }
        let (decks, key) = (self.decks(), slug(asked));
        let ids = decks.iter().map(|deck| (deck.id.as_str(), deck));
        let names = Language::ALL
            .into_iter()
            .flat_map(|language| decks.iter().map(move |deck| (deck.name(language), deck)));
        let distance = |name: &str| strsim::osa_distance(&slug(name), &key);
        match ids.chain(names).min_by_key(|(name, _)| (*name != asked, distance(name))) {
            Some((name, deck)) if slug(name) == key => Ok(deck.clone()),
            nearest => Err(LibraryError::NoSuchDeck {
                asked: asked.to_owned(),
                nearest: nearest.map(|(name, _)| name.to_owned()).unwrap_or_default(),
            }),
        }
    }

    /// The deck that `asked` names, or else the default one, if it may be played.
    pub(crate) fn legal_deck(
        &self,
        asked: Option<&str>,
        format: Format,
    ) -> Result<SavedDeck, LibraryError> {
        let deck = asked.map_or_else(|| Ok(self.default_deck().clone()), |a| self.find_deck(a))?;
        let problems = deck.problems(&self.cards, format);
        if problems.is_empty() {
            Ok(deck)
        } else {
            let name = deck.name(Language::English).to_owned();
            Err(LibraryError::IllegalDeck { name, problems })
        }
    }

    /// Keeps a pasted list or code, as it is, in a new file of the profile.
    pub(crate) fn save_deck(&self, text: &str) -> Result<SavedDeck, LibraryError> {
        self.save_deck_as(text, None)
    }

    pub(super) fn save_deck_as(
        &self,
        text: &str,
        name: Option<&str>,
    ) -> Result<SavedDeck, LibraryError> {
        let list = DeckList::read(text, &self.cards);
        if list.deck().cards().is_empty() {
            let mistake = list.mistakes().first().map(ToString::to_string);
            return Err(LibraryError::NoDeckList(mistake.unwrap_or("it names no card".into())));
        }
        self.add_deck(text, name)
    }

    /// Keeps any list in a new file, which is called `name` if the list has no title.
    pub(crate) fn add_deck(
        &self,
        text: &str,
        name: Option<&str>,
    ) -> Result<SavedDeck, LibraryError> {
        let list = DeckList::read(text, &self.cards);
        let title =
            list.title(Language::English).or(name).map(slug).filter(|title| !title.is_empty());
        let name = title.unwrap_or_else(|| format!("{}-deck", list.deck().class()));
        let path = (self.create_deck_file(&name, text))
            .map_err(|error| LibraryError::of_file(&self.deck_folder, &error))?;
        Ok(SavedDeck { id: stem(&path), file: Some(path), list, unreadable: None })
    }

    /// Deletes a deck's file. A starter has none, and stays.
    pub(crate) fn delete_deck(&self, deck: &SavedDeck) -> Result<(), LibraryError> {
        let own = deck.file.as_ref().filter(|path| path.starts_with(&self.deck_folder));
        own.map_or(Ok(()), |path| {
            fs::remove_file(path).map_err(|error| LibraryError::of_file(path, &error))
        })
    }

    /// Writes `text` under `name`, with a number after it if a deck has that id.
    fn create_deck_file(&self, name: &str, text: &str) -> io::Result<PathBuf> {
        fs::create_dir_all(&self.deck_folder)?;
        let decks = self.decks();
        let ids = [name.to_owned()].into_iter().chain((2..1_000).map(|n| format!("{name}-{n}")));
        for id in ids.filter(|id| decks.iter().all(|deck| deck.id != *id)) {
            let path = self.deck_folder.join(format!("{id}.txt"));
            match File::create_new(&path) {
                Err(error) if error.kind() == ErrorKind::AlreadyExists => {}
                file => return file?.write_all(text.as_bytes()).map(|()| path),
            }
        }
        Err(ErrorKind::AlreadyExists.into())
    }
}

fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

/// A name's words in lower case, joined by hyphens: safe as a file's name, and fit to compare.
fn slug(name: &str) -> String {
    let name: String = name.chars().filter(|c| !matches!(c, '\'' | '’')).take(60).collect();
    let words = name.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    words.collect::<Vec<_>>().join("-").to_lowercase()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::profile::Profile;

    #[test]
    fn a_pasted_list_is_saved_inside_the_profile_and_overwrites_nothing() {
        let folder = tempfile::tempdir().unwrap();
        let library = Library::open(None, &Profile::open(Some(folder.path())).unwrap()).unwrap();
        let save = |title: &str| library.save_deck(&format!("### {title}\n2 Ash Wolf")).unwrap();
        let saved = ["../../狼 Den", "狼 den", "Wolf Pack"].map(save);
        assert_eq!(saved.each_ref().map(|deck| &deck.id), ["狼-den", "狼-den-2", "wolf-pack-2"]);
        assert_eq!(saved[0].file, Some(folder.path().join("decks/狼-den.txt")));
        assert_eq!(library.find_deck("狼-den").unwrap().name(Language::English), "../../狼 Den");

        library.delete_deck(&saved[1]).unwrap();
        assert_eq!(library.decks().len(), library.starters().len() + 2);
        assert!(matches!(library.save_deck("hello"), Err(LibraryError::NoDeckList(_))));
    }
}
