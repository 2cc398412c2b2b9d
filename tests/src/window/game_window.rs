//! A running game window, driven with a real mouse, keyboard and clipboard.

use std::cell::Cell;
use std::ffi::OsString;
use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use std::{fs, thread};

use serde_json::{Value, json};
use tempfile::{NamedTempFile, TempDir};

use super::desktop::{Desktop, Process, WAYLAND_SOCKET};
use super::wine;
use crate::executable;

/// Only a hung window takes this long.
const TIMEOUT: Duration = Duration::from_secs(60);
/// The window takes a second press on one spot within a third of a second for a double click.
const BETWEEN_CLICKS: Duration = Duration::from_millis(400);

/// Which build of the game runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Build {
    /// The one that was built with the test.
    Native,
    /// The one for Windows, under [`Wine`](super::Wine) and a window manager.
    Windows,
}

/// The monitor and the settings that a game starts with.
pub struct Config {
    /// The monitor's size in pixels, which the window fills.
    pub monitor: &'static str,
    /// The desktop's scale factor.
    pub scale: u32,
    /// The profile's settings file.
    pub settings: Value,
    /// The shell of weston, such as `kiosk` or `desktop`, if the game runs under Wayland.
    pub wayland_shell: Option<&'static str>,
    /// More variables for the game's environment.
    pub environment: Vec<(&'static str, OsString)>,
    /// The build to run.
    pub build: Build,
}

impl Default for Config {
    /// The smallest window and the quickest animation, as the software renderer pays for each pixel.
    fn default() -> Self {
        let settings = json!({
            "version": 1, "name_asked": true, "animation_speed": 3, "reduced_motion": true
        });
        Self {
            monitor: "640x360",
            scale: 1,
            settings,
            wayland_shell: None,
            environment: Vec::new(),
            build: Build::Native,
        }
    }
}

impl Config {
    /// This monitor, with the settings of a new player who chose no name.
    pub fn with_monitor(monitor: &'static str, scale: u32) -> Self {
        Self {
            monitor,
            scale,
            settings: json!({ "version": 1, "name_asked": true, "scale": 3 }),
            ..Self::default()
        }
    }
}

/// A game process on its own X server. It is read through the `SEALBOUND_PROBE` file.
pub struct GameWindow<'a> {
    desktop: &'a Desktop,
    display: String,
    game: Process,
    compositor: Option<Process>,
    /// The X server's id of the window.
    window_id: String,
    _window_manager: Option<Process>,
    _monitor: Process,
    home: TempDir,
    last_click: Cell<Option<([f64; 2], Instant)>>,
}

impl<'a> GameWindow<'a> {
    /// Runs the game with these arguments and a new profile, on a monitor of its own.
    pub fn start(desktop: &'a Desktop, arguments: &[&str]) -> Self {
        Self::start_with(&Config::default(), desktop, arguments)
    }

    /// Opens the board of a scenario, against the greedy bot.
    pub fn at_scenario(config: &Config, desktop: &'a Desktop, scenario: &str) -> Self {
        let file = NamedTempFile::new().expect("a temporary file");
        fs::write(&file, scenario).expect("the scenario is written");
        let path = file.path().to_string_lossy();
        Self::start_with(config, desktop, &["scenario", &path, "--play", "--bot", "greedy"])
    }

    /// The same as [`start`](Self::start), with another monitor or settings.
    pub fn start_with(config: &Config, desktop: &'a Desktop, arguments: &[&str]) -> Self {
        let home = TempDir::new().expect("a temporary folder");
        let settings = home.path().join("settings.json");
        fs::write(settings, config.settings.to_string()).expect("the settings are written");
        Self::start_in(home, config, desktop, arguments)
    }

    /// The same, with the profile in `home` and its own settings.
    pub fn start_in(
        home: TempDir,
        config: &Config,
        desktop: &'a Desktop,
        arguments: &[&str],
    ) -> Self {
        let mut command = match config.build {
            Build::Native => desktop.command(executable()),
            Build::Windows => wine::command(desktop, "sealbound-window.exe"),
        };
        command.args(arguments).arg("--data-dir").arg(home.path());
        Self::start_through(command, home, config, desktop)
    }

