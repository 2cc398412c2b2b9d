//! Computers on one switch, each with a profile, for rooms and tournaments.

use std::path::PathBuf;
use std::process::Command;

use tempfile::TempDir;

use crate::namespaces::Node;
use crate::{Running, executable};

/// Computer 0 is the organiser's.
pub struct LanParty {
    /// In the order of their addresses.
    pub computers: Vec<Node>,
    folder: TempDir,
    _switch: Node,
}

impl LanParty {
    /// An organiser and this many others.
    pub fn new(others: usize) -> Self {
        let switch = Node::switch();
        let connect = |index: usize| {
            let computer = Node::computer();
            computer.connect("eth0", &switch, &format!("10.0.0.{}/24", index + 1));
            computer
        };
        let folder = TempDir::new().expect("a temporary folder");
        Self { computers: (0..=others).map(connect).collect(), folder, _switch: switch }
    }

    /// A path that all computers can use.
    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// Runs the game on one computer, with that computer's profile.
    pub fn start(&self, computer: usize, arguments: &[&str]) -> Running {
        self.start_through(self.computers[computer].command(executable()), computer, arguments)
    }

    /// The same through `command`, whose last word must be the game.
    pub fn start_through(
        &self,
        mut command: Command,
        computer: usize,
        arguments: &[&str],
    ) -> Running {
        let profile = self.path(&format!("profile-{computer}"));
        Running::start(command.args(arguments).arg("--json").arg("--data-dir").arg(profile))
    }

    /// Has a bot named after its computer join the room.
    pub fn join(&self, computer: usize, invite: &str, flags: &[&str]) -> Running {
        let name = format!("P{computer}");
        self.start(
            computer,
            &[&["room", "join", invite, "--headless", "--name", &name], flags].concat(),
        )
    }
}
