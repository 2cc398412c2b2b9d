//! The command line of each release, as pinned in `tests/fixtures/VERSION/cli`.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use serde_json::Value;

use crate::fixtures;

static EVENT_FIELDS: LazyLock<Vec<EventFields>> = LazyLock::new(|| {
    let files = fixtures::of_each_release("cli/events.txt");
    files.iter().map(|path| EventFields::read(path)).collect()
});

/// The lines of a pinned file, without comments and blank lines.
fn read_lines(path: &Path) -> Vec<String> {
    let text =
        fs::read_to_string(path).unwrap_or_else(|error| panic!("{}: {error}", path.display()));
    let lines = text.lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
    lines.map(str::to_owned).collect()
}

/// Asserts that `facts` has every line of each release's file `name`. Further facts pass.
///
/// When [pinning](fixtures::is_pinning), it first writes the current version's file, unless that exists.
#[track_caller]
pub fn assert_facts_hold(name: &str, facts: &BTreeSet<String>) {
    let name = format!("cli/{name}");
    if let Some(current) = fixtures::to_write(&name) {
        let text: String = facts.iter().map(|fact| format!("{fact}\n")).collect();
        fs::write(current, text).expect("the fixture can be written");
    }
    for path in fixtures::of_each_release(&name) {
        let mut lost = read_lines(&path);
        assert!(!lost.is_empty(), "{} is empty", path.display());
        lost.retain(|fact| !facts.contains(fact));
        assert!(lost.is_empty(), "no longer true of {}:\n{}", path.display(), lost.join("\n"));
    }
}

/// The fields of a JSON event, by paths such as `deck.cards[].id`.
#[derive(Debug, Default)]
pub struct FieldsSeen {
    /// Those that a release has. An `enum` is followed by its value.
    pub released: BTreeSet<String>,
    /// Those that no release has.
    pub added: BTreeSet<String>,
}

/// Panics if `event` lacks a field that a release always gave it, or has one of another type.
pub fn check_event(event: &Value) -> FieldsSeen {
    let mut fields = event.clone();
    let name = fields.as_object_mut().and_then(|fields| fields.remove("event"));
    let Some(Value::String(name)) = name else { panic!("this event has no name: {event}") };

    let (mut released, mut added) = (BTreeSet::new(), None::<BTreeSet<String>>);
    for release in &*EVENT_FIELDS {
        let mut seen = FieldsSeen::default();
        if let Err(problem) = release.check(&name, &fields, &mut seen) {
            panic!("{problem}, unlike in {}:\n{event}", release.file.display());
        }
        released.extend(seen.released);
        added = Some(added.map_or(seen.added.clone(), |added| &added & &seen.added));
    }
    FieldsSeen { released, added: added.expect("a release is pinned") }
}

/// One release's `events.txt`, whose header describes the format.
struct EventFields {
    file: PathBuf,
    by_path: BTreeMap<String, Field>,
}

struct Field {
    is_optional: bool,
    types: Vec<String>,
}

impl EventFields {
    fn read(file: &Path) -> Self {
        let parse = |line: String| {
            let mut words = line.split_whitespace().map(str::to_owned);
            let path = words.next().expect("the line is not blank");
            let field = Field { is_optional: path.ends_with('?'), types: words.collect() };
            (path.trim_end_matches('?').to_owned(), field)
        };
        Self { file: file.to_owned(), by_path: read_lines(file).into_iter().map(parse).collect() }
    }

    fn check(&self, path: &str, value: &Value, seen: &mut FieldsSeen) -> Result<(), String> {
        let Some(Field { types, .. }) = self.by_path.get(path) else {
            seen.added.insert(path.to_owned());
            return Ok(());
        };
        let Some(found) = types.iter().find(|name| has_type(value, name)) else {
            return Err(format!("`{path}` is not {}", types.join(" or ")));
        };
        seen.released.insert(match found.as_str() {
            "enum" => format!("{path} = {value}"),
            _ => path.to_owned(),
        });
        match value {
            _ if found == "any" => Ok(()),
            Value::Array(items) => {
                items.iter().try_for_each(|item| self.check(&format!("{path}[]"), item, seen))
            }
            Value::Object(fields) => {
                if let Some(key) = self.required_keys(path).find(|key| !fields.contains_key(*key)) {
                    return Err(format!("`{path}.{key}` is missing"));
                }
                let mut fields = fields.iter();
                fields
                    .try_for_each(|(key, value)| self.check(&format!("{path}.{key}"), value, seen))
            }
            _ => Ok(()),
        }
    }

    fn required_keys(&self, object: &str) -> impl Iterator<Item = &str> {
        let required = self.by_path.iter().filter(|(_, field)| !field.is_optional);
        required
            .filter_map(move |(path, _)| path.strip_prefix(object)?.strip_prefix('.'))
            .filter(|key| !key.contains(['.', '[']))
    }
}

fn has_type(value: &Value, name: &str) -> bool {
    match name {
        "any" => true,
        "array" => value.is_array(),
        "boolean" => value.is_boolean(),
        "enum" | "string" => value.is_string(),
        "integer" => value.is_i64() || value.is_u64(),
        "null" => value.is_null(),
        "number" => value.is_number(),
        "object" => value.is_object(),
        _ => panic!("events.txt has the unknown type `{name}`"),
    }
}
