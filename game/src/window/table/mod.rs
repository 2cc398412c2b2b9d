//! The table, on which a match is played.
//!
//! A [`Driver`] runs the match and hands over its events. The [`Animator`] plays them in order, the
//! [`Controls`] turn input into commands, and the [`Painter`] builds a draw list from both. Only
//! [`renderer`] and [`panels`] need a window.

mod animator;
mod controls;
mod driver;
mod expiring;
mod exposed_state;
mod face_down_marks;
mod history;
mod input;
mod inspected;
mod layout;
mod local_match;
mod online;
pub(super) mod overlay;
mod paint;
mod panels;
mod placement;
mod pose;
mod practice;
mod refusals;
mod renderer;
mod tempo_gauges;
#[cfg(test)]
mod test_support;
mod text_cache;
mod updates;
mod widgets;

use std::sync::Arc;
use std::time::{Duration, Instant};

use egui::{CursorIcon, Ui};
use ggez::graphics::{Canvas, GraphicsContext};
use sealbound_rules::{PerSeat, Prompt};

use super::app_state::AppState;
use super::display::stage;
use super::screen::{Screen, Transition};
use crate::sound::Sound;
use animator::Animator;
use controls::{Controls, Hotspot, MatchContext};
use driver::{Clock, ConnectionStatus};
pub(super) use driver::{Driver, Participant, SeriesScore, Update};
use expiring::Expiring;
pub(super) use face_down_marks::Mark;
pub(super) use local_match::LocalMatch;
pub(super) use online::OnlineScreen;
use paint::Painter;
use panels::{Chat, Log, Tooltip};
pub(super) use panels::{Menu, MenuChoice, MenuContext};
use renderer::{Composer, DrawList, Renderer};
use text_cache::TextCache;

/// A slow frame slows the animation rather than skipping part of it.
const MAX_FRAME_SECONDS: f32 = 0.25;
const TOAST_SECONDS: f32 = 2.4;
/// An answer by the opponent's marks comes sooner than this, and needs no status line.
const ANSWER_PATIENCE: Duration = Duration::from_millis(700);

pub(super) struct Table {
    driver: Box<dyn Driver>,
    animator: Animator,
    controls: Controls,
    menu: Menu,
    chat: Chat,
    log: Log,
    tooltip: Tooltip,
    names: PerSeat<Arc<str>>,
    texts: TextCache,
    toast: Option<Expiring<Arc<str>>>,
    draw_list: DrawList,
    renderer: Renderer,
    last_frame: Instant,
    /// Nothing moved in the last frame, so the time since then must not advance the animation.
    was_still: bool,
    /// The turn timer's last reading.
    seconds_left: Option<u64>,
    /// When the view last changed.
    updated_at: Instant,
    /// The marks have yet to decide on this view.
    is_view_new: bool,
    /// The time from an update to the marks' answer to it, for the last such answer.
    answer_time: Option<Duration>,
}

/// A macro, as a method would borrow the whole table.
macro_rules! match_context {
    ($table:ident, $app:ident) => {
        MatchContext {
            view: $table.driver.view(),
            animator: &$table.animator,
            confirm_end_turn: $app.settings.confirm_end_turn,
            is_online: $table.driver.connection().is_some(),
            can_mark: $table.driver.allows_marking(),
            shows_details: $app.settings.technical_details,
        }
    };
}
use match_context;

impl Table {
    /// A table that starts at the driver's current view.
    pub(super) fn new(driver: impl Driver + 'static, app: &AppState) -> Self {
        let mut animator = Animator::new(driver.view());
        animator.layout.is_spectating = driver.participant() == Participant::Spectator;
        Self::with_animator(Box::new(driver), animator, app)
    }

    /// `animator` holds the state to which the driver's next events apply.
    fn with_animator(driver: Box<dyn Driver>, animator: Animator, app: &AppState) -> Self {
        Self {
            names: PerSeat(driver.names(app).0.map(Arc::from)),
            texts: TextCache::new(app.locale),
            renderer: Renderer::new(Composer::new(driver.view(), app), app.egui.clone()),
            driver,
            animator,
            controls: Controls::default(),
            menu: Menu::default(),
            chat: Chat::default(),
            log: Log::default(),
            tooltip: Tooltip::default(),
            toast: None,
            draw_list: DrawList::default(),
            last_frame: Instant::now(),
            was_still: true,
            seconds_left: None,
            updated_at: Instant::now(),
            is_view_new: true,
            answer_time: None,
        }
    }

    fn sync_language(&mut self, app: &AppState) {
        if self.texts.locale != app.locale {
            self.texts = TextCache::new(app.locale);
            self.names = PerSeat(self.driver.names(app).0.map(Arc::from));
            self.renderer.set_composer(Composer::new(self.driver.view(), app));
        }
    }

