//! Parses the words that all statements share: players, numbers, cards, tags and units.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

use super::{ErrorMessage, card_names};
use crate::cards::unknown;
use crate::{CardId, CardSet, Game, Seat, Tag, Unit};

pub(super) const PLAYERS: [(&str, Seat); 2] = [("you", Seat::Host), ("enemy", Seat::Guest)];

/// What `word` means among `choices`, each of which is a `what`.
pub(super) fn one_of<T: Copy>(
    what: &str,
    word: &str,
    choices: &[(&str, T)],
) -> Result<T, ErrorMessage> {
    let chosen = choices.iter().find(|(name, _)| *name == word);
    let names = choices.iter().map(|(name, _)| *name);
    chosen.map(|&(_, meaning)| meaning).ok_or_else(|| unknown(what, word, names))
}

/// The first word, and the rest.
pub(super) fn split_word(text: &str) -> (&str, &str) {
    let text = text.trim();
    text.split_once(char::is_whitespace).map_or((text, ""), |(word, rest)| (word, rest.trim()))
}

/// The two sides of `name: value`.
pub(super) fn split_value(text: &str) -> Result<(&str, &str), ErrorMessage> {
    let (name, value) = text.split_once(':').ok_or("this needs a `:` and a value")?;
    Ok((name.trim(), value.trim()))
}

pub(super) fn player(word: &str) -> Result<Seat, ErrorMessage> {
    one_of("player", word, &PLAYERS)
}

pub(super) fn player_name(seat: Seat) -> &'static str {
    PLAYERS[usize::from(u8::from(seat))].0
}

pub(super) fn number<T>(word: &str, range: RangeInclusive<T>) -> Result<T, ErrorMessage>
where
    T: FromStr + PartialOrd + Display,
{
    let number = word.parse().ok().filter(|number| range.contains(number));
    number.ok_or_else(|| {
        format!("`{word:.32}` is not a number from {} to {}", range.start(), range.end())
    })
}

pub(super) fn card(word: &str, cards: &CardSet) -> Result<CardId, ErrorMessage> {
    let ids = cards.iter().map(|(_, card)| card.id());
    card_names::find(word, cards).ok_or_else(|| unknown("card", word, ids))
}

/// A built-in tag's name without its family: `taunt`.
pub(super) fn short_name(tag: Tag) -> &'static str {
    tag.name().rsplit('.').next().unwrap_or_default()
}

pub(super) fn tag(word: &str) -> Result<Tag, ErrorMessage> {
    let tags: Vec<_> = Tag::ALL.iter().map(|&tag| (short_name(tag), tag)).collect();
    one_of("tag", word, &tags)
}

/// A hero (`you`), or a unit by its card, side and number from the left (`enemy.wolf.2`).
///
/// Where the word gives no side and both have the card, `likely` decides.
pub(super) fn unit<'a>(
    word: &str,
    likely: Option<Seat>,
    game: &'a Game,
) -> Result<&'a Unit, ErrorMessage> {
    let state = game.state();
    let mut parts = word.split('.').peekable();
    let side = parts.next_if(|part| player(part).is_ok()).map(player).transpose()?;
    let name = match (side, parts.next()) {
        (Some(seat), None) => return Ok(&state.heroes[seat]),
        (_, name) => name.unwrap_or_default(),
    };
    let names = game.cards().iter().map(|(_, card)| card.id()).chain(["you", "enemy"]);
    let card = card_names::find(name, game.cards()).ok_or_else(|| unknown("card", name, names))?;
    let place = parts.next().map_or(Ok(1), |place| number(place, 1..=crate::limits::BOARD))?;
    let on = |seat| state.units_of(seat).filter(|unit| unit.card == card).nth(place - 1);
    let found = match (side, Seat::BOTH.map(on)) {
        (Some(seat), _) => on(seat),
        (None, [Some(_), Some(_)]) => on(likely.ok_or_else(|| {
            format!("both sides have `{name}`: write `you.{name}` or `enemy.{name}`")
        })?),
        (None, [yours, theirs]) => yours.or(theirs),
    };
    found.filter(|_| parts.next().is_none()).ok_or_else(|| format!("`{word:.64}` is not in play"))
}
