//! A chat's lines, its text field, the emotes and the switch that mutes the opponent.

use std::collections::VecDeque;
use std::time::Instant;

use egui::{Key, RichText, ScrollArea, Ui, vec2};
use sealbound_net::control::{ChatMessage, Emote, MAX_CHAT_CHARS};
use sealbound_rules::{PerSeat, Seat};

use super::{Button, accessibility, switch, text_field, theme};
use crate::locale::Locale;
use crate::window::automation;

const LINES_KEPT: usize = 200;
const WARNING_HEIGHT: f32 = 28.0;
const THREE_EMOTES_WIDTH: f32 = 330.0;

/// Goes with a match from screen to screen. It is drawn for a dark panel.
#[derive(Clone, Default)]
pub(crate) struct ChatBox {
    is_muted: bool,
    wants_focus: bool,
    /// Whether the player's last message was not sent.
    is_too_fast: bool,
    draft: String,
    lines: VecDeque<ChatLine>,
}

#[derive(Clone)]
pub(crate) struct ChatLine {
    pub(crate) seat: Seat,
    pub(crate) time: Instant,
    message: ChatMessage,
}

/// What the player did in a [`ChatBox`].
pub(crate) enum ChatAction {
    Send(ChatMessage),
    Mute(bool),
    /// Pressed Enter in the empty field.
    Dismiss,
}

fn emote_id(emote: Emote) -> Option<&'static str> {
    Some(match emote {
        Emote::Hello => "table-emote-hello",
        Emote::WellPlayed => "table-emote-well-played",
        Emote::Thanks => "table-emote-thanks",
        Emote::Wow => "table-emote-wow",
        Emote::Oops => "table-emote-oops",
        Emote::Thinking => "table-emote-thinking",
        _ => return None,
    })
}

impl ChatLine {
    pub(crate) fn text(&self, locale: Locale) -> String {
        match &self.message {
            ChatMessage::Text(text) => text.clone(),
            ChatMessage::Emote(emote) => {
                emote_id(*emote).map(|id| locale.text(id)).unwrap_or_default()
            }
            _ => String::new(),
        }
    }
}

impl ChatBox {
    /// The height of the field, the emotes and the switch, in the column beside an ending.
    const INPUTS_HEIGHT: f32 = 198.0;

    pub(crate) fn push(&mut self, seat: Seat, message: ChatMessage) {
        self.is_too_fast = false;
        if self.lines.len() == LINES_KEPT {
            self.lines.pop_front();
        }
        self.lines.push_back(ChatLine { seat, time: Instant::now(), message });
    }

    pub(crate) fn last_line_of(&self, seat: Seat) -> Option<&ChatLine> {
        self.lines.iter().rfind(|line| line.seat == seat)
    }

    /// Gives the text field the focus when it is next shown.
    pub(crate) fn focus(&mut self) {
        self.wants_focus = true;
    }

    pub(crate) fn expose_lines(&self, locale: Locale) {
        automation::expose("chat", || Vec::from_iter(self.lines.iter().map(|it| it.text(locale))));
    }

    /// The lines in a scrolling area of this `height`, the latest in view.
    pub(crate) fn show_lines(
        &self,
        ui: &mut Ui,
        names: PerSeat<&str>,
        height: f32,
        locale: Locale,
    ) {
        let lines = ScrollArea::vertical().stick_to_bottom(true).auto_shrink(false);
        lines.min_scrolled_height(height).max_height(height).show(ui, |ui| {
            for line in &self.lines {
                ui.horizontal_wrapped(|ui| {
                    let name = RichText::new(names[line.seat]).font(theme::bold(17.0));
                    ui.label(name.color(theme::GOLD));
                    ui.label(RichText::new(line.text(locale)).size(17.0));
                });
            }
        });
    }

    /// Says in the column, until the next line, that the player's last message was not sent.
    pub(crate) fn warn_too_fast(&mut self) {
        self.is_too_fast = true;
    }

    /// Fills a column with the lines, and the inputs under them.
    pub(crate) fn show_column(
        &mut self,
        ui: &mut Ui,
        names: PerSeat<&str>,
        is_connected: bool,
        locale: Locale,
    ) -> Option<ChatAction> {
        let warning = if self.is_too_fast { WARNING_HEIGHT } else { 0.0 };
        self.show_lines(ui, names, ui.available_height() - Self::INPUTS_HEIGHT - warning, locale);
        if self.is_too_fast {
            let text = RichText::new(locale.text("table-chat-too-fast"));
            ui.label(text.size(15.0).color(theme::BAD));
        }
        ui.add_enabled_ui(is_connected, |ui| self.show_inputs(ui, locale)).inner
    }

    pub(crate) fn show_inputs(&mut self, ui: &mut Ui, locale: Locale) -> Option<ChatAction> {
        let width = ui.available_width();
        let mut action = self.show_field(ui, locale);
        let columns: u8 = if width < THREE_EMOTES_WIDTH { 2 } else { 3 };
        for row in Emote::ALL.chunks(columns.into()) {
            ui.horizontal(|ui| {
                let gap = ui.spacing().item_spacing.x;
                let size = vec2((width + gap) / f32::from(columns) - gap, 30.0);
                for (emote, id) in row.iter().filter_map(|&it| Some((it, emote_id(it)?))) {
                    let button = ui.add(Button::new(locale.text(id)).size(size));
                    automation::expose_widget(ui, id, &button);
                    if button.clicked() {
                        action = Some(ChatAction::Send(ChatMessage::Emote(emote)));
                    }
                }
            });
        }
        ui.horizontal(|ui| {
            let switch = switch(ui, &mut self.is_muted);
            accessibility::name_by_id(&switch, "table-mute");
            automation::expose_widget(ui, "table-mute", &switch);
            if switch.changed() {
                action = Some(ChatAction::Mute(self.is_muted));
            }
            ui.label(RichText::new(locale.text("table-mute")).size(17.0));
        });
        action
    }

    fn show_field(&mut self, ui: &mut Ui, locale: Locale) -> Option<ChatAction> {
        let field = text_field(&mut self.draft, locale.text("table-chat-hint"));
        let field = ui.add(field.char_limit(MAX_CHAT_CHARS).desired_width(f32::INFINITY));
        automation::expose_widget(ui, "table-chat-field", &field);
        if field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter)) {
            let text = std::mem::take(&mut self.draft);
            self.wants_focus = !text.trim().is_empty();
            return Some(match self.wants_focus {
                true => ChatAction::Send(ChatMessage::Text(text)),
                false => ChatAction::Dismiss,
            });
        }
        if ui.is_visible() && std::mem::take(&mut self.wants_focus) {
            field.request_focus();
        }
        None
    }
}
