//! The parts of the table that are mostly text, laid out by egui.

mod chat;
mod chat_bubbles;
mod face_down_text;
mod log;
mod menu;
mod reconnect;
mod tooltip;
mod tooltip_text;

use egui::{Align2, Area, Order, Pos2, Ui};

use crate::locale::Locale;
use crate::window::automation;
use crate::window::display::stage;
use crate::window::ui;
pub(super) use chat::Chat;
pub(super) use log::Log;
pub(in crate::window) use menu::{Menu, MenuChoice, MenuContext};
pub(super) use reconnect::{ReconnectPanel, show_silence};
pub(super) use tooltip::Tooltip;
#[cfg(test)]
pub(super) use tooltip::{TOOLTIP_MAX_HEIGHT, TOOLTIP_WIDTH};

/// An area whose `pivot` is at a point on the stage.
pub(crate) fn area(ui: &Ui, name: &'static str, pivot: Align2, point: Pos2) -> Area {
    let position = stage(ui.max_rect()).min + point.to_vec2();
    Area::new(name.into()).order(Order::Middle).pivot(pivot).fixed_pos(position).fade_in(false)
}

/// A button that tests find by its message id.
fn button(ui: &mut Ui, id: &str, locale: Locale, width: f32) -> egui::Response {
    let response = ui.add(ui::Button::new(locale.text(id)).size(egui::vec2(width, 42.0)));
    probe_widget(ui, id, &response);
    response
}

/// Exposes a widget to tests, but not in a panel's first frame, which only measures it.
pub(crate) fn probe_widget(ui: &Ui, id: &str, widget: &egui::Response) {
    if ui.is_visible() {
        automation::expose_rect(id, widget.rect);
    }
}
