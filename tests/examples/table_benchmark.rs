//! Measures the fullest table in the real window: a frame's cost, and the cost of resting.

use std::collections::BTreeMap;
use std::time::{Duration, Instant};
use std::{fs, thread};

use sealbound_tests::window::{Config, Desktop, GameWindow, piece};
use serde_json::Value;

const SWEEPS: usize = 4;
const REST: Duration = Duration::from_secs(10);

/// The processor time of all of a process's threads.
fn processor_time(process: u32) -> Duration {
    let threads = fs::read_dir(format!("/proc/{process}/task")).expect("the game runs");
    let nanoseconds = threads.flatten().filter_map(|thread| {
        let statistics = fs::read_to_string(thread.path().join("schedstat")).ok()?;
        statistics.split(' ').next()?.parse::<u64>().ok()
    });
    Duration::from_nanos(nanoseconds.sum())
}

/// Points at each card and minion in turn, and gives the microseconds of every frame that drew.
fn sweep(player: &GameWindow<'_>, pieces: &[String]) -> Vec<f64> {
    let mut frames = BTreeMap::new();
    for name in pieces {
        player.point_at(name);
        let start = Instant::now();
        while start.elapsed() < Duration::from_millis(300) {
            let snapshot = player.snapshot();
            frames.extend(snapshot["frame"].as_u64().zip(snapshot["frame_micros"].as_f64()));
            thread::sleep(Duration::from_millis(15));
        }
    }
    frames.into_values().collect()
}

fn main() {
    let (desktop, config) = (Desktop::default(), Config::with_monitor("1280x720", 1));
    let player = GameWindow::at_scenario(
        &config,
        &desktop,
        include_str!("../../game/src/window/table/fullest.scenario"),
    );
    let snapshot = player.wait_for_idle();
    let zones = [&snapshot["me"]["hand"], &snapshot["me"]["board"]].map(Value::as_array);
    let pieces = Vec::from_iter(zones.into_iter().flatten().flatten().map(|it| piece(&it["id"])));
    let textures = |snapshot: Value| {
        ["table_textures", "gui_textures"]
            .iter()
            .filter_map(|key| snapshot[key].as_u64())
            .sum::<u64>()
    };

    // The first sweep composes the pictures and letters that the others use.
    sweep(&player, &pieces);
    let before = textures(player.wait_for_idle());
    let mut frames: Vec<_> = (0..SWEEPS).flat_map(|_| sweep(&player, &pieces)).collect();
    frames.sort_by(f64::total_cmp);
    let [median, slow] = [50, 95].map(|percent| frames[frames.len() * percent / 100] / 1000.0);
    println!("frames: {}; median {median:.2} ms; 95th percentile {slow:.2} ms", frames.len());
    println!("textures made in them: {}", textures(player.wait_for_idle()) - before);

    thread::sleep(Duration::from_secs(1));
    let before = processor_time(player.process_id());
    thread::sleep(REST);
    let used = processor_time(player.process_id()).saturating_sub(before);
    println!("at rest: {:.2}% of a core", 100.0 * used.div_duration_f64(REST));
}
