//! Games between bots, for testing the rules and balancing the cards.

mod decks;

pub use decks::random_deck;
