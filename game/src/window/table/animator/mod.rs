//! Animates a match's events one after another. Nothing here needs a window.

mod arrange;
mod call;
mod event_animations;
mod particles;
mod pieces;
#[cfg(test)]
mod tests;

use std::collections::VecDeque;

use sealbound_rules::{CardId, Event, Id, View, VisibleState};

use super::expiring::Expiring;
use super::history::History;
use super::layout::Layout;
use crate::sound::Sound;
pub(super) use arrange::{CardPlacement, Interaction, stacked_cards};
pub(super) use call::{CallScene, SUSPENSE_SECONDS, VERDICT_SECONDS};
pub(super) use particles::Particles;
use pieces::Pieces;
pub(super) use pieces::{Appearance, Layer, Piece};

/// With this many events pending, they play twice as fast.
const BACKLOG: f32 = 120.0;

pub(crate) struct Animator {
    pub(super) layout: Layout,
    pub(super) shown: VisibleState,
    pub(super) pieces: Pieces,
    pub(super) particles: Particles,
    pub(super) history: History,
    /// The message id of the banner across the table.
    pub(super) banner: Option<Expiring<&'static str>>,
    /// A card that is in no zone, shown large, and the message id of its caption.
    pub(super) announced_card: Option<Expiring<(CardId, &'static str)>>,
    pub(super) call: Option<CallScene>,
    /// The sounds started since the last frame, for the table to play.
    pub(super) sounds: Vec<Sound>,
    pending: VecDeque<Event>,
    /// The seconds until the next event.
    pause: f32,
    /// How many of the next hits already had their projectile launched.
    hits_in_flight: usize,
    /// The attacker and target of the combat being shown. Their hits need no projectile.
    combatants: Option<[Id; 2]>,
    /// The card that was called last in this turn.
    last_called: Option<Id>,
}

impl Animator {
    pub(super) fn new(view: View<'_>) -> Self {
        Self {
            layout: Layout::of(view.seat()),
            shown: VisibleState::of(view.state()),
            pieces: Pieces::default(),
            particles: Particles::default(),
            history: History::default(),
            banner: None,
            announced_card: None,
            sounds: Vec::new(),
            pending: VecDeque::new(),
            pause: 0.0,
            hits_in_flight: 0,
            combatants: None,
            call: None,
            last_called: None,
        }
    }

    pub(super) fn queue(&mut self, events: Vec<Event>) {
        self.pending.extend(events);
    }

    /// Applies `events`, and any pending ones, without animating them.
    pub(super) fn skip(&mut self, events: Vec<Event>) {
        self.call = None;
        for event in self.pending.drain(..).chain(events) {
            self.history.record(event, &self.shown);
            self.shown.apply(event);
        }
    }

    /// Resets to `start` and applies `events` at once. The pieces ease to their new poses.
    pub(super) fn jump(&mut self, start: View<'_>, events: Vec<Event>) {
        let layout = Layout { me: start.seat(), ..self.layout };
        *self = Self { layout, pieces: std::mem::take(&mut self.pieces), ..Self::new(start) };
        self.skip(events);
    }

    /// Whether every event has been shown, so that the shown state equals the engine's.
    pub(super) fn has_caught_up(&self) -> bool {
        self.pending.is_empty() && self.pause <= 0.0
    }

    pub(super) fn is_still(&self) -> bool {
        self.has_caught_up()
            && self.pieces.is_still()
            && self.particles.is_still()
            && self.banner.is_none()
            && self.call.is_none_or(|call| call.is_still())
            && self.announced_card.is_none()
    }

    /// The events yet to be shown.
    pub(super) fn pending_events(&self) -> impl Iterator<Item = &Event> {
        self.pending.iter()
    }

    /// Advances by `seconds`. With `reduced_motion`, pieces jump to their goals.
    pub(super) fn advance(
        &mut self,
        seconds: f32,
        view: View<'_>,
        interaction: Interaction,
        reduced_motion: bool,
    ) {
        let seconds = seconds * (1.0 + self.pending.len() as f32 / BACKLOG);
        self.particles.advance(seconds);
        Expiring::advance(&mut self.banner, seconds);
        Expiring::advance(&mut self.announced_card, seconds);
        CallScene::advance(&mut self.call, seconds);
        self.pause = (self.pause - seconds).max(0.0);
        while let Some(&event) = self.pending.front() {
            // Changed numbers appear together with the event that caused them.
            if self.pause > 0.0 && !event_animations::is_bookkeeping(event) {
                break;
            }
            if self.launch_projectiles() {
                continue;
            }
            self.pending.pop_front();
            self.pause += self.cue(event, view);
            self.history.record(event, &self.shown);
            self.shown.apply(event);
        }
        self.arrange(view, interaction);
        self.pieces.advance(seconds, reduced_motion);
    }
}
