//! The clipboard, and starting without a display, without a graphics driver, or after a crash.

use std::process::Command;

use sealbound_tests::window::{Config, Desktop, GameWindow};
use sealbound_tests::{Running, executable};
use serde_json::json;

/// Runs a game that cannot open its window, and returns its one-line error.
fn error_message(command: &mut Command) -> String {
    let home = tempfile::tempdir().expect("a temporary folder");
    command.env("XDG_RUNTIME_DIR", home.path()).arg("--data-dir").arg(home.path());
    let output = command.output().expect("the game starts");
    let printed = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
    assert_eq!((output.status.code(), printed.lines().count()), (Some(1), 1), "{printed}");
    assert!(printed.contains("--headless"), "{printed}");
    printed
}

#[test]
fn a_missing_display_gives_a_one_line_error() {
    let desktop = Desktop::default();
    assert!(error_message(&mut desktop.command(executable())).contains("no display"));
    assert!(
        error_message(desktop.command(executable()).env("DISPLAY", ":9")).contains("no display")
    );
}

#[test]
fn a_missing_graphics_driver_gives_a_one_line_error() {
    let desktop = Desktop::default();
    let (_monitor, display) = desktop.start_x_server("640x360");
    let mut command = desktop.command(executable());
    command.env("DISPLAY", display).env("VK_DRIVER_FILES", "/no/driver.json");
    assert!(error_message(&mut command).contains("graphics driver"));
}

#[test]
fn the_window_draws_on_a_surface_that_lists_rgba_first() {
    let (desktop, folder) = (Desktop::default(), tempfile::tempdir().expect("a temporary folder"));
    let source = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/window/rgba_surface.c");
    let mut compile = Command::new("cc");
    compile.args(["-shared", "-fPIC", source, "-o"]).arg(folder.path().join("layer.so"));
    assert!(compile.status().expect("a C compiler").success());
    let manifest = json!({ "file_format_version": "1.1.0", "layer": {
        "name": "VK_LAYER_rgba", "type": "INSTANCE", "library_path": "./layer.so",
        "api_version": "1.3.0", "implementation_version": "1", "description": "RGBA surfaces",
        "functions": { "vkGetInstanceProcAddr": "instance_function" },
    }});
    std::fs::write(folder.path().join("layer.json"), manifest.to_string()).expect("it is written");

    let environment = vec![
        ("VK_LAYER_PATH", folder.path().into()),
        ("VK_INSTANCE_LAYERS", "VK_LAYER_rgba".into()),
    ];
    let player =
        GameWindow::start_with(&Config { environment, ..Config::default() }, &desktop, &[]);
    player.click("menu.settings");
    assert_eq!(player.wait_for_screen("settings")["surface_format"], "Rgba8UnormSrgb");
}

#[test]
fn a_pasted_chinese_name_is_kept_unchanged() {
    let desktop = Desktop::default();
    let player = GameWindow::start(&desktop, &[]);
    player.click("menu.settings");
    player.click("settings.name");
    player.paste("小明");
    player.wait_for("the name", |snapshot| snapshot["name"] == "小明");
}

#[test]
fn the_menu_after_a_crash_offers_the_match() {
    let desktop = Desktop::default();
    let [ann, bo] = [(); 2].map(|()| tempfile::tempdir().expect("a temporary folder"));
    let start = |arguments: &[&str], profile: &std::path::Path| {
        let mut command = desktop.command(executable());
        command.args(arguments).args(["--headless", "--json", "--pace", "60000", "--data-dir"]);
        Running::start(command.arg(profile))
    };
    let mut host = start(&["host", "--bind", "127.0.0.1:0"], bo.path());
    let listening = host.expect("listening");
    let mut guest = start(&["join", listening["invite"].as_str().expect("an invite")], ann.path());
    guest.expect("step");
    guest.kill();
    let marker = ann.path().join("crashed");
    std::fs::write(&marker, "").expect("the marker is written");

    let player = GameWindow::start_in(ann, &Config::default(), &desktop, &[]);
    player.click("crash.resume");
    host.expect("link_restored");
    player.wait_for_screen("table");
    assert!(!marker.exists(), "the next start would report the crash again");
}
