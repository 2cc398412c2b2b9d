//! Pictures of cards, heroes and the table.

pub(crate) mod fonts;
