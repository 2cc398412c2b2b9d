//! The session's loop: one match at a time, over whichever link there is.

mod attach;
mod incoming;
mod link_state;
mod peer_outputs;
mod requests;
mod room_table;
mod round_trip;
mod spectators;
mod timeouts;

use std::future::pending;
use std::ops::ControlFlow;
use std::time::Duration;

use sealbound_net::control::{ChatFilter, Control, RateLimit};
use sealbound_net::link::Link;
use sealbound_rules::Seat;
use tokio::sync::{mpsc, watch};
use tokio::time::{Instant, MissedTickBehavior, interval, sleep_until};

use super::active_match::{ActiveMatch, resumable};
use super::audience::Feed;
use super::auto_play::AutoPlay;
use super::connector::{ReadyLink, RunnerStatus};
use super::handshake::LocalPlayer;
use super::link_io::{receive_if_linked, send};
use super::match_files::HashLogFile;
use super::{Entry, Notice, Notifier, Request, RoomSeat, SessionError, Setup};
use crate::profile::{Friends, Store};

use link_state::LinkState;
use round_trip::RoundTrip;
use timeouts::Timeouts;

const ROUND_TRIP_EVERY: Duration = Duration::from_secs(2);

/// The runner's ends of the channels to the player and to the connector.
pub(super) struct Channels {
    pub(super) requests: mpsc::UnboundedReceiver<Request>,
    pub(super) notifier: Notifier,
    pub(super) status: watch::Sender<RunnerStatus>,
    pub(super) ready_links_in: mpsc::Receiver<Result<ReadyLink, SessionError>>,
    pub(super) to_connector: mpsc::Sender<Request>,
    /// Set for a host whose terms allow spectators.
    pub(super) feed: Option<Feed>,
    pub(super) room: Option<RoomSeat>,
}

pub(super) struct Runner<'a> {
    setup: Setup,
    seat: Seat,
    player: LocalPlayer,
    store: Store,
    friends: &'a Friends,
    channels: Channels,
    active: Option<ActiveMatch>,
    link: Option<Link>,
    /// Whether the link came with a copied invite or a known key.
    invited: bool,
    /// True until a match exists: till then the host may give the seat to someone else.
    is_open: bool,
    timeouts: Timeouts,
    round_trip: RoundTrip,
    link_state: LinkState,
    /// Shows friends that the player is in a match.
    playing: Option<Entry>,
    chat: ChatFilter,
    /// How often a host may say who watches.
    spectator_lists: RateLimit,
    auto_play: AutoPlay,
    hash_log: Option<HashLogFile>,
}

/// `Break` ends the session in good order.
type Flow = Result<ControlFlow<()>, SessionError>;
const CONTINUE: Flow = Ok(ControlFlow::Continue(()));
const STOP: Flow = Ok(ControlFlow::Break(()));

impl<'a> Runner<'a> {
    pub(super) fn new(
        setup: Setup,
        seat: Seat,
        player: LocalPlayer,
        store: Store,
        friends: &'a Friends,
        channels: Channels,
    ) -> Self {
        Self {
            auto_play: AutoPlay::new(&setup),
            setup,
            seat,
            player,
            store,
            friends,
            channels,
            active: None,
            link: None,
            invited: true,
            is_open: true,
            timeouts: Timeouts::default(),
            round_trip: RoundTrip::default(),
            link_state: LinkState::default(),
            playing: None,
            chat: ChatFilter::new(Instant::now().into_std()),
            spectator_lists: spectators::list_limit(),
            hash_log: None,
        }
    }

    pub(super) async fn run(mut self, resumed: Option<ActiveMatch>) -> Result<(), SessionError> {
        self.is_open = !resumed.as_ref().is_some_and(ActiveMatch::should_be_shown);
        self.active = resumed;
        let outcome = self.play().await;
        self.shut_down();
        outcome
    }

    async fn play(&mut self) -> Result<(), SessionError> {
        let mut round_trips = interval(ROUND_TRIP_EVERY);
        round_trips.set_missed_tick_behavior(MissedTickBehavior::Delay);
        let mut table_closes = std::pin::pin!(room_table::closes(self.channels.room.clone()));
        let mut dispute = std::pin::pin!(room_table::is_disputed(self.channels.room.clone()));
        let mut has_answered_dispute = false;
        loop {
            self.advance()?;
            // The connector shares this thread, and an opponent who never stops sending must not starve it.
            tokio::task::yield_now().await;
            if self.is_settled() && self.link.is_none() {
                return Ok(());
            }
            let (deadline, next_move) = (self.update_timeouts(), self.plan_auto_play());
            let path_changes = self.path_changes();
            let flow = tokio::select! {
                () = path_changes => CONTINUE,
                () = &mut table_closes, if !self.is_settled() => self.leave_closed_table(),
                () = &mut dispute, if !has_answered_dispute => {
                    has_answered_dispute = true;
                    self.hand_in_record();
                    CONTINUE
                }
                () = spectators::list_changes(&mut self.channels.feed) => self.report_spectators(),
                request = self.channels.requests.recv() => self.take_request(request.unwrap_or(Request::Leave)),
                Some(ready) = self.channels.ready_links_in.recv() => match ready {
                    Ok(ready) => self.attach(ready),
                    Err(SessionError::Refused(reason)) => Err(self.take_refusal(reason)),
                    Err(failure) => Err(failure),
                },
                message = receive_if_linked(&mut self.link) => match message {
                    Ok(message) => self.take_message(&message),
                    Err(cause) => self.lose_link(cause),
                },
                () = sleep_until_some(deadline) => self.time_out(),
                () = sleep_until_some(next_move) => self.play_automatically(),
                _ = round_trips.tick(), if self.link.is_some() && !self.is_open => self.measure_link(),
            };
            if flow?.is_break() {
                return Ok(());
            }
        }
    }

    fn measure_link(&mut self) -> Flow {
        if let Some(time) =
            self.link.as_ref().and_then(|link| self.round_trip.if_changed(link.round_trip()))
        {
            self.notify(Notice::RoundTrip(time));
        }
        CONTINUE
    }

    fn is_settled(&self) -> bool {
        self.active.as_ref().is_some_and(|active| active.details.progress.settled)
    }

    fn notify(&self, notice: Notice) {
        self.channels.notifier.notify(notice);
    }

    fn send(&self, control: Control) {
        if let Some(link) = &self.link {
            send(link, control);
        }
    }

    fn publish_status(&self) {
        self.channels.status.send_replace(RunnerStatus {
            new_match: self.is_open,
            resumable: self.active.as_ref().map(|active| resumable(active.seat(), &active.details)),
            is_unanswered: self.active.as_ref().is_some_and(ActiveMatch::is_unanswered),
            linked: self.link.is_some(),
        });
    }
}

async fn sleep_until_some(moment: Option<Instant>) {
    match moment {
        Some(moment) if moment > Instant::now() => sleep_until(moment).await,
        Some(_) => {}
        None => pending().await,
    }
}
