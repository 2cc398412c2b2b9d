//! The commands that try the rules out.

mod manner;
mod rates;
mod saved_game;
mod scenario;
mod simulate;
mod summary;

use super::{Belongings, Options, Outcome, Output};

#[derive(Debug, clap::Subcommand)]
pub(super) enum Command {
    /// Play many games between bots, and print the win rates
    Simulate(simulate::Arguments),
    /// Set up a board from a text file, play its commands and check its expectations
    Scenario(scenario::Arguments),
}

pub(super) fn run(command: Command, options: &Options, output: Output) -> Outcome {
    let Belongings { profile, library } = Belongings::open(options, output)?;
    match command {
        Command::Simulate(arguments) => {
            simulate::run(&arguments, &library, &profile, options.lang.unwrap_or_default(), output)
        }
        Command::Scenario(arguments) => scenario::run(&arguments, &library, options, output),
    }
}
