//! What `--log` and the profile's log file say about real matches on loopback, and what they never do.
#![cfg(test)]

use std::fs;
use std::net::UdpSocket;
use std::process::Command;

use sealbound_tests::{Exit, Running, executable};
use tempfile::TempDir;

struct Profile(TempDir);

impl Profile {
    fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    fn start(&self, arguments: &[&str]) -> Running {
        let mut command = Command::new(executable());
        Running::start(command.args(arguments).args(["--json", "--data-dir"]).arg(self.0.path()))
    }

    /// A waiting host, and its invite.
    fn host(&self, flags: &[&str]) -> (Running, String) {
        let mut host =
            self.start(&[&["host", "--headless", "--bind", "127.0.0.1:0"], flags].concat());
        let invite = host.expect_invite();
        (host, invite)
    }

    fn join(&self, destination: &str, flags: &[&str]) -> Running {
        self.start(&[&["join", destination, "--headless"], flags].concat())
    }

    fn log(&self) -> String {
        fs::read_to_string(self.0.path().join("sealbound.log")).unwrap()
    }
}

fn log_lines(exit: &Exit) -> Vec<&str> {
    exit.stderr
        .lines()
        .filter(|line| line.contains(" sealbound::") || line.contains(" sealbound_net::"))
        .collect()
}

/// Asserts that `log` has no card, no list of bytes, and no long code that `public` lacks.
#[track_caller]
fn assert_keeps_secrets(log: &str, cards: &Exit, public: &str) {
    for card in cards.all("card") {
        let [id, name] = ["id", "name"].map(|field| card[field].as_str().unwrap());
        let mut words = log.split(|c: char| !c.is_alphanumeric() && c != '_');
        assert!(!log.contains(name) && !words.any(|word| word == id), "the log names {id}");
    }
    assert!(!log.contains("CardId"), "{log}");
    for list in log.split('[').filter_map(|rest| Some(rest.split_once(']')?.0)) {
        assert!(list.split(", ").filter(|item| item.parse::<u16>().is_ok()).count() < 4, "{list}");
    }
    for word in log.split(|c: char| !c.is_ascii_alphanumeric()) {
        let is_code = word.len() >= 16 && word.contains(|c: char| c.is_ascii_digit());
        assert!(!is_code || public.contains(word), "the log holds {word}");
    }
}

#[test]
fn the_finest_log_of_a_match_holds_no_secret_token_or_card() {
    let (ann, bo) = (Profile::new(), Profile::new());
    let (host, invite) = ann.host(&["--log", "trace"]);
    let guest = bo.join(&invite, &["--log", "trace"]);
    let exits = [host.finish(), guest.finish()];

    // Hashes, the match id, both public keys and the card set's digest.
    let listed = [ann.start(&["history"]), bo.start(&["history"]), ann.start(&["cards", "check"])];
    let listed = listed.into_iter().flat_map(|command| command.finish().events);
    let public: String =
        listed.chain(exits[0].all("step").cloned()).map(|it| it.to_string()).collect();
    let cards = ann.start(&["cards", "list"]).finish();
    assert!(cards.all("card").count() > 100);

    for (profile, exit) in [ann, bo].iter().zip(&exits) {
        let (file, printed) = (profile.log(), log_lines(exit));
        assert!(file.contains("result: verified"), "{file}");
        assert!(printed.len() > exit.all("step").count(), "each step has a line");
        assert_eq!(file.lines().count(), printed.len());
        assert_keeps_secrets(&file, &cards, &public);
        assert_keeps_secrets(&printed.join("\n"), &cards, &public);
    }
}

#[test]
fn a_failed_connection_is_in_the_file_without_any_flag() {
    let silent = UdpSocket::bind("127.0.0.1:0").unwrap();
    let (address, profile) = (silent.local_addr().unwrap().to_string(), Profile::new());
    let exit = profile.join(&address, &[]).finish();
    assert_eq!(log_lines(&exit), [""; 0]);
    let log = profile.log();
    let has = |part: &str| log.lines().any(|line| line.contains(part) && line.contains(&address));
    assert!(has("DEBUG sealbound_net::link") && has("session failed: no host answered"), "{log}");
}

#[test]
fn the_start_after_a_crash_says_so_once_and_offers_the_match() {
    let (ann, bo) = (Profile::new(), Profile::new());
    let (mut host, invite) = ann.host(&["--pace", "60000"]);
    let _guest = bo.join(&invite, &["--name", "Bo"]);
    let id = host.expect("started")["match"].as_str().unwrap()[..12].to_owned();
    host.kill();
    fs::write(ann.0.path().join("crashed"), "").unwrap();

    let [first, second] = [(); 2].map(|()| ann.host(&[]).0.kill().stderr);
    assert!(first.contains("The last run crashed") && first.contains("sealbound.log"), "{first}");
    assert!(first.contains(&format!("`sealbound resume {id}` goes on with your match against Bo")));
    assert!(!second.contains("crashed"), "{second}");
}

#[test]
fn a_command_that_needs_no_profile_makes_none_for_its_log() {
    let folder = TempDir::new().unwrap();
    let mut command = Command::new(executable());
    command.args(["verify", "missing", "--json", "--log", "INFO", "--data-dir"]);
    let exit = Running::start(command.arg(folder.path().join("profile"))).finish();
    assert_eq!((exit.status, log_lines(&exit).len()), (Some(1), 1));
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
}
