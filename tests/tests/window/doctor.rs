//! `sealbound doctor` and its screen, on a desktop whose network leads nowhere.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use sealbound_tests::window::{Config, Desktop, GameWindow, SoundServer};
use sealbound_tests::{Exit, Running, executable};
use tempfile::TempDir;

const JOIN_NETWORK: &str = "ip link add lan up type veth peer name switch
    ip link set switch up
    ip address add 192.168.7.2/24 dev lan";

fn run(desktop: &Desktop, script: &str) {
    let status = desktop.command("sh").args(["-ec", script]).status();
    assert!(status.expect("sh starts").success(), "{script}");
}

/// A home folder that is named after its user.
fn home() -> TempDir {
    TempDir::with_prefix("annabel").expect("a temporary folder")
}

fn profile_in(home: &TempDir) -> PathBuf {
    home.path().join("profile")
}

/// The game with no display, and with no sound but that of a server in `home`.
fn game(desktop: &Desktop, home: &TempDir) -> Command {
    let alsa = home.path().join("alsa.conf");
    fs::write(&alsa, "pcm.default { type pulse }").expect("the file is written");
    let mut command = desktop.command(executable());
    command.env("HOME", home.path()).env("XDG_RUNTIME_DIR", home.path());
    command.env("ALSA_CONFIG_PATH", alsa).arg("--json").arg("--data-dir").arg(profile_in(home));
    command
}

fn doctor(game: &mut Command) -> Exit {
    let exit = Running::start(game.arg("doctor")).finish();
    let names: Vec<_> = exit.all("check").map(|check| &check["name"]).collect();
    assert_eq!(names, ["system", "graphics", "sound", "profile", "network"]);
    let printed = format!("{exit:?}");
    assert!(!printed.contains("annabel") && !printed.contains("192.168"), "{printed}");
    exit
}

#[track_caller]
fn assert_check(exit: &Exit, name: &str, ok: bool, words: &str) {
    let check = exit.all("check").find(|check| check["name"] == name).expect("it is checked");
    assert_eq!(check["ok"], ok, "{check}");
    assert!(check["message"].as_str().is_some_and(|text| text.contains(words)), "{check}");
    assert!(ok || exit.status == Some(1));
}

/// Hosts a match, which makes the profile and takes the usual port.
fn host(desktop: &Desktop, home: &TempDir) -> Running {
    let mut host = Running::start(game(desktop, home).args(["host", "--headless"]));
    host.expect("listening");
    host
}

/// Every file below `folder`, with its bytes.
fn files(folder: &Path) -> Vec<(PathBuf, Vec<u8>)> {
    let entries = fs::read_dir(folder).expect("a folder").flatten().map(|entry| entry.path());
    let read = |path: PathBuf| match fs::read(&path) {
        Ok(bytes) => vec![(path, bytes)],
        Err(_) => files(&path),
    };
    entries.flat_map(read).collect()
}

#[test]
fn a_working_computer_passes_and_its_profile_stays_as_it_was() {
    let (desktop, home) = (Desktop::default(), home());
    run(&desktop, JOIN_NETWORK);
    let (_monitor, display) = desktop.start_x_server("640x360");
    let _sound = SoundServer::start(&desktop, home.path(), "speakers");
    let check = || doctor(game(&desktop, &home).env("DISPLAY", &display));

    let exit = check();
    assert_eq!(exit.status, Some(0), "{exit:?}");
    assert_check(&exit, "system", true, concat!("Sealbound ", env!("CARGO_PKG_VERSION")));
    assert_check(&exit, "graphics", true, "Vulkan");
    assert_check(&exit, "sound", true, " Hz");
    assert_check(&exit, "profile", true, "~/profile will be made");
    assert_check(&exit, "network", true, "reaches itself on UDP port 7777");
    assert!(!profile_in(&home).exists());

    let host = host(&desktop, &home);
    assert_check(&check(), "network", true, "7777 is in use");
    host.kill();
    let before = files(&profile_in(&home));
    assert_check(&check(), "profile", true, "~/profile is undamaged");
    assert!(files(&profile_in(&home)) == before, "the profile has changed");
}

#[test]
fn a_missing_display_driver_sound_device_and_network_each_fail() {
    let (desktop, home) = (Desktop::default(), home());
    let exit = doctor(&mut game(&desktop, &home));
    assert_check(&exit, "graphics", false, "no display");
    assert_check(&exit, "sound", false, "connect one");
    assert_check(&exit, "network", false, "no network");

    let (_monitor, display) = desktop.start_x_server("640x360");
    let mut command = game(&desktop, &home);
    command.env("DISPLAY", display).env("VK_DRIVER_FILES", "/no/driver.json");
    assert_check(&doctor(&mut command), "graphics", false, "no graphics driver");
}

#[test]
fn a_firewall_that_drops_the_port_fails() {
    let (desktop, home) = (Desktop::default(), home());
    run(&desktop, JOIN_NETWORK);
    run(
        &desktop,
        "nft add table inet wall
         nft add chain inet wall input '{ type filter hook input priority 0; }'
         nft add rule inet wall input udp dport 7777 drop",
    );
    assert_check(&doctor(&mut game(&desktop, &home)), "network", false, "cannot reach itself");
}

#[test]
fn a_damaged_or_read_only_profile_fails_and_is_left_alone() {
    let (desktop, home) = (Desktop::default(), home());
    host(&desktop, &home).kill();
    let profile = profile_in(&home);
    let fails_with = |words| {
        let before = files(&profile);
        assert_check(&doctor(&mut game(&desktop, &home)), "profile", false, words);
        assert!(files(&profile) == before, "the profile has changed");
    };
    fs::write(profile.join("settings.json"), "{").expect("the file is written");
    fails_with("~/profile/settings.json cannot be read");
    fs::write(profile.join("profile.sqlite"), [7; 4096]).expect("the file is written");
    fails_with("~/profile/profile.sqlite is damaged");
    run(&desktop, &format!("mount --bind -o ro '{0}' '{0}'", profile.display()));
    fails_with("~/profile is read-only");
}

#[test]
fn the_settings_run_the_checks_again_and_copy_them() {
    for (language, offline, no_router) in
        [("en", "no network", "No router"), ("zh", "没有接入网络", "没有路由器")]
    {
        let desktop = Desktop::default();
        let player = GameWindow::start_with(&Config::for_pictures(language), &desktop, &[]);
        let shows = |words: &str| {
            player.wait_for(words, |it| it["network"].as_str().is_some_and(|it| it.contains(words)))
        };
        player.click("menu.settings");
        player.keep_picture(&format!("settings-{language}"));
        player.click("doctor.open");
        shows(offline);
        run(&desktop, JOIN_NETWORK);
        player.click("doctor.again");
        shows("7777");
        player.click("doctor.copy");
        player.wait_for("the report", |_| player.clipboard().lines().count() == 5);
        player.keep_picture(&format!("doctor-{language}"));
        let report = player.clipboard();
        assert!(report.contains("ok     network   this computer reaches itself"), "{report}");
        assert!(!report.contains(&*player.profile().to_string_lossy()), "{report}");

        player.click("doctor.internet");
        player.wait_for(no_router, |it| {
            it["router"].as_str().is_some_and(|it| it.contains(no_router))
        });
        player.click("doctor.copy");
        player.wait_for("the longer report", |_| player.clipboard().contains("FAILED relay"));
        player.keep_picture(&format!("doctor-internet-{language}"));
        player.press("Escape");
        player.wait_for_screen("settings");
    }
}
