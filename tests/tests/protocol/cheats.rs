//! Rogues that break the rules during play.

use sealbound_net::{BadInput, Breach, Verdict};
use sealbound_rules::{Command, Hash, Need, Prompt, Refusal, Seat};

use crate::duel::{Duel, at_main, in_both_seats};
use crate::rogue::Rogue;
use crate::setting::{Setting, WITHOUT_PURGE, legal, small_card};
use crate::wire::{Body, Message, Opening, decode};

/// A command of the rogue that opens one of its slots.
fn opening_play(rogue: &Rogue) -> Option<(Command, Opening)> {
    legal(rogue.view()).into_iter().find_map(|command| match rogue.command(command) {
        Body::Command(command, Some(opening)) => Some((command, opening)),
        _ => None,
    })
}

#[test]
fn a_rogue_that_keeps_to_the_described_protocol_is_verified() {
    in_both_seats(|seat| {
        for seed in 0..10 {
            let mut duel = Duel::new(Setting::small(seed), seat);
            duel.finish();
            assert_eq!(duel.report().verdict, Verdict::Verified);
            assert!(duel.secret_is_out());
        }
    });
}

#[test]
fn a_frame_out_of_turn() {
    in_both_seats(|seat| {
        let mut duel = Duel::reaching(seat, |rogue| {
            rogue.game.need() == Need::Command(seat.other(), Prompt::Main)
        });
        let step = duel.say(Body::Command(Command::EndTurn, None));
        duel.assert_caught(step, Breach::OutOfTurn);
    });
}

#[test]
fn a_frame_out_of_turn_that_crosses_the_honest_one() {
    in_both_seats(|seat| {
        let mut duel = Duel::reaching(seat, |rogue| {
            rogue.game.need() == Need::Command(seat.other(), Prompt::Main)
        });
        let step = duel.rogue.head.steps;
        let frame = duel.rogue.clone().frame(Body::Command(Command::EndTurn, None));
        duel.step();
        duel.send(&frame);
        duel.assert_caught(step, Breach::OutOfTurn);
    });
}

#[test]
fn a_command_in_place_of_a_beacon_value() {
    in_both_seats(|seat| {
        let mut duel =
            Duel::reaching(seat, |rogue| rogue.is_due() && rogue.game.need() == Need::Seed);
        let step = duel.say(Body::Command(Command::EndTurn, None));
        duel.assert_caught(step, Breach::WrongFrame);
    });
}

