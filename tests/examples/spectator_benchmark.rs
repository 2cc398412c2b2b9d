//! A player's time for a step with no spectator and with 30, of which one never reads.
//!
//! Two bots play on loopback with no pause. The spectators are real processes, which stand for other
//! computers, and so run only when the players leave a core idle.

use std::process::Command;
use std::time::Instant;

use sealbound_tests::silent_spectator::SilentSpectator;
use sealbound_tests::{Running, executable};
use tempfile::TempDir;

const MATCHES: usize = 15;
const SPECTATORS: usize = 30;

fn main() {
    let mut times = [Vec::new(), Vec::new()];
    for _ in 0..MATCHES {
        times[0].push(milliseconds_a_step(0));
        times[1].push(milliseconds_a_step(SPECTATORS));
    }
    let [alone, watched] = times.map(|mut times| {
        times.sort_by(f64::total_cmp);
        println!("{times:.2?}");
        times[MATCHES / 2]
    });
    println!(
        "{alone:.2} ms a step alone, {watched:.2} ms with {SPECTATORS} spectators: {:.2} times",
        watched / alone
    );
}

/// The mean over a best of seven, from its first step to its result.
fn milliseconds_a_step(spectators: usize) -> f64 {
    let folder = TempDir::new().expect("a temporary folder");
    let start = |mut command: Command, profile: &str, arguments: &[&str]| {
        command.args(arguments).args(["--headless", "--json", "--data-dir"]);
        Running::start(command.arg(folder.path().join(profile)))
    };
    let terms = ["host", "--bind", "127.0.0.1:0", "--best-of", "7", "--spectators"];
    let mut host = start(Command::new(executable()), "host", &terms);
    let invite = host.expect_invite();
    let _silent = (spectators > 0).then(|| SilentSpectator::connect(&invite));
    let watch = |_| {
        let mut idle = Command::new("chrt");
        idle.args(["--idle", "0"]).arg(executable());
        let mut spectator = start(idle, "spectator", &["watch", &invite]);
        spectator.expect("watching");
        spectator
    };
    let watching = Vec::from_iter((1..spectators).map(watch));
    let _guest = start(Command::new(executable()), "guest", &["join", &invite]);
    host.expect("step");
    let first_step = Instant::now();
    let series = host.expect("series");
    let time = first_step.elapsed();
    for spectator in watching {
        assert_eq!(spectator.finish().series()["hash"], series["hash"]);
    }
    1000.0 * time.as_secs_f64() / series["steps"].as_f64().expect("it is a number")
}
