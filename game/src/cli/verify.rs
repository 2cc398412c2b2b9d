//! `sealbound verify`.

use std::path::PathBuf;

use sealbound_net::control::single_line;
use sealbound_net::{PlayerInfo, Record, Report};
use sealbound_rules::{CardSet, Format, Hash, Seat};
use serde_json::{Value, json};

use super::record_files::{Evidence, SlowFlag, in_file, read_evidence, read_record};
use super::{CliError, CliResult, Output, result_event, verify_tournament};
use crate::session::MAX_NAME_CHARS;

/// The digests of the cards that each release shipped.
const RELEASED_CARDS: [&str; 2] = [
    "6b9d4c9614b820fb8deee97277c9384b614a78352f520c334cdeace11f436c38",
    "b5f1607daa55dede9ac38b92c795629acc1f71a56d3406fa508dbc9b7a7d52fe",
];

#[derive(Debug, clap::Args)]
pub(super) struct Arguments {
    record: PathBuf,
    /// The other player's record of the same match, which exposes a take-back
    other_copy: Option<PathBuf>,
    /// Write a tournament's standings to this file
    #[arg(long, value_name = "FILE", conflicts_with = "other_copy")]
    csv: Option<PathBuf>,
    #[command(flatten)]
    slow: SlowFlag,
}

pub(super) fn run(arguments: &Arguments, output: Output) -> CliResult {
    let Arguments { record: path, other_copy, csv, slow } = arguments;
    let record = match read_evidence(path, *slow)? {
        Evidence::Record(_) if csv.is_some() => return Err(CliError::NoStandings),
        Evidence::Tournament(_) if other_copy.is_some() => return Err(CliError::TwoTournaments),
        Evidence::Record(record) => *record,
        Evidence::Tournament(text) => {
            return verify_tournament::run(path, &text, csv.as_deref(), output);
        }
    };
    let mut report = record.judge().map_err(in_file(path))?;
    if let Some(other_path) = other_copy {
        report =
            record.judge_with(&read_record(other_path, *slow)?).map_err(in_file(other_path))?;
    }
    let digest = record.cards().digest();
    let has_released_cards = is_released(digest);
    print_setting(&record, has_released_cards, output);
    let extra = |game| {
        json!({
            "match": record.match_id(),
            "record": path.display().to_string(),
            "players": Seat::BOTH.map(|seat| player_fields(&record, &report, seat, game)),
            "terms": result_event::terms_fields(record.terms()),
            "cards": digest,
            "standard": has_released_cards && record.format() == Format::STANDARD,
        })
    };
    Ok(result_event::print(output, &report, record.terms().best_of() > 1, extra))
}

pub(super) fn is_released(digest: Hash) -> bool {
    let is_shipped =
        || CardSet::load(sealbound_assets::CARDS.files()).is_ok_and(|own| own.digest() == digest);
    RELEASED_CARDS.contains(&digest.to_string().as_str()) || is_shipped()
}

/// Says who played, under what terms, and with which cards.
fn print_setting(record: &Record, has_released_cards: bool, output: Output) {
    for seat in Seat::BOTH {
        let PlayerInfo { name, key, .. } = record.player(seat);
        let name = single_line(&name, MAX_NAME_CHARS);
        output.text_only(format_args!("{seat:6} key {key}, named {name}"));
    }
    let usual = if record.format() == Format::STANDARD { "" } else { ", which is NOT standard" };
    output.text_only(format_args!("terms  {}; {}{usual}", record.terms(), record.format()));
    let origin = if has_released_cards { "a release's own" } else { "NOT those of any release" };
    output.text_only(format_args!("cards  {:.16}, {origin}", record.cards().digest()));
}

/// The class is that of the game `number` if it has ended, and else that of the first.
fn player_fields(record: &Record, report: &Report, seat: Seat, number: Option<u8>) -> Value {
    let PlayerInfo { name, key, class, .. } = record.player(seat);
    let game = report.games.iter().find(|game| Some(game.number) == number);
    json!({
        "name": name,
        "key": key.to_string(),
        "class": game.map_or(class, |game| game.classes[seat]),
    })
}
