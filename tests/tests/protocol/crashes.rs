//! A match survives a crash or a lost link at any moment.

use sealbound_net::{BadInput, Peer, RestoreError, Verdict};
use sealbound_rules::Seat;
use sealbound_rules::pools::DeckFormat;
use sealbound_tests::scaled;

use crate::honest_match::{Crash, HonestMatch};
use crate::setup::{MatchSetup, identity};
use crate::wire::{Message, decode};

#[test]
fn a_crash_before_or_after_each_store_changes_nothing() {
    let series = |seed| MatchSetup::small(seed).series(DeckFormat::Constructed, 3);
    for setup in
        (0..scaled(1, 10)).flat_map(|seed| [MatchSetup::small_under_protocol_1(seed), series(seed)])
    {
        let uninterrupted = HonestMatch::played(&setup);
        for seat in Seat::BOTH {
            // The match does not exist until its card set, its start and its deck are stored.
            let crashes = (2..uninterrupted.0[seat].journal.len())
                .flat_map(|entry| [false, true].map(|is_stored| Crash { entry, is_stored }));
            for crash in crashes.skip(1).step_by(scaled(3, 1)) {
                let mut game = HonestMatch::new(&setup);
                game.0[seat].crash = Some(crash);
                game.play();
                assert!(game.0[seat].crash.is_none());
                assert_eq!(game.report(), uninterrupted.report(), "{seat} at {crash:?}");
                assert_eq!(game.0[seat].hash_log(), uninterrupted.0[seat].hash_log());
            }
        }
        assert_eq!(uninterrupted.report().verdict, Verdict::Verified);
    }
}

#[test]
fn a_crash_in_a_draft_loses_no_pick() {
    let setup = MatchSetup::shipped(0).series(DeckFormat::Draft, 1);
    let uninterrupted = HonestMatch::played(&setup);
    for entry in (2..110).step_by(scaled(9, 1)) {
        let mut game = HonestMatch::new(&setup);
        game.0[Seat::BOTH[entry % 2]].crash = Some(Crash { entry, is_stored: entry % 4 < 2 });
        game.play();
        assert_eq!(game.report(), uninterrupted.report(), "entry {entry}");
    }
}

#[test]
fn a_link_that_drops_after_every_decision_loses_nothing() {
    let setup = MatchSetup::small(1).series(DeckFormat::Constructed, 3);
    let mut game = HonestMatch::new(&setup);
    while game.decide() {
        game.0.0.iter_mut().for_each(|side| assert!(side.drain()));
        game.reconnect();
    }
    assert_eq!(game.report(), HonestMatch::played(&setup).report());
}

#[test]
fn nothing_is_sent_before_it_is_stored() {
    for side in HonestMatch::played(&MatchSetup::small(2)).0.0 {
        let mut stored = side.journal.iter();
        assert!(side.sent.iter().all(|sent| stored.any(|entry| entry == sent)));
    }
}

#[test]
fn a_head_is_answered_once_for_each_reconnection() {
    let mut game = HonestMatch::played(&MatchSetup::small(0));
    game.reconnect();
    game.deliver();
    let head = game.0[Seat::Guest]
        .sent
        .iter()
        .find(|bytes| matches!(decode(bytes), Message::Resume(_)))
        .unwrap()
        .clone();
    assert_eq!(game.0[Seat::Host].peer.receive(&head), Err(BadInput::Unexpected));
}

#[test]
fn a_damaged_journal_is_refused_rather_than_played_on() {
    let mut game = HonestMatch::new(&MatchSetup::small(0));
    (0..4).for_each(|_| assert!(game.decide()));
    let journal = &game.0[Seat::Host].journal;
    assert!(matches!(
        Peer::restore(identity(Seat::Guest), journal),
        Err(RestoreError::OtherIdentity)
    ));
    for (entry, byte) in (1..journal.len())
        .flat_map(|entry| (0..journal[entry].len()).step_by(7).map(move |byte| (entry, byte)))
    {
        let mut damaged = journal.clone();
        damaged[entry][byte] ^= 4;
        assert!(
            Peer::restore(identity(Seat::Host), &damaged).is_err(),
            "entry {entry}, byte {byte}"
        );
    }
}
