//! The settings screen. A change takes effect at once, and is saved when the hand lets go.

use egui::{Align, Layout, Response, Ui, vec2};
use sealbound_rules::Language;

use super::explain::explain_settings;
use super::page::{self, Page};
use crate::art::fonts;
use crate::locale::Locale;
use crate::session::MAX_NAME_CHARS;
use crate::settings::{ANIMATION_SPEEDS, VOLUMES};
use crate::sound::Sound;
use crate::window::{Screen, Shared, Transition, probe, theme};

const LABEL_WIDTH: f32 = 250.0;
const WIDTH: f32 = 480.0;
const SCALES: [f32; 5] = [1.0, 1.25, 1.5, 2.0, 3.0];
const TURN_SECONDS: [u32; 4] = [45, 75, 120, 180];

#[derive(Default)]
pub(in crate::window) struct Settings {
    unsaved: bool,
}

impl Screen for Settings {
    fn name(&self) -> &'static str {
        "settings"
    }

    fn ui(&mut self, ui: &mut Ui, shared: &mut Shared) -> Transition {
        let mut page =
            Page::open(ui, shared, &shared.locale.text("menu-settings"), vec2(900.0, 660.0));
        let before = shared.settings.clone();
        page::scrolling(&mut page.body, |ui| {
            if let Some(error) = &shared.settings_error {
                page::trouble(ui, &explain_settings(error, shared.locale));
            }
            player(ui, shared);
            ui.separator();
            sound(ui, shared);
            ui.separator();
            picture(ui, shared);
            ui.separator();
            turns(ui, shared);
        });
        let back = page.back(shared, "page-back");

        let now = &shared.settings;
        if now.language != before.language {
            shared.locale = Locale::readable(now.language());
        }
        if *now != before {
            self.unsaved = true;
            shared.audio.set_volumes(now.effects_volume, now.music_volume);
            if now.effects_volume != before.effects_volume {
                shared.audio.play(Sound::Hit);
            }
            ui.ctx().request_repaint();
        }
        if self.unsaved && (back || !ui.input(|input| input.pointer.any_down())) {
            self.unsaved = false;
            shared.save_settings();
        }
        if back { Transition::Pop } else { Transition::Stay }
    }
}

fn player(ui: &mut Ui, shared: &mut Shared) {
    let hint = shared.player_name();
    let name = row(ui, shared, "settings-name", |ui, settings| {
        let field = theme::text_field(&mut settings.name, hint).char_limit(MAX_NAME_CHARS);
        ui.add_sized([WIDTH, 34.0], field)
    });
    page::keep_focus(&name);
    page::pass_arrows(&name);
    probe::fact("name", || shared.settings.name.as_str());
    let mut languages = vec![(None, shared.locale.text("settings-system"))];
    let own_name = |language| (Some(language), Locale::new(language).text("language-name"));

    languages.extend(
        Language::ALL.into_iter().filter(|language| fonts::can_write(*language)).map(own_name),
    );
    row(ui, shared, "settings-language", |ui, settings| {
        theme::choice(ui, WIDTH, &mut settings.language, &languages)
    });
    if !fonts::can_write(Language::Chinese) {
        page::aside(ui, shared.locale.text("settings-no-font"));
    }
}

fn sound(ui: &mut Ui, shared: &mut Shared) {
    row(ui, shared, "settings-effects", |ui, settings| {
        percent(ui, &mut settings.effects_volume, VOLUMES, 0.05)
    });
    row(ui, shared, "settings-music", |ui, settings| {
        percent(ui, &mut settings.music_volume, VOLUMES, 0.05)
    });
}

fn picture(ui: &mut Ui, shared: &mut Shared) {
    row(ui, shared, "settings-speed", |ui, settings| {
        percent(ui, &mut settings.animation_speed, ANIMATION_SPEEDS, 0.25)
    });
    row(ui, shared, "settings-reduced-motion", |ui, settings| {
        theme::switch(ui, &mut settings.reduced_motion)
    });
    let mut scales = vec![(None, shared.locale.text("settings-automatic"))];
    scales.extend(SCALES.map(|scale| (Some(scale), percentage(scale))));
    row(ui, shared, "settings-scale", |ui, settings| {
        theme::choice(ui, WIDTH, &mut settings.scale, &scales)
    });
    row(ui, shared, "settings-full-screen", |ui, settings| {
        theme::switch(ui, &mut settings.full_screen)
    });
}

fn turns(ui: &mut Ui, shared: &mut Shared) {
    row(ui, shared, "settings-confirm", |ui, settings| {
        theme::switch(ui, &mut settings.confirm_end_turn)
    });
    let mut timers = vec![(None, shared.locale.text("settings-off"))];
    timers.extend(TURN_SECONDS.map(|seconds| {
        (Some(seconds), shared.locale.format("settings-seconds", &[("seconds", seconds.into())]))
    }));
    row(ui, shared, "settings-timer", |ui, settings| {
        theme::choice(ui, WIDTH, &mut settings.turn_timer, &timers)
    });
}

/// The message `id`, and beside it the widget that changes that setting.
fn row(
    ui: &mut Ui,
    shared: &mut Shared,
    id: &str,
    widget: impl FnOnce(&mut Ui, &mut crate::settings::Settings) -> Response,
) -> Response {
    let size = vec2(ui.available_width(), 34.0);
    let row = ui.allocate_ui_with_layout(size, Layout::left_to_right(Align::Center), |ui| {
        let label = ui.label(shared.locale.text(id));
        ui.add_space(LABEL_WIDTH + 30.0 - label.rect.width());
        widget(ui, &mut shared.settings)
    });
    page::control(row.inner, shared, id)
}

fn percent(
    ui: &mut Ui,
    value: &mut f32,
    range: std::ops::RangeInclusive<f32>,
    step: f32,
) -> Response {
    let slider = theme::slider(ui, WIDTH - 64.0, value, range, step);
    ui.label(percentage(*value));
    slider
}

fn percentage(share: f32) -> String {
    format!("{:.0}%", share * 100.0)
}
