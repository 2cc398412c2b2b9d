//! `sealbound deck`.

use serde_json::json;

use crate::work_dir::WorkDir;

#[test]
fn a_deck_is_found_by_file_name_or_code() {
    let dir = WorkDir::new();
    let (status, decks) = dir.json(&["deck", "list"]);
    assert_eq!((status, decks.len()), (0, 12));
    let pack = decks.iter().find(|deck| deck["id"] == "wolf-pack").unwrap();
    dir.write("copy.txt", dir.text(&["deck", "check", "wolf-pack"]).1);
    for asked in ["wolf pack", "狼群", "copy.txt", pack["code"].as_str().unwrap()] {
        let (status, found) = dir.json(&["deck", "check", asked]);
        assert_eq!((status, &found[0]["legal"]), (0, &json!(true)), "{asked}");
        assert_eq!((&found[0]["class"], &found[0]["cards"]), (&pack["class"], &pack["cards"]));
    }
    assert!(dir.error(&["deck", "check", "wolf-pak"]).ends_with("the nearest deck is wolf-pack"));
}

#[test]
fn a_draft_is_kept_and_says_what_is_wrong() {
    let draft = "### 草稿\u{1b}[2J\nClass: Warden\n3 Ash Wolf\n2 Ash Wlof\n";
    let dir = WorkDir::with(&[("profile/decks/draft.txt", draft.as_bytes())]);
    let (status, found) = dir.json(&["deck", "check", "draft"]);
    assert_eq!((status, &found[0]["legal"]), (1, &json!(false)));
    assert_eq!(found[0]["cards"], json!([{"id": "ash_wolf", "name": "Ash Wolf", "count": 3}]));
    let problems = json!([
        "line 4: no card is called \"Ash Wlof\"; the nearest is Ash Wolf",
        "it has 3 cards and needs 30",
        "it has 3 copies of Ash Wolf and may have 2",
    ]);
    assert_eq!(found[0]["problems"], problems);
    let listed = dir.text(&["deck", "list"]).1;
    assert!(listed.contains("草稿") && !listed.contains('\u{1b}'));
}

#[test]
fn tune_gives_a_legal_deck_that_its_seed_decides() {
    let dir = WorkDir::new();
    let tune = |flags: &str| {
        let arguments = format!("deck tune --games 100 --budget 10 {flags}");
        let (status, events) = dir.json(&arguments.split(' ').collect::<Vec<_>>());
        assert_eq!((status, &events[0]["legal"]), (0, &json!(true)), "{events:?}");
        (events[0]["class"].clone(), events[0]["code"].clone())
    };
    let first = tune("--class warden");
    assert_eq!(first.0, "warden");
    assert_eq!(tune("--class warden"), first);
    assert_ne!(tune("--class warden --bot expert"), first);
    assert_eq!(tune("--from wolf-pack").0, "wildcaller");
    let error = dir.error(&["deck", "tune", "--from", "wolf-pack", "--class", "warden"]);
    assert!(error.contains("--class is warden"), "{error}");
}

#[test]
fn every_file_among_the_decks_is_listed_and_a_side_board_is_noted() {
    let list = b"Class: Warden\n2 Ash Wolf\nSideboard\n1 Barn Owl";
    let dir = WorkDir::with(&[("profile/decks/old/x.txt", list), ("profile/decks/y.docx", b"PK")]);
    dir.write("profile/decks/old/x.csv", list);
    let decks = dir.json(&["deck", "list"]).1;
    let deck = |id: &str| decks.iter().find(|deck| deck["id"] == id).unwrap();
    assert_eq!(deck("old/x.txt")["cards"].as_array().unwrap().len(), 1);
    assert_eq!(
        deck("old/x")["notes"],
        json!(["line 4 is in the side board and was left out: 1 Barn Owl"])
    );
    assert!(deck("y.docx")["problems"][0].as_str().unwrap().contains("ends in .txt"));
}

#[test]
fn a_folder_of_decks_that_cannot_be_read_is_named() {
    let dir = WorkDir::with(&[("profile/decks", b"not a folder")]);
    let decks = dir.json(&["deck", "list"]).1;
    let folder = decks.iter().find(|deck| deck["id"] == "decks").unwrap();
    assert!(folder["problems"][0].as_str().unwrap().starts_with("cannot use"), "{folder}");
}
