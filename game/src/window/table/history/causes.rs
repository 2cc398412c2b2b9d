//! Works out why a character is damaged or destroyed, which the events do not say.

use sealbound_rules::{EntityRef, Event, Id, Tag, Unit, VisibleState};

use super::entry::{Cause, Entry, EntryKind, Subject};

#[derive(Default)]
pub(super) struct Causes {
    /// The attacker and the target of the combat under way.
    combatants: Option<[Id; 2]>,
    /// What has just hit, enchanted or silenced each unit, the latest last.
    touched: Vec<(Id, Cause)>,
    /// The minion that a source with Poison has just hit.
    poisoned: Option<Id>,
    /// Why each dying unit is dying.
    dying: Vec<(Id, Cause)>,
}

fn latest(causes: &[(Id, Cause)], id: Id) -> Option<Cause> {
    causes.iter().rfind(|(unit, _)| *unit == id).map(|&(_, cause)| cause)
}

impl Causes {
    /// Forgets what only holds within one action or ability.
    pub(super) fn start_entry(&mut self) {
        (self.combatants, self.poisoned) = (None, None);
        self.touched.clear();
    }

    /// Follows an event of `entry` that is about to be applied to `shown`.
    pub(super) fn follow(&mut self, event: Event, entry: Option<&Entry>, shown: &VisibleState) {
        let effect = entry.and_then(|entry| entry.source).map(Cause::Effect);
        match event {
            Event::Attacked { attacker, target } => self.combatants = Some([attacker, target]),
            Event::Damaged { source, target, .. } => {
                let is_poisonous = shown.unit(source.id).is_some_and(|it| it.tags.has(Tag::Poison));
                self.poisoned = is_poisonous.then_some(target);
                self.touched.push((target, self.of_damage(source, target, entry)));
            }
            Event::Enchanted { target: id, .. } | Event::Silenced(id) => {
                self.touched.extend(effect.map(|cause| (id, cause)));
            }
            Event::Changed(unit) if !unit.is_dying() => self.dying.retain(|&(id, _)| id != unit.id),
            Event::Changed(unit) if latest(&self.dying, unit.id).is_none() => {
                self.dying.extend(self.of_dying(&unit, effect).map(|cause| (unit.id, cause)));
            }
            // Health that is lost from here on went with the aura of the dead.
            Event::Died(_) => self.touched.clear(),
            _ => {}
        }
    }

    pub(super) fn of_damage(&self, source: EntityRef, target: Id, entry: Option<&Entry>) -> Cause {
        let combatants = self.combatants.filter(|both| both.contains(&source.id));
        match (source.card, combatants, entry.map(|entry| (entry.kind, entry.source))) {
            (Some(_), Some(both), _) if both.contains(&target) => Cause::Combat,
            (Some(_), Some(_), _) => Cause::Trample,
            (Some(_), _, Some((EntryKind::UsedPower, Some(power)))) => Cause::Effect(power),
            (Some(card), ..) => Cause::Effect(Subject::Card(source.seat, card)),
            (None, _, Some((EntryKind::Fatigue, _))) => Cause::Fatigue,
            (None, _, Some((EntryKind::CalledWrong, _))) => Cause::WrongCall,
            (None, ..) => Cause::Burn,
        }
    }

    /// Why `unit` has just begun to die, while `effect` happens.
    fn of_dying(&self, unit: &Unit, effect: Option<Cause>) -> Option<Cause> {
        if unit.life > 0 {
            return if self.poisoned == Some(unit.id) { Some(Cause::Poison) } else { effect };
        }
        let otherwise = if unit.tags.has(Tag::Weapon) { Cause::WornOut } else { Cause::NoHealth };
        latest(&self.touched, unit.id).or(Some(otherwise))
    }

    /// Why `unit` leaves play, or falls if it is a hero.
    pub(super) fn of_death(&mut self, unit: &Unit) -> Option<Cause> {
        let cause = latest(&self.dying, unit.id);
        self.dying.retain(|&(id, _)| id != unit.id);
        cause.or(unit.tags.has(Tag::Weapon).then_some(Cause::Replaced))
    }
}
