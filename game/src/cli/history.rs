//! `sealbound history`.

use std::time::{Duration, UNIX_EPOCH};

use serde_json::json;

use super::result_event::terms_fields;
use super::{CliResult, Options, Output, Status};
use crate::profile::{Group, MatchResult, Profile, StoredMatch, Tally};

pub(super) fn run(options: &Options, output: Output) -> CliResult {
    let profile = Profile::open(options.data_dir.as_deref())?;
    let matches = profile.matches()?;
    profile.write_missing_records();
    for error in profile.damaged_matches()? {
        output.note(format_args!("sealbound: {error}"));
    }
    if matches.is_empty() {
        output.note("No match has been played yet.");
        return Ok(Status::Success);
    }
    output.text_only(format_args!(
        "{:14}{:12}{:11}{:7}{:13}OPPONENT AND DECKS",
        "MATCH", "VERDICT", "RESULT", "TURNS", "PLAYED"
    ));
    matches.iter().for_each(|stored| print_match(stored, &profile, output));
    print_tallies("FRIEND", &Tally::all(&matches, StoredMatch::friend), output);
    print_tallies("DECK", &Tally::all(&matches, StoredMatch::deck), output);
    Ok(Status::Success)
}

fn print_match(stored: &StoredMatch, profile: &Profile, output: Output) {
    let (seat, details, opponent) = (&stored.seat, &stored.details, stored.opponent());
    let (progress, deck, result) = (&details.progress, &details.deck, stored.result().name());
    let their_class = details.classes[seat.seat.other()];
    let record = Some(profile.record_path(seat)).filter(|path| path.exists());
    let fields = json!({
        "id": seat.id,
        "opponent": opponent,
        "verdict": progress.verdict.name(),
        "winner": progress.winner,
        "seat": seat.seat,
        "result": result,
        "deck": deck,
        "classes": details.classes,
        "turns": progress.turns,
        "terms": terms_fields(details.terms),
        "wins": progress.wins,
        "claimed_by": progress.claimed_by,
        "updated": stored.updated.duration_since(UNIX_EPOCH).unwrap_or_default().as_secs(),
        "record": record.map(|path| path.display().to_string()),
    });
    let (id, verdict, turns) = (seat.short_id(), progress.verdict, progress.turns);
    let played = ago(stored.updated.elapsed().unwrap_or_default());
    let columns = format!("{id:14}{verdict:12}{result:11}{turns:<7}{played:13}");
    let (own, theirs) = (progress.wins[seat.seat], progress.wins[seat.seat.other()]);
    let score =
        if details.terms.best_of() > 1 { format!(", {own} to {theirs}") } else { String::new() };
    output.event(
        "match",
        fields,
        format_args!("{columns}{opponent} ({their_class}) against {deck}{score}"),
    );
}

fn print_tallies(heading: &str, tallies: &[Tally], output: Output) {
    output.text_only(format_args!(
        "\n{:7}{:7}{:7}{:11}{:9}{heading}",
        "WON", "LOST", "DRAWN", "UNDECIDED", "CLAIMED"
    ));
    for tally in tallies {
        let (event, mut fields) = match &tally.group {
            Group::Friend(key) => {
                ("friend_results", json!({ "name": tally.name, "key": key.to_string() }))
            }
            Group::Deck(class, name) => ("deck_results", json!({ "name": name, "class": class })),
        };
        let [won, lost, drawn, undecided, claimed] = MatchResult::ALL.map(|result| {
            fields[result.name()] = tally.count(result).into();
            tally.count(result)
        });
        let text = format!("{won:<7}{lost:<7}{drawn:<7}{undecided:<11}{claimed:<9}{}", tally.name);
        output.event(event, fields, text);
    }
}

fn ago(time: Duration) -> String {
    match time.as_secs() / 60 {
        minutes @ ..120 => format!("{minutes} min ago"),
        minutes @ 120..2880 => format!("{} h ago", minutes / 60),
        minutes => format!("{} days ago", minutes / 1440),
    }
}
