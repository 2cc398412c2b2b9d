//! Plays one game: plain, checked, or as a sealed match.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

use sealbound_net::{Pair, Terms, Verdict};
use sealbound_rules::simulation::{BotGame, Fault, GameOptions, GameResult, check_position};
use sealbound_rules::{CardSet, Command, PerSeat, RulesVersion, Seat, View};
use serde::{Deserialize, Serialize};

use super::error::GameFailure;

/// How a game is run.
#[derive(Clone, Copy, Debug, clap::Args, Serialize, Deserialize)]
pub(super) struct RunMode {
    /// Test the invariants of the rules after every step
    #[arg(long)]
    pub(super) check: bool,
    /// Play each game as a sealed match between two peers in memory, and verify it
    #[arg(long)]
    pub(super) sealed: bool,
}

impl RunMode {
    /// `on_command` sees each command of a checked or sealed game before it is made.
    pub(super) fn play(
        self,
        options: GameOptions,
        game: &BotGame,
        cards: &Arc<CardSet>,
        on_command: impl FnMut(View<'_>, Command),
    ) -> Result<GameResult, GameFailure> {
        let play = || match self {
            Self { sealed: true, .. } => self.play_sealed(options, game, cards, on_command),
            Self { check: true, .. } => Ok(game.play_checked_with(options, cards, on_command)?),
            _ => Ok(game.play_with(options, cards)?),
        };
        catch_unwind(AssertUnwindSafe(play)).unwrap_or(Err(GameFailure::Panic))
    }

    fn play_sealed(
        self,
        options: GameOptions,
        game: &BotGame,
        cards: &Arc<CardSet>,
        mut on_command: impl FnMut(View<'_>, Command),
    ) -> Result<GameResult, GameFailure> {
        let (rules, decks) = (options.rules, PerSeat(game.decks.0.each_ref()));
        // Rules 1 keep protocol 1, so that a seed gives the same game as in release 0.1.0.
        let mut pair = match rules {
            RulesVersion::V1 => Pair::new(cards, game.format, decks, game.seed),
            _ => Pair::with_terms(rules, Terms::default(), cards, game.format, decks, game.seed),
        }?;
        let mut players = game.players_with(options);
        while let Some(seat) = pair.to_move() {
            let view = pair.peer(seat).view();
            if self.check {
                check_position(view)?;
            }
            let command = players.choose_facing(view, pair.peer(seat.other()).view());
            on_command(view, command);
            pair.play(command).map_err(|refusal| Fault::Refused(command, refusal))?;
        }
        for seat in Seat::BOTH {
            let report = pair.peer(seat).report();
            if report.verdict != Verdict::Verified {
                return Err(GameFailure::NotVerified(seat, Box::new(report)));
            }
        }
        Ok(players.result(pair.peer(Seat::Host).view().game())?)
    }
}
