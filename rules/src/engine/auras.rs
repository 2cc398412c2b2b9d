//! What auras give. They see attack and tags as without auras, or one could undo its own cause.

use arrayvec::ArrayVec;

use super::refresh::Stats;
use super::{Engine, Position, bounded};
use crate::cards::{Aura, Role, Selector};
use crate::state::Cast;
use crate::{CardId, Enchantment, Id, Tag, Tags, Unit};

/// What one aura adds to one unit.
pub(super) struct Gift {
    pub(super) giver: CardId,
    pub(super) target: Id,
    pub(super) stats: Stats,
}

impl Position<'_> {
    /// Call it on a [stripped](Engine::strip_auras) state.
    pub(super) fn each_gift(self, mut visit: impl FnMut(Gift)) {
        self.state.each_unit(|source| {
            for aura in &self.cards[source.card].definition.auras {
                self.give(source, aura, &mut visit);
            }
        });
    }

    #[inline(never)]
    fn give(self, source: &Unit, aura: &Aura, visit: &mut impl FnMut(Gift)) {
        let cast = Cast::of(source.thing());
        if source.tags.has(Tag::Silenced) || !self.all_hold(&aura.conditions, &cast) {
            return;
        }
        let mut give_to = |unit: &Unit| {
            let cast = Cast { each: Some(unit.thing()), ..cast };
            let value = |amount| self.amount(amount, &cast);
            let stats = Stats {
                attack: aura.attack.as_ref().map_or(0, value),
                max_life: aura.health.as_ref().map_or(0, value),
                spell_damage: 0,
                tags: aura.add.exact,
            };
            visit(Gift { giver: source.card, target: unit.id, stats });
        };
        if matches!(aura.to, Selector::Role(Role::This)) {
            return give_to(source);
        }
        self.state.each_unit(|unit| {
            if self.is_selected(&aura.to, &cast, unit.into()) {
                give_to(unit);
            }
        });
    }
}

impl Engine<'_> {
    /// What `target` has from each aura that reaches it. The state is of no use afterwards.
    pub(crate) fn auras_on(mut self, target: Id) -> Vec<Enchantment> {
        self.strip_auras(&mut ArrayVec::new());
        let mut found = Vec::new();
        self.position().each_gift(|Gift { giver, target, stats }| {
            found.push(Enchantment {
                target,
                source: giver,
                set_attack: None,
                set_health: None,
                attack: bounded(stats.attack),
                health: bounded(stats.max_life),
                spell_damage: 0,
                burn: 0,
                add: stats.tags,
                remove: Tags::NONE,
                expiry: None,
            });
        });
        found.retain(|gift| gift.target == target && !gift.is_empty());
        found
    }
}
