//! The slip of parchment beside whatever is pointed at.

use egui::{Align2, RichText, Ui, pos2};
use sealbound_rules::CardId;

use super::area;
use super::wording::{self, Note};
use crate::locale::Locale;
use crate::window::table::controls::{Situation, Spot};
use crate::window::table::duel::Link;
use crate::window::table::subject::Subject;
use crate::window::{probe, theme};

const WIDTH: f32 = 236.0;

/// The notes last shown, kept so that they are not worded anew in every frame.
#[derive(Default)]
pub(crate) struct Notes {
    about: Option<(Spot, Option<CardId>, Locale)>,
    notes: Vec<Note>,
}

impl Notes {
    /// Has them worded again, as the match has moved on.
    pub(crate) fn outdate(&mut self) {
        self.about = None;
    }

    pub(crate) fn show(
        &mut self,
        ui: &Ui,
        subject: &Subject,
        at: Situation<'_>,
        link: Option<&Link>,
        locale: Locale,
    ) {
        let about = (subject.spot, subject.card, locale);
        if self.about.replace(about) != Some(about) {
            self.notes = wording::explain(subject, at, link, locale);
        }
        probe::fact("notes", || {
            Vec::from_iter(self.notes.iter().map(|(heading, text)| format!("{heading}: {text}")))
        });
        if !self.notes.is_empty() {
            show_slip(ui, subject, &self.notes);
        }
    }
}

fn show_slip(ui: &Ui, subject: &Subject, notes: &[Note]) {
    // Beyond the large card, or on the other side if there is no room there.
    let (room, reach) = (subject.room, WIDTH + 44.0);
    let card_is_left = subject.close_up.is_some_and(|card| card.centre.x < room.center().x);
    let goes_left = if card_is_left { room.left() > reach } else { room.right() + reach > 1280.0 };
    let (pivot, x) = if goes_left {
        (Align2::RIGHT_TOP, room.left() - 8.0)
    } else {
        (Align2::LEFT_TOP, room.right() + 8.0)
    };
    let place = area(ui, "notes", pivot, pos2(x, room.top().max(0.0) + 8.0));
    place.interactable(false).show(ui.ctx(), |ui| {
        theme::parchment().show(ui, |ui| {
            ui.set_width(WIDTH);
            ui.spacing_mut().item_spacing.y = 0.0;
            for (index, (heading, text)) in notes.iter().enumerate() {
                ui.add_space(if index == 0 { 0.0 } else { 8.0 });
                ui.label(RichText::new(heading).font(theme::bold(18.0)).color(theme::WAX));
                if !text.is_empty() {
                    ui.label(RichText::new(text).size(16.0).color(theme::INK));
                }
            }
        });
    });
}
