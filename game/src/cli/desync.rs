//! `sealbound desync`.

use std::path::{Path, PathBuf};

use sealbound_net::{Desync, LogDifference, LogLine};
use sealbound_rules::Seat;
use serde_json::{Value, json};

use super::record_files::{SlowFlag, in_file, read_log, read_record};
use super::{CliError, CliResult, Output, Status};

#[derive(Debug, clap::Args)]
pub(super) struct Arguments {
    /// A report folder or a record; or the first hash log or record of two
    #[arg(value_name = "REPORT|A")]
    first: PathBuf,
    /// The hash log or record to compare it with
    #[arg(value_name = "B")]
    second: Option<PathBuf>,
    #[command(flatten)]
    slow: SlowFlag,
}

pub(super) fn run(Arguments { first, second, slow }: &Arguments, output: Output) -> CliResult {
    match second {
        Some(second) => compare([first, second], *slow, output),
        None => explain(first, *slow, output),
    }
}

fn explain(path: &Path, slow: SlowFlag, output: Output) -> CliResult {
    // `report.txt` and `report.json` stand for the record beside them.
    let beside = path.with_file_name(Desync::RECORD_FILE);
    let is_in_report = path.file_stem().is_some_and(|stem| stem == "report") && path.is_file();
    let path = if is_in_report { &beside } else { path };
    let record = read_record(path, slow)?;
    match record.desync().map_err(in_file(path))? {
        Some(desync) => Ok(print(&desync, record.owner(), output)),
        None => {
            let report = record.judge().map_err(in_file(path))?;
            output.event(
                "desync",
                no_difference(),
                format_args!("There is no desync in it. {report}"),
            );
            Ok(Status::Success)
        }
    }
}

/// A report is the same on both sides, so "here" is the side that this build agrees with.
fn print(desync: &Desync, owner: Option<Seat>, output: Output) -> Status {
    let here = owner.or(desync.replay_agrees_with).unwrap_or(Seat::Host);
    let mut lines = desync.sentences(here);
    let side = |seat: Seat| format!("the {seat} (release {})", desync.sides[seat].release);
    lines.push(format!("Here is {}, and there is {}.", side(here), side(here.other())));
    lines.push(match desync.replay_agrees_with {
        Some(seat) => format!("This build's replay agrees with the {seat}."),
        None => "This build's replay agrees with no signed hash.".to_owned(),
    });
    let mut fields = desync.to_json();
    fields["replay_agrees_with"] = json!(desync.replay_agrees_with);
    output.event("desync", fields, lines.join("\n"));
    Status::Desync
}

fn compare(paths: [&Path; 2], slow: SlowFlag, output: Output) -> CliResult {
    let [(first, first_record), (second, second_record)] =
        [read_log(paths[0], slow)?, read_log(paths[1], slow)?];
    let difference = first.compare(&second);
    // A record of a desync holds both states, and so says more than its log can.
    for (record, path) in [first_record, second_record].iter().zip(paths) {
        let Some(record) = record else { continue };
        if let Some(desync) = record.desync().map_err(in_file(path))?
            && !matches!(difference, LogDifference::At { lines: [line, _], .. } if line.step < desync.step)
        {
            return Ok(print(&desync, record.owner(), output));
        }
    }
    match difference {
        LogDifference::Disjoint => Err(CliError::DisjointLogs),
        LogDifference::None { last } => {
            let mut text = format!("They agree up to step {last}.");
            for (log, path) in [&first, &second].into_iter().zip(paths) {
                if let Some(end) = log.lines().last().filter(|end| end.step > last) {
                    text += &format!(" {} goes on to step {}.", path.display(), end.step);
                }
            }
            let mut fields = no_difference();
            fields["agreed_to"] = last.into();
            output.event("desync", fields, text);
            Ok(Status::Success)
        }
        LogDifference::At { lines, parts } => {
            let [line, _] = lines;
            let fields = json!({ "step": line.step, "turn": line.turn, "command": line.command, "parts": parts, "fields": [] });
            output.event("desync", fields, sentence(lines, &parts));
            Ok(Status::Desync)
        }
    }
}

fn sentence([first, second]: [&LogLine; 2], parts: &[String]) -> String {
    let mut text = format!("step {}, turn {}, after \"{}\"", first.step, first.turn, first.command);
    if first.command != second.command {
        text += &format!(" in the first and \"{}\" in the second", second.command);
    }
    match parts {
        [] => text + ": the whole hashes differ",
        parts => text + ": the states differ in " + &parts.join(", "),
    }
}

fn no_difference() -> Value {
    json!({ "step": null, "parts": [], "fields": [] })
}
