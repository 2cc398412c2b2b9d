//! Checks and applies the signed messages of one match.
//!
//! Live play, the history and `verify` all run on it.

use std::sync::Arc;

use sealbound_rules::{CardSet, Command, Event, Hash, PerSeat, Seat, State, StateHashes};

use super::end_messages::EndMessages;
use super::series::Series;
use super::side_messages::SideMessages;
use super::{Breach, GameResult, LogLine};
use crate::identity::Verifier;
use crate::protocol::{Frame, FrameBody, Head, MatchSeat, Message, Protocol, SignedHello};
use crate::{BadInput, Identity, Mismatch, PlayerInfo, Term};

const USUAL_EVENTS: usize = 8;

/// A change to the state just before the hash of one step is taken.
pub(crate) type Tamper = (u32, Box<dyn FnOnce(&mut State) + Send>);

/// What the referee stores for each frame in the chain.
#[derive(Clone, Copy)]
pub(super) struct ChainEntry {
    pub(super) seat: Seat,
    pub(super) hash: Hash,
    pub(super) signed_state: Hash,
    /// If the frame is a step, the state hash and the turn as this referee has them.
    pub(super) state: Option<(Hash, u8)>,
}

/// Signed proof that a seat broke a rule.
#[derive(Clone, Copy)]
pub(super) struct Violation {
    pub(super) seat: Seat,
    pub(super) frame: u32,
    pub(super) breach: Breach,
}

/// One applied frame.
pub(crate) struct AppliedFrame {
    pub(crate) number: u32,
    pub(crate) seat: Seat,
    /// Present if it advanced a game.
    pub(crate) step: Option<AppliedStep>,
    /// Present if it ended a game.
    pub(crate) result: Option<GameResult>,
}

pub(crate) struct AppliedStep {
    step: u32,
    seat: Seat,
    pub(super) command: Option<Command>,
    description: Box<str>,
    hashes: StateHashes,
    events: Vec<Event>,
}

impl AppliedStep {
    /// Its line and its events. `state` is the one after this step.
    pub(crate) fn into_parts(self, state: &State) -> (LogLine, Vec<Event>) {
        (
            LogLine::new(self.step, self.seat, self.description.into(), state, self.hashes),
            self.events,
        )
    }
}

impl AppliedFrame {
    fn state_hash(&self) -> Option<Hash> {
        self.step.as_ref().map(|step| step.hashes.whole())
    }
}

/// The result of handling a message that was not bad input.
pub(crate) enum Handled {
    /// It is known already, or comes after the match was stopped.
    Ignored,
    /// It is now part of the record.
    Recorded,
    /// It is now part of the record, and of the chain.
    Applied(AppliedFrame),
}

pub(crate) struct Referee {
    pub(crate) hellos: PerSeat<SignedHello>,
    pub(crate) series: Series,
    /// Every recorded message, after the `Hello`s.
    pub(crate) messages: Vec<Message>,
    pub(crate) tamper: Option<Tamper>,
    pub(super) verifiers: PerSeat<Verifier>,
    pub(super) chain: Vec<ChainEntry>,
    pub(super) end_messages: PerSeat<EndMessages>,
    pub(super) side_messages: PerSeat<SideMessages>,
    /// The first of each seat, in order.
    pub(super) violations: Vec<Violation>,
}

impl Referee {
    /// The caller has checked the signatures of the `Hello`s.
    pub(crate) fn new(cards: Arc<CardSet>, hellos: PerSeat<SignedHello>) -> Result<Self, BadInput> {
        let [host, guest] = hellos.0.each_ref().map(|signed| &signed.hello);
        host.agrees_with(guest)?;
        Mismatch::check(Term::Cards, cards.digest(), host.cards)?;
        Ok(Self {
            series: Series::new(cards, SignedHello::match_id(&hellos), PerSeat([host, guest]))?,
            verifiers: PerSeat([host.key.verifier()?, guest.key.verifier()?]),
            hellos,
            messages: Vec::new(),
            tamper: None,
            chain: Vec::new(),
            end_messages: PerSeat::default(),
            side_messages: PerSeat::default(),
            violations: Vec::new(),
        })
    }

