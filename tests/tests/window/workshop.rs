//! Making cards and building decks in the real window.

use std::fs;

use sealbound_tests::window::{Computer, Desktop, Hands, Player};
use serde_json::{Value, json};

fn pick(player: &Player<'_>, menu: &str, option: &str) {
    player.click(menu);
    // A menu spends its first frame unseen, to learn its size.
    player.until("the menu", |seen| seen["picking"] == true);
    player.click(&format!("pick.{option}"));
}

fn retype(player: &Player<'_>, field: &str, text: &str) {
    player.click(field);
    player.press("ctrl+a");
    player.paste(text);
}

/// Free spells that summon the player's card, so that any opening hand brings it into play.
fn calls(time: &str) -> impl Iterator<Item = Value> {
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
    let mut computer = Computer::default();
    computer.settings["confirm_end_turn"] = false.into();
    let host = Player::start_on(&computer, &desktop, &[]);
    host.click("menu.collection");
    host.click("collection.new-card");
    retype(&host, "card/name/en.text", "Moon Cat");
    host.click("card/attack.number+");
    host.click("card/abilities.add");
    host.until("a target", |seen| seen["rects"]["card/abilities/0/target/side"].is_array());
    pick(&host, "card/abilities/0/effects/0/do", "armor");
    host.until("the rules text", |seen| seen["text"] == "**Battlecry:** Gain 1 Armour.");
    host.click("editor.save");
    host.click("page.back");

    let file = json!({"version": 1, "cards": Value::from_iter(calls("dawn").chain(calls("dusk")))});
    fs::write(host.profile().join("cards/calls.json"), file.to_string()).expect("a card file");
    host.until("the outside edit", |seen| seen["rects"]["collection.card.dawn_1"].is_array());
    pick(&host, "collection.new-deck", "warden");
    for time in ["dawn", "dusk"] {
        retype(&host, "collection.search", &format!("call at {time}"));
        host.until("the search", |seen| seen["shown"] == 7);
        for number in (1..=7).chain(1..=7) {
            host.click(&format!("collection.card.{time}_{number}"));
        }
    }
    retype(&host, "collection.search", "moon cat armour");
    host.until("the search", |seen| seen["shown"] == 1);
    (0..3).for_each(|_| host.click("collection.card.moon_cat"));
    let built = host.until("a refusal", |seen| seen["note"] != "");
    assert_eq!(
        (&built["problems"], &built["curve"]),
        (&json!([]), &json!([28, 0, 2, 0, 0, 0, 0, 0]))
    );
    host.click("builder.use");

    host.click("menu.host");
    let invite = host.until("the invite", |seen| seen["invite"].is_string())["invite"].clone();
    let guest = Player::start_on(&computer, &desktop, &["join", invite.as_str().expect("text")]);
    let offer = guest.until("the offer", |seen| seen["differences"].is_array());
    assert_eq!(offer["differences"].as_array().map(Vec::len), Some(15));
    guest.click("offer.accept");

    let has_cat = |seen: &Value| seen["them"]["board"][0]["card"] == "moon_cat";
    let seen = guest.until("the card on the guest's table", |seen| {
        host.make_a_move(Hands::Mouse);
        guest.make_a_move(Hands::Mouse);
        has_cat(seen)
    });
    assert_eq!(seen["them"]["board"][0]["attack"], 3);
    for name in ["button.menu", "table-concede", "table-concede-now"] {
        guest.click(name);
    }
    for player in [&host, &guest] {
        player.until("a verified result", |seen| seen["verdict"] == "verified");
    }
    assert!(!guest.profile().join("cards").exists());
}

#[test]
fn a_pasted_deck_is_changed_by_keyboard_copied_deleted_and_brought_back() {
    let desktop = Desktop::default();
    let player = Player::start(&desktop, &[]);
    player.click("menu.collection");
    player.until_screen("collection");
    player.paste("### 狼群二号\r\n# Class: Warden\r\n# 2x (3) Ash Wolf\r\n");
    player.until("the deck", |seen| seen["deck_size"] == 2);
    let is_reached = (0..20).any(|_| {
        player.press("Tab");
        player.sees()["focus"] == "collection.cards"
    });
    assert!(is_reached, "Tab never comes to the cards");
    ["Right", "Return", "Return", "Delete"].iter().for_each(|key| player.press(key));
    player.until("one more card", |seen| seen["deck_size"] == 3);

    pick(&player, "builder.more", "copy-list");
    let file = player.profile().join("decks/狼群二号.txt");
    let list = fs::read_to_string(&file).expect("the deck's file");
    player.until("the list on the clipboard", |_| player.clipboard() == list);
    pick(&player, "builder.more", "delete");
    player.until("the shelf", |seen| seen["decks"].is_array());
    assert!(!file.exists());
    player.click("collection.undelete");
    assert_eq!(fs::read_to_string(&file).ok(), Some(list));
}
