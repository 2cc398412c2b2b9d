//! The replay viewer: a record on the table, under the controls of a film.

mod captions;
mod charts;
mod film;
mod playback;
#[cfg(test)]
mod tests;
mod transport;

use std::path::Path;
use std::time::{Duration, Instant};

use egui::{Align2, Key, Ui, pos2};
use sealbound_rules::bots::BotKind;
use sealbound_rules::{Command, Hash, PerSeat, View};

use super::picker::Picker;
use crate::locale::Locale;
use crate::profile;
use crate::window::table::overlay::{self, Glance};
use crate::window::table::{Duel, News, Role, Table};
use crate::window::{Screen, Shared, Transition, probe};
pub(crate) use film::Film;
use playback::{Control, Playback};

/// How long the table rests after a step that showed something, at the usual speed.
const REST: Duration = Duration::from_millis(450);

pub(in crate::window) fn watch(mut film: Film, shared: &Shared) -> Box<dyn Screen> {
    film.recall(&shared.profile);
    Box::new(Table::of(Viewer { playback: Playback::new(film), resting_since: None }, shared))
}

/// The viewer for the record file at `path`, or the sentence that says why there is none.
pub(in crate::window) fn watch_file(
    path: &Path,
    shared: &Shared,
) -> Result<Box<dyn Screen>, String> {
    let film = Film::open(path).map_err(|error| error.explain(path, shared.locale))?;
    Ok(watch(film, shared))
}

struct Viewer {
    playback: Playback,
    resting_since: Option<Instant>,
}

impl Viewer {
    /// Moves on if the film runs and the last step has had its time.
    fn run(&mut self, shared: &Shared) {
        let Playback { film, step, speed, .. } = &self.playback;
        let rest = if film.steps()[*step].events.is_empty() { Duration::ZERO } else { REST };
        let rested = self.resting_since.get_or_insert_with(Instant::now).elapsed();
        match rest.div_f32(*speed).checked_sub(rested).filter(|left| !left.is_zero()) {
            Some(left) => shared.egui.request_repaint_after(left),
            None => self.playback.control(Control::Seek(step + 1)),
        }
    }

    /// The buttons for whose cards are seen, where a match has its turn button.
    fn sight_buttons(&mut self, ui: &Ui, shared: &Shared) {
        let Playback { film, seat, shows_both_hands, .. } = &self.playback;
        let hands = if *shows_both_hands { "replay-one-hand" } else { "replay-both-hands" };
        let can_expose = *shows_both_hands || film.is_open(seat.other());
        let area = overlay::area(ui, "sight", Align2::RIGHT_CENTER, pos2(1272.0, 306.0));
        area.show(ui.ctx(), |ui| {
            if overlay::button(ui, shared, "replay-other-seat", Key::S, true, 184.0) {
                self.playback.control(Control::OtherSeat);
            }
            if overlay::button(ui, shared, hands, Key::B, can_expose, 184.0) {
                self.playback.control(Control::BothHands);
            }
        });
    }

    /// The buttons that lead away from the viewer.
    fn exits(&self, ui: &mut Ui, shared: &Shared) -> Transition {
        let Playback { film, step, seat, .. } = &self.playback;
        let mut is_pressed =
            |id, key, is_enabled| overlay::button(ui, shared, id, key, is_enabled, 80.0);
        let back = is_pressed("replay-back", Key::Escape, true);
        let export = is_pressed("replay-export", Key::X, true);
        if is_pressed("replay-play-on", Key::P, film.can_resume(*step)) {
            let dealer = film.resume(*step, Hash(profile::random()));
            Transition::Push(Box::new(Table::seated(shared, dealer, *seat, BotKind::Search)))
        } else if export {
            Transition::Push(Box::new(Picker::export(&film.record)))
        } else if back {
            Transition::Pop
        } else {
            Transition::Stay
        }
    }
}

impl Duel for Viewer {
    fn view(&self) -> View<'_> {
        self.playback.view()
    }

    fn poll(&mut self, is_shown: bool, shared: &Shared) -> Option<News> {
        let news = self.playback.news(is_shown).or_else(|| {
            if is_shown && self.playback.is_running {
                self.run(shared);
            }
            self.playback.news(is_shown)
        })?;
        self.resting_since = None;
        shared.egui.request_repaint();
        Some(news)
    }

    /// A watcher is never asked for a command.
    fn play(&mut self, _: Command) {}

    fn names(&self, _: &Shared) -> PerSeat<String> {
        PerSeat::from_fn(|seat| self.playback.film.name(seat))
    }

    fn role(&self) -> Role {
        Role::Watcher
    }

    fn speed(&self) -> f32 {
        self.playback.speed
    }

    fn overlay(&mut self, ui: &Ui, shared: &mut Shared, glance: Glance<'_>) -> Transition {
        probe::fact("replay", || {
            let Playback { film, step, seat, is_running, speed, .. } = &self.playback;
            let (hash, last) = (film.steps()[*step].line.hash, film.last());
            serde_json::json!({
                "step": step, "last": last, "hash": hash,
                "seat": seat, "running": is_running, "speed": speed,
            })
        });
        if glance.is_covered() {
            return Transition::Stay;
        }
        self.sight_buttons(ui, shared);
        captions::show(ui, &self.playback, shared.locale, glance);
        let sought = charts::show(ui, &self.playback, shared.locale, glance);
        let (control, next) =
            transport::show(ui, &self.playback, shared, glance, |ui| self.exits(ui, shared));
        if let Some(control) = control.or(sought) {
            self.playback.control(control);
        }
        self.playback.is_running &= matches!(next, Transition::Stay);
        next
    }
}

/// What was done in `step` of the record at `path`, if that can be read.
pub(in crate::window) fn deed_in_file(path: &Path, step: u32, locale: Locale) -> Option<String> {
    let (film, step) = (Film::open(path).ok()?, step as usize);
    (step <= film.last()).then(|| captions::describe(&film, step, locale))
}
