//! The join screen: a field for an invite or an address, and the hosts on the local network.

use egui::{Align, Layout, Ui, vec2};
use sealbound_net::link::Destination;

use super::codes::{CodeField, internet_switch};
use super::explain::{explain, explain_destination};
use super::lobby::Lobby;
use super::page::{self, Page};
use crate::session::{Failure, FoundHost, LanWatch, Start};
use crate::window::{Screen, Shared, Transition, probe, theme};

#[derive(Default)]
pub(super) struct Join {
    field: CodeField,
    internet: bool,
    lan: Option<Result<LanWatch, Failure>>,
}

impl Screen for Join {
    fn name(&self) -> &'static str {
        "join"
    }

    fn ui(&mut self, ui: &mut Ui, shared: &mut Shared) -> Transition {
        let mut page = Page::open(ui, shared, &shared.locale.text("menu-join"), vec2(900.0, 620.0));
        let typed = self.by_invite(&mut page.body, shared);
        page.body.separator();
        let listed = self.nearby(&mut page.body, shared);
        if page.back(shared, "page-back") {
            return Transition::Pop;
        }
        match typed.or(listed) {
            Some(host) => {
                Transition::Push(Box::new(Lobby::start(shared, Start::Join(host), self.internet)))
            }
            None => Transition::Stay,
        }
    }

    fn covered(&mut self, _: &mut Shared) {
        self.lan = None;
    }
}

impl Join {
    fn by_invite(&mut self, ui: &mut Ui, shared: &Shared) -> Option<Destination> {
        let locale = shared.locale;
        page::heading(ui, locale.text("join-heading"));
        let destination =
            self.field.show(ui, shared, ["join-invite", "join-connect"], explain_destination);
        internet_switch(ui, shared, &mut self.internet, "join-internet");
        page::aside(ui, locale.text("join-internet-note"));
        destination
    }

    fn nearby(&mut self, ui: &mut Ui, shared: &Shared) -> Option<Destination> {
        page::heading(ui, shared.locale.text("join-nearby"));
        let lan = self.lan.get_or_insert_with(|| {
            LanWatch::start(shared.library.standard_cards(), shared.waker())
        });
        let hosts = lan.as_ref().map(LanWatch::hosts);
        match &hosts {
            Err(failure) => page::aside(ui, explain(failure, shared.locale)),
            Ok(hosts) if hosts.is_empty() => page::aside(ui, shared.locale.text("join-searching")),
            Ok(_) => {}
        }
        let hosts = hosts.unwrap_or_default();
        probe::fact("hosts", || hosts.iter().map(|host| host.name.as_str()).collect::<Vec<_>>());
        let mut chosen = None;
        page::scrolling(ui, |ui| {
            for (index, host) in hosts.into_iter().enumerate() {
                // Keyed by host, so that the focus stays with it when the list changes.
                if ui
                    .push_id(host.invite.to_string(), |ui| host_row(ui, shared, index, &host))
                    .inner
                {
                    chosen = Some(Destination::Invite(host.invite));
                }
            }
        });
        chosen
    }
}

/// An incompatible host can still be tried, which shows both players what differs.
fn host_row(ui: &mut Ui, shared: &Shared, index: usize, host: &FoundHost) -> bool {
    let (status, colour) = match host {
        FoundHost { compatible: false, .. } => ("join-incompatible", theme::WAX),
        FoundHost { resuming: true, .. } => ("join-resuming", theme::SEPIA),
        _ => ("join-open", theme::MOSS),
    };
    let mut clicked = false;
    page::inset(ui, colour, |ui| {
        ui.allocate_ui_with_layout(
            vec2(ui.available_width(), 38.0),
            Layout::right_to_left(Align::Center),
            |ui| {
                let button = ui.add(
                    theme::Button::new(shared.locale.text("join-connect")).size(vec2(110.0, 38.0)),
                );
                clicked = page::control(button, shared, &format!("join-host.{index}")).clicked();
                ui.colored_label(colour, shared.locale.text(status));
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                    page::one_line(ui, &host.name, 22.0)
                });
            },
        );
    });
    clicked
}
