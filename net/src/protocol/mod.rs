//! The messages, their signatures and the commitments, as `docs/protocol.md` specifies them.

mod commitments;
mod hello;
mod terms;
mod version;
mod wire;

pub use commitments::MatchSecret;
pub(crate) use commitments::{MatchSeat, game_id};
pub(crate) use hello::{ClassOrTerms, Hello, MAX_NAME_BYTES, SignedHello};
pub use hello::{Mismatch, PlayerInfo, Term};
pub use terms::Terms;
pub use version::PROTOCOL_VERSION;
pub(crate) use version::Protocol;
pub(crate) use wire::{DeckContents, SideBody, SideMessage, Signature, decode, encode};
pub(crate) use wire::{EndBody, EndMessage, Ending, Frame, FrameBody, Head, Message, Opening};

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
    #[error("game {0} of the series is missing, in whole or in part")]
    MissingGame(u8),
    #[error("it was made by release {release}, with {term} {theirs}; this release has {ours}")]
    UnknownVersion { release: String, term: Term, theirs: u16, ours: u16 },
    #[error(transparent)]
    Mismatch(#[from] Mismatch),
    #[error(transparent)]
    Setup(#[from] sealbound_rules::SetupError),
    #[error(transparent)]
    CannotDeal(#[from] sealbound_rules::pools::CannotDeal),
    #[error("its cards take too long under rules 1, which do not limit that; --allow-slow goes on")]
    TooSlow,
}
