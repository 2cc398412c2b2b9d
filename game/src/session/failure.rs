//! Why a session stopped. Each has one sentence, and the window translates them by kind.

use std::path::PathBuf;

use sealbound_net::link::{BindError, DialError, LanError, LinkLost, Reach};
use sealbound_net::{BadInput, Mismatch, Term};
use sealbound_rules::DeckProblem;
use serde::{Deserialize, Serialize};

use crate::profile::ProfileError;

#[derive(Clone, Debug, thiserror::Error)]
pub(crate) enum Failure {
    #[error(transparent)]
    Profile(#[from] ProfileError),
    #[error(transparent)]
    Bind(#[from] BindError),
    #[error(transparent)]
    Dial(#[from] DialError),
    #[error(transparent)]
    Lan(#[from] LanError),
    #[error(transparent)]
    Refused(#[from] Refusal),
    #[error("the two games differ: {0}")]
    Mismatch(Mismatch),
    #[error(
        "the two games differ: the {term} is {ours} here and {theirs} there, in release {release}"
    )]
    OtherVersion { release: String, term: Term, ours: u16, theirs: u16 },
    #[error("your deck cannot be played: {0}")]
    IllegalDeck(#[from] DeckProblem),
    #[error(
        "no packet got through the two routers ({0}; one of them probably takes a new port for each \
         peer); turn on UPnP or forward the host's UDP port, let the other player host, or meet \
         over IPv6 or a VPN"
    )]
    NoWayThrough(Reach),
    #[error(
        "the host did not answer, and there is no public address for a reply code ({0}); name \
         another STUN server with --stun, or ask the host to forward its UDP port"
    )]
    NoPublicAddress(Reach),
    #[error("{0} before the match began")]
    LostBeforeStart(#[from] LinkLost),
    #[error("the other player did not come back in time; go on later with `sealbound resume`")]
    OpponentGone,
    /// The other side sent something that is no valid message; the text says what.
    #[error("the other player's game sent something unreadable: {0}")]
    Unreadable(String),
    #[error("your cards take more than the 1 MiB that a host can offer; put some card files aside")]
    TooManyCardsToOffer,
    #[error("the guest left without accepting your cards")]
    OfferDeclined,
    #[error("there is no unfinished match to resume; `sealbound history` lists all matches")]
    NothingToResume,
    #[error("no match has an id that starts with {0}; `sealbound history` lists all matches")]
    UnknownMatch(String),
    /// The stored match does not replay; the text says why.
    #[error("the stored match cannot be resumed: {0}")]
    Unrestorable(String),
    #[error("cannot write {0}: {1}")]
    File(PathBuf, String),
    #[error("the system cannot run the network: {0}")]
    System(String),
}

impl From<BadInput> for Failure {
    fn from(input: BadInput) -> Self {
        match input {
            BadInput::Mismatch(mismatch) => Self::Mismatch(mismatch),
            BadInput::UnknownVersion { release, term, ours, theirs } => {
                Self::OtherVersion { release, term, ours, theirs }
            }
            other => Self::Unreadable(other.to_string()),
        }
    }
}

/// Why a host turned a guest away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Refusal {
    #[error("the table is full: the host is already playing someone else")]
    TableFull,
    #[error("this host lets in only guests with its current invite; ask for it")]
    InviteOnly,
    #[error("the host has not resumed this match; ask them to run `sealbound resume`")]
    OtherMatch,
    #[error("the host did not let you in")]
    #[serde(other)]
    Declined,
}
