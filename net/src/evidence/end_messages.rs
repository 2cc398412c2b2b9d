//! Checks the messages that end a match: concessions, audits and desync notices.

use sealbound_rules::{CardId, Hash, Outcome, PrivateCards, Seat};

use super::Breach;
use super::referee::{Handled, Referee};
use crate::protocol::{EndBody, EndMessage, Ending, Head, Message, Protocol};
use crate::{BadInput, Identity, MatchSecret};

/// The end messages of one seat. An honest seat signs at most one of each kind.
#[derive(Default)]
pub(super) struct EndMessages {
    pub(super) concession: Option<EndMessage>,
    pub(super) audit: Option<EndMessage>,
    pub(super) notice: Option<EndMessage>,
    /// The seat's hidden cards in each game, once its audit has passed.
    pub(super) private_cards: Option<Vec<PrivateCards>>,
}

impl EndMessages {
    pub(super) fn has_any(&self) -> bool {
        self.concession.is_some() || self.audit.is_some() || self.notice.is_some()
    }

    fn of_kind(&mut self, body: &EndBody) -> &mut Option<EndMessage> {
        match body {
            EndBody::Concede => &mut self.concession,
            EndBody::Audit { .. } | EndBody::SeriesAudit { .. } => &mut self.audit,
            EndBody::Desync { .. } => &mut self.notice,
        }
    }

    /// The frame that the seat's desync notice is about, and its own hash there.
    pub(super) fn disputed(&self) -> Option<(u32, Hash)> {
        match self.notice.as_ref()? {
            &EndMessage { head, body: EndBody::Desync { state }, .. } => {
                Some((head.frames.checked_sub(1)?, state))
            }
            _ => None,
        }
    }
}

impl Referee {
    /// Signs an end message of an honest `seat`. It is then the last of the messages.
    pub(crate) fn sign_end_message(&mut self, identity: &Identity, seat: Seat, body: EndBody) {
        let head = self.head();
        let signature = identity.sign(&self.match_seat(seat).end_message_bytes(head, &body));
        let end = EndMessage { seat, head, body, signature };
        self.record_end_message(&end);
        self.messages.push(Message::End(end));
    }

    pub(super) fn handle_end_message(&mut self, end: &EndMessage) -> Result<Handled, BadInput> {
        if let (EndBody::Audit { .. }, Protocol::V2) | (EndBody::SeriesAudit { .. }, Protocol::V1) =
            (&end.body, self.series.protocol)
        {
            return Err(BadInput::Unexpected);
        }
        let known = self.end_messages[end.seat].of_kind(&end.body).as_ref();
        if known.is_some_and(|known| (known.head, &known.body) == (end.head, &end.body)) {
            return Ok(Handled::Ignored);
        }
        let signed = self.match_seat(end.seat).end_message_bytes(end.head, &end.body);
        self.verifiers[end.seat].verify(&signed, end.signature)?;
        // Past a disputed step there is no common game, so only the notice about it counts.
        let is_notice = matches!(end.body, EndBody::Desync { .. });
        let common_frames = self.head().frames.saturating_sub(u32::from(!is_notice));
        if self.disputed_hash().is_some() && end.head.frames > common_frames {
            return Ok(Handled::Ignored);
        }
        if self.head_at(end.head.frames)? != end.head {
            return Err(BadInput::BrokenLink);
        }
        self.record_end_message(end);
        Ok(Handled::Recorded)
    }

    /// Checks and stores a validly signed end message whose head is on the chain.
    fn record_end_message(&mut self, end: &EndMessage) {
        if let Err((frame, breach)) = self.check_end_message(end) {
            self.record_violation(end.seat, frame, breach);
        }
        self.end_messages[end.seat].of_kind(&end.body).get_or_insert_with(|| end.clone());
    }

    fn check_end_message(&mut self, end: &EndMessage) -> Result<(), (u32, Breach)> {
        let &EndMessage { seat, head, .. } = end;
        let ensure = |holds: bool, breach| if holds { Ok(()) } else { Err((head.frames, breach)) };
        ensure(self.end_messages[seat].of_kind(&end.body).is_none(), Breach::SignedTwice)?;
        let mut later = self.chain.iter().zip(0..).skip(head.frames as usize);
        if let Some((_, frame)) = later.find(|(entry, _)| entry.seat == seat) {
            return Err((frame, Breach::FrameAfterNote));
        }
        match &end.body {
            EndBody::Concede => ensure(self.outcome_at(head).is_none(), Breach::LateConcession),
            EndBody::Desync { state } => {
                let disputed =
                    head.frames.checked_sub(1).and_then(|frame| self.chain.get(frame as usize));
                ensure(
                    disputed.is_some_and(|entry| {
                        entry.seat != seat && entry.state.is_some() && entry.signed_state != *state
                    }),
                    Breach::BaselessNotice,
                )
            }
            EndBody::Audit { secret, deck, ending } => {
                self.check_audit(end, *secret, std::slice::from_ref(deck), *ending)
            }
            EndBody::SeriesAudit { secret, decks, ending } => {
                self.check_audit(end, *secret, decks, *ending)
            }
        }
    }

    fn check_audit(
        &mut self,
        &EndMessage { seat, head, .. }: &EndMessage,
        secret: Hash,
        decks: &[Vec<CardId>],
        ending: Ending,
    ) -> Result<(), (u32, Breach)> {
        if !self.is_true_ending(ending, head) {
            return Err((head.frames, Breach::FalseEnding));
        }
        self.end_messages[seat].private_cards =
            Some(self.audit(seat, &MatchSecret(secret), decks)?);
        Ok(())
    }

    fn is_true_ending(&mut self, ending: Ending, by: Head) -> bool {
        match ending {
            Ending::Played(outcome) => self.outcome_at(by) == Some(outcome),
            Ending::Conceded { seat, head, signature } => {
                head.frames <= by.frames
                    && self
                        .handle_end_message(&EndMessage {
                            seat,
                            head,
                            body: EndBody::Concede,
                            signature,
                        })
                        .is_ok()
            }
        }
    }

    /// The outcome of the series, if the chain had reached it at `head`.
    pub(super) fn outcome_at(&self, head: Head) -> Option<Outcome> {
        self.series.outcome().filter(|_| head == self.head() && self.disputed_hash().is_none())
    }

    /// The concession or outcome that calls for an audit, once there is one.
    pub(crate) fn ending(&self) -> Option<Ending> {
        let concession = self.end_messages.0.iter().find_map(|own| own.concession.as_ref());
        let conceded = concession.map(|&EndMessage { seat, head, signature, .. }| {
            Ending::Conceded { seat, head, signature }
        });
        let has_no_fault = !self.has_violation() && self.disputed_hash().is_none();
        conceded.or(self.outcome_at(self.head()).map(Ending::Played)).filter(|_| has_no_fault)
    }

    pub(crate) fn has_audit_of(&self, seat: Seat) -> bool {
        self.end_messages[seat].audit.is_some()
    }

    /// Whether the last frame is the other seat's, and `seat` has not yet disputed any.
    pub(crate) fn can_dispute_last_frame(&self, seat: Seat) -> bool {
        self.end_messages[seat].notice.is_none()
            && self.chain.last().is_some_and(|entry| entry.seat != seat)
    }

    /// The first frame at which signed hashes differ from each other or from this referee's.
    pub(crate) fn desync_frame(&self) -> Option<u32> {
        let noticed = self.end_messages.0.iter().filter_map(|own| Some(own.disputed()?.0));
        noticed.chain(self.disputed_hash().map(|_| self.head().frames - 1)).min()
    }
}
