//! Helpers for the tests of the command line, the protocol, the network and the window.

pub mod fixtures;
#[cfg(target_os = "linux")]
pub mod internet;
#[cfg(target_os = "linux")]
pub mod lan_party;
#[cfg(target_os = "linux")]
pub mod namespaces;
mod process;
pub mod released_cli;
pub mod silent_spectator;
pub mod starter_deck;
pub mod window;

pub use process::{Exit, Running, executable};

/// `short` in an ordinary run, and `full` when `SEALBOUND_FULL` is set.
pub fn scaled<T>(short: T, full: T) -> T {
    if std::env::var_os("SEALBOUND_FULL").is_some() { full } else { short }
}
