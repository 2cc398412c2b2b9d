//! `discover` and `history`.

use std::sync::mpsc;
use std::time::{Duration, Instant, UNIX_EPOCH};

use sealbound_net::Verdict;
use serde_json::json;

use crate::cli::{Options, Outcome, Output, Status};
use crate::library::Library;
use crate::profile::{Profile, StoredMatch};
use crate::session::{FoundHost, LanWatch};

/// A host's addresses arrive one by one, so its invite is printed a moment after its first sign.
const SETTLING: Duration = Duration::from_millis(150);

pub(super) fn discover(time: Duration, options: &Options, output: Output) -> Outcome {
    let profile = Profile::open(options.data_dir.as_deref())?;
    let library = Library::open(options.cards.as_deref(), &profile)?;
    let (wake, changes) = mpsc::sync_channel(1);
    let watch = LanWatch::start(library.standard_cards(), move || _ = wake.try_send(()))?;

    let (end, mut listed, mut any) = (Instant::now() + time, Vec::<FoundHost>::new(), false);
    while let Some(left) = end.checked_duration_since(Instant::now())
        && changes.recv_timeout(left).is_ok()
    {
        std::thread::sleep(SETTLING);
        let hosts = watch.hosts();
        for host in hosts.iter().filter(|host| !is_among(host, &listed)) {
            print_found(host, output);
            any = true;
        }
        for FoundHost { name, .. } in listed.iter().filter(|host| !is_among(host, &hosts)) {
            output.event("gone", json!({ "name": name }), format_args!("{name} has gone"));
        }
        listed = hosts;
    }
    if !any {
        output.note("No host was found on the local network.");
    }
    Ok(Status::Fine)
}

/// Two windows of one profile share a key, and differ in their port.
fn is_among(host: &FoundHost, hosts: &[FoundHost]) -> bool {
    let mark =
        |host: &FoundHost| (host.invite.key, host.invite.addresses.first().map(|at| at.port()));
    hosts.iter().any(|other| mark(other) == mark(host))
}

fn print_found(host: &FoundHost, output: Output) {
    let FoundHost { name, invite, compatible, resuming } = host;
    let remark = match (compatible, resuming) {
        (_, true) => " (resuming a match)",
        (false, false) => " (another version or other cards)",
        (true, false) => "",
    };
    let fields = json!({
        "name": name,
        "invite": invite.to_string(),
        "compatible": compatible,
        "resuming": resuming,
        "addresses": invite.addresses,
    });
    output.event("found", fields, format_args!("{name}{remark}\n  {invite}"));
}

pub(super) fn history(options: &Options, output: Output) -> Outcome {
    let profile = Profile::open(options.data_dir.as_deref())?;
    let matches = profile.matches()?;
    if matches.is_empty() {
        output.note("No match has been played yet.");
    } else {
        output.text_only(format_args!(
            "{:14}{:12}{:8}{:7}{:13}OPPONENT",
            "MATCH", "VERDICT", "RESULT", "TURNS", "PLAYED"
        ));
    }
    for stored in &matches {
        let (seat, progress, opponent) =
            (&stored.seat, &stored.details.progress, stored.opponent());
        let record = Some(profile.record_path(seat)).filter(|path| path.exists());
        let fields = json!({
            "id": seat.id,
            "opponent": opponent,
            "verdict": progress.verdict.name(),
            "winner": progress.winner,
            "seat": seat.seat,
            "turns": progress.turns,
            "updated": stored.updated.duration_since(UNIX_EPOCH).unwrap_or_default().as_secs(),
            "record": record.map(|path| path.display().to_string()),
        });
        let (id, verdict, turns) = (seat.short_id(), progress.verdict, progress.turns);
        let (result, played) =
            (result_of(stored), ago(stored.updated.elapsed().unwrap_or_default()));
        output.event(
            "match",
            fields,
            format_args!("{id:14}{verdict:12}{result:8}{turns:<7}{played:13}{opponent}"),
        );
    }
    Ok(Status::Fine)
}

fn result_of(stored: &StoredMatch) -> &'static str {
    let progress = &stored.details.progress;
    match progress.winner {
        _ if progress.verdict != Verdict::Verified => "-",
        Some(winner) if winner == stored.seat.seat => "won",
        Some(_) => "lost",
        None => "draw",
    }
}

fn ago(time: Duration) -> String {
    match time.as_secs() / 60 {
        minutes @ ..120 => format!("{minutes} min ago"),
        minutes @ 120..2880 => format!("{} h ago", minutes / 60),
        minutes => format!("{} days ago", minutes / 1440),
    }
}
