//! The history and the replay viewer.

use std::fs;
use std::path::Path;

use sealbound_tests::window::{Config, Desktop, GameWindow};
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

/// Plays a match from `profile` as Ann, with a card that is deleted afterwards.
fn play_with_a_temporary_card(desktop: &Desktop, profile: &Path) -> Exit {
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

fn known_cards(snapshot: &Value, side: &str) -> usize {
    snapshot[side]["hand"]
        .as_array()
        .expect("a hand")
        .iter()
        .filter(|held| held["card"].is_string())
        .count()
}

#[test]
fn a_match_is_replayed_from_the_other_seat_after_its_card_was_deleted() {
    let desktop = Desktop::default();
    let mut config = Config::default();
    config.settings["technical_details"] = true.into();
    let player = GameWindow::start_with(&config, &desktop, &[]);
    let played = play_with_a_temporary_card(&desktop, player.profile());
    let hashes: Vec<_> = played.all("step").map(|step| step["hash"].clone()).collect();
    let won = u8::from(played.result()["winner"] == 0);
    let history = run(&desktop, player.profile(), &["history"]).finish();
    let friend = history.all("friend_results").next().unwrap();
    assert_eq!((&friend["name"], &friend["won"]), (&json!("Bob"), &json!(won)));
    assert_eq!(history.all("deck_results").next().unwrap()["won"], won);

    player.click("welcome.decline");
    player.click("menu.history");
    player.click("past.row.0");
    player.wait_for("the replay to run", |snapshot| snapshot["replay"]["running"] == true);
    player.press("Home");
    player.press("Down");
    let as_host = player.wait_for("turn 1", |snapshot| {
        snapshot["turn"] == 1 && snapshot["replay"]["running"] == false
    });
    assert!(known_cards(&as_host, "me") >= 3 && known_cards(&as_host, "them") <= 1);
    player.click("replay.other-seat");
    let as_guest = player
        .wait_for("the other seat", |snapshot| snapshot["me"]["hero"] == as_host["them"]["hero"]);
    assert!(known_cards(&as_guest, "me") >= 3 && known_cards(&as_guest, "them") <= 1);
    player.click("replay.both-hands");
    player.wait_for("both hands", |snapshot| snapshot["them"]["hand"] == as_host["me"]["hand"]);

    player.click("replay.timeline");
    let snapshot = player
        .wait_for("a jump", |snapshot| snapshot["replay"]["step"] != as_guest["replay"]["step"]);
    let middle = snapshot["replay"]["step"].as_u64().unwrap() as usize;
    assert!(middle.abs_diff(hashes.len() / 2) <= hashes.len() / 20);
    for (button, step) in [("replay.step-on", middle + 1), ("replay.step-back", middle)] {
        player.click(button);
        let snapshot = player.wait_for(button, |snapshot| snapshot["replay"]["step"] == step);
        assert_eq!(snapshot["replay"]["hash"], hashes[step]);
    }

    let copy = player.profile().join("copy.record");
    player.click("replay.export");
    player.wait_for("the name's field", |snapshot| snapshot["focus"] == "picker.name");
    player.press("ctrl+a");
    player.paste(text(&copy));
    player.click("picker.export");
    player.wait_for("the export", |snapshot| snapshot["saved"].is_string());
    let verified = run(&desktop, player.profile(), &["verify", text(&copy)]).finish();
    assert_eq!(verified.result()["verdict"], "verified");
    assert_eq!(verified.result()["hash"], played.result()["hash"]);

    player.click("page.back");
    player.click("replay.play-on");
    let snapshot = player.wait_for("a move to make", |snapshot| snapshot["prompt"].is_string());
    assert_eq!(snapshot["me"]["hero"]["id"], as_guest["me"]["hero"]["id"]);
}

#[test]
fn a_desync_in_a_read_only_folder_opens_at_its_step() {
    let (desktop, folder) = (Desktop::default(), TempDir::new().unwrap());
    let record = folder.path().join("small-desync.record");
    let released = Path::new(env!("CARGO_MANIFEST_DIR")).join("fixtures/0.1.0/small-desync.record");
    fs::copy(released, &record).unwrap();
    // Permissions would not stop the desktop's root.
    let mut mount = desktop.command("mount");
    assert!(
        mount.args(["--bind", "-o", "ro"]).args([folder.path(); 2]).status().unwrap().success()
    );

    let player = GameWindow::start(&desktop, &["replay", text(&record)]);
    let snapshot = player.wait_for("the verdict", |snapshot| snapshot["verdict"] == "desync");
    let explained = run(&desktop, player.profile(), &["desync", text(&record)]).finish();
    assert_eq!(snapshot["replay"]["step"], explained.all("desync").next().unwrap()["step"]);
    player.press("Escape");
    player.wait_for_screen("menu");
}

#[test]
fn a_match_with_no_audit_shows_the_players_own_hand_and_no_other() {
    let (desktop, other) = (Desktop::default(), TempDir::new().unwrap());
    let player = GameWindow::start(&desktop, &[]);
    let hosting = ["host", "--headless", "--bind", "127.0.0.1:0"];
    let mut host = run(&desktop, player.profile(), &hosting);
    let invite = host.expect("listening")["invite"].clone();
    let joining = ["join", invite.as_str().unwrap(), "--headless", "--drift", "12"];
    assert_eq!(run(&desktop, other.path(), &joining).finish().result()["verdict"], "desync");
    host.finish();

    player.click("menu.history");
    player.click("past.row.0");
    let snapshot = player.wait_for("the verdict", |snapshot| snapshot["verdict"] == "desync");
    assert_eq!(Some(known_cards(&snapshot, "me")), snapshot["me"]["hand"].as_array().map(Vec::len));
    assert!(known_cards(&snapshot, "me") >= 2 && known_cards(&snapshot, "them") <= 1);
}
