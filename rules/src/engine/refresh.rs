//! Works out each unit's stats and tags from its card, its enchantments and the auras in play.

use arrayvec::ArrayVec;

use super::board::MAX_UNITS;
use super::{Engine, Position, bounded};
use crate::cards::Traits;
use crate::{Card, Enchantment, Event, Id, Seat, Tag, Tags, Unit};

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
pub(super) struct Stats {
    pub(super) attack: i32,
    pub(super) max_life: i32,
    pub(super) spell_damage: u8,
    pub(super) tags: Tags,
}

impl Stats {
    fn printed(unit: &Unit, card: &Card, hero_life: u8) -> Self {
        let has_spell_damage = unit.own_tags.has(Tag::SpellDamage);
        Self {
            attack: card.attack().into(),
            max_life: if card.tags.has(Tag::Hero) { hero_life } else { card.health() }.into(),
            spell_damage: if has_spell_damage { card.definition.spell_damage } else { 0 },
            tags: unit.own_tags,
        }
    }

    fn enchant(&mut self, enchantment: &Enchantment) {
        let Enchantment { set_attack, set_health, attack, health, .. } = *enchantment;
        self.attack = set_attack.map_or(self.attack, i32::from) + i32::from(attack);
        self.max_life = set_health.map_or(self.max_life, i32::from) + i32::from(health);
        self.spell_damage = self.spell_damage.saturating_add(enchantment.spell_damage);
        self.tags = (self.tags - enchantment.remove) | enchantment.add;
    }

    fn add(&mut self, gift: Self) {
        self.attack += gift.attack;
        self.max_life += gift.max_life;
        self.tags |= gift.tags;
    }

    /// What a weapon with these stats lends to its hero.
    fn lent(self) -> Self {
        Self { attack: self.attack.max(0), max_life: 0, spell_damage: 0, tags: self.tags & WIELDED }
    }
}

/// One unit during a refresh.
pub(super) struct Entry {
    id: Id,
    stats: Stats,
    old_attack: i16,
    old_tags: Tags,
}

/// An entry for each unit, in order: so a weapon's comes right after its hero's.
type Sheet = ArrayVec<Entry, MAX_UNITS>;

impl Position<'_> {
    pub(super) fn traits_in_play(self) -> Traits {
        let mut traits = Traits::NONE;
        self.state.each_unit(|unit| traits |= self.cards[unit.card].traits);
        traits
    }
}

impl Engine<'_> {
    pub(super) fn has_auras(&self) -> bool {
        self.lookout.in_play.has(Traits::AURA)
    }

    #[inline(always)]
    pub(super) fn refresh_outdated_auras(&mut self) {
        if self.lookout.has_outdated_aura() {
            self.refresh();
        }
    }

    #[inline(never)]
    pub(crate) fn refresh(&mut self) {
        let mut sheet = Sheet::new();
        self.strip_auras(&mut sheet);
        if self.has_auras() {
            self.position().each_gift(|gift| {
                let entry = sheet.iter_mut().find(|entry| entry.id == gift.target);
                entry.into_iter().for_each(|entry| entry.stats.add(gift.stats));
            });
        }
        for hero in self.armed_heroes().into_iter().flatten() {
            let lent = sheet[hero + 1].stats.lent();
            sheet[hero].stats.add(lent);
        }
        self.write_back(&sheet);
    }

    /// Fills `sheet` with the stats before auras, and gives each unit that attack and those tags.
    pub(super) fn strip_auras(&mut self, sheet: &mut Sheet) {
        let (cards, hero_life) = (self.cards, self.state.flow.hero_life);
        let enchantments = std::mem::take(&mut self.state.enchantments);
        let mut in_play = Traits::NONE;
        self.state.each_unit_mut(
            #[inline(always)]
            |unit| {
                let card = &cards[unit.card];
                let mut stats = Stats::printed(unit, card, hero_life);
                for enchantment in enchantments.iter().filter(|lasting| lasting.target == unit.id) {
                    stats.enchant(enchantment);
                }
                sheet.push(Entry {
                    id: unit.id,
                    stats,
                    old_attack: unit.attack,
                    old_tags: unit.tags,
                });
                (unit.attack, unit.tags) = (bounded(stats.attack.max(0)), stats.tags);
                in_play |= card.traits;
            },
        );
        self.state.enchantments = enchantments;
        self.lookout.note_refresh(in_play);
        for (seat, hero) in Seat::BOTH.into_iter().zip(self.armed_heroes()) {
            let Some(hero) = hero else { continue };
            let mut armed = sheet[hero].stats;
            armed.add(sheet[hero + 1].stats.lent());
            let hero = &mut self.state.heroes[seat];
            (hero.attack, hero.tags) = (bounded(armed.attack.max(0)), armed.tags);
        }
    }

    /// For each seat with a weapon, its hero's place in a [`Sheet`].
    fn armed_heroes(&self) -> [Option<usize>; 2] {
        let [host, guest] = self.state.weapons.0.each_ref().map(Option::is_some);
        let host_units = 1 + usize::from(host) + self.state.boards[Seat::Host].len();
        [host.then_some(0), guest.then_some(host_units)]
    }

    fn write_back(&mut self, sheet: &[Entry]) {
        let mut sheet = sheet.iter();
        self.state.each_unit_mut(
            #[inline(always)]
            |unit| {
                let Some(&Entry { stats, old_attack, old_tags, .. }) = sheet.next() else { return };
                (unit.attack, unit.tags) = (bounded(stats.attack.max(0)), stats.tags);
                let max_life = bounded(stats.max_life.max(0));
                let old = (old_attack, old_tags, unit.max_life, unit.spell_damage);
                if old == (unit.attack, unit.tags, max_life, stats.spell_damage) {
                    return;
                }
                // Health gained is gained in full; health lost takes only what is above the new limit.
                unit.life = (unit.life + (max_life - unit.max_life).max(0)).min(max_life);
                (unit.max_life, unit.spell_damage) = (max_life, stats.spell_damage);
                self.lookout.note_change(unit);
                if let Some(events) = &mut self.events {
                    events.push(Event::Changed(*unit));
                }
            },
        );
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
