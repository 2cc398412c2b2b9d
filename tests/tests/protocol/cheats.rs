//! Adversaries that break the rules during play.

use sealbound_net::{BadInput, Breach, Verdict};
use sealbound_rules::{Command, Hash, Need, Prompt, Refusal, Seat};

use crate::adversary::Adversary;
use crate::adversary_match::{AdversaryMatch, has_main_prompt, in_each_seat_and_protocol};
use crate::setup::{MatchSetup, PROTOCOLS, WITHOUT_PURGE, legal_commands, small_card};
use crate::wire::{FrameBody, Message, Opening, decode};

/// A command of the adversary that opens one of its slots.
fn opening_play(adversary: &Adversary) -> Option<(Command, Opening)> {
    legal_commands(adversary.view()).into_iter().find_map(|command| {
        match adversary.command(command) {
            FrameBody::Command(command, Some(opening)) => Some((command, opening)),
            _ => None,
        }
    })
}

#[test]
fn an_adversary_that_follows_the_described_protocol_is_verified() {
    in_each_seat_and_protocol(|seat, small| {
        for seed in 0..10 {
            let mut game = AdversaryMatch::new(small(seed), seat);
            game.finish();
            assert_eq!(game.report().verdict, Verdict::Verified);
            assert!(game.secret_is_exposed());
        }
    });
}

#[test]
fn a_frame_out_of_turn() {
    in_each_seat_and_protocol(|seat, small| {
        let mut game = AdversaryMatch::played_until(small, seat, |adversary| {
            adversary.game.need() == Need::Command(seat.other(), Prompt::Main)
        });
        let step = game.send_frame(FrameBody::Command(Command::EndTurn, None));
        game.assert_violation_with_secret_unsent(step, Breach::OutOfTurn);
    });
}

#[test]
fn a_frame_out_of_turn_that_crosses_the_honest_one() {
    in_each_seat_and_protocol(|seat, small| {
        let mut game = AdversaryMatch::played_until(small, seat, |adversary| {
            adversary.game.need() == Need::Command(seat.other(), Prompt::Main)
        });
        let step = game.adversary.steps;
        let frame = game.adversary.clone().frame(FrameBody::Command(Command::EndTurn, None));
        game.step();
        game.send(&frame);
        game.assert_violation_with_secret_unsent(step, Breach::OutOfTurn);
    });
}

#[test]
fn a_command_in_place_of_a_beacon_value() {
    in_each_seat_and_protocol(|seat, small| {
        let mut game = AdversaryMatch::played_until(small, seat, |adversary| {
            adversary.is_next_to_sign() && adversary.game.need() == Need::Seed
        });
        let step = game.send_frame(FrameBody::Command(Command::EndTurn, None));
        game.assert_violation_with_secret_unsent(step, Breach::WrongFrame);
    });
}

#[test]
fn an_illegal_command() {
    in_each_seat_and_protocol(|seat, small| {
        let mut game = AdversaryMatch::played_until(small, seat, has_main_prompt);
        let step = game.send_frame(FrameBody::Command(Command::Power { target: None }, None));
        game.assert_violation_with_secret_unsent(
            step,
            Breach::IllegalCommand(Refusal::NotEnoughMana { cost: 2, mana: 1 }),
        );
    });
}

#[test]
fn an_opening_with_another_card_another_salt_or_nothing() {
    let forgeries: [fn(Opening) -> Option<Opening>; 3] = [
        |opening| {
            Some(Opening {
                card: small_card(if opening.card == small_card("bat") { "sow" } else { "bat" }),
                ..opening
            })
        },
        |opening| Some(Opening { salt: Hash::default(), ..opening }),
        |_| None,
    ];
    in_each_seat_and_protocol(|seat, small| {
        for forge in forgeries {
            let mut game = AdversaryMatch::played_until(small, seat, |adversary| {
                opening_play(adversary).is_some()
            });
            let (command, opening) = opening_play(&game.adversary).unwrap();
            let step = game.send_frame(FrameBody::Command(command, forge(opening)));
            game.assert_violation_with_secret_unsent(step, Breach::FalseOpening);
        }
    });
}

#[test]
fn a_forced_reveal_of_another_card() {
    in_each_seat_and_protocol(|seat, small| {
        let mut game = AdversaryMatch::played_until(
            small,
            seat,
            |adversary| matches!(adversary.game.need(), Need::Reveal(of, _) if of == seat),
        );
        let FrameBody::Reveal(opening) = game.adversary.honest_body() else { panic!("no reveal") };
        let step =
            game.send_frame(FrameBody::Reveal(Opening { card: small_card("titan_b"), ..opening }));
        game.assert_violation_with_secret_unsent(step, Breach::FalseOpening);
    });
}

