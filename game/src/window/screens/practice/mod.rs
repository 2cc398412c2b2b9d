//! Starts a practice game: finds the two decks, and opens the table or first the draft or the builder.

mod bot_draft;
mod pool_screen;

use sealbound_rules::bots::suggest_deck;
use sealbound_rules::pools::{DeckFormat, Pool};
use sealbound_rules::{Deck, Hash, PerSeat, SetupError};

use crate::library::SavedDeck;
use crate::profile;
use crate::window::app_state::AppState;
use crate::window::route::PracticeOptions;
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
        _ => PerSeat([app.current_deck().deck().clone(), starter_for_bot(&options, app)]),
    };
    Ok(Box::new(Table::practice(app, decks, options)?))
}

/// A random starter deck of the bot's class.
fn starter_for_bot(options: &PracticeOptions, app: &AppState) -> Deck {
    let of_class =
        |deck: &&SavedDeck| options.class.is_none_or(|class| deck.deck().class() == class);
    let starters: Vec<_> = app.library.starters().iter().filter(of_class).collect();
    let pick = usize::from(u16::from_le_bytes(profile::random())) % starters.len().max(1);
    starters.get(pick).copied().unwrap_or(app.library.default_deck()).deck().clone()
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
