//! Each kind of move, made with the mouse on a board that is set up for it.

use sealbound_tests::window::{Computer, Desktop, Player, piece};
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

fn at_board<'a>(desktop: &'a Desktop, board: &str) -> Player<'a> {
    let player = Player::at_board(&Computer::default(), desktop, &format!("{CARDS}{board}"));
    player.until_asked("main");
    player
}

#[test]
fn seals_are_set_taken_back_broken_and_passed_on() {
    let desktop = Desktop::default();
    let board = "you hand: 2 snare, ox\nenemy board: 2 ox\nboth deck: 5 ox";
    let player = at_board(&desktop, board);
    for card in ["ox", "snare", "snare"] {
        let held = player.find("me/hand", card);
        player.drag(&held, "seals");
        player.until("it to leave the hand", |seen| {
            seen["me"]["seals"]
                .as_array()
                .is_some_and(|set| set.iter().any(|it| piece(&it["id"]) == held))
        });
    }
    player.drag(&player.find("me/seals", "ox"), "hand");
    player.find("me/hand", "ox");
    assert_eq!(player.until_asked("main")["me"]["mana"], 4);

    // The hero power is left, so the turn's end is asked about, and a double click is no answer.
    player.double_click("button.turn");
    assert!(player.sees()["complaint"].as_str().unwrap().contains("still have moves"));
    assert_eq!(player.sees()["prompt"], "main");
    player.click("button.turn");

    // What the seals cannot answer, such as a card played, is passed on without the player.
    let until_attacked = || player.until("an attack", |seen| seen["legal"][0]["break"].is_u64());
    until_attacked();
    player.click(&player.find("me/seals", "snare"));
    player.until("the snare to kill", |seen| seen["them"]["graveyard"] == json!(["ox"]));
    assert_eq!(until_attacked()["me"]["hero"]["life"], 30);
    player.click("button.turn");
    let seen = player.until_asked("main");
    assert!(seen["me"]["hero"]["life"].as_i64() <= Some(28));
    assert_eq!(seen["me"]["seals"][0]["card"], "snare");
}

#[test]
fn a_weapon_attacks_and_each_kind_of_choice_is_made() {
    let desktop = Desktop::default();
    let player = at_board(&desktop, "you hand: fork, market, forage, boast\nyou deck: axe, 3 ox");
    let enemy = piece(&player.sees()["them"]["hero"]["id"]);
    let until_enemy_has = |life: i32| {
        player.until("the blow", |seen| seen["them"]["hero"]["life"] == life);
        player.until_asked("main")
    };

    player.drag(&player.find("me/hand", "fork"), "field");
    player.click("tray.1");
    player.click(&enemy);
    until_enemy_has(25);

    player.drag(&player.find("me/hand", "market"), "field");
    let offer = player.until_asked("pick")["tray"][1].clone();
    player.click("tray.1");
    player.find("me/hand", offer.as_str().unwrap());
    player.until_asked("main");

    player.drag(&player.find("me/hand", "forage"), "field");
    assert_eq!(player.until_asked("search")["tray"], json!(["axe"]));
    player.click("tray.0");
    player.find("me/hand", "axe");
    player.until_asked("main");

    player.drag(&player.find("me/hand", "boast"), "field");
    assert_eq!(player.until_asked("show")["tray"], json!(["axe"]));
    player.click("tray.0");
    until_enemy_has(24);

    player.drag(&player.find("me/hand", "axe"), "field");
    let seen = player.until("the weapon", |seen| seen["me"]["weapon"].is_object());
    let hero = piece(&seen["me"]["hero"]["id"]);
    player.drag(&hero, &enemy);
    assert_eq!(until_enemy_has(21)["me"]["weapon"]["life"], 1);
    player.click(&hero);
    assert_eq!(player.sees()["complaint"], "It has no attack left this turn.");
}

#[test]
fn the_fullest_table_comes_to_rest_and_then_draws_no_frame() {
    let desktop = Desktop::default();
    let board = include_str!("../../boards/fullest.scenario");
    let player = Player::at_board(&Computer::default(), &desktop, board);
    player.until_at_rest();
    player.press("d");
    player.until("the deck", |seen| seen["tray"].is_array());
    let has_stopped = (0..100).any(|_| {
        let frame = player.until_at_rest()["frame"].clone();
        std::thread::sleep(std::time::Duration::from_millis(500));
        player.sees()["frame"] == frame
    });
    assert!(has_stopped);
    assert_eq!(player.sees()["table_textures"], 2);
}
