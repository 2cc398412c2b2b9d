//! Guests between their knock and their `Hello`.
//!
//! Each has a task of its own, and the first with a valid `Hello` gets the seat. So one that
//! stalls or sends garbage holds up nobody.

use sealbound_net::Peer;
use sealbound_net::link::Link;
use sealbound_rules::Seat;
use tokio::sync::mpsc;
use tokio::task::JoinSet;

use crate::session::envelope::{Envelope, Knock, Talk, receive_known};
use crate::session::opening::Player;
use crate::session::{Failure, Notice, Notifier, Refusal, VisitorId};

const MAX_VISITORS: usize = 8;

/// A guest whose `Hello` fits ours.
pub(super) struct Visit {
    pub(super) link: Link,
    pub(super) invited: bool,
    pub(super) peer: Box<Peer>,
}

pub(super) struct Visitors {
    player: Player,
    notifier: Notifier,
    next_id: u64,
    /// The oldest first.
    present: Vec<Visitor>,
    tasks: JoinSet<Result<Option<Visit>, Failure>>,
}

struct Visitor {
    id: VisitorId,
    /// Whether the token or the player has let this one in, so that no crowd displaces it.
    welcome: bool,
    /// Dropping this tells the visitor that the table is full.
    answers: mpsc::Sender<bool>,
}

impl Visitors {
    pub(super) fn new(player: Player, notifier: Notifier) -> Self {
        Self { player, notifier, next_id: 0, present: Vec::new(), tasks: JoinSet::new() }
    }

    pub(super) fn let_in(&mut self, link: Link, knock: Knock, invited: bool) {
        let (_, answers) = self.add(invited);
        self.tasks.spawn(enter(self.player.clone(), link, knock, invited, answers));
    }

    /// Keeps a guest at the door until [`Self::answer`].
    pub(super) fn keep_waiting(&mut self, mut link: Link, knock: Knock) -> VisitorId {
        let (id, mut answers) = self.add(false);
        let (player, notifier) = (self.player.clone(), self.notifier.clone());
        Talk::Wait { name: player.name.clone() }.send(&link);
        self.tasks.spawn(async move {
            let answer = tokio::select! {
                answer = answers.recv() => answer,
                // A guest who waits has nothing to say.
                _ = receive_known(&mut link) => Some(false),
            };
            notifier.tell(Notice::KnockOver(id));
            let reason = match answer {
                Some(true) => return enter(player, link, knock, false, answers).await,
                Some(false) => Refusal::Declined,
                None => Refusal::TableFull,
            };
            Talk::Refused { reason }.send(&link);
            Ok(None)
        });
        id
    }

    pub(super) fn answer(&mut self, id: VisitorId, accept: bool) {
        let unanswered = |visitor: &&mut Visitor| visitor.id == id && !visitor.welcome;
        if let Some(visitor) = self.present.iter_mut().find(unanswered) {
            visitor.welcome = visitor.answers.try_send(accept).is_ok() && accept;
        }
    }

    pub(super) fn turn_all_away(&mut self) {
        self.present.clear();
    }

    /// The next guest who is ready, or why one was not. Cancelling this loses nothing.
    pub(super) async fn next(&mut self) -> Result<Visit, Failure> {
        while let Some(finished) = self.tasks.join_next().await {
            if let Some(outcome) = finished.ok().and_then(Result::transpose) {
                return outcome;
            }
        }
        std::future::pending().await
    }

    fn add(&mut self, welcome: bool) -> (VisitorId, mpsc::Receiver<bool>) {
        self.present.retain(|visitor| !visitor.answers.is_closed());
        if self.present.len() >= MAX_VISITORS {
            let oldest_stranger = self.present.iter().position(|visitor| !visitor.welcome);
            self.present.remove(oldest_stranger.unwrap_or(0));
        }
        self.next_id += 1;
        let (id, (answers, receiver)) = (VisitorId(self.next_id), mpsc::channel(1));
        self.present.push(Visitor { id, welcome, answers });
        (id, receiver)
    }
}

async fn enter(
    player: Player,
    mut link: Link,
    knock: Knock,
    invited: bool,
    mut dismissal: mpsc::Receiver<bool>,
) -> Result<Option<Visit>, Failure> {
    tokio::select! {
        peer = greet(player, &mut link, knock) => {
            Ok(Some(Visit { peer: peer?, link, invited }))
        }
        None = dismissal.recv() => {
            Talk::Refused { reason: Refusal::TableFull }.send(&link);
            Ok(None)
        }
    }
}

async fn greet(player: Player, link: &mut Link, knock: Knock) -> Result<Box<Peer>, Failure> {
    if knock.cards.is_none_or(|digest| digest == player.cards.digest().to_string()) {
        Talk::Enter.send(link);
        return player.exchange_hellos(Seat::Host, link).await;
    }
    let player = player.offering()?;
    Envelope::Cards(player.cards.canonical().as_bytes()).send(link);
    let opening = player.send_hello(Seat::Host, link)?;
    // The guest may read the cards for as long as it likes.
    opening.answered(Seat::Host, &receive_known(link).await.map_err(|_| Failure::OfferDeclined)?)
}
