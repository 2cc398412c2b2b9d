//! The one function that derives a verdict from signed messages.

use sealbound_rules::{Hash, Outcome, PerSeat, Seat};

use super::referee::{ChainEntry, Referee, Violation};
use super::report::needed_audits;
use super::{Report, Verdict};

impl Referee {
    pub(crate) fn report(&self) -> Report {
        let mut report = self.report_after(self.head().frames);
        if let Some(&Violation { seat, frame, breach }) = self.violations.first() {
            report.verdict = Verdict::Violation;
            (report.blamed, report.fault_step, report.breach) =
                (Some(seat), Some(self.steps_before(frame)), Some(breach));
        }
        if let Some(outcome) = self.outcome().filter(|&outcome| self.stands(outcome)) {
            // Checked before desync notices, so that a false notice cannot cancel an outcome.
            self.add_outcome(&mut report, outcome);
        } else if self.has_violation() {
            return report;
        } else if let Some(frame) = self.desync_frame() {
            report = Report {
                verdict: Verdict::Desync,
                fault_step: Some(self.steps_before(frame)),
                ..self.report_after(frame + 1)
            };
            report.games.retain(|game| game.steps < report.steps);
            let differs =
                |seat: Seat| self.signed_hash(seat, frame).is_some_and(|hash| hash != report.hash);
            report.blamed =
                Seat::BOTH.into_iter().find(|&seat| differs(seat) && !differs(seat.other()));
        } else {
            report.waiting_for = self.series.expected_frame().map(|(seat, _)| seat);
            report.claimed_by = self.claimant();
        }
        report
    }

    fn report_after(&self, frames: u32) -> Report {
        let last_step = self.chain_before(frames).iter().rev().find_map(|entry| entry.state);
        let (hash, turns) =
            last_step.unwrap_or_else(|| (self.series.sealed().game.state().hashes().whole(), 0));
        Report {
            verdict: Verdict::Unfinished,
            outcome: None,
            conceded: false,
            loser_signed: false,
            audited: PerSeat::from_fn(|seat| self.is_audited(seat)),
            blamed: None,
            fault_step: None,
            breach: None,
            waiting_for: None,
            steps: self.steps_before(frames),
            turns,
            hash,
            terms: self.series.terms,
            games: self.series.results.clone(),
            claimed_by: None,
            signed_frames: PerSeat::from_fn(|seat| self.signed_frames(seat)),
        }
    }

    fn add_outcome(&self, report: &mut Report, outcome: Outcome) {
        let is_verified = needed_audits(outcome).all(|seat| self.is_audited(seat));
        report.verdict = if is_verified { Verdict::Verified } else { Verdict::Unverified };
        report.outcome = Some(outcome);
        report.conceded = self.end_messages.0.iter().any(|own| own.concession.is_some());
        report.loser_signed = Seat::BOTH
            .into_iter()
            .all(|seat| outcome == Outcome::Win(seat) || self.signed_ending(seat));
        if self.series.is_in_game() {
            report.games.push(self.series.result_at(self.head().frames, outcome, true));
        }
    }

    fn outcome(&self) -> Option<Outcome> {
        match self.end_messages.0.each_ref().map(|own| own.concession.is_some()) {
            _ if self.disputed_hash().is_some() => None,
            [true, true] => Some(Outcome::Draw),
            [true, false] => Some(Outcome::Win(Seat::Guest)),
            [false, true] => Some(Outcome::Win(Seat::Host)),
            [false, false] => self.outcome_at(self.head()),
        }
    }

    /// Whether no violation cancels `outcome`.
    fn stands(&self, outcome: Outcome) -> bool {
        let is_supported = |winner| self.is_audited(winner) && !self.has_violation_of(winner);
        !self.has_violation()
            || self.series.protocol.wins_outlast_violations()
                && outcome.winner().is_some_and(is_supported)
    }

    fn is_audited(&self, seat: Seat) -> bool {
        self.end_messages[seat].private_cards.is_some()
    }

    fn signed_ending(&self, seat: Seat) -> bool {
        let signed_last_frame = self.chain.last().is_some_and(|entry| entry.seat == seat);
        self.end_messages[seat].concession.is_some() || self.has_audit_of(seat) || signed_last_frame
    }

    /// The length of the longest chain that `seat` has agreed to, by a frame or an end message.
    fn signed_frames(&self, seat: Seat) -> u32 {
        let own = &self.end_messages[seat];
        let ends = own.concession.iter().chain(&own.audit).map(|end| end.head.frames);
        let last_frame = self.chain.iter().rposition(|entry| entry.seat == seat);
        ends.chain(last_frame.map(|frame| frame as u32 + 1)).max().unwrap_or(0)
    }

    fn chain_before(&self, frame: u32) -> &[ChainEntry] {
        self.chain.get(..frame as usize).unwrap_or(&self.chain)
    }

    fn steps_before(&self, frame: u32) -> u32 {
        self.chain_before(frame).iter().filter(|entry| entry.state.is_some()).count() as u32
    }

    /// The state hash that `seat` signed for `frame`, in the frame itself or in a notice.
    pub(super) fn signed_hash(&self, seat: Seat, frame: u32) -> Option<Hash> {
        let own_frame = self.chain.get(frame as usize).filter(|entry| entry.seat == seat);
        let notice = self.end_messages[seat].disputed().filter(|&(at, _)| at == frame);
        own_frame.map(|entry| entry.signed_state).or(notice.map(|(_, hash)| hash))
    }
}
