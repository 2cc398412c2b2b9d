//! Offers up to three different cards of a player's graveyard. The player takes a copy of one.

use super::{Applied, Signature, pick};
use crate::EntityRef;
use crate::cards::{CardFilter, Compiler, EntityKinds, Zone};
use crate::engine::Engine;
use crate::state::AbilityContext;

pub(super) fn compile(filter: &mut CardFilter, compiler: &mut Compiler) -> Signature {
    compiler.for_each_in(Zone::Graveyard, |compiler| {
        compiler.at("recall", |compiler| compiler.card_filter(filter));
    });
    Signature::accepting(EntityKinds::HERO).producing(EntityKinds::KNOWN)
}

pub(super) fn apply(
    filter: &CardFilter,
    engine: &mut Engine,
    context: &AbilityContext,
    target: EntityRef,
) -> Applied {
    let mut cards: Vec<_> = engine.state.graveyards[target.seat].iter().map(|it| it.card).collect();
    cards.sort_unstable();
    cards.dedup();
    cards.retain(|&card| engine.evaluator().card_fits(card, filter, context));
    pick::offer(engine, target.seat, cards)
}
