//! Prepares a game against a bot for the replay viewer.

use sealbound_rules::PerSeat;

use super::opponent_name::opponent_name;
use crate::solo::{PLAYER, SoloGame};
use crate::window::app_state::AppState;
use crate::window::loaded_replay::LoadedReplay;

/// The replay of a game against a bot, with the names of both sides.
pub(crate) fn solo_replay(game: &SoloGame, app: &AppState) -> Box<LoadedReplay> {
    let names = PerSeat::from_fn(|seat| match seat {
        PLAYER => app.player_name(),
        _ => opponent_name(&game.log.opponent, app.locale),
    });
    Box::new(
        LoadedReplay::of_solo_game(game, names).expect("a game is checked when it is made or read"),
    )
}
