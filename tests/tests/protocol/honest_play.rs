//! Matches in which nobody cheats.

use sealbound_net::{BadInput, Term, Verdict};
use sealbound_rules::pools::DeckFormat;
use sealbound_rules::{CardSet, Command, Face, Format, Refusal, RulesVersion, Seat};
use sealbound_tests::scaled;

use crate::adversary::{hello, signing_key};
use crate::honest_match::HonestMatch;
use crate::setup::{MatchSetup, identity};
use crate::wire::Hello;

#[test]
fn matches_with_random_decks_all_end_verified() {
    let matches = scaled(1_000, 20_000);
    std::thread::scope(|scope| {
        for worker in 0..2 {
            scope.spawn(move || {
                for seed in (worker..matches).step_by(2) {
                    let game = HonestMatch::played(&MatchSetup::shipped(seed));
                    let report = game.report();
                    assert_eq!(
                        (report.verdict, report.blamed),
                        (Verdict::Verified, None),
                        "seed {seed}"
                    );
                    assert_eq!(report.audited.0, [true, true], "seed {seed}");
                }
            });
        }
    });
}

/// A program written against 0.1.0 gets rules 1 from the constructors, and the newest cards.
#[test]
fn the_shipped_cards_also_give_verified_matches_under_rules_1() {
    for seed in 0..100 {
        let setup =
            MatchSetup { rules: RulesVersion::V1, terms: None, ..MatchSetup::shipped(seed) };
        let record = HonestMatch::played(&setup).0[Seat::Host].saved_record();
        assert_eq!(record.judge().unwrap().verdict, Verdict::Verified, "seed {seed}");
    }
}

#[test]
fn both_records_give_the_live_verdict_and_the_live_hash_log() {
    for seed in 0..5 {
        let game = HonestMatch::played(&MatchSetup::shipped(seed));
        let [host, guest] = &game.0.0;
        assert_eq!(host.hash_log(), guest.hash_log());
        for side in [host, guest] {
            let record = side.saved_record();
            assert_eq!(record.judge().unwrap(), game.report());
            assert_eq!(record.hash_log().unwrap().to_string(), side.hash_log());
        }
        assert_eq!(host.saved_record().judge_with(&guest.saved_record()).unwrap(), game.report());
    }
}

#[test]
fn after_the_audit_a_record_replays_face_up() {
    let game = HonestMatch::played(&MatchSetup::shipped(3));
    let replay = game.0[Seat::Host].saved_record().replay().unwrap();
    let private_cards = replay.ledgers[Seat::Guest].as_ref().unwrap();
    for (live, replayed) in game.0[Seat::Guest].steps.iter().zip(&replay.steps) {
        let faces: Vec<Face> =
            replayed.game.state().hands[Seat::Guest].iter().map(|held| held.face).collect();
        assert!(
            faces
                .iter()
                .all(|&face| private_cards.card(face) == live.view.view().card(Seat::Guest, face))
        );
    }
}

#[test]
fn a_concession_at_any_moment_is_a_verified_loss() {
    for decisions in 0..12 {
        let mut game = HonestMatch::new(&MatchSetup::small(4));
        (0..decisions).for_each(|_| assert!(game.decide()));
        game.0[Seat::Guest].peer.concede();
        game.deliver();
        let report = game.report();
        assert_eq!(
            (report.verdict, report.winner(), report.conceded),
            (Verdict::Verified, Some(Seat::Host), true)
        );
        assert_eq!(game.0[Seat::Host].peer.command(Command::EndTurn), Err(Refusal::MatchOver));
    }
}

fn handshake_error(setup: &MatchSetup, theirs: &Hello) -> BadInput {
    let handshake = setup.handshake(Seat::Host);
    handshake
        .finish(&theirs.signed(&signing_key(Seat::Guest)), identity(Seat::Guest).public_key())
        .unwrap_err()
}

#[test]
fn a_mismatch_ends_the_handshake_with_both_values() {
    let setup = MatchSetup::small(0);
    let fine = hello(&setup, Seat::Guest);

    let newer = Hello { rules: 9, release: "3.1.0".to_owned(), ..fine.clone() };
    assert_eq!(
        handshake_error(&setup, &newer).to_string(),
        "it was made by release 3.1.0, with rules version 9; this release has 2"
    );

    let format = handshake_error(&setup, &Hello { format: Format::STANDARD, ..fine.clone() });
    assert_eq!(
        format.to_string(),
        "the format is 12 cards and 6 life here and 30 cards and 30 life there"
    );

    let other_cards = CardSet::load([]).unwrap().digest();
    let BadInput::Mismatch(cards) = handshake_error(&setup, &Hello { cards: other_cards, ..fine })
    else {
        panic!("no mismatch")
    };
    assert_eq!(
        (cards.term, cards.ours, cards.theirs),
        (Term::Cards, setup.cards.digest().to_string(), other_cards.to_string())
    );
}

#[test]
fn other_terms_or_another_protocol_end_the_handshake_and_are_named() {
    let setup = MatchSetup::small(0);
    let series = hello(&setup.clone().series(DeckFormat::Constructed, 3), Seat::Guest);
    assert_eq!(
        handshake_error(&setup, &series).to_string(),
        "the kind of match is constructed, one game, no clock here and constructed, best of 3, no \
         clock there"
    );
    let old = hello(&MatchSetup::small_under_protocol_1(0), Seat::Guest);
    assert_eq!(
        handshake_error(&setup, &old).to_string(),
        "it was made by release 0.1.0, with protocol version 1; this release has 2"
    );
    let draft = setup.series(DeckFormat::Draft, 1);
    assert!(matches!(
        handshake_error(&draft, &hello(&draft, Seat::Guest)),
        BadInput::CannotDeal(_)
    ));
}

#[test]
fn a_hello_must_come_from_the_other_seat_and_from_the_key_that_tls_showed() {
    let setup = MatchSetup::small(0);
    let handshake = || setup.handshake(Seat::Host);
    let own_key = identity(Seat::Host).public_key();
    assert_eq!(
        handshake().finish(&handshake().hello(), own_key).unwrap_err(),
        BadInput::Unexpected
    );
    let guest = setup.handshake(Seat::Guest).hello();
    assert_eq!(handshake().finish(&guest, own_key).unwrap_err(), BadInput::BadSignature);
}

#[test]
fn a_name_with_control_characters_stays_text() {
    let setup = MatchSetup::small(0);
    let theirs = Hello { name: "Ann\n\u{1b}[2J".to_owned(), ..hello(&setup, Seat::Guest) };
    let handshake = setup.handshake(Seat::Host);
    let peer = handshake
        .finish(&theirs.signed(&signing_key(Seat::Guest)), identity(Seat::Guest).public_key())
        .unwrap();
    assert_eq!(peer.player(Seat::Guest).name, "Ann\u{fffd}\u{fffd}[2J");
}
