//! Whatever runs the match behind the table.

use std::time::{Duration, Instant};

use egui::Ui;
use sealbound_rules::{Class, Command, Event, Hash, OwnedView, PerSeat, Refusal, Seat, View};

use super::overlay::Glance;
use crate::session::Remark;
use crate::window::{Screen, Shared, Transition};

/// A match as the table needs it, sealed or dealt.
pub(in crate::window) trait Duel {
    /// The engine's state, as the player may see it.
    fn view(&self) -> View<'_>;

    /// The next thing that has happened. `is_shown` says that the player has seen all before it.
    fn poll(&mut self, is_shown: bool, shared: &Shared) -> Option<News>;

    fn play(&mut self, command: Command);

    /// Only a [`Role::Player`] can concede.
    fn concede(&mut self) {}

    fn names(&self, shared: &Shared) -> PerSeat<String>;

    /// The screen that follows the table, once the match is over.
    fn finish(&mut self) -> Option<Box<dyn Screen>> {
        None
    }

    fn role(&self) -> Role {
        Role::Player
    }

    /// Whether the player may make a legal `command` now. A lesson can say no.
    fn allows(&self, _command: Command) -> bool {
        true
    }

    /// How many times faster than usual its events are shown.
    fn speed(&self) -> f32 {
        1.0
    }

    /// Shows whatever it adds to the table, before the table takes the frame's input.
    fn overlay(&mut self, _ui: &Ui, _shared: &mut Shared, _glance: Glance<'_>) -> Transition {
        Transition::Stay
    }

    /// How the link to another person stands, if there is one.
    fn link(&self) -> Option<&Link> {
        None
    }

    fn say(&mut self, _remark: Remark) {}

    fn mute(&mut self, _is_muted: bool) {}
}

/// What the person at the table is there for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    Player,
    /// Plays, but has nothing to lose by leaving.
    Learner,
    /// Is never asked for a decision.
    Watcher,
}

pub(crate) enum News {
    /// The view has moved on by these events.
    Happened(Vec<Event>),
    /// The same, but the player has seen them before, as in a resumed match.
    Recalled(Vec<Event>),
    /// The view is now elsewhere in the match: where these events lead from that start.
    Jumped(Box<OwnedView>, Vec<Event>),
    Refused(Refusal),
    Said(Seat, Remark),
    ChatTooFast,
}

#[derive(Debug, Default)]
pub(crate) struct Link {
    /// The latest step, and the hash of the state after it.
    pub(crate) step: u32,
    pub(crate) hash: Hash,
    pub(crate) round_trip: Option<Duration>,
    pub(crate) is_lost: bool,
    /// When the turn timer ends the player's turn.
    pub(crate) deadline: Option<Instant>,
}

impl Link {
    /// With no more seconds than this left, the turn timer is urgent.
    pub(crate) const LAST_SECONDS: u64 = 10;

    pub(crate) fn time_left(&self) -> Option<Duration> {
        self.deadline.map(|deadline| deadline.saturating_duration_since(Instant::now()))
    }

    pub(crate) fn seconds_left(&self) -> Option<u64> {
        self.time_left().map(|left| left.as_secs_f32().ceil() as u64)
    }
}

pub(super) fn classes(view: View<'_>) -> PerSeat<Class> {
    PerSeat(view.state().heroes.0.map(|hero| view.cards()[hero.card].class()))
}
