//! The engine's pending tasks. They are data, so that it can stop in the middle of an effect.

use serde::{Deserialize, Serialize};

use super::{Face, Id, Unit};
use crate::{CardId, Seat, StepId};

/// A reference to a unit or card, as last seen. It stays valid after that has left its zone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct EntityRef {
    /// Its id.
    pub id: Id,
    /// Who controlled it.
    pub seat: Seat,
    /// Its card. A hidden card has none, and nor has the source of Burn or fatigue.
    pub card: Option<CardId>,
}

impl EntityRef {
    /// The source of damage that no card deals, such as fatigue, to the unit `victim`.
    pub(crate) fn without_card(victim: Id, seat: Seat) -> Self {
        Self { id: victim, seat, card: None }
    }
}

/// The entity in each role for one run of an ability.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct AbilityContext {
    pub(crate) source: EntityRef,
    pub(crate) target: Option<EntityRef>,
    pub(crate) subject: Option<EntityRef>,
    pub(crate) it: Option<EntityRef>,
    pub(crate) each: Option<EntityRef>,
    pub(crate) that_much: i16,
    /// Where the source stood, if it is a minion that has died.
    pub(crate) column: Option<u8>,
}

impl AbilityContext {
    pub(crate) fn of(source: EntityRef) -> Self {
        Self {
            source,
            target: None,
            subject: None,
            it: None,
            each: None,
            that_much: 0,
            column: None,
        }
    }

    pub(crate) fn owner(&self) -> Seat {
        self.source.seat
    }

    /// The card whose ability this is. It is always known: only a face-up card can trigger one.
    pub(crate) fn card(&self) -> CardId {
        self.source.card.unwrap_or_default()
    }
}

/// One unit of the engine's work. A task that has to wait does so before it changes anything.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
// Variants are hashed by their serialised names, which must never change.
// A separate discriminant is quicker to match on than one packed into a field.
#[repr(u8)]
pub(crate) enum Task {
    Deal,
    Mulligan(Seat),
    PutBack(Seat, Face),
    #[serde(rename = "begin")]
    StartGame,
    StartTurn(Seat),
    Draw(Seat),
    /// A card leaves the deck, face up, for the graveyard.
    Burn(Seat, Face),
    FinishTurn,
    BurnDamage,
    FillGauges,
    NextTempo,
    RoundEndTriggers,
    TickDurations,
    /// Lets a seat answer the top of the stack.
    #[serde(rename = "offer")]
    AskForAnswer(Seat),
    ResolveStack,
    #[serde(rename = "strike")]
    CombatDamage(Id, Id),
    /// A card has had its effect.
    #[serde(rename = "played")]
    AfterPlay(EntityRef, Option<EntityRef>),
    Deaths,
    WinCheck,
    /// A triggered ability starts.
    #[serde(rename = "fire")]
    StartTrigger(StepId, AbilityContext),
    Step(StepId, AbilityContext),
    /// Selects a step's targets, this many more times.
    Repeat(StepId, AbilityContext, u16),
    /// Applies a step's effect to the context's `each`.
    Apply(StepId, AbilityContext),
    /// Settles this seat's call of a face-down card.
    DecideCall(Seat, Id),
}

impl Task {
    /// The card whose ability it is a part of.
    pub(crate) fn card(&self) -> Option<CardId> {
        match self {
            Self::StartTrigger(_, context)
            | Self::Step(_, context)
            | Self::Repeat(_, context, _)
            | Self::Apply(_, context) => context.source.card,
            _ => None,
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Agenda {
    /// The last is done first.
    pub(crate) tasks: Vec<Task>,
    /// The tasks that the current effect has triggered, in order. They wait until it has been
    /// applied to every target.
    pub(crate) raised: Vec<Task>,
    /// The wax of the cards that have left their face-down places during this action.
    #[serde(default)]
    pub(crate) spent_wax: Vec<(Id, u8)>,
    /// The units that have died during this action, as they last were.
    #[serde(default)]
    pub(crate) dead: Vec<Unit>,
}

impl Agenda {
    /// Forgets what only the tasks of the finished action could ask for.
    pub(crate) fn end_action(&mut self) {
        self.spent_wax.clear();
        self.dead.clear();
    }

    /// Puts `tasks` ahead of all others, to be done in the order given.
    #[inline(always)]
    pub(crate) fn schedule<const N: usize>(&mut self, tasks: [Task; N]) {
        for task in tasks.into_iter().rev() {
            self.tasks.push(task);
        }
    }

    /// Puts `task` above the `depth` tasks that come last.
    #[inline(never)]
    pub(crate) fn insert(&mut self, depth: usize, task: Task) {
        self.tasks.insert(depth, task);
    }

    /// The task that [`take_above`](Self::take_above) would take.
    pub(crate) fn next(&self) -> Option<&Task> {
        let applying = self.tasks.last().filter(|task| matches!(task, Task::Apply(..)));
        applying.or(self.raised.first()).or(self.tasks.last())
    }

    /// Takes the task to do next, unless that is one of the `depth` tasks that come last.
    #[inline(always)]
    pub(crate) fn take_above(&mut self, depth: usize) -> Option<Task> {
        let is_applying =
            || self.tasks.len() > depth && matches!(self.tasks.last(), Some(Task::Apply(..)));
        if !self.raised.is_empty() && !is_applying() {
            if self.raised.len() == 1 {
                return self.raised.pop();
            }
            self.schedule_raised();
        }
        if self.tasks.len() > depth { self.tasks.pop() } else { None }
    }

    #[inline(never)]
    fn schedule_raised(&mut self) {
        while let Some(task) = self.raised.pop() {
            self.tasks.push(task);
        }
    }
}
