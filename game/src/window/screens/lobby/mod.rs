//! The wait for a match to begin, as a host or as a guest.

mod hosting;
mod joining;
mod visitor;

use std::time::Duration;

use egui::{Ui, vec2};
use sealbound_net::link::Destination;
use sealbound_rules::Language;

use super::Rendezvous;
use super::explain::explain;
use super::page::{self, Page};
use crate::session::{
    Failure, Knocker, MatchStart, Notice, Opponent, Request, Session, Setup, Start,
    default_stun_servers,
};
use crate::sound::Sound;
use crate::window::table::Seating;
use crate::window::workshop::OfferPrompt;
use crate::window::{Screen, Shared, Transition};
use visitor::empty_seat;

#[derive(Default)]
pub(in crate::window) struct Lobby {
    session: Option<Session>,
    /// How the session was started, to start it again.
    setup: Option<Setup>,
    start: Option<Start>,
    internet: bool,
    /// Those that the player named are kept while internet play is switched off.
    stun_servers: Vec<Destination>,
    rendezvous: Rendezvous,
    knockers: Vec<Knocker>,
    host: Option<Opponent>,
    offer: Option<OfferPrompt>,
    failure: Option<Failure>,
}

impl Lobby {
    /// Starts a session, and waits for its match.
    pub(in crate::window) fn with(shared: &Shared, setup: Setup, start: Start) -> Self {
        let session = Some(Session::start(setup.clone(), start.clone(), shared.waker()));
        let internet = setup.internet.is_some();
        let stun_servers = setup.internet.clone().unwrap_or_else(default_stun_servers);
        let (setup, start) = (Some(setup), Some(start));
        Self { session, setup, start, internet, stun_servers, ..Self::default() }
    }

    /// Says why a session stopped.
    pub(in crate::window) fn failed(failure: Failure) -> Self {
        Self { failure: Some(failure), ..Self::default() }
    }

    /// Starts a session with the player's name, deck and turn timer.
    pub(super) fn start(shared: &Shared, start: Start, internet: bool) -> Self {
        let saved = shared.current_deck();
        let deck = saved.deck().clone();
        let setup = Setup {
            deck_name: saved.name(Language::English).to_owned(),
            internet: internet.then(default_stun_servers),
            turn_timer: shared
                .settings
                .turn_timer
                .map(|seconds| Duration::from_secs(seconds.into())),
            stock_name: shared.locale.text("settings-nameless"),
            ..Setup::new(
                shared.profile.clone(),
                &shared.library,
                deck,
                shared.settings.name.clone(),
            )
        };
        Self::with(shared, setup, start)
    }

    fn restart(&mut self, shared: &Shared) {
        // The old session goes first, so that the new one waits for its port.
        self.session = None;
        if let Some((setup, start)) = self.setup.take().zip(self.start.take()) {
            let stun_servers = std::mem::take(&mut self.stun_servers);
            let internet = self.internet.then(|| stun_servers.clone());
            *self = Self { stun_servers, ..Self::with(shared, Setup { internet, ..setup }, start) };
        }
    }

    fn send(&self, request: Request) {
        if let Some(session) = &self.session {
            session.send(request);
        }
    }

    /// Takes in the session's notices, up to the start of a match.
    fn catch_up(&mut self, shared: &Shared) -> Option<MatchStart> {
        while let Some(notice) = self.session.as_ref()?.poll() {
            match notice {
                Notice::Knock(knocker) => {
                    self.knockers.push(knocker);
                    shared.audio.play(Sound::Chat);
                    shared.call_player();
                }
                Notice::KnockOver(id) => self.knockers.retain(|knocker| knocker.id != id),
                Notice::AwaitingHost(host) => {
                    (self.host, self.rendezvous) = (Some(host), Rendezvous::default())
                }
                Notice::Offer(offer) => {
                    self.offer = Some(OfferPrompt::new(offer, shared));
                    shared.audio.play(Sound::Chat);
                    shared.call_player();
                }
                Notice::Failed(failure) => {
                    self.failure = Some(failure);
                    shared.audio.play(Sound::Refuse);
                }
                Notice::Started(start) => return Some(start),
                other => self.rendezvous.hear(other),
            }
        }
        None
    }
}

impl Screen for Lobby {
    fn name(&self) -> &'static str {
        if matches!(self.start, Some(Start::Host { .. })) { "host" } else { "joining" }
    }

    fn ui(&mut self, ui: &mut Ui, shared: &mut Shared) -> Transition {
        let started = self.catch_up(shared);
        if let Some(offer) = self.offer.as_mut().filter(|_| self.failure.is_none()) {
            match offer.show(ui, shared) {
                Some(None) => return Transition::Pop,
                Some(deck) => {
                    self.send(Request::TakeCards(deck));
                    (self.offer, self.host) = (None, None);
                    ui.ctx().request_repaint();
                }
                None => {}
            }
            return Transition::Stay;
        }
        let title = match (&self.failure, &self.start) {
            (Some(_), _) | (_, None) => "lobby-stopped",
            (_, Some(Start::Host { .. })) => "menu-host",
            (_, Some(Start::Join(_))) => "menu-join",
            (_, Some(Start::Resume(_))) => "menu-resume",
        };
        let mut page = Page::open(ui, shared, &shared.locale.text(title), vec2(900.0, 620.0));
        if let Some(start) = started
            && let Some(session) = self.session.take()
        {
            shared.audio.play(Sound::OpponentJoined);
            shared.call_player();
            return Transition::Replace(Box::new(Seating::new(session, start)));
        }

        if let Some(failure) = &self.failure {
            page::scrolling(&mut page.body, |ui| {
                page::trouble(ui, &explain(failure, shared.locale))
            });
            if self.start.is_some()
                && page::main_action(&mut page.footer, shared, "lobby-retry").clicked()
            {
                self.restart(shared);
            }
        } else if self.knockers.is_empty() {
            page::scrolling(&mut page.body, |ui| {
                self.rendezvous.show_setback(ui, shared);
                match self.start {
                    Some(Start::Host { .. }) => self.invitation(ui, shared),
                    Some(Start::Join(_)) => self.approach(ui, shared),
                    // A resumed match waits for the opponent at its table.
                    Some(Start::Resume(_)) | None => return,
                }
                if let Some(setup) = &self.setup {
                    empty_seat(ui, shared, setup);
                }
            });
        } else {
            self.knock(&mut page, shared);
        }
        if page.back(shared, "page-back") { Transition::Pop } else { Transition::Stay }
    }
}
