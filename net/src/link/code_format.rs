//! The text form that invites and reply codes share: a prefix, then checksummed base 32.

use std::fmt;
use std::net::{IpAddr, SocketAddr};

use data_encoding::BASE32_NOPAD;
use sealbound_rules::pasted_codes;

use super::{DEFAULT_PORT, short_hash};

/// The longest text in which an invite, a reply code or an address is looked for. A mail fits.
pub const MAX_CODE_BYTES: usize = 1 << 16;
pub(super) const MAX_ADDRESSES: usize = 16;

const CHECKSUM_BYTES: usize = 3;
const IS_IPV6: u8 = 1;
const HAS_OWN_PORT: u8 = 2;

/// Why a text is not the invite or reply code that was expected.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum CodeError {
    /// The checksum does not match.
    #[error("the invite or reply code is mistyped or cut short; copy it again, whole")]
    Mistyped,
    /// The text is past [`MAX_CODE_BYTES`].
    #[error("that text is too long for an invite or an address (over {MAX_CODE_BYTES} bytes)")]
    TooLong,
    /// The code has a format that this release does not know.
    #[error("that code comes from a newer release of Sealbound; update to use it")]
    Newer,
    /// A reply code was given in place of an invite.
    #[error("that is a reply code, which the host pastes; joining takes the host's invite")]
    ReplyForInvite,
    /// An invite was given in place of a reply code.
    #[error("that is an invite; the reply code is the one that your guest sends back")]
    InviteForReply,
    /// The text holds codes that differ.
    #[error("that text holds several different codes; paste only the one that you mean")]
    Ambiguous,
}

/// The first byte of a code. The later one is written only where it is needed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Version {
    First = 1,
    /// Only for invites.
    WithRelay = 2,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    Invite,
    Reply,
}

impl Kind {
    pub(super) fn prefix(self) -> &'static str {
        match self {
            Self::Invite => "seal-",
            Self::Reply => "reply-",
        }
    }

    fn checksum(self, bytes: &[u8]) -> [u8; CHECKSUM_BYTES] {
        short_hash("sealbound code checksum", &[self.prefix().as_bytes(), bytes].concat())
    }

    pub(super) fn write(
        self,
        version: Version,
        body: &[u8],
        f: &mut fmt::Formatter<'_>,
    ) -> fmt::Result {
        self.write_version(version as u8, body, f)
    }

    fn write_version(self, version: u8, body: &[u8], out: &mut impl fmt::Write) -> fmt::Result {
        let mut bytes = [&[version], body].concat();
        bytes.extend(self.checksum(&bytes));
        write!(out, "{}{}", self.prefix(), BASE32_NOPAD.encode(&bytes).to_ascii_lowercase())
    }

    pub(super) fn read(self, text: &str) -> Result<(Version, Vec<u8>), CodeError> {
        match self.only_payload(text)?.as_slice() {
            [1, body @ ..] => Ok((Version::First, body.to_vec())),
            [2, body @ ..] if self == Self::Invite => Ok((Version::WithRelay, body.to_vec())),
            _ => Err(CodeError::Newer),
        }
    }

    /// The version and body of the one code of this kind, which may stand anywhere in `text`.
    fn only_payload(self, text: &str) -> Result<Vec<u8>, CodeError> {
        let text = trim(text)?;
        let mut payloads = self.payloads(text);
        payloads.dedup();
        let (other, mix_up) = match self {
            Self::Invite => (Self::Reply, CodeError::ReplyForInvite),
            Self::Reply => (Self::Invite, CodeError::InviteForReply),
        };
        match payloads.pop() {
            Some(payload) if payloads.is_empty() => Ok(payload),
            Some(_) => Err(CodeError::Ambiguous),
            // An answer to a mail quotes the other code, beside a mistyped one of this kind.
            None if self.is_begun_in(text) || other.payloads(text).is_empty() => {
                Err(CodeError::Mistyped)
            }
            None => Err(mix_up),
        }
    }

    fn payloads(self, text: &str) -> Vec<Vec<u8>> {
        let codes = pasted_codes::find(text, self.prefix(), |bytes| self.checksum(bytes));
        codes.into_iter().map(|code| code.payload).collect()
    }

    pub(super) fn is_begun_in(self, text: &str) -> bool {
        pasted_codes::has_beginning(text, self.prefix())
    }
}

/// Trims what surrounds pasted text: spaces, line ends, a byte-order mark, quotes, a full stop.
pub(super) fn trim(text: &str) -> Result<&str, CodeError> {
    if text.len() > MAX_CODE_BYTES {
        return Err(CodeError::TooLong);
    }
    let is_wrapping = |c: char| c.is_whitespace() || "\u{feff}\u{200b}\"'`<>“”‘’.,。".contains(c);
    Ok(text.trim_matches(is_wrapping))
}

/// Appends each address as a flag byte, its IP and, where it differs from the one before, its port.
pub(super) fn write_addresses(addresses: &[SocketAddr], body: &mut Vec<u8>) {
    let mut port = DEFAULT_PORT;
    for address in addresses.iter().take(MAX_ADDRESSES) {
        let port_flag = if address.port() == port { 0 } else { HAS_OWN_PORT };
        match address.ip() {
            IpAddr::V4(ip) => body.extend([port_flag].into_iter().chain(ip.octets())),
            IpAddr::V6(ip) => body.extend([port_flag | IS_IPV6].into_iter().chain(ip.octets())),
        }
        if address.port() != port {
            port = address.port();
            body.extend(port.to_be_bytes());
        }
    }
}

pub(super) fn read_addresses(mut body: &[u8]) -> Result<Vec<SocketAddr>, CodeError> {
    let mut addresses = Vec::new();
    let mut port = DEFAULT_PORT;
    while !body.is_empty() && addresses.len() < MAX_ADDRESSES {
        let [flags] = take(&mut body)?;
        let ip = match flags & IS_IPV6 {
            0 => IpAddr::from(take::<4>(&mut body)?),
            _ => IpAddr::from(take::<16>(&mut body)?),
        };
        if flags & HAS_OWN_PORT != 0 {
            port = u16::from_be_bytes(take(&mut body)?);
        }
        addresses.push(SocketAddr::new(ip, port));
    }
    if body.is_empty() && !addresses.is_empty() { Ok(addresses) } else { Err(CodeError::Mistyped) }
}

pub(super) fn take<const N: usize>(body: &mut &[u8]) -> Result<[u8; N], CodeError> {
    let (taken, rest) = body.split_first_chunk().ok_or(CodeError::Mistyped)?;
    *body = rest;
    Ok(*taken)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_later_version_asks_for_an_update() {
        let mut text = String::new();
        Kind::Invite.write_version(3, b"anything", &mut text).unwrap();
        assert_eq!(Kind::Invite.read(&text), Err(CodeError::Newer));
    }

    #[test]
    fn too_many_addresses_are_refused() {
        let one = [0, 192, 0, 2, 1];
        assert_eq!(read_addresses(&one.repeat(MAX_ADDRESSES)).unwrap().len(), MAX_ADDRESSES);
        assert_eq!(read_addresses(&one.repeat(MAX_ADDRESSES + 1)), Err(CodeError::Mistyped));
    }
}
