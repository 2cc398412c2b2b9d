//! Works out each unit's stats and tags from its card, its enchantments and the auras in play.

use arrayvec::ArrayVec;

use super::board::MAX_UNITS;
use super::{Engine, Position, bounded};
use crate::state::Cast;
use crate::{Event, Id, Tag, Tags, Unit};

/// The keywords that a weapon lends to its hero.
const WIELDED: Tags = Tags::of(&[
    Tag::Windfury,
    Tag::Lifesteal,
    Tag::Poison,
    Tag::Flying,
    Tag::FirstStrike,
    Tag::Trample,
]);

#[derive(Clone, Copy)]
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

    /// Adds what the auras of `source` give. `stats` has an entry for each unit, in order.
    fn add_auras(self, source: &Unit, stats: &mut [Stats]) {
        for aura in &self.cards[source.card].definition.auras {
            let mut cast = Cast::of(source.thing());
            if source.tags.has(Tag::Silenced) || !self.all_hold(&aura.conditions, &cast) {
                continue;
            }
            for (unit, stats) in self.state.units().zip(&mut *stats) {
                if self.is_selected(&aura.to, &cast, unit.into()) {
                    cast.each = Some(unit.thing());
                    stats.attack +=
                        aura.attack.as_ref().map_or(0, |amount| self.amount(amount, &cast));
                    stats.max_life +=
                        aura.health.as_ref().map_or(0, |amount| self.amount(amount, &cast));
                    stats.tags |= aura.add.exact;
                }
            }
        }
    }
}

impl Engine<'_> {
    pub(crate) fn refresh(&mut self) {
        let position = self.position();
        let mut all = ArrayVec::<Stats, MAX_UNITS>::new();
        self.state.units().for_each(|unit| all.push(position.enchanted(unit)));
        self.state.units().for_each(|source| position.add_auras(source, &mut all));
        // A weapon comes right after its hero.
        for index in 1..all.len() {
            let weapon = all[index];
            if weapon.tags.has(Tag::Weapon) {
                all[index - 1].attack += weapon.attack.max(0);
                all[index - 1].tags |= weapon.tags & WIELDED;
            }
        }
        let mut all = all.iter();
        self.state.units_mut().for_each(|unit| {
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
