//! Shows the characters of a host's text that would hide or reorder others.

use crate::terminal_text::{changes_direction, escape};

/// `text` with an escape such as `\u202e` for each control, directional or zero-width character.
pub(super) fn visible(text: &str) -> String {
    escape(text, |it| it.is_control() || changes_direction(it) || has_no_width(it))
}

fn has_no_width(character: char) -> bool {
    matches!(character,
        '\u{ad}' | '\u{200b}'..='\u{200d}' | '\u{2060}'..='\u{206f}' | '\u{feff}'
        | '\u{e0000}'..='\u{e007f}')
}