#[test]
fn an_illegal_command() {
    in_both_seats(|seat| {
        let mut duel = Duel::reaching(seat, at_main);
        let step = duel.say(Body::Command(Command::Power { target: None }, None));
        duel.assert_caught(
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
    in_both_seats(|seat| {
        for forge in forgeries {
            let mut duel = Duel::reaching(seat, |rogue| opening_play(rogue).is_some());
            let (command, opening) = opening_play(&duel.rogue).unwrap();
            let step = duel.say(Body::Command(command, forge(opening)));
            duel.assert_caught(step, Breach::FalseOpening);
        }
    });
}

#[test]
fn a_forced_reveal_of_another_card() {
    in_both_seats(|seat| {
        let mut duel = Duel::reaching(
            seat,
            |rogue| matches!(rogue.game.need(), Need::Reveal(of, _) if of == seat),
        );
        let Body::Reveal(opening) = duel.rogue.honest_body() else { panic!("no reveal") };
        let step = duel.say(Body::Reveal(Opening { card: small_card("titan_b"), ..opening }));
        duel.assert_caught(step, Breach::FalseOpening);
    });
}

#[test]
fn a_card_that_is_not_in_hand() {
    in_both_seats(|seat| {
        let mut duel = Duel::reaching(seat, at_main);
        let state = duel.rogue.game.state();
        let undrawn = duel.rogue.opening(state.decks[seat].slots().next().unwrap());
        let play = Command::Play {
            card: state.hands[seat.other()][0].id,
            position: 0,
            target: None,
            mode: 0,
        };
        let step = duel.say(Body::Command(play, Some(undrawn)));
        duel.assert_caught(step, Breach::IllegalCommand(Refusal::NoSuchCard));
    });
}

#[test]
fn a_wrong_beacon_value() {
    in_both_seats(|seat| {
        let mut duel = Duel::reaching(seat, |rogue| {
            rogue.head.steps > 10 && rogue.is_due() && rogue.game.need() == Need::Seed
        });
        let step = duel.say(Body::Beacon { value: Hash([7; 32]), next: Hash::default() });
        duel.assert_caught(step, Breach::WrongBeacon);
    });
}

#[test]
fn a_third_copy_of_a_card_is_caught_when_it_is_opened() {
    in_both_seats(|seat| {
        let setting = Setting::small(1).with_deck(seat, &"purge ".repeat(12));
        let mut duel = Duel::new(setting.with_deck(seat.other(), WITHOUT_PURGE), seat);
        let mut step = 0;
        for _ in 0..3 {
            assert!(duel.play_until(at_main));
            let (command, opening) = opening_play(&duel.rogue).unwrap();
            step = duel.say(Body::Command(command, Some(opening)));
        }
        duel.assert_caught(step, Breach::TooManyCopies);
    });
}

#[test]
fn a_copied_commitment_cannot_be_opened() {
    let mut duel = Duel::new(Setting::small(0), Seat::Guest);
    let Message::Frame { body: copied, .. } = decode(&duel.honest.sent[0]) else {
        panic!("no frame")
    };
    duel.say(copied);
    // Even the very value behind the copy does not open it under another seat.
    duel.rogue.secret = Setting::small(0).secret(Seat::Host);
    let beacon = duel.rogue.honest_body();
    let step = duel.say(beacon);
    duel.assert_caught(step, Breach::WrongBeacon);
}

#[test]
fn a_take_back_after_seeing_a_random_result_is_caught_at_reconnect() {
    in_both_seats(|seat| {
        let can_roll = |rogue: &Rogue| {
            opening_play(rogue).is_some_and(|(_, opening)| opening.card == small_card("spark"))
                && rogue.game.state().seals[seat.other()].is_empty()
        };
        let mut duel = Duel::reaching(seat, can_roll);
        let mut fork = duel.rogue.clone();
        let (command, opening) = opening_play(&duel.rogue).unwrap();
        let step = duel.say(Body::Command(command, Some(opening)));
        duel.step();
        assert_ne!(
            duel.rogue.game.state().random,
            fork.game.state().random,
            "the roll has been seen"
        );

        duel.honest.restart();
        duel.honest.peer.reconnect();
        duel.send(&Message::Resume(fork.head));
        duel.send(&fork.frame(Body::Command(Command::EndTurn, None)));
        duel.assert_caught(step, Breach::TakeBack);
    });
}

#[test]
fn a_forked_chain_offered_at_reconnect_is_proof_and_replaces_nothing() {
    in_both_seats(|seat| {
        let mut duel = Duel::reaching(seat, |rogue| {
            at_main(rogue) && rogue.game.state().players[seat].mana >= 2
        });
        let mut fork = duel.rogue.clone();
        let step = duel.say(Body::Command(Command::EndTurn, None));
        let before = duel.honest.peer.report().hash;
        let set = Command::Set(fork.game.state().hands[seat][0].id);
        let frames =
            [set, Command::EndTurn].map(|command| fork.frame(Body::Command(command, None)));

        duel.honest.peer.reconnect();
        duel.send(&Message::Resume(fork.head));
        assert_eq!(duel.try_send(&frames[1]), Err(BadInput::BadSignature));
        duel.send(&frames[0]);
        duel.assert_caught(step, Breach::TakeBack);
        assert_eq!(duel.report().hash, before);
    });
}

#[test]
fn a_changed_life_stops_the_match_as_a_desync_at_that_step() {
    in_both_seats(|seat| {
        let mut duel = Duel::reaching(seat, at_main);
        let step = duel.rogue.head.steps;
        let frame = duel.rogue.frame_with(Body::Command(Command::EndTurn, None), |game| {
            game.tamper().heroes[seat].life += 5
        });
        duel.send(&frame);
        duel.send(&Message::State {
            seat,
            json: serde_json::to_string(duel.rogue.game.state()).unwrap(),
        });

        let report = duel.report();
        assert_eq!(
            (report.verdict, report.blamed, report.fault_step),
            (Verdict::Desync, Some(seat), Some(step))
        );
        let desync = duel.honest.saved_record().desync().unwrap().unwrap();
        assert_eq!(desync.fields[0].path, format!("heroes[{}].life", u8::from(seat)));
        assert!(desync.sides[seat].is_trusted && !duel.secret_is_out());
    });
}

#[test]
fn a_state_that_does_not_match_its_signed_hash_is_shown_as_untrusted() {
    let mut duel = Duel::reaching(Seat::Guest, at_main);
    let frame = duel.rogue.frame_with(Body::Command(Command::EndTurn, None), |game| {
        game.tamper().heroes[Seat::Guest].life += 5
    });
    duel.send(&frame);
    duel.rogue.game.tamper().heroes[Seat::Host].life = 1;
    duel.send(&Message::State {
        seat: Seat::Guest,
        json: serde_json::to_string(duel.rogue.game.state()).unwrap(),
    });
    let sentences = duel.honest.peer.desync().unwrap().sentences(Seat::Host);
    assert!(
        sentences.last().unwrap().starts_with("The guest's state is untrusted"),
        "{sentences:?}"
    );
    assert_eq!(duel.honest.peer.view().state().heroes[Seat::Host].life, 6, "it is never applied");
}

#[test]
fn an_illegal_card_that_was_never_shown_fails_the_audit() {
    in_both_seats(|seat| {
        let deck = "bat bat purge purge snare snare sow sow spark titan_a titan_a titan_a";
        let mut duel = Duel::new(Setting::small(2).with_deck(seat, deck), seat);
        duel.finish();
        duel.assert_convicted(u8::from(seat).into(), Breach::IllegalDeck);
    });
}

#[test]
fn an_audit_with_a_legal_list_that_was_not_played_fails() {
    in_both_seats(|seat| {
        let deck = "bat bat purge purge snare snare sow sow spark titan_a titan_a titan_a";
        let mut duel = Duel::new(Setting::small(2).with_deck(seat, deck), seat);
        duel.rogue.deck = Setting::small(2).decks[seat].cards().to_vec();
        duel.finish();
        duel.assert_convicted(u8::from(seat).into(), Breach::AuditMismatch);
    });
}

#[test]
fn a_recommit_that_swaps_a_card_fails_the_audit() {
    in_both_seats(|seat| {
        let holds_titan = |rogue: &Rogue| rogue.view().deck().contains(&small_card("titan_a"));
        let first_recommit = |rogue: &Rogue| {
            rogue.game.need() == Need::Commit(seat) && rogue.game.state().decks[seat].commits() == 1
        };
        let mut duel = Duel::reaching(seat, |rogue| first_recommit(rogue) && holds_titan(rogue));
        // The two titans sort alike, so the first shuffle of this other deck fills the same slots.
        let swapped = Setting::small(0)
            .with_deck(seat, "bat bat purge purge snare snare sow sow spark spark titan_b titan_b");
        let mut twin = Duel::new(swapped, seat).rogue;
        twin.secret = duel.rogue.secret;
        twin.honest_body();
        duel.rogue.ledger = twin.ledger;
        let body = duel.rogue.honest_body();
        let step = duel.say(body);
        duel.finish();
        duel.assert_convicted(step, Breach::AuditMismatch);
    });
}

#[test]
fn walking_away_on_seeing_a_random_result_wins_nothing_and_blames_nobody() {
    in_both_seats(|seat| {
        let mut duel = Duel::reaching(seat, |rogue| {
            rogue.head.steps > 10 && rogue.is_due() && rogue.game.need() == Need::Seed
        });
        let report = duel.report();
        assert_eq!(
            (report.verdict, report.blamed, report.waiting_for),
            (Verdict::Unfinished, None, Some(seat))
        );
        assert!(!duel.secret_is_out());

        duel.honest.peer.reconnect();
        duel.send(&Message::Resume(duel.rogue.head));
        duel.finish();
        assert_eq!(duel.report().verdict, Verdict::Verified);
    });
}
