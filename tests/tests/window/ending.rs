//! The screens after a game.

use sealbound_tests::window::{Config, Desktop, GameWindow};
use serde_json::json;

use super::online::start_match;

#[test]
fn a_win_turns_over_the_bots_face_down_cards_and_a_key_skips_to_them() {
    let scenario = r#"version 2
cards own
card wolf minion 3/2 cost 3
card snare seal {"when": "card_played", "on": {"side": "enemy", "zone": "cards"}, "effects": [{"do": "counter"}]}
you board: wolf
enemy life: 1
enemy seals: wolf wax 1, snare wax 2
"#;
    let (desktop, mut config) = (Desktop::default(), Config::default());
    config.settings["reduced_motion"] = false.into();
    let player = GameWindow::at_scenario(&config, &desktop, scenario);
    let attack = player.wait_for_prompt("main")["them"]["hero"]["id"].clone();
    player.click(&player.find("me/board", "wolf"));
    player.click(&format!("piece.{attack}"));
    assert_eq!(player.wait_for_screen("result")["mood"], "victory");
    player.press("space");
    let ending = player.wait_for("the end", |snapshot| snapshot["ending_at_rest"] == true);
    assert_eq!(ending["face_down"], json!(["Bluff: Never used", "Seal: Never used"]));
}

#[test]
fn friends_chat_copy_a_deck_and_accept_rematches_from_the_replay_and_the_deck_choice() {
    let desktop = Desktop::default();
    let [host, guest] = start_match(&desktop, "en");
    host.click("button.chat");
    host.click("table-emote-hello");
    guest.wait_for("the emote", |snapshot| snapshot["chat"] == json!(["Hello!"]));
    guest.concede();
    for (player, mood, score) in [(&host, "victory", [1, 0, 0]), (&guest, "defeat", [0, 1, 0])] {
        let result = player.wait_for("the score", |it| it["friend_score"] == json!(score));
        assert_eq!(result["mood"], mood);
    }
    guest.click("table-emote-well-played");
    host.wait_for("both lines", |snapshot| snapshot["chat"] == json!(["Hello!", "Well played"]));

    guest.press("t");
    guest.press("Escape");
    guest.click("result.audit");
    guest.click("result.close");
    guest.click("result.tabs");
    guest.press("Right");
    guest.click("ending.copy-deck");
    guest.wait_for("a deck code", |_| guest.clipboard().starts_with("deck1-"));

    guest.click("result.replay");
    guest.wait_for_screen("table");
    host.click("result.rematch");
    guest.click("rematch.accept");
    for player in [&host, &guest] {
        player.wait_for("an opening hand", |snapshot| snapshot["tray"].is_array());
    }
    host.concede();
    guest.wait_for("an even score", |snapshot| snapshot["friend_score"] == json!([1, 1, 0]));

    guest.click("result.deck");
    host.click("result.rematch");
    let above = guest.wait_for("the offer", |it| it["rects"]["rematch.accept"].is_array());
    assert_ne!(above["screen"], "result");
    guest.press("F2");
    host.wait_for("an opening hand", |snapshot| snapshot["tray"].is_array());
    host.concede();
    guest.wait_for("the lead", |snapshot| snapshot["friend_score"] == json!([2, 1, 0]));
    host.click("result.menu");
    guest.wait_for("the farewell", |snapshot| {
        snapshot["rematch"].as_str().is_some_and(|status| status.ends_with(" has left."))
    });
}
