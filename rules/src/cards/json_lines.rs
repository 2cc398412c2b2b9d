//! Finds the line on which a value of a JSON text starts.

use std::collections::BTreeMap;

use serde_json::value::RawValue;

/// Reads each object and array once, however many paths lead through it.
#[derive(Default)]
pub(super) struct LineFinder<'a> {
    /// By the address of the object or array.
    children: BTreeMap<*const u8, BTreeMap<String, &'a RawValue>>,
}

impl<'a> LineFinder<'a> {
    /// The line of `text` on which the value at `path` starts, or the nearest value around it.
    pub(super) fn line_at(&mut self, text: &'a str, path: &[String]) -> usize {
        let mut value = text;
        for segment in path {
            let children = self.children.entry(value.as_ptr()).or_insert_with(|| children(value));
            let Some(child) = children.get(segment) else { break };
            value = child.get();
        }
        1 + line_ends(&text[..offset_in(text, value)])
    }
}

/// The fields of an object, or the first items of an array under their indices.
fn children(value: &str) -> BTreeMap<String, &RawValue> {
    match serde_json::from_str::<Vec<&RawValue>>(value) {
        Ok(items) => (0..=u16::MAX).map(|index| index.to_string()).zip(items).collect(),
        Err(_) => serde_json::from_str(value).unwrap_or_default(),
    }
}

/// The line on which each card of a file starts, found in one pass.
pub(super) fn card_lines(text: &str) -> Vec<usize> {
    #[derive(serde::Deserialize)]
    struct File<'a> {
        #[serde(borrow)]
        cards: Vec<&'a RawValue>,
    }
    let cards = serde_json::from_str::<File<'_>>(text).map_or(Vec::new(), |file| file.cards);
    let (mut offset, mut line) = (0, 1);
    let line_of = |card: &RawValue| {
        let start = offset_in(text, card.get());
        line += line_ends(&text[offset..start]);
        offset = start;
        line
    };
    cards.into_iter().map(line_of).collect()
}

/// The character at which `error` stopped the reading of `text`.
pub(super) fn character_at(text: &str, error: &serde_json::Error) -> Option<char> {
    let line = text.split('\n').nth(error.line().checked_sub(1)?)?;
    line[line.floor_char_boundary(error.column().checked_sub(1)?)..].chars().next()
}

fn offset_in(text: &str, part: &str) -> usize {
    part.as_ptr() as usize - text.as_ptr() as usize
}

fn line_ends(text: &str) -> usize {
    text.bytes().filter(|&byte| byte == b'\n').count()
}
