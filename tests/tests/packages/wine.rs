//! The Windows build under Wine, on loopback in a network namespace.

use sealbound_tests::executable;
use sealbound_tests::window::{Build, Config, Desktop, GameWindow, InputDevice, Wine};
use tempfile::TempDir;

use crate::playing::{HOST, assert_a_match_is_verified, assert_verified, invite, play};
use crate::samples::SCENARIO;

const SLOW_PACE: [&str; 2] = ["--pace", "100"];

#[test]
#[ignore = "scripts/test-windows runs it"]
fn a_match_against_linux_is_verified_in_each_seat() {
    let desktop = Desktop::default();
    let wine = Wine::start_headless(&desktop);
    let (windows, linux) = (|| wine.command("sealbound.exe"), || desktop.command(executable()));
    assert_a_match_is_verified(windows(), linux());
    assert_a_match_is_verified(linux(), windows());
}

#[test]
#[ignore = "scripts/test-windows runs it"]
fn a_killed_game_resumes_from_a_profile_with_spaces_and_chinese_in_its_path() {
    let desktop = Desktop::default();
    let wine = Wine::start_headless(&desktop);
    let folder = TempDir::new().unwrap();
    let profile = folder.path().join("小明 的 游戏").join("my profile");
    let windows_path = format!("Z:{}", profile.display()).replace('/', "\\");
    let windows =
        |arguments: &[&str]| play(wine.command("sealbound.exe"), windows_path.as_ref(), arguments);

    let linux = desktop.command(executable());
    let mut host = play(linux, &folder.path().join("host"), &[&HOST[..], &SLOW_PACE].concat());
    let mut guest = windows(&["join", &invite(&mut host)]);
    guest.expect_where("step", |event| event["step"].as_u64() >= Some(10));
    assert_eq!(guest.kill().all("result").count(), 0, "the match ended before the kill");
    assert_verified([host, windows(&["resume"])]);
    assert_eq!(profile.join("records").read_dir().unwrap().count(), 1);
}

#[test]
#[ignore = "scripts/test-windows runs it"]
fn a_practice_turn_is_played_by_mouse_around_minimising() {
    let desktop = Desktop::default();
    let _wine = Wine::start(&desktop);
    let config = Config { monitor: "800x600", build: Build::Windows, ..Config::default() };
    let player = GameWindow::at_scenario(&config, &desktop, SCENARIO);
    player.wait_for_prompt("main");
    assert_eq!(player.make_a_move(InputDevice::Mouse), Some("play"));
    player.find("me/board", "wolf");
    let turn = player.wait_for_idle()["turn"].as_u64().unwrap();

    player.while_minimised(|| std::thread::sleep(std::time::Duration::from_secs(2)));
    // The hero power is unused, so ending the turn needs confirming.
    player.click("button.turn");
    player.click("button.turn");
    player.wait_for("the next turn", |snapshot| snapshot["turn"] == turn + 2);
}

#[test]
#[ignore = "scripts/test-windows runs it"]
fn without_vulkan_a_card_is_played_on_opengl() {
    let desktop = Desktop::default();
    let _wine = Wine::start(&desktop);
    // Wine's DirectX 12 needs Vulkan too.
    let environment = vec![("VK_ICD_FILENAMES", "/nonexistent.json".into())];
    let config =
        Config { monitor: "800x600", build: Build::Windows, environment, ..Config::default() };
    let player = GameWindow::at_scenario(&config, &desktop, SCENARIO);
    player.wait_for_prompt("main");
    assert_eq!(player.make_a_move(InputDevice::Mouse), Some("play"));
    player.find("me/board", "wolf");
    player.keep_picture("opengl");
    let log = std::fs::read_to_string(player.profile().join("sealbound.log")).unwrap();
    assert!(log.contains("the window is open backend=Gl"), "{log}");
}
