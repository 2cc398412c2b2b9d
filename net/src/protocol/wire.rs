//! The messages and their encoding. The order of variants and fields here is the format.

use bincode::config::{Configuration, Limit, LittleEndian, Varint};
use sealbound_rules::{CardId, Class, Command, Hash, Outcome, Pile, Seat, Slot};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{BadInput, Protocol};
use crate::MAX_MESSAGE_BYTES;

/// The first byte of a `Hello`.
pub(super) const HELLO: u8 = 0;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Message {
    /// Only keeps its number. A `Hello` depends on its version, and is read by `SignedHello`.
    Hello,
    Frame(Frame),
    End(EndMessage),
    /// The head of the sender's chain. It is the first message after each reconnection.
    Resume(Head),
    /// Protocol 1's unsigned form of [`SideBody::State`].
    State {
        seat: Seat,
        json: String,
    },
    Side(SideMessage),
}

/// One link of the chain. A frame that advances a game is a step.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Frame {
    pub(crate) seat: Seat,
    /// Its place in the chain, from 0.
    pub(crate) number: u32,
    pub(crate) body: FrameBody,
    /// The sender's state hash after the step, or zeros if it is no step.
    pub(crate) state: Hash,
    pub(crate) signature: Signature,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum FrameBody {
    /// A commitment to each slot, and with the first, to the first beacon value.
    Commit {
        slots: Vec<Hash>,
        beacon: Option<Hash>,
    },
    /// This round's beacon value, and the commitment to the next.
    Beacon {
        value: Hash,
        next: Hash,
    },
    Command {
        command: Command,
        opening: Option<Opening>,
    },
    Reveal(Opening),
    DraftPick(CardId),
    /// Commitments to the class and the list of the next game's deck.
    Deck {
        class: Hash,
        list: Hash,
        /// Who starts. Only the loser of the game before names one.
        first: Option<Seat>,
    },
    /// Opens the commitment to the class.
    Class {
        class: Class,
        salt: Hash,
    },
    /// Ends the game with the signature of `seat`'s [`SideBody::ConcedeGame`].
    Conceded {
        seat: Seat,
        signature: Signature,
    },
    /// Protocol 2's form of every `Commit` to a deck after the first.
    Recommit {
        contents: DeckContents,
        slots: Vec<Hash>,
    },
}

impl FrameBody {
    pub(crate) fn exists_in(&self, protocol: Protocol) -> bool {
        let is_oldest = matches!(
            self,
            Self::Commit { .. } | Self::Beacon { .. } | Self::Command { .. } | Self::Reveal(_)
        );
        is_oldest || protocol != Protocol::V1
    }
}

/// What is publicly known to be in a deck. Both lists are in ascending order.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct DeckContents {
    hidden: Vec<Slot>,
    known: Vec<CardId>,
}

impl DeckContents {
    pub(crate) fn of(pile: &Pile) -> Self {
        let incoming = || pile.incoming().iter();
        let mut hidden: Vec<_> =
            pile.slots().chain(incoming().filter_map(|face| face.slot())).collect();
        let mut known: Vec<_> = incoming().filter_map(|face| face.known()).collect();
        hidden.sort_unstable();
        known.sort_unstable();
        Self { hidden, known }
    }
}

/// The card and the salt that open a slot's commitment.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Opening {
    pub(crate) card: CardId,
    pub(crate) salt: Hash,
}

/// The end of a chain: its length, and the hash of its last frame or else the match id.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Head {
    pub(crate) frames: u32,
    pub(crate) hash: Hash,
}

