//! The fields in which two cards differ: first as players know them, then as they are defined.

use std::collections::BTreeSet;

use sealbound_rules::Language;
use serde_json::Value;

use super::definition::DefinedCard;
use super::visible;

/// One line of a comparison.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Field {
    Name,
    Id,
    /// Rules text, with keywords between `**`.
    Text,
    Type,
    Class,
    Rarity,
    /// How many copies a deck may hold, which for a token is none.
    Copies,
    Cost,
    Attack,
    Health,
    Tempo,
    Tribes,
    Tags,
    /// The version of a set's card format.
    Version,
    /// The JSON at this path of the definition, such as `abilities/0/when`.
    Definition(String),
}

/// The fields that players know, each with the key of the definition that it states in full.
const PRINTED: [(Field, Option<&str>); 12] = [
    (Field::Name, None),
    (Field::Text, None),
    (Field::Type, None),
    (Field::Cost, Some("cost")),
    (Field::Attack, Some("attack")),
    (Field::Health, Some("health")),
    (Field::Tempo, Some("tempo")),
    (Field::Tribes, None),
    (Field::Class, Some("class")),
    (Field::Rarity, Some("rarity")),
    (Field::Copies, Some("token")),
    (Field::Tags, Some("tags")),
];

/// A field's two values. `None` is a field that the card lacks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct FieldDifference {
    pub(crate) field: Field,
    pub(crate) ours: Option<String>,
    pub(crate) theirs: Option<String>,
}

impl FieldDifference {
    pub(super) fn between(
        field: Field,
        ours: Option<String>,
        theirs: Option<String>,
    ) -> Option<Self> {
        let shown = |value: Option<String>| value.as_deref().map(visible);
        (ours != theirs).then(|| Self { field, ours: shown(ours), theirs: shown(theirs) })
    }
}

impl Field {
    /// The name in JSON events and in the ids of messages.
    pub(crate) fn key(&self) -> &'static str {
        match self {
            Self::Name => "name",
            Self::Id => "id",
            Self::Text => "text",
            Self::Type => "type",
            Self::Class => "class",
            Self::Rarity => "rarity",
            Self::Copies => "copies",
            Self::Cost => "cost",
            Self::Attack => "attack",
            Self::Health => "health",
            Self::Tempo => "tempo",
            Self::Tribes => "tribes",
            Self::Tags => "tags",
            Self::Version => "version",
            Self::Definition(_) => "definition",
        }
    }

    fn value(&self, defined: DefinedCard<'_>, language: Language) -> Option<String> {
        let (card, DefinedCard { cards, id, definition }) = (defined.card(), defined);
        let has_stats = card.health() > 0;
        let value = match self {
            Self::Name => card.name(language).to_owned(),
            Self::Id => card.id().to_owned(),
            Self::Text => cards.own_text(id, language),
            Self::Type => card.kind().name(language).to_owned(),
            Self::Class => card.class().name(language).to_owned(),
            Self::Rarity => card.rarity().name(language).to_owned(),
            Self::Copies => card.copies_allowed(card.class()).to_string(),
            Self::Cost => card.cost().to_string(),
            Self::Attack => has_stats.then(|| card.attack().to_string())?,
            Self::Health => has_stats.then(|| card.health().to_string())?,
            Self::Tempo => (card.tempo() > 0).then(|| card.tempo().to_string())?,
            Self::Tribes => cards.tribe_line(id, language),
            Self::Tags => {
                let tags = definition["tags"].as_array()?.iter().filter_map(Value::as_str);
                tags.collect::<Vec<_>>().join(", ")
            }
            Self::Version | Self::Definition(_) => return None,
        };
        Some(value).filter(|value| !value.is_empty())
    }
}

/// Everything about a new card that affects play.
pub(super) fn of_new_card(card: DefinedCard<'_>, language: Language) -> Vec<FieldDifference> {
    let mut found = printed([None, Some(card)], language);
    let stated = [stated_keys(&found), vec!["id", "name", "art"]].concat();
    found.retain(|difference| difference.field != Field::Name);
    found.extend(defined([&Value::Null, card.definition], &stated));
    found
}

/// The definition follows even where the text differs, as the text may tell only one of two changes.
pub(super) fn of_changed_card(
    ours: DefinedCard<'_>,
    theirs: DefinedCard<'_>,
    language: Language,
) -> Vec<FieldDifference> {
    let mut found = printed([Some(ours), Some(theirs)], language);
    found.extend(defined([ours.definition, theirs.definition], &stated_keys(&found)));
    found
}

/// Compares two cards that fill one role. A card that is new or changed also has its own entry.
pub(super) fn of_replacement(
    ours: Option<DefinedCard<'_>>,
    theirs: Option<DefinedCard<'_>>,
    language: Language,
) -> Vec<FieldDifference> {
    let mut found = printed([ours, theirs], language);
    found.extend(compared(Field::Id, [ours, theirs], language));
    found
}

fn printed(cards: [Option<DefinedCard<'_>>; 2], language: Language) -> Vec<FieldDifference> {
    PRINTED.into_iter().filter_map(|(field, _)| compared(field, cards, language)).collect()
}

fn compared(
    field: Field,
    cards: [Option<DefinedCard<'_>>; 2],
    language: Language,
) -> Option<FieldDifference> {
    let [ours, theirs] = cards.map(|card| field.value(card?, language));
    FieldDifference::between(field, ours, theirs)
}

/// The keys of the definition that `found` already accounts for.
fn stated_keys(found: &[FieldDifference]) -> Vec<&'static str> {
    let is_found = |field: &Field| found.iter().any(|difference| difference.field == *field);
    PRINTED.into_iter().filter_map(|(field, key)| key.filter(|_| is_found(&field))).collect()
}

/// The differences under every key that is not `stated`, so a new key of the format needs no code.
fn defined(definitions: [&Value; 2], stated: &[&str]) -> Vec<FieldDifference> {
    let mut found = Vec::new();
    for key in keys(definitions).into_iter().filter(|key| !stated.contains(key)) {
        add_differences(key.to_owned(), definitions.map(|card| &card[key]), &mut found);
    }
    found
}

/// Adds the smallest parts in which two values differ.
fn add_differences(path: String, values: [&Value; 2], found: &mut Vec<FieldDifference>) {
    match values {
        [Value::Object(_), Value::Object(_)] => {
            for key in keys(values) {
                add_differences(format!("{path}/{key}"), values.map(|value| &value[key]), found);
            }
        }
        [Value::Array(ours), Value::Array(theirs)] => {
            for index in 0..ours.len().max(theirs.len()) {
                add_differences(format!("{path}/{index}"), values.map(|list| &list[index]), found);
            }
        }
        _ => {
            let [ours, theirs] = values.map(|value| (!value.is_null()).then(|| value.to_string()));
            found.extend(FieldDifference::between(Field::Definition(path), ours, theirs));
        }
    }
}

fn keys(objects: [&Value; 2]) -> BTreeSet<&str> {
    let objects = objects.into_iter().filter_map(Value::as_object);
    objects.flat_map(|object| object.keys().map(String::as_str)).collect()
}
