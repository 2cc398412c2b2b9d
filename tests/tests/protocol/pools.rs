//! Adversaries in the formats that deal pools.

use sealbound_net::{Breach, ChoiceRefusal, Stage, Verdict};
use sealbound_rules::bots::suggest_deck;
use sealbound_rules::pools::{DeckFormat, Pool};
use sealbound_rules::{Deck, Hash, Seat};

use crate::adversary_match::AdversaryMatch;
use crate::adversary_series::Phase;
use crate::setup::MatchSetup;
use crate::wire::FrameBody;

fn in_each_seat_and_format(test: impl Fn(Seat, MatchSetup)) {
    for format in [DeckFormat::Draft, DeckFormat::Sealed, DeckFormat::Random] {
        Seat::BOTH
            .into_iter()
            .for_each(|seat| test(seat, MatchSetup::shipped(0).series(format, 1)));
    }
}

/// The match once the adversary has its pool, and before it commits to a deck.
fn with_pools(setup: &MatchSetup, seat: Seat) -> AdversaryMatch {
    let mut game = AdversaryMatch::after_hellos(setup, seat);
    assert!(game.play_until(|adversary| adversary.series.pool.is_some()));
    game
}

/// `deck` with one card replaced by one that is legal in it and not in `pool`.
fn with_new_card(deck: &Deck, setup: &MatchSetup, pool: &Pool) -> Deck {
    let mut cards = setup.cards.iter();
    let (new, _) = cards
        .find(|(id, card)| card.copies_allowed(deck.class()) > 0 && !pool.cards().contains(id))
        .unwrap();
    Deck::new(deck.class(), deck.cards()[1..].iter().copied().chain([new]))
}

#[test]
fn an_adversary_that_follows_the_described_protocol_is_verified() {
    in_each_seat_and_format(|seat, setup| {
        let format = setup.terms.unwrap().format();
        let mut game = AdversaryMatch::new(setup.series(format, 3), seat);
        game.finish();
        let report = game.report();
        assert_eq!((report.verdict, report.blamed), (Verdict::Verified, None));
    });
}

#[test]
fn a_legal_deck_with_one_card_from_outside_the_pool_fails_the_audit() {
    in_each_seat_and_format(|seat, setup| {
        let mut game = with_pools(&setup, seat);
        let adversary = &mut game.adversary;
        adversary.deck =
            with_new_card(&adversary.deck, &setup, adversary.series.pool.as_ref().unwrap());
        game.finish();
        game.assert_violation(0, Breach::OutsidePool);
    });
}

#[test]
fn an_honest_peer_signs_no_deck_from_outside_its_pool() {
    let setup = MatchSetup::shipped(0).series(DeckFormat::Sealed, 1);
    let mut peer = with_pools(&setup, Seat::Guest).honest.peer;
    let (Stage::ChooseDeck(_), Some(pool)) = (peer.stage(), peer.pool()) else {
        panic!("no prompt")
    };
    let deck = suggest_deck(&setup.cards, &pool, None).unwrap();
    let refusal = peer.choose_deck(with_new_card(&deck, &setup, &pool), Seat::Host);
    assert_eq!(refusal, Err(ChoiceRefusal::OutsidePool));
}

#[test]
fn steering_a_pack_with_another_beacon_value() {
    in_each_seat_and_format(|seat, setup| {
        let mut game = AdversaryMatch::after_hellos(&setup, seat);
        let packs = if setup.terms.unwrap().format() == DeckFormat::Draft { 4 } else { 0 };
        assert!(game.play_until(|adversary| {
            adversary.series.draft.pack_number() == packs
                && adversary.pool_signer().is_none()
                && adversary.is_next_to_sign()
        }));
        game.send_frame(FrameBody::Beacon { value: Hash([7; 32]), next: Hash::default() });
        game.assert_violation_with_secret_unsent(0, Breach::SteeredPack);
    });
}

#[test]
fn choosing_a_private_pool_with_another_secret_fails_the_audit() {
    for seat in Seat::BOTH {
        let mut game = AdversaryMatch::after_hellos(
            &MatchSetup::shipped(0).series(DeckFormat::Sealed, 1),
            seat,
        );
        game.adversary.secret = Hash([7; 32]);
        game.finish();
        game.assert_violation(0, Breach::AuditMismatch);
    }
}

#[test]
fn picking_a_card_that_is_taken_or_was_never_in_the_pack() {
    let setup = MatchSetup::shipped(0).series(DeckFormat::Draft, 1);
    for (seat, was_dealt) in Seat::BOTH.into_iter().flat_map(|seat| [(seat, true), (seat, false)]) {
        let mut game = AdversaryMatch::after_hellos(&setup, seat);
        assert!(game.play_until(|adversary| {
            adversary.series.phase == Phase::Pools
                && (3..8).contains(&adversary.series.draft.cards_left().len())
                && adversary.is_next_to_sign()
        }));
        let draft = &game.adversary.series.draft;
        let is_dealt = |card| draft.pack().iter().any(|&(dealt, _)| dealt == card);
        let mut gone =
            setup.cards.iter().map(|(id, _)| id).filter(|id| !draft.cards_left().contains(id));
        let card = gone.find(|&card| is_dealt(card) == was_dealt).unwrap();
        game.send_frame(FrameBody::DraftPick(card));
        game.assert_violation_with_secret_unsent(0, Breach::NotInPack);
    }
}
