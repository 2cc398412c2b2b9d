//! The values derived from a match secret, their commitments, and the bytes that are signed.

use std::fmt;
use std::ops::Range;

use sealbound_rules::{
    CardId, Class, Deck, Hash, PerSeat, Pile, PrivateCards, Seat, SeededRng, Slot,
};

use super::{EndBody, FrameBody, Head, Opening, SideBody, encode};

/// The 32 bytes from which one seat's shuffles, salts and beacon values in one match are derived.
#[derive(Clone)]
pub struct MatchSecret(pub(crate) Hash);

impl MatchSecret {
    /// A new secret from the operating system. Every match and rematch needs its own.
    ///
    /// # Errors
    /// If the system has no randomness to give.
    pub fn fresh() -> std::io::Result<Self> {
        let mut bytes = [0; 32];
        getrandom::fill(&mut bytes).map_err(std::io::Error::other)?;
        Ok(Self::from_bytes(bytes))
    }

    /// A given secret, for reproducible matches.
    pub fn from_bytes(bytes: [u8; 32]) -> Self {
        Self(Hash(bytes))
    }

    pub(crate) fn nonce(&self) -> Hash {
        Hash::derive("sealbound 1 nonce", &[&self.0.0])
    }

    /// Under protocol 2, the secret for the game `number`.
    pub(crate) fn of_game(&self, number: u8) -> Self {
        Self(Hash::derive("sealbound 1 game secret", &[&self.0.0, &[number]]))
    }

    /// The key of a private pool. The nonce binds the secret before the seed is known.
    pub(crate) fn pool_key(&self, seat: Seat, seed: Hash) -> Hash {
        Hash::derive("sealbound 1 pool", &[&seed.0, &[seat.into()], &self.0.0])
    }

    pub(crate) fn class_salt(&self) -> Hash {
        Hash::derive("sealbound 1 class salt", &[&self.0.0])
    }

    pub(crate) fn beacon_value(&self, round: u32) -> Hash {
        Hash::derive("sealbound 1 beacon value", &[&self.0.0, &round.to_le_bytes()])
    }

    pub(crate) fn opening(&self, round: u8, slot: Slot, card: CardId) -> Opening {
        Opening {
            card,
            salt: Hash::derive("sealbound 1 salt", &[&self.0.0, &[round], &slot.0.to_le_bytes()]),
        }
    }

    /// Shuffles `pile` into its next slots in `private_cards`, and gives their commitments.
    pub(crate) fn commit_deck(
        &self,
        match_seat: MatchSeat,
        private_cards: &mut PrivateCards,
        pile: &Pile,
    ) -> Vec<Hash> {
        let (round, slots): (u8, Range<u16>) = (pile.commits(), pile.next_slots());
        let mut rng =
            SeededRng::new(Hash::derive("sealbound 1 permutation", &[&self.0.0, &[round]]));
        let cards = private_cards.commit(pile, &mut rng).iter().zip(slots.map(Slot));
        cards
            .map(|(&card, slot)| {
                match_seat.slot_commitment(round, slot, self.opening(round, slot, card))
            })
            .collect()
    }
}

impl fmt::Debug for MatchSecret {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("MatchSecret(..)")
    }
}

/// Under protocol 2, the id that the commitments of the game `number` name.
pub(crate) fn game_id(match_id: Hash, number: u8) -> Hash {
    Hash::derive("sealbound 1 game id", &[&match_id.0, &[number]])
}

/// One seat of one match. Every commitment and signature names both, so none can be copied.
#[derive(Clone, Copy, Debug)]
pub(crate) struct MatchSeat {
    /// For a commitment of protocol 2, this is the [`game_id`].
    pub(crate) match_id: Hash,
    pub(crate) seat: Seat,
}

impl MatchSeat {
    pub(crate) fn slot_commitment(self, round: u8, slot: Slot, opening: Opening) -> Hash {
        let card = (opening.card.index() as u16).to_le_bytes();
        let parts: [&[u8]; 5] = [
            &self.match_id.0,
            &[self.seat.into(), round],
            &slot.0.to_le_bytes(),
            &card,
            &opening.salt.0,
        ];
        Hash::derive("sealbound 1 slot", &parts)
    }

    pub(crate) fn class_commitment(self, class: Class, salt: Hash) -> Hash {
        Hash::derive("sealbound 1 class", &[&encode(&(self.match_id, self.seat, class, salt))])
    }

    pub(crate) fn deck_commitment(self, deck: &Deck, secret: &MatchSecret) -> Hash {
        let content = (self.match_id, self.seat, deck.cards(), secret.0);
        Hash::derive("sealbound 1 deck", &[&encode(&content)])
    }

    pub(crate) fn beacon_commitment(self, round: u32, value: Hash) -> Hash {
        Hash::derive(
            "sealbound 1 beacon",
            &[&self.match_id.0, &[self.seat.into()], &round.to_le_bytes(), &value.0],
        )
    }

    /// The seed depends on nothing else, or the second to reveal could grind it.
    pub(crate) fn seed(self, round: u32, values: PerSeat<Hash>) -> Hash {
        let [host, guest] = values.0;
        Hash::derive(
            "sealbound 1 seed",
            &[&self.match_id.0, &round.to_le_bytes(), &host.0, &guest.0],
        )
    }

    /// The hash of the frame that follows `head`.
    pub(crate) fn frame_hash(self, head: Head, body: &FrameBody, state: Hash) -> Hash {
        Hash::derive("sealbound 1 frame", &[&encode(&(self.seat, head, body, state))])
    }

    pub(crate) fn frame_bytes(self, frame_hash: Hash) -> Vec<u8> {
        self.signed_bytes(1, frame_hash)
    }

    pub(crate) fn end_message_bytes(self, head: Head, body: &EndBody) -> Vec<u8> {
        self.signed_bytes(2, Hash::derive("sealbound 1 note", &[&encode(&(head, body))]))
    }

    pub(crate) fn side_message_bytes(self, body: &SideBody) -> Vec<u8> {
        self.signed_bytes(3, Hash::derive("sealbound 1 side", &[&encode(body)]))
    }

    fn signed_bytes(self, kind: u8, content: Hash) -> Vec<u8> {
        [
            b"sealbound 1 message\0".as_slice(),
            &[kind],
            &self.match_id.0,
            &[self.seat.into()],
            &content.0,
        ]
        .concat()
    }
}
