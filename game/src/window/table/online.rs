//! The driver of an online match against another person.

use egui::{Align2, Key, Rect, Ui, Vec2};
use ggez::graphics::{Canvas, GraphicsContext};
use sealbound_net::control::ChatMessage;
use sealbound_rules::{Command, OwnedView, PerSeat, View};

use super::Table;
use super::animator::Animator;
use super::driver::{ConnectionStatus, Driver, SeriesScore, Update};
use super::overlay::OverlayContext;
use super::panels::{ReconnectPanel, show_silence};
use crate::art::Sprite;
use crate::session::{Ending, MatchStart, Notice, Request, Session, SessionError};
use crate::sound::Sound;
use crate::window::app_state::AppState;
use crate::window::game_summary::GameSummary;
use crate::window::route::Route;
use crate::window::screen::Screen;
use crate::window::screen::Transition;
use crate::window::ui;
use crate::window::ui::{ChatBox, theme};

/// The session, up to the notice that ends the match.
struct MatchSession {
    session: Session,
    start: MatchStart,
    connection: ConnectionStatus,
    reconnect: Option<ReconnectPanel>,
    can_claim: bool,
    /// The games of the series that each player has won.
    wins: PerSeat<u8>,
    /// Whether the connection has been up since the match was started or resumed.
    has_connected: bool,
    steps_received: u32,
    end: Option<Result<Box<Ending>, SessionError>>,
}

impl MatchSession {
    /// The next update, with the new view if that has changed.
    fn poll(&mut self, app: &AppState) -> Option<(Update, Option<OwnedView>)> {
        while self.end.is_none() {
            match self.session.poll()? {
                Notice::Step(step) => {
                    (self.connection.step, self.connection.hash) = (step.line.step, step.line.hash);
                    self.steps_received += 1;
                    let is_past = self.steps_received <= self.start.past_steps;
                    let update = if is_past { Update::AlreadySeen } else { Update::Happened };
                    return Some((update(step.events), Some(step.view)));
                }
                Notice::Illegal(refusal) => return Some((Update::Refused(refusal), None)),
                Notice::Chat(seat, message) => return Some((Update::Chat(seat, message), None)),
                Notice::ChatTooFast => return Some((Update::ChatTooFast, None)),
                Notice::Clock(deadline) => self.connection.deadline = deadline,
                Notice::OpponentClock(deadline) => self.connection.opponent_deadline = deadline,
                Notice::GameOver(game) => {
                    game.outcome.winner().into_iter().for_each(|seat| self.wins[seat] += 1)
                }
                Notice::CanClaim(can_claim) => self.can_claim = can_claim,
                Notice::RoundTrip(time) => self.connection.round_trip = Some(time),
                Notice::LinkLost(cause) => {
                    self.reconnect = Some(ReconnectPanel::new(self.has_connected.then_some(cause)));
                    self.connection.is_lost = true;
                    app.egui.request_repaint();
                }
                Notice::LinkRestored => {
                    (self.reconnect, self.has_connected, self.connection.is_lost) =
                        (None, true, false);
                    app.audio.play(Sound::OpponentJoined);
                    app.request_attention();
                    app.egui.request_repaint();
                }
                Notice::Ended(ending) => self.end = Some(Ok(ending)),
                Notice::Failed(failure) => self.end = Some(Err(failure)),
                other => {
                    if let Some(reconnect) = &mut self.reconnect {
                        reconnect.handle_notice(other);
                        app.egui.request_repaint();
                    }
                }
            }
        }
        None
    }

    fn show_reconnect(&mut self, ui: &Ui, app: &AppState) {
        let request = match &mut self.reconnect {
            Some(reconnect) => reconnect.show(ui, app, &self.start, self.can_claim),
            None if self.can_claim => show_silence(ui, app, &self.start),
            None => None,
        };
        if let Some(request) = request {
            self.session.send(request);
        }
    }
}

/// The screen of an online match.
pub(in crate::window) struct OnlineScreen(Stage);

enum Stage {
    /// Before the first step there is no view, and so no table.
    Dealing(Option<Box<MatchSession>>),
    Playing(Box<Table>),
}

impl OnlineScreen {
    pub(in crate::window) fn new(session: Session, start: MatchStart) -> Self {
        let (connection, has_connected) = (ConnectionStatus::default(), start.past_steps == 0);
        Self(Stage::Dealing(Some(Box::new(MatchSession {
            session,
            start,
            connection,
            reconnect: None,
            can_claim: false,
            wins: PerSeat::default(),
            has_connected,
            steps_received: 0,
            end: None,
        }))))
    }

