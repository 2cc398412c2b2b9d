//! The note on the menu that offers the tutorial to a new player.

use egui::{Align, Layout, Rect, Ui, vec2};

use super::tutorial;
use crate::window::screens::page;
use crate::window::{Screen, Shared, theme};

/// What the profile knows an answered offer by.
const ANSWERED: &str = "tutorial-offer";

pub(in crate::window) struct Welcome {
    is_open: bool,
    /// Whether it has yet to take the keyboard.
    is_new: bool,
}

impl Welcome {
    /// It is open until it has been answered, or any lesson has been done.
    pub(in crate::window) fn new(shared: &Shared) -> Self {
        let is_open = shared.profile.lessons().is_ok_and(|done| done.is_empty());
        Self { is_open, is_new: true }
    }

    pub(in crate::window) fn is_open(&self) -> bool {
        self.is_open
    }

    /// Writes it on `slip`, and gives the tutorial once the player takes it.
    pub(in crate::window) fn show(
        &mut self,
        ui: &mut Ui,
        shared: &Shared,
        slip: Rect,
    ) -> Option<Box<dyn Screen>> {
        let (locale, place) = (shared.locale, slip.shrink2(vec2(44.0, 30.0)));
        let mut words = page::inked(ui, "offer", place, Layout::top_down(Align::Min));
        words.spacing_mut().item_spacing.y = 4.0;
        page::one_line(&mut words, locale.text("welcome-title"), 28.0);
        words.label(locale.text("welcome-text"));
        let mut foot = page::inked(ui, "answer", place, Layout::left_to_right(Align::Max));
        let [is_taken, is_declined] =
            [("welcome-start", true), ("welcome-decline", false)].map(|(id, is_primary)| {
                let button = foot.add(theme::Button::new(locale.text(id)).primary(is_primary));
                if std::mem::take(&mut self.is_new) {
                    button.request_focus();
                }
                page::control(button, shared, id).clicked()
            });
        if is_taken || is_declined {
            self.is_open = false;
            // A profile that cannot keep the answer only asks again at the next start.
            let _ = shared.profile.finish_lesson(ANSWERED);
        }
        is_taken.then(|| tutorial::table(shared))
    }
}
