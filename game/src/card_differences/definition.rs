//! Cards together with their definitions as JSON, and which cards name which.

use std::collections::BTreeSet;

use sealbound_rules::{Card, CardId, CardSet};
use serde_json::Value;

pub(super) struct DefinedSet<'a> {
    pub(super) cards: &'a CardSet,
    /// In the order of the cards.
    definitions: Vec<Value>,
}

#[derive(Clone, Copy)]
pub(super) struct DefinedCard<'a> {
    pub(super) cards: &'a CardSet,
    pub(super) id: CardId,
    pub(super) definition: &'a Value,
}

impl<'a> DefinedSet<'a> {
    pub(super) fn new(cards: &'a CardSet) -> Self {
        let mut file: Value = serde_json::from_str(cards.canonical()).unwrap_or_default();
        let definitions = file["cards"].as_array_mut().map(std::mem::take).unwrap_or_default();
        Self { cards, definitions }
    }

    pub(super) fn get(&self, id: CardId) -> DefinedCard<'_> {
        DefinedCard { cards: self.cards, id, definition: &self.definitions[id.index()] }
    }

    /// `cards`, and all cards that name one of them, directly or through others.
    pub(super) fn with_users(&self, mut cards: BTreeSet<CardId>) -> BTreeSet<CardId> {
        let mut users = vec![Vec::new(); self.definitions.len()];
        for (user, _) in self.cards.iter() {
            for named in self.get(user).named_cards() {
                users[named.index()].push(user);
            }
        }
        let mut unvisited = Vec::from_iter(cards.iter().copied());
        while let Some(card) = unvisited.pop() {
            unvisited.extend(users[card.index()].iter().filter(|user| cards.insert(**user)));
        }
        cards
    }
}

impl<'a> DefinedCard<'a> {
    pub(super) fn card(self) -> &'a Card {
        &self.cards[self.id]
    }

    /// A hero's power, and the cards that effects name, as in `"do": {"summon": "wolf"}`.
    pub(super) fn named_cards(self) -> BTreeSet<CardId> {
        let mut named = BTreeSet::from_iter(self.card().power());
        let mut unvisited = vec![self.definition];
        while let Some(value) = unvisited.pop() {
            let arguments = value["do"].as_object().into_iter().flat_map(|effect| effect.values());
            named.extend(arguments.filter_map(|argument| self.cards.find(argument.as_str()?)));
            unvisited.extend(value.as_array().into_iter().flatten());
            unvisited.extend(value.as_object().into_iter().flat_map(|object| object.values()));
        }
        named
    }
}
