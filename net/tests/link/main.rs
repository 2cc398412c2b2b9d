//! The transport through its public interface, on loopback.

mod codes;
mod connections;
mod stun;
