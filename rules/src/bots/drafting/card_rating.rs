//! How good a card is for its cost, outside any game. A point of attack is worth 10.

use super::ability_worth::abilities_worth;
use crate::bots::score::{Score, keywords_worth};
use crate::{Card, CardSet, CardType, Tag};

/// What an ordinary card is worth for being a card, and for each mana that it costs.
const PAR: Score = 35;
const PAR_PER_MANA: Score = 13;
/// What each mana up to [`USUAL_MANA`] adds to a rating, as a costly card does more for one draw.
const SIZE_BONUS: Score = 4;
const USUAL_MANA: Score = 7;
/// The share of a card's distance from par that is believed, in percent. Effects are harder to
/// judge than bodies.
const TRUST_IN_MINIONS: Score = 60;
const TRUST_IN_OTHERS: Score = 30;

/// How much a deck wants `card`, whatever else it holds.
pub(super) fn rating(card: &Card, cards: &CardSet) -> Score {
    let cost = Score::from(card.cost());
    let par = PAR + PAR_PER_MANA * (cost + Score::from(card.definition.overload));
    let surplus = body_worth(card) + abilities_worth(card, cards) - par;
    let trust = if card.kind() == CardType::Minion { TRUST_IN_MINIONS } else { TRUST_IN_OTHERS };
    SIZE_BONUS * cost.min(USUAL_MANA) + surplus * trust / 100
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
