//! What to tell a card's author about a word that the card language lacks.

use super::ProblemKind;
use super::nearest_word::near;

/// Words from other card games and from rules text, and how the card language says the same.
const OTHER_SPELLINGS: &[(&str, &str)] = &[
    ("battlecry fanfare onplay", r#""abilities": [{"when": "played", "effects": [...]}]"#),
    ("deathrattle lastwords ondeath", r#""abilities": [{"when": "death", "effects": [...]}]"#),
    ("freeze stun", r#"{"do": {"enchant": {"add": ["status.frozen"]}}, "to": "target"}"#),
    ("burn ignite", r#"{"do": {"enchant": {"burn": 1}}, "to": "target"}"#),
    (
        "buff debuff boost give grant",
        r#"{"do": {"enchant": {"attack": 1, "health": 1}}, "to": "target"}"#,
    ),
    ("discover", r#"{"do": {"pick": {"tags": ["type.spell"]}}}"#),
    ("deal dealdamage dmg", r#"{"do": {"damage": 2}, "to": "target"}"#),
    ("restore", r#"{"do": {"heal": 2}, "to": "target"}"#),
    ("kill", r#"{"do": "destroy", "to": "target"}"#),
    ("bounce", r#"{"do": "return", "to": "target"}"#),
    ("mindcontrol takecontrol", r#"{"do": "steal", "to": "target"}"#),
    ("polymorph", r#"{"do": {"transform": "card_id"}, "to": "target"}"#),
    ("spawn", r#"{"do": {"summon": "card_id"}}"#),
    ("tutor", r#"{"do": {"search": {"tags": ["type.spell"]}}}"#),
    ("manacost", r#""cost": 3"#),
    ("atk", r#""attack": 2"#),
    ("hp life toughness durability", r#""health": 3"#),
    ("type cardtype creature", r#""tags": ["type.minion"]"#),
    ("secret trap", r#""tags": ["type.seal"]"#),
    ("tribe race", r#""tags": ["type.minion", "tribe.beast"]"#),
    ("keyword keywords mechanics guard", r#""tags": ["type.minion", "keyword.taunt"]"#),
    ("divineshield", r#""tags": ["type.minion", "keyword.shield"]"#),
    ("haste", r#""tags": ["type.minion", "keyword.charge"]"#),
    ("lifelink", r#""tags": ["type.minion", "keyword.lifesteal"]"#),
    ("deathtouch poisonous", r#""tags": ["type.minion", "keyword.poison"]"#),
];

pub(super) fn field<'a>(word: &str, known: impl Iterator<Item = &'a str> + Clone) -> ProblemKind {
    let shown = shortened(word);
    other_spelling(word).or_else(|| keyword_spelling(word)).unwrap_or_else(|| {
        match near(word, known.clone()) {
            Some(nearest) => ProblemKind::UnknownField { word: shown, nearest: nearest.into() },
            None => ProblemKind::NoSuchField { word: shown, choices: listed(known) },
        }
    })
}

/// For a word where one of a fixed few belongs, such as an effect or a trigger.
pub(super) fn name<'a>(word: &str, known: impl Iterator<Item = &'a str> + Clone) -> ProblemKind {
    let shown = shortened(word);
    other_spelling(word).unwrap_or_else(|| match near(word, known.clone()) {
        Some(nearest) => ProblemKind::UnknownName { word: shown, nearest: nearest.into() },
        None => ProblemKind::NoSuchName { word: shown, choices: listed(known) },
    })
}

pub(super) fn tag<'a>(word: &str, known: impl Iterator<Item = &'a str> + Clone) -> ProblemKind {
    let (shown, (family, last)) = (shortened(word), word.rsplit_once('.').unwrap_or(("", word)));
    let is_built_in = matches!(family, "type" | "keyword" | "status");
    let spelling = other_spelling(last).filter(|_| is_built_in || family.is_empty());
    spelling.unwrap_or_else(|| match near(word, known.clone()) {
        Some(nearest) => ProblemKind::UnknownTag { word: shown, nearest: nearest.into() },
        None if is_built_in => {
            let choices = listed(known.filter(|tag| tag.starts_with(family)));
            ProblemKind::NoSuchName { word: shown, choices }
        }
        None => ProblemKind::UndeclaredTag { word: shown },
    })
}

pub(super) fn card<'a>(word: &str, known: impl Iterator<Item = &'a str>) -> ProblemKind {
    match near(word, known) {
        Some(nearest) => {
            ProblemKind::UnknownCard { word: shortened(word), nearest: nearest.into() }
        }
        None => ProblemKind::NoSuchCard { word: shortened(word) },
    }
}

fn other_spelling(word: &str) -> Option<ProblemKind> {
    let key = shortened(word).to_lowercase().replace(['_', '-', ' '], "");
    let has_key = |(words, _): &&(&str, &str)| words.split(' ').any(|known| known == key);
    let (_, example) = OTHER_SPELLINGS.iter().find(has_key)?;
    Some(ProblemKind::OtherSpelling { word: shortened(word), example: (*example).to_owned() })
}

/// For a keyword that is written as a field, such as `"taunt": true`.
fn keyword_spelling(word: &str) -> Option<ProblemKind> {
    let tag =
        super::Tag::ALL.iter().find(|tag| tag.name().strip_prefix("keyword.") == Some(word))?;
    let example = format!(r#""tags": ["type.minion", "{}"]"#, tag.name());
    Some(ProblemKind::OtherSpelling { word: word.to_owned(), example })
}

fn shortened(word: &str) -> String {
    format!("{word:.64}")
}

fn listed<'a>(words: impl Iterator<Item = &'a str>) -> String {
    words.collect::<Vec<_>>().join(", ")
}
