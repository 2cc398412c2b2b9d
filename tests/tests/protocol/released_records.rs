//! Records that a release wrote. Every later one must open them, with the same hashes.

use std::fs;

use sealbound_net::{LogDifference, Record, Verdict};
use sealbound_rules::Seat;
use sealbound_rules::pools::DeckFormat;
use sealbound_tests::fixtures;

use crate::honest_match::HonestMatch;
use crate::setup::MatchSetup;

/// `play` makes the record of a release that is being pinned.
fn assert_unchanged(name: &str, verdict: Verdict, play: impl FnOnce() -> HonestMatch) {
    let file = format!("{name}.record");
    if let Some(path) = fixtures::to_write(&file) {
        let game = play();
        let record = game.0[Seat::Guest].peer.record();
        fs::write(&path, record.to_bytes()).unwrap();
        fs::write(path.with_extension("log"), record.hash_log().unwrap().to_string()).unwrap();
    }
    for path in fixtures::of_each_release(&file) {
        let record = Record::from_bytes(&fs::read(&path).unwrap()).unwrap();
        assert_eq!(record.judge().unwrap().verdict, verdict, "{}", path.display());
        let stored = fs::read_to_string(path.with_extension("log")).unwrap().parse().unwrap();
        let replayed = record.hash_log().unwrap();
        let last = replayed.lines().last().unwrap().step;
        assert_eq!(replayed.compare(&stored), LogDifference::None { last });
    }
}

#[test]
fn every_released_record_gives_its_verdict_and_its_hash_at_every_step() {
    assert_unchanged("small", Verdict::Verified, || HonestMatch::played(&MatchSetup::small(0)));
    assert_unchanged("shipped", Verdict::Verified, || HonestMatch::played(&MatchSetup::shipped(0)));
    assert_unchanged("small-desync", Verdict::Desync, || {
        let mut drifted = HonestMatch::new(&MatchSetup::small(0));
        drifted.0[Seat::Guest].peer.drift(20);
        drifted.play();
        drifted
    });
}

#[test]
fn every_released_series_is_dealt_and_played_as_it_was() {
    for &format in DeckFormat::ALL {
        let play = || HonestMatch::played(&MatchSetup::shipped(0).series(format, 3));
        assert_unchanged(&format!("series-{format}"), Verdict::Verified, play);
    }
}