    /// Runs a command that leads to the game, such as the desktop's opener. It chooses the profile.
    pub fn start_through(
        mut command: Command,
        home: TempDir,
        config: &Config,
        desktop: &'a Desktop,
    ) -> Self {
        let (monitor, display) = desktop.start_x_server(config.monitor);
        let window_manager =
            (config.build == Build::Windows).then(|| desktop.start_window_manager(&display));
        command.stdout(Stdio::null());
        let start_weston =
            |shell| desktop.start_weston(shell, &display, config.monitor, home.path());
        let compositor = config.wayland_shell.map(start_weston);
        match compositor {
            Some(_) => command.env("WAYLAND_DISPLAY", WAYLAND_SOCKET),
            None => command.env("DISPLAY", &display),
        };
        command.envs(config.environment.clone());
        command.env("SEALBOUND_PROBE", home.path().join("probe.json"));
        command.env("WINIT_X11_SCALE_FACTOR", config.scale.to_string());
        let game = command.env("XDG_RUNTIME_DIR", home.path()).spawn().expect("the game starts");
        let (game, last_click) = (Process(game), Cell::new(None));
        let mut game_window = Self {
            desktop,
            display,
            game,
            compositor,
            window_id: String::new(),
            _window_manager: window_manager,
            _monitor: monitor,
            home,
            last_click,
        };
        let first_frame = game_window.wait_for("the first frame", |_| true);
        if game_window.compositor.is_some() {
            // Weston follows X's pointer by differences, from its own corner if it missed the start.
            game_window.xdotool(&["mousemove", "0", "0"]);
        }
        game_window.window_id = match config.build {
            Build::Native => first_frame["window"].to_string(),
            Build::Windows => game_window.xdotool_output(&[
                "search",
                "--sync",
                "--onlyvisible",
                "--name",
                "^Sealbound$",
            ]),
        };
        if game_window.compositor.is_none() {
            game_window.xdotool(&["windowfocus", &game_window.window_id]);
        }
        game_window
    }

    /// Kills the game without warning, and starts it again on the same profile.
    pub fn kill_and_restart(self, config: &Config) -> Self {
        let Self { desktop, game, home, .. } = self;
        drop(game);
        fs::remove_file(home.path().join("probe.json")).expect("the last frame is removed");
        Self::start_in(home, config, desktop, &[])
    }

    /// The folder of the game's profile.
    pub fn profile(&self) -> &Path {
        self.home.path()
    }

    /// The game's process id.
    pub fn process_id(&self) -> u32 {
        self.game.0.id()
    }

    /// Saves what the monitor shows as a PNG file.
    pub fn screenshot(&self, file: &Path) {
        let mut command = self.tool("import");
        let status = command.args(["-silent", "-window", "root", "-strip"]).arg(file).status();
        assert!(status.expect("ImageMagick starts").success(), "no screenshot was taken");
    }

    /// Takes the window off the monitor, as minimising it does, while `meanwhile` runs.
    pub fn while_hidden<T>(&self, meanwhile: impl FnOnce() -> T) -> T {
        self.xdotool(&["windowunmap", "--sync", &self.window_id]);
        let result = meanwhile();
        self.xdotool(&["windowmap", "--sync", &self.window_id, "windowfocus", &self.window_id]);
        result
    }

    /// Has the window manager minimise the window while `meanwhile` runs.
    pub fn while_minimised(&self, meanwhile: impl FnOnce()) {
        let place = || self.xdotool_output(&["getwindowgeometry", &self.window_id]);
        let before = place();
        self.xdotool(&["windowminimize", "--sync", &self.window_id]);
        meanwhile();
        self.xdotool(&["windowactivate", "--sync", &self.window_id]);
        self.wait_for("the window to slide back", |_| place() == before);
    }

    /// What the window shows now.
    pub fn snapshot(&self) -> Value {
        let text = fs::read(self.home.path().join("probe.json")).unwrap_or_default();
        serde_json::from_slice(&text).unwrap_or_default()
    }

    /// Waits until the window shows something that `wanted` accepts, and returns that.
    pub fn wait_for(&self, what: &str, wanted: impl Fn(&Value) -> bool) -> Value {
        let start = Instant::now();
        loop {
            let snapshot = self.snapshot();
            if !snapshot.is_null() && wanted(&snapshot) {
                return snapshot;
            }
            assert!(
                start.elapsed() < TIMEOUT,
                "timed out waiting for {what}; the window shows {snapshot}"
            );
            thread::sleep(Duration::from_millis(10));
        }
    }

