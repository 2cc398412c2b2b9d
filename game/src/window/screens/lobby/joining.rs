//! The guest's side of the lobby: connecting, the reply code, and the wait to be accepted.

use egui::Ui;

use super::Lobby;
use super::players::show_opponent;
use crate::session::Start;
use crate::window::app_state::AppState;
use crate::window::ui::{self, CheckMark};

impl Lobby {
    pub(super) fn show_joining(&mut self, ui: &mut Ui, app: &AppState) {
        let locale = app.locale;
        if let Some(host) = &self.host {
            ui::heading(ui, locale.format("join-awaiting", &[("name", host.name.as_str().into())]));
            show_opponent(ui, locale, host);
        } else if self.connection.has_reply() {
            ui::heading(ui, locale.text("join-reply-heading"));
            self.connection.show_reply(ui, app);
            self.connection.show_reachability(ui, app);
        } else if matches!(self.start, Some(Start::Call(_))) {
            ui::heading(
                ui,
                locale.format("challenge-heading", &[("name", self.friend.as_str().into())]),
            );
            let note = if self.is_friend_asked { "challenge-asked" } else { "challenge-calling" };
            ui::checklist_item(ui, CheckMark::Pending, locale.text(note));
        } else {
            ui::heading(ui, locale.text("join-connecting"));
            ui::checklist_item(ui, CheckMark::Pending, locale.text("join-connecting-note"));
        }
    }
}
