//! Any single change to a shipped card is listed, and no two changes read the same.

use std::collections::{BTreeMap, BTreeSet};

use sealbound_rules::Tag;
use serde_json::{Value, json};

use super::tests::load;
use super::*;

/// How many values from other cards are tried in each place.
const SAMPLES: usize = 2;

/// Every value in `card` with its JSON pointer, the card itself first.
fn places(card: &Value) -> Vec<(String, &Value)> {
    let mut found = vec![(String::new(), card)];
    let mut next = 0;
    while let Some((path, value)) = found.get(next).cloned() {
        let items = value.as_array().into_iter().flatten().enumerate();
        found.extend(items.map(|(index, item)| (format!("{path}/{index}"), item)));
        let fields = value.as_object().into_iter().flatten();
        found.extend(fields.map(|(key, item)| (format!("{path}/{key}"), item)));
        next += 1;
    }
    found
}

/// The values that any card has at each pointer.
struct KnownValues(BTreeMap<String, Vec<Value>>);

impl KnownValues {
    fn of(cards: &[Value]) -> Self {
        let mut known = BTreeMap::<_, Vec<_>>::new();
        for (path, value) in cards.iter().flat_map(places) {
            let values = known.entry(path).or_default();
            values.extend(Some(value.clone()).filter(|value| !values.contains(value)));
        }
        Self(known)
    }

    /// Copies of `card` with one value replaced, removed or added. `turn` varies the samples.
    fn mutants(&self, card: &Value, turn: usize) -> Vec<Value> {
        let mut mutants = Vec::new();
        for (path, values) in self.0.iter().filter(|(path, _)| !["", "/id"].contains(&&***path)) {
            let samples = values.iter().cycle().skip(turn % values.len());
            let samples = samples.take(SAMPLES.min(values.len())).cloned().map(Some);
            let larger = card.pointer(path).and_then(Value::as_i64).map(|number| json!(number + 1));
            let changes = samples.chain([larger, None]);
            mutants.extend(changes.filter_map(|value| with_value(card, path, value)));
        }
        let tags = Tag::ALL.iter().map(|tag| Some(tag.name().into()));
        mutants.extend(tags.filter_map(|tag| with_value(card, "/tags/99", tag)));
        mutants
    }
}

/// `card` with `value` at `path`, or without what is there. An index past the end appends.
fn with_value(card: &Value, path: &str, value: Option<Value>) -> Option<Value> {
    let (mut card, (parent, key)) = (card.clone(), path.rsplit_once('/')?);
    match (card.pointer_mut(parent)?, value) {
        (Value::Object(fields), Some(value)) => drop(fields.insert(key.to_owned(), value)),
        (Value::Object(fields), None) => drop(fields.remove(key)?),
        (Value::Array(items), value) => {
            let index = key.parse::<usize>().ok()?.min(items.len());
            items.splice(index..items.len().min(index + 1), value);
        }
        _ => return None,
    }
    Some(card)
}

/// The cards that `card` needs in order to load.
fn needed_cards(set: &DefinedSet<'_>, card: CardId) -> Vec<Value> {
    let (mut needed, mut unvisited) = (BTreeSet::from([card]), vec![card]);
    while let Some(next) = unvisited.pop() {
        unvisited.extend(set.get(next).named_cards().into_iter().filter(|it| needed.insert(*it)));
    }
    needed.remove(&card);
    needed.into_iter().map(|id| set.get(id).definition.clone()).collect()
}

#[test]
fn every_change_to_a_definition_is_stated_in_its_own_way() {
    let shipped = CardSet::load(sealbound_assets::CARDS.files()).unwrap();
    let file: Value = serde_json::from_str(shipped.canonical()).unwrap();
    let (set, known) =
        (DefinedSet::new(&shipped), KnownValues::of(file["cards"].as_array().unwrap()));
    let mut tried = 0;
    for (id, card) in shipped.iter() {
        let needed = needed_cards(&set, id);
        let load_with = |card: &Value| {
            let cards = Vec::from_iter(needed.iter().chain([card]));
            load(&json!({"version": 2, "tags": file["tags"], "cards": cards}))
        };
        let definition = set.get(id).definition;
        let original = load_with(definition).expect("`named_cards` finds all that a card names");
        let language = Language::ALL[id.index() % 2];
        assert_eq!(compare(&original, &original, language), []);

        let mut by_statement = BTreeMap::new();
        let mutants = known.mutants(definition, id.index());
        for mutant in mutants.iter().filter(|mutant| *mutant != definition) {
            let Some(changed) = load_with(mutant) else { continue };
            if changed.digest() == original.digest() {
                continue;
            }
            let found = compare(&original, &changed, language);
            let own = found
                .iter()
                .find(|it| it.subject == Subject::Card && it.cards[0] == original.find(card.id()));
            let own = own.filter(|it| it.change == Change::Changed);
            let stated = &own.unwrap_or_else(|| panic!("{mutant} is not listed")).fields;
            let earlier = by_statement.insert(format!("{stated:?}"), changed.digest());
            assert!(earlier.is_none_or(|it| it == changed.digest()), "{mutant}: {stated:?}");
            tried += 1;
        }
    }
    assert!(tried > 30 * shipped.iter().len(), "only {tried} changed cards loaded");
}