    pub(crate) fn match_id(&self) -> Hash {
        self.series.match_id
    }

    /// What the signatures of `seat` name.
    pub(super) fn match_seat(&self, seat: Seat) -> MatchSeat {
        MatchSeat { match_id: self.match_id(), seat }
    }

    pub(crate) fn player(&self, seat: Seat) -> PlayerInfo {
        self.hellos[seat].hello.player_info(self.series.classes(seat).next())
    }

    pub(crate) fn head(&self) -> Head {
        let hash = self.chain.last().map_or(self.match_id(), |entry| entry.hash);
        Head { frames: self.chain.len() as u32, hash }
    }

    /// The head that the chain had when it was `frames` long.
    pub(crate) fn head_at(&self, frames: u32) -> Result<Head, BadInput> {
        let Some(last) = frames.checked_sub(1) else {
            return Ok(Head { frames, hash: self.match_id() });
        };
        let series = &self.series;
        let has_games_left = series.terms.best_of() > 1 && series.outcome().is_none();
        match self.chain.get(last as usize) {
            Some(entry) => Ok(Head { frames, hash: entry.hash }),
            None if has_games_left && !series.is_dealing_pools() => {
                Err(BadInput::MissingGame(series.game_number()))
            }
            None => Err(BadInput::BrokenLink),
        }
    }

    /// This referee's hash of the last step, if the frame's signer has another.
    pub(crate) fn disputed_hash(&self) -> Option<Hash> {
        let entry = self.chain.last()?;
        entry.state.map(|(hash, _)| hash).filter(|&hash| hash != entry.signed_state)
    }

    pub(crate) fn has_violation(&self) -> bool {
        !self.violations.is_empty()
    }

    pub(super) fn has_violation_of(&self, seat: Seat) -> bool {
        self.violations.iter().any(|violation| violation.seat == seat)
    }

    /// Whether the chain goes on: there is no outcome, desync or violation.
    pub(crate) fn is_running(&self) -> bool {
        self.ending().is_none() && self.desync_frame().is_none() && !self.has_violation()
    }

    pub(crate) fn handle_message(&mut self, message: Message) -> Result<Handled, BadInput> {
        let handled = match &message {
            _ if self.has_violation() => self.handle_after_violation(&message),
            Message::Frame(frame) => self.handle_frame(frame)?,
            Message::End(end) => self.handle_end_message(end)?,
            Message::Side(side) => self.handle_side_message(side)?,
            Message::State { seat, .. } if self.series.protocol == Protocol::V1 => {
                self.handle_state(*seat)
            }
            Message::State { .. } | Message::Hello | Message::Resume(_) => {
                return Err(BadInput::Unexpected);
            }
        };
        if self.series.sealed().game.is_too_slow() {
            return Err(BadInput::TooSlow);
        }
        if !matches!(handled, Handled::Ignored) {
            self.messages.push(message);
        }
        Ok(handled)
    }

    /// The chain has stopped, but the other seat may still support a win, or be proved wrong too.
    fn handle_after_violation(&mut self, message: &Message) -> Handled {
        let counts = self.series.protocol.wins_outlast_violations()
            && message.seat().is_some_and(|seat| !self.has_violation_of(seat));
        let handled = match message {
            Message::Frame(frame) if counts && frame.number < self.head().frames => {
                self.handle_frame(frame).ok()
            }
            Message::End(end) if counts => self.handle_end_message(end).ok(),
            _ => None,
        };
        handled.unwrap_or(Handled::Ignored)
    }

