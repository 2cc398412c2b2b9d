//! What a card in play makes the engine look out for, as bits that are found once, at load.

use std::ops::{BitOr, BitOrAssign};

use super::{Amount, Aura, Condition, Definition, Formula, Query, Selector, Stat, Tag, Tags};
use super::{Trigger, Zone};

/// The tags that a unit can gain or lose with no refresh of the auras after it.
const PASSING: Tags = Tags::of(&[Tag::Shield, Tag::Stealth, Tag::Frozen, Tag::Asleep, Tag::Doomed]);

/// A card's triggers, its kinds of aura, and the parts of the state that its auras read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Traits(u64);

impl Traits {
    pub(crate) const NONE: Self = Self(0);
    pub(crate) const ALL: Self = Self(u64::MAX);
    const TRIGGERS: Self = Self(u32::MAX as u64);
    pub(crate) const AURA: Self = Self(1 << 32);
    pub(crate) const COST_AURA: Self = Self(1 << 33);
    /// An aura reads the life, armour or [passing](PASSING) tags of units.
    pub(crate) const READS_UNITS: Self = Self(1 << 34);
    /// An aura reads mana, counters or whose turn it is.
    pub(crate) const READS_PLAYERS: Self = Self(1 << 35);
    pub(crate) const READS_SEALS: Self = Self(1 << 36);
    /// An aura reads a hand, a deck or a graveyard.
    pub(crate) const READS_CARDS: Self = Self(1 << 37);

    pub(super) fn of(card: &Definition) -> Self {
        let triggers = union(&card.abilities, |ability| ability.when.into());
        let auras = union(&card.auras, |aura| Self::AURA | read_by_aura(aura));
        triggers | auras | union(&card.cost_auras, |_| Self::COST_AURA)
    }

    pub(crate) fn has(self, any: impl Into<Self>) -> bool {
        self.0 & any.into().0 != 0
    }

    pub(crate) fn has_trigger_besides(self, triggers: &[Trigger]) -> bool {
        self.0 & Self::TRIGGERS.0 & !union(triggers, |&trigger| trigger.into()).0 != 0
    }

    fn only_if(self, holds: bool) -> Self {
        if holds { self } else { Self::NONE }
    }
}

impl From<Trigger> for Traits {
    fn from(trigger: Trigger) -> Self {
        Self(1 << trigger as u32)
    }
}

impl BitOr for Traits {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitOrAssign for Traits {
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

fn union<T>(items: impl IntoIterator<Item = T>, traits: impl Fn(T) -> Traits) -> Traits {
    items.into_iter().map(traits).fold(Traits::NONE, BitOr::bitor)
}

/// Which units are in play, and their enchantments, need no bit: each change to those refreshes.
fn read_by_aura(aura: &Aura) -> Traits {
    read_by_selector(&aura.to)
        | union(&aura.conditions, read_by_condition)
        | union(aura.attack.iter().chain(&aura.health), read_by_amount)
}

fn read_by_condition(condition: &Condition) -> Traits {
    match condition {
        Condition::YourTurn => Traits::READS_PLAYERS,
        Condition::Exists(query) | Condition::Is { like: query, .. } => read_by_query(query),
        Condition::Dead(_) => Traits::READS_UNITS,
        Condition::Compare { amount, at_least, at_most } => {
            read_by_amount(amount) | union(at_least.iter().chain(at_most), read_by_amount)
        }
        Condition::Not(inner) => read_by_condition(inner),
        Condition::Any(inner) => union(inner, read_by_condition),
    }
}

fn read_by_amount(amount: &Amount) -> Traits {
    let Amount::Computed(formula) = amount else { return Traits::NONE };
    match &**formula {
        Formula::ThatMuch => Traits::NONE,
        Formula::Count(query) => read_by_query(query),
        Formula::Read { stat, of } => read_by_stat(*stat) | read_by_selector(of),
        Formula::Sum(terms) | Formula::Product(terms) => union(terms, read_by_amount),
    }
}

fn read_by_selector(selector: &Selector) -> Traits {
    match selector {
        Selector::Role(_) => Traits::NONE,
        Selector::Query(query) => read_by_query(query),
    }
}

fn read_by_query(query: &Query) -> Traits {
    let zone = match query.zone {
        Zone::Minions | Zone::Heroes | Zone::Characters | Zone::Weapons | Zone::Cards => {
            Traits::NONE
        }
        Zone::Seals => Traits::READS_SEALS,
        Zone::Hand | Zone::Graveyard => Traits::READS_CARDS,
    };
    let tags = query.tags.with_children() | query.without.with_children();
    // A pick passes over the dying, and can rank by any stat.
    let pick = (Traits::READS_UNITS | Traits::READS_CARDS).only_if(query.pick.is_some());
    zone | pick
        | Traits::READS_UNITS.only_if(tags.intersects(PASSING))
        | union(&query.bounds, |bound| read_by_stat(bound.stat))
}

fn read_by_stat(stat: Stat) -> Traits {
    match stat {
        Stat::Cost => Traits::NONE,
        Stat::Attack | Stat::Health | Stat::Damage | Stat::Armor | Stat::SpellDamage => {
            Traits::READS_UNITS
        }
        Stat::Mana | Stat::Crystals | Stat::Overload | Stat::CardsPlayed => Traits::READS_PLAYERS,
        Stat::DeckSize => Traits::READS_CARDS,
    }
}
