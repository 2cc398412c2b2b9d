//! The host's side of the lobby: the invite, and guests who come without it.

use egui::Ui;
use sealbound_net::link::Bind;

use super::Lobby;
use super::visitor::introduce;
use crate::session::{Knocker, Request, Setup, Start};
use crate::window::screens::codes::internet_switch;
use crate::window::screens::page::{self, Page, Tick};
use crate::window::{Shared, theme};

impl Lobby {
    pub(super) fn invitation(&mut self, ui: &mut Ui, shared: &Shared) {
        let locale = shared.locale;
        page::heading(ui, locale.text("host-heading"));
        if self.rendezvous.has_invite() {
            self.rendezvous.show_invite(ui, shared);
            page::check(ui, Tick::Open, locale.text("host-waiting"));
            if self.setup.as_ref().is_some_and(Setup::needs_own_cards) {
                page::aside(ui, locale.text("offer-hosting"));
            }
        } else {
            let opening = if self.internet { "host-opening-internet" } else { "host-opening" };
            page::check(ui, Tick::Open, locale.text(opening));
        }
        ui.separator();
        if matches!(self.start, Some(Start::Host { bind: Bind::Everywhere(_), .. })) {
            if internet_switch(ui, shared, &mut self.internet, "host-internet") {
                return self.restart(shared);
            }
            if !self.internet {
                page::aside(ui, locale.text("host-internet-note"));
            }
        }
        self.rendezvous.show_reach(ui, shared);
        if let Some(request) = self.rendezvous.ask_reply(ui, shared) {
            self.send(request);
        }
    }

    pub(super) fn knock(&mut self, page: &mut Page, shared: &Shared) {
        let Some(Knocker { id, guest }) = self.knockers.first() else { return };
        page::heading(
            &mut page.body,
            shared.locale.format("host-knock", &[("name", guest.name.as_str().into())]),
        );
        introduce(&mut page.body, shared.locale, guest);
        // Keyed by guest, so that a key press meant for one never answers the next.
        let answers = page.footer.push_id(format!("{id:?}"), |ui| {
            let accept =
                ui.add(theme::Button::new(shared.locale.text("host-accept")).primary(true));
            let decline = page::action(ui, shared, "host-decline");
            page::keep_focus(&decline);
            [page::control(accept, shared, "host-accept").clicked(), decline.clicked()]
        });
        if let [accept @ true, _] | [accept, true] = answers.inner {
            self.send(Request::Answer { visitor: *id, accept });
            self.knockers.remove(0);
        }
    }
}
