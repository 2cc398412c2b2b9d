//! Where players build decks and make cards, and look at the cards that a host has made.

mod collection;
mod editor;
mod offer;
mod tags;
mod trial;
mod widgets;

use std::collections::BTreeMap;

use sealbound_rules::CardSet;
use serde_json::Value;

pub(super) use collection::Collection;
pub(super) use offer::OfferPrompt;

/// Each card of the set as a card file spells it, by id.
fn definitions(cards: &CardSet) -> BTreeMap<String, Value> {
    let mut file: Value = serde_json::from_str(cards.canonical()).unwrap_or_default();
    let written = file["cards"].as_array_mut().map(std::mem::take).unwrap_or_default();
    cards.iter().map(|(_, card)| card.id().to_owned()).zip(written).collect()
}

#[cfg(test)]
fn empty_library() -> (tempfile::TempDir, crate::library::Library) {
    let home = tempfile::tempdir().unwrap();
    let profile = crate::profile::Profile::open(Some(home.path())).unwrap();
    (home, crate::library::Library::open(None, &profile).unwrap())
}
