//! Each kind of move, made with the mouse on a board that is set up for it.

use sealbound_tests::window::{Config, Desktop, GameWindow, piece};
use serde_json::json;

const CARDS: &str = r#"version 1
cards own
card wolf minion 3/2 cost 1
card ox minion 2/9 cost 9
card axe weapon 3/2 cost 1
card snare seal {"when": "attacks", "on": {"side": "enemy"}, "effects": [{"do": {"damage": 9}, "to": "subject"}]}
card fork spell cost 1 choose_one {"when": "played", "effects": [{"do": {"armor": 1}}]} {"when": "played", "target": {"zone": "characters"}, "effects": [{"do": {"damage": 5}, "to": "target"}]}
card market spell cost 1 {"when": "played", "effects": [{"do": {"pick": {"tags": ["type.minion"]}}}]}
card forage spell cost 1 {"when": "played", "effects": [{"do": {"search": {"tags": ["type.weapon"]}}}]}
card boast spell cost 1 {"when": "played", "effects": [{"do": {"show": {"tags": ["type.weapon"]}}, "then": [{"do": {"damage": 1}, "to": "enemy_hero"}]}]}
"#;

fn at_scenario<'a>(desktop: &'a Desktop, board: &str) -> GameWindow<'a> {
    let player = GameWindow::at_scenario(&Config::default(), desktop, &format!("{CARDS}{board}"));
    player.wait_for_prompt("main");
    player
}

#[test]
fn under_the_first_rules_seals_are_set_taken_back_broken_and_passed_on() {
    let desktop = Desktop::default();
    let board = "you hand: 2 snare, ox\nenemy board: 2 ox\nboth deck: 5 ox";
    let player = at_scenario(&desktop, board);
    for card in ["ox", "snare", "snare"] {
        let held = player.find("me/hand", card);
        player.drag(&held, "seals");
        player.wait_for("it to leave the hand", |snapshot| {
            snapshot["me"]["seals"]
                .as_array()
                .is_some_and(|set| set.iter().any(|it| piece(&it["id"]) == held))
        });
    }
    player.drag(&player.find("me/seals", "ox"), "hand");
    player.find("me/hand", "ox");
    assert_eq!(player.wait_for_prompt("main")["me"]["mana"], 4);

    for seal in player.snapshot()["me"]["seals"].as_array().unwrap() {
        player.click(&format!("mark.{}", seal["id"]));
    }

    // The hero power is unused, so ending the turn needs confirming, and a double click does not.
    player.double_click("button.turn");
    assert!(player.snapshot()["complaint"].as_str().unwrap().contains("still have moves"));
    assert_eq!(player.snapshot()["prompt"], "main");
    player.click("button.turn");

    // What the seals cannot answer, such as a card played, is passed on without the player.
    let wait_for_attack =
        || player.wait_for("an attack", |snapshot| snapshot["legal"][0]["break"].is_u64());
    wait_for_attack();
    player.click(&player.find("me/seals", "snare"));
    player.wait_for("the snare to kill", |snapshot| snapshot["them"]["graveyard"] == json!(["ox"]));
    assert_eq!(wait_for_attack()["me"]["hero"]["life"], 30);
    player.click("button.turn");
    let snapshot = player.wait_for_prompt("main");
    assert!(snapshot["me"]["hero"]["life"].as_i64() <= Some(28));
    assert_eq!(snapshot["me"]["seals"][0]["card"], "snare");
}

#[test]
fn a_weapon_attacks_and_each_kind_of_choice_is_made() {
    let desktop = Desktop::default();
    let player =
        at_scenario(&desktop, "you hand: fork, market, forage, boast\nyou deck: axe, 3 ox");
    let enemy = piece(&player.snapshot()["them"]["hero"]["id"]);
    let wait_for_enemy_life = |life: i32| {
        player.wait_for("the damage", |snapshot| snapshot["them"]["hero"]["life"] == life);
        player.wait_for_prompt("main")
    };

    player.drag(&player.find("me/hand", "fork"), "field");
    player.click("tray.1");
    player.click(&enemy);
    wait_for_enemy_life(25);

    player.drag(&player.find("me/hand", "market"), "field");
    let offer = player.wait_for_prompt("pick")["tray"][1].clone();
    player.click("tray.1");
    player.find("me/hand", offer.as_str().unwrap());
    player.wait_for_prompt("main");

    player.drag(&player.find("me/hand", "forage"), "field");
    assert_eq!(player.wait_for_prompt("search")["tray"], json!(["axe"]));
    player.click("tray.0");
    player.find("me/hand", "axe");
    player.wait_for_prompt("main");

    player.drag(&player.find("me/hand", "boast"), "field");
    assert_eq!(player.wait_for_prompt("show")["tray"], json!(["axe"]));
    player.click("tray.0");
    wait_for_enemy_life(24);

    player.drag(&player.find("me/hand", "axe"), "field");
    let snapshot = player.wait_for("the weapon", |snapshot| snapshot["me"]["weapon"].is_object());
    let hero = piece(&snapshot["me"]["hero"]["id"]);
    player.drag(&hero, &enemy);
    assert_eq!(wait_for_enemy_life(21)["me"]["weapon"]["life"], 1);
    player.click(&hero);
    assert_eq!(player.snapshot()["complaint"], "It has no attack left this turn.");
}

#[test]
fn the_fullest_table_becomes_idle_and_then_draws_no_frame() {
    let desktop = Desktop::default();
    let board = include_str!("../../../game/src/window/table/fullest.scenario");
    // On a smaller monitor the window shrinks, maybe after a first frame, and makes its textures anew.
    let config = Config { monitor: "1280x720", ..Config::default() };
    let player = GameWindow::at_scenario(&config, &desktop, board);
    player.wait_for_idle();
    player.press("d");
    player.wait_for("the deck", |snapshot| snapshot["tray"].is_array());
    let has_stopped = (0..100).any(|_| {
        let frame = player.wait_for_idle()["frame"].clone();
        std::thread::sleep(std::time::Duration::from_millis(500));
        player.snapshot()["frame"] == frame
    });
    assert!(has_stopped);
    assert_eq!(player.snapshot()["table_textures"], 2);
}

#[test]
fn a_long_text_scrolls_beside_its_card_and_a_dialog_leaves_the_log() {
    let ability = r#"{"when": "attacks", "on": {"side": "enemy"}, "effects": [{"do": {"damage": 1}, "to": "subject"}, {"do": {"damage": 2}, "to": "subject"}, {"do": {"damage": 3}, "to": "subject"}, {"do": {"damage": 4}, "to": "subject"}]}"#;
    let scenario = format!(
        "version 2\ncards own\ncard sage minion 1/1 {}\nenemy board: sage\nyou deck: 5 sage",
        [ability; 12].join(" ")
    );
    let desktop = Desktop::default();
    let player = GameWindow::at_scenario(&Config::for_pictures("en"), &desktop, &scenario);
    player.wait_for_prompt("main");
    player.point_at(&player.find("them/board", "sage"));
    let shown = player.wait_for("a long text", |it| it["notes_below"].as_f64() > Some(0.0));
    let text = shown["notes"][0].as_str().expect("the text comes first");
    assert_eq!(text.matches("4 damage").count(), 12);
    player.keep_picture("long-text");
    let has_reached_the_end = (0..10).any(|_| {
        player.press("Next");
        player.snapshot()["notes_below"] == 0.0
    });
    assert!(has_reached_the_end);

    player.press("d");
    let dialog = player.wait_for("the deck", |snapshot| snapshot["tray"] == json!(["sage"]));
    assert!(dialog["rects"]["log"].is_array());
}
