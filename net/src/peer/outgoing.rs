//! Signs, stores and sends a peer's messages, and makes those that need no decision of the player.

use sealbound_rules::{CardId, Command, Face, Hash, Seat, Slot};

use super::log_lines::{MessageSummary, short_id};
use super::{ConnectionState, Output, Peer};
use crate::evidence::{ExpectedFrame, POOL_DEAL};
use crate::logging::rate_limited;
use crate::protocol::{DeckContents, Protocol, SideBody, encode};
use crate::protocol::{EndBody, Ending, FrameBody, MatchSeat, Message, Opening};
use crate::{MatchSecret, Verdict};

impl Peer {
    /// Sends every message that needs no decision of the player, and reports the end of the match.
    pub(super) fn advance(&mut self) {
        while let Some(body) = self.automatic_body() {
            if !self.send_frame(body) {
                break;
            }
        }
        self.send_desync_messages();
        if let Some(ending) =
            self.referee.ending().filter(|_| !self.referee.has_audit_of(self.seat))
        {
            self.send_end_message(self.audit(ending));
        }
        if self.has_ended || self.is_running() {
            return;
        }
        let (report, other) = (self.report(), self.seat.other());
        self.has_ended = match report.verdict {
            Verdict::Violation => true,
            _ if report.breach.is_some() => true,
            Verdict::Desync => self.referee.state_of(other).is_some(),
            Verdict::Verified | Verdict::Unverified => self.referee.has_audit_of(other),
            Verdict::Unfinished => false,
        };
        self.log_verdict(&report);
        if self.has_ended {
            self.outputs.push_back(Output::Ended(report));
        }
    }

    fn audit(&self, ending: Ending) -> EndBody {
        let (secret, decks) = (self.secret.0, self.played_decks());
        match self.referee.series.protocol {
            Protocol::V1 => EndBody::Audit { secret, deck: decks.concat(), ending },
            Protocol::V2 => EndBody::SeriesAudit { secret, decks, ending },
        }
    }

    /// The deck of each game in which this seat has shown its class.
    pub(super) fn played_decks(&self) -> Vec<Vec<CardId>> {
        let series = &self.referee.series;
        let shown = series.classes(self.seat).count().max(series.games_begun().into());
        self.choices.iter().take(shown).map(|choice| choice.deck.cards().to_vec()).collect()
    }

    pub(super) fn own_expected_frame(&self) -> Option<ExpectedFrame> {
        let (seat, expected) = self.referee.series.expected_frame()?;
        (seat == self.seat && self.is_running()).then_some(expected)
    }

    fn automatic_body(&mut self) -> Option<FrameBody> {
        self.take_random_deck();
        let expected = self.own_expected_frame()?;
        let conceded = |seat: Seat| {
            Some(FrameBody::Conceded { seat, signature: self.referee.game_concession(seat)? })
        };
        if let Some(body) = conceded(self.seat.other()).or_else(|| conceded(self.seat)) {
            return Some(body);
        }
        let series = &self.referee.series;
        let of_game = |number| (series.game_seat(number, self.seat), self.secret.of_game(number));
        let in_game = || (series.sealed().match_seat(self.seat), self.game_secret());
        let choice = self.choices.get(series.results.len());
        Some(match expected {
            ExpectedFrame::Command | ExpectedFrame::DraftPick => return None,
            ExpectedFrame::PoolCommit => {
                let beacon = Some(beacon_commitment(&of_game(POOL_DEAL), 0));
                FrameBody::Commit { slots: Vec::new(), beacon }
            }
            ExpectedFrame::PoolBeacon { round } => beacon_body(&of_game(POOL_DEAL), round),
            ExpectedFrame::Deck => {
                let (choice, (game_seat, secret)) = (choice?, of_game(series.game_number()));
                FrameBody::Deck {
                    class: game_seat.class_commitment(choice.deck.class(), secret.class_salt()),
                    list: game_seat.deck_commitment(&choice.deck, &secret),
                    first: choice.first,
                }
            }
            ExpectedFrame::Class => FrameBody::Class {
                class: choice?.deck.class(),
                salt: self.secret.of_game(series.game_number()).class_salt(),
            },
            ExpectedFrame::Commit | ExpectedFrame::Recommit => {
                let (own, pile) = (in_game(), self.pile());
                let beacon = (pile.commits() == 0).then(|| beacon_commitment(&own, 0));
                let (match_seat, secret) = own;
                let slots = secret.commit_deck(match_seat, &mut self.private_cards, &pile);
                match expected {
                    ExpectedFrame::Commit => FrameBody::Commit { slots, beacon },
                    _ => FrameBody::Recommit { contents: DeckContents::of(&pile), slots },
                }
            }
            ExpectedFrame::Beacon { round } => beacon_body(&in_game(), round),
            ExpectedFrame::EndTurn => {
                FrameBody::Command { command: Command::EndTurn, opening: None }
            }
            ExpectedFrame::Reveal(slot) => FrameBody::Reveal(self.opening(slot)?),
        })
    }

