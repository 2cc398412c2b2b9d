//! Hands notices to the player's thread, and logs those that help to diagnose a connection.

use std::fmt;
use std::sync::{Arc, mpsc};

use tracing::{debug, error, info, warn};

use super::{Notice, RoomSeat, SessionError};

/// What a notice comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Activity {
    Match,
    Room,
    Watching,
}

/// Sees every notice on the session's thread, before the player does.
#[derive(Clone)]
pub(crate) struct Observer(Arc<Observe>);

type Observe = dyn Fn(Activity, &Notice) + Send + Sync;

impl Observer {
    pub(crate) fn new(observe: impl Fn(Activity, &Notice) + Send + Sync + 'static) -> Self {
        Self(Arc::new(observe))
    }
}

impl fmt::Debug for Observer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Observer")
    }
}

/// The session's end of the notices.
#[derive(Clone)]
pub(super) struct Notifier {
    sender: mpsc::Sender<Notice>,
    wake: Arc<dyn Fn() + Send + Sync>,
    activity: Activity,
    observer: Option<Observer>,
    room_seat: Option<RoomSeat>,
}

impl Notifier {
    /// `wake` is called after each notice.
    pub(super) fn new(
        wake: impl Fn() + Send + Sync + 'static,
        activity: Activity,
        observer: Option<Observer>,
    ) -> (Self, mpsc::Receiver<Notice>) {
        let (sender, notices) = mpsc::channel();
        (Self { sender, wake: Arc::new(wake), activity, observer, room_seat: None }, notices)
    }

    /// The same, for a match whose room must know how it goes.
    pub(super) fn reporting_to(self, seat: RoomSeat) -> Self {
        Self { room_seat: Some(seat), ..self }
    }

    /// Wakes the player's thread for a change that has no notice.
    pub(super) fn wake(&self) {
        (self.wake)();
    }

    pub(super) fn notify(&self, notice: Notice) {
        log(&notice);
        if let Some(Observer(observe)) = &self.observer {
            observe(self.activity, &notice);
        }
        if let Some(seat) = &self.room_seat {
            seat.follow(&notice);
        }
        if self.sender.send(notice).is_ok() {
            (self.wake)();
        }
    }
}

/// Names each field that it logs: a whole notice may hold an entry token, a hand or chat.
fn log(notice: &Notice) {
    match notice {
        Notice::Listening { invite, busy_port, reach } => {
            info!(addresses = ?invite.invite.addresses, busy_port, ?reach, "waiting for a guest");
        }
        Notice::AwaitingHost(_) => info!("waiting for the host's player to let us in"),
        Notice::TermsOffer(offer) => info!(terms = %offer.terms, "the host offers its terms"),
        Notice::CardOffer(offer) => {
            info!(cards = %offer.cards.digest(), "the host offers its cards")
        }
        Notice::SendReplyCode { code, .. } => {
            info!(addresses = ?code.addresses, "made a reply code")
        }
        Notice::Started(start) => {
            let (id, seat) = (start.seat.short_id(), start.seat.seat);
            info!(%id, %seat, past_steps = start.past_steps, "match opened");
        }
        Notice::GameOver(game) => info!(game = game.number, outcome = ?game.outcome, "game over"),
        Notice::CanClaim(is_open) => debug!(is_open, "claim"),
        Notice::LinkLost(cause) => warn!("match paused: {cause}"),
        Notice::LinkRestored => info!("match goes on"),
        Notice::Path(path) => info!(?path, "path"),
        Notice::Relay(state) => info!(?state, "relay"),
        Notice::AwaitingFriend(_) => info!("waiting for a friend to open a table"),
        Notice::RoundTrip(time) => debug!(?time, "round trip"),
        Notice::Ended(ending) => info!("result: {}", ending.report),
        Notice::Settled => debug!("both sides have stored the ending"),
        Notice::RematchOffered => debug!("the opponent asks for a rematch"),
        // The problem names a card of the deck.
        Notice::Failed(SessionError::IllegalDeck(_))
        | Notice::Warning(SessionError::IllegalDeck(_)) => {
            warn!("the deck cannot be played");
        }
        Notice::Warning(failure) => warn!("{failure}"),
        Notice::Failed(failure) => error!("session failed: {failure}"),
        Notice::Closed => info!("session closed"),
        Notice::Spectators(spectators) => debug!(count = spectators.count, "spectators"),
        Notice::Standings(tournament) => info!(round = tournament.ranked_round(), "standings"),
        Notice::JoinRequest(_)
        | Notice::SpectatorInvite(_)
        | Notice::Admitted
        | Notice::WatchedSteps(_)
        | Notice::WatchedRecord(..)
        | Notice::RoomChat { .. }
        | Notice::GuestLeft(_)
        | Notice::Pool(_)
        | Notice::Stage(_)
        | Notice::Step(_)
        | Notice::ChoiceRefused(_)
        | Notice::OpponentClock(_)
        | Notice::Illegal(_)
        | Notice::Clock(_)
        | Notice::Chat(..)
        | Notice::ChatTooFast => {}
    }
}
