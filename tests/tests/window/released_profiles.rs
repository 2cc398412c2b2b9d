//! Profiles that a release wrote. Every later one must open them with nothing lost.
//!
//! Ann has a name, a solved puzzle, a card and a deck of her own, a finished match against Cy, and
//! an unfinished one against Bo, whose profile is included too. Their keys serve this test alone.
#![cfg(test)]

use std::fs;
use std::path::Path;

use sealbound_tests::fixtures::{self, copy_of, copy_profile};
use sealbound_tests::window::{Config, Desktop, GameWindow, piece};
use sealbound_tests::{Exit, Running, executable};
use serde_json::{Value, json};
use tempfile::TempDir;

const NAME: &str = "Ann 安";
const CARD: &str = r#"{"version": 1, "cards": [{"id": "paper_tiger", "name": {"en": "Paper Tiger"},
    "tags": ["type.minion", "keyword.taunt"], "cost": 1, "attack": 2, "health": 2}]}
"#;
const ON_LOOPBACK: [&str; 3] = ["--headless", "--bind", "127.0.0.1:0"];

fn run(desktop: &Desktop, profile: &Path, arguments: &[&[&str]]) -> Running {
    let mut command = desktop.command(executable());
    Running::start(command.args(arguments.concat()).arg("--json").arg("--data-dir").arg(profile))
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap()
}

fn used_profile(desktop: &Desktop) -> TempDir {
    let ann = GameWindow::start(desktop, &[]);
    ann.click("menu.settings");
    ann.click("settings.name");
    ann.paste(NAME);
    ann.wait_for("the name", |snapshot| snapshot["name"] == NAME);
    ann.click("page.back");
    ann.click("menu.learn");
    ann.click("learn.puzzle.1");
    let enemy = piece(
        &ann.wait_for("the board", |snapshot| snapshot["them"].is_object())["them"]["hero"]["id"],
    );
    for attacker in [ann.find("me/board", "yard_dog"), ann.find("me/hand", "stray_spark")] {
        ann.drag(&attacker, &enemy);
    }
    ann.wait_for("two hits", |snapshot| snapshot["them"]["hero"]["life"] == 1);
    ann.drag("power.mine", &enemy);
    ann.wait_for("the success", |snapshot| snapshot["closing"] == "puzzle-solved");

    let home = copy_of(ann.profile());
    let (_, starter) = sealbound_assets::DECKS.files().next().unwrap();
    let pairs = starter.lines().filter(|line| line.starts_with(['1', '2']));
    let pair = pairs.clone().find(|line| line.starts_with('2')).unwrap();
    let list = pairs.collect::<Vec<_>>().join("\n").replace(pair, "2 Paper Tiger");
    for (file, contents) in
        [("cards/paper_tiger.json", CARD), ("decks/tigers.txt", &format!("### Tigers\n{list}\n"))]
    {
        let path = home.path().join(file);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
    }
    home
}

fn write_this_release(desktop: &Desktop, folder: &Path) {
    let ann = used_profile(desktop);
    let [bo, cy] = [(); 2].map(|()| TempDir::new().unwrap());
    let start_match = |guest: &TempDir, name, pace| {
        let flags = ["--deck", "tigers", "--pace", pace];
        let mut host = run(desktop, ann.path(), &[&["host"], &ON_LOOPBACK, &flags]);
        let listening = host.expect("listening");
        let flags = ["--headless", "--accept-cards", "--name", name, "--pace", pace];
        [host, run(desktop, guest.path(), &[&["join", text(&listening["invite"])], &flags])]
    };
    assert_eq!(start_match(&cy, "Cy", "0").map(|side| side.finish().status), [Some(0); 2]);
    let mut sides = start_match(&bo, "Bo", "200");
    sides[0].expect_where("step", |step| step["turn"] == 6);
    drop(sides);
    for (name, profile) in [("ann", ann), ("bo", bo)] {
        // This rolls back a write that the crash cut short.
        run(desktop, profile.path(), &[&["history"]]).finish();
        copy_profile(profile.path(), &folder.join(name));
    }
}

fn open_in_the_window(desktop: &Desktop, profile: &Path) {
    let ann = GameWindow::start_in(copy_of(profile), &Config::default(), desktop, &[]);
    ann.wait_for("a match to resume", |snapshot| snapshot["rects"]["menu.resume"].is_array());
    ann.click("menu.learn");
    assert!(
        ann.wait_for_screen("learn")["done"].as_array().unwrap().contains(&json!("every-point"))
    );
    ann.press("Escape");
    ann.click("menu.settings");
    assert_eq!(ann.wait_for_screen("settings")["name"], NAME);
}

fn open_in_the_terminal(desktop: &Desktop, released: &Path) {
    let [ann, bo] = ["ann", "bo"].map(|name| copy_of(&released.join(name)));
    let ask = |arguments: &[&str]| -> Exit {
        let exit = run(desktop, ann.path(), &[arguments]).finish();
        assert_eq!((exit.status, exit.stderr.as_str()), (Some(0), ""), "{arguments:?}");
        exit
    };
    let deck = ask(&["deck", "check", "tigers"]);
    assert!(deck.events[0]["cards"].to_string().contains("paper_tiger"));
    let history = ask(&["history"]);
    let matches: Vec<_> = history.all("match").collect();
    let rows =
        matches.iter().map(|row| ["opponent", "deck", "verdict"].map(|name| text(&row[name])));
    assert_eq!(
        Vec::from_iter(rows),
        [["Bo", "Tigers", "unfinished"], ["Cy", "Tigers", "verified"]]
    );
    let checked = ask(&["verify", text(&matches[1]["record"])]);
    assert_eq!(checked.result()["winner"], matches[1]["winner"]);

    let mut host = run(desktop, ann.path(), &[&["resume"], &ON_LOOPBACK]);
    let listening = host.expect("listening");
    let flags = ["--headless", "--invite", text(&listening["invite"])];
    let mut guest = run(desktop, bo.path(), &[&["resume"], &flags]);
    let started = guest.expect("started");
    assert_eq!(["opponent", "acquaintance"].map(|name| text(&started[name])), [NAME, "friend"]);
    assert_eq!(started["match"], matches[0]["id"]);
    for side in [host, guest] {
        assert_eq!(side.finish().result()["verdict"], "verified");
    }
}

#[test]
fn every_released_profile_opens_and_its_unfinished_match_ends_verified() {
    let desktop = Desktop::default();
    if let Some(folder) = fixtures::to_write("profiles") {
        write_this_release(&desktop, &folder);
    }
    for profiles in fixtures::of_each_release("profiles") {
        open_in_the_window(&desktop, &profiles.join("ann"));
        open_in_the_terminal(&desktop, &profiles);
    }
}
