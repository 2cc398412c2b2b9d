use serde_json::{Value, json};

use super::*;

pub(super) fn load(file: &Value) -> Option<CardSet> {
    CardSet::load([("cards", file.to_string().as_str())]).ok()
}

fn minion(id: &str, health: u8) -> Value {
    json!({"id": id, "name": {"en": id}, "tags": ["type.minion"], "health": health})
}

fn acting(id: &str, tags: &[&str], effects: Value) -> Value {
    json!({"id": id, "name": {"en": id}, "tags": tags,
        "abilities": [{"when": "played", "effects": effects}]})
}

fn summoner(id: &str, kind: &str, token: &str) -> Value {
    acting(id, &[kind], json!([{"do": {"summon": token}}]))
}

fn hero(id: &str, power: &str) -> Value {
    json!({"id": id, "name": {"en": id}, "class": "warden", "tags": ["type.hero"], "power": power})
}

fn between_files(files: [Value; 2]) -> Vec<Difference> {
    let [ours, theirs] = files.map(|file| load(&file).unwrap());
    compare(&ours, &theirs, Language::English)
}

fn between(ours: &[Value], theirs: &[Value]) -> Vec<Difference> {
    between_files([ours, theirs].map(|cards| json!({"version": 2, "cards": cards})))
}

fn listed(differences: &[Difference]) -> Vec<(Subject, Change, &str)> {
    let ids = differences.iter().map(|it| it.card.as_ref().map_or("", |card| &card.id));
    differences.iter().zip(ids).map(|(it, id)| (it.subject, it.change, id)).collect()
}

/// Each field as "key: ours > theirs".
fn lines(difference: &Difference) -> Vec<String> {
    let line = |FieldDifference { field, ours, theirs }: &FieldDifference| {
        let label = if let Field::Definition(path) = field { path } else { field.key() };
        let [ours, theirs] = [ours, theirs].map(|value| value.as_deref().unwrap_or("-"));
        format!("{label}: {ours} > {theirs}")
    };
    difference.fields.iter().map(line).collect()
}

#[test]
fn changed_cards_come_before_new_and_missing_ones() {
    let found = between(
        &[minion("ant", 1), minion("bee", 1), minion("cat", 1)],
        &[minion("bee", 1), minion("cat", 9), minion("boar", 2)],
    );
    let expected = [(Change::Changed, "cat"), (Change::Added, "boar"), (Change::Removed, "ant")];
    assert_eq!(listed(&found), expected.map(|(change, id)| (Subject::Card, change, id)));
    assert_eq!(lines(&found[0]), ["health: 1 > 9"]);
    let boar = [
        "type: - > Minion",
        "cost: - > 0",
        "attack: - > 0",
        "health: - > 2",
        "class: - > Neutral",
        "rarity: - > Common",
        "copies: - > 2",
        "tags: - > type.minion",
    ];
    assert_eq!(lines(&found[1]), boar);
}

#[test]
fn a_new_gift_is_listed_first_if_it_replaces_the_old_one() {
    let gift = |id, armor| {
        acting(id, &["type.spell", "role.second_player_gift"], json!([{"do": {"armor": armor}}]))
    };
    let found = between(&[gift("coin", 1)], &[gift("coin", 1), gift("aaa", 30)]);
    assert_eq!(
        listed(&found),
        [(Subject::Gift, Change::Changed, "aaa"), (Subject::Card, Change::Added, "aaa")]
    );
    assert!(lines(&found[0])[1].ends_with("Gain 30 Armour."), "{:?}", lines(&found[0]));
    let unused = between(&[gift("coin", 1)], &[gift("coin", 1), gift("zzz", 30)]);
    assert_eq!(listed(&unused), [(Subject::Card, Change::Added, "zzz")]);
}

