//! What a faulty relay does to the messages that carry a game's datagrams.

use std::time::Duration;

use ed25519_dalek::SigningKey;
use fastrand::Rng;

// A message of the relay protocol starts with its type. These three go on with the sender's key.
const DATAGRAM: u8 = 6;
const DATAGRAM_BATCH: u8 = 7;
const SENDER_GONE: u8 = 8;
const SENDER: std::ops::Range<usize> = 1..33;
/// After the key comes a byte of congestion marks.
const CONTENTS_START: usize = SENDER.end + 1;

const LONGEST_DELAY_MS: u64 = 500;
const LONGEST_FORGERY: usize = 1500;

/// One way to mistreat a datagram.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RelayFault {
    /// Does not deliver it.
    Drop,
    /// Holds it back while later ones pass, which also reorders them.
    Delay,
    /// Delivers it, and once more a little later.
    Duplicate,
    /// Changes one bit.
    Corrupt,
    /// Cuts off its end.
    Truncate,
    /// First delivers random bytes in the sender's name.
    ForgeContents,
    /// First delivers a copy in a stranger's name.
    ForgeSender,
    /// First claims that the sender has left.
    ForgeDeparture,
}

/// A message for a game, and how long to hold it back.
pub(super) type Delivery = (Vec<u8>, Duration);

pub(super) fn is_datagram(message: &[u8]) -> bool {
    matches!(message.first(), Some(&(DATAGRAM | DATAGRAM_BATCH))) && message.len() > CONTENTS_START
}

impl RelayFault {
    /// Every fault.
    pub const ALL: [Self; 8] = [
        Self::Drop,
        Self::Delay,
        Self::Duplicate,
        Self::Corrupt,
        Self::Truncate,
        Self::ForgeContents,
        Self::ForgeSender,
        Self::ForgeDeparture,
    ];

    /// What is delivered in place of `message`, which must be a datagram.
    pub(super) fn apply(self, message: &[u8], rng: &mut Rng) -> Vec<Delivery> {
        let at_once = |message: &[u8]| (message.to_vec(), Duration::ZERO);
        let forged_first = |parts: &[&[u8]]| vec![at_once(&parts.concat()), at_once(message)];
        let late = (message.to_vec(), Duration::from_millis(rng.u64(1..=LONGEST_DELAY_MS)));
        let position = rng.usize(CONTENTS_START..message.len());
        match self {
            Self::Drop => Vec::new(),
            Self::Delay => vec![late],
            Self::Duplicate => vec![at_once(message), late],
            Self::Corrupt => {
                let mut corrupt = message.to_vec();
                corrupt[position] ^= 1 << rng.u8(..8);
                vec![at_once(&corrupt)]
            }
            Self::Truncate => vec![at_once(&message[..position])],
            Self::ForgeContents => {
                let mut contents = vec![0; rng.usize(..=LONGEST_FORGERY)];
                rng.fill(&mut contents);
                forged_first(&[&message[..CONTENTS_START], &contents])
            }
            Self::ForgeSender => {
                let stranger = SigningKey::from_bytes(&[rng.u8(..); 32]).verifying_key();
                forged_first(&[&message[..1], stranger.as_bytes(), &message[SENDER.end..]])
            }
            Self::ForgeDeparture => forged_first(&[&[SENDER_GONE], &message[SENDER]]),
        }
    }
}
