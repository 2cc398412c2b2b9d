//! Practice in the formats that deal the cards.

use sealbound_rules::pools::DeckFormat;
use sealbound_tests::window::{Config, Desktop, GameWindow, InputDevice, count};
use serde_json::Value;

fn practise<'a>(desktop: &'a Desktop, language: &str, format: DeckFormat) -> GameWindow<'a> {
    let player = GameWindow::start_with(&Config::for_pictures(language), desktop, &[]);
    player.click("menu.practice");
    player.keep_picture(&format!("practice-constructed-{language}"));
    let index = DeckFormat::ALL.iter().position(|&each| each == format).expect("it is listed");
    player.click(&format!("decks.format.{index}"));
    player.keep_picture(&format!("practice-{format}-{language}"));
    player.click("decks.play");
    player
}

fn wait_for_built(player: &GameWindow<'_>, cards: usize) -> Value {
    player
        .wait_for("the deck's size", |now| now["screen"] == "pool" && count(now, "built") == cards)
}

/// Waits for the table, and checks that the opening hand is from these cards.
fn assert_plays_with(player: &GameWindow<'_>, deck: &Value) {
    let table = player.wait_for_prompt("mulligan");
    let (hand, deck) = (table["me"]["hand"].as_array(), deck.as_array().expect("a list of cards"));
    assert!(hand.expect("a hand").iter().all(|held| deck.contains(&held["card"])), "{table}");
}

#[test]
fn a_draft_against_the_bot_leads_to_a_game_and_back_to_the_same_deck() {
    let desktop = Desktop::default();
    let player = practise(&desktop, "en", DeckFormat::Draft);
    assert_eq!(player.wait_for_screen("draft")["pack"], 1);
    player.keep_picture("practice-draft-start-en");
    let mut picks = Vec::from_iter((0..21).filter_map(|_| player.make_a_pick()));
    let halfway = player.snapshot();
    assert_eq!((&halfway["picks"], &halfway["pack"]), (&picks.clone().into(), &6.into()));
    player.click("draft.whose.1");
    player.wait_for("the bot's picks", |now| now["listed"] == count(&halfway, "their_picks"));
    let place = halfway["offered"].as_array().unwrap().iter().position(Value::is_string).unwrap();
    player.point_at(&format!("draft.card.{place}"));
    player.wait_for("the large card", |now| now["enlarged"] == halfway["offered"][place]);
    player.keep_picture("practice-draft-preview-en");

    picks.extend(std::iter::from_fn(|| player.make_a_pick()));
    assert_eq!(picks.len(), 40);
    let deck = wait_for_built(&player, 30)["built"].clone();
    player.keep_picture("practice-draft-build-en");
    player.click("pool.done");
    assert_plays_with(&player, &deck);
    for name in ["button.menu", "table-concede", "table-concede-now", "result.again"] {
        player.click(name);
    }
    assert_eq!(player.wait_for_screen("pool")["built"], deck);
}

#[test]
fn a_double_click_takes_one_card_and_the_keyboard_picks_too() {
    let desktop = Desktop::default();
    let player = practise(&desktop, "zh", DeckFormat::Draft);
    player.double_click("draft.take-suggested");
    player.wait_for("a pick", |now| count(now, "picks") > 0);
    player.press("Escape");
    player.wait_for("the menu", |now| now["rects"]["table-quit"].is_array());
    player.press("Escape");
    let draft = player.wait_for("no menu", |now| now["rects"]["table-quit"].is_null());
    assert_eq!(count(&draft, "picks"), 1);

    while player.snapshot()["focus"] != "draft.pack" {
        player.press("Tab");
    }
    let place = draft["offered"].as_array().unwrap().iter().position(Value::is_string).unwrap();
    (0..place).for_each(|_| player.press("Right"));
    player.press("Return");
    player.wait_for("the chosen card", |now| now["picks"][1] == draft["offered"][place]);
    player.keep_picture("practice-draft-keys-zh");
}

#[test]
fn a_sealed_deck_is_changed_by_clicks_and_played_only_when_complete() {
    let desktop = Desktop::default();
    let player = practise(&desktop, "zh", DeckFormat::Sealed);
    let suggested = wait_for_built(&player, 30);
    player.keep_picture("practice-sealed-build-zh");
    let rects = suggested["rects"].as_object().unwrap();
    let row = rects.keys().find(|name| name.starts_with("pool.row.")).unwrap();
    player.click(row);
    wait_for_built(&player, 29);
    player.click("pool.done");
    player.click(&row.replace("pool.row.", "pool.card."));
    assert_eq!(wait_for_built(&player, 30)["built"], suggested["built"]);

    player.click("pool.clear");
    wait_for_built(&player, 0);
    player.click("pool.suggest");
    assert_eq!(wait_for_built(&player, 30)["built"], suggested["built"]);

    let other = ["pool.class.0", "pool.class.1"].into_iter().find_map(|class| {
        player.click(class);
        Some(player.snapshot()).filter(|now| now["class"] != suggested["class"])
    });
    player.click("pool.done");
    assert_plays_with(&player, &other.expect("the pool has a second class")["built"]);
}

#[test]
fn a_random_deck_goes_straight_to_the_table() {
    let desktop = Desktop::default();
    let player = practise(&desktop, "en", DeckFormat::Random);
    player.wait_for_prompt("mulligan");
    assert_eq!(player.make_a_move(InputDevice::Mouse), Some("mulligan"));
}
