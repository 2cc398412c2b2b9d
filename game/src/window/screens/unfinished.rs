//! The matches that can be taken up again.

use std::time::SystemTime;

use egui::{Align, Layout, Ui, vec2};

use super::page::{self, Page};
use super::{Lobby, explain, pictures};
use crate::locale::Locale;
use crate::profile::{SeatId, StoredMatch};
use crate::session::{Failure, Resume, Start};
use crate::window::{Screen, Shared, Transition, theme};

/// Older matches are left to `sealbound resume`.
const MOST_SHOWN: usize = 20;

pub(super) struct Unfinished {
    matches: Vec<StoredMatch>,
    failure: Option<Failure>,
}

/// What the player can do with one of them.
enum Choice {
    Resume,
    PutAside,
}

impl Unfinished {
    pub(super) fn new(mut matches: Vec<StoredMatch>) -> Self {
        matches.truncate(MOST_SHOWN);
        Self { matches, failure: None }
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
            if let Some(failure) = &self.failure {
                page::trouble(ui, &explain(failure, shared.locale));
            }
            for (index, stored) in self.matches.iter().enumerate() {
                if let Some(choice) = row(ui, shared, index, stored) {
                    chosen = Some((choice, stored.seat.clone()));
                }
            }
        });
        match chosen {
            Some((Choice::Resume, SeatId { id, seat })) => {
                let resume = Resume { id: Some(id), seat: Some(seat), ..Resume::default() };
                let lobby = Lobby::start(shared, Start::Resume(resume), false);
                return Transition::Replace(Box::new(lobby));
            }
            Some((Choice::PutAside, seat)) => match shared.profile.put_aside(&seat) {
                Ok(()) => self.matches.retain(|stored| stored.seat != seat),
                Err(error) => self.failure = Some(error.into()),
            },
            None => {}
        }
        let is_done = page.back(shared, "page-back") || self.matches.is_empty();
        if is_done { Transition::Pop } else { Transition::Stay }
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

fn row(ui: &mut Ui, shared: &mut Shared, index: usize, stored: &StoredMatch) -> Option<Choice> {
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
    let mut choice = None;
    page::inset(ui, theme::SEPIA, |ui| {
        ui.allocate_ui_with_layout(
            vec2(ui.available_width(), 60.0),
            Layout::right_to_left(Align::Center),
            |ui| {
                let button =
                    ui.add(theme::Button::new(locale.text("resume-go")).primary(index == 0));
                page::keep_focus(&button);
                if page::control(button, shared, &format!("resume-match.{index}")).clicked() {
                    choice = Some(Choice::Resume);
                }
                // The next row takes this one's place, where a double click would hit it too.
                let aside = page::action(ui, shared, "resume-aside");
                if aside.clicked() && !aside.double_clicked() {
                    choice = Some(Choice::PutAside);
                }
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
    choice
}
