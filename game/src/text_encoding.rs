//! Turns the bytes of a player's file into text.

/// UTF-8, or what a byte-order mark says: Notepad and PowerShell can write UTF-16.
pub(crate) fn decode(bytes: &[u8]) -> Option<String> {
    let (text, _, has_errors) = encoding_rs::UTF_8.decode(bytes);
    (!has_errors).then(|| text.into_owned())
}

#[cfg(test)]
mod tests {
    use super::decode;

    #[test]
    fn a_byte_order_mark_is_honoured_and_nothing_else_is_guessed() {
        let units = || "\u{feff}2 狼".encode_utf16();
        for bytes in [
            "2 狼".into(),
            "\u{feff}2 狼".into(),
            Vec::from_iter(units().flat_map(u16::to_le_bytes)),
            Vec::from_iter(units().flat_map(u16::to_be_bytes)),
        ] {
            assert_eq!(decode(&bytes).as_deref(), Some("2 狼"));
        }
        assert_eq!(decode(b"caf\xe9"), None);
    }
}
