//! The commands about cards and decks.

mod cards;
mod decks;

use std::error::Error;
use std::path::Path;

use super::{Options, Outcome, Output};
use crate::library::Library;
use crate::profile::Profile;

#[derive(Debug, clap::Subcommand)]
pub(super) enum Command {
    /// List, check or draw the cards
    #[command(subcommand)]
    Cards(cards::Command),
    /// List or check decks
    #[command(subcommand)]
    Deck(decks::Command),
}

pub(super) fn run(command: Command, options: &Options, output: Output) -> Outcome {
    match command {
        Command::Cards(command) => cards::run(command, options, output),
        Command::Deck(command) => decks::run(command, options, output),
    }
}

fn open_library(options: &Options, extra_cards: Option<&Path>) -> Result<Library, Box<dyn Error>> {
    Ok(Library::open(extra_cards, &Profile::open(options.data_dir.as_deref())?)?)
}
