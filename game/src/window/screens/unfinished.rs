//! The matches that can be taken up again.

use std::time::SystemTime;

use egui::{Align, Layout, Ui, vec2};

use super::page::{self, Page};
use super::{Lobby, pictures};
use crate::locale::Locale;
use crate::profile::StoredMatch;
use crate::session::{Resume, Start};
use crate::window::{Screen, Shared, Transition, theme};

/// Older matches are left to `sealbound resume`.
const MOST_SHOWN: usize = 20;

pub(super) struct Unfinished(Vec<StoredMatch>);

impl Unfinished {
    pub(super) fn new(mut matches: Vec<StoredMatch>) -> Self {
        matches.truncate(MOST_SHOWN);
        Self(matches)
    }
}

impl Screen for Unfinished {
    fn name(&self) -> &'static str {
        "unfinished"
    }

    fn ui(&mut self, ui: &mut Ui, shared: &mut Shared) -> Transition {
        let mut page =
            Page::open(ui, shared, &shared.locale.text("menu-resume"), vec2(900.0, 620.0));
        page::aside(&mut page.body, shared.locale.text("resume-note"));
        let mut chosen = None;
        page::scrolling(&mut page.body, |ui| {
            for (index, stored) in self.0.iter().enumerate() {
                if row(ui, shared, index, stored) {
                    chosen = Some(stored.seat.clone());
                }
            }
        });
        if page.back(shared, "page-back") {
            return Transition::Pop;
        }
        let Some(seat) = chosen else { return Transition::Stay };
        let resume = Resume { id: Some(seat.id), seat: Some(seat.seat), ..Resume::default() };
        Transition::Replace(Box::new(Lobby::start(shared, Start::Resume(resume), false)))
    }
}

/// How long ago `time` was, in words.
pub(in crate::window) fn ago(time: SystemTime, locale: Locale) -> String {
    let minutes = time.elapsed().unwrap_or_default().as_secs() / 60;
    let (unit, count) = match minutes {
        0..60 => ("resume-minutes", minutes),
        60..2880 => ("resume-hours", minutes / 60),
        _ => ("resume-days", minutes / 1440),
    };
    locale.format(unit, &[("count", count.into())])
}

fn row(ui: &mut Ui, shared: &mut Shared, index: usize, stored: &StoredMatch) -> bool {
    let locale = shared.locale;
    let progress = &stored.details.progress;
    let details = locale.format(
        if progress.ended { "resume-unsettled" } else { "resume-details" },
        &[
            ("seat", stored.seat.seat.to_string().into()),
            ("turn", progress.turns.max(1).into()),
            ("ago", ago(stored.updated, locale).into()),
        ],
    );
    let mut clicked = false;
    page::inset(ui, theme::SEPIA, |ui| {
        ui.allocate_ui_with_layout(
            vec2(ui.available_width(), 60.0),
            Layout::right_to_left(Align::Center),
            |ui| {
                let button =
                    ui.add(theme::Button::new(locale.text("resume-go")).primary(index == 0));
                page::keep_focus(&button);
                clicked = page::control(button, shared, &format!("resume-match.{index}")).clicked();
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                    let place = ui.allocate_space(vec2(58.0, 60.0)).1;
                    pictures::hero(
                        ui,
                        shared,
                        stored.details.classes[stored.seat.seat.other()],
                        place.center(),
                        62.0,
                    );
                    ui.vertical(|ui| {
                        page::one_line(
                            ui,
                            locale.format("resume-against", &[("name", stored.opponent().into())]),
                            23.0,
                        );
                        page::aside(ui, details);
                    });
                });
            },
        );
    });
    clicked
}
