//! What is wrong with a draft, where in its form, and in the player's language.

use serde_json::Value;

use crate::locale::Locale;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Fault {
    /// The JSON pointer of the value in the card.
    pub(super) place: String,
    /// As the card loader words it.
    pub(super) message: String,
}

impl Fault {
    /// The message in the form's words. Its id is `fault-` and the first few of the loader's words.
    pub(super) fn explain(&self, locale: Locale) -> String {
        let words = self.message.split(|letter: char| !letter.is_ascii_alphanumeric());
        let words: Vec<_> = words.filter(|word| !word.is_empty()).take(8).collect();
        let mut ids =
            (1..=words.len()).rev().map(|count| format!("fault-{}", words[..count].join("-")));
        let fallback = self.message.contains("` must be ").then(|| "fault-wrong-type".into());
        fallback
            .or(ids.find(|id| locale.has(id)))
            .map_or_else(|| self.message.clone(), |id| locale.text(&id))
    }

    pub(super) fn is_within(&self, place: &str) -> bool {
        self.place.strip_prefix(place).is_some_and(|rest| rest.is_empty() || rest.starts_with('/'))
    }
}

/// The pointer of the value that starts on each line of `value`, as `{:#}` prints it.
pub(super) fn places_by_line(value: &Value, place: &str, lines: &mut Vec<String>) {
    lines.push(place.to_owned());
    let children: Vec<_> = match value {
        Value::Array(items) => {
            items.iter().enumerate().map(|(at, item)| (at.to_string(), item)).collect()
        }
        Value::Object(fields) => fields.iter().map(|(key, field)| (key.clone(), field)).collect(),
        _ => Vec::new(),
    };
    for (key, child) in &children {
        places_by_line(child, &format!("{place}/{key}"), lines);
    }
    if !children.is_empty() {
        lines.push(place.to_owned());
    }
}
