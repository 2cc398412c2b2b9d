//! The tutorial, puzzles, undo, the history and the replay viewer.

use std::fs;
use std::path::Path;

use sealbound_tests::window::{Computer, Desktop, Player, piece};
use sealbound_tests::{Exit, Running, executable};
use serde_json::{Value, json};
use tempfile::TempDir;

const OWN_CARD: &str = r#"{"version": 1, "cards": [{"id": "paper_tiger", "name": {"en": "Paper Tiger"},
    "tags": ["type.minion"], "cost": 1, "attack": 2, "health": 2}]}"#;

fn run(desktop: &Desktop, profile: &Path, arguments: &[&str]) -> Running {
    let mut command = desktop.command(executable());
    Running::start(command.args(arguments).arg("--json").arg("--data-dir").arg(profile))
}

fn text(path: &Path) -> &str {
    path.to_str().expect("a temporary path is text")
}

fn until_enemy_life(player: &Player<'_>, life: u8) -> String {
    let seen = player.until("their life", |seen| seen["them"]["hero"]["life"] == life);
    piece(&seen["them"]["hero"]["id"])
}

/// Does what the tutorial points at, to its end, and gives the beats that it went through.
fn follow_the_tutorial(player: &Player<'_>) -> Vec<Value> {
    let mut beats = Vec::new();
    loop {
        let is_new = |seen: &Value| seen["beat"].is_string() && beats.last() != Some(&seen["beat"]);
        let has = |seen: &Value, name: &str| seen["rects"][name].is_array();
        let seen = player.until("the next beat", |seen| {
            seen["closing"].is_string() || is_new(seen) && seen["prompt"].is_string()
        });
        match seen["beat"].clone() {
            Value::Null => return beats,
            beat => beats.push(beat),
        }
        if has(&seen, "tutorial.next") {
            player.click("tutorial.next");
        } else if has(&seen, "tutorial.to") {
            player.drag("tutorial.from", "tutorial.to");
        } else {
            player.click("tutorial.from");
        }
    }
}

#[test]
fn a_new_player_finishes_the_tutorial_and_the_first_puzzle() {
    let desktop = Desktop::default();
    let player = Player::start(&desktop, &[]);
    player.click("welcome.start");
    let beats = follow_the_tutorial(&player);
    let mut rest = beats.iter();
    assert!(["set", "bluff", "break"].iter().all(|&it| rest.any(|beat| beat == it)), "{beats:?}");
    assert_eq!((rest.next(), &player.sees()["closing"]), (None, &json!("tutorial-done")));

    player.click("tutorial.puzzles");
    let enemy = until_enemy_life(&player, 6);
    player.drag(&player.find("me/board", "yard_dog"), &enemy);
    until_enemy_life(&player, 3);
    player.click("button.turn");
    player.until("a reminder of the moves left", |seen| seen["complaint"].is_string());
    player.click("button.turn");
    player.until("the dialog", |seen| seen["focus"] == "puzzle.again" && seen["at_rest"] == true);
    player.click("puzzle.again");
    until_enemy_life(&player, 6);
    player.drag(&player.find("me/board", "yard_dog"), &enemy);
    player.drag(&player.find("me/hand", "stray_spark"), &enemy);
    until_enemy_life(&player, 1);
    player.drag("power.mine", &enemy);
    player.until("the success", |seen| seen["closing"] == "puzzle-solved");

    player.press("Escape");
    assert!(player.until_screen("menu")["rects"]["welcome.start"].is_null());
    player.click("menu.learn");
    let done = &player.until_screen("learn")["done"];
    assert_eq!(done, &json!(["every-point", "tutorial", "tutorial-offer"]));
    player.click("learn.glossary");
    let entries = player.until_screen("glossary")["entries"].to_string();
    assert!(entries.contains("Taunt") && entries.contains("Bluff"));
}

#[test]
fn undo_in_practice_takes_back_the_bots_turn_too() {
    let board = "version 1\ncards own\ncard ogre minion 4/4\ncard cat minion 1/1\n\
        both deck: 5 cat\nyou board: ogre\nyou mana: 0";
    let desktop = Desktop::default();
    let player = Player::at_board(&Computer::default(), &desktop, board);
    player.drag(&player.find("me/board", "ogre"), &until_enemy_life(&player, 30));
    until_enemy_life(&player, 26);
    player.press("e");
    player.until("the next turn", |seen| seen["turn"] == 3 && seen["prompt"] == "main");
    player.click("table.undo");
    let seen = player.until("the first turn", |seen| seen["turn"] == 1);
    assert_eq!((&seen["them"]["hero"]["life"], &seen["them"]["board"]), (&json!(26), &json!([])));
    player.press("u");
    until_enemy_life(&player, 30);
}

/// Plays a match from `profile` as Ann, with a card that is deleted afterwards.
fn play_with_a_passing_card(desktop: &Desktop, profile: &Path) -> Exit {
    let (folder, other) = (TempDir::new().expect("a folder"), TempDir::new().expect("a folder"));
    let (_, starter) = sealbound_assets::DECKS.files().next().expect("a starter");
    let pair = starter.lines().find(|line| line.starts_with('2')).expect("a pair of cards");
    let deck = folder.path().join("deck.txt");
    fs::write(&deck, starter.replace(pair, "2 Paper Tiger")).expect("it is written");
    fs::write(folder.path().join("own.json"), OWN_CARD).expect("it is written");
    let both = ["--headless", "--cards", text(folder.path()), "--deck", text(&deck), "--name"];
    let hosting = [&["host", "--bind", "127.0.0.1:0"], &both[..], &["Ann"]].concat();
    let mut host = run(desktop, profile, &hosting);
    let listening = host.expect("listening");
    let joining =
        [&["join", listening["invite"].as_str().expect("an invite")], &both[..], &["Bob"]].concat();
    assert_eq!(run(desktop, other.path(), &joining).finish().result()["verdict"], "verified");
    host.finish()
}

