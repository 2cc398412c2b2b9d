//! The engine: takes one input, then runs the agenda's tasks until it needs another.

mod ability_steps;
mod agenda_loop;
mod auras;
mod board;
mod card_moves;
mod change_of_control;
mod combat;
mod command_bounds;
mod command_text;
mod costs;
mod damage;
mod dealer_inputs;
mod deaths;
mod dirty_flags;
mod evaluator;
mod execute;
mod extra_work;
mod face_down;
mod id_set;
mod inputs;
mod legal_commands;
mod legality;
mod queries;
mod random_command;
mod refresh;
mod setup;
mod shared_auras;
mod short_list;
mod stack;
mod stats;
mod targets;
mod triggers;
mod turn;

#[cfg(test)]
mod shortcut_tests;

pub(crate) use card_moves::Destination;
pub(crate) use combat::check_attacker;
pub(crate) use costs::Purchase;
pub(crate) use dealer_inputs::{DealerInputs, Passes};
pub(crate) use dirty_flags::DirtyFlags;
pub(crate) use evaluator::Evaluator;
pub(crate) use extra_work::SlowCardLimit;
pub(crate) use id_set::IdSet;
pub(crate) use legal_commands::LegalCommands;
pub(crate) use legality::Checked;
pub(crate) use setup::set_up;
pub(crate) use triggers::TriggerEvent;

use crate::rng::ShortRng;
use crate::{CardSet, Event, Game, Hash, Id, Need, Pile, Player, Prompt};
use crate::{RulesVersion, Seat, State, Unit, limits};

/// The result of work that may have to wait. It changes nothing before it returns a need, and is
/// tried again once that need is met.
pub(crate) type Suspendable<T = ()> = Result<T, Need>;

/// The engine while it handles one input.
pub(crate) struct Engine<'a> {
    pub(crate) rules: RulesVersion,
    pub(crate) cards: &'a CardSet,
    pub(crate) state: &'a mut State,
    dirty: DirtyFlags,
    events: Option<&'a mut Vec<Event>>,
    /// What the task on top of the agenda has just stopped for.
    waiting: Option<Need>,
    /// Whether this input has brought a seed, whose numbers `rng` then gives.
    has_seed: bool,
    rng: Option<ShortRng>,
    /// Spares the engine stopping for what a dealer can answer.
    dealer: Option<DealerInputs<'a>>,
    slow_card_limit: Option<&'a mut SlowCardLimit>,
}

impl<'a> Engine<'a> {
    /// Runs `work` on `game`. Given a `dealer`, the engine may take further inputs from it.
    #[inline(always)]
    pub(crate) fn with<T>(
        game: &'a mut Game,
        events: Option<&'a mut Vec<Event>>,
        dealer: Option<DealerInputs<'a>>,
        work: impl FnOnce(&mut Self) -> T,
    ) -> T {
        let Game { rules, cards, state, dirty, slow_card_limit } = game;
        let (rules, waiting, rng, slow_card_limit) = (*rules, None, None, Some(slow_card_limit));
        let mut engine = Self {
            rules,
            cards,
            state,
            dirty: *dirty,
            events,
            waiting,
            has_seed: false,
            rng,
            dealer,
            slow_card_limit,
        };
        let result = work(&mut engine);
        *dirty = engine.dirty;
        result
    }

    /// An engine that records no events, for setting up or inspecting a position.
    pub(crate) fn without_events(
        rules: RulesVersion,
        cards: &'a CardSet,
        state: &'a mut State,
    ) -> Self {
        let dirty = DirtyFlags::ALL;
        Self {
            rules,
            cards,
            state,
            dirty,
            events: None,
            waiting: None,
            has_seed: false,
            rng: None,
            dealer: None,
            slow_card_limit: None,
        }
    }

    fn use_seed(&mut self, seed: Hash) -> &mut ShortRng {
        self.state.random.seed = seed;
        self.has_seed = true;
        let rng = self.rng.get_or_insert_with(|| ShortRng::new(seed));
        rng.restart(seed);
        rng
    }

    #[inline(always)]
    pub(crate) fn evaluator(&self) -> Evaluator<'_> {
        Evaluator {
            rules: self.rules,
            cards: self.cards,
            state: self.state,
            in_play: self.dirty.in_play,
        }
    }

    #[inline(always)]
    pub(crate) fn emit(&mut self, event: Event) {
        self.dirty.on_event(&event);
        record(&mut self.events, || event);
    }

    /// A number below `count`. It needs a seed unless there is nothing to choose between.
    #[inline(always)]
    pub(crate) fn roll(&mut self, count: usize) -> Suspendable<usize> {
        if count < 2 {
            return Ok(0);
        }
        let rng = match &mut self.rng {
            Some(rng) if self.has_seed => rng,
            _ => self.seed_without_stopping()?,
        };
        let number = rng.below(count);
        self.state.random.used += 1;
        Ok(number)
    }

    /// Waits for a decision. The task that asked stays on the agenda for the command to find.
    pub(crate) fn ask<T>(&self, seat: Seat, prompt: Prompt) -> Suspendable<T> {
        self.decks_committed()?;
        Err(Need::Command(seat, prompt))
    }

    /// Suspends until both decks are committed. It is called as late as possible, so that several
    /// cards put into a deck share one commitment.
    #[inline(always)]
    pub(crate) fn decks_committed(&self) -> Suspendable {
        if !self.dirty.may_await_commit {
            return Ok(());
        }
        let [host, guest] = self.state.decks.0.each_ref().map(Pile::awaits_commit);
        if host || guest {
            return Err(Need::Commit(if host { Seat::Host } else { Seat::Guest }));
        }
        Ok(())
    }

    /// Changes a unit, if it is still in play, and reports it to the dirty flags and as an event.
    /// A change that leaves its stats at odds with its own tags needs a refresh afterwards.
    #[inline(always)]
    pub(crate) fn edit(&mut self, id: Id, change: impl FnOnce(&mut Unit)) {
        if let Some(unit) = self.state.unit_mut(id) {
            edit_unit(unit, change, &mut self.dirty, &mut self.events);
        }
    }

    /// Changes a player's resources, and reports it to the dirty flags and as an event.
    #[inline(always)]
    pub(crate) fn edit_player(&mut self, seat: Seat, change: impl FnOnce(&mut Player)) {
        change(&mut self.state.players[seat]);
        self.dirty.on_player_changed();
        record(&mut self.events, || Event::Resources(seat, self.state.players[seat]));
    }
}

/// [`Engine::edit`], for a unit that is borrowed from the engine's state.
#[inline(always)]
fn edit_unit(
    unit: &mut Unit,
    change: impl FnOnce(&mut Unit),
    dirty: &mut DirtyFlags,
    events: &mut Option<&mut Vec<Event>>,
) {
    let before = (unit.tags, unit.own_tags);
    change(unit);
    if (unit.tags, unit.own_tags) != before {
        dirty.edited |= unit.id;
    }
    dirty.on_unit_changed(unit);
    record(events, || Event::Changed(*unit));
}

/// Reports an event without telling the dirty flags, and makes it only if events are kept.
#[inline(always)]
fn record(events: &mut Option<&mut Vec<Event>>, event: impl FnOnce() -> Event) {
    if let Some(events) = events {
        // The runs in which speed matters record nothing.
        std::hint::cold_path();
        events.push(event());
    }
}

/// Clamps a computed number to the range of a stat.
pub(crate) fn clamp_stat(number: i32) -> i16 {
    number.clamp(-limits::NUMBER, limits::NUMBER) as i16
}
