//! Guests between their join request and their `Hello`.
//!
//! Each has a task of its own, and the first with a valid `Hello` gets the seat. So one that
//! stalls or sends garbage holds up nobody.

use std::sync::Arc;

use sealbound_net::control::{Control, Envelope, JoinRefusal, JoinRequest, cards_to_offer};
use sealbound_net::link::Link;
use sealbound_rules::Seat;
use tokio::sync::mpsc;
use tokio::task::JoinSet;

use crate::session::handshake::{LocalPlayer, NewMatch, expect_hello};
use crate::session::link_io::{receive_known, send};
use crate::session::{GuestId, Notice, Notifier, SessionError};

const MAX_PENDING_GUESTS: usize = 8;

/// A guest whose `Hello` fits ours.
pub(super) struct AdmittedGuest {
    pub(super) link: Link,
    pub(super) invited: bool,
    pub(super) new_match: Box<NewMatch>,
}

pub(super) struct PendingGuests {
    player: LocalPlayer,
    notifier: Notifier,
    next_id: u64,
    /// The oldest first.
    guests: Vec<GuestHandle>,
    tasks: JoinSet<Result<Option<AdmittedGuest>, SessionError>>,
}

struct GuestHandle {
    id: GuestId,
    /// Whether the token or the player has let this one in, so that others cannot displace it.
    is_admitted: bool,
    /// Dropping this tells the guest that the table is full.
    answers: mpsc::Sender<bool>,
}

impl PendingGuests {
    pub(super) fn new(player: LocalPlayer, notifier: Notifier) -> Self {
        Self { player, notifier, next_id: 0, guests: Vec::new(), tasks: JoinSet::new() }
    }

    pub(super) fn admit(&mut self, link: Link, request: JoinRequest, invited: bool) {
        let (_, answers) = self.add(invited);
        self.tasks.spawn(enter(self.player.clone(), link, request, invited, answers));
    }

    /// Keeps a guest waiting until [`Self::answer`].
    pub(super) fn keep_waiting(&mut self, mut link: Link, request: JoinRequest) -> GuestId {
        let (id, mut answers) = self.add(false);
        let (player, notifier) = (self.player.clone(), self.notifier.clone());
        send(&link, Control::Wait { name: player.name.clone() });
        self.tasks.spawn(async move {
            let answer = tokio::select! {
                answer = answers.recv() => answer,
                // A waiting guest must send nothing.
                _ = receive_known(&mut link) => Some(false),
            };
            notifier.notify(Notice::GuestLeft(id));
            let reason = match answer {
                Some(true) => return enter(player, link, request, false, answers).await,
                Some(false) => JoinRefusal::Declined,
                None => JoinRefusal::TableFull,
            };
            send(&link, Control::Refused { reason });
            Ok(None)
        });
        id
    }

    pub(super) fn answer(&mut self, id: GuestId, accept: bool) {
        let unanswered = |guest: &&mut GuestHandle| guest.id == id && !guest.is_admitted;
        if let Some(guest) = self.guests.iter_mut().find(unanswered) {
            guest.is_admitted = guest.answers.try_send(accept).is_ok() && accept;
        }
    }

    pub(super) fn refuse_all(&mut self) {
        self.guests.clear();
    }

    /// The next guest who is ready, or why one was not. Cancelling this loses nothing.
    pub(super) async fn next(&mut self) -> Result<AdmittedGuest, SessionError> {
        while let Some(finished) = self.tasks.join_next().await {
            if let Some(outcome) = finished.ok().and_then(Result::transpose) {
                return outcome;
            }
        }
        std::future::pending().await
    }

    fn add(&mut self, is_admitted: bool) -> (GuestId, mpsc::Receiver<bool>) {
        self.guests.retain(|guest| !guest.answers.is_closed());
        if self.guests.len() >= MAX_PENDING_GUESTS {
            let oldest_unadmitted = self.guests.iter().position(|guest| !guest.is_admitted);
            self.guests.remove(oldest_unadmitted.unwrap_or(0));
        }
        self.next_id += 1;
        let (id, (answers, receiver)) = (GuestId(self.next_id), mpsc::channel(1));
        self.guests.push(GuestHandle { id, is_admitted, answers });
        (id, receiver)
    }
}

async fn enter(
    player: LocalPlayer,
    mut link: Link,
    request: JoinRequest,
    invited: bool,
    mut dismissal: mpsc::Receiver<bool>,
) -> Result<Option<AdmittedGuest>, SessionError> {
    tokio::select! {
        new_match = exchange_hellos(player, &mut link, request) => {
            Ok(Some(AdmittedGuest { new_match: new_match?, link, invited }))
        }
        None = dismissal.recv() => {
            send(&link, Control::Refused { reason: JoinRefusal::TableFull });
            Ok(None)
        }
    }
}

async fn exchange_hellos(
    mut player: LocalPlayer,
    link: &mut Link,
    request: JoinRequest,
) -> Result<Box<NewMatch>, SessionError> {
    let declined = if request.needs_card_offer(player.cards.digest()) {
        player.cards = Arc::new(cards_to_offer(&player.cards)?);
        send(link, Envelope::Cards(player.cards.canonical().as_bytes()));
        SessionError::OfferDeclined
    } else {
        send(link, Control::Enter);
        SessionError::TermsDeclined
    };
    let handshake = player.send_hello(Seat::Host, link)?;
    // The guest may read the terms and the cards for as long as it likes.
    let answer = receive_known(link).await.map_err(|_| declined)?;
    handshake.finish(expect_hello(Seat::Host, &answer)?)
}
