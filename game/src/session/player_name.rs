//! Players' names, as they are shown, stored and announced.

use data_encoding::HEXLOWER;
use sealbound_net::PublicKey;
use sealbound_net::control::single_line;

pub(crate) const MAX_NAME_CHARS: usize = 32;
pub(super) const DEFAULT_NAME: &str = "Player";

/// A player's name as it is shown, stored and announced.
pub(super) fn sanitised_name(name: &str) -> String {
    nickname(name).unwrap_or(DEFAULT_NAME.into())
}

/// The name that a player gives a friend, unless nothing is left of it.
pub(crate) fn nickname(typed: &str) -> Option<String> {
    Some(single_line(typed, MAX_NAME_CHARS)).filter(|name| !name.is_empty())
}

/// The name to play under. One who chose none gets part of their key added, so that two such differ.
pub(super) fn own_name(chosen: &str, default: &str, key: PublicKey) -> String {
    match single_line(chosen, MAX_NAME_CHARS) {
        name if name.is_empty() => format!("{default} {}", HEXLOWER.encode(&key.0[..2])),
        name => name,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn players_without_a_name_differ_by_their_keys() {
        let name = |chosen, key| own_name(chosen, DEFAULT_NAME, PublicKey([key; 32]));
        assert_eq!(
            [name("", 1), name(" \n", 0xab), name("Bo", 1)],
            ["Player 0101", "Player abab", "Bo"]
        );
    }
}
