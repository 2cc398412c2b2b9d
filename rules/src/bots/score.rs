//! How good a position is.

use crate::{Dealer, Outcome, Seat};

const WIN: i32 = 1_000_000;

pub(super) fn score(world: &Dealer, seat: Seat) -> i32 {
    let state = world.game().state();
    let side = |seat: Seat| {
        let hero = &state.heroes[seat];
        let units = state.boards[seat].iter().chain(&state.weapons[seat]);
        let units: i32 = units.map(|unit| 10 + 10 * i32::from(unit.attack + unit.life)).sum();
        let held = 10 * state.hands[seat].len() + 15 * state.seals[seat].len();
        units + 6 * i32::from(hero.life + hero.armor) + held as i32
    };
    match world.outcome() {
        Some(Outcome::Win(winner)) if winner == seat => WIN,
        Some(Outcome::Win(_)) => -WIN,
        Some(Outcome::Draw) => 0,
        None => side(seat) - side(seat.other()),
    }
}
