//! Damage and garbage never panic, never blame an honest seat and never change a result.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use sealbound_net::{
    BadInput, HashLog, HashLogError, MAX_MESSAGE_BYTES, Record, RecordError, Report, Verdict,
};
use sealbound_rules::{Format, Seat, SeededRng};
use sealbound_tests::scaled;

use crate::adversary_match::{AdversaryMatch, has_main_prompt};
use crate::honest_match::HonestMatch;
use crate::setup::MatchSetup;
use crate::wire::{EndBody, FrameBody, Message, SideBody, decode, encode};

fn short_record() -> (Vec<u8>, Report) {
    let game = HonestMatch::played(&MatchSetup {
        format: Format::new(12, 2).unwrap(),
        ..MatchSetup::small(0)
    });
    (game.0[Seat::Host].peer.record().to_bytes(), game.report())
}

#[track_caller]
fn assert_harmless(bytes: &[u8], truth: &Report) {
    let Ok(report) = Record::from_bytes(bytes).and_then(|record| record.judge()) else { return };
    assert_eq!(report.blamed, None);
    if report.verdict == Verdict::Verified {
        assert_eq!(
            (report.outcome, report.steps, report.hash),
            (truth.outcome, truth.steps, truth.hash)
        );
    }
}

#[test]
fn a_flipped_bit_in_any_byte_of_a_record_is_harmless() {
    let (record, truth) = short_record();
    let mut rng = SeededRng::from_number(0);
    for byte in (0..record.len()).step_by(scaled(5, 1)) {
        let mut damaged = record.clone();
        damaged[byte] ^= 1 << rng.below(8);
        assert_harmless(&damaged, &truth);
    }
    println!("{} bytes", record.len());
}

#[test]
fn any_cut_of_a_record_is_harmless() {
    let (record, truth) = short_record();
    (0..=record.len()).for_each(|length| assert_harmless(&record[..length], &truth));
}

#[test]
fn a_record_from_a_newer_release_says_which() {
    let newer =
        [b"SEALBOUND RECORD\x03\x05\0\0\0".as_slice(), b"4.2.0", b"whatever follows"].concat();
    let message = Record::from_bytes(&newer).unwrap_err().to_string();
    assert_eq!(message, "it needs release 4.2.0 or later, which reads record version 3");
}

#[test]
fn an_owner_that_is_no_seat_and_a_version_that_is_not_the_protocols_are_refused() {
    let (record, _) = short_record();
    let version = "SEALBOUND RECORD".len();
    let owner = version + 1 + 4 + usize::from(record[version + 1]);
    for (byte, value, is_read) in [(owner, 2, true), (owner, 77, false), (version, 1, false)] {
        let mut edited = record.clone();
        edited[byte] = value;
        assert_eq!(Record::from_bytes(&edited).is_ok(), is_read, "{value} at {byte}");
    }
}

#[test]
fn whatever_is_past_its_limit_is_refused() {
    let (mut record, _) = short_record();
    record.resize(Record::MAX_BYTES + 1, 0);
    assert!(matches!(Record::from_bytes(&record), Err(RecordError::TooLarge)));
    assert_eq!("\n".repeat(HashLog::MAX_BYTES + 1).parse::<HashLog>(), Err(HashLogError::TooLarge));

    let mut game = AdversaryMatch::played_until(MatchSetup::small, Seat::Guest, has_main_prompt);
    assert_eq!(game.honest.peer.receive(&vec![1; MAX_MESSAGE_BYTES + 1]), Err(BadInput::TooLarge));
    let endless_commitment = [[1, 1, 0, 0, 253].as_slice(), &u64::MAX.to_le_bytes()].concat();
    let endless_state = [[4, 1, 253].as_slice(), &(u64::MAX / 4).to_le_bytes()].concat();
    for message in [endless_commitment, endless_state] {
        assert_eq!(game.honest.peer.receive(&message), Err(BadInput::Unreadable));
    }
}

/// Changes to a message: for each, where and to what.
fn edits() -> impl Strategy<Value = Vec<(prop::sample::Index, u8)>> {
    prop::collection::vec((any::<prop::sample::Index>(), prop_oneof![0..8u8, any::<u8>()]), 1..4)
}

fn edited(mut bytes: Vec<u8>, edits: &[(prop::sample::Index, u8)]) -> Vec<u8> {
    for (index, value) in edits {
        *index.get_mut(&mut bytes) = *value;
    }
    bytes
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::with_cases(300) })]

    #[test]
    fn a_mangled_frame_changes_nothing(steps in 0..30u32, edits in edits()) {
        let mut game = AdversaryMatch::played_until(MatchSetup::small, Seat::Guest, |adversary| adversary.steps >= steps && adversary.is_next_to_sign());
        let body = game.adversary.honest_body();
        let frame = encode(&game.adversary.frame(body));
        let (before, mangled) = (game.honest.peer.report(), edited(frame.clone(), &edits));
        prop_assume!(mangled != frame);
        let _ = game.honest.peer.receive(&mangled);
        prop_assert_eq!(game.honest.peer.report(), before);
    }

    #[test]
    fn a_mangled_body_that_is_properly_signed_never_blames_the_honest_seat(steps in 0..40u32, edits in edits()) {
        let mut game = AdversaryMatch::played_until(MatchSetup::small, Seat::Guest, |adversary| adversary.steps >= steps && adversary.is_next_to_sign());
        let bytes = edited(encode(&game.adversary.honest_body()), &edits);
        if let Ok((body, _)) = bincode::serde::decode_from_slice::<FrameBody, _>(&bytes, bincode::config::standard()) {
            game.send_frame(body);
            prop_assert!(game.honest.saved_record().judge().unwrap().blamed.is_none_or(|seat| seat == Seat::Guest));
        }
    }

    #[test]
    fn a_mangled_state_is_shown_and_never_trusted(edits in edits()) {
        let mut game = AdversaryMatch::played_until(MatchSetup::small, Seat::Guest, |adversary| adversary.steps > 8 && !adversary.is_next_to_sign());
        game.honest.decide();
        game.deliver();
        let json = edited(serde_json::to_vec(game.adversary.game.state()).unwrap(), &edits);
        game.send(&game.adversary.end_message(EndBody::Desync(Default::default())));
        game.send(&game.adversary.state_message(String::from_utf8_lossy(&json).into_owned()));
        let desync = game.honest.peer.desync().unwrap();
        prop_assert!(!desync.sides[Seat::Guest].is_trusted && desync.sides[Seat::Host].is_trusted);
        prop_assert!(matches!(decode(game.honest.sent.last().unwrap()), Message::Side { body: SideBody::State(..), .. }), "ours was sent");
    }

    #[test]
    fn a_mangled_hash_log_is_refused_or_reads_back_the_same(edits in edits()) {
        let mut game = HonestMatch::new(&MatchSetup::small(0));
        game.deliver();
        let text = edited(game.0[Seat::Host].hash_log().into_bytes(), &edits);
        if let Ok(log) = String::from_utf8_lossy(&text).parse::<HashLog>() {
            prop_assert_eq!(log.to_string().parse(), Ok(log));
        }
    }
}
