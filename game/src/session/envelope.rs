//! What travels on the link: the sealed peer's bytes, and the table talk around them.
//!
//! The first byte gives the kind. Table talk is JSON, so that a later release can add to it.

use sealbound_net::link::{EntryToken, Link, LinkLost};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Failure, Refusal, Remark};

const TALK: u8 = 0;
const HELLO: u8 = 1;
const SEALED: u8 = 2;
const CARDS: u8 = 3;
const MAX_TALK_BYTES: usize = 4096;

#[derive(Debug, PartialEq)]
pub(super) enum Envelope<'a> {
    Talk(Talk),
    /// The opening of a match or a rematch.
    Hello(&'a [u8]),
    /// Any later message of the peer.
    Sealed(&'a [u8]),
    /// As [`Talk::Enter`], from a host that plays with the cards in this card file.
    Cards(&'a [u8]),
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub(super) enum Talk {
    /// The guest's first message on every link.
    Knock(Knock),
    /// The host is being asked.
    Wait {
        name: String,
    },
    /// The guest may send its `Hello`.
    Enter,
    /// Both go on with this one of the matches that the guest named.
    Resume {
        id: String,
    },
    Refused {
        reason: Refusal,
    },
    Say {
        remark: Remark,
    },
    /// The sender has stored the end of the match and needs nothing more.
    Done,
    Rematch,
    /// Something of a later release, which is ignored.
    #[serde(other)]
    Unknown,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Knock {
    pub(super) name: String,
    pub(super) token: Option<EntryToken>,
    /// Whether the guest would start a new match.
    pub(super) new_match: bool,
    /// The matches against this host that the guest could go on with.
    pub(super) unfinished: Vec<String>,
    /// The digest of the guest's standard cards. A host with others offers them.
    pub(super) cards: Option<String>,
}

impl<'a> Envelope<'a> {
    pub(super) fn open(message: &'a [u8]) -> Result<Self, Failure> {
        let envelope = match message {
            [TALK, json @ ..] if json.len() <= MAX_TALK_BYTES => Talk::read(json).map(Self::Talk),
            [HELLO, hello @ ..] => Some(Self::Hello(hello)),
            [SEALED, sealed @ ..] => Some(Self::Sealed(sealed)),
            [CARDS, cards @ ..] => Some(Self::Cards(cards)),
            _ => None,
        };
        envelope.ok_or_else(|| Failure::Unreadable("a message of no known kind".to_owned()))
    }

    pub(super) fn send(&self, link: &Link) {
        link.send(&self.to_bytes());
    }

    fn to_bytes(&self) -> Vec<u8> {
        match self {
            Self::Talk(talk) => [&[TALK], serde_json::json!(talk).to_string().as_bytes()].concat(),
            Self::Hello(hello) => [&[HELLO], *hello].concat(),
            Self::Sealed(sealed) => [&[SEALED], *sealed].concat(),
            Self::Cards(cards) => [&[CARDS], *cards].concat(),
        }
    }
}

impl Talk {
    /// Any JSON object is talk, though perhaps of a later release: a new emote must end no match.
    fn read(json: &[u8]) -> Option<Self> {
        let object = serde_json::from_slice(json).ok().filter(Value::is_object)?;
        Some(serde_json::from_value(object).unwrap_or(Self::Unknown))
    }

    pub(super) fn send(self, link: &Link) {
        Envelope::Talk(self).send(link);
    }
}

/// The next message that is not talk of a later release. Cancelling this loses nothing.
pub(super) async fn receive_known(link: &mut Link) -> Result<Vec<u8>, LinkLost> {
    loop {
        let message = link.receive().await?;
        if !matches!(Envelope::open(&message), Ok(Envelope::Talk(Talk::Unknown))) {
            return Ok(message);
        }
        // One who never stops talking must not keep the thread.
        tokio::task::yield_now().await;
    }
}

/// The failure for a well-formed message that makes no sense at this moment.
pub(super) fn out_of_place() -> Failure {
    Failure::Unreadable("a message out of place".to_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn talk_of_a_later_release_is_understood_as_far_as_it_can_be() {
        let open = |json: &str| match Envelope::open(&[&[TALK], json.as_bytes()].concat()) {
            Ok(Envelope::Talk(talk)) => Some(talk),
            _ => None,
        };
        assert_eq!(open(r#"{"kind":"spectate","who":1}"#), Some(Talk::Unknown));
        assert_eq!(open(r#"{"kind":"say","remark":{"emote":"yawn"}}"#), Some(Talk::Unknown));
        assert_eq!(
            open(r#"{"kind":"wait","name":"Ann","mood":2}"#),
            Some(Talk::Wait { name: "Ann".into() })
        );
        assert_eq!(
            open(r#"{"kind":"refused","reason":"tired"}"#),
            Some(Talk::Refused { reason: Refusal::Declined })
        );
        assert_eq!(open(&"[".repeat(MAX_TALK_BYTES)), None);
        assert_eq!(open(&format!(r#"{{"kind":"done"{}}}"#, " ".repeat(MAX_TALK_BYTES))), None);
    }

    #[test]
    fn the_longest_line_of_chat_fits() {
        let remark = Remark::Text("𝄞".repeat(crate::session::MAX_CHAT_CHARS));
        let envelope = Envelope::Talk(Talk::Say { remark });
        assert_eq!(Envelope::open(&envelope.to_bytes()).unwrap(), envelope);
    }
}
