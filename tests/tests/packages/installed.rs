//! The installed or unpacked game that `SEALBOUND_BINARY` names.

use std::process::Command;

use sealbound_tests::executable;

use crate::playing::assert_a_match_is_verified;

#[test]
#[ignore = "scripts/test-linux and scripts/test-portable run it"]
fn a_match_on_loopback_is_verified() {
    assert_a_match_is_verified(Command::new(executable()), Command::new(executable()));
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "scripts/test-linux runs it"]
fn a_card_is_played_by_mouse() {
    use sealbound_tests::window::{Config, Desktop, GameWindow, InputDevice};

    let desktop = Desktop::default();
    let player = GameWindow::at_scenario(&Config::default(), &desktop, crate::samples::SCENARIO);
    player.wait_for_prompt("main");
    assert_eq!(player.make_a_move(InputDevice::Mouse), Some("play"));
    player.find("me/board", "wolf");
}