#[test]
fn another_hero_or_power_of_a_class_is_listed() {
    let shared = ["ant", "bee"].map(|id| acting(id, &["type.power"], json!([{"do": "draw"}])));
    let with = |hero| [&shared[..], &[hero]].concat();
    let found = between(&with(hero("knight", "ant")), &with(hero("queen", "bee")));
    assert_eq!(
        listed(&found)[..2],
        [
            (Subject::Hero(Class::Warden), Change::Changed, "queen"),
            (Subject::Power(Class::Warden), Change::Changed, "bee"),
        ]
    );
}

#[test]
fn a_changed_token_marks_every_card_that_leads_to_it() {
    let set = |health| {
        let mut egg = summoner("egg", "type.minion", "wolf");
        egg["health"] = 1.into();
        let power = summoner("lay", "type.power", "egg");
        [minion("wolf", health), egg, power, hero("hen", "lay"), minion("other", 1)]
    };
    let found = between(&set(1), &set(30));
    let uses = |it: &Difference| Vec::from_iter(it.uses.iter().map(|card| card.id.clone()));
    let found = listed(&found).into_iter().zip(found.iter().map(uses));
    let found: Vec<_> = found.map(|((_, change, id), uses)| (change, id, uses.concat())).collect();
    let expected = [
        (Change::Changed, "wolf", ""),
        (Change::Affected, "egg", "wolf"),
        (Change::Affected, "hen", "lay"),
        (Change::Affected, "lay", "egg"),
    ];
    assert_eq!(found, expected.map(|(change, id, uses)| (change, id, uses.to_owned())));
}

#[test]
fn the_definition_is_shown_where_the_sentences_are_the_same() {
    let mut twin = minion("twin", 1);
    twin["name"]["en"] = "wolf".into();
    let set = |token| [minion("wolf", 1), twin.clone(), summoner("call", "type.spell", token)];
    let found = between(&set("wolf"), &set("twin"));
    assert_eq!(lines(&found[0]), [r#"abilities/0/effects/0/do/summon: "wolf" > "twin""#]);
}

#[test]
fn a_renamed_tribe_and_another_file_version_are_listed() {
    let file = |version, name| {
        let mut cat = minion("cat", 1);
        cat["tags"] = json!(["type.minion", "tribe.beast"]);
        json!({"version": version, "tags": {"tribe.beast": {"en": name}}, "cards": [cat]})
    };
    let found = between_files([file(2, "Beast"), file(1, "Dragon")]);
    assert_eq!(found[0].subject, Subject::FileVersion);
    let found: Vec<_> = found.iter().flat_map(lines).collect();
    assert_eq!(found, ["version: 2 > 1", "tribes: Beast > Dragon"]);
}

#[test]
fn the_hosts_text_cannot_hide_or_reorder_anything() {
    let mut cat = minion("cat", 1);
    cat["name"]["en"] = "c\u{202e}a\u{200b}t".into();
    cat["art"] = json!({"scene": "\u{1b}[2J\n\u{9b}"});
    let found = between(&[minion("cat", 1)], &[cat]);
    assert_eq!(found[0].card.as_ref().unwrap().name, r"c\u202ea\u200bt");
    let expected = [
        r"name: cat > c\u202ea\u200bt",
        r#"art: - > {"scene":"\u001b[2J\n\u009b"}"#,
        r#"name/en: "cat" > "c\u202ea\u200bt""#,
    ];
    assert_eq!(lines(&found[0]), expected);
}

#[test]
fn a_long_token_is_stated_once_however_many_cards_name_it() {
    let mut giant = acting("giant", &["type.minion"], vec![json!({"do": "draw"}); 30].into());
    giant["health"] = 1.into();
    let calls = (0..3_000).map(|number| summoner(&format!("call_{number}"), "type.spell", "giant"));
    let found = between(&[], &Vec::from_iter(calls.chain([giant])));
    assert_eq!(found.len(), 3_001);
    let tells_of_drawing = |it: &&Difference| lines(it).concat().to_lowercase().contains("draw");
    assert_eq!(found.iter().filter(tells_of_drawing).count(), 1);
}
