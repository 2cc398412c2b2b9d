//! Why a simulation, or one of its games, failed.

use std::io;
use std::path::PathBuf;

use sealbound_net::Report;
use sealbound_rules::bots::{UnknownBot, UnknownHandicap};
use sealbound_rules::simulation::Fault;
use sealbound_rules::{CardErrors, DeckProblem, Seat, UnknownRulesVersion};

#[derive(Debug, thiserror::Error)]
pub(in crate::cli) enum SimulateError {
    #[error(transparent)]
    Threads(#[from] rayon::ThreadPoolBuildError),
    #[error(transparent)]
    Game(#[from] GameFailure),
    #[error("--handicap-a needs --bot-a greedy, search or expert, and rules version 2 or later")]
    IdleHandicap,
    #[error("cannot save it in {}: {}", .0.display(), .1)]
    Unsaved(PathBuf, io::Error),
    #[error("{} is no saved game: {}", .0.display(), .1)]
    NoSavedFailure(PathBuf, SavedFailureError),
}

/// Why a game did not end as it should.
#[derive(Debug, thiserror::Error)]
pub(in crate::cli) enum GameFailure {
    #[error(transparent)]
    Rules(#[from] Fault),
    #[error("a deck cannot be played: {0}")]
    Deck(#[from] DeckProblem),
    #[error("the {0} did not verify the match: {1}")]
    NotVerified(Seat, Box<Report>),
    #[error("the program panicked")]
    Panic,
}

#[derive(Debug, thiserror::Error)]
pub(in crate::cli) enum SavedFailureError {
    #[error(transparent)]
    Json(#[from] serde_json::Error),
    #[error("it has version {found}, and this release reads up to {known}")]
    Version { found: u64, known: u64 },
    #[error(transparent)]
    Cards(#[from] CardErrors),
    #[error("a deck has an unknown card")]
    UnknownCard,
    #[error(transparent)]
    UnknownBot(UnknownBot),
    #[error(transparent)]
    UnknownHandicap(#[from] UnknownHandicap),
    #[error(transparent)]
    UnknownRules(#[from] UnknownRulesVersion),
}
