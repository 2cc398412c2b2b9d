//! How a relay, and a player on it, are named.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// An invite holds the URL after a length of one byte.
const MAX_URL_BYTES: usize = 200;

/// The free relays of number 0, the makers of iroh.
const PUBLIC_RELAYS: [&str; 4] = [
    "https://use1-1.relay.n0.iroh.link./",
    "https://usw1-1.relay.n0.iroh.link./",
    "https://euc1-1.relay.n0.iroh.link./",
    "https://aps1-1.relay.n0.iroh.link./",
];

/// The URL of a relay. Its text is ASCII with no control characters, whoever wrote it.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct RelayUrl(pub(super) iroh_base::RelayUrl);

/// Why a text is no relay's URL.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RelayUrlError {
    /// It is no `http` or `https` URL.
    #[error("a relay is a URL such as https://relay.example.org or http://192.168.1.5:3340")]
    Unreadable,
    /// It holds more than a server and a path, which every invite would pass on.
    #[error("a relay's URL takes no user, password, query or fragment")]
    ExtraParts,
    /// It is past the limit.
    #[error("a relay's URL has at most {MAX_URL_BYTES} characters")]
    TooLong,
}

impl RelayUrl {
    /// The public relays that the makers of iroh run.
    pub fn public() -> Vec<Self> {
        PUBLIC_RELAYS.iter().filter_map(|url| url.parse().ok()).collect()
    }

    /// Whether it is one of [`RelayUrl::public`], however it is spelled.
    pub fn is_public(&self) -> bool {
        Self::public().iter().any(|public| public.host() == self.host())
    }

    /// The server's name or address, as a player is shown it.
    pub fn host(&self) -> &str {
        self.0.host_str().unwrap_or_default().trim_end_matches('.')
    }
}

impl FromStr for RelayUrl {
    type Err = RelayUrlError;

    fn from_str(text: &str) -> Result<Self, RelayUrlError> {
        let url: iroh_base::RelayUrl = text.parse().map_err(|_| RelayUrlError::Unreadable)?;
        let extras = [url.password(), url.query(), url.fragment()];
        if !matches!(url.scheme(), "http" | "https") {
            Err(RelayUrlError::Unreadable)
        } else if !url.username().is_empty() || extras.iter().any(Option::is_some) {
            Err(RelayUrlError::ExtraParts)
        } else if url.as_str().len() > MAX_URL_BYTES {
            Err(RelayUrlError::TooLong)
        } else {
            Ok(Self(url))
        }
    }
}

impl TryFrom<String> for RelayUrl {
    type Error = RelayUrlError;

    fn try_from(text: String) -> Result<Self, RelayUrlError> {
        text.parse()
    }
}

impl From<RelayUrl> for String {
    fn from(url: RelayUrl) -> Self {
        url.to_string()
    }
}

impl fmt::Display for RelayUrl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.0.as_str())
    }
}

impl fmt::Debug for RelayUrl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// The public key by which a relay knows a socket. It is never a player's own key.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(in crate::link) struct RelayKey(pub(in crate::link) [u8; 32]);

/// Whoever has the key can send to its owner, so it stays out of the log.
impl fmt::Debug for RelayKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("RelayKey(..)")
    }
}

/// Where a socket is reached through a relay.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RelayAddress {
    pub(in crate::link) url: RelayUrl,
    pub(in crate::link) key: RelayKey,
}

impl RelayAddress {
    /// The relay.
    pub fn url(&self) -> &RelayUrl {
        &self.url
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> Result<String, RelayUrlError> {
        text.parse::<RelayUrl>().map(String::from)
    }

    #[test]
    fn a_url_is_read_as_it_is_typed() {
        assert_eq!(read(" HTTPS://Relay.Example.org\n").unwrap(), "https://relay.example.org/");
        assert_eq!(read("http://[::1]:3340").unwrap(), "http://[::1]:3340/");
        assert!(read("https://中继.example/\u{1b}\u{202e}x").unwrap().is_ascii());
    }

    #[test]
    fn each_refusal_names_its_cause() {
        for text in ["", "relay.example.org", "localhost:3340", "file:///etc/hosts"] {
            assert_eq!(read(text), Err(RelayUrlError::Unreadable), "{text}");
        }
        for text in ["https://ann:pw@a.example", "https://a.example/?x", "https://a.example/#x"] {
            assert_eq!(read(text), Err(RelayUrlError::ExtraParts), "{text}");
        }
        let long = format!("https://a.example/{}", "x".repeat(MAX_URL_BYTES));
        assert_eq!(read(&long), Err(RelayUrlError::TooLong));
    }

    #[test]
    fn a_public_relay_is_known_in_any_spelling() {
        assert_eq!(RelayUrl::public().len(), PUBLIC_RELAYS.len());
        let is_public = |text: &str| text.parse::<RelayUrl>().unwrap().is_public();
        assert!(is_public("http://EUC1-1.relay.n0.iroh.link:80/x"));
        assert!(!is_public("https://relay.example.org"));
    }
}
