//! The formats in which a deck comes from dealt cards: draft, sealed and random.
//!
//! Everything here follows from a card set and seeds, as `docs/protocol.md` specifies, so that an
//! audit can deal a pool again.

mod draft;
mod pool;
mod random_deck;
mod supply;

use std::fmt;

use serde::{Deserialize, Serialize};

pub use draft::{Draft, DraftNeed, NotInPack};
pub use pool::Pool;
use supply::Supply;

use crate::{CardSet, Class, Format};

/// The size of every deck that comes from a pool.
pub(crate) const DECK_SIZE: usize = 30;
/// The copies of each class's cards, and of neutral ones, that the longest draft uses.
const MIN_CLASS_COPIES: usize = 30;
const MIN_NEUTRAL_COPIES: usize = 60;

/// Where the players' decks come from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum DeckFormat {
    /// Each brings one.
    #[default]
    Constructed,
    /// Each builds one from the picks of a [`Draft`].
    Draft,
    /// Each builds one from a [pool](Pool::sealed) that the other does not see.
    Sealed,
    /// Each is [dealt](Pool::random_deck) one.
    Random,
}

/// A card set or a deck size with which no pool can be dealt.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "dealing pools needs decks of {DECK_SIZE}, {MIN_NEUTRAL_COPIES} copies of neutral cards, and \
     for each class a hero and {MIN_CLASS_COPIES} copies of cards"
)]
#[non_exhaustive]
pub struct CannotDeal;

impl DeckFormat {
    /// Every format.
    pub const ALL: &[Self] = &[Self::Constructed, Self::Draft, Self::Sealed, Self::Random];

    /// Checks that every pool of this format will hold a legal deck.
    ///
    /// # Errors
    /// If the cards are too few, or decks have another size.
    pub fn check(self, cards: &CardSet, format: Format) -> Result<(), CannotDeal> {
        let copies = |class| Supply::of(cards, class).len();
        let is_enough = |class| cards.hero(class).is_some() && copies(class) >= MIN_CLASS_COPIES;
        let can_deal = self == Self::Constructed
            || usize::from(format.deck_size()) == DECK_SIZE
                && copies(Class::Neutral) >= MIN_NEUTRAL_COPIES
                && Class::PLAYABLE.into_iter().all(is_enough);
        can_deal.then_some(()).ok_or(CannotDeal)
    }
}

/// The name that scripts see.
impl fmt::Display for DeckFormat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(f)
    }
}
