//! Learning the game, and looking back at matches.
//!
//! The tutorial, the puzzles and the replay viewer are each a [`Duel`](super::table::Duel) behind
//! the ordinary table, with an overlay of their own.

mod glossary;
mod history;
mod learn;
mod lesson;
mod picker;
mod puzzle;
mod tutorial;
mod viewer;
mod welcome;

pub(super) use history::History;
pub(super) use learn::Learn;
pub(crate) use viewer::Film;
pub(super) use viewer::{deed_in_file, watch, watch_file};
pub(super) use welcome::Welcome;
