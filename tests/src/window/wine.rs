//! The Windows build under Wine. `scripts/test-windows` makes the build and the prefix.

use std::env;
use std::path::Path;
use std::process::{Command, Stdio};

use super::Desktop;

/// The prefix's server, running on one desktop. Dropping it ends every program of the prefix.
pub struct Wine<'a>(&'a Desktop);

impl<'a> Wine<'a> {
    /// Starts the server alone. Wine keeps the display of the first program that then runs.
    pub fn start(desktop: &'a Desktop) -> Self {
        assert!(env::var_os("WINEPREFIX").is_some(), "scripts/test-windows runs this test");
        assert!(run(desktop.command("wineserver").arg("--persistent")), "Wine does not start");
        Self(desktop)
    }

    /// Starts Wine's services too, with no display. They would otherwise keep a game's pipes open.
    pub fn start_headless(desktop: &'a Desktop) -> Self {
        let wine = Self::start(desktop);
        assert!(run(wine.command("sealbound.exe").arg("--version")), "the game does not start");
        wine
    }

    /// A command that runs this executable of the Windows build.
    pub fn command(&self, name: &str) -> Command {
        command(self.0, name)
    }
}

impl Drop for Wine<'_> {
    fn drop(&mut self) {
        for flag in ["--kill", "--wait"] {
            run(self.0.command("wineserver").arg(flag));
        }
    }
}

pub(super) fn command(desktop: &Desktop, name: &str) -> Command {
    let folder = env::var_os("SEALBOUND_WINDOWS_BUILD").expect("scripts/test-windows sets it");
    let mut command = desktop.command("wine");
    command.arg(Path::new(&folder).join(name));
    command
}

fn run(command: &mut Command) -> bool {
    let command = command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null());
    command.status().is_ok_and(|status| status.success())
}
