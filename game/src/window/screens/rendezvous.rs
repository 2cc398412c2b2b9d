//! The codes by which two games find each other, before a match and after a lost link.

use egui::Ui;
use sealbound_net::link::{Invite, Reach, ReplyCode};

use super::codes::{CodeField, copy_box};
use super::explain::{explain, explain_code, explain_destination, reach_sentences};
use super::page::{self, Tick};
use crate::session::{Failure, Notice, Request};
use crate::window::{Shared, probe};

#[derive(Default)]
pub(in crate::window) struct Rendezvous {
    hosting: Option<Hosting>,
    reply: Option<(ReplyCode, Reach)>,
    setback: Option<Failure>,
    field: CodeField,
    /// Whether the session is acting on a code from the field.
    is_trying: bool,
    copied: String,
}

struct Hosting {
    invite: Invite,
    busy_port: Option<u16>,
    reach: Option<Reach>,
}

impl Rendezvous {
    /// Takes in a notice, if it is about finding the other game.
    pub(in crate::window) fn hear(&mut self, notice: Notice) {
        match notice {
            Notice::Listening { invite, busy_port, reach } => {
                self.hosting = Some(Hosting { invite, busy_port, reach });
            }
            Notice::SendReplyCode { code, reach } => self.reply = Some((code, reach)),
            Notice::Setback(failure) => (self.setback, self.is_trying) = (Some(failure), false),
            _ => {}
        }
    }

    pub(in crate::window) fn has_invite(&self) -> bool {
        self.hosting.is_some()
    }

    pub(in crate::window) fn has_reply(&self) -> bool {
        self.reply.is_some()
    }

    pub(in crate::window) fn show_setback(&self, ui: &mut Ui, shared: &Shared) {
        if let Some(setback) = &self.setback {
            page::trouble(ui, &explain(setback, shared.locale));
        }
    }

    /// The host's invite, to copy.
    pub(in crate::window) fn show_invite(&mut self, ui: &mut Ui, shared: &Shared) {
        let Some(Hosting { invite, busy_port, .. }) = &self.hosting else { return };
        let invite = invite.to_string();
        copy_box(ui, shared, "host-copy", &invite, &mut self.copied);
        probe::fact("invite", || invite);
        if let Some(port) = busy_port {
            page::aside(ui, shared.locale.format("host-busy-port", &[("port", port.into())]));
        }
    }

    /// The guest's reply code, to copy.
    pub(in crate::window) fn show_reply(&mut self, ui: &mut Ui, shared: &Shared) {
        let Some((code, _)) = &self.reply else { return };
        let code = code.to_string();
        ui.label(shared.locale.text("join-reply-note"));
        copy_box(ui, shared, "join-copy", &code, &mut self.copied);
        probe::fact("reply", || code);
    }

    /// Each step of internet play, and how it went.
    pub(super) fn show_reach(&self, ui: &mut Ui, shared: &Shared) {
        let guests = self.reply.as_ref().map(|(_, reach)| *reach);
        let Some(reach) = self.hosts_reach().or(guests) else { return };
        for (worked, sentence) in reach_sentences(reach, shared.locale) {
            page::check(ui, if worked { Tick::Passed } else { Tick::Failed }, sentence);
        }
    }

    /// The host's field for a reply code, in internet play.
    pub(in crate::window) fn ask_reply(&mut self, ui: &mut Ui, shared: &Shared) -> Option<Request> {
        self.hosts_reach()?;
        let note = if self.is_trying { "host-punching" } else { "host-reply-note" };
        page::aside(ui, shared.locale.text(note));
        let code = self.field.show(ui, shared, ["host-reply", "host-punch"], explain_code)?;
        (self.setback, self.is_trying) = (None, true);
        Some(Request::Punch(code))
    }

    /// The guest's field for the invite of a host that has moved.
    pub(in crate::window) fn ask_invite(
        &mut self,
        ui: &mut Ui,
        shared: &Shared,
    ) -> Option<Request> {
        let note = if self.is_trying { "join-redirected" } else { "join-moved" };
        page::aside(ui, shared.locale.text(note));
        let host =
            self.field.show(ui, shared, ["join-invite", "join-connect"], explain_destination)?;
        (self.setback, self.is_trying) = (None, true);
        Some(Request::Redirect(host))
    }

    fn hosts_reach(&self) -> Option<Reach> {
        self.hosting.as_ref()?.reach
    }
}
