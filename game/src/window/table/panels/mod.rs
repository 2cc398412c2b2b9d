//! The parts of the table that are mostly text, laid out by egui.

mod chat;
mod menu;
mod notes;
mod paused;
mod wording;

use egui::{Align2, Area, Order, Pos2, Ui};

use crate::locale::Locale;
use crate::window::{probe, stage, theme};
pub(super) use chat::Chat;
pub(super) use menu::{Menu, Wanted};
pub(super) use notes::Notes;
pub(super) use paused::Paused;

/// An area whose `pivot` is at a point on the stage.
pub(crate) fn area(ui: &Ui, name: &'static str, pivot: Align2, point: Pos2) -> Area {
    let position = stage(ui.max_rect()).min + point.to_vec2();
    Area::new(name.into()).order(Order::Middle).pivot(pivot).fixed_pos(position).fade_in(false)
}

/// A button that tests know by the id of its words.
fn button(ui: &mut Ui, id: &str, locale: Locale, width: f32) -> egui::Response {
    let response = ui.add(theme::Button::new(locale.text(id)).size(egui::vec2(width, 42.0)));
    mark(ui, id, &response);
    response
}

/// Names a widget for tests, but not in a panel's first frame, which only measures it.
pub(crate) fn mark(ui: &Ui, id: &str, widget: &egui::Response) {
    if ui.is_visible() {
        probe::mark(id, widget.rect);
    }
}
