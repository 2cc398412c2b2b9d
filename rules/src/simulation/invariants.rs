//! The invariants that hold after every step of every game.

use super::Fault;
use crate::engine::Engine;
use crate::state::Task;
use crate::{Action, Command, Dealer, Face, Game, Id, Need, Prompt, Seat, SeededRng, Slot, State};
use crate::{View, limits};

/// How many commands that are probably illegal are tried at each decision.
const MUTATED_COMMANDS: usize = 32;

fn require(holds: bool, invariant: &'static str) -> Result<(), Fault> {
    if holds { Ok(()) } else { Err(Fault::Broken(invariant)) }
}

/// Tests the invariants that one seat can test alone, on its move.
///
/// # Errors
/// The first that does not hold.
pub fn check_position(view: View<'_>) -> Result<(), Fault> {
    limits_held(view.game())?;
    snapshot_restores(view.state())?;
    list_agrees_with_check(view, &mut SeededRng::from_number(view.state().flow.inputs.into()))
}

/// How many of each card the match holds, wherever they are.
pub(super) fn card_counts(dealer: &Dealer) -> Vec<i32> {
    let state = dealer.game.state();
    let mut card_counts = vec![0; dealer.game.cards().iter().len()];
    let mut count = |seat: Seat, face: Face| {
        dealer.private_cards[seat]
            .card(face)
            .into_iter()
            .for_each(|card| card_counts[card.index()] += 1);
    };
    for seat in Seat::BOTH {
        let face_up = state.units_of(seat).map(|unit| unit.card);
        let face_up = face_up.chain(state.graveyards[seat].iter().map(|buried| buried.card));
        face_up.for_each(|card| count(seat, Face::Known(card)));
        state.held_by(seat).for_each(|held| count(seat, held.face));
        state.decks[seat].slots().for_each(|slot| count(seat, Face::Hidden(slot)));
        state.decks[seat].incoming().iter().for_each(|&face| count(seat, face));
    }
    for action in &state.stack {
        if let Action::Play { seat, card, .. } | Action::Break { seat, card, .. } = *action {
            count(seat, Face::Known(card));
        }
    }
    for task in state.agenda.tasks.iter().chain(&state.agenda.raised) {
        if let Task::PutBack(seat, face) | Task::Burn(seat, face) = *task {
            count(seat, face);
        }
    }
    card_counts
}

pub(super) fn cards_conserved(dealer: &Dealer, expected: &[i32]) -> Result<(), Fault> {
    let counts = expected.iter().copied().zip(card_counts(dealer));
    let mut counts = dealer.game.cards().iter().zip(counts);
    match counts.find(|(_, (expected, found))| expected != found) {
        Some(((_, card), (expected, found))) => {
            Err(Fault::NotConserved { card: card.id().to_owned(), expected, found })
        }
        None => Ok(()),
    }
}

/// Hands, boards and seals need no test: their types have no room for more.
pub(super) fn limits_held(game: &Game) -> Result<(), Fault> {
    let state = game.state();
    let mut ids = Vec::with_capacity(2 * limits::DECK);
    for seat in Seat::BOTH {
        let player = state.players[seat];
        require(player.mana.max(player.crystals) <= limits::MANA, "mana is at most 10")?;
        require(player.locked <= player.crystals, "only crystals are locked")?;
        let most = game.rules.largest_deck();
        require(state.decks[seat].len() <= most, "a deck is within its limit")?;
        require(state.hands[seat].iter().all(|held| held.wax == 0), "a hand has no wax")?;
        require(state.seals[seat].iter().all(|held| held.wax <= limits::WAX), "wax is at most 3")?;
        for unit in state.units_of(seat) {
            require(unit.seat == seat, "a unit is on its controller's side")?;
            require(unit.life <= unit.max_life, "life is at most its maximum")?;
            require(unit.attack >= 0 && unit.armor >= 0, "attack and armour are not negative")?;
            ids.push(unit.id);
        }
        ids.extend(state.held_by(seat).map(|held| held.id));
        ids.extend(state.graveyards[seat].iter().map(|buried| buried.id));
    }
    ids.sort_unstable();
    require(ids.is_sorted_by(|a, b| a < b), "no two cards have one id")?;
    require(state.flow.turn < limits::TURNS, "a match ends before turn 100")?;
    let mut enchantments = state.enchantments.iter();
    let exists = |id: Id| {
        let is_played = |action: &Action| matches!(*action, Action::Play { id: it, .. } | Action::Break { id: it, .. } if it == id);
        state.unit(id).is_some() || state.held(id).is_some() || state.stack.iter().any(is_played)
    };
    require(enchantments.all(|it| exists(it.target)), "an enchantment ends with its card")?;
    match game.need() {
        Need::Command(seat, Prompt::Main) => holds_between_actions(game, seat),
        _ => Ok(()),
    }
}

