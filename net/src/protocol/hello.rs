//! The first message of each side, and the terms on which both must agree.

use std::fmt;

use sealbound_rules::{Class, Format, Hash, PerSeat, RULES_VERSION, RulesVersion, Seat};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::wire::{HELLO, decode_prefix};
use super::{BadInput, PROTOCOL_VERSION, Protocol, Signature, Terms, decode, encode};
use crate::{Identity, MAX_MESSAGE_BYTES, PublicKey};

/// Bytes of UTF-8 in a player's name.
pub(crate) const MAX_NAME_BYTES: usize = 256;
const MAX_RELEASE_BYTES: usize = 32;
const SIGNING_PREFIX: &[u8] = b"sealbound 1 hello\0";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Hello<V = ClassOrTerms> {
    // Every version's `Hello` starts with these three, so that any release can read them.
    pub(crate) protocol: u16,
    pub(crate) rules: u16,
    pub(crate) release: String,
    pub(crate) seat: Seat,
    pub(crate) cards: Hash,
    pub(crate) format: Format,
    pub(crate) name: String,
    pub(crate) class_or_terms: V,
    pub(crate) key: PublicKey,
    pub(crate) nonce: Hash,
}

/// The one field of a `Hello` that depends on its protocol version.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(untagged)]
pub(crate) enum ClassOrTerms {
    Class(Class),
    Terms(Terms),
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub(crate) struct SignedHello {
    pub(crate) hello: Hello,
    signature: Signature,
}

/// A player's details, from their signed `Hello`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PlayerInfo {
    /// Their name, with control characters replaced.
    pub name: String,
    /// The class of their first deck. Under protocol 2 it is neutral until they have shown it.
    pub class: Class,
    /// Their identity.
    pub key: PublicKey,
    /// The release that they run.
    pub(crate) release: String,
}

/// A setting that must be equal on both sides of a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Term {
    /// The version of the messages.
    Protocol,
    /// The version of the rules.
    Rules,
    /// The digest of the card set.
    Cards,
    /// The deck size and life.
    Format,
    /// The [`Terms`]: where decks come from, the length of the series and the clock.
    Terms,
}

impl fmt::Display for Term {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Protocol => "protocol version",
            Self::Rules => "rules version",
            Self::Cards => "card set",
            Self::Format => "format",
            Self::Terms => "kind of match",
        })
    }
}

/// A term on which two sides differ, with both values.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the {term} is {ours} here and {theirs} there")]
#[non_exhaustive]
pub struct Mismatch {
    /// What differs.
    pub term: Term,
    /// This side's value.
    pub ours: String,
    /// The other side's value.
    pub theirs: String,
}

impl Mismatch {
    pub(crate) fn check<T: PartialEq + ToString>(
        term: Term,
        ours: T,
        theirs: T,
    ) -> Result<(), Self> {
        let mismatch = || Self { term, ours: ours.to_string(), theirs: theirs.to_string() };
        if ours == theirs { Ok(()) } else { Err(mismatch()) }
    }
}

impl ClassOrTerms {
    pub(crate) fn protocol(self) -> Protocol {
        match self {
            Self::Class(_) => Protocol::V1,
            Self::Terms(_) => Protocol::V2,
        }
    }
}

impl Hello {
    pub(crate) fn sign(self, identity: &Identity) -> SignedHello {
        SignedHello { signature: identity.sign(&self.signed_bytes()), hello: self }
    }

    fn signed_bytes(&self) -> Vec<u8> {
        [SIGNING_PREFIX, &encode(self)].concat()
    }

    pub(crate) fn rules_version(&self) -> Result<RulesVersion, BadInput> {
        known_rules(self.rules, &self.release)
    }

    pub(crate) fn protocol(&self) -> Protocol {
        self.class_or_terms.protocol()
    }

    /// The class, which only protocol 1 states here.
    pub(crate) fn class(&self) -> Option<Class> {
        match self.class_or_terms {
            ClassOrTerms::Class(class) => Some(class),
            ClassOrTerms::Terms(_) => None,
        }
    }

    pub(crate) fn terms(&self) -> Terms {
        match self.class_or_terms {
            ClassOrTerms::Class(_) => Terms::default(),
            ClassOrTerms::Terms(terms) => terms,
        }
    }

