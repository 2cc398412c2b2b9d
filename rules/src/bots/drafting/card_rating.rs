//! How good a card is for its cost, outside any game. A point of attack is worth 10.

use super::ability_worth::abilities_worth;
use crate::bots::score::{Score, keywords_worth};
use crate::{Card, CardSet, CardType, Tag};

/// What an ordinary card is worth for being a card, and for each mana that it costs.
const PAR: Score = 25;
const PAR_PER_MANA: Score = 19;
/// The share of a computed difference that is believed, in percent. Effects are harder to judge
/// than bodies, so a card without a body stays nearer to the mean of its type.
const TRUST_IN_MINIONS: Score = 100;
const TRUST_IN_OTHERS: Score = 30;

/// How far `card` is above an ordinary minion of its cost.
pub(super) fn rating(card: &Card, cards: &CardSet) -> Score {
    let mana = Score::from(card.cost()) + Score::from(card.definition.overload);
    let surplus = body_worth(card) + abilities_worth(card, cards) - PAR - PAR_PER_MANA * mana;
    let (usual, trust) = match card.kind() {
        CardType::Minion => (0, TRUST_IN_MINIONS),
        CardType::Weapon => (0, TRUST_IN_OTHERS),
        _ => (-10, TRUST_IN_OTHERS),
    };
    usual + surplus * trust / 100
}

/// The worth of a minion's or a weapon's numbers and keywords.
pub(super) fn body_worth(card: &Card) -> Score {
    let (attack, health) = (Score::from(card.attack()), Score::from(card.health()));
    let numbers = match card.kind() {
        CardType::Minion => 10 * attack + 9 * health,
        CardType::Weapon => 12 * attack * health.min(4),
        _ => return 0,
    };
    let speed = [(Tag::Charge, 5), (Tag::Rush, 4)].into_iter();
    let speed = speed.filter(|&(tag, _)| card.tags().has(tag)).map(|(_, worth)| worth * attack);
    numbers
        + keywords_worth(card.tags(), attack, health)
        + speed.max().unwrap_or(0)
        + 4 * Score::from(card.definition.spell_damage)
}
