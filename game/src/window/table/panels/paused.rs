//! The slip over a match that waits for its link, with the codes that can bring the link back.

use egui::{Align2, Event, Key, Ui, pos2};
use sealbound_net::link::LinkLost;
use sealbound_rules::Seat;

use super::area;
use crate::session::{MatchStart, Notice, Request};
use crate::window::screens::{Rendezvous, explain_lost, page};
use crate::window::{Shared, theme};

pub(crate) struct Paused {
    /// `None` if the match was resumed and has had no link yet.
    cause: Option<LinkLost>,
    rendezvous: Rendezvous,
}

impl Paused {
    pub(crate) fn new(cause: Option<LinkLost>) -> Self {
        Self { cause, rendezvous: Rendezvous::default() }
    }

    pub(crate) fn hear(&mut self, notice: Notice) {
        self.rendezvous.hear(notice);
    }

    /// Shows the slip, which keeps every key but Escape from the table.
    pub(in crate::window) fn show(
        &mut self,
        ui: &Ui,
        shared: &Shared,
        start: &MatchStart,
    ) -> Option<Request> {
        if ui.memory(|memory| memory.top_modal_layer().is_some()) {
            return None;
        }
        let place = area(ui, "paused", Align2::CENTER_CENTER, pos2(640.0, 306.0));
        let slip = place.show(ui.ctx(), |ui| {
            theme::use_ink(ui);
            theme::parchment().show(ui, |ui| self.contents(ui, shared, start)).inner
        });
        let is_taken =
            |event: &Event| matches!(event, Event::Key { key, .. } if *key != Key::Escape);
        ui.input_mut(|input| input.events.retain(|event| !is_taken(event)));
        slip.inner
    }

    fn contents(&mut self, ui: &mut Ui, shared: &Shared, start: &MatchStart) -> Option<Request> {
        let locale = shared.locale;
        ui.set_width(700.0);
        if let Some(cause) = self.cause {
            page::heading(ui, locale.text("table-link-lost"));
            ui.label(explain_lost(cause, locale));
            ui.label(locale.text("table-link-retrying"));
        } else {
            let name = start.opponent.name.as_str().into();
            page::heading(ui, locale.format("table-link-awaited", &[("name", name)]));
            ui.label(locale.text("table-link-awaited-text"));
        }
        self.rendezvous.show_setback(ui, shared);
        if start.seat.seat == Seat::Guest {
            self.rendezvous.show_reply(ui, shared);
            return self.rendezvous.ask_invite(ui, shared);
        }
        if self.rendezvous.has_invite() {
            page::aside(ui, locale.text("host-moved"));
        }
        self.rendezvous.show_invite(ui, shared);
        self.rendezvous.ask_reply(ui, shared)
    }
}
