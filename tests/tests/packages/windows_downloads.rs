//! The zip and the installer under Wine. The game uses the usual profile of the tests' own prefix.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use std::{env, fs};

use sealbound_tests::executable;
use sealbound_tests::window::{Build, Config, Desktop, GameWindow, Wine};
use tempfile::TempDir;

use crate::playing::assert_a_match_is_verified;
use crate::samples::{LINK, assert_shows_the_link, assert_shows_the_record, write_record};

const LINK_KEY: &str = r"HKCU\Software\Classes\sealbound";
const EXTENSION_KEY: &str = r"HKCU\Software\Classes\.record";
const RECORD_KEY: &str = r"HKCU\Software\Classes\Sealbound.Record";
const UNINSTALL_KEY: &str = r"HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\Sealbound";

fn path_in(variable: &str) -> PathBuf {
    env::var_os(variable).expect("scripts/test-windows sets it").into()
}

fn wine(desktop: &Desktop, program: impl AsRef<OsStr>) -> Command {
    let mut command = desktop.command("wine");
    command.arg(program);
    command
}

/// Runs a program with no display, and waits for those that it starts, as the uninstaller does.
fn run(desktop: &Desktop, program: impl AsRef<OsStr>, arguments: &[&str]) -> Output {
    let output = wine(desktop, program).args(arguments).output().unwrap();
    assert!(desktop.command("wineserver").arg("--wait").status().unwrap().success());
    output
}

fn install(desktop: &Desktop) -> Output {
    run(desktop, path_in("SEALBOUND_WINDOWS_INSTALLER"), &["/S"])
}

/// Every value at or below `key`, if it exists.
fn registry(desktop: &Desktop, key: &str) -> Option<String> {
    let output = run(desktop, "reg", &["query", key, "/s"]);
    output.status.success().then(|| String::from_utf8_lossy(&output.stdout).into_owned())
}

/// Windows lays the user's classes over the machine's. Wine reads only the machine's.
fn with_classes_merged(desktop: &Desktop, meanwhile: impl FnOnce()) {
    let keys = [LINK_KEY, EXTENSION_KEY, RECORD_KEY].map(|key| (key, key.replace("HKCU", "HKLM")));
    for (user, machine) in &keys {
        assert!(run(desktop, "reg", &["copy", user, machine, "/s", "/f"]).status.success());
    }
    meanwhile();
    for (_, machine) in &keys {
        assert!(run(desktop, "reg", &["delete", machine, "/f"]).status.success());
    }
}

