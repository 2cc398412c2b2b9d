//! An honest peer against a rogue.

use sealbound_net::{BadInput, Breach, Handshake, Report, Verdict};
use sealbound_rules::{Need, Outcome, Prompt, Seat};

use crate::commands::assert_verify_says;
use crate::rogue::{Rogue, hello, signing_key};
use crate::setting::{Setting, identity};
use crate::side::Side;
use crate::wire::{Body, Ending, Message, decode, encode};

pub(crate) struct Duel {
    pub(crate) honest: Side,
    pub(crate) rogue: Rogue,
    setting: Setting,
}

/// Runs a test with the rogue in each seat.
pub(crate) fn in_both_seats(test: impl Fn(Seat)) {
    Seat::BOTH.into_iter().for_each(test);
}

pub(crate) fn at_main(rogue: &Rogue) -> bool {
    rogue.view().prompt() == Some(Prompt::Main)
}

impl Duel {
    pub(crate) fn new(setting: Setting, rogue_seat: Seat) -> Self {
        let handshake = Handshake::new(setting.entrant(rogue_seat.other())).unwrap();
        let Message::Hello(theirs, _) = decode(&handshake.hello()) else { panic!("no Hello") };
        let ours = hello(&setting, rogue_seat).signed(&signing_key(rogue_seat));
        let peer = handshake.finish(&ours, identity(rogue_seat).public_key()).unwrap();
        let mut duel = Self {
            honest: Side::new(peer),
            rogue: Rogue::new(&setting, rogue_seat, &theirs),
            setting,
        };
        duel.listen();
        duel
    }

    /// The first small match, played honestly up to a moment at which `wanted` holds.
    pub(crate) fn reaching(rogue_seat: Seat, wanted: impl Fn(&Rogue) -> bool) -> Self {
        let mut duels = (0..100).map(|seed| Self::new(Setting::small(seed), rogue_seat));
        duels
            .find_map(|mut duel| duel.play_until(&wanted).then_some(duel))
            .expect("no match gets there")
    }

    /// Plays honestly until `wanted` holds, which it gives, or the match stops.
    pub(crate) fn play_until(&mut self, wanted: impl Fn(&Rogue) -> bool) -> bool {
        while self.honest.peer.is_running() {
            if wanted(&self.rogue) {
                return true;
            }
            self.step();
        }
        false
    }

    pub(crate) fn step(&mut self) {
        if self.rogue.is_due() {
            let body = self.rogue.honest_body();
            self.say(body);
        } else {
            self.honest.decide();
            self.listen();
        }
    }

    /// Plays honestly to the end of the game, but sends no audit.
    pub(crate) fn play_out(&mut self) -> Outcome {
        self.play_until(|_| false);
        match self.rogue.game.need() {
            Need::Over(outcome) => outcome,
            need => panic!("it stopped at {need:?}: {}", self.honest.peer.report()),
        }
    }

    pub(crate) fn finish(&mut self) {
        let ending = Ending::Played(self.play_out());
        self.send(&self.rogue.audit(ending));
    }

    /// Signs and sends the next frame, and gives its step.
    pub(crate) fn say(&mut self, body: Body) -> u32 {
        let step = self.rogue.head.steps;
        let frame = self.rogue.frame(body);
        self.send(&frame);
        step
    }

    pub(crate) fn send(&mut self, message: &Message) {
        self.try_send(message).unwrap();
    }

    pub(crate) fn try_send(&mut self, message: &Message) -> Result<(), BadInput> {
        let result = self.honest.peer.receive(&encode(message));
        self.listen();
        result
    }

    pub(crate) fn listen(&mut self) {
        self.honest.drain();
        for bytes in self.honest.in_flight.drain(..) {
            self.rogue.hear(&decode(&bytes));
        }
    }

    /// The live report, which the saved record and a restart must both repeat.
    #[track_caller]
    pub(crate) fn report(&mut self) -> Report {
        let live = self.honest.peer.report();
        assert_eq!(self.honest.saved_record().judge().unwrap(), live);
        assert_verify_says(&self.honest.peer.record().to_bytes(), &live);
        self.honest.restart();
        assert_eq!(self.honest.peer.report(), live);
        assert_ne!(live.blamed, Some(self.rogue.seat.other()), "the honest seat is blamed: {live}");
        live
    }

    /// Whether the honest seat's secret is in anything that it sent, or in its record.
    pub(crate) fn secret_is_out(&self) -> bool {
        let secret = self.setting.secret(self.rogue.seat.other()).0;
        let record = self.honest.peer.record().to_bytes();
        self.honest
            .sent
            .iter()
            .chain([&record])
            .any(|bytes| bytes.windows(32).any(|window| window == secret))
    }

    /// The match has ended with proof against the rogue.
    #[track_caller]
    pub(crate) fn assert_convicted(&mut self, step: u32, breach: Breach) {
        assert!(self.honest.ended.is_some(), "it goes on");
        let report = self.report();
        assert_eq!(
            (report.verdict, report.blamed, report.fault_step, report.breach, report.winner()),
            (Verdict::Violation, Some(self.rogue.seat), Some(step), Some(breach), None)
        );
    }

    /// The same, and before the honest seat had any reason to give its secret.
    #[track_caller]
    pub(crate) fn assert_caught(&mut self, step: u32, breach: Breach) {
        self.assert_convicted(step, breach);
        assert!(!self.secret_is_out());
    }
}
