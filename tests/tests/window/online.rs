//! Sealed matches between real windows.

use std::collections::BTreeSet;
use std::time::{Duration, Instant};

use sealbound_tests::scaled;
use sealbound_tests::window::{Computer, Desktop, Hands, Player};
use serde_json::json;

/// Two windows at one table, through an invite that is copied in one and pasted in the other.
fn seated<'a>(desktop: &'a Desktop, guest_language: &str) -> [Player<'a>; 2] {
    let mut computer = Computer::default();
    computer.settings["confirm_end_turn"] = false.into();
    let host = Player::start_on(&computer, desktop, &[]);
    let guest = Player::start_on(&computer, desktop, &["--lang", guest_language]);
    host.click("menu.host");
    host.click("host.copy");
    let invite = host.sees()["invite"].clone();
    host.until("the invite on the clipboard", |_| invite == host.clipboard());
    guest.click("menu.join");
    guest.click("join.invite");
    guest.paste(&host.clipboard());
    guest.click("join.connect");
    [host, guest].map(|player| {
        player.until_screen("table");
        player
    })
}

#[test]
fn two_windows_play_with_the_mouse_to_the_same_verified_result() {
    play_against("en", Hands::Mouse);
}

#[test]
fn a_guest_plays_by_keyboard_in_chinese() {
    play_against("zh", Hands::Keyboard);
}

/// The host plays with the mouse. They play to a win in the full run, and otherwise until each has
/// played a card and one has attacked.
fn play_against(guest_language: &str, guest_hands: Hands) {
    let desktop = Desktop::default();
    let [host, guest] = seated(&desktop, guest_language);
    let is_over = |player: &Player<'_>| player.sees()["screen"] == "result";
    let (mut made, mut last_move) = ([BTreeSet::new(), BTreeSet::new()], Instant::now());
    while !is_over(&host) {
        for (index, player, hands) in [(0, &host, Hands::Mouse), (1, &guest, guest_hands)] {
            if let Some(kind) = player.make_a_move(hands) {
                made[index].insert(kind);
                last_move = Instant::now();
            }
        }
        let has_seen_enough = made.iter().all(|kinds| kinds.contains("play"))
            && made.iter().any(|kinds| kinds.contains("attack"));
        if scaled(has_seen_enough, false) {
            for name in ["button.menu", "table-concede", "table-concede-now"] {
                host.click(name);
            }
            break;
        }
        assert!(last_move.elapsed() < Duration::from_secs(60), "nobody can move: {}", host.sees());
        std::thread::sleep(Duration::from_millis(20));
    }
    let [here, there] = [&host, &guest]
        .map(|player| player.until("a verified result", |seen| seen["verdict"] == "verified"));
    assert!(made.iter().all(|kinds| kinds.contains("mulligan")));
    assert_eq!(here["hash"].as_str().map(str::len), Some(64));
    assert_eq!((&here["hash"], &here["winner"]), (&there["hash"], &there["winner"]));
}

#[test]
fn chat_arrives_as_typed_and_a_vanished_opponent_pauses_the_table_until_resuming() {
    let desktop = Desktop::default();
    let [host, guest] = seated(&desktop, "zh");
    host.click("button.chat");
    host.click("table-emote-hello");
    guest.until("the emote", |seen| seen["chat"] == json!(["你好！"]));
    guest.press("t");
    guest.until("the chat", |seen| seen["rects"]["table-mute"].is_array());
    guest.paste("**小明** ../x");
    guest.press("Return");
    host.until("the answer", |seen| seen["chat"] == json!(["Hello!", "**小明** ../x"]));

    guest.click("button.menu");
    guest.click("table-leave");
    host.until("the banner", |seen| seen["link_lost"] == true);

    host.click("host.copy");
    host.until("the invite on the clipboard", |seen| seen["invite"] == host.clipboard());
    guest.click("menu.resume");
    guest.click("resume.match.0");
    host.until("the guest's return", |seen| seen["link_lost"] == false);
}
