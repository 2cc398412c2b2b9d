//! `sealbound cards`.

use serde_json::{Value, json};

use crate::work_dir::WorkDir;

pub(crate) const FOX: &str = r#"{"version": 1, "cards": [
    {"id": "fox", "name": {"en": "Fox"}, "tags": ["type.minion", "keyword.taunt"], "health": 1,
     "art": {"scene": "forest"}}]}"#;

#[test]
fn cards_list_has_the_shipped_cards_and_the_players_own() {
    let dir = WorkDir::with(&[("mine/fox.json", FOX.as_bytes()), ("mine/notes.txt", b"later")]);
    let (status, cards) = dir.json(&["cards", "list", "--cards", "mine", "--lang", "zh"]);
    assert_eq!(status, 0);
    assert!(cards.iter().filter(|card| card["collectible"] == true).count() > 160);
    let fox = json!({
        "event": "card", "id": "fox", "name": "Fox", "class": "neutral", "rarity": "common",
        "cost": 0, "attack": 0, "health": 1, "collectible": true,
        "tags": ["type.minion", "keyword.taunt"], "text": "嘲讽",
    });
    assert!(cards.contains(&fox));
    assert_eq!(dir.json(&["cards", "list", "ASH wolf"]).1[0]["id"], "ash_wolf");
}

#[test]
fn cards_check_names_the_file_and_line() {
    let (tag, scene) = (FOX.replace("taunt", "tant"), FOX.replace("forest", "forrest"));
    let dir = WorkDir::with(&[
        ("good/fox.json", FOX.as_bytes()),
        ("tag/fox.json", tag.as_bytes()),
        ("scene/fox.json", scene.as_bytes()),
        ("latin/fox.json", b"{\"caf\xe9\": 1}"),
    ]);
    assert_eq!((dir.json(&["cards", "check"]).0, dir.json(&["cards", "check", "good"]).0), (0, 0));
    for (folder, hint) in [("tag", "`keyword.taunt`"), ("scene", "forest")] {
        let (status, events) = dir.json(&["cards", "check", folder]);
        assert_eq!((status, &events[0]["line"]), (1, &json!(2)));
        assert!(events[0]["file"].as_str().unwrap().ends_with("fox.json"));
        assert!(events[0]["message"].as_str().unwrap().contains(hint));
    }
    assert!(dir.error(&["cards", "check", "latin"]).contains("is not UTF-8 text"));
    assert!(dir.error(&["cards", "check", "absent"]).starts_with("cannot use absent"));
    assert!(dir.error(&["cards", "list", "--cards", "tag"]).contains("fox.json:2: unknown tag"));
}

#[test]
fn cards_schema_is_json() {
    let schema: Value = WorkDir::new().text(&["cards", "schema"]).1.parse().unwrap();
    assert_eq!(schema["required"], json!(["version", "cards"]));
}

#[test]
fn a_picture_is_looked_for_beside_its_cards_own_file() {
    let picture =
        br#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle r="9"/></svg>"#;
    let fox = FOX.replace(r#""scene": "forest""#, r#""file": "fox.svg""#);
    let hen = fox.replace("fox", "hen").replace("Fox", "Hen");
    let dir = WorkDir::with(&[
        ("mine/fox.json", fox.as_bytes()),
        ("mine/fox.svg", picture),
        ("profile/cards/hen.json", hen.as_bytes()),
        ("profile/cards/hen.svg", picture),
    ]);
    let (status, printed) = dir.text(&["cards", "check", "--cards", "mine"]);
    assert_eq!(status, 0, "{printed}");
}

#[test]
fn cards_check_takes_one_file_in_any_encoding_with_a_byte_order_mark() {
    let wide =
        format!("\u{feff}{FOX}").encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
    let dir = WorkDir::with(&[("fox.json", FOX.as_bytes()), ("wide.json", &wide)]);
    let [plain, wide] = ["fox.json", "wide.json"].map(|file| dir.json(&["cards", "check", file]));
    assert_eq!((plain.0, &plain), (0, &wide));
}

#[test]
fn a_card_file_that_is_not_read_is_named() {
    for file in ["pack/fox.json", "fox.json.txt"] {
        let dir = WorkDir::with(&[(&format!("profile/cards/{file}"), FOX.as_bytes())]);
        let (status, events) = dir.json(&["cards", "check"]);
        let message = events[0]["message"].as_str().unwrap().replace('\\', "/");
        assert!(status == 1 && message.contains(&format!("{file} is not read")), "{message}");
    }
}

#[test]
fn two_files_with_one_id_are_both_named() {
    let copies = ["profile/cards/fox.json", "profile/cards/fox (1).json"];
    let (_, printed) =
        WorkDir::with(&copies.map(|file| (file, FOX.as_bytes()))).text(&["cards", "check"]);
    assert!(printed.contains("fox.json") && printed.contains("fox (1).json"), "{printed}");
}

#[test]
fn a_name_cannot_turn_the_terminals_text_around() {
    let dir = WorkDir::with(&[("fox.json", FOX.replace("Fox", "Fox\u{202e}").as_bytes())]);
    assert!(dir.text(&["cards", "list", "--cards", "fox.json"]).1.contains("Fox\\u202e ["));
}
