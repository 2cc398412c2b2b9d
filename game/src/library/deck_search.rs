//! Finding a deck among the starters and the player's own.

use std::path::{Path, PathBuf};

use sealbound_rules::decklist::{self, DeckList};
use sealbound_rules::{Format, Language};

use super::{Library, LibraryError, SavedDeck, text_files};

/// The starter of a player who has chosen none.
const DEFAULT_DECK: &str = "wolf-pack";
const DECK_EXTENSIONS: &[&str] = &["txt", "csv", "tsv", "deck"];

impl Library {
    pub(crate) fn starters(&self) -> &[SavedDeck] {
        &self.starters
    }

    pub(crate) fn default_deck(&self) -> &SavedDeck {
        self.starters.iter().find(|deck| deck.id == DEFAULT_DECK).unwrap_or(&self.starters[0])
    }

    /// The starters, then the lists in the profile, drafts too.
    pub(crate) fn decks(&self) -> Vec<SavedDeck> {
        let own = match text_files::list(&self.deck_folder) {
            Ok(paths) => paths.into_iter().map(|path| self.own_deck(path)).collect(),
            Err(_) if !self.deck_folder.exists() => Vec::new(),
            // Listed as an unreadable deck, so that the player's decks do not seem to be gone.
            Err(error) => vec![self.unreadable_deck(self.deck_folder.clone(), error)],
        };
        // A list may be older than a starter with its id, and the settings may name it.
        let starters = self.starters.iter().cloned().map(|mut starter| {
            if own.iter().any(|deck| deck.id == starter.id) {
                starter.id += "-starter";
            }
            starter
        });
        starters.chain(own.iter().cloned()).collect()
    }

    /// The deck in a file of the profile. Its id has its subfolder, and its extension if it needs that.
    pub(super) fn own_deck(&self, path: PathBuf) -> SavedDeck {
        let inside = path.strip_prefix(&self.deck_folder).ok().and_then(Path::parent);
        let folders = inside.into_iter().flatten().map(|folder| format!("{}/", folder.display()));
        let folders: String = folders.collect();
        let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let mut namesakes = DECK_EXTENSIONS.iter().map(|extension| path.with_extension(extension));
        let has_earlier_namesake = namesakes.any(|other| other < path && other.exists());
        let deck = if !text_files::has_extension(&path, DECK_EXTENSIONS) {
            self.unreadable_deck(path.clone(), LibraryError::OtherDeckFile(path))
        } else if has_earlier_namesake {
            SavedDeck { id: name, ..SavedDeck::of_file(path, &self.cards) }
        } else {
            SavedDeck::of_file(path, &self.cards)
        };
        SavedDeck { id: folders + &deck.id, ..deck }
    }

    fn unreadable_deck(&self, path: PathBuf, cause: LibraryError) -> SavedDeck {
        let id = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let list = DeckList::read("", &self.cards);
        SavedDeck { id, file: Some(path), unreadable: Some(cause), list }
    }

    /// `wanted`, with a number after it if a deck is called that.
    pub(crate) fn free_deck_name(&self, wanted: &str, language: Language) -> String {
        let (decks, numbered) = (self.decks(), (2..).map(|number| format!("{wanted} {number}")));
        let is_free = |name: &String| decks.iter().all(|deck| deck.name(language) != name);
        [wanted.to_owned()].into_iter().chain(numbered).find(is_free).unwrap_or_default()
    }

    /// The deck that `asked` is the file, id, name or code of. The player's own come first.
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
        let (mut decks, key) = (self.decks(), slug(asked));
        decks.rotate_left(self.starters.len());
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
}

/// A name's words in lower case, joined by hyphens: safe as a file's name, and fit to compare.
pub(super) fn slug(name: &str) -> String {
    let name: String = name.chars().filter(|c| !matches!(c, '\'' | '’')).take(60).collect();
    let words = name.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    words.collect::<Vec<_>>().join("-").to_lowercase()
}
