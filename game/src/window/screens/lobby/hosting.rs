//! The host's side of the lobby: the invite, and join requests from guests who lack it.

use egui::Ui;
use sealbound_net::link::Bind;

use super::Lobby;
use super::players::show_opponent;
use crate::session::{PendingGuest, Request, Setup, Start};
use crate::window::app_state::AppState;
use crate::window::automation;
use crate::window::ui::{self, Button, CheckMark, Page, terms_text};

impl Lobby {
    pub(super) fn show_hosting(&mut self, ui: &mut Ui, app: &AppState) {
        let locale = app.locale;
        ui::heading(ui, locale.text("host-heading"));
        if self.connection.has_invite() {
            self.connection.show_invite(ui, app);
            ui::checklist_item(ui, CheckMark::Pending, locale.text("host-waiting"));
            if self.setup.as_ref().is_some_and(Setup::needs_own_cards) {
                ui::hint(ui, locale.text("offer-hosting"));
            }
        } else {
            let opening = if self.internet { "host-opening-internet" } else { "host-opening" };
            ui::checklist_item(ui, CheckMark::Pending, locale.text(opening));
        }
        self.show_terms(ui, app);
        ui.separator();
        if matches!(self.start, Some(Start::Host { bind: Bind::Everywhere(_), .. })) {
            if ui::internet_switch(ui, app, &mut self.internet, "host-internet") {
                return self.restart(app);
            }
            if !self.internet {
                ui::hint(ui, locale.text("host-internet-note"));
            }
        }
        self.connection.show_reachability(ui, app);
        if let Some(request) = self.connection.reply_field(ui, app) {
            self.send(request);
        }
    }

    pub(super) fn show_challenge(&self, ui: &mut Ui, app: &AppState) {
        ui::heading(
            ui,
            app.locale.format("challenge-heading", &[("name", self.friend.as_str().into())]),
        );
        ui::checklist_item(ui, CheckMark::Pending, app.locale.text("challenge-waiting"));
        self.show_terms(ui, app);
    }

    fn show_terms(&self, ui: &mut Ui, app: &AppState) {
        let Some(Setup { terms, .. }) = &self.setup else { return };
        automation::expose("terms", || terms.to_string());
        let summary = [("terms", terms_text::summary(*terms, app.locale).into())];
        ui::checklist_item(ui, CheckMark::Info, app.locale.format("terms-hosting", &summary));
    }

    pub(super) fn show_join_request(&mut self, page: &mut Page, app: &AppState) {
        let Some(PendingGuest { id, guest }) = self.join_requests.first() else { return };
        ui::heading(
            &mut page.body,
            app.locale.format("host-join-request", &[("name", guest.name.as_str().into())]),
        );
        show_opponent(&mut page.body, app.locale, guest);
        // Keyed by guest, so that a key press meant for one never answers the next.
        let answers = page.footer.push_id(format!("{id:?}"), |ui| {
            let accept = ui.add(Button::new(app.locale.text("host-accept")).primary(true));
            let decline = ui::button(ui, app, "host-decline");
            ui::focus_by_default(&decline);
            [ui::register(accept, app, "host-accept").clicked(), decline.clicked()]
        });
        if let [accept @ true, _] | [accept, true] = answers.inner {
            self.send(Request::Answer { guest_id: *id, accept });
            self.join_requests.remove(0);
        }
    }
}
