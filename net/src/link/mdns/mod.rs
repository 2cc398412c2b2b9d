//! Announces and finds a service on the local network through mDNS, whatever its records say.

mod announcer;
mod browser;
mod daemons;

pub(super) use announcer::{Announcer, Service};
pub(super) use browser::{Browser, Record};

/// Why mDNS cannot be used, as the text of the mDNS library's error.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("games on the local network cannot be announced or found: {0}")]
#[non_exhaustive]
pub struct LanError(pub String);

impl From<mdns_sd::Error> for LanError {
    fn from(error: mdns_sd::Error) -> Self {
        Self(error.to_string())
    }
}
