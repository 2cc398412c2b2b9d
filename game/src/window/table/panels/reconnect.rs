//! The panels for an opponent who is away or silent, with the codes for reconnecting and the claim.

use egui::{Align2, Event, Key, Modifiers, Order, Rect, Ui};
use sealbound_net::link::LinkLost;
use sealbound_rules::Seat;

use crate::session::{MatchStart, Notice, Request};
use crate::window::app_state::AppState;
use crate::window::automation;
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

    pub(crate) fn cause(&self) -> Option<LinkLost> {
        self.cause
    }

    pub(crate) fn handle_notice(&mut self, notice: Notice) {
        self.connection.handle_notice(notice);
    }

    /// Shows the panel in the middle of `column`. It takes every key but Escape.
    pub(in crate::window) fn show(
        &mut self,
        ui: &Ui,
        app: &AppState,
        column: Rect,
        start: &MatchStart,
        can_claim: bool,
    ) -> Option<Request> {
        if is_menu_open(ui) {
            return None;
        }
        let request = show_panel(ui, "paused", column, |ui| {
            let request = self.contents(ui, app, start);
            can_claim.then(|| claim_offer(ui, app, "absent-away", start)).flatten().or(request)
        });
        let is_taken =
            |event: &Event| matches!(event, Event::Key { key, .. } if *key != Key::Escape);
        ui.input_mut(|input| input.events.retain(|event| !is_taken(event)));
        request
    }

    fn contents(&mut self, ui: &mut Ui, app: &AppState, start: &MatchStart) -> Option<Request> {
        let locale = app.locale;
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

/// Offers a claim against an opponent who is connected. The table under it can still be used.
pub(in crate::window) fn show_silence(
    ui: &Ui,
    app: &AppState,
    column: Rect,
    start: &MatchStart,
) -> Option<Request> {
    if is_menu_open(ui) {
        return None;
    }
    show_panel(ui, "silence", column, |ui| claim_offer(ui, app, "absent-silent", start))
}

fn is_menu_open(ui: &Ui) -> bool {
    ui.memory(|memory| memory.top_modal_layer().is_some())
}

/// A parchment as wide as `column`, and as high as its contents.
fn show_panel(
    ui: &Ui,
    name: &'static str,
    column: Rect,
    contents: impl FnOnce(&mut Ui) -> Option<Request>,
) -> Option<Request> {
    let (place, frame) =
        (ui::stage_area(ui, name, Align2::CENTER_CENTER, column.center()), theme::parchment());
    let before = ui.memory(|memory| memory.area_rect(name)).map(|rect| rect.size());
    let panel = place.order(Order::Foreground).show(ui.ctx(), |ui| {
        theme::use_ink(ui);
        ui.set_width(column.width());
        let framed = frame.show(ui, |ui| {
            ui.set_width(ui.available_width());
            contents(ui)
        });
        framed.inner
    });
    // An area is centred by its size in the frame before.
    if before.is_none_or(|size| (size - panel.response.rect.size()).length() > 1.0) {
        ui.ctx().request_repaint();
    }
    automation::expose_rect(name, panel.response.rect);
    panel.inner
}

/// The message `reason`, what a claim means, and its button.
fn claim_offer(ui: &mut Ui, app: &AppState, reason: &str, start: &MatchStart) -> Option<Request> {
    let (locale, mut is_claimed) = (app.locale, false);
    ui::tinted_box(ui, theme::WAX, |ui| {
        ui::truncated_line(
            ui,
            locale.format(reason, &[("name", start.opponent.name.as_str().into())]),
            20.0,
        );
        ui::hint(ui, locale.text("absent-claim-note"));
        let button = ui.add(ui::Button::new(locale.text("absent-claim")));
        // It has a key of its own, so that an Enter meant for the table never claims.
        button.surrender_focus();
        is_claimed = ui::is_clicked(ui, button, app, "absent-claim")
            || ui.input_mut(|input| input.consume_key(Modifiers::NONE, Key::F4));
    });
    is_claimed.then_some(Request::Claim)
}
