//! Takes the manual's screenshots from the real window, into the folder given.

use std::path::{Path, PathBuf};
use std::thread;
use std::time::Duration;

use sealbound_tests::window::{Computer, Desktop, Player};

const MIDGAME: &str = include_str!("../boards/midgame.scenario");

fn photograph(player: &Player<'_>, file: &Path) {
    // Time for the last move of the mouse to arrive, and for pictures outside the table.
    thread::sleep(Duration::from_secs(2));
    player.until("rest", |seen| seen["at_rest"] != false);
    player.photograph(file);
    println!("{}", file.display());
}

fn main() {
    let folder = PathBuf::from(std::env::args_os().nth(1).expect("a folder for the pictures"));
    let (desktop, mut computer) = (Desktop::default(), Computer::with_monitor("1600x900", 1));

    let player = Player::at_board(&computer, &desktop, MIDGAME);
    player.until_asked("main");
    player.click(&player.find("me/hand", "flash_powder"));
    player.click("seals");
    player.until_at_rest();
    player.click(&player.find("me/board", "caldera_drake"));
    player.point_at(&player.find("them/board", "crag_wyvern"));
    photograph(&player, &folder.join("table.png"));

    computer.settings["language"] = "zh".into();
    let player = Player::at_board(&computer, &desktop, MIDGAME);
    player.point_at(&player.find("me/hand", "dawn_phoenix"));
    photograph(&player, &folder.join("table-zh.png"));
}
