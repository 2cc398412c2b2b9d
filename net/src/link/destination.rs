//! What a player types or pastes to join: an invite, an address or a host name.

use std::fmt;
use std::net::{SocketAddr, SocketAddrV6};
use std::str::FromStr;
use std::time::Duration;

use tokio::time::timeout;
use tracing::debug;

use super::code_format::{self, CodeError, Kind, MAX_ADDRESSES};
use super::{DEFAULT_PORT, DialError, Invite, InviteCode, RelayAddress, interfaces};

const LOOKUP_TIMEOUT: Duration = Duration::from_secs(4);
/// Every invite has an unbroken run of this many letters and digits, and no usual host name has.
const INVITE_RUN: usize = 40;

/// Where to join.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Destination {
    /// Addresses, with the key that the host must show.
    Invite(Invite),
    /// The same, and where a relay reaches the host.
    InviteWithRelay(Invite, RelayAddress),
    /// One address, with any key.
    Address(SocketAddr),
    /// A host name and a port, with any key.
    Name(String, u16),
}

/// Why a text names no destination.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum DestinationError {
    /// There is no text.
    #[error("give the host's invite or address")]
    Empty,
    /// The text is meant as an invite.
    #[error(transparent)]
    Invite(#[from] CodeError),
    /// What follows the colon is no port.
    #[error("the port must be a number from 1 to 65535")]
    Port,
    /// The text has no known form.
    #[error("that is neither an invite nor an address such as 192.168.1.20:7777")]
    Unreadable,
}

impl Destination {
    /// The invite, if this is one.
    pub fn invite(&self) -> Option<&Invite> {
        match self {
            Self::Invite(invite) | Self::InviteWithRelay(invite, _) => Some(invite),
            Self::Address(_) | Self::Name(..) => None,
        }
    }

    /// The invite with its relay, if this is one.
    pub fn invite_code(&self) -> Option<InviteCode> {
        let relay = if let Self::InviteWithRelay(_, relay) = self { Some(relay) } else { None };
        Some(InviteCode::new(self.invite()?.clone(), relay.cloned()))
    }

    /// The addresses to try.
    pub async fn resolve(&self) -> Result<Vec<SocketAddr>, DialError> {
        match self {
            Self::Invite(invite) | Self::InviteWithRelay(invite, _) => Ok(invite.addresses.clone()),
            Self::Address(address) => Ok(vec![*address]),
            Self::Name(name, port) => {
                let lookup = timeout(LOOKUP_TIMEOUT, tokio::net::lookup_host((&**name, *port)));
                // The name is not logged: it may be a piece of an invite, with its entry token.
                match lookup.await.unwrap_or_else(|elapsed| Err(elapsed.into())) {
                    Ok(found) => {
                        let addresses: Vec<_> = found.take(MAX_ADDRESSES).collect();
                        debug!(?addresses, "host name resolved");
                        Ok(addresses)
                    }
                    Err(error) => {
                        debug!(port, %error, "host name not resolved");
                        Err(DialError::UnknownName(name.clone()))
                    }
                }
            }
        }
    }

    /// Reads an address or a host name, whose port is `default_port` unless it names one.
    pub fn parse_address(text: &str, default_port: u16) -> Result<Self, DestinationError> {
        // A Chinese input method types the wide colon and full stop.
        let text = code_format::trim(text)?.replace('：', ":").replace('。', ".");
        if text.is_empty() {
            return Err(DestinationError::Empty);
        }
        if let Some(address) = parse_ip(&text, default_port) {
            return Ok(Self::Address(address));
        }
        let (host, port) = match text.rsplit_once(':') {
            Some((host, port)) => (host.trim(), port.trim().parse().ok().filter(|&port| port != 0)),
            None => (&*text, Some(default_port)),
        };
        let port = port.ok_or(DestinationError::Port);
        // Only brackets tell a port from the last group of an IPv6 address.
        let can_have_port = host.starts_with('[') || !host.contains(':');
        if let Some(mut address) = parse_ip(host, default_port).filter(|_| can_have_port) {
            address.set_port(port?);
            Ok(Self::Address(address))
        } else if is_host_name(host) && !text.contains('/') {
            Ok(Self::Name(host.to_ascii_lowercase(), port?))
        } else {
            Err(DestinationError::Unreadable)
        }
    }
}

impl From<InviteCode> for Destination {
    fn from(code: InviteCode) -> Self {
        match code.relay {
            Some(relay) => Self::InviteWithRelay(code.invite, relay),
            None => Self::Invite(code.invite),
        }
    }
}

impl FromStr for Destination {
    type Err = DestinationError;

    fn from_str(text: &str) -> Result<Self, DestinationError> {
        match text.parse::<InviteCode>() {
            Ok(code) => Ok(code.into()),
            Err(CodeError::Mistyped) if !is_meant_as_code(code_format::trim(text)?) => {
                let has_code =
                    [Kind::Invite, Kind::Reply].iter().any(|kind| kind.is_begun_in(text));
                let address = Self::parse_address(text, DEFAULT_PORT);
                address.map_err(|error| if has_code { CodeError::Mistyped.into() } else { error })
            }
            Err(error) => Err(error.into()),
        }
    }
}

impl fmt::Display for Destination {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Invite(invite) => invite.fmt(f),
            Self::InviteWithRelay(invite, relay) => {
                InviteCode::new(invite.clone(), Some(relay.clone())).fmt(f)
            }
            Self::Address(address) => address.fmt(f),
            Self::Name(name, port) => write!(f, "{name}:{port}"),
        }
    }
}

/// One typo breaks the prefix or the long run, never both, so a mistyped code is not sent to DNS.
fn is_meant_as_code(text: &str) -> bool {
    let text = text.trim_start_matches(['_', '-']).to_ascii_lowercase();
    let has_prefix = [Kind::Invite, Kind::Reply].iter().any(|kind| text.starts_with(kind.prefix()));
    let is_plain_name = text.len() < 16 || (text.len() < INVITE_RUN && text.contains(['.', ':']));
    let mut runs = text.split(|c: char| !c.is_ascii_alphanumeric());
    (has_prefix && !is_plain_name) || runs.any(|run| run.len() >= INVITE_RUN)
}

/// An IP address with no port. One of IPv6 may name its interface, as `fe80::1%eth0` does.
fn parse_ip(text: &str, port: u16) -> Option<SocketAddr> {
    let text = text.trim_start_matches('[').trim_end_matches(']');
    let Some((ip, zone)) = text.split_once('%') else {
        return Some(SocketAddr::new(text.parse().ok()?, port));
    };
    if zone.is_empty() || zone.contains([':', ']']) {
        return None;
    }
    // An unknown name is likely the host's own, and without a scope every interface is tried.
    let scope = zone.parse().ok().or_else(|| interfaces::index_of(zone)).unwrap_or(0);
    Some(SocketAddrV6::new(ip.parse().ok()?, port, 0, scope).into())
}

/// A name needs a letter: the system would read `192.168.1` as some other address.
fn is_host_name(text: &str) -> bool {
    text.chars().all(|c| c.is_ascii_alphanumeric() || "-._".contains(c))
        && text.chars().any(|c| c.is_ascii_alphabetic())
}
