//! Shows a player who watches their match, and gives the host the invite for more.

use egui::text::LayoutJob;
use egui::{Align, Layout, RichText, Ui, vec2};
use sealbound_net::link::InviteCode;

use crate::session::Spectators;
use crate::window::app_state::AppState;
use crate::window::automation;
use crate::window::table::layout;
use crate::window::table::overlay::OverlayContext;
use crate::window::ui::{self, Button, theme};

#[derive(Default)]
pub(super) struct SpectatorList {
    pub(super) watching: Spectators,
    pub(super) invite: Option<InviteCode>,
    is_copied: bool,
}

impl SpectatorList {
    pub(super) fn show(&mut self, ui: &Ui, app: &AppState, table: OverlayContext<'_>) {
        let Spectators { names, count } = self.watching.clone();
        automation::expose("spectators", || names.clone());
        let place = if app.settings.technical_details {
            layout::SPECTATORS_ABOVE_HASH
        } else {
            layout::SPECTATORS
        };
        table.panel(ui, "spectators", place, |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            ui.horizontal(|ui| {
                let heading = app.locale.format("watch-count", &[("count", count.into())]);
                ui.label(RichText::new(heading).font(theme::bold(16.0)).color(theme::GOLD));
                ui.with_layout(Layout::right_to_left(Align::Min), |ui| self.invite_button(ui, app));
            });
            let names = names.join(", ");
            let mut line = LayoutJob::simple(
                names.clone(),
                theme::body(15.0),
                theme::CREAM,
                ui.available_width(),
            );
            line.wrap.max_rows = 1;
            ui.label(ui.painter().layout_job(line)).on_hover_text(names);
        });
    }

    fn invite_button(&mut self, ui: &mut Ui, app: &AppState) {
        let Some(invite) = &self.invite else { return };
        let label = app.locale.text(if self.is_copied { "page-copied" } else { "watch-invite" });
        let button = ui.add(Button::new(label).size(vec2(60.0, 22.0)).tight());
        button.surrender_focus();
        if ui::is_clicked(
            ui,
            button.on_hover_text(app.locale.text("watch-invite-note")),
            app,
            "watch-invite",
        ) {
            ui.ctx().copy_text(invite.to_string());
            self.is_copied = true;
        }
    }
}