    fn show_dealing(
        &mut self,
        mut online: Box<MatchSession>,
        ui: &mut Ui,
        app: &mut AppState,
    ) -> Transition {
        ui::paint_backdrop(ui, app);
        while let Some((_, view)) = online.poll(app) {
            // The first step is a commitment, in which nothing happens that could be shown.
            if let Some(view) = view {
                let animator = Animator::new(view.view());
                let summary = GameSummary::new(view.view());
                let driver = Box::new(OnlineMatch { online: Some(*online), view, summary });
                self.0 = Stage::Playing(Box::new(Table::with_animator(driver, animator, app)));
                ui.ctx().request_repaint();
                return Transition::Stay;
            }
        }
        match online.end {
            Some(Err(error)) => Transition::Replace(Route::SessionFailed(error)),
            Some(Ok(_)) => Transition::Home,
            None if ui.input(|input| input.key_pressed(Key::Escape)) => Transition::Home,
            None => {
                let seal = Rect::from_center_size(ui.max_rect().center(), Vec2::splat(140.0));
                ui::paint_sprite(ui, app, Sprite::WaxSeal, seal);
                let (place, text) = (seal.center_bottom(), app.locale.text("table-dealing"));
                ui.painter().text(place, Align2::CENTER_TOP, text, theme::bold(28.0), theme::CREAM);
                online.show_reconnect(ui, app);
                self.0 = Stage::Dealing(Some(online));
                Transition::Stay
            }
        }
    }
}

impl Screen for OnlineScreen {
    fn name(&self) -> &'static str {
        match &self.0 {
            Stage::Dealing(_) => "dealing",
            Stage::Playing(table) => table.name(),
        }
    }

    fn ui(&mut self, ui: &mut Ui, app: &mut AppState) -> Transition {
        match &mut self.0 {
            Stage::Dealing(online) => {
                online.take().map_or(Transition::Stay, |online| self.show_dealing(online, ui, app))
            }
            Stage::Playing(table) => table.ui(ui, app),
        }
    }

    fn draw(&mut self, gfx: &GraphicsContext, canvas: &mut Canvas) {
        if let Stage::Playing(table) = &mut self.0 {
            table.draw(gfx, canvas);
        }
    }

    fn covered(&mut self, app: &mut AppState) {
        if let Stage::Playing(table) = &mut self.0 {
            table.covered(app);
        }
    }

    fn wake(&mut self, app: &AppState) {
        if let Stage::Playing(table) = &mut self.0 {
            table.wake(app);
        }
    }
}

struct OnlineMatch {
    /// `None` once the result screen has taken it over.
    online: Option<MatchSession>,
    view: OwnedView,
    summary: GameSummary,
}

impl OnlineMatch {
    fn send(&self, request: Request) {
        if let Some(online) = &self.online {
            online.session.send(request);
        }
    }
}

impl Driver for OnlineMatch {
    fn view(&self) -> View<'_> {
        self.view.view()
    }

    fn poll(&mut self, _: bool, app: &AppState) -> Option<Update> {
        let (update, view) = self.online.as_mut()?.poll(app)?;
        if let Some(view) = view {
            self.view = view;
        }
        if let Update::Happened(events) | Update::AlreadySeen(events) = &update {
            self.summary.apply(events);
        }
        Some(update)
    }

    fn play(&mut self, command: Command) {
        self.send(Request::Command(command));
    }

    fn is_restoring(&self) -> bool {
        self.online.as_ref().is_some_and(|online| online.steps_received < online.start.past_steps)
    }

    fn concede(&mut self) {
        self.send(Request::Concede);
    }

    fn names(&self, _: &AppState) -> PerSeat<String> {
        let mut names = PerSeat::<String>::default();
        if let Some(MatchSession { start, .. }) = &self.online {
            names[self.view().seat()].clone_from(&start.own_name);
            names[self.view().seat().other()].clone_from(&start.opponent.name);
        }
        names
    }

    fn finish(&mut self, chat: &ChatBox) -> Option<Route> {
        let MatchSession { session, start, end, .. } =
            self.online.take_if(|online| online.end.is_some())?;
        self.summary.reveal(self.view.view());
        let (summary, chat) = (Box::new(self.summary.clone()), chat.clone());
        Some(match end? {
            Ok(ending) => {
                Route::OnlineResult { session, start: Box::new(start), ending, summary, chat }
            }
            Err(failure) => Route::SessionFailed(failure),
        })
    }

    fn overlay(&mut self, ui: &Ui, app: &mut AppState, _: OverlayContext<'_>) -> Transition {
        if let Some(online) = &mut self.online {
            online.show_reconnect(ui, app);
        }
        Transition::Stay
    }

    fn series_score(&self) -> Option<SeriesScore> {
        let MatchSession { start, wins, .. } = self.online.as_ref()?;
        let best_of = start.terms.best_of();
        (best_of > 1).then_some(SeriesScore { wins: *wins, best_of })
    }

    fn connection(&self) -> Option<&ConnectionStatus> {
        self.online.as_ref().map(|online| &online.connection)
    }

    fn send_chat(&mut self, message: ChatMessage) {
        self.send(Request::Chat(message));
    }

    fn set_muted(&mut self, is_muted: bool) {
        self.send(Request::Mute(is_muted));
    }
}
