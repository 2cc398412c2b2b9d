//! The messages, their signatures and the commitments, as `docs/protocol.md` specifies them.

mod commitments;
mod hello;
mod terms;
mod wire;

pub(crate) use commitments::MatchSeat;
pub use commitments::MatchSecret;
pub(crate) use hello::{Hello, MAX_NAME_BYTES, SignedHello};
pub use hello::{Mismatch, PlayerInfo, Term};
pub use terms::Terms;
pub(crate) use wire::{
    EndBody, EndMessage, Ending, Frame, FrameBody, Head, Message, Opening, Signature,
};
pub(crate) use wire::{decode, encode};

/// The version of the messages. Both sides of a match must have the same.
pub const PROTOCOL_VERSION: u16 = 1;

/// The release that this build is.
pub(crate) const RELEASE: &str = env!("CARGO_PKG_VERSION");

/// Invalid input that blames no player, because nobody is known to have signed it for this match.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the messages say it")]
pub enum BadInput {
    #[error("a message is larger than {} bytes", crate::MAX_MESSAGE_BYTES)]
    TooLarge,
    #[error("a message cannot be read")]
    Unreadable,
    #[error("a message came that has no place here")]
    Unexpected,
    #[error("a signature is wrong, or belongs to another match")]
    BadSignature,
    #[error("a message does not link to the steps before it")]
    BrokenLink,
    #[error("it was made by release {release}, with {term} {theirs}; this release has {ours}")]
    UnknownVersion { release: String, term: Term, theirs: u16, ours: u16 },
    #[error(transparent)]
    Mismatch(#[from] Mismatch),
    #[error(transparent)]
    Setup(#[from] sealbound_rules::SetupError),
}
