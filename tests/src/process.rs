//! The built `sealbound`, run as a process of its own and read through its JSON lines.

use std::io::{BufRead, BufReader, Read, Write};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use serde_json::Value;

use crate::released_cli;

/// How long a process may take over its next event before it counts as hung.
const HUNG_AFTER: Duration = Duration::from_secs(150);

/// The `sealbound` that was built with the running test, unless `SEALBOUND_BINARY` names another.
pub fn executable() -> PathBuf {
    if let Some(other) = std::env::var_os("SEALBOUND_BINARY") {
        return other.into();
    }
    let test = std::env::current_exe().expect("a test knows its own path");
    let folder = test.ancestors().nth(2).expect("tests are built in target/PROFILE/deps");
    let game = folder.join(format!("sealbound{}", std::env::consts::EXE_SUFFIX));
    assert!(game.exists(), "{} is missing: build the workspace first", game.display());
    game
}

/// A process that prints JSON events. Dropping it kills it.
///
/// Each event that is read is checked against the fields of every release.
pub struct Running {
    child: Child,
    lines: Receiver<String>,
    stderr: Option<JoinHandle<String>>,
    /// Every event read so far.
    pub events: Vec<Value>,
}

/// The status and output of a process that has ended.
#[derive(Debug)]
pub struct Exit {
    /// The exit status, unless a signal ended it.
    pub status: Option<i32>,
    /// Its standard output.
    pub events: Vec<Value>,
    /// Its standard error.
    pub stderr: String,
}

impl Running {
    /// Starts `command`, which must ask for `--json`.
    pub fn start(command: &mut Command) -> Self {
        let command = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = command.spawn().expect("the game starts");
        let stdout = BufReader::new(child.stdout.take().expect("it is piped"));
        let mut stderr = child.stderr.take().expect("it is piped");
        let (sender, lines) = mpsc::channel();
        thread::spawn(move || {
            stdout.lines().map_while(Result::ok).all(|line| sender.send(line).is_ok())
        });
        let stderr = thread::spawn(move || {
            let mut text = String::new();
            stderr.read_to_string(&mut text).expect("standard error is text");
            text
        });
        Self { child, lines, stderr: Some(stderr), events: Vec::new() }
    }

    /// The next event, or `None` once the process has closed its output.
    pub fn next_event(&mut self) -> Option<Value> {
        match self.lines.recv_timeout(HUNG_AFTER) {
            Ok(line) => Some(self.parse_event(&line)),
            Err(RecvTimeoutError::Disconnected) => None,
            Err(RecvTimeoutError::Timeout) => panic!("the game hung: {}", self.kill_and_describe()),
        }
    }

    /// Reads up to the next event of this name.
    pub fn expect(&mut self, name: &str) -> Value {
        self.expect_where(name, |_| true)
    }

    /// Reads up to the next event of this name that `matches`.
    pub fn expect_where(&mut self, name: &str, matches: impl Fn(&Value) -> bool) -> Value {
        while let Some(event) = self.next_event() {
            if event["event"] == name && matches(&event) {
                return event;
            }
        }
        panic!("the game ended without `{name}`: {}", self.kill_and_describe());
    }

    /// Reads up to a host's invite.
    pub fn expect_invite(&mut self) -> String {
        self.expect("listening")["invite"].as_str().expect("an invite is text").to_owned()
    }

    /// Reads the events that come within `time`, and gives their names.
    pub fn events_within(&mut self, time: Duration) -> Vec<String> {
        let (end, mut names) = (Instant::now() + time, Vec::new());
        while let Ok(line) = self.lines.recv_timeout(end.saturating_duration_since(Instant::now()))
        {
            names.extend(self.parse_event(&line)["event"].as_str().map(str::to_owned));
        }
        names
    }

    /// Types a line on its standard input.
    pub fn type_line(&mut self, line: &str) {
        let stdin = self.child.stdin.as_mut().expect("it is piped");
        writeln!(stdin, "{line}").expect("the game reads its input");
    }

    /// Its process id.
    pub fn id(&self) -> u32 {
        self.child.id()
    }

    /// Sends a signal, named as for `kill`.
    pub fn signal(&self, name: &str) {
        let kill = format!("kill -{name} {}", self.child.id());
        assert!(
            Command::new("sh").args(["-c", &kill]).status().is_ok_and(|status| status.success())
        );
    }

    /// Ends it at once, with SIGKILL.
    pub fn kill(mut self) -> Exit {
        self.child.kill().expect("a child can be killed");
        self.finish()
    }

    /// Waits for it to end by itself.
    pub fn finish(mut self) -> Exit {
        while self.next_event().is_some() {}
        let status = self.child.wait().expect("a child can be waited for").code();
        let stderr = self.read_stderr();
        assert!(!stderr.contains("panicked"), "{stderr}");
        Exit { status, events: std::mem::take(&mut self.events), stderr }
    }

    fn parse_event(&mut self, line: &str) -> Value {
        let event: Value =
            serde_json::from_str(line).unwrap_or_else(|_| panic!("not JSON: {line}"));
        released_cli::check_event(&event);
        self.events.push(event.clone());
        event
    }

    fn read_stderr(&mut self) -> String {
        self.stderr.take().and_then(|reader| reader.join().ok()).unwrap_or_default()
    }

    fn kill_and_describe(&mut self) -> String {
        let _ = self.child.kill();
        let stderr = self.read_stderr();
        format!("{:?}\n{stderr}", self.events.last())
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

impl Exit {
    /// The events of this name.
    pub fn all<'a>(&'a self, name: &'a str) -> impl Iterator<Item = &'a Value> {
        self.events.iter().filter(move |event| event["event"] == name)
    }

    /// The last event, which must be the `result`.
    pub fn result(&self) -> &Value {
        self.last_event("result")
    }

    /// The last event, which must be the `series`.
    pub fn series(&self) -> &Value {
        self.last_event("series")
    }

    /// The last event, which must be the `standings`.
    pub fn standings(&self) -> &Value {
        self.last_event("standings")
    }

    fn last_event(&self, name: &str) -> &Value {
        let last = self.events.last();
        let named = last.filter(|event| event["event"] == name);
        named.unwrap_or_else(|| panic!("no {name} after {last:?}\n{}", self.stderr))
    }

    /// Asserts exit status 1, and that the last line of standard error has `words` in it.
    #[track_caller]
    pub fn assert_fails_with(&self, words: &str) {
        let last_line = self.stderr.lines().last().unwrap_or_default();
        assert!(last_line.contains(words), "no {words:?} at the end of: {}", self.stderr);
        assert_eq!(self.status, Some(1));
    }
}
