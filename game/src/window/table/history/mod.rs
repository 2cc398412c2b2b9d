//! The match's history: each turn, each action, and its consequences.

mod causes;
mod entry;
#[cfg(test)]
mod tests;
mod wording;

use sealbound_rules::{Action, Event, Id, Seat, Tag, Unit, VisibleState};

use causes::Causes;
use entry::{Change, Consequence, Subject};
pub(super) use entry::{Entry, EntryKind};
pub(super) use wording::{Line, Wording};

#[derive(Default)]
pub(crate) struct History {
    /// Oldest first.
    pub(crate) entries: Vec<Entry>,
    /// The entry of each action on the stack.
    stack: Vec<usize>,
    /// The entry that the next consequences belong to.
    current: Option<usize>,
    /// The card that is about to be played from face down.
    unveiled: Option<Id>,
    /// The card that a right call is about to discard.
    caught: Option<Id>,
    causes: Causes,
}

impl History {
    /// Records an event that is about to be applied to `shown`.
    pub(super) fn record(&mut self, event: Event, shown: &VisibleState) {
        if let Some(entry) = self.entry_for(event, shown) {
            let is_divider = matches!(entry.kind, EntryKind::Turn(_));
            self.switch_to((!is_divider).then_some(self.entries.len()));
            self.entries.push(entry);
        }
        self.follow_stack(event);
        self.causes.follow(event, self.current.map(|index| &self.entries[index]), shown);
        self.note_consequences(event, shown);
    }

    fn switch_to(&mut self, entry: Option<usize>) {
        self.current = entry;
        self.causes.start_entry();
    }

    /// The entry that `event` starts, if it starts one.
    fn entry_for(&mut self, event: Event, shown: &VisibleState) -> Option<Entry> {
        let unit = |id: Id| shown.unit(id).map(Subject::of);
        let with_card = |seat, kind, card| Entry::new(seat, kind, Some(Subject::Card(seat, card)));
        let aimed = |entry, target: Option<Id>| Entry { target: target.and_then(unit), ..entry };
        Some(match event {
            Event::TurnStarted { seat, turn } => Entry::new(seat, EntryKind::Turn(turn), None),
            Event::Declared(Action::Play { seat, id, card, target, .. }) => {
                let is_unveiled = self.unveiled.take() == Some(id);
                let kind = if is_unveiled { EntryKind::Unveiled } else { EntryKind::Played };
                aimed(with_card(seat, kind, card), target)
            }
            Event::Declared(Action::Attack { seat, attacker, target }) => {
                aimed(Entry::new(seat, EntryKind::Attacked, unit(attacker)), Some(target))
            }
            Event::Declared(Action::Break { seat, card, .. }) => {
                with_card(seat, EntryKind::Broke, card)
            }
            Event::PowerUsed { seat, power, target } => {
                aimed(with_card(seat, EntryKind::UsedPower, power), target)
            }
            Event::Unveiled { id, .. } => {
                self.unveiled = Some(id);
                return None;
            }
            Event::CallDecided { seat, id, card, is_right } => {
                self.caught = is_right.then_some(id);
                let kind = if is_right { EntryKind::CalledRight } else { EntryKind::CalledWrong };
                Entry::new(seat, kind, Some(Subject::Card(seat.other(), card)))
            }
            Event::Lost { id, .. } if self.caught.take() == Some(id) => return None,
            Event::Set(seat, _) => Entry::new(seat, EntryKind::Set, None),
            Event::TookBack(seat, _) => Entry::new(seat, EntryKind::TookBack, None),
            Event::Triggered(thing) => {
                let card = thing.card.map(|card| Subject::Card(thing.seat, card));
                Entry::new(thing.seat, EntryKind::Triggered, unit(thing.id).or(card))
            }
            Event::Showed(seat, card) => with_card(seat, EntryKind::Showed, card),
            Event::Burned(seat, card) | Event::Lost { seat, card, .. } => {
                with_card(seat, EntryKind::Lost, card)
            }
            Event::Fatigue(seat) => Entry::new(seat, EntryKind::Fatigue, None),
            _ => return None,
        })
    }

    /// Keeps consequences with their action, although answers and abilities come between them.
    fn follow_stack(&mut self, event: Event) {
        match event {
            Event::Declared(_) => self.stack.extend(self.current),
            Event::RoundEnded => self.switch_to(None),
            Event::Resolved(_) => {
                let resolved = self.stack.pop();
                self.switch_to(resolved);
            }
            Event::Attacked { .. } => {
                let attack = self.entries.iter().rposition(|it| it.kind == EntryKind::Attacked);
                self.switch_to(attack);
            }
            Event::Countered(action) => self.note_stopped(action, Change::Countered),
            Event::Fizzled(action) => self.note_stopped(action, Change::Fizzled),
            _ => {}
        }
    }

