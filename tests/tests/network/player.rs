//! A profile that runs headless commands.

use std::path::PathBuf;
use std::process::Command;

use sealbound_tests::namespaces::Node;
use sealbound_tests::{Exit, Running, executable};
use serde_json::Value;
use tempfile::TempDir;

pub(crate) struct Player<'a> {
    folder: TempDir,
    /// The namespace to run in. Without one, every command must stay on loopback.
    computer: Option<&'a Node>,
}

impl<'a> Player<'a> {
    pub(crate) fn on_loopback() -> Self {
        Self { folder: TempDir::new().unwrap(), computer: None }
    }

    pub(crate) fn at(computer: &'a Node) -> Self {
        Self { computer: Some(computer), ..Self::on_loopback() }
    }

    /// The same profile on another computer.
    pub(crate) fn moved_to(self, computer: &Node) -> Player<'_> {
        Player { folder: self.folder, computer: Some(computer) }
    }

    /// A folder with the same key, friends and matches, for a window.
    pub(crate) fn copy_of_profile(&self) -> TempDir {
        let copy = TempDir::new().unwrap();
        let status =
            Command::new("cp").arg("-aT").arg(self.path("profile")).arg(copy.path()).status();
        assert!(status.unwrap().success());
        copy
    }

    /// A path in the player's temporary folder. The profile is its subfolder `profile`.
    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub(crate) fn start(&self, arguments: &[&str]) -> Running {
        let mut command = match self.computer {
            Some(computer) => computer.command(executable()),
            None => Command::new(executable()),
        };
        command.args(arguments).arg("--json").arg("--data-dir").arg(self.path("profile"));
        Running::start(&mut command)
    }

    /// Starts `host`, `join` or `resume` with a bot.
    pub(crate) fn play(&self, command: &[&str], flags: &[&str]) -> Running {
        self.start(&[command, &["--headless", "--bot", "greedy"], flags].concat())
    }

    /// Starts a host, and gives it with its invite.
    pub(crate) fn host(&self, flags: &[&str]) -> (Running, String) {
        let command: &[&str] = match self.computer {
            Some(_) => &["host"],
            None => &["host", "--bind", "127.0.0.1:0"],
        };
        let mut host = self.play(command, flags);
        let invite = host.expect_invite();
        (host, invite)
    }

    pub(crate) fn join(&self, destination: &str, flags: &[&str]) -> Running {
        self.play(&["join", destination], flags)
    }

    pub(crate) fn resume(&self, flags: &[&str]) -> Running {
        self.play(&["resume"], flags)
    }

    pub(crate) fn history(&self) -> Vec<Value> {
        self.start(&["history"]).finish().all("match").cloned().collect()
    }
}

/// Slows a bot down, so that a test can act before the match ends.
pub(crate) const SLOW_PACE: [&str; 2] = ["--pace", "250"];

pub(crate) fn text(value: &Value) -> String {
    value.as_str().unwrap_or_else(|| panic!("{value} is not a string")).to_owned()
}

/// The first address that a waiting host printed.
pub(crate) fn address_of(host: &Running) -> String {
    text(&host.events[0]["addresses"][0])
}

/// The kind of each path that the match took, in order.
pub(crate) fn paths(exit: &Exit) -> Vec<&str> {
    exit.all("path").map(|path| path["kind"].as_str().unwrap()).collect()
}

pub(crate) fn wait_for_step(player: &mut Running, step: u64) {
    player.expect_where("step", |event| event["step"].as_u64() >= Some(step));
}

/// Waits for both, and asserts that they agree on a verified match.
#[track_caller]
pub(crate) fn assert_verified(host: Running, guest: Running) -> [Exit; 2] {
    // The guest comes first, since a host that it never reached would wait for ever.
    let mut exits = [guest, host].map(|game| {
        let exit = game.finish();
        assert_eq!(exit.result()["verdict"], "verified", "{}", exit.stderr);
        assert_eq!((&exit.result()["blamed"], exit.status), (&Value::Null, Some(0)));
        exit
    });
    exits.reverse();
    for field in ["hash", "winner", "steps", "turns"] {
        assert_eq!(exits[0].result()[field], exits[1].result()[field], "{field}");
    }
    exits
}
