//! One friend in the list.

use egui::{Align, Color32, Key, Layout, Ui, vec2};
use sealbound_net::link::{PathKind, Sighting, Status};

use crate::profile::{Friend, Score};
use crate::session::{MAX_NAME_CHARS, SessionError, nickname};
use crate::window::app_state::AppState;
use crate::window::route::Route;
use crate::window::ui::{self, Button, theme};

const HEIGHT: f32 = 54.0;

pub(super) struct Row<'a> {
    pub(super) index: usize,
    pub(super) friend: &'a Friend,
    pub(super) score: Score,
    pub(super) sighting: Option<&'a Sighting>,
}

/// A change that the player has begun in a row.
pub(super) enum Editing {
    Name { typed: String, has_focused: bool },
    Removal,
}

pub(super) enum Choice {
    Play(Box<Route>),
    /// Begins a change, or gives it up.
    Edit(Option<Editing>),
    Rename(Option<String>),
    Remove,
}

impl Row<'_> {
    pub(super) fn show(
        &self,
        ui: &mut Ui,
        app: &AppState,
        editing: Option<&mut Editing>,
    ) -> Option<Choice> {
        let mut choice = None;
        let colour =
            if matches!(editing, Some(Editing::Removal)) { theme::WAX } else { self.colour() };
        ui::tinted_box(ui, colour, |ui| {
            let (size, layout) =
                (vec2(ui.available_width(), HEIGHT), Layout::right_to_left(Align::Center));
            let contents = |ui: &mut Ui| match editing {
                None => self.show_friend(ui, app),
                Some(Editing::Name { typed, has_focused }) => {
                    self.ask_for_name(ui, app, typed, has_focused)
                }
                Some(Editing::Removal) => self.confirm_removal(ui, app),
            };
            choice = ui.allocate_ui_with_layout(size, layout, contents).inner;
        });
        choice
    }

    fn colour(&self) -> Color32 {
        if self.sighting.is_some() { theme::MOSS } else { theme::SEPIA }
    }

    fn show_friend(&self, ui: &mut Ui, app: &AppState) -> Option<Choice> {
        let status = self.sighting.map(|seen| &seen.status);
        let (label, is_free) = match status {
            Some(Status { unfinished: Some(_), .. }) => ("resume-go", true),
            Some(Status { table: Some(_), .. }) => ("friends-join", true),
            _ => ("friends-challenge", status.is_some_and(|status| !status.is_playing)),
        };
        let (label, free) = (app.locale.text(label), self.sighting.filter(|_| is_free));
        let play = ui
            .add_enabled(free.is_some(), Button::new(label).primary(true).size(vec2(150.0, 42.0)));
        ui::focus_by_default(&play);
        let is_playing = ui::register(play, app, &format!("friends-play.{}", self.index)).clicked();
        let [remove, rename] =
            ["friends-remove", "friends-rename"].map(|id| self.button(ui, app, id));

        ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
            let dot = ui.allocate_space(vec2(18.0, HEIGHT)).1.center();
            let fill = if self.sighting.is_some() { theme::MOSS } else { Color32::TRANSPARENT };
            ui.painter().circle(dot, 7.0, fill, (1.5, self.colour()));
            ui.vertical(|ui| {
                ui.spacing_mut().item_spacing.y = 2.0;
                ui::truncated_line(ui, self.friend.name(), 23.0);
                ui::truncated_paragraph(ui, &self.details(app), 1);
            });
        });
        if let Some(sighting) = free.filter(|_| is_playing) {
            let route = Route::to_friend(&app.profile, self.friend.key, sighting);
            let gone = || Route::SessionFailed(SessionError::NothingToResume);
            Some(Choice::Play(Box::new(route.unwrap_or_else(gone))))
        } else if rename {
            let typed = self.friend.name().to_owned();
            Some(Choice::Edit(Some(Editing::Name { typed, has_focused: false })))
        } else {
            remove.then_some(Choice::Edit(Some(Editing::Removal)))
        }
    }

    fn details(&self, app: &AppState) -> String {
        let state = app.locale.text(match self.sighting {
            None => "friends-offline",
            Some(seen) if seen.status.unfinished.is_some() => "friends-waiting",
            Some(seen) if seen.status.table.is_some() => "friends-hosting",
            Some(seen) if seen.status.is_playing => "friends-playing",
            Some(seen) if seen.path == PathKind::Relay => "friends-online",
            Some(_) => "friends-nearby",
        });
        let Score { won, lost, drawn } = self.score;
        let values = [
            ("state", state.into()),
            ("won", won.into()),
            ("lost", lost.into()),
            ("drawn", drawn.into()),
        ];
        app.locale.format("friends-details", &values)
    }

    fn ask_for_name(
        &self,
        ui: &mut Ui,
        app: &AppState,
        typed: &mut String,
        has_focused: &mut bool,
    ) -> Option<Choice> {
        let [cancel, save] = ["friends-cancel", "friends-save"].map(|id| self.button(ui, app, id));
        let field = ui::text_field(typed, self.friend.own_name.clone());
        let field = field.char_limit(MAX_NAME_CHARS).vertical_align(Align::Center);
        let field =
            ui::register(ui.add_sized([ui.available_width(), 40.0], field), app, "friends-name");
        if !std::mem::replace(has_focused, true) {
            field.request_focus();
        }
        ui::select_on_focus(&field);
        if save || field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter)) {
            Some(Choice::Rename(nickname(typed).filter(|name| *name != self.friend.own_name)))
        } else {
            cancel.then_some(Choice::Edit(None))
        }
    }

    /// Cancel takes the place of the button that led here, so a double click removes nobody.
    fn confirm_removal(&self, ui: &mut Ui, app: &AppState) -> Option<Choice> {
        let confirm =
            Button::new(app.locale.text("friends-remove")).primary(true).size(vec2(150.0, 42.0));
        let is_confirmed = ui::register(ui.add(confirm), app, "friends-confirm").clicked();
        let cancel = self.button(ui, app, "friends-cancel");
        let question = app.locale.format("friends-removal", &[("name", self.friend.name().into())]);
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
            ui::truncated_paragraph(ui, &question, 2)
        });
        if is_confirmed { Some(Choice::Remove) } else { cancel.then_some(Choice::Edit(None)) }
    }

    fn button(&self, ui: &mut Ui, app: &AppState, id: &str) -> bool {
        let button = ui.add(Button::new(app.locale.text(id)).size(vec2(100.0, 34.0)));
        ui::register(button, app, &format!("{id}.{}", self.index)).clicked()
    }
}
