//! The middle of the room's page: the tournament in each of its phases.

use egui::{Align, Layout, Ui, UiBuilder};
use sealbound_net::tournament::{Phase, System, Tournament};

use super::{Action, Dialog, standings, tables, text};
use crate::session::{Role, RoomRequest, RoomView, SessionError};
use crate::standings_csv;
use crate::window::app_state::AppState;
use crate::window::route::Route;
use crate::window::ui::{self, theme};

const BUTTON_ROW: f32 = 48.0;

#[derive(Default)]
pub(super) struct TournamentPanel {
    system: System,
    shows_standings: bool,
    /// Whether the organiser is choosing a tournament in place of the one that is shown.
    is_choosing: bool,
}

impl TournamentPanel {
    pub(super) fn show(&mut self, ui: &mut Ui, app: &AppState, view: &RoomView) -> Option<Action> {
        let Some(tournament) = view.tournament.as_deref().filter(|_| !self.is_choosing) else {
            return self.show_choice(ui, app, view);
        };
        ui::heading(ui, text::progress(tournament, app.locale));
        let space = ui.available_rect_before_wrap();
        let (list, row) = space.split_top_bottom_at_y(space.bottom() - BUTTON_ROW);
        let list = &mut ui.new_child(UiBuilder::new().id_salt("list").max_rect(list));
        let mut action = None;
        match tournament.phase() {
            Phase::Playing => action = self.show_round(list, app, view, tournament),
            Phase::Finished => standings::show(list, app, view, tournament),
            _ => show_entries(list, app, tournament),
        }
        let row = UiBuilder::new()
            .id_salt("buttons")
            .max_rect(row)
            .layout(Layout::left_to_right(Align::Center));
        self.show_buttons(&mut ui.new_child(row), app, view, tournament).or(action)
    }

    fn show_choice(&mut self, ui: &mut Ui, app: &AppState, view: &RoomView) -> Option<Action> {
        let locale = app.locale;
        ui::heading(ui, locale.text("room-tournament"));
        if view.role != Role::Organiser {
            ui::hint(ui, locale.text("room-no-tournament"));
            return None;
        }
        ui::hint(ui, locale.text("room-choose"));
        let systems = Vec::from_iter(System::ALL.iter().map(|&it| (it, text::system(it, locale))));
        let row = ui::segmented(ui, ui.available_width(), &mut self.system, &systems);
        ui::register_options(row, app, "room-system", systems.len());
        ui::tinted_box(ui, theme::SEPIA, |ui| {
            ui::hint(ui, locale.text(&format!("room-{}-note", self.system)))
        });
        let buttons = ui.horizontal(|ui| {
            let opens = ui::small_button(ui, app, "room-open-entries", true).clicked();
            (
                opens,
                self.is_choosing && ui::small_button(ui, app, "friends-cancel", false).clicked(),
            )
        });
        let (opens, cancels) = buttons.inner;
        self.is_choosing &= !opens && !cancels;
        opens.then_some(Action::Send(RoomRequest::OpenTournament(self.system)))
    }

    fn show_round(
        &mut self,
        ui: &mut Ui,
        app: &AppState,
        view: &RoomView,
        tournament: &Tournament,
    ) -> Option<Action> {
        let tabs =
            [(false, app.locale.text("room-tables")), (true, app.locale.text("room-standings"))];
        let row = ui::segmented(ui, ui.available_width(), &mut self.shows_standings, &tabs);
        ui::register_options(row, app, "room-tab", tabs.len());
        if self.shows_standings {
            standings::show(ui, app, view, tournament);
            None
        } else {
            tables::show(ui, app, view, tournament)
        }
    }

    fn show_buttons(
        &mut self,
        ui: &mut Ui,
        app: &AppState,
        view: &RoomView,
        tournament: &Tournament,
    ) -> Option<Action> {
        let (phase, is_organiser) = (tournament.phase(), view.role == Role::Organiser);
        let mut is_clicked = |id, is_primary| ui::small_button(ui, app, id, is_primary).clicked();
        let mut action = None;
        if view.is_in_tournament() {
            let (id, drop) = match phase {
                Phase::Entering => ("room-unenter", Action::Send(RoomRequest::DropOut)),
                _ => ("room-drop", Action::Ask(Dialog::DropOut)),
            };
            action = is_clicked(id, false).then_some(drop);
        } else if !view.is_entering && view.own_key.is_some_and(|key| tournament.may_enter(key)) {
            action = is_clicked("room-enter", true)
                .then_some(Action::Send(RoomRequest::EnterTournament));
        }
        if is_organiser
            && phase == Phase::Entering
            && tournament.players().len() > 1
            && is_clicked("room-start", true)
        {
            action = Some(Action::Send(RoomRequest::StartTournament));
        }
        if phase == Phase::Finished {
            let export = |extension, bytes| {
                let name = format!("sealbound-{:.12}.{extension}", tournament.id());
                Action::Open(Route::ExportFile { name, bytes })
            };
            if is_clicked("room-csv", false) {
                action = Some(export("csv", standings_csv::of(tournament).into_bytes()));
            }
            if let Some(path) = view.file.as_ref().filter(|_| is_clicked("room-file", false)) {
                action = Some(std::fs::read(path).map_or_else(
                    |error| {
                        Action::Open(Route::SessionFailed(SessionError::File(
                            path.clone(),
                            error.into(),
                        )))
                    },
                    |bytes| export("tournament", bytes),
                ));
            }
        }
        if is_organiser && matches!(phase, Phase::Entering | Phase::Finished) {
            self.is_choosing = is_clicked("room-new", false);
        }
        action
    }
}

fn show_entries(ui: &mut Ui, app: &AppState, tournament: &Tournament) {
    let (locale, players) = (app.locale, tournament.players());
    let is_seeding = tournament.phase() == Phase::Seeding;
    let rounds = tournament.system().round_count(players.len());
    let counts = [("count", players.len().into()), ("rounds", rounds.into())];
    ui::hint(
        ui,
        if is_seeding {
            locale.text("room-seeding-note")
        } else {
            locale.format("room-entered", &counts)
        },
    );
    ui::scroll_area(ui, |ui| {
        for player in players.iter().filter(|it| !is_seeding || it.owes_share()) {
            ui::truncated_line(ui, &player.name, 20.0);
        }
    });
}
