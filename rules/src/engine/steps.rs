//! Runs the steps of an ability: conditions, repeats, targets, the effect, and what follows.

use super::{Engine, Position, Suspends};
use crate::cards::{Pick, Selector};
use crate::effects::Touched;
use crate::state::{Cast, Task};
use crate::{CardType, StepId};

impl Engine<'_> {
    pub(super) fn step(&mut self, id: StepId, cast: &Cast) {
        let step = self.cards.step(id);
        let position = self.position();
        let first = if position.all_hold(&step.conditions, cast) {
            let times = step.times.as_ref().map_or(1, |times| position.amount(times, cast).max(0));
            let shots = step.effect.shots().map_or(1, |shots| position.boosted(shots, cast).max(0));
            let times = u16::try_from(times * shots).unwrap_or(u16::MAX);
            (times > 0).then_some(Task::Repeat(id, *cast, times))
        } else {
            step.otherwise.map(|otherwise| Task::Step(otherwise, *cast))
        };
        let tasks = &mut self.state.agenda.tasks;
        tasks.extend(step.next.map(|next| Task::Step(next, *cast)));
        tasks.extend(first);
    }

    pub(super) fn repeat(&mut self, id: StepId, cast: &Cast, times: u16) -> Suspends {
        let selector = &self.cards.step(id).to;
        let picked = match selector {
            Selector::Query(query) if query.pick == Some(Pick::Random) => {
                Some(self.roll(self.position().count(query, cast))?)
            }
            _ => None,
        };
        let mut tasks = std::mem::take(&mut self.state.agenda.tasks);
        if times > 1 {
            tasks.push(Task::Repeat(id, *cast, times - 1));
        }
        let (start, mut index) = (tasks.len(), 0);
        self.position().for_each_selected(selector, cast, |found| {
            if picked.is_none_or(|picked| picked == index) {
                tasks.push(Task::Apply(id, Cast { each: Some(found.thing), ..*cast }));
            }
            index += 1;
        });
        tasks[start..].reverse();
        self.state.agenda.tasks = tasks;
        Ok(())
    }

    pub(super) fn apply_effect(&mut self, id: StepId, cast: &Cast) -> Suspends {
        let Some(target) = cast.each else { return Ok(()) };
        if let Some(touched) = self.cards.step(id).effect.apply(self, id, cast, target)? {
            self.follow(id, cast, touched);
        }
        Ok(())
    }

    /// Queues a step's `then` for one thing that its effect touched.
    pub(super) fn follow(&mut self, id: StepId, cast: &Cast, touched: Touched) {
        if let Some(then) = self.cards.step(id).then {
            let that_much = touched.amount.unwrap_or(cast.that_much);
            let cast = Cast { it: Some(touched.thing), each: None, that_much, ..*cast };
            self.state.agenda.raised.push(Task::Step(then, cast));
        }
    }
}

impl Position<'_> {
    /// An amount of damage, with Spell Damage if a spell deals it.
    pub(crate) fn boosted(self, amount: &crate::cards::Amount, cast: &Cast) -> i32 {
        let is_spell = self.cards[cast.card()].kind == CardType::Spell;
        self.amount(amount, cast) + if is_spell { self.spell_damage(cast.owner()) } else { 0 }
    }
}
