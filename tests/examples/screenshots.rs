//! Takes the manual's screenshots from the real window, into the folder given.

use std::path::{Path, PathBuf};
use std::thread;
use std::time::Duration;

use sealbound_tests::window::{Config, Desktop, GameWindow, piece};

const MIDGAME: &str = include_str!("../boards/midgame.scenario");
const RECORD: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/fixtures/0.2.0/shipped.record");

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

    let player = GameWindow::start_with(&config, &desktop, &[]);
    for name in ["menu.collection", "collection.deck.long-fuse"] {
        player.click(name);
    }
    player.point_at("collection.card.flash_powder");
    screenshot(&player, &folder.join("collection.png"));

    let player = GameWindow::start_with(&config, &desktop, &["replay", RECORD]);
    player.wait_for("the coach", |snapshot| snapshot["costly"].is_array());
    player.click("coach.next");
    screenshot(&player, &folder.join("replay.png"));

    config.settings["language"] = "zh".into();
    let player = GameWindow::at_scenario(&config, &desktop, MIDGAME);
    player.click(&piece(&player.wait_for_prompt("main")["them"]["seals"][0]["id"]));
    screenshot(&player, &folder.join("table-zh.png"));
}
