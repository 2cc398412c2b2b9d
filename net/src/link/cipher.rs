//! Encrypts the small messages that travel beside QUIC, one to a datagram.
//!
//! They are JSON, so that a later release can add fields.

use ring::aead::{Aad, CHACHA20_POLY1305, LessSafeKey, NONCE_LEN, Nonce, UnboundKey};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{random, short_hash};
use crate::PublicKey;

/// Each direction has its own key, so a datagram that is sent back to its writer means nothing.
pub(super) struct Cipher {
    sending: LessSafeKey,
    receiving: LessSafeKey,
}

/// What the keys of the two directions are derived from, besides the shared secret.
#[derive(Clone, Copy)]
pub(super) enum Direction {
    FromGuest,
    FromHost,
    From(PublicKey),
}

impl Cipher {
    pub(super) fn new(secret: &[u8; 32], sending: Direction, receiving: Direction) -> Self {
        let key = |direction| {
            let label = match &direction {
                Direction::FromGuest => b"guest".as_slice(),
                Direction::FromHost => b"host",
                Direction::From(sender) => &sender.0,
            };
            let key: [u8; 32] = short_hash("sealbound datagram key", &[secret, label].concat());
            LessSafeKey::new(
                UnboundKey::new(&CHACHA20_POLY1305, &key).expect("the key has 32 bytes"),
            )
        };
        Self { sending: key(sending), receiving: key(receiving) }
    }

    /// A random nonce, the ciphertext, and its tag.
    pub(super) fn encrypt(&self, message: &impl Serialize) -> Vec<u8> {
        let nonce: [u8; NONCE_LEN] = random();
        let mut body = serde_json::json!(message).to_string().into_bytes();
        self.sending
            .seal_in_place_append_tag(Nonce::assume_unique_for_key(nonce), Aad::empty(), &mut body)
            .expect("a datagram is far below the cipher's limit");
        [&nonce, body.as_slice()].concat()
    }

    pub(super) fn decrypt<T: DeserializeOwned>(&self, datagram: &[u8]) -> Option<T> {
        let (nonce, body) = datagram.split_first_chunk()?;
        let (nonce, mut body) = (Nonce::assume_unique_for_key(*nonce), body.to_vec());
        serde_json::from_slice(self.receiving.open_in_place(nonce, Aad::empty(), &mut body).ok()?)
            .ok()
    }
}

#[cfg(test)]
mod tests {
    use super::Direction::{FromGuest, FromHost};
    use super::*;

    #[test]
    fn only_the_other_side_reads_a_datagram_and_only_if_it_is_unchanged() {
        let host = Cipher::new(&[1; 32], FromHost, FromGuest);
        let guest = Cipher::new(&[1; 32], FromGuest, FromHost);
        let datagram = host.encrypt(&"hello");
        assert_eq!(guest.decrypt(&datagram), Some("hello".to_owned()));
        assert_eq!(host.decrypt::<String>(&datagram), None);
        assert_eq!(Cipher::new(&[2; 32], FromGuest, FromHost).decrypt::<String>(&datagram), None);
        for index in 0..datagram.len() {
            let mut changed = datagram.clone();
            changed[index] ^= 1;
            assert_eq!(guest.decrypt::<String>(&changed), None);
            assert_eq!(guest.decrypt::<String>(&datagram[..index]), None);
        }
    }
}
