//! The replay viewer: a recorded match on the table, or a running one, with playback controls.

mod captions;
mod charts;
mod coach;
mod live;
mod move_text;
mod playback;
mod playback_bar;
mod review;
#[cfg(test)]
mod tests;
mod watch_screen;

use std::time::{Duration, Instant};

use egui::{Align2, Key, Ui, pos2, vec2};
use sealbound_rules::bots::BotKind;
use sealbound_rules::{Command, Hash, PerSeat, View};

use crate::profile;
use crate::window::app_state::AppState;
use crate::window::automation;
use crate::window::loaded_replay::LoadedReplay;
use crate::window::route::Route;
use crate::window::screen::Transition;
use crate::window::table::overlay::{self, OverlayContext};
use crate::window::table::{Driver, Participant, Table, Update};
use crate::window::ui;

use live::SharedFeed;
use playback::{Control, Playback};
use review::{Review, Reviews};
pub(crate) use watch_screen::WatchScreen;

/// The pause after a step that had events, at normal speed.
const STEP_PAUSE: Duration = Duration::from_millis(450);
/// How long a spectator sees the end of one game before the next.
const GAME_PAUSE: Duration = Duration::from_secs(4);

/// The table that plays `replay` back.
pub(crate) fn table(mut replay: LoadedReplay, app: &AppState) -> Table {
    replay.reveal_own_hand(&app.profile);
    Table::new(ReplayViewer::new(Playback::new(replay), None), app)
}

struct ReplayViewer {
    playback: Playback,
    paused_since: Option<Instant>,
    reviews: Reviews,
    /// Set if the match is being watched.
    feed: Option<SharedFeed>,
}

impl ReplayViewer {
    fn new(playback: Playback, feed: Option<SharedFeed>) -> Self {
        Self { playback, paused_since: None, reviews: Reviews::default(), feed }
    }

    /// Goes to the next step once the pause after the current one is over.
    fn auto_advance(&mut self, app: &AppState) {
        let Playback { replay, step, .. } = &self.playback;
        let pause = match replay.steps()[*step].events.is_empty() {
            _ if self.playback.is_before_next_game() => GAME_PAUSE,
            true => Duration::ZERO,
            false => STEP_PAUSE,
        };
        let elapsed = self.paused_since.get_or_insert_with(Instant::now).elapsed();
        match pause
            .div_f32(self.playback.pace())
            .checked_sub(elapsed)
            .filter(|left| !left.is_zero())
        {
            Some(left) => app.egui.request_repaint_after(left),
            None => self.playback.advance(),
        }
    }

    /// The buttons that choose whose cards are shown. They take the place of the turn button.
    fn view_buttons(&mut self, ui: &Ui, app: &AppState) {
        let Playback { replay, seat, shows_both_hands, .. } = &self.playback;
        let hands = if *shows_both_hands { "replay-one-hand" } else { "replay-both-hands" };
        let can_expose = *shows_both_hands || replay.is_revealed(seat.other());
        let area = ui::stage_area(ui, "view buttons", Align2::RIGHT_CENTER, pos2(1272.0, 306.0));
        area.show(ui.ctx(), |ui| {
            if overlay::button(ui, app, "replay-other-seat", Key::S, true, 184.0) {
                self.playback.control(Control::OtherSeat);
            }
            if overlay::button(ui, app, hands, Key::B, can_expose, 184.0) {
                self.playback.control(Control::BothHands);
            }
        });
    }

    /// In a series, a button that names this game and goes to the next.
    fn game_button(&mut self, ui: &Ui, app: &AppState) {
        let (game, count @ 2..) = self.playback.replay.game() else { return };
        automation::expose("game", || game + 1);
        let numbers = [("number", (game + 1).into()), ("count", count.into())];
        let button = ui::Button::new(app.locale.format("replay-next-game", &numbers));
        let area = ui::stage_area(ui, "next game", Align2::RIGHT_BOTTOM, pos2(1062.0, 656.0));
        area.show(ui.ctx(), |ui| {
            let button = ui.add(button.size(vec2(184.0, 36.0)));
            if overlay::is_pressed(ui, button, app, "replay-next-game", Key::N) {
                self.playback.control(Control::NextGame);
            }
        });
    }

