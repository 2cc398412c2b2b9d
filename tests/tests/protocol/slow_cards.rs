//! Records whose cards take long to evaluate.

use std::sync::Arc;

use sealbound_net::{BadInput, Pair, Record, RecordError, Verdict};
use sealbound_rules::{CardSet, Class, Command, Deck, Format, Hash, Outcome, PerSeat};
use sealbound_rules::{RulesVersion, Seat};
use serde_json::json;

/// A match up to its first turn, at whose start a hero with a costly aura fills its graveyard.
fn record(rules: RulesVersion) -> Record {
    let counts = vec![json!({"count": {"zone": "graveyard"}}); 110];
    let effect = json!({"do": {"equip": "twig"}, "times": {"product": [20, 20]}});
    let file = json!({"version": 1, "cards": [
        {"id": "hero", "name": {"en": "Hero"}, "class": "warden", "tags": ["type.hero"],
         "power": "power", "abilities": [{"when": "turn_start", "effects": [effect]}],
         "auras": [{"to": {}, "attack": {"sum": counts}}]},
        {"id": "power", "name": {"en": "Power"}, "tags": ["type.power"],
         "abilities": [{"when": "played", "effects": [{"do": "draw"}]}]},
        {"id": "twig", "name": {"en": "Twig"}, "tags": ["type.weapon"], "health": 1},
    ]});
    let cards = Arc::new(CardSet::load([("slow.json", file.to_string().as_str())]).unwrap());
    let deck = Deck::new(Class::Warden, [cards.find("twig").unwrap(); 2]);
    let (format, decks) = (Format::new(2, 30).unwrap(), PerSeat([&deck; 2]));
    let mut pair = Pair::with_rules(rules, &cards, format, decks, Hash::default()).unwrap();
    for _ in Seat::BOTH {
        pair.play(Command::Mulligan { replace: 0 }).unwrap();
    }
    Record::from_bytes(&pair.peer(Seat::Host).record().to_bytes()).unwrap()
}

#[test]
fn under_rules_1_a_slow_record_is_refused_until_that_is_allowed() {
    let mut record = record(RulesVersion::V1);
    assert!(matches!(record.judge(), Err(RecordError::BadInput(BadInput::TooSlow))));
    record.allow_slow_cards();
    let report = record.judge().unwrap();
    assert_eq!((report.verdict, report.turns, report.blamed), (Verdict::Unfinished, 1, None));
}

#[test]
fn under_rules_2_the_same_match_is_a_verified_draw() {
    let report = record(RulesVersion::V2).judge().unwrap();
    assert_eq!((report.verdict, report.outcome), (Verdict::Verified, Some(Outcome::Draw)));
}
