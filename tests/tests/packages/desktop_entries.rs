//! The `install` script of the Linux archive, in a home folder of its own, with GLib as the desktop.

use std::env;
use std::ffi::OsStr;
use std::path::Path;
use std::process::Command;

use sealbound_tests::window::{Config, Desktop, GameWindow};
use tempfile::TempDir;

use crate::samples::{LINK, assert_shows_the_link, assert_shows_the_record, write_record};

#[test]
#[ignore = "scripts/test-linux runs it"]
fn the_desktop_opens_links_and_records_until_the_game_is_removed() {
    let desktop = Desktop::default();
    let home = TempDir::with_prefix("Ann & 小明 ").unwrap();
    let command = |program: &OsStr| {
        let mut command = desktop.command(program);
        command.env("HOME", home.path()).env_remove("XDG_DATA_HOME").env_remove("XDG_CONFIG_HOME");
        command
    };
    let succeeds = |command: &mut Command| command.status().unwrap().success();
    let open = |action: &str, target: &OsStr| {
        let mut gio = command("gio".as_ref());
        gio.arg(action).arg(target);
        GameWindow::start_through(gio, TempDir::new().unwrap(), &Config::default(), &desktop)
    };
    let folder = env::var_os("SEALBOUND_LINUX_FOLDER").expect("scripts/test-linux sets it");
    let install = || command(Path::new(&folder).join("install").as_ref());

    assert!(succeeds(&mut install()));
    let entries = ["sealbound.desktop", "sealbound-open.desktop"]
        .map(|name| home.path().join(".local/share/applications").join(name));
    assert!(succeeds(Command::new("desktop-file-validate").args(&entries)));
    open("launch", entries[0].as_ref()).wait_for_screen("menu");
    assert_shows_the_link(&open("open", LINK.as_ref()));
    assert_shows_the_record(&open("open", write_record(home.path()).as_ref()));

    assert!(succeeds(install().arg("--remove")));
    assert!(!home.path().join(".local/bin/sealbound").exists());
    assert!(!entries.iter().any(|entry| entry.exists()));
    assert!(!succeeds(command("gio".as_ref()).args(["open", LINK])));
    assert!(home.path().join(".local/share/sealbound").is_dir(), "the profile is gone");
}
