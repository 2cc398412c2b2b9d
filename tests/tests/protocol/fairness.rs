//! Draws are uniform as long as one seat's secret is.

use sealbound_rules::{Deck, Event, Format, Hash, PerSeat, Seat};

use crate::adversary_match::AdversaryMatch;
use crate::setup::MatchSetup;
use crate::wire::{FrameBody, Message, decode};

const MATCHES: usize = 1_500;

/// The slot of each seat's first card. The adversary signs last before the beacon and chooses its
/// own secrets: a fixed one for its deck, and the honest seat's commitment as its beacon value.
fn first_draws(deck_size: u8, seed: u64) -> PerSeat<usize> {
    let shipped = MatchSetup::shipped(0);
    let decks =
        PerSeat(
            shipped.decks.0.each_ref().map(|deck| {
                Deck::new(deck.class(), deck.cards()[..deck_size.into()].iter().copied())
            }),
        );
    let mut game = AdversaryMatch::new(
        MatchSetup { format: Format::new(deck_size, 30).unwrap(), decks, seed, ..shipped },
        Seat::Guest,
    );
    game.adversary.secret = Hash::default();
    let Message::Frame { body: FrameBody::Commit { beacon: Some(value), .. }, .. } =
        decode(game.honest.sent.last().unwrap())
    else {
        panic!("no commitment")
    };
    let FrameBody::Commit { slots, .. } = game.adversary.honest_body() else {
        panic!("no commitment")
    };
    game.send_frame(FrameBody::Commit {
        slots,
        beacon: Some(game.adversary.beacon_commitment(0, value)),
    });
    game.send_frame(FrameBody::Beacon { value, next: Hash::default() });
    let events = &game.honest.steps.last().unwrap().events;
    PerSeat::from_fn(|seat| {
        let drawn = events.iter().find_map(|event| match event {
            Event::Drew(drawer, held) if *drawer == seat => held.face.slot(),
            _ => None,
        });
        drawn.unwrap().0.into()
    })
}

#[test]
fn draws_are_uniform_even_if_one_seat_picks_all_of_its_own_secrets() {
    // The chi-squared values that a fair draw exceeds once in a thousand runs.
    for (deck_size, limit) in [(2, 10.83), (3, 13.82), (30, 58.30)] {
        let mut counts = PerSeat::from_fn(|_| vec![0.0; deck_size.into()]);
        for seed in 0..MATCHES {
            let slots = first_draws(deck_size, seed as u64);
            Seat::BOTH.into_iter().for_each(|seat| counts[seat][slots[seat]] += 1.0);
        }
        let expected = MATCHES as f64 / f64::from(deck_size);
        for counts in counts.0 {
            let chi_squared: f64 =
                counts.iter().map(|count: &f64| (count - expected).powi(2) / expected).sum();
            assert!(chi_squared < limit, "deck of {deck_size}: {chi_squared} for {counts:?}");
        }
    }
}
