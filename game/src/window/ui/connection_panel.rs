//! The invite, the reply code and their fields, for the lobby and for a match that lost its
//! connection.

use egui::Ui;
use sealbound_net::link::{InviteCode, Reach, RelayError, RelayUrl, ReplyCode, has_network};

use super::error_text::{
    explain, explain_code, explain_destination, explain_relay, reachability_sentences,
};
use super::{CheckMark, CodeField, checklist_item, copy_box, copy_link_row, error_box, hint};
use crate::session::{Notice, Request, SessionError};
use crate::window::app_state::AppState;
use crate::window::automation;

#[derive(Default)]
pub(crate) struct ConnectionPanel {
    hosting: Option<Hosting>,
    reply: Option<(ReplyCode, Reach)>,
    relay: Option<Result<RelayUrl, RelayError>>,
    error: Option<SessionError>,
    field: CodeField,
    /// Whether the session is acting on a code from the field.
    is_trying: bool,
    copied: String,
}

struct Hosting {
    invite: InviteCode,
    busy_port: Option<u16>,
    reach: Option<Reach>,
    has_network: bool,
}

impl ConnectionPanel {
    /// Handles the notices about connecting, and ignores the others.
    pub(crate) fn handle_notice(&mut self, notice: Notice) {
        match notice {
            Notice::Listening { invite, busy_port, reach } => {
                self.hosting =
                    Some(Hosting { invite, busy_port, reach, has_network: has_network() });
            }
            Notice::SendReplyCode { code, reach } => self.reply = Some((code, reach)),
            Notice::Relay(state) => self.relay = Some(state),
            Notice::Warning(failure) => (self.error, self.is_trying) = (Some(failure), false),
            _ => {}
        }
    }

    pub(crate) fn has_invite(&self) -> bool {
        self.hosting.is_some()
    }

    pub(crate) fn has_reply(&self) -> bool {
        self.reply.is_some()
    }

    pub(crate) fn show_error(&self, ui: &mut Ui, app: &AppState) {
        if let Some(error) = &self.error {
            error_box(ui, &explain(error, app.locale));
        }
    }

    /// The host's invite, to copy.
    pub(crate) fn show_invite(&mut self, ui: &mut Ui, app: &AppState) {
        let Some(Hosting { invite, busy_port, has_network, .. }) = &self.hosting else { return };
        let (link, invite) = (invite.link(), invite.to_string());
        copy_box(ui, app, "host-copy", &invite, &mut self.copied);
        copy_link_row(ui, app, &link, &mut self.copied);
        automation::expose("invite", || invite);
        automation::expose("has_network", || *has_network);
        if !has_network {
            checklist_item(ui, CheckMark::Failed, app.locale.text("host-no-network"));
        }
        if let Some(port) = busy_port {
            hint(ui, app.locale.format("host-busy-port", &[("port", port.into())]));
        }
    }

    /// The guest's reply code, to copy.
    pub(crate) fn show_reply(&mut self, ui: &mut Ui, app: &AppState) {
        let Some((code, _)) = &self.reply else { return };
        let code = code.to_string();
        ui.label(app.locale.text("join-reply-note"));
        copy_box(ui, app, "join-copy", &code, &mut self.copied);
        automation::expose("reply", || code);
    }

    /// Each step of internet play, and how it went.
    pub(crate) fn show_reachability(&self, ui: &mut Ui, app: &AppState) {
        let guests = self.reply.as_ref().map(|(_, reach)| *reach);
        let Some(reach) = self.host_reachability().or(guests) else { return };
        if let Some(relay) = &self.relay {
            let mark = if relay.is_ok() { CheckMark::Passed } else { CheckMark::Failed };
            checklist_item(ui, mark, explain_relay(relay, app.locale));
        }
        // With a relay, the other steps only decide whether the match becomes direct.
        if matches!(self.relay, Some(Ok(_))) {
            return automation::expose("relay", || true);
        }
        for (worked, sentence) in reachability_sentences(reach, app.locale) {
            checklist_item(
                ui,
                if worked { CheckMark::Passed } else { CheckMark::Failed },
                sentence,
            );
        }
    }

    /// The host's field for a reply code, in internet play.
    pub(crate) fn reply_field(&mut self, ui: &mut Ui, app: &AppState) -> Option<Request> {
        self.host_reachability()?;
        let note = if self.is_trying { "host-punching" } else { "host-reply-note" };
        hint(ui, app.locale.text(note));
        let code = self.field.show(ui, app, ["host-reply", "host-punch"], explain_code)?;
        (self.error, self.is_trying) = (None, true);
        Some(Request::Punch(code))
    }

    /// The guest's field for the invite of a host that has moved.
    pub(crate) fn invite_field(&mut self, ui: &mut Ui, app: &AppState) -> Option<Request> {
        let note = if self.is_trying { "join-redirected" } else { "join-moved" };
        hint(ui, app.locale.text(note));
        let host =
            self.field.show(ui, app, ["join-invite", "join-connect"], explain_destination)?;
        (self.error, self.is_trying) = (None, true);
        Some(Request::Redirect(host))
    }

    fn host_reachability(&self) -> Option<Reach> {
        self.hosting.as_ref()?.reach
    }
}
