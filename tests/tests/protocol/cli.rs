//! `verify`, `replay --headless` and `desync`, run as the real program on real files.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use sealbound_net::{Report, Verdict};
use sealbound_rules::Seat;
use sealbound_tests::{Exit, Running, executable};
use serde_json::json;
use tempfile::TempDir;

use crate::honest_match::HonestMatch;
use crate::setup::MatchSetup;

pub(crate) fn run(command: &str, paths: &[&Path]) -> Exit {
    Running::start(Command::new(executable()).args([command, "--json"]).args(paths)).finish()
}

pub(crate) fn text_of(arguments: &[&str], path: &Path) -> String {
    String::from_utf8(Command::new(executable()).args(arguments).arg(path).output().unwrap().stdout)
        .unwrap()
}

pub(crate) fn write(folder: &TempDir, name: &str, contents: impl AsRef<[u8]>) -> PathBuf {
    let path = folder.path().join(name);
    fs::write(&path, contents).unwrap();
    path
}

#[track_caller]
pub(crate) fn assert_verify_says(record: &[u8], report: &Report) {
    let folder = TempDir::new().unwrap();
    let exit = run("verify", &[&write(&folder, "match.record", record)]);
    let last = if report.terms.best_of() > 1 { exit.series() } else { exit.result() };
    let said =
        ["verdict", "winner", "blamed", "fault_step", "hash"].map(|field| last[field].clone());
    assert_eq!(
        json!(said),
        json!([
            report.verdict.name(),
            report.winner(),
            report.blamed,
            report.fault_step,
            report.hash
        ])
    );
    let status = match report.verdict {
        Verdict::Verified => 0,
        Verdict::Unverified | Verdict::Unfinished => 1,
        Verdict::Desync => 3,
        Verdict::Violation => 4,
    };
    assert_eq!(exit.status, Some(status));
}

#[test]
fn a_record_gives_its_hash_log_again_and_both_copies_verify_together() {
    let (game, folder) = (HonestMatch::played(&MatchSetup::small(0)), TempDir::new().unwrap());
    let [host, guest] = Seat::BOTH
        .map(|seat| write(&folder, &seat.to_string(), game.0[seat].peer.record().to_bytes()));
    assert_eq!(text_of(&["replay", "--headless"], &host), game.0[Seat::Host].hash_log());
    assert_eq!(run("verify", &[&host, &guest]).status, Some(0));
    assert_eq!(run("desync", &[&host, &guest]).events[0]["step"], json!(null));

    let other = write(
        &folder,
        "other",
        HonestMatch::played(&MatchSetup::small(1)).0[Seat::Host].peer.record().to_bytes(),
    );
    run("verify", &[&host, &other]).assert_fails_with("the two copies are of different matches");
}

#[test]
fn desync_names_the_step_and_the_field_from_a_report_and_the_part_from_two_logs() {
    let (mut game, folder) = (HonestMatch::new(&MatchSetup::small(0)), TempDir::new().unwrap());
    game.0[Seat::Guest].peer.drift(20);
    game.play();
    let desync = game.0[Seat::Host].peer.desync().unwrap();
    for (name, contents) in desync.files() {
        write(&folder, &name, contents);
    }

    let text = text_of(&["desync"], folder.path());
    assert!(text.starts_with(&desync.sentences(Seat::Host)[0]), "{text}");
    assert!(text.ends_with("This build's replay agrees with the host.\n"), "{text}");

    let host_log = write(&folder, "crlf.log", game.0[Seat::Host].hash_log().replace('\n', "\r\n"));
    let guest_record = write(&folder, "guest.record", game.0[Seat::Guest].peer.record().to_bytes());
    let in_report = |name| folder.path().join(name);
    let cases: [(&[&Path], usize); 4] = [
        (&[folder.path()], 1),
        (&[&in_report("report.json")], 1),
        (&[&host_log, &guest_record], 1),
        (&[&host_log, &in_report("guest.log")], 0),
    ];
    for (paths, fields) in cases {
        let exit = run("desync", paths);
        let event = &exit.events[0];
        assert_eq!(
            (exit.status, &event["step"], &event["parts"]),
            (Some(3), &json!(20), &json!(["heroes"]))
        );
        assert_eq!(event["fields"].as_array().unwrap().len(), fields);
    }
}

/// With 400 MB of address space and ten seconds of CPU, reading past a limit gets it killed.
#[cfg(target_os = "linux")]
#[test]
fn input_past_its_limit_is_refused_under_a_cap_on_memory_and_time() {
    let folder = TempDir::new().unwrap();
    let record = HonestMatch::played(&MatchSetup::small(0)).0[Seat::Host].peer.record().to_bytes();
    let huge = |name, start: &[u8]| {
        let path = write(&folder, name, start);
        fs::File::options().append(true).open(&path).unwrap().set_len(8 << 30).unwrap();
        path
    };
    let (huge_record, huge_log) = (huge("match.record", &record), huge("huge.log", b"v1 "));
    let repeated = [b"\x22\0\0\0\x03\0".as_slice(), &[0; 32]]
        .concat()
        .repeat(sealbound_net::Record::MAX_BYTES / 40);
    let many = write(&folder, "many.record", [record, repeated].concat());
    let long_line = write(&folder, "long.log", "v1 ".repeat(1 << 20));
    let long_invite = PathBuf::from("a".repeat(100_000));
    let cases: [(&[&str], &[&Path], &str); 7] = [
        (&["verify"], &[&huge_record], "larger than any record"),
        (&["verify"], &[&many], "larger than any record"),
        (&["verify"], &[Path::new("/dev/zero")], "not a Sealbound record"),
        (&["desync"], &[folder.path()], "larger than any record"),
        (&["desync"], &[&huge_log, &huge_log], "larger than any hash log"),
        (&["desync"], &[&long_line, &long_line], "line 1 is not"),
        (&["join", "--headless", "--data-dir"], &[folder.path(), &long_invite], "long"),
    ];
    for (arguments, paths, words) in cases {
        let mut capped = Command::new("sh");
        capped.args(["-c", "ulimit -v 400000 && ulimit -t 10 && exec \"$@\" --json", "sh"]);
        Running::start(capped.arg(executable()).args(arguments).args(paths))
            .finish()
            .assert_fails_with(words);
    }
}
