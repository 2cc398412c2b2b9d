//! A session bus of a test's own, and a screen reader on it that speaks AT-SPI.

use std::ffi::OsString;
use std::process::Command;
use std::time::{Duration, Instant};
use std::{fs, thread};

use serde::Deserialize;
use tempfile::TempDir;

use super::desktop::{Desktop, Process};

/// Only a hung window takes this long.
const TIMEOUT: Duration = Duration::from_secs(60);

/// A D-Bus session. The services that it starts end with it.
pub struct SessionBus<'a> {
    desktop: &'a Desktop,
    address: String,
    _daemon: Process,
    _folder: TempDir,
}

impl<'a> SessionBus<'a> {
    /// A session that starts the installed services, AT-SPI among them, when they are called.
    pub fn with_services(desktop: &'a Desktop) -> Self {
        Self::start(desktop, "<standard_session_servicedirs/>")
    }

    /// The session of a desktop that has no AT-SPI.
    pub fn without_services(desktop: &'a Desktop) -> Self {
        Self::start(desktop, "")
    }

    fn start(desktop: &'a Desktop, services: &str) -> Self {
        let folder = TempDir::new().expect("a temporary folder");
        let (file, socket) = (folder.path().join("bus.conf"), folder.path().join("bus"));
        let configuration = format!(
            r#"<busconfig><type>session</type><listen>unix:path={}</listen>{services}
            <policy context="default">
            <allow send_destination="*"/><allow receive_sender="*"/><allow own="*"/>
            </policy></busconfig>"#,
            socket.display()
        );
        fs::write(&file, configuration).expect("the configuration is written");
        let mut command = desktop.command("dbus-daemon");
        command.args(["--nofork", "--print-address", "--config-file"]).arg(file);
        // Otherwise AT-SPI would turn the screen reader on in the developer's own settings.
        command.env("GSETTINGS_BACKEND", "memory").env("XDG_RUNTIME_DIR", folder.path());
        let (daemon, address) = Process::start_and_wait(&mut command);
        Self { desktop, address, _daemon: daemon, _folder: folder }
    }

    /// The variable that puts a program on this bus.
    pub fn variable(&self) -> (&'static str, OsString) {
        ("DBUS_SESSION_BUS_ADDRESS", self.address.clone().into())
    }
}

/// What a screen reader learns of one widget.
#[derive(Debug, Deserialize)]
pub struct Node {
    /// AT-SPI's name for its role, such as `push button`.
    pub role: String,
    /// What is read out first.
    pub name: String,
    /// What is read out after the name.
    pub description: String,
    /// Whether it has the click action.
    pub is_clickable: bool,
    states: Vec<String>,
}

impl Node {
    /// Whether it has a state such as `focused` or `checked`.
    pub fn is(&self, state: &str) -> bool {
        self.states.iter().any(|own| own == state)
    }
}

/// Reads and operates the one game on a bus.
pub struct ScreenReader<'a>(&'a SessionBus<'a>);

impl<'a> ScreenReader<'a> {
    /// Tells the session that a screen reader runs.
    pub fn start(bus: &'a SessionBus<'a>) -> Self {
        let reader = Self(bus);
        reader.run(&["on"]);
        reader
    }

    /// Waits for a node that `wanted` accepts, and returns all nodes in reading order.
    pub fn wait_for(&self, what: &str, wanted: impl Fn(&Node) -> bool) -> Vec<Node> {
        let start = Instant::now();
        loop {
            // A walk fails when the screen changes under it.
            let output = self.command(&["nodes"]).output().expect("Python starts");
            let nodes: Vec<Node> = serde_json::from_slice(&output.stdout).unwrap_or_default();
            if nodes.iter().any(&wanted) {
                return nodes;
            }
            assert!(start.elapsed() < TIMEOUT, "timed out waiting for {what}: {output:?}");
            thread::sleep(Duration::from_millis(50));
        }
    }

    /// Clicks the first control with this name.
    pub fn click(&self, name: &str) {
        self.operate(&["click", name]);
    }

    /// Moves the focus to the first control with this name.
    pub fn focus(&self, name: &str) {
        self.operate(&["focus", name]);
    }

    /// Sets the slider or stepper with this name.
    pub fn set(&self, name: &str, value: f64) {
        self.operate(&["set", name, &value.to_string()]);
    }

    fn operate(&self, arguments: &[&str]) {
        let name = arguments[1];
        self.wait_for(name, |node| node.name == name && node.is("focusable"));
        self.run(arguments);
    }

    fn run(&self, arguments: &[&str]) {
        let output = self.command(arguments).output().expect("Python starts");
        assert!(output.status.success(), "{arguments:?} failed: {output:?}");
    }

    fn command(&self, arguments: &[&str]) -> Command {
        // Only the system's Python has the system's modules.
        let mut command = self.0.desktop.command("/usr/bin/python3");
        command.args(["-c", include_str!("screen_reader.py")]).args(arguments);
        command.envs([self.0.variable()]);
        command
    }
}
