//! A match between two bots, each in a process of its own.

use std::path::Path;
use std::process::Command;

use sealbound_tests::Running;
use tempfile::TempDir;

pub(crate) const HOST: [&str; 3] = ["host", "--bind", "127.0.0.1:0"];

/// Starts `host`, `join` or `resume` with a bot.
pub(crate) fn play(mut game: Command, profile: &Path, arguments: &[&str]) -> Running {
    game.args(arguments).args(["--headless", "--bot", "greedy", "--json", "--data-dir"]);
    Running::start(game.arg(profile))
}

pub(crate) fn invite(host: &mut Running) -> String {
    host.expect_invite()
}

#[track_caller]
pub(crate) fn assert_verified(players: [Running; 2]) {
    let exits = players.map(Running::finish);
    for exit in &exits {
        assert_eq!((&exit.result()["verdict"], exit.status), (&"verified".into(), Some(0)));
    }
    assert_eq!(exits[0].result()["hash"], exits[1].result()["hash"]);
}

#[track_caller]
pub(crate) fn assert_a_match_is_verified(host: Command, guest: Command) {
    let folder = TempDir::new().unwrap();
    let mut host = play(host, &folder.path().join("host"), &HOST);
    let guest = play(guest, &folder.path().join("guest"), &["join", &invite(&mut host)]);
    assert_verified([host, guest]);
}
