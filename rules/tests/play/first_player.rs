//! Choosing who has the first turn.

use sealbound_rules::simulation::random_deck;
use sealbound_rules::{Dealer, Format, Game, PerSeat, PrivateCards, RulesVersion, Seat, SeededRng};

use crate::shipped_cards;

/// Twenty games, each dealt from another seed.
fn dealt_games(first: Option<Seat>) -> impl Iterator<Item = Game> {
    let (cards, mut rng) = (shipped_cards(), SeededRng::from_number(0));
    (0..20).map(move |_| {
        let decks = PerSeat::from_fn(|_| random_deck(&cards, Format::STANDARD, &mut rng));
        let classes = PerSeat::from_fn(|seat| decks[seat].class());
        let game = Game::with_rules(RulesVersion::LATEST, cards.clone(), Format::STANDARD, classes);
        let mut game = game.expect("each class has a hero");
        if let Some(seat) = first {
            game.choose_first_player(seat);
        }
        let private_cards = PerSeat::from_fn(|seat| PrivateCards::new(&decks[seat]));
        Dealer::resume(game, private_cards, rng.seed()).game().clone()
    })
}

#[test]
fn the_chosen_seat_starts_with_the_smaller_hand() {
    for seat in Seat::BOTH {
        for game in dealt_games(Some(seat)) {
            let state = game.state();
            assert_eq!(state.flow.first, seat);
            assert_eq!([seat, seat.other()].map(|seat| state.hands[seat].len()), [3, 4]);
        }
    }
}

#[test]
fn without_a_choice_either_seat_starts() {
    let firsts: Vec<_> = dealt_games(None).map(|game| game.state().flow.first).collect();
    assert!(Seat::BOTH.iter().all(|seat| firsts.contains(seat)));
}

#[test]
fn a_choice_after_the_game_has_begun_changes_nothing() {
    for mut game in dealt_games(None) {
        let before = game.state().hashes().whole();
        game.choose_first_player(game.state().flow.first.other());
        assert_eq!(game.state().hashes().whole(), before);
    }
}
