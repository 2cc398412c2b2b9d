//! The cards that every match looks for, found once when a set loads.

use super::{Card, CardId, CardType, Class, Tag};

#[derive(Debug)]
pub(super) struct CardIndex {
    pub(super) second_player_gift: Option<CardId>,
    pub(super) has_costly_card: bool,
    /// In the order of [`Class`]'s variants.
    classes: Vec<ClassCards>,
}

#[derive(Debug)]
pub(super) struct ClassCards {
    pub(super) hero: Option<CardId>,
    /// What a deck of the class may hold, in order of id.
    pub(super) allowed: Vec<CardId>,
}

impl CardIndex {
    pub(super) fn of(cards: &[Card]) -> Self {
        let classes = [Class::Neutral].into_iter().chain(Class::PLAYABLE).map(|class| ClassCards {
            hero: ids(cards, |card| card.kind == CardType::Hero && card.class() == class).next(),
            allowed: ids(cards, |card| card.copies_allowed(class) > 0).collect(),
        });
        Self {
            second_player_gift: ids(cards, |card| card.tags.has(Tag::SecondPlayerGift)).next(),
            has_costly_card: cards.iter().any(|card| card.tests.is_costly()),
            classes: classes.collect(),
        }
    }

    pub(super) fn class(&self, class: Class) -> &ClassCards {
        &self.classes[class as usize]
    }
}

fn ids(cards: &[Card], wanted: impl Fn(&Card) -> bool) -> impl Iterator<Item = CardId> {
    let numbered = cards.iter().enumerate();
    numbered.filter_map(move |(index, card)| wanted(card).then_some(CardId(index as u16)))
}
