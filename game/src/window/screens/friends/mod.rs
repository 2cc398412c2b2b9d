//! The list of friends: who is there now, the score, and the way to a match with one click.

mod row;

use std::cmp::Reverse;

use egui::{Align, Layout, RichText, Ui, vec2};
use sealbound_net::PublicKey;

use crate::profile::{Friend, ProfileError, Score, Store};
use crate::window::app_state::AppState;
use crate::window::automation;
use crate::window::route::Route;
use crate::window::screen::{Screen, Transition};
use crate::window::ui::error_text::explain;
use crate::window::ui::{self, Page, terms_text, theme};
use row::{Choice, Editing, Row};

#[derive(Default)]
pub(crate) struct Friends {
    /// Read again after a change, and whenever another screen has been on top.
    friends: Option<Vec<(Friend, Score)>>,
    editing: Option<(PublicKey, Editing)>,
    failure: Option<ProfileError>,
}

impl Screen for Friends {
    fn name(&self) -> &'static str {
        "friends"
    }

    fn ui(&mut self, ui: &mut Ui, app: &mut AppState) -> Transition {
        let mut page = Page::open(ui, app, &app.locale.text("menu-friends"), vec2(980.0, 660.0));
        show_visibility(&mut page.body, app);
        let wants_other_terms = show_terms(&mut page.body, app);
        let was_editing = self.editing.is_some();
        let chosen = ui::scroll_area(&mut page.body, |ui| self.show_list(ui, app));
        let is_back = page.back(app, "page-back");
        if is_back && was_editing && ui::escape_pressed(ui) {
            self.editing = None;
        } else if is_back {
            return Transition::Pop;
        }
        match chosen {
            Some((_, Choice::Play(route))) => return Transition::Push(*route),
            Some((key, Choice::Edit(editing))) => self.editing = editing.map(|it| (key, it)),
            Some((key, Choice::Rename(name))) => {
                self.change(app, |store| store.rename_friend(key, name.as_deref()));
            }
            Some((key, Choice::Remove)) => self.change(app, |store| store.remove_friend(key)),
            None if wants_other_terms => return Transition::Push(Route::ChallengeTerms),
            None => return Transition::Stay,
        }
        ui.ctx().request_repaint();
        Transition::Stay
    }

    fn covered(&mut self, _: &mut AppState) {
        *self = Self::default();
    }
}

impl Friends {
    fn show_list(&mut self, ui: &mut Ui, app: &AppState) -> Option<(PublicKey, Choice)> {
        let friends = self.friends.get_or_insert_with(|| {
            read_friends(app).map_err(|error| self.failure = Some(error)).unwrap_or_default()
        });
        if let Some(failure) = &self.failure {
            ui::error_box(ui, &explain(&failure.clone().into(), app.locale));
        } else if friends.is_empty() {
            ui::hint(ui, app.locale.text("friends-none"));
        }
        let sightings = app.presence.sightings().borrow().clone();
        // A row must not move away under the pointer.
        if !ui.rect_contains_pointer(ui.clip_rect()) {
            friends.sort_by_key(|(friend, _)| Reverse(sightings.contains_key(&friend.key)));
        }
        let names = |is_listed: &dyn Fn(&Friend) -> bool| {
            Vec::from_iter(friends.iter().filter(|it| is_listed(&it.0)).map(|it| it.0.name()))
        };
        automation::expose("friends", || names(&|_| true));
        automation::expose("online", || names(&|friend| sightings.contains_key(&friend.key)));

        let mut chosen = None;
        for (index, (friend, score)) in friends.iter().enumerate() {
            let editing = self.editing.as_mut().filter(|it| it.0 == friend.key).map(|it| &mut it.1);
            let row = Row { index, friend, score: *score, sighting: sightings.get(&friend.key) };
            let choice = ui.push_id(friend.key, |ui| row.show(ui, app, editing)).inner;
            chosen = chosen.or(choice.map(|choice| (friend.key, choice)));
        }
        chosen
    }

    fn change(
        &mut self,
        app: &AppState,
        change: impl FnOnce(&mut Store) -> Result<(), ProfileError>,
    ) {
        let failure = app.profile.store().and_then(|mut store| change(&mut store)).err();
        *self = Self { failure, ..Self::default() };
        app.presence.reload_friends();
    }
}

/// Those who are online come first.
fn read_friends(app: &AppState) -> Result<Vec<(Friend, Score)>, ProfileError> {
    let (mut friends, matches) = (app.profile.friends()?.0, app.profile.matches()?);
    let sightings = app.presence.sightings();
    friends.sort_by_key(|friend| Reverse(sightings.borrow().contains_key(&friend.key)));
    let with_score = |friend: Friend| {
        let score = Score::against(friend.key, &matches);
        (friend, score)
    };
    Ok(friends.into_iter().map(with_score).collect())
}

fn show_visibility(ui: &mut Ui, app: &mut AppState) {
    let row = ui.horizontal(|ui| {
        let switch = ui::switch(ui, &mut app.settings.friends_through_relay);
        let switch = ui::register(switch, app, "friends-relay");
        ui.label(RichText::new(app.locale.text("friends-relay")).font(theme::bold(20.0)));
        switch.changed()
    });
    if row.inner {
        app.save_settings();
    }
    ui::hint(ui, app.locale.text("friends-relay-note"));
}

/// Returns whether the player wants to change the terms or the deck.
fn show_terms(ui: &mut Ui, app: &AppState) -> bool {
    let summary = terms_text::summary(app.settings.hosting.terms(), app.locale);
    let size = vec2(ui.available_width() - 6.0, 36.0);
    let row = ui.allocate_ui_with_layout(size, Layout::right_to_left(Align::Center), |ui| {
        let is_clicked = ui::small_button(ui, app, "friends-terms", false).clicked();
        let text = app.locale.format("friends-terms-note", &[("terms", summary.into())]);
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
            ui::truncated_line(ui, text, 20.0)
        });
        is_clicked
    });
    row.inner
}
