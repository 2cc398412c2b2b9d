//! The commands of the built `sealbound`, as a player or a script runs them.
#![cfg(test)]

mod cards;
mod deck;
mod facts;
mod released_events;
mod released_flags;
mod released_rooms;
mod scenario;
mod simulate;
mod work_dir;
