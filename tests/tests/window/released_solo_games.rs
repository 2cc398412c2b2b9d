//! A practice game and a run that a release kept. Every later one must replay and resume them.

use std::fs;
use std::path::Path;

use sealbound_tests::fixtures::{self, copy_of, copy_profile};
use sealbound_tests::window::{Config, Desktop, GameWindow};
use serde_json::{Value, json};

/// What the table showed when the profile was copied. The game itself never reads this file.
const TABLE_FILE: &str = "table.json";

fn config() -> Config {
    let mut config = Config::default();
    config.settings["confirm_end_turn"] = false.into();
    config
}

/// Keeps the opening hand, and lets the bot play for three turns.
fn wait_three_turns(player: &GameWindow<'_>) {
    player.click("button.tray");
    for _ in 0..3 {
        let turn = player.wait_for_prompt("main")["turn"].take();
        player.click("button.turn");
        player.wait_for("the next turn", |now| now["turn"] != turn);
    }
}

fn table(player: &GameWindow<'_>) -> Value {
    let now = player.wait_for_prompt("main");
    let cards = |zone: &Value| {
        Value::from_iter(zone.as_array().into_iter().flatten().map(|it| it["card"].clone()))
    };
    let side = |side: &Value| json!({ "life": side["hero"]["life"], "hand": cards(&side["hand"]), "board": cards(&side["board"]) });
    json!({ "turn": now["turn"], "me": side(&now["me"]), "them": side(&now["them"]) })
}

fn write_this_release(desktop: &Desktop, folder: &Path) {
    let player = GameWindow::start_with(&config(), desktop, &[]);
    player.click("menu.practice");
    player.click("decks.play");
    wait_three_turns(&player);
    player.concede();
    player.click("result.review");
    player.wait_for("the viewer", |now| now["replay"].is_object());

    let player = player.kill_and_restart(&config());
    for name in ["menu.run", "run.start", "run.fight"] {
        player.click(name);
    }
    wait_three_turns(&player);
    let table = table(&player).to_string();
    copy_profile(player.profile(), folder);
    fs::write(folder.join(TABLE_FILE), table).expect("the fixture can be written");
}

#[test]
fn every_released_practice_game_replays_and_its_run_goes_on() {
    let desktop = Desktop::default();
    if let Some(folder) = fixtures::to_write("solo-profile") {
        write_this_release(&desktop, &folder);
    }
    for profile in fixtures::of_each_release("solo-profile") {
        let player = GameWindow::start_in(copy_of(&profile), &config(), &desktop, &[]);
        player.click("menu.history");
        player.click("past.tabs.3");
        assert_eq!(player.wait_for("the game", |now| now["rows"] == 1)["first_row"], "lost");
        player.click("past.row.0");
        player.wait_for("the viewer", |now| now["replay"].is_object());

        let player = player.kill_and_restart(&config());
        player.click("menu.run");
        player.click("run.resume");
        let stored = fs::read_to_string(profile.join(TABLE_FILE)).unwrap();
        assert_eq!(table(&player), stored.parse::<Value>().unwrap());
    }
}
