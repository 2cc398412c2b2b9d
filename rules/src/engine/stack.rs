//! The stack: actions, the seals that answer them, and their resolution.

use super::legality::ensure;
use super::{Engine, Evaluator, TriggerEvent};
use crate::cards::{Ability, Trigger, WatchMask};
use crate::state::{AbilityContext, Task};
use crate::{Action, CardId, CardType, EntityRef, Event, Id, Refusal, Seat, Unit};

impl<'a> Evaluator<'a> {
    /// The top of the stack, as the trigger event that a seal can answer.
    #[inline(always)]
    fn top_event(&self) -> Option<TriggerEvent> {
        let unit = |id: Id| self.state.unit(id).map(Unit::entity);
        Some(match *self.state.stack.last()? {
            Action::Play { seat, id, card, target, .. } => {
                TriggerEvent::about(Trigger::CardPlayed, EntityRef { id, seat, card: Some(card) })
                    .against(target.and_then(unit))
            }
            Action::Attack { attacker, target, .. } => {
                TriggerEvent::about(Trigger::Attacks, unit(attacker)?).against(unit(target))
            }
            Action::Break { seat, id, card } => {
                TriggerEvent::about(Trigger::SealBroken, EntityRef { id, seat, card: Some(card) })
            }
        })
    }

    /// The action that the seal of `context` answers, while that is still on the stack.
    pub(crate) fn answered(&self, context: &AbilityContext) -> Option<Action> {
        let top = self.state.stack.last().copied();
        top.filter(|&action| {
            let (Action::Play { id, .. }
            | Action::Break { id, .. }
            | Action::Attack { attacker: id, .. }) = action;
            context.subject.is_some_and(|subject| subject.id == id)
        })
    }

    /// Visits the abilities of `seal` that answer the top of the stack, each with its context.
    fn for_each_answer(&self, seal: EntityRef, mut visit: impl FnMut(&'a Ability, AbilityContext)) {
        let Some(event) = self.top_event() else { return };
        let context = event.context(seal);
        let card = &self.cards[context.card()];
        let mut offer = |ability| {
            if self.fits(ability, &context) {
                visit(ability, context);
            }
        };
        card.abilities(event.trigger).for_each(&mut offer);
        if event.trigger == Trigger::CardPlayed
            && context.subject.is_some_and(|played| self.was_unveiled(played.id))
        {
            card.abilities(Trigger::CardUnveiled).for_each(offer);
        }
    }

    #[inline(always)]
    pub(crate) fn check_break(&self, seat: Seat, id: Id, card: CardId) -> Result<(), Refusal> {
        ensure(self.cards[card].kind == CardType::Seal, Refusal::NotASeal)?;
        let triggers = match self.state.stack.last() {
            Some(Action::Play { .. }) => {
                WatchMask::from(Trigger::CardPlayed) | Trigger::CardUnveiled.into()
            }
            Some(Action::Attack { .. }) => Trigger::Attacks.into(),
            Some(Action::Break { .. }) | None => Trigger::SealBroken.into(),
        };
        let fits = self.cards[card].watch_mask.has(triggers)
            && self.has_answer(EntityRef { id, seat, card: Some(card) });
        ensure(fits, Refusal::SealDoesNotFit)
    }

    #[inline(never)]
    fn has_answer(self, seal: EntityRef) -> bool {
        let mut found = false;
        self.for_each_answer(seal, |_, _| found = true);
        found
    }
}

impl Engine<'_> {
    #[inline(always)]
    pub(super) fn declare(&mut self, action: Action) {
        let starts_stack = self.state.stack.is_empty();
        self.state.stack.push(action);
        self.emit(Event::Declared(action));
        // Any face-down card gets the chance to answer, so that a bluff looks like a seal.
        let other = action.seat().other();
        let may_answer = !self.state.seals[other].is_empty();
        if starts_stack && (!may_answer || self.pass_without_stopping(other)) {
            return self.resolve();
        }
        if starts_stack {
            self.state.agenda.schedule([Task::ResolveStack, Task::Deaths, Task::WinCheck]);
        }
        if may_answer {
            self.sequence().then(Task::AskForAnswer(other));
        }
    }

    /// After a pass, takes the tasks that `declare` has scheduled back as a sequence.
    #[inline(always)]
    pub(super) fn resume_stack(&mut self) {
        let tasks = &mut self.state.agenda.tasks;
        if let [Task::WinCheck, Task::Deaths, Task::ResolveStack] = tasks[..] {
            tasks.clear();
            self.resolve();
        }
    }

