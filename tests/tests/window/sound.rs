//! What a real sound server gets from a match, also when its devices come and go.

use std::fs;

use sealbound_tests::window::{
    Config, Desktop, GameWindow, Recording, SAMPLE_RATE, SoundServer, piece,
};
use tempfile::NamedTempFile;

const BOARD: &str = "version 2
cards own
card wolf minion 1/2 cost 3
you board: 4 wolf
enemy life: 4
";
/// The music and a click stay below this peak, and a hit at full volume rises above it.
const ABOVE_MUSIC: f32 = 0.33;

fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

/// The samples that are not digital silence.
fn heard(samples: &[f32]) -> Vec<f32> {
    samples.iter().copied().filter(|sample| *sample != 0.0).collect()
}

/// Whether the last two seconds have no silent tenth of a second.
fn ends_in_music(samples: &[f32]) -> bool {
    let tenths = samples.rchunks_exact(SAMPLE_RATE / 10).take(20);
    tenths.filter(|tenth| peak(tenth) > 0.002).count() == 20
}

/// The mean level, in decibels below full scale.
fn level(samples: &[f32]) -> f32 {
    10.0 * (samples.iter().map(|it| it * it).sum::<f32>() / samples.len() as f32).log10()
}

/// Waits for the music, attacks with one wolf, and checks the recording of both.
fn hear_an_attack(player: &GameWindow<'_>, wolf: usize, recording: &Recording) {
    // Opening and closing the menu clicks, which makes a game without a device look for one.
    player.wait_for("the music", |_| {
        player.click("button.menu");
        player.press("Escape");
        ends_in_music(&recording.samples())
    });
    let table = player.wait_for_prompt("main");
    let before = recording.samples().len();
    player.click(&piece(&table["me"]["board"][wolf]["id"]));
    player.click(&piece(&table["them"]["hero"]["id"]));
    let samples = recording.wait_for("a hit", |samples| peak(&samples[before..]) > ABOVE_MUSIC);

    let (peak, level) = (peak(&samples), level(&heard(&samples)));
    println!("attack {wolf}: peak {:.1} dB, mean {level:.1} dB", 20.0 * peak.log10());
    assert!(peak < 0.9, "the sound clips at {peak}");
    assert!((-44.0..-20.0).contains(&level), "the mean level is {level} dB");
}

#[test]
fn a_match_is_heard_on_each_device_that_comes_after_the_last_has_gone() {
    let (desktop, mut config) = (Desktop::default(), Config::default());
    config.settings["effects_volume"] = 1.into();
    // The system's own default may be PipeWire or a sound card.
    let alsa = NamedTempFile::new().unwrap();
    fs::write(&alsa, "pcm.default { type pulse }").unwrap();
    config.environment.push(("ALSA_CONFIG_PATH", alsa.path().into()));
    let player = GameWindow::at_scenario(&config, &desktop, BOARD);
    player.wait_for_prompt("main");

    let server = SoundServer::start(&desktop, player.profile(), "speakers");
    hear_an_attack(&player, 0, &server.record("speakers"));

    server.remove_sinks();
    server.add_sink("headphones");
    hear_an_attack(&player, 1, &server.record("headphones"));

    drop(server);
    let server = SoundServer::start(&desktop, player.profile(), "restarted");
    let recording = server.record("restarted");
    hear_an_attack(&player, 2, &recording);
    hear_an_attack(&player, 3, &recording);
    assert_eq!(player.wait_for_screen("result")["mood"], "victory");
    let end = recording.samples().len() + 2 * SAMPLE_RATE;
    let peak = peak(&recording.wait_for("the fanfare", |samples| samples.len() > end));
    assert!(peak < 0.9, "the ending clips at {peak}");
}
