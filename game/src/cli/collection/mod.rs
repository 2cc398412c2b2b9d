//! The commands about cards and decks.

mod cards;
mod decks;

use super::{Options, Outcome, Output};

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
