//! `sealbound replay`.

use std::path::PathBuf;

use serde_json::json;

use super::record_files::{SlowFlag, in_file, read_record};
use super::{CliResult, Options, Output, Status, graphics};

#[derive(Debug, clap::Args)]
pub(super) struct Arguments {
    record: PathBuf,
    /// Print the hash log instead of opening the viewer
    #[arg(long)]
    pub(super) headless: bool,
    #[command(flatten)]
    slow: SlowFlag,
}

pub(super) fn run(arguments: &Arguments, options: &Options, output: Output) -> CliResult {
    let path = &arguments.record;
    let record = read_record(path, arguments.slow)?;
    if !arguments.headless {
        return graphics::open_replay(options, record, path);
    }
    for line in record.hash_log().map_err(in_file(path))?.lines() {
        let fields = json!({ "step": line.step, "turn": line.turn, "hash": line.hash });
        output.event("step", fields, line);
    }
    Ok(Status::Success)
}