    fn note_stopped(&mut self, action: Action, change: Change) {
        let (Action::Play { id, .. }
        | Action::Break { id, .. }
        | Action::Attack { attacker: id, .. }) = action;
        if let Some(entry) = self.stack.pop().map(|index| &mut self.entries[index]) {
            entry.consequences.extend(entry.source.map(|subject| Consequence {
                id,
                subject,
                change,
            }));
        }
    }

    fn note_consequences(&mut self, event: Event, shown: &VisibleState) {
        let (unit, change) = match event {
            Event::Damaged { source, target, amount } => {
                let entry = self.current.map(|index| &self.entries[index]);
                let cause = self.causes.of_damage(source, target, entry);
                (shown.unit(target), Change::Damaged(amount, cause))
            }
            Event::Healed { target, amount, .. } => (shown.unit(target), Change::Healed(amount)),
            Event::ArmorGained { target, amount } => (shown.unit(target), Change::Armoured(amount)),
            Event::ShieldBroken { target, .. } => (shown.unit(target), Change::Shielded),
            Event::Enchanted { target, .. } => (shown.unit(target), Change::Enchanted),
            Event::Silenced(id) => (shown.unit(id), Change::Silenced),
            Event::Summoned { ref minion, .. } => (Some(minion), Change::Summoned),
            Event::Equipped(ref weapon) => (Some(weapon), Change::Equipped),
            Event::Transformed { old, new } => {
                (shown.unit(old), Change::Transformed(Subject::of(&new)))
            }
            Event::Stolen(ref minion) => (Some(minion), Change::Stolen),
            Event::Returned(id) => (shown.unit(id), Change::Returned),
            Event::Died(id) => {
                return shown.unit(id).into_iter().for_each(|it| self.note_death(it));
            }
            Event::Ended(_) => {
                let heroes = shown.sides.0.iter().map(|side| &side.hero);
                return heroes.filter(|hero| hero.is_dying()).for_each(|it| self.note_death(it));
            }
            Event::Lost { seat, id, card } => {
                let (subject, change) = (Subject::Card(seat, card), Change::Discarded);
                return self.note(seat, Consequence { id, subject, change });
            }
            Event::Changed(new) => return self.describe_enchantment(shown.unit(new.id), &new),
            _ => return,
        };
        unit.into_iter().for_each(|unit| self.note_change(unit, change));
    }

    fn note_death(&mut self, unit: &Unit) {
        let cause = self.causes.of_death(unit);
        // The line about a minion's death stands for the hit that caused it.
        if let Some(index) = self.current.filter(|_| unit.tags.has(Tag::Minion)) {
            let is_fatal = |change| matches!(change, Change::Damaged(_, by) if Some(by) == cause);
            self.entries[index].consequences.retain(|it| it.id != unit.id || !is_fatal(it.change));
        }
        self.note_change(unit, Change::Destroyed(cause));
    }

    fn note_change(&mut self, unit: &Unit, change: Change) {
        self.note(unit.seat, Consequence { id: unit.id, subject: Subject::of(unit), change });
    }

    fn note(&mut self, seat: Seat, consequence: Consequence) {
        let index = *self.current.get_or_insert(self.entries.len());
        if index == self.entries.len() {
            self.entries.push(Entry::new(seat, EntryKind::Unprompted, None));
        }
        let entry = &mut self.entries[index];
        if !entry.implies(consequence) {
            entry.consequences.push(consequence);
        }
    }

    /// Says what an enchantment did, once the unit has changed from `old` to `new`.
    fn describe_enchantment(&mut self, old: Option<&Unit>, new: &Unit) {
        let (Some(old), Some(index)) = (old, self.current) else { return };
        let mut consequences = self.entries[index].consequences.iter_mut();
        let last = consequences.rfind(|it| it.id == new.id);
        let Some(last) = last.filter(|it| it.change == Change::Enchanted) else { return };
        let is_minion = new.tags.has(Tag::Minion);
        if is_minion && (old.attack, old.max_life) != (new.attack, new.max_life) {
            last.change = Change::Became { attack: new.attack, life: new.life.max(0) };
        } else if let Some(tag) = new.tags.built_in().find(|&tag| !old.tags.has(tag)) {
            last.change = Change::Gained(tag);
        }
    }
}
