//! How long the runner waits for the opponent, and when the player may claim against them.

use std::time::Duration;

use sealbound_net::Peer;
use sealbound_net::link::LinkLost;
use tokio::time::Instant;
use tracing::debug;

use super::{CONTINUE, Flow, Runner, STOP};
use crate::session::active_match::ActiveMatch;
use crate::session::countdown::Countdown;
use crate::session::decision::Decision;
use crate::session::{Notice, SessionError};

/// How long a connected opponent has for all that needs no thought.
const ANSWER_TIMEOUT: Duration = Duration::from_secs(30);
/// How long past the clock an opponent may be silent or away before a claim.
const GRACE: Duration = Duration::from_secs(30);
/// How long an opponent may be away before a claim, where there is no clock.
const ABSENCE_WITHOUT_CLOCK: Duration = Duration::from_secs(120);

/// What the opponent owes on a link that is up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Owed {
    /// The frame with which the match comes to exist.
    FirstFrame,
    /// The frame with this number, which needs no thought.
    Answer(u32),
    /// The frame with this number, under a clock.
    Decision(u32),
    /// An audit, a state or `Done`.
    Ending,
}

#[derive(Default)]
pub(super) struct Timeouts {
    owed: Option<Owed>,
    /// The time connected and the time away each add up until the next frame, so that dropping the
    /// link again and again gains nothing.
    silence: Countdown<Owed>,
    absence_until_claim: Countdown<u32>,
    absence_until_giving_up: Countdown<u32>,
    opponent_clock: Countdown<Decision>,
    can_claim: bool,
}

impl Runner<'_> {
    /// Works out what the opponent must do next, and gives the time at which to look again.
    pub(super) fn update_timeouts(&mut self) -> Option<Instant> {
        let (now, owed) = (Instant::now(), self.owed());
        self.timeouts.owed = owed.map(|(owed, _)| owed);
        self.timeouts.silence.update(owed, now);
        self.update_absence(now);
        self.update_opponent_clock(now);

        let claim_time = self.claim_time();
        let can_claim = claim_time.is_some_and(|time| time <= now);
        if std::mem::replace(&mut self.timeouts.can_claim, can_claim) != can_claim {
            self.notify(Notice::CanClaim(can_claim));
        }
        claim_time.filter(|_| !can_claim).into_iter().chain(self.give_up_time()).min()
    }

    fn owed(&self) -> Option<(Owed, Duration)> {
        let active = self.active.as_ref().filter(|_| self.link.is_some())?;
        let owed = match active.peer.next_frame() {
            _ if !active.exists() => Owed::FirstFrame,
            None if self.is_settled() => return None,
            None => Owed::Ending,
            Some(next) if next.seat == self.seat => return None,
            Some(next) if !next.needs_thought => Owed::Answer(next.number),
            Some(next) => {
                let (_, allowance) = self.opponent_allowance()?;
                return Some((Owed::Decision(next.number), allowance + GRACE));
            }
        };
        Some((owed, ANSWER_TIMEOUT))
    }

    fn update_absence(&mut self, now: Instant) {
        let is_awaited = |active: &&ActiveMatch| active.is_shown || active.is_restored;
        let awaited = self.active.as_ref().filter(|_| self.link.is_none()).filter(is_awaited);
        let peer = awaited.map(|active| &active.peer);
        let claim_limit =
            |peer: &Peer| peer.terms().clock().map_or(ABSENCE_WITHOUT_CLOCK, |clock| clock + GRACE);
        let frames = peer.map(Peer::frames);
        self.timeouts.absence_until_claim.update(frames.zip(peer.map(claim_limit)), now);
        self.timeouts.absence_until_giving_up.update(frames.zip(self.setup.opponent_timeout), now);
    }

    fn opponent_allowance(&self) -> Option<(Decision, Duration)> {
        let peer = &self.active.as_ref().filter(|_| self.link.is_some())?.peer;
        let (clock, decision) = (peer.terms().clock()?, Decision::of(peer, self.seat.other())?);
        Some((decision, decision.allowance(clock)))
    }

    fn update_opponent_clock(&mut self, now: Instant) {
        let allowance = self.opponent_allowance();
        if self.timeouts.opponent_clock.update(allowance, now) {
            let deadline = self.timeouts.opponent_clock.deadline();
            self.notify(Notice::OpponentClock(deadline.map(Instant::into_std)));
        }
    }

    /// From when the player may claim.
    fn claim_time(&self) -> Option<Instant> {
        let Timeouts { absence_until_claim, silence, .. } = &self.timeouts;
        let can_claim = self.active.as_ref().is_some_and(ActiveMatch::can_claim);
        absence_until_claim.deadline().or(silence.deadline()).filter(|_| can_claim)
    }

    /// When the runner stops waiting by itself. It does not while a person could claim instead.
    fn give_up_time(&self) -> Option<Instant> {
        if self.link.is_none() {
            return self.timeouts.absence_until_giving_up.deadline();
        }
        let player_decides = self.setup.bot.is_none() && self.claim_time().is_some();
        self.timeouts.silence.deadline().filter(|_| !player_decides)
    }

    pub(super) fn time_out(&mut self) -> Flow {
        if self.give_up_time().is_none_or(|time| time > Instant::now()) {
            return CONTINUE;
        }
        let owed = self.timeouts.owed;
        debug!(?owed, "timed out");
        let Some(active) = &mut self.active else { return CONTINUE };
        if owed == Some(Owed::FirstFrame) {
            self.timeouts = Timeouts::default();
            return self.lose_link(LinkLost::Silent);
        }
        if active.details.progress.ended {
            return STOP;
        }
        let is_past = |clock| owed.is_some() || self.setup.opponent_timeout > Some(clock);
        if active.can_claim() && active.peer.terms().clock().is_some_and(is_past) {
            active.peer.claim();
            self.advance()?;
        }
        Err(match owed {
            Some(Owed::Answer(_) | Owed::Decision(_)) => SessionError::OpponentSilent,
            _ => SessionError::OpponentGone,
        })
    }

    /// Signs the player's claim, if it is open, and leaves the match unfinished.
    pub(super) fn claim(&mut self) -> Flow {
        let Some(active) = self.active.as_mut().filter(|_| self.timeouts.can_claim) else {
            return CONTINUE;
        };
        active.peer.claim();
        self.advance()?;
        STOP
    }
}