fn holds_between_actions(game: &Game, seat: Seat) -> Result<(), Fault> {
    let state = game.state();
    require(seat == state.flow.active, "only the active player acts")?;
    require(state.stack.is_empty() && state.flow.offer.is_empty(), "all resolves between actions")?;
    require(!state.units().any(|unit| unit.is_dying()), "the dead leave play between actions")?;
    if state.has_sleep_enchantment() && !game.rules.enchanted_sleep_lasts() {
        // Under these rules such a unit wakes until its stats are next refreshed.
        return Ok(());
    }
    let mut refreshed = state.clone();
    Engine::without_events(game.rules, game.cards(), &mut refreshed).refresh_stats();
    require(refreshed == *state, "stats follow from cards, enchantments and auras")
}

/// Equal states have equal hashes, and comparing them is several times quicker than hashing both.
pub(super) fn snapshot_restores(state: &State) -> Result<(), Fault> {
    let config = bincode::config::standard();
    let bytes = bincode::serde::encode_to_vec(state, config).unwrap_or_default();
    let restored = bincode::serde::decode_from_slice::<State, _>(&bytes, config);
    let is_same = restored.is_ok_and(|(restored, _)| restored == *state);
    require(is_same, "a restored snapshot is the same state")
}

/// Every listed command passes the check, and commands that are nearly legal do not.
pub(super) fn list_agrees_with_check(view: View<'_>, rng: &mut SeededRng) -> Result<(), Fault> {
    let mut legal = Vec::new();
    view.legal_commands(&mut legal);
    require(!legal.is_empty(), "the seat to move has a legal command")?;
    for &command in &legal {
        view.check(command).map_err(|refusal| Fault::Refused(command, refusal))?;
    }
    let state = view.state();
    let held = Seat::BOTH.into_iter().flat_map(|seat| state.held_by(seat)).map(|held| held.id);
    let ids: Vec<_> = state.units().map(|unit| unit.id).chain(held).chain([Id(0)]).collect();
    for _ in 0..MUTATED_COMMANDS {
        let command = mutated_command(legal[rng.below(legal.len())], &ids, view, rng);
        if view.check(command).is_ok() && !legal.contains(&command) {
            return Err(Fault::Unlisted(command));
        }
        let accepted_elsewhere = view.game().evaluator().check(view.seat().other(), command, None);
        require(accepted_elsewhere.is_err(), "the other seat can do nothing")?;
    }
    Ok(())
}

/// A legal command with one part changed, or any command on things in the game.
fn mutated_command(legal: Command, ids: &[Id], view: View<'_>, rng: &mut SeededRng) -> Command {
    let [id, other] = [(); 2].map(|()| ids[rng.below(ids.len())]);
    let new_target = (rng.below(3) > 0).then_some(other);
    let small = rng.below(limits::BOARD + 2) as u8;
    match (rng.below(21), legal) {
        (0..3, Command::Play { card, position, mode, .. }) => {
            Command::Play { card, position, target: new_target, mode }
        }
        (3..5, Command::Play { card, target, .. }) => {
            Command::Play { card, position: small, target, mode: rng.below(3) as u8 }
        }
        (0..5, Command::Attack { attacker, .. }) => Command::Attack { attacker, target: other },
        (0..7, _) => Command::Attack { attacker: id, target: other },
        (7..10, _) => Command::Play { card: id, position: 0, target: new_target, mode: 0 },
        (10, _) => Command::Power { target: new_target },
        (11, _) => Command::Set(id),
        (12, _) => Command::TakeBack(id),
        (13, _) => Command::Break(id),
        (14, _) => Command::Show(id),
        (15, _) => Command::Pick(small),
        (16, _) => Command::Mulligan { replace: rng.below(32) as u8 },
        (17, _) => {
            let slots = view.state().decks[view.seat()].next_slots().end;
            Command::Fetch(Slot(rng.below(slots.into()) as u16))
        }
        (18, _) => Command::Pass,
        (19, _) => Command::Call(id),
        _ => Command::EndTurn,
    }
}
