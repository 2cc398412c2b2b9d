//! How much looking through zones a card's amounts and conditions can take.
//!
//! The count is an upper bound that is worked out when the card loads. So it does not depend on
//! which evaluations the engine's shortcuts leave out.

use std::ops::{AddAssign, Mul};

use super::Zone;
use crate::limits;

/// The tests of single things, and the terms of sums, in one evaluation of some expressions.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct TestCount {
    fixed: u64,
    /// Added for each card in either graveyard, as those alone have no small limit.
    per_buried: u64,
}

impl TestCount {
    pub(crate) const fn fixed(tests: usize) -> Self {
        Self { fixed: tests as u64, per_buried: 0 }
    }

    /// One test for each thing that `zone` can hold, on both sides.
    pub(crate) fn of_zone(zone: Zone) -> Self {
        match zone {
            Zone::Graveyard => Self { fixed: 0, per_buried: 1 },
            Zone::Hand => Self::fixed(2 * limits::HAND),
            Zone::Seals => Self::fixed(2 * limits::SEALS),
            _ => Self::fixed(2 * (limits::BOARD + 2)),
        }
    }

    /// The count while the graveyards hold `buried` cards.
    pub(crate) fn with_buried(self, buried: usize) -> u64 {
        self.fixed + self.per_buried * buried as u64
    }

    /// Whether a card with this count could make a short command slow.
    pub(super) fn is_costly(self) -> bool {
        self.with_buried(limits::IDS.into()) > limits::COSTLY_CARD_TESTS
    }
}

impl AddAssign for TestCount {
    fn add_assign(&mut self, other: Self) {
        self.fixed = self.fixed.saturating_add(other.fixed);
        self.per_buried = self.per_buried.saturating_add(other.per_buried);
    }
}

/// A search of a graveyard inside another is refused at load, so the product leaves that out.
impl Mul for TestCount {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        let per_buried = (self.fixed.saturating_mul(other.per_buried))
            .saturating_add(self.per_buried.saturating_mul(other.fixed));
        Self { fixed: self.fixed.saturating_mul(other.fixed), per_buried }
    }
}
