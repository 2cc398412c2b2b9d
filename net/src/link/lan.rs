//! Hosts on the local network, and what their mDNS records say.

use data_encoding::HEXLOWER;

use super::mdns::{Announcer, Browser, LanError, Record, Service};
use super::{Endpoint, Invite, KeyPin};

const SERVICE: &str = "_sealbound._udp.local.";
const RECORD_LIFETIME_SECONDS: u32 = 15;

/// What a host announces. None of it is authenticated.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Listing {
    /// The player's name.
    pub name: String,
    /// Equal between two games that can play each other.
    pub edition: String,
    /// Whether the seat is reserved for the opponent of an unfinished match.
    pub resuming: bool,
}

/// A host that was found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct LanHost {
    /// What it announces.
    pub listing: Listing,
    /// Its addresses and key, without an entry token.
    pub invite: Invite,
}

impl LanHost {
    fn read(Record { addresses, mut text }: Record) -> Option<Self> {
        let key = KeyPin(HEXLOWER.decode(text.get("key")?.as_bytes()).ok()?.try_into().ok()?);
        let listing = Listing {
            name: text.remove("name")?,
            edition: text.remove("edition")?,
            resuming: text.get("resuming").is_some_and(|value| value == "1"),
        };
        Some(Self { listing, invite: Invite { addresses, key, token: None } })
    }
}

/// Keeps a host in the lists of the local network until it is dropped.
pub struct Announcement {
    _announcer: Announcer,
}

impl Announcement {
    /// Announces `endpoint`, unless it is bound to loopback.
    pub fn start(
        endpoint: &Endpoint,
        key: KeyPin,
        listing: &Listing,
    ) -> Result<Option<Self>, LanError> {
        let service = Service {
            kind: SERVICE,
            label: &listing.name,
            bound: endpoint.local_address(),
            text: &[
                ("txtvers", "1"),
                ("name", &listing.name),
                ("key", &HEXLOWER.encode(&key.0)),
                ("edition", &listing.edition),
                ("resuming", if listing.resuming { "1" } else { "0" }),
            ],
            lifetime_seconds: RECORD_LIFETIME_SECONDS,
        };
        Ok(Announcer::start(&service)?.map(|_announcer| Self { _announcer }))
    }
}

/// Watches the local network for hosts.
pub struct LanBrowser {
    browser: Browser,
    hosts: Vec<LanHost>,
}

impl LanBrowser {
    /// Starts to browse.
    pub fn start() -> Result<Self, LanError> {
        Ok(Self { browser: Browser::start(SERVICE)?, hosts: Vec::new() })
    }

    /// Waits until a host appears, changes or leaves, and gives the latest 128, the oldest first.
    ///
    /// Cancelling this loses nothing.
    pub async fn changed(&mut self) -> Vec<LanHost> {
        loop {
            let hosts: Vec<_> =
                self.browser.changed().await.into_iter().filter_map(LanHost::read).collect();
            if hosts != self.hosts {
                self.hosts.clone_from(&hosts);
                return hosts;
            }
        }
    }
}
