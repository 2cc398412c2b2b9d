//! Text as editors, chat programs and keyboards leave it.

/// The lines of `text`, whatever ends them, with plain spaces and digits and nothing invisible.
pub(crate) fn plain_lines(text: &str) -> String {
    let plain = |character: char| match character {
        '\r' | '\u{2028}' | '\u{2029}' => Some('\n'),
        '\n' | '\t' => Some(character),
        '０'..='９' => char::from_digit(u32::from(character) - u32::from('０'), 10),
        // The joiners, U+200C and U+200D, stay, as they shape emoji and scripts in a title.
        '\u{ad}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{feff}' => None,
        '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' => None,
        _ if character.is_whitespace() => Some(' '),
        _ => Some(character),
    };
    text.replace("\r\n", "\n").chars().filter_map(plain).collect()
}
