//! Someone in front of a real window, with a real mouse, keyboard and clipboard.

use std::io::Write;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use std::{fs, thread};

use serde_json::Value;
use tempfile::TempDir;

use crate::desktop::{Desktop, Running, game};

/// Only a hung window takes this long.
const PATIENCE: Duration = Duration::from_secs(60);

pub(crate) struct Player<'a> {
    desktop: &'a Desktop,
    display: String,
    _game: Running,
    _monitor: Running,
    home: TempDir,
}

impl<'a> Player<'a> {
    /// Runs the game with these arguments and a new profile, on a monitor of its own.
    pub(crate) fn start(desktop: &'a Desktop, arguments: &[&str]) -> Self {
        // The smallest window, as the software renderer pays for every pixel.
        let (monitor, display) = desktop.monitor("640x360");
        let home = TempDir::new().expect("a temporary folder");
        let mut command = desktop.command(game());
        command.args(arguments).arg("--data-dir").arg(home.path()).stdout(Stdio::null());
        command.env("DISPLAY", &display).env("SEALBOUND_PROBE", home.path().join("probe.json"));
        let game = Running(command.spawn().expect("the game starts"));
        let player = Self { desktop, display, _game: game, _monitor: monitor, home };
        let window = player.until("the first frame", |_| true)["window"].to_string();
        player.xdotool(&["windowfocus", &window]);
        player
    }

    /// What the window shows now.
    pub(crate) fn sees(&self) -> Value {
        let text = fs::read(self.home.path().join("probe.json")).unwrap_or_default();
        serde_json::from_slice(&text).unwrap_or_default()
    }

    /// Waits until the window shows something that `wanted` accepts, and returns that.
    pub(crate) fn until(&self, what: &str, wanted: impl Fn(&Value) -> bool) -> Value {
        let start = Instant::now();
        loop {
            let seen = self.sees();
            if !seen.is_null() && wanted(&seen) {
                return seen;
            }
            assert!(start.elapsed() < PATIENCE, "waited in vain for {what}, seeing {seen}");
            thread::sleep(Duration::from_millis(10));
        }
    }

    pub(crate) fn until_screen(&self, name: &str) -> Value {
        self.until(name, |seen| seen["screen"] == name)
    }

    pub(crate) fn click(&self, name: &str) {
        self.point_at(name);
        self.release(&["click", "--delay", "0", "1"], 1);
    }

    /// Presses and lets go of keys such as `Return` or `ctrl+v`.
    pub(crate) fn press(&self, keys: &str) {
        self.release(&["key", keys], keys.split('+').count() as u64);
    }

    pub(crate) fn paste(&self, text: &str) {
        let mut command = self.tool("xclip");
        command.args(["-selection", "clipboard", "-quiet"]).stdin(Stdio::piped());
        let owner = command.stdout(Stdio::null()).stderr(Stdio::null()).spawn();
        let mut owner = Running(owner.expect("xclip starts"));
        let input = owner.0.stdin.take();
        input.expect("input is piped").write_all(text.as_bytes()).expect("xclip reads");
        self.until("the clipboard", |_| self.clipboard() == text);
        self.press("ctrl+v");
    }

    pub(crate) fn clipboard(&self) -> String {
        let output = self.tool("xclip").args(["-selection", "clipboard", "-o"]).output();
        String::from_utf8_lossy(&output.expect("xclip runs").stdout).into_owned()
    }

    pub(crate) fn point_at(&self, name: &str) {
        let seen = self.until(name, |seen| seen["rects"][name].is_array());
        let [x, y, width, height] =
            [0, 1, 2, 3].map(|index| seen["rects"][name][index].as_f64().expect("a number"));
        let [x, y] = [x + width / 2.0, y + height / 2.0].map(|at| at.round().to_string());
        self.xdotool(&["mousemove", "--window", &seen["window"].to_string(), &x, &y]);
    }

    /// Sends input that lets go of `count` keys or buttons, and waits for a frame that saw it.
    fn release(&self, input: &[&str], count: u64) {
        let before = self.sees()["releases"].as_u64().expect("a count");
        self.xdotool(input);
        self.until("input to arrive", |seen| seen["releases"].as_u64() >= Some(before + count));
    }

    fn xdotool(&self, arguments: &[&str]) {
        let status = self.tool("xdotool").args(arguments).status().expect("xdotool starts");
        assert!(status.success(), "xdotool {arguments:?} failed");
    }

    fn tool(&self, program: &str) -> Command {
        let mut command = self.desktop.command(program);
        command.env("DISPLAY", &self.display);
        command
    }
}
