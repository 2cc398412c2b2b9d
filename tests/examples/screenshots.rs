//! Takes the manual's screenshots from the real window, into the folder given.

use std::path::{Path, PathBuf};
use std::thread;
use std::time::Duration;

use sealbound_tests::window::{Config, Desktop, GameWindow, piece};

const MIDGAME: &str = include_str!("../boards/midgame.scenario");

fn screenshot(player: &GameWindow<'_>, file: &Path) {
    // Time for the last move of the mouse to arrive, and for pictures outside the table.
    thread::sleep(Duration::from_secs(2));
    player.wait_for("rest", |snapshot| snapshot["at_rest"] != false);
    player.screenshot(file);
    println!("{}", file.display());
}

fn main() {
    let folder = PathBuf::from(std::env::args_os().nth(1).expect("a folder for the pictures"));
    let (desktop, mut config) = (Desktop::default(), Config::with_monitor("1600x900", 1));

    let player = GameWindow::at_scenario(&config, &desktop, MIDGAME);
    player.wait_for_prompt("main");
    for attacker in ["ash_wolf", "kiln_salamander"] {
        player.drag(&player.find("me/board", attacker), &player.find("them/board", "temple_guard"));
        player.wait_for_prompt("main");
    }
    player.click(&player.find("me/hand", "flash_powder"));
    player.click("seals");
    player.wait_for_idle();
    player.click(&player.find("me/board", "caldera_drake"));
    player.point_at(&player.find("them/board", "crag_wyvern"));
    screenshot(&player, &folder.join("table.png"));

    config.settings["language"] = "zh".into();
    let player = GameWindow::at_scenario(&config, &desktop, MIDGAME);
    player.click(&piece(&player.wait_for_prompt("main")["them"]["seals"][0]["id"]));
    screenshot(&player, &folder.join("table-zh.png"));
}