fn known_cards(seen: &Value, side: &str) -> usize {
    seen[side]["hand"]
        .as_array()
        .expect("a hand")
        .iter()
        .filter(|held| held["card"].is_string())
        .count()
}

#[test]
fn a_match_is_replayed_from_the_other_seat_after_its_card_was_deleted() {
    let desktop = Desktop::default();
    let player = Player::start(&desktop, &[]);
    let played = play_with_a_passing_card(&desktop, player.profile());
    let hashes: Vec<_> = played.all("step").map(|step| step["hash"].clone()).collect();
    let won = u8::from(played.result()["winner"] == 0);
    let history = run(&desktop, player.profile(), &["history"]).finish();
    let friend = history.all("friend_results").next().unwrap();
    assert_eq!((&friend["name"], &friend["won"]), (&json!("Bob"), &json!(won)));
    assert_eq!(history.all("deck_results").next().unwrap()["won"], won);

    player.click("welcome.decline");
    player.click("menu.history");
    player.click("past.row.0");
    player.until("the film to run", |seen| seen["replay"]["running"] == true);
    player.press("Home");
    player.press("Down");
    let as_host =
        player.until("turn 1", |seen| seen["turn"] == 1 && seen["replay"]["running"] == false);
    assert!(known_cards(&as_host, "me") >= 3 && known_cards(&as_host, "them") <= 1);
    player.click("replay.other-seat");
    let as_guest =
        player.until("the other seat", |seen| seen["me"]["hero"] == as_host["them"]["hero"]);
    assert!(known_cards(&as_guest, "me") >= 3 && known_cards(&as_guest, "them") <= 1);
    player.click("replay.both-hands");
    player.until("both hands", |seen| seen["them"]["hand"] == as_host["me"]["hand"]);

    player.click("replay.timeline");
    let seen = player.until("a jump", |seen| seen["replay"]["step"] != as_guest["replay"]["step"]);
    let middle = seen["replay"]["step"].as_u64().unwrap() as usize;
    assert!(middle.abs_diff(hashes.len() / 2) <= hashes.len() / 20);
    for (button, step) in [("replay.step-on", middle + 1), ("replay.step-back", middle)] {
        player.click(button);
        let seen = player.until(button, |seen| seen["replay"]["step"] == step);
        assert_eq!(seen["replay"]["hash"], hashes[step]);
    }

    let copy = player.profile().join("copy.record");
    player.click("replay.export");
    player.until("the name's field", |seen| seen["focus"] == "picker.name");
    player.press("ctrl+a");
    player.paste(text(&copy));
    player.click("picker.export");
    player.until("the export", |seen| seen["saved"].is_string());
    let verified = run(&desktop, player.profile(), &["verify", text(&copy)]).finish();
    assert_eq!(verified.result()["verdict"], "verified");
    assert_eq!(verified.result()["hash"], played.result()["hash"]);

    player.click("page.back");
    player.click("replay.play-on");
    let seen = player.until("a move to make", |seen| seen["prompt"].is_string());
    assert_eq!(seen["me"]["hero"]["id"], as_guest["me"]["hero"]["id"]);
}

#[test]
fn a_desync_in_a_read_only_folder_opens_at_its_step() {
    let (desktop, folder) = (Desktop::default(), TempDir::new().unwrap());
    let record = folder.path().join("small-desync.record");
    let kept = Path::new(env!("CARGO_MANIFEST_DIR")).join("fixtures/0.1.0/small-desync.record");
    fs::copy(kept, &record).unwrap();
    // Permissions would not stop the desktop's root.
    let mut mount = desktop.command("mount");
    assert!(
        mount.args(["--bind", "-o", "ro"]).args([folder.path(); 2]).status().unwrap().success()
    );

    let player = Player::start(&desktop, &["replay", text(&record)]);
    let seen = player.until("the verdict", |seen| seen["verdict"] == "desync");
    let explained = run(&desktop, player.profile(), &["desync", text(&record)]).finish();
    assert_eq!(seen["replay"]["step"], explained.all("desync").next().unwrap()["step"]);
    player.press("Escape");
    player.until_screen("menu");
}

#[test]
fn a_match_with_no_audit_shows_the_players_own_hand_and_no_other() {
    let (desktop, other) = (Desktop::default(), TempDir::new().unwrap());
    let player = Player::start(&desktop, &[]);
    let hosting = ["host", "--headless", "--bind", "127.0.0.1:0"];
    let mut host = run(&desktop, player.profile(), &hosting);
    let invite = host.expect("listening")["invite"].clone();
    let joining = ["join", invite.as_str().unwrap(), "--headless", "--drift", "12"];
    assert_eq!(run(&desktop, other.path(), &joining).finish().result()["verdict"], "desync");
    host.finish();

    player.click("menu.history");
    player.click("past.row.0");
    let seen = player.until("the verdict", |seen| seen["verdict"] == "desync");
    assert_eq!(Some(known_cards(&seen, "me")), seen["me"]["hand"].as_array().map(Vec::len));
    assert!(known_cards(&seen, "me") >= 2 && known_cards(&seen, "them") <= 1);
}
