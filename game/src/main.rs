//! The `sealbound` binary: the command line, the window and the player's profile.

mod art;
mod cli;
mod files;
mod library;
mod locale;
mod options;
mod profile;
mod session;
mod settings;
mod sound;
mod window;

fn main() -> std::process::ExitCode {
    cli::run()
}
