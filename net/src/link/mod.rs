//! The QUIC transport: finding a peer and carrying messages to it.