    /// Applies the driver's updates, and advances by the time since the last frame.
    fn advance(&mut self, app: &AppState) {
        let elapsed = std::mem::replace(&mut self.last_frame, Instant::now()).elapsed();
        let seconds =
            if self.was_still { 0.0 } else { elapsed.as_secs_f32().min(MAX_FRAME_SECONDS) };
        self.take_updates(true, app);
        if !self.animator.has_caught_up() {
            self.tooltip.invalidate();
        }
        let interaction = self.controls.interaction(match_context!(self, app));
        let (speed, reduced_motion) = (app.settings.animation_speed, app.settings.reduced_motion);
        self.animator.advance(
            seconds * speed * self.driver.speed(),
            self.driver.view(),
            interaction,
            reduced_motion,
        );
        Expiring::advance(&mut self.toast, seconds);

        let asked_before = self.controls.prompt;
        self.controls.update(match_context!(self, app), elapsed.as_secs_f32());
        self.controls.is_kept_waiting = self.updated_at.elapsed() >= ANSWER_PATIENCE;
        self.controls.restrict(|command| self.driver.allows(command));
        let is_asked = self.controls.prompt != asked_before
            && self.controls.prompt.is_some_and(|prompt| prompt != Prompt::Main);
        if is_asked || self.animator.sounds.contains(&Sound::TurnStart) {
            app.request_attention();
        }
        self.animator.sounds.dedup();
        self.animator.sounds.drain(..).for_each(|sound| app.audio.play(sound));
        self.tick_turn_timer(app);
    }

    fn tick_turn_timer(&mut self, app: &AppState) {
        let clock = self.driver.connection().and_then(ConnectionStatus::clock);
        let seconds = clock.filter(|clock| clock.is_own).map(Clock::seconds);
        if std::mem::replace(&mut self.seconds_left, seconds) != seconds
            && seconds.is_some_and(|seconds| seconds <= ConnectionStatus::URGENT_SECONDS)
        {
            app.audio.play(Sound::Tick);
        }
    }

    fn show_error(&mut self, text: String, app: &AppState) {
        app.audio.play(Sound::Refuse);
        self.toast = Expiring::new(text.into(), TOAST_SECONDS);
    }

    /// Asks for the next frame that the table will need, if it needs one.
    fn schedule_next_frame(&mut self, app: &AppState) {
        // One more frame after the last movement tells the driver that the animation has ended.
        let has_moved = !self.was_still;
        self.was_still = self.animator.is_still() && self.toast.is_none();
        let patience = ANSWER_PATIENCE.saturating_sub(self.updated_at.elapsed());
        let awaits_answer = !self.animator.shown.stack.is_empty() && !self.controls.is_kept_waiting;
        let clock = self
            .driver
            .connection()
            .and_then(ConnectionStatus::clock)
            .map(|clock| clock.left)
            .filter(|left| !left.is_zero());
        let delays = [
            (has_moved || !self.was_still).then_some(Duration::ZERO),
            awaits_answer.then_some(patience),
            self.controls.pointer.tooltip_delay_left().map(Duration::from_secs_f32),
            clock.map(|left| Duration::new(0, left.subsec_nanos())),
        ];
        if let Some(delay) = delays.into_iter().flatten().min() {
            app.egui.request_repaint_after(delay);
        }
    }
}

impl Screen for Table {
    fn name(&self) -> &'static str {
        "table"
    }

    fn ui(&mut self, ui: &mut Ui, app: &mut AppState) -> Transition {
        self.sync_language(app);
        let overlay_transition = self.show_overlay(ui, app);
        self.take_input(ui, app);
        self.advance(app);
        // Panels come before intents, so that the key that opens one does not also act in it.
        let transition = self.show_panels(ui, app);
        self.handle_intents(app);
        self.schedule_next_frame(app);

        let (context, controls) = (match_context!(self, app), &self.controls);
        let is_usable = |hotspot| match hotspot {
            Hotspot::Piece(id) => controls.can_use(id, context.view) || controls.can_call(id),
            hotspot => {
                matches!(hotspot, Hotspot::Button(_) | Hotspot::DialogCard(_) | Hotspot::Mark(_))
            }
        };
        if controls.hovered.is_some_and(is_usable) && !controls.pointer.is_keyboard() {
            ui.ctx().set_cursor_icon(CursorIcon::PointingHand);
        }
        let (draw_list, texts, names) = (&mut self.draw_list, &mut self.texts, &self.names);
        let (connection, toast) = (self.driver.connection(), self.toast.as_ref());
        let (score, reduced_motion) = (self.driver.series_score(), app.settings.reduced_motion);
        Painter {
            draw_list,
            texts,
            context,
            controls,
            names,
            connection,
            score,
            toast,
            reduced_motion,
        }
        .paint();
        exposed_state::expose(self, context, stage(ui.max_rect()));

        match self
            .animator
            .has_caught_up()
            .then(|| self.driver.finish(&self.chat.chat_box))
            .flatten()
        {
            Some(result) => Transition::Replace(result),
            None if matches!(overlay_transition, Transition::Stay) => transition,
            None => overlay_transition,
        }
    }

    fn draw(&mut self, gfx: &GraphicsContext, canvas: &mut Canvas) {
        self.renderer.draw(gfx, canvas, &self.draw_list);
        exposed_state::expose_drawn(self);
    }

    fn wake(&mut self, app: &AppState) {
        self.take_updates(false, app);
    }

    fn covered(&mut self, app: &mut AppState) {
        self.advance(app);
        self.handle_intents(app);
        self.schedule_next_frame(app);
    }
}
