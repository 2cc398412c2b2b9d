//! Finds cards and classes by what players call them.

use std::collections::BTreeMap;

use super::LineProblemKind;
use crate::cards::nearest;
use crate::{CardId, CardSet, Class, Language};

/// Every card's id and names, without case, spacing or punctuation.
pub(crate) struct NameLookup<'a> {
    cards: &'a CardSet,
    by_key: &'a BTreeMap<String, Vec<CardId>>,
}

impl<'a> NameLookup<'a> {
    pub(crate) fn of(cards: &'a CardSet) -> Self {
        Self { cards, by_key: cards.by_name.get_or_init(|| index(cards)) }
    }

    /// The card called `name`, or `None` if there is none. A collectible card wins over a token.
    pub(crate) fn find(&self, name: &str) -> Option<Result<CardId, LineProblemKind>> {
        if let Some(card) = self.cards.find(name) {
            return Some(Ok(card));
        }
        let sharing = self.by_key.get(&key(name))?;
        let collectible: Vec<_> =
            sharing.iter().copied().filter(|&card| self.cards[card].is_collectible()).collect();
        Some(match collectible[..] {
            [] => Ok(sharing[0]),
            [card] => Ok(card),
            _ => Err(LineProblemKind::SharedName {
                name: name.to_owned(),
                ids: collectible.iter().map(|&card| self.cards[card].id().to_owned()).collect(),
            }),
        })
    }

    pub(super) fn unknown(&self, name: &str) -> LineProblemKind {
        LineProblemKind::UnknownCard {
            name: name.to_owned(),
            nearest: self.nearest(name).to_owned(),
        }
    }

    /// Whether `name` is more likely a misspelt card name than a title.
    pub(super) fn is_typo(&self, name: &str) -> bool {
        let (typed, meant) = (key(name), key(self.nearest(name)));
        strsim::osa_distance(&typed, &meant) <= (meant.chars().count() / 4).max(1)
    }

    fn nearest(&self, name: &str) -> &'a str {
        let language = if name.contains(|letter| ('\u{4e00}'..='\u{9fff}').contains(&letter)) {
            Language::Chinese
        } else {
            Language::English
        };
        let collectible = self.cards.iter().filter(|(_, card)| card.is_collectible());
        nearest(name, collectible.map(|(_, card)| card.name(language))).unwrap_or("none")
    }
}

fn index(cards: &CardSet) -> BTreeMap<String, Vec<CardId>> {
    let mut by_key = BTreeMap::<_, Vec<_>>::new();
    for (id, card) in cards.iter() {
        for name in Language::ALL.map(|language| card.name(language)).iter().chain([&card.id()]) {
            let sharing = by_key.entry(key(name)).or_default();
            if !sharing.contains(&id) {
                sharing.push(id);
            }
        }
    }
    by_key.remove("");
    by_key
}

pub(super) fn class(name: &str) -> Result<Class, LineProblemKind> {
    let names = Class::PLAYABLE
        .into_iter()
        .flat_map(|class| Language::ALL.map(|language| (class, class.name(language))));
    names.clone().find_map(|(class, known)| (key(known) == key(name)).then_some(class)).ok_or_else(
        || LineProblemKind::UnknownClass {
            name: name.to_owned(),
            nearest: nearest(name, names.map(|(_, known)| known)).unwrap_or_default().to_owned(),
        },
    )
}

/// What is left of a name when case, spacing and punctuation do not count.
pub(super) fn key(name: &str) -> String {
    // Unicode counts the modifier apostrophe, which some keyboards type, as a letter.
    let counts = |letter: &char| letter.is_alphanumeric() && *letter != '\u{2bc}';
    name.chars().filter(counts).flat_map(char::to_lowercase).collect()
}
