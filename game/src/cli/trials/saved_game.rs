//! A game that failed, kept with all that it takes to play it again.

use std::error::Error;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use sealbound_rules::simulation::Duel;
use sealbound_rules::{CardId, CardSet, Class, Deck, Format, Hash, PerSeat, Seat, limits};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::manner::Manner;
use crate::cli::{Outcome, Output, Status};
use crate::library;

const VERSION: u64 = 1;
const MAX_BYTES: usize = 2 * limits::CARD_FILE_BYTES;

#[derive(Serialize, Deserialize)]
struct SavedGame {
    version: u64,
    manner: Manner,
    format: Format,
    seed: Hash,
    budget: u32,
    players: PerSeat<SavedPlayer>,
    cards: Value,
}

#[derive(Serialize, Deserialize)]
struct SavedPlayer {
    bot: String,
    class: Class,
    deck: Vec<String>,
}

/// Writes the game into `folder`, and gives the file's path.
pub(super) fn save(
    duel: &Duel,
    manner: Manner,
    cards: &CardSet,
    folder: &Path,
) -> Result<PathBuf, Box<dyn Error>> {
    let player = |seat| SavedPlayer {
        bot: duel.bots[seat].to_string(),
        class: duel.decks[seat].class(),
        deck: duel.decks[seat].cards().iter().map(|&card| cards[card].id().to_owned()).collect(),
    };
    let saved = SavedGame {
        version: VERSION,
        manner,
        format: duel.format,
        seed: duel.seed,
        budget: duel.budget,
        players: PerSeat::from_fn(player),
        cards: serde_json::from_str(cards.canonical())?,
    };
    let path = folder.join(format!("game-{:.12}.json", duel.seed));
    fs::create_dir_all(folder)?;
    fs::write(&path, serde_json::to_string(&saved)?)?;
    Ok(path)
}

/// Plays a saved game again under the checks, and prints each command.
pub(super) fn replay(path: &Path, output: Output) -> Outcome {
    let text = library::read_text(path, MAX_BYTES)?;
    let (duel, manner, cards) = read(text.trim_start_matches('\u{feff}'))
        .map_err(|error| format!("{} is no saved game: {error}", path.display()))?;
    let report = Manner { check: true, ..manner }.play(&duel, &cards, |view, command| {
        let (turn, seat) = (view.state().flow.turn, view.seat());
        let text = view.game().describe(command, view.opened_by(command));
        let fields = json!({ "turn": turn, "seat": seat, "text": text });
        output.event("command", fields, format_args!("turn {turn:2}  {seat:5}  {text}"));
    })?;
    let fields = json!({ "winner": report.outcome.winner(), "hash": report.hash });
    output.event("replayed", fields, "The game ends with no failure.");
    Ok(Status::Fine)
}

fn read(text: &str) -> Result<(Duel, Manner, Arc<CardSet>), Box<dyn Error>> {
    let json: Value = serde_json::from_str(text)?;
    if let Some(version) = json["version"].as_u64().filter(|&version| version != VERSION) {
        return Err(format!("it has version {version}, and this release reads {VERSION}").into());
    }
    let SavedGame { manner, format, seed, budget, players, cards, .. } =
        serde_json::from_value(json)?;
    let cards = CardSet::load([("its cards", cards.to_string().as_str())])?;
    let deck = |seat: Seat| {
        let ids = players[seat].deck.iter().map(|id| cards.find(id));
        let ids: Option<Vec<CardId>> = ids.collect();
        ids.map(|ids| Deck::new(players[seat].class, ids)).ok_or("a deck has an unknown card")
    };
    let decks = PerSeat([deck(Seat::Host)?, deck(Seat::Guest)?]);
    let bots = PerSeat([players[Seat::Host].bot.parse()?, players[Seat::Guest].bot.parse()?]);
    Ok((Duel { format, decks, bots, budget, seed }, manner, Arc::new(cards)))
}