    #[inline(always)]
    fn resolve(&mut self) {
        self.sequence().then(Task::ResolveStack).then_check_deaths_and_win();
    }

    #[inline(never)]
    pub(super) fn resolve_stack(&mut self) {
        match self.state.stack.pop() {
            Some(Action::Play { seat, id, card, position, target, mode }) => {
                self.resolve_play(seat, id, card, position, target, mode);
            }
            Some(Action::Attack { seat, attacker, target }) => {
                self.resolve_attack(seat, attacker, target)
            }
            Some(action @ Action::Break { seat, id, card }) => {
                self.resolve_break(action, EntityRef { id, seat, card: Some(card) })
            }
            None => {}
        }
    }

    #[inline(always)]
    fn resolve_play(
        &mut self,
        seat: Seat,
        id: Id,
        card: CardId,
        position: u8,
        aimed_at: Option<Id>,
        mode: u8,
    ) {
        let action = Action::Play { seat, id, card, position, target: aimed_at, mode };
        let source = EntityRef { id, seat, card: Some(card) };
        let target = aimed_at.and_then(|id| self.state.unit(id)).map(Unit::entity);
        let is_target_gone = aimed_at.is_some() && target.is_none();
        let kind = self.cards[card].kind;
        let overload = self.cards[card].definition.overload;
        if overload > 0 && self.rules.overload_waits_for_resolution() {
            self.edit_player(seat, |player| {
                player.overload = player.overload.saturating_add(overload)
            });
        }
        let fizzles = match kind {
            CardType::Minion => self.state.boards[seat].is_full(),
            CardType::Weapon => false,
            _ => is_target_gone,
        };
        if fizzles {
            self.emit(Event::Fizzled(action));
            return self.add_to_graveyard(seat, id, card);
        }
        self.emit(Event::Resolved(action));
        match kind {
            CardType::Minion => self.enter_board(seat, id, card, position.into(), None),
            CardType::Weapon => self.equip(seat, id, card),
            _ => self.add_to_graveyard(seat, id, card),
        }
        if !is_target_gone && !self.cards[card].definition.abilities.is_empty() {
            self.raise_played(&AbilityContext { target, ..AbilityContext::of(source) }, mode);
        }
        let dead_leave_first = self.rules.dead_leave_first();
        let mut sequence = self.sequence_after_raised();
        if dead_leave_first {
            sequence.then_check_deaths();
        }
        sequence.catch_up().then(Task::AfterPlay(source, target));
    }

    /// Counts a played card and raises its triggers, which come after the card's own effect.
    #[inline(always)]
    pub(super) fn after_play(&mut self, card: EntityRef, target: Option<EntityRef>) {
        self.edit_player(card.seat, |player| {
            player.cards_played = player.cards_played.saturating_add(1)
        });
        if card.card.is_some_and(|card| self.cards[card].kind == CardType::Minion) {
            self.raise(TriggerEvent::about(Trigger::Summoned, card));
        }
        self.raise(TriggerEvent::about(Trigger::CardPlayed, card).against(target));
        if self.evaluator().was_unveiled(card.id) {
            self.raise(TriggerEvent::about(Trigger::CardUnveiled, card).against(target));
        }
    }

    #[inline(never)]
    fn resolve_break(&mut self, action: Action, seal: EntityRef) {
        // Most seals have no answer that waits, and so allocate nothing here.
        let (mut raised, mut waiting) = (std::mem::take(&mut self.state.agenda.raised), Vec::new());
        let raised_before = raised.len();
        self.evaluator().for_each_answer(seal, |ability, context| {
            let tasks = if ability.after { &mut waiting } else { &mut raised };
            tasks.extend(ability.entry.map(|entry| Task::Step(entry, context)));
        });
        let has_fizzled = raised.len() == raised_before && waiting.is_empty();
        self.state.agenda.raised = raised;
        self.emit(if has_fizzled { Event::Fizzled(action) } else { Event::Resolved(action) });
        self.add_to_graveyard(seal.seat, seal.id, AbilityContext::of(seal).card());
        let agenda = &mut self.state.agenda;
        for &task in waiting.iter().rev() {
            agenda.schedule([Task::Deaths, Task::WinCheck, task]);
        }
        agenda.schedule([Task::Deaths, Task::WinCheck, Task::ResolveStack]);
        self.raise(TriggerEvent::about(Trigger::SealBroken, seal));
    }
}
