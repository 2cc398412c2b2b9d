//! The lines that a peer writes to the `tracing` log.
//!
//! They are not in the referee, which also runs for every replay of a record.

use sealbound_rules::{Hash, Seat};
use tracing::{field, trace};

use super::Peer;
use crate::logging::{Untrusted, rate_limited};
use crate::protocol::{EndBody, FrameBody, Message, SideBody};
use crate::{Report, Verdict};

/// What may be logged of a message.
pub(super) struct MessageSummary {
    kind: &'static str,
    seat: Option<Seat>,
    step: Option<u32>,
}

impl MessageSummary {
    pub(super) fn of(message: &Message) -> Self {
        let (kind, seat, step) = match message {
            Message::Hello => ("hello", None, None),
            Message::Frame(frame) => {
                let kind = match frame.body {
                    FrameBody::Commit { .. } | FrameBody::Recommit { .. } => "commit",
                    FrameBody::Beacon { .. } => "beacon",
                    FrameBody::Command { .. } => "command",
                    FrameBody::Reveal(_) => "reveal",
                    FrameBody::DraftPick(_) => "pick",
                    FrameBody::Deck { .. } => "deck",
                    FrameBody::Class { .. } => "class",
                    FrameBody::Conceded { .. } => "conceded",
                };
                (kind, Some(frame.seat), Some(frame.number))
            }
            Message::End(end) => {
                let kind = match end.body {
                    EndBody::Concede => "concede",
                    EndBody::Audit { .. } | EndBody::SeriesAudit { .. } => "audit",
                    EndBody::Desync { .. } => "desync",
                };
                (kind, Some(end.seat), Some(end.head.frames))
            }
            Message::Resume(head) => ("resume", None, Some(head.frames)),
            Message::State { seat, .. } => ("state", Some(*seat), None),
            Message::Side(side) => {
                let kind = match side.body {
                    SideBody::State { .. } => "state",
                    SideBody::Claim(_) => "claim",
                    SideBody::ConcedeGame(_) => "concede_game",
                };
                (kind, Some(side.seat), None)
            }
        };
        Self { kind, seat, step }
    }

    pub(super) fn log(&self, action: &'static str, bytes: usize) {
        let &Self { kind, seat, step } = self;
        trace!(step, kind = %kind, seat = seat.map(field::display), bytes, "{action}");
    }
}

/// A match id, shortened as in the names of report folders.
pub(super) fn short_id(match_id: Hash) -> impl tracing::Value {
    field::display(std::fmt::from_fn(move |f| write!(f, "{match_id:.12}")))
}

impl Peer {
    pub(super) fn log_start(&self, message: &'static str) {
        let opponent = &self.referee.hellos[self.seat.other()].hello;
        rate_limited!(
            INFO,
            id = short_id(self.match_id()),
            seat = %self.seat,
            steps = self.frames(),
            opponent = ?Untrusted(&opponent.name),
            release = ?Untrusted(&opponent.release),
            key = %opponent.key,
            "{message}"
        );
    }

    /// Logs the verdict of a stopped match: when it changes, and when it is final.
    pub(super) fn log_verdict(&mut self, report: &Report) {
        let (id, verdict) = (short_id(self.match_id()), report.verdict);
        let is_fault = matches!(verdict, Verdict::Desync | Verdict::Violation);
        let has_changed = self.logged_verdict.replace(verdict) != Some(verdict);
        if is_fault {
            if has_changed {
                rate_limited!(WARN, id, "{report}");
            }
        } else if self.has_ended {
            rate_limited!(INFO, id, "{report}");
        } else if has_changed {
            rate_limited!(INFO, id, %verdict, "waiting for the other side's audit");
        }
    }
}
