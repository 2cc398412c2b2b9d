//! Plays one game in the manner that the flags ask for.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

use sealbound_net::{Pair, Verdict};
use sealbound_rules::simulation::{Duel, Fault, Report, check_position};
use sealbound_rules::{CardSet, Command, DeckProblem, PerSeat, Seat, View};
use serde::{Deserialize, Serialize};

/// How a game is run.
#[derive(Clone, Copy, Debug, clap::Args, Serialize, Deserialize)]
pub(super) struct Manner {
    /// Test the invariants of the rules after every step
    #[arg(long)]
    pub(super) check: bool,
    /// Play each game as a sealed match between two peers in memory, and verify it
    #[arg(long)]
    pub(super) sealed: bool,
}

/// Why a game did not end as it should.
#[derive(Debug, thiserror::Error)]
pub(super) enum Failure {
    #[error(transparent)]
    Rules(#[from] Fault),
    #[error("a deck cannot be played: {0}")]
    Deck(#[from] DeckProblem),
    #[error("the {0} did not verify the match: {1}")]
    NotVerified(Seat, String),
    #[error("the program panicked")]
    Panic,
}

impl Manner {
    /// `watch` sees each command of a checked or sealed game before it is made.
    pub(super) fn play(
        self,
        duel: &Duel,
        cards: &Arc<CardSet>,
        watch: impl FnMut(View<'_>, Command),
    ) -> Result<Report, Failure> {
        let play = || match self {
            Self { sealed: true, .. } => self.play_sealed(duel, cards, watch),
            Self { check: true, .. } => Ok(duel.play_checked(cards, watch)?),
            _ => Ok(duel.play(cards)?),
        };
        catch_unwind(AssertUnwindSafe(play)).unwrap_or(Err(Failure::Panic))
    }

    fn play_sealed(
        self,
        duel: &Duel,
        cards: &Arc<CardSet>,
        mut watch: impl FnMut(View<'_>, Command),
    ) -> Result<Report, Failure> {
        let mut pair = Pair::new(cards, duel.format, PerSeat(duel.decks.0.each_ref()), duel.seed)?;
        let mut players = duel.players();
        while let Some(seat) = pair.to_move() {
            let view = pair.peer(seat).view();
            if self.check {
                check_position(view)?;
            }
            let command = players.choose(view);
            watch(view, command);
            pair.play(command).map_err(|refusal| Fault::Refused(command, refusal))?;
        }
        for seat in Seat::BOTH {
            let report = pair.peer(seat).report();
            if report.verdict != Verdict::Verified {
                return Err(Failure::NotVerified(seat, report.to_string()));
            }
        }
        Ok(players.report(pair.peer(Seat::Host).view().game())?)
    }
}
