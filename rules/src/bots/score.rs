//! How good a position is. A point of attack or health on a minion is worth 10.

use crate::cards::Trigger;
use crate::{
    Card, CardType, Dealer, Expiry, Game, HeldCard, Outcome, Seat, State, Tag, Tags, Unit, View,
    limits,
};

pub(super) type Score = i32;

pub(super) const WIN: Score = 10_000_000;
/// What a seal gains by being face down.
pub(super) const SEAL_SET: Score = 25;
/// What a face-down seal loses by being known.
const SEAL_KNOWN: Score = 8;
/// What any held card gains under rules with wax, where it can be set and unveiled for less.
pub(super) const SETTABLE: Score = 12;
/// What a point of mana is worth, roughly.
pub(super) const MANA: Score = 14;
/// What an **Unveil** ability is assumed to be worth.
const UNVEIL_GAIN: Score = 28;
/// The part of a bluff's gain that is expected to survive calls, in percent.
const BLUFF_SURVIVES: Score = 65;
/// The penalty for facing enough attack to be killed next turn.
const LETHAL_THREAT: Score = 150;

/// The score of the position for `seat`. Higher is better.
pub(super) fn score(world: &Dealer, seat: Seat) -> Score {
    match world.outcome() {
        Some(Outcome::Win(winner)) if winner == seat => WIN,
        Some(Outcome::Win(_)) => -WIN,
        Some(Outcome::Draw) => -WIN / 2,
        None => {
            let danger = if faces_lethal(world.game(), seat) { LETHAL_THREAT } else { 0 };
            side_score(world.view(seat)) - side_score(world.view(seat.other())) - danger
        }
    }
}

/// The damage that it takes to kill a hero.
pub(super) fn effective_life(state: &State, seat: Seat) -> Score {
    Score::from(state.heroes[seat].life) + Score::from(state.heroes[seat].armor)
}

/// The total health of a seat's Taunt minions.
pub(super) fn taunt_health(state: &State, seat: Seat) -> Score {
    let taunts = state.boards[seat].iter().filter(|minion| minion.tags.has(Tag::Taunt));
    taunts.map(|minion| Score::from(minion.life)).sum()
}

fn faces_lethal(game: &Game, seat: Seat) -> bool {
    let state = game.state();
    let is_put_away = game.rules.weapons_work_only_on_own_turn() && state.flow.active == seat;
    let weapon = state.weapons[seat.other()].filter(|_| is_put_away).map_or(0, |it| it.attack);
    let attackers = state.characters(seat.other()).filter(|unit| !unit.tags.has(Tag::Frozen));
    let attack: Score = attackers.map(|unit| Score::from(unit.attack)).sum();
    attack + Score::from(weapon) >= effective_life(state, seat) + taunt_health(state, seat)
}

fn side_score(view: View<'_>) -> Score {
    let (state, seat) = (view.state(), view.seat());
    let player = state.players[seat];
    let card_of = |held: &HeldCard| view.card(seat, held.face).map(|card| &view.cards()[card]);
    let held = state.held_by(seat).filter_map(|held| Some(held_card_score(held, card_of(held)?)));
    let set = state.seals[seat]
        .iter()
        .filter_map(|held| Some(face_down_score(view, held, card_of(held)?)));
    let minions = state.boards[seat]
        .iter()
        .map(|unit| minion_score(unit, view) * if unit.is_borrowed { -1 } else { 1 });
    let weapon =
        state.weapons[seat].iter().map(|unit| weapon_score(unit, &view.cards()[unit.card]));
    let settable = if view.game().rules_version().has_wax() { SETTABLE } else { 0 };
    hero_score(state, seat)
        + settable * (state.hands[seat].len() + state.seals[seat].len()) as Score
        + held.chain(set).chain(minions).chain(weapon).sum::<Score>()
        + held_enchantments_score(state, seat)
        + 20 * Score::from(player.crystals)
        - 7 * Score::from(player.overload)
        + state.decks[seat].len().min(8) as Score * 3
}

/// The last points of life count for most.
fn hero_score(state: &State, seat: Seat) -> Score {
    let life = effective_life(state, seat) - pending_burn(state, &state.heroes[seat]);
    4 * life + 3 * life.min(18) + 6 * life.min(9)
}

/// What a card gains by lying face down rather than in the hand.
fn face_down_score(view: View<'_>, held: &HeldCard, card: &Card) -> Score {
    let has_wax = view.game().rules_version().has_wax();
    match (card.kind(), held.face.known()) {
        (CardType::Seal, Some(_)) if has_wax => SEAL_SET - SEAL_KNOWN,
        (CardType::Seal, _) => SEAL_SET,
        _ if !has_wax => 0,
        (_, Some(_)) if card.tags().has(Tag::Called) => 0,
        (_, Some(_)) => -held_card_score(held, card) / 2,
        (_, None) => unveil_gain(card, held.wax.max(1)) * BLUFF_SURVIVES / 100,
    }
}