    /// The buttons that lead away from the viewer.
    fn exits(&self, ui: &mut Ui, app: &AppState) -> Transition {
        if self.playback.is_live {
            let is_leaving = overlay::button(ui, app, "replay-back", Key::Escape, true, 80.0);
            return if is_leaving { Transition::Pop } else { Transition::Stay };
        }
        let Playback { replay, step, seat, .. } = &self.playback;
        let mut is_pressed =
            |id, key, is_enabled| overlay::button(ui, app, id, key, is_enabled, 80.0);
        let back = is_pressed("replay-back", Key::Escape, true);
        let export = replay.evidence.as_ref().filter(|_| is_pressed("replay-export", Key::X, true));
        if is_pressed("replay-play-on", Key::P, replay.can_resume(*step)) {
            let dealer = replay.resume(*step, Hash(profile::random()));
            let (dealer, seat) = (Box::new(dealer), *seat);
            Transition::Push(Route::PracticeFrom { dealer, seat, bot: BotKind::Search })
        } else if let Some(evidence) = export {
            Transition::Push(Route::ExportRecord(Box::new(evidence.record.clone())))
        } else if back {
            Transition::Pop
        } else {
            Transition::Stay
        }
    }
}

impl Driver for ReplayViewer {
    fn view(&self) -> View<'_> {
        self.playback.view()
    }

    fn poll(&mut self, has_caught_up: bool, app: &AppState) -> Option<Update> {
        if let Some(feed) = &self.feed {
            feed.borrow_mut().apply(&mut self.playback);
        }
        let update = self.playback.next_update(has_caught_up).or_else(|| {
            if has_caught_up && self.playback.is_running {
                self.auto_advance(app);
            }
            self.playback.next_update(has_caught_up)
        })?;
        self.paused_since = None;
        app.egui.request_repaint();
        Some(update)
    }

    /// A spectator is never asked for a command.
    fn play(&mut self, _: Command) {}

    fn names(&self, _: &AppState) -> PerSeat<String> {
        PerSeat::from_fn(|seat| self.playback.replay.name(seat))
    }

    fn participant(&self) -> Participant {
        Participant::Spectator
    }

    fn speed(&self) -> f32 {
        self.playback.pace()
    }

    fn overlay(&mut self, ui: &Ui, app: &mut AppState, table: OverlayContext<'_>) -> Transition {
        self.playback.shows_details = app.settings.technical_details;
        automation::expose("replay", || {
            let Playback { replay, step, seat, is_running, speed, .. } = &self.playback;
            let (hash, last) = (self.view().state().hashes().whole(), replay.last());
            serde_json::json!({
                "step": step, "last": last, "hash": hash,
                "seat": seat, "running": is_running, "speed": speed,
                "live": self.playback.is_live, "following": self.playback.is_following,
            })
        });
        if table.is_dialog_open() {
            return Transition::Stay;
        }
        self.view_buttons(ui, app);
        self.game_button(ui, app);
        if let Some(feed) = self.feed.as_ref().filter(|_| self.playback.is_live) {
            feed.borrow().show(ui, &mut self.playback, app, table);
        }
        captions::show(ui, &self.playback, app.locale, table);
        if !self.playback.is_live {
            self.reviews.update(&self.playback.replay, self.playback.seat, || app.waker());
        }
        let reviews = self.reviews.of(&self.playback.replay);
        let seek = charts::show(ui, &self.playback, reviews, app.locale, table);
        let seek =
            coach::show(ui, &self.playback, reviews[self.playback.seat], app, table).or(seek);
        let costly = reviews[self.playback.seat].map_or(&[][..], Review::costly_decisions);
        let (control, next) =
            playback_bar::show(ui, (&self.playback, costly), app, table, |ui| self.exits(ui, app));
        if let Some(control) = control.or(seek) {
            self.playback.control(control);
        }
        self.playback.is_running &= matches!(next, Transition::Stay);
        next
    }
}
