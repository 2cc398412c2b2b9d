//! Rewriting, importing and restoring the deck lists in the profile.

use std::fs;
use std::path::{Path, PathBuf};

use sealbound_rules::decklist::{self, DeckList, MistakeKind};
use sealbound_rules::{CardSet, Class, Deck, Language};

use super::{Library, LibraryError, SavedDeck, files};

/// What a list holds beside its name, class and cards, and keeps when it is written again.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Margin {
    remarks: Vec<String>,
    /// Lines that were meant as cards and could not be read.
    pub(crate) unread: Vec<String>,
}

impl Margin {
    pub(crate) fn of(text: &str, list: &DeckList) -> Self {
        let plans = Language::ALL.into_iter().filter_map(|language| {
            Some(format!("# Plan ({}): {}", language.code(), list.plan(language)?))
        });
        let text = text.replace('\u{feff}', "").replace("\r\n", "\n");
        let lines: Vec<_> = text.split(['\n', '\r']).collect();
        let comments = lines.iter().filter_map(|line| Some(line[line.find("//")?..].to_owned()));
        let passed_over = list.passed_over().iter().map(|(_, line)| format!("// {line}"));
        let unread = list.mistakes().iter().filter(|mistake| {
            !matches!(mistake.kind, MistakeKind::NoClass | MistakeKind::SecondClass)
        });
        let unread = unread.filter_map(|mistake| lines.get(mistake.line - 1)?.split("//").next());
        Self {
            remarks: plans.chain(comments).chain(passed_over).collect(),
            unread: unread.map(str::to_owned).collect(),
        }
    }

    /// The whole list.
    pub(crate) fn around(&self, deck: &Deck, name: &str, cards: &CardSet, to: Language) -> String {
        let title = Some(name.trim()).filter(|name| !name.is_empty());
        let mut list = decklist::write(deck, title, cards, to);
        if deck.class() == Class::Neutral {
            // A draft of neutral cards has no class yet.
            list = list.replace(&format!("# Class: {}\n", deck.class().name(to)), "");
        }
        self.unread.iter().chain(&self.remarks).fold(list, |text, line| text + line + "\n")
    }
}

/// A deck's file as it was before it was deleted.
#[derive(Debug)]
pub(crate) struct DeletedDeck {
    path: PathBuf,
    bytes: Vec<u8>,
}

impl SavedDeck {
    /// The text of its file. A starter has none.
    pub(crate) fn text(&self) -> Result<String, LibraryError> {
        self.file.as_ref().map_or(Ok(String::new()), |path| files::read(path, decklist::MAX_BYTES))
    }
}

impl Library {
    pub(crate) fn deck_folder(&self) -> &Path {
        &self.deck_folder
    }

    /// Puts `text` in the deck's file, or in a new one if the deck is a starter.
    pub(crate) fn rewrite_deck(
        &self,
        deck: &SavedDeck,
        text: &str,
    ) -> Result<SavedDeck, LibraryError> {
        let Some(path) = &deck.file else { return self.add_deck(text, None) };
        files::replace(path, text)?;
        Ok(SavedDeck::of_file(path.clone(), &self.cards))
    }

    /// Copies a list from anywhere into the profile.
    pub(crate) fn import_deck(&self, path: &Path) -> Result<SavedDeck, LibraryError> {
        let name = path.file_stem().map(|stem| stem.to_string_lossy());
        self.save_deck_as(&files::read(path, decklist::MAX_BYTES)?, name.as_deref())
    }

    /// Deletes a deck's file, and gives what [`Self::restore_deck`] needs.
    pub(crate) fn discard_deck(&self, deck: &SavedDeck) -> Result<DeletedDeck, LibraryError> {
        let path = deck.file.clone().unwrap_or_default();
        let bytes = fs::read(&path).map_err(|error| LibraryError::of_file(&path, &error))?;
        self.delete_deck(deck).map(|()| DeletedDeck { path, bytes })
    }

    pub(crate) fn restore_deck(&self, deck: &DeletedDeck) -> Result<(), LibraryError> {
        if deck.path.exists() {
            self.add_deck(&String::from_utf8_lossy(&deck.bytes), None).map(drop)
        } else {
            files::replace(&deck.path, &deck.bytes)
        }
    }

    /// Lists name cards, so those that were read with `before` must follow a change of name.
    pub(super) fn follow_renamed_cards(
        &self,
        decks: &[SavedDeck],
        before: &CardSet,
    ) -> Result<(), LibraryError> {
        for old in decks {
            let (Some(path), Some(deck)) = (&old.file, old.deck().carried(before, &self.cards))
            else {
                continue;
            };
            if SavedDeck::of_file(path.clone(), &self.cards).deck().cards().len()
                < deck.cards().len()
            {
                let (margin, to) = (Margin::of(&old.text()?, &old.list), Language::English);
                files::replace(path, margin.around(&deck, old.name(to), &self.cards, to))?;
            }
        }
        Ok(())
    }
}
