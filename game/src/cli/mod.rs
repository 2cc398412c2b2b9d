//! The command line: one module for each command, and what they share.

mod cards;
mod commands;
mod context;
mod deck;
mod desync;
mod discover;
mod doctor;
mod error;
mod friends;
#[cfg_attr(feature = "window", path = "graphics_enabled.rs")]
#[cfg_attr(not(feature = "window"), path = "graphics_disabled.rs")]
mod graphics;
mod history;
mod internet_flags;
mod open;
mod output;
mod play;
mod record_files;
mod replay;
mod result_event;
mod scenario;
mod shell_help;
mod simulate;
mod standings_event;
mod verify;
mod verify_tournament;

use std::process::ExitCode;

use clap::Parser;
use tracing::info;

use crate::global_flags::Options;
use crate::logging::{self, FileLogging, LogLevel};
use crate::profile::Profile;
use commands::Command;
use context::Context;
use error::CliError;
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
    /// Print diagnostics on standard error
    #[arg(long, global = true, help_heading = COMMON, value_name = "LEVEL")]
    #[arg(value_enum, ignore_case = true, default_value_t)]
    log: LogLevel,
    #[command(subcommand)]
    command: Option<Command>,
}

/// How a command ended, as its exit status. Wrong usage, status 2, is clap's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Status {
    Success = 0,
    Failed = 1,
    Desync = 3,
    RulesBroken = 4,
}

type CliResult<T = Status> = Result<T, CliError>;

pub(crate) fn run() -> ExitCode {
    let Cli { mut options, json, log, command } = Cli::parse();
    start_logging(log, &options, command.as_ref().map_or(FileLogging::Full, Command::file_logging));
    let output = Output::new(json);
    options.window_observer = json.then(|| play::window_events::observer(output));
    let result = match command {
        Some(command) => command.run(&options, output),
        None => graphics::open_menu(&options),
    };
    let status = result.unwrap_or_else(|error| {
        output.error(&error);
        Status::Failed
    });
    ExitCode::from(status as u8)
}

fn start_logging(level: LogLevel, options: &Options, file_logging: FileLogging) {
    // `verify` and its like need no profile, so their log must not make one.
    let profile = match file_logging {
        FileLogging::Full => Profile::open(options.data_dir.as_deref()),
        FileLogging::PanicsOnly => Profile::locate(options.data_dir.as_deref()),
    };
    logging::start(level, profile.ok().as_ref(), file_logging);
    let (release, system) = (env!("CARGO_PKG_VERSION"), std::env::consts::OS);
    info!(release, system, "started");
}
