use std::sync::Arc;

use rayon::prelude::*;
use sealbound_rules::bots::{Bot, BotKind};
use sealbound_rules::{CardSet, Seat};

use super::*;
use crate::window::table::testing::{random_match, shipped_cards};

/// Animates until nothing moves, and checks every piece against the engine.
fn assert_settles_on_the_state(show: &mut Show, view: View<'_>) {
    let has_settled = (0..10_000).any(|_| {
        show.advance(0.7, view, Handling::default(), false);
        show.is_still()
    });
    assert!(has_settled, "the animation never ends");
    let state = view.state();
    assert_eq!(show.scene, Scene::of(state));

    let mut expected = stacked_cards(&state.stack).count();
    let mut expect = |id: Id, look: Look, centre: Option<egui::Pos2>| {
        let piece = show.pieces.get(id).unwrap();
        assert_eq!((piece.look, piece.pose().opacity), (look, 1.0));
        assert!(centre.is_none_or(|centre| piece.pose().centre == centre));
        expected += 1;
    };
    for seat in Seat::BOTH {
        let board = &state.boards[seat];
        for unit in state.units_of(seat) {
            let index = board.iter().position(|minion| minion.id == unit.id);
            let place = index.map(|index| show.layout.minion(seat, index, board.len()).centre);
            expect(unit.id, Look::Unit(*unit), place);
        }
        for held in &state.hands[seat] {
            let cost = (seat == view.seat()).then(|| view.cost(held));
            expect(held.id, Look::Card { card: view.card(seat, held.face), cost }, None);
        }
        for held in &state.seals[seat] {
            expect(held.id, Look::Sealed(view.card(seat, held.face)), None);
        }
    }
    assert_eq!(show.pieces.iter().count(), expected, "a piece was left behind");
}

fn watch_random_game(cards: &Arc<CardSet>, seed: u64) {
    let (mut dealer, mut show, mut dice) = random_match(cards, seed);
    let (seat, mut events) = (show.layout.me, Vec::new());
    let mut bot = Bot::new(BotKind::Random, seed);
    while let Some(mover) = dealer.to_move() {
        dealer.play(bot.choose(dealer.view(mover)), Some(&mut events)).unwrap();
        show.queue(std::mem::take(&mut events));
        // Mostly the engine runs on while the table is in the middle of something.
        if dice.below(8) == 0 {
            assert_settles_on_the_state(&mut show, dealer.view(seat));
        } else {
            show.advance(0.1, dealer.view(seat), Handling::default(), false);
        }
    }
    assert_settles_on_the_state(&mut show, dealer.view(seat));
    assert!(!show.history.entries.is_empty());
}

#[test]
fn after_the_animations_of_a_thousand_games_the_table_shows_the_state() {
    let cards = shipped_cards();
    (0..1000).into_par_iter().for_each(|seed| watch_random_game(&cards, seed));
}
