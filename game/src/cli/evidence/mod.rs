//! The commands that examine what a match left behind. They need no key, profile or network.

mod desync;
mod files;

use std::path::{Path, PathBuf};

use serde_json::json;

use super::{Options, Outcome, Output, verdict};
use crate::window::{self, Film};
use files::{in_file, read_record};

#[derive(Debug, clap::Subcommand)]
pub(super) enum Command {
    /// Check a record of a match, with no key and no network
    Verify {
        record: PathBuf,
        /// The other player's record of the same match, which exposes a take-back
        other_copy: Option<PathBuf>,
    },
    /// Play a record again
    Replay {
        record: PathBuf,
        /// Print the hash log instead of opening the viewer
        #[arg(long)]
        headless: bool,
    },
    /// Explain a desync report, or compare two hash logs or records
    Desync {
        /// A report folder or a record; or the first hash log or record of two
        #[arg(value_name = "REPORT|A")]
        first: PathBuf,
        /// The hash log or record to compare it with
        #[arg(value_name = "B")]
        second: Option<PathBuf>,
    },
}

pub(super) fn run(command: Command, options: &Options, output: Output) -> Outcome {
    match command {
        Command::Verify { record, other_copy } => verify(&record, other_copy.as_deref(), output),
        Command::Replay { record, headless: true } => print_hash_log(&record, output),
        Command::Replay { record, headless: false } => watch(&record, options),
        Command::Desync { first, second: None } => desync::explain(&first, output),
        Command::Desync { first, second: Some(second) } => {
            desync::compare([&first, &second], output)
        }
    }
}

fn verify(path: &Path, other_path: Option<&Path>, output: Output) -> Outcome {
    let record = read_record(path)?;
    let mut report = record.judge().map_err(in_file(path))?;
    if let Some(other_path) = other_path {
        report = record.judge_with(&read_record(other_path)?).map_err(in_file(other_path))?;
    }
    Ok(verdict::announce(output, &report, json!({ "match": record.match_id() })))
}

fn watch(path: &Path, options: &Options) -> Outcome {
    let film = Film::new(read_record(path)?).map_err(in_file(path))?;
    window::open_replay(options, film).map(|()| super::Status::Fine)
}

fn print_hash_log(path: &Path, output: Output) -> Outcome {
    for line in read_record(path)?.hash_log().map_err(in_file(path))?.lines() {
        output.event(
            "step",
            json!({ "step": line.step, "turn": line.turn, "hash": line.hash }),
            line,
        );
    }
    Ok(super::Status::Fine)
}
