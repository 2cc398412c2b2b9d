//! Honest peers with a store and a link in memory.

use std::collections::VecDeque;

use sealbound_net::{GameResult, Handshake, Output, Peer, Record, Report, Stage, Step};
use sealbound_rules::bots::{suggest_deck, suggest_pick};
use sealbound_rules::pools::DraftNeed;
use sealbound_rules::{PerSeat, Seat};

use crate::setup::{MatchSetup, decide, identity};

/// A peer with every output that it has given.
pub(crate) struct HonestPeer {
    pub(crate) peer: Peer,
    pub(crate) journal: Vec<Vec<u8>>,
    pub(crate) sent: Vec<Vec<u8>>,
    pub(crate) in_flight: VecDeque<Vec<u8>>,
    pub(crate) steps: Vec<Step>,
    pub(crate) games: Vec<GameResult>,
    pub(crate) ended: Option<Report>,
    pub(crate) crash: Option<Crash>,
}

/// A crash at the store of one journal entry.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Crash {
    pub(crate) entry: usize,
    pub(crate) is_stored: bool,
}

impl HonestPeer {
    pub(crate) fn new(peer: Peer) -> Self {
        Self {
            peer,
            journal: Vec::new(),
            sent: Vec::new(),
            in_flight: VecDeque::new(),
            steps: Vec::new(),
            games: Vec::new(),
            ended: None,
            crash: None,
        }
    }

    /// Acts on the peer's outputs. Gives false if it crashed on the way.
    pub(crate) fn drain(&mut self) -> bool {
        while let Some(output) = self.peer.poll() {
            match output {
                Output::Store(entry) => {
                    let crash = self.crash.take_if(|crash| crash.entry == self.journal.len());
                    if crash.is_none_or(|crash| crash.is_stored) {
                        self.journal.push(entry);
                    }
                    if crash.is_some() {
                        return false;
                    }
                }
                Output::Send(bytes) => {
                    self.sent.push(bytes.clone());
                    self.in_flight.push_back(bytes);
                }
                Output::Step(step) => self.steps.push(*step),
                Output::GameOver(result) => self.games.push(result),
                Output::Ended(report) => {
                    assert!(self.ended.replace(report).is_none(), "it ended twice")
                }
                other => panic!("unknown output {other:?}"),
            }
        }
        true
    }

    /// Restores the peer from its journal, as after a crash.
    pub(crate) fn restart(&mut self) {
        self.peer = Peer::restore(identity(self.peer.seat()), &self.journal).unwrap();
        self.steps.clear();
        self.games.clear();
        self.ended = None;
    }

    pub(crate) fn can_decide(&self) -> bool {
        self.peer.is_running()
            && match self.peer.stage() {
                Stage::Draft(draft) => draft.need() == DraftNeed::Pick(self.peer.seat()),
                Stage::ChooseDeck(_) => true,
                Stage::Game(_) => self.peer.view().prompt().is_some(),
                _ => false,
            }
    }

    /// Makes a decision that depends on the peer alone. A loser with a pool changes class if it can.
    pub(crate) fn decide(&mut self) {
        let (seat, cards) = (self.peer.seat(), self.peer.cards().clone());
        match self.peer.stage() {
            Stage::Draft(draft) => {
                self.peer.pick(suggest_pick(&cards, &draft, seat).unwrap()).unwrap()
            }
            Stage::ChooseDeck(prompt) => {
                let rebuilt = prompt.pool.filter(|_| prompt.may_change).and_then(|pool| {
                    let classes = pool.buildable_classes(&cards);
                    suggest_deck(
                        &cards,
                        &pool,
                        Some(classes[usize::from(prompt.game) % classes.len()]),
                    )
                });
                let first = Seat::BOTH[usize::from(prompt.game) % 2];
                self.peer.choose_deck(rebuilt.or(prompt.last_deck).unwrap(), first).unwrap();
            }
            _ => self.peer.command(decide(self.peer.view())).unwrap(),
        }
    }

    /// The record, as a third person would get it.
    pub(crate) fn saved_record(&self) -> Record {
        Record::from_bytes(&self.peer.record().to_bytes()).unwrap()
    }

    pub(crate) fn hash_log(&self) -> String {
        self.steps.iter().map(|step| format!("{}\n", step.line)).collect()
    }
}

/// Two honest sides.
pub(crate) struct HonestMatch(pub(crate) PerSeat<HonestPeer>);

impl HonestMatch {
    pub(crate) fn new(setup: &MatchSetup) -> Self {
        let handshakes = Seat::BOTH.map(|seat| setup.handshake(seat));
        let [host_hello, guest_hello] = handshakes.each_ref().map(Handshake::hello);
        let [host, guest] = handshakes;
        let host = host.finish(&guest_hello, identity(Seat::Guest).public_key()).unwrap();
        let guest = guest.finish(&host_hello, identity(Seat::Host).public_key()).unwrap();
        Self(PerSeat([HonestPeer::new(host), HonestPeer::new(guest)]))
    }

    pub(crate) fn played(setup: &MatchSetup) -> Self {
        let mut game = Self::new(setup);
        game.play();
        game
    }

    /// Delivers messages until none is left, restarting a side that crashes.
    pub(crate) fn deliver(&mut self) {
        loop {
            if let Some(crashed) = Seat::BOTH.into_iter().find(|&seat| !self.0[seat].drain()) {
                self.0[crashed].restart();
                self.reconnect();
                continue;
            }
            let mut seats = Seat::BOTH.into_iter();
            let Some((seat, bytes)) =
                seats.find_map(|seat| Some((seat, self.0[seat].in_flight.pop_front()?)))
            else {
                return;
            };
            self.0[seat.other()].peer.receive(&bytes).unwrap();
        }
    }

    /// Drops the messages in flight, and reconnects both sides.
    pub(crate) fn reconnect(&mut self) {
        for side in &mut self.0.0 {
            side.in_flight.clear();
            side.peer.reconnect();
        }
    }

    /// Makes one decision, unless the match has stopped. What it causes is not yet delivered.
    pub(crate) fn decide(&mut self) -> bool {
        self.deliver();
        self.0.0.iter_mut().find(|side| side.can_decide()).map(HonestPeer::decide).is_some()
    }

    pub(crate) fn play(&mut self) {
        while self.decide() {}
    }

    /// The report, which both sides must have ended with.
    pub(crate) fn report(&self) -> Report {
        let [host, guest] =
            self.0.0.each_ref().map(|side| side.ended.clone().expect("it has not ended"));
        assert_eq!(host, guest);
        host
    }
}
