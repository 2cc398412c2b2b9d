//! An honest peer against an adversary.

use sealbound_net::{BadInput, Breach, Report, Verdict};
use sealbound_rules::{Outcome, Prompt, Seat};

use crate::adversary::{Adversary, hello, signing_key};
use crate::adversary_series::Phase;
use crate::cli::assert_verify_says;
use crate::honest_match::HonestPeer;
use crate::setup::{MatchSetup, PROTOCOLS, Small, identity};
use crate::wire::{EndBody, Ending, FrameBody, Message, decode, encode};

pub(crate) struct AdversaryMatch {
    pub(crate) honest: HonestPeer,
    pub(crate) adversary: Adversary,
    has_adversary_conceded: bool,
}

/// Runs a test with the adversary in each seat, under each protocol.
pub(crate) fn in_each_seat_and_protocol(test: impl Fn(Seat, Small)) {
    for small in PROTOCOLS {
        Seat::BOTH.into_iter().for_each(|seat| test(seat, small));
    }
}

pub(crate) fn has_main_prompt(adversary: &Adversary) -> bool {
    adversary.view().prompt() == Some(Prompt::Main)
}

impl AdversaryMatch {
    /// The match at the start of its first game.
    pub(crate) fn new(setup: MatchSetup, adversary_seat: Seat) -> Self {
        let mut game = Self::after_hellos(&setup, adversary_seat);
        assert!(game.play_until(|adversary| adversary.series.phase == Phase::Game));
        game
    }

    pub(crate) fn after_hellos(setup: &MatchSetup, adversary_seat: Seat) -> Self {
        let handshake = setup.handshake(adversary_seat.other());
        let adversary = Adversary::new(setup, adversary_seat, &handshake.hello());
        let ours = hello(setup, adversary_seat).signed(&signing_key(adversary_seat));
        let peer = handshake.finish(&ours, identity(adversary_seat).public_key()).unwrap();
        let mut game =
            Self { honest: HonestPeer::new(peer), adversary, has_adversary_conceded: false };
        game.deliver();
        game
    }

    /// The first match that `setup` makes and that, played honestly, gets to where `wanted` holds.
    pub(crate) fn played_until(
        setup: impl Fn(u64) -> MatchSetup,
        adversary_seat: Seat,
        wanted: impl Fn(&Adversary) -> bool,
    ) -> Self {
        let mut games = (0..100).map(|seed| Self::new(setup(seed), adversary_seat));
        games
            .find_map(|mut game| game.play_until(&wanted).then_some(game))
            .expect("no match gets there")
    }

    /// Plays honestly until `wanted` holds, which it gives, or the match stops.
    pub(crate) fn play_until(&mut self, wanted: impl Fn(&Adversary) -> bool) -> bool {
        while self.honest.peer.is_running() {
            if wanted(&self.adversary) {
                return true;
            }
            self.step();
        }
        false
    }

    pub(crate) fn step(&mut self) {
        if self.adversary.is_next_to_sign() {
            let body = self.adversary.honest_body();
            self.send_frame(body);
        } else {
            self.honest.decide();
            self.deliver();
        }
    }

    /// Plays honestly to the end of the match, but sends no audit.
    pub(crate) fn play_out(&mut self) -> Outcome {
        self.play_until(|_| false);
        let outcome = self.adversary.outcome();
        outcome.unwrap_or_else(|| panic!("it stopped early: {}", self.honest.peer.report()))
    }

    pub(crate) fn finish(&mut self) {
        let ending = Ending::Played(self.play_out());
        self.send(&self.adversary.audit(ending));
    }

    /// The adversary concedes the match, and sends its audit.
    pub(crate) fn concede(&mut self) {
        let concession = self.adversary.end_message(EndBody::Concede);
        let Message::End { seat, head, signature, .. } = concession else {
            panic!("no end message")
        };
        self.send(&concession);
        self.send(&self.adversary.audit(Ending::Conceded(seat, head, signature)));
    }

    /// Signs and sends the next frame, and gives its step.
    pub(crate) fn send_frame(&mut self, body: FrameBody) -> u32 {
        let step = self.adversary.steps;
        let frame = self.adversary.frame(body);
        self.send(&frame);
        step
    }

    pub(crate) fn send(&mut self, message: &Message) {
        self.try_send(message).unwrap();
    }

    pub(crate) fn try_send(&mut self, message: &Message) -> Result<(), BadInput> {
        let result = self.honest.peer.receive(&encode(message));
        self.has_adversary_conceded |=
            result.is_ok() && matches!(message, Message::End { body: EndBody::Concede, .. });
        self.deliver();
        result
    }

    pub(crate) fn deliver(&mut self) {
        self.honest.drain();
        for bytes in self.honest.in_flight.drain(..) {
            self.adversary.receive(&decode(&bytes));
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
        assert_ne!(
            live.blamed,
            Some(self.adversary.seat.other()),
            "the honest seat is blamed: {live}"
        );
        live
    }

    /// The step at which the adversary first commits to its deck, or which follows that.
    pub(crate) fn first_deck_step(&self) -> u32 {
        if self.adversary.is_under_protocol_2() { 0 } else { u8::from(self.adversary.seat).into() }
    }

    /// Whether the honest seat's secret is in anything that it sent, or in its record.
    pub(crate) fn secret_is_exposed(&self) -> bool {
        let secret = self.adversary.setup.secret(self.adversary.seat.other()).0;
        let record = self.honest.peer.record().to_bytes();
        self.honest
            .sent
            .iter()
            .chain([&record])
            .any(|bytes| bytes.windows(32).any(|window| window == secret))
    }

    /// The match has ended with proof against the adversary. Under protocol 2, a win that the honest
    /// seat had by then stands.
    #[track_caller]
    pub(crate) fn assert_violation(&mut self, step: u32, breach: Breach) {
        assert!(self.honest.ended.is_some(), "it goes on");
        let (report, honest) = (self.report(), self.adversary.seat.other());
        let has_won =
            self.has_adversary_conceded || self.adversary.outcome() == Some(Outcome::Win(honest));
        let winner = (has_won && self.adversary.is_under_protocol_2()).then_some(honest);
        let verdict = if winner.is_some() { Verdict::Verified } else { Verdict::Violation };
        assert_eq!(
            (report.verdict, report.blamed, report.fault_step, report.breach, report.winner()),
            (verdict, Some(self.adversary.seat), Some(step), Some(breach), winner)
        );
    }

    /// The same, and the honest seat has not sent its secret.
    #[track_caller]
    pub(crate) fn assert_violation_with_secret_unsent(&mut self, step: u32, breach: Breach) {
        self.assert_violation(step, breach);
        assert!(!self.secret_is_exposed());
    }
}
