//! The cards and decks that a player can use.

mod card_files;
mod deck_comments;
mod deck_files;
mod deck_search;
mod error;
mod file_watcher;
mod migration;
mod own_cards;
#[cfg(feature = "window")]
mod pictures;
mod saved_deck;
mod text_files;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use sealbound_assets::{CARDS, DECKS, Folder};
use sealbound_rules::{Card, CardSet, RulesVersion};

use crate::profile::Profile;
pub(crate) use deck_comments::DeckComments;
pub(crate) use deck_files::DeletedDeck;
pub(crate) use error::{LibraryError, SavedDeckProblem};
pub(crate) use file_watcher::FileWatcher;
pub(crate) use saved_deck::SavedDeck;
pub(crate) use text_files::read as read_text;
#[cfg(feature = "window")]
pub(crate) use {
    pictures::PICTURE_EXTENSIONS,
    text_files::{has_extension, open_folder},
};

/// The shipped cards with the player's own, the starter decks, and the profile's deck folder.
#[derive(Clone, Debug)]
pub(crate) struct Library {
    cards: Arc<CardSet>,
    /// `cards` without those in `card_folder`.
    standard: Arc<CardSet>,
    /// The folder of the cards that the command line adds.
    extra_folder: Option<PathBuf>,
    misplaced_extra_files: Arc<[LibraryError]>,
    card_folder: PathBuf,
    skipped_files: Arc<[LibraryError]>,
    starters: Arc<[SavedDeck]>,
    /// Read with the standard cards, so that no name of the player's can confuse them.
    starters_as_read: Arc<[SavedDeck]>,
    deck_folder: PathBuf,
}

impl Library {
    /// Loads the shipped cards, the file or folder `extra_cards`, and the profile's cards.
    pub(crate) fn open(
        extra_cards: Option<&Path>,
        profile: &Profile,
    ) -> Result<Self, LibraryError> {
        Self::open_for(RulesVersion::LATEST, extra_cards, profile)
    }

    /// The same, with the shipped cards and starter decks that were made for `rules`.
    pub(crate) fn open_for(
        rules: RulesVersion,
        extra_cards: Option<&Path>,
        profile: &Profile,
    ) -> Result<Self, LibraryError> {
        let made_for_rules = |newest: Folder| newest.folder(&format!("v{rules}")).unwrap_or(newest);
        let (extra, misplaced) =
            extra_cards.map(card_files::read_all).transpose()?.unwrap_or_default();
        let folder_of =
            |path: &Path| path.parent().filter(|_| path.is_file()).unwrap_or(path).into();
        let mut files: Vec<(&str, &str)> = made_for_rules(CARDS).files().collect();
        files.extend(extra.iter().map(|(name, text)| (name.as_str(), text.as_str())));
        let cards = Arc::new(CardSet::load(files)?);
        let starters = made_for_rules(DECKS)
            .files()
            .map(|(name, text)| SavedDeck::of_text(name, text, &cards));
        let mut library = Self {
            starters: Arc::default(),
            starters_as_read: starters.collect(),
            standard: cards.clone(),
            cards,
            card_folder: profile.dir().join("cards"),
            skipped_files: Arc::default(),
            extra_folder: extra_cards.map(folder_of),
            misplaced_extra_files: misplaced.into(),
            deck_folder: profile.dir().join("decks"),
        };
        if rules > RulesVersion::V1 {
            library.migrate(|| Self::open_for(RulesVersion::V1, extra_cards, profile))?;
        }
        library.reload_cards();
        Ok(library)
    }

    pub(crate) fn cards(&self) -> &Arc<CardSet> {
        &self.cards
    }

    /// What looks like a card file among those that the command line adds, and is not read.
    pub(crate) fn misplaced_extra_files(&self) -> &[LibraryError] {
        &self.misplaced_extra_files
    }

    /// Where the picture that `card` names lies: beside the file that the card came from.
    pub(crate) fn art_folder(&self, card: &Card) -> &Path {
        self.extra_folder.as_deref().filter(|_| !self.is_own(card)).unwrap_or(&self.card_folder)
    }
}
