//! The chat at the table: its panel, and the latest line beside each hero.

use std::sync::Arc;
use std::time::Duration;

use egui::{Align2, Key, RichText, Ui, pos2, vec2};
use sealbound_net::control::ChatMessage;
use sealbound_rules::{PerSeat, Seat};

use super::area;
use crate::locale::Locale;
use crate::window::table::driver::Driver;
use crate::window::table::layout::Layout;
use crate::window::ui::{ChatAction, ChatBox, theme};

/// How long a chat message stays beside its hero.
const BUBBLE_TIME: Duration = Duration::from_secs(6);
const WIDTH: f32 = 340.0;

#[derive(Default)]
pub(crate) struct Chat {
    is_open: bool,
    pub(crate) chat_box: ChatBox,
}

impl Chat {
    pub(crate) fn is_open(&self) -> bool {
        self.is_open
    }

    pub(crate) fn toggle(&mut self) {
        self.is_open ^= true;
        self.chat_box.focus();
    }

    pub(crate) fn push(&mut self, seat: Seat, message: ChatMessage) {
        self.chat_box.push(seat, message);
    }

    pub(in crate::window) fn show(
        &mut self,
        ui: &Ui,
        driver: &mut dyn Driver,
        names: &PerSeat<Arc<str>>,
        locale: Locale,
    ) {
        self.chat_box.expose_lines(locale);
        self.show_bubbles(ui, Layout::of(driver.view().seat()), locale);
        if !self.is_open {
            return;
        }
        area(ui, "chat", Align2::RIGHT_BOTTOM, pos2(1272.0, 664.0)).show(ui.ctx(), |ui| {
            theme::panel().show(ui, |ui| {
                ui.set_width(WIDTH);
                let names = PerSeat::from_fn(|seat| &*names[seat]);
                self.chat_box.show_lines(ui, names, 150.0, locale);
                match self.chat_box.show_inputs(ui, locale) {
                    Some(ChatAction::Send(message)) => driver.send_chat(message),
                    Some(ChatAction::Mute(is_muted)) => driver.set_muted(is_muted),
                    Some(ChatAction::Dismiss) => self.is_open = false,
                    None => {}
                }
            });
        });
        if ui.input_mut(|input| input.consume_key(egui::Modifiers::NONE, Key::Escape)) {
            self.is_open = false;
        }
    }

    fn show_bubbles(&self, ui: &Ui, layout: Layout, locale: Locale) {
        for (seat, name) in Seat::BOTH.into_iter().zip(["host says", "guest says"]) {
            let Some(line) = self.chat_box.last_line_of(seat) else { continue };
            let Some(left) = BUBBLE_TIME.checked_sub(line.time.elapsed()) else { continue };
            ui.ctx().request_repaint_after(left);
            let beside = layout.hero(seat).centre - vec2(56.0, 0.0);
            area(ui, name, Align2::RIGHT_CENTER, beside).interactable(false).show(ui.ctx(), |ui| {
                theme::parchment().corner_radius(14).show(ui, |ui| {
                    ui.set_max_width(WIDTH);
                    ui.label(RichText::new(line.text(locale)).color(theme::INK));
                });
            });
        }
    }
}
