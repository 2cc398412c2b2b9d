//! Deck codes: `deck1-`, then in base 32 a class, three bytes for each card, and a checksum.
//!
//! A card is a hash of its id, so a code stays valid when the card set changes.

use std::ops::Range;

use data_encoding::BASE32_NOPAD_NOCASE as BASE32;

use super::{LineProblemKind, MAX_CARDS};
use crate::{Card, CardId, CardSet, Class, Deck, pasted_codes};

const PREFIX: &str = "deck";
const VERSION: u32 = 1;
/// The letters of the code of a deck with no cards.
const SHORTEST_BODY: usize = 7;
/// Inside a line, so many letters after a prefix are a code and not part of a name.
const UNMISTAKABLE_BODY: usize = 16;
/// A class's position is its byte in a code: add new ones at the end.
const CLASSES: [Class; 5] =
    [Class::Neutral, Class::Pyromancer, Class::Warden, Class::Wildcaller, Class::Trickster];
/// The bits of an entry's last byte that hold its copies, less one.
const COPIES: u8 = 0b11;

/// The deck as one word to paste into a chat. [`DeckList::read`](super::DeckList::read) reads it.
///
/// # Panics
/// If the deck holds a card of another set.
pub fn code(deck: &Deck, cards: &CardSet) -> String {
    let mut bytes = vec![CLASSES.iter().take_while(|&&class| class != deck.class()).count() as u8];
    let same_cards = deck.cards().chunk_by(|a, b| a == b);
    for copies in same_cards.flat_map(|copies| copies.chunks(usize::from(COPIES) + 1)) {
        let [a, b, c] = fingerprint(&cards[copies[0]]);
        bytes.extend([a, b, c | (copies.len() - 1) as u8]);
    }
    bytes.extend(checksum(&bytes));
    format!("{PREFIX}{VERSION}-{}", BASE32.encode(&bytes).to_lowercase())
}

/// Whether `text` holds a deck code, or what is meant as one of any version.
pub fn is_code(text: &str) -> bool {
    lookalike_problem(text).is_some() || !whole_codes(text).is_empty()
}

/// Each whole code in `text`: where it stands, and its deck.
pub(super) fn find(
    text: &str,
    cards: &CardSet,
) -> Vec<(Range<usize>, Result<Deck, LineProblemKind>)> {
    let codes = whole_codes(text);
    if codes.is_empty() {
        return Vec::new();
    }
    let known: Vec<_> = cards.iter().map(|(id, card)| (fingerprint(card), id)).collect();
    codes.into_iter().map(|code| (code.span, decode(&code.payload, &known))).collect()
}

fn whole_codes(text: &str) -> Vec<pasted_codes::Found> {
    pasted_codes::find(text, &format!("{PREFIX}{VERSION}-"), checksum)
}

/// What is wrong with a line that holds no whole code, if it looks as though it did.
pub(super) fn lookalike_problem(line: &str) -> Option<LineProblemKind> {
    let inside = || {
        let words = line.split(|c: char| !c.is_ascii_alphanumeric() && c != '-');
        words.filter_map(split).find(|(_, body)| body.len() >= UNMISTAKABLE_BODY)
    };
    let (version, _) = split(line).or_else(inside)?;
    Some(if version > VERSION {
        LineProblemKind::NewerCode(version)
    } else {
        LineProblemKind::MistypedCode
    })
}

/// A code's version and body. A name such as `deck2-new` is too short to be one.
fn split(word: &str) -> Option<(u32, &str)> {
    let (prefix, rest) = word.split_at_checked(PREFIX.len())?;
    let (version, body) = rest.split_once('-')?;
    (prefix.eq_ignore_ascii_case(PREFIX) && body.len() >= SHORTEST_BODY)
        .then_some((version.parse().ok()?, body))
}

/// `known` has the fingerprint of each card in the set.
fn decode(payload: &[u8], known: &[([u8; 3], CardId)]) -> Result<Deck, LineProblemKind> {
    let (class, entries) = payload
        .split_first()
        .and_then(|(&class, rest)| Some((*CLASSES.get(usize::from(class))?, rest.as_chunks().0)))
        .ok_or(LineProblemKind::MistypedCode)?;
    let mut deck = Vec::new();
    for &[a, b, c] in entries {
        let mut fitting = known.iter().filter(|(print, _)| *print == [a, b, c & !COPIES]);
        let (Some(&(_, card)), None) = (fitting.next(), fitting.next()) else {
            return Err(LineProblemKind::ForeignCard);
        };
        deck.extend(std::iter::repeat_n(card, usize::from(c & COPIES) + 1));
        if deck.len() > MAX_CARDS {
            return Err(LineProblemKind::TooManyCards);
        }
    }
    Ok(Deck::new(class, deck))
}

fn fingerprint(card: &Card) -> [u8; 3] {
    let [a, b, c, ..] = blake3::derive_key("sealbound 1 deck code card", card.id().as_bytes());
    [a, b, c & !COPIES]
}

fn checksum(bytes: &[u8]) -> [u8; 3] {
    let [a, b, c, ..] = blake3::derive_key("sealbound 1 deck code checksum", bytes);
    [a, b, c]
}
