//! A game that failed, kept with all that it takes to play it again.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{fs, io};

use sealbound_rules::simulation::{BotGame, GameOptions};
use sealbound_rules::{
    CardId, CardSet, Class, Deck, Format, Hash, PerSeat, RulesVersion, Seat, limits,
};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::error::{SavedFailureError, SimulateError};
use super::run_mode::RunMode;
use crate::cli::{CliResult, Output, Status};
use crate::library;

const VERSION: u64 = 2;
const MAX_BYTES: usize = 2 * limits::CARD_FILE_BYTES;

#[derive(Serialize, Deserialize)]
struct SavedFailure {
    version: u64,
    #[serde(rename = "manner")]
    run_mode: RunMode,
    /// Version 1 of the file has none, and means rules version 1.
    rules: Option<u16>,
    format: Format,
    seed: Hash,
    budget: u32,
    players: PerSeat<SavedPlayer>,
    cards: Value,
}

#[derive(Serialize, Deserialize)]
struct SavedPlayer {
    bot: String,
    budget: Option<u32>,
    handicap: Option<String>,
    class: Class,
    deck: Vec<String>,
}

/// Writes the game into `folder`, and gives the file's path.
pub(super) fn save(
    game: &BotGame,
    options: GameOptions,
    run_mode: RunMode,
    cards: &CardSet,
    folder: &Path,
) -> io::Result<PathBuf> {
    let player = |seat| SavedPlayer {
        bot: game.bots[seat].to_string(),
        budget: options.budgets[seat],
        handicap: options.handicaps[seat].map(|handicap| handicap.to_string()),
        class: game.decks[seat].class(),
        deck: game.decks[seat].cards().iter().map(|&card| cards[card].id().to_owned()).collect(),
    };
    let saved = SavedFailure {
        version: VERSION,
        run_mode,
        rules: Some(options.rules.into()),
        format: game.format,
        seed: game.seed,
        budget: game.budget,
        players: PerSeat::from_fn(player),
        cards: serde_json::from_str(cards.canonical())?,
    };
    let path = folder.join(format!("game-{:.12}.json", game.seed));
    fs::create_dir_all(folder)?;
    fs::write(&path, serde_json::to_string(&saved)?)?;
    Ok(path)
}

/// Plays a saved game again under the checks, and prints each command.
pub(super) fn replay(path: &Path, output: Output) -> CliResult {
    let text = library::read_text(path, MAX_BYTES)?;
    let (game, options, run_mode, cards) =
        read(&text).map_err(|error| SimulateError::NoSavedFailure(path.to_owned(), error))?;
    let report = RunMode { check: true, ..run_mode }
        .play(options, &game, &cards, |view, command| {
            let (turn, seat) = (view.state().flow.turn, view.seat());
            let text = view.game().describe(command, view.opened_by(command));
            let fields = json!({ "turn": turn, "seat": seat, "text": text });
            output.event("command", fields, format_args!("turn {turn:2}  {seat:5}  {text}"));
        })
        .map_err(SimulateError::Game)?;
    let fields = json!({ "winner": report.outcome.winner(), "hash": report.hash });
    output.event("replayed", fields, "The game ends with no failure.");
    Ok(Status::Success)
}

fn read(text: &str) -> Result<(BotGame, GameOptions, RunMode, Arc<CardSet>), SavedFailureError> {
    let json: Value = serde_json::from_str(text)?;
    if let Some(version) =
        json["version"].as_u64().filter(|version| !(1..=VERSION).contains(version))
    {
        return Err(SavedFailureError::Version { found: version, known: VERSION });
    }
    let SavedFailure { run_mode, rules, format, seed, budget, players, cards, .. } =
        serde_json::from_value(json)?;
    let cards = CardSet::load([("its cards", cards.to_string().as_str())])?;
    let deck = |seat: Seat| {
        let ids = players[seat].deck.iter().map(|id| cards.find(id));
        let ids: Option<Vec<CardId>> = ids.collect();
        ids.map(|ids| Deck::new(players[seat].class, ids)).ok_or(SavedFailureError::UnknownCard)
    };
    let decks = PerSeat([deck(Seat::Host)?, deck(Seat::Guest)?]);
    let bot = |seat: Seat| players[seat].bot.parse().map_err(SavedFailureError::UnknownBot);
    let bots = PerSeat([bot(Seat::Host)?, bot(Seat::Guest)?]);
    let mut options = GameOptions::new(rules.map_or(Ok(RulesVersion::V1), RulesVersion::try_from)?);
    for seat in Seat::BOTH {
        options.budgets[seat] = players[seat].budget;
        options.handicaps[seat] = players[seat].handicap.as_deref().map(str::parse).transpose()?;
    }
    Ok((BotGame { format, decks, bots, budget, seed }, options, run_mode, Arc::new(cards)))
}
