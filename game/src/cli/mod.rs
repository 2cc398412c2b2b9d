//! The command line.

mod collection;
mod evidence;
mod manual;
mod online;
mod output;
mod trials;
mod verdict;

use std::error::Error;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Args, Parser, Subcommand};
use sealbound_rules::Language;

use crate::window;
use output::Output;

/// A card duel that two friends play directly, with no server and no trust.
///
/// With no command, opens the window.
#[derive(Debug, Parser)]
#[command(name = "sealbound", version)]
struct Cli {
    #[command(flatten)]
    options: Options,
    #[command(subcommand)]
    command: Option<Command>,
}

/// The flags that every command takes.
#[derive(Clone, Debug, Args)]
#[command(next_help_heading = "Options of every command")]
pub(crate) struct Options {
    /// Keep the profile (key, decks, matches) in this folder
    #[arg(long, global = true, value_name = "DIR")]
    pub(crate) data_dir: Option<PathBuf>,
    /// Add the card files in this folder to the shipped cards
    #[arg(long, global = true, value_name = "DIR")]
    pub(crate) cards: Option<PathBuf>,
    /// The language of cards and of the window
    #[arg(long, global = true, value_name = "en|zh", value_parser = parse_language)]
    pub(crate) lang: Option<Language>,
    /// Print one JSON object a line
    #[arg(long, global = true)]
    json: bool,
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
    let Cli { options, command } = Cli::parse();
    let output = Output::new(options.json);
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

fn parse_language(code: &str) -> Result<Language, &'static str> {
    Language::from_code(code).ok_or("the languages are en and zh")
}
