//! The panel shown while an online match has no connection, with the codes for reconnecting.

use egui::{Align2, Event, Key, Ui, pos2};
use sealbound_net::link::LinkLost;
use sealbound_rules::Seat;

use super::area;
use crate::session::{MatchStart, Notice, Request};
use crate::window::app_state::AppState;
use crate::window::ui::error_text::explain_lost;
use crate::window::ui::{self, ConnectionPanel, theme};

pub(crate) struct ReconnectPanel {
    /// `None` if the match was resumed and has not connected yet.
    cause: Option<LinkLost>,
    connection: ConnectionPanel,
}

impl ReconnectPanel {
    pub(crate) fn new(cause: Option<LinkLost>) -> Self {
        Self { cause, connection: ConnectionPanel::default() }
    }

    pub(crate) fn handle_notice(&mut self, notice: Notice) {
        self.connection.handle_notice(notice);
    }

    /// Shows the panel, which takes every key but Escape.
    pub(in crate::window) fn show(
        &mut self,
        ui: &Ui,
        app: &AppState,
        start: &MatchStart,
    ) -> Option<Request> {
        if ui.memory(|memory| memory.top_modal_layer().is_some()) {
            return None;
        }
        let place = area(ui, "paused", Align2::CENTER_CENTER, pos2(640.0, 306.0));
        let panel = place.show(ui.ctx(), |ui| {
            theme::use_ink(ui);
            theme::parchment().show(ui, |ui| self.contents(ui, app, start)).inner
        });
        let is_taken =
            |event: &Event| matches!(event, Event::Key { key, .. } if *key != Key::Escape);
        ui.input_mut(|input| input.events.retain(|event| !is_taken(event)));
        panel.inner
    }

    fn contents(&mut self, ui: &mut Ui, app: &AppState, start: &MatchStart) -> Option<Request> {
        let locale = app.locale;
        ui.set_width(700.0);
        let name = [("name", start.opponent.name.as_str().into())];
        if self.cause == Some(LinkLost::Closed) {
            ui::heading(ui, locale.format("absent-left", &name));
            ui.label(locale.text("absent-left-text"));
        } else if let Some(cause) = self.cause {
            ui::heading(ui, locale.text("table-link-lost"));
            ui.label(explain_lost(cause, locale));
            ui.label(locale.text("table-link-retrying"));
        } else {
            ui::heading(ui, locale.format("table-link-awaited", &name));
            ui.label(locale.text("table-link-awaited-text"));
        }
        self.connection.show_error(ui, app);
        if start.seat.seat == Seat::Guest {
            self.connection.show_reply(ui, app);
            return self.connection.invite_field(ui, app);
        }
        if self.connection.has_invite() {
            ui::hint(ui, locale.text("host-moved"));
        }
        self.connection.show_invite(ui, app);
        self.connection.reply_field(ui, app)
    }
}
