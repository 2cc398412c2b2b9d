//! The guest's side of the lobby: dialling, the reply code, and the wait to be let in.

use egui::Ui;
use sealbound_net::link::Destination;

use super::Lobby;
use super::visitor::{introduce, reach_steps};
use crate::session::Request;
use crate::window::screens::codes::copy_box;
use crate::window::screens::explain::explain_destination;
use crate::window::screens::page::{self, Tick};
use crate::window::{Shared, probe};

impl Lobby {
    pub(super) fn approach(&mut self, ui: &mut Ui, shared: &Shared) {
        let locale = shared.locale;
        if let Some(host) = &self.host {
            page::heading(
                ui,
                locale.format("join-awaiting", &[("name", host.name.as_str().into())]),
            );
            introduce(ui, locale, host);
        } else if let Some((code, reach)) = &self.reply {
            page::heading(ui, locale.text("join-reply-heading"));
            ui.label(locale.text("join-reply-note"));
            let code = code.to_string();
            copy_box(ui, shared, "join-copy", &code, &mut self.copied);
            probe::fact("reply", || code);
            reach_steps(ui, locale, *reach);
        } else {
            page::heading(ui, locale.text("join-connecting"));
            page::check(
                ui,
                Tick::Open,
                locale.text(if self.is_resuming() {
                    "join-resume-note"
                } else {
                    "join-connecting-note"
                }),
            );
        }
        if self.is_resuming() {
            ui.separator();
            page::aside(
                ui,
                locale.text(if self.trying_code { "join-redirected" } else { "join-moved" }),
            );
            if let Some(host) = self.field.show::<Destination>(
                ui,
                shared,
                ["join-invite", "join-connect"],
                explain_destination,
            ) {
                self.send(Request::Redirect(host));
                (self.setback, self.trying_code) = (None, true);
            }
        }
    }
}
