//! The window itself: its clipboard, and desktops that lack something.

use std::process::Command;

use sealbound_tests::executable;
use sealbound_tests::window::{Desktop, Player};

/// Runs a game that cannot open its window, and returns its one line of complaint.
fn complaint(command: &mut Command) -> String {
    let home = tempfile::tempdir().expect("a temporary folder");
    command.env("XDG_RUNTIME_DIR", home.path()).arg("--data-dir").arg(home.path());
    let output = command.output().expect("the game starts");
    let said = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
    assert_eq!((output.status.code(), said.lines().count()), (Some(1), 1), "{said}");
    assert!(said.contains("--headless"), "{said}");
    said
}

#[test]
fn a_missing_display_gets_one_sentence() {
    let desktop = Desktop::default();
    assert!(complaint(&mut desktop.command(executable())).contains("no display"));
    assert!(complaint(desktop.command(executable()).env("DISPLAY", ":9")).contains("no display"));
}

#[test]
fn a_missing_graphics_driver_gets_one_sentence() {
    let desktop = Desktop::default();
    let (_monitor, display) = desktop.monitor("640x360");
    let mut command = desktop.command(executable());
    command.env("DISPLAY", display).env("VK_DRIVER_FILES", "/no/driver.json");
    assert!(complaint(&mut command).contains("graphics driver"));
}

#[test]
fn a_chinese_name_is_taken_as_it_is() {
    let desktop = Desktop::default();
    let player = Player::start(&desktop, &[]);
    player.click("menu.settings");
    player.click("settings.name");
    player.paste("小明");
    player.until("the name", |seen| seen["name"] == "小明");
}
