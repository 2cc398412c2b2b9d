//! The parts of the table that are mostly text, laid out by egui.

mod chat;
mod chat_bubbles;
mod face_down_text;
mod log;
mod menu;
mod reconnect;
mod tooltip;
mod tooltip_text;

use egui::Ui;

use crate::locale::Locale;
use crate::window::automation;
use crate::window::ui;
pub(super) use chat::Chat;
pub(super) use log::Log;
pub(in crate::window) use menu::{Menu, MenuChoice, MenuContext};
pub(super) use reconnect::{ReconnectPanel, show_silence};
pub(super) use tooltip::Tooltip;
#[cfg(test)]
pub(super) use tooltip::{TOOLTIP_MAX_HEIGHT, TOOLTIP_WIDTH};

/// A button that tests find by its message id.
fn button(ui: &mut Ui, id: &str, locale: Locale, width: f32) -> egui::Response {
    let response = ui.add(ui::Button::new(locale.text(id)).size(egui::vec2(width, 42.0)));
    automation::expose_widget(ui, id, &response);
    response
}
