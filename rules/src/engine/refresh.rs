//! Works out each unit's stats and tags from its card, its enchantments and the auras in play.

use arrayvec::ArrayVec;

use super::board::MAX_UNITS;
use super::{Engine, Position, bounded};
use crate::cards::{Amount, Aura, Selector};
use crate::state::Cast;
use crate::{Enchantment, Event, Id, State, Tag, Tags, Unit};

/// The keywords that a weapon lends to its hero.
const WIELDED: Tags = Tags::of(&[
    Tag::Windfury,
    Tag::Lifesteal,
    Tag::Poison,
    Tag::Flying,
    Tag::FirstStrike,
    Tag::Trample,
]);

/// The tags that a unit can gain or lose with no [refresh](Engine::refresh) after it.
const PASSING: Tags = Tags::of(&[Tag::Shield, Tag::Stealth, Tag::Frozen, Tag::Asleep, Tag::Doomed]);

#[derive(Clone, Copy, Default)]
struct Stats {
    attack: i32,
    max_life: i32,
    spell_damage: u8,
    tags: Tags,
}

impl Position<'_> {
    fn enchanted(self, unit: &Unit) -> Stats {
        let card = &self.cards[unit.card];
        let health =
            if card.tags.has(Tag::Hero) { self.state.flow.hero_life } else { card.health() };
        let mut stats = Stats {
            attack: card.attack().into(),
            max_life: health.into(),
            spell_damage: if unit.own_tags.has(Tag::SpellDamage) {
                card.definition.spell_damage
            } else {
                0
            },
            tags: unit.own_tags,
        };
        for enchantment in
            self.state.enchantments.iter().filter(|enchantment| enchantment.target == unit.id)
        {
            stats.attack = enchantment.set_attack.map_or(stats.attack, i32::from)
                + i32::from(enchantment.attack);
            stats.max_life = enchantment.set_health.map_or(stats.max_life, i32::from)
                + i32::from(enchantment.health);
            stats.spell_damage = stats.spell_damage.saturating_add(enchantment.spell_damage);
            stats.tags = (stats.tags - enchantment.remove) | enchantment.add;
        }
        stats
    }

    pub(super) fn has_auras(self) -> bool {
        self.state.any_unit(|unit| !self.cards[unit.card].definition.auras.is_empty())
    }

    /// Adds what the auras of `source` give. `all` has an entry for each unit, in order.
    fn add_auras(self, source: &Unit, all: &mut [Stats]) {
        for aura in &self.cards[source.card].definition.auras {
            let mut cast = Cast::of(source.thing());
            if source.tags.has(Tag::Silenced) || !self.all_hold(&aura.conditions, &cast) {
                continue;
            }
            let mut all = all.iter_mut();
            self.state.each_unit(|unit| {
                let Some(stats) = all.next() else { return };
                if self.is_selected(&aura.to, &cast, unit.into()) {
                    cast.each = Some(unit.thing());
                    let value = |amount| self.amount(amount, &cast);
                    stats.attack += aura.attack.as_ref().map_or(0, value);
                    stats.max_life += aura.health.as_ref().map_or(0, value);
                    stats.tags |= aura.add.exact;
                }
            });
        }
    }
}

/// Whether what an aura gives can change while the units and their enchantments stay the same.
fn is_changeable(aura: &Aura) -> bool {
    let is_computed = |amount| matches!(amount, &Some(Amount::Computed(_)));
    let filters_by_passing = matches!(&aura.to, Selector::Query(query) if !query.bounds.is_empty()
        || (query.tags.with_children() | query.without.with_children()).intersects(PASSING));
    !aura.conditions.is_empty()
        || is_computed(&aura.attack)
        || is_computed(&aura.health)
        || filters_by_passing
}

/// Lends each weapon's attack and keywords to its hero, who comes right before it.
fn wield(all: &mut [Stats]) {
    for index in 1..all.len() {
        let weapon = all[index];
        if weapon.tags.has(Tag::Weapon) {
            all[index - 1].attack += weapon.attack.max(0);
            all[index - 1].tags |= weapon.tags & WIELDED;
        }
    }
}

