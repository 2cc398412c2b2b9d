//! The command line.

mod belongings;
mod collection;
mod evidence;
mod manual;
mod online;
mod output;
mod trials;
mod verdict;

use std::error::Error;
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use crate::options::Options;
use crate::window;
use belongings::Belongings;
use output::Output;

const COMMON: &str = "Options of every command";

/// A card duel that two friends play directly, with no server and no trust.
///
/// With no command, opens the window.
#[derive(Debug, Parser)]
#[command(name = "sealbound", version)]
struct Cli {
    #[command(flatten, next_help_heading = COMMON)]
    options: Options,
    /// Print one JSON object a line
    #[arg(long, global = true, help_heading = COMMON)]
    json: bool,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Debug, Subcommand)]
enum Command {
    #[command(flatten)]
    Online(online::Command),
    #[command(flatten)]
    Evidence(evidence::Command),
    #[command(flatten)]
    Collection(collection::Command),
    #[command(flatten)]
    Trials(trials::Command),
    #[command(flatten)]
    Manual(manual::Command),
}

/// How a command ended, as its exit status. Wrong usage, status 2, is clap's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Status {
    Fine = 0,
    Failed = 1,
    Desync = 3,
    RulesBroken = 4,
}

type Outcome = Result<Status, Box<dyn Error>>;

pub(crate) fn run() -> ExitCode {
    let Cli { options, json, command } = Cli::parse();
    let output = Output::new(json);
    let status = dispatch(command, &options, output).unwrap_or_else(|error| {
        output.error(&*error);
        Status::Failed
    });
    ExitCode::from(status as u8)
}

fn dispatch(command: Option<Command>, options: &Options, output: Output) -> Outcome {
    match command {
        None => window::open(options).map(|()| Status::Fine),
        Some(Command::Online(command)) => online::run(command, options, output),
        Some(Command::Evidence(command)) => evidence::run(command, options, output),
        Some(Command::Collection(command)) => collection::run(command, options, output),
        Some(Command::Trials(command)) => trials::run(command, options, output),
        Some(Command::Manual(command)) => manual::run(command),
    }
}
