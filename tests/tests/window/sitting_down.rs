//! From the menu to the table: the name, the deck, the terms and a host's own cards.

use std::fs;

use sealbound_tests::window::{Config, Desktop, GameWindow};
use serde_json::{Value, json};

fn saved_settings(player: &GameWindow<'_>) -> Value {
    let file = fs::read(player.profile().join("settings.json")).expect("the file exists");
    serde_json::from_slice(&file).expect("it is JSON")
}

#[test]
fn a_new_player_is_asked_for_a_name_once() {
    let (desktop, mut config) = (Desktop::default(), Config::default());
    config.settings["name_asked"] = false.into();
    let [ann, nameless] = [(); 2].map(|()| GameWindow::start_with(&config, &desktop, &[]));
    ann.click("menu.host");
    ann.wait_for("the field", |snapshot| snapshot["focus"] == "name.field");
    ann.paste(" 小安 ");
    ann.press("Return");
    ann.wait_for_screen("terms");
    nameless.click("menu.join");
    nameless.click("name.skip");
    nameless.wait_for_screen("join");

    for (player, name) in [(ann, "小安"), (nameless, "")] {
        assert_eq!(saved_settings(&player)["name"], name);
        player.click("page.back");
        player.click("menu.host");
        player.wait_for_screen("terms");
    }
}

#[test]
fn a_host_sets_the_deck_and_by_keyboard_the_terms_which_are_remembered() {
    let desktop = Desktop::default();
    let host = GameWindow::start(&desktop, &[]);
    for name in ["menu.host", "deck.change", "decks.deck.iron-wall", "decks.use"] {
        host.click(name);
    }
    host.wait_for("the deck", |it| it["focus"] == "terms.open" && it["deck"] == "iron-wall");
    for (tabs, row) in [(4, "terms.format"), (0, "terms.series"), (0, "terms.clock")] {
        (0..tabs).for_each(|_| host.press("shift+Tab"));
        host.wait_for(row, |snapshot| snapshot["focus"] == row);
        host.press("Right");
        host.press("Tab");
    }
    host.wait_for("the terms", |it| it["terms"] == "draft, best of 3, 45 s a turn");
    let expected = json!({"format": "draft", "best_of": 3, "clock": 45});
    assert_eq!(saved_settings(&host)["hosting"], expected);
    host.press("Return");
    host.wait_for("the invite", |snapshot| snapshot["invite"].is_string());
}
