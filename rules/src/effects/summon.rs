//! Summons a minion for a player, if the board has room.

use super::{Applied, Signature, Touched};
use crate::cards::{CardSource, Kinds, Linker};
use crate::engine::{Destination, Engine};
use crate::state::Cast;
use crate::{CardType, Thing};

pub(super) fn link(source: &mut CardSource, linker: &mut Linker) -> Signature {
    linker.at("summon", |linker| linker.card_source(source, &[CardType::Minion]));
    Signature::on(Kinds::HERO).giving(Kinds::MINION)
}

pub(super) fn apply(
    source: &CardSource,
    engine: &mut Engine,
    cast: &Cast,
    target: Thing,
) -> Applied {
    let card = engine.choose_card(source, cast.owner(), Some(CardType::Minion))?;
    Ok(card
        .and_then(|card| engine.make(target.seat, card, Destination::Play, Some(cast)))
        .map(Touched::from))
}
