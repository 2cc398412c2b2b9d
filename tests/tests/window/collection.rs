//! Making cards and building decks in the real window.

use std::fs;

use sealbound_tests::window::{Config, Desktop, GameWindow, InputDevice};
use serde_json::{Value, json};

fn pick(player: &GameWindow<'_>, menu: &str, option: &str) {
    player.click(menu);
    // A menu is invisible in its first frame, which only measures it.
    player.wait_for("the menu", |snapshot| snapshot["picking"] == true);
    player.click(&format!("pick.{option}"));
}

fn retype(player: &GameWindow<'_>, field: &str, text: &str) {
    player.click(field);
    player.press("ctrl+a");
    player.paste(text);
}

/// Free spells that summon the player's card, so that any opening hand brings it into play.
fn summoning_spells(time: &str) -> impl Iterator<Item = Value> {
    (1..=7).map(move |number| {
        json!({
            "id": format!("{time}_{number}"), "name": {"en": format!("Call at {time} {number}")},
            "tags": ["type.spell"],
            "abilities": [{"when": "played", "effects": [{"do": {"summon": "moon_cat"}}]}],
        })
    })
}

#[test]
fn a_new_player_makes_a_card_builds_a_deck_and_plays_both_against_a_stranger() {
    let desktop = Desktop::default();
    let mut config = Config::default();
    config.settings["confirm_end_turn"] = false.into();
    let host = GameWindow::start_with(&config, &desktop, &[]);
    host.click("menu.collection");
    host.click("collection.new-card");
    retype(&host, "card/name/en.text", "Moon Cat");
    host.click("card/attack.number+");
    host.click("card/abilities.add");
    host.wait_for("a target", |snapshot| {
        snapshot["rects"]["card/abilities/0/target/side"].is_array()
    });
    pick(&host, "card/abilities/0/effects/0/do", "armor");
    host.wait_for("the rules text", |snapshot| snapshot["text"] == "**Battlecry:** Gain 1 Armour.");
    host.click("editor.save");
    host.click("page.back");

    let file = json!({"version": 1, "cards": Value::from_iter(summoning_spells("dawn").chain(summoning_spells("dusk")))});
    fs::write(host.profile().join("cards/calls.json"), file.to_string()).expect("a card file");
    host.wait_for("the outside edit", |snapshot| {
        snapshot["rects"]["collection.card.dawn_1"].is_array()
    });
    host.click("collection.new-deck");
    host.click("class.warden");
    for time in ["dawn", "dusk"] {
        retype(&host, "collection.search", &format!("call at {time}"));
        host.wait_for("the search", |snapshot| snapshot["shown"] == 7);
        for number in (1..=7).chain(1..=7) {
            host.click(&format!("collection.card.{time}_{number}"));
        }
    }
    retype(&host, "collection.search", "moon cat armour");
    host.wait_for("the search", |snapshot| snapshot["shown"] == 1);
    (0..3).for_each(|_| host.click("collection.card.moon_cat"));
    let built = host.wait_for("a refusal", |snapshot| snapshot["note"] != "");
    assert_eq!(
        (&built["problems"], &built["curve"]),
        (&json!([]), &json!([28, 0, 2, 0, 0, 0, 0, 0]))
    );
    host.click("builder.use");

    let guest = GameWindow::start_with(&config, &desktop, &["join", &host.open_table(&[])]);
    let offer = guest.wait_for("the offer", |snapshot| snapshot["differences"].is_array());
    assert_eq!(offer["differences"].as_array().map(Vec::len), Some(15));
    guest.click("offer.accept");

    let has_cat = |snapshot: &Value| snapshot["them"]["board"][0]["card"] == "moon_cat";
    let snapshot = guest.wait_for("the card on the guest's table", |snapshot| {
        host.make_a_move(InputDevice::Mouse);
        guest.make_a_move(InputDevice::Mouse);
        has_cat(snapshot)
    });
    assert_eq!(snapshot["them"]["board"][0]["attack"], 3);
    for name in ["button.menu", "table-concede", "table-concede-now"] {
        guest.click(name);
    }
    for player in [&host, &guest] {
        player.wait_for("a verified result", |snapshot| snapshot["verdict"] == "verified");
    }
    assert!(!guest.profile().join("cards").exists());
}

#[test]
fn a_pasted_deck_is_changed_by_keyboard_copied_deleted_and_restored() {
    let desktop = Desktop::default();
    let player = GameWindow::start(&desktop, &[]);
    player.click("menu.collection");
    player.wait_for_screen("collection");
    player.paste("### 狼群二号\r\n# Class: Warden\r\n# 2x (3) Ash Wolf\r\n");
    player.wait_for("the deck", |snapshot| snapshot["deck_size"] == 2);
    let is_reached = (0..20).any(|_| {
        player.press("Tab");
        player.snapshot()["focus"] == "collection.cards"
    });
    assert!(is_reached, "Tab never comes to the cards");
    ["Right", "Return", "Return", "Delete"].iter().for_each(|key| player.press(key));
    player.wait_for("one more card", |snapshot| snapshot["deck_size"] == 3);

    pick(&player, "builder.more", "copy-list");
    let file = player.profile().join("decks/狼群二号.txt");
    let list = fs::read_to_string(&file).expect("the deck's file");
    player.wait_for("the list on the clipboard", |_| player.clipboard() == list);
    pick(&player, "builder.more", "delete");
    player.wait_for("the deck list", |snapshot| snapshot["decks"].is_array());
    assert!(!file.exists());
    player.click("collection.undelete");
    assert_eq!(fs::read_to_string(&file).ok(), Some(list));
}

#[test]
fn a_cards_own_picture_is_chosen_in_the_file_browser() {
    let (desktop, elsewhere) = (Desktop::default(), tempfile::tempdir().expect("a folder"));
    let picture = elsewhere.path().join("Red Sun.svg");
    let sun = r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle r="7" fill="red"/></svg>"#;
    fs::write(&picture, sun).expect("a picture");
    let player = GameWindow::start_with(&Config::for_pictures("en"), &desktop, &[]);
    for name in ["menu.collection", "collection.new-card"] {
        player.click(name);
    }
    player.keep_picture("editor-without-picture");
    // Escape leaves the field, and not the editor.
    player.click("card/name/en.text");
    player.press("Escape");
    player.click("card/art/file");
    retype(&player, "picker.name", &picture.to_string_lossy());
    player.keep_picture("picture-browser");
    player.press("Return");
    player.wait_for("the picture", |snapshot| snapshot["card"]["art"]["file"] == "red-sun.svg");
    player.keep_picture("editor-with-picture");
    assert!(player.profile().join("cards/red-sun.svg").exists());
    player.click("card/art/file");
    player.wait_for("the figure again", |snapshot| snapshot["card"]["art"]["file"].is_null());
}
