//! Cards that are not in play, and a player's resources.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::{EntityRef, Id};
use crate::{CardId, Seat};

/// One sealed place in a seat's deck. Only the owner knows which card it holds.
///
/// Each seat numbers its slots from 0, and every commitment to its deck uses new numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Slot(pub u16);

/// What the public knows of a card that is not face up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Face {
    /// Only its slot.
    Hidden(Slot),
    /// The card itself.
    Known(CardId),
}

impl Face {
    /// The card, if both players know it.
    pub fn known(self) -> Option<CardId> {
        match self {
            Self::Known(card) => Some(card),
            Self::Hidden(_) => None,
        }
    }

    /// The slot, if the card is hidden.
    pub fn slot(self) -> Option<Slot> {
        match self {
            Self::Hidden(slot) => Some(slot),
            Self::Known(_) => None,
        }
    }
}

/// A card in a hand or under a seal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct HeldCard {
    /// Its id.
    pub id: Id,
    /// What the public knows of it.
    pub face: Face,
    /// Added to its cost.
    pub(crate) cost_change: i8,
    /// Its wax, which only a face-down card has.
    #[serde(default)]
    pub wax: u8,
}

impl HeldCard {
    pub(crate) fn entity(&self, seat: Seat) -> EntityRef {
        EntityRef { id: self.id, seat, card: self.face.known() }
    }
}

/// A card in a graveyard.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct GraveyardCard {
    /// Its id.
    pub id: Id,
    /// The card.
    pub card: CardId,
}

/// A deck during a match. It has no order: a draw picks one of its slots at random.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pile {
    /// How often the owner has committed to it.
    pub(crate) commits: u8,
    /// The first slot of the latest commitment.
    pub(crate) first: u16,
    /// The slots in the latest commitment.
    pub(crate) size: u8,
    /// One bit for each of those that has not been drawn.
    pub(crate) remaining: u64,
    /// Cards put in since, which the next commitment hides among the rest.
    pub(crate) incoming: Vec<Face>,
}

impl Pile {
    pub(crate) fn new(size: u8) -> Self {
        Self { commits: 0, first: 0, size, remaining: (1 << size) - 1, incoming: Vec::new() }
    }

    /// The number of cards.
    pub fn len(&self) -> usize {
        self.remaining.count_ones() as usize + self.incoming.len()
    }

    /// Whether drawing from it causes fatigue.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// How often the owner has committed to it, which is the number of the next commit round.
    pub fn commits(&self) -> u8 {
        self.commits
    }

    /// The slots that have not been drawn.
    pub fn slots(&self) -> impl Iterator<Item = Slot> + use<> {
        let (first, mut left) = (self.first, self.remaining);
        std::iter::from_fn(move || {
            let lowest = (left != 0).then(|| left.trailing_zeros())?;
            left &= left - 1;
            Some(Slot(first + lowest as u16))
        })
    }

    /// All of its cards.
    pub(crate) fn faces(&self) -> impl Iterator<Item = Face> {
        self.slots().map(Face::Hidden).chain(self.incoming.iter().copied())
    }

    /// The slot at `index` in [`slots`](Self::slots).
    pub(crate) fn nth_slot(&self, index: usize) -> Option<Slot> {
        let drop_lowest = |bits: u64, count| (0..count).fold(bits, |it, _| it & it.wrapping_sub(1));
        let mut left = self.remaining;
        // In halving steps, each of which is unrolled.
        for count in [32, 16, 8, 4, 2, 1] {
            if index & count != 0 {
                left = drop_lowest(left, count);
            }
        }
        (left != 0 && index < 64).then(|| Slot(self.first + left.trailing_zeros() as u16))
    }

    /// The cards put in since the latest commitment.
    pub fn incoming(&self) -> &[Face] {
        &self.incoming
    }

    /// The numbers of the slots that the next commitment will have.
    pub fn next_slots(&self) -> Range<u16> {
        let first = if self.commits == 0 { 0 } else { self.first + u16::from(self.size) };
        first..first + self.len() as u16
    }

    pub(crate) fn awaits_commit(&self) -> bool {
        self.commits == 0 || !self.incoming.is_empty()
    }

    pub(crate) fn commit(&mut self) {
        let slots = self.next_slots();
        self.commits += 1;
        self.first = slots.start;
        self.size = slots.len() as u8;
        self.remaining = !u64::MAX.unbounded_shl(self.size.into());
        self.incoming.clear();
    }

    pub(crate) fn remove(&mut self, slot: Slot) {
        self.remaining &= !(1 << (slot.0 - self.first));
    }
}

/// What a player has besides cards.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Player {
    /// Mana left to spend.
    pub mana: u8,
    /// Mana crystals, locked ones included.
    pub crystals: u8,
    /// Crystals that Overload has locked for this turn.
    pub locked: u8,
    /// Crystals that Overload will lock next turn.
    pub overload: u8,
    /// The hero power.
    pub power: CardId,
    /// Whether it has been used this turn.
    pub power_used: bool,
    /// Cards played this turn.
    pub(crate) cards_played: u8,
    /// What the last draw from an empty deck cost.
    pub fatigue: u8,
    /// Whether the player has called this turn.
    #[serde(default)]
    pub has_called: bool,
    #[serde(default)]
    pub(crate) cards_played_last_turn: u8,
}
