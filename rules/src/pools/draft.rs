//! A draft: both players pick in turn from open packs.

use super::supply::{Supply, shuffled_classes};
use super::{DECK_SIZE, Pool};
use crate::{CardId, CardSet, Class, Hash, PerSeat, Seat, SeededRng};

/// The cards that a pack has of each of the draft's two classes, and the neutral ones.
const PACK: [usize; 3] = [3, 3, 4];
/// For each pick from a pack, whether it goes to the player who opens it. The rest is discarded.
const OPENER_PICKS: [bool; 8] = [true, false, false, true, true, false, false, true];

/// A draft of two classes and the neutral cards. All of it is public.
///
/// It [needs](Self::need) a fresh seed for each pack, so that nobody foresees one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Draft {
    /// Empty until the first pack is dealt.
    classes: Vec<Class>,
    supplies: [Supply; 3],
    packs_dealt: usize,
    opener: Seat,
    pack: Vec<CardId>,
    /// The picks from the present pack.
    taken: Vec<(Seat, CardId)>,
    picks: PerSeat<Vec<CardId>>,
}

/// What a [`Draft`] waits for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DraftNeed {
    /// A seed for [`Draft::deal`].
    Seed,
    /// This seat's [pick](Draft::pick).
    Pick(Seat),
    /// Nothing: the [pools](Draft::pools) are complete.
    Over,
}

/// A pick of a card that is not on offer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the card is not in the pack")]
#[non_exhaustive]
pub struct NotInPack;

impl Default for Draft {
    fn default() -> Self {
        Self {
            classes: Vec::new(),
            supplies: Default::default(),
            packs_dealt: 0,
            opener: Seat::Host,
            pack: Vec::new(),
            taken: Vec::new(),
            picks: PerSeat::default(),
        }
    }
}

impl Draft {
    /// The packs in a draft.
    pub const PACKS: usize = 10;
    /// The picks of each player in a draft.
    pub const PICKS: usize = Self::PACKS * OPENER_PICKS.len() / 2;

    /// What it waits for.
    pub fn need(&self) -> DraftNeed {
        match OPENER_PICKS.get(self.taken.len()).filter(|_| self.packs_dealt > 0) {
            Some(true) => DraftNeed::Pick(self.opener),
            Some(false) => DraftNeed::Pick(self.opener.other()),
            None if self.packs_dealt < Self::PACKS => DraftNeed::Seed,
            None => DraftNeed::Over,
        }
    }

    /// Opens the next pack, if one is due. The first seed also decides the classes and who begins.
    ///
    /// `cards` must be the same each time, and pass [`DeckFormat::check`](super::DeckFormat::check).
    pub fn deal(&mut self, cards: &CardSet, seed: Hash) {
        if self.need() != DraftNeed::Seed {
            return;
        }
        let mut rng = SeededRng::new(seed);
        if self.packs_dealt == 0 {
            let [first, second, ..] = shuffled_classes(&mut rng);
            self.classes = vec![first, second];
            self.supplies = [first, second, Class::Neutral].map(|class| Supply::of(cards, class));
            self.opener = Seat::BOTH[rng.below(2)];
        } else {
            self.opener = self.opener.other();
        }
        let dealt = self.supplies.iter_mut().zip(PACK);
        self.pack = dealt.flat_map(|(supply, count)| supply.deal(count, &mut rng)).collect();
        self.taken.clear();
        self.packs_dealt += 1;
    }

    /// Takes a card for the seat whose pick it is.
    ///
    /// # Errors
    /// If no pick is due, or the card is not among those left. Nothing has changed then.
    pub fn pick(&mut self, card: CardId) -> Result<(), NotInPack> {
        let DraftNeed::Pick(seat) = self.need() else { return Err(NotInPack) };
        if !self.cards_left().contains(&card) {
            return Err(NotInPack);
        }
        self.taken.push((seat, card));
        self.picks[seat].push(card);
        Ok(())
    }

    /// Its two classes, once the first pack is open.
    pub fn classes(&self) -> &[Class] {
        &self.classes
    }

    /// The number of the present pack, from 1.
    pub fn pack_number(&self) -> usize {
        self.packs_dealt
    }

    /// The present pack as it was dealt, each card with the seat that has taken it.
    pub fn pack(&self) -> Vec<(CardId, Option<Seat>)> {
        let mut pack: Vec<_> = self.pack.iter().map(|&card| (card, None)).collect();
        for &(seat, card) in &self.taken {
            if let Some((_, taker)) = pack.iter_mut().find(|place| **place == (card, None)) {
                *taker = Some(seat);
            }
        }
        pack
    }

    /// The cards of the present pack that nobody has taken.
    pub fn cards_left(&self) -> Vec<CardId> {
        self.pack().into_iter().filter(|(_, taker)| taker.is_none()).map(|(card, _)| card).collect()
    }

    /// What `seat` has taken so far, in order.
    pub fn picks(&self, seat: Seat) -> &[CardId] {
        &self.picks[seat]
    }

    /// Both pools, once it is over. Picks that are too few for a deck get neutral cards added.
    pub fn pools(&self, cards: &CardSet) -> Option<PerSeat<Pool>> {
        let [.., mut neutral] = self.supplies.clone();
        let mut complete = |picks: &Vec<CardId>| {
            let pool = Pool::new(&self.classes, picks.clone());
            let most = self.classes.iter().map(|&class| pool.cards_for(class, cards).len()).max();
            let added = neutral.take(DECK_SIZE.saturating_sub(most.unwrap_or(0)));
            Pool::new(&self.classes, [picks.as_slice(), &added].concat())
        };
        (self.need() == DraftNeed::Over)
            .then(|| PerSeat(self.picks.0.each_ref().map(&mut complete)))
    }
}