/// A concession, an audit or a desync notice. It is not in the chain, and may be sent out of turn.
///
/// Its signer signs no frame after `head`. The name in its hash's context is "note".
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct EndMessage {
    pub(crate) seat: Seat,
    pub(crate) head: Head,
    pub(crate) body: EndBody,
    pub(crate) signature: Signature,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum EndBody {
    Concede,
    /// The audit of protocol 1.
    Audit {
        secret: Hash,
        deck: Vec<CardId>,
        ending: Ending,
    },
    /// The signer's own state hash after the head's last frame, which differs from that frame's.
    Desync {
        state: Hash,
    },
    /// The audit of protocol 2, with a deck for each game in which the signer showed a class.
    SeriesAudit {
        secret: Hash,
        decks: Vec<Vec<CardId>>,
        ending: Ending,
    },
}

/// A message of protocol 2 that is not in the chain, and after which the chain may go on.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct SideMessage {
    pub(crate) seat: Seat,
    pub(crate) body: SideBody,
    pub(crate) signature: Signature,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum SideBody {
    /// The signer's state after the last frame of `head`, at a desync. It is trusted only if it
    /// has the signed hash.
    State { head: Head, json: String },
    /// The signer says that the other seat has stayed away since this head.
    Claim(Head),
    /// Gives up the game with this number. Whoever signs the next frame puts that in the chain.
    ConcedeGame(u8),
}

/// How the match ended, which an audit must state.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Ending {
    Played(Outcome),
    /// The whole `Concede`, so that leaving it out of a record cannot make the audit look early.
    Conceded {
        seat: Seat,
        head: Head,
        signature: Signature,
    },
}

/// An Ed25519 signature, in two halves because serde's arrays end at 32.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Signature(pub(crate) [u8; 32], pub(crate) [u8; 32]);

/// The limit counts decoded bytes, of which there can be more than encoded ones.
const CONFIG: Configuration<LittleEndian, Varint, Limit<{ 8 * MAX_MESSAGE_BYTES }>> =
    bincode::config::standard().with_limit();

/// Room for any frame but a commitment.
const USUAL_BYTES: usize = 192;

pub(crate) fn encode(value: &impl Serialize) -> Vec<u8> {
    let mut bytes = Vec::with_capacity(USUAL_BYTES);
    bincode::serde::encode_into_std_write(value, &mut bytes, CONFIG)
        .expect("messages hold only what bincode can write");
    bytes
}

/// Reads a value that fills `bytes` and is in its canonical encoding.
pub(crate) fn decode<T: Serialize + DeserializeOwned>(bytes: &[u8]) -> Result<T, BadInput> {
    decode_prefix(bytes).filter(|value| encode(value) == bytes).ok_or(BadInput::Unreadable)
}

pub(super) fn decode_prefix<T: DeserializeOwned>(bytes: &[u8]) -> Option<T> {
    bincode::serde::decode_from_slice(bytes, CONFIG).ok().map(|(value, _)| value)
}

impl Message {
    pub(crate) fn is_audit(&self) -> bool {
        matches!(
            self,
            Self::End(EndMessage { body: EndBody::Audit { .. } | EndBody::SeriesAudit { .. }, .. })
        )
    }

    /// The seat that it claims to be from.
    pub(crate) fn seat(&self) -> Option<Seat> {
        match *self {
            Self::Frame(Frame { seat, .. })
            | Self::End(EndMessage { seat, .. })
            | Self::Side(SideMessage { seat, .. })
            | Self::State { seat, .. } => Some(seat),
            Self::Hello | Self::Resume(_) => None,
        }
    }

    /// The sender, the head and the JSON, if it is a state. Protocol 1 names no head.
    pub(crate) fn state(&self) -> Option<(Seat, Option<Head>, &str)> {
        match self {
            Self::State { seat, json } => Some((*seat, None, json)),
            Self::Side(SideMessage { seat, body: SideBody::State { head, json }, .. }) => {
                Some((*seat, Some(*head), json))
            }
            _ => None,
        }
    }

    pub(crate) fn read(bytes: &[u8]) -> Result<Self, BadInput> {
        match bytes {
            _ if bytes.len() > MAX_MESSAGE_BYTES => Err(BadInput::TooLarge),
            [HELLO, ..] => Err(BadInput::Unexpected),
            _ => decode(bytes),
        }
    }
}
