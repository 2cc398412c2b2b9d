//! The test vectors in `docs/protocol.md`.
//!
//! The adversary's tests tie these formulas to the product's.

use ed25519_dalek::SigningKey;
use sealbound_rules::{Class, Command, Hash, Seat, SeededRng};

use crate::wire::{EndBody, FrameBody, Head, Message, SideBody, encode, hash, sign};

fn hex(bytes: &[u8]) -> String {
    bytes.iter().map(|byte| format!("{byte:02x}")).collect()
}

#[test]
fn the_protocol_page_has_the_right_vectors() {
    let (secret, id, state) = (Hash([1; 32]), Hash([2; 32]), Hash([3; 32]));
    let key = SigningKey::from_bytes(&[4; 32]);
    let salt = hash("salt", &[&secret.0, &[1], &35u16.to_le_bytes()]);
    let value = hash("beacon value", &[&secret.0, &2u32.to_le_bytes()]);
    let (head, body) =
        (Head { frames: 300, hash: Hash([5; 32]) }, FrameBody::Command(Command::EndTurn, None));
    let frame = hash("frame", &[&encode(&(Seat::Guest, head, &body, state))]);
    let signature = sign(&key, &[b"sealbound 1 message\0", &[1], &id.0, &[1], &frame.0]);
    let class_salt = hash("class salt", &[&secret.0]);
    let mut rng = SeededRng::new(secret);
    let rolls = [2, 30, 1, 1_000_000].map(|count| rng.below(count));
    let mut order = [0, 1, 2, 3, 4, 5, 6, 7];
    SeededRng::new(secret).shuffle(&mut order);

    let vectors = [
        ("nonce", hash("nonce", &[&secret.0]).to_string()),
        ("permutation", hash("permutation", &[&secret.0, &[1]]).to_string()),
        ("salt", salt.to_string()),
        (
            "slot",
            hash("slot", &[&id.0, &[1, 1], &35u16.to_le_bytes(), &7u16.to_le_bytes(), &salt.0])
                .to_string(),
        ),
        ("beacon value", value.to_string()),
        ("beacon", hash("beacon", &[&id.0, &[1], &2u32.to_le_bytes(), &value.0]).to_string()),
        ("seed", hash("seed", &[&id.0, &2u32.to_le_bytes(), &[0; 32], &value.0]).to_string()),
        ("note", hash("note", &[&encode(&(head, EndBody::Concede))]).to_string()),
        ("frame", frame.to_string()),
        ("public key", hex(&key.verifying_key().to_bytes())),
        (
            "message",
            hex(&encode(&Message::Frame {
                seat: Seat::Guest,
                number: 300,
                body,
                state,
                signature,
            })),
        ),
        ("game id", hash("game id", &[&id.0, &[2]]).to_string()),
        ("game secret", hash("game secret", &[&secret.0, &[2]]).to_string()),
        ("class salt", class_salt.to_string()),
        (
            "class",
            hash("class", &[&encode(&(id, Seat::Guest, Class::Warden, class_salt))]).to_string(),
        ),
        (
            "deck",
            hash("deck", &[&encode(&(id, Seat::Guest, vec![7_u16, 7, 300], secret))]).to_string(),
        ),
        ("pool", hash("pool", &[&state.0, &[1], &secret.0]).to_string()),
        ("side", hash("side", &[&encode(&SideBody::ConcedeGame(2))]).to_string()),
        ("below", format!("{rolls:?}")),
        ("shuffle", format!("{order:?}")),
    ];
    let block: String =
        vectors.iter().map(|(name, value)| format!("{name:<14}{value}\n")).collect();
    assert!(
        include_str!("../../../docs/protocol.md").contains(&block),
        "the vectors are:\n{block}"
    );
}
