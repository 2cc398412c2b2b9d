//! What a player does alone: games against a bot, runs against bosses, and the files that keep both.

mod game;
mod run;
mod store;

pub(crate) use game::{
    BotOpponent, GameLog, Level, PLAYER, SoloGame, Unplayable, choose_on_all_cores,
};
pub(crate) use run::{BotRun, Content, MAX_SEED_CHARACTERS, Reward, Run, Stage};
pub(crate) use store::{KeptGame, SavedRun, keep_game, kept_games, read_game};
