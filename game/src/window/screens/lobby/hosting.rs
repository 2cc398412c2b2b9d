//! The host's side of the lobby: the invite, and guests who come without it.

use egui::Ui;
use sealbound_net::link::Bind;

use super::visitor::{introduce, reach_steps};
use super::{Hosting, Lobby};
use crate::session::{Knocker, Request, Setup, Start};
use crate::window::screens::codes::{copy_box, internet_switch};
use crate::window::screens::explain::explain_code;
use crate::window::screens::page::{self, Page, Tick};
use crate::window::{Shared, probe, theme};

impl Lobby {
    pub(super) fn invitation(&mut self, ui: &mut Ui, shared: &Shared) {
        let locale = shared.locale;
        page::heading(
            ui,
            locale.text(if self.is_resuming() { "host-resuming" } else { "host-heading" }),
        );
        match &self.hosting {
            None => page::check(
                ui,
                Tick::Open,
                locale.text(if self.internet { "host-opening-internet" } else { "host-opening" }),
            ),
            Some(Hosting { invite, busy_port, .. }) => {
                let invite = invite.to_string();
                copy_box(ui, shared, "host-copy", &invite, &mut self.copied);
                probe::fact("invite", || invite);
                if let Some(port) = busy_port {
                    page::aside(ui, locale.format("host-busy-port", &[("port", port.into())]));
                }
                page::check(ui, Tick::Open, locale.text("host-waiting"));
                if !self.is_resuming() && self.setup.as_ref().is_some_and(Setup::needs_own_cards) {
                    page::aside(ui, locale.text("offer-hosting"));
                }
            }
        }
        ui.separator();
        let reach = self.hosting.as_ref().and_then(|hosting| hosting.reach);
        if matches!(self.start, Some(Start::Host { bind: Bind::Everywhere(_), .. })) {
            if internet_switch(ui, shared, &mut self.internet, "host-internet") {
                return self.restart(shared);
            }
            if !self.internet {
                page::aside(ui, locale.text("host-internet-note"));
            }
        }
        if let Some(reach) = reach {
            reach_steps(ui, locale, reach);
            page::aside(
                ui,
                locale.text(if self.trying_code { "host-punching" } else { "host-reply-note" }),
            );
            if let Some(code) =
                self.field.show(ui, shared, ["host-reply", "host-punch"], explain_code)
            {
                self.send(Request::Punch(code));
                (self.setback, self.trying_code) = (None, true);
            }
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
