//! The cards in the profile's `cards` folder: loading, saving and deleting them.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use sealbound_rules::{Card, CardErrors, CardSet};
use serde_json::{Map, Value, json};

use super::card_files::{self, Source};
use super::{Library, LibraryError, text_files};

impl Library {
    /// The cards that every match can use: all but those in the profile.
    pub(crate) fn standard_cards(&self) -> &Arc<CardSet> {
        &self.standard
    }

    /// Whether `card` comes from the profile.
    pub(crate) fn is_own(&self, card: &Card) -> bool {
        self.standard.find(card.id()).is_none()
    }

    pub(crate) fn card_folder(&self) -> &Path {
        &self.card_folder
    }

    /// Why some of the profile's card files are not in use.
    pub(crate) fn skipped_files(&self) -> &[LibraryError] {
        &self.skipped_files
    }

    /// Reads the profile's cards. A file with a mistake is left out, so that the game still starts.
    pub(crate) fn reload_cards(&mut self) {
        let (mut sources, mut skipped_files) = self.sources();
        self.cards = loop {
            if sources.is_empty() {
                break self.standard.clone();
            }
            match self.with_standard(&sources) {
                Ok(cards) => break Arc::new(cards),
                Err(errors) => {
                    let before = sources.len();
                    sources.retain(|(path, _)| errors.0.iter().all(|wrong| wrong.file != *path));
                    if sources.len() == before {
                        sources.clear();
                    }
                    skipped_files.push(errors.into());
                }
            }
        };
        self.skipped_files = skipped_files.into();
        let starters = self.starters_as_read.iter();
        self.starters = starters.map(|deck| deck.remapped(&self.standard, &self.cards)).collect();
    }

    /// An id like `wanted` that no card or card file has.
    pub(crate) fn free_card_id(&self, wanted: &str) -> String {
        let numbered = (2..).map(|number| format!("{wanted}_{number}"));
        let sources = if self.skipped_files.is_empty() { Vec::new() } else { self.sources().0 };
        let files: Vec<_> = sources.iter().filter_map(|(_, text)| parse(text)).collect();
        let written = files.iter().filter_map(|file| file["cards"].as_array()).flatten();
        let is_free = |id: &String| {
            self.cards.find(id).is_none()
                && written.clone().all(|card| card["id"] != **id)
                && !text_files::is_reserved_on_windows(id)
                && !self.new_file(id).exists()
        };
        [wanted.to_owned()].into_iter().chain(numbered).find(is_free).unwrap_or_default()
    }

    /// Puts `card` in place of the one with its id, or in a new file, along with the new `tags`.
    pub(crate) fn save_card(
        &mut self,
        card: &Value,
        tags: &Map<String, Value>,
    ) -> Result<PathBuf, LibraryError> {
        let version = self.standard.file_version();
        self.change_card(card["id"].as_str().unwrap_or_default(), |file, index| {
            file["version"] = version.into();
            if let Some(cards) = file["cards"].as_array_mut() {
                match index {
                    Some(index) => cards[index] = card.clone(),
                    None => cards.push(card.clone()),
                }
            }
            // Anything else is a mistake in the file, which loading it then reports.
            if file.get("tags").is_none_or(|old| old.is_object() || old.is_null()) {
                for (tag, name) in tags {
                    file["tags"][tag] = name.clone();
                }
            }
        })
    }

    /// Takes a card out of its file, unless another card needs it.
    pub(crate) fn delete_card(&mut self, id: &str) -> Result<(), LibraryError> {
        let deleted = self.change_card(id, |file, index| {
            if let (Some(cards), Some(index)) = (file["cards"].as_array_mut(), index) {
                cards.remove(index);
            }
        });
        deleted.map(drop)
    }

    /// Changes the file of the card `id`, if the set still loads afterwards.
    fn change_card(
        &mut self,
        id: &str,
        change: impl FnOnce(&mut Value, Option<usize>),
    ) -> Result<PathBuf, LibraryError> {
        self.reload_cards();
        let (mut sources, _) = self.sources();
        let existing = sources.iter().find_map(|(path, text)| {
            let file: Value = parse(text)?;
            let index = file["cards"].as_array()?.iter().position(|card| card["id"] == id)?;
            Some((PathBuf::from(path), file, Some(index)))
        });
        let (path, mut file, index) = existing
            .unwrap_or_else(|| (self.new_file(id), json!({"version": 1, "cards": []}), None));
        if index.is_none() && path.exists() {
            return Err(LibraryError::CardFileInTheWay(path));
        }
        change(&mut file, index);
        let (name, text) = (path.display().to_string(), format!("{file:#}\n"));
        sources.retain(|(other, _)| *other != name && !self.is_skipped(other));
        sources.push((name, text.clone()));
        self.with_standard(&sources)?;

        let (decks, before) = (self.decks(), self.cards.clone());
        if file["cards"] == json!([]) && file.get("tags").is_none() {
            fs::remove_file(&path).map_err(|error| LibraryError::io(&path, error))?;
        } else {
            text_files::replace(&path, &text)?;
        }
        self.reload_cards();
        self.follow_renamed_cards(&decks, &before)?;
        Ok(path)
    }

    pub(super) fn is_skipped(&self, path: &str) -> bool {
        self.skipped_files.iter().any(|error| {
            matches!(error, LibraryError::Cards(errors) if errors.0.iter().any(|it| it.file == path))
        })
    }

    fn new_file(&self, id: &str) -> PathBuf {
        self.card_folder.join(format!("{id}.json"))
    }

    /// The profile's card files, and why others could not be read.
    pub(super) fn sources(&self) -> (Vec<Source>, Vec<LibraryError>) {
        let unlisted =
            |error| (Vec::new(), Vec::from_iter(self.card_folder.exists().then_some(error)));
        let (paths, mut errors) = card_files::list(&self.card_folder).unwrap_or_else(unlisted);
        let mut sources = Vec::new();
        for path in paths {
            match card_files::read(&path) {
                Ok(source) => sources.push(source),
                Err(error) => errors.push(error),
            }
        }
        (sources, errors)
    }

    pub(super) fn with_standard(&self, sources: &[Source]) -> Result<CardSet, CardErrors> {
        let own = sources.iter().map(|(path, text)| (path.as_str(), text.as_str()));
        CardSet::load([("the standard cards", self.standard.canonical())].into_iter().chain(own))
    }
}

/// A card file's JSON, unless it is malformed.
pub(super) fn parse(text: &str) -> Option<Value> {
    serde_json::from_str(text).ok()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::profile::Profile;

    #[test]
    fn saving_into_a_file_whose_tags_are_a_list_is_refused() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("cards/mine.json");
        let text = r#"{"version": 1, "tags": ["tribe.fox"], "cards": [{"id": "my_fox"}]}"#;
        text_files::replace(&path, text).unwrap();
        let profile = Profile::open(Some(folder.path())).unwrap();
        let mut library = Library::open(None, &profile).unwrap();
        let tags = Map::from_iter([("tribe.fox".to_owned(), json!({ "en": "Fox" }))]);
        let saved = library.save_card(&json!({ "id": "my_fox" }), &tags);
        assert!(matches!(saved, Err(LibraryError::Cards(_))));
        assert_eq!(fs::read_to_string(&path).unwrap(), text);
        assert_eq!(library.free_card_id("my_fox"), "my_fox_2", "a left-out card keeps its id");
    }
}
