//! Adding, rewriting, deleting and restoring the deck lists in the profile.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use sealbound_rules::decklist::{self, DeckList};
use sealbound_rules::{Card, CardId, CardSet, Language};

use super::deck_search::slug;
use super::{DeckComments, Library, LibraryError, SavedDeck, text_files};
use crate::text_encoding;

/// A deck's file as it was before it was deleted.
#[derive(Debug)]
pub(crate) struct DeletedDeck {
    path: PathBuf,
    bytes: Vec<u8>,
}

impl Library {
    pub(crate) fn deck_folder(&self) -> &Path {
        &self.deck_folder
    }

    /// Keeps a pasted list or code, as it is, in a new file of the profile.
    pub(crate) fn save_deck(&self, text: &str) -> Result<SavedDeck, LibraryError> {
        self.save_deck_as(text, None)
    }

    fn save_deck_as(&self, text: &str, name: Option<&str>) -> Result<SavedDeck, LibraryError> {
        let list = DeckList::read(text, &self.cards);
        if list.deck().cards().is_empty() {
            return Err(LibraryError::NoDeckList(list.mistakes().first().cloned()));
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
            .map_err(|error| LibraryError::io(&self.deck_folder, error))?;
        Ok(SavedDeck::of_file(path, &self.cards))
    }

    /// Deletes a deck's file. A starter has none, and stays.
    pub(crate) fn delete_deck(&self, deck: &SavedDeck) -> Result<(), LibraryError> {
        let own = deck.file.as_ref().filter(|path| path.starts_with(&self.deck_folder));
        own.map_or(Ok(()), |path| {
            fs::remove_file(path).map_err(|error| LibraryError::io(path, error))
        })
    }

    /// Writes `text` under `name`, with a number after it if a deck has that id.
    fn create_deck_file(&self, name: &str, text: &str) -> io::Result<PathBuf> {
        fs::create_dir_all(&self.deck_folder)?;
        let decks = self.decks();
        let ids = [name.to_owned()].into_iter().chain((2..1_000).map(|n| format!("{name}-{n}")));
        let is_free = |id: &String| {
            !text_files::is_reserved_on_windows(id) && decks.iter().all(|it| it.id != *id)
        };
        for id in ids.filter(is_free) {
            let path = self.deck_folder.join(format!("{id}.txt"));
            match File::create_new(&path) {
                Err(error) if error.kind() == ErrorKind::AlreadyExists => {}
                file => return file?.write_all(text.as_bytes()).map(|()| path),
            }
        }
        Err(ErrorKind::AlreadyExists.into())
    }

    /// Puts `text` in the deck's file, or in a new one if the deck is a starter.
    pub(crate) fn rewrite_deck(
        &self,
        deck: &SavedDeck,
        text: &str,
    ) -> Result<SavedDeck, LibraryError> {
        let Some(path) = &deck.file else { return self.add_deck(text, None) };
        text_files::replace(path, text)?;
        Ok(self.own_deck(path.clone()))
    }

    /// Copies a list from anywhere into the profile.
    pub(crate) fn import_deck(&self, path: &Path) -> Result<SavedDeck, LibraryError> {
        let name = path.file_stem().map(|stem| stem.to_string_lossy());
        self.save_deck_as(&text_files::read(path, decklist::MAX_BYTES)?, name.as_deref())
    }

    /// Deletes a deck's file, and gives what [`Self::restore_deck`] needs.
    pub(crate) fn discard_deck(&self, deck: &SavedDeck) -> Result<DeletedDeck, LibraryError> {
        let path = deck.file.clone().unwrap_or_default();
        let bytes = fs::read(&path).map_err(|error| LibraryError::io(&path, error))?;
        self.delete_deck(deck).map(|()| DeletedDeck { path, bytes })
    }

    pub(crate) fn restore_deck(&self, deck: &DeletedDeck) -> Result<(), LibraryError> {
        if deck.path.exists() {
            let text = text_encoding::decode(&deck.bytes);
            self.add_deck(&text.ok_or(LibraryError::NotUtf8(deck.path.clone()))?, None).map(drop)
        } else {
            text_files::replace(&deck.path, &deck.bytes)
        }
    }

    /// Lists name cards, so those that were read with `before` must follow a change of name.
    pub(super) fn follow_renamed_cards(
        &self,
        decks: &[SavedDeck],
        before: &CardSet,
    ) -> Result<(), LibraryError> {
        let names = |card: &Card| Language::ALL.map(|language| card.name(language).to_owned());
        let is_renamed = |card: &CardId| {
            let now = self.cards.find(before[*card].id());
            now.is_some_and(|now| names(&self.cards[now]) != names(&before[*card]))
        };
        for old in decks {
            let (Some(path), Some(deck)) = (&old.file, old.deck().remapped(before, &self.cards))
            else {
                continue;
            };
            if old.deck().cards().iter().any(is_renamed) {
                let (comments, to) = (DeckComments::of(&old.text()?, &old.list), Language::English);
                text_files::replace(path, comments.around(&deck, old.name(to), &self.cards, to))?;
            }
        }
        Ok(())
    }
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
        let saved = ["../../狼 Den", "狼 den", "Wolf Pack", "Con"].map(save);
        let ids = saved.each_ref().map(|deck| &deck.id);
        assert_eq!(ids, ["狼-den", "狼-den-2", "wolf-pack-2", "con-2"]);
        assert_eq!(saved[0].file, Some(folder.path().join("decks/狼-den.txt")));
        assert_eq!(library.find_deck("狼-den").unwrap().name(Language::English), "../../狼 Den");

        library.delete_deck(&saved[1]).unwrap();
        assert_eq!(library.decks().len(), library.starters().len() + 3);
        assert!(matches!(library.save_deck("hello"), Err(LibraryError::NoDeckList(_))));
    }
}
