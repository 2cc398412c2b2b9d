//! The `cards` and `deck` commands, as a player or a script runs them.

use std::fs;
use std::process::Command;

use sealbound_tests::executable;
use serde_json::{Value, json};
use tempfile::TempDir;

const FOX: &str = r#"{"version": 1, "cards": [
    {"id": "fox", "name": {"en": "Fox"}, "tags": ["type.minion", "keyword.taunt"], "health": 1,
     "art": {"scene": "forest"}}]}"#;

/// A working folder with a profile inside.
struct Desk(TempDir);

impl Desk {
    fn with(files: &[(&str, &[u8])]) -> Self {
        let desk = TempDir::new().expect("a temporary folder");
        for (name, bytes) in files {
            let path = desk.path().join(name);
            fs::create_dir_all(path.parent().expect("it is inside")).expect("a folder");
            fs::write(path, bytes).expect("a file");
        }
        Self(desk)
    }

    fn printed(&self, arguments: &[&str]) -> (i32, String) {
        let mut command = Command::new(executable());
        command.current_dir(&self.0).args(["--data-dir", "profile"]).args(arguments);
        let output = command.output().expect("the game starts");
        let status = output.status.code().expect("it exits");
        (status, String::from_utf8(output.stdout).expect("it prints text"))
    }

    fn run(&self, arguments: &[&str]) -> (i32, Vec<Value>) {
        let (status, text) = self.printed(&[&["--json"], arguments].concat());
        (status, text.lines().map(|line| line.parse().expect("a line of JSON")).collect())
    }

    fn error(&self, arguments: &[&str]) -> String {
        let (status, events) = self.run(arguments);
        assert_eq!(status, 1, "{events:?}");
        events[0]["message"].as_str().expect("an error has a message").to_owned()
    }
}

#[test]
fn cards_list_has_the_shipped_cards_and_the_players_own() {
    let desk = Desk::with(&[("mine/fox.json", FOX.as_bytes()), ("mine/notes.txt", b"later")]);
    let (status, cards) = desk.run(&["cards", "list", "--cards", "mine", "--lang", "zh"]);
    assert_eq!(status, 0);
    assert!(cards.iter().filter(|card| card["collectible"] == true).count() > 160);
    let fox = json!({
        "event": "card", "id": "fox", "name": "Fox", "class": "neutral", "rarity": "common",
        "cost": 0, "attack": 0, "health": 1, "collectible": true,
        "tags": ["type.minion", "keyword.taunt"], "text": "嘲讽",
    });
    assert!(cards.contains(&fox));
    assert_eq!(desk.run(&["cards", "list", "ASH wolf"]).1[0]["id"], "ash_wolf");
}

#[test]
fn cards_check_names_the_file_and_line() {
    let (tag, scene) = (FOX.replace("taunt", "tant"), FOX.replace("forest", "forrest"));
    let desk = Desk::with(&[
        ("good/fox.json", FOX.as_bytes()),
        ("tag/fox.json", tag.as_bytes()),
        ("scene/fox.json", scene.as_bytes()),
        ("wide/fox.json", b"\xff\xfe{\0"),
    ]);
    assert_eq!((desk.run(&["cards", "check"]).0, desk.run(&["cards", "check", "good"]).0), (0, 0));
    for (folder, hint) in [("tag", "`keyword.taunt`"), ("scene", "forest")] {
        let (status, events) = desk.run(&["cards", "check", folder]);
        assert_eq!((status, &events[0]["line"]), (1, &json!(2)));
        assert!(events[0]["file"].as_str().unwrap().ends_with("fox.json"));
        assert!(events[0]["message"].as_str().unwrap().contains(hint));
    }
    assert!(desk.error(&["cards", "check", "wide"]).contains("is not UTF-8 text"));
    assert!(desk.error(&["cards", "check", "absent"]).starts_with("cannot use absent"));
    assert!(desk.error(&["cards", "list", "--cards", "tag"]).contains("fox.json:2: unknown tag"));
}

#[test]
fn cards_schema_is_json() {
    let schema: Value = Desk::with(&[]).printed(&["cards", "schema"]).1.parse().unwrap();
    assert_eq!(schema["required"], json!(["version", "cards"]));
}

#[test]
fn a_deck_is_found_by_file_name_or_code() {
    let desk = Desk::with(&[]);
    let (status, decks) = desk.run(&["deck", "list"]);
    assert_eq!((status, decks.len()), (0, 8));
    let pack = decks.iter().find(|deck| deck["id"] == "wolf-pack").unwrap();
    fs::write(desk.0.path().join("copy.txt"), desk.printed(&["deck", "check", "wolf-pack"]).1)
        .unwrap();
    for asked in ["wolf pack", "狼群", "copy.txt", pack["code"].as_str().unwrap()] {
        let (status, found) = desk.run(&["deck", "check", asked]);
        assert_eq!((status, &found[0]["legal"]), (0, &json!(true)), "{asked}");
        assert_eq!((&found[0]["class"], &found[0]["cards"]), (&pack["class"], &pack["cards"]));
    }
    assert!(desk.error(&["deck", "check", "wolf-pak"]).ends_with("the nearest deck is wolf-pack"));
}

#[test]
fn a_draft_is_kept_and_says_what_is_wrong() {
    let draft = "### 草稿\u{1b}[2J\nClass: Warden\n3 Ash Wolf\n2 Ash Wlof\n";
    let desk = Desk::with(&[("profile/decks/draft.txt", draft.as_bytes())]);
    let (status, found) = desk.run(&["deck", "check", "draft"]);
    assert_eq!((status, &found[0]["legal"]), (1, &json!(false)));
    assert_eq!(found[0]["cards"], json!([{"id": "ash_wolf", "name": "Ash Wolf", "count": 3}]));
    let problems = json!([
        "line 4: no card is called \"Ash Wlof\"; the nearest is Ash Wolf",
        "it has 3 cards and needs 30",
        "it has 3 copies of Ash Wolf and may have 2",
    ]);
    assert_eq!(found[0]["problems"], problems);
    let listed = desk.printed(&["deck", "list"]).1;
    assert!(listed.contains("草稿") && !listed.contains('\u{1b}'));
}

#[test]
fn a_picture_is_looked_for_beside_its_cards_own_file() {
    let picture =
        br#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle r="9"/></svg>"#;
    let fox = FOX.replace(r#""scene": "forest""#, r#""file": "fox.svg""#);
    let hen = fox.replace("fox", "hen").replace("Fox", "Hen");
    let desk = Desk::with(&[
        ("mine/fox.json", fox.as_bytes()),
        ("mine/fox.svg", picture),
        ("profile/cards/hen.json", hen.as_bytes()),
        ("profile/cards/hen.svg", picture),
    ]);
    let (status, printed) = desk.printed(&["cards", "check", "--cards", "mine"]);
    assert_eq!(status, 0, "{printed}");
}