#[test]
fn a_card_that_is_not_in_hand() {
    in_each_seat_and_protocol(|seat, small| {
        let mut game = AdversaryMatch::played_until(small, seat, has_main_prompt);
        let state = game.adversary.game.state();
        let undrawn = game.adversary.opening(state.decks[seat].slots().next().unwrap());
        let play = Command::Play {
            card: state.hands[seat.other()][0].id,
            position: 0,
            target: None,
            mode: 0,
        };
        let step = game.send_frame(FrameBody::Command(play, Some(undrawn)));
        game.assert_violation_with_secret_unsent(step, Breach::IllegalCommand(Refusal::NoSuchCard));
    });
}

#[test]
fn a_wrong_beacon_value() {
    in_each_seat_and_protocol(|seat, small| {
        let mut game = AdversaryMatch::played_until(small, seat, |adversary| {
            adversary.steps > 10
                && adversary.is_next_to_sign()
                && adversary.game.need() == Need::Seed
        });
        let step =
            game.send_frame(FrameBody::Beacon { value: Hash([7; 32]), next: Hash::default() });
        game.assert_violation_with_secret_unsent(step, Breach::WrongBeacon);
    });
}

#[test]
fn a_third_copy_of_a_card_is_caught_when_it_is_opened() {
    in_each_seat_and_protocol(|seat, small| {
        let setup = small(1).with_deck(seat, &"purge ".repeat(12));
        let mut game = AdversaryMatch::new(setup.with_deck(seat.other(), WITHOUT_PURGE), seat);
        let mut step = 0;
        for _ in 0..3 {
            assert!(game.play_until(has_main_prompt));
            let (command, opening) = opening_play(&game.adversary).unwrap();
            step = game.send_frame(FrameBody::Command(command, Some(opening)));
        }
        game.assert_violation_with_secret_unsent(step, Breach::TooManyCopies);
    });
}

#[test]
fn a_copied_commitment_cannot_be_opened() {
    for small in PROTOCOLS {
        let mut game = AdversaryMatch::new(small(0), Seat::Guest);
        let Message::Frame { body: copied, .. } = decode(game.honest.sent.last().unwrap()) else {
            panic!("no frame")
        };
        game.send_frame(copied);
        // Even the right value does not open the copy, because a commitment names its seat.
        game.adversary.secret = small(0).secret(Seat::Host);
        let beacon = game.adversary.honest_body();
        let step = game.send_frame(beacon);
        game.assert_violation_with_secret_unsent(step, Breach::WrongBeacon);
    }
}

#[test]
fn a_take_back_after_seeing_a_random_result_is_caught_at_reconnect() {
    in_each_seat_and_protocol(|seat, small| {
        let can_roll = |adversary: &Adversary| {
            opening_play(adversary).is_some_and(|(_, opening)| opening.card == small_card("spark"))
                && adversary.game.state().seals[seat.other()].is_empty()
        };
        let mut game = AdversaryMatch::played_until(small, seat, can_roll);
        let mut fork = game.adversary.clone();
        let (command, opening) = opening_play(&game.adversary).unwrap();
        let step = game.send_frame(FrameBody::Command(command, Some(opening)));
        game.step();
        assert_ne!(
            game.adversary.game.state().random,
            fork.game.state().random,
            "the roll has been seen"
        );

        game.honest.restart();
        game.honest.peer.reconnect();
        game.send(&Message::Resume(fork.head));
        game.send(&fork.frame(FrameBody::Command(Command::EndTurn, None)));
        game.assert_violation_with_secret_unsent(step, Breach::TakeBack);
    });
}

#[test]
fn a_forked_chain_offered_at_reconnect_is_proof_and_replaces_nothing() {
    in_each_seat_and_protocol(|seat, small| {
        let mut game = AdversaryMatch::played_until(small, seat, |adversary| {
            has_main_prompt(adversary) && adversary.game.state().players[seat].mana >= 2
        });
        let mut fork = game.adversary.clone();
        let step = game.send_frame(FrameBody::Command(Command::EndTurn, None));
        let before = game.honest.peer.report().hash;
        let set = Command::Set(fork.game.state().hands[seat][0].id);
        let frames =
            [set, Command::EndTurn].map(|command| fork.frame(FrameBody::Command(command, None)));

        game.honest.peer.reconnect();
        game.send(&Message::Resume(fork.head));
        assert_eq!(game.try_send(&frames[1]), Err(BadInput::BadSignature));
        game.send(&frames[0]);
        game.assert_violation_with_secret_unsent(step, Breach::TakeBack);
        assert_eq!(game.report().hash, before);
    });
}

