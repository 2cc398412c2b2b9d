//! The settings screen. A change takes effect at once, and is saved when no mouse button is down.

use egui::{Align, Layout, Response, Ui, vec2};
use sealbound_rules::Language;

use crate::art::fonts;
use crate::locale::Locale;
use crate::session::MAX_NAME_CHARS;
use crate::settings::{ANIMATION_SPEEDS, VOLUMES};
use crate::sound::Sound;
use crate::window::app_state::AppState;
use crate::window::automation;
use crate::window::route::Route;
use crate::window::screen::{Screen, Transition};
use crate::window::ui::error_text::explain_settings;
use crate::window::ui::{self, Page};

const LABEL_WIDTH: f32 = 250.0;
const WIDTH: f32 = 480.0;
const MAX_RELAY_CHARS: usize = 256;
const SCALES: [f32; 5] = [1.0, 1.25, 1.5, 2.0, 3.0];
const TURN_SECONDS: [u32; 4] = [45, 75, 120, 180];

#[derive(Default)]
pub(crate) struct Settings {
    unsaved: bool,
    /// The relay's URL while it is being typed, so that no half of one is contacted.
    typed_relay: Option<String>,
}

impl Screen for Settings {
    fn name(&self) -> &'static str {
        "settings"
    }

    fn ui(&mut self, ui: &mut Ui, app: &mut AppState) -> Transition {
        let mut page = Page::open(ui, app, &app.locale.text("menu-settings"), vec2(900.0, 660.0));
        let before = app.settings.clone();
        ui::scroll_area(&mut page.body, |ui| {
            ui.spacing_mut().item_spacing.y = 6.0;
            if let Some(error) = &app.settings_error {
                ui::error_box(ui, &explain_settings(error, app.locale));
            }
            player(ui, app);
            ui.separator();
            sound(ui, app);
            ui.separator();
            graphics(ui, app);
            ui.separator();
            turns(ui, app);
            row(ui, app, "settings-details", |ui, settings| {
                ui::switch(ui, &mut settings.technical_details)
            });
            ui.separator();
            self.internet(ui, app);
        });
        let back = page.back(app, "page-back");
        let opens_doctor = ui::button(&mut page.footer, app, "doctor-open").clicked();
        if let Some(typed) = self.typed_relay.take_if(|_| back || opens_doctor) {
            app.settings.relay = typed;
        }

        let now = &app.settings;
        if now.language != before.language {
            app.locale = Locale::readable(now.language());
        }
        if *now != before {
            self.unsaved = true;
            app.audio.set_volumes(now.effects_volume, now.music_volume);
            if now.effects_volume != before.effects_volume {
                app.audio.play(Sound::Hit);
            }
            ui.ctx().request_repaint();
        }
        if self.unsaved && (back || !ui.input(|input| input.pointer.any_down())) {
            self.unsaved = false;
            app.save_settings();
        }
        match (back, opens_doctor) {
            (true, _) => Transition::Pop,
            (_, true) => Transition::Push(Route::Doctor),
            _ => Transition::Stay,
        }
    }
}

impl Settings {
    fn internet(&mut self, ui: &mut Ui, app: &mut AppState) {
        row(ui, app, "settings-internet-invites", |ui, settings| {
            ui::switch(ui, &mut settings.allow_internet_invites)
        });
        let hint = app.locale.text("settings-relay-public");
        let mut typed = self.typed_relay.take().unwrap_or_else(|| app.settings.relay.clone());
        let field = row(ui, app, "settings-relay", |ui, _| {
            ui.add_sized(
                [WIDTH, 34.0],
                ui::text_field(&mut typed, hint).char_limit(MAX_RELAY_CHARS),
            )
        });
        ui::let_arrows_leave(&field);
        if field.has_focus() {
            self.typed_relay = Some(typed);
        } else {
            app.settings.relay = typed;
        }
        if app.settings.own_relay().is_err() {
            ui::error_box(ui, &app.locale.text("settings-relay-mistake"));
            if field.lost_focus() {
                ui.scroll_to_cursor(None);
            }
        }
    }
}

