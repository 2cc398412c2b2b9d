//! All that a peer says without being told to.

use sealbound_rules::{Face, Slot};

use super::{Output, Peer};
use crate::Verdict;
use crate::evidence::Due;
use crate::protocol::{Body, Message, Opening, Remark, encode};

impl Peer {
    /// Says all that is due from this seat and needs no decision of the player.
    pub(super) fn act(&mut self) {
        while let Some(body) = self.due_body() {
            if !self.speak(body) {
                break;
            }
        }
        self.own_up_to_desync();
        if let Some(ending) =
            self.referee.ending().filter(|_| !self.referee.has_audit_of(self.seat))
        {
            self.remark(Remark::Audit {
                secret: self.secret.0,
                deck: self.deck.cards().to_vec(),
                ending,
            });
        }
        if self.has_ended || self.is_running() {
            return;
        }
        let (report, other) = (self.report(), self.seat.other());
        self.has_ended = match report.verdict {
            Verdict::Violation => true,
            Verdict::Desync => self.referee.state_of(other).is_some(),
            Verdict::Verified | Verdict::Unverified => self.referee.has_audit_of(other),
            Verdict::Unfinished => false,
        };
        if self.has_ended {
            self.outputs.push_back(Output::Ended(report));
        }
    }

    fn due_body(&mut self) -> Option<Body> {
        let (_, due) =
            self.referee.table.due().filter(|&(seat, _)| seat == self.seat && self.is_running())?;
        let (signer, secret) = (self.referee.table.signer(self.seat), &self.secret);
        let sealed_value = |round| signer.beacon_commitment(round, secret.beacon_value(round));
        match due {
            Due::Command => None,
            Due::Reveal(slot) => self.opening(slot).map(Body::Reveal),
            Due::Beacon { round } => Some(Body::Beacon {
                value: secret.beacon_value(round),
                next: sealed_value(round + 1),
            }),
            Due::Commit => {
                let pile = self.pile();
                let beacon = (pile.commits() == 0).then(|| sealed_value(0));
                Some(Body::Commit { slots: secret.seal(signer, &mut self.ledger, &pile), beacon })
            }
        }
    }

    pub(super) fn opening(&self, slot: Slot) -> Option<Opening> {
        let round = self.referee.table.round_of(self.seat, slot)?;
        Some(self.secret.opening(round, slot, self.ledger.card(Face::Hidden(slot))?))
    }

    /// Signs a frame, unless our own referee refuses it: only a fault in our state can cause that.
    pub(super) fn speak(&mut self, body: Body) -> bool {
        let Ok(stepped) = self.referee.speak(&self.identity, self.seat, body) else { return false };
        self.publish();
        self.announce(stepped);
        true
    }

    pub(super) fn remark(&mut self, remark: Remark) {
        self.referee.remark(&self.identity, self.seat, remark);
        self.publish();
    }

    /// Stores the message just signed and then sends it, so that no crash makes us sign another.
    fn publish(&mut self) {
        if let Some(bytes) = self.referee.messages.last().map(encode) {
            self.outputs.push_back(Output::Store(bytes.clone()));
            self.send(bytes);
        }
    }

    /// On a desync: signs the notice if we saw it first, and shows our state at that step.
    fn own_up_to_desync(&mut self) {
        let Some(step) = self.referee.desync_step().filter(|_| !self.referee.has_proof()) else {
            return;
        };
        if self.referee.state_of(self.seat).is_some() {
            return;
        }
        if let Some(state) =
            self.referee.disputed_hash().filter(|_| self.referee.owes_notice(self.seat))
        {
            self.remark(Remark::Desync { state });
        }
        let Some((_, state)) = self.recent.iter().find(|&&(at, _)| at == step) else { return };
        let json = serde_json::to_string(state).expect("a state has only string keys");
        self.referee.messages.push(Message::State { seat: self.seat, json });
        self.publish();
        // The fault may be in our own state, so the verdict comes from a clean replay.
        if let Ok(clean) = self.record().follow(|_, _| {}) {
            self.referee = clean;
        }
    }
}
