//! Stops the action that a seal answers. Its mana, card or attack is still spent.

use super::{Applied, Signature, Touched};
use crate::cards::{Flaw, Kinds, Linker, Trigger};
use crate::engine::Engine;
use crate::state::Cast;
use crate::{Action, Event};

pub(super) fn link(linker: &mut Linker) -> Signature {
    let answerable = [Trigger::CardPlayed, Trigger::Attacks, Trigger::SealBroken];
    linker.require_answer(&answerable, Flaw::LateCounter);
    Signature::on(Kinds::HERO).giving(Kinds::CHARACTER | Kinds::LOOSE)
}

pub(super) fn apply(engine: &mut Engine, cast: &Cast) -> Applied {
    let Some(action) = engine.position().answered(cast) else { return Ok(None) };
    engine.state.stack.pop();
    engine.emit(Event::Countered(action));
    match action {
        Action::Play { seat, id, card, .. } | Action::Break { seat, id, card } => {
            engine.bury(seat, id, card)
        }
        Action::Attack { attacker, .. } => engine.spend_attack(attacker),
    }
    Ok(cast.subject.map(Touched::from))
}
