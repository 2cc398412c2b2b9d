//! A sealed match over the network, for the window and the headless commands alike.
//!
//! A [`Session`] runs on a thread of its own. It takes [`Request`]s and gives [`Notice`]s, and
//! between them it connects, stores, reconnects and ends the match. [`Watching`] and [`Room`] run
//! in the same way.

mod active_match;
mod audience;
mod auto_play;
mod card_offer;
mod connector;
mod countdown;
mod decision;
mod error;
mod handshake;
mod internet_play;
mod lan_hosts;
mod link_io;
mod match_files;
mod notice;
mod notifier;
mod player_name;
mod presence;
mod request;
mod room;
mod runner;
mod setup;
mod startup;
#[cfg(test)]
mod tests;
mod watching;
mod worker;

use std::sync::mpsc;

use tokio::sync::mpsc::{UnboundedSender, unbounded_channel};

pub(crate) use audience::Spectators;
pub(crate) use card_offer::CardOffer;
pub(crate) use error::SessionError;
pub(crate) use internet_play::InternetPlay;
pub(crate) use lan_hosts::{FoundHost, LanSearch};
pub(crate) use notice::{Ending, GuestId, MatchStart, Notice, Opponent, PendingGuest, TermsOffer};
use notifier::Notifier;
pub(crate) use notifier::{Activity, Observer};
pub(crate) use player_name::{MAX_NAME_CHARS, nickname};
pub(crate) use presence::{Challenge, Entry, Presence, Wish};
pub(crate) use request::Request;
pub(crate) use room::{
    Hosting, Role, Room, RoomRequest, RoomSeat, RoomStart, RoomView, SeatState, WatchTarget,
};
pub(crate) use setup::{AskAboutTerms, BotSetup, Resume, Setup, Start};
pub(crate) use watching::{WatchSetup, Watching};
pub(crate) use worker::wait_for_shutdown;
use worker::{Worker, runtime, stopping_threads};

/// The handle of a running session. Dropping it leaves the match, which can be resumed.
pub(crate) struct Session {
    requests: UnboundedSender<Request>,
    notices: mpsc::Receiver<Notice>,
    _worker: Worker,
}

impl Session {
    /// Starts to host, join or resume. `wake` is called after each new notice.
    pub(crate) fn start(
        setup: Setup,
        start: Start,
        wake: impl Fn() + Send + Sync + 'static,
    ) -> Self {
        let (requests, inbox) = unbounded_channel();
        let (notifier, notices) = Notifier::new(wake, Activity::Match, setup.observer.clone());
        let notifier = match &start {
            Start::Room(seat) => notifier.reporting_to(seat.as_ref().clone()),
            _ => notifier,
        };
        let _worker =
            Worker::start(notifier, |notifier| startup::run(setup, start, inbox, notifier));
        Self { requests, notices, _worker }
    }

    pub(crate) fn send(&self, request: Request) {
        // A session that has stopped has said why in its last notice.
        let _ = self.requests.send(request);
    }

    /// The next notice, if there is one.
    pub(crate) fn poll(&self) -> Option<Notice> {
        self.notices.try_recv().ok()
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        self.send(Request::Leave);
    }
}
