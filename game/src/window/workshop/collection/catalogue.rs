//! The cards of a set, made ready to browse and to search.

use std::cell::OnceCell;
use std::sync::Arc;

use sealbound_rules::{Card, CardId, CardSet, Class, Language};

use crate::library::Library;
use crate::window::workshop::tags::Declared;

pub(super) struct Catalogue {
    pub(super) cards: Arc<CardSet>,
    pub(super) tags: Declared,
    pub(super) order: Vec<CardId>,
    /// Each card's names and texts in both languages, made at the first search.
    words: OnceCell<Vec<String>>,
}

impl Catalogue {
    /// The player's own cards come first and the neutral ones last, each part by cost.
    pub(super) fn of(library: &Library, language: Language) -> Self {
        let cards = library.cards().clone();
        let mut order: Vec<_> = cards.iter().map(|(id, _)| id).collect();
        order.sort_by_cached_key(|&id| {
            let card = &cards[id];
            let part = (!library.is_own(card), card.class() == Class::Neutral, card.class());
            (part, card.cost(), card.name(language))
        });
        Self { tags: Declared::of(&cards), cards, order, words: OnceCell::new() }
    }

    pub(super) fn words(&self, card: CardId) -> &str {
        let cards = &self.cards;
        let words_of = |(id, card): (CardId, &Card)| {
            let texts = Language::ALL.map(|language| {
                [card.name(language), &cards.text(id, language), &cards.tribe_line(id, language)]
                    .join(" ")
            });
            plain(&texts.join(" "))
        };
        &self.words.get_or_init(|| cards.iter().map(words_of).collect())[card.index()]
    }
}

/// Text without what players type in several ways, or not at all.
pub(super) fn plain(text: &str) -> String {
    text.to_lowercase().replace(['*', '\'', '’'], "")
}
