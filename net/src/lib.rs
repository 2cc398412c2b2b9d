//! The sealed lockstep protocol of Sealbound and its QUIC transport.

mod identity;
pub mod link;

pub use identity::{Identity, PublicKey};

/// The most bytes that one message may hold.
///
/// Real frames are about 100 bytes; the largest messages are a desync's state and an offered card set.
pub const MAX_MESSAGE_BYTES: usize = 1 << 20;
