//! Keeps a player's cards and decks whole when a release ships a card with the id or name of theirs.

use std::collections::BTreeMap;
use std::path::Path;

use sealbound_rules::decklist::DeckList;
use sealbound_rules::{CardId, Deck, Language};
use serde_json::Value;

use super::card_files::Source;
use super::own_cards::parse;
use super::{DeckComments, Library, LibraryError, text_files};

/// The fields of a version 1 card file whose value is a card's id.
const ID_FIELDS: [&str; 7] =
    ["id", "power", "summon", "equip", "create", "shuffle_in", "transform"];

/// The new id for each id that a shipped card has taken.
type NewIds = BTreeMap<String, String>;

impl Library {
    /// Gives such a card a free id, and makes the player's lists name it by that. `open_old` gives
    /// the library as release 0.1.0 had it.
    pub(super) fn migrate(
        &self,
        open_old: impl FnOnce() -> Result<Self, LibraryError>,
    ) -> Result<(), LibraryError> {
        let (sources, _) = self.sources();
        let old_files: Vec<_> = sources.iter().filter_map(|(_, text)| version_1(text)).collect();
        if !old_files.iter().flat_map(cards_of).any(|card| self.clashes(card)) {
            return Ok(());
        }
        let Ok(old) = open_old() else { return Ok(()) };
        let ids = old_files.iter().flat_map(cards_of).filter_map(|card| card["id"].as_str());
        let new_ids: NewIds = ids
            .filter(|id| self.standard.find(id).is_some() && old.standard.find(id).is_none())
            .map(|id| (id.to_owned(), old.free_card_id(id)))
            .collect();

        let in_use = || sources.iter().filter(|(path, _)| !old.is_skipped(path));
        let renamed: Vec<_> = in_use().map(|source| with_new_ids(source, &new_ids)).collect();
        let Ok(cards) = self.with_standard(&renamed) else { return Ok(()) };
        // The lists come first: after a crash, the old ids in the card files start this again.
        for saved in old.decks().iter().filter(|saved| saved.list.problems().is_empty()) {
            let Some(path) = &saved.file else { continue };
            let find = |&card: &CardId| {
                let id = old.cards[card].id();
                cards.find(new_ids.get(id).map_or(id, String::as_str))
            };
            let deck =
                Deck::new(saved.deck().class(), saved.deck().cards().iter().filter_map(find));
            let has_new_id = |&card: &CardId| new_ids.contains_key(old.cards[card].id());
            let (text, language) = (saved.text()?, Language::English);
            if saved.deck().cards().iter().any(has_new_id)
                || !DeckList::read(&text, &cards).problems().is_empty()
            {
                let comments = DeckComments::of(&text, &saved.list);
                let text = comments.around(&deck, saved.name(language), &cards, language);
                text_files::replace(path, text)?;
            }
        }
        for ((path, text), _) in renamed.iter().zip(in_use()).filter(|(new, old)| new != old) {
            text_files::replace(Path::new(path), text)?;
        }
        Ok(())
    }

    /// Whether a list would take the id or a name of `card` for a standard card.
    fn clashes(&self, card: &Value) -> bool {
        let names = [&card["id"], &card["name"]["en"], &card["name"]["zh"]];
        names.into_iter().filter_map(Value::as_str).any(|name| {
            !DeckList::read(&format!("1 {name}"), &self.standard).deck().cards().is_empty()
        })
    }
}

fn version_1(text: &str) -> Option<Value> {
    parse(text).filter(|file| file["version"] == 1)
}

fn cards_of(file: &Value) -> impl Iterator<Item = &Value> {
    file["cards"].as_array().into_iter().flatten()
}

fn with_new_ids((path, text): &Source, new_ids: &NewIds) -> Source {
    let changed = version_1(text).and_then(|old| {
        let mut file = old.clone();
        replace_ids(&mut file, new_ids);
        (file != old).then(|| format!("{file:#}\n"))
    });
    (path.clone(), changed.unwrap_or_else(|| text.clone()))
}

fn replace_ids(value: &mut Value, new_ids: &NewIds) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(|item| replace_ids(item, new_ids)),
        Value::Object(fields) => {
            for (name, field) in fields {
                match field.as_str().and_then(|id| new_ids.get(id)) {
                    Some(id) if ID_FIELDS.contains(&name.as_str()) => *field = id.as_str().into(),
                    _ => replace_ids(field, new_ids),
                }
            }
        }
        _ => {}
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;
    use crate::profile::Profile;

    /// Release 0.1.0 had no Red Herring, Stowaway or Long Fuse.
    const CARDS: &str = r#"{"version": 1, "cards": [
        {"id": "red_herring", "name": {"en": "Red Herring"}, "tags": ["type.minion"], "health": 9},
        {"id": "lodger", "name": {"en": "Stowaway"}, "tags": ["type.minion"], "health": 8,
         "abilities": [{"when": "death", "effects": [{"do": {"summon": "red_herring"}}]}]}]}"#;
    const DECKS: [(&str, &str, &str); 3] = [
        ("long-fuse", "// mine\nClass: Warden\n2 Red Herring", "red_herring_2"),
        ("by-id", "Class: Warden\n2 red_herring", "red_herring_2"),
        ("by-name", "Class: Warden\n2 Stowaway", "lodger"),
    ];

    #[test]
    fn cards_and_decks_outlive_shipped_ones_with_their_ids_and_names() {
        let folder = tempfile::tempdir().unwrap();
        let write = |name: &str, text| {
            let path = folder.path().join(name);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, text).unwrap();
        };
        write("cards/mine.json", CARDS);
        DECKS.iter().for_each(|(id, text, _)| write(&format!("decks/{id}.txt"), text));
        let profile = Profile::open(Some(folder.path())).unwrap();

        for _opening in 0..2 {
            let library = Library::open(None, &profile).unwrap();
            let cards = library.cards();
            assert_eq!(library.skipped_files(), []);
            for (id, _, card) in DECKS {
                let saved = library.find_deck(id).unwrap();
                assert_eq!(saved.list.problems(), [], "{id}");
                assert_eq!(saved.deck().cards(), [cards.find(card).unwrap(); 2], "{id}");
            }
            assert!(library.find_deck("long-fuse").unwrap().text().unwrap().contains("// mine"));
            assert_eq!(library.find_deck("long-fuse-starter").unwrap().file, None);
            assert!(cards.canonical().contains(r#""summon":"red_herring_2""#));
        }
    }
}
