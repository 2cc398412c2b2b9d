//! The screen that lists the matches that can be resumed.

use egui::{Align, Layout, Ui, vec2};

use crate::profile::StoredMatch;
use crate::session::{Resume, SessionError, Start};
use crate::window::app_state::AppState;
use crate::window::route::Route;
use crate::window::screen::{Screen, Transition};
use crate::window::ui::error_text::explain;
use crate::window::ui::{self, Button, Page, theme};

/// Older matches are left to `sealbound resume`.
const MAX_SHOWN: usize = 20;

pub(crate) struct UnfinishedMatches {
    matches: Vec<StoredMatch>,
    failure: Option<SessionError>,
    internet: bool,
}

/// What the player can do with one of them.
enum Choice {
    Resume,
    Dismiss,
}

impl UnfinishedMatches {
    pub(crate) fn new(mut matches: Vec<StoredMatch>) -> Self {
        matches.truncate(MAX_SHOWN);
        Self { matches, failure: None, internet: false }
    }
}

impl Screen for UnfinishedMatches {
    fn name(&self) -> &'static str {
        "unfinished"
    }

    fn ui(&mut self, ui: &mut Ui, app: &mut AppState) -> Transition {
        let mut page = Page::open(ui, app, &app.locale.text("menu-resume"), vec2(900.0, 620.0));
        ui::hint(&mut page.body, app.locale.text("resume-note"));
        // One who meets friends through a relay looks there anyway.
        if !app.settings.friends_through_relay {
            ui::internet_switch(&mut page.body, app, &mut self.internet, "resume-internet");
            ui::hint(&mut page.body, app.locale.text("resume-internet-note"));
        }
        let mut chosen = None;
        ui::scroll_area(&mut page.body, |ui| {
            if let Some(failure) = &self.failure {
                ui::error_box(ui, &explain(failure, app.locale));
            }
            for (index, stored) in self.matches.iter().enumerate() {
                if let Some(choice) = row(ui, app, index, stored) {
                    chosen = Some((choice, stored.seat.clone()));
                }
            }
        });
        match chosen {
            Some((Choice::Resume, seat)) => {
                let start = Start::Resume(Resume::of(seat));
                return Transition::Replace(Route::Lobby { start, internet: self.internet });
            }
            Some((Choice::Dismiss, seat)) => match app.profile.dismiss_match(&seat) {
                Ok(()) => self.matches.retain(|stored| stored.seat != seat),
                Err(error) => self.failure = Some(error.into()),
            },
            None => {}
        }
        let is_done = page.back(app, "page-back") || self.matches.is_empty();
        if is_done { Transition::Pop } else { Transition::Stay }
    }
}

fn row(ui: &mut Ui, app: &mut AppState, index: usize, stored: &StoredMatch) -> Option<Choice> {
    let locale = app.locale;
    let progress = &stored.details.progress;
    let details = locale.format(
        if progress.ended { "resume-unsettled" } else { "resume-details" },
        &[
            ("seat", stored.seat.seat.to_string().into()),
            ("turn", progress.turns.max(1).into()),
            ("ago", ui::time_ago(stored.updated, locale).into()),
        ],
    );
    let mut choice = None;
    ui::tinted_box(ui, theme::SEPIA, |ui| {
        ui.allocate_ui_with_layout(
            vec2(ui.available_width(), 60.0),
            Layout::right_to_left(Align::Center),
            |ui| {
                let button = ui.add(Button::new(locale.text("resume-go")).primary(index == 0));
                ui::focus_by_default(&button);
                if ui::register(button, app, &format!("resume-match.{index}")).clicked() {
                    choice = Some(Choice::Resume);
                }
                // The next row moves into this one's place, so the second click of a double click
                // is ignored.
                if ui::is_single_click(&ui::button(ui, app, "resume-aside")) {
                    choice = Some(Choice::Dismiss);
                }
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                    let place = ui.allocate_space(vec2(58.0, 60.0)).1;
                    ui::paint_hero(
                        ui,
                        app,
                        stored.details.classes[stored.seat.seat.other()],
                        place.center(),
                        62.0,
                    );
                    ui.vertical(|ui| {
                        ui::truncated_line(
                            ui,
                            locale.format("resume-against", &[("name", stored.opponent().into())]),
                            23.0,
                        );
                        ui::hint(ui, details);
                    });
                });
            },
        );
    });
    choice
}
