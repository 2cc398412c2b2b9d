//! A whole match to experiment on, with guesses in place of the opponent's cards.

use crate::{Dealer, Dice, Ledger, PerSeat, View};

pub(super) fn imagine(view: View<'_>, dice: &mut Dice) -> Dealer {
    let opponent = view.seat().other();
    let class = view.game().position().class_of(opponent);
    let possible = view.cards().iter().filter(|(_, card)| card.copies_allowed(class) > 0);
    let possible: Vec<_> = possible.map(|(id, _)| id).collect();
    let slots = 0..view.state().decks[opponent].next_slots().end;
    let slots =
        slots.map(|_| possible.get(dice.below(possible.len())).copied().unwrap_or_default());
    let guessed = Ledger { slots: slots.collect() };
    let ledgers =
        PerSeat::from_fn(|seat| if seat == opponent { &guessed } else { view.ledger }.clone());
    Dealer::resume(view.game().clone(), ledgers, dice.seed())
}