#[test]
fn a_changed_life_stops_the_match_as_a_desync_at_that_step() {
    in_each_seat_and_protocol(|seat, small| {
        let mut game = AdversaryMatch::played_until(small, seat, has_main_prompt);
        let step = game.adversary.steps;
        let frame = game.adversary.frame_with(FrameBody::Command(Command::EndTurn, None), |game| {
            game.tamper().heroes[seat].life += 5
        });
        game.send(&frame);
        game.send(
            &game
                .adversary
                .state_message(serde_json::to_string(game.adversary.game.state()).unwrap()),
        );

        let report = game.report();
        assert_eq!(
            (report.verdict, report.blamed, report.fault_step),
            (Verdict::Desync, Some(seat), Some(step))
        );
        let desync = game.honest.saved_record().desync().unwrap().unwrap();
        assert_eq!(desync.fields[0].path, format!("heroes[{}].life", u8::from(seat)));
        assert!(desync.sides[seat].is_trusted && !game.secret_is_exposed());
    });
}

#[test]
fn a_state_that_does_not_match_its_signed_hash_is_shown_as_untrusted() {
    let mut game = AdversaryMatch::played_until(MatchSetup::small, Seat::Guest, has_main_prompt);
    let frame = game.adversary.frame_with(FrameBody::Command(Command::EndTurn, None), |game| {
        game.tamper().heroes[Seat::Guest].life += 5
    });
    game.send(&frame);
    game.adversary.game.tamper().heroes[Seat::Host].life = 1;
    game.send(
        &game.adversary.state_message(serde_json::to_string(game.adversary.game.state()).unwrap()),
    );
    let sentences = game.honest.peer.desync().unwrap().sentences(Seat::Host);
    assert!(
        sentences.last().unwrap().starts_with("The guest's state is untrusted"),
        "{sentences:?}"
    );
    assert_eq!(game.honest.peer.view().state().heroes[Seat::Host].life, 6, "it is never applied");
}

#[test]
fn an_illegal_card_that_was_never_shown_fails_the_audit() {
    in_each_seat_and_protocol(|seat, small| {
        let deck = "bat bat purge purge snare snare sow sow spark titan_a titan_a titan_a";
        let mut game = AdversaryMatch::new(small(2).with_deck(seat, deck), seat);
        game.finish();
        game.assert_violation(game.first_deck_step(), Breach::IllegalDeck);
    });
}

#[test]
fn an_audit_with_a_legal_list_that_was_not_played_fails() {
    in_each_seat_and_protocol(|seat, small| {
        let deck = "bat bat purge purge snare snare sow sow spark titan_a titan_a titan_a";
        let mut game = AdversaryMatch::new(small(2).with_deck(seat, deck), seat);
        game.adversary.deck = small(2).decks[seat].clone();
        game.finish();
        game.assert_violation(game.first_deck_step(), Breach::AuditMismatch);
    });
}

#[test]
fn a_recommit_that_swaps_a_card_fails_the_audit() {
    in_each_seat_and_protocol(|seat, small| {
        // A titan in hand could be forced open, which would show the swap before the audit.
        let holds_titans =
            |adversary: &Adversary| adversary.view().deck().ends_with(&[small_card("titan_a"); 2]);
        let first_recommit = |adversary: &Adversary| {
            adversary.game.need() == Need::Commit(seat)
                && adversary.game.state().decks[seat].commits() == 1
        };
        let mut game = AdversaryMatch::played_until(small, seat, |adversary| {
            first_recommit(adversary) && holds_titans(adversary)
        });
        // The two titans sort alike, so the first shuffle of this other deck fills the same slots.
        let swapped = small(0)
            .with_deck(seat, "bat bat purge purge snare snare sow sow spark spark titan_b titan_b");
        let mut twin = AdversaryMatch::new(swapped, seat).adversary;
        twin.secret = game.adversary.secret;
        twin.honest_body();
        game.adversary.private_cards = twin.private_cards;
        let body = game.adversary.honest_body();
        let step = game.send_frame(body);
        game.finish();
        game.assert_violation(step, Breach::AuditMismatch);
    });
}

#[test]
fn leaving_on_seeing_a_random_result_wins_nothing_and_blames_nobody() {
    in_each_seat_and_protocol(|seat, small| {
        let mut game = AdversaryMatch::played_until(small, seat, |adversary| {
            adversary.steps > 10
                && adversary.is_next_to_sign()
                && adversary.game.need() == Need::Seed
        });
        let report = game.report();
        assert_eq!(
            (report.verdict, report.blamed, report.waiting_for),
            (Verdict::Unfinished, None, Some(seat))
        );
        assert!(!game.secret_is_exposed());

        game.honest.peer.reconnect();
        game.send(&Message::Resume(game.adversary.head));
        game.finish();
        assert_eq!(game.report().verdict, Verdict::Verified);
    });
}
