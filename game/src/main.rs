//! The `sealbound` binary: the command line, the window and the player's profile.
#![cfg_attr(
    not(feature = "window"),
    allow(dead_code, unused_imports, reason = "the default build finds what nothing uses")
)]

#[cfg(feature = "window")]
mod art;
mod atomic_file;
mod card_differences;
mod cli;
mod doctor;
mod global_flags;
mod io_error;
mod library;
#[cfg(feature = "window")]
mod locale;
mod logging;
mod profile;
mod session;
mod settings;
mod solo;
#[cfg(feature = "window")]
mod sound;
mod standings_csv;
mod terminal_text;
mod text_encoding;
#[cfg(feature = "window")]
mod window;

fn main() -> std::process::ExitCode {
    cli::run()
}