    fn handle_frame(&mut self, frame: &Frame) -> Result<Handled, BadInput> {
        let &Frame { seat, number, ref body, state, signature } = frame;
        if !body.exists_in(self.series.protocol) {
            return Err(BadInput::Unreadable);
        }
        if self.disputed_hash().is_some() && number >= self.head().frames {
            return Ok(Handled::Ignored);
        }
        let match_seat = self.match_seat(seat);
        let hash = match_seat.frame_hash(self.head_at(number)?, body, state);
        let earlier = self.chain.get(number as usize).copied();
        if earlier.is_some_and(|entry| entry.hash == hash) {
            return Ok(Handled::Ignored);
        }
        self.verifiers[seat].verify(&match_seat.frame_bytes(hash), signature)?;
        let applied = match earlier {
            Some(entry) if entry.seat == seat => Err(Breach::TakeBack),
            Some(_) => Err(Breach::OutOfTurn),
            None if self.end_messages[seat].has_any() => Err(Breach::FrameAfterNote),
            None => self.apply_body(seat, body, Some(state)),
        };
        Ok(match applied {
            Ok(applied) => {
                self.extend_chain(&applied, hash, state);
                Handled::Applied(applied)
            }
            Err(breach) => self.record_violation(seat, number, breach),
        })
    }

    /// Applies and signs the next frame of an honest `seat`. It is then the last of the messages.
    pub(crate) fn sign_frame(
        &mut self,
        identity: &Identity,
        seat: Seat,
        body: FrameBody,
    ) -> Result<AppliedFrame, Breach> {
        let (match_seat, head) = (self.match_seat(seat), self.head());
        let applied = self.apply_body(seat, &body, None)?;
        let state = applied.state_hash().unwrap_or_default();
        let hash = match_seat.frame_hash(head, &body, state);
        let signature = identity.sign(&match_seat.frame_bytes(hash));
        self.extend_chain(&applied, hash, state);
        let number = head.frames;
        self.messages.push(Message::Frame(Frame { seat, number, body, state, signature }));
        Ok(applied)
    }

    /// `signed_state` is the hash that came with the body, if it came from elsewhere.
    fn apply_body(
        &mut self,
        seat: Seat,
        body: &FrameBody,
        signed_state: Option<Hash>,
    ) -> Result<AppliedFrame, Breach> {
        let is_due = self.series.expected_frame().is_some_and(|(sender, _)| sender == seat);
        let has_state = signed_state.is_some_and(|state| state != Hash::default());
        match *body {
            _ if !is_due => return Err(Breach::OutOfTurn),
            _ if has_state && !self.series.is_step(body) => return Err(Breach::WrongFrame),
            FrameBody::Conceded { seat, signature }
                if !self.is_game_concession(seat, signature) =>
            {
                return Err(Breach::FalseConcession);
            }
            _ => {}
        }
        let (number, step, games) =
            (self.head().frames, self.series.steps, self.series.results.len());
        let mut events = Vec::with_capacity(USUAL_EVENTS);
        let step = self.series.apply(number, seat, body, &mut events)?.map(|description| {
            let game = &mut self.series.sealed_mut().game;
            if let Some((_, tamper)) = self.tamper.take_if(|(at, _)| *at == step) {
                tamper(game.tamper());
            }
            let description = description.into();
            let command = match *body {
                FrameBody::Command { command, .. } => Some(command),
                _ => None,
            };
            AppliedStep { step, seat, command, description, hashes: game.state().hashes(), events }
        });
        Ok(AppliedFrame { number, seat, step, result: self.series.results.get(games).copied() })
    }

    fn extend_chain(&mut self, applied: &AppliedFrame, hash: Hash, signed_state: Hash) {
        let turn = self.series.sealed().game.state().flow.turn;
        let state = applied.state_hash().map(|state| (state, turn));
        self.chain.push(ChainEntry { seat: applied.seat, hash, signed_state, state });
    }

    pub(super) fn record_violation(&mut self, seat: Seat, frame: u32, breach: Breach) -> Handled {
        if !self.has_violation_of(seat) {
            self.violations.push(Violation { seat, frame, breach });
        }
        Handled::Recorded
    }
}
