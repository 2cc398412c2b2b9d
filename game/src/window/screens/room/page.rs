//! The room's page: its three columns, the line above them and the buttons under them.

use std::time::{Duration, Instant};

use egui::{Align, Key, Label, Layout, Rect, RichText, Ui, vec2};
use sealbound_rules::pools::DeckFormat;

use super::{Action, Dialog, RoomScreen, members, text};
use crate::session::{Role, RoomRequest, RoomStart, RoomView, SeatState, SessionError, Setup};
use crate::window::app_state::AppState;
use crate::window::automation;
use crate::window::route::Route;
use crate::window::ui::error_text::explain;
use crate::window::ui::{self, Button, CheckMark, Page, theme};

const MEMBERS_WIDTH: f32 = 340.0;
const CHAT_WIDTH: f32 = 270.0;
const GAP: f32 = 18.0;
const REFUSAL_SHOWN: Duration = Duration::from_secs(8);
const WARNING_SHOWN: Duration = Duration::from_secs(20);

impl RoomScreen {
    /// The page before the room has answered, or after it has refused.
    pub(super) fn show_entrance(&self, ui: &mut Ui, app: &mut AppState) -> Option<Action> {
        let mut page =
            Page::open(ui, app, &app.locale.text("room-plain-title"), vec2(860.0, 400.0));
        match &self.failure {
            Some(failure) => ui::error_box(&mut page.body, &explain(failure, app.locale)),
            None => ui::checklist_item(
                &mut page.body,
                CheckMark::Pending,
                app.locale.text("room-connecting"),
            ),
        }
        let is_stored =
            self.room.view().role != Role::Observer && RoomStart::stored(&app.profile).is_some();
        let is_open_elsewhere = matches!(self.failure, Some(SessionError::AlreadyInRoom));
        if is_stored
            && !is_open_elsewhere
            && ui::button(&mut page.footer, app, "room-forget").clicked()
        {
            return Some(Action::Ask(Dialog::Leave));
        }
        page.back(app, "page-back").then_some(Action::Leave(RoomRequest::Suspend))
    }

    pub(super) fn show_page(
        &mut self,
        ui: &mut Ui,
        app: &mut AppState,
        view: &RoomView,
    ) -> Option<Action> {
        let mut page =
            Page::open(ui, app, &app.locale.text("room-plain-title"), vec2(1260.0, 680.0));
        let is_escape_taken = self.dialog.is_some() || self.chat.was_typing;
        self.show_status(&mut page.body, app, view);
        let body = page.body.available_rect_before_wrap();
        let (left, rest) = body.split_left_right_at_x(body.left() + MEMBERS_WIDTH);
        let (middle, right) = rest.split_left_right_at_x(rest.right() - CHAT_WIDTH);
        let mut column =
            |name, rect: Rect| ui::ink_area(ui, name, rect, Layout::top_down(Align::Min));
        let mut columns =
            [column("members", left), column("tournament", middle.shrink2(vec2(GAP, 0.0)))];
        let actions = [
            members::show(&mut columns[0], app, view),
            self.panel.show(&mut columns[1], app, view),
            self.chat.show(ui, right, app, view),
            self.show_buttons(&mut page.footer, app, view),
        ];
        let is_escaping = ui.input(|input| input.key_pressed(Key::Escape));
        let is_leaving = page.back(app, "room-leave") && !(is_escaping && is_escape_taken);
        let leave = is_leaving.then_some(Action::Ask(Dialog::Leave));
        actions.into_iter().flatten().next().or(leave)
    }

    /// One line: whose room it is and its terms, or else what is wrong.
    fn show_status(&mut self, ui: &mut Ui, app: &AppState, view: &RoomView) {
        if let Some((challenge, own_key)) = view.status.challenge.zip(view.own_key) {
            self.challenged = Some((challenge.opponent, challenge.table(own_key), Instant::now()));
        }
        self.challenged.take_if(|(.., open_at)| {
            view.status.challenge.is_none() && open_at.elapsed() > REFUSAL_SHOWN
        });
        self.warning.take_if(|(_, since)| since.elapsed() > WARNING_SHOWN);
        let warning = self.warning.as_ref().map(|(warning, _)| warning);
        if self.challenged.is_some() || warning.is_some() {
            app.egui.request_repaint_after(Duration::from_secs(1));
        }
        let declined = self.challenged.and_then(|(key, table, _)| {
            view.roster.member(key).filter(|it| it.status.declined == Some(table))
        });
        let needs_other_deck =
            Setup { terms: view.roster.terms, ..self.setup.clone() }.needs_own_cards();
        let deck_problem = needs_other_deck.then_some(&SessionError::OwnCardsInRoom);
        let (line, colour) = match (self.failure.as_ref().or(deck_problem).or(warning), declined) {
            (Some(problem), _) => (explain(problem, app.locale), theme::WAX),
            _ if !view.is_connected => (app.locale.text("room-organiser-away"), theme::WAX),
            (_, Some(member)) => (
                app.locale
                    .format("error-challenge-declined", &[("name", member.name.as_str().into())]),
                theme::SEPIA,
            ),
            _ => (text::room_summary(view, app.locale), theme::SEPIA),
        };
        automation::expose("status", || line.as_str());
        ui.vertical_centered(|ui| {
            ui.add(Label::new(RichText::new(line).font(theme::body(18.0)).color(colour)).truncate())
        });
    }

    fn show_buttons(&mut self, footer: &mut Ui, app: &AppState, view: &RoomView) -> Option<Action> {
        let mut action = None;
        if let Some((seat, SeatState::Left)) = &view.seat {
            if ui::primary_button(footer, app, "room-return").clicked() {
                action = Some(Action::SitDown(Box::new(seat.clone())));
            }
            if seat.round.is_none() && ui::button(footer, app, "room-give-up").clicked() {
                action = Some(Action::Send(RoomRequest::LeaveChallenge));
            }
        }
        if ui::button(footer, app, "room-projector").clicked() {
            action = Some(Action::Project(true));
        }
        if let Some(invite) = &view.invite {
            automation::expose("invite", || invite.to_string());
            let label =
                app.locale.text(if self.is_invite_copied { "page-copied" } else { "room-invite" });
            if ui::register(
                footer.add(Button::new(label).size(vec2(150.0, 42.0))),
                app,
                "room-invite",
            )
            .clicked()
            {
                footer.ctx().copy_text(invite.to_string());
                self.is_invite_copied = true;
            }
        }
        if view.roster.terms.format() == DeckFormat::Constructed {
            let button = ui::button(footer, app, "menu-deck");
            if button.on_hover_text(app.current_deck().name(app.locale.language())).clicked() {
                action = Some(Action::Open(Route::DeckChoice));
            }
        }
        footer.add_space(10.0);
        footer.label(RichText::new(app.locale.text("room-away")).font(theme::bold(20.0)));
        let mut is_away = view.status.is_away;
        if ui::register(ui::switch(footer, &mut is_away), app, "room-away").changed() {
            action = Some(Action::Send(RoomRequest::SetAway(is_away)));
        }
        action
    }
}
