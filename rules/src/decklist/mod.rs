//! Decks as text.
