//! The cards that a scenario defines for itself.

use std::sync::Arc;

use serde_json::{Map, Value, json};

use super::statements::{Statement, StatementKind};
use super::{ErrorMessage, ScenarioError, words};
use crate::{CardSet, RulesVersion};

/// The base set for `cards own`: every match needs a hero.
const MINIMAL_SET: &str = r#"{"version": 1, "cards": [
    {"id": "hero", "name": {"en": "Hero"}, "class": "pyromancer", "tags": ["type.hero"],
     "power": "hero_power"},
    {"id": "hero_power", "name": {"en": "Hero Power"}, "cost": 2, "tags": ["type.power"],
     "abilities": [{"when": "played", "target": {"zone": "characters"},
                    "effects": [{"do": {"damage": 1}, "to": "target"}]}]}
]}"#;

/// The cards of a scenario: those of its `card` lines, and `given` unless it says `cards own`.
pub(super) fn card_set(
    rules: RulesVersion,
    lines: &[Statement],
    given: &Arc<CardSet>,
) -> Result<Arc<CardSet>, ScenarioError> {
    let mut is_standalone = false;
    for line in lines.iter().filter(|line| line.kind == StatementKind::Cards) {
        is_standalone = words::one_of("card set", &line.text, &[("own", true), ("all", false)])
            .map_err(|message| line.error(message))?;
    }
    let base = (!is_standalone).then_some(&**given);
    // Each card is a file named after its line, so that the loader's errors lead back there.
    let mut files = Vec::new();
    for line in lines.iter().filter(|line| line.kind == StatementKind::Card) {
        let file = card_file(rules, &line.text, base).map_err(|message| line.error(message))?;
        files.push((format!("line {}", line.number), file.to_string()));
    }
    if files.is_empty() && !is_standalone {
        return Ok(Arc::clone(given));
    }
    let first = ("the other cards", base.map_or(MINIMAL_SET, CardSet::canonical));
    let files = files.iter().map(|(name, text)| (name.as_str(), text.as_str()));
    CardSet::load(std::iter::once(first).chain(files)).map(Arc::new).map_err(|errors| {
        let errors = errors.0.into_iter().map(|problem| ScenarioError {
            line: problem.file.trim_start_matches("line ").parse().unwrap_or(1),
            message: problem.message,
        });
        errors
            .min_by_key(|error| error.line)
            .unwrap_or_else(|| unreachable!("a failure has a cause"))
    })
}

/// A card file with the one card of `wolf minion 3/2 cost 2 rush tribe.beast {...}`.
fn card_file(
    rules: RulesVersion,
    text: &str,
    base: Option<&CardSet>,
) -> Result<Value, ErrorMessage> {
    let (summary, objects) = text.split_at(text.find('{').unwrap_or(text.len()));
    let mut rest = summary.split_whitespace();
    let id = rest.next().ok_or("a card needs an id")?;
    if words::player(id).is_ok() || id == "none" {
        return Err(format!("`{id}` has another meaning here, and cannot be a card's id"));
    }
    let mut card = json!({ "id": id, "name": { "en": id.replace('_', " ") } });
    let (mut tags, mut declared) = (Vec::new(), Map::new());
    let number = |word: &str| words::number(word, 0..=u8::MAX);
    while let Some(word) = rest.next() {
        if let Some((attack, health)) = word.split_once('/') {
            card["attack"] = number(attack)?.into();
            card["health"] = number(health)?.into();
        } else if ["cost", "overload", "spell_damage", "tempo"].contains(&word) {
            card[word] = number(rest.next().unwrap_or_default())?.into();
        } else if ["token", "choose_one"].contains(&word) {
            card[word] = true.into();
        } else if word.contains('.') {
            let is_new =
                |tag: &&str| base.is_none_or(|base| !base.declared_tags.contains_key(*tag));
            for tag in families(word).filter(is_new) {
                declared.insert(tag.to_owned(), json!({ "en": tag.rsplit('.').next() }));
            }
            tags.push(word);
        } else {
            tags.push(words::tag(word)?.name());
        }
    }
    let mut abilities = Vec::new();
    for object in serde_json::Deserializer::from_str(objects).into_iter::<Map<String, Value>>() {
        let object = object.map_err(|error| format!("this card's JSON is malformed: {error}"))?;
        if object.contains_key("when") {
            abilities.push(object);
        } else {
            object.into_iter().for_each(|(field, value)| card[field] = value);
        }
    }
    card["tags"] = tags.into();
    if !abilities.is_empty() {
        card["abilities"] = abilities.into();
    }
    Ok(json!({ "version": rules.card_file_version(), "tags": declared, "cards": [card] }))
}

/// `tribe.beast` and `tribe.beast.wolf`, for the latter.
fn families(tag: &str) -> impl Iterator<Item = &str> {
    const MAX_DEPTH: usize = 8;
    let parents = tag.match_indices('.').skip(1).map(|(end, _)| &tag[..end]);
    parents.take(MAX_DEPTH).chain([tag])
}
