//! Verdicts with their details, and the sentence that states one.

use std::fmt;

use sealbound_rules::{Hash, Outcome, PerSeat, Seat};

use super::{Breach, GameResult, game_result};
use crate::Terms;

/// What a record proves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// There is an outcome, and the winner's audit passes; for a draw, both.
    Verified,
    /// There is an outcome, but that audit is missing. It counts as no win.
    Unverified,
    /// This copy has no outcome.
    Unfinished,
    /// Signed hashes differ before an outcome.
    Desync,
    /// A validly signed message breaks a rule, or an audit fails, and no win stands against that.
    Violation,
}

impl Verdict {
    /// Every verdict.
    pub const ALL: [Self; 5] =
        [Self::Verified, Self::Unverified, Self::Unfinished, Self::Desync, Self::Violation];

    /// The name that scripts see.
    pub fn name(self) -> &'static str {
        match self {
            Self::Verified => "verified",
            Self::Unverified => "unverified",
            Self::Unfinished => "unfinished",
            Self::Desync => "desync",
            Self::Violation => "violation",
        }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// A verdict with its details. It prints as one English sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Report {
    /// The verdict.
    pub verdict: Verdict,
    /// How the match ended, if it is verified or unverified.
    pub outcome: Option<Outcome>,
    /// Whether a concession decided that.
    pub conceded: bool,
    /// Whether the loser, or in a draw each seat, has signed the ending too.
    pub loser_signed: bool,
    /// Whose audit has passed.
    pub audited: PerSeat<bool>,
    /// Who broke a rule, or whose hash differs from this build's replay.
    ///
    /// Under protocol 2 the loser of a verified match can have broken one.
    pub blamed: Option<Seat>,
    /// The step of a violation or desync.
    pub fault_step: Option<u32>,
    /// The rule that was broken.
    pub breach: Option<Breach>,
    /// Whose frame was next, if it is unfinished.
    pub waiting_for: Option<Seat>,
    /// The steps that were played. After a desync, up to and including the disputed one.
    pub steps: u32,
    /// The turn at the last of them.
    pub turns: u8,
    /// The state hash after the last of them, in this build's replay.
    pub hash: Hash,
    /// The terms of the match.
    pub terms: Terms,
    /// The games that have ended, in order.
    pub games: Vec<GameResult>,
    /// Who says that the other has stayed away, if it is unfinished. That proves nothing.
    pub claimed_by: Option<Seat>,
    /// How much of the chain each seat has signed.
    pub(super) signed_frames: PerSeat<u32>,
}

impl Report {
    /// The winner. Only a verified match has one.
    pub fn winner(&self) -> Option<Seat> {
        self.outcome.filter(|_| self.verdict == Verdict::Verified)?.winner()
    }

    /// The games that each seat has won, whatever the verdict.
    pub fn wins(&self) -> PerSeat<u8> {
        game_result::wins(self.games.iter().map(|game| game.outcome))
    }

    /// The report on one of its games, as if that were a match of its own.
    pub fn of_game(&self, game: &GameResult) -> Self {
        let &GameResult { outcome, conceded, steps, turns, hash, frames, .. } = game;
        let terms = self.terms.of_one_game();
        let alone = Self {
            steps,
            turns,
            hash,
            terms,
            games: vec![*game],
            waiting_for: None,
            claimed_by: None,
            ..*self
        };
        if self.breach.is_some() && needed_audits(outcome).any(|seat| self.blamed == Some(seat)) {
            return Self { verdict: Verdict::Violation, outcome: None, ..alone };
        }
        let is_verified = needed_audits(outcome).all(|seat| self.audited[seat]);
        let mut losers = Seat::BOTH.into_iter().filter(|&seat| outcome != Outcome::Win(seat));
        Self {
            verdict: if is_verified { Verdict::Verified } else { Verdict::Unverified },
            outcome: Some(outcome),
            conceded,
            loser_signed: conceded || losers.all(|seat| self.signed_frames[seat] >= frames),
            blamed: None,
            fault_step: None,
            breach: None,
            ..alone
        }
    }

    fn write_outcome(&self, outcome: Outcome, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match outcome {
            Outcome::Win(seat) => write!(f, "the {seat} wins")?,
            Outcome::Draw => write!(f, "a draw")?,
        }
        if self.conceded {
            write!(f, " by concession")?;
        }
        if self.terms.best_of() > 1 {
            let (wins, leader) = (self.wins(), outcome.winner().unwrap_or(Seat::Host));
            write!(f, ", {} to {} in games", wins[leader], wins[leader.other()])?;
        } else {
            write!(f, " on turn {}", self.turns)?;
        }
        f.write_str(match (self.verdict, self.loser_signed, outcome) {
            (Verdict::Verified, _, Outcome::Draw) => ", and both signed the ending.",
            (Verdict::Verified, true, _) => ", and the loser signed the ending.",
            (Verdict::Verified, false, _) => ", but the loser did not sign the ending.",
            _ => ", but an audit is missing, so it does not count.",
        })
    }
}

/// The seats whose audits an outcome needs: the winner, or in a draw both.
pub(super) fn needed_audits(outcome: Outcome) -> impl Iterator<Item = Seat> {
    Seat::BOTH.into_iter().filter(move |seat| outcome != Outcome::Win(seat.other()))
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: ", self.verdict)?;
        let step = self.fault_step.unwrap_or(self.steps);
        if let Some(outcome) = self.outcome {
            self.write_outcome(outcome, f)?;
            return self.blamed.zip(self.breach).map_or(Ok(()), |(seat, breach)| {
                write!(f, " At step {step} the {seat} {breach}.")
            });
        }
        if self.verdict == Verdict::Unfinished && self.terms.best_of() > 1 {
            let (PerSeat([host, guest]), game) = (self.wins(), self.games.len() + 1);
            write!(f, "the score is {host} to {guest}, game {game} has no result, and ")?;
        }
        write!(f, "at step {step} ")?;
        match (self.breach, self.blamed, self.waiting_for) {
            (Some(breach), Some(seat), _) => write!(f, "the {seat} {breach}."),
            (_, Some(seat), _) => write!(f, "the {seat}'s state differs from this build's replay."),
            (_, None, Some(seat)) => write!(f, "the {seat} was to speak."),
            (_, None, None) => write!(f, "both states differ from this build's replay."),
        }?;
        self.claimed_by.map_or(Ok(()), |seat| {
            write!(
                f,
                " The {seat} claims that the {} stayed away, which is no proof.",
                seat.other()
            )
        })
    }
}
