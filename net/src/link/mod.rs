//! The QUIC transport: finding a peer and carrying messages to it.
//!
//! An [`Endpoint`] owns one UDP socket. A host [listens](Endpoint::listen) on it and hands out an
//! [`Invite`]; a guest [dials](Endpoint::dial) the addresses in it. Both get a [`Link`], one ordered
//! stream of opaque messages. With [a relay](Endpoint::use_relays), a link begins on any path and
//! moves to the best. Everything here runs inside a Tokio runtime.

mod check_words;
mod cipher;
mod code_format;
mod connection;
mod destination;
mod dial;
mod endpoint;
mod interfaces;
mod invite;
mod lan;
mod listener;
mod mdns;
mod nat;
mod plain_socket;
mod presence;
mod relay;
mod socket;
mod tls;
mod tunnel;

pub use check_words::CheckWords;
pub use code_format::{CodeError, MAX_CODE_BYTES};
pub use connection::{Link, LinkLost};
pub use destination::{Destination, DestinationError};
pub use dial::DialError;
pub use endpoint::{Bind, BindError, Endpoint, SocketError};
pub use interfaces::has_network;
pub use invite::{EntryToken, Invite, InviteCode, KeyPin, ReplyCode};
pub use lan::{Announcement, LanBrowser, LanHost, Listing, ListingKind};
pub use listener::Listener;
pub use mdns::LanError;
pub use nat::{NatTraversal, PortMapping, PublicAddress, Punching, Reachability};
pub use presence::{Contact, Presence, Sighting, Status, Visibility};
use relay::RelayKey;
pub use relay::{RelayAddress, RelayError, RelayUrl, RelayUrlError};
pub use tunnel::PathKind;

// The names of release 0.1.0.
#[doc(hidden)]
pub use {NatTraversal as Internet, Reachability as Reach};

/// The UDP port that a host tries first, and that an address without a port means.
pub const DEFAULT_PORT: u16 = 7777;

/// Bytes from the operating system's generator.
fn random<const N: usize>() -> [u8; N] {
    let mut bytes = [0; N];
    getrandom::fill(&mut bytes).expect("the operating system has a random generator");
    bytes
}

/// The first `N` bytes of a hash whose key is derived from `purpose`.
fn short_hash<const N: usize>(purpose: &str, bytes: &[u8]) -> [u8; N] {
    let mut hash = [0; N];
    blake3::Hasher::new_derive_key(purpose).update(bytes).finalize_xof().fill(&mut hash);
    hash
}