    /// Waits for the screen with this name.
    pub fn wait_for_screen(&self, name: &str) -> Value {
        self.wait_for(name, |snapshot| snapshot["screen"] == name)
    }

    /// Clicks the rectangle with this name, once it is there.
    pub fn click(&self, name: &str) {
        self.button_on(name, || self.release(&["click", "--delay", "0", "1"], 1));
    }

    /// Clicks twice, as quickly as people do.
    pub fn double_click(&self, name: &str) {
        self.button_on(name, || self.release(&["click", "--repeat", "2", "--delay", "0", "1"], 2));
    }

    /// Picks up `from` and lets it go over `to`, which may only appear on the way.
    pub fn drag(&self, from: &str, to: &str) {
        self.button_on(from, || self.xdotool(&["mousedown", "1"]));
        self.wait_for("something in hand", |snapshot| snapshot["holding"] == true);
        self.point_at(to);
        self.release(&["mouseup", "1"], 1);
    }

    fn button_on(&self, name: &str, press: impl FnOnce()) {
        let point = self.point_at(name);
        if let Some((last, time)) = self.last_click.get()
            && (last[0] - point[0]).hypot(last[1] - point[1]) < 30.0
        {
            thread::sleep(BETWEEN_CLICKS.saturating_sub(time.elapsed()));
        }
        press();
        self.last_click.set(Some((point, Instant::now())));
    }

    /// Presses and lets go of keys such as `Return` or `ctrl+v`.
    pub fn press(&self, keys: &str) {
        self.release(&["key", keys], keys.split('+').count() as u64);
    }

    /// Puts `text` on the clipboard, and presses Ctrl+V.
    pub fn paste(&self, text: &str) {
        let mut command = self.tool("xclip");
        command.args(["-selection", "clipboard", "-quiet"]).stdin(Stdio::piped());
        let owner = command.stdout(Stdio::null()).stderr(Stdio::null()).spawn();
        let mut owner = Process(owner.expect("xclip starts"));
        let input = owner.0.stdin.take();
        input.expect("input is piped").write_all(text.as_bytes()).expect("xclip reads");
        self.wait_for("the clipboard", |_| self.clipboard() == text);
        self.press("ctrl+v");
    }

    /// What is on the clipboard.
    pub fn clipboard(&self) -> String {
        let output = self.tool("xclip").args(["-selection", "clipboard", "-o"]).output();
        String::from_utf8_lossy(&output.expect("xclip runs").stdout).into_owned()
    }

    /// Moves the mouse to the middle of the rectangle with this name, and says where that is.
    pub fn point_at(&self, name: &str) -> [f64; 2] {
        let snapshot = self.wait_for(name, |snapshot| snapshot["rects"][name].is_array());
        let [x, y, width, height] =
            [0, 1, 2, 3].map(|index| snapshot["rects"][name][index].as_f64().expect("a number"));
        let middle = [x + width / 2.0, y + height / 2.0];
        let [x, y] = middle.map(|at| at.round().to_string());
        match self.compositor {
            // X does not know the window. Under the kiosk shell it fills the monitor, and the
            // compositor drops input until it has shown a frame of it.
            Some(_) => drop(self.wait_for("the pointer", |snapshot| {
                self.xdotool(&["mousemove_relative", "1", "0", "mousemove", &x, &y]);
                snapshot["has_pointer"] == true
            })),
            None => self.xdotool(&["mousemove", "--window", &self.window_id, &x, &y]),
        }
        middle
    }

    /// Sends input that releases `count` keys or buttons, and waits for a frame that saw it.
    fn release(&self, input: &[&str], count: u64) {
        let before = self.snapshot()["releases"].as_u64().expect("a count");
        self.xdotool(input);
        self.wait_for("input to arrive", |snapshot| {
            snapshot["releases"].as_u64() >= Some(before + count)
        });
    }

    fn xdotool(&self, arguments: &[&str]) {
        self.xdotool_output(arguments);
    }

    fn xdotool_output(&self, arguments: &[&str]) -> String {
        let output = self.tool("xdotool").args(arguments).output().expect("xdotool starts");
        assert!(output.status.success(), "xdotool {arguments:?} failed: {output:?}");
        String::from_utf8_lossy(&output.stdout).trim().to_owned()
    }

    fn tool(&self, program: &str) -> Command {
        let mut command = self.desktop.command(program);
        command.env("DISPLAY", &self.display);
        command
    }
}
