//! Loading card files: problems, limits and the digest.

use sealbound_assets::CARDS;
use sealbound_rules::{CardErrors, CardSet, limits};
use serde_json::Value;

use crate::{PRELUDE, SHIPPED, load_card, played};

fn messages(result: Result<CardSet, CardErrors>) -> Vec<String> {
    result.map_or_else(|errors| errors.0.iter().map(ToString::to_string).collect(), |_| Vec::new())
}

fn file_messages(text: &str) -> Vec<String> {
    messages(CardSet::load([("test.json", text)]))
}

#[track_caller]
fn assert_refused(kind: &str, fields: &str, expected: &str) {
    let found = messages(load_card(kind, fields));
    let is_expected =
        |message: &String| message.starts_with("test.json:6: ") && message.contains(expected);
    assert!(found.iter().any(is_expected), "{fields}: {found:?}");
}

#[test]
fn every_problem_is_reported_with_its_file_line_and_nearest_name() {
    let first = r#"{"version": 1, "cards": [
        {"id": "a", "name": {"en": "A"}, "tags": ["type.minion"],
         "helth": 1},
        {"id": "b", "name": {"en": "B"}, "health": 1, "tags": ["type.minion",
          "keyword.tuant"]},
        {"id": "c", "name": {"en": "C"}, "tags": ["type.spell"], "abilities": [
          {"when": "playd", "effects": [
            {"do": {"damge": 2},
             "to": "enemy_heor"}]}]}]}"#;
    let second = r#"{"version": 1, "cards": [
        {"id": "mouse", "name": {"en": "Mouse"}, "tags": ["type.minion"], "health": 1, "abilities": [
          {"when": "death", "effects": [{"do": {"summon": "a"}},
            {"do": {"summon": "muose"}}]}]}]}"#;
    let expected = [
        "one.json:3: unknown field `helth`; the nearest is `health`",
        "one.json:5: unknown tag `keyword.tuant`; the nearest is `keyword.taunt`",
        "one.json:7: unknown name `playd`; the nearest is `played`",
        "one.json:8: unknown name `damge`; the nearest is `damage`",
        "one.json:9: unknown name `enemy_heor`; the nearest is `enemy_hero`",
        "two.json:4: unknown card `muose`; the nearest is `mouse`",
    ];
    assert_eq!(messages(CardSet::load([("two.json", second), ("one.json", first)])), expected);
    let windows = format!("\u{feff}\r\n{}", first.replacen('\n', "", 1).replace('\n', "\r\n"));
    assert_eq!(messages(CardSet::load([("one.json", windows.as_str())])), expected[..5]);
}

#[test]
fn a_card_with_a_misspelt_field_also_has_its_tags_checked() {
    let file = r#"{"version": 1, "cards": [{"id": "a", "name": {"en": "A"}, "atack": 1, "health": 1,
        "tags": ["type.minion", "taunt"]}]}"#;
    let expected = [
        "test.json:1: unknown field `atack`; the nearest is `attack`",
        "test.json:2: unknown tag `taunt`; the nearest is `keyword.taunt`",
    ];
    assert_eq!(file_messages(file), expected);
}

#[test]
fn a_problem_in_a_files_header_causes_no_others() {
    let file = format!("{}]}}", PRELUDE.trim_end_matches([',', '\n']));
    let file = file.replace(r#""version": 2,"#, r#""version": 2, "class": "wardn","#);
    assert_eq!(
        file_messages(&file),
        ["test.json:1: unknown name `wardn`; the nearest is `warden`"]
    );
}

#[test]
fn a_repeated_id_names_both_files() {
    let file = r#"{"version": 1, "cards": [
        {"id": "ash_wolf", "name": {"en": "A"}, "tags": ["type.minion"], "health": 1}]}"#;
    let mut files: Vec<_> = CARDS.files().collect();
    files.push(("mine.json", file));
    assert_eq!(
        messages(CardSet::load(files)),
        ["mine.json:2: another card has the id `ash_wolf`, in neutral.json"]
    );
}

