//! The note on the menu that offers the tutorial to a new player.

use egui::{Align2, Ui, pos2};

use super::tutorial;
use crate::window::screens::page;
use crate::window::table::overlay;
use crate::window::{Screen, Shared, theme};

/// What the profile knows an answered offer by.
const ANSWERED: &str = "tutorial-offer";

pub(in crate::window) struct Offer {
    is_open: bool,
}

impl Offer {
    /// It is open until it has been answered, or any lesson has been done.
    pub(in crate::window) fn new(shared: &Shared) -> Self {
        Self { is_open: shared.profile.lessons().is_ok_and(|done| done.is_empty()) }
    }

    /// Gives the tutorial once the player takes it. The menu works as ever meanwhile.
    pub(in crate::window) fn show(&mut self, ui: &Ui, shared: &Shared) -> Option<Box<dyn Screen>> {
        if !self.is_open {
            return None;
        }
        let contents = |ui: &mut Ui| {
            theme::use_ink(ui);
            ui.set_width(430.0);
            page::heading(ui, shared.locale.text("welcome-title"));
            ui.label(shared.locale.text("welcome-text"));
            ui.add_space(4.0);
            let buttons = |ui: &mut Ui| {
                [("welcome-start", true), ("welcome-decline", false)].map(|(id, is_primary)| {
                    let button =
                        ui.add(theme::Button::new(shared.locale.text(id)).primary(is_primary));
                    overlay::is_clicked(ui, button, shared, id)
                })
            };
            ui.horizontal(buttons).inner
        };
        let area = overlay::area(ui, "offer", Align2::CENTER_BOTTOM, pos2(905.0, 440.0));
        let note = |ui: &mut Ui| theme::parchment().inner_margin(22).show(ui, contents).inner;
        let [is_taken, is_declined] = area.show(ui.ctx(), note).inner;
        if is_taken || is_declined {
            self.is_open = false;
            // A profile that cannot keep the answer only asks again at the next start.
            let _ = shared.profile.finish_lesson(ANSWERED);
        }
        is_taken.then(|| tutorial::table(shared))
    }
}
