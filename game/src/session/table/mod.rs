//! The session's loop: one match at a time, over whichever link there is.

mod ending;
mod messages;
mod patience;
mod round_trip;
mod seating;

use std::future::pending;
use std::ops::ControlFlow;
use std::time::Duration;

use sealbound_net::link::{Link, LinkLost};
use sealbound_rules::Seat;
use tokio::sync::{mpsc, watch};
use tokio::time::{Instant, MissedTickBehavior, interval, sleep_until};

use super::autopilot::Autopilot;
use super::chat::Chat;
use super::door::{Arrival, Need};
use super::duel::{Duel, reunion};
use super::envelope::Talk;
use super::files::HashLogFile;
use super::opening::Player;
use super::{Failure, Notice, Notifier, Request, Setup};
use crate::profile::{Friends, Store};
use messages::Rematch;
use patience::Wait;
use round_trip::RoundTrip;

const ROUND_TRIP_EVERY: Duration = Duration::from_secs(2);

/// The table's ends of the channels to the player and to the door.
pub(super) struct Wires {
    pub(super) requests: mpsc::UnboundedReceiver<Request>,
    pub(super) notifier: Notifier,
    pub(super) need: watch::Sender<Need>,
    pub(super) arrived: mpsc::Receiver<Result<Arrival, Failure>>,
    pub(super) to_door: mpsc::Sender<Request>,
}

pub(super) struct Table<'a> {
    setup: Setup,
    seat: Seat,
    player: Player,
    store: Store,
    friends: &'a Friends,
    wires: Wires,
    duel: Option<Duel>,
    link: Option<Link>,
    /// Whether the link came with a copied invite or a known key.
    invited: bool,
    /// True until a match exists: till then the host may give the seat to someone else.
    is_open: bool,
    /// What the table is waiting for from the opponent, and since when.
    waiting: Option<(Wait, Instant)>,
    round_trip: RoundTrip,
    chat: Chat,
    rematch: Rematch,
    autopilot: Autopilot,
    hash_log: Option<HashLogFile>,
}

/// `Break` ends the session in good order.
type Flow = Result<ControlFlow<()>, Failure>;
const GO_ON: Flow = Ok(ControlFlow::Continue(()));
const STOP: Flow = Ok(ControlFlow::Break(()));

impl<'a> Table<'a> {
    pub(super) fn new(
        setup: Setup,
        seat: Seat,
        player: Player,
        store: Store,
        friends: &'a Friends,
        wires: Wires,
    ) -> Self {
        Self {
            autopilot: Autopilot::new(&setup),
            setup,
            seat,
            player,
            store,
            friends,
            wires,
            duel: None,
            link: None,
            invited: true,
            is_open: true,
            waiting: None,
            round_trip: RoundTrip::default(),
            chat: Chat::new(Instant::now().into_std()),
            rematch: Rematch::default(),
            hash_log: None,
        }
    }

    pub(super) async fn run(mut self, resumed: Option<Duel>) -> Result<(), Failure> {
        self.is_open = resumed.is_none();
        self.duel = resumed;
        let outcome = self.play().await;
        self.clear();
        outcome
    }

    async fn play(&mut self) -> Result<(), Failure> {
        let mut round_trips = interval(ROUND_TRIP_EVERY);
        round_trips.set_missed_tick_behavior(MissedTickBehavior::Delay);
        loop {
            self.advance()?;
            // The door shares this thread, and an opponent who never stops sending must not starve it.
            tokio::task::yield_now().await;
            if self.is_settled() && self.link.is_none() {
                return Ok(());
            }
            let (patience_ends, next_move) = (self.update_wait(), self.plan_autopilot());
            let flow = tokio::select! {
                request = self.wires.requests.recv() => self.take_request(request.unwrap_or(Request::Leave)),
                Some(arrival) = self.wires.arrived.recv() => self.seat_arrival(arrival?),
                message = receive(&mut self.link) => match message {
                    Ok(message) => self.take_message(&message),
                    Err(cause) => self.lose_link(cause),
                },
                () = alarm(patience_ends) => self.give_up(),
                () = alarm(next_move) => self.play_autopilot(),
                _ = round_trips.tick(), if self.link.is_some() && !self.is_open => self.measure_link(),
            };
            if flow?.is_break() {
                return Ok(());
            }
        }
    }

    fn take_request(&mut self, request: Request) -> Flow {
        match request {
            Request::Leave => return STOP,
            Request::Command(command) => {
                if let Some(Err(refusal)) =
                    self.duel.as_mut().map(|duel| duel.peer.command(command))
                {
                    self.tell(Notice::Illegal(refusal));
                }
            }
            Request::Concede => self.duel.iter_mut().for_each(|duel| duel.peer.concede()),
            Request::Say(remark) => match self.chat.outgoing(remark, Instant::now().into_std()) {
                Some(remark) if self.link.is_some() => {
                    self.say(Talk::Say { remark: remark.clone() });
                    self.tell(Notice::Said(self.seat, remark));
                }
                Some(_) => {}
                None => self.tell(Notice::ChatTooFast),
            },
            Request::Mute(muted) => self.chat.muted = muted,
            Request::Rematch(deck) => self.want_rematch(deck)?,
            Request::Answer { .. }
            | Request::TakeCards(_)
            | Request::Punch(_)
            | Request::Redirect(_) => {
                let _ = self.wires.to_door.try_send(request);
            }
        }
        GO_ON
    }

    /// A paused table stops the bot and the turn timer.
    fn plan_autopilot(&mut self) -> Option<Instant> {
        let asked = self.duel.as_ref().filter(|_| self.link.is_some()).and_then(Duel::question);
        let clock = self.autopilot.clock();
        let next_move = self.autopilot.plan(asked, Instant::now());
        if clock != self.autopilot.clock() {
            self.tell(Notice::Clock(self.autopilot.clock().map(Instant::into_std)));
        }
        next_move
    }

    fn play_autopilot(&mut self) -> Flow {
        let command = self
            .duel
            .as_ref()
            .and_then(|duel| self.autopilot.choose(duel.peer.view(), Instant::now()));
        command.map_or(GO_ON, |command| self.take_request(Request::Command(command)))
    }

    fn measure_link(&mut self) -> Flow {
        if let Some(time) =
            self.link.as_ref().and_then(|link| self.round_trip.news(link.round_trip()))
        {
            self.tell(Notice::RoundTrip(time));
        }
        GO_ON
    }

    fn is_settled(&self) -> bool {
        self.duel.as_ref().is_some_and(|duel| duel.details.progress.settled)
    }

    fn tell(&self, notice: Notice) {
        self.wires.notifier.tell(notice);
    }

    fn say(&self, talk: Talk) {
        if let Some(link) = &self.link {
            talk.send(link);
        }
    }

    fn tell_door(&self) {
        self.wires.need.send_replace(Need {
            new_match: self.is_open,
            reunion: self.duel.as_ref().map(|duel| reunion(duel.seat(), &duel.details)),
            linked: self.link.is_some(),
        });
    }
}

async fn receive(link: &mut Option<Link>) -> Result<Vec<u8>, LinkLost> {
    match link {
        Some(link) => link.receive().await,
        None => pending().await,
    }
}

async fn alarm(moment: Option<Instant>) {
    match moment {
        Some(moment) if moment > Instant::now() => sleep_until(moment).await,
        Some(_) => {}
        None => pending().await,
    }
}
