//! `discover`.

use std::sync::mpsc;
use std::time::{Duration, Instant};

use serde_json::json;

use crate::cli::{Belongings, Options, Outcome, Output, Status};
use crate::session::{FoundHost, LanWatch};

/// A host's addresses arrive one by one, so its invite is printed a moment after its first sign.
const SETTLING: Duration = Duration::from_millis(150);

pub(super) fn run(time: Duration, options: &Options, output: Output) -> Outcome {
    let Belongings { library, .. } = Belongings::open(options, output)?;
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
