//! A room: its members, its tournament and its chat, or all of it as a projector shows it.

mod alerts;
mod chat;
mod dialogs;
mod members;
mod page;
mod projector;
mod standings;
mod tables;
mod text;
mod tournament_panel;

use std::time::Instant;

use egui::{Ui, vec2};
use sealbound_net::PublicKey;
use sealbound_rules::{Hash, Language};

use crate::session::{
    Notice, Role, Room, RoomRequest, RoomSeat, RoomStart, SessionError, Setup, Start, WatchTarget,
};
use crate::sound::Sound;
use crate::window::app_state::AppState;
use crate::window::route::Route;
use crate::window::screen::{Screen, Transition};
use crate::window::ui::{self, Button};
use alerts::Alerts;
use chat::Chat;
use dialogs::Dialog;
use projector::Projector;
use tournament_panel::TournamentPanel;

/// What the player asks for, in any part of the screen.
enum Action {
    Send(RoomRequest),
    /// Sends this, and leaves the screen.
    Leave(RoomRequest),
    SitDown(Box<RoomSeat>),
    Watch(WatchTarget),
    Open(Route),
    Ask(Dialog),
    Dismiss,
    /// Opens or closes the projector's view.
    Project(bool),
}

pub(crate) struct RoomScreen {
    room: Room,
    /// What each match starts from.
    setup: Setup,
    /// The deck in the settings when the setup's was taken.
    last_deck: Option<String>,
    chat: Chat,
    panel: TournamentPanel,
    alerts: Alerts,
    dialog: Option<Dialog>,
    projector: Option<Projector>,
    /// The tournament whose finish has been shown.
    celebrated: Option<Hash>,
    /// The member whom the player challenged last, the table of that challenge, and when it was last open.
    challenged: Option<(PublicKey, Hash, Instant)>,
    is_invite_copied: bool,
    /// The latest, and when it came.
    warning: Option<(SessionError, Instant)>,
    failure: Option<SessionError>,
}

impl RoomScreen {
    pub(crate) fn new(app: &AppState, setup: Setup, start: RoomStart) -> Self {
        Self {
            projector: matches!(start, RoomStart::Observe(_)).then(Projector::default),
            room: Room::start(setup.clone(), start, app.waker()),
            setup,
            last_deck: app.settings.last_deck.clone(),
            chat: Chat::default(),
            panel: TournamentPanel::default(),
            alerts: Alerts::default(),
            dialog: None,
            celebrated: None,
            challenged: None,
            is_invite_copied: false,
            warning: None,
            failure: None,
        }
    }

    fn take_notices(&mut self, app: &AppState, is_on_top: bool) {
        while let Some(notice) = self.room.poll() {
            match notice {
                Notice::RoomChat { name, text } if is_on_top => {
                    app.audio.play(Sound::Chat);
                    self.chat.push(name, text);
                }
                Notice::RoomChat { name, text } => self.chat.push(name, text),
                Notice::Listening { .. } => self.is_invite_copied = false,
                Notice::Warning(warning) => self.warning = Some((warning, Instant::now())),
                Notice::Failed(failure) => self.failure = Some(failure),
                _ => {}
            }
        }
    }

    fn act(&mut self, action: Option<Action>, app: &AppState) -> Transition {
        let Some(action) = action else { return Transition::Stay };
        app.egui.request_repaint();
        self.dialog = None;
        match action {
            Action::Send(request) => self.room.send(request),
            Action::Leave(request) => {
                if self.failure.is_some() && matches!(request, RoomRequest::Quit) {
                    self.room.view().role.forget_room(&app.profile);
                }
                self.room.send(request);
                return Transition::Pop;
            }
            Action::SitDown(seat) => {
                self.alerts.note_seated(seat.table);
                self.projector = None;
                let setup = Box::new(Setup { terms: seat.terms, ..self.setup.clone() });
                return Transition::Push(Route::LobbyWithSetup { start: Start::Room(seat), setup });
            }
            Action::Watch(WatchTarget { invite, internet, .. }) => {
                return Transition::Push(Route::Watch(app.watch_setup(invite.into(), internet)));
            }
            Action::Open(route) => return Transition::Push(route),
            Action::Ask(dialog) => self.dialog = Some(dialog),
            Action::Dismiss => {}
            Action::Project(false) if self.room.view().role == Role::Observer => {
                return Transition::Pop;
            }
            Action::Project(is_open) => self.projector = is_open.then(Projector::default),
        }
        Transition::Stay
    }

    /// A deck from the command line holds until the player chooses another.
    fn follow_deck(&mut self, app: &AppState) {
        if self.last_deck != app.settings.last_deck {
            self.last_deck.clone_from(&app.settings.last_deck);
            let saved = app.current_deck();
            (self.setup.cards, self.setup.deck) =
                (app.library.cards().clone(), saved.deck().clone());
            self.setup.deck_name = saved.name(Language::English).to_owned();
        }
    }
}

impl Screen for RoomScreen {
    fn name(&self) -> &'static str {
        if self.projector.is_some() { "projector" } else { "room" }
    }

    fn has_session(&self) -> bool {
        true
    }

    fn is_home(&self) -> bool {
        true
    }

    fn ui(&mut self, ui: &mut Ui, app: &mut AppState) -> Transition {
        self.take_notices(app, true);
        self.follow_deck(app);
        let view = self.room.view();
        text::expose(&view);
        if let Some(id) =
            view.finished_tournament().map(|it| it.id()).filter(|&id| self.celebrated != Some(id))
        {
            (self.celebrated, self.projector) = (Some(id), Some(Projector::default()));
            app.audio.play(Sound::Victory);
        }
        let alert = self.failure.is_none().then(|| self.alerts.show(ui, app, &view)).flatten();
        let action = match &mut self.projector {
            _ if view.roster.organiser.is_empty() && view.tournament.is_none() => {
                self.show_entrance(ui, app)
            }
            Some(projector) => projector.show(ui, app, &view, self.failure.as_ref()),
            None => self.show_page(ui, app, &view),
        };
        let answer = self.dialog.and_then(|dialog| dialog.show(ui, app, &view));
        self.act(alert.or(answer).or(action), app)
    }

    fn covered(&mut self, app: &mut AppState) {
        self.take_notices(app, false);
        self.follow_deck(app);
        self.projector.iter_mut().for_each(Projector::pause);
    }

    fn show_above(&mut self, ui: &Ui, app: &mut AppState) -> Transition {
        let alert =
            self.failure.is_none().then(|| self.alerts.show(ui, app, &self.room.view())).flatten();
        self.act(alert, app)
    }
}

/// A button for a row of a list. Tests find it by its message and the row's `index`.
fn row_button(ui: &mut Ui, app: &AppState, id: &str, index: usize) -> bool {
    let button = ui.add(Button::new(app.locale.text(id)).size(vec2(64.0, 28.0)).tight());
    ui::register(button, app, &format!("{id}.{index}")).clicked()
}
