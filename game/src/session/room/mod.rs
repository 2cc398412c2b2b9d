//! A room: its organiser's side, its members' side, and the player's own part, which both share.
//!
//! The room runs no match. It gives the player a [`RoomSeat`], from which an ordinary session
//! starts, and that session reports back through the seat.

mod attendance;
mod member;
mod organiser;
mod seat;
mod tournament_file;
mod view;

use std::sync::{Arc, mpsc};

use sealbound_net::PublicKey;
use sealbound_net::link::{Bind, Destination};
use sealbound_net::tournament::{Ruling, System};
use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel};
use tokio::sync::watch;

use super::{Notice, Notifier, Setup, Worker};
use crate::profile::{HostedRoom, JoinedRoom, Profile, StoredRoom, TournamentPlan};
pub(crate) use seat::{RoomSeat, SeatState};
pub(crate) use view::{Role, RoomView, WatchTarget};

/// Beside the organiser. Those who are in the tournament always have a place.
const MAX_MEMBERS: usize = 32;

#[derive(Clone, Debug)]
pub(crate) enum RoomStart {
    /// Opens a room under the terms of the setup, or goes on with the one that the profile has open.
    Host(Hosting),
    /// `enters` asks for a place in each tournament.
    Join { destination: Destination, enters: bool },
    /// Follows a room without being in it, as a projector does.
    Observe(Destination),
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Hosting {
    /// `None` is the address of last time, or else the usual one.
    pub(crate) bind: Option<Bind>,
    pub(crate) invite_only: bool,
    pub(crate) plan: Option<TournamentPlan>,
    /// Whether the room that the profile has open is given up, whatever its state.
    pub(crate) is_new: bool,
    /// Whether no person runs it. It then plays no match, rules by itself, and closes at the end.
    pub(crate) is_unattended: bool,
}

impl RoomStart {
    /// The way back to the room that `profile` was in last, unless it has left that for good.
    pub(crate) fn stored(profile: &Profile) -> Option<Self> {
        let hosted = HostedRoom::written_at(profile);
        let joined = JoinedRoom::read(profile)
            .ok()
            .flatten()
            .filter(|_| JoinedRoom::written_at(profile) > hosted);
        let joined = joined.and_then(|room| {
            Some(Self::Join { destination: room.destination.parse().ok()?, enters: false })
        });
        joined.or(hosted.map(|_| Self::Host(Hosting::default())))
    }
}

impl Role {
    /// Forgets the way back to a room that has failed, and so takes no request any more.
    pub(crate) fn forget_room(self, profile: &Profile) {
        match self {
            Self::Organiser => HostedRoom::forget(profile),
            Self::Member => JoinedRoom::forget(profile),
            Self::Observer => {}
        }
    }
}

#[derive(Debug)]
pub(crate) enum RoomRequest {
    Say(String),
    SetAway(bool),
    /// Asks this member for a match, or withdraws the challenge.
    Challenge(Option<PublicKey>),
    Answer {
        challenger: PublicKey,
        accept: bool,
    },
    /// Gives up the table of a challenge. Its match stays unfinished.
    LeaveChallenge,
    EnterTournament,
    DropOut,
    /// This and the next four count only from the organiser.
    OpenTournament(System),
    StartTournament,
    Rule(Ruling),
    /// Drops a player from the tournament.
    Remove(PublicKey),
    /// Puts a member out of the room, and keeps them out.
    Expel(PublicKey),
    /// Leaves for good, which drops the player from the tournament. An organiser closes the room.
    Quit,
    /// Leaves, and keeps the way back.
    Suspend,
}

/// The handle of a room. Dropping it leaves the room, to which the player can go back.
pub(crate) struct Room {
    requests: UnboundedSender<RoomRequest>,
    notices: mpsc::Receiver<Notice>,
    view: watch::Receiver<Arc<RoomView>>,
    _worker: Worker,
}

/// The room's ends of the channels to the player.
struct Channels {
    requests: UnboundedReceiver<RoomRequest>,
    notifier: Notifier,
    view: watch::Sender<Arc<RoomView>>,
}

impl Channels {
    fn publish(&self, view: RoomView) {
        self.view.send_replace(Arc::new(view));
        self.notifier.wake();
    }

    async fn next_request(&mut self) -> RoomRequest {
        self.requests.recv().await.unwrap_or(RoomRequest::Suspend)
    }
}

impl Room {
    /// The setup's `record` is a file for the tournament, and its `opponent_timeout` is how long the
    /// organiser and the members wait for each other. `wake` is called after each change.
    pub(crate) fn start(
        setup: Setup,
        start: RoomStart,
        wake: impl Fn() + Send + Sync + 'static,
    ) -> Self {
        let (requests, inbox) = unbounded_channel();
        let (notifier, notices) =
            Notifier::new(wake, super::Activity::Room, setup.observer.clone());
        let role = match start {
            RoomStart::Host(_) => Role::Organiser,
            RoomStart::Join { .. } => Role::Member,
            RoomStart::Observe(_) => Role::Observer,
        };
        let (published, view) = watch::channel(Arc::new(RoomView::new(role)));
        let _worker = Worker::start(notifier, async move |notifier| {
            let channels = Channels { requests: inbox, notifier, view: published };
            match start {
                RoomStart::Host(hosting) => organiser::run(setup, hosting, channels).await,
                RoomStart::Join { destination, enters } => {
                    member::run(setup, destination, role, enters, channels).await
                }
                RoomStart::Observe(destination) => {
                    member::run(setup, destination, role, false, channels).await
                }
            }
        });
        Self { requests, notices, view, _worker }
    }

    pub(crate) fn send(&self, request: RoomRequest) {
        // A room that has stopped has said why in its last notice.
        let _ = self.requests.send(request);
    }

    pub(crate) fn poll(&self) -> Option<Notice> {
        self.notices.try_recv().ok()
    }

    /// The room as it is now.
    pub(crate) fn view(&self) -> Arc<RoomView> {
        self.view.borrow().clone()
    }
}