    pub(super) fn opening(&self, slot: Slot) -> Option<Opening> {
        let round = self.referee.series.sealed().round_of(self.seat, slot)?;
        Some(self.game_secret().opening(round, slot, self.private_cards.card(Face::Hidden(slot))?))
    }

    /// Signs a frame, unless our own referee refuses it: only a fault in our state can cause that.
    pub(super) fn send_frame(&mut self, body: FrameBody) -> bool {
        let Ok(applied) = self.referee.sign_frame(&self.identity, self.seat, body) else {
            // The breach is not logged: it can give the cost of a card that is still hidden.
            let (id, step) = (short_id(self.match_id()), self.frames());
            rate_limited!(WARN, id, step, "our own frame breaks a rule, and is not sent");
            return false;
        };
        self.store_and_send_last();
        self.begin_private_cards();
        self.emit(applied);
        true
    }

    pub(super) fn send_end_message(&mut self, body: EndBody) {
        self.referee.sign_end_message(&self.identity, self.seat, body);
        self.store_and_send_last();
    }

    pub(super) fn send_side_message(&mut self, body: SideBody) {
        if self.referee.sign_side_message(&self.identity, self.seat, body) {
            self.store_and_send_last();
        }
    }

    pub(super) fn send(&mut self, bytes: Vec<u8>) {
        if self.connection == ConnectionState::Connected {
            self.bytes_sent += bytes.len() as u64;
            self.outputs.push_back(Output::Send(bytes));
        }
    }

    /// Stores the message just signed and then sends it, so that no crash makes us sign another.
    fn store_and_send_last(&mut self) {
        if let Some(message) = self.referee.messages.last() {
            let bytes = encode(message);
            MessageSummary::of(message).log("sending", bytes.len());
            self.outputs.push_back(Output::Store(bytes.clone()));
            self.send(bytes);
        }
    }

    /// On a desync: signs the notice if we saw it first, and sends our state at that step.
    fn send_desync_messages(&mut self) {
        let Some(head) = self.referee.disputed_head().filter(|_| !self.referee.has_violation())
        else {
            return;
        };
        if self.referee.state_of(self.seat).is_some() {
            return;
        }
        if let Some(state) =
            self.referee.disputed_hash().filter(|_| self.referee.can_dispute_last_frame(self.seat))
        {
            self.send_end_message(EndBody::Desync { state });
        }
        let Some((_, state)) =
            self.disputable_states.iter().find(|&&(at, _)| at + 1 == head.frames)
        else {
            return;
        };
        let json = serde_json::to_string(state).expect("a state has only string keys");
        match self.referee.series.protocol {
            Protocol::V1 => {
                self.referee.messages.push(Message::State { seat: self.seat, json });
                self.store_and_send_last();
            }
            Protocol::V2 => self.send_side_message(SideBody::State { head, json }),
        }
        // The fault may be in our own state, so the verdict comes from a clean replay.
        match self.record().run_referee(|_, _| {}) {
            Ok(clean) => self.referee = clean,
            Err(error) => {
                rate_limited!(WARN, %error, "cannot replay our own record after a desync")
            }
        }
    }
}

fn beacon_commitment((match_seat, secret): &(MatchSeat, MatchSecret), round: u32) -> Hash {
    match_seat.beacon_commitment(round, secret.beacon_value(round))
}

fn beacon_body(own @ (_, secret): &(MatchSeat, MatchSecret), round: u32) -> FrameBody {
    FrameBody::Beacon { value: secret.beacon_value(round), next: beacon_commitment(own, round + 1) }
}
