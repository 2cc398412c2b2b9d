//! The two codes that players pass to each other: the invite and the reply code.

use std::fmt;
use std::net::SocketAddr;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::code_format::{self, CodeError, Kind, Version};
use super::{RelayAddress, RelayKey, interfaces, random, short_hash};
use crate::PublicKey;

/// A 128-bit hash of a public key, which keeps an invite short.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct KeyPin(pub(super) [u8; 16]);

impl From<PublicKey> for KeyPin {
    fn from(key: PublicKey) -> Self {
        Self(short_hash("sealbound key pin", &key.0))
    }
}

/// The secret in a copied invite, which admits its holder without the host's approval.
///
/// Forty bits are enough, because each guess costs a connection to the host.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct EntryToken([u8; 5]);

impl EntryToken {
    /// A new token, for one hosted game.
    pub fn random() -> Self {
        Self(random())
    }
}

impl fmt::Debug for EntryToken {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("EntryToken(..)")
    }
}

/// All that a guest needs to reach a host and to authenticate it.
///
/// Its `Display` text holds the entry token, so it must not be logged.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invite {
    /// Where the host listens. The text form holds the first sixteen.
    pub addresses: Vec<SocketAddr>,
    /// The key that the host must show.
    pub key: KeyPin,
    /// Present in an invite that the host handed out, absent from one found on the LAN.
    pub token: Option<EntryToken>,
}

impl fmt::Display for Invite {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        InviteCode::new(self.clone(), None).fmt(f)
    }
}

/// Leaves out the relay that the text may name.
impl FromStr for Invite {
    type Err = CodeError;

    fn from_str(text: &str) -> Result<Self, CodeError> {
        Ok(text.parse::<InviteCode>()?.invite)
    }
}

/// An invite as players pass it on: for internet play it also names the host's relay.
///
/// Without a relay its text is that of release 0.1.0. It must not be logged.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
#[non_exhaustive]
pub struct InviteCode {
    /// The host's addresses and key.
    pub invite: Invite,
    /// Where a relay reaches the host.
    pub relay: Option<RelayAddress>,
}

impl InviteCode {
    /// The scheme of a [link](Self::link), which installers register.
    pub const LINK_SCHEME: &str = "sealbound";

    /// The invite as a link, which an installed game opens. It parses like the invite itself.
    pub fn link(&self) -> String {
        // The code is the path, as some desktops refuse a host name of over 63 characters.
        format!("{}://join/{self}", Self::LINK_SCHEME)
    }

    /// An invite, with or without a relay.
    pub fn new(invite: Invite, relay: Option<RelayAddress>) -> Self {
        Self { invite, relay }
    }

    /// The part that leads nowhere outside the local network. It may have no address left.
    pub fn local_part(&self) -> Invite {
        let mut invite = self.invite.clone();
        invite.addresses.retain(|address| interfaces::is_on_local_network(address.ip()));
        invite
    }

    /// Whether it names a relay, or an address outside the local network.
    pub fn leads_to_internet(&self) -> bool {
        self.relay.is_some() || self.local_part() != self.invite
    }
}

impl fmt::Display for InviteCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Invite { addresses, key, token } = &self.invite;
        let mut body = key.0.to_vec();
        body.push(u8::from(token.is_some()));
        body.extend(token.iter().flat_map(|token| token.0));
        if let Some(RelayAddress { url, key }) = &self.relay {
            let url = url.to_string();
            body.extend(key.0);
            body.push(u8::try_from(url.len()).map_err(|_| fmt::Error)?);
            body.extend(url.bytes());
        }
        code_format::write_addresses(addresses, &mut body);
        let version = if self.relay.is_some() { Version::WithRelay } else { Version::First };
        Kind::Invite.write(version, &body, f)
    }
}

impl FromStr for InviteCode {
    type Err = CodeError;

    fn from_str(text: &str) -> Result<Self, CodeError> {
        let (version, body) = Kind::Invite.read(text)?;
        let mut body = body.as_slice();
        let key = KeyPin(code_format::take(&mut body)?);
        let token = match code_format::take(&mut body)? {
            [0] => None,
            _ => Some(EntryToken(code_format::take(&mut body)?)),
        };
        let relay = (version == Version::WithRelay).then(|| read_relay(&mut body)).transpose()?;
        Ok(Self::new(Invite { addresses: code_format::read_addresses(body)?, key, token }, relay))
    }
}

fn read_relay(body: &mut &[u8]) -> Result<RelayAddress, CodeError> {
    let (key, [length]) = (RelayKey(code_format::take(body)?), code_format::take(body)?);
    let url = body.split_off(..usize::from(length)).and_then(|url| str::from_utf8(url).ok());
    Ok(RelayAddress { url: url.and_then(|url| url.parse().ok()).ok_or(CodeError::Mistyped)?, key })
}

impl TryFrom<String> for InviteCode {
    type Error = CodeError;

    fn try_from(text: String) -> Result<Self, CodeError> {
        text.parse()
    }
}

impl From<InviteCode> for String {
    fn from(code: InviteCode) -> Self {
        code.to_string()
    }
}

/// A guest's addresses, sent back so that the host can open its router to them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReplyCode {
    /// Where the guest's packets come from.
    pub addresses: Vec<SocketAddr>,
}

impl fmt::Display for ReplyCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut body = Vec::new();
        code_format::write_addresses(&self.addresses, &mut body);
        Kind::Reply.write(Version::First, &body, f)
    }
}

impl FromStr for ReplyCode {
    type Err = CodeError;

    fn from_str(text: &str) -> Result<Self, CodeError> {
        Ok(Self { addresses: code_format::read_addresses(&Kind::Reply.read(text)?.1)? })
    }
}
