//! Plays a match's events one after another. Nothing here needs a window.

mod arrange;
mod cues;
mod effects;
pub(super) mod history;
mod pieces;
mod scene;
#[cfg(test)]
mod tests;

use std::collections::VecDeque;

use sealbound_rules::{CardId, Event, Id, View};

use super::layout::Layout;
use crate::sound::Sound;
pub(super) use arrange::{Carry, Handling, stacked_cards};
pub(super) use effects::Effects;
use history::History;
use pieces::Pieces;
pub(super) use pieces::{Layer, Look, Piece};
pub(super) use scene::Scene;

/// With this many events waiting, they play twice as fast.
const BACKLOG: f32 = 120.0;

/// Something that is shown for a while.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Timed<T> {
    pub(super) what: T,
    seconds: f32,
    age: f32,
}

impl<T> Timed<T> {
    pub(super) fn new(what: T, seconds: f32) -> Option<Self> {
        Some(Self { what, seconds, age: 0.0 })
    }

    pub(super) fn age(timed: &mut Option<Self>, seconds: f32) {
        timed.take_if(|timed| {
            timed.age += seconds;
            timed.age >= timed.seconds
        });
    }

    /// It fades in and out.
    pub(super) fn opacity(&self) -> f32 {
        (self.age.min(self.seconds - self.age) / 0.15).min(1.0)
    }
}

pub(crate) struct Show {
    pub(super) layout: Layout,
    pub(super) scene: Scene,
    pub(super) pieces: Pieces,
    pub(super) effects: Effects,
    pub(super) history: History,
    /// The id of a phrase across the table.
    pub(super) banner: Option<Timed<&'static str>>,
    /// A card that is on no pile, shown large under the phrase with this id.
    pub(super) spotlight: Option<Timed<(CardId, &'static str)>>,
    /// What the events since the last frame sound like, for the table to play.
    pub(super) sounds: Vec<Sound>,
    waiting: VecDeque<Event>,
    /// The seconds until the next event.
    pause: f32,
    /// How many of the next hits need no bolt, because theirs has flown or they are blows.
    hits_aimed: usize,
    /// The two who last met in combat.
    fighters: Option<[Id; 2]>,
}

impl Show {
    pub(super) fn new(view: View<'_>) -> Self {
        Self {
            layout: Layout::of(view.seat()),
            scene: Scene::of(view.state()),
            pieces: Pieces::default(),
            effects: Effects::default(),
            history: History::default(),
            banner: None,
            spotlight: None,
            sounds: Vec::new(),
            waiting: VecDeque::new(),
            pause: 0.0,
            hits_aimed: 0,
            fighters: None,
        }
    }

    pub(super) fn queue(&mut self, events: Vec<Event>) {
        self.waiting.extend(events);
    }

    /// Takes in events that the player has seen before, at once.
    pub(super) fn skip(&mut self, events: Vec<Event>) {
        for event in self.waiting.drain(..).chain(events) {
            self.history.note(event, &self.scene);
            self.scene.apply(event);
        }
    }

    /// Goes at once to where `events` lead from `start`. The pieces glide to their new places.
    pub(super) fn jump(&mut self, start: View<'_>, events: Vec<Event>) {
        let layout = Layout { me: start.seat(), ..self.layout };
        *self = Self { layout, pieces: std::mem::take(&mut self.pieces), ..Self::new(start) };
        self.skip(events);
    }

    /// Whether the scene is the engine's state.
    pub(super) fn has_caught_up(&self) -> bool {
        self.waiting.is_empty() && self.pause <= 0.0
    }

    pub(super) fn is_still(&self) -> bool {
        self.has_caught_up()
            && self.pieces.is_still()
            && self.effects.is_still()
            && self.banner.is_none()
            && self.spotlight.is_none()
    }

    /// The events yet to be shown.
    pub(super) fn coming(&self) -> impl Iterator<Item = &Event> {
        self.waiting.iter()
    }

    /// Lets time pass. With `calm`, things change place without travelling.
    pub(super) fn advance(&mut self, seconds: f32, view: View<'_>, handling: Handling, calm: bool) {
        let seconds = seconds * (1.0 + self.waiting.len() as f32 / BACKLOG);
        self.effects.advance(seconds);
        Timed::age(&mut self.banner, seconds);
        Timed::age(&mut self.spotlight, seconds);
        self.pause = (self.pause - seconds).max(0.0);
        while let Some(&event) = self.waiting.front() {
            // New numbers belong with the event that explains them.
            if self.pause > 0.0 && !cues::is_bookkeeping(event) {
                break;
            }
            if self.launch_bolts() {
                continue;
            }
            self.waiting.pop_front();
            self.pause += self.cue(event, view);
            self.history.note(event, &self.scene);
            self.scene.apply(event);
        }
        self.arrange(view, handling);
        self.pieces.advance(seconds, calm);
    }
}
