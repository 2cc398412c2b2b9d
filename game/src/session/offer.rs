//! A host's own cards, offered to its guest for one match.
//!
//! The guest's knock names its standard set. A host that plays with another sends that one in place
//! of `Enter`. A guest who declines says `Hello` with its own cards, so both see the mismatch.

use std::sync::Arc;

use sealbound_net::MAX_MESSAGE_BYTES;
use sealbound_rules::{CardSet, Deck, Format};
use serde_json::Value;

use super::Failure;
use super::opening::Player;

/// An offer travels as one message, after the byte that gives its kind.
const MAX_OFFER_BYTES: usize = MAX_MESSAGE_BYTES - 1;

/// The cards that the host plays with, where they are not the guest's.
#[derive(Clone, Debug)]
pub(crate) struct Offer {
    pub(crate) cards: Arc<CardSet>,
    /// The guest's deck among those cards, if it is legal there.
    pub(crate) deck: Option<Deck>,
}

impl Player {
    /// This host with cards that can be offered: the same, but naming no picture file.
    pub(super) fn offering(&self) -> Result<Self, Failure> {
        let mut file: Value = serde_json::from_str(self.cards.canonical()).unwrap_or_default();
        for card in file["cards"].as_array_mut().into_iter().flatten() {
            if let Some(art) = card.get_mut("art").and_then(Value::as_object_mut) {
                art.remove("file");
            }
        }
        let text = file.to_string();
        if text.len() > MAX_OFFER_BYTES {
            return Err(Failure::TooManyCardsToOffer);
        }
        Ok(Self { cards: read(text.as_bytes())?, ..self.clone() })
    }

    pub(super) fn consider(&self, cards: Arc<CardSet>) -> Offer {
        let deck = self.deck.carried(&self.cards, &cards);
        Offer {
            deck: deck.filter(|deck| deck.problems(&cards, Format::STANDARD).is_empty()),
            cards,
        }
    }
}

/// Checks offered cards as any card file is checked.
pub(super) fn read(bytes: &[u8]) -> Result<Arc<CardSet>, Failure> {
    let unreadable = |what: &str| Failure::Unreadable(format!("cards that {what}"));
    let text = str::from_utf8(bytes).map_err(|_| unreadable("are not text"))?;
    // The loader's messages quote the host's words, which must not reach a terminal.
    let cards = CardSet::load([("offer", text)])
        .map_err(|_| unreadable("this release cannot play; you may both need the newest"))?;
    if cards.iter().any(|(_, card)| card.art().file.is_some()) {
        return Err(unreadable("name a file"));
    }
    Ok(Arc::new(cards))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn mouse(extra: &str) -> Result<Arc<CardSet>, Failure> {
        let card =
            r#""id": "mouse", "name": {"en": "Mouse"}, "tags": ["type.minion"], "health": 1"#;
        read(format!(r#"{{"version": 1, "cards": [{{{card}{extra}}}]}}"#).as_bytes())
    }

    #[test]
    fn offered_cards_are_checked_and_name_no_file() {
        assert!(mouse("").unwrap().find("mouse").is_some());
        let refusal = |extra| mouse(extra).unwrap_err().to_string();
        assert!(refusal(r#", "art": {"file": "mouse.png"}"#).ends_with("name a file"));
        assert!(!refusal(r#", "\u001b[2J": 1"#).contains('\u{1b}'));
        assert!(read(&[0xff]).is_err());
        assert!(read("[".repeat(MAX_OFFER_BYTES).as_bytes()).is_err());
    }
}