fn player(ui: &mut Ui, app: &mut AppState) {
    let hint = app.player_name();
    let name = row(ui, app, "settings-name", |ui, settings| {
        let field = ui::text_field(&mut settings.name, hint).char_limit(MAX_NAME_CHARS);
        ui.add_sized([WIDTH, 34.0], field)
    });
    ui::focus_by_default(&name);
    ui::let_arrows_leave(&name);
    automation::expose("name", || app.settings.name.as_str());
    let mut languages = vec![(None, app.locale.text("settings-system"))];
    let own_name = |language| (Some(language), Locale::new(language).text("language-name"));

    languages.extend(
        Language::ALL.into_iter().filter(|language| fonts::can_write(*language)).map(own_name),
    );
    row(ui, app, "settings-language", |ui, settings| {
        ui::segmented(ui, WIDTH, &mut settings.language, &languages)
    });
    if !fonts::can_write(Language::Chinese) {
        ui::hint(ui, app.locale.text("settings-no-font"));
    }
}

fn sound(ui: &mut Ui, app: &mut AppState) {
    row(ui, app, "settings-effects", |ui, settings| {
        percent(ui, &mut settings.effects_volume, VOLUMES, 0.05)
    });
    row(ui, app, "settings-music", |ui, settings| {
        percent(ui, &mut settings.music_volume, VOLUMES, 0.05)
    });
}

fn graphics(ui: &mut Ui, app: &mut AppState) {
    row(ui, app, "settings-speed", |ui, settings| {
        percent(ui, &mut settings.animation_speed, ANIMATION_SPEEDS, 0.25)
    });
    row(ui, app, "settings-reduced-motion", |ui, settings| {
        ui::switch(ui, &mut settings.reduced_motion)
    });
    let mut scales = vec![(None, app.locale.text("settings-automatic"))];
    scales.extend(SCALES.map(|scale| (Some(scale), percentage(scale))));
    row(ui, app, "settings-scale", |ui, settings| {
        ui::segmented(ui, WIDTH, &mut settings.scale, &scales)
    });
    if let Some(most) = app.max_scale.filter(|&most| app.settings.scale > Some(most)) {
        let percent = [("percent", percentage(most).into())];
        ui::hint(ui, app.locale.format("settings-scale-too-large", &percent));
    }
    row(ui, app, "settings-full-screen", |ui, settings| ui::switch(ui, &mut settings.full_screen));
}

fn turns(ui: &mut Ui, app: &mut AppState) {
    row(ui, app, "settings-confirm", |ui, settings| ui::switch(ui, &mut settings.confirm_end_turn));
    let mut timers = vec![(None, app.locale.text("settings-off"))];
    timers.extend(TURN_SECONDS.map(|seconds| {
        (Some(seconds), app.locale.format("settings-seconds", &[("seconds", seconds.into())]))
    }));
    row(ui, app, "settings-timer", |ui, settings| {
        ui::segmented(ui, WIDTH, &mut settings.turn_timer, &timers)
    });
}

/// The message `id`, and beside it the widget that changes that setting.
fn row(
    ui: &mut Ui,
    app: &mut AppState,
    id: &str,
    widget: impl FnOnce(&mut Ui, &mut crate::settings::Settings) -> Response,
) -> Response {
    let size = vec2(ui.available_width(), 34.0);
    let row = ui.allocate_ui_with_layout(size, Layout::left_to_right(Align::Center), |ui| {
        let label = ui.label(app.locale.text(id));
        ui.add_space(LABEL_WIDTH + 30.0 - label.rect.width());
        widget(ui, &mut app.settings)
    });
    ui::register(row.inner, app, id)
}

fn percent(
    ui: &mut Ui,
    value: &mut f32,
    range: std::ops::RangeInclusive<f32>,
    step: f32,
) -> Response {
    let slider = ui::slider(ui, WIDTH - 64.0, value, range, step);
    ui.label(percentage(*value));
    slider
}

fn percentage(share: f32) -> String {
    format!("{:.0}%", share * 100.0)
}
