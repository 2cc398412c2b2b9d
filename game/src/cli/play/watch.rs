//! `sealbound watch`.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use sealbound_net::control::single_line;
use tokio::sync::Notify;

use super::flags::{HEADLESS_OPPONENT_TIMEOUT, parse_seconds, read_settings};
use super::interruption::interruption;
use super::watch_printer::WatchPrinter;
use crate::cli::internet_flags::InternetFlags;
use crate::cli::{CliResult, Options, Output, graphics};
use crate::profile::Profile;
use crate::session::{MAX_NAME_CHARS, WatchSetup, Watching};

#[derive(Debug, clap::Args)]
pub(in crate::cli) struct Arguments {
    /// The match's invite, or an address such as 192.168.1.20:7777
    #[arg(value_name = "INVITE-or-ADDRESS")]
    destination: String,
    /// Print each step in the terminal, with no window
    #[arg(long)]
    headless: bool,
    /// The name that the players see
    #[arg(long)]
    name: Option<String>,
    /// Write the match's record to this file
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// How long to wait for a host whose link is lost [default with --headless: 120]
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds)]
    wait: Option<Duration>,
    #[command(flatten)]
    internet: InternetFlags,
}

pub(super) fn run(arguments: Arguments, options: &Options, output: Output) -> CliResult {
    let Arguments { destination, headless, name, record, wait, internet } = arguments;
    let settings = read_settings(&Profile::open(options.data_dir.as_deref())?, output);
    let setup = WatchSetup {
        destination: destination.parse()?,
        internet: internet.internet_play(&settings),
        name: single_line(&name.unwrap_or(settings.name), MAX_NAME_CHARS),
        host_timeout: wait.or(headless.then_some(HEADLESS_OPPONENT_TIMEOUT)),
        record,
        observer: options.window_observer.clone().filter(|_| !headless),
    };
    if headless { watch(setup, output) } else { graphics::open_watching(options, setup) }
}

fn watch(setup: WatchSetup, output: Output) -> CliResult {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    runtime.block_on(async {
        let mut interrupted = std::pin::pin!(interruption()?);
        let woken = Arc::new(Notify::new());
        let wake = woken.clone();
        let mut watching = Watching::start(setup, move || wake.notify_one());
        let mut printer = WatchPrinter::new(output);
        let mut is_leaving = false;
        loop {
            tokio::select! {
                () = woken.notified() => while let Some(notice) = watching.poll() {
                    if let Some(outcome) = printer.print(&notice) {
                        return outcome;
                    }
                },
                () = &mut interrupted, if !is_leaving => is_leaving = true,
            }
            if is_leaving || printer.status.is_some() {
                watching.leave();
            }
        }
    })
}