#[test]
fn broken_files() {
    for (text, expected) in [
        ("", "test.json:1: EOF while parsing"),
        ("{\"version\": 1,\n\"cards\": [],\n}", "test.json:3: trailing comma"),
        ("{“version”: 1}", "test.json:1: JSON has no `“` (U+201C) here"),
        ("{\"version\": 1，\n\"cards\": []}", "test.json:1: JSON has no `，` (U+FF0C) here"),
        ("{\"version\": 1,\n\u{a0}\"cards\": []}", "test.json:2: JSON has no `\u{a0}` (U+00A0)"),
        ("{'version': 1}", "test.json:1: JSON has no `'`"),
        ("{\n// mine\n\"version\": 1}", "test.json:2: JSON has no comments"),
        ("[]", "test.json:1: expected object, found array"),
        (r#"{"cards": []}"#, "test.json:1: the field `version` is missing"),
        (
            r#"{"version": 3, "new": 1}"#,
            "test.json:1: this card file has version 3, and this release reads up to version 2",
        ),
        ("{\"version\": 1, \"cards\": [],\n\"cards\": []}", "test.json:2: duplicate field `cards`"),
    ] {
        let found = file_messages(text);
        assert!(found.len() == 1 && found[0].starts_with(expected), "{text}: {found:?}");
    }
}

#[test]
fn a_word_of_another_game_is_shown_in_this_language() {
    for (effect, expected) in [
        (r#"{"do": "freeze"}"#, "status.frozen"),
        (r#"{"do": {"Discover": {}}}"#, r#"{"do": {"pick""#),
        (r#"{"do": {"buff": 1}}"#, r#"{"enchant": {"attack""#),
        (r#"{"do": {"draw": 2}}"#, r#"{"do": "draw", "times": 2}"#),
        (r#"{"draw": 2}"#, r#"{"do": "draw", "times": 2}"#),
        (r#"{"damage": 2}"#, r#"{"do": {"damage": ...}}"#),
        (r#"{"do": "juggle"}"#, "unknown name `juggle`; the choices here are "),
        (r#"{"do": {"summon": "unicorn"}}"#, "no card has the id `unicorn`"),
    ] {
        assert_refused("spell", &played(effect), expected);
    }
    assert_refused("minion", r#""battlecry": []"#, r#""when": "played""#);
    assert_refused("minion", r#""taunt": true"#, "keyword.taunt");
    assert_refused("minion", r#""flavour": "x""#, "the fields here are id, name,");
    let tagged = |tag| format!(r#""auras": [{{"to": {{"tags": ["{tag}"]}}, "attack": 1}}]"#);
    assert_refused("minion", &tagged("tribe.demon"), r#""tags": {"tribe.demon": {"en""#);
    assert_refused("minion", &tagged("keyword.divine_shield"), "keyword.shield");
    assert_refused("minion", &tagged("keyword.frozen"), "the nearest is `status.frozen`");
}

#[test]
fn a_card_with_very_many_unknown_fields_is_refused_at_their_lines() {
    let fields: String = (0..300_000).map(|number| format!("\"{number:x}z\":0,\n")).collect();
    let found = file_messages(&format!(r#"{{"version": 2, "cards": [{{{fields}"id": "a"}}]}}"#));
    assert_eq!(found.len(), 100);
    assert!(found[99].starts_with("test.json:100: unknown field `63z`"), "{}", found[99]);
}

#[test]
fn tokens_that_summon_each_other_have_a_short_text() {
    let summons = (0..60).map(|other| serde_json::json!({"do": {"summon": format!("t{other}")}}));
    let abilities = serde_json::json!([{"when": "death", "effects": Vec::from_iter(summons)}]);
    let tokens = (0..60).map(|number| {
        serde_json::json!({"id": format!("t{number}"), "name": {"en": format!("Token {number}")},
            "token": true, "tags": ["type.minion"], "health": 1, "abilities": abilities})
    });
    let file = serde_json::json!({"version": 2, "cards": Vec::from_iter(tokens)}).to_string();
    let cards = CardSet::load([("tokens.json", file.as_str())]).unwrap();
    for (card, _) in cards.iter() {
        let text = cards.text(card, sealbound_rules::Language::English);
        assert!(text.len() < 2_100 && text.ends_with("(…)"), "{text}");
    }
}

#[test]
fn wrong_fields() {
    assert_refused("minion", r#""cost": -1"#, "from 0 to 255 with no decimal point, found -1");
    assert_refused("minion", r#""cost": 2.0"#, "with no decimal point, found 2.0");
    assert_refused("minion", r#""cost": "2""#, "expected integer, found string");
    assert_refused("minion", r#""tempo": 3"#, "`tempo` and a `tempo` ability go together");
    assert_refused("minion", r#""art": {"file": "../a.png"}"#, "with no folder");
    assert_refused("spell", r#""attack": 1"#, "a card of this type has no `attack`");
    assert_refused("spell", r#""cost": 1"#, "this card needs an ability");
    assert_refused("seal", &played(r#"{"do": "draw"}"#), "a seal answers");
}

#[test]
fn wrong_steps() {
    for (step, expected) in [
        (r#"{"do": "damage"}"#, "`damage` needs a value"),
        (r#"{"do": {"destroy": 2}}"#, "`destroy` takes no value"),
        (r#"{"do": {"damage": 2}}"#, "this effect needs a `to`"),
        (r#"{"do": {"damage": 2}, "to": "target"}"#, "there is no `target` here"),
        (r#"{"do": "silence", "to": "enemy_hero"}"#, "done to a minion, not to a hero"),
        (r#"{"do": "destroy", "to": "it"}"#, "`it` exists only in the `then`"),
        (r#"{"do": {"summon": "axe"}}"#, "`axe` must be a minion"),
        (r#"{"do": "counter"}"#, "only a seal can `counter`"),
        (r#"{"do": "draw", "else": [{"do": "draw"}]}"#, "`else` needs an `if`"),
        (r#"{"do": "draw", "if": [{"any": []}]}"#, "`any` needs a condition"),
        (r#"{"do": {"enchant": {}}, "to": {}}"#, "changes nothing"),
    ] {
        assert_refused("spell", &played(step), expected);
    }
}

#[test]
fn what_would_read_a_hidden_card_is_refused() {
    for step in [
        r#"{"do": "discard", "to": {"zone": "hand", "tags": ["type.spell"]}}"#,
        r#"{"do": "discard", "to": {"zone": "seals", "without": ["type.seal"]}}"#,
        r#"{"do": "discard", "to": {"zone": "hand", "pick": {"highest": "cost"}}}"#,
        r#"{"do": "discard", "to": {"zone": "hand", "where": [{"stat": "cost", "at_most": 1}]}}"#,
        r#"{"do": {"copy": "hand"}, "to": {"zone": "hand", "pick": "random"}}"#,
        r#"{"do": {"armor": {"count": {"zone": "hand", "tags": ["tribe.beast"]}}}}"#,
        r#"{"do": {"armor": {"read": {"stat": "cost", "of": {"zone": "seals"}}}}}"#,
        r#"{"do": "draw", "if": [{"exists": {"zone": "seals", "tags": ["type.seal"]}}]}"#,
        r#"{"do": "draw", "then": [{"do": {"armor": {"read": {"stat": "cost", "of": "it"}}}}]}"#,
        r#"{"do": "draw", "then": [{"do": "draw", "if": [{"is": {"who": "it", "like": {}}}]}]}"#,
        r#"{"do": {"change_cost": {"read": {"stat": "cost", "of": "each"}}}, "to": {"zone": "hand"}}"#,
        r#"{"do": {"cost_rule": {"change": 1, "of": "setting", "side": "enemy", "tags": ["type.seal"]}}}"#,
    ] {
        assert_refused("spell", &played(step), "this would read a hidden card");
    }
    let revealed = r#"{"do": "reveal", "to": {"zone": "hand", "pick": "random"},
        "then": [{"do": {"armor": {"read": {"stat": "cost", "of": "it"}}}}]}"#;
    assert_eq!(messages(load_card("spell", &played(revealed))), [""; 0]);
}

#[test]
fn limits_on_size_and_nesting() {
    let nested = |levels: usize| {
        let condition =
            format!(r#"{}"your_turn"{}"#, r#"{"not": "#.repeat(levels), "}".repeat(levels));
        played(&format!(r#"{{"do": "draw", "if": [{condition}]}}"#))
    };
    assert!(load_card("spell", &nested(20)).is_ok());
    assert_refused("spell", &nested(40), "nested more than 32 levels deep");
    assert_refused("spell", &nested(100_000), "recursion limit exceeded");
    assert_refused("spell", &played(&[r#"{"do": "draw"}"#; 400].join(",")), "at most 4096 bytes");

    let huge = " ".repeat(limits::CARD_FILE_BYTES + 1);
    assert_eq!(file_messages(&huge), ["test.json:1: a card file takes at most 4194304 bytes"]);
    let many = |count: usize, field: &str| {
        let card = |n| {
            format!(r#"{{"id":"c{n}","name":{{"en":"C"}},"tags":["type.minion"],"{field}":1}}"#)
        };
        format!(
            r#"{{"version":1,"cards":[{}]}}"#,
            (0..count).map(card).collect::<Vec<_>>().join(",")
        )
    };
    assert_eq!(file_messages(&many(4_000, "health")), [""; 0]);
    assert_eq!(
        file_messages(&many(4_001, "health")),
        ["test.json:1: a set holds at most 4000 cards"]
    );
    assert_eq!(file_messages(&many(500, "helth")).len(), 100);
}

#[test]
fn line_ends_a_byte_order_mark_spacing_and_order_leave_the_digest_alone() {
    let json = |text: &str| serde_json::from_str::<Value>(text).unwrap();
    let reformattings: [&dyn Fn(&str) -> String; 4] = [
        &|text| text.replace('\n', "\r\n"),
        &|text| format!("\u{feff}{text}"),
        &|text| json(text).to_string(),
        &|text| {
            let mut file = json(text);
            file["cards"].as_array_mut().unwrap().reverse();
            file.sort_all_objects();
            format!("{file:#}")
        },
    ];
    for reformat in reformattings {
        let files: Vec<_> = CARDS.files().map(|(_, text)| reformat(text)).collect();
        let cards = CardSet::load(files.iter().rev().map(|text| ("cards.json", text.as_str())));
        assert_eq!(cards.unwrap().digest(), SHIPPED.digest());
    }
}

#[test]
fn any_change_to_a_card_changes_the_digest() {
    let digest = |fields| load_card("minion", fields).unwrap().digest();
    assert_ne!(digest(r#""cost": 1"#), digest(r#""cost": 2"#));
    assert_eq!(digest(r#""cost": 0"#), digest(r#""rarity": "common""#));
}

#[test]
fn a_file_on_one_line_meets_the_same_limits_as_any_other() {
    let steps = r#"{"do":"draw","if":[{"not":"your_turn"}]}"#;
    let canonical = load_card("spell", &played(steps)).unwrap().canonical().to_owned();
    let deep = format!(r#"{}"your_turn"{}"#, r#"{"not":"#.repeat(40), "}".repeat(40));
    for (part, changed, expected) in [
        (r#""your_turn""#, deep.as_str(), "nested more than 32 levels deep"),
        (r#"{"en":"Test"}"#, r#"["Test"]"#, "expected object, found array"),
        (r#""version":2"#, r#""version":3"#, "version 3"),
    ] {
        let messages = file_messages(&canonical.replace(part, changed));
        assert!(messages.iter().any(|message| message.contains(expected)), "{messages:?}");
    }
}

#[test]
fn the_canonical_form_loads_back_as_the_same_set() {
    let again = CardSet::load([("canonical.json", SHIPPED.canonical())]).unwrap();
    assert_eq!((again.digest(), again.canonical()), (SHIPPED.digest(), SHIPPED.canonical()));
}
