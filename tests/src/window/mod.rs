//! Drives the real window under Xvfb, by the names that it gives to what it shows.

mod desktop;
mod moves;
mod player;

pub use desktop::Desktop;
pub use moves::{Hands, piece};
pub use player::{Computer, Player};
