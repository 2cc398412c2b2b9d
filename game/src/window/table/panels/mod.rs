//! The parts of the table that are mostly text, laid out by egui.

mod chat;
mod menu;
mod notes;
mod wording;

use egui::{Align2, Area, Order, Pos2, RichText, Ui, pos2};

use super::duel::Link;
use crate::locale::Locale;
use crate::window::{probe, screens, stage, theme};
pub(super) use chat::Chat;
pub(super) use menu::{Menu, Wanted};
pub(super) use notes::Notes;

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

/// Says that the match is paused, while it is.
pub(super) fn show_lost_link(ui: &Ui, link: &Link, locale: Locale) {
    let Some(lost) = link.lost else { return };
    let banner = area(ui, "lost link", Align2::CENTER_CENTER, pos2(640.0, 306.0));
    banner.interactable(false).show(ui.ctx(), |ui| {
        theme::panel().stroke((2.0, theme::BAD)).show(ui, |ui| {
            ui.set_width(560.0);
            ui.vertical_centered(|ui| {
                ui.label(RichText::new(locale.text("table-link-lost")).heading().color(theme::BAD));
                ui.label(screens::explain_lost(lost, locale));
                ui.label(RichText::new(locale.text("table-link-retrying")).color(theme::MUTED));
            });
        });
    });
}