/// The folder of the prefix that a Windows variable names.
fn folder(desktop: &Desktop, variable: &str) -> PathBuf {
    let printed = run(desktop, "cmd", &["/c", "echo", variable]).stdout;
    let path = String::from_utf8(printed).unwrap().replace(r"C:\", "drive_c/").replace('\\', "/");
    path_in("WINEPREFIX").join(path.trim())
}

fn windows_path(path: &Path) -> String {
    let path = match path.strip_prefix(path_in("WINEPREFIX").join("drive_c")) {
        Ok(inside) => format!("C:/{}", inside.display()),
        Err(_) => format!("Z:{}", path.display()),
    };
    path.replace('/', "\\")
}

/// Opens `target` as a double click does.
fn open(desktop: &Desktop, target: &str, check: impl FnOnce(&GameWindow<'_>)) {
    let _wine = Wine::start(desktop);
    let config = Config { monitor: "800x600", build: Build::Windows, ..Config::default() };
    let mut start = wine(desktop, "start");
    start.arg(target);
    check(&GameWindow::start_through(start, TempDir::new().unwrap(), &config, desktop));
}

fn assert_shows_the_menu(window: &GameWindow<'_>) {
    window.wait_for_screen("menu");
}

#[test]
#[ignore = "scripts/test-windows runs it"]
fn the_unpacked_zip_opens_the_game() {
    let (desktop, folder) = (Desktop::default(), TempDir::with_prefix("my games ").unwrap());
    let mut unzip = Command::new("unzip");
    unzip.arg("-q").arg(path_in("SEALBOUND_WINDOWS_ZIP")).current_dir(&folder);
    assert!(unzip.status().unwrap().success());
    let launcher = folder.path().join("Sealbound/Play Sealbound.exe");
    open(&desktop, &windows_path(&launcher), assert_shows_the_menu);
}

#[test]
#[ignore = "scripts/test-windows runs it"]
fn the_installed_game_plays_and_opens_links_and_records_and_leaves_only_its_profile() {
    let desktop = Desktop::default();
    let local = folder(&desktop, "%LOCALAPPDATA%");
    let (program, profile) = (local.join("Programs/Sealbound"), local.join("Sealbound/data"));
    let shortcut =
        folder(&desktop, "%APPDATA%").join("Microsoft/Windows/Start Menu/Programs/Sealbound.lnk");

    // The second time is an upgrade.
    for _ in 0..2 {
        assert!(install(&desktop).status.success());
    }
    for file in ["sealbound-window.exe", "licences/credits.txt", "licences/libraries.txt"] {
        assert!(program.join(file).is_file(), "{file} is missing");
    }
    for key in [LINK_KEY, RECORD_KEY] {
        let values = registry(&desktop, key).unwrap();
        assert!(values.contains(r#"\sealbound-window.exe" open -- "%1""#), "{values}");
    }
    assert!(registry(&desktop, UNINSTALL_KEY).unwrap().contains(env!("CARGO_PKG_VERSION")));
    let shortcut_text = String::from_utf8_lossy(&fs::read(&shortcut).unwrap()).into_owned();
    assert!(shortcut_text.contains(r"\sealbound-window.exe"));

    let services = Wine::start_headless(&desktop);
    let game = wine(&desktop, program.join("sealbound.exe"));
    assert_a_match_is_verified(game, desktop.command(executable()));
    drop(services);

    let files = TempDir::new().unwrap();
    open(&desktop, &windows_path(&shortcut), assert_shows_the_menu);
    with_classes_merged(&desktop, || {
        open(&desktop, LINK, assert_shows_the_link);
        open(&desktop, &windows_path(&write_record(files.path())), assert_shows_the_record);

        let other_profile = files.path().join("other");
        let with_flag = format!(r#"{LINK}" --data-dir "{}"#, windows_path(&other_profile));
        assert_eq!(run(&desktop, "start", &["/wait", &with_flag]).status.code(), Some(1));
        assert!(!other_profile.exists(), "a link gave the game a flag");
    });

    fs::write(profile.join("my.deck"), "kept").unwrap();
    assert!(run(&desktop, program.join("uninstall.exe"), &["/S"]).status.success());
    assert!(!program.exists() && !shortcut.exists());
    for key in [LINK_KEY, EXTENSION_KEY, RECORD_KEY, UNINSTALL_KEY] {
        assert_eq!(registry(&desktop, key), None);
    }
    assert_eq!(fs::read_to_string(profile.join("my.deck")).unwrap(), "kept");
}

#[test]
#[ignore = "scripts/test-windows runs it"]
fn another_program_keeps_the_extension_of_records() {
    let desktop = Desktop::default();
    run(&desktop, "reg", &["add", EXTENSION_KEY, "/ve", "/d", "Other.Record", "/f"]);
    assert!(install(&desktop).status.success());
    let installed = registry(&desktop, EXTENSION_KEY).unwrap();
    let uninstaller = folder(&desktop, "%LOCALAPPDATA%").join("Programs/Sealbound/uninstall.exe");
    run(&desktop, uninstaller, &["/S"]);
    let uninstalled = registry(&desktop, EXTENSION_KEY).unwrap();
    run(&desktop, "reg", &["delete", EXTENSION_KEY, "/f"]);

    assert!(installed.contains("Other.Record") && installed.contains("Sealbound.Record"));
    assert!(uninstalled.contains("Other.Record") && !uninstalled.contains("Sealbound"));
}
