//! Matches with cards that only the host has.

use std::fs;

use serde_json::json;

use crate::player::{Player, assert_verified, text};

/// Gives the player fifteen cards, each with a picture file, and the deck `mice` made of them.
fn add_custom_cards(player: &Player<'_>) {
    let mouse = |number| {
        json!({"id": format!("mouse_{number}"), "name": {"en": format!("Mouse No. {number}")},
            "tags": ["type.minion"], "attack": 4, "health": 4, "art": {"file": "mouse.png"}})
    };
    let cards = json!({"version": 1, "cards": (0..15).map(mouse).collect::<Vec<_>>()});
    let list: Vec<_> = (0..15).map(|number| format!("2 mouse_{number}")).collect();
    for (folder, file, content) in [
        ("profile/cards", "mice.json", cards.to_string()),
        ("profile/decks", "mice.txt", format!("Class: Warden\n{}", list.join("\n"))),
    ] {
        fs::create_dir_all(player.path(folder)).unwrap();
        fs::write(player.path(folder).join(file), content).unwrap();
    }
}

#[test]
fn a_hosts_cards_need_the_guests_consent_and_the_record_verifies_without_their_files() {
    let (ann, bo) = (Player::on_loopback(), Player::on_loopback());
    add_custom_cards(&ann);
    let record = ann.path("match.record");
    let (mut host, invite) = ann.host(&["--deck", "mice", "--record", record.to_str().unwrap()]);
    let refused = bo.join(&invite, &[]).finish();
    assert!(refused.stderr.contains("--accept-cards"), "{}", refused.stderr);
    assert!(text(&host.expect("setback")["message"]).contains("card set"));

    assert_verified(host, bo.join(&invite, &["--accept-cards"]));
    assert!(!bo.path("profile/cards").exists());
    fs::remove_dir_all(ann.path("profile/cards")).unwrap();
    let verified = ann.start(&["verify", record.to_str().unwrap()]).finish();
    assert_eq!(verified.result()["verdict"], "verified");
}

#[test]
fn a_token_that_replaces_the_second_players_gift_is_named_in_the_guests_terminal() {
    let (rogue, bo) = (Player::on_loopback(), Player::on_loopback());
    add_custom_cards(&rogue);
    let comet = json!({"id": "a_comet", "name": {"en": "Comet\u{202e}"}, "token": true,
        "tags": ["type.spell", "role.second_player_gift"],
        "abilities": [{"when": "played", "effects": [{"do": {"damage": 25}, "to": "enemy_hero"}]}]});
    let file = json!({"version": 1, "cards": [comet]});
    fs::write(rogue.path("profile/cards/comet.json"), file.to_string()).unwrap();
    let (host, invite) = rogue.host(&["--deck", "mice"]);
    let declined = bo.join(&invite, &[]).finish();
    let [_, accepted] = assert_verified(host, bo.join(&invite, &["--accept-cards"]));

    for guest in [declined, accepted] {
        let gift = "Changed: the card that the second player starts with\n  \
            name: Wax Token -> Comet\\u202e\n";
        for line in [gift, "New: Comet\\u202e (a_comet)", "Deal 25 damage to the enemy hero."] {
            assert!(guest.stderr.contains(line), "{line} is not in {}", guest.stderr);
        }
        assert!(!guest.stderr.contains('\u{202e}'));
        let events: Vec<_> = guest.all("card_difference").collect();
        assert_eq!(events.len(), 17, "the gift, the token and fifteen mice");
        assert_eq!([&events[0]["subject"], &events[0]["card"]["id"]], ["gift", "a_comet"]);
    }
}

#[test]
fn custom_cards_that_are_in_no_deck_stay_out_of_the_match() {
    let (ann, bo) = (Player::on_loopback(), Player::on_loopback());
    add_custom_cards(&ann);
    for (host, guest) in [(&ann, &bo), (&bo, &ann)] {
        let (host, invite) = host.host(&[]);
        assert_verified(host, guest.join(&invite, &[]));
    }
}

#[test]
fn cards_too_large_to_offer_are_refused_before_anyone_joins() {
    let ann = Player::on_loopback();
    add_custom_cards(&ann);
    let card = |number| {
        json!({"id": format!("long_{number}"), "name": {"en": "Long"}, "tags": ["type.spell"],
            "abilities": [{"when": "played", "effects": vec![json!({"do": {"armor": 1}}); 200]}]})
    };
    let file = json!({"version": 2, "cards": Vec::from_iter((0..300).map(card))});
    fs::write(ann.path("profile/cards/long.json"), file.to_string()).unwrap();
    let exit = ann.play(&["host", "--bind", "127.0.0.1:0"], &["--deck", "mice"]).finish();
    exit.assert_fails_with("1 MiB");
    assert_eq!(exit.all("listening").count(), 0);
}
