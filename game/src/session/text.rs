//! Names and lines as another player may put them on the screen.

use data_encoding::HEXLOWER;
use sealbound_net::PublicKey;

pub(crate) const MAX_NAME_CHARS: usize = 32;
pub(super) const STOCK_NAME: &str = "Player";

/// A player's name as it is shown, stored and announced.
pub(super) fn tidy_name(name: &str) -> String {
    Some(one_line(name, MAX_NAME_CHARS))
        .filter(|name| !name.is_empty())
        .unwrap_or(STOCK_NAME.into())
}

/// The name to play under. One who chose none gets a mark of their key, so as to be nobody's namesake.
pub(super) fn own_name(chosen: &str, stock: &str, key: PublicKey) -> String {
    match one_line(chosen, MAX_NAME_CHARS) {
        name if name.is_empty() => format!("{stock} {}", HEXLOWER.encode(&key.0[..2])),
        name => name,
    }
}

/// Cuts `text` to `limit` characters, with a space for each that could break or turn a line.
pub(super) fn one_line(text: &str, limit: usize) -> String {
    let steers =
        |c: char| c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let line: String =
        text.trim().chars().take(limit).map(|c| if steers(c) { ' ' } else { c }).collect();
    line.trim().to_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_stays_one_line() {
        assert_eq!(tidy_name(" 小明 ../x\n"), "小明 ../x");
        assert_eq!(tidy_name("a\u{1b}[2J\nb\u{202e}c"), "a [2J b c");
    }

    #[test]
    fn the_nameless_differ_by_their_keys() {
        let name = |chosen, key| own_name(chosen, STOCK_NAME, PublicKey([key; 32]));
        assert_eq!(
            [name("", 1), name(" \n", 0xab), name("Bo", 1)],
            ["Player 0101", "Player abab", "Bo"]
        );
    }
}
