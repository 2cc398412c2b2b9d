//! Learning the game, and looking back at matches.
//!
//! The tutorial, the puzzles and the replay viewer are each a [`Duel`](super::table::Duel) behind
//! the ordinary table, with an overlay of their own.

mod glossary;
mod history;
mod learn;
mod lesson;
mod offer;
mod picker;
mod puzzle;
mod tutorial;
mod viewer;

pub(super) use history::History;
pub(super) use learn::Learn;
pub(super) use offer::Offer;
pub(crate) use viewer::Film;
pub(super) use viewer::{deed_in_file, watch, watch_file};
