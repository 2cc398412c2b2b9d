//! What has been done in the match, and what came of it.

use sealbound_rules::{Action, CardId, Event, Id, Seat};

use super::Scene;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Deed {
    Played,
    Attacked,
    Broke,
    UsedPower,
    Set,
    TookBack,
    Triggered,
    Showed,
    Lost,
    Fatigue,
    /// Burn at the end of a round.
    Burning,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fate {
    Damaged(i16),
    Healed(i16),
    Armoured(i16),
    Shielded,
    Enchanted,
    Silenced,
    Summoned,
    Transformed,
    Stolen,
    Returned,
    Died,
    Countered,
    Fizzled,
}

#[derive(Debug)]
pub(crate) struct Entry {
    pub(crate) seat: Seat,
    pub(crate) deed: Deed,
    /// `None` for a face-down card.
    pub(crate) card: Option<CardId>,
    pub(crate) target: Option<CardId>,
    pub(crate) fates: Vec<(CardId, Fate)>,
}

#[derive(Default)]
pub(crate) struct History {
    /// Oldest first.
    pub(crate) entries: Vec<Entry>,
    /// The entry of each action on the stack.
    stack: Vec<usize>,
    /// The entry that explains what happens next.
    cause: Option<usize>,
}

impl History {
    /// Notes an event that is about to be applied to `scene`.
    pub(super) fn note(&mut self, event: Event, scene: &Scene) {
        let card = |id: Id| scene.unit(id).map(|unit| unit.card);
        let (seat, deed, source, target) = match event {
            Event::Declared(action) => {
                self.stack.push(self.entries.len());
                match action {
                    Action::Play { seat, card, target, .. } => {
                        (seat, Deed::Played, Some(card), target)
                    }
                    Action::Attack { seat, attacker, target } => {
                        (seat, Deed::Attacked, card(attacker), Some(target))
                    }
                    Action::Break { seat, card, .. } => (seat, Deed::Broke, Some(card), None),
                }
            }
            Event::PowerUsed { seat, power, target } => {
                (seat, Deed::UsedPower, Some(power), target)
            }
            Event::Set(seat, _) => (seat, Deed::Set, None, None),
            Event::TookBack(seat, _) => (seat, Deed::TookBack, None, None),
            Event::Triggered(thing) => (thing.seat, Deed::Triggered, thing.card, None),
            Event::Showed(seat, card) => (seat, Deed::Showed, Some(card), None),
            Event::Burned(seat, card) | Event::Lost { seat, card, .. } => {
                (seat, Deed::Lost, Some(card), None)
            }
            Event::Fatigue(seat) => (seat, Deed::Fatigue, Some(scene.sides[seat].hero.card), None),
            Event::Damaged { source, target, .. } | Event::ShieldBroken { source, target }
                if source.card.is_none() && self.cause.is_none() =>
            {
                (source.seat, Deed::Burning, card(target), None)
            }
            _ => return self.note_fate(event, scene),
        };
        self.cause = Some(self.entries.len());
        let (target, fates) = (target.and_then(card), Vec::new());
        self.entries.push(Entry { seat, deed, card: source, target, fates });
        self.note_fate(event, scene);
    }

    fn note_fate(&mut self, event: Event, scene: &Scene) {
        let card = |id: Id| scene.unit(id).map(|unit| unit.card);
        let (card, fate) = match event {
            Event::TurnStarted { .. } | Event::RoundEnded => return self.cause = None,
            Event::Resolved(_) => return self.cause = self.stack.pop(),
            Event::Countered(_) | Event::Fizzled(_) => {
                let stopped = self.stack.pop().and_then(|index| self.entries.get_mut(index));
                let fate = if matches!(event, Event::Fizzled(_)) {
                    Fate::Fizzled
                } else {
                    Fate::Countered
                };
                if let Some(entry) = stopped {
                    entry.fates.extend(entry.card.map(|card| (card, fate)));
                }
                return;
            }
            Event::Damaged { target, amount, .. } => (card(target), Fate::Damaged(amount)),
            Event::Healed { target, amount, .. } => (card(target), Fate::Healed(amount)),
            Event::ArmorGained { target, amount } => (card(target), Fate::Armoured(amount)),
            Event::ShieldBroken { target, .. } => (card(target), Fate::Shielded),
            Event::Enchanted { target, .. } => (card(target), Fate::Enchanted),
            Event::Silenced(id) => (card(id), Fate::Silenced),
            Event::Summoned { minion, .. } => (Some(minion.card), Fate::Summoned),
            Event::Transformed { old, .. } => (card(old), Fate::Transformed),
            Event::Stolen(minion) => (Some(minion.card), Fate::Stolen),
            Event::Returned(id) => (card(id), Fate::Returned),
            Event::Died(id) => (card(id), Fate::Died),
            _ => return,
        };
        if let Some(entry) = self.cause.and_then(|index| self.entries.get_mut(index))
            && (entry.deed, entry.card, fate) != (Deed::Played, card, Fate::Summoned)
        {
            entry.fates.extend(card.map(|card| (card, fate)));
        }
    }
}
