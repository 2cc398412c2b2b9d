//! The verifier in `scripts/verifier`, which was written from the protocol page alone.

use std::process::Command;

use sealbound_rules::pools::DeckFormat;
use sealbound_rules::{Need, Seat};
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::adversary_match::AdversaryMatch;
use crate::cli::write;
use crate::honest_match::HonestMatch;
use crate::setup::MatchSetup;
use crate::wire::FrameBody;

/// Its summary, or the cause for which it refuses the record.
fn verify(record: &[u8]) -> Result<Value, String> {
    let script = concat!(env!("CARGO_MANIFEST_DIR"), "/../scripts/verifier/verify_record.py");
    let (folder, mut command) = (TempDir::new().unwrap(), Command::new(script));
    command.env("PYTHONDONTWRITEBYTECODE", "1").arg(write(&folder, "match.record", record));
    let output = command.output().unwrap();
    serde_json::from_slice(&output.stdout).map_err(|_| String::from_utf8(output.stderr).unwrap())
}

#[test]
fn it_agrees_on_series_in_every_format_with_a_game_conceded_midway() {
    for (&format, seed) in DeckFormat::ALL.iter().zip(0..) {
        let mut game = HonestMatch::new(&MatchSetup::shipped(seed).series(format, 5));
        while game.0[Seat::Host].steps.len() < 20 {
            assert!(game.decide());
        }
        game.0[Seat::BOTH[seed as usize % 2]].peer.concede_game();
        game.play();
        let (report, summary) =
            (game.report(), verify(&game.0[Seat::Host].peer.record().to_bytes()).unwrap());
        assert_eq!(
            json!([summary["games"], summary["winner"], summary["audited"]]),
            json!([report.games.len(), report.winner(), [0, 1]])
        );
        assert!(report.games[0].conceded && summary["recommits"].as_u64() > Some(0));
    }
}

#[test]
fn it_refuses_a_recommit_that_hides_other_cards_than_it_names() {
    let seat = Seat::Guest;
    let mut game = AdversaryMatch::played_until(MatchSetup::small, seat, |adversary| {
        adversary.game.need() == Need::Commit(seat) && adversary.steps > 2
    });
    let FrameBody::Recommit { hidden, known, mut slots } = game.adversary.honest_body() else {
        panic!("no re-commit")
    };
    slots.swap(0, 1);
    game.send_frame(FrameBody::Recommit { hidden, known, slots });
    // It concedes at once, so that no opening gives the re-commit away.
    game.concede();
    let refusal = verify(&game.honest.peer.record().to_bytes()).unwrap_err();
    assert!(refusal.contains("slot 12 has another commitment"), "{refusal}");
}
