//! Lets a statement call a card by its name, as in `you play Ash Wolf`.

use super::card_list::Details;
use super::statements::{Statement, StatementKind};
use super::words::PLAYERS;
use crate::decklist::NameLookup;
use crate::{CardId, CardSet};

const MAX_NAME_WORDS: usize = 8;

/// The card that has `word` as its id, or as its name in any language.
pub(super) fn find(word: &str, cards: &CardSet) -> Option<CardId> {
    cards.find(word).or_else(|| NameLookup::of(cards).find(word)?.ok())
}

/// Puts a card's id in place of each name of several words.
pub(super) fn replace_with_ids(statement: &mut Statement, cards: &CardSet) {
    let text = &statement.text;
    let (before, after) = text.split_at(text.find(':').unwrap_or(text.len()));
    statement.text = match statement.kind {
        StatementKind::Board => before.to_owned() + &with_ids(after, 0, cards),
        StatementKind::Expect => with_ids(before, 0, cards) + &with_ids(after, 0, cards),
        // A command starts with its player and verb, and a refusal ends with its reason.
        StatementKind::Command | StatementKind::Refuse => with_ids(before, 2, cards) + after,
        _ => return,
    };
}

/// The first `skipped` words are no part of a name.
fn with_ids(text: &str, skipped: usize, cards: &CardSet) -> String {
    let spaced = text.replace(':', ": ").replace(',', ", ");
    let words: Vec<_> = spaced.split_whitespace().collect();
    let (mut replaced, mut index) = (Vec::new(), 0);
    while let Some(&word) = words.get(index) {
        let is_id_with_detail = cards.find(word).is_some()
            && words.get(index + 1).is_some_and(|next| is_detail(next.trim_end_matches(',')));
        let may_start = index >= skipped && !is_id_with_detail;
        let mut lengths = (2..=MAX_NAME_WORDS).rev().filter(|_| may_start);
        let named = lengths.find_map(|length| {
            Some((id_of(&words.get(index..index + length)?.join(" "), cards)?, length))
        });
        let (text, length) = named.unwrap_or((word.to_owned(), 1));
        replaced.push(text);
        index += length;
    }
    replaced.join(" ")
}

/// Whether `word` can follow a card, so that `wolf frozen` never means a card of that name.
fn is_detail(word: &str) -> bool {
    ["on", "at", "with", "option", "gauge", "cost", "wax", "no"].contains(&word)
        || Details::parse(word).is_ok()
}

/// `enemy.ash_wolf.2,` for `enemy.ash wolf.2,`.
fn id_of(phrase: &str, cards: &CardSet) -> Option<String> {
    let without_side = |(side, _): (&str, _)| phrase.strip_prefix(side)?.strip_prefix('.');
    let rest = PLAYERS.into_iter().find_map(without_side).unwrap_or(phrase);
    let name = rest.trim_end_matches(',');
    let name = name.rsplit_once('.').filter(|(_, place)| place.len() == 1).map_or(name, |it| it.0);
    let card = &cards[find(name, cards).filter(|_| name.starts_with(char::is_alphanumeric))?];
    // A comma ends an entry of a list, unless the name has one.
    let is_one_entry = !name.contains(',') || card.definition.name.en.contains(',');
    let (side, tail) = (&phrase[..phrase.len() - rest.len()], &rest[name.len()..]);
    is_one_entry.then(|| format!("{side}{}{tail}", card.id()))
}
