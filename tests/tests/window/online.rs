//! Sealed matches between real windows.

use std::collections::BTreeSet;
use std::fs;
use std::time::{Duration, Instant};

use sealbound_tests::window::{Config, Desktop, GameWindow, InputDevice};
use sealbound_tests::{executable, scaled};
use serde_json::{Value, json};

/// Two windows at one table, through an invite that is copied in one and pasted in the other.
pub(super) fn start_match<'a>(desktop: &'a Desktop, guest_language: &str) -> [GameWindow<'a>; 2] {
    let mut config = Config::default();
    config.settings["confirm_end_turn"] = false.into();
    let host = GameWindow::start_with(&config, desktop, &[]);
    let guest = GameWindow::start_with(&config, desktop, &["--lang", guest_language]);
    let invite = host.open_table(&[]);
    host.click("host.copy");
    host.wait_for("the invite on the clipboard", |_| invite == host.clipboard());
    guest.join_table(&invite);
    [host, guest].map(|player| {
        player.wait_for_screen("table");
        player
    })
}

#[test]
fn two_windows_play_with_the_mouse_to_the_same_verified_result() {
    play_against("en", InputDevice::Mouse);
}

#[test]
fn a_guest_plays_by_keyboard_in_chinese() {
    play_against("zh", InputDevice::Keyboard);
}

/// The host plays with the mouse. They play to a win in the full run, and otherwise until each has
/// played a card and one has attacked.
fn play_against(guest_language: &str, guest_device: InputDevice) {
    let desktop = Desktop::default();
    let [host, guest] = start_match(&desktop, guest_language);
    let is_over = |player: &GameWindow<'_>| player.snapshot()["screen"] == "result";
    let (mut made, mut last_move) = ([BTreeSet::new(), BTreeSet::new()], Instant::now());
    while !is_over(&host) {
        for (index, player, device) in [(0, &host, InputDevice::Mouse), (1, &guest, guest_device)] {
            if let Some(kind) = player.make_a_move(device) {
                made[index].insert(kind);
                last_move = Instant::now();
            }
        }
        let has_seen_enough = made.iter().all(|kinds| kinds.contains("play"))
            && made.iter().any(|kinds| kinds.contains("attack"));
        if scaled(has_seen_enough, false) {
            for name in ["button.menu", "table-concede", "table-concede-now"] {
                host.click(name);
            }
            break;
        }
        assert!(
            last_move.elapsed() < Duration::from_secs(60),
            "nobody can move: {}",
            host.snapshot()
        );
        std::thread::sleep(Duration::from_millis(20));
    }
    let [here, there] = [&host, &guest].map(|player| {
        player.wait_for("a verified result", |snapshot| snapshot["verdict"] == "verified")
    });
    assert!(made.iter().all(|kinds| kinds.contains("mulligan")));
    assert_eq!(here["hash"].as_str().map(str::len), Some(64));
    assert_eq!((&here["hash"], &here["winner"]), (&there["hash"], &there["winner"]));
}

/// Makes the player's moves to the end of its turn, and says whether it played a card.
fn finish_turn(player: &GameWindow<'_>) -> bool {
    let mut has_played = false;
    loop {
        player.wait_for("a decision", |snapshot| {
            snapshot["prompt"].is_string() && snapshot["caught_up"] == true
        });
        match player.make_a_move(InputDevice::Mouse) {
            Some("end") => return has_played,
            kind => has_played |= kind == Some("play"),
        }
    }
}

#[test]
fn marks_answer_while_the_table_is_covered_and_the_window_is_hidden() {
    let desktop = Desktop::default();
    let [host, guest] = start_match(&desktop, "en");
    for player in [&host, &guest] {
        player.click("button.tray");
    }
    host.wait_for("the first turn", |snapshot| snapshot["turn"] == 1);
    if host.wait_for_idle()["prompt"] != "main" {
        guest.wait_for_prompt("main");
        guest.press("e");
    }
    host.wait_for_prompt("main");
    host.press("1");
    host.press("s");
    host.wait_for("a face-down card", |snapshot| snapshot["marks"][0].is_string());
    while host.snapshot()["marks"][0] != "wait" {
        host.press("m");
    }

    // The guest's turn cannot go on after a card unless the host has passed on it.
    let has_played = (0..10).any(|_| {
        host.wait_for_prompt("main");
        host.press("e");
        host.click("button.menu");
        host.click("table-settings");
        host.wait_for_screen("settings");
        let has_played = host.while_hidden(|| finish_turn(&guest));
        host.press("Escape");
        has_played
    });
    assert!(has_played);
    assert!(host.wait_for_prompt("main")["answer_micros"].is_number());
}

#[test]
fn chat_arrives_as_typed_and_a_vanished_opponent_pauses_the_table_until_resuming() {
    let desktop = Desktop::default();
    let [host, guest] = start_match(&desktop, "zh");
    host.click("button.chat");
    host.click("table-emote-hello");
    guest.wait_for("the emote", |snapshot| snapshot["chat"] == json!(["你好！"]));
    guest.press("t");
    guest.wait_for("the chat", |snapshot| snapshot["rects"]["table-mute"].is_array());
    guest.paste("**小明** ../x");
    guest.press("Return");
    host.wait_for("the answer", |snapshot| snapshot["chat"] == json!(["Hello!", "**小明** ../x"]));

    guest.click("button.menu");
    guest.click("table-leave");
    host.wait_for("the banner", |snapshot| snapshot["link_lost"] == true);

    host.click("host.copy");
    host.wait_for("the invite on the clipboard", |snapshot| snapshot["invite"] == host.clipboard());
    guest.click("menu.resume");
    guest.click("resume.match.0");
    host.wait_for("the guest's return", |snapshot| snapshot["link_lost"] == false);
}

#[test]
fn json_events_are_printed_while_the_window_is_open() {
    let (desktop, home) = (Desktop::default(), tempfile::tempdir().expect("a folder"));
    let (config, printed) = (Config::default(), home.path().join("printed"));
    fs::write(home.path().join("settings.json"), config.settings.to_string()).expect("settings");
    let mut command = desktop.command("sh");
    command.args(["-c", r#"exec "$0" --json --data-dir "$1" >"$1/printed""#]);
    command.arg(executable()).arg(home.path());
    let host = GameWindow::start_through(command, home, &config, &desktop);
    let invite = host.open_table(&[]);
    let events = fs::read_to_string(printed).expect("the events");
    let first: Value = events.lines().next().unwrap_or_default().parse().expect("an event");
    assert_eq!([&first["event"], &first["invite"]], ["listening", &invite]);
}