/// What a card gains by being unveiled with `wax` rather than played from the hand.
pub(super) fn unveil_gain(card: &Card, wax: u8) -> Score {
    let bonus = if card.tags().has(Tag::Unveil) { UNVEIL_GAIN } else { 0 };
    MANA * Score::from(limits::unveil_discount(wax).min(card.cost())) + bonus
}

/// Whether the opponent knows that this face-down card is no seal.
pub(super) fn is_exposed_bluff(view: View<'_>, held: &HeldCard) -> bool {
    held.face.known().is_some_and(|card| view.cards()[card].kind() != CardType::Seal)
}

fn held_enchantments_score(state: &State, seat: Seat) -> Score {
    let held =
        state.enchantments.iter().filter(|it| state.held_by(seat).any(|held| held.id == it.target));
    held.map(|it| 5 * (Score::from(it.attack) + Score::from(it.health))).sum()
}

pub(super) fn held_card_score(held: &HeldCard, card: &Card) -> Score {
    let cost = Score::from(card.cost());
    let worth = match card.kind() {
        CardType::Spell => 10 + 6 * cost.min(5),
        _ => 14 + 2 * cost,
    };
    worth - 4 * Score::from(held.cost_change).max(-cost)
}

fn minion_score(unit: &Unit, view: View<'_>) -> Score {
    let state = view.state();
    let (mut attack, mut life) = (Score::from(unit.attack), Score::from(unit.life));
    for enchantment in &state.enchantments {
        if enchantment.target == unit.id && enchantment.expiry == Some(Expiry::TurnEnd) {
            attack -= Score::from(enchantment.attack);
            life -= Score::from(enchantment.health);
        }
    }
    life -= pending_burn(state, unit);
    let (attack, life) = (attack.max(0), life.max(0));
    let worth = 10 + 10 * attack + 9 * life + keywords_worth(unit.tags, attack, life);
    let worth = worth + ability_score(unit, &view.cards()[unit.card]);
    if life == 0 { worth / 2 } else { worth }
}

/// What keywords and statuses add to a minion with these numbers.
pub(super) fn keywords_worth(tags: Tags, attack: Score, life: Score) -> Score {
    let keywords = [
        (Tag::Taunt, 4 + life),
        (Tag::Shield, 8 + 5 * attack),
        (Tag::Windfury, 4 * attack),
        (Tag::Stealth, 2 * attack),
        (Tag::Lifesteal, 3 * attack),
        (Tag::Poison, 25),
        (Tag::Flying, attack),
        (Tag::FirstStrike, 4 * attack),
        (Tag::Trample, attack),
        (Tag::Frozen, -4 * attack),
        (Tag::Pacified, -8 * attack),
    ];
    keywords.into_iter().filter(|&(tag, _)| tags.has(tag)).map(|(_, worth)| worth).sum()
}

fn weapon_score(unit: &Unit, card: &Card) -> Score {
    let attacks = Score::from(unit.life);
    // Each point of durability is worth less than an attack now, so the bot uses its weapon.
    Score::from(unit.attack) * (4 + 4 * attacks.min(4)) + ability_score(unit, card) + 2 * attacks
}

/// The worth of abilities that can still act. A costlier card is assumed to have better ones.
fn ability_score(unit: &Unit, card: &Card) -> Score {
    if unit.tags.has(Tag::Silenced) {
        return 0;
    }
    let lasts =
        card.watch_mask.has_trigger_besides(&[Trigger::Played, Trigger::Unveil, Trigger::Called])
            || !card.definition.auras.is_empty()
            || !card.definition.cost_auras.is_empty();
    let abilities = if lasts { 8 + 3 * Score::from(card.cost()) } else { 0 };
    abilities + 8 * Score::from(unit.spell_damage) + 2 * Score::from(unit.gauge.min(10))
}

fn pending_burn(state: &State, unit: &Unit) -> Score {
    if !unit.tags.has(Tag::Burning) {
        return 0;
    }
    let burns = state.enchantments.iter().filter(|enchantment| enchantment.target == unit.id);
    let rounds = |expiry| match expiry {
        Some(Expiry::Rounds(rounds)) => Score::from(rounds).min(3),
        Some(_) => 1,
        None => 3,
    };
    burns.map(|burn| Score::from(burn.burn) * rounds(burn.expiry)).sum()
}
