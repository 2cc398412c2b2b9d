//! The messages beside the chain that end no match: states, claims and concessions of one game.

use sealbound_rules::Seat;

use super::referee::{Handled, Referee};
use crate::protocol::{Head, Message, Protocol, SideBody, SideMessage, Signature};
use crate::{BadInput, Identity};

/// The claims of one seat that a match records. Each lapses with the next frame.
const MAX_CLAIMS: usize = 100;

/// The side messages of one seat.
#[derive(Default)]
pub(super) struct SideMessages {
    claims: Vec<Head>,
    /// The last game that it has conceded, with the signature for the frame that ends that game.
    game_concession: Option<(u8, Signature)>,
}

impl Referee {
    /// Signs a side message of an honest `seat`, unless it would be ignored.
    ///
    /// If this gives true, it is the last of the messages.
    pub(crate) fn sign_side_message(
        &mut self,
        identity: &Identity,
        seat: Seat,
        body: SideBody,
    ) -> bool {
        let signature = identity.sign(&self.match_seat(seat).side_message_bytes(&body));
        let message = Message::Side(SideMessage { seat, body, signature });
        matches!(self.handle_message(message), Ok(Handled::Recorded))
    }

    pub(super) fn handle_side_message(&mut self, side: &SideMessage) -> Result<Handled, BadInput> {
        let &SideMessage { seat, ref body, signature } = side;
        if self.series.protocol == Protocol::V1 {
            return Err(BadInput::Unexpected);
        }
        self.verifiers[seat].verify(&self.match_seat(seat).side_message_bytes(body), signature)?;
        let (is_running, own) = (self.is_running(), &self.side_messages[seat]);
        match *body {
            SideBody::State { head, .. } if Some(head) == self.disputed_head() => {
                return Ok(self.handle_state(seat));
            }
            SideBody::Claim(head)
                if is_running
                    && head == self.head()
                    && own.claims.last() != Some(&head)
                    && own.claims.len() < MAX_CLAIMS =>
            {
                self.side_messages[seat].claims.push(head);
            }
            SideBody::ConcedeGame(number)
                if is_running
                    && self.series.is_in_game()
                    && number == self.series.game_number()
                    && self.game_concession(seat).is_none() =>
            {
                self.side_messages[seat].game_concession = Some((number, signature));
            }
            SideBody::State { .. } | SideBody::Claim(_) | SideBody::ConcedeGame(_) => {
                return Ok(Handled::Ignored);
            }
        }
        Ok(Handled::Recorded)
    }

    /// Records the first state of each seat after a desync.
    pub(super) fn handle_state(&self, seat: Seat) -> Handled {
        let is_wanted = self.desync_frame().is_some() && self.state_of(seat).is_none();
        if is_wanted { Handled::Recorded } else { Handled::Ignored }
    }

    /// The head whose last frame is the first with a desync.
    pub(crate) fn disputed_head(&self) -> Option<Head> {
        self.head_at(self.desync_frame()? + 1).ok()
    }

    /// The state that `seat` sent for that frame.
    pub(crate) fn state_of(&self, seat: Seat) -> Option<&str> {
        let fits = |head: Option<Head>| head.is_none() || head == self.disputed_head();
        let mut states = self.messages.iter().rev().filter_map(Message::state);
        states.find(|&(sender, head, _)| sender == seat && fits(head)).map(|(.., json)| json)
    }

    /// The signature with which `seat` has conceded the present game, until a frame ends that game.
    pub(crate) fn game_concession(&self, seat: Seat) -> Option<Signature> {
        let (number, signature) = self.side_messages[seat].game_concession?;
        (number == self.series.game_number()).then_some(signature)
    }

    pub(super) fn is_game_concession(&self, seat: Seat, signature: Signature) -> bool {
        let body = SideBody::ConcedeGame(self.series.game_number());
        let signed = self.match_seat(seat).side_message_bytes(&body);
        self.verifiers[seat].verify(&signed, signature).is_ok()
    }

    /// The seat whose claim names the present head. Two claims cancel each other.
    pub(super) fn claimant(&self) -> Option<Seat> {
        let claims = |seat: Seat| self.side_messages[seat].claims.last() == Some(&self.head());
        Seat::BOTH.into_iter().find(|&seat| claims(seat) && !claims(seat.other()))
    }
}
