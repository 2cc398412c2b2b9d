//! The chat and the opponent's deck, which share the column at the right.

use egui::{Key, Modifiers, Ui};
use sealbound_net::control::ChatMessage;
use sealbound_rules::{PerSeat, Seat};

use super::open_session::OpenSession;
use crate::session::{MatchStart, Request};
use crate::window::app_state::AppState;
use crate::window::game_summary::GameSummary;
use crate::window::ui::{self, ChatAction, ChatBox, Mood, OpponentDeck};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Tab {
    Chat,
    Deck,
}

pub(super) struct SideTabs {
    tab: Tab,
    chat: ChatBox,
    unread: usize,
    was_typing: bool,
    deck: OpponentDeck,
}

impl SideTabs {
    pub(super) fn new(chat: ChatBox) -> Self {
        let deck = OpponentDeck::default();
        Self { tab: Tab::Chat, chat, unread: 0, was_typing: false, deck }
    }

    pub(super) fn push_chat(&mut self, seat: Seat, message: ChatMessage) {
        self.chat.push(seat, message);
        self.unread += 1;
    }

    pub(super) fn refuse_chat(&mut self) {
        self.chat.warn_too_fast();
    }

    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        app: &mut AppState,
        (start, summary): (&MatchStart, Option<&GameSummary>),
        session: &OpenSession,
        mood: Mood,
    ) {
        self.take_keys(ui);
        if self.tab == Tab::Chat {
            self.unread = 0;
        }
        let tabs = [
            (Tab::Chat, app.locale.format("result-chat", &[("unread", self.unread.into())])),
            (Tab::Deck, app.locale.text("ending-their-deck")),
        ];
        let tabs = ui::segmented(ui, ui.available_width(), &mut self.tab, &tabs);
        ui::register(tabs, app, "result-tabs");
        self.chat.expose_lines(app.locale);
        match self.tab {
            Tab::Chat => drop(mood.frame().show(ui, |ui| self.show_chat(ui, app, start, session))),
            Tab::Deck => match summary {
                Some(summary) => self.deck.show(ui, app, summary),
                None => drop(ui.label(app.locale.text("ending-deck-closed"))),
            },
        }
        self.was_typing = ui.ctx().text_edit_focused();
    }

    /// T goes to the chat, as at the table. Escape leaves its field, and not yet the screen.
    fn take_keys(&mut self, ui: &Ui) {
        let take = |key| ui.input_mut(|input| input.consume_key(Modifiers::NONE, key));
        if self.was_typing {
            take(Key::Escape);
        } else if take(Key::T) {
            self.tab = Tab::Chat;
            self.chat.focus();
        }
    }

    fn show_chat(
        &mut self,
        ui: &mut Ui,
        app: &AppState,
        start: &MatchStart,
        session: &OpenSession,
    ) {
        let names = PerSeat::from_fn(|seat| match seat == start.seat.seat {
            true => start.own_name.as_str(),
            false => start.opponent.name.as_str(),
        });
        match self.chat.show_column(ui, names, session.is_connected(), app.locale) {
            Some(ChatAction::Send(message)) => session.send(Request::Chat(message)),
            Some(ChatAction::Mute(is_muted)) => session.send(Request::Mute(is_muted)),
            Some(ChatAction::Dismiss) | None => {}
        }
    }
}
