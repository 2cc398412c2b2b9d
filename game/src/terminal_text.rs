//! Keeps a player's text from driving the terminal.

/// `text` with an escape for each control or directional character, apart from line feeds.
pub(crate) fn escape_controls(text: &str) -> String {
    escape(text, |character| {
        (character.is_control() && character != '\n') || changes_direction(character)
    })
}

/// The line and paragraph separators are among these, as each starts the direction anew.
pub(crate) fn changes_direction(character: char) -> bool {
    matches!(character, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// `text` with an escape such as `\u202e` for each character that `is_escaped`.
pub(crate) fn escape(text: &str, is_escaped: impl Fn(char) -> bool) -> String {
    let mut escaped = String::with_capacity(text.len());
    for character in text.chars() {
        if is_escaped(character) {
            escaped += &format!("\\u{:04x}", u32::from(character));
        } else {
            escaped.push(character);
        }
    }
    escaped
}
