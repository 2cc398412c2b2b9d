//! The chat at the table: its panel, and each player's latest line.

use std::sync::Arc;
use std::time::Duration;

use egui::{Align2, Key, Ui, pos2};
use sealbound_net::control::ChatMessage;
use sealbound_rules::{PerSeat, Seat};

use super::chat_bubbles;
use crate::locale::Locale;
use crate::window::ui::{ChatAction, ChatBox, stage_area, theme};

/// How long a chat message stays in its bubble.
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
        if self.is_open {
            self.chat_box.focus();
        }
    }

    pub(crate) fn push(&mut self, seat: Seat, message: ChatMessage) {
        self.chat_box.push(seat, message);
    }

    pub(in crate::window) fn show(
        &mut self,
        ui: &Ui,
        names: &PerSeat<Arc<str>>,
        locale: Locale,
    ) -> Option<ChatAction> {
        self.chat_box.expose_lines(locale);
        if !self.is_open {
            self.show_bubbles(ui, names, locale);
            return None;
        }
        let contents = |ui: &mut Ui| {
            ui.set_width(WIDTH);
            self.chat_box.show_lines(ui, PerSeat::from_fn(|seat| &*names[seat]), 150.0, locale);
            self.chat_box.show_inputs(ui, locale)
        };
        let place = stage_area(ui, "chat", Align2::RIGHT_BOTTOM, pos2(1272.0, 664.0));
        let panel = place.show(ui.ctx(), |ui| theme::panel().show(ui, contents).inner);
        let escapes = ui.input_mut(|input| input.consume_key(egui::Modifiers::NONE, Key::Escape));
        if escapes || matches!(panel.inner, Some(ChatAction::Dismiss)) {
            self.is_open = false;
        }
        panel.inner
    }

    fn show_bubbles(&self, ui: &Ui, names: &PerSeat<Arc<str>>, locale: Locale) {
        let latest = |seat| Some((seat, self.chat_box.last_line_of(seat)?));
        let mut lines = Vec::from_iter(Seat::BOTH.into_iter().filter_map(latest));
        lines.sort_by_key(|(_, line)| line.time);
        let bubbles = lines.into_iter().filter_map(|(seat, line)| {
            ui.ctx().request_repaint_after(BUBBLE_TIME.checked_sub(line.time.elapsed())?);
            Some((&*names[seat], line.text(locale)))
        });
        chat_bubbles::paint(ui, &Vec::from_iter(bubbles));
    }
}
