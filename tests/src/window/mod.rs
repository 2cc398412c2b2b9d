//! Drives the real window under Xvfb, by the names that it exposes for its widgets.

mod desktop;
mod drafting;
mod game_window;
mod moves;
mod pictures;
mod screen_reader;
mod seating;
mod sound_server;
mod wine;

pub use desktop::Desktop;
pub use drafting::count;
pub use game_window::{Build, Config, GameWindow};
pub use moves::{InputDevice, piece};
pub use screen_reader::{Node, ScreenReader, SessionBus};
pub use sound_server::{Recording, SAMPLE_RATE, SoundServer};
pub use wine::Wine;
