//! Finds and queues the abilities that an event triggers.

use std::ops::RangeInclusive;

use arrayvec::ArrayVec;

use super::board::MAX_UNITS;
use super::{Engine, Evaluator};
use crate::cards::{Ability, Selector, Trigger};
use crate::state::{AbilityContext, Task};
use crate::{EntityRef, Event, Seat, StepId, Tag, Unit};

/// Something that has just happened and can trigger abilities.
#[derive(Clone, Copy)]
pub(crate) struct TriggerEvent {
    pub(super) trigger: Trigger,
    subject: EntityRef,
    target: Option<EntityRef>,
    amount: i16,
}

impl TriggerEvent {
    pub(crate) fn about(trigger: Trigger, subject: EntityRef) -> Self {
        Self { trigger, subject, target: None, amount: 0 }
    }

    pub(super) fn against(self, target: Option<EntityRef>) -> Self {
        Self { target, ..self }
    }

    pub(crate) fn by(self, amount: i16) -> Self {
        Self { amount, ..self }
    }

    pub(super) fn context(self, source: EntityRef) -> AbilityContext {
        AbilityContext {
            subject: Some(self.subject),
            target: self.target,
            that_much: self.amount,
            ..AbilityContext::of(source)
        }
    }
}

impl Evaluator<'_> {
    /// Whether an ability's `on`, `against` and `if` all hold.
    pub(super) fn fits(&self, ability: &Ability, context: &AbilityContext) -> bool {
        let passes = |filter: &Selector, entity: Option<EntityRef>| match (filter, entity) {
            (_, None) => false,
            (Selector::Role(role), Some(entity)) => self.has_role(*role, context, entity),
            (Selector::Query(query), Some(entity)) => {
                self.passes(query, context, self.find(entity))
            }
        };
        let is_answer = || self.cards[context.card()].tags.has(Tag::Seal) && !ability.while_held;
        let has_subject = match (&ability.on, ability.when.default_subject()) {
            (Some(on), _) => passes(on, context.subject),
            (None, Some(role)) if !is_answer() => {
                context.subject.is_some_and(|subject| self.has_role(role, context, subject))
            }
            (None, _) => true,
        };
        has_subject
            && ability.against.as_ref().is_none_or(|against| passes(against, context.target))
            && self.all_hold(&ability.conditions, context)
    }
}

impl Engine<'_> {
    /// Queues the abilities of units in play that watch for `event`, in order of play.
    #[inline(always)]
    pub(crate) fn raise(&mut self, event: TriggerEvent) {
        if (self.dirty.in_play | self.dirty.held).has(event.trigger) {
            std::hint::cold_path();
            // In pieces, so that the event is put together only on this path.
            let TriggerEvent { trigger, subject, target, amount } = event;
            self.raise_for_all(trigger, subject, target, amount);
        }
    }

    #[inline(never)]
    fn raise_for_all(
        &mut self,
        trigger: Trigger,
        subject: EntityRef,
        target: Option<EntityRef>,
        amount: i16,
    ) {
        let event = TriggerEvent { trigger, subject, target, amount };
        if self.dirty.in_play.has(trigger) {
            self.raise_watched(event, 0..=u16::MAX);
        }
        self.raise_held(event);
    }

    /// Queues the `while_held` abilities of known cards, those of the active player first.
    pub(super) fn raise_held(&mut self, event: TriggerEvent) {
        if self.dirty.held.has(event.trigger) {
            let active = self.state.flow.active;
            [active, active.other()].into_iter().for_each(|seat| self.raise_held_by(seat, event));
        }
    }

    #[inline(never)]
    fn raise_held_by(&mut self, seat: Seat, event: TriggerEvent) {
        let mut raised = std::mem::take(&mut self.state.agenda.raised);
        for held in self.state.held_by(seat) {
            let Some(card) = held.face.known() else { continue };
            let context = event.context(held.entity(seat));
            let abilities = self.cards[card].held_abilities(event.trigger);
            let fitting = abilities.filter(|ability| self.evaluator().fits(ability, &context));
            raised.extend(
                fitting.filter_map(|ability| Some(Task::StartTrigger(ability.entry?, context))),
            );
        }
        self.state.agenda.raised = raised;
    }

    /// As [`raise`](Self::raise), for the units whose order of play lies in `orders`.
    #[inline(never)]
    pub(super) fn raise_watched(&mut self, event: TriggerEvent, orders: RangeInclusive<u16>) {
        let is_entering = matches!(
            event.trigger,
            Trigger::Summoned | Trigger::CardPlayed | Trigger::CardUnveiled
        );
        let mut watchers = ArrayVec::<(u16, EntityRef), MAX_UNITS>::new();
        let mut add = |unit: &Unit| {
            if orders.contains(&unit.order)
                && !unit.tags.has(Tag::Silenced)
                && !(is_entering && unit.id == event.subject.id)
            {
                watchers.push((unit.order, unit.entity()));
            }
        };
        self.state.for_each_unit(
            #[inline(always)]
            |unit| {
                if self.cards[unit.card].watch_mask.has(event.trigger) {
                    add(unit);
                }
            },
        );
        watchers.sort_unstable_by_key(|&(order, _)| order);
        for &(_, watcher) in &watchers {
            self.raise_own(event.trigger, &event.context(watcher));
        }
    }

    /// Queues the abilities of the context's own card that have `trigger` and whose filters hold.
    pub(super) fn raise_own(&mut self, trigger: Trigger, context: &AbilityContext) {
        for ability in self.cards[context.card()].abilities(trigger) {
            if self.evaluator().fits(ability, context) {
                self.state
                    .agenda
                    .raised
                    .extend(ability.entry.map(|entry| Task::StartTrigger(entry, *context)));
            }
        }
    }

    pub(super) fn start_trigger(&mut self, step: StepId, context: &AbilityContext) {
        let id = context.source.id;
        let has_left = || self.state.unit(id).is_none() && self.state.held(id).is_none();
        let is_about_another = context.subject.is_some_and(|subject| subject.id != id);
        if !(self.rules.dead_leave_first() && is_about_another && has_left()) {
            self.emit(Event::Triggered(context.source));
            self.step(step, context);
        }
    }

    /// Queues what a card or hero power does when it is played in `mode`.
    #[inline(always)]
    pub(super) fn raise_played(&mut self, context: &AbilityContext, mode: u8) {
        let is_unveiled = self.evaluator().was_unveiled(context.source.id);
        self.cards[context.card()].find_played(
            mode,
            is_unveiled,
            #[inline(always)]
            |ability| {
                if let Some(entry) = ability.entry
                    && self.evaluator().all_hold(&ability.conditions, context)
                {
                    self.state.agenda.raised.push(Task::Step(entry, *context));
                }
                None::<()>
            },
        );
    }
}
