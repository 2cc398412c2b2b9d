//! A PulseAudio server of a test's own, whose sinks lead nowhere and can be recorded.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use super::desktop::{Desktop, Process};

/// Samples a second in a [`Recording`].
pub const SAMPLE_RATE: usize = 44_100;
/// Only a sound that never comes takes this long.
const TIMEOUT: Duration = Duration::from_secs(60);

/// The server for programs whose `XDG_RUNTIME_DIR` is one folder. Dropping it kills it.
pub struct SoundServer<'a> {
    desktop: &'a Desktop,
    folder: PathBuf,
    _server: Process,
}

impl<'a> SoundServer<'a> {
    /// Starts a server with one sink of this name. Its socket is in `folder`.
    pub fn start(desktop: &'a Desktop, folder: &Path, sink: &str) -> Self {
        let mut command = tool(desktop, folder, "pulseaudio");
        command.args(["-n", "--exit-idle-time=-1", "--use-pid-file=no", "--disable-shm"]);
        command.args(["--realtime=no", "--high-priority=no"]);
        command.args(["-L", &format!("module-null-sink {}", sink_options(sink))]);
        command.args(["-L", "module-native-protocol-unix auth-anonymous=1"]);
        let process = Process(command.stderr(Stdio::null()).spawn().expect("PulseAudio starts"));
        let server = Self { desktop, folder: folder.to_owned(), _server: process };
        wait_for("PulseAudio", || server.control(&["info"]));
        server
    }

    /// Adds a sink, as plugging in a device does.
    pub fn add_sink(&self, name: &str) {
        assert!(self.control(&["load-module", "module-null-sink", &sink_options(name)]).is_some());
    }

    /// Removes every sink, which ends the streams that played on them.
    pub fn remove_sinks(&self) {
        assert!(self.control(&["unload-module", "module-null-sink"]).is_some());
    }

    /// Starts to record what the sink plays.
    pub fn record(&self, sink: &str) -> Recording {
        let file = self.folder.join(format!("{sink}.raw"));
        let mut command = tool(self.desktop, &self.folder, "parec");
        command.args(["--format=float32le", "--channels=1", "--latency-msec=50"]);
        command.args([format!("--rate={SAMPLE_RATE}"), format!("--device={sink}.monitor")]);
        command.stdout(File::create(&file).expect("the recording is made")).stderr(Stdio::null());
        Recording { file, _recorder: Process(command.spawn().expect("parec starts")) }
    }

    fn control(&self, arguments: &[&str]) -> Option<()> {
        let output = tool(self.desktop, &self.folder, "pactl").args(arguments).output();
        output.expect("pactl starts").status.success().then_some(())
    }
}

/// Without `norewinds`, an idle sink takes two seconds to notice a new stream.
fn sink_options(name: &str) -> String {
    format!("sink_name={name} format=float32le rate={SAMPLE_RATE} norewinds=1")
}

fn tool(desktop: &Desktop, folder: &Path, program: &str) -> Command {
    let mut command = desktop.command(program);
    command.env("XDG_RUNTIME_DIR", folder).env("HOME", folder).env_remove("XDG_CONFIG_HOME");
    command.env("DBUS_SESSION_BUS_ADDRESS", "disabled:");
    command.env("PULSE_SERVER", folder.join("pulse/native"));
    command
}

/// A mono recording that goes on until it is dropped.
pub struct Recording {
    file: PathBuf,
    _recorder: Process,
}

impl Recording {
    /// All that has been recorded so far. Full scale is 1, and louder samples are kept as they are.
    pub fn samples(&self) -> Vec<f32> {
        let bytes = fs::read(&self.file).expect("the recording is read");
        bytes.as_chunks().0.iter().map(|sample| f32::from_le_bytes(*sample)).collect()
    }

    /// Waits until `wanted` accepts the samples, and returns them.
    pub fn wait_for(&self, what: &str, wanted: impl Fn(&[f32]) -> bool) -> Vec<f32> {
        wait_for(what, || Some(self.samples()).filter(|samples| wanted(samples)))
    }
}

fn wait_for<T>(what: &str, attempt: impl Fn() -> Option<T>) -> T {
    let start = Instant::now();
    loop {
        if let Some(result) = attempt() {
            return result;
        }
        assert!(start.elapsed() < TIMEOUT, "timed out waiting for {what}");
        thread::sleep(Duration::from_millis(50));
    }
}