impl Engine<'_> {
    pub(crate) fn refresh(&mut self) {
        let mut all = ArrayVec::<Stats, MAX_UNITS>::new();
        self.state.each_unit(|unit| all.push(self.position().enchanted(unit)));
        if self.position().has_auras() {
            self.without_auras(all.clone(), |position| {
                position.state.each_unit(|source| position.add_auras(source, &mut all));
            });
        }
        wield(&mut all);
        let mut all = all.iter();
        self.state.each_unit_mut(|unit| {
            let Some(stats) = all.next() else { return };
            let (attack, max_life) = (bounded(stats.attack.max(0)), bounded(stats.max_life.max(0)));
            let now = (attack, max_life, stats.spell_damage, stats.tags);
            if now != (unit.attack, unit.max_life, unit.spell_damage, unit.tags) {
                // Health gained is gained in full; health lost takes only what is above the new limit.
                unit.life = (unit.life + (max_life - unit.max_life).max(0)).min(max_life);
                (unit.attack, unit.max_life, unit.spell_damage, unit.tags) = now;
                if let Some(events) = &mut self.events {
                    events.push(Event::Changed(*unit));
                }
            }
        });
    }

    /// Some auras can depend on anything that has happened since the last look.
    pub(super) fn refresh_changeable_auras(&mut self) {
        let has_one =
            |unit: &Unit| self.cards[unit.card].definition.auras.iter().any(is_changeable);
        if self.state.any_unit(has_one) {
            self.refresh();
        }
    }

    /// What `target` has from each unit whose auras reach it.
    pub(crate) fn auras_on(&mut self, target: Id) -> Vec<Enchantment> {
        let (mut bare, mut place, mut found) = (ArrayVec::new(), None, Vec::new());
        self.state.each_unit(|unit| {
            place = place.or((unit.id == target).then_some(bare.len()));
            bare.push(self.position().enchanted(unit));
        });
        let Some(place) = place else { return found };
        self.without_auras(bare, |position| {
            position.state.each_unit(|source| {
                let mut gifts = [Stats::default(); MAX_UNITS];
                position.add_auras(source, &mut gifts);
                found.push(Enchantment {
                    target,
                    source: source.card,
                    set_attack: None,
                    set_health: None,
                    attack: bounded(gifts[place].attack),
                    health: bounded(gifts[place].max_life),
                    spell_damage: 0,
                    burn: 0,
                    add: gifts[place].tags,
                    remove: Tags::default(),
                    expiry: None,
                });
            });
        });
        found.retain(|gift| !gift.is_empty());
        found
    }

    /// Auras see attack and tags as they are without auras, or one could undo its own cause.
    fn without_auras(
        &mut self,
        mut bare: ArrayVec<Stats, MAX_UNITS>,
        look: impl FnOnce(Position<'_>),
    ) {
        wield(&mut bare);
        let mut seen: ArrayVec<_, MAX_UNITS> =
            bare.iter().map(|stats| (bounded(stats.attack.max(0)), stats.tags)).collect();
        let mut swap = |state: &mut State| {
            let mut seen = seen.iter_mut();
            state.each_unit_mut(|unit| {
                let Some((attack, tags)) = seen.next() else { return };
                std::mem::swap(attack, &mut unit.attack);
                std::mem::swap(tags, &mut unit.tags);
            });
        };
        swap(self.state);
        look(self.position());
        swap(self.state);
    }

    /// Takes a tag that play consumes, such as a Shield, from a unit and from its enchantments.
    pub(super) fn use_up(&mut self, id: Id, tag: Tag) {
        self.state.enchantments.retain_mut(|enchantment| {
            if enchantment.target != id || !enchantment.add.has(tag) {
                return true;
            }
            enchantment.add = enchantment.add - tag;
            !enchantment.is_empty()
        });
        self.edit(id, |unit| {
            unit.own_tags = unit.own_tags - tag;
            unit.tags = unit.tags - tag;
        });
    }
}
