//! The commands about cards and decks.

use super::{Options, Outcome, Output};

#[derive(Debug, clap::Subcommand)]
pub(super) enum Command {}

pub(super) fn run(command: Command, _options: &Options, _output: Output) -> Outcome {
    match command {}
}
