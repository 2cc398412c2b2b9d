//! The two codes that players pass to each other: the invite and the reply code.

use std::fmt;
use std::net::SocketAddr;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::code_format::{self, CodeError, Kind};
use super::{random, short_hash};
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

impl Invite {
    /// The scheme of a [link](Self::link), which installers register.
    pub const LINK_SCHEME: &str = "sealbound";

    /// The invite as a link, which an installed game opens. It parses like the invite itself.
    pub fn link(&self) -> String {
        // The code is the path, as some desktops refuse a host name of over 63 characters.
        format!("{}://join/{self}", Self::LINK_SCHEME)
    }
}

impl fmt::Display for Invite {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut body = self.key.0.to_vec();
        body.push(u8::from(self.token.is_some()));
        body.extend(self.token.iter().flat_map(|token| token.0));
        code_format::write_addresses(&self.addresses, &mut body);
        Kind::Invite.write(&body, f)
    }
}

impl FromStr for Invite {
    type Err = CodeError;

    fn from_str(text: &str) -> Result<Self, CodeError> {
        let body = Kind::Invite.read(text)?;
        let mut body = body.as_slice();
        let key = KeyPin(code_format::take(&mut body)?);
        let token = match code_format::take(&mut body)? {
            [0] => None,
            _ => Some(EntryToken(code_format::take(&mut body)?)),
        };
        Ok(Self { addresses: code_format::read_addresses(body)?, key, token })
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
        Kind::Reply.write(&body, f)
    }
}

impl FromStr for ReplyCode {
    type Err = CodeError;

    fn from_str(text: &str) -> Result<Self, CodeError> {
        Ok(Self { addresses: code_format::read_addresses(&Kind::Reply.read(text)?)? })
    }
}
