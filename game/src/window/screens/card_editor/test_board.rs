//! The practice board on which a card is tried.

use std::sync::Arc;

use sealbound_rules::scenario::{Scenario, ScenarioError};
use sealbound_rules::{Card, CardSet, CardType, Class, Dealer};

use super::catalogue::strings_in;
use crate::window::card_json::card_definitions;

/// The words of the card language that do nothing on a board without face-down cards.
const FACE_DOWN_WORDS: [&str; 9] = [
    "seals",
    "wax",
    "unveil",
    "unveiled",
    "called",
    "card_unveiled",
    "right_call",
    "wrong_call",
    "calling",
];

/// Full mana, the card ready to use, and some plain minions on each side as targets.
/// A card about face-down play also lies face down, opposite a bluff and a seal.
pub(super) fn board(cards: &Arc<CardSet>, card: &Card) -> Result<Dealer, ScenarioError> {
    let mut plain: Vec<_> = cards.iter().map(|(_, other)| other).collect();
    plain.retain(|other| {
        other.kind() == CardType::Minion && other.is_collectible() && other.id() != card.id()
    });
    plain.sort_by_key(|other| {
        (other.class(), other.has_trigger() || other.has_aura(), other.tags().built_in().count())
    });
    let [small, medium, large] = [1, 3, 5].map(|cost| {
        plain.iter().find(|other| other.cost() == cost).map_or("none", |other| other.id())
    });
    let class =
        Some(card.class()).filter(|class| *class != Class::Neutral).unwrap_or(Class::Warden);
    let id = card.id();
    let own_cards = match card.kind() {
        CardType::Power => format!("you power: {id}\nyou hand: {small}"),
        CardType::Hero => format!("you hand: {small}"),
        _ => format!("you hand: 2 {id}, {small}"),
    };
    let face_down = if is_about_face_down_cards(cards, card) {
        let is_held = !matches!(card.kind(), CardType::Hero | CardType::Power);
        let mut seals = cards.iter().filter(|(_, it)| it.kind() == CardType::Seal && it.id() != id);
        let seal = seals.next().map_or(medium, |(_, seal)| seal.id());
        let own = if is_held { id } else { small };
        format!("you seals: {own} wax 2\nenemy seals: {small} wax 1, {seal} wax 2\n")
    } else {
        String::new()
    };
    let text = format!(
        "version 2\nyou class: {class}\n{own_cards}\n{face_down}both life: 20\n\
         you board: {small}, {medium}\nenemy board: {small}, {medium}, {large}\n\
         enemy hand: {small}, {medium}\nboth deck: 8 {small}, 8 {medium}, 8 {large}\n"
    );
    Ok(Scenario::parse(&text, cards)?.dealer())
}

fn is_about_face_down_cards(cards: &CardSet, card: &Card) -> bool {
    let definition = card_definitions(cards).remove(card.id()).unwrap_or_default();
    strings_in(&definition["abilities"])
        .into_iter()
        .chain(strings_in(&definition["cost_auras"]))
        .any(|word| FACE_DOWN_WORDS.contains(&word))
}
