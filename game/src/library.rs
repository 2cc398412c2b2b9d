//! The cards and decks that a player can use.
