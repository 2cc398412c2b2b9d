//! A match as both players see it.

use std::sync::Arc;

use crate::engine::{self, DirtyFlags, Engine, Evaluator, SlowCardLimit};
use crate::{
    CardId, CardSet, Class, Command, Event, Format, Hash, Need, PerSeat, Refusal, RulesVersion,
    Seat, Slot, State, limits,
};

/// The public side of a match: a card set and a state. Cloning it takes a snapshot.
///
/// It runs until it [needs](Self::need) something, and goes on when given that [`Input`].
#[derive(Clone, Debug)]
pub struct Game {
    pub(crate) rules: RulesVersion,
    pub(crate) cards: Arc<CardSet>,
    pub(crate) state: State,
    pub(crate) dirty: DirtyFlags,
    pub(crate) slow_card_limit: SlowCardLimit,
}

/// The answer to a [`Need`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Input {
    /// A decision, with the card in the slot that it [opens](Game::slot_opened_by), if any.
    Command(Command, Option<CardId>),
    /// A fresh seed.
    Seed(Hash),
    /// The card in the slot asked for.
    Reveal(CardId),
    /// The seat has committed to its deck.
    Commit,
}

/// Why a match cannot start.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SetupError {
    /// The card set lacks a hero.
    #[error("the card set has no hero of the class {0}")]
    NoHero(Class),
    /// The format is out of range, or a deck does not have its size.
    #[error("a match with {0} cannot be played with these decks")]
    BadFormat(Format),
}

impl Game {
    /// The same as [`with_rules`](Self::with_rules) under [`RulesVersion::V1`].
    ///
    /// # Errors
    /// If a class has no hero, or the format is out of range.
    pub fn new(
        cards: Arc<CardSet>,
        format: Format,
        classes: PerSeat<Class>,
    ) -> Result<Self, SetupError> {
        Self::with_rules(RulesVersion::V1, cards, format, classes)
    }

    /// A match that waits for the host's first commitment.
    ///
    /// # Errors
    /// If a class has no hero, or the format is out of range.
    #[inline]
    pub fn with_rules(
        rules: RulesVersion,
        cards: Arc<CardSet>,
        format: Format,
        classes: PerSeat<Class>,
    ) -> Result<Self, SetupError> {
        let state = engine::set_up(&cards, format, classes)?;
        Ok(Self {
            rules,
            cards,
            state,
            dirty: DirtyFlags::NEW_GAME,
            slow_card_limit: SlowCardLimit::Off,
        })
    }

    /// Gives the first turn to `seat`, and not to chance. It does nothing once the game has begun.
    pub fn choose_first_player(&mut self, seat: Seat) {
        let flow = &mut self.state.flow;
        if flow.inputs == 0 {
            (flow.first, flow.first_is_chosen) = (seat, true);
        }
    }

    /// Stops a game under rules 1 once its cards have taken far longer than any real game needs.
    ///
    /// Later rules have such a limit of their own, and this does nothing to them.
    pub fn stop_if_slow(&mut self) {
        self.slow_card_limit = SlowCardLimit::Left(limits::SLOW_GAME_WORK);
    }

    /// Whether it has been [stopped](Self::stop_if_slow). Its draw is then no result of the rules.
    pub fn is_too_slow(&self) -> bool {
        self.slow_card_limit == SlowCardLimit::Reached
    }

    /// The rules that it is played under. They are no part of the state or its hash.
    pub fn rules_version(&self) -> RulesVersion {
        self.rules
    }

    /// The cards of this match.
    pub fn cards(&self) -> &Arc<CardSet> {
        &self.cards
    }

    /// Everything that both players know.
    pub fn state(&self) -> &State {
        &self.state
    }

    /// What it waits for.
    pub fn need(&self) -> Need {
        self.state.flow.need
    }

    /// The hidden slot whose card `command` would show.
    pub fn slot_opened_by(&self, command: Command) -> Option<Slot> {
        self.evaluator().slot_opened_by(command)
    }

    /// Takes one input and runs to the next need, adding what happens to `events`.
    ///
    /// # Errors
    /// If the input is not what is needed, or not legal. Nothing has changed then.
    pub fn apply(&mut self, input: Input, events: Option<&mut Vec<Event>>) -> Result<(), Refusal> {
        Engine::with(self, events, None, |engine| engine.take(input))
    }

    /// A command in English, as hash logs give it. Call it before the command is applied.
    pub fn describe(&self, command: Command, opened: Option<CardId>) -> String {
        self.evaluator().describe(command, opened)
    }

    /// Lets the state be changed without the rules, to test a desync.
    pub fn tamper(&mut self) -> &mut State {
        self.dirty = DirtyFlags::ALL;
        &mut self.state
    }

    /// Becomes a clone of `other`, in the memory that it has.
    pub(crate) fn copy_from(&mut self, other: &Self) {
        let Self { rules, cards, state, dirty, slow_card_limit } = other;
        // Threads that share a card set would slow each other by counting its references.
        if !Arc::ptr_eq(&self.cards, cards) {
            self.cards = Arc::clone(cards);
        }
        (self.rules, self.dirty, self.slow_card_limit) = (*rules, *dirty, *slow_card_limit);
        self.state.copy_from(state);
    }

    /// [`copy_from`](Self::copy_from), for a copy of `earlier` that has only been played on.
    pub(crate) fn go_back_to(&mut self, earlier: &Self) {
        let cards_differ =
            PerSeat::from_fn(|seat| self.card_changes(seat) != earlier.card_changes(seat));
        (self.dirty, self.slow_card_limit) = (earlier.dirty, earlier.slow_card_limit);
        self.state.go_back_to(&earlier.state, cards_differ);
    }

    /// A count that goes up whenever a seat's deck, hand or face-down cards change.
    pub(crate) fn card_changes(&self, seat: Seat) -> u32 {
        self.dirty.card_changes[seat]
    }

    #[inline(always)]
    pub(crate) fn evaluator(&self) -> Evaluator<'_> {
        Evaluator {
            rules: self.rules,
            cards: &self.cards,
            state: &self.state,
            in_play: self.dirty.in_play,
        }
    }
}
