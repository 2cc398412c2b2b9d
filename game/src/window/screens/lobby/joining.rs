//! The guest's side of the lobby: dialling, the reply code, and the wait to be let in.

use egui::Ui;

use super::Lobby;
use super::visitor::introduce;
use crate::window::Shared;
use crate::window::screens::page::{self, Tick};

impl Lobby {
    pub(super) fn approach(&mut self, ui: &mut Ui, shared: &Shared) {
        let locale = shared.locale;
        if let Some(host) = &self.host {
            page::heading(
                ui,
                locale.format("join-awaiting", &[("name", host.name.as_str().into())]),
            );
            introduce(ui, locale, host);
        } else if self.rendezvous.has_reply() {
            page::heading(ui, locale.text("join-reply-heading"));
            self.rendezvous.show_reply(ui, shared);
            self.rendezvous.show_reach(ui, shared);
        } else {
            page::heading(ui, locale.text("join-connecting"));
            page::check(ui, Tick::Open, locale.text("join-connecting-note"));
        }
    }
}
