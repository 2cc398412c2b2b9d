//! Deals a whole deck with a sound mana curve.

use super::supply::{Supply, shuffled_classes};
use super::{DECK_SIZE, Pool};
use crate::{CardSet, CardType, Class, Hash, SeededRng};

/// The cards wanted at a cost of up to 1, of 2, 3, 4 and 5, and of 6 or more.
const CURVE: [usize; 6] = [3, 5, 6, 6, 5, 5];
/// The most cards that are not minions.
const MAX_OTHER_CARDS: usize = 10;

impl Pool {
    /// A pool that is exactly one deck of one class.
    pub fn random_deck(cards: &CardSet, seed: Hash) -> Self {
        let mut rng = SeededRng::new(seed);
        let [class, ..] = shuffled_classes(&mut rng);
        let mut supply =
            [class, Class::Neutral].map(|of| Supply::of(cards, of).take(usize::MAX)).concat();
        rng.shuffle(&mut supply);
        let (mut wanted, mut other_cards) = (CURVE, 0);
        let (mut deck, passed_over): (Vec<_>, Vec<_>) = supply.into_iter().partition(|&id| {
            let card = &cards[id];
            let wanted = &mut wanted[usize::from(card.cost()).clamp(1, CURVE.len()) - 1];
            let is_minion = card.kind() == CardType::Minion;
            let fits = *wanted > 0 && (is_minion || other_cards < MAX_OTHER_CARDS);
            if fits {
                *wanted -= 1;
                other_cards += usize::from(!is_minion);
            }
            fits
        });
        deck.extend(passed_over);
        deck.truncate(DECK_SIZE);
        Self::new(&[class], deck)
    }
}