    /// `shown` is the first class that the seat has shown in a frame.
    pub(crate) fn player_info(&self, shown: Option<Class>) -> PlayerInfo {
        PlayerInfo {
            name: printable(&self.name),
            class: self.class().or(shown).unwrap_or_default(),
            key: self.key,
            release: printable(&self.release),
        }
    }

    /// Refuses the other side's `Hello` if its protocol is not ours, and names its release.
    pub(crate) fn check_protocol_of(&self, theirs: &Self) -> Result<(), BadInput> {
        if self.protocol == theirs.protocol {
            return Ok(());
        }
        Err(unknown_version(&theirs.release, Term::Protocol, theirs.protocol, self.protocol))
    }

    pub(crate) fn agrees_with(&self, other: &Self) -> Result<(), Mismatch> {
        Mismatch::check(Term::Protocol, self.protocol, other.protocol)?;
        Mismatch::check(Term::Rules, self.rules, other.rules)?;
        Mismatch::check(Term::Cards, self.cards, other.cards)?;
        Mismatch::check(Term::Format, self.format, other.format)?;
        Mismatch::check(Term::Terms, self.terms(), other.terms())
    }
}

impl SignedHello {
    /// Reads the `Hello` of `seat`, and checks its versions and its signature.
    pub(crate) fn read(bytes: &[u8], seat: Seat) -> Result<Self, BadInput> {
        if bytes.len() > MAX_MESSAGE_BYTES {
            return Err(BadInput::TooLarge);
        }
        let (kind, protocol, rules, release): (u8, u16, u16, String) =
            decode_prefix(bytes).ok_or(BadInput::Unreadable)?;
        if kind != HELLO || release.len() > MAX_RELEASE_BYTES {
            return Err(BadInput::Unexpected);
        }
        // Older versions are accepted, since records and unfinished matches outlive releases.
        let protocol = Protocol::from_number(protocol)
            .ok_or_else(|| unknown_version(&release, Term::Protocol, protocol, PROTOCOL_VERSION))?;
        known_rules(rules, &release)?;
        let signed = match protocol {
            Protocol::V1 => Self::decode(bytes, ClassOrTerms::Class),
            Protocol::V2 => Self::decode(bytes, ClassOrTerms::Terms),
        }?;
        let hello = &signed.hello;
        if hello.seat != seat || hello.name.len() > MAX_NAME_BYTES || !hello.terms().is_valid() {
            return Err(BadInput::Unexpected);
        }
        hello.key.verifier()?.verify(&hello.signed_bytes(), signed.signature)?;
        Ok(signed)
    }

    fn decode<V: Serialize + DeserializeOwned>(
        bytes: &[u8],
        wrap: fn(V) -> ClassOrTerms,
    ) -> Result<Self, BadInput> {
        let (_, read, signature): (u8, Hello<V>, Signature) = decode(bytes)?;
        let Hello { protocol, rules, release, seat, cards, format, name, key, nonce, .. } = read;
        let class_or_terms = wrap(read.class_or_terms);
        let hello = Hello {
            protocol,
            rules,
            release,
            seat,
            cards,
            format,
            name,
            class_or_terms,
            key,
            nonce,
        };
        Ok(Self { hello, signature })
    }

    /// The message.
    pub(crate) fn to_bytes(&self) -> Vec<u8> {
        encode(&(HELLO, self))
    }

    pub(crate) fn match_id(hellos: &PerSeat<Self>) -> Hash {
        let [host, guest] = hellos.0.each_ref().map(|signed| encode(&signed.hello));
        Hash::derive("sealbound 1 match id", &[&host, &guest])
    }
}

fn known_rules(number: u16, release: &str) -> Result<RulesVersion, BadInput> {
    RulesVersion::try_from(number)
        .map_err(|_| unknown_version(release, Term::Rules, number, RULES_VERSION))
}

fn unknown_version(release: &str, term: Term, theirs: u16, ours: u16) -> BadInput {
    BadInput::UnknownVersion { release: printable(release), term, theirs, ours }
}

fn printable(text: &str) -> String {
    text.replace(char::is_control, "\u{fffd}")
}
