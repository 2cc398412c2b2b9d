//! Pictures of cards, heroes and the table.
