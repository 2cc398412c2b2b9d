//! The playback state: the current step, the seat that is shown, the speed, and play or pause.

use sealbound_rules::{Need, Seat, View};

use crate::window::loaded_replay::LoadedReplay;
use crate::window::table::Update;

const SPEEDS: [f32; 5] = [0.5, 1.0, 2.0, 4.0, 8.0];
/// A spectator who is this many steps behind sees them at twice the speed.
const STEPS_TO_DOUBLE: f32 = 20.0;

pub(super) struct Playback {
    pub(super) replay: LoadedReplay,
    pub(super) step: usize,
    pub(super) seat: Seat,
    pub(super) shows_both_hands: bool,
    pub(super) is_running: bool,
    pub(super) speed: f32,
    /// Whether the steps between two moves, such as shares of a random number, are shown too.
    pub(super) shows_details: bool,
    /// Whether more steps may come.
    pub(super) is_live: bool,
    /// Whether it keeps up with a match that is being watched, as it does until the player seeks.
    pub(super) is_following: bool,
    /// The step that the table shows. `None` makes it lay everything out again.
    shown_step: Option<usize>,
}

/// What the player can ask of a [`Playback`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Control {
    PlayOrPause,
    Seek(usize),
    /// Seeks and pauses.
    Show(usize),
    StepBack,
    StepForward,
    TurnBack,
    TurnForward,
    NextSpeed,
    OtherSeat,
    BothHands,
    /// The next game of a series, or after the last the first.
    NextGame,
    /// To the latest step of a running match, to follow it from there.
    GoLive,
}

impl Playback {
    pub(super) fn new(replay: LoadedReplay) -> Self {
        Self {
            step: replay.start_step(),
            seat: replay.owner.unwrap_or(Seat::Host),
            shows_both_hands: false,
            is_running: replay.fault().is_none(),
            speed: 1.0,
            shows_details: false,
            is_live: false,
            is_following: false,
            shown_step: None,
            replay,
        }
    }

    /// The speed, which rises while a spectator has fallen behind.
    pub(super) fn pace(&self) -> f32 {
        let behind = if self.is_following { self.replay.last() - self.step } else { 0 };
        (self.speed * (1.0 + behind as f32 / STEPS_TO_DOUBLE)).min(SPEEDS[SPEEDS.len() - 1])
    }

    /// Takes a later state of the same match, and stays where it is.
    pub(super) fn replace_replay(&mut self, mut replay: LoadedReplay, is_live: bool) {
        replay.select_game(self.replay.game().0);
        (self.step, self.replay) = (self.step.min(replay.last()), replay);
        if std::mem::replace(&mut self.is_live, is_live) != is_live {
            // The audits have opened the hands.
            self.shown_step = None;
        }
    }

    pub(super) fn is_before_next_game(&self) -> bool {
        let (game, count) = self.replay.game();
        self.is_following && self.is_at_end() && game + 1 < count
    }

    /// Plays on by itself.
    pub(super) fn advance(&mut self) {
        if self.is_before_next_game() {
            self.apply(Control::NextGame);
        } else {
            self.apply(Control::Seek(self.next_stop()));
        }
    }

    pub(super) fn view(&self) -> View<'_> {
        self.replay.view(self.step, self.seat)
    }

    pub(super) fn is_at_end(&self) -> bool {
        self.step == self.replay.last()
    }

    /// Whether the playback can rest at `step`. Without details, a move must have had all its
    /// effects.
    fn is_stop(&self, step: usize) -> bool {
        self.shows_details || step == self.replay.last() || self.awaits_move(step)
    }

    fn awaits_move(&self, step: usize) -> bool {
        matches!(self.replay.steps()[step].game.need(), Need::Command(..))
    }

    pub(super) fn next_stop(&self) -> usize {
        (self.step + 1..=self.replay.last()).find(|&it| self.is_stop(it)).unwrap_or(self.step)
    }

    /// The step that the caption describes. Without details it is the latest move, if there is one.
    pub(super) fn described_step(&self) -> Option<usize> {
        if self.shows_details {
            return Some(self.step);
        }
        (1..=self.step).rfind(|&step| self.awaits_move(step - 1))
    }

    pub(super) fn control(&mut self, control: Control) {
        self.is_following = match control {
            Control::GoLive => true,
            Control::NextSpeed | Control::OtherSeat | Control::BothHands => self.is_following,
            _ => false,
        };
        self.apply(control);
    }

    fn apply(&mut self, control: Control) {
        let (step, last) = (self.step, self.replay.last());
        match control {
            Control::PlayOrPause if self.is_at_end() && !self.is_live => {
                (self.step, self.is_running) = (0, true)
            }
            Control::PlayOrPause => self.is_running ^= true,
            Control::Seek(step) => self.step = step.min(last),
            Control::Show(step) => (self.step, self.is_running) = (step.min(last), false),
            Control::StepBack => {
                let stop = (0..step).rfind(|&stop| self.is_stop(stop));
                (self.step, self.is_running) = (stop.unwrap_or(0), false);
            }
            Control::StepForward => (self.step, self.is_running) = (self.next_stop(), false),
            Control::TurnBack => {
                let start = self.replay.turn_starts().rfind(|&start| start < step);
                (self.step, self.is_running) = (start.unwrap_or(0), false);
            }
            Control::TurnForward => {
                let start = self.replay.turn_starts().find(|&start| start > step);
                (self.step, self.is_running) = (start.unwrap_or(last), false);
            }
            Control::NextSpeed => {
                self.speed = SPEEDS.into_iter().find(|&it| it > self.speed).unwrap_or(SPEEDS[0]);
            }
            Control::OtherSeat => (self.seat, self.shown_step) = (self.seat.other(), None),
            Control::NextGame => {
                let (game, count) = self.replay.game();
                self.replay.select_game((game + 1) % count);
                (self.step, self.shown_step) = (self.replay.start_step(), None);
                self.is_running = self.replay.fault().is_none();
            }
            Control::GoLive => {
                self.replay.select_game(usize::MAX);
                (self.step, self.shown_step, self.is_running) = (self.replay.last(), None, true);
            }
            Control::BothHands => {
                (self.shows_both_hands, self.shown_step) = (!self.shows_both_hands, None)
            }
        }
        self.is_running &= !self.is_at_end() || self.is_live || self.is_before_next_game();
    }

    /// The update that brings the table to the current step. Only a move to the very next stop is
    /// animated, and only if the table has caught up.
    pub(super) fn next_update(&mut self, has_caught_up: bool) -> Option<Update> {
        let shown_step = self.shown_step.replace(self.step);
        let exposed = self.shows_both_hands.then_some(self.seat.other());
        let events = |step| self.replay.events(step, exposed);
        match shown_step {
            Some(shown_step) if shown_step == self.step => None,
            Some(shown_step)
                if has_caught_up
                    && shown_step < self.step
                    && !(shown_step + 1..self.step).any(|it| self.is_stop(it)) =>
            {
                Some(Update::Happened((shown_step + 1..=self.step).flat_map(events).collect()))
            }
            _ => {
                let start = Box::new(self.replay.view(0, self.seat).to_owned());
                Some(Update::Jumped(start, (1..=self.step).flat_map(events).collect()))
            }
        }
    }
}
