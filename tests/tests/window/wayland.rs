//! The window under Wayland, on weston.

use sealbound_tests::window::{Config, Desktop, GameWindow, InputDevice};
use sealbound_tests::{Running, executable, scaled};
use serde_json::json;

const MAX_MOVES: u32 = 500;

#[test]
fn a_match_is_played_with_the_mouse_to_a_verified_end() {
    let (desktop, profile) = (Desktop::default(), tempfile::tempdir().expect("a temporary folder"));
    let mut command = desktop.command(executable());
    command.args(["host", "--headless", "--json", "--bind", "127.0.0.1:0", "--data-dir"]);
    let mut host = Running::start(command.arg(profile.path()));
    let listening = host.expect("listening");
    let invite = listening["invite"].as_str().expect("an invite");

    let mut config = Config { wayland_shell: Some("kiosk"), ..Config::default() };
    config.settings["confirm_end_turn"] = false.into();
    let guest = GameWindow::start_with(&config, &desktop, &["join", invite]);
    let last_turn = scaled(5, u64::MAX);
    for _ in 0..MAX_MOVES {
        let snapshot = guest.wait_for("a decision or the result", |snapshot| {
            snapshot["screen"] == "result"
                || snapshot["prompt"].is_string() && snapshot["caught_up"] == true
        });
        if snapshot["screen"] == "result" {
            break;
        }
        if snapshot["turn"].as_u64() >= Some(last_turn) {
            for name in ["button.menu", "table-concede", "table-concede-now"] {
                guest.click(name);
            }
            break;
        }
        guest.make_a_move(InputDevice::Mouse);
    }
    let result = guest.wait_for("a verified result", |snapshot| snapshot["verdict"] == "verified");
    assert_eq!(result["hash"], host.finish().result()["hash"]);
}

#[test]
fn the_frame_has_the_size_that_the_settings_ask_for() {
    let desktop = Desktop::default();
    let mut config =
        Config { monitor: "1920x1080", wayland_shell: Some("desktop"), ..Config::default() };
    config.settings["scale"] = 1.25.into();
    let player = GameWindow::start_with(&config, &desktop, &[]);
    player.wait_for("the size", |snapshot| snapshot["frame_size"] == json!([1600, 900]));
}
