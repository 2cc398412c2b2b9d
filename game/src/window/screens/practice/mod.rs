//! Starts a practice game: finds the two decks, and opens the table or first the draft or the builder.

mod bot_draft;
mod pool_screen;

use sealbound_rules::bots::suggest_deck;
use sealbound_rules::pools::{DeckFormat, Pool};
use sealbound_rules::{Deck, Format, Hash, PerSeat, SetupError};

use crate::profile;
use crate::solo::{BotOpponent, SoloGame};
use crate::window::app_state::AppState;
use crate::window::route::{PracticeOptions, Purpose};
use crate::window::screen::Screen;
use crate::window::table::Table;
use pool_screen::PoolScreen;

/// The first screen of a new game in the format of `options`.
pub(crate) fn open(
    options: PracticeOptions,
    app: &AppState,
) -> Result<Box<dyn Screen>, SetupError> {
    let decks = match options.format {
        DeckFormat::Draft | DeckFormat::Sealed => {
            return Ok(Box::new(PoolScreen::new(options, app)));
        }
        DeckFormat::Random => PerSeat::from_fn(|_| random_deck(app)),
        _ => PerSeat([app.current_deck().deck().clone(), deck_for_bot(&options, app)]),
    };
    table(&decks, options, app)
}

/// The table of a new game, with the first deck for the player.
pub(crate) fn table(
    decks: &PerSeat<Deck>,
    options: PracticeOptions,
    app: &AppState,
) -> Result<Box<dyn Screen>, SetupError> {
    let (cards, opponent) = (app.library.cards().clone(), BotOpponent::practice(options.bot));
    let game = SoloGame::new(cards, Format::STANDARD, decks, opponent, fresh_seed())?;
    Ok(Box::new(Table::solo(app, game, Purpose::Practice(options))))
}

/// The deck that the player chose for the bot, if it can still be played, or else any starter.
fn deck_for_bot(options: &PracticeOptions, app: &AppState) -> Deck {
    let starters = app.library.starters();
    let any = &starters[usize::from(u16::from_le_bytes(profile::random())) % starters.len()];
    let chosen = options.bot_deck.as_deref().and_then(|id| app.playable_deck(id));
    chosen.as_ref().unwrap_or(any).deck().clone()
}

fn random_deck(app: &AppState) -> Deck {
    best_deck(&Pool::random_deck(app.library.cards(), fresh_seed()), app)
}

/// The setup screen lets no format start whose pools could lack a deck.
fn best_deck(pool: &Pool, app: &AppState) -> Deck {
    let suggestion = suggest_deck(app.library.cards(), pool, None);
    suggestion.unwrap_or_else(|| app.library.default_deck().deck().clone())
}

fn fresh_seed() -> Hash {
    Hash(profile::random())
}
