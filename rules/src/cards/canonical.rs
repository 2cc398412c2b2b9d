//! Recognises a card file that is spelt as we write one, as in every record.
//!
//! Such a file needs no check against the schema, which is most of the time that loading takes.

use super::CardFile;
use super::definition::FILE_VERSION;
use super::shape::MAX_DEPTH;
use crate::limits;

pub(super) fn read(text: &str) -> Option<CardFile> {
    if text.len() > limits::CARD_FILE_BYTES || text.contains('\n') || depth(text) > MAX_DEPTH {
        return None;
    }
    let file: CardFile = serde_json::from_str(text).ok()?;
    (file.version == FILE_VERSION && serde_json::to_string(&file).ok()? == text).then_some(file)
}

/// The deepest nesting of arrays and objects.
fn depth(json: &str) -> usize {
    let (mut depth, mut deepest, mut bytes) = (0_usize, 0, json.bytes());
    while let Some(byte) = bytes.next() {
        match byte {
            b'[' | b'{' => {
                depth += 1;
                deepest = deepest.max(depth);
            }
            b']' | b'}' => depth = depth.saturating_sub(1),
            b'"' => skip_string(&mut bytes),
            _ => {}
        }
    }
    deepest
}

fn skip_string(bytes: &mut impl Iterator<Item = u8>) {
    while let Some(byte) = bytes.next().filter(|&byte| byte != b'"') {
        if byte == b'\\' {
            bytes.next();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::depth;

    #[test]
    fn brackets_in_a_name_are_no_nesting() {
        assert_eq!(depth(r#"{"a":[{"en":"]]\"}}[["},[[1]]],"b":"\\"}"#), 4);
    }
}
