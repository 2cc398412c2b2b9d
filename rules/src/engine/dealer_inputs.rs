//! Takes a dealer's inputs in the middle of a task, where the engine would otherwise stop for them.
//!
//! Each is counted as if the engine had stopped, so the state comes out the same.

use super::{Engine, LegalCommands, Suspendable};
use crate::rng::ShortRng;
use crate::{CardId, Event, Face, HeldCard, Need, PerSeat, PrivateCards, Seat, SeededRng};

/// What a dealer can answer with.
pub(crate) struct DealerInputs<'a> {
    pub(crate) seeds: &'a mut SeededRng,
    pub(crate) private_cards: &'a PerSeat<PrivateCards>,
    pub(crate) passes: Passes,
}

/// When the dealer may pass for a player who could answer an action.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Passes {
    Never,
    WhenNoSealFits,
    Always,
}

impl Engine<'_> {
    pub(super) fn seed_without_stopping(&mut self) -> Suspendable<&mut ShortRng> {
        let has_room = self.has_room_for_input();
        let seed = self.dealer.as_mut().filter(|_| has_room).ok_or(Need::Seed)?.seeds.seed();
        self.count_stop();
        Ok(self.use_seed(seed))
    }

    /// The card behind `held`, which is shown if it is hidden. The task must not have rolled yet.
    pub(super) fn reveal(&mut self, owner: Seat, held: &HeldCard) -> Suspendable<CardId> {
        let slot = match held.face {
            Face::Known(card) => return Ok(card),
            Face::Hidden(slot) => slot,
        };
        let dealer = self.dealer.as_ref().filter(|_| self.has_room_for_input());
        let card = dealer.and_then(|dealer| dealer.private_cards[owner].card(held.face));
        let card =
            card.filter(|&it| self.cards.get(it).is_some()).ok_or(Need::Reveal(owner, slot))?;
        self.count_stop();
        // A seed serves only the input that brought it.
        self.has_seed = false;
        self.edit_held(owner, held.id, |held| held.face = Face::Known(card));
        Ok(card)
    }

    /// Lets `seat` pass on the action that has just started the stack, if the dealer may do that.
    #[inline(always)]
    pub(super) fn pass_without_stopping(&mut self, seat: Seat) -> bool {
        let Some(dealer) = &self.dealer else { return false };
        let private_cards = &dealer.private_cards[seat];
        let passes = self.has_room_for_input()
            && match dealer.passes {
                Passes::Never => false,
                Passes::WhenNoSealFits => {
                    !LegalCommands { evaluator: self.evaluator(), seat, private_cards }.can_break()
                }
                Passes::Always => true,
            };
        if passes {
            self.count_stop();
            self.emit(Event::Passed(seat));
        }
        passes
    }
}
